"""`gridworld watch` on programs that know nothing of gridworld."""

import ast
import json
import random
import runpy
import sys
from types import SimpleNamespace

import networkx
import pytest
from answers import model
from helpers import python
from in_process import following_under_coverage
from programs import BFS, BOOK, DICT, ISLANDS, NUMPY, XY

import gridworld
from gridworld.cli.watching import is_an_answer
from gridworld.drawing.program import CHANGED, ProgramPicture
from gridworld.drawing.shapes import View
from gridworld.drawing.web.program import program_page
from gridworld.trace.program import followers, running, stepper
from gridworld.trace.program.layers import interpret
from gridworld.trace.program.logs import members_layer
from gridworld.trace.program.running import record_file
from gridworld.trace.story import at
from gridworld.window import debugger, readouts
from gridworld.window.program import ProgramBench


@pytest.fixture(autouse=True)
def seen_by_coverage(monkeypatch):
    monkeypatch.setattr(running, "following", following_under_coverage)


NODES = """\
import enum, heapq
class Kind(enum.Enum):
    OPEN, ROCK = 0, 1
class Node:
    def __init__(self, position, parent):
        self.position, self.parent = position, parent
class Stack:
    def __init__(self): self.items = []
    def push(self, node): self.items.append(node)
    def pop(self):
        node = self.items[-1]
        self.items = self.items[:-1]
        return node
for world in [[[Kind(int(s)) for s in row] for row in ("0010", "1010", "0000", "0110")]]:
    frontier, closed = Stack(), []
    frontier.push(Node((0, 0), None))
    while frontier.items:
        node = frontier.pop()
        closed.append(node.position)
        for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
            r, c = node.position[0] + dr, node.position[1] + dc
            if 0 <= r < 4 and 0 <= c < 4 and world[r][c] is Kind.OPEN and (r, c) not in closed:
                frontier.push(Node((r, c), node))
"""
KEYS = """\
g, seen = [list(row) for row in ("WLWWW", "WLLWW", "WWLLW", "WWLLW")], set()
def go(r, c):
    if 0 <= r < 4 and 0 <= c < 5 and g[r][c] == "L" and f"{r},{c}" not in seen:
        seen.add(f"{r},{c}")
        for a, b in (1, 0), (0, 1), (-1, 0), (0, -1): go(r + a, c + b)
go(0, 1)
"""
PRIVATE = """\
class Tile:
    def __init__(self, x, y, kind): self.__x, self.__y, self.__kind, self.__far = x, y, kind, None
    def spread(self, far):
        if self.__kind == "." and self.__far is None:
            self.__far = far
            for x, y in (self.__x + 1, self.__y), (self.__x, self.__y + 1):
                if x < 4 and y < 3: tiles[y][x].spread(far + 1)
text = "..#." "#..." ".#.."
tiles = [[Tile(x, y, text[4 * y + x]) for x in range(4)] for y in range(3)]
tiles[0][0].spread(0)
"""
FILLED = """\
spare = [[1, 1, 0, 0], [0, 1, 0, 0], [0, 1, 1, 0]]
maze = [[0] * 4 for _ in range(3)]
for n, sign in enumerate("..#." "#..." ".#.."):
    maze[n // 4][n % 4] = sign
free = [(r, c) for r in range(3) for c in range(4) if maze[r][c] == "."]
todo, seen = [[(0, 0), []]], []
while todo:
    (r, c), way = todo.pop()
    seen.append((r, c))
    if (r, c) == (2, 3): route = way + [(r, c)]
    for to in (r + 1, c), (r, c + 1):
        if to in free and to not in seen: todo.insert(0, [to, way + [(r, c)]])
copy = maze[:]
answer = list(route[::-1])
"""
ROWS = """\
class Search:
    seen = None
box = ["0 0 1 0", "1 0 1 0", "0 0 0 0"]
for r in range(3):
    box[r] = box[r].split()
Search.seen, todo = {(0, 0)}, [(0, 0)]
while todo:
    r, c = todo.pop(0)
    for a, b in (r + 1, c), (r, c + 1), (r - 1, c):
        if 0 <= a < 3 and b < 4 and box[a][b] == "0" and (a, b) not in Search.seen:
            Search.seen.add((a, b))
            todo.append((a, b))
"""
SHARED = "grid = [[0] * 3] * 3\nr = c = 1\ngrid[r][c] = 5\n"


def seen_in(source):
    return interpret(record_file("mine.py", source=source))


def said(bench):
    return readouts.caption(bench, bench.scene(0))


def click(bench, cell):
    bench.timeline.go(debugger.last_change(bench.story, bench.timeline.step, cell, "")[0])


def drawn(source):
    return {each["name"]: each for each in seen_in(source).facts()["variables"]}


@pytest.mark.parametrize(
    "source, assumed, kinds",
    [
        (BFS, "grid, 1 is a Wall, and positions are (row", "q:queue seen:set prev:predecessors"),
        (BFS, "grid", "dist:numbers path:path start:cell"),
        (XY, "rows, '#' is a Wall, and positions are (x", "heap:heap cost:numbers"),
        (ISLANDS, "grid, '0' is a Wall", "sink():calls"),
        (NUMPY, "g, 1 is a Wall", "stack:stack seen:set p:cell"),
        (DICT, "g, '#' is a Wall, and positions are (x", "q:queue came:predecessors cur:cell"),
        (BOOK, "self.rows.occupants, [Wall(...)] is a Wall", "openList:queue currentSquare:cell"),
        (NODES, "world, ROCK is a Wall", "frontier:stack closed:set node:cell"),
        (KEYS, "g, 'W' is a Wall", "seen:set go():calls"),
        (PRIVATE, "tiles.__kind, '#' is a Wall", "tiles.__far:numbers"),
        (FILLED, "maze, '#' is a Wall", "todo:queue seen:set answer:path"),
        (ROWS, "box, '1' is a Wall", "todo:queue Search.seen:set"),
        (SHARED, "grid, no value is drawn as a Wall", "grid:grid"),
    ],
    ids=lambda each: each[:12],
)
def test_variables_are_known_by_their_values(source, assumed, kinds):
    if "numpy" in source:
        pytest.importorskip("numpy")
    seen = seen_in(source)
    assert f"the grid is {assumed}" in seen.assumed
    assert set(kinds.split()) <= {f"{v['name']}:{v['shown_as']}" for v in seen.facts()["variables"]}


def test_the_distances_and_the_path_are_those_of_networkx():
    rows = ast.literal_eval(BFS.splitlines()[1].partition("= ")[2])
    graph = networkx.grid_2d_graph(5, 6)
    graph.remove_nodes_from([(r, c) for r, c in graph if rows[r][c]])
    layers = {layer.name: layer.cells for layer in seen_in(BFS).layers}
    distances = {cell: int(history[-1][1].text) for cell, history in layers["dist"].items()}
    assert distances == networkx.single_source_shortest_path_length(graph, (0, 0), cutoff=9)
    assert set(layers["path"]) == set(networkx.shortest_path(graph, (0, 0), (4, 5)))


def test_x_and_y_are_told_apart_on_a_square_grid():
    rows = ast.literal_eval(XY.splitlines()[1].partition("= ")[2])
    cells = drawn(XY)["heap"]["cells"]
    assert len(cells) > 10 and all(rows[r][c] != "#" for r, c in cells)


def test_only_what_is_about_the_search_is_drawn():
    seen = ProgramPicture(seen_in(FILLED)).seen
    assert seen.drawn & {"free", "spare", "copy", "way", "route", "answer"} == {"answer"}
    assert not seen.changed and drawn(FILLED)["todo"]["cells"] == drawn(FILLED)["seen"]["cells"]


@pytest.mark.parametrize("seed", range(5))
def test_a_list_is_known_after_every_line_whatever_is_done_to_it(seed):
    choose = random.Random(seed).choice
    changes = ["q.append(A)", "q.insert(0, A)", "q.insert(1, A)", "q += [A, A]", "q = q[1:]"]
    changes += ["q and q.pop()", "q and q.pop(0)", "q.sort()", "q and q.remove(max(q))"]
    changes += ["q.sort()\nheappush(q, A)\nheappush(q, A)\nheappop(q)"]
    lines = "\n".join(choose(changes) for _ in range(150)).split("\n")
    lines = [line.replace("A", choose("abc")) for line in lines]
    lines.insert(0, "from heapq import *; q, a, b, c = [], (0, 0), (0, 1), (1, 1)")
    run, names = record_file("mine.py", source="\n".join(lines)), {}
    cells = members_layer(run.followers["q", followers.Members], (0, 1)).cells
    for step, line in enumerate(lines, 1):
        exec(line, names)
        assert {cell for cell in cells if at(cells[cell], step)} == set(names["q"]), line


def test_only_the_first_comparisons_are_stepped_into():
    source = "class N:\n    def __eq__(self, other):\n        return False\nN() in [N()] * 5000"
    assert 100 < record_file("mine.py", source=source).lines.count(3) < 200


def test_rows_that_are_put_in_whole_make_the_grid():
    seen = seen_in(ROWS)
    assert (seen.grid.height, seen.grid.width) == (3, 4) and not seen.changed


def test_rows_that_are_one_list_all_change():
    assert drawn(SHARED)["grid"]["cells"] == [(0, 1), (1, 1), (2, 1)]


@pytest.mark.parametrize("source", [BFS, XY, ISLANDS, DICT, BOOK], ids=lambda each: each[:12])
def test_looking_only_at_what_a_line_names_misses_nothing(source, monkeypatch):
    def pictures():
        picture = ProgramPicture(seen_in(source))
        cells, found = sorted(picture.seen.grid.cells), []
        for step in range(len(picture.seen.run.lines) + 1):
            now = [sorted(picture.seen.about(cell, step).split(", ")) for cell in cells]
            found += [now] if [now] != found[-1:] else []
        return found[-20:]

    def thorough(self, effects, scope):
        usual(self, effects, scope)
        self.look_at_all()

    quick, usual = pictures(), stepper.LineRecorder._follow
    monkeypatch.setattr(stepper.LineRecorder, "_follow", thorough)
    assert pictures() == quick


def test_the_books_marks_spread_one_at_a_time():
    picture = ProgramPicture(seen_in(BOOK))
    picture.seen.drawn.clear()
    steps = range(len(picture.seen.run.lines) + 1)
    marked = [sum(picture.fill(c, s) == CHANGED for c in picture.seen.grid.cells) for s in steps]
    assert marked == sorted(marked) and set(marked) == set(range(25))


def test_it_runs_just_as_under_python(write):
    write("work/queue.py", "MINE = 'their own queue'")
    write("in.txt", "2\n..#\n#..\n")
    write(
        "work/main.py",
        "import sys, os, queue\n"
        "grid = [input() for _ in range(int(input('size? ')))]\n"
        "print(__name__, sys.argv, queue.MINE, os.getcwd(), grid)\n"
        "sys.stdout.flush(); sys.stdout.buffer.write(b'raw'); sys.stdout.writelines(['a', 'b'])\n"
        "def save(): open('out.txt', 'w').write('whole')\n"
        "save(); print(open('out.txt').read()); os.chdir('work')\n"
        "left = open(sys.argv[1], 'w'); left.write('never closed')\n"
        "sys.exit(3)\n",
    )
    with open("in.txt", "rb") as file:
        plain = python("work/main.py", "left.txt", "--json", stdin=file)
    write("work/left.txt", "")
    words = "-m gridworld watch work/main.py --stdin in.txt --json -o r.html -- left.txt --json"
    watched = python(*words.split())
    assert json.loads(watched.stdout)["prints"] == plain.stdout
    assert watched.returncode == plain.returncode == 3
    with open("work/left.txt", encoding="utf-8") as left, open("r.html", "rb") as page:
        assert left.read() == "never closed" and b"<canvas" in page.read()


def test_input_arguments_and_a_module_of_its_own(cli, write):
    write("helper.py", "def fill(grid):\n    for r in range(2):\n        grid[r][r] = 'x'\n")
    source = "import helper, sys\ng = [list(s) for s in open(0).read().split()]\nhelper.fill(g)\n"
    write("a.py", source + "sys.exit(' '.join(sys.argv))")
    write("in.txt", "...\n.#.\n")
    result = cli("watch", "a.py", "m.txt", "--stdin", "in.txt", "--json", "--", "-v")
    assert result.json["variables"][0]["cells"] == [[0, 0], [1, 1]]
    assert result.status == 1 and "a.py m.txt -v" in result.err and "helper" not in sys.modules


def test_a_crash_opens_at_its_line():
    source = "def f(g):\n    for r in range(9):\n        g[r][r] = 1\nf([[0, 2], [0, 0]])"
    bench = ProgramBench(seen_in(source))
    story, step = bench.story, bench.timeline.step
    assert story.line_at(step) == 3 and ("r", "2") in [r[:2] for r in debugger.rows(story, step)]
    assert said(bench) == ("mine.py, line 3: IndexError: list index out of range", True)


def test_an_endless_loop_is_stopped_and_its_beginning_kept(monkeypatch):
    monkeypatch.setattr(running, "MOST_STEPS", 500)
    monkeypatch.setattr(running, "MOST_LINES", 2000)
    assert "never end" in seen_in("g = ['..#', '#..']\nwhile True: pass").run.error
    run = seen_in("g = ['..#', '#..']\nwhile True: n = 1").run
    assert len(run.lines) == 500 and "first 500 steps" in run.cut_short
    assert "line 2" in run.error and "never end" in run.error


def test_a_recursion_may_go_as_deep_as_under_python():
    source = "g = ['..#', '#..']\ndef f(n): return n and f(n - 1)\nf({})"
    assert seen_in(source.format(sys.getrecursionlimit() - 10)).run.error is None
    assert "RecursionError" in seen_in(source.format(10**6)).run.error


@pytest.mark.parametrize(
    "source, flags, said",
    [
        (ISLANDS.rpartition("print")[0], "", "print(Solution().numIslands(grid))"),
        ("words = ['one', 'three']", "", "none of its variables held a grid"),
        ("x = 1\nx = y", "", "line 2: NameError"),
        ("x = (", "", "line 1: SyntaxError"),
        ("g = [[0] * 30 for _ in range(30)]", "", "too large"),
        (BFS, "--grid gird", "Did you mean grid?"),
        (BFS, "-o run.png", "end its name in .html"),
        (BFS, "--stdin none.txt", "none.txt"),
        (BFS, "--exercise bfs --grid g", "do not go with"),
    ],
    ids=lambda each: each[:12],
)
def test_what_cannot_be_drawn_is_explained(cli, write, monkeypatch, source, flags, said):
    monkeypatch.setattr(followers, "MOST_CELLS", 100)
    result = cli("watch", write("mine.py", source), *flags.split())
    assert result.status == 2 and said in result.err


def test_anybodys_program_may_be_called_bfs(cli, write, no_window):
    assert is_an_answer(write("bfs.py", model("bfs")))
    result = cli("watch", write("bfs.py", BFS))
    assert result.status == 0 and result.out.startswith("[(0, 0)") and "-o run.html" in result.err


def test_clicks_and_choices():
    bench = ProgramBench(seen_in(BFS))
    story, timeline = bench.story, bench.timeline
    story.toggle("q"), story.toggle("path")
    click(bench, (2, 0))
    assert story.line_at(timeline.step) == 17 and "dist = 6" in story.about((2, 0), timeline.step)
    timeline.go(debugger.run_to(story, timeline.step, 9)[0])
    assert said(bench)[0].startswith("Line 9: ") and story.printed(timeline.step) == ""
    bench.by_wave(1)
    assert story.line_at(timeline.step) == 15
    bench.assume(bench.story.alternatives()["Wall"]["0"])
    bench.assume(bench.story.alternatives()["Positions"]["(x, y)"])
    assert "0 is a Wall, and positions are (x, y)" in readouts.notes(bench, bench.scenes())
    assert readouts.status(bench, bench.scene(0), (0, 1)).startswith("(1, 0)")
    shapes = bench.picture.in_view(View(range(5), range(6), 40), timeline.step)
    texts = [getattr(shape, "text", "") for shape in shapes]
    assert "6" in texts


def test_the_window(display, monkeypatch):
    monkeypatch.setenv("DISPLAY", display)
    from gridworld.window.tk import start
    from gridworld.window.tk.program import ProgramApp

    root = start()
    window = ProgramApp(root, ProgramBench(seen_in(BFS)))
    try:
        root.update(), window.paint(), root.update(), window.paint()
        x, y = map(int, window.viewport.view().centre(2, 0))
        for event in "<Motion>", "<Button-1>", "<B1-Motion>", "<ButtonRelease-1>":
            window.maze_area.boards[0].event_generate(event, x=x, y=y)
        window.paint()
        assert "Line 9" in window.maze_area.captions[0].get("1.0", "end")
        assert "(2, 0)" in window.status.about["text"]
        walls = window.assumptions.menus["Wall"]
        walls.current(1), walls.event_generate("<<ComboboxSelected>>"), window.paint()
        assert "no value is drawn as a Wall" in window.maze_area.notes["text"]
        x, y, *_ = window.key.bbox(window.key.search("dist", "1.0"))
        for event in "<Motion>", "<Button-1>", "<ButtonRelease-1>":
            window.key.event_generate(event, x=x + 2, y=y + 2)
        assert "dist" not in window.bench.story.drawn
    finally:
        window.close()


def test_the_page_shows_what_the_window_does(visit, write):
    seen = seen_in(BFS.replace("print(", "print('<b>', "))
    page, bench = visit(write("run.html", program_page(seen))), ProgramBench(seen)
    assert page.inner_text("#prints").startswith("<b> [(0, 0)")
    x, y = page.evaluate("player.board.centre(12)")
    page.click("#canvas", position={"x": x, "y": y}), page.keyboard.press("ArrowLeft")
    click(bench, (2, 0)), bench.timeline.by(-1)
    step = bench.timeline.step
    fills = page.evaluate("Array.from(player.board.faces, (_, p) => player.board.faceAt(p).fill)")
    assert fills == [bench.picture.fill(cell, step) for cell in sorted(seen.grid.cells)]
    rows = [f"{n} = {at(each, step).text}" for n, each in seen.variables.items() if at(each, step)]
    assert page.locator("#variables li").all_inner_texts() == rows
    page.locator("#menus label:has-text('Wall') select").select_option(label="none")
    assert "no value is drawn as a Wall" in page.inner_text("#assumed")


def test_a_call_in_a_notebook(write, monkeypatch):
    shown = []
    monkeypatch.setitem(sys.modules, "ipykernel", SimpleNamespace())
    fake = SimpleNamespace(display=lambda data, raw: shown.append(data["text/html"]))
    monkeypatch.setitem(sys.modules, "IPython.display", fake)
    solution = runpy.run_path(write("cell.py", ISLANDS))["Solution"]()
    grid = [list("110"), list("001")]
    gridworld.watch(solution.numIslands, grid)
    assert "<iframe" in shown[0] and "numIslands ran to its end" in shown[0]
    assert grid == [list("000")] * 2
    with pytest.raises(gridworld.MazeError, match="and then its arguments"):
        gridworld.watch(2)


def test_a_function_is_checked_with_no_file(write):
    extra = "import math\nLIMIT = [1]\nclass Box:\n    def get(self): return math.inf * LIMIT[0]\n"
    source = extra + model("bfs") + "\ndef mine(maze):\n    return Box().get() and solve(maze)\n"
    source += "def wrong(maze):\n    return 1 / 0\nbox = Box()\ndef shared(maze): return box"
    names = runpy.run_path(write("cell.py", source), run_name="cell")
    names["mine"].__globals__.update(names)
    assert gridworld.check(names["mine"], "bfs").passed
    result = gridworld.check(names["wrong"], "bfs")
    assert not result.passed and result.showed_at == 2 and "gridworld watch" not in result.message
    for name, said in (names["shared"], "box cannot be copied"), (len, "of your own"):
        with pytest.raises(gridworld.MazeError, match=said):
            gridworld.check(name, "bfs")
