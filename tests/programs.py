"""Grid programs, in the ways that students write them."""

BFS = """\
from collections import deque
grid = [[0,0,0,1,0,0],[1,1,0,1,0,1],[0,0,0,0,0,0],[0,1,1,1,0,1],[0,0,0,1,0,0]]
def bfs(start, goal):
    q = deque([start]); seen = {start}
    prev = {}
    dist = [[-1]*6 for _ in range(5)]
    dist[0][0] = 0
    while q:
        r, c = q.popleft()
        if (r, c) == goal:
            break
        for dr, dc in [(0,1),(1,0),(0,-1),(-1,0)]:
            nr, nc = r+dr, c+dc
            if 0 <= nr < 5 and 0 <= nc < 6 and grid[nr][nc] == 0 and (nr, nc) not in seen:
                seen.add((nr, nc))
                prev[nr, nc] = (r, c)
                dist[nr][nc] = dist[r][c] + 1
                q.append((nr, nc))
    path = [goal]
    while path[-1] != start:
        path.append(prev[path[-1]])
    return path[::-1]
print(bfs((0,0),(4,5)))
"""

BOOK = """\
class Occupant: pass
class Wall(Occupant): pass
class Mark(Occupant): pass
class Square:
    def __init__(self, rowNum, colNum):
        self.rowNum = rowNum
        self.colNum = colNum
        self.occupants = []
    def add(self, o): self.occupants.append(o)
    def contains(self, o): return o in self.occupants
    def getRowNum(self): return self.rowNum
    def getColNum(self): return self.colNum
class Maze:
    def __init__(self, height, width):
        self.wall, self.mark = Wall(), Mark()
        self.rows = []
        for r in range(height):
            row = []
            for c in range(width):
                square = Square(r, c)
                if (r * 7 + c * 3) % 5 == 4 or c == width - 2:
                    square.add(self.wall)
                row.append(square)
            self.rows.append(row)
        self.markReachable(self.rows[0][0])
    def markReachable(self, start):
        start.add(self.mark)
        openList = [start]
        while openList:
            currentSquare = openList.pop(0)
            self.expand(currentSquare, openList)
    def expand(self, square, openList):
        r, c = square.getRowNum(), square.getColNum()
        if r > 0: self.checkAndAdd(self.rows[r-1][c], openList)
        if r < len(self.rows)-1: self.checkAndAdd(self.rows[r+1][c], openList)
        if c > 0: self.checkAndAdd(self.rows[r][c-1], openList)
        if c < len(self.rows[0])-1: self.checkAndAdd(self.rows[r][c+1], openList)
    def checkAndAdd(self, square, openList):
        if not square.contains(self.wall) and not square.contains(self.mark):
            square.add(self.mark)
            openList.append(square)
import sys
n = int(sys.argv[1]) if sys.argv[1:] else 7
m = Maze(n, n+2)
"""

XY = """\
import heapq
rows = ["S..#.", ".#.#.", ".#...", ".###.", "....E"]
def astar():
    heap = [(0, 0, 0)]
    cost = {(0, 0): 0}
    while heap:
        f, x, y = heapq.heappop(heap)
        if rows[y][x] == "E":
            return cost[x, y]
        for nx, ny in (x+1,y),(x-1,y),(x,y+1),(x,y-1):
            if 0 <= nx < 5 and 0 <= ny < 5 and rows[ny][nx] != "#" and (nx, ny) not in cost:
                cost[nx, ny] = cost[x, y] + 1
                heapq.heappush(heap, (cost[nx, ny] + 8 - nx - ny, nx, ny))
print(astar())
"""

ISLANDS = """\
class Solution:
    def numIslands(self, grid):
        def sink(i, j):
            if i < 0 or j < 0 or i >= len(grid) or j >= len(grid[0]) or grid[i][j] != "1":
                return
            grid[i][j] = "0"
            sink(i+1, j); sink(i-1, j); sink(i, j+1); sink(i, j-1)
        n = 0
        for i in range(len(grid)):
            for j in range(len(grid[0])):
                if grid[i][j] == "1":
                    sink(i, j)
                    n += 1
        return n
print(Solution().numIslands([list("11000"), list("11010"), list("00110"), list("10001")]))
"""

NUMPY = """\
import numpy as np
g = np.zeros((6, 8), int)
g[2, 1:6] = 1
g[0:2, 5] = 1
seen = np.zeros_like(g, bool)
stack = [[0, 0]]
while stack:
    p = stack.pop()
    if not (0 <= p[0] < 6 and 0 <= p[1] < 8) or g[p[0], p[1]] or seen[p[0]][p[1]]:
        continue
    seen[p[0]][p[1]] = True
    for d in (0,1),(1,0),(-1,0),(0,-1):
        stack.append([p[0]+d[0], p[1]+d[1]])
print(1/0)
"""

DICT = """\
from queue import Queue
text = "..#..\\n.##..\\n...#.\\n#....\\n...#."
g = {(x, y): ch for y, line in enumerate(text.split("\\n")) for x, ch in enumerate(line)}
q = Queue(); q.put((0, 0)); came = {(0, 0): None}
while not q.empty():
    cur = q.get()
    for n in (cur[0]+1, cur[1]), (cur[0], cur[1]+1), (cur[0]-1, cur[1]), (cur[0], cur[1]-1):
        if n in g and g[n] == "." and n not in came:
            came[n] = cur
            q.put(n)
"""
