"""The offline site, under a sub-path, in Chromium. Loading Python is slow, so few tests do."""

import os
import shutil
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlencode

import pytest
from answers import model
from browser import DESK, scrolls_sideways, small_targets
from helpers import ROOT
from sites import LISTEN, PATIENCE, check_as, code_in, press, put_code, report_of, served

from gridworld.cli import main
from gridworld.course.catalogue import EXERCISES
from gridworld.site import libraries

pytestmark = pytest.mark.xdist_group("site")

AXE = "axe-core@4.14.1"
PHONE = {"viewport": {"width": 390, "height": 760}}
HOSTILE = "</script><img src=x onerror=alert(1)>"
SPEC = f"""
from gridworld.course import Exercise
EXERCISE = Exercise(
    name="walls", stdin=lambda maze: str(maze), answer=lambda text: text.count("#"),
    brief="Count the `#`. {HOSTILE} [x](javascript:alert(1))",
)
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    if not shutil.which("npm"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("the site's tests need npm")
    root = tmp_path_factory.mktemp("www")
    (root / "spec.py").write_text(SPEC, encoding="utf-8")
    flags = [f"--exercise={name}" for name in (*EXERCISES, root / "spec.py")]
    assert main(["site", str(root / "course/maze"), "--offline", *flags]) == 0
    assert main(["site", str(root / "online"), "--exercise=square"]) == 0
    axe = libraries.from_npm(AXE, ["axe.min.js"])["axe.min.js"].decode("utf-8")
    with served(root) as address:
        yield SimpleNamespace(folder=root / "course/maze", address=address, axe=axe)


@pytest.fixture
def student(chromium, site):
    """One browser, in which each call opens a tab. An error or an outside request is a failure."""
    context, faults = chromium.new_context(**DESK), []
    context.set_default_timeout(PATIENCE)
    context.on("weberror", lambda error: faults.append(error.error.stack))
    context.route(
        lambda url: not url.startswith((site.address, "blob:", "data:")),
        lambda route: (faults.append(route.request.url), route.abort()),
    )
    context.add_init_script(LISTEN)

    def open_page(name, python=True):
        page = context.new_page()
        if not python:
            page.add_init_script("window.Worker = class { postMessage() {} }")
        page.goto(f"{site.address}course/maze/{name}")
        return page

    open_page.context = context
    yield open_page
    context.close()
    assert not faults


def assert_usable(page, site):
    """By axe, at a desk and on a phone."""
    page.evaluate(site.axe)
    for device in PHONE, DESK:
        page.set_viewport_size(device["viewport"])
        found = page.evaluate("axe.run({ iframes: false })")["violations"]
        serious = [each for each in found if each["impact"] in ("serious", "critical")]
        assert [(each["id"], each["nodes"][0]["html"]) for each in serious] == []
        assert not scrolls_sideways(page)
        assert not [each for each in small_targets(page) if not each.startswith("<label")]


def test_from_a_wrong_answer_to_a_pass_that_is_kept(student, site):
    page, right = student("bfs.html"), model("bfs")
    line = right[: right.rindex("return False")].count("\n") + 1
    put_code(page, "return True".join(right.rsplit("return False", 1)))
    assert f"cause is on line {line}" in press(page, "Check")
    assert page.locator("#report img").count() > 1
    page.wait_for_selector("#editor .cause")
    assert page.inner_text("#editor .ace_error").strip() == str(line)
    assert_usable(page, site)
    press(page, "Watch")
    assert "bfs.py" in page.frame_locator("iframe").locator(".live #caption").inner_text()

    page.evaluate("line => ace.edit('editor').gotoLine(line)", line)
    page.focus("#editor .ace_scroller")
    for key in "Enter", "End", *["Backspace"] * 4, *"False", "Control+Enter":
        page.keyboard.press(key)
    assert "passed" in report_of(page)
    page.keyboard.press("Escape")
    for _ in range(8):
        if page.evaluate("document.activeElement.textContent") != "Run":
            page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert report_of(page) == "bfs.py ran to its end."
    page.reload()
    assert code_in(page) == right
    page.get_by_role("link", name="Exercises").click()
    assert page.locator("#exercises .passed").count() == 1


def test_every_model_answer_passes(student, site):
    page = student("square.html")
    for name in EXERCISES:
        reply = check_as(page, site.folder, name, model(name))
        assert reply.get("passed"), reply
    chained = ROOT.parent / "shared/answers/messy_ok_astar_euclid/astar.py"
    if chained.exists():  # freeing its chain of nodes has overflowed a browser's stack
        reply = check_as(page, site.folder, "astar", chained.read_text(encoding="utf-8"))
        assert reply.get("passed"), reply


def test_waiting_on_an_empty_queue_never_ends(student, site):
    source = "import queue\ndef solve(maze):\n    return queue.Queue().get()\n"
    reply = check_as(student("bfs.html"), site.folder, "bfs", source)
    assert reply["mistake"] == "never-ends" and "It showed on line 3" in str(reply)


def test_a_whole_program_and_stopping_one_that_never_ends(student):
    page = student("walls.html")
    assert HOSTILE in page.inner_text("#brief") and not page.locator("#brief :is(a, img)").count()
    put_code(page, f"print({HOSTILE!r})\nwhile True: pass")
    page.get_by_role("button", name="Run").click()
    page.wait_for_selector("#report pre")
    assert press(page, "Stop").split("\n")[0] == HOSTILE and "Stopped." in report_of(page)
    assert "still running" in press(page, "Check")
    put_code(page, "print(open(0).read().count('#'))")
    assert press(page, "Run").startswith(str(page.input_value("#input").count("#")))
    assert "passed" in press(page, "Check")


def test_the_playground(student, site):
    page = student("playground.html")
    page.fill("#maze", "S..\n..E")
    page.get_by_role("button", name="Wall").click()
    page.locator("#grid span").nth(1).click()
    page.keyboard.press("ArrowDown")
    page.keyboard.press(":")
    assert page.input_value("#maze") == "S#.\n.:E"
    page.select_option("#search", "dijkstra")
    assert "cost 5" in press(page, "Search")
    page.locator("#grid span").nth(4).click()
    page.wait_for_selector("#report >> text=no way")

    page.select_option("#example", "Any program with a grid")
    assert "The farthest cell is 12 moves away." in press(page, "Watch")
    assert "distance" in page.frame_locator("iframe").locator("body.live").inner_text()

    page.select_option("#example", "A game, with Actors")
    page.fill("#maze", "P.E")
    press(page, "Play")
    for _ in range(2):
        page.keyboard.press("ArrowRight")
    page.wait_for_selector("#message >> text=You got out!")
    assert_usable(page, site)


def test_a_link_runs_nothing_and_replaces_nothing(student):
    own = student("playground.html", python=False)
    put_code(own, "mine = 1")
    own.click("#share")
    assert "code=mine+%3D+1" in own.input_value("#link")
    page = student.context.new_page()
    page.add_init_script("sent = []; window.Worker = class { postMessage(m) { sent.push(m.job) } }")
    page.goto(own.url + "#" + urlencode({"maze": "S.E", "code": HOSTILE}))
    assert (code_in(page), page.input_value("#maze")) == (HOSTILE, "S.E")
    page.locator("#grid span").nth(1).click()
    page.wait_for_timeout(500)  # longer than a search waits, to follow the painting
    assert page.evaluate("sent") == [None] and page.is_visible("#linked")
    own.reload()
    assert code_in(own) == "mine = 1"


def test_work_is_kept_in_step_and_can_be_got_back(student, tmp_path):
    one, two = student("dfs.html", python=False), student("dfs.html", python=False)
    starter, text = code_in(one), "# caf\u00e9\r\nx = 1\r\n"
    (tmp_path / "mine.py").write_bytes(text.encode())
    one.set_input_files("input[type=file]", tmp_path / "mine.py")
    two.wait_for_function("ace.edit('editor').getValue().includes('x = 1')")
    for _ in range(2):
        two.click("#reset")
    two.reload()
    assert code_in(two) == starter
    two.get_by_role("button", name="Undo reset").click()
    with two.expect_download() as download:
        two.click("#download")
    assert download.value.suggested_filename == "dfs.py"
    assert Path(download.value.path()).read_bytes() == text.encode()
    for name, data, words in ("a.py", b"\xff\xfe", "UTF-8"), ("a.c", b"", "on the desktop"):
        two.set_input_files("input[type=file]", {"name": name, "mimeType": "", "buffer": data})
        two.wait_for_selector(f"[role=alert] >> text={words}")
    assert code_in(two) == text


@pytest.mark.parametrize(
    "sabotage",
    [
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException() } })",
    ],
)
def test_a_full_or_blocked_store_is_reported(student, sabotage):
    student.context.add_init_script(sabotage)
    page = student("dfs.html", python=False)
    put_code(page, "x = 1")
    assert "not being saved" in page.get_by_role("alert").inner_text()
    page.click("#reset")
    page.click("#undo")
    assert code_in(page) == "x = 1"


def test_the_other_pages_can_be_used(student, site):
    for name in "index.html", "python.html", "c.html":
        page = student(name)
        assert page.locator("h1").count() == 1
        assert_usable(page, site)


def test_a_file_from_the_cdn_that_has_been_changed_is_refused(student, site):
    def as_the_cdn(route):
        data = (site.folder / route.request.url.replace(libraries.CDN, "libraries")).read_bytes()
        changed = b"//" if route.request.url.endswith("pyodide.mjs") else b""
        route.fulfill(body=data + changed, headers={"Access-Control-Allow-Origin": "*"})

    student.context.route(f"{libraries.CDN}/**", as_the_cdn)
    page = student("../../online/square.html")
    assert "pyodide.mjs could not be fetched, or is not the file" in press(page, "Check")
    assert "class Square" in code_in(page) and page.locator("#brief h1").count() == 1
