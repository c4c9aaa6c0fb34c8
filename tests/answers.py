"""Students' answers in many styles, right and wrong. A wrong one is a right one with one edit."""

from helpers import ROOT


def model(name):
    return (ROOT / "exercises" / "solutions" / f"{name}.py").read_text(encoding="utf-8")


def edit(source, *changes):
    for old, new in zip(changes[::2], changes[1::2]):
        assert old in source, old
        source = source.replace(old, new)
    return source


BFS_SETS = """
from collections import deque
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
def solve(m):
    came = {m.start: None}
    seen = {m.start}
    todo = deque([m.start])
    while todo:
        here = todo.popleft()
        print("at", here, f"{seen}")
        if m.visit(here):
            while here is not None:
                m.mark_path(here)
                here = came[here]
            return True
        for dr, dc in STEPS:
            r, c = here[0] + dr, here[1] + dc
            if not (0 <= r < m.height and 0 <= c < m.width):
                continue
            if m.is_wall((r, c)):
                continue
            if (r, c) not in seen:
                seen.add((r, c))
                came[(r, c)] = here
                todo.append((r, c))
    return False
"""

BFS_GRIDS = """
def solve(maze):
    h, w = maze.height, maze.width
    v = [[False] * w for _ in range(h)]
    r0, c0 = maze.start
    v[r0][c0] = True
    q = [(r0, c0, [(r0, c0)])]
    while len(q) > 0:
        r, c, way = q.pop(0)
        if maze.visit((r, c)):
            for p in way:
                maze.mark_path(p)
            return True
        for a, b in ((r, c - 1), (r - 1, c), (r, c + 1), (r + 1, c)):
            if 0 <= a < h and 0 <= b < w and not v[a][b] and not maze.is_wall((a, b)):
                v[a][b] = True
                q.append((a, b, way + [(a, b)]))
    return False
"""

# Marks late but skips repeats, and leaves the bounds to an exception.
BFS_LATE = """
import queue, time
def solve(maze):
    q, parent = queue.Queue(), {}
    q.put((maze.start, None))
    while not q.empty():
        cell, before = q.get()
        try:
            if cell in parent or maze.is_wall(cell):
                continue
        except IndexError:
            continue
        parent[cell] = before
        time.sleep(0.1)
        if maze.visit(cell):
            while cell:
                maze.mark_path(cell)
                cell = parent[cell]
            return True
        r, c = cell
        for n in {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)}:
            q.put((n, cell))
    return False
"""

BFS_LEVELS = """
import random
class Search:
    def __init__(self, maze):
        self.maze, self.back = maze, {tuple(maze.start): None}
    def around(self, r, c):
        cells = [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]
        random.shuffle(cells)
        inside = [p for p in cells if p[0] in range(self.maze.height)]
        return [p for p in inside if p[1] in range(self.maze.width) and not self.maze.is_wall(p)]
    def run(self):
        level = list(self.back)
        if self.maze.visit(level[0]):
            return level[0]
        while level:
            following = []
            for cell in level:
                for n in self.around(*cell):
                    if n not in self.back:
                        self.back[n] = cell
                        following.append(n)
                        if self.maze.visit(n):
                            return n
            level = following
def solve(maze):
    search = Search(maze)
    cell = end = search.run()
    while cell is not None:
        maze.mark_path(cell)
        cell = search.back[cell]
    return end is not None
"""

DFS_SETS = edit(
    BFS_SETS,
    "seen = {m.start}", "seen = set()",
    "deque([m.start])", "[m.start]",
    "todo.popleft()", "todo.pop()\n        if here in seen:\n            continue\n        seen.add(here)",
    "                seen.add((r, c))\n", "",
)  # fmt: skip

DFS_PATHS = edit(
    BFS_GRIDS,
    "    v[r0][c0] = True\n", "",
    "q.pop(0)", "q.pop()\n        if v[r][c]:\n            continue\n        v[r][c] = True",
    "                v[a][b] = True\n", "",
)  # fmt: skip

DFS_ITERATORS = """
def around(maze, r, c):
    for cell in (r, c + 1), (r - 1, c), (r, c - 1), (r + 1, c):
        if 0 <= cell[0] < maze.height and 0 <= cell[1] < maze.width and not maze.is_wall(cell):
            yield cell
def solve(maze):
    seen, stack = {maze.start}, [(maze.start, around(maze, *maze.start))]
    found = maze.visit(maze.start)
    while stack and not found:
        cell = next((n for n in stack[-1][1] if n not in seen), None)
        if cell is None:
            stack.pop()
        else:
            seen.add(cell)
            stack.append((cell, around(maze, *cell)))
            found = maze.visit(cell)
    for cell, _ in stack:
        maze.mark_path(cell)
    return found
"""

REACH_HELPERS = """
from collections import deque
import gridworld
class Mine(gridworld.Maze):
    def markReachable(self, start):
        self.clear_marks()
        self.mark_square(start, None)
        todo = deque([start])
        while todo:
            self.expand(todo, todo.popleft())
    def expand(self, todo, here):
        for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
            r, c = here.rowNum + dr, here.colNum + dc
            if 0 <= r < self.height and 0 <= c < self.width:
                self.checkAndAdd(todo, self[r, c], here)
    def checkAndAdd(self, todo, other, here):
        other = self.landing(here, other)
        if other is not None and gridworld.Mark not in other:
            self.mark_square(other, here)
            todo.append(other)
"""

REACH_NUMBERS = """
from gridworld import Maze
class M(Maze):
    def __init__(self, height, width):
        self.todo = []
        super().__init__(height, width)
    def markReachable(self, start):
        self.todo = []
        self.checkAndAdd(start.rowNum, start.colNum)
        while self.todo:
            self.expand(*self.todo.pop())
    def expand(self, r, c):
        self.checkAndAdd(r + 1, c)
        self.checkAndAdd(r - 1, c)
        self.checkAndAdd(r, c + 1)
        self.checkAndAdd(r, c - 1)
    def checkAndAdd(self, r, c):
        if r < 0 or c < 0 or r >= self.height or c >= self.width:
            return
        square = self.rows[r][c]
        if self.wall in square.occupants or self.mark in square.occupants:
            return
        square.add(self.mark)
        self.todo.append((r, c))
"""

BFS, DFS, REACH = model("bfs"), model("dfs"), model("reachable")
# Cells of the student's own, and a path that is marked by recursion.
BFS_OWN_CELLS = edit(
    BFS,
    "import Cell, ", "import ",
    "def solve", "import dataclasses\n@dataclasses.dataclass\nclass Cell:\n    row: int\n    col: int\ndef solve",
    "row, col = cell", "row, col = cell.row, cell.col",
    "while cell is not None", "if cell is not None",
    "cell = predecessor[cell.row][cell.col]", "mark_path(maze, predecessor, predecessor[cell.row][cell.col])",
)  # fmt: skip
REACH_LATE = edit(
    REACH,
    "        start.add(self.mark)\n", "",
    "            neighbour.add(self.mark)\n", "",
    "            self.expand(", "            currentSquare.add(self.mark)\n            self.expand(",
)  # fmt: skip
SKIP = "            if currentSquare.contains(self.mark):\n                continue\n"

RIGHT = {
    "bfs": [BFS, BFS_SETS, BFS_GRIDS, BFS_LATE, BFS_LEVELS, BFS_OWN_CELLS],
    "dfs": [
        DFS,
        DFS_SETS,
        DFS_PATHS,
        DFS_ITERATORS,
        edit(BFS_LATE, "queue.Queue()", "queue.LifoQueue()"),
    ],
    "reachable": [
        REACH,
        REACH_HELPERS,
        REACH_NUMBERS,
        edit(REACH, "deque([start])", "[start]", "popleft()", "pop(0)")
        + "MyMaze(3, 3).display()\n",
        edit(REACH_LATE, "            currentSquare.add", SKIP + "            currentSquare.add"),
    ],
    "waves": [REACH_HELPERS],
    "wall_follower": [
        edit(
            model("wall_follower"),
            "(across, -down), (down, across), (-across, down)",
            "(-across, down), (down, across), (across, -down)",
        )
    ],
    "astar": [
        edit(
            model("astar"),
            "abs(cell.row - maze.exit.row) + abs(cell.col - maze.exit.col)",
            "__import__('math').dist(cell, maze.exit)",
        )
    ],
}

INSIDE = "0 <= r < maze.height and 0 <= c < maze.width and "
MARK_START = "    visited[maze.start.row][maze.start.col] = True\n"
MARK_OTHER = "                visited[other.row][other.col] = True\n"
MARK_CELL = "        visited[cell.row][cell.col] = True\n"
SKIP_CELL = "        if visited[cell.row][cell.col]:\n            continue\n"
SKIP_HERE = "        if here in seen:\n            continue\n"
AS_LIST = ("seen.add(", "seen.append(")

# (exercise, mistake, source)
WRONG = [
    ("bfs", "start-not-marked", edit(BFS, MARK_START, "")),
    ("bfs", "start-not-marked", edit(BFS_SETS, "seen = {m.start}", "seen = set()")),
    # With a second slip beside it: the last cell is asked about again.
    ("bfs", "start-not-marked", edit(BFS, MARK_START, "", "    return False", "    return maze.visit(cell)")),
    ("reachable", "start-not-marked", edit(REACH, "        start.add(self.mark)\n", "")),
    ("reachable", "start-not-marked", edit(REACH_HELPERS, "        self.mark_square(start, None)\n", "")),
    ("bfs", "marked-on-dequeue", edit(BFS, MARK_START, "", MARK_OTHER, "", "        if maze.visit", MARK_CELL + "        if maze.visit")),
    ("bfs", "marked-on-dequeue", edit(DFS_SETS, "pop()", "pop(0)", SKIP_HERE, "")),
    # The visits are right, but the work is exponential.
    ("bfs", "marked-on-dequeue", edit(DFS_SETS, "pop()", "pop(0)", SKIP_HERE, "        new = here not in seen\n", "if m.visit", "if new and m.visit")),
    ("reachable", "marked-on-dequeue", REACH_LATE),
    ("dfs", "marked-on-push", edit(BFS, "Queue", "Stack", "enqueue", "push", "dequeue", "pop")),
    ("dfs", "marked-on-push", edit(BFS_GRIDS, "pop(0)", "pop()")),
    ("dfs", "marked-on-push", edit(BFS_SETS, "popleft", "pop", "seen = {m.start}", "seen = set()")),
    ("dfs", "missing-visited-check", edit(DFS, SKIP_CELL, "")),
    ("dfs", "missing-visited-check", edit(DFS_SETS, SKIP_HERE, "")),
    ("dfs", "missing-visited-check", edit(DFS_SETS, SKIP_HERE, "", "(r, c) not in seen", "True")),
    ("bfs", "wrong-container", DFS),
    ("bfs", "wrong-container", edit(BFS_SETS, "popleft", "pop")),
    ("dfs", "wrong-container", BFS),
    ("dfs", "wrong-container", edit(DFS_SETS, "pop()", "pop(0)")),
    ("waves", "wrong-container", edit(model("waves"), "popleft", "pop")),
    ("bfs", "exit-ignored", edit(BFS, "            return True\n", "")),
    ("dfs", "exit-ignored", edit(DFS_PATHS, "if maze.visit((r, c)):", "maze.visit((r, c))\n        if False:")),
    ("bfs", "path-incomplete", edit(BFS_GRIDS, "in way:", "in way[:-1]:")),
    ("dfs", "path-incomplete", edit(DFS_SETS, "while here is not None", "while here != m.start")),
    ("bfs", "no-bounds-check", edit(BFS, INSIDE, "")),
    ("bfs", "no-bounds-check", edit(BFS_GRIDS, "0 <= a < h and 0 <= b < w and not v[a][b]", "not v[a][b] and 0 <= a < h and 0 <= b < w")),
    ("bfs", "no-bounds-check", edit(BFS_SETS, "here[0] + dr, here[1] + dc", "(here[0] + dr) % m.height, (here[1] + dc) % m.width")),
    ("dfs", "no-bounds-check", edit(DFS_PATHS, "0 <= a < h", "a < h")),
    ("reachable", "no-bounds-check", edit(REACH, "row > 0", "row >= 0")),
    ("reachable", "no-bounds-check", edit(REACH_NUMBERS, "r >= self.height", "r > self.height")),
    ("bfs", "wall-not-checked", edit(BFS, " and not maze.is_wall((r, c))", "")),
    ("dfs", "wall-not-checked", edit(DFS_SETS, "m.is_wall((r, c))", "False")),
    ("reachable", "wall-not-checked", edit(REACH, "not neighbour.contains(self.wall) and ", "")),
    ("reachable", "wall-not-checked", edit(REACH_NUMBERS, "        if self.wall in square.occupants or self.mark in square.occupants:\n            return\n        square.add(self.mark)", "        if square in self.seen:\n            return\n        self.seen.add(square)\n        if self.wall not in square:\n            square.add(self.mark)", "self.todo = []", "self.todo, self.seen = [], set()")),
    ("bfs", "missing-direction", edit(BFS, ", (row, col - 1)", "")),
    ("dfs", "missing-direction", edit(DFS_SETS, "(-1, 0)", "(1, 0)")),
    ("reachable", "missing-direction", edit(REACH_NUMBERS, "(r, c + 1)", "(r, c)")),
    # break where continue was meant
    ("bfs", "missing-direction", edit(BFS_SETS, "continue", "break", "(0, 1), (1, 0), (0, -1), (-1, 0)", "(-1, 0), (1, 0), (0, 1), (0, -1)")),
    ("bfs", "row-col-swapped", edit(BFS, "bool_matrix(maze.height, maze.width)", "bool_matrix(maze.width, maze.height)")),
    ("dfs", "row-col-swapped", edit(DFS_PATHS, "h, w =", "w, h =")),
    ("reachable", "row-col-swapped", edit(REACH_HELPERS, "r < self.height and 0 <= c < self.width", "r < self.width and 0 <= c < self.height")),
    ("bfs", "row-col-swapped", edit(BFS, "maze.is_wall((r, c))", "maze.is_wall((c, r))")),
    ("bfs", "shared-rows", edit(BFS, "bool_matrix(maze.height, maze.width)", "[[False] * maze.width] * maze.height")),
    ("dfs", "shared-rows", edit(DFS_PATHS, "[[False] * w for _ in range(h)]", "[[0] * w] * h")),
    ("bfs", "state-kept", edit(BFS_SETS, "def solve(m)", "def solve(m, seen=set())", "seen = {m.start}", "seen.add(m.start)")),
    ("dfs", "state-kept", "seen = set()\n" + edit(DFS_SETS, "    seen = set()\n", "")),
    ("bfs", "wrong-return", edit(BFS, "    return False\n", "")),
    ("dfs", "wrong-return", edit(DFS_PATHS, "return True", "return way")),
    ("bfs", "misspelt-name", edit(BFS, "maze.mark_path", "maze.markPath")),
    ("dfs", "misspelt-name", edit(DFS_SETS, "todo.append", "tood.append")),
    ("bfs", "misspelt-name", edit(BFS, "def solve", "def slove")),
    ("reachable", "misspelt-name", edit(REACH, "getRowNum", "getRownum")),
    ("bfs", "syntax-error", edit(BFS, "def solve(maze):", "def solve(maze)")),
    ("dfs", "syntax-error", edit(DFS_SETS, "    todo = ", "      todo = ")),
    ("bfs", "crash", edit(BFS, "while not queue.is_empty()", "while True")),
    ("dfs", "crash", edit(DFS_SETS, "here[0] + dr", "here + dr")),
    ("dfs", "recursion-limit", model("backtrack")),
    ("backtrack", "recursion-limit", edit(model("backtrack"), "    visited.add(cell)\n", "")),
    ("bfs", "never-ends", edit(BFS_SETS, "                here = came[here]\n", "")),
    ("bfs", "never-ends", edit(BFS, MARK_OTHER, "")),
    ("reachable", "never-ends", edit(REACH, "popleft()", "copy().pop()")),
    ("bfs", "too-slow", edit(BFS_SETS, "seen = {m.start}", "seen = [m.start]", *AS_LIST)),
    ("dfs", "too-slow", edit(DFS_SETS, "seen = set()", "seen = []", *AS_LIST)),
    ("bfs", "other", edit(BFS_GRIDS, "0 <= a < h", "0 < a < h")),
    ("bfs", "other", edit(BFS_SETS, "(0, 1), ", "(0, 1), (1, 1), ")),
    ("bfs", "other", "def solve(maze):\n    return True\n"),
    ("bfs", "other", edit(BFS_SETS, "        if m.visit", "        m.visit(here)\n        if m.visit")),
    ("dfs", "other", edit(DFS_SETS, "in seen:\n            continue", "in seen:\n            break")),
    ("dfs", "other", edit(DFS_PATHS, "for p in way:", "for p in way + [x[:2] for x in q]:")),
    ("reachable", "inherited", "from gridworld import Maze\nclass Lazy(Maze): pass\n"),
    ("reachable", "inherited", edit(REACH_HELPERS, "def expand", "def expnad")),
    ("waves", "inherited", "from gridworld import Maze\nclass Lazy(Maze): pass\n"),
    ("waves", "wrong-distance", edit(model("waves"), "distance = 0", "distance = 1")),
    ("waves", "wrong-colour", edit(model("waves"), '"#ff{', '"ff{')),
    ("waves", "wrong-colour", edit(model("waves"), "240 - 200 *", "240 - 0 *")),
    ("neighbours", "wrong-neighbours", REACH),
    ("dijkstra", "not-cheapest", BFS),
    ("astar", "missing-visited-check", edit(model("astar"), "continue", "pass")),
    ("astar", "estimate-unused", model("dijkstra")),
    ("astar", "not-cheapest", edit(model("astar"), "total + estimate", "estimate")),
    ("wall_follower", "hand-off-wall", DFS_SETS),
    ("wall_follower", "other", edit(model("wall_follower"), "        down, across =", "        if cell == maze.start and len(been) > 1: break\n        down, across =")),
    ("square", "row-col-swapped", edit(model("square"), "(self, rowNum, colNum)", "(self, colNum, rowNum)")),
    ("square", "state-kept", edit(model("square"), "        self.occupants = []\n", "    occupants = []\n")),
    ("square", "inherited", "from gridworld import Square\n"),
    ("occupant", "inherited", edit(model("occupant"), "Hedge(Occupant)", "Hedge(Wall)")),
    ("occupant", "wrong-rule", edit(model("occupant"), " and Wall not in move.maze[row, col]", "")),
    ("occupant", "crash", edit(model("occupant"), "0 <= row <", "row <")),
    ("keys", "wrong-rule", edit(model("keys"), 'move.carrying - {"coin"}', "frozenset()")),
    ("keys", "misspelt-name", edit(model("keys"), "not in move.carrying", "not in move.carying")),
    ("complexity", "wrong-bound", edit(model("complexity"), 'DFS_TIME = "O(n)"', 'DFS_TIME = "O(n^2)"')),
    ("complexity", "misspelt-name", edit(model("complexity"), "BFS_TIME", "BFS_TIMES")),
]  # fmt: skip
