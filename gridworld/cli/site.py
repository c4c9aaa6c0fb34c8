"""The command that writes the course as web pages."""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path

from gridworld.support.console import note, quoted
from gridworld.support.errors import MazeError
from gridworld.support.files import remove_file, replace_file
from gridworld.support.words import count

from .classroom import exercises_flag
from .outputs import OutputFolder
from .reply import NewCommand, Reply, flag, say


def site(arguments: Namespace) -> Reply:
    """write the course as web pages, which check answers with nothing installed"""
    from gridworld.checker.mutants import chosen_by_their_answers
    from gridworld.course.catalogue import EXERCISES, exercises_named
    from gridworld.course.teachers.recorded import has_own_judge
    from gridworld.site.pages import SIGNATURE, site_files

    folder = Path(arguments.folder)
    exercises = exercises_named(arguments.exercise or EXERCISES)
    teachers = [] if arguments.with_answers else [each for each in exercises if each.path]
    for exercise in teachers:
        if folder.resolve() in Path(exercise.path).resolve().parents:
            raise MazeError(
                f"{exercise.path} is inside {folder}, so its answer would be published with the "
                "site. Give the site a folder of its own."
            )
    exercises = chosen_by_their_answers(exercises)
    files = site_files(exercises, arguments.offline, arguments.with_answers)
    for name, data in files.items():
        try:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise MazeError(f"{folder / name}: cannot write it: {error.strerror}.") from None
        replace_file(folder / name, data)
    for page in folder.glob("*.html"):  # an earlier site's may hold an answer
        if page.name not in files and page.is_file() and SIGNATURE in page.read_bytes():
            remove_file(page)
    for exercise in teachers:
        note(f"{exercise.path}: its code is not sent, only its results on fixed mazes.")
        if has_own_judge(exercise):
            note("That leaves out `accepts`, so a result that differs from yours gets no verdict.")
    say(arguments, f"Wrote a site of {count(len(exercises), 'exercise')} to {folder}.")
    say(arguments, f"Try it with: python -m http.server --directory {quoted(str(folder))}")
    return Reply({"exercises": [each.name for each in exercises], "written": list(files)})


def add_commands(command: NewCommand) -> None:
    """This command, and its flags."""
    sub = command(site, "public --exercise bfs --exercise islands_spec.py")
    sub.add_argument("folder", type=OutputFolder, metavar="DIR", help="where the pages go")
    exercises_flag(sub, "all of the course")
    about = "also copy in Python and the editor, with npm, so that the pages need no network"
    flag(sub, "--offline", about)
    about = "send each teacher's file whole, where any student can read its answer"
    flag(sub, "--with-answers", about)
