"""A model answer to neighbours."""

from gridworld import Maze


class LinkedMaze(Maze):
    def markReachable(self, start):
        self.link()
        super().markReachable(start)

    def link(self):
        for row in range(self.height):
            for col in range(self.width):
                beside = [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]
                self.rows[row][col].neighbours = [
                    self.rows[r][c]
                    for r, c in beside
                    if 0 <= r < self.height and 0 <= c < self.width
                ]

    def expand(self, openList, currentSquare):
        for neighbour in currentSquare.neighbours:
            self.checkAndAdd(openList, neighbour, currentSquare)
