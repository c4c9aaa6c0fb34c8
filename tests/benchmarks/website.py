"""The site in Chromium beside the desktop, on ../shared/answers: verdicts, lines and times."""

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


def measure(browser, address, site, answers):
    session = browser.new_browser_cdp_session()

    def seconds():
        """Of processor time, in all the browser's processes."""
        return sum(
            each["cpuTime"] for each in session.send("SystemInfo.getProcessInfo")["processInfo"]
        )

    page = browser.new_page()
    page.add_init_script(LISTEN)
    tab = page.context.new_cdp_session(page)
    tab.send("Performance.enable", {"timeDomain": "threadTicks"})
    before = seconds()
    page.goto(f"{address}bfs.html", wait_until="commit")
    page.wait_for_selector("#editor .ace_line")
    metrics = {
        each["name"]: each["value"] for each in tab.send("Performance.getMetrics")["metrics"]
    }
    row("the brief and the editor appear", f"{metrics['TaskDuration']:.2f} s of the page's thread")
    press(page, "Run")
    row("Python is ready", f"{seconds() - before:.1f} s of processor time")
    pairs, same = [], 0
    for path in answers:
        desktop, theirs, _ = checked(path, None)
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
    with TemporaryDirectory() as site, served(site) as address, sync_playwright() as playwright:
        gridworld(["site", site, "--offline"])
        heading("The site")
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-gpu"]
        )
        measure(browser, address, Path(site), [folder / label["file"] for label in labels])
