"""Our searches in plain words, to show in place of their source.

After the | on a line stand pieces of the source lines that it speaks for. A test holds every step
of every search to one of them.
"""

from __future__ import annotations

from .source import running_line
from .trace import Trace

_VISIT = """\
    visit current; if it is an exit: | space.visit(
        return the way back to the start | return path_back
    for each neighbour that can be entered: | space.moves("""

_BEST_FIRST = f"""\
put the start on the heap, with FIRST | push(space.start
while the heap is not empty:
    current = the lowest on the heap | pop_least
    if current is visited, skip it | if current in visited
{_VISIT}
        g = current's g + the move's cost
        if that is its lowest g so far: | if total <
            remember g, and current
            put it on the heap, with LATER | push(neighbour
there is no way out"""

TEXTS = {
    "markReachable": """\
markReachable(start):
    mark the start, and put it on openList | mark_square(start
    until openList is empty:
        take the oldest off, and expand it | self.expand(

expand(currentSquare):
    for north, south, west and east:
        checkAndAdd that neighbour | self.checkAndAdd(

checkAndAdd(neighbour):
    if it holds the Wall, skip it | .contains(self.wall
    if another occupant refuses, skip it | self.landing(
    if it holds the Mark, skip it | .contains(self.mark
    mark it, and append it to openList | mark_square(square""",
    "bfs": f"""\
put the start on the queue | append(space.start
while the queue is not empty:
    current = the oldest on the queue | popleft
{_VISIT}
        if it has not been reached: | if neighbour not in
            remember it came from current
            put it on the queue | append(neighbour
there is no way out""",
    "dfs": f"""\
push the start on the stack | append(space.start
while the stack is not empty:
    current = the newest on the stack | .pop()
    if current is visited, skip it | if current in visited
{_VISIT}
        if it has not been visited: | if neighbour not in
            remember it came from current
            push it on the stack | append(neighbour
there is no way out""",
    "backtrack": """\
begin the path with the start | append(space.start
while the path is not empty:
    current = the end of the path
    if current is new, visit it | space.visit(
    if it is an exit, return the path | return list
    look at the neighbours that can be entered | space.moves(
    if one has not been visited: | if neighbour not in
        add it to the path | append(neighbour
    otherwise, step back from current | path.pop()
there is no way out""",
    "wall_follower": """\
stand on the start
until it repeats a place and a heading:
    visit current; if it is an exit: | space.visit(
        return the way back to the start | return path_back
    try right, ahead, left, then back | space.walk(
    (ahead first, until a wall is met)
    go the first way that is open
give up""",
    "dijkstra": _BEST_FIRST.replace("FIRST", "g = 0").replace("LATER", "g"),
    "astar": _BEST_FIRST.replace("FIRST", "f = 0 + h").replace("LATER", "f = g + h"),
    "greedy": f"""\
put the start on the heap, with its h | push(space.start
while the heap is not empty:
    current = the lowest on the heap | pop_least
{_VISIT}
        if it has not been reached: | if neighbour not in
            remember it came from current
            put it on the heap, with its h | push(neighbour
there is no way out""",
    "bidirectional": """\
put the start and the exits on the queue | append(end
if the start is an exit, that is the way | space.visit( | return [space.start
while the queue is not empty:
    current = the oldest on the queue | current = openList.popleft
    visit current | look_at(
    for each neighbour that can be entered: | space.moves(
        if this side has not reached it: | if neighbour not in
            remember it came from current
            if the other side has:
                return the two ways, joined | return _join
            put it on the queue | append(neighbour
there is no way out""",
}


def add_pseudocode(trace: Trace, name: str) -> None:
    """Give the Trace of one of our searches its pseudocode, tied to the lines of its listing."""
    for number, line in enumerate(TEXTS[name].splitlines()):
        words, *pieces = line.split(" | ")
        trace.pseudocode.append(words)
        for index, (_, source) in enumerate(trace.listing):
            if any(piece in source for piece in pieces):
                trace.pseudo_lines.setdefault(index, number)


def pseudo_line(trace: Trace, step: int) -> int | None:
    """Which line of the pseudocode took the search to this step."""
    index = running_line(trace, step)
    return None if index is None else trace.pseudo_lines.get(index)
