"""Playing a Maze, and stepping back through it."""

import itertools
import random
import tracemalloc
from collections import Counter, deque
from dataclasses import dataclass, field

import pytest

from gridworld import Actor, Maze, Occupant, Wall, solve
from gridworld.trace import playthrough
from gridworld.trace.playthrough import ActorError, Playthrough
from gridworld.trace.recording import trace_of

WAYS = ["up", "down", "left", "right"]


class Diary:
    __slots__ = ("pages", "last")

    def __init__(self):
        self.pages = deque(maxlen=3)


@dataclass
class Grass(Occupant):
    height: int = 0


@dataclass
class Rabbit(Actor):
    symbol = "r"
    eaten: dict = field(default_factory=lambda: {"at": [], "tally": Counter()})

    def __post_init__(self):
        self.diary, self.dice = Diary(), random.Random(1)

    def act(self):
        self.step(random.choice(WAYS))
        self.eaten["at"].append(self.square.position)
        self.eaten["tally"][self.square.rowNum] += 1
        self.diary.pages.append(self.dice.random())
        self.diary.last = self.square.visitor = self.maze.ticks
        for held in self.square.occupants:
            if isinstance(held, Grass):
                held.height += 1
        luck = random.random()
        if luck < 0.1:
            self.square.add(Rabbit)
        elif luck < 0.2:
            self.square.remove(self)
            self.maze.message = f"{len(self.maze.actors())} left"
        elif luck < 0.4:
            self.square.add(Grass)


class Player(Actor):
    symbol, sight = "P", 1

    def on_key(self, key):
        self.step(key)
        self.maze.score = getattr(self.maze, "score", 0) + 1
        self.maze.markReachable(self.square)

    def on_click(self, square):
        square.add(Wall) if square is not self.square else self.maze.stop("Done")


def meadow():
    return Maze.from_text("P.a.r\n.r*..\n..A.r\nr...E", occupants=[Player, Rabbit])


def everything(maze):
    def own(actor):
        if isinstance(actor, Player):
            return sorted(s.position for s in actor.seen), actor.carrying
        diary = actor.diary
        return actor.eaten, diary.pages, getattr(diary, "last", None), actor.dice.getstate()

    squares = [(s.occupants, s.distance, s.previous, vars(s).get("visitor")) for s in maze]
    actors = [(type(actor), actor.square, own(actor)) for actor in maze.actors()]
    facts = maze.ticks, maze.message, maze.stopped, vars(maze).get("score"), random.getstate()
    return repr((squares, actors, facts))


@pytest.mark.parametrize("seed", range(12))
def test_going_back_and_forward_again_gives_the_same_maze(seed):
    random.seed(seed)
    chance, maze = random.Random(seed), meadow()
    game = Playthrough(maze)
    moves = [game.tick] * 14 + [
        lambda key=key: game.press(key) for key in chance.choices(WAYS, k=6)
    ]
    chance.shuffle(moves)
    states = [everything(maze)]
    for move in moves:
        move()
        states.append(everything(maze))
    assert len(set(states)) == len(states)
    for by_running in False, True, False:
        n = chance.randint(1, len(moves))
        for back in range(1, n + 1):
            assert game.back() and everything(maze) == states[-1 - back]
        for move, state in zip(moves[-n:], states[-n:]):
            move() if by_running else game.forward()
            assert everything(maze) == state
        assert not game.forward()
    game.restart()
    assert everything(maze) == states[0]
    assert game.back() and everything(maze) == states[-1]


def test_edits_clicks_and_the_stop_are_rewound():
    maze = Maze.from_text("P..", occupants=[Player])
    game = Playthrough(maze)
    assert not game.back()
    game.click((0, 1))
    maze[0, 2].add(Wall)
    game.click(maze[0, 0])
    game.tick()
    assert (str(maze), maze.stopped, len(game.past)) == ("P##", True, 2)
    assert game.back() and (str(maze), maze.stopped, maze.message) == ("P##", False, "")
    assert game.back() and str(maze) == "P.."


def test_a_numpy_array_is_rewound():
    numpy = pytest.importorskip("numpy")

    class Heater(Actor):
        symbol = "H"

        def act(self):
            self.maze.heat += 1

    maze = Maze.from_text("H", occupants=[Heater])
    maze.heat = numpy.arange(6.0).reshape(2, 3)
    game = Playthrough(maze)
    game.tick()
    game.back()
    assert maze.heat.tolist() == [[0, 1, 2], [3, 4, 5]]


class Chaser(Actor):
    symbol = "M"

    def act(self):
        self.path = solve(
            self.maze, start=self.square, goal=self.maze.actors(Player)[0].square
        ).path
        self.move_to(self.path[1])


def test_an_actors_searches_are_those_of_this_tick():
    maze = Maze.from_text("P....M", occupants=[Player, Chaser])
    game, (player, chaser) = Playthrough(maze), maze.actors()
    game.tick()
    game.tick()
    [result] = game.searches_by(chaser)
    assert result.moves == 4 and game.searches_by(player) == []
    assert str(trace_of(result).maze) == "P...M." and str(maze) == "P..M.."
    game.back()
    assert game.searches_by(chaser)[0].moves == 5
    assert game.attributes(chaser)["square"] == "Square(0, 4)"
    game.press("right")
    assert len(game.searches_by(player)[0].visited) == 6
    assert game.searches_by(chaser)[0].moves == 5 and "carrying" not in game.attributes(player)


def crash(actor):
    return 1 / 0


def bad_step(actor):
    actor.step("north")


def loop(actor):
    for _ in itertools.count():
        pass


def stubborn_loop(actor):
    while True:
        try:
            loop(actor)
        except:  # noqa: E722
            continue


@pytest.mark.parametrize(
    "slip, says",
    [
        (crash, "ZeroDivisionError"),
        (bad_step, "a direction is"),
        (loop, "endless loop"),
        (stubborn_loop, "endless loop"),
    ],
)
def test_a_fault_names_the_actor_the_tick_and_the_line_and_loses_nothing(slip, says, monkeypatch):
    class Faulty(Actor):
        symbol = "F"

        def act(self):
            self.step("down")
            if self.maze.ticks == 1:
                slip(self)

    monkeypatch.setattr(playthrough, "monotonic", itertools.count(0, 0.01).__next__)
    maze = Maze.from_text("PF\n..\n..", occupants=[Player, Faulty])
    game = Playthrough(maze)
    game.tick()
    for _ in range(2):
        with pytest.raises(ActorError, match=says) as caught:
            game.tick()
        error = caught.value
        assert (error.actor, error.tick, error.line[0]) == (maze.actors()[1], 2, __file__)
        assert 0 < error.line[1] - slip.__code__.co_firstlineno <= 5
        assert str(error).startswith(f"{__file__}, line {error.line[1]}: ")
        assert str(error).endswith("It happened to the Faulty at (2, 1), in tick 2.")
        assert (str(maze), maze.ticks, len(game.past)) == ("P.\n.F\n..", 1, 1)


def test_the_history_keeps_within_its_memory():
    class Walker(Actor):
        symbol = "w"

        def act(self):
            self.step(random.choice(WAYS))
            self.mood = [random.random()]

    maze = Maze.from_text("\n".join(["w." * 10] * 10), occupants=[Walker])
    game = Playthrough(maze, patience=None, memory=1_000_000)
    tracemalloc.start()
    for _ in range(60):
        game.tick()
    used = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    # All 60 would take 6 MB. tracemalloc also counts the maze, and whatever coverage allocates.
    assert 2 < len(game.past) < 15 and used < 2_500_000
    game.restart()
    assert maze.ticks == 0
