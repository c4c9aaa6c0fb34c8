import linecache
import random
import tracemalloc

import oracle
import pytest
from helpers import Book, at, maze_of

from gridworld import Maze, solve
from gridworld.search import SEARCHES
from gridworld.trace.narration import sentence
from gridworld.trace.pseudocode import pseudo_line
from gridworld.trace.recording import NAMES, record
from gridworld.trace.source import running_line
from gridworld.trace.trace import ADD, FOUND, PATH, TAKE, VISIT


def squares(trace, *kinds):
    return at(step.square for step in trace if step.kind in kinds)


def story(trace):
    lit = [running_line(trace, step) for step in range(1, len(trace))]
    return [(sentence(trace, n), trace.listing[index][1].strip()) for n, index in enumerate(lit, 1)]


@pytest.mark.parametrize("search", SEARCHES)
def test_watching_a_search_does_not_change_it(search):
    signs = "....#~" if search == "bidirectional" else "......#~*1aAL="
    for seed in range(20):
        maze = Maze.from_text("\n".join(oracle.random_rows(seed, signs)), occupants=oracle.INVENTED)
        trace, result = (
            record(maze, search, diagonal=seed % 2),
            solve(maze, search, diagonal=seed % 2),
        )
        assert squares(trace, PATH) == at(result.path)[::-1]
        assert search == "wall_follower" or squares(trace, VISIT, FOUND) == at(result.visited)


@pytest.mark.parametrize("name", NAMES)
def test_the_open_list_at_any_step_equals_a_plain_replay(name):
    trace = record(Maze(18, 20, walls=0.15, seed=3), name)
    waiting, expected, longest = [], [[]], 0
    for number, step in enumerate(trace):
        if step.kind == ADD:
            waiting.append(step.entry)
        elif step.kind == TAKE:
            assert trace.waiting(number, 1) == [step.entry]  # what is shown first goes first
            waiting.remove(step.entry)
        expected.append(sorted(waiting))
        longest = max(longest, len(waiting))
    for step in random.Random(1).sample(range(len(trace) + 1), 40):
        assert sorted(trace.waiting(step)) == expected[step]
        assert trace.open_list.length(step) == len(expected[step])
    assert trace.open_list.longest == longest


def test_dfs_never_pushes_more_than_4n_times():
    for seed in range(20):
        assert (
            0 < len(squares(record(Maze(9, 9, walls=seed / 100, seed=seed), "dfs"), ADD)) <= 4 * 81
        )


def test_each_step_has_its_sentence_and_its_real_line():
    trace = record(maze_of("S.#/#.E"), "bfs")
    assert story(trace)[:7] == [
        ("(0, 0) joins the back of the queue.", "openList.append(space.start)"),
        ("(0, 0) has waited longest, so it comes off the queue.", "current = openList.popleft()"),
        ("(0, 0) is visited.", "if space.visit(current):"),
        ("(1, 0) holds the Wall, so it is skipped.", "for neighbour, _ in space.moves(current):"),
        (
            "(0, 1) joins the back of the queue, 1 move from the start.",
            "openList.append(neighbour)",
        ),
        ("(0, 1) has waited longest, so it comes off the queue.", "current = openList.popleft()"),
        ("(0, 1) is visited.", "if space.visit(current):"),
    ]
    assert (
        "(0, 0) has been reached already, so it is skipped.",
        "if neighbour not in previous:",
    ) in story(trace)
    assert all(linecache.getline(*line).strip() == text.strip() for line, text in trace.listing[1:])
    assert trace.listing[0][1] == "def bfs(space):"
    assert sentence(trace, 0) == "bfs is about to start at (0, 0)."


@pytest.mark.parametrize(
    "name, text, words",
    [
        ("markReachable", "SA/..", "(0, 1) is skipped: the Door A will not allow this move."),
        ("markReachable", "Sa.", "2 moves from the start, carrying a."),
        ("markReachable", "S..", "(0, 0) holds the Mark, so it is skipped."),
        ("dfs", "S../...", "has been visited already"),
        ("astar", "S~E", "goes on the heap with priority 6 (g 5 + h 1)."),
        ("bfs", "S#/..", "(1, 1) is round a corner"),
        ("backtrack", "S.", "(0, 1) is a dead end"),
    ],
)
def test_sentences(name, text, words):
    trace = record(maze_of(text), name, diagonal="corner" in words)
    assert any(words in said for said, _ in story(trace))


@pytest.mark.parametrize(
    "words, line, pseudocode",
    [
        ("holds the Wall", "if neighbour.contains(self.wall):", "holds the Wall, skip"),
        ("holds the Mark", "square.contains(self.mark):", "holds the Mark, skip"),
        ("the Door A", "self.landing(", "another occupant refuses"),
    ],
)
def test_a_skip_lights_the_test_that_made_it(words, line, pseudocode):
    trace = record(maze_of("S.#/A.."), "markReachable")
    skips = [(step, lit) for step, (said, lit) in enumerate(story(trace), 1) if words in said]
    assert skips
    for step, lit in skips:
        assert line in lit and pseudocode in trace.pseudocode[pseudo_line(trace, step)]


def test_an_override_from_the_book_is_recorded_with_its_own_lines():
    methods = {name: vars(Book)[name] for name in ("markReachable", "expand", "checkAndAdd")}
    maze = type("Mine", (Maze,), methods).from_text("S.\n#.")
    trace = record(maze, "markReachable")
    assert squares(trace, ADD) == squares(trace, TAKE) == [(0, 0), (0, 1), (1, 1)]
    assert {"start.add(self.mark)", "square.add(self.mark)"} <= {line for _, line in story(trace)}
    assert "expand" not in vars(maze) and not vars(maze.mark)


def test_memory_is_a_few_bytes_a_step():
    maze = Maze(60, 60)
    record(Maze(2, 2), "dfs")
    tracemalloc.start()
    trace = record(maze, "dfs")
    used = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert used / len(trace) < 40
