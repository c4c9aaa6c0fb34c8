"""A model answer to complexity."""

# Each cell joins the queue at most once, and looking at its four neighbours takes constant time.
BFS_TIME = "O(n)"

# Each cell is expanded at most once, and pushes at most its four neighbours.
DFS_PUSHES = "4n"

# Each pop undoes a push, and takes constant time. O(4n) is O(n).
DFS_TIME = "O(n)"
