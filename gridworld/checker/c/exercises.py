"""A lab exercise, as the C course sets it: repeats are allowed, and memory counts."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

from gridworld.checker.judge.findings import Finding
from gridworld.checker.judge.searches import SearchRules
from gridworld.checker.judge.stages import SECOND_CALL, stages_of
from gridworld.checker.judge.trials import Examiner, Trial
from gridworld.course import styles
from gridworld.course.catalogue import course_folder
from gridworld.course.exercise import Exercise, Stage
from gridworld.course.rules import Fault
from gridworld.support.errors import MazeError
from gridworld.support.userfiles import source_of

from .failures import FREES, THINGS
from .records import CRun
from .suspects import SUSPECTS

FIRST_STEP = "Begin with one line, MazeVisit(m, MazeGetStart(m)); and check again."
NAMES = "near", "member", "undeclared", "scope", "undefined"  # the refusals that are about one
MISTAKES = {f"syntax:{case}": "misspelt-name" for case in NAMES}


def in_c(exercise: Exercise) -> Exercise:
    """The same mazes and order, with the C course's rules and files."""
    rules = exercise.rules
    if exercise.style != styles.LAB or not isinstance(rules, SearchRules) or "~" in exercise.signs:
        raise MazeError(
            f"{exercise.name} cannot be answered in C. "
            "Those that can are bfs, dfs, backtrack and wall_follower."
        )
    # The lab calls solve once in a program, so a global variable is no fault.
    stages = [stage for stage in stages_of(exercise) if stage is not SECOND_CALL]
    name = next((name for name in exercise.files if name.endswith(".c")), "")
    folder = course_folder() / "c"
    return replace(
        exercise,
        rules=replace(rules, revisits=True, is_strict=False),
        stages=[*stages, Stage("memory", _leak)],
        suspects=[*SUSPECTS, *exercise.suspects],
        notes=[*exercise.notes, *([] if rules.walks else [_repeats])],
        mistakes={**MISTAKES, **exercise.mistakes},
        share=0.2,  # each run is a process, with the sanitisers
        first_step=FIRST_STEP,
        starter=name and source_of(str(folder / name)),
        model=name and str(folder / "solutions" / name),
    )


def _leak(examiner: Examiner) -> Finding | None:
    """The first block that is left over, on the smallest maze that leaves any."""
    for trial in sorted(examiner.small, key=lambda t: (t.puzzle.size, t.puzzle.exit is None)):
        if isinstance(trial.run, CRun) and trial.run.leaks:
            leak = trial.run.leaks[0]
            what = f"the {THINGS[leak.maker]}" + (f" `{leak.name}`" if leak.name else "")
            fields = leak._asdict() | {"what": what, "free": FREES[leak.maker]}
            shown = Trial(
                trial.puzzle, replace(trial.run, line=leak.made_at), Fault("leak", fields)
            )
            return Finding("leak", shown, shrinkable=False)
    return None


def _repeats(examiner: Examiner) -> Fault | None:
    """Why some cell is visited twice."""
    for trial in examiner.close_up, *examiner.small:
        firsts: dict[object, int] = {}
        for event in trial.run.events:
            if event.kind == "visit" and event.cell in firsts:
                first = firsts[event.cell]
                added = Counter(examiner.trial(trial.puzzle, detail=True).run.cells("add"))
                case = ":lines" if first != event.line else ""
                if not case and added[event.cell] > 1:
                    case = ":start" if event.cell == trial.puzzle.start else ":added"
                return Fault(
                    f"repeats{case}", {"cell": event.cell, "line": event.line, "first": first}
                )
            if event.kind == "visit":
                firsts[event.cell] = event.line
    return None
