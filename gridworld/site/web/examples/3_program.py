"""Any program with a grid

S..#...
.#.#.#.
.#...#E
"""

# Press Watch. This needs nothing from gridworld, so you can paste your own in its place.
from collections import deque

with open("maze.txt", encoding="utf-8") as file:
    grid = file.read().split()

distance = {(0, 0): 0}
queue = deque([(0, 0)])
while queue:
    row, col = queue.popleft()
    for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
        inside = 0 <= r < len(grid) and 0 <= c < len(grid[0])
        if inside and grid[r][c] != "#" and (r, c) not in distance:
            distance[r, c] = distance[row, col] + 1
            queue.append((r, c))
print("The farthest cell is", max(distance.values()), "moves away.")
