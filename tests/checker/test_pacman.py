"""Berkeley's search.py, as it is handed in."""

# ruff: noqa: E501

import networkx as nx
import pytest
from answers import edit
from pacman_answers import GUIDED, HEAD, HEAP, OUT_OF_ORDER, QUEUE, RIGHT, STACK, WRONG

import gridworld
from gridworld.checker.checking import check
from gridworld.checker.python.child.stand_ins import game, util
from gridworld.course.catalogue import PACMAN
from gridworld.course.graphs import GUIDED_GRAPHS, GraphProblem
from gridworld.course.pacman import ILLEGAL, Problem, heuristic
from gridworld.course.puzzles import Puzzle

UNWRITTEN = 'def {}:\n    """Words."""\n    "*** YOUR CODE HERE ***"\n    util.raiseNotDefined()\n'


@pytest.mark.parametrize("search, notes, source", RIGHT, ids=[case[0] for case in RIGHT])
def test_right_answers_pass(write, in_process, search, notes, source):
    verdict = check(write("search.py", source), PACMAN[f"pacman_{search}"])
    assert (verdict.mistake, list(verdict.notes)) == (None, notes), verdict.message


@pytest.mark.parametrize("search, mistake, _, source", WRONG, ids=["-".join(w[:2]) for w in WRONG])
def test_mistakes_are_named_on_a_tiny_maze(write, in_process, search, mistake, _, source):
    verdict = check(write("search.py", source), PACMAN[f"pacman_{search}"])
    assert verdict.mistake == mistake and verdict.score < 1, verdict.message
    assert len(verdict.maze.replace("\n", "")) <= (25 if "~" in verdict.maze else 16)


def test_one_file_is_four_exercises_and_what_is_unwritten_is_no_failure(cli, write, in_process):
    source = STACK + UNWRITTEN.format("breadthFirstSearch(problem)")
    source += UNWRITTEN.format("uniformCostSearch(problem)") + GUIDED
    result = cli("check", write("search.py", source), "--json")
    mistakes = [(each["exercise"], each["mistake"]) for each in result.json["exercises"]]
    assert mistakes == list(zip(PACMAN, [None, "not-started", "not-started", None]))
    assert result.status == 0 and not gridworld.check("search.py").passed
    assert cli("check", "search.py", "--exercise", "pacman_bfs").status == 1


def test_a_report_has_the_students_coordinates_and_the_faulty_line(cli, write):
    source = edit(STACK, "plan + [action]", "[action] + plan")
    facts = cli("check", write("search.py", source), "--exercise", "pacman_dfs", "--json").json
    assert facts["maze"] == "S.\n#E" and "goes South from (0, 1)" in facts["message"]
    assert "[action] + plan" in source.split("\n")[facts["line"] - 1]


HANDED_ON = edit(QUEUE, "(problem):\n    fringe = util.Queue()",
                 "(problem):\n    return go(problem, util.Stack())\ndef go(problem, fringe):")  # fmt: skip
LAST_STEP = edit(HEAP, "[], 0)", "[])", ", spent =", " =", "total = spent + cost", "pass", ", total), total)", "), cost)", "plan", "actions")  # fmt: skip
EARLY_GOAL = edit(QUEUE, "            if successor not", "            if problem.isGoalState(successor):\n                return plan  # short\n            if successor not")  # fmt: skip


@pytest.mark.parametrize(
    ("search", "source", "faulty"),
    [
        ("bfs", HANDED_ON, "util.Stack"),
        ("ucs", LAST_STEP, "), cost)"),
        ("ucs", edit(HEAP, "total), total)", "total))"), "total))"),
        ("bfs", EARLY_GOAL, "isGoalState(successor)"),
    ],
)
def test_the_faulty_line_is_found(write, search, source, faulty):
    verdict = check(write("search.py", source), PACMAN[f"pacman_{search}"], effort=0.9)
    assert faulty in source.split("\n")[verdict.line - 1]


def test_the_students_own_util_is_used(write, no_repair):
    write(
        "util.py", "from collections import deque\nclass Queue(deque):\n    push = deque.appendleft"
    )
    source = edit(QUEUE, "not fringe.isEmpty()", "fringe")
    assert check(write("search.py", source), PACMAN["pacman_bfs"]).passed
    write("util.py", "\nif True")
    assert "util.py (line 2)" in check("search.py", PACMAN["pacman_bfs"]).summary


@pytest.mark.parametrize("old", ["print 'old'", "SEED = 12345678901L"])
def test_ours_stands_in_for_a_util_in_python_2(write, in_process, old):
    write("util.py", old)
    assert check(write("search.py", QUEUE), PACMAN["pacman_bfs"]).passed


@pytest.mark.parametrize(
    "old", ["    print 'old'\n", "    xrange(3)\n", "    if 1:\n        pass\n\tprint 'old'\n"]
)
def test_a_search_in_python_2_has_no_mark(cli, write, in_process, old):
    write("search.py", edit(QUEUE, "    closed = set()\n", f"    closed = set()\n{old}"))
    result = cli("check", "search.py", "--exercise", "pacman_bfs", "--json")
    assert (result.status, result.json["mistake"]) == (2, "unchecked")
    assert "is written in Python 2" in result.json["message"]
    assert cli("check", "search.py").status == 2


def test_a_search_that_is_left_out_is_not_started(cli, write, in_process):
    result = cli("check", write("search.py", STACK), "--json")
    assert [each["mistake"] for each in result.json["exercises"][:2]] == [None, "not-started"]


def test_the_edition_that_has_expand(write, in_process):
    spent = (
        "problem.getCostOfActionSequence(plan) + problem.getActionCost(state, action, successor)"
    )
    step = "assert successor == problem.getNextState(state, action)\n                total ="
    source = edit(HEAP, "getSuccessors", "expand", "spent + cost", spent, "total =", step)
    assert check(write("search.py", source), PACMAN["pacman_ucs"]).passed


@pytest.mark.parametrize("search, words, source", OUT_OF_ORDER, ids=range(len(OUT_OF_ORDER)))
def test_the_graphs_tell_the_orders_apart(write, in_process, search, words, source):
    verdict = check(write("search.py", source), PACMAN[f"pacman_{search}"])
    assert next(stage.name for stage in verdict.stages if not stage.passed) == "graphs"
    assert words in " ".join(verdict.message.split()) and "getSuccessors('S') is" in verdict.message


@pytest.mark.parametrize("graph", GUIDED_GRAPHS, ids=range(len(GUIDED_GRAPHS)))
def test_a_graph_has_no_ties_and_agrees_with_networkx(graph):
    peer, problem = nx.DiGraph(), GraphProblem(graph, lambda kind, cell: None)
    peer.add_weighted_edges_from(graph.steps)
    least = nx.single_source_dijkstra_path_length(peer, "S")
    best = min(least[goal] for goal in graph.goals)
    ranks = {state: cost + heuristic(state, problem) for state, cost in least.items()}
    order, plan = graph.searched("cheapest")
    assert order == sorted((state for state in ranks if ranks[state] < best), key=ranks.get)
    assert len({ranks[state] for state in order}) == len(order)
    assert [*ranks.values()].count(best) == 1 and problem.getCostOfActions(plan) == best
    assert all(len([*nx.all_shortest_paths(peer, "S", state, "weight")]) == 1 for state in peer)
    assert all(heuristic(a, problem) <= cost + heuristic(b, problem) for a, b, cost in graph.steps)
    assert problem.getCostOfActions(None) == problem.getCostOfActions(["North"]) == ILLEGAL


@pytest.mark.parametrize(
    "source, words",
    [
        (HEAD + "def uniformCostSearch(problem):\n    print 'Start:', 1\n", "in Python 2"),
        (edit(HEAP, "continue", "break"), "a way to the goal, but your code reached raiseNot"),
        (edit(HEAP, "    fringe = ", "    util.raiseNotDefined()\n    fringe = "), "not written"),
        (edit(HEAP, "getSuccessors(state)", "getSuccessors((state, plan))"), "needs a state"),
        (edit(HEAP, "    closed = ", "    problem.getSuccessors(problem.startState)\n    closed = "), "on line 8, and"),
    ],
    ids=range(5),
)  # fmt: skip
def test_what_is_said(write, in_process, source, words):
    assert words in check(write("search.py", source), PACMAN["pacman_ucs"]).summary


@pytest.mark.parametrize("puzzle", PACMAN["pacman_astar"].suite[-32:-7], ids=lambda p: str(p.size))
def test_the_problem_agrees_with_networkx_and_its_heuristic_is_consistent(puzzle):
    problem, graph = Problem(puzzle, lambda kind, cell: None), nx.DiGraph()
    for row, col in puzzle.least:
        state = col, puzzle.height - 1 - row
        for after, action, cost in problem.getSuccessors(state):
            graph.add_edge(state, after, weight=cost, action=action)
            assert heuristic(state, problem) <= cost + heuristic(after, problem)
            assert game.Actions.directionToVector(action) == (after[0] - col, after[1] - state[1])
    cost, path = nx.single_source_dijkstra(graph, problem.getStartState(), problem.goal)
    plan = [graph[a][b]["action"] for a, b in zip(path, path[1:])]
    assert problem.getCostOfActions(plan) == cost == puzzle.least[puzzle.exit]


def test_a_method_that_only_their_own_util_could_have(write, in_process):
    source = edit(QUEUE, "not fringe.isEmpty()", "fringe.howMany()")
    verdict = check(write("search.py", source), PACMAN["pacman_bfs"])
    assert verdict.mistake == "crash" and "The course's util.py has no howMany" in verdict.message


def test_what_cannot_be_done_costs_what_the_course_says():
    problem = Problem(Puzzle("SE"), lambda kind, cell: None)
    assert {problem.getCostOfActions(plan) for plan in (None, ["West"], [[]])} == {ILLEGAL}
    with pytest.raises(TypeError, match="needs a state"):
        heuristic(((0, 0), "East", 1), problem)


def test_the_stand_ins():
    queue = util.PriorityQueue()
    for item, priority in ("a", 3), ("b", 2), ("c", 2), ("a", 1), ("b", 9):
        queue.update(item, priority)
    assert [queue.pop() for _ in range(3)] == ["a", "b", "c"] and queue.isEmpty()
    assert util.Counter()["new"] == 0 and util.manhattanDistance((0, 3), (2, 0)) == 5
    assert game.Directions.LEFT["North"] == "West" == game.Actions.reverseDirection("East")
