"""Chooses the mazes for a teacher's exercise, from what its arguments show of a maze."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from gridworld.course.exercise import Exercise
from gridworld.course.mazes import MUDDY, SMALL, scattered
from gridworld.course.puzzles import Puzzle
from gridworld.maze import Maze
from gridworld.support.errors import MazeError

from .oracle import Oracle, TeachersError, guarded

# A search meets only the open cells. A function of a grid may be about its Walls instead.
WALLED = """
    #. .# ##. ##/#. #./.# .#/#. #.# #/./# #.#/### ###/#.# ##/.#/## ##/#./## ###/#.#/###
    #.#/.#./#.# S#/## S#.#E S/#/./#/E #S#/###/#E# S##/#.#/##E #.##/#S.#/####
    #####/#...#/#.#.#/#...#/##### S..../.###./.#E#./.#.#./.....
""".split()
# Many exercises go from the top left to the bottom right. Here that takes a move each way.
WINDING = """
    S#.../.#.#./...#E S../##./.../.##/..E S..../.###./.#.../.#.##/.#..E ...#E/.#.#./S#...
""".split()
EXITS = "ESE E.S..E E..S.E E/./S/././E E../.S./..E E#S/.../..E S.#E/E... E.../.##./S#E.".split()


def with_walls_or_none(exercise: Exercise) -> Exercise:
    """Numbered cells have no Walls among them, if those are ruled out or trouble the answer."""
    if not exercise.costs:
        return exercise
    oracle = Oracle(exercise)

    def is_fair(text: str) -> bool:
        return _copes(oracle, text) and not _is_ruled_out(exercise, oracle, Puzzle(text))

    has_none = is_fair("S../.../..E") and not all(map(is_fair, ["S#./.../..E", "S../.#./..E"]))
    return replace(exercise, unseen="#") if has_none else exercise


def with_mazes(exercise: Exercise, oracle: Oracle) -> Exercise:
    """The exercise, with its mazes. Its `suits` does not ask yet whether the answer copes."""
    own = [_puzzle(maze, oracle) for maze in exercise.mazes]
    unseen = "".join(sign for sign in "SE" if exercise.usual_mazes and _is_unseen(sign, oracle))
    exercise = replace(exercise, unseen=exercise.unseen + unseen)
    texts = [text for puzzle in own for text in (puzzle.text, exercise.as_seen(puzzle.text))]
    needs_exit = _copes(oracle, "S../.../..E") and not _copes(oracle, "S../.../...")

    def suits(puzzle: Puzzle) -> bool:
        if puzzle.text in texts or not exercise.usual_mazes:
            return puzzle.text in texts
        has_start = "S" in puzzle.text or "S" in unseen
        if not puzzle.text.strip("#\n") and (exercise.costs or not _copes(oracle, puzzle.text)):
            return False
        if not has_start or (needs_exit and not puzzle.exit):
            return False
        return not _is_ruled_out(exercise, oracle, puzzle)

    signs, more = "......##", WALLED + WINDING
    if numbering := exercise.numbering:
        cheap, dear = numbering.signs[0], numbering.signs[-1]
        more += [text.replace(".", cheap).replace("#", dear) for text in WINDING]
        signs = numbering.signs + (cheap + dear + "#") * (1 + len(numbering.signs) // 4)
    elif any("~" in text for text in texts) or _reads_costs(oracle):
        signs, more = signs + "~~~", more + MUDDY
    if any(text.count("E") > 1 for text in texts) or _lists_exits(oracle) or _adds_exits(oracle):
        signs, more = signs + "E", more + EXITS
    for seed in range(16):
        more.append(
            scattered(signs + "###" * (seed % 4), 3 + seed % 5, 7 - seed % 3, 100 + seed).text
        )
    mazes = [*own, *map(Puzzle, more if exercise.usual_mazes else [])]
    return replace(exercise, mazes=mazes, signs=signs, suits=suits)


def _is_ruled_out(exercise: Exercise, oracle: Oracle, puzzle: Puzzle) -> bool:
    rule_out = exercise.rule_out
    return bool(rule_out and guarded("rule_out", puzzle, rule_out, oracle.maze(puzzle)))


def _puzzle(maze: str | Maze | Puzzle, oracle: Oracle) -> Puzzle:
    """One of the teacher's own mazes, however it is indented."""
    puzzle = Puzzle("/".join(str(maze).split()))
    try:
        oracle.maze(puzzle)
    except MazeError as error:
        raise MazeError(f"one of the `mazes`, {'/'.join(puzzle.rows)[:60]!r}: {error}") from None
    return puzzle


def _is_unseen(sign: str, oracle: Oracle) -> bool:
    """Whether the arguments are the same without the start, or without the exit."""
    texts = [Puzzle(text).text for text in SMALL]
    with suppress(TeachersError):
        return all(
            oracle.pickled(text) == oracle.pickled(text.replace(sign, ".")) for text in texts
        )
    return False


def _lists_exits(oracle: Oracle) -> bool:
    """Whether the arguments grow with each exit, as a list of sources does."""
    with suppress(TeachersError):
        one, two = (oracle.arguments(text) for text in ("S.E\n...", "S.E\n..E"))
        return not any(isinstance(part, Maze) for part in one) and len(repr(two)) > len(repr(one))
    return False


def _reads_costs(oracle: Oracle) -> bool:
    """Whether the answer takes Mud for something other than a floor or a Wall."""
    texts = [*MUDDY, "S~/~E", "S~~/~~~/~~E"]
    return any(_stands_out(oracle, t, t.replace("~", "."), t.replace("~", "#")) for t in texts)


def _adds_exits(oracle: Oracle) -> bool:
    """Whether the answer makes use of two exits at once, as it does of two sources."""
    return _stands_out(oracle, "E.../.S#./..../...E", "E.../.S#./..../....", "..../.S#./..../...E")


def _stands_out(oracle: Oracle, *texts: str) -> bool:
    """Whether the result on the first maze is unlike those on the others."""
    with suppress(TeachersError):
        outcomes = [oracle.outcome(Puzzle(text)) for text in texts]
        first, *others = (it.arguments if it.result is None else it.result for it in outcomes)
        is_drawing = any(sign in repr(first) for sign in "#~")  # which would differ in any case
        return first not in others and not is_drawing
    return False


def _copes(oracle: Oracle, text: str) -> bool:
    with suppress(TeachersError):
        return bool(oracle.outcome(Puzzle(text)))
    return False
