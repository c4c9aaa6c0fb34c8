"""The first step that no right search takes."""

# ruff: noqa: E501

from contextlib import closing

import pacman_answers
import pytest
from answers import BFS_SETS, DFS_SETS, RIGHT, SKIP_HERE, edit, model
from helpers import maze_of
from in_process import in_process  # noqa: F401

from gridworld.checker.diagnose.hints import MISSTEPS
from gridworld.checker.diagnose.invariants import first_misstep
from gridworld.checker.diagnose.telling import deed, misstep_sentence
from gridworld.checker.following import follow
from gridworld.checker.judge.trials import Examiner
from gridworld.checker.python.in_process import InProcessRunner
from gridworld.checker.replay import replay
from gridworld.course.catalogue import EXERCISES, PACMAN
from gridworld.course.puzzles import Puzzle
from gridworld.course.rules import Fault

HEAP = """import heapq
def rest(maze, cell):
    return 0
def solve(maze):
    heap, best, came, done = [(0, maze.start)], {maze.start: 0}, {maze.start: None}, set()
    while heap:
        _, here = heapq.heappop(heap)
        if here in done:
            continue
        done.add(here)
        if maze.visit(here):
            while here:
                maze.mark_path(here)
                here = came[here]
            return True
        r, c = here
        for n in (r - 1, c), (r + 1, c), (r, c + 1), (r, c - 1):
            if 0 <= n[0] < maze.height and 0 <= n[1] < maze.width and not maze.is_wall(n):
                total = best[here] + maze.cost(n)
                if total < best.get(n, 9999):
                    best[n] = total
                    came[n] = here
                    heapq.heappush(heap, (total + rest(maze, n), n))
    return False
"""
STAR = edit(HEAP, "return 0", "return abs(cell[0] - maze.exit[0]) + abs(cell[1] - maze.exit[1])")
ONE_PLACE = """
class Square(Square):
    one = None
    def add(self, it):
        self.one = it
    def contains(self, it):
        return self.one == it
"""
WRAPS = """from gridworld import Maze
class Mine(Maze):
    def expand(self, openList, square):
        for row, col in (0, square.colNum - 1), (0, square.colNum + 1):
            if row < self.height and col < self.width:
                self.checkAndAdd(openList, self.rows[row][col])
    def markReachable(self, start):
        start.add(self.mark)
        self.expand([], start)
    def checkAndAdd(self, openList, neighbour):
        if not neighbour.contains(self.wall):
            neighbour.add(self.mark)
"""
BFS, BACK, WAVES = BFS_SETS, model("backtrack"), model("waves")
CAME, ADD, WALK = "came[(r, c)] = here", "todo.append((r, c))", "while here is not None:"
NEXT = "\n                "
SWEEP = """def solve(maze):
    got = {maze.start}
    maze.visit(maze.start)
    for cell in [(0, 1), (0, 2), (1, 0)]:
        maze.visit(cell)
"""
STRAIGHT_ON = """def solve(maze):
    at, way, been = maze.start, (0, 1), []
    maze.visit(at)
    while (at, way) not in been:
        been.append((at, way))
        ahead = at[0] + way[0], at[1] + way[1]
        if 0 <= ahead[0] < maze.height and 0 <= ahead[1] < maze.width and not maze.is_wall(ahead):
            at = ahead
            if maze.visit(at):
                return True
        else:
            way = way[1], -way[0]
    return False
"""
GREEDY = """def solve(maze):
    here, done = maze.start, set()
    while not maze.visit(here):
        done.add(here)
        heap = []
        for col in here[1] - 1, here[1] + 1:
            if 0 <= col < maze.width and (0, col) not in done:
                heap.append((maze.cost((0, col)), (0, col)))
        heap.sort(reverse=True)
        _, here = heap.pop()
"""
ALL_AT_ONCE = edit(HEAP, "    while heap:", "    heap += [(99, (0, 0)), (99, (0, 1))]\n    while heap:", "if here in done:", "if here not in best:", "heapq.heappush(heap, (total + rest(maze, n), n))", "pass")  # fmt: skip
LEVELS = edit(HEAP, "        _, here = heapq.heappop(heap)\n", "      level, heap = heap, []\n      for cost, here in sorted(level):\n")  # fmt: skip

# An exercise, a maze, a wrong answer, the id of its first misstep, and words on that line.
WRONG = [
    ("bfs", "S#/.E", edit(BFS, "if m.is_wall((r, c))", "if m.is_wall(here)"), "closed", ADD),
    ("bfs", "S", edit(BFS, "            if not (0 <= r < m.height and 0 <= c < m.width):", "            n = r, c\n            if n[1] > m.width:", "is_wall((r, c))", "is_wall(n)"), "let-out", "> m.width"),
    ("bfs", "S.#E", edit(BFS, "seen.add((r, c))", "near = [(r, c), here]", "{m.start}", "set()", CAME, "pass"), "added-again", ADD),
    ("bfs", "S..E", edit(BFS, CAME, "came[(r, c)] = m.start"), "stranger", "= m.start"),
    ("bfs", "S.E", edit(BFS, CAME, "came[here] = (r, c)"), "backwards", "came[here] = (r"),
    ("dfs", "S../..E", edit(DFS_SETS, "            if (r, c) not in seen:", f"            if (r, c) != m.start: {CAME}\n            if (r, c) not in seen:"), "rewritten", "!= m.start"),
    ("bfs", "SE", edit(BFS, "    todo =", "    grid = [[0] * m.height for _ in range(m.width)]\n    todo =", ADD, "grid[r][c] = 1"), "shape", "grid ="),
    ("bfs", "E.S.", edit(BFS, "popleft", "pop", "(0, 1), (1, 0), (0, -1)", "(0, 1), (0, -1), (1, 0)"), "too-soon", "todo.pop()"),
    ("bfs", "S../...", SWEEP, "too-soon", "for cell in"),
    ("dfs", "S../.../...", edit(BFS, "popleft", "pop"), "marked-early", "seen.add"),
    ("bfs", "S.E", edit(BFS, "    return False", "        return False"), "left-waiting", "return False"),
    ("bfs", "S.E", edit(BFS, "        if m.visit", "        if here == (0, 1): continue\n        if m.visit"), "dropped", "popleft"),
    ("bfs", "S.E", edit(BFS, ADD, "pass"), "never-added", "seen.add"),
    ("bfs", "S/E", edit(BFS, "m.width):" + NEXT + "continue", "m.width):" + NEXT + "break"), "turn-ends", "break"),
    ("backtrack", "ES.", edit(BACK, " and explore(maze, other, visited):", ":\n            return explore(maze, other, visited)"), "turn-ends", "return explore(maze, other"),
    ("bfs", "SE.", edit(BFS, "if m.visit(here):", "m.visit(here)\n        if False:"), "ignored", "m.visit"),
    ("backtrack", "S./..", edit(BACK, "    return False", "    visited.remove(cell)\n    return False"), "unmarked", "remove"),
    ("bfs", "S.#E", edit(BFS, "(r, c) not in seen", "[r, c] not in list(seen)", CAME, "pass"), "let-by", "list(seen)"),
    ("bfs", "S.#E", edit(BFS, "seen = {m.start}", "seen = set()", CAME, "pass"), "start-unmarked", "seen = set()"),
    ("bfs", "E.S.", edit(BFS, ADD, "todo.appendleft((r, c))", "(0, 1), (1, 0), (0, -1)", "(0, 1), (0, -1), (1, 0)"), "pushes-in", "appendleft"),
    ("dijkstra", "E.S.", GREEDY, "list-anew", "heap = []"),
    ("dijkstra", "S~E/...", edit(HEAP, "if maze.visit(here):", "if here == maze.start and maze.visit(here):", "best[n] = total", "best[n] = total; maze.visit(n)"), "visited-early", "maze.visit(n)"),
    ("dijkstra", "E.S", ALL_AT_ONCE, "cost:unheard", "best[n] = total"),
    ("wall_follower", "S#/.E", STRAIGHT_ON, "hand-off", "ahead ="),
    ("wall_follower", "S./#E", edit(STRAIGHT_ON, "(at, way) not in been", "at not in been", "append((at, way))", "append(at)"), "gives-up", "while"),
    ("bfs", "S./..", edit(DFS_SETS, "pop()", "pop(0)", SKIP_HERE, ""), "marked-late", "seen.add"),
    ("bfs", "S./..", edit(BFS, "seen.add((r, c))", "pass", CAME, "pass", "seen = {m.start}", "seen = ()", "came = {m.start: None}", "came = ()"), "unrecorded", ADD),
    ("bfs", "ES", edit(BFS, "deque([m.start])", "deque([(0, 0)])"), "first", "todo ="),
    ("bfs", "S/E", edit(BFS, "if m.is_wall((r, c))", "if r > 0 or m.is_wall((r, c))"), "turned-away", "if r > 0"),
    ("bfs", "SE.", edit(BFS, "return True", "here = (0, 1)"), "goes-on", "m.visit"),
    ("backtrack", "E/S/.", edit(BACK, " and explore(maze, other, visited):", ":\n            explore(maze, other, visited)\n        if False:"), "lost", "explore(maze, other"),
    ("astar", "~..~E/S~...", edit(STAR, "total < best.get(n, 9999)", "n not in best"), "cheaper", "n not in best"),
    ("dijkstra", "S~E/...", LEVELS, "too-soon", "for cost, here"),
    ("bfs", "S.E", edit(BFS, WALK, "for here in here, m.start:"), "path:short", "for here in"),
    ("dfs", "S./..", edit(DFS_SETS, SKIP_HERE, ""), "not-skipped", "pop()"),
    ("bfs", "S./.E", edit(BFS, "        if m.visit", "        m.mark_path(here)\n        if m.visit"), "path:early", "m.mark_path"),
    ("bfs", "S../..E", edit(BFS, WALK, "for here in seen:", "here = came[here]", "pass"), "path:apart", "m.mark_path"),
    ("bfs", "S.E/.##", edit(BFS, WALK, "for here in here, (0, 1), m.start, (1, 0):"), "path:loose", "m.mark_path"),
    ("dijkstra", "S~E/...", edit(HEAP, "+ maze.cost(n)", "+ 1"), "cost", "total ="),
    ("dijkstra", "E.S.", edit(HEAP, "(total + rest(maze, n), n)", "(maze.cost(n), n)"), "priority", "heappush"),
    ("astar", "S~E/...", edit(STAR, "return abs", "return 9 * abs", "+ abs", "+ 9 * abs"), "estimate", "return 9"),
    ("astar", "~..~E/S~...", edit(STAR, "came[n] = here", "came.setdefault(n, here)"), "cost:stale", "best[n] = total"),
    ("bfs", "S#E", edit(BFS, "if m.is_wall((r, c))", "if r < 0"), "unasked", "not in seen"),
    ("bfs", "S#/#E", edit(BFS, "(0, 1), (1, 0)", "(1, 1), (1, 0)", "if m.is_wall((r, c))", "n = r, c\n            if m.is_wall(n)"), "leap", "n = r, c"),
    ("reachable", "S#E", WRAPS, "let-round", "if row <"),
    ("backtrack", "S./..", edit(BACK, "explore(maze, other, visited)", "explore(maze, other, set(visited))"), "copied", "set(visited)"),
    ("backtrack", "SE", edit(BACK, "            maze.mark_path(cell)\n", ""), "path:unmarked", "return True"),
    ("bfs", "S.E", edit(BFS, WALK, "while here != m.start:"), "path:end", "while here !="),
    ("astar", "S~E/...", edit(STAR, "best[n] = total", "f = total + rest(maze, n)\n                    best[n] = f"), "cost", "best[n] = f"),
    ("dfs", "S", edit(DFS_SETS, "set()", "{m.start}"), "start-skipped", "{m.start}"),
    ("dijkstra", "S~E/...", edit(HEAP, "total = best[here] + maze.cost(n)", "y = n[0]\n                x = n[1]\n                total = best[here] + 1", "best[n] = total", "best[y, x] = total"), "cost", "total ="),
    ("waves", "S.", edit(WAVES, "start.distance = 0", "start.distance = 1"), "cost:start", "start.distance = 1"),
]  # fmt: skip


@pytest.fixture
def followed(write):
    def followed(exercise, source, puzzle):
        with closing(InProcessRunner(write("answer.py", source))) as runner:
            examiner = Examiner(exercise, runner)
            return examiner, follow(examiner, source, [puzzle], 2000)

    return followed


@pytest.mark.parametrize(("name", "maze", "source", "id", "code"), WRONG, ids=[w[3] for w in WRONG])
def test_the_first_misstep_is_found(followed, name, maze, source, id, code):
    examiner, history = followed(EXERCISES[name], source, Puzzle(maze))
    misstep = first_misstep(examiner.exercise, history)
    assert misstep and misstep.id == id and code in misstep.step.code
    assert len(misstep_sentence(examiner, misstep, history.puzzle)) == len(MISSTEPS[id])


RIGHTS = [(EXERCISES[name], source) for name, sources in RIGHT.items() for source in sources]
RIGHTS += [(EXERCISES[name], model(name)) for name in ("waves", "backtrack", "dijkstra", "astar")]
RIGHTS += [(EXERCISES["wall_follower"], model("wall_follower"))]
RIGHTS += [(EXERCISES["dijkstra"], HEAP), (EXERCISES["astar"], STAR)]
RIGHTS += [(PACMAN[f"pacman_{name}"], source) for name, _, source in pacman_answers.RIGHT]


@pytest.mark.parametrize(("exercise", "source"), RIGHTS, ids=[e.name for e, _ in RIGHTS])
def test_a_right_answer_has_none_whatever_it_is_accused_of(followed, exercise, source):
    mud = "~" if "~" in exercise.signs else "."
    for text in ".~.~E/S~.#./.....", "..~./.#S./E.~.":
        _, history = followed(exercise, source, Puzzle(exercise.as_seen(text.replace("~", mud))))
        assert history.steps
        symptoms = ["order", "path", "path-long", "twice"]
        if exercise.style.leaves_marks:
            symptoms = ["distance"] if exercise.name == "waves" else []
        for symptom in "wall", "index", *symptoms:
            history.fault = Fault(symptom)
            assert first_misstep(exercise, history) is None, symptom


@pytest.mark.parametrize(
    ("change", "is_misstep"),
    [("self.taken = True", True), ("PURSE.append(1)", True), ("bag = []; bag.append(1)", False)],
)
def test_an_occupant_may_change_only_the_move(followed, change, is_misstep):
    head = "def enter(self, move):\n"
    source = "PURSE = []\n" + edit(model("keys"), head, f"{head}        {change}\n")
    exercise = EXERCISES["keys"]
    _, history = followed(exercise, source, exercise.suite[-1])
    assert history.steps and bool(first_misstep(exercise, history)) is is_misstep


def test_a_wrong_answer_comes_from_its_return_unless_that_passes_one_on(followed):
    exercise, right = EXERCISES["square"], "return self.colNum"
    for wrong, is_blamed in ("return self.rowNum", True), ("n = 77\n        return n", False):
        source = edit(model("square"), right, wrong)
        histories = (followed(exercise, source, question)[1] for question in exercise.suite)
        misstep = first_misstep(exercise, next(each for each in histories if each.fault))
        assert (misstep and misstep.step.code) == (wrong if is_blamed else None)


def test_a_square_with_room_for_one_occupant_loses_the_first(followed):
    exercise = EXERCISES["square"]
    source = model("square") + ONE_PLACE
    histories = (followed(exercise, source, question)[1] for question in exercise.suite)
    misstep = first_misstep(exercise, next(each for each in histories if each.fault))
    assert (misstep.id, misstep.step.code) == ("replaces", "self.one = it")


def test_a_step_is_told_with_its_values(followed):
    _, history = followed(EXERCISES["bfs"], BFS, Puzzle("SE"))
    told = {step.code: deed(step) for step in history.steps}
    assert told[CAME].endswith("set came[(0, 1)] to (0, 0).") and "c = 1" in told[CAME]
    assert told["return True"].endswith("returned True.")


def test_watch_opens_at_the_first_misstep(write, in_process):  # noqa: F811
    source = edit(BFS, CAME, "came[(r, c)] = m.start")
    story = replay(write("bfs.py", source), EXERCISES["bfs"], maze_of("S...E")).story
    line = story[story.opening].line
    assert "= m.start" in source.split("\n")[line - 1]
    assert story.opening == story.on_line(line)[1]  # the first time was harmless, and a third came
    assert "gave (0, 2) the predecessor (0, 0)" in story.notes[-1]
