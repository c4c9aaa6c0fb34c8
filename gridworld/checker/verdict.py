"""What the checker concludes about a file."""

from __future__ import annotations

from typing import NamedTuple

from gridworld.course.rules import Columns

FACTS = "exercise", "passed", "mistake", "message", "maze", "line", "showed_at", "score"

# Two values of `mistake` that the teacher should look at.
REFUSED = "refused"  # it reached beyond the student's own files, and was stopped: see `refused`
UNCHECKED = "unchecked"  # no fault of the student's, and so no mark: see `library` and `install`


class StageResult(NamedTuple):
    """Whether one stage passed. Those after a failure are not tried, and so do not."""

    name: str
    passed: bool
    weight: float = 1


class Picture(NamedTuple):
    """A maze, and the grids to draw beside it."""

    title: str
    maze: str
    columns: Columns


class Verdict(NamedTuple):
    """The result of checking one file."""

    exercise: str
    mistake: str | None
    summary: str  # one sentence
    details: tuple[str, ...] = ()  # paragraphs
    maze: str | None = None
    earlier_maze: str | None = None  # for state-kept: the call before the one that fails
    case: int | None = None  # the index of the teacher's case that fails, in place of a maze
    path: str = ""  # when marking a class: the file that was checked
    line: int | None = None  # the line to change, if we are sure
    showed_at: int | None = None  # the line at which the fault showed
    notes: tuple[str, ...] = ()  # ids of what is right, but could be better
    stages: tuple[StageResult, ...] = ()
    commands: str = ""  # the paragraph that says what to run next
    change: str = ""  # the paragraph that --more adds
    pictures: tuple[Picture, ...] = ()  # what the first of the details show
    refused: str = ""  # what it was stopped from doing, such as "read /home/ann/spec.py"
    library: str = ""  # what it imports that is not installed here, such as "numpy"
    install: str = ""  # the command that installs that, if pip can

    @property
    def passed(self) -> bool:
        """Whether the answer is right."""
        return self.mistake is None

    @property
    def score(self) -> float:
        """From 0 to 1: the share of the stages' weight that was passed. Only a pass scores 1."""
        total = sum(stage.weight for stage in self.stages)
        earned = sum(stage.weight for stage in self.stages if stage.passed)
        return 1.0 if self.passed else min(earned / (total or 1), 0.99)

    @property
    def message(self) -> str:
        """The whole report, less the change that mends the file."""
        return self.report()

    def report(self, more: bool = False) -> str:
        """The whole report. With `more`, the change takes the place of the last command's offer."""
        last = [self.commands]
        if more and self.change:
            last = [self.change, self.commands.rpartition("\n")[0]]
        elif more and not self.passed:
            last = ["There is no change to show.", self.commands]
        return "\n\n".join(
            [f"{self.exercise}: {self.summary}", *filter(None, [*self.details, *last])]
        )

    def facts(self, more: bool = False) -> dict[str, object]:
        """What --json prints."""
        stages = [{"name": stage.name, "passed": stage.passed} for stage in self.stages]
        facts = {key: getattr(self, key) for key in FACTS}
        facts["score"] = round(self.score, 4)
        return facts | {"message": self.report(more), "notes": [*self.notes], "stages": stages}
