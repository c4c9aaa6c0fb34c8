"""Slips in A* that show only on rare mazes, and then only with some ways of breaking ties."""

# ruff: noqa: E501

from itertools import product

from answers import edit, model

IMPROVE = "            if other not in spent or total < spent[other]:\n"
PUSH = "                heapq.heappush("
RECORD = "                predecessor[other] = cell\n"
ESTIMATE = "abs(cell.row - maze.exit.row) + abs(cell.col - maze.exit.col)"
ORDER = "(row - 1, col), (row + 1, col), (row, col + 1), (row, col - 1)"
NEW = IMPROVE, "            new = other not in spent\n" + IMPROVE

SLIPS = {
    "never improves": (" or total < spent[other]", ""),
    "does not push again": (*NEW, PUSH, "                if new: heapq.heappush("),
    "keeps the predecessor": (*NEW, RECORD, "                predecessor.setdefault(other, cell)\n"),
    "keeps the cost": ("spent[other] = total", "spent.setdefault(other, total)", "total < spent[other]", "(total < spent[other] and other not in visited)"),
    "always replaces": ("other not in spent or total < spent[other]", "other not in visited"),
    "doubles the estimate": ("+ estimate(", "+ 2 * estimate("),
}  # fmt: skip
TIES = {
    "by cell": "0",
    "oldest": "len(predecessor) + len(visited)",
    "newest": "-len(predecessor) - len(visited)",
    "nearest": "estimate(maze, other)",
}
ESTIMATES = {"Manhattan": ESTIMATE, "Euclid": "__import__('math').dist(cell, maze.exit)"}
ORDERS = {"NSEW": ORDER, "WESN": f"[{ORDER}][::-1]"}


def astars(slips=SLIPS):
    """Each slip, in each style of answer, by name."""
    for slip, tie, estimate, order in product(slips, TIES, ESTIMATES, ORDERS):
        source = edit(
            model("astar"),
            *slips[slip],
            "[(0, maze.start)]", "[(0, 0, maze.start)]",
            "_, cell =", "_, _, cell =",
            "other), other))", f"other), {TIES[tie]}, other))",
            ESTIMATE, ESTIMATES[estimate],
            ORDER, ORDERS[order],
        )  # fmt: skip
        yield f"{slip}, {tie}, {estimate}, {order}", source
