"""One file in, one Verdict out: run it, judge it stage by stage, and diagnose what fails."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager

from gridworld.checker.diagnose.evidence import Evidence
from gridworld.checker.judge.findings import Cause, Finding
from gridworld.checker.judge.stages import stages_of
from gridworld.checker.judge.trials import Examiner
from gridworld.checker.python.twice import hidden_by_the_starter
from gridworld.course.catalogue import is_untouched
from gridworld.course.exercise import Exercise, Stage
from gridworld.support.console import note, quoted
from gridworld.support.memory import collecting_seldom
from gridworld.support.notebooks import BrokenNotebook
from gridworld.support.userfiles import BrokenSource, source_of

from .languages import language_of
from .report import Report, paragraph
from .verdict import StageResult, Verdict


def check(
    path: str,
    exercise: Exercise,
    find_line: bool = True,
    shown_as: str = "",
    quiet: bool = False,
    effort: float = 1,
    more: bool = True,
) -> Verdict:
    """Judge an answer. A file that cannot be read is a MazeError; all else gets a Verdict.

    Without `more` it has no `change`, which saves the time that it takes to prove one right.
    """
    adapted = language_of(path).adapt(exercise)
    try:
        untouched = is_untouched(path, adapted)
    except (BrokenNotebook, BrokenSource) as error:
        return unmarked(adapted, "syntax-error", str(error).replace(path, shown_as or path))
    if untouched:
        brief = (
            adapted.name if adapted.brief else os.path.splitext(os.path.basename(adapted.model))[0]
        )
        advice = paragraph(f"The brief is {brief}.md. {adapted.first_step}")
        summary = f"{quoted(shown_as or path)} is still the starter. Has your work been saved?"
        details = *exercise.appendix(path), advice
        return unmarked(adapted, "not-started", summary)._replace(details=details)
    with collecting_seldom(), examiner_of(path, exercise) as examiner:
        examiner.quiet, examiner.effort, examiner.shows_change = quiet, effort, more
        exercise = examiner.exercise
        report = Report(examiner, path, shown_as or path)
        for passed, stage in enumerate(stages_of(exercise)):
            finding = stage.test(examiner) if stage.test else _diagnosed(examiner, stage)
            if examiner.halted:
                return report.of_halt(examiner.halted, _results(exercise, passed))
            if finding and not passed and (hidden := _defined_twice(path, exercise)):
                return hidden
            if finding:
                if finding.shrinkable:
                    finding = finding._replace(trial=examiner.shrink(finding.trial))
                begun = find_line and finding.mistake != "not-started"
                cause = _cause_of(finding, examiner, path) if begun else None
                return report.of_failure(finding, cause, _results(exercise, passed))
        notes = [fault for test in exercise.notes if (fault := test(examiner))]
        return report.of_pass(notes, _results(exercise, len(stages_of(exercise))))


def unmarked(exercise: Exercise, mistake: str, summary: str) -> Verdict:
    """The Verdict on a file that there is no point in running."""
    return Verdict(exercise.name, mistake, summary, stages=_results(exercise, 0))


def _defined_twice(path: str, exercise: Exercise) -> Verdict | None:
    if not (found := hidden_by_the_starter(source_of(path), exercise.starter)):
        return None
    name, theirs, last = found
    if exercise.shares_its_file and name != exercise.function:
        return None
    summary = f"{name} is defined twice, on line {theirs} and again on line {last}."
    advice = f"Python keeps only the last, which is the starter's. Delete the one on line {last}."
    return unmarked(exercise, "defined-twice", summary)._replace(details=(advice,), line=last)


@contextmanager
def examiner_of(path: str, exercise: Exercise) -> Iterator[Examiner]:
    """An Examiner of a file, in whatever language it is."""
    language = language_of(path)
    with closing(language.runner(path, exercise.path)) as runner:
        yield Examiner(language.adapt(exercise), runner)


def _cause_of(finding: Finding, examiner: Examiner, path: str) -> Cause | None:
    try:
        return language_of(path).find_cause(examiner, finding)
    except Exception as error:  # the verdict is known by now, and must not be lost
        note(f"gridworld broke down in looking for the faulty line: {error!r}")
        return None


def _diagnosed(examiner: Examiner, stage: Stage) -> Finding | None:
    """The mistake behind the small mazes' faults in one stage."""
    names = [each.name for each in stages_of(examiner.exercise) if not each.test]
    failures = [trial for trial in examiner.small if trial.fault]
    if examiner.halted:
        return None
    if len(examiner.small) == len(examiner.exercise.suite):  # or else no stage has been shown right
        later = names[names.index(stage.name) + 1 :]
        failures = [trial for trial in failures if trial.fault and trial.fault.stage not in later]
    return Evidence(examiner, failures).diagnosis() if failures else None


def _results(exercise: Exercise, passed: int) -> tuple[StageResult, ...]:
    return tuple(
        StageResult(stage.name, number < passed, exercise.weights.get(stage.name, 1))
        for number, stage in enumerate(stages_of(exercise))
    )
