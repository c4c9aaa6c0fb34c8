"""A user's own search is recorded truthfully, whatever it does with its open list."""

import bisect
import copy
import heapq
import random
from collections import deque
from dataclasses import dataclass
from functools import partial

import pytest
from helpers import at, maze_of

from gridworld import Maze, MazeError, solve
from gridworld.drawing.colours import UNREACHED
from gridworld.drawing.film import Film
from gridworld.search import SEARCHES
from gridworld.trace import builder
from gridworld.trace.builder import Builder
from gridworld.trace.event import Event
from gridworld.trace.narration import entry_label, sentence, things
from gridworld.trace.pseudocode import pseudo_line
from gridworld.trace.recording import NAMES, record, trace_of
from gridworld.trace.source import running_line
from gridworld.trace.trace import ADD, FOUND, KINDS, SEEN, STALE, VISIT, Trace

MUDDY = "S..~./.#.~./...#E"


def sentences(trace):
    return [sentence(trace, step) for step in range(1, len(trace))]


def waiting(trace, step):
    return [trace.square(trace.open_list.places[e]) for e in trace.open_list.in_order(step, False)]


def swap(items, new, rng):
    items[0], items[-1] = items[-1], items[0]


def plus(items, new, rng):
    items += [new(), new()]


def double(items, new, rng):
    items *= 2 if len(items) < 6 else 1


EITHER = [
    lambda items, new, rng: items.append(new()),
    lambda items, new, rng: items.extend(new() for _ in range(3)),
    lambda items, new, rng: items.insert(rng.randint(-3, 9), new()),
    lambda items, new, rng: items.pop(),
    lambda items, new, rng: items.remove(rng.choice(items)),
    lambda items, new, rng: items.reverse(),
    lambda items, new, rng: items.__delitem__(rng.randrange(len(items))),
    lambda items, new, rng: items.__setitem__(-1, new()),
    lambda items, new, rng: rng.shuffle(items),
    lambda items, new, rng: rng.random() < 0.3 and items.clear(),
    lambda items, new, rng: (items.copy().clear(), copy.copy(items).clear(), items + items),
    swap,
    plus,
    double,
]
USES = {
    "queue": [
        lambda items, new, rng: items.popleft(),
        lambda items, new, rng: items.appendleft(new()),
        lambda items, new, rng: items.extendleft([new(), new()]),
        lambda items, new, rng: items.rotate(2),
    ],
    "stack": [
        lambda items, new, rng: items.pop(rng.randrange(-len(items), len(items))),
        lambda items, new, rng: items.sort(key=str, reverse=True),
        lambda items, new, rng: items.__delitem__(slice(2, None)),
        lambda items, new, rng: items.__setitem__(slice(1, 3), [new()]),
        lambda items, new, rng: bisect.insort(items, new(), key=str),
    ],
}


@pytest.mark.parametrize("kind", USES)
@pytest.mark.parametrize("seed", range(8))
def test_the_recorded_open_list_is_the_real_one_after_any_use(kind, seed):
    def fiddle(items, after_each):
        rng = random.Random(seed)
        for _ in range(150):
            use = rng.choice(EITHER + USES[kind]) if items else EITHER[0]
            use(items, lambda: maze[rng.randrange(3), rng.randrange(3)], rng)
            after_each(list(items))

    def search(space):
        fiddle(getattr(space, kind)(), lambda now: (space.visit(space.start), watched.append(now)))

    maze, watched, plain = Maze(3, 3), [], []
    maze.exits = []
    trace = record(maze, search)
    fiddle(deque() if kind == "queue" else [], plain.append)
    visits = [step for step, each in enumerate(trace) if each.kind == VISIT]
    assert [waiting(trace, step) for step in visits] == watched == plain
    assert len(sentences(trace)) == len(trace) - 1 and Film(trace).scene(len(trace) // 2)


def in_batches(space):
    previous, queue = {space.start: None}, space.queue()
    queue.append(space.start)
    while queue:
        here = queue.popleft()
        if space.visit(here):
            return space.path_back(previous, here)
        new = unseen(space, here, previous)
        previous |= dict.fromkeys(new, here)
        queue.extend(reversed(new))
    return []


def unseen(space, here, previous):
    return [there for there, _ in space.moves(here) if there not in previous]


def with_paths(space):
    queue, seen = space.stack(), {space.start}
    queue.append([space.start])
    while queue:
        path = queue.pop(0)
        if space.visit(path[-1]):
            return path
        for there, _ in sorted(space.moves(path[-1]), key=str):
            if there not in seen:
                seen.add(there)
                queue.append([*path, there])
    return []


def with_heapq(space):
    heap, previous = space.stack(), {space.start: None}
    heapq.heappush(heap, (0, 0, space.start))
    while heap:
        moves, _, here = heapq.heappop(heap)
        if space.visit(here):
            return space.path_back(previous, here)
        for there in unseen(space, here, previous):
            previous[there] = here
            heapq.heappush(heap, (moves + 1, len(previous), there))
    return []


def with_its_own_deque(space):
    queue, previous = deque([space.start]), {space.start: None}
    while queue:
        if space.visit(here := queue.popleft()):
            return space.path_back(previous, here)
        for there in unseen(space, here, previous):
            previous[there] = here
            queue.append(there)
    return []


@dataclass
class Node:
    parent: object
    square: object


def with_nodes(space):
    heap, previous = space.heap(), {space.start: None}
    heap.push(Node(None, space.start), (0, "a"))
    while heap:
        node = heap.pop_least()
        if space.visit(node.square):
            return space.path_back(previous, node.square)
        for there in unseen(space, node.square, previous):
            previous[there] = node.square
            heap.push(Node(node, there), (len(previous), "a"))
    return []


def by_waves(space):
    wave, previous = space.queue(), {space.start: None}
    wave.append(space.start)
    while wave:
        last, found = list(wave), []
        wave.clear()
        for here in last:
            if space.visit(here):
                return space.path_back(previous, here)
            found += (new := unseen(space, here, previous))
            previous |= dict.fromkeys(new, here)
        wave += found
    return []


BREADTH_FIRST = [in_batches, with_paths, with_heapq, with_its_own_deque, with_nodes, by_waves]


@pytest.mark.parametrize("search", BREADTH_FIRST)
def test_any_style_of_breadth_first_search_gets_the_true_distances(search):
    maze = Maze(9, 9, walls=0.2, seed=4)
    maze.exits = [max(maze, key=lambda square: square.distance or 0)]
    trace = record(maze, search)
    visits = [step for step in trace if step.kind in (VISIT, FOUND)]
    assert at(step.square for step in visits) == at(solve(maze, search).visited)
    assert all(trace.open_list.moves[step.entry] == step.square.distance for step in visits)
    reached = set()
    for step in trace:  # nothing is said to have been reached before it has
        assert step.kind != SEEN or step.square in reached
        reached.add(step.square)
    assert all(running_line(trace, step) is not None for step in range(1, len(trace)))


def test_its_own_source_is_listed_with_its_helpers():
    trace = record(maze_of(MUDDY), partial(in_batches))
    lines = [text for _, text in trace.listing]
    assert (trace.name, trace.pseudocode) == ("in_batches", [])
    assert {"def in_batches(space):", "def unseen(space, here, previous):"} <= set(lines)
    added = [step + 1 for step, each in enumerate(trace) if each.kind == ADD]
    assert "queue.extend" in lines[running_line(trace, added[1])]


def test_a_list_is_called_what_its_use_makes_it():
    assert record(Maze(4, 4), with_paths).container == "queue"


def test_a_square_that_is_visited_again_is_not_said_to_be_skipped():
    def twice(space):
        stack = space.stack()
        stack += [space.start] * 3
        space.visit(stack.pop())
        stack.pop()
        space.visit(stack.pop())

    assert record(maze_of("S.E"), twice).kinds.count(STALE) == 1


def test_a_square_that_is_thrown_away_does_not_look_visited():
    def narrow(space):
        queue = space.queue()
        queue.extend(there for there, _ in space.moves(space.start))
        del queue[0]

    trace = record(maze_of("S./.E"), narrow)
    assert Film(trace).scene(len(trace)).shades[2] == UNREACHED


def test_an_endless_search_is_stopped(monkeypatch):
    def endless(space):
        while True:
            space.visit(space.start)

    monkeypatch.setattr(builder, "MOST_STEPS", 3000)
    with pytest.raises(MazeError, match="endless was stopped after"):
        record(maze_of("S.E"), endless)


def test_g_h_and_f_are_known_only_where_the_priority_is_their_sum():
    maze = maze_of(MUDDY)
    trace = record(maze, "astar", heuristic=lambda square, goal: goal.colNum - square.colNum)
    for entry, place in enumerate(trace.open_list.places):
        g, h, f = trace.sums(entry)
        assert h == 4 - place % 5 and f == g + h
    assert not record(maze, "greedy").estimates and not record(maze, "dijkstra").estimates


@pytest.mark.parametrize("name", NAMES)
def test_every_step_of_our_searches_lights_a_line_of_pseudocode(name):
    for text in MUDDY, "S.../..../..#./.#.E":
        trace = record(maze_of(text), name, diagonal=True)
        assert None not in [pseudo_line(trace, step) for step in range(1, len(trace))]
        assert max(map(len, trace.pseudocode)) <= 50


def test_pseudocode_says_what_the_step_did():
    trace = record(maze_of("S.E"), "bfs")
    assert [trace.pseudocode[pseudo_line(trace, step)].strip() for step in (1, 2, 4, 8)] == [
        "put the start on the queue",
        "current = the oldest on the queue",
        "put it on the queue",
        "if it has not been reached:",
    ]


def test_a_result_is_drawn_as_it_was_found():
    maze = maze_of("S../..E")
    result = solve(maze)
    maze[1, 0].add(maze.wall)
    maze[0, 1].add(maze.wall)
    trace = trace_of(result)
    assert trace.outcome == str(result) and maze.wall not in trace.maze[1, 0]


def test_so_is_one_whose_search_never_does_the_same_twice(capsys):
    searches = iter([SEARCHES["dfs"], SEARCHES["bfs"]])
    result = solve(maze_of("S../.../E.."), lambda space: print("hi") or next(searches)(space))
    trace = trace_of(result)
    assert [trace.square(stop.place) for stop in trace.route[::-1]] == result.path
    assert trace.outcome == str(result) and capsys.readouterr().out == "hi\n"


def test_bare_events_are_enough():
    trace = Trace(maze_of("S.E"), "mine.c", "heap")
    events = [Event("add", (0, 1), 3, priority=5), Event("add", (0, 1), 3, priority=2)]
    events += [Event("take", (0, 1), 4), Event("take", (0, 0), 4), Event("visit", (7, 7), 5)]
    Builder(trace).feed(events)
    assert len(trace) == 3 and entry_label(trace, trace.waiting(3)[0])[0] == "(0, 1) 5"
    Builder(trace).feed(Event(kind, (0, 2)) for kind in KINDS)  # every kind is understood
    assert FOUND in trace.kinds


@pytest.mark.parametrize(
    "carrying, room, text",
    [
        ("ba", 12, "a, b"),
        ([("coin", (0, 3))], 12, "coin (0, 3)"),
        ([("coin", (0, 3)), ("coin", 1, 2)], None, "coin (0, 3), coin (1, 2)"),
        ([("coin", (0, 3)), ("coin", (1, 2)), "a"], 12, "a, 2 coins"),
        ([(0, 1), (0, 2), (0, 3)], 12, "3 things"),
    ],
)
def test_things_carried_are_readable(carrying, room, text):
    assert things(frozenset(carrying), room) == text
