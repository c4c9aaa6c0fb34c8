"""Finds fair questions: all different, equally long, and not to be got right by a wrong search."""

from __future__ import annotations

from collections.abc import Iterator
from copy import deepcopy

from gridworld.engine.contents import terrain_of
from gridworld.generators.digging import Dice
from gridworld.maze import Maze
from gridworld.search import solve
from gridworld.search.estimates import manhattan
from gridworld.support.errors import MazeError
from gridworld.support.words import count
from gridworld.trace.watch_waves import WAVES

from .mistakes import MISTAKES, first_slips
from .question import Question, order_for

HEIGHT, WIDTH, VISITS = 5, 6, 14
LONGEST_LIST = 10  # in a fresh maze, so that the key keeps to one page
PATIENCE = 1500  # tries in a row that find nothing new, before giving up

# The Squares of a fresh maze are drawn from these. markReachable needs Walls enough to stop it.
GROUND = {WAVES: ".....###", "bfs": "....#", "dfs": "....#"}
MUDDY = "......#~~"


def questions(
    search: str, seed: int | None = None, order: str | None = None, maze: Maze | None = None
) -> Iterator[Question]:
    """Questions without end, on fresh mazes. One seed gives the same ones, on every Python.

    Given a maze, the first is that maze, and the rest are it with the start and the exit moved.
    """
    order, dice = order_for(search, order), Dice(seed)
    length, traps, longest = VISITS, set(MISTAKES[search]), LONGEST_LIST
    answers = set()
    if maze:
        first = Question(deepcopy(maze), search, order)
        length, traps = len(first.answer), set(first_slips(first))
        longest = max(longest, 2 * first.trace.open_list.longest)
        answers.add(tuple(first.answer))
        yield first
        maze = deepcopy(maze)  # whose ends may be moved
    tries = 0
    while tries < PATIENCE:
        tries += 1
        candidate = maze or _scattered(search, dice)
        if _place_ends(candidate, search, order, length, dice):
            question = Question(deepcopy(maze) if maze else candidate, search, order)
            fair = (
                traps <= set(first_slips(question)) and question.trace.open_list.longest <= longest
            )
            if fair and tuple(question.answer) not in answers:
                answers.add(tuple(question.answer))
                tries = 0
                yield question
    raise MazeError(
        f"only {count(len(answers), 'fair question')} with {count(length, 'visit')} could be "
        "found in this maze. Ask for fewer, or leave the maze out to get a fresh one for each."
    )


def to_practise(
    search: str, seed: int | None = None, order: str | None = None, maze: Maze | None = None
) -> Iterator[Question]:
    """This maze, if one is given, and then fresh ones."""
    if maze:
        yield Question(deepcopy(maze), search, order)
    yield from questions(search, seed, order)


def new_seed() -> int:
    """A seed for somebody who has not chosen one: too long to guess, and short enough to type."""
    return Dice(None).pick(range(10**9))


def _scattered(search: str, dice: Dice) -> Maze:
    cells = [dice.pick(GROUND.get(search, MUDDY)) for _ in range(HEIGHT * WIDTH)]
    cells[0] = "S" if cells[0] == "#" else cells[0]  # somewhere to begin, until it is moved
    rows = ["".join(cells[at : at + WIDTH]) for at in range(0, len(cells), WIDTH)]
    return Maze.from_text("\n".join(rows), mark=False)


def _place_ends(maze: Maze, search: str, order: str, length: int, dice: Dice) -> bool:
    """Move the start and the exit so that the search makes this many visits, if it can."""
    bare = [square for square in maze if not terrain_of(square)]
    if len(bare) < 2:
        return False
    maze.start, maze.exits = dice.take(bare), []
    if search == WAVES:
        return len(solve(maze).visited) == length
    if search == "astar":  # it goes a different way for each exit
        near = [square for square in bare if manhattan(square, maze.start) < length]
        exits = [dice.take(near) for _ in range(min(len(near), 8))]
    else:
        exits = solve(maze, search, order=order).visited[length - 1 : length]
    for exit in exits:
        maze.exits = [exit]
        result = solve(maze, search, order=order)
        if result.found and len(result.visited) == length and not terrain_of(exit):
            return True
    return False
