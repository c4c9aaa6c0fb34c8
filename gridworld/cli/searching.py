"""The commands that search a maze and print what they found."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from typing import Any

from gridworld import search
from gridworld.drawing import screen
from gridworld.drawing.film import Film
from gridworld.search import SEARCHES, Result, Search, Space
from gridworld.search.checks import Refusal
from gridworld.support.console import Progress, note, quoted
from gridworld.support.words import count
from gridworld.trace.trace import Trace
from gridworld.trace.watch_search import watch_search
from gridworld.trace.watch_waves import glance

from .opening import heading, maze_flags, open_maze
from .outputs import Input
from .reply import NewCommand, Reply, flag, say, table

NO_EXIT = "This maze has no exit. Name one with --to ROW,COL."


def reach(arguments: Namespace) -> Reply:
    """print the waves: each Square's distance from the start"""
    reading = open_maze(arguments)
    maze = reading.maze
    if arguments.json:
        maze.markReachable(maze.start)
        distances = maze.distances()
        reached = [distance for row in distances for distance in row if distance is not None]
        return Reply({
            "format": reading.format,
            "height": maze.height,
            "width": maze.width,
            "start": maze.start.position,
            "exits": [square.position for square in maze.exits],
            "reachable": len(reached),
            "farthest": max(reached),
            "distances": distances,
        })  # fmt: skip

    trace = glance(maze, maze.start)
    fits = screen.could_fit(maze.height, maze.width)
    if fits:
        screen.print_scene(Film(trace).scene(0))
    say(arguments, f"{heading(reading)}\n{trace.outcome}")
    if maze.exits:
        near = [(s.distance, s.position) for s in maze.exits if s.distance is not None]
        if near:
            moves, nearest = min(near)
            say(arguments, f"The nearest exit, {nearest}, is {count(moves, 'move')} away.")
        else:
            say(arguments, "No exit can be reached.")
    if not fits:
        _point_to_show(arguments)
    return Reply({})


def solve(arguments: Namespace) -> Reply:
    """print a way from the start to an exit"""
    reading = open_maze(arguments)
    maze = reading.maze
    fits = screen.could_fit(maze.height, maze.width) and not arguments.json
    if fits:
        trace = Trace(maze, arguments.search)
        result = watch_search(trace, chosen_search(arguments), **options(arguments))
        film = Film(trace)
        if arguments.animate and screen.can_animate(maze.height, maze.width):
            screen.animate(film)
        elif arguments.animate:
            note("--animate needs a terminal with room for the whole maze, so here is the end.")
        screen.print_scene(film.scene(len(film)))
    else:
        result = search.run(Space(maze, **options(arguments)), chosen_search(arguments))
    say(arguments, f"{heading(reading)}\n{result}")
    if fits and result.found:
        say(arguments, "Path: " + " ".join(map(str, result.path)))
    elif not fits:
        _point_to_show(arguments)
    _explain(arguments, result)
    facts = _facts(result) | {"format": reading.format}
    if arguments.json:
        facts["path"] = [square.position for square in result.path]
        facts["visited"] = [square.position for square in result.visited]
    return Reply(facts)


def compare(arguments: Namespace) -> Reply:
    """run every search, and print a table"""
    reading = open_maze(arguments)
    rows = [["search", "moves", "cost", "Squares visited", "longest open list"]]
    results, refusals = [], []
    facts: list[dict[str, Any]] = []
    trace = Trace(reading.maze, "")
    with Progress(lambda: f"{trace.name}: {count(len(trace), 'step')}"):
        for name, function in (SEARCHES | own_searches(arguments)).items():
            trace = Trace(reading.maze, name)
            try:
                result = watch_search(trace, function, **options(arguments))
            except Refusal as refusal:
                rows.append([name, "refused", "", "", ""])
                facts.append({"search": name, "refused": str(refusal)})
                refusals.append(str(refusal))
                continue
            results.append(result)
            visited, longest = len(result.visited), trace.open_list.longest
            way = (
                [f"{result.moves:,}", f"{result.cost:,.7g}"]
                if result.found
                else ["gave up" if result.gave_up else "no way", ""]
            )
            rows.append([name, *way, f"{visited:,}", f"{longest:,}"])
            facts.append(
                _facts(result) | {"squares_visited": visited, "longest_open_list": longest}
            )
    remarks = refusals + list(dict.fromkeys(note for result in results for note in result.notes))
    paragraphs = [heading(reading), table(rows), "\n".join(remarks)]
    say(arguments, "\n\n".join(filter(None, paragraphs)))
    if not reading.maze.exits:
        note(NO_EXIT)
    return Reply({"format": reading.format, "searches": facts, "notes": remarks})


def _facts(result: Result) -> dict[str, Any]:
    return {key: getattr(result, key) for key in ("search", "found", "moves", "cost", "gave_up")}


def _explain(arguments: Namespace, result: Result) -> None:
    """Notes on what a search could not do."""
    if not result.setting.goals:
        note(NO_EXIT)
    if result.gave_up and result.setting.goals:
        note(f"{result.search} gave up. There may still be a way: try --search bfs.")
    if result.search == "wall_follower" and arguments.diagonal:
        note("wall_follower makes no diagonal moves: they would take its hand off the wall.")
    for remark in result.notes:
        note(remark)


def _point_to_show(arguments: Namespace) -> None:
    say(
        arguments,
        f"It is too large to print here. To see it: gridworld show {quoted(arguments.maze)}",
    )


def add_commands(command: NewCommand) -> None:
    """These commands, and their flags."""
    maze_flags(command(reach, "maze.txt --from 0,3"))

    sub = command(solve, "maze.txt --search astar --diagonal")
    maze_flags(sub)
    search_flags(sub, "bfs")
    flag(sub, "--animate", "play the search in the terminal")

    sub = command(compare, "maze.txt --to 9,7")
    maze_flags(sub)
    search_flags(sub, None)


def search_flags(sub: ArgumentParser, default: str | None) -> None:
    """Add the flags that choose a search and its moves."""
    if default:
        about = f"{', '.join(SEARCHES)} (default: {default})"
        flag(sub, "--search NAME", about, default=default)
    flag(sub, "--order ORDER", "in which to try neighbours (default: NSEW)", default="NSEW")
    flag(sub, "--diagonal", "allow diagonal moves")
    flag(sub, "--wait", "allow standing still, as a move")
    about = "a Python file that defines searches of your own"
    flag(sub, "--searches FILE.py", about, type=Input, repeats=True)


def own_searches(arguments: Namespace) -> dict[str, Search]:
    """Those in the files named by --searches."""
    return {name: f for path in arguments.searches for name, f in search.searches_in(path).items()}


def chosen_search(arguments: Namespace) -> Search:
    """The function that --search names."""
    return search.search_called(arguments.search, own_searches(arguments))


def options(arguments: Namespace) -> dict[str, Any]:
    """The keywords for a search."""
    return {"order": arguments.order, "diagonal": arguments.diagonal} | (
        {"wait": True} if arguments.wait else {}
    )
