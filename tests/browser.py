"""Fixtures that open local pages in a real browser: Playwright, with the Chromium on PATH."""

import os
import re
import shutil
from pathlib import Path

import pytest

DESK = {"viewport": {"width": 1024, "height": 768}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


@pytest.fixture(scope="module")
def chromium():
    give_up = pytest.fail if os.environ.get("CI") else pytest.skip
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        give_up("the browser tests need chromium on PATH")
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        give_up("the browser tests need playwright")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
        yield browser
        browser.close()


@pytest.fixture
def visit(chromium):
    """Opens a file, and returns its Page. A script's error, or any request, fails the test."""
    contexts, faults = [], []

    def visit(path, **options):
        address = Path(path).resolve().as_uri()

        def allow_only_the_file(route):
            if route.request.url == address:
                route.continue_()
            else:
                faults.append(f"it asked for {route.request.url}")
                route.abort()

        contexts.append(chromium.new_context(offline=True, **DESK | options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.route("**/*", allow_only_the_file)
        page.goto(address)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert not faults


def scrolls_sideways(page):
    """Whether the page is wider than the screen."""
    return page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]


def in_sight(page, selector):
    """Whether an element is on the screen from top to bottom, with nothing over it."""
    return page.eval_on_selector(
        selector,
        """found => {
          const { left, top, width, height } = found.getBoundingClientRect();
          const at = y => found.contains(document.elementFromPoint(left + width / 2, y));
          return at(top + 2) && at(top + height - 2);
        }""",
    )


def sheets(page, paper="A4"):
    """How many sheets it prints on."""
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper)))


def small_targets(page):
    """The controls on show that are less than 44 pixels wide or high."""
    return page.eval_on_selector_all(
        "button, select, label, input[type=range]",
        """controls => controls.filter(({ offsetWidth: wide, offsetHeight: tall }) =>
            wide && Math.min(wide, tall) < 44).map(control => control.outerHTML)""",
    )
