"""The mazes that answers are tried on, each with the truth about it."""

from __future__ import annotations

from functools import cache, cached_property

from ..engine.moves import COMPASS
from ..engine.notation import find
from ..engine.positions import Position
from ..generators import generate
from ..generators.digging import Dice
from ..maze import Maze
from ..terrain import Mud
from ..trace.recording import record

BY_HAND = 16  # the most Squares that a student should have to work through


class Puzzle:
    """A maze of . # ~ S and at most one E. In the text that makes one, / may end a row."""

    def __init__(self, text: str) -> None:
        self.text = text.replace("/", "\n")
        self.rows = self.text.split("\n")
        self.height, self.width = len(self.rows), len(self.rows[0])
        self.size = self.height * self.width
        self.start = find(self.rows, "S")[0]
        self.exit = next(iter(find(self.rows, "E")), None)

    def is_open(self, cell: Position) -> bool:
        """Whether a cell is inside, and no Wall."""
        row, col = cell
        return 0 <= row < self.height and 0 <= col < self.width and self.rows[row][col] != "#"

    def around(self, cell: Position) -> list[Position]:
        """A cell's open neighbours."""
        beside = [(cell[0] + down, cell[1] + across) for down, across in COMPASS.values()]
        return [other for other in beside if self.is_open(other)]

    def cost(self, cell: Position) -> float:
        """What it costs to step into a cell."""
        return Mud.cost if self.rows[cell[0]][cell[1]] == Mud.symbol else 1

    @cached_property
    def least(self) -> dict[Position, float]:
        """The least cost of getting to each cell that can be reached. Without Mud, its distance."""
        maze = Maze.from_text(self.text.replace("E", "."))
        if Mud.symbol not in self.text:
            return {(s.rowNum, s.colNum): s.distance for s in maze if s.distance is not None}
        trace = record(maze, "dijkstra")  # a later entry for a place is always a cheaper one
        return {
            divmod(place, self.width): cost
            for place, cost in zip(trace.open_list.places, trace.costs)
        }

    @property
    def has_loop(self) -> bool:
        """Whether there are two ways to any cell."""
        return sum(len(self.around(cell)) for cell in self.least) >= 2 * len(self.least)

    def walled(self) -> Puzzle:
        """The same, inside a border of Walls."""
        edge = "#" * (self.width + 2)
        return Puzzle("/".join([edge, *(f"#{row}#" for row in self.rows), edge]))

    def squared(self) -> Puzzle:
        """The same, filled out with Walls until it is square."""
        side = max(self.height, self.width)
        return Puzzle("/".join(row.ljust(side, "#") for row in [*self.rows, *[""] * side][:side]))

    def is_symmetric(self) -> bool:
        """Whether swapping rows for columns changes nothing."""
        return self.rows == ["".join(column) for column in zip(*self.rows)]


def _in_rows(cells: list[str], width: int) -> Puzzle:
    return Puzzle("/".join("".join(cells[at : at + width]) for at in range(0, len(cells), width)))


def room(height: int, width: int, start: Position = (0, 0)) -> Puzzle:
    """No Walls and no exit, so a search has to go everywhere."""
    cells = ["."] * (height * width)
    cells[start[0] * width + start[1]] = "S"
    return _in_rows(cells, width)


def comb(side: int) -> Puzzle:
    """Many cells, no long paths, and an exit that is shut in: for measuring growth."""
    teeth = (".#" * side)[:side]
    return Puzzle(
        "/".join(
            ["S" + "." * (side - 1), *[teeth] * (side - 3), "#" * side, "#" * (side - 1) + "E"]
        )
    )


def snake(height: int, width: int) -> Puzzle:
    """One corridor, winding through the whole grid."""
    turns = ["#" * (width - 1) + ".", "." + "#" * (width - 1)]
    rows = [
        turns[row // 2 % 2] if row % 2 else "." * width for row in range(height - 1 + height % 2)
    ]
    rows[0], rows[-1] = "S" + rows[0][1:], rows[-1][:-2] + "E."
    return Puzzle("/".join(rows))


CORRIDORS = {"north": "E\nS", "south": "S\nE", "east": "SE", "west": "ES"}
CENTRE = room(5, 5, (2, 2))

# The most telling come first, since a file that never ends is not tried on them all.
SMALL = """
    SE S.#E S..#E S./.. S#E S ES S/E E/S S.E E.S S/./E .S.E E.S. ./S/./E E/./S/. S#. .#S S/#/.
    ./#/S S./.E S#/#E S#/#. S./#E S#/.E E./.S SE/.. S./E. ../ES .S/E. S../..E E../..S S./../.E
    S../... ..S/... S../.../... .../.S./... .../.../..S S../.../..E S../.E./... S../.#./..E
    E../.#./..S S#./##./..E S.#/#../E#. .#E/.#./S.. S.#./..#E .E./.S./... S../.##/..E #.#/.S./#E#
    #.#/ES./#.# ..../.S../..../...E S.../.##./.#E./.... ###/#S#/### ####/#SE#/#### S.#./.#../...E
    S.../..../..../.... ..../.#S./E#..
""".split()

MUDDY = """
    S~E S~E/... S.E/~~~ E~S/... S~~E/.... S~./~.E S../~~./E.. S~E/.#./... .~./S~E/.~.
    S.~./.~../...E ....S...E E...S.... S~../~~.#/...E S~E/.#./.#./.#./... S.~/~../.~E
    ./././S/././E
    E~##/~.~./#.~S E~.~/~~.~/#.~~/~..S
""".split()

# Corridors that begin in a dead end and have no loop, where a hand on the wall has only one way.
TREES = """
    SE ES S/E E/S S#E S.E S.#E S./#E S#/.E S../#.#/#E# #E#/#.#/S.. #.#/S.E/#.# #S#/.../#E#
    #E#/.../#S# #.#/E.S/#.# S../#.#/##E S.../#.#./#.#E .#.#/..../S#E# S.#./#.../..#./#E#.
""".split()
ISLAND = "S..../...../..E../...../....."


@cache
def suite(exercise: str) -> list[Puzzle]:
    """The small mazes for an exercise."""
    if exercise == "wall_follower":
        kinds = ("prim", "kruskal", "backtracker", "wilson")
        made = [str(generate(kind, 9, 11, seed=n, mark=False)) for n, kind in enumerate(kinds * 2)]
        return [p for p in map(Puzzle, [*TREES, ISLAND, *made]) if suits(exercise, p)]
    puzzles = [*map(Puzzle, SMALL), CENTRE]
    if exercise in ("dijkstra", "astar"):
        puzzles += map(Puzzle, MUDDY)
    puzzles += [scattered(exercise, 4 + seed % 3, 6, seed) for seed in range(12)]
    return [puzzle for puzzle in [*puzzles, room(10, 10)] if suits(exercise, puzzle)]


def scattered(exercise: str, height: int, width: int, seed: int) -> Puzzle:
    """Random Walls, ends and, if the exercise has costs, Mud."""
    dice = Dice(seed)
    signs = "...#" + "~~" * (exercise in ("dijkstra", "astar"))
    cells, spots = [dice.pick(signs) for _ in range(height * width)], list(range(height * width))
    cells[dice.take(spots)], cells[dice.take(spots)] = "S", "E"
    return _in_rows(cells, width)


def suits(exercise: str, puzzle: Puzzle) -> bool:
    """Whether it is fair to try an answer on this."""
    if exercise == "wall_follower":
        simple = not puzzle.has_loop and len(puzzle.around(puzzle.start)) <= 1
        return simple or puzzle.text == Puzzle(ISLAND).text
    return exercise != "astar" or puzzle.exit is not None
