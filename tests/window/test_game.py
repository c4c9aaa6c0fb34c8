"""What the window decides about a maze with Actors in it, with no display."""

import random
import sys
from pathlib import Path

import pytest
from helpers import maze_of

from gridworld import Actor, Maze, Wall, load, solve
from gridworld.drawing.colours import WAVE_SHADES
from gridworld.drawing.shapes import Text, View
from gridworld.engine.contents import terrain_of
from gridworld.engine.user_occupants import occupants_in
from gridworld.window.documents import saved
from gridworld.window.editor import ERASE, Editor
from gridworld.window.game import Game
from gridworld.window.workbench import Workbench


class Snail(Actor):
    symbol = "@"

    def __init__(self):
        self.trail = []

    def act(self):
        self.trail.append(self.square)
        self.step("right")


class Player(Actor):
    symbol = "P"

    def on_key(self, key):
        self.step(key)


class Monster(Actor):
    symbol = "M"

    def act(self):
        path = solve(self.maze, start=self.square, goal=lambda square: Player in square).path
        self.move_to(path[1])
        if Player in self.square:
            self.maze.stop("Caught!")


def game_of(text, *kinds):
    return Game(maze_of(text, occupants=kinds or [Snail, Player, Monster]))


def text_of(maze):
    return str(maze).replace("\n", "/")


def paint(editor, brush, first, *rest):
    own = {type(each): each for each in editor.brushes()}
    editor.brush = own[brush] if isinstance(brush, type) else brush
    editor.press(first)
    for position in rest:
        editor.drag(position)
    editor.release()
    return text_of(editor.maze)


def test_each_dab_is_a_new_actor_which_a_second_dab_or_undo_takes_away():
    editor = Editor(maze_of("S..#E", occupants=[Snail]))
    assert paint(editor, Snail, (0, 0), (0, 3), (0, 1)) == "@@@@E"
    assert len({id(snail.trail) for snail in editor.maze.actors()}) == 4
    assert paint(editor, Wall, (0, 1)) == "@@@@E"
    assert paint(editor, Snail, (0, 1)) == "@.@@E" and paint(editor, ERASE, (0, 0)) == "S.@@E"
    for _ in range(3):
        editor.undo()
    assert text_of(editor.maze) == "S..#E" and editor.maze.actors() == []
    editor.redo()
    assert [snail.square.colNum for snail in editor.maze.actors()] == [0, 1, 2, 3]


def test_undo_takes_back_only_the_stroke_when_the_actors_have_moved():
    editor = Editor(maze_of("S@...E/.@....", occupants=[Snail]))
    assert paint(editor, Snail, (0, 2)) == "S@@..E/.@...."
    editor.maze.tick()
    editor.undo()
    assert text_of(editor.maze) == "S.@..E/..@..." and len(editor.maze.actors()) == 2


def test_a_resize_copies_the_actors_and_the_ordinary_window_saves_them(write):
    bench = Workbench(maze_of("S@../...@", occupants=[Snail]))
    bench.finish()
    editor, old = bench.editor, bench.editor.maze
    old.tick()
    editor.replace(editor.resized(3, 3))
    bench.follow_edits()
    bench.finish()
    (twin,) = editor.maze.actors()
    assert twin.trail == [editor.maze[0, 1]] and twin.maze is editor.maze and not bench.failed
    twin.trail = []
    saved(editor.maze, "m.json")
    assert text_of(load("m.json", occupants=[Snail])) == "S.@/.../..."
    editor.undo()
    assert text_of(editor.maze) == "S.@./...@" and len(old.actors()) == 2


def test_a_simulation_runs_at_once_at_its_speed_and_can_be_painted_meanwhile():
    game = game_of("@...~...")
    assert [game.advance(0.125) for _ in range(4)] == [False, True, False, True]
    assert paint(game.editor, Wall, (0, 4)) == "S.@.#..."
    assert terrain_of(game.maze[0, 4]) == (game.maze.wall,)
    for _ in range(4):
        game.advance(0.25)
    assert (text_of(game.maze), game.maze.ticks, game.head_count) == ("S..@#...", 6, "Snail: 1")
    game.toggle()
    assert not game.advance(9) and game.state == "Paused"


def test_a_start_that_is_not_shown_makes_way_for_a_wall():
    game = game_of("..@")
    game.scene(0)
    assert paint(game.editor, Wall, (0, 0)) == "#S@" and game.scene(0).ends == {}


def test_a_game_waits_for_a_key_and_goes_on_from_a_step_back():
    game = game_of("P...M/.....")
    assert game.state == "Ready" and not game.advance(1)
    game.press("right")
    while game.advance(0.25):
        pass
    assert (game.state, game.scene(0).caption, game.maze.ticks) == ("Ended", "Caught!", 3)
    game.back()
    game.back()
    game.forward()
    game.back()
    assert text_of(game.maze) == "SP.M./....." and "not been rewound" in game.hint
    game.press("down")
    assert game.timeline.playing and text_of(game.maze) == "S..M./.P..."
    while game.advance(0.25):
        pass
    game.toggle()
    assert (game.state, text_of(game.maze)) == ("Ready", "P...M/.....")


def test_a_puzzle_has_no_empty_ticks_to_step_back_through():
    game = game_of("P...")
    game.back()
    assert "nothing earlier" in game.hint
    game.press("right")
    game.advance(5)
    game.back()
    assert text_of(game.maze) == "P..."


def test_a_new_maze_is_a_new_game():
    game = game_of("@..")
    game.tick()
    game.editor.replace(game.editor.blank(2, 2))
    game.follow_edits()
    assert game.scene(0).label == "Tick 0" and "no Actors" in game.hint


def test_a_click_shows_an_actors_search_as_waves_under_the_actors():
    game = game_of("P..../.#.#./....M")
    game.click((2, 4))
    assert game.about_chosen() == ("Monster at (2, 4)", {}, "It made no search in this tick.")
    game.tick()
    under, shapes = game.picture(game.scene(0), View(range(3), range(5), 40))
    texts = {(int(s.y // 40), int(s.x // 40)): s.text for s in shapes if isinstance(s, Text)}
    assert [texts[at] for at in [(2, 4), (2, 3), (2, 2), (1, 4), (0, 0)]] == [*"012MP"]
    assert under.shades[13] in WAVE_SHADES and "6 moves" in game.about_chosen()[2]
    game.click((1, 1))
    assert game.chosen is None and game.about_square(game.scene(0), (1, 1)) == "(1, 1)   Wall"


def test_a_crowd_is_only_coloured_squares_until_it_is_paused():
    game, view = game_of("/".join(["@" * 21] * 21)), View(range(21), range(21), 20)
    for badges in 0, 441:
        shapes = game.picture(game.scene(0), view)[1]
        assert sum(isinstance(shape, Text) for shape in shapes) == badges
        game.pause()


def test_a_fault_in_how_an_actor_looks_pauses_on_the_last_picture():
    class Shy(Snail):
        colour = property(lambda self: "red" if not self.trail else 1 / 0)

    game = game_of("@..", Shy)
    game.advance(0.25)
    assert game.scene(0).label == "Tick 0" and "ZeroDivisionError" in game.problem
    assert game.state == "Paused"


def test_looking_at_a_search_does_not_change_what_happens_next():
    class Gambler(Actor):
        symbol = "G"

        def act(self):
            solve(self.maze, goal=lambda square: random.random() > 2)

    game = game_of("G..", Gambler)
    game.click((0, 0))
    game.tick()
    before = random.getstate()
    assert game.thought() and random.getstate() == before


def test_clicks_take_turns_among_actors_reach_on_click_and_find_nobody_in_fog():
    class Scout(Actor):
        symbol, sight = "s", 1

        def on_click(self, square):
            self.goal = square

    game = game_of("s..@", Scout, Snail)
    scout, snail = game.maze.actors()
    game.click((0, 3))
    assert game.chosen is None and scout.goal is game.maze[0, 3]
    snail.move_to((0, 0))
    assert [game.click((0, 0)) or game.chosen for _ in range(3)] == [snail, scout, snail]
    game.maze[0, 0].remove(snail)
    assert game.about_chosen()[:2] == ("Snail (removed)", {"trail": "[]"})


ANT = """\
from gridworld import Actor, Maze

class Ant(Actor):
    symbol = "x"

    def act(self):
        self.step("right")
        if self.square.colNum == 2:
            FAULT

maze = Maze.from_text("x....", occupants=[Ant])
maze.play()
"""
MENDED = """\
from gridworld import Actor, Maze

class Crumb(Actor):
    symbol = "c"

class Ant(Actor):
    symbol = "x"

    def __init__(self):
        super().__init__()
        self.moves = 0

    def act(self):
        self.moves += self.step("right")
        maze.message = f"{len(maze.actors(Ant))} Ant, {self.moves} moves"

maze = Maze.from_text("xx", occupants=[Ant])
maze.play()
"""


@pytest.mark.parametrize(
    "fault, words", [("1 / 0", "ZeroDivisionError"), ("while self: self.n = 1", "endless loop")]
)
def test_a_fault_pauses_with_nothing_lost_and_f5_brings_in_the_mend(write, fault, words):
    (kind,) = occupants_in(write("ant.py", ANT.replace("FAULT", fault)))  # which opens no window
    game = Game(sys.modules[kind.__module__].maze)
    game.playthrough.patience = 0.2
    game.tick()
    game.playthrough.patience = 0.2 if "while" in fault else None
    game.toggle()
    game.advance(0.25)
    for part in "ant.py, line 9", words, "the Ant", "in tick 2", f"The line is:  {fault}":
        assert part in game.problem
    assert (game.state, str(game.maze)) == ("Paused", "Sx...")

    write("ant.py", "class Ant(:")
    game.reload()
    assert "ant.py, line 1: SyntaxError" in game.problem
    for _ in range(2):
        write("ant.py", MENDED)
        game.reload()
    game.tick()
    assert (game.problem, str(game.maze), game.maze.message) == ("", "S.x..", "1 Ant, 1 moves")
    assert paint(game.editor, game.editor.brushes()[-25], (0, 4)) == "S.x.c"
    game.restart()
    game.tick()
    assert (game.problem, str(game.maze)) == ("", "Sx...")


def test_f5_reloads_a_file_and_the_one_that_it_imports(write, monkeypatch):
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    base = "from gridworld import Actor\nclass Bug(Actor):\n    symbol, way = 'b', 'right'\n"
    write("bug_base.py", base)
    source = "from bug_base import Bug\nclass Flea(Bug):\n    def act(self): self.step(self.way)\n"
    game = game_of(".b./...", *occupants_in(write("flea.py", source)))
    for way, expected in ("down", "S../.b."), ("left", "S../b.."):
        write("bug_base.py", base.replace("right", way))
        game.reload()
        game.tick()
        assert text_of(game.maze) == expected
    del sys.modules["bug_base"]


def test_f5_says_so_if_there_is_no_file():
    game = Game(Maze(2, 2))
    game.reload()
    assert "nothing to reload" in game.problem


def test_with_no_display_the_maze_is_printed_with_the_reason(cli, write, no_window, capsys):
    write("ant.py", ANT.replace("FAULT", "pass"))
    result = cli("play", write("level.txt", "#x.E\n"), "--occupants", "ant.py")
    assert result.status == 0 and result.out.startswith("## x . E") and "No window" in result.err
    assert Path("level.txt").read_text("utf-8") == "#x.E\n"
    maze = maze_of("@.E", occupants=[Snail])
    maze.message = "Hello"
    maze.play()
    out, err = capsys.readouterr()
    assert "@" in out and "Hello" in out and "No window" in err and maze.ticks == 0
