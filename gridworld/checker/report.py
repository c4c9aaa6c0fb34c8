"""The edge at which a Finding becomes sentences."""

from __future__ import annotations

import json
import re
import textwrap
from collections.abc import Mapping, Sequence
from itertools import zip_longest

from gridworld.checker.diagnose.hints import general_hints
from gridworld.checker.judge.findings import Cause, Finding
from gridworld.checker.judge.trials import PYTHON_2, Examiner, Trial
from gridworld.checker.python.libraries import caution, install_command
from gridworld.course.puzzles import Puzzle
from gridworld.course.rules import Fault
from gridworld.course.run import Run
from gridworld.engine.positions import Position
from gridworld.support.console import printable, quoted
from gridworld.support.notebooks import place_in
from gridworld.support.userfiles import is_notebook, lines_of

from .verdict import REFUSED, UNCHECKED, Picture, StageResult, Verdict

SHOWN = 120  # the most Squares of a maze that is printed beside its visits
PRINTED_LINES = 12
HALT_FIELDS = "deed", "library", "file"
UNBROKEN = re.compile(r"`[^`]{,40}`|\(-?\d+, -?\d+\)")
OWN_FILES_ONLY = (
    "An answer is checked in a copy of its own folder. It may use the files there, and Python's "
    "libraries, but no other file, no other program and no network. If that line only tries your "
    "answer out, take it out."
)


def paragraph(text: str) -> str:
    """Prose, wrapped for a terminal, but not inside a position or a short piece of code."""
    held = UNBROKEN.sub(lambda part: part[0].replace(" ", "\0"), text)
    return textwrap.fill(held, 88, break_on_hyphens=False).replace("\0", " ")


class Report:
    """Writes the Verdict on one file, which it calls `name`."""

    def __init__(self, examiner: Examiner, path: str, name: str) -> None:
        self.examiner, self.exercise = examiner, examiner.exercise
        self.path, self.name = path, name

    def of_pass(self, notes: Sequence[Fault], stages: tuple[StageResult, ...]) -> Verdict:
        """A pass, with what could still be better."""
        say = self.examiner.say
        details = [paragraph(f"Note: {say(note.id, note.fields)}") for note in notes]
        return Verdict(
            self.exercise.name,
            None,
            say("passed"),
            (*details, *self.exercise.appendix(self.path)),
            notes=tuple(note.symptom for note in notes),
            stages=stages,
        )

    def of_halt(self, run: Run, stages: tuple[StageResult, ...]) -> Verdict:
        """A run that was refused something, or that needs a library which is not here."""
        # These come from the student's process, and go to the teacher's terminal.
        fields = {key: printable(run.fields.get(key, "")[:200]) for key in HALT_FIELDS}
        summary = self.examiner.say(run.ending, fields)
        place = self._quote(f"That was on {self._line(run.line)}:", run.line) if run.line else ""
        verdict = Verdict(
            self.exercise.name, REFUSED, summary, showed_at=run.line or None, stages=stages
        )
        if run.ending == "crash:refused":
            details = place, paragraph(OWN_FILES_ONLY)
            return verdict._replace(details=details, refused=fields["deed"])
        if run.ending in PYTHON_2:
            summary = self.examiner.say("syntax:python2", {"file": fields["file"] or "your file"})
            advice = "So the answer has no mark yet. Turn it into Python 3, and check again."
            return verdict._replace(mistake=UNCHECKED, summary=summary, details=(place, advice))
        library, install = fields["library"], install_command(fields["library"])
        advice = paragraph(f"So the answer has no mark yet. {caution(library)}".strip())
        advice += install and f"\nTo install it, before you check again:\n    {install}"
        return verdict._replace(
            mistake=UNCHECKED, details=(place, advice), library=library, install=install
        )

    def of_failure(
        self, finding: Finding, cause: Cause | None, stages: tuple[StageResult, ...]
    ) -> Verdict:
        """What went wrong, on which maze and line, and what to do next."""
        trial, earlier = finding.trial, finding.earlier
        fault, puzzle = trial.fault, trial.puzzle
        assert fault
        summary = self.examiner.say(fault.id, fault.fields, puzzle)
        # A file that fails before it is called does so whatever the maze.
        called = fault.symptom not in ("syntax", "absent") and fault.id != "inherited:model"
        maze = puzzle.text if called and puzzle.text and finding.mistake != "not-started" else None
        is_case = called and puzzle in self.exercise.first
        pictures = [self._picture("maze", trial, fault)] if maze else []
        if earlier:
            summary = self.examiner.say("state-kept", {"then": summary})
            calls = ("The first call", earlier), ("The next call", trial)
            pictures = [self._picture(title, call, fault) for title, call in calls if maze]
        change = cause.change if cause and self.exercise.more else ""
        is_wanted = self.examiner.shows_change
        details = (
            *map(side_by_side, pictures),
            self.exercise.given_on(puzzle) if maze or is_case else "",
            puzzle.caption if called and finding.mistake != "not-started" else "",
            self._legend(puzzle) if maze else "",
            *self._places(trial, cause),
            _prints(trial.run.prints),
            *self._advice(finding, cause),
            *self.exercise.appendix(self.path),
            _progress(stages),
        )
        return Verdict(
            self.exercise.name,
            finding.mistake,
            summary,
            details,
            maze,
            earlier.puzzle.text if earlier else None,
            case=self.exercise.first.index(puzzle) if is_case else None,
            line=cause.lines[0] if cause and cause.sure and cause.lines else None,
            showed_at=trial.line or None,
            stages=stages,
            commands=self._commands(puzzle if maze or is_case else None, bool(change)),
            change=f"A change that mends it:\n{change}" if change and is_wanted else "",
            pictures=tuple(pictures) if puzzle.size <= SHOWN else (),
            refused="import a model answer" if fault.id == "inherited:model" else "",
        )

    def _picture(self, title: str, trial: Trial, fault: Fault) -> Picture:
        puzzle, rules = trial.puzzle, self.exercise.rules
        small = puzzle.size <= SHOWN
        columns = rules.columns(self.exercise, puzzle, trial.run, fault) if small else {}
        return Picture(title, puzzle.text, columns)

    def _legend(self, puzzle: Puzzle) -> str:
        mud = self.exercise.mud if "~" in puzzle.text and puzzle.size <= SHOWN else ""
        return paragraph(f"{self.exercise.legend} {mud}".strip())

    def _places(self, trial: Trial, cause: Cause | None) -> list[str]:
        """Where it showed, kept apart from where it comes from."""
        showed, values = trial.line, trial.run.fields.get("values")
        crashed = trial.fault and trial.fault.id == trial.run.ending
        seen = f"\nAt that moment:\n{textwrap.indent(values, '    ')}" if values and crashed else ""
        if not (cause and cause.lines):
            heading = f"It showed on {self._line(showed)}. The cause may be elsewhere:"
            return [self._quote(heading, showed) + seen] if showed else []
        first, *others = cause.lines
        heading = cause.heading or f"the cause {'is' if cause.sure else 'may be'} on"
        where = f"{heading} {self._line(first)}:"
        if showed in (0, first):
            places = [self._quote(where.capitalize(), first) + (seen if showed else "")]
        elif seen:
            places = [self._quote(f"It showed on {self._line(showed)}:", showed) + seen]
            places.append(self._quote(f"But {where}", first))
        else:
            places = [self._quote(f"It showed on {self._line(showed)}, but {where}", first)]
        for other in others:
            places[-1] += "\n" + self._quote(
                f"Or it could be mended on {self._line(other)}:", other
            )
        return places

    def _line(self, number: int) -> str:
        if is_notebook(self.path):
            return "line {1} of code cell {0}".format(*place_in(lines_of(self.path), number))
        return f"line {number}"

    def _quote(self, heading: str, number: int) -> str:
        lines = lines_of(self.path)
        return (
            f"{heading}\n    {lines[number - 1].strip()[:200]}"
            if 0 < number <= len(lines)
            else heading
        )

    def _advice(self, finding: Finding, cause: Cause | None) -> list[str]:
        """The hint. What was found out about the cause is better than any that is general."""
        trial, told = finding.trial, cause.told if cause else ""
        assert trial.fault
        if finding.hint == "first-step":
            return [paragraph(self.exercise.first_step)]
        wording = self.examiner.wording.over(general_hints(self.exercise))
        id = finding.hint or trial.fault.id
        # A case of a crash or of a name was told from its values, and "known" is a teacher's own.
        proved = id.startswith(("crash:", "name:", "syntax:", "absent:", "known:"))
        if id.startswith("name:") and cause and cause.lines[:1] == (trial.line,):
            told = ""  # the name is on the faulty line, so there is no more to tell
        hint = wording.hint(id, self.examiner.spelt(trial.fault.fields, trial.puzzle))
        return [
            paragraph(hint) if proved or not told else "",
            paragraph(told),
            cause.aside if cause else "",
        ]

    def _commands(self, puzzle: Puzzle | None, has_change: bool) -> str:
        """The maze in a form that loads, and the commands that help further."""
        exercise, file = self.exercise, quoted(self.name)
        if exercise.path or exercise.shares_its_file or not exercise.is_named_by(self.name):
            file += f" --exercise {quoted(exercise.path or exercise.name)}"
        lines = []
        if puzzle and set(puzzle.text) - {"\n"} == {"#"}:
            puzzle = None  # no Maze is all Walls, though a grid may be
        if puzzle and puzzle.size <= SHOWN and not (puzzle.arguments or exercise.costs):
            lines.append(f"That maze:        Maze.from_text({json.dumps(puzzle.text)})")
        if puzzle and exercise.watched:
            lines.append(f"Watch it happen:  gridworld watch {file} --failure")
        if has_change:
            lines.append(f"Still stuck:      gridworld check {file} --more")
        return "\n".join(lines)


def side_by_side(picture: Picture) -> str:
    """The maze, with what the student's code did beside what it might have done."""
    puzzle, columns = Puzzle(picture.maze), picture.columns
    heading = "" if picture.title == "maze" else f"{picture.title}:\n"
    if puzzle.size > SHOWN:
        return f"  The maze is {puzzle.height}x{puzzle.width}, too large to print. --json has it."
    grids = [["maze", *puzzle.rows]]
    grids += [[title, *_grid(puzzle, labels)] for title, labels in columns.items()]
    widths = [max(map(len, grid)) for grid in grids]
    lines = ("    ".join(map(str.ljust, row, widths)) for row in zip_longest(*grids, fillvalue=""))
    return heading + "\n".join(f"  {line}".rstrip() for line in lines)


def _grid(puzzle: Puzzle, labels: Mapping[Position, str]) -> list[str]:
    width = max(map(len, labels.values()), default=1)
    return [
        " ".join(
            labels.get((row, col), "#" if sign == "#" else ".").ljust(width)
            for col, sign in enumerate(line)
        )
        for row, line in enumerate(puzzle.rows)
    ]


def _prints(prints: str) -> str:
    """The beginning of what their code printed."""
    lines = [line[:160] for line in prints.splitlines()]
    shown = lines[:PRINTED_LINES]
    if len(lines) > PRINTED_LINES:
        shown.append("...")
    return "\n  | ".join(["Your code printed:", *shown]) if lines else ""


def _progress(stages: Sequence[StageResult]) -> str:
    """Such as "Stages: visits right, path wrong. Not tried yet: result, speed."."""
    done = sum(stage.passed for stage in stages)
    tried = [f"{s.name} {'right' if s.passed else 'wrong'}" for s in stages[: done + 1]]
    left = ", ".join(stage.name for stage in stages[done + 1 :])
    return paragraph(f"Stages: {', '.join(tried)}." + (left and f" Still to come: {left}."))
