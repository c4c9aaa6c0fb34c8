"""The site in Chromium beside the desktop, on ../shared/answers: verdicts, lines and times.

SHARE=1/2 takes the first of every two answers, and SHARE=2/2 the second, for two processes.
"""

import json
import os
import shutil
import statistics
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from lines import PROJECT, checked
from measuring import heading, row
from playwright.sync_api import sync_playwright

sys.path.insert(1, str(PROJECT / "tests"))

from sites import LISTEN, check_as, press, served  # noqa: E402

from gridworld.cli import main as gridworld  # noqa: E402

ANSWERS = PROJECT.parent / "shared" / "answers"
VISITS = 5
# From the moment that the page is asked for, to the frame after the one that has both in it.
STOPWATCH = """
  const has = selector => Boolean(document.querySelector(selector));
  const note = () => window.seen = {
    seconds: performance.now() / 1000, loading: has("#loading:not([hidden]) progress"),
  };
  const look = () => requestAnimationFrame(has("#brief h1") && has(".ace_line") ? note : look);
  look();
"""


def opening(browser, address):
    """By the clock, on a first visit: the time until there is something to read and to type in."""
    times, loading = [], 0
    for _ in range(VISITS):
        with browser.new_context() as context:
            page = context.new_page()
            page.add_init_script(STOPWATCH)
            page.goto(f"{address}bfs.html", wait_until="commit")
            seen = page.wait_for_function("window.seen", polling=200).json_value()
            times.append(seen["seconds"])
            loading += seen["loading"]
    measured = f"median {statistics.median(times):.2f} s, worst {max(times):.2f} s"
    row("the brief and the editor appear", measured)
    row("Python's progress bar is then on show", f"{loading} of {VISITS} visits")


def measure(browser, address, site, answers):
    session = browser.new_browser_cdp_session()

    def seconds():
        """Of processor time, in all the browser's processes."""
        return sum(
            each["cpuTime"] for each in session.send("SystemInfo.getProcessInfo")["processInfo"]
        )

    page = browser.new_page()
    page.add_init_script(LISTEN)
    before = seconds()
    page.goto(f"{address}bfs.html")
    press(page, "Run")
    row("Python is ready", f"{seconds() - before:.1f} s of processor time")
    pairs, same = [], 0
    for path in answers:
        desktop, theirs, _ = checked(path, None, more=True)
        before = seconds()
        reply = check_as(page, site, path.stem, path.read_text(encoding="utf-8"))
        pairs.append((seconds() - before, theirs))
        ours, due = (
            [facts.get(key) for key in ("passed", "mistake", "line")] for facts in (reply, desktop)
        )
        same += ours == due
        times = "{:.1f} s against {:.1f} s".format(*pairs[-1])
        print(path.parent.name, ours, "" if ours == due else due, times, file=sys.stderr)
    ratios = [ours / theirs for ours, theirs in pairs]
    row("the verdict and the line are the desktop's", f"{same} of {len(pairs)}")
    medians = (statistics.median(times) for times in zip(*pairs))
    row("a check, median", "{:.1f} s, and {:.1f} s on the desktop".format(*medians))
    row(
        "a check, beside the desktop's",
        f"median {statistics.median(ratios):.1f}x, worst {max(ratios):.1f}x",
    )


def main():
    folder = Path(os.environ.get("ANSWERS", ANSWERS))
    labels = json.loads((folder / "labels.json").read_text(encoding="utf-8"))
    share, shares = map(int, os.environ.get("SHARE", "1/1").split("/"))
    answers = [folder / label["file"] for label in labels[share - 1 :: shares]]
    with TemporaryDirectory() as site, served(site) as address, sync_playwright() as playwright:
        gridworld(["site", site, "--offline"])
        heading("The site")
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-gpu"]
        )
        opening(browser, address)
        measure(browser, address, Path(site), answers)
