"""The exercises, in order, and their files."""

from __future__ import annotations

import os
from pathlib import Path
from typing import NamedTuple

from ..engine.userfiles import source_of
from ..support.errors import MazeError, unknown

# What the student's file defines.
SOLVE, SUBCLASS, OTHER = "solve(maze)", "a subclass of Maze", "something else"


class Exercise(NamedTuple):
    """One exercise. Its brief, starter and model answer are in `exercises/`, under its name."""

    name: str
    defines: str
    first_step: str
    forbidden: tuple[str, ...] = ("markReachable", "solve")  # the library's own answers


VISIT_THE_START = "Begin with one line, maze.visit(maze.start), and check again."

EXERCISES = {
    exercise.name: exercise
    for exercise in (
        Exercise("square", OTHER, "Begin in __init__: keep rowNum and colNum on self."),
        Exercise(
            "reachable",
            SUBCLASS,
            "Begin in markReachable with one line, start.add(self.mark), and check again.",
            ("markReachable", "expand", "checkAndAdd", "squares_beside", "solve"),
        ),
        Exercise(
            "waves",
            SUBCLASS,
            "Begin in markReachable: mark the start, and set start.distance = 0.",
            ("checkAndAdd", "solve"),
        ),
        Exercise(
            "neighbours",
            SUBCLASS,
            "Begin in link: give every Square an empty list, square.neighbours = [].",
            ("expand", "solve"),
        ),
        Exercise("bfs", SOLVE, VISIT_THE_START),
        Exercise("dfs", SOLVE, VISIT_THE_START),
        Exercise("complexity", OTHER, "Begin with the plot: how does the work grow as n doubles?"),
        Exercise(
            "backtrack", SOLVE, "Begin in explore with one line, maze.visit(cell), and check again."
        ),
        Exercise("wall_follower", SOLVE, VISIT_THE_START),
        Exercise("occupant", OTHER, "Begin with Hedge: which attribute stops every move?"),
        Exercise("keys", OTHER, "Begin with Coin: return a move that is carrying one thing more."),
        Exercise("dijkstra", SOLVE, VISIT_THE_START),
        Exercise("astar", SOLVE, "Begin by copying in your answer to dijkstra."),
    )
}


def exercise_for(path: str, name: str | None) -> Exercise:
    """The exercise with this name, or else the one that the file is named after."""
    wanted = name or Path(path).stem.lower()
    if wanted not in EXERCISES:
        error = unknown("exercise", wanted, list(EXERCISES))
        raise error if name else MazeError(f"{path}: {error}\nSay which with: --exercise NAME")
    return EXERCISES[wanted]


def course_folder() -> Path:
    """Where the course's files are: inside an installed package, or beside it in a clone."""
    package = Path(__file__).parents[1]
    installed = package / "_exercises"
    return installed if installed.is_dir() else package.parent / "exercises"


def is_untouched(path: str, exercise: Exercise) -> bool:
    """Whether a file is still the starter."""
    return (
        source_of(path).split() == source_of(str(course_folder() / f"{exercise.name}.py")).split()
    )


def write_out(folder: str, solutions: bool) -> tuple[list[str], list[str]]:
    """Copy the course into a folder. Returns the files written, and those left as they were."""
    written: list[str] = []
    kept: list[str] = []
    for source in sorted(course_folder().rglob("*.*")):
        name = source.relative_to(course_folder())
        if source.suffix not in (".py", ".md", ".svg") or (
            "solutions" in name.parts and not solutions
        ):
            continue
        target = Path(folder, name)
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            if os.path.lexists(target):
                kept.append(name.as_posix())
            else:
                with open(target, "xb") as file:
                    file.write(source.read_bytes())
                written.append(name.as_posix())
        except OSError as error:
            raise MazeError(f"{target}: cannot write it: {error.strerror}.") from None
    return written, kept
