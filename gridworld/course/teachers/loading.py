"""Turns the fields in a teacher's file into all that the checker needs of an Exercise."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from gridworld.course import styles
from gridworld.course.exercise import WHOLE, CheckersStep, Exercise, Stage
from gridworld.course.puzzles import Puzzle
from gridworld.course.rules import Wording
from gridworld.engine.notation import dedent
from gridworld.support.errors import MazeError, unknown
from gridworld.support.userfiles import lines_of, load_file

from .cases import SAMPLE, LiteralCase, drawing_of
from .choosing import with_mazes, with_walls_or_none
from .chosen import chosen_for
from .fields import complaints
from .handout import brief_for, starter_for
from .oracle import Oracle, TeachersError, as_a_file
from .rehearsal import in_place_argument, rehearse
from .results import CASES, PrintedResults, Results

STAGES = Stage("corridors", on=lambda maze: 1 in (maze.height, maze.width)), Stage("small mazes")
LATER_STAGES = "second call", "many mazes", "large mazes", "speed"
USUAL_LINES = 4000  # for a teacher's answer on a random maze: several times what a search takes

SENTENCES = {
    "result": "{function} {did} {got}, but the right result is {right}.",
    "result:cell": "{function} gave {got} for the cell {cell}, but the right result is {right}.",
    "result:because": "{function} {did} {got}, but {why}.",
    "result:refused": "{function} {did} {got}, which is not right. One right result is {right}.",
    "result:silent": "your program printed nothing, but a right result is {right}.",
    "result:word": "your program printed {got} as word {number}, and should have printed {right}.",
    "result:extra": (
        "your program printed the right result, but {extra} as well. All that is printed counts, "
        "except a prompt that is given to input()."
    ),
    "endless:large": "{function} is right on small mazes, but did not finish this one.",
}
HINTS = {
    "result": "Work this maze by hand, and see where your code first does something else.",
    "result:none": "A function that ends with no return gives None. Which way did this one end?",
    "result:silent": "Is each function called, and does every way through end in a print?",
    "result:extra": 'Take that out, or write it as in input("Size? "), or print it to sys.stderr.',
}
PROGRAMS_HINTS = {
    "crash:input": "It read more lines than there are. Compare each read with the input above."
}


def exercise_in(path: str) -> Exercise:
    """The exercise that a file defines, tried out. Any mistake in it is a MazeError."""
    try:
        return _completed(_given_in(path))
    except MazeError as error:
        message = str(error) if path in str(error) else f"{path}: {error}"
        raise MazeError(
            f"{message}\nThe fault is in the exercise, and not in any answer."
        ) from None


def _given_in(path: str) -> Exercise:
    given = vars(load_file(path)).get("EXERCISE")
    if not isinstance(given, Exercise):
        raise MazeError("it needs a line that begins: EXERCISE = Exercise(")
    for field, complaint in complaints(given):
        raise MazeError(f"{_place_of(field, path)}`{field}` {complaint}.")
    chosen = chosen_for(path)
    return replace(given, path=path, chosen=list(map(Puzzle, chosen.mazes if chosen else ())))


def _completed(given: Exercise) -> Exercise:
    given = _with_cases(with_walls_or_none(_with_style(given)))
    oracle = Oracle(given)
    exercise = with_mazes(replace(given, stages=given.stages or STAGES), oracle)
    kind = PrintedResults if given.style.is_program else Results
    rules = kind(oracle, in_place_argument(exercise, oracle))
    is_fair = exercise.suits

    known_fair: dict[str, bool] = {}  # so that a whole class asks the teacher's code only once

    def suits(puzzle: Puzzle) -> bool:
        if puzzle.key not in known_fair:
            try:
                known_fair[puzzle.key] = is_fair(puzzle) and bool(oracle.outcome(puzzle))
            except TeachersError:
                known_fair[puzzle.key] = False
        return known_fair[puzzle.key]

    _check_stages(given, {rules.stage_of(exercise, puzzle) for puzzle in exercise.suite})
    rehearse(exercise, rules)
    first = [Stage(CASES)] if given.cases else []
    known = {function: mistake_of(function, n) for n, function in enumerate(given.wrong, 1)}
    hints = {f"known:{known[function]}": hint for function, hint in given.wrong.items()}
    exercise = replace(
        exercise,
        rules=rules,
        suits=suits,
        stages=[*first, *(given.stages or _usual_stages(exercise, rules))],
        growth=oracle.growth,
        share=_share(exercise, oracle),
        suspects=[suspect_of(rules, function, mistake) for function, mistake in known.items()],
        mistakes={"result": "wrong-result"},
        wording=given.wording.over(Wording(SENTENCES, HINTS | hints)),
        starter=given.starter or starter_for(given, len(oracle.arguments(exercise.suite[0].key))),
        supply=lambda puzzle: oracle.arguments(puzzle.key),
    )
    choices = [Puzzle(exercise.as_seen(given.watched)), *reversed(exercise.suite[:-1])]
    watched = next((puzzle for puzzle in choices if puzzle.text and suits(puzzle)), None)
    return replace(
        exercise, brief=brief_for(exercise, rules), watched=(watched or exercise.suite[-1]).text
    )


def _with_style(given: Exercise) -> Exercise:
    if given.function == WHOLE:  # each run is a new start, so no second call can differ
        style = styles.STDIN if given.stdin else styles.PROGRAM
        wording = given.wording.over(Wording(hints=PROGRAMS_HINTS))
        weights = {**given.weights, "second call": 0}
        return replace(given, style=style, wording=wording, weights=weights)
    if given.file:
        return replace(given, style=styles.READER._replace(kept_in=given.kept_in))
    return given


def _with_cases(given: Exercise) -> Exercise:
    sample: tuple[Any, ...] = ()
    with suppress(TeachersError):
        sample = Oracle(given).arguments(SAMPLE.key) if given.cases else ()
    cases = [(as_a_file(_unindented(case)),) if given.style.reads else case for case in given.cases]
    first = [
        LiteralCase(number, case, drawing_of(case, sample, given.numbering))
        for number, case in enumerate(cases, 1)
    ]
    return replace(given, first=first)


def _unindented(text: str) -> str:
    """A text in triple quotes may begin on the next line, and be indented."""
    return "\n".join(dedent(text)[0]) if text.startswith("\n") else text


def _share(exercise: Exercise, oracle: Oracle) -> float:
    """An answer that works by brute force cannot be asked about thousands of mazes."""
    some = exercise.suite[-8:]
    lines = sum(len(oracle.lines_run(puzzle)) for puzzle in some) / len(some)
    return min(1, USUAL_LINES / max(lines, 1))


def _usual_stages(exercise: Exercise, rules: Results) -> Sequence[Stage]:
    """The first is left out if it would give marks for doing nothing, or for a constant."""
    corridors = [p for p in exercise.suite if rules.stage_of(exercise, p) == STAGES[0].name]
    varied = len({repr(rules.expected(puzzle)) for puzzle in corridors}) > 1
    return STAGES if varied and any(map(rules.is_telling, corridors)) else STAGES[1:]


def _check_stages(given: Exercise, used: set[str]) -> None:
    names = [*(stage.name for stage in given.stages or STAGES), *LATER_STAGES]
    names += [CASES] if given.cases else []
    for stage in given.stages:
        if stage.name not in used or names.count(stage.name) > 1:
            why = "takes no maze" if stage.name not in used else "needs a name of its own"
            raise MazeError(f"{_place_of('stages', given.path)}the stage {stage.name!r} {why}.")
    for name in given.weights:
        if name not in names:
            raise MazeError(f"{_place_of('weights', given.path)}{unknown('stage', name, names)}")


def mistake_of(function: Callable[..., Any], number: int) -> str:
    """What the mistake of one of the `wrong` answers is called."""
    name = getattr(function, "__name__", "")
    return name.strip("_").replace("_", "-") if name.isidentifier() else f"known-{number}"


def suspect_of(rules: Results, wrong: Callable[..., Any], mistake: str) -> CheckersStep:
    """Names the mistake of a student who does what a wrong answer does, on every small maze."""

    def suspect(evidence: Any) -> Any:
        if all(rules.resembles(evidence.exercise, t.puzzle, t.run, wrong) for t in evidence.trials):
            finding = evidence.plain(evidence.failures[0])
            return finding._replace(mistake=mistake, hint=f"known:{mistake}")
        return None

    return suspect


def _place_of(field: str, path: str) -> str:
    """The last line that gives a field its value, or else the one that makes the Exercise."""
    for pattern in rf"\b{field} ?=(?!=)", r"\bExercise\(":
        numbers = [n for n, line in enumerate(lines_of(path), 1) if re.search(pattern, line)]
        if numbers:
            return f"{path}, line {numbers[-1]}: "
    return ""
