"""Pictures tell the truth about things carried, time, and moves that are not single steps."""

import re

import pytest
from helpers import maze_of

from gridworld import Maze, Occupant, solve
from gridworld.drawing import colours, legend
from gridworld.drawing.colours import ON_PATH, WAITING
from gridworld.drawing.film import Film
from gridworld.drawing.overlay import overlay
from gridworld.drawing.shapes import Disc, Line, Text, View
from gridworld.trace.recording import record
from gridworld.trace.trace import ADD
from gridworld.trace.watch_waves import glance

KEYS = "a..S.A.E/.#.#.#.."


class Guard(Occupant):
    symbol, period = "G", 2

    def post(self, home, time):
        return home.maze[home.rowNum + time % 2, home.colNum]

    def any_move(self, move, home):
        return None if move.target is self.post(home, move.time) else move

    def appear(self, look):
        return look.replace(square=self.post(look.square, look.time))


class Torus(Maze):
    def squares_beside(self, square):
        ways = [(-1, 0), (1, 0), (0, -1), (0, 1)]
        row, col = square.rowNum, square.colNum
        return [self[(row + a) % self.height, (col + b) % self.width] for a, b in ways]


class Knight(Maze):
    def squares_beside(self, square):
        row, col = square.rowNum, square.colNum
        return [s for s in self if abs((s.rowNum - row) * (s.colNum - col)) == 2]


def film_of(text, search="bfs", kind=Maze, **options):
    maze = kind.from_text(text.replace("/", "\n"), occupants=[Guard])
    return Film(record(maze, search, **options))


def end_of(*arguments, **options):
    film = film_of(*arguments, **options)
    return film.scene(len(film))


def shapes(scene, kind, size=50, trail=()):
    view = View(range(scene.film.height), range(scene.film.width), size)
    return [shape for shape in overlay(scene, view, trail) if type(shape) is kind]


def symbols(scene, place):
    return "".join(occupant.symbol for occupant in scene.seen(place))


@pytest.mark.parametrize("search", ["markReachable", "bfs"])
@pytest.mark.parametrize("text", [KEYS, "S.G.E/...../.....", "Sa.G/b.AB/..#E"])
def test_the_square_shows_the_number_that_the_caption_says(search, text):
    film, said = film_of(text, search), 0
    for step, each in enumerate(film.trace, 1):
        scene = film.scene(step)
        if each.kind == ADD and (moves := re.search(r"(\d+) moves? from", scene.caption)):
            assert scene.number(film.trace.place(each.square)) == moves[1]
            carried = re.search(r"carrying [\w, ]+", scene.caption)
            assert not carried or scene.label.startswith(carried[0])
            said += 1
    assert said > 8


def test_the_finished_waves_keep_the_least_distance():
    scene = end_of(KEYS, "markReachable")
    assert [scene.number(place) for place in range(8)] == [*"3210189", "10"]
    assert scene.shades == Film(glance(maze_of(KEYS))).scene(0).shades


@pytest.mark.parametrize("search", ["bfs", "dfs", "astar", "backtrack", "wall_follower"])
def test_the_path_has_its_own_count(search):
    scene = end_of(KEYS, search)
    path = solve(maze_of(KEYS), search).path
    places = {square.rowNum * 8 + square.colNum for square in path}
    counted = {(int(number), place) for place in places for number in scene.numbers(place)}
    assert path and counted == {(n, s.rowNum * 8 + s.colNum) for n, s in enumerate(path)}


def test_even_when_half_of_it_was_found_backwards():
    scene = end_of("S....E", "bidirectional")
    assert [scene.number(place) for place in range(6)] == list("012345")


def test_on_the_walk_the_key_vanishes_and_the_door_opens():
    film = film_of(KEYS)
    looks = [symbols(film.walking(n), 0) + symbols(film.walking(n), 5) for n in (2, 3, 99)]
    assert looks == ["aA", "/", "/"]
    assert film.walking(3).caption == "Move 3 of 10: to (0, 0), and now has a."
    assert "Door, changed" in [text for _, text in legend.entries(film.walking(3), False)]


def test_on_the_walk_the_guard_moves_and_is_never_met():
    film = film_of("S.G.E/##.##", wait=True)
    for moves in range(film.moves + 1):
        scene = film.walking(moves)
        posts = [place for place in range(10) if symbols(scene, place) == "G"]
        assert posts == [7 if moves % 2 else 2] != [scene.current]
        assert scene.label == f"time {moves % 2}"
    assert any("waits at" in scene.caption for scene, _ in film.walk())


@pytest.mark.parametrize("text", [KEYS, "S.G.E/.....", "S1#1./**..E"])
@pytest.mark.parametrize("search", ["markReachable", "astar"])
def test_scenes_in_turn_equal_scenes_at_will_and_name_all_that_changed(text, search):
    def faces(scene):
        places = range(len(scene.shades))
        return [
            (scene.shades[p], scene.number(p), scene.sums(p), symbols(scene, p)) for p in places
        ]

    film = film_of(text, search)
    for frames, at_will in (film.scenes(), film.scene), (film.walk(), film.walking):
        last = {}
        for number, (scene, changed) in enumerate(frames):
            now, floor = faces(scene), scene.floor if scene.walked is None else "walk"
            assert now == faces(at_will(number))
            if changed is not None:
                assert {p for p, face in enumerate(now) if face != last[floor][p]} <= set(changed)
            last[floor] = now


def test_the_path_enters_one_portal_and_leaves_the_other():
    scene = end_of("S1##1E")
    assert [shade == ON_PATH for shade in scene.shades] == [1, 1, 0, 0, 1, 1]
    assert all(
        max(line.points[::2]) < 100 or min(line.points[::2]) > 200 for line in shapes(scene, Line)
    )
    assert any(100 < dot.x < 200 for dot in shapes(scene, Disc))
    assert scene.caption.endswith("enters the Portal 1 at (0, 1) and comes out at (0, 4).")
    assert "the path's jump from the Portal" in [text for _, text in legend.entries(scene, False)]
    assert scene.way_to(5) == [0, 1, 4, 5] == Film(glance(maze_of("S1##1E"))).scene(0).way_to(5)
    assert len(shapes(end_of("S1####1E"), Line, size=3)) == 2  # from afar, broken at the jump


def test_a_slide_is_no_jump():
    scene = end_of("S***E")
    assert set(scene.shades) == {ON_PATH} and "enters" not in scene.caption


def test_on_a_torus_the_path_leaves_by_one_edge_and_returns_by_the_other():
    lines = shapes(end_of("S###E", kind=Torus), Line, trail=[0, 4])
    assert lines and all(not 50 < x < 200 for line in lines for x in line.points[::2])
    assert min(line.points[2] for line in lines) < 0 < 250 < max(line.points[2] for line in lines)


def test_a_knights_leap_is_one_line_from_square_to_square():
    scene = end_of("S../..E/...", kind=Knight)
    ends = {
        (int(x // 50), int(y // 50))
        for line in shapes(scene, Line)
        for x, y in (line.points[:2], line.points[2:])
    }
    assert ends == {(0, 0), (2, 1)} and scene.shades.count(ON_PATH) == 2


def test_an_open_square_of_astar_shows_f_g_and_h():
    scene = film_of("S~.E", "astar").scene(4)
    assert scene.shades[1] == WAITING and scene.sums(1) == (5, 2, 7)
    assert {"7", "5+2"} <= {text.text for text in shapes(scene, Text)}


@pytest.mark.parametrize("size", [18, 26, 50])
def test_mud_hides_neither_its_cost_nor_the_path(size):
    scene = end_of("S~~.E", "dijkstra")
    assert {"5", "10", "11"} <= {text.text for text in shapes(scene, Text, size)}
    assert len(shapes(scene, Line, size)) == 4 and colours.FIXED[ON_PATH] != colours.EXIT


def test_two_panes_give_a_number_the_same_colour():
    near, far = film_of("E.S......"), film_of("..S.....E")
    near.share_scale(far)
    one, other = near.scene(len(near)), far.scene(len(far))
    assert one.number(1) == other.number(1) == "1" and one.top == other.top == 6
    first, second = one.palette[one.shades[3]], other.palette[other.shades[1]]
    assert all(abs(a - b) <= 2 for a, b in zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:])))


def test_a_refusal_is_not_blamed_on_an_occupant_that_has_no_say():
    seen = [(scene.caption, symbols(scene, 4)) for scene, _ in film_of(".GE/S~.").scenes()]
    assert ("(1, 1) is skipped: the Guard will not allow this move.", "~G") in seen


def test_an_open_square_shows_its_cost_only_if_that_is_its_priority():
    assert [film_of("S~.E", name).scene(4).number(1) for name in ("dijkstra", "greedy")] == [
        "5",
        "",
    ]
