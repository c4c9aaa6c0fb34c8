"""The mazes that many exercises share, and ways to make more."""

from __future__ import annotations

from gridworld.engine.positions import Position
from gridworld.generators.digging import Dice

from .puzzles import Puzzle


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
    rows = ["." * side, *[teeth] * (side - 4), "S" + teeth[1:], "#" * side, "#" * (side - 1) + "E"]
    return Puzzle("/".join(rows))


def snake(height: int, width: int) -> Puzzle:
    """One corridor, winding through the whole grid."""
    turns = ["#" * (width - 1) + ".", "." + "#" * (width - 1)]
    rows = [
        turns[row // 2 % 2] if row % 2 else "." * width for row in range(height - 1 + height % 2)
    ]
    rows[0], rows[-1] = "S" + rows[0][1:], rows[-1][:-2] + "E."
    return Puzzle("/".join(rows))


def far_and_shut(floor: str) -> Puzzle:
    """Over 2,000 moves with no way out: it shows up a 999 that stands for infinity."""
    return Puzzle(snake(65, 65).text.replace(".E.", "#E#").replace(".", floor))


def scattered(signs: str, height: int, width: int, seed: int) -> Puzzle:
    """A start and an exit among Squares drawn at random from these signs."""
    dice = Dice(seed)
    cells, spots = [dice.pick(signs) for _ in range(height * width)], list(range(height * width))
    cells[dice.take(spots)], cells[dice.take(spots)] = "S", "E"
    return _in_rows(cells, width)


def large(signs: str) -> list[Puzzle]:
    """The large mazes that most exercises end with."""
    return [comb(41), scattered(signs, 30, 45, 1), scattered(signs, 41, 23, 2)]


GROWTH = comb(21), comb(101)
LONG = snake(19, 21)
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

# On these, A* later finds a cheaper way to a cell that is waiting, and it matters to the path.
# That takes a tie, so it takes several mazes to show it for each estimate and way of breaking ties.
IMPROVING = """
    ~...~E/S~.... E./~./../../.S ..~S./..~~./E.... E~.~~.../....~~.S
    ##S../##.#./E#~../..~.#/....# ##..S/#~.#./E#.../~~~.#/.~..#
""".split()
