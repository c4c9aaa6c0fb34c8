"""One file in, one Verdict out."""

from __future__ import annotations

from ..course.catalogue import OTHER, Exercise, is_untouched
from ..support.console import quoted
from .complexity import judge_complexity
from .examination import examine
from .judge.trials import Examiner
from .probes import probe
from .runners.python.student import Student
from .verdict import Verdict, paragraph


def check(path: str, exercise: Exercise) -> Verdict:
    """Judge an answer. A file that cannot be read is a MazeError; all else gets a Verdict."""
    untouched = is_untouched(path, exercise)
    with Student(path) as student:
        if exercise.name == "complexity":
            verdict = judge_complexity(student, path)
        elif exercise.defines == OTHER:
            verdict = probe(exercise.name, student, path)
        else:
            verdict = examine(Examiner(exercise, student), path)
    if untouched and not verdict.passed:
        plots = verdict.details[:-1] if exercise.name == "complexity" else ()
        advice = paragraph(f"The brief is {exercise.name}.md. {exercise.first_step}")
        summary = f"{quoted(path)} is still the starter. Has your work been saved?"
        return Verdict(exercise.name, "not-started", summary, (*plots, advice))
    return verdict
