"""What `grade` does, step by step, and what it tells the teacher."""

from __future__ import annotations

from argparse import Namespace
from functools import partial
from pathlib import Path

from gridworld.classroom import downloads, reports, saving
from gridworld.classroom.archives import Workspace
from gridworld.classroom.gradebook import Gradebook, Matching
from gridworld.classroom.grading import Marking
from gridworld.classroom.journal import Journal
from gridworld.classroom.marks import MISSING, UNCHECKED, StudentMarks, commonest, flagged
from gridworld.classroom.submissions import Names, Submission
from gridworld.course.catalogue import every_exercise, exercises_named
from gridworld.course.exercise import Exercise
from gridworld.support.console import note
from gridworld.support.errors import MazeError
from gridworld.support.files import remove_file, suffix_of
from gridworld.support.words import count

from .reply import Reply, say

OUR_TROUBLE = 2


def mark_class(arguments: Namespace) -> Reply:
    """Everything that can be refused is refused before the first file is checked."""
    output, feedback = arguments.output, arguments.feedback
    book = _gradebook(arguments)
    wanted = arguments.report if book else [output, *arguments.report]
    writers = {path: saving.writer_for(path) for path in wanted}
    exercises = exercises_named(arguments.exercise)
    journal = Journal(Path(arguments.journal))

    with Workspace() as workspace:
        submissions, exercises = _class_in(arguments, exercises, workspace)
        marking = Marking(submissions, exercises, arguments.weights, arguments.due or "")
        matching = book and _matching(book, submissions)
        if book and matching:
            writers[output] = partial(book.filled, matching=matching)
        try:
            marking.run(journal)
        except KeyboardInterrupt:
            _keep(marking.rows(), arguments.unfinished, writers[output], len(submissions))
            raise
        rows = marking.rows()

    if book and matching:
        rows = [book.with_lateness(row, matching) for row in rows]
    files = {path: write(rows) for path, write in writers.items()}
    troubles = saving.save_all(files | (saving.feedback_at(feedback, rows) if feedback else {}))
    facts: dict[str, object] = {"students": {row.title: reports.facts_of(row) for row in rows}}
    facts |= {"totals": {row.title: row.total if row.is_complete else None for row in rows}}
    _summarise(arguments, rows)
    if book and matching:
        facts |= _summarise_gradebook(arguments, book, matching, rows)
    if troubles:
        again = f"The marks are kept in {journal.path}, so the same command will now be quick."
        raise MazeError("\n".join([*troubles[:5], again]))
    say(arguments, f"Wrote {', '.join(dict.fromkeys([output, *writers, feedback or output]))}")
    if not all(row.is_complete for row in rows):
        return Reply(facts, OUR_TROUBLE)
    journal.path.unlink(missing_ok=True)
    remove_file(arguments.unfinished)
    return Reply(facts)


def _gradebook(arguments: Namespace) -> Gradebook | None:
    if not arguments.gradebook:
        if arguments.column or arguments.out_of:
            raise MazeError("--column and --out-of need --gradebook EXPORT.csv.")
        return None
    if suffix_of(arguments.output) not in (".csv", suffix_of(arguments.gradebook)):
        raise MazeError(
            f"{arguments.output}: with --gradebook, -o is that export filled in, so its name ends "
            "as the export's does. For a report as well, add: --report FILE"
        )
    return Gradebook(arguments.gradebook, arguments.column or "", arguments.out_of)


def _class_in(
    arguments: Namespace, exercises: list[Exercise], workspace: Workspace
) -> tuple[list[Submission], list[Exercise]]:
    """The students, and the exercises to mark."""
    names = Names(exercises or every_exercise())
    ours = [arguments.output, arguments.feedback, arguments.gradebook, *(e.path for e in exercises)]
    submissions = downloads.class_in(arguments.folder, names, workspace, list(filter(None, ours)))
    exercises = exercises or names.handed_in(submissions)
    if not (submissions and exercises):
        raise MazeError(
            f"{arguments.folder}: found nothing to mark. It should be a course site's download, or "
            "hold one folder for each student, with files named after the exercises, such as "
            "alex/bfs.py. For files of other names, add: --exercise NAME"
        )
    if arguments.due and not any(submission.latest.attempt for submission in submissions):
        note("--due has no effect: only Blackboard's downloads say when each file was handed in.")
    return submissions, exercises


def _matching(book: Gradebook, submissions: list[Submission]) -> Matching:
    matching = book.match([submission.student for submission in submissions])
    if not matching.lines:
        student, why = next(iter(matching.unmatched.items()))
        raise MazeError(
            f"{book.path}: nobody could be matched. For example, {student}: {why}.\n"
            "Are the two from the same course and, on Moodle, the same assignment?"
        )
    return matching


def _keep(rows: list[StudentMarks], path: str, write: saving.Writer, students: int) -> None:
    """After Ctrl-C. Half a report must not replace a whole one, so it has a name of its own."""
    if rows:
        troubles = saving.save_all({path: write(rows)})
        kept = f"{len(rows):,} of {count(students, 'student')} marked so far: see {path}."
        note("\n".join(["", *(troubles or [kept])]))
    note("The same command will carry on from here.")


def _summarise(arguments: Namespace, rows: list[StudentMarks]) -> None:
    for row in rows:
        troubles = [m.verdict.message for m in row.marks if m.verdict.mistake == UNCHECKED]
        for remark in row.notes + troubles:
            note(f"{row.title}: {remark}")
    passes = [mark.verdict.passed for row in rows for mark in row.marks]
    answers = count(len(passes), "answer")
    say(arguments, f"{count(len(rows), 'student')}: {sum(passes):,} of {answers} passed.")
    for (exercise, mistake), made in commonest(rows)[:5]:
        say(arguments, f"{len(made):>5}  {exercise}: {mistake}")
    for marks in zip(*(row.marks for row in rows)):
        if missing := sum(mark.verdict.mistake == MISSING for mark in marks):
            odd = not arguments.exercise and 2 * missing > len(rows)
            advice = " It counts in every total; to leave it out, use --exercise." * odd
            whose = count(missing, "student")
            say(arguments, f"{marks[0].verdict.exercise} is missing for {whose}.{advice}")
    for flag, theirs in flagged(rows).items():
        say(arguments, f"{flag.capitalize()}: {', '.join(row.title for row in theirs)}")


def _summarise_gradebook(
    arguments: Namespace, book: Gradebook, matching: Matching, rows: list[StudentMarks]
) -> dict[str, object]:
    filled = [
        matching.lines[r.student] for r in rows if r.is_complete and r.student in matching.lines
    ]
    had = sum(map(book.has_mark, filled))
    replaced = f" {had:,} of them had a mark there already." if had else ""
    whose = count(len(filled), "student")
    say(arguments, f"Filled {book.column!r}, out of {book.maximum:g}, for {whose}.{replaced}")
    if matching.by_name:
        say(arguments, f"{len(matching.by_name):,} matched by name, for want of an ID in common.")
    unmatched = [f"{student}: {why}" for student, why in matching.unmatched.items()]
    for heading, people in [
        ("Marked, but not filled in:", unmatched),
        ("In the gradebook, but not in the download, and left as they were:", matching.absent),
    ]:
        if people:
            say(arguments, "\n  ".join([heading, *people]))
    return {"unmatched": list(map(str, matching.unmatched)), "absent": matching.absent}
