"""The student's side of the checker, run in this process: quick, and seen by coverage."""

import pytest

from gridworld.checker import languages
from gridworld.checker.python.in_process import InProcessRunner


@pytest.fixture
def in_process(monkeypatch):
    """Python answers are run here, and no faulty line is sought. Time and memory have no limit."""
    monkeypatch.setattr(languages, "PYTHON", languages.Language(InProcessRunner))
