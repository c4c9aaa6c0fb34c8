"""`Moves.landings` for the usual four moves, made quick. Searches spend most of their time here."""

from __future__ import annotations

from collections.abc import Callable

from gridworld.square import Square

from .census import open_rows
from .floors import Floors, Landing
from .mazelike import MazeLike
from .positions import Direction
from .states import StateSquare

Landings = Callable[[Square], list[Landing]]


def among_walls(maze: MazeLike, directions: list[Direction]) -> Landings:
    """For the book's maze, which has nothing but the Wall. No move needs to look at a Square."""
    grid = open_rows(maze)
    rows_beside = [[grid[row + down] for down, _ in directions] for row in range(maze.height)]
    cols_beside = [[col + across for _, across in directions] for col in range(maze.width)]

    def landings(square: Square) -> list[Landing]:
        row1, row2, row3, row4 = rows_beside[square.rowNum]
        col1, col2, col3, col4 = cols_beside[square.colNum]
        found: list[Landing] = []
        if (neighbour := row1[col1]) is not None:
            found.append((neighbour, 1))
        if (neighbour := row2[col2]) is not None:
            found.append((neighbour, 1))
        if (neighbour := row3[col3]) is not None:
            found.append((neighbour, 1))
        if (neighbour := row4[col4]) is not None:
            found.append((neighbour, 1))
        return found

    return landings


def among_occupants(floors: Floors, directions: list[Direction], at_an_edge: Landings) -> Landings:
    """For any other. Only a Square that holds something is asked about a move."""
    maze, upper = floors.maze, floors.upper
    ground, bottom, right = maze.rows, maze.height - 1, maze.width - 1
    wall, only_mark = maze.wall, maze.engine.only_mark
    (down1, across1), (down2, across2), (down3, across3), (down4, across4) = directions

    def landings(square: Square) -> list[Landing]:
        rows, row, col = ground, square.rowNum, square.colNum
        if not (0 < row < bottom and 0 < col < right):
            return at_an_edge(square)
        if upper and isinstance(square, StateSquare):
            rows = square.floor.rows
            if not (rows[row - 1] and rows[row + 1]):
                floors.row(square.floor, row - 1)
                floors.row(square.floor, row + 1)
        found: list[Landing] = []
        for neighbour in (
            rows[row + down1][col + across1],
            rows[row + down2][col + across2],
            rows[row + down3][col + across3],
            rows[row + down4][col + across4],
        ):
            held = neighbour.occupants
            if held is only_mark or not held:
                found.append((neighbour, 1))
            elif held[0] is not wall and (landed := floors.step(square, neighbour)):
                found.append(landed)
        return found

    return landings
