"""An account of mazes that shares no code with the library: networkx, on the graph of states."""

import math
import random

import networkx as nx

from gridworld import Occupant

STRAIGHT = [(-1, 0), (1, 0), (0, 1), (0, -1)]
DIAGONAL = [(-1, -1), (-1, 1), (1, -1), (1, 1)]
ARROWS = {"^": (-1, 0), "v": (1, 0), "<": (0, -1), ">": (0, 1)}


class Road(Occupant):
    symbol = "r"
    cost = 0.25


class Trapdoor(Occupant):
    symbol = "T"

    def enter(self, move):
        return move.replace(target=move.maze[0, 0])


class Lever(Occupant):
    symbol = "L"
    shortcuts = False

    def enter(self, move):
        return move.replace(carrying=move.carrying ^ {"up"})


class Gate(Occupant):
    """Open only while the lever is down, so that carrying more can be worse."""

    symbol = "="
    shortcuts = False

    def enter(self, move):
        return None if "up" in move.carrying else move


INVENTED = [Road, Trapdoor, Lever, Gate]


def random_rows(seed, signs, height=6, width=7):
    dice = random.Random(seed)
    cells = [dice.choice(signs.replace("1", ".")) for _ in range(height * width)]
    ends = "SE11" if "1" in signs else "SE"
    for spot, sign in zip(dice.sample(range(1, len(cells)), len(ends)), ends):
        cells[spot] = sign
    cells[0] = "."
    return ["".join(cells[at : at + width]) for at in range(0, len(cells), width)]


def where(rows, sign):
    return [(r, c) for r, row in enumerate(rows) for c, found in enumerate(row) if found == sign]


def arrive(rows, row, col, way, bag, sliding=True):
    """(row, col, bag, cost) after stepping into a cell, or None."""
    if not (0 <= row < len(rows) and 0 <= col < len(rows[0])):
        return None
    sign = rows[row][col]
    against = sign in ARROWS and sum(a * b for a, b in zip(ARROWS[sign], way)) < 0
    shut = (sign in "AB" and sign.lower() not in bag) or (sign == "=" and "up" in bag)
    if sign == "#" or against or shut:
        return None
    if sign == "*" and sliding:
        corners = [(row + way[0], col), (row, col + way[1])] if all(way) else []
        if all(arrive(rows, *corner, way, bag, sliding=False) for corner in corners):
            return arrive(rows, row + way[0], col + way[1], way, bag) or (row, col, bag, 1)
    if sign == "1":
        row, col = next(end for end in where(rows, "1") if end != (row, col))
    if sign == "T":
        row, col = 0, 0
    bag = bag | {sign} if sign in "ab" else bag ^ {"up"} if sign == "L" else bag
    return row, col, bag, {"~": 5, "r": 0.25}.get(sign, 1)


def states(rows, diagonal=False):
    """The graph, and the state at the start."""
    start = (*where(rows, "S")[0], frozenset())
    graph, todo = nx.DiGraph(), [start]
    graph.add_node(start)
    while todo:
        row, col, bag = state = todo.pop()
        for down, across in STRAIGHT + DIAGONAL * diagonal:
            landed = arrive(rows, row + down, col + across, (down, across), bag)
            scale = 1
            if down and across:
                scale = math.sqrt(2)
                sides = [(row + down, col, (down, 0)), (row, col + across, (0, across))]
                landed = landed if all(arrive(rows, *side, bag) for side in sides) else None
            if landed:
                todo += [landed[:3]] * (landed[:3] not in graph)
                known = graph.get_edge_data(state, landed[:3], {"weight": math.inf})["weight"]
                graph.add_edge(state, landed[:3], weight=min(known, landed[3] * scale))
    return graph, start


def least_by_position(lengths):
    least = {}
    for (row, col, _), length in lengths.items():
        least[row, col] = min(length, least.get((row, col), math.inf))
    return least


def is_legal(graph, start, path):
    """Whether some run of states stands on these positions in turn."""
    possible = {start} if path[0] == start[:2] else set()
    for position in path[1:]:
        possible = {after for state in possible for after in graph[state] if after[:2] == position}
    return bool(possible)
