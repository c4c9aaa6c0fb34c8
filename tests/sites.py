"""Serves a site from this machine, and works its pages as a student would."""

import threading
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

PATIENCE = 300_000  # milliseconds, since the machine may be busy


class Quiet(SimpleHTTPRequestHandler):
    def handle(self):
        with suppress(ConnectionError):  # a page has been left while it was loading
            super().handle()

    def log_message(self, *_):
        pass


@contextmanager
def served(folder):
    """The address of a folder."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=str(folder)))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.server_port}/"
    finally:
        server.shutdown()
        server.server_close()


def code_in(page):
    return page.evaluate("ace.edit('editor').getValue()")


def put_code(page, code):
    page.evaluate("code => { ace.edit('editor').setValue(code, -1) }", code)


def report_of(page):
    """The report, once Python has finished."""
    page.wait_for_selector("#report[aria-busy=false]", state="attached", timeout=PATIENCE)
    return page.get_by_role("status").inner_text()


def press(page, button):
    """By key: on a busy machine, a click just after a scroll has been known to go astray."""
    found = page.get_by_role("button", name=button, exact=True)
    found.click(trial=True)  # which waits until it could be clicked
    found.press("Enter")
    return report_of(page)


# Keeps each reply from Python, and lets a test change what a job is told.
LISTEN = """
  const Real = Worker;
  window.Worker = class extends Real {
    constructor(...details) {
      super(...details);
      this.addEventListener("message", ({ data }) => { if (data.reply) window.reply = JSON.parse(data.reply); });
    }
    postMessage(message) {
      window.reply = null;
      super.postMessage(message.job ? { ...message, ...window.instead } : message);
    }
  };
"""  # noqa: E501


def check_as(page, site, name, code):
    """Check an answer to any exercise in a page that has LISTEN, to save loading Python again."""
    text = (site / f"{name}.html").read_text(encoding="utf-8")
    parcel = text.partition('"exercise": "')[2].partition('"')[0]
    instead = {"exercise": parcel, "file": f"{name}.py", "code": code}
    page.evaluate("instead => { window.instead = instead }", instead)
    report = press(page, "Check")
    return page.evaluate("window.reply") or {"error": report}
