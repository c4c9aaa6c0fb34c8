"""Searches that know nothing of costs, or of where the exit is.

Each returns a path from the start to an exit, or []. `space` is described in space.py.
"""

from __future__ import annotations

from gridworld.square import Square

from .checks import first, require_compass, require_reversible
from .space import Previous, Space, path_back


def bfs(space: Space) -> list[Square]:
    """Breadth-first: take the oldest Square."""
    previous: Previous = {space.start: None}
    openList = space.queue()
    openList.append(space.start)
    while openList:
        current = openList.popleft()
        if space.visit(current):
            return path_back(previous, current)
        for neighbour, _ in space.moves(current):
            if neighbour not in previous:
                previous[neighbour] = current
                openList.append(neighbour)
    return []


def dfs(space: Space) -> list[Square]:
    """Depth-first: take the newest Square."""
    previous: Previous = {space.start: None}
    visited = set()
    openList = space.stack()
    openList.append(space.start)
    while openList:
        current = openList.pop()
        if current in visited:
            continue
        visited.add(current)
        if space.visit(current):
            return path_back(previous, current)
        for neighbour, _ in space.moves(current):
            if neighbour not in visited:
                previous[neighbour] = current
                openList.append(neighbour)
    return []


def backtrack(space: Space) -> list[Square]:
    """Go on while you can; at a dead end, step back."""
    visited = set()
    # The path does the job of recursion's call
    # stack, and has no limit on its depth.
    path = space.stack("path")
    path.append(space.start)
    while path:
        current = path[-1]
        if current not in visited:
            visited.add(current)
            if space.visit(current):
                return list(path)
        for neighbour, _ in space.moves(current):
            if neighbour not in visited:
                path.append(neighbour)
                break
        else:
            path.pop()
    return []


@first(require_compass)
def wall_follower(space: Space) -> list[Square]:
    """Walk to a wall, then keep your right hand on it."""
    previous: Previous = {space.start: None}
    current, heading = space.start, space.directions[0]
    touching = False
    been = set()
    while (current, heading, touching) not in been:
        been.add((current, heading, touching))
        if space.visit(current):
            return path_back(previous, current)
        for way in _turns(heading, touching):
            if neighbour := space.walk(current, way):
                previous.setdefault(neighbour, current)
                current, heading = neighbour, way
                break
            touching = True
    # It is going round in circles, which does
    # not prove that there is no way out.
    return space.give_up()


@first(require_reversible)
def bidirectional(space: Space) -> list[Square]:
    """Breadth-first from both ends, until they meet."""
    forward: Previous = {space.start: None}
    backward: Previous = dict.fromkeys(space.goals)
    openList = space.queue()
    for end in forward | backward:
        openList.append(end)
    if space.start in backward:
        space.visit(openList.popleft())
        return [space.start]
    # One queue makes the ends take turns, a whole
    # wave each, so the first meeting is the best.
    while openList:
        current = openList.popleft()
        space.look_at(current)
        ours, theirs = forward, backward
        if current in backward:
            ours, theirs = backward, forward
        for neighbour, _ in space.moves(current):
            if neighbour not in ours:
                ours[neighbour] = current
                if neighbour in theirs:
                    return _join(forward, backward, neighbour)
                openList.append(neighbour)
    return []


def _turns(heading: tuple[int, int], touching: bool) -> list[tuple[int, int]]:
    """The ways to try, best first: right once a hand is on the wall, and until then ahead."""
    down, across = heading
    right, left, back = (across, -down), (-across, down), (-down, -across)
    return [right, heading, left, back] if touching else [heading, left, back, right]


def _join(forward: Previous, backward: Previous, meeting: Square) -> list[Square]:
    """The path from the start, through the Square where the two searches met, to an exit."""
    return path_back(forward, meeting)[:-1] + path_back(backward, meeting)[::-1]
