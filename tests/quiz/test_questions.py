"""The quiz's answers and reasons, against searches that share no code with it."""

import random
from itertools import islice, product

import pytest
from helpers import at, distances, maze_of

from gridworld import Maze, MazeError, Occupant, generate, solve
from gridworld.course import orders
from gridworld.course.puzzles import Puzzle
from gridworld.quiz.attempt import Attempt
from gridworld.quiz.mistakes import first_slips
from gridworld.quiz.question import TITLES, Question
from gridworld.quiz.setting import VISITS, questions
from gridworld.quiz.turns import ASKS, turns_of

WAYS = {"N": (-1, 0), "S": (1, 0), "E": (0, 1), "W": (0, -1)}


def by_hand(text, order, rank, rejoin):
    """Visits, and who joins at each. `rank(age, g, h, last cost)` is least for the next to go."""
    signs = {(r, c): s for r, row in enumerate(text.split()) for c, s in enumerate(row)}
    start = next(cell for cell in signs if signs[cell] == "S")
    end = next((cell for cell in signs if signs[cell] == "E"), start)
    waiting, best, joins, age = [((), start, 0)], {start: 0}, {}, 0
    while waiting:
        waiting.remove(entry := min(waiting))
        _, cell, spent = entry
        if cell in joins:
            continue
        joins[cell] = []
        if signs[cell] == "E":
            break
        for down, across in map(WAYS.get, order):
            to = cell[0] + down, cell[1] + across
            if signs.get(to, "#") != "#" and to not in joins:
                cost = 5 if signs[to] == "~" else 1
                cheaper = rejoin == "if cheaper" and spent + cost < best.get(to, 0)
                if to not in best or rejoin == "always" or cheaper:
                    age, best[to] = age + 1, spent + cost
                    h = abs(to[0] - end[0]) + abs(to[1] - end[1])
                    waiting.append((rank(age, best[to], h, cost), to, best[to]))
                    joins[cell].append(to)
    return joins


OLDEST = lambda age, g, h, last: age, "never"  # noqa: E731
NEWEST = lambda age, g, h, last: -age  # noqa: E731
RIGHT = {
    "markReachable": OLDEST,
    "bfs": OLDEST,
    "dfs": (NEWEST, "always"),
    "dijkstra": (lambda age, g, h, last: (g, age), "if cheaper"),
    "astar": (lambda age, g, h, last: (g + h, h, age), "if cheaper"),
}
WRONG = {  # each with the order that it takes for NSEW
    "a stack for a queue": ("NSEW", NEWEST, "never"),
    "a queue for a stack": ("NSEW", *OLDEST),
    "the neighbours in the opposite order": ("WESN", *OLDEST),
    "the order of recursion": ("WESN", NEWEST, "always"),
    "marking on the push": ("NSEW", NEWEST, "never"),
    "ignoring the costs": ("NSEW", *OLDEST),
    "counting only the last move": ("NSEW", lambda age, g, h, last: (last, age), "never"),
    "leaving out h": ("NSEW", *RIGHT["dijkstra"]),
    "leaving out g": ("NSEW", lambda age, g, h, last: (h, age), "never"),
}


@pytest.fixture(scope="module", params=TITLES)
def asked(request):
    return list(islice(questions(request.param, seed=1), 15))


def test_the_answers_are_those_of_an_independent_search(asked):
    for question in asked:
        joins = by_hand(str(question.maze), question.order, *RIGHT[question.search])
        assert [turn.answer for turn in turns_of(question, "visits")] == list(joins)
        expanded = [cell for cell in joins if cell not in question.exits]
        clicks = [choice for cell in expanded for choice in [*joins[cell], None]]
        assert [turn.answer for turn in turns_of(question, "joins")] == clicks


def test_all_are_different_and_equally_long(asked):
    assert len({tuple(question.answer) for question in asked}) == len(asked)
    assert {len(question.answer) for question in asked} == {VISITS}


def test_each_usual_wrong_search_goes_wrong_just_where_the_key_says(asked):
    for question in asked:
        assert len(first_slips(question)) >= 2
        for mistake, (number, cell) in first_slips(question).items():
            swapped = "NSWE", *RIGHT[question.search]
            order, *search = WRONG.get(mistake.name, swapped)
            order = "".join(question.order["NSEW".index(way)] for way in order)
            visits = list(by_hand(str(question.maze), order, *search))
            assert visits[:number] == [*question.answer[: number - 1], cell] != question.answer


def test_every_square_has_a_reason_that_names_no_answer(asked):
    for question, ask in product(asked[:5], ASKS):
        for turn, cell in product(turns_of(question, ask), product(range(5), range(6))):
            if cell != turn.answer:
                assert turn.comment(cell).startswith(f"{cell} ")
                assert str(turn.answer) not in turn.comment(cell)


@pytest.mark.parametrize(
    "search, words, rule",
    [
        ("bfs", "a nearer Square is waiting", orders.nearest_first),
        ("dfs", "lower in the stack", orders.deepest_first),
    ],
)
def test_a_click_is_told_that_it_breaks_the_rule_when_the_checker_agrees(search, words, rule):
    for question in islice(questions(search, seed=2), 15):
        puzzle = Puzzle(str(question.maze))
        for index, turn in enumerate(turns_of(question, "visits")):
            for entry in question.visits[index].choices:
                breaks = rule(puzzle, [*question.answer[:index], entry.cell]) is not None
                assert (words in turn.comment(entry.cell)) == breaks


def test_one_seed_gives_the_same_questions_on_every_python():
    first = next(questions("bfs", seed=1))
    assert str(first.maze).replace("\n", "/") == "....../..E.../#....#/..#.S#/....#."


@pytest.mark.parametrize("search", ["markReachable", "bfs", "dfs", "dijkstra"])
def test_on_any_terrain_the_right_clicks_score_full_marks(search):
    dice = random.Random(1)
    for _ in range(25):
        signs = [*"SE11", *dice.choices("....#~**<v", k=16)]
        dice.shuffle(signs)
        maze = maze_of("/".join("".join(signs[n : n + 5]) for n in range(0, 20, 5)))
        question = Question(maze, search)
        if search == "markReachable":
            assert sorted(question.answer) == sorted(distances(maze))
        else:
            assert question.answer == at(solve(maze, search).visited)
        for attempt in (Attempt(question, ask) for ask in ASKS):
            while attempt.turn:
                attempt.choose(attempt.turn.answer)
            assert attempt.score == len(attempt.turns) > 0


ROOM = ".../.S./..E"


@pytest.mark.parametrize(
    "search, text, ask, done, choice, words",
    [
        ("bfs", ROOM, "visits", 1, (1, 0), "newest on the open list. That is what a stack would"),
        ("bfs", ROOM, "visits", 1, (2, 1), "joined north, south, east, west: first in, first out"),
        ("bfs", ROOM, "visits", 2, (0, 2), "is 2 moves from the start, and a nearer Square"),
        ("bfs", ROOM, "visits", 3, (2, 2), "is an exit, but it must wait its turn"),
        ("bfs", ROOM, "visits", 1, (0, 0), "is not on the open list"),
        ("bfs", ROOM, "visits", 2, (1, 1), "has been visited already"),
        ("bfs", "S#/.E", "visits", 1, (0, 1), "holds the Wall"),
        ("dfs", "#.#/.S./..E", "visits", 1, (1, 2), "is what swapping east and west would give"),
        ("dfs", ROOM, "visits", 2, (0, 1), "is the oldest on the open list. That is what a queue"),
        ("dfs", "E../.S./...", "visits", 3, (0, 0), "marking on the push"),
        ("dijkstra", "S~E/...", "visits", 2, (0, 1), "ignores costs. It has g = 5, and a Square"),
        ("dijkstra", ROOM, "visits", 1, (1, 0), "a tie goes to the Square that joined first"),
        ("astar", "S~E/.../...", "visits", 1, (0, 1), "That is what greedy search would give"),
        ("astar", "S../..E", "visits", 2, (0, 1), "Dijkstra would give, which leaves out h"),
        ("astar", "S../..E", "visits", 2, (0, 1), "a tie goes to the lower h"),
        ("bfs", ROOM, "joins", 0, (2, 1), "does join, but not yet"),
        ("bfs", ROOM, "joins", 1, (0, 1), "has just joined"),
        ("bfs", ROOM, "joins", 0, (0, 0), "is diagonal to (1, 1)"),
        ("bfs", ROOM, "joins", 0, None, "There is still a neighbour"),
        ("bfs", "S./../.E", "joins", 6, (1, 1), "marking on the way off"),
        ("bfs", "S.E", "joins", 0, (0, 2), "is not a neighbour of (0, 0)"),
        ("bfs", "S<E", "joins", 0, (0, 1), "is not where any move from (0, 0) ends"),
        ("dfs", "S./../E#", "joins", 5, None, "Leaving it out is what marking on the push"),
        ("dijkstra", "S./../.E", "joins", 6, (1, 1), "this way to it is no cheaper"),
    ],
)  # fmt: skip
def test_reasons(search, text, ask, done, choice, words):
    assert words in turns_of(Question(maze_of(text), search), ask)[done].comment(choice)


def test_only_a_first_try_scores():
    attempt = Attempt(Question(maze_of("S..E")))
    for choice in (0, 0), None, (0, 2), (0, 3):
        attempt.choose(choice)
    assert attempt.done == 1 and attempt.remark.endswith("Try again.")
    attempt.choose((0, 1))
    attempt.give_up()
    assert attempt.remark == "(0, 2) is visit 3."
    attempt.choose((0, 3))
    assert attempt.turn is None and attempt.prompt.startswith("You scored 2 out of 4.")


def test_the_rules_give_the_order_the_ties_the_costs_and_the_occupants():
    rules = " ".join(Question(maze_of("S~>E"), "astar", "wens").rules())
    for words in "west, east, north, south", "the lower h", "5 into Mud", "OneWay (>): An arrow":
        assert words in rules


def test_a_teachers_maze_gets_other_ends_and_is_left_alone():
    maze = generate("rooms", 7, 9, seed=3)
    maze.exits = [maze.waves()[3][0]]
    before = str(maze), [square.distance for square in maze]
    asked = list(islice(questions("bfs", 1, maze=maze), 4))
    assert str(asked[0].maze) == before[0]
    assert len({str(q.maze) for q in asked}) == 4 and len({len(q.answer) for q in asked}) == 1
    assert (str(maze), [square.distance for square in maze]) == before


class Knight(Maze):
    def squares_beside(self, square):
        return []


class Gate(Occupant):
    symbol, period = "G", 3


@pytest.mark.parametrize(
    "maze, search, words",
    [
        (lambda: maze_of("SaAE"), "bfs", r"picked up at \(0, 1\)"),
        (lambda: maze_of("SaAE"), "markReachable", r"picked up at \(0, 1\)"),
        (lambda: maze_of("SGE", occupants=[Gate]), "bfs", "changes with time"),
        (lambda: maze_of("S1.1E"), "astar", "Manhattan"),
        (lambda: maze_of("S.."), "astar", "needs an exit"),
        (lambda: Maze(3, 41), "bfs", "limit for a quiz is 40x40"),
        (lambda: Knight(3, 3), "bfs", "its own squares_beside"),
        (lambda: Maze(3, 3), "greedy", "no quiz called 'greedy'"),
    ],
)
def test_what_the_rules_cannot_describe_is_refused(maze, search, words):
    with pytest.raises(MazeError, match=words):
        Question(maze(), search)
