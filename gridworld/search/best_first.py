"""Searches that take the best Square from a heap. They differ only in what "best" means."""

from __future__ import annotations

from math import inf

from gridworld.square import Square

from .checks import first, ignore_shortcuts
from .space import Previous, Space, path_back


def dijkstra(space: Space) -> list[Square]:
    """Take the Square that was cheapest to reach."""
    previous: Previous = {space.start: None}
    spent = {space.start: 0.0}
    visited = set()
    openList = space.heap()
    openList.push(space.start, 0)
    while openList:
        current = openList.pop_least()
        if current in visited:
            continue
        visited.add(current)
        if space.visit(current):
            return path_back(previous, current)
        for neighbour, cost in space.moves(current):
            total = spent[current] + cost
            if total < spent.get(neighbour, inf):
                spent[neighbour] = total
                previous[neighbour] = current
                openList.push(neighbour, total)
    return []


def astar(space: Space) -> list[Square]:
    """Dijkstra, plus an estimate of the cost to come."""
    previous: Previous = {space.start: None}
    spent = {space.start: 0.0}
    visited = set()
    openList = space.heap()
    guess = space.estimate(space.start)
    openList.push(space.start, guess)
    while openList:
        current = openList.pop_least()
        if current in visited:
            continue
        visited.add(current)
        if space.visit(current):
            return path_back(previous, current)
        for neighbour, cost in space.moves(current):
            total = spent[current] + cost
            if total < spent.get(neighbour, inf):
                spent[neighbour] = total
                previous[neighbour] = current
                # Among equals, the nearest to the exit.
                rest = space.estimate(neighbour)
                openList.push(neighbour, total + rest, rest)
    return []


@first(ignore_shortcuts)
def greedy(space: Space) -> list[Square]:
    """Take the Square that looks nearest to an exit."""
    previous: Previous = {space.start: None}
    openList = space.heap()
    guess = space.estimate(space.start)
    openList.push(space.start, guess)
    while openList:
        current = openList.pop_least()
        if space.visit(current):
            return path_back(previous, current)
        for neighbour, _ in space.moves(current):
            if neighbour not in previous:
                previous[neighbour] = current
                guess = space.estimate(neighbour)
                openList.push(neighbour, guess)
    return []
