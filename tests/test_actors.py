"""Actors, with no window."""

import copy
import pickle
import random
from dataclasses import dataclass

import pytest

from gridworld import Actor, Maze, MazeError, Occupant, Space, Square, Wall, solve
from gridworld.engine import steps
from gridworld.engine.states import carried_at, home_of
from gridworld.search import as_it_was

WAYS = ["up", "down", "left", "right"]


class Player(Actor):
    symbol = "P"

    def on_key(self, key):
        if key in WAYS:
            self.step(key)

    def on_click(self, square):
        self.move_to(square)


class Monster(Actor):
    symbol = "M"

    def act(self):
        path = solve(self.maze, start=self.square, goal=lambda square: Player in square).path
        if len(path) > 1:
            self.move_to(path[1])
        if Player in self.square:
            self.maze.stop("Caught!")


class Counter(Actor):
    symbol = "c"

    def __init__(self):
        self.turns = []

    def act(self):
        self.turns.append(self.maze.ticks)


def game(text, *others, kind=Maze):
    return kind.from_text(text, occupants=[Player, Monster, Counter, *others])


def places(maze):
    for actor in maze.actors():
        assert maze.squares_with(actor) == [actor.square] and actor.maze is maze
    assert len(maze.actors()) == sum(held.is_actor for s in maze for held in s.occupants)
    return [actor.square.position for actor in maze.actors()]


def test_a_chase_ends_and_then_nothing_moves():
    maze = game("P..\n.#.\n..M")
    maze.press("right")
    for _ in range(5):
        maze.tick()
    assert (maze.ticks, maze.stopped, maze.message) == (3, True, "Caught!")
    maze.press("left")
    maze.click((2, 2))
    assert places(maze) == [(0, 1), (0, 1)]


def test_each_symbol_makes_a_new_actor_and_none_are_equal():
    maze = game("cc\nPc")
    first, second, third = maze.actors(Counter)
    assert places(maze) == [(0, 0), (0, 1), (1, 0), (1, 1)]
    second.move_to(first.square)
    first.square.add(third)
    maze[0, 0].remove(second)
    maze.tick()
    assert [first.turns, second.turns, third.turns] == [[0], [], [0]]
    assert second.square is None and second not in maze[0, 0]
    maze[0, 0].remove(Counter)
    assert places(maze) == [(1, 0)]


def test_an_instance_is_a_pattern_that_is_never_itself_placed():
    pattern = Counter()
    pattern.turns.append("old")
    maze = Maze.from_text("cc", occupants=[pattern])
    maze.tick()
    assert [actor.turns for actor in maze.actors()] == [["old", 0]] * 2
    assert (pattern.turns, pattern.square) == (["old"], None)


def test_dataclass_actors_that_compare_equal_are_still_two():
    @dataclass
    class Sheep(Actor):
        wool: int = 1
        symbol = "s"

    maze = game("ss", Sheep)
    one, other = maze.actors()
    one.step("right")
    one.step("left")
    assert places(maze) == [(0, 0), (0, 1)] and other in maze[0, 1]


def test_a_removal_costs_nobody_else_a_turn_and_a_newcomer_waits():
    class Reaper(Actor):
        symbol = "R"

        def act(self):
            self.maze[0, 0].remove(Counter)
            self.maze[0, 3].remove(Counter)
            self.square.add(Counter)
            self.square.remove(self)

    maze = game("cRccc", Reaper)
    before = maze.actors(Counter)
    maze.tick()
    assert [actor.turns for actor in before] == [[0], [0], [], [0]]
    assert places(maze) == [(0, 2), (0, 4), (0, 1)] and maze.actors()[-1].turns == []


def test_a_move_to_its_own_square_or_a_refused_one_changes_nothing():
    class Gate(Occupant):
        symbol = "G"

        def enter(self, move):
            return move.replace(carrying={"ticket"})

    maze = game("PG\nc#", Gate)
    player = maze.actors()[0]
    maze[0, 1].add(Wall)
    held = [square.occupants for square in maze]
    player.move_to(player.square)
    player.square.add(player)
    assert not any(player.step(way) for way in ["right", "up", "left", (0, 0), (1, 1)])
    assert [square.occupants for square in maze] == held and not player.carrying


def test_an_actor_can_go_to_another_maze():
    one, other = game("Pc"), game("c.")
    one.actors()[0].move_to(other[0, 1])
    assert (places(one), places(other)) == ([(0, 1)], [(0, 0), (0, 1)])


class Torus(Maze):
    def squares_beside(self, square):
        row, col = square.position
        ways = steps.WAYS.values()
        return [self[(row + r) % self.height, (col + c) % self.width] for r, c in ways]


class Blinker(Occupant):
    symbol, period = "!", 3

    def enter(self, move):
        return move if move.time else None


class Smell(Occupant):
    symbol = "%"

    def any_move(self, move, home):
        return None if move.target.position == (home.rowNum + 1, home.colNum) else move


@pytest.mark.parametrize("seed", range(40))
def test_a_step_ends_where_a_searchs_move_does(seed):
    chance = random.Random(seed)
    signs = ["P", "1", "1", *chance.choices("......##**~<>^vaA" + "!%"[: seed % 3], k=33)]
    chance.shuffle(signs)
    text = "\n".join("".join(signs[at : at + 6]) for at in range(0, 36, 6))
    maze = game(text, Blinker, Smell, kind=Maze if seed % 2 else Torus)
    [player] = maze.actors()
    space = Space(maze, start=player.square, diagonal=bool(seed % 2))
    state, ways = space.start, [(r, c) for r in (-1, 0, 1) for c in (-1, 0, 1) if r or c]
    for way in chance.choices(ways, k=60):
        before, landed = player.square, space.walk(state, way)
        moved = player.step(way)
        if landed:
            state = landed
            maze.tick()
        assert (player.square, player.carrying) == (home_of(state), carried_at(state))
        assert moved == (player.square is not before)


def test_a_step_takes_no_census_but_notices_new_rules(monkeypatch):
    class Guard(Actor, Smell):
        symbol = "G"

    taken = []
    monkeypatch.setattr(steps, "Census", lambda m, real=steps.Census: taken.append(m) or real(m))
    maze = game("...\nP..", Guard)
    [player] = maze.actors()
    assert player.step("right") and player.step("left") and len(taken) == 1
    maze[0, 1].add(guard := Guard())
    assert not player.step("right")
    assert guard.step("right") and player.step("right") and not player.step("right")
    guard.square.remove(guard)
    assert player.step("right") and len(taken) == 3


def test_a_search_sees_the_actors_where_they_are_now():
    class Boulder(Actor):
        symbol, blocks = "O", True

    maze = game("SOE\n#.#", Boulder)
    assert not solve(maze).found
    maze.actors()[0].step("down")
    assert solve(maze).moves == 2


@pytest.mark.parametrize(
    "do, says",
    [
        (lambda actor: actor.step("north"), 'a direction is "up", "down"'),
        (lambda actor: actor.step(actor.square), "use move_to"),
        (lambda actor: (setattr(actor, "square", actor.maze[0, 1]), actor.maze.tick()), "its own"),
        (lambda actor: actor.move_to((5, 5)), "outside the 1x2 maze"),
        (lambda actor: Player().step("up"), "this Player is not in a maze yet"),
        (lambda actor: Player().move_to((0, 0)), "this Player is not in a maze yet"),
        (lambda actor: (actor.square.remove(actor), actor.step("up")), "has been removed"),
        (lambda actor: (vars(actor).update(sight="far"), actor.maze.tick()), "the sight 'far'"),
        (lambda actor: (vars(actor).update(sight=1, seen=[]), actor.maze.tick()), "another name"),
    ],
)
def test_a_slip_is_explained(do, says):
    with pytest.raises(MazeError, match=says):
        do(game("P.").actors()[0])


def test_sight_stops_at_walls_and_seen_remembers():
    class Scout(Player):
        symbol, sight = "s", 2

    maze = game("s#..\n....", Scout)
    [scout] = maze.actors()
    assert {s.position for s in scout.seen} == {(0, 0), (0, 1), (1, 0), (1, 1)}
    maze.click((1, 3))
    assert scout.seen == set(maze) and maze[0, 0] not in scout.in_sight()


@pytest.mark.parametrize(
    "copier", [copy.copy, copy.deepcopy, lambda m: pickle.loads(pickle.dumps(m))]
)
def test_a_copy_has_its_own_actors(copier):
    maze = game("c" * 1500 + "P")
    for actor, friend in zip(maze.actors(), maze.actors()[1:]):
        actor.friend = friend
    twin = copier(maze)
    twin.press("left")
    twin.tick()
    first, second = twin.actors()[:2]
    assert first.friend is second and first.turns == [0] and first.square is twin[0, 0]
    assert twin.actors()[-1].square is twin[0, 1499]
    assert maze.actors()[0].turns == [] and maze.actors()[-1].square is maze[0, 1500]


def test_a_copy_of_an_actor_is_nowhere_yet():
    maze = game("P.")
    maze[0, 1].add(copy.copy(maze.actors()[0]))
    assert places(maze) == [(0, 0), (0, 1)]


def test_a_result_leaves_the_actors_where_they_have_gone():
    maze = game("SPcE")
    result = solve(maze)
    maze.press("left")
    maze[0, 2].remove(Counter)
    then, _ = as_it_was(result)
    assert (str(then), str(maze)) == ("SPcE", "P..E")
    assert (places(then), places(maze)) == ([(0, 1), (0, 2)], [(0, 0)])


def test_the_books_constructor_may_add_actors():
    class BookMaze(Maze):
        def __init__(self):
            from gridworld import Mark

            self.wall, self.mark = Wall(), Mark()
            self.rows = [[Square(0, col) for col in range(3)]]
            self.rows[0][0].add(Player())

    maze = BookMaze()
    maze.press("right")
    assert places(maze) == [(0, 1)]
