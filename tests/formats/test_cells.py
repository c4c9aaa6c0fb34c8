"""Mazes with thin walls, written in each family's many ways, and workbooks."""

import json
import random
import sys

import pytest

from gridworld import MazeError, generate, load
from gridworld.formats import writes_back

STEPS = {"north": (-1, 0), "east": (0, 1), "south": (1, 0), "west": (0, -1)}


def rows_of(seed):
    dice = random.Random(seed)
    maze = generate("prim", dice.choice([7, 9, 13]), dice.choice([9, 11]), seed=seed)
    return str(maze).replace("S", ".").replace("E", ".").split()


def cells_of(rows):
    """For each cell, whether there is a wall to its north, east, south and west."""
    return [
        [[rows[r + y][c + x] == "#" for y, x in STEPS.values()] for c in range(1, len(rows[0]), 2)]
        for r in range(1, len(rows), 2)
    ]


def walls_in(path):
    return str(load(path)).replace("S", ".").replace("E", ".").split()


def boxes(rows, row_step, stretch, signs=" ╵╶└╷│┌├╴┘─┴┐┤┬┼"):
    def sign(r, c):
        arms = [
            0 <= r + y < len(rows) and 0 <= c + x < len(rows[0]) and rows[r + y][c + x] == "#"
            for y, x in STEPS.values()
        ]
        number = sum(arm << bit for bit, arm in enumerate(arms)) * (rows[r][c] == "#")
        return signs[number] * (stretch if c % 2 else 1)

    lines = range(0, len(rows), row_step)
    return "\n".join("".join(sign(r, c) for c in range(len(rows[0]))).rstrip() for r in lines)


@pytest.mark.parametrize("signs", [" ╵╶└╷│┌├╴┘─┴┐┤┬┼", " ║═╚║║╔╠═╝═╩╗╣╦╬", " ╹╺╰╻┃╭┣╸╯━┻╮┫┳╋"])
@pytest.mark.parametrize("row_step, stretch", [(2, 0), (2, 1), (2, 3), (1, 1), (1, 2), (1, 3)])
def test_box_drawing(write, signs, row_step, stretch):
    for seed in range(8):
        if (
            row_step == 1 or "║" not in signs
        ):  # double lines have no ends, so two would seem to meet
            text = f"A maze\n{boxes(rows_of(seed), row_step, stretch, signs)}\nIt has 3 loops."
            assert walls_in(write("m", text)) == rows_of(seed)


def test_marks_in_ruled_drawings(write):
    expected = "#####\n#S..#\n###.#\n#E..#\n#####"
    assert (
        str(load(write("m", "┌───────┐\n│ S     │\n├───╴   │\n│ G     │\n└───────┘"))) == expected
    )
    assert str(load(write("m", " ___\n|S  |\n|_|_|"))) == "#####\n#S..#\n#.#.#\n#.#.#\n#####"


@pytest.mark.parametrize("layout", ["{:x}|", "{:X}| ", "{}|,", "{:2}| ", "0x{:02X}|, ", "python"])
def test_wall_bits_in_any_order(write, layout):
    for seed in range(12):
        dice = random.Random(seed)
        bits, flip = dice.sample([1, 2, 4, 8], 4), dice.choice([0, 15])
        table = [
            [sum(bit * wall for bit, wall in zip(bits, cell)) ^ flip for cell in row]
            for row in cells_of(rows_of(seed))
        ]
        form, _, between = layout.partition("|")
        text = "\n".join(between.join(map(form.format, row)) for row in table)
        size = f"{len(table)} {len(table[0])}\n" * (seed % 2)
        assert walls_in(write("m", repr(table) if form == "python" else size + text)) == rows_of(
            seed
        )


def test_wall_bits_with_ends_and_with_a_fault(write):
    maze = load(write("m", "D53\n956\nC57\n\n0,0\n2,2\nEESWWSEE"))
    assert str(maze) == "#######\n#S....#\n#####.#\n#.....#\n#.#####\n#....E#\n#######"
    with pytest.raises(MazeError, match="line 2: .* disagree"):
        load(write("m", "D53\n976\nC57"), format="bits")


def named(cell, names=tuple(STEPS), flip=False):
    return {name: wall != flip for name, wall in zip(names, cell)}


def each(cells, form):
    return [[form(cell, r, c) for c, cell in enumerate(row)] for r, row in enumerate(cells)]


SHAPES = {
    "by name": lambda cells: {"maze": each(cells, lambda cell, r, c: named(cell))},
    "openings": lambda cells: each(cells, lambda cell, r, c: named(cell, "NESW", True)),
    "by column": lambda cells: list(zip(*each(cells, lambda cell, r, c: named(cell)))),
    "flags": lambda cells: {"grid": each(cells, lambda cell, r, c: {"walls": cell[::-1]})},
    "bare flags": lambda cells: cells,
    "two sides": lambda cells: each(
        cells, lambda cell, r, c: {"rightWall": cell[1], "bottomWall": cell[2]}
    ),
    "lists of names": lambda cells: each(
        cells, lambda cell, r, c: {"walls": [n for n, wall in named(cell).items() if wall]}
    ),
    "flat, y up": lambda cells: {
        "cells": sum(each(cells, lambda cell, r, c: {"x": c, "y": -r, "walls": named(cell)}), [])
    },
    "keyed": lambda cells: dict(sum(each(cells, lambda cell, r, c: (f"{r},{c}", named(cell))), [])),
    "flat numbers": lambda cells: {
        "width": len(cells[0]),
        "cells": [sum(wall << n for n, wall in enumerate(c)) for row in cells for c in row],
    },
}


@pytest.mark.parametrize("shape", SHAPES)
def test_json_with_walls_for_each_cell(write, shape):
    for seed in range(6):
        text = json.dumps(SHAPES[shape](cells_of(rows_of(seed))), indent=seed % 2 or None)
        assert walls_in(write("m", text)) == rows_of(seed)


def test_the_ends_in_json(cli, write):
    data = SHAPES["flat, y up"](cells_of(rows_of(1))) | {
        "start": [2.0, "-1"],
        "end": {"x": 0, "y": 0},
    }
    maze = load(write("m", json.dumps(data)))
    assert (maze.start, maze.exits) == (maze[3, 5], [maze[1, 1]])
    squares = {
        "grid": [[0, 1, 0], [0, 0, 0]],
        "start": [0, 2],
        "goal": [1, 0],
        "path": [[0, 2]] * 3,
    }
    assert '--from "0,2" --to "1,0"' in cli("reach", write("m", json.dumps(squares))).err


def test_micromouse_numbers(cli, write):
    for rows in ["###", "#.#", "###"], "##### #...# #.### #...# #####".split(), rows_of(2):
        lines = each(cells_of(rows)[::-1], lambda cell, y, x: [x, y, *map(int, cell)])
        text = "\n".join(" ".join(map(str, line)) for column in zip(*lines) for line in column)
        assert walls_in(write("m", text)) == rows
    assert f'--from "{len(rows) - 2},1"' in cli("reach", "m").err


@pytest.mark.parametrize("between", ["", " ", ","])
def test_two_grids_are_right_and_bottom_walls(cli, write, between):
    for seed in range(10):
        cells = cells_of(rows := rows_of(seed))
        right, below = (
            "\n".join(between.join(str(int(cell[side])) for cell in row) for row in cells)
            for side in (1, 2)
        )
        name = write("m", f"{len(cells)} {len(cells[0])}\n{right}\n\n{below}\n")
        result = cli("convert", name, "-")
        assert result.out.replace("S", ".").split() == rows and "two grids" in result.err


def test_two_grids_with_an_open_border_may_be_two_mazes(write):
    with pytest.raises(MazeError, match="(?s)line 1: there are two grids.*format='two-grids'"):
        load(write("m", "2 2\n0 1\n0 0\n\n1 0\n0 0"))
    assert str(load("m", format="two-grids")) == "#####\n#S..#\n###.#\n#....\n#.#.#"


def workbook(rows, top=1, shaded="", first_sheet=()):
    openpyxl = pytest.importorskip("openpyxl")
    book = openpyxl.Workbook()
    for row in first_sheet:
        book.active.append(row)
    sheet = book.create_sheet("The maze")
    for r, row in enumerate(rows, top):
        for c, value in enumerate(row, top):
            if value == shaded:
                sheet.cell(r, c).fill = openpyxl.styles.PatternFill("solid", fgColor="000000")
            else:
                sheet.cell(r, c, value)
    book.save("m.xlsx")
    return "m.xlsx"


def test_a_workbook(write):
    expected = "###\nS.#\n#E#"
    written = [[1, 1, 1], ["S", 0, 1], [1, "E", 1]]
    blanks = [[1, 1, 1], ["S", None, 1], [1, "E", 1]]
    for arguments in (written,), (blanks, 3), (blanks, 2, 1), (written, 1):
        assert str(maze := load(workbook(*arguments))) == expected
    assert not writes_back(maze, "m.xlsx", "matrix")  # or Save would turn it into CSV


@pytest.mark.parametrize(
    "first_sheet",
    [
        [["Read me"], ["Find the way out."]],
        [["Ann", 1, 0], ["Bo", 0, 1]],
        [[7]],
        [["student", "q1", "q2"], ["a", 1, 0], ["b", 0, 1]],
    ],
)
def test_the_sheet_that_holds_a_grid_is_read(cli, first_sheet):
    result = cli("convert", workbook([["S", 0], [1, "E"]], first_sheet=first_sheet), "-")
    assert result.out == "S.\n#E\n" and "read only 'The maze'" in result.err
    with pytest.raises(MazeError, match="sheet 'The maze', line 2, column 2: a second start"):
        load(workbook([["S", 0], [1, "S"]], first_sheet=first_sheet))
    with pytest.raises(MazeError, match=r"none of its sheets \('Sheet', 'The maze'\)"):
        load(workbook([["To do"]], first_sheet=first_sheet))


def test_an_error_says_where_a_sheets_columns_are_counted_from(write):
    with pytest.raises(MazeError, match=r"\(with C as column 1\), line 4, column 2: the cell 'no'"):
        load(workbook([["S", 0], [1, "no"]], top=3))


def test_an_empty_row_in_a_sheet_is_pointed_out(cli):
    result = cli("convert", workbook([["#", "S", "#"], [], ["#", "E", "#"]]), "-")
    assert result.out == "#S#\n...\n#E#\n" and "a row of empty cells" in result.err


def test_an_error_names_the_sheets_if_another_may_hold_the_maze(write):
    with pytest.raises(MazeError, match=r"sheet 'Sheet' \(of 'Sheet', 'The maze'\)"):
        load(workbook([["S", 0], [1, "E"]], first_sheet=[["a", 1, 0], ["b", 0, 1]]))


def test_a_workbook_that_cannot_be_read(write, monkeypatch):
    with open(workbook([[0, 1]]), "rb") as file:
        cut = write("cut.xlsx", file.read()[:-30])
    with pytest.raises(MazeError, match="damaged"):
        load(cut)
    with pytest.raises(MazeError, match="empty"):
        load(workbook([]))
    monkeypatch.setitem(sys.modules, "openpyxl", None)
    with pytest.raises(MazeError, match="pip install openpyxl"):
        load("m.xlsx")
