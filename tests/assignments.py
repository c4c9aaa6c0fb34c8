"""A right answer to each ready exercise, as a student would write it, and slips to put in each."""

ISLANDS = """
class Solution:
    def numIslands(self, grid):
        def sink(r, c):
            if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] == "1":
                grid[r][c] = "0"
                for a, b in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                    sink(a, b)
                return 1
            return 0
        return sum(sink(r, c) for r in range(len(grid)) for c in range(len(grid[0])))
"""

DIAGONALS = """
from collections import deque
STEPS = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]
def shortest_path_binary_matrix(grid):
    n = len(grid)
    if grid[0][0]:
        return -1
    queue, grid[0][0] = deque([(0, 0, 1)]), 1
    while queue:
        r, c, length = queue.popleft()
        if r == c == n - 1:
            return length
        for down, across in STEPS:
            a, b = r + down, c + across
            if 0 <= a < n and 0 <= b < n and not grid[a][b]:
                grid[a][b] = 1
                queue.append((a, b, length + 1))
    return -1
"""

ROTTING = """
def orangesRotting(grid):
    cells = [(r, c) for r in range(len(grid)) for c in range(len(grid[0]))]
    queue, last = [(r, c, 0) for r, c in cells if grid[r][c] == 2], 0
    for r, c, last in queue:
        for a, b in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= a < len(grid) and 0 <= b < len(grid[0]) and grid[a][b] == 1:
                grid[a][b] = 2
                queue.append((a, b, last + 1))
    return -1 if any(1 in row for row in grid) else last
"""

FLOOD_FILL = """
class Solution:
    def floodFill(self, image, sr, sc, color):
        old = image[sr][sc]
        if old != color:
            image[sr][sc] = color
            for r, c in (sr + 1, sc), (sr - 1, sc), (sr, sc + 1), (sr, sc - 1):
                if 0 <= r < len(image) and 0 <= c < len(image[0]) and image[r][c] == old:
                    self.floodFill(image, r, c, color)
        return image
"""

NEAREST_EXIT = """
class Solution:
    def nearestExit(self, maze, entrance):
        queue = [(*entrance, 0)]
        maze[entrance[0]][entrance[1]] = "+"
        for r, c, moves in queue:
            for a, b in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if not (0 <= a < len(maze) and 0 <= b < len(maze[0])):
                    if moves > 0:
                        return moves
                elif maze[a][b] == ".":
                    maze[a][b] = "+"
                    queue.append((a, b, moves + 1))
        return -1
"""

CHEAPEST = """
import heapq
class Solution:
    def minimumCostPath(self, grid):
        n, heap, seen = len(grid), [(grid[0][0], 0, 0)], {(0, 0)}
        while heap:
            cost, r, c = heapq.heappop(heap)
            if r == c == n - 1:
                return cost
            for a, b in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if 0 <= a < n and 0 <= b < n and (a, b) not in seen:
                    seen.add((a, b))
                    heapq.heappush(heap, (cost + grid[a][b], a, b))
"""

PATH_SUM = """
class Solution:
    def minPathSum(self, grid):
        best = [0] + [float("inf")] * (len(grid[0]) - 1)
        for row in grid:
            best[0] += row[0]
            for c in range(1, len(row)):
                best[c] = row[c] + min(best[c], best[c - 1])
        return best[-1]
"""

LABYRINTH = """
from collections import deque
def main():
    n, m = map(int, input("Enter the size: ").split())
    grid = [input() for _ in range(n)]
    (start,) = [(r, c) for r in range(n) for c in range(m) if grid[r][c] == "A"]
    way, queue = {start: ""}, deque([start])
    while queue:
        r, c = queue.popleft()
        if grid[r][c] == "B":
            print("YES", len(way[r, c]), way[r, c], sep="\\n")
            exit()
        for letter, a, b in ("R", r, c + 1), ("D", r + 1, c), ("L", r, c - 1), ("U", r - 1, c):
            if 0 <= a < n and 0 <= b < m and grid[a][b] != "#" and (a, b) not in way:
                way[a, b] = way[r, c] + letter
                queue.append((a, b))
    print("NO")
if __name__ == "__main__":
    main()
"""

MAZE_CLASS = """
import sys
class Maze:
    def __init__(self, filename):
        with open(filename) as file:
            rows = file.read().splitlines()
        self.signs = {(r, c): sign for r, row in enumerate(rows) for c, sign in enumerate(row)}
        self.solution = None
    def solve(self):
        stack = [(cell, [], []) for cell in self.signs if self.signs[cell] == "A"]
        while stack:
            (r, c), moves, cells = stack.pop()
            sign = self.signs.pop((r, c), "#")
            if sign == "B":
                self.solution = moves, cells
                return
            beside = (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
            if sign != "#":
                for move, cell in zip(["up", "down", "left", "right"], beside):
                    stack.append((cell, moves + [move], cells + [cell]))
        raise Exception("no solution")
if len(sys.argv) != 2:
    sys.exit("Usage: python maze.py maze.txt")
"""

RIGHT = {
    "islands": ISLANDS,
    "diagonals": DIAGONALS,
    "rotting": ROTTING,
    "flood_fill": FLOOD_FILL,
    "nearest_exit": NEAREST_EXIT,
    "cheapest": CHEAPEST,
    "path_sum": PATH_SUM,
    "labyrinth": LABYRINTH,
    "maze_class": MAZE_CLASS,
}

# The exercise, the text to change, what it becomes, and some words of the report.
SLIPS = [
    ("islands", "(r - 1, c), ", "", "returned 2, but the right result is 1"),
    ("diagonals", "(-1, -1), ", "", "returned -1"),
    ("diagonals", "(-1, 0), ", "", "the right result is"),
    ("diagonals", "(0, -1), ", "", "the right result is"),
    ("diagonals", "if grid[0][0]:", "if False:", "shortestPathBinaryMatrix([[1]])"),
    ("rotting", "== 2], 0", "== 2][:1], 0", "E is rotten"),
    ("flood_fill", "old != color", "True", "recursion"),
    ("flood_fill", "image[r][c] == old", "image[r][c] != color", "its numbers"),
    ("nearest_exit", "moves > 0", "moves >= 0", "returned 0, but the right result is -1"),
    ("cheapest", "(r - 1, c), ", "", "the right result is"),
    ("cheapest", "(r - 1, c), (r, c + 1), (r, c - 1)", "(r, c + 1)", "ever go north"),
    ("path_sum", "min(", "max(", "minPathSum([["),
    ("labyrinth", "popleft", "pop", "One right result is 'YES"),
    ("labyrinth", '("R", r, c + 1)', '("L", r, c + 1)', "out of the maze"),
    ("maze_class", '"left", "right"', '"right", "left"', "left self.solution as"),
    ("maze_class", 'sign != "#"', 'sign == "A"', "raised Exception: no solution"),
    ("maze_class", 'raise Exception("no solution")', "stack.pop()", "IndexError"),
    ("maze_class", "def solve", "def slove", "Did you mean slove?"),
]
