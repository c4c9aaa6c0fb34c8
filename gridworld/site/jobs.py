"""In the browser: what each button does. worker.js hands every message to `perform`."""

from __future__ import annotations

import json
import os
import re
import runpy
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import invalidate_caches
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from typing import Any

from gridworld.checker import checking
from gridworld.checker.notebook import grids_of
from gridworld.checker.python.child.programs import redirected
from gridworld.checker.python.child.styles import STYLES
from gridworld.checker.python.in_process import InProcessRunner, python_put_back
from gridworld.checker.replay import AGAIN
from gridworld.checker.run import Case, Request
from gridworld.checker.verdict import UNCHECKED
from gridworld.checker.watching import Watch
from gridworld.course.exercise import Exercise
from gridworld.course.puzzles import Puzzle
from gridworld.course.teachers.recorded import NO_JUDGE
from gridworld.drawing.web.program import program_page
from gridworld.engine.user_occupants import occupants_in
from gridworld.maze import Maze
from gridworld.support.errors import MazeError, describe
from gridworld.support.userfiles import load_file
from gridworld.trace.program.layers import interpret
from gridworld.trace.program.running import Recorded, record_call, record_file
from gridworld.trace.recording import record
from gridworld.trace.watch_waves import WAVES

from .parcels import unwrapped
from .playground import LiveGame, PageReply, brushes, played

Job = SimpleNamespace  # the file's name, its code, and the page's other fields: see desk.js

MAZE_FILE, INPUT_FILE = "maze.txt", "input.txt"
ON_THE_DESKTOP = "Check it with gridworld on your own computer, or ask your teacher to."
last = SimpleNamespace(verdicts={}, game=None)  # what a later job may need of an earlier one


def listen_for_the_pulse() -> int:
    """The signal that worker.js is to send, in place of the thread that watches the time."""
    signal.signal(signal.SIGINT, InProcessRunner.pulse)
    return int(signal.SIGINT)


def perform(message: str) -> str:
    """Do one job. Both the message and the reply are JSON."""
    job = Job(**json.loads(message))
    try:
        if job.job == "turn":
            reply = last.game.turn(job.action, getattr(job, "what", None))
        else:
            with _in_a_folder(job):
                reply = JOBS[job.job](job)
    except (Exception, SystemExit) as error:
        reply = {"error": describe(error)}
    if error_text := reply.get("error"):
        reply["error"] = error_text = re.sub(r"/\S*/(?=[\w-]+\.py\b)", "", error_text)
        if place := re.match(r"\S+\.py, line (\d+)", error_text):
            reply["showed"] = int(place[1])
    sys.stdout.flush()
    return json.dumps(reply)


def check(job: Job) -> PageReply:
    """The desktop's report, less its commands."""
    verdict = checking.check(job.file, unwrapped(job.exercise), quiet=True)
    if verdict.library:
        said = f"These pages have only Python's own library. {ON_THE_DESKTOP}"
        verdict = verdict._replace(details=(verdict.details[0], said))
    elif NO_JUDGE in verdict.summary:  # so it may be right, and no line is to blame
        said = f"Several results may be right, and it has only one of them. {ON_THE_DESKTOP}"
        shown = *verdict.details[: len(verdict.pictures) + 1], said
        verdict = verdict._replace(mistake=UNCHECKED, details=shown, line=None, change="")
    last.verdicts = {(job.file, job.code): verdict}
    pictures = [
        {"title": title, "svg": svg, "text": text}
        for picture, text in zip(verdict.pictures, verdict.details)
        for title, svg in grids_of(picture)
    ]
    return {
        "summary": f"{verdict.exercise}: {verdict.summary}",
        "pictures": pictures,
        "details": [*filter(None, verdict.details[len(verdict.pictures) :])],
        "showed": verdict.showed_at,
    } | {name: getattr(verdict, name) for name in ("passed", "mistake", "line", "change")}


def run(job: Job) -> PageReply:
    """Run the file as Python would. A Maze that it plays, or shows, is put on the page."""
    replies: list[PageReply] = [{}]
    with _as_a_program(job):
        setattr(Maze, "play", lambda maze, *_, **__: replies.append(_begin(maze)))  # noqa: B010
        setattr(Maze, "show", lambda maze, *_, **__: replies.append(played(record(maze, WAVES))))  # noqa: B010
        try:
            runpy.run_path(job.path, run_name="__main__")
        except SystemExit as ending:
            if ending.code:
                return {"error": f"{job.file} ended with: {ending.code}"}
        except EOFError as error:
            return {"error": f"{describe(error)}\nType what it should read in the box for input."}
    return {"details": [f"{job.file} ran to its end."]} | replies[-1]


def watch(job: Job) -> PageReply:
    """The player: of an answer, on the maze that it has just failed on, or of any program."""
    if not hasattr(job, "exercise"):
        return _watch_program(job)
    exercise, verdict = unwrapped(job.exercise), last.verdicts.get((job.file, job.code))
    if not exercise.watched:
        raise MazeError(f"{exercise.name} has no search to watch. Try Run, or Check.")
    case = exercise.first[verdict.case] if verdict and verdict.case is not None else None
    if verdict and (not (verdict.maze or case) or verdict.mistake == "too-slow"):
        verdict = None
    watching = Watch(job.path, exercise, verdict)
    puzzle = case or Puzzle(watching.maze)
    with suppress(MazeError):  # if it keeps no grid, ours will have to do
        if exercise.style.is_program:
            (job.input,) = exercise.arguments_for(puzzle) if verdict else [job.input]
            return _watch_program(job)
        if exercise.answer:
            return _watch_call(job, exercise, Case(puzzle.text, exercise.arguments_for(puzzle)))
    numbers = exercise.numbering.occupants if exercise.numbering else []
    occupants = occupants_in(job.path) if watching.of_occupants else numbers
    trace = watching.record(Maze.from_text(watching.maze, occupants=occupants, mark=False))
    trace.outcome = trace.outcome.removesuffix(f" {AGAIN}")
    step = (trace.fault_step or None) if trace.failed else 0
    return played(trace, step) | {"line": verdict and verdict.line}


def search(job: Job) -> PageReply:
    """The player of one of our searches, on the painted maze."""
    maze = _painted(job)
    trace = record(maze, WAVES if job.search == "waves" else job.search)
    return played(trace) | {"brushes": brushes(maze.engine.notation)}


def play(job: Job) -> PageReply:
    """Begin a game on the painted maze."""
    maze = _painted(job)
    reply = {"brushes": brushes(maze.engine.notation)}
    if not maze.actors():
        return reply | {
            "error": "This maze has no Actor. Paint one, or load the example of a game."
        }
    return reply | _begin(maze)


JOBS = {job.__name__: job for job in (check, run, watch, search, play)}


def _watch_program(job: Job) -> PageReply:
    with _as_a_program(job):
        return _line_by_line(record_file(job.file, sys.argv[1:]))


def _watch_call(job: Job, exercise: Exercise, case: Case) -> PageReply:
    """A plain function tells no maze what it does, so it is watched as any program is."""
    with _as_a_program(job):
        request, style = Request(exercise.style, exercise.function, [case]), exercise.style.name
        recorder: Any = SimpleNamespace(path=job.path, known={})  # all that these styles use of one
        recorded = record_call(STYLES[style](load_file(job.path), case, request, recorder).make, ())
        recorded.name = exercise.function
        return _line_by_line(recorded)


def _line_by_line(recorded: Recorded) -> PageReply:
    seen = interpret(recorded, "")
    said = f"{seen.assumed} {recorded.cut_short}".strip()
    return {"player": program_page(seen), "details": [said], "error": recorded.error}


@contextmanager
def _as_a_program(job: Job) -> Iterator[None]:
    """The page's input is standard input, and for some exercises also the file that is named."""
    Path(INPUT_FILE).write_text(job.input, encoding="utf-8")
    with python_put_back(os.getcwd()), redirected(0, INPUT_FILE, "rb"):
        in_a_file = hasattr(job, "exercise") and unwrapped(job.exercise).file
        sys.argv = [job.file, INPUT_FILE] if in_a_file else [job.file]
        sys.stdin = open(0, encoding="utf-8", closefd=False)  # noqa: SIM115
        yield


def _painted(job: Job) -> Maze:

    with python_put_back(os.getcwd()):
        setattr(Maze, "play", lambda *_, **__: None)  # noqa: B010
        has_classes = "gridworld" in job.code and re.search(r"(?m)^class ", job.code)
        occupants = occupants_in(job.path) if has_classes else []
    return Maze.from_text(job.maze, occupants=occupants, mark=False)


def _begin(maze: Maze) -> dict[str, Any]:
    last.game = game = LiveGame(maze)
    return game.frame()


@contextmanager
def _in_a_folder(job: Job) -> Iterator[None]:
    """A new one, with the student's files in it."""
    files = getattr(job, "others", {}) | {job.file: job.code}
    files |= {MAZE_FILE: f"{job.maze.rstrip()}\n"} if hasattr(job, "maze") else {}
    home = os.getcwd()
    with TemporaryDirectory() as folder:
        os.chdir(folder)
        job.path = os.path.abspath(job.file)
        try:
            for name, text in files.items():
                Path(name).write_bytes(text.encode("utf-8", "replace"))
            invalidate_caches()
            yield
        finally:
            os.chdir(home)
