"""The command that asks for a search by hand: in a window, on a page, or on paper."""

from __future__ import annotations

import os
from argparse import Namespace
from collections.abc import Iterator
from itertools import chain, islice
from typing import TYPE_CHECKING

from gridworld.support.console import Progress, note
from gridworld.support.errors import MazeError
from gridworld.support.files import replace_file, suffix_of
from gridworld.support.words import count

from .opening import maze_flags, open_maze
from .outputs import KeptOutput
from .reply import NewCommand, Reply, flag, say

if TYPE_CHECKING:
    from gridworld.quiz.question import Question

SPARES = 9  # fresh mazes in a page, which cannot make its own
ABOUT_A_MAZE = {name: f"--{name}" for name in ("occupants", "format", "wall", "floor")}
ABOUT_A_MAZE |= {"start_symbol": "--start", "exit_symbols": "--exit"}
ABOUT_A_MAZE |= {"start": "--from", "goal": "--to"}


def quiz(arguments: Namespace) -> Reply:
    """be the search: click the Square that comes next, or print a paper for each student"""
    from gridworld.quiz.setting import new_seed, questions, to_practise

    _check(arguments)
    seed = new_seed() if arguments.seed is None else arguments.seed
    maze = open_maze(arguments).maze if arguments.maze else None
    source = (questions if arguments.count else to_practise)(
        arguments.search, seed, arguments.order, maze
    )
    asked = _first(
        source, arguments.count or 1, on_paper=bool(arguments.count and arguments.output)
    )
    written = {}
    if arguments.output and arguments.count:
        written = _write_paper(arguments, asked, seed)
    elif arguments.output:
        from gridworld.quiz.page import page

        text = page([*asked, *islice(source, SPARES)], arguments.ask, not arguments.hide_open_list)
        replace_file(arguments.output, text.encode("utf-8"))
        say(arguments, f"Wrote {arguments.output}, a quiz to open in a browser (seed {seed}).")
        written = {"output": arguments.output}
    elif not arguments.json:
        from gridworld.quiz.practice import Practice
        from gridworld.window import open_quiz

        open_quiz(Practice(chain(asked, source), arguments.ask, not arguments.hide_open_list))
    facts = [{"maze": str(q.maze), "order": q.order, "visits": q.answer} for q in asked]
    return Reply({"search": arguments.search, "seed": seed, "questions": facts} | written)


def _name_the_key(arguments: Namespace) -> None:
    if arguments.output and arguments.count:
        arguments.key = KeptOutput("-key".join(os.path.splitext(arguments.output)))


def _check(arguments: Namespace) -> None:
    from gridworld.quiz.paper import MOST_QUESTIONS

    if arguments.output is not None and suffix_of(arguments.output) not in (".html", ".htm"):
        raise MazeError(f"{arguments.output}: a quiz's name ends in .html. Print it for a PDF.")
    if not arguments.maze:
        _refuse(arguments, ABOUT_A_MAZE, "would need a MAZE: without one, each maze is fresh")
    if arguments.search == "markReachable":
        _refuse(arguments, {"goal": "--to"}, "means nothing to markReachable, which seeks no exit")
    if arguments.count or (arguments.json and not arguments.output):
        why = "is for a quiz that is clicked, in the window or on a page"
        _refuse(arguments, {"ask": "--ask", "hide_open_list": "--hide-open-list"}, why)
    arguments.ask = arguments.ask or "visits"
    if arguments.count is None:
        return
    if not 1 <= arguments.count <= MOST_QUESTIONS:
        raise MazeError(f"--count is from 1 to {MOST_QUESTIONS:,}, not {arguments.count}.")
    if not (arguments.output or arguments.json):
        raise MazeError("--count makes a paper to print. Name its file: -o paper.html")


def _refuse(arguments: Namespace, flags: dict[str, str], why: str) -> None:
    for name, typed in flags.items():
        if getattr(arguments, name):
            raise MazeError(f"{typed} {why}.")


def _first(source: Iterator[Question], number: int, on_paper: bool) -> list[Question]:
    from gridworld.quiz.paper import check_length

    found: list[Question] = []
    with Progress() as progress:
        for question in islice(source, number):
            if on_paper:
                check_length(question)
            found.append(question)
            progress.show(f"Setting question {len(found):,} of {number:,}")
    return found


def _write_paper(arguments: Namespace, asked: list[Question], seed: int) -> dict[str, str]:
    from gridworld.quiz.mistakes import MISTAKES, first_slips
    from gridworld.quiz.paper import key, paper

    key_path = arguments.key
    # The key goes first, so that there is never a new paper beside an old key.
    replace_file(key_path, key(asked, seed).encode("utf-8"))
    replace_file(arguments.output, paper(asked).encode("utf-8"))
    say(
        arguments,
        f"Wrote {arguments.output}: {count(len(asked), 'question')} on {arguments.search}, with "
        f"{count(len(asked[0].answer), 'visit')} in each (seed {seed}).\nThe key is {key_path}.",
    )
    for mistake in MISTAKES[arguments.search]:
        if mistake not in first_slips(asked[0]):
            note(f"In {arguments.maze}, {mistake.name} gives the right visits too.")
    return {"output": arguments.output, "key": key_path}


def add_commands(command: NewCommand) -> None:
    """These commands, and their flags."""
    sub = command(quiz, "--search dfs --count 300 --seed 1 -o paper.html")
    sub.set_defaults(name_files=_name_the_key)
    maze_flags(sub, optional=True)
    searches = "markReachable, bfs, dfs, dijkstra, astar (default: bfs)"
    flag(sub, "--search NAME", searches, default="bfs")
    flag(sub, "--order ORDER", "in which to try neighbours (default: NSEW; markReachable has NSWE)")
    flag(sub, "--seed N", "the same number gives the same questions", type=int)
    about = "click the Square visited next (the default), or those that join the open list"
    sub.add_argument("--ask", choices=("visits", "joins"), help=about)
    flag(sub, "--hide-open-list", "for a harder round")
    flag(sub, "-o --output FILE.html", "write a page, in place of the window", type=KeptOutput)
    about = "with -o: this many questions to print, and their key in FILE-key.html"
    flag(sub, "--count N", about, type=int)
