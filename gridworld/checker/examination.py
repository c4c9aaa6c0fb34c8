"""The stages of checking a search: small mazes, a second call, growth, and large mazes."""

from __future__ import annotations

from ..course.puzzles import Puzzle, comb, room, scattered, snake, suite, suits
from .diagnose.diagnosis import Finding, diagnose, plain_finding
from .diagnose.evidence import Evidence
from .diagnose.hints import HINTS, hint_for
from .judge.trials import Examiner, Trial
from .verdict import Verdict, how_to_repeat, line_of, paragraph, prints_of, side_by_side

MOST_ENDLESS = 12  # runs, after which the rest of the suite would tell us nothing new
TOO_SLOW = 3  # how many times longer a cell may take in a maze 24 times the size


def examine(examiner: Examiner, path: str) -> Verdict:
    """The verdict of the first stage that fails, or a pass."""
    for stage in _small_mazes, _second_call, _growth, _large_mazes:
        if verdict := stage(examiner, path):
            return verdict
    notes = tuple(paragraph(f"Note: {note}") for note in _notes(examiner))
    return Verdict(examiner.exercise.name, None, "passed. It is right on every maze tried.", notes)


def _small_mazes(examiner: Examiner, path: str) -> Verdict | None:
    trials: list[Trial] = []
    for puzzle in suite(examiner.exercise.name):
        trials.append(trial := examiner.trial(puzzle))
        endless = sum(trial.run.ending == "endless" for trial in trials)
        if trial.run.ending in ("timeout", "died") or trial.run.error == "MemoryError":
            return _explain(examiner, path, plain_finding(trial)._replace(shrinkable=False))
        if trial.symptom == "syntax" or examiner.student.restarts > 1 or endless == MOST_ENDLESS:
            break
    if not any(trial.fault for trial in trials):
        return None
    return _explain(examiner, path, diagnose(Evidence(examiner, trials)))


def _second_call(examiner: Examiner, path: str) -> Verdict | None:
    """Each call was right in a fresh file. Are they right one after another?"""
    exercise = examiner.exercise
    puzzles = [p for p in suite(exercise.name) if p.size <= 9 and len(p.least) > 1][:24]
    trials = examiner.series([puzzles[0], *puzzles, *reversed(puzzles)])
    failed = next((index for index, trial in enumerate(trials) if trial.fault), None)
    if failed is None:
        return None
    pair = trials[max(failed - 1, 0) : failed + 1]
    for earlier in trials[:failed]:
        if (again := examiner.series([earlier.puzzle, trials[failed].puzzle]))[-1].fault:
            pair = again
            break
    first, second = pair[0], pair[-1]
    assert second.fault
    details = (
        f"The first call:\n{side_by_side(exercise, first)}",
        f"The next call:\n{side_by_side(exercise, second)}",
        prints_of(second.run),
        paragraph(HINTS["state-kept"]),
        how_to_repeat(path, exercise, second.puzzle),
    )
    summary = f"right the first time, but on the next call {second.fault.message}"
    return Verdict(
        exercise.name, "state-kept", summary, details, second.puzzle.text, first.puzzle.text
    )


def _growth(examiner: Examiner, path: str) -> Verdict | None:
    """Compare the processor time for each cell at two sizes. Only the ratio matters."""
    name = examiner.exercise.name
    if name == "backtrack":  # it is never given a maze large enough to tell
        return None
    small, large = comb(21), comb(101)
    cells = len(large.least) / len(small.least)
    ratio = 0.0
    for _ in range(3):  # a busy machine can only slow a run, so one good ratio is enough
        quick, slow = examiner.timed(small), examiner.timed(large)
        if "error" in (quick.ending, slow.ending) and slow.error != "MemoryError":
            return None  # the large mazes will explain it
        ratio = slow.seconds / max(quick.seconds, 1e-5) if slow.ending == "returned" else 0
        if 0 < ratio <= TOO_SLOW * cells:
            return None
        if not ratio or ratio > 2 * TOO_SLOW * cells:
            break
    took = f"took {ratio:.0f} times as long" if ratio else "ran out of time"
    summary = f"your search is right, but on a maze with {cells:.0f} times the cells it {took}."
    return Verdict(
        name,
        "too-slow",
        summary,
        (line_of(path, slow.line), paragraph(HINTS["too-slow"])),
        large.text,
    )


def _large_mazes(examiner: Examiner, path: str) -> Verdict | None:
    name = examiner.exercise.name
    if name == "backtrack":
        puzzles = [snake(19, 21), room(20, 20), scattered(name, 16, 25, 1)]
    else:
        # A path that is marked by recursion is no fault in a search for the shortest one.
        long = snake(19, 21) if name in ("bfs", "dijkstra", "astar") else snake(99, 101)
        puzzles = [long, comb(41), scattered(name, 30, 45, 1), scattered(name, 41, 23, 2)]
    for puzzle in puzzles:
        if suits(name, puzzle) and (trial := examiner.trial(puzzle)).fault:
            finding = plain_finding(trial)
            if trial.symptom in ("recursion", "endless") or trial.run.error == "MemoryError":
                finding = finding._replace(shrinkable=False)  # its size is the point
            if trial.run.ending == "timeout" or trial.run.error == "MemoryError":
                finding = finding._replace(mistake="too-slow")
            return _explain(examiner, path, finding)
    return None


def _notes(examiner: Examiner) -> list[str]:
    """What is right, but could be better."""
    name = examiner.exercise.name
    run = examiner.trial(Puzzle("S.../..../..../...E"), detail=True).run
    added = run.cells("add")
    notes = {
        "pop(0) shifts the whole list along. A deque's popleft takes one step.": run.slow_queue,
        "a cell can be on your queue twice. Marking it as it is added would save the repeats.": (
            name == "bfs" and len(added) > len(set(added))
        ),
        "the order is right, but it is not recursive, which is what this exercise is for.": (
            name == "backtrack" and run.depth < 3
        ),
        "you take the newest Square. That marks the same ones, but waves will need the oldest.": (
            name == "reachable" and run.container == "stack"
        ),
        "these are the library's colours. Define wave_colour to see your own.": (
            name == "waves" and run.colours is None
        ),
    }
    return [note for note, applies in notes.items() if applies]


def _explain(examiner: Examiner, path: str, finding: Finding) -> Verdict:
    exercise = examiner.exercise
    trial = examiner.shrink(finding.trial) if finding.shrinkable else finding.trial
    fault, run = trial.fault, trial.run
    assert fault
    line = line_of(path, trial.line)
    hint = paragraph(
        exercise.first_step
        if finding.hint == "first-step"
        else hint_for(exercise.name, finding.hint or finding.mistake)
    )
    if fault.symptom == "syntax" or run.error == "Absent":
        return Verdict(exercise.name, finding.mistake, fault.message, (line, hint))
    details = (
        side_by_side(exercise, trial),
        line,
        prints_of(run),
        hint,
        how_to_repeat(path, exercise, trial.puzzle),
    )
    return Verdict(exercise.name, finding.mistake, fault.message, details, trial.puzzle.text)
