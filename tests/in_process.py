"""The student's side of the checker, run in this process: quick, and seen by coverage."""

import sys

import pytest

from gridworld.checker import languages
from gridworld.checker.python.in_process import InProcessRunner
from gridworld.support.lines import following


@pytest.fixture
def in_process(monkeypatch):
    """Python answers are run here, and no faulty line is sought. Time and memory have no limit."""
    monkeypatch.setattr(languages, "PYTHON", languages.Language(InProcessRunner))


def following_under_coverage(is_wanted, on_line, on_call=None):
    """`following`, but coverage sees the listeners. Python hides whatever a trace function runs."""
    measuring = sys.gettrace()

    def measured(listener):
        def told(*arguments):
            ours = sys.gettrace()
            sys.settrace(measuring)
            try:
                sys.call_tracing(listener, arguments)
            finally:
                if sys.gettrace() is measuring:  # unless the listener has stopped the following
                    sys.settrace(ours)

        return told if measuring and listener else listener

    return following(is_wanted, measured(on_line), measured(on_call))
