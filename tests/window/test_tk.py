"""Key and mouse events, sent to a real Tk."""

import gc
import random
from itertools import count
from operator import sub
from pathlib import Path

import pytest
from answers import edit, model
from helpers import at, contents, environment, maze_of, python

from gridworld import Actor, Mark, Maze, Occupant, Wall, solve
from gridworld.checker.watching import Watch
from gridworld.course.catalogue import EXERCISES
from gridworld.engine.user_occupants import occupants_in
from gridworld.window.game import Game
from gridworld.window.search_menu import RIGHT, Watched
from gridworld.window.wheel import Wheel
from gridworld.window.workbench import Workbench

pytestmark = [pytest.mark.usefixtures("display"), pytest.mark.xdist_group("screen")]


class Driver:
    """A person at the window."""

    def __init__(self, maze, *arguments):
        from gridworld.window.tk import start
        from gridworld.window.tk.app import App
        from gridworld.window.tk.play import PlayApp

        if isinstance(maze, Game):
            self.app = PlayApp(start(), maze)
        else:
            self.app = App(start(), Workbench(maze, *arguments))
        self.root, self.bench, self.board = (
            self.app.root,
            self.app.bench,
            self.app.maze_area.boards[0],
        )
        self.canvas = self.board
        self.root.wait_visibility(self.canvas)
        self.canvas.focus_force()
        self.settle()

    def settle(self):
        while not self.app.closed:
            self.root.update()
            if not (self.app.closed or self.bench.busy or self.app.stale):
                return

    def resize(self, size):
        self.root.geometry(size)
        while f"{self.root.winfo_width()}x{self.root.winfo_height()}" != size:
            self.settle()
        self.settle()

    def press(self, *keys):
        for key in keys:
            if self.app.system == "aqua":
                key = key.replace("Control", "Command")
            self.canvas.event_generate(f"<{key}>")
            self.settle()

    def mouse(self, event, row, col, **more):
        x, y = self.app.viewport.view().centre(row, col)
        self.canvas.event_generate(f"<{event}>", x=round(x), y=round(y), **more)
        self.settle()

    def drag(self, first, *rest):
        self.mouse("Button-1", *first)
        for position in rest:
            self.mouse("B1-Motion", *position)
        self.mouse("ButtonRelease-1", *(first, *rest)[-1])

    def click(self, widget, x=5, y=5):
        for event in "Enter", "Button-1", "ButtonRelease-1":
            widget.event_generate(f"<{event}>", x=x, y=y)
        self.settle()

    def pick(self, box, value):
        box.set(value)
        box.event_generate("<<ComboboxSelected>>")
        self.settle()

    def fill_in(self, key, *attempts):
        """Open a form, and answer it. Returns what it complained of."""
        complaints = []

        def answer(answers, *rest):
            form = self.root.grab_current()
            if form is None:
                self.root.after(5, answer, answers, *rest)
                return
            for name, value in answers.items():
                form.entries[name].delete(0, "end")
                form.entries[name].insert(0, value)
            complaints.append(form.complaint.cget("text"))
            form.accept()
            if rest:
                self.root.after(5, answer, *rest)

        self.root.after(5, answer, *attempts)
        self.press(key)
        self.canvas.focus_force()
        self.settle()
        return complaints[1:]

    def colour(self, row, col):
        image, size = self.board.image, self.app.viewport.size
        return "#" + bytes(image.get(int(col * size) + 1, int(row * size) + 1)).hex()

    @property
    def maze(self):
        return str(self.bench.editor.maze).replace("\n", "/")

    @property
    def written(self):
        items = self.canvas.find_all()
        texts = [item for item in items if self.canvas.type(item) == "text"]
        view = self.app.viewport.view()
        inside = [
            i for i in texts if min(map(sub, self.canvas.coords(i), (view.left, view.top))) > 0
        ]
        return [self.canvas.itemcget(item, "text") for item in inside]

    @property
    def sentence(self):
        return self.app.maze_area.captions[0].get("1.0", "end").strip().replace("\xa0", " ")

    @property
    def lit_line(self):
        source = self.app.side.source.text
        return source.get(*source.tag_ranges("running")).strip()


@pytest.fixture
def window():
    opened = []

    def window(maze, *arguments):
        opened.append(Driver(maze_of(maze) if isinstance(maze, str) else maze, *arguments))
        return opened[-1]

    yield window
    while opened:
        opened.pop().app.close()
    gc.collect()


@pytest.fixture
def dialogs(monkeypatch, write):
    """Stands in for the system's own dialogs: it takes their answers and keeps their messages."""
    state = {"path": "", "save": None, "said": []}
    for name in "askopenfilename", "asksaveasfilename":
        monkeypatch.setattr(f"tkinter.filedialog.{name}", lambda **options: state["path"])
    monkeypatch.setattr(
        "tkinter.messagebox.askyesnocancel", lambda *texts, **options: state["save"]
    )
    for name in "showerror", "showinfo", "askokcancel":
        monkeypatch.setattr(
            f"tkinter.messagebox.{name}",
            lambda title, text, **o: state["said"].append(text) or True,
        )
    return state


def test_draw_undo_step_save_and_reopen(window, dialogs):
    w = window("S.../..../...E")
    assert "gridworld" in w.root.title() and "5" in w.written
    w.drag((0, 1), (2, 1))
    assert w.maze == "S#../.#../.#.E" and "5" not in w.written and w.colour(1, 1) == Wall.colour
    w.drag((2, 1))
    w.press("Control-z", "Control-z", "Control-y")
    assert w.maze == "S#../.#../.#.E" and w.root.title().startswith("*")

    w.press("Home", "Right", "Right", "Right", "Right", "Right", "Left")
    assert (
        w.sentence == "(0, 1) holds the Wall, so it is skipped."
        and w.lit_line == "if neighbour.contains(self.wall):"
    )
    assert "(1,\xa00)" in w.app.side.open_list.labels.get("1.0", "end")

    dialogs["path"] = "mine.txt"
    w.press("Control-s")
    w.drag((0, 0), (1, 0))
    w.press("Control-s")
    assert Path("mine.txt").read_bytes() == b".#..\nS#..\n.#.E\n"
    w.fill_in("Control-n", {"Height": "2", "Width": "2"})
    assert w.maze == "S./.E"
    w.press("Control-o")
    assert (w.maze, w.root.title()) == (".#../S#../.#.E", "mine.txt - gridworld")


def test_save_after_save_as_and_undo_leaves_the_first_file_alone(window, dialogs, write):
    w = window("S.")
    dialogs["path"] = write("a.txt", "S.E\n")
    w.press("Control-o")
    w.drag((0, 1))
    w.bench.editor.replace(w.bench.editor.resized(2, 3))
    dialogs["path"] = "b.txt"
    w.press("Control-Shift-S", "Control-z", "Control-s")
    assert (Path("a.txt").read_bytes(), Path("b.txt").read_bytes()) == (b"S.E\n", b"S#E\n")
    assert dialogs["said"] == []


def test_a_mac_wheel_zooms_although_its_events_have_no_time(window, monkeypatch):
    w = window(Maze(9, 9))
    w.app.pointer.wheel = Wheel("aqua", 8.6)
    monkeypatch.setattr("gridworld.window.wheel.perf_counter", count(step=0.2).__next__)
    sizes = [w.app.viewport.size]
    for _ in range(3):
        w.mouse("MouseWheel", 1, 1, delta=1, time=0)
        sizes.append(w.app.viewport.size)
    assert sizes == sorted(set(sizes))


def test_a_failed_open_or_save_leaves_the_maze_and_unsaved_work_is_asked_about(
    window, dialogs, write
):
    w = window("S.E")
    w.drag((0, 1))
    w.press("Control-w", "Control-n", "Control-g", "Control-o")  # each is cancelled
    dialogs.update(save=True, path="absent/m.txt")
    w.press("Control-w")
    dialogs.update(save=False, path=write("bad.txt", "SS"))
    w.press("Control-o", "Control-e", "F1")
    assert w.maze == "S#E" and not w.app.closed
    for said, words in zip(
        dialogs["said"], ["cannot write", "bad.txt", "a picture's name", "wheel"], strict=True
    ):
        assert words in said
    dialogs["path"] = "picture.svg"
    w.press("Control-e", "Control-w")
    assert w.app.closed and b"1 of the 3 Squares" in Path("picture.svg").read_bytes()


@pytest.mark.parametrize(
    "name, content",
    [("week3.py", "maze = [[0, 1, 0],\n        [0, 0, 0]]\n"), ("m.csv", "Week 3\n0,1,0\n0,0,0\n")],
)
def test_save_says_why_it_asks_for_a_name(window, dialogs, write, name, content):
    w = window("S.E")
    dialogs["path"] = write(name, content)
    w.press("Control-o")
    w.drag((1, 1))
    dialogs["path"] = "copy.csv"
    w.press("Control-s")
    w.drag((1, 0))
    w.press("Control-s")
    assert [f"Saving over {name} would change" in said for said in dialogs["said"]] == [True]
    assert Path(name).read_bytes() == content.encode()
    assert Path("copy.csv").read_bytes() == b"0,1,0\n1,1,0\n"


def test_slow_work_shows_progress_locks_the_maze_and_can_be_cancelled(window, dialogs, monkeypatch):
    def endless(*arguments):
        while True:
            pass

    def meanwhile():
        if not w.app.status.cancel.winfo_ismapped():
            w.root.after(20, meanwhile)
            return
        seen.append(w.app.status.count.cget("text"))
        w.drag((0, 1))
        w.press("Control-z", "Control-w", "Escape")

    monkeypatch.setattr("gridworld.window.documents.read_like", endless)
    w, seen = window("S..E"), []
    dialogs["path"] = "huge.txt"
    w.root.after(20, meanwhile)
    w.press("Control-o")
    assert seen[0].startswith("Opening") and w.bench.hint == "Cancelled."
    assert w.maze == "S..E" and not w.app.closed and not w.bench.problem
    w.drag((0, 1))
    assert w.maze == "S#.E"


@pytest.mark.parametrize("size, keys", [("994x672", ""), ("994x672", "l"), ("1336x672", "l")])
def test_the_books_methods_are_shown_without_wrapping_a_line(window, size, keys):
    w = window("S.E")
    w.resize(size)
    w.press(*keys)
    text = w.app.side.source.text
    assert "def checkAndAdd" in text.get("1.0", "end")
    shown, lines = (
        text.tk.call(text, "count", "-update", what, "1.0", "end")
        for what in ("-displaylines", "-lines")
    )
    assert shown == lines


def test_the_books_three_methods_are_in_sight_together_on_a_laptop(window):
    w = window("S.E")
    w.resize("1336x672")
    text = w.app.side.source.text
    assert text.yview() == (0, 1) and '"""' not in text.get("1.0", "end")
    assert text.get("1.0", "1.end") == "def markReachable(self, start):"
    assert text.get("end - 1 line", "end") == "openList.append(square)\n"


def test_a_newcomer_sees_generate_few_brushes_and_what_to_press(window):
    def brushes():
        return [palette.tree.item(row, "text") for row in palette.tree.get_children()]

    w = window("S~E")
    w.resize("994x672")
    palette, key = w.app.palette, w.app.maze_area.key
    assert "Press Play" in w.app.side.open_list.labels.get("1.0", "end")
    shown = [part for part in w.app.toolbar.winfo_children() if part.winfo_ismapped()]
    assert "Generate a maze" in [part.cget("text") for part in shown]
    assert brushes() == ["Wall", "Erase", "Start", "Exit", "Mud"]
    words = [key.itemcget(item, "text") for item in key.find_all() if key.type(item) == "text"]
    assert "Mud, cost 5" in words and "Wall" not in words
    w.click(palette.more)
    assert len(brushes()) == 11
    w.click(palette.more)
    w.bench.editor.replace(maze_of("S*E"))
    w.press("f")
    assert brushes()[4:] == ["Ice"]


def test_no_search_is_a_plain_view(window):
    w = window("S../.#E")
    w.pick(w.app.toolbar.second, "beside dfs")
    w.pick(w.app.toolbar.first, "no search")
    w.press("space")
    w.drag((0, 1))
    assert sorted(w.written) == ["E", "S"] and w.colour(0, 1) == Wall.colour
    assert w.sentence == "The maze has 2 rows and 3 columns." and w.app.panes == 1
    assert not (w.app.side.winfo_ismapped() or w.bench.timeline.playing)


def test_the_debugger(window, write):
    path = write(
        "bfs.py",
        edit(
            model("bfs"),
            "        if maze.visit",
            "        print(tuple(cell))\n        if maze.visit",
        ),
    )
    watch = Watch(path, EXERCISES["bfs"], None)
    w = window("S../.#E", path, Watched(path, watch.record, watch.right_run), (), RIGHT)
    source, panel = w.app.side.source.text, w.app.debugger
    assert source.winfo_ismapped() and w.app.maze_area.boards[1].winfo_ismapped()
    w.drag((0, 2))
    assert "maze.mark_path(cell)" in w.lit_line and w.maze == "S../.#E"
    w.press("Home")
    source.see("14.0")
    w.click(source, *source.bbox("14.5")[:2])
    assert w.sentence == "Line 14: It prints: (0, 0)" and w.lit_line == "14\tprint(tuple(cell))"
    assert panel.prints.get("1.0", "end") == "(0, 0)\n"
    w.press("Left")
    assert panel.prints.get("1.0", "end") == "\n" and "cell = (0, 0)" in panel.variables.get(
        "1.0", "end"
    )
    panel.variables.see("1.0")
    w.click(panel.variables, 12, 10)
    assert "visited" not in w.bench.story.drawn


def test_the_quiz_is_on_the_menu(window, dialogs):
    w = window("SaA/..E", "dfs")
    before = set(w.root.winfo_children())
    w.app.perform("Be the search, on this maze...")
    assert len(dialogs["said"]) == 1 and set(w.root.winfo_children()) == before
    w.press("Control-b")
    assert [new.winfo_class() for new in set(w.root.winfo_children()) - before] == ["Toplevel"]


def test_a_lecture(window, dialogs):
    w = window("S.~........./...E........", "astar")
    size = w.app.viewport.size
    w.press("F11", "Next", "Next", "Next", "Prior")
    assert w.bench.timeline.step == 1 and w.app.viewport.size > size
    assert not (w.app.toolbar.winfo_ismapped() or w.app.side.winfo_ismapped())
    open_list = w.app.maze_area.lists[0]
    open_list.labels.event_generate("<Motion>", x=20, y=15)
    w.settle()
    assert open_list.tip.winfo_ismapped() and "g 0 + h 4" in open_list.tip.cget("text")
    w.press("o")
    assert w.lit_line in map(str.strip, w.bench.films[0].trace.pseudocode)
    w.press("Escape")
    assert w.app.toolbar.winfo_ismapped()

    w.pick(w.app.toolbar.second, "beside bfs")
    assert w.bench.scene(0).top == w.bench.scene(1).top
    dialogs["path"] = "pair.svg"
    w.press("Control-e")
    assert all(words in Path("pair.svg").read_bytes() for words in (b"astar found", b"bfs found"))


def test_searches_can_be_opened_from_the_menu(window, dialogs, write):
    w = window("S.E")
    for text in "def", "def lazy(space):\n    return []":
        dialogs["path"] = write("mine.py", text)
        w.app.perform("Open searches of your own...")
        w.settle()
    assert "SyntaxError" in dialogs["said"][0] and w.app.toolbar.first.get() == "lazy"


def test_unknown_symbols_are_named_beside_a_preview(window, dialogs, write):
    def answer():
        dialog = w.root.grab_current()
        if dialog is None:
            w.root.after(5, answer)
            return
        try:
            for symbol, meaning in ("-", "wall"), ("@", "wall"), ("-", "floor"):
                w.pick(dialog.boxes[symbol], meaning)
            seen.append(str(dialog.naming.reading.maze))
            w.pick(dialog.boxes["-"], "wall")
            seen.append((dialog.ok.instate(["disabled"]), bool(dialog.complaint.cget("text"))))
            w.pick(dialog.boxes["-"], "floor")
        finally:
            dialog.accept()

    w, seen = window("S.E"), []
    dialogs["path"] = write("m.txt", "---\n-@-\n")
    for action in "Open...", "Name the file's symbols...":
        timer = w.root.after(5, answer)
        w.app.perform(action)
        w.root.after_cancel(timer)
        w.settle()
    assert seen[-2:] == ["S..\n.#.", (True, True)] and w.maze == "S../.#."


def test_forms_explain_a_bad_answer(window):
    w = window("S.E")
    complaints = w.fill_in(
        "Control-g", {"Height": "tall"}, {"Height": "0"}, {"Height": "5", "Width": "7", "Seed": "1"}
    )
    assert "whole number" in complaints[0] and "at least one row" in complaints[1]
    w.fill_in("Control-r", {"Height": "2"})
    assert w.maze.startswith("#######/#S") and w.bench.editor.maze.height == 2


def test_play_the_slider_and_the_switches(window):
    w = window("S.../...E")
    timeline, transport = w.bench.timeline, w.app.transport
    w.pick(transport.speed, "1,000 steps/s")
    w.click(transport.play)
    while timeline.playing:
        w.settle()
    assert timeline.at_end and timeline.speed == 1000
    w.click(transport.slider, x=transport.slider.winfo_width() // 2)
    assert abs(timeline.step - timeline.length / 2) <= 1
    w.press("Home", "Shift-Right", "Shift-Right")
    assert w.app.side.open_list.heading.cget("text").startswith("Open list (2)")
    w.press("End", "r", "Control-l")
    assert (
        w.colour(0, 1) == Mark.colour
        and "1" not in w.written
        and "selected" in w.app.toolbar.red.state()
    )
    assert not w.app.layout.large


def test_side_by_side(window):
    w = window("S../.../E..", "bfs")
    w.pick(w.app.toolbar.second, "beside dfs")
    assert [part.counts.cget("text")[:9] for part in w.app.maze_area.headings] == [
        "4 visited",
        "7 visited",
    ]
    assert abs(w.canvas.winfo_width() - w.app.maze_area.boards[1].winfo_width()) <= 1
    w.click(w.app.toolbar.diagonal)
    w.pick(w.app.toolbar.second, "on its own")
    assert w.app.side.winfo_ismapped() and w.bench.options["diagonal"]


def test_pointing_zooming_and_panning(window):
    import tkinter

    w = window(Maze(60, 80))
    lines = len(w.canvas.find_all())
    w.mouse("Motion", 20, 30)
    assert (
        w.app.status.about.cget("text") == "(20, 30)   distance 50"
        and len(w.canvas.find_all()) > lines
    )
    viewport, size = w.app.viewport, w.app.viewport.size
    if w.app.system == "x11" and tkinter.TkVersion < 9:
        w.mouse("Button-4", 20, 30)
    w.mouse("MouseWheel", 20, 30, delta=120)
    w.press("plus")
    assert viewport.size > size and w.app.pointer.position() == (20, 30)
    left = viewport.left
    w.mouse("Button-3", 20, 30)
    w.mouse("B3-Motion", 20, 32)
    w.mouse("ButtonRelease-3", 20, 30)
    assert (
        viewport.left - left == pytest.approx(2 * viewport.size, abs=1)
        and not w.bench.editor.unsaved
    )
    w.press("Leave", "f")
    assert viewport.size == size
    w.root.geometry("800x500")
    while viewport.size == size:
        w.settle()
    assert viewport.size < size and viewport.view().cols == range(80)


def test_by_keyboard_alone_and_with_the_palette(window):
    w = window("S.../...E")
    w.press("d", "Return", "d", "n", "n", "n", "n", "Shift-D", "KeyRelease-Shift_L")
    assert w.maze == "S#~~/...E"
    w.press("Control-z")
    tree = w.app.palette.tree
    row = next(row for row in tree.get_children() if tree.item(row, "text") == "Key")
    x, y, width, height = tree.bbox(row)
    w.click(tree, x + width - 9, y + height // 2)
    w.drag((1, 0))
    assert w.maze == "S#../a..E" and tree.item(tree.selection()[0], "open")


def test_everything_fits_a_small_screen_even_in_large_text(window):
    w = window("S.../...E", "wall_follower")
    w.press("l")
    assert w.root.winfo_width() <= w.root.winfo_screenwidth()
    for bar in w.app.toolbar, w.app.transport, w.app.status:
        assert bar.winfo_reqwidth() <= bar.winfo_width()
    width = w.canvas.winfo_width()
    assert width > w.app.side.winfo_width()
    w.press("c")
    assert w.canvas.winfo_width() > width


def test_a_users_error_is_shown_and_the_window_stays_usable(window):
    class Bomb(Occupant):
        symbol = "x"

        def enter(self, move):
            raise RuntimeError("bang")

    w = window(maze_of("S#x", occupants=[Bomb]))
    w.drag((0, 1))
    assert "RuntimeError: bang" in w.sentence and "test_tk.py, line" in w.sentence
    w.press("Control-z")
    assert w.sentence.startswith("1 of the 3")
    commands = w.app.menus.commands
    commands["Play or pause"] = commands["Play or pause"]._replace(action=lambda: 1 / 0)
    w.click(w.app.transport.play)
    assert "ZeroDivisionError" in w.sentence


def test_a_long_search_shows_its_progress_and_can_be_cancelled(window):
    w = window("SE")
    w.bench.editor.replace(Maze(600, 600))
    w.app.changed()
    while not w.app.status.cancel.winfo_ismapped():
        w.root.update()
    w.click(w.app.status.cancel)
    assert not w.bench.busy and "cancelled" in w.bench.hint and len(w.bench.films[0]) == 0


def test_random_events_raise_nothing(window):
    w, dice = window("S..~../.#.a../.A..#E"), random.Random(2)
    first = contents(w.bench.editor.maze)
    keys = "g o F11 Next l space Right Left Shift-Left Home End plus minus f r c n p w a s d "
    keys += "Shift-S Return Up Control-z"
    for _ in range(120):
        if dice.random() < 0.3:
            w.drag(*[(dice.randint(-1, 3), dice.randint(-1, 6)) for _ in range(2)])
        elif dice.random() < 0.1:
            box = dice.choice([w.app.toolbar.first, w.app.toolbar.second])
            w.pick(box, dice.choice(box.cget("values")))
        else:
            w.press(dice.choice(keys.split()))
        assert not w.bench.problem
    for _ in range(250):
        w.bench.editor.undo()
    assert contents(w.bench.editor.maze) == first


def test_display_edits_the_maze_and_leaves_it_marked(monkeypatch):
    from gridworld.window.tk.app import App

    def use_it(app):
        app.bench.editor.press((0, 2))
        app.close()

    begin = App.__init__
    monkeypatch.setattr(
        App, "__init__", lambda app, *a: (begin(app, *a), app.root.after(50, use_it, app))[0]
    )
    maze = maze_of("S...")
    maze.display()
    assert str(maze) == "S.#." and at(maze.squares_with(Mark)) == [(0, 0), (0, 1)]


class Player(Actor):
    symbol = "P"

    def __init__(self):
        self.keys = []

    def on_key(self, key):
        self.keys.append(key)
        if key in ("up", "down", "left", "right"):
            self.step(key)


class Monster(Actor):
    symbol = "M"

    def act(self):
        path = solve(self.maze, start=self.square, goal=lambda square: Player in square).path
        self.move_to(path[1])
        self.maze.message = f"{len(path) - 2} to go"


def test_a_game_gets_the_plain_keys_and_the_window_the_others(window):
    w = window(Game(maze_of("P...../.....M", occupants=[Player, Monster])))
    player = w.bench.maze.actors()[0]
    w.press("Next", "Right", "space", "A", "Key-7", "Control-z", "Control-j", "Next")
    assert player.keys == ["right", "space", "a", "7"] and w.sentence == "3 to go"
    assert w.app.maze_area.headings[0].name.cget("text") == "Tick 2"
    w.drag(w.bench.maze.actors()[1].square.position)
    assert "Monster at" in w.app.panel.heading.cget("text") and {"1", "2"} <= set(w.written)
    w.drag((0, 1))
    assert "keys = ['right', 'space'" in w.app.panel.text.get("1.0", "end")
    w.click(w.app.transport.back)
    assert w.bench.maze.ticks == 1
    w.press("Home")
    assert w.maze == "P...../.....M" and not w.bench.timeline.playing
    w.pick(w.app.transport.speed, "1 tick/s")
    w.press("Return")
    assert w.bench.timeline.playing and w.bench.timeline.speed == 1


def test_an_image_is_drawn_in_place_of_the_symbol(window, write):
    import tkinter

    w = window("S.")
    picture = tkinter.PhotoImage(master=w.root, width=8, height=8)
    picture.put("#ff0000", to=(0, 0, 8, 8))
    picture.write("hero.png")
    w.app.close()
    hero = type("Hero", (Actor,), {"symbol": "H", "image": str(Path("hero.png").resolve())})
    w = window(Game(maze_of("H..", occupants=[hero])))
    images = [item for item in w.canvas.find_all() if w.canvas.type(item) == "image"]
    left, _, right, _ = w.canvas.bbox(images[-1])
    assert "H" not in w.written and 0.8 < (right - left) / w.app.viewport.size <= 1


def test_a_game_is_painted_saved_exported_and_reloaded(window, dialogs, write):
    source = "from gridworld import Actor\nclass Ant(Actor):\n    symbol = 'x'\n"
    w = window(Game(maze_of("x../...", occupants=occupants_in(write("ant.py", source)))))
    w.press("n")
    w.drag((1, 0), (1, 2))
    assert w.maze == "x../###" and w.colour(1, 1) == Wall.colour and w.bench.timeline.playing
    for key, dialogs["path"] in ("Control-s", "level.json"), ("Control-e", "level.svg"):
        w.press(key)
    assert "Ant" in Path("level.svg").read_text("utf-8") and Path("level.json").exists()
    write("ant.py", source + "    def act(self):\n        self.step('right')\n")
    w.press("F5", "Right")
    assert w.maze == "Sx./###" and not dialogs["said"]


SCRIPT = """
import threading, tkinter
from gridworld import Maze
loop = tkinter.Tk.mainloop
def mainloop(root):
    root.after(200, lambda: root.event_generate("<space>"))
    root.after(400, lambda: root.tk.call(root.protocol("WM_DELETE_WINDOW")))
    loop(root)
tkinter.Tk.mainloop = mainloop
Maze(20, 20).display()
Maze(500, 500).display()
print(threading.active_count())
"""


def test_display_twice_and_close_during_play_and_during_a_long_search(display):
    done = python("-c", SCRIPT, env=environment(DISPLAY=display))
    assert (done.returncode, done.stdout.strip(), done.stderr) == (0, "1", "")


def test_a_game_is_offered_json_first(window, monkeypatch):
    asked = []
    monkeypatch.setattr("tkinter.filedialog.asksaveasfilename", lambda **given: asked.append(given))
    w = window("S.E")
    w.app.files.save_as()
    w.app.bench.editor.maze[0, 1].add(type("Snail", (Actor,), {"symbol": "@"})())
    w.app.files.save_as()
    assert [given["defaultextension"] for given in asked] == [".txt", ".json"]


def test_a_closed_window_may_be_collected_on_any_thread(display):
    code = """if True:
        import gc, threading
        from gridworld.window.tk import start
        gc.disable()
        root = start()
        root.destroy()
        root.itself = root
        del root
        thread = threading.Thread(target=gc.collect)
        thread.start()
        thread.join()
    """
    assert python("-c", code, env=environment(DISPLAY=display)).returncode == 0
