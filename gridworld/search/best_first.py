"""Searches that take the best Square from a heap. They differ only in what "best" means."""

from __future__ import annotations

from math import inf

from ..square import Square
from .estimates import distance_to_goal, never_too_high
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
    estimate = never_too_high(space)
    previous: Previous = {space.start: None}
    spent = {space.start: 0.0}
    visited = set()
    openList = space.heap()
    openList.push(space.start, estimate(space.start))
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
                rest = estimate(neighbour)
                openList.push(neighbour, total + rest, rest)
    return []


def greedy(space: Space) -> list[Square]:
    """Take the Square that looks nearest to an exit."""
    estimate = distance_to_goal(space)
    previous: Previous = {space.start: None}
    openList = space.heap()
    openList.push(space.start, estimate(space.start))
    while openList:
        current = openList.pop_least()
        if space.visit(current):
            return path_back(previous, current)
        for neighbour, _ in space.moves(current):
            if neighbour not in previous:
                previous[neighbour] = current
                openList.push(neighbour, estimate(neighbour))
    return []
