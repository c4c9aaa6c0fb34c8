from pathlib import Path

import pytest

from gridworld import MazeError
from gridworld.checker.verdict import StageResult, Verdict
from gridworld.classroom import grading


@pytest.fixture
def checked(monkeypatch):
    """A quick checker, for which a file says its own mistake. Lists the files that it is given."""
    files = []

    def check(path, exercise, find_line, shown_as, **_):
        files.append(shown_as)
        text = Path(path).read_text(encoding="utf-8")
        if text == "no compiler":
            raise MazeError(text)
        mistake = None if text in ("right", exercise.name) else text
        stages = StageResult("visits", True), StageResult("path", not mistake)
        return Verdict(exercise.name, mistake, f"{shown_as} <b>{text}", stages=stages)

    monkeypatch.setattr(grading, "check", check)
    return files
