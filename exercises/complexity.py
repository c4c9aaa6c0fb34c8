"""How the work grows. The brief is complexity.md."""

# n is the number of cells. Replace each ? with one of the choices.

# The worst-case time of bfs: "O(1)", "O(log n)", "O(n)", "O(n log n)", "O(n^2)" or "O(2^n)".
BFS_TIME = "?"

# The most pushes that dfs can make, by counting neighbours: "n", "2n", "4n", "8n" or "n^2".
DFS_PUSHES = "?"

# The worst-case time of dfs, from the same choices as for bfs.
DFS_TIME = "?"
