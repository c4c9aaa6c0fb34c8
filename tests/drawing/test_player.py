"""The HTML player, in Chromium, against the Trace and the Scenes that the window shows."""

import pytest
from browser import PHONE, in_sight, scrolls_sideways, small_targets
from helpers import maze_of

from gridworld import Key, Maze, Mud, Occupant, draw, generate, solve
from gridworld.drawing.colours import FIXED, WALL
from gridworld.drawing.film import Film
from gridworld.drawing.overlay import path_shapes, square_shapes
from gridworld.drawing.shapes import Text, View
from gridworld.drawing.web.faces import SIZE
from gridworld.drawing.web.frames import on_view
from gridworld.support.colours import rgb
from gridworld.trace.narration import entry_label, list_heading
from gridworld.trace.recording import record
from gridworld.trace.source import running_line

# Presses Step until it does nothing, and notes all that is on show each time.
EVERY_STEP = """() => {
  const { board } = player, seen = [];
  const texts = face => face.shapes.filter(([kind]) => kind === "Text").map(text => text[3]);
  for (let before = -1; player.step !== before; before = player.step, part("step").click()) {
    const faces = Array.from(board.faces, (_, place) => board.faceAt(place));
    seen.push({
      step: Number(part("slider").value),
      words: ["caption", "label", "heading"].map(id => part(id).textContent.trim()),
      waiting: [...part("open-list").children].map(item => [item.textContent, item.title]),
      line: [...part("source").children].findIndex(item => item.className === "lit"),
      busy: board.signs.map(([place]) => place),
      squares: faces.map(face => [face.fill, texts(face), face.lines.length]),
    });
  }
  return seen;
}"""
PIXEL = """place => {
  const [x, y] = player.board.centre(place).map(at => at * devicePixelRatio);
  return [...player.board.pen.getImageData(x, y, 1, 1).data.slice(0, 3)];
}"""


def as_the_window_shows(scene):
    trace, step = scene.film.trace, scene.step
    view = View(range(scene.film.height), range(scene.film.width), SIZE)
    line = running_line(trace, step)
    return {
        "step": step if scene.walked is None else scene.walked,
        "words": [scene.caption, on_view(scene), list_heading(trace, step)],
        "waiting": [list(entry_label(trace, entry)) for entry in trace.waiting(step)],
        "line": -1 if line is None else line,
        "busy": [-1 if place is None else place for place in (scene.considered, scene.current)],
        "squares": [
            [
                scene.palette[shade],
                [s.text for s in square_shapes(scene, view, place) if isinstance(s, Text)],
                len(list(path_shapes(scene, view, place))),
            ]
            for place, shade in enumerate(scene.shades)
        ],
    }


@pytest.fixture
def play(tmp_path, visit):
    def play(maze, device=None, **options):
        draw(maze, tmp_path / "a.html", **options)
        page = visit(tmp_path / "a.html", **device or {})
        page.wait_for_selector("body.live")
        return page

    return play


class Gate(Occupant):
    symbol, period = "G", 3

    def enter(self, move):
        return move if move.time % 3 == 0 else None


class Knight(Maze):
    def squares_beside(self, square):
        row, col = square.rowNum, square.colNum
        return [s for s in self if abs((s.rowNum - row) * (s.colNum - col)) == 2]


def restless(space):
    """Adds at both ends of its open list, and turns it round."""
    openList, seen = space.queue(), {space.start}
    openList.append(space.start)
    while openList:
        space.visit(current := openList.popleft())
        for neighbour, cost in space.moves(current):
            if neighbour not in seen:
                seen.add(neighbour)
                (openList.appendleft if cost == 1 else openList.append)(neighbour)
        if len(seen) % 3 == 0:
            openList.reverse()
    return []


MUDDY = "S.~../.#~#./..~.E"


@pytest.mark.parametrize(
    "maze, search, options",
    [
        (maze_of("S.#./..#./a#A."), "markReachable", {}),
        (maze_of(MUDDY), "dfs", {"diagonal": True}),
        (maze_of(MUDDY), "astar", {}),
        (maze_of(MUDDY), "wall_follower", {}),
        (maze_of(MUDDY), restless, {}),
        (maze_of("a.S.A1#1**E"), "bfs", {}),
        (maze_of("SG.GE", occupants=[Gate]), "dijkstra", {"wait": True}),
        (Knight.from_text("S...\n....\n...E"), "bfs", {}),
    ],
)
def test_every_step_is_the_traces(play, maze, search, options):
    page, film = play(maze, search=search, **options), Film(record(maze, search, **options))
    page.keyboard.press("Home")
    steps = page.evaluate(EVERY_STEP)
    assert steps == [as_the_window_shows(film.scene(step)) for step in range(len(film) + 1)]
    if film.moves:
        page.keyboard.press("p")
        walk = page.evaluate(EVERY_STEP)
        assert walk == [as_the_window_shows(film.walking(n)) for n in range(film.moves + 1)]


@pytest.mark.parametrize("kind, search", [("open", "dfs"), ("open", "bfs"), ("caves", "astar")])
def test_a_page_of_31x31_is_one_small_file(tmp_path, kind, search):
    maze = Maze(31, 31) if kind == "open" else generate(kind, 31, 31, seed=1)
    maze.exits = maze.exits or [maze[30, 30]]
    draw(maze, tmp_path / "a.html", search=search)
    assert (tmp_path / "a.html").stat().st_size < 100_000


def test_the_keys_and_the_buttons(play):
    maze = generate("prim", 31, 31, seed=1)
    page, last = play(maze, search="bfs", step=7), len(record(maze, "bfs"))

    def after(*keys):
        for key in keys:
            page.keyboard.press(key)
        return int(page.input_value("#slider"))

    assert [after(), after("ArrowRight"), after("PageDown"), after("ArrowLeft")] == [7, 8, 9, 8]
    page.focus("#speed")
    assert after("ArrowRight") == 9 and page.input_value("#speed") == "10"
    page.focus("#slider")
    assert after("ArrowRight") == 10
    alt_left = "new KeyboardEvent('keydown', {key: 'ArrowLeft', altKey: true, cancelable: true})"
    assert page.evaluate(f"document.dispatchEvent({alt_left})") and after() == 10
    assert after("Shift+ArrowRight") > 11 and after("End") == last and after("Home") == 0
    page.click("#step")
    source = page.inner_text("#source .lit")
    after("c")
    assert source == "openList.append(space.start)" != page.inner_text("#source .lit")
    page.select_option("#speed", "rush")
    page.click("#play")
    page.wait_for_function("player.step > 20")
    after(" ")
    assert page.inner_text("#play") == "Play"


def test_a_large_maze_keeps_its_terrain_and_zooms_and_pans(play):
    maze = Maze(200, 200, mark=False)
    maze.exits = [maze[3, 3]]
    maze[1, 2].add(Mud())
    maze[150, 150].add(Key("a"))
    page = play(maze, search="bfs")
    assert page.evaluate("player.board.faceAt(30150).landmark.length") == 2
    assert page.evaluate("player.board.faceAt(202).speck") == Mud.colour
    box = page.locator("#canvas").bounding_box()
    x, y = page.evaluate("player.board.centre(30150)")
    page.mouse.move(box["x"] + x, box["y"] + y)
    for _ in range(8):
        page.mouse.wheel(0, -100)
    page.wait_for_function("player.board.size > 30")
    x, y = page.evaluate("player.board.centre(30150)")
    page.mouse.move(box["x"] + x, box["y"] + y)
    assert page.inner_text("#pointed") == "(150, 150) Key a"
    page.mouse.down()
    page.mouse.move(box["x"] + x - 90, box["y"] + y - 50)
    page.mouse.up()
    assert page.evaluate("player.board.centre(30150)") == pytest.approx([x - 90, y - 50], abs=1)
    page.click("#fit")
    assert page.evaluate("player.board.size") < 4


@pytest.mark.parametrize("device", [PHONE, {"viewport": {"width": 560, "height": 315}}])
def test_on_a_small_screen(play, device):
    page = play(maze_of(MUDDY), device, search="astar", step=20)
    assert not scrolls_sideways(page) and not small_targets(page)
    for name in "#canvas", "#play", "#back", "#step", "#slider", "#speed", "#larger", "#caption":
        box = page.locator(name).bounding_box()
        assert box["y"] >= 0 and box["y"] + box["height"] <= page.viewport_size["height"], name
    maze, wall = page.locator("#canvas").bounding_box(), page.locator("#legend >> text=Wall")
    assert wall.bounding_box()["y"] >= maze["y"] + maze["height"]
    assert wall.bounding_box()["height"] >= 14
    assert bytes(page.evaluate(PIXEL, 6)) == rgb(FIXED[WALL])


def tap(page, place):
    box = page.locator("#canvas").bounding_box()
    x, y = page.evaluate("place => player.board.centre(place)", place)
    page.mouse.click(box["x"] + x, box["y"] + y)


def test_a_phone_shows_the_lit_line_and_the_tapped_square(play):
    page = play(generate("prim", 31, 31, seed=1), PHONE, search="bfs", step=300)
    tap(page, 31 * 30)
    assert page.inner_text("#pointed") == "(30, 0) Wall"
    assert page.inner_text("#running") == page.inner_text("#source .lit")
    assert all(in_sight(page, name) for name in ("#running", "#pointed", "#canvas"))


@pytest.mark.parametrize("width, height", [(560, 315), (480, 320), (640, 480), (800, 450)])
def test_no_control_is_hidden_in_a_frame(play, width, height):
    page = play(maze_of("a.S.A.E"), {"viewport": {"width": width, "height": height}}, search="bfs")
    for name in "canvas play slider speed fit pseudo-label walk-label count pointed".split():
        assert in_sight(page, f"#{name}"), name


def test_the_wheel_scrolls_the_page_round_a_frame(tmp_path, visit):
    frame = solve(generate("prim", 61, 61, seed=1), "bfs")._repr_html_()
    (tmp_path / "host.html").write_text(f'{frame}<p style="height: 3000px">', encoding="utf-8")
    page = visit(tmp_path / "host.html")
    page.frame_locator("iframe").locator("#larger").click()
    page.mouse.move(300, 300)
    page.mouse.wheel(0, 100)
    page.wait_for_function("scrollY > 0")


def test_space_plays_after_a_click_and_presses_after_a_tab(play):
    page = play(generate("prim", 31, 31, seed=1), search="bfs", step=5)
    page.click("#back")
    page.keyboard.press(" ")
    assert page.inner_text("#play") == "Pause"
    page.click("#back")
    step = page.evaluate("player.step")
    page.keyboard.press("Tab")
    page.keyboard.press(" ")
    assert page.evaluate("player.step") == step + 1 and page.inner_text("#play") == "Play"


def test_the_pointers_text_and_the_label_follow_the_steps(play):
    page = play(maze_of("aS.AE"), search="bfs", step=1)
    tap(page, 2)
    assert page.inner_text("#pointed") == "(0, 2)"
    assert page.inner_text("#label") == "On view: the maze as it is with nothing in hand."
    page.keyboard.press("End")
    assert page.inner_text("#pointed").startswith("(0, 2) moves ")
    page.keyboard.press("p")
    page.keyboard.press("End")
    assert page.inner_text("#label") == 'On view: the maze as it is with "a" in hand.'


def test_the_frame_and_the_ring_leave_an_occupants_sign_whole(play):
    page = play(maze_of("S.>.E"), search="bfs")
    changed = """() => {  // the pixels of the sign's colour, without the frame and the ring and with
      const { board } = player, [, , , , fill] = board.faceAt(2).shapes.find(([kind]) => kind === "Box");
      const [red, green, blue] = fill.match(/\\w\\w/g).map(pair => parseInt(pair, 16));
      return [[], [[2, player.current], [2, player.considered]]].map(signs => {
        board.show(board.book, board.faces, signs);
        const { data } = board.pen.getImageData(0, 0, board.canvas.width, board.canvas.height);
        return data.filter((byte, at) => byte === red && data[at + 1] === green && data[at + 2] === blue).length;
      });
    }"""  # noqa: E501
    without, under = page.evaluate(changed)
    assert under >= without > 100


def test_two_fingers_pinch(play):
    page = play(generate("prim", 31, 31, seed=1), PHONE, search="astar")
    before, screen = page.evaluate("player.board.size"), page.context.new_cdp_session(page)
    for kind, apart in ("touchStart", 30), ("touchMove", 60), ("touchMove", 90):
        fingers = [{"x": 180 - apart, "y": 200}, {"x": 180 + apart, "y": 200}]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    page.wait_for_function("size => player.board.size > 2.5 * size", arg=before)


def test_with_scripts_off_it_shows_the_finished_picture(tmp_path, visit):
    draw(maze_of("S#E/..."), tmp_path / "a.html", search="bfs", step=2)
    page = visit(tmp_path / "a.html", java_script_enabled=False)
    assert page.locator(f"#board path[fill='{FIXED[WALL]}']").is_visible()
    assert "bfs found a way" in page.inner_text("footer") and "path" in page.inner_text("#legend")
    assert not page.locator("#play").is_visible()


def test_users_text_stays_text(tmp_path, visit):
    hostile = "</script><img src=x>$title"
    odd = type(hostile, (Occupant,), {"symbol": "<", "colour": hostile, "blocks": True})
    draw(maze_of("S<E/...", occupants=[odd]), tmp_path / "a&b'$x.html", search="bfs", step=5)
    page = visit(tmp_path / "a&b'$x.html")
    page.wait_for_selector("body.live")
    assert hostile in page.inner_text("#legend") and hostile in page.inner_text("#caption")
    assert page.title() == "a&b'$x: bfs" and page.locator("img").count() == 0


def test_a_notebook_shows_a_player_for_each_search(tmp_path, visit):
    cells = [solve(maze_of(MUDDY), search)._repr_html_() for search in ("bfs", "dfs")]
    (tmp_path / "notebook.html").write_text("".join(cells), encoding="utf-8")
    page = visit(tmp_path / "notebook.html")
    first, second = (page.frame_locator("iframe").nth(n) for n in (0, 1))
    first.locator("#back").click()
    assert "is on the way out" in first.locator("#caption").inner_text()
    second.locator("body.live").wait_for()
    assert second.locator("#caption").inner_text().startswith("dfs found a way")


def test_a_run_too_long_to_play_is_sampled_and_says_so(play, monkeypatch, capsys):
    for limit in "MOST_STEPS", "MOST_STEPS_IN_A_NOTEBOOK", "SAMPLES":
        monkeypatch.setattr(f"gridworld.drawing.web.player.{limit}", 5)
    page, film = play(maze_of(MUDDY), search="bfs"), Film(record(maze_of(MUDDY), "bfs"))
    page.keyboard.press("Home")
    shown = [(step["words"], step["squares"]) for step in page.evaluate(EVERY_STEP)]
    due = [as_the_window_shows(film.scene(round(len(film) * n / 4))) for n in range(5)]
    assert shown == [(step["words"], step["squares"]) for step in due]
    assert page.inner_text("#count") == f"Step {len(film)} of {len(film)}."
    assert "Sampled: 5 frames" in page.inner_text("#notes") in capsys.readouterr().err
    assert solve(maze_of(MUDDY))._repr_html_() is None
