"""Right answers to the ready exercise on islands, in three styles."""

SINK = """
def numIslands(grid):
    def sink(r, c):
        if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] == "1":
            grid[r][c] = "0"
            sink(r + 1, c)
            sink(r - 1, c)
            sink(r, c + 1)
            sink(r, c - 1)
    total = 0
    for r in range(len(grid)):
        for c in range(len(grid[0])):
            if grid[r][c] == "1":
                total += 1
                sink(r, c)
    return total
"""

QUEUE = """
from collections import deque
def numIslands(grid):
    height, width = len(grid), len(grid[0])
    seen = set()
    total = 0
    for row in range(height):
        for col in range(width):
            if grid[row][col] == "1" and (row, col) not in seen:
                total += 1
                seen.add((row, col))
                queue = deque([(row, col)])
                while queue:
                    r, c = queue.popleft()
                    for a, b in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                        if 0 <= a < height and 0 <= b < width:
                            if grid[a][b] == "1" and (a, b) not in seen:
                                seen.add((a, b))
                                queue.append((a, b))
    return total
"""

STACK = """
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
def explore(grid, visited, row, col):
    stack = [(row, col)]
    while len(stack) > 0:
        row, col = stack.pop()
        if row < 0 or col < 0 or row >= len(grid) or col >= len(grid[0]):
            continue
        if visited[row][col] or grid[row][col] == "0":
            continue
        visited[row][col] = True
        for down, across in STEPS:
            stack.append((row + down, col + across))
def numIslands(grid):
    visited = [[False] * len(grid[0]) for _ in grid]
    total = 0
    for row in range(len(grid)):
        for col in range(len(grid[0])):
            if grid[row][col] == "1" and not visited[row][col]:
                explore(grid, visited, row, col)
                total = total + 1
    return total
"""
