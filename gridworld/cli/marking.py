"""What `grade` does, step by step, and what it tells the teacher."""

from __future__ import annotations

from argparse import Namespace
from functools import partial
from pathlib import Path

from gridworld.checker.mutants import chosen_by_their_answers
from gridworld.classroom import downloads, reports, saving
from gridworld.classroom.archives import Workspace
from gridworld.classroom.gradebook import Gradebook
from gridworld.classroom.grading import Marking
from gridworld.classroom.journal import Journal, modules_beside
from gridworld.classroom.marks import MISSING, StudentMarks, commonest, flagged
from gridworld.classroom.names import Names
from gridworld.classroom.sites import Student
from gridworld.classroom.submissions import Submission, most_handed_in
from gridworld.course.catalogue import every_exercise, exercises_named
from gridworld.course.exercise import Exercise
from gridworld.support.console import note
from gridworld.support.errors import MazeError
from gridworld.support.files import remove_file, suffix_of
from gridworld.support.words import count, some_of

from .reply import Reply, say

OUR_TROUBLE = 2


def mark_class(arguments: Namespace) -> Reply:
    """Everything that can be refused is refused before the first file is checked."""
    output, feedback = arguments.output, arguments.feedback
    book = _gradebook(arguments)
    wanted = arguments.report if book else [output, *arguments.report]
    writers = {path: saving.writer_for(path) for path in wanted}
    exercises = exercises_named(arguments.exercise)
    teachers_files = modules_beside([*(e.path for e in exercises), *arguments.occupants])
    journal = Journal(Path(arguments.journal), teachers_files)

    with Workspace() as workspace:
        submissions, exercises, uncounted = _class_in(
            arguments, exercises, teachers_files, workspace
        )
        _warn_of_times(arguments, submissions, book)
        exercises = chosen_by_their_answers(exercises)
        marking = Marking(
            submissions, exercises, arguments.weights, arguments.due, arguments.late_penalty
        )
        if book:
            _match(book, submissions)
            writers[output] = partial(book.filled, replace=arguments.replace)

        def rows_so_far() -> list[StudentMarks]:
            rows, daily = marking.rows(), arguments.late_penalty
            return [book.with_lateness(row, daily) for row in rows] if book else rows

        try:
            marking.run(journal)
        except KeyboardInterrupt:
            _keep(rows_so_far(), arguments.unfinished, writers[output], len(submissions))
            raise
        rows = rows_so_far()

    files = {path: write(rows) for path, write in writers.items()}
    troubles = saving.save_all(files | (saving.feedback_at(feedback, rows) if feedback else {}))
    facts: dict[str, object] = {"students": {row.title: reports.facts_of(row) for row in rows}}
    facts |= {"totals": {row.title: row.total if row.is_complete else None for row in rows}}
    facts |= {"uncounted": {name: list(map(str, who)) for name, who in uncounted.items()}}
    _summarise(arguments, rows)
    for name, who in uncounted.items():
        only = f"only {some_of(list(map(str, who)), 10)} handed it in"
        say(arguments, f"{name} is not counted: {only}. To choose what counts, use --exercise.")
    if book:
        facts |= _summarise_gradebook(arguments, book, rows)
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
        if arguments.column or arguments.out_of or arguments.replace:
            raise MazeError("--column, --out-of and --replace need --gradebook EXPORT.csv.")
        return None
    if suffix_of(arguments.output) not in (".csv", suffix_of(arguments.gradebook)):
        raise MazeError(
            f"{arguments.output}: with --gradebook, -o is that export filled in, so its name ends "
            "as the export's does. For a report as well, add: --report FILE"
        )
    return Gradebook(arguments.gradebook, arguments.column or "", arguments.out_of)


def _class_in(
    arguments: Namespace, exercises: list[Exercise], teachers_files: list[str], workspace: Workspace
) -> tuple[list[Submission], list[Exercise], dict[str, list[Student]]]:
    """The students, the exercises to mark, and who handed in any that are left out."""
    names = Names(exercises or every_exercise())
    inputs = [*teachers_files, arguments.gradebook]
    outputs = list(filter(None, [arguments.output, arguments.feedback, *arguments.report]))
    submissions = downloads.class_in(arguments.folder, names, workspace, inputs, outputs)
    exercises, uncounted = (exercises, {}) if exercises else most_handed_in(names, submissions)
    if not (submissions and exercises):
        raise MazeError(
            f"{arguments.folder}: found nothing to mark. It should be a course site's download, or "
            "hold one folder for each student, with files named after the exercises, such as "
            "alex/bfs.py. For files of other names, add: --exercise NAME"
        )
    return submissions, exercises, uncounted


def _warn_of_times(
    arguments: Namespace, submissions: list[Submission], book: Gradebook | None
) -> None:
    """Say so if a flag about lateness cannot do all that it seems to."""
    due, labels = arguments.due, [submission.latest for submission in submissions]
    timed = [label for label in labels if label.attempt]
    if due and not timed:
        note("--due has no effect: only Blackboard's downloads say when each file was handed in.")
    elif due and due.zone and not all(map(due.knows_the_zone_of, timed)):
        note(f"Where the download gives no time zone that is known, {due.zone} is assumed.")
    if arguments.late_penalty and timed and not due:
        raise MazeError("--late-penalty needs to know when the work was due. Add: --due TIME")
    on_canvas = any(label.student.site == "Canvas" for label in labels)
    if arguments.late_penalty and not (timed or on_canvas or (book and book.tells_lateness)):
        raise MazeError(
            "--late-penalty cannot be used: nothing here says who was late. For Moodle, give the "
            "assignment's grading worksheet as --gradebook."
        )


def _match(book: Gradebook, submissions: list[Submission]) -> None:
    book.match([submission.student for submission in submissions])
    if not book.lines:
        student, why = next(iter(book.unmatched.items()))
        raise MazeError(
            f"{book.path}: nobody could be matched. For example, {student}: {why}.\n"
            "Are the two from the same course and, on Moodle, the same assignment?"
        )


def _keep(rows: list[StudentMarks], path: str, write: saving.Writer, students: int) -> None:
    """After Ctrl-C. Half a report must not replace a whole one, so it has a name of its own."""
    if rows:
        troubles = saving.save_all({path: write(rows)})
        kept = f"{len(rows):,} of {count(students, 'student')} marked so far: see {path}."
        note("\n".join(["", *(troubles or [kept])]))
    note("The same command will carry on from here.")


def _summarise(arguments: Namespace, rows: list[StudentMarks]) -> None:
    for row in rows:
        for remark in row.remarks:
            note(f"{row.title}: {remark}")
    passes = [mark.verdict.passed for row in rows for mark in row.marks]
    answers = count(len(passes), "answer")
    say(arguments, f"{count(len(rows), 'student')}: {sum(passes):,} of {answers} passed.")
    for (exercise, mistake), made in commonest(rows)[:5]:
        say(arguments, f"{len(made):>5}  {exercise}: {mistake}")
    for marks in zip(*(row.marks for row in rows)):
        if missing := sum(mark.verdict.mistake == MISSING for mark in marks):
            whose = count(missing, "student")
            say(arguments, f"{marks[0].verdict.exercise} is missing for {whose}.")
    for flag, theirs in flagged(rows).items():
        say(arguments, f"{flag.capitalize()}: {', '.join(row.title for row in theirs)}")


def _summarise_gradebook(
    arguments: Namespace, book: Gradebook, rows: list[StudentMarks]
) -> dict[str, object]:
    changes = book.changes(rows)
    clashes = [change for change in changes if change.clashes]
    kept, replaced = ([], clashes) if arguments.replace else (clashes, [])
    whose = count(len(changes) - len(kept), "student")
    say(arguments, f"Filled {book.column!r}, out of {book.maximum:g}, for {whose}.")
    if book.by_name:
        say(arguments, f"{len(book.by_name):,} matched by name, for want of an ID in common.")
    unmatched = [f"{student}: {why}" for student, why in book.unmatched.items()]
    for heading, people in [
        ("Replaced:", [f"{c.who}: {c.old} is now {c.new}" for c in replaced]),
        (
            "These had another mark, and keep it. To change them, add --replace:",
            [f"{c.who}: keeps {c.old}, and would get {c.new}" for c in kept],
        ),
        ("With no mark yet, and left as they were:", [r.title for r in rows if not r.is_complete]),
        ("Marked, but not filled in:", unmatched),
        ("In the gradebook, but not in the download, and left as they were:", book.absent),
    ]:
        if people:
            say(arguments, "\n  ".join([heading, *people]))
    facts = {"unmatched": list(map(str, book.unmatched)), "absent": book.absent}
    return {**facts, "kept": [c.who for c in kept], "replaced": [c.who for c in replaced]}
