"""A model answer to reachable."""

from collections import deque

from gridworld import Maze


class MyMaze(Maze):
    def markReachable(self, start):
        self.clear_marks()
        start.add(self.mark)
        openList = deque([start])
        while openList:
            currentSquare = openList.popleft()
            self.expand(openList, currentSquare)

    def expand(self, openList, currentSquare):
        row, col = currentSquare.getRowNum(), currentSquare.getColNum()
        if row > 0:
            self.checkAndAdd(openList, self.rows[row - 1][col])
        if row < self.height - 1:
            self.checkAndAdd(openList, self.rows[row + 1][col])
        if col > 0:
            self.checkAndAdd(openList, self.rows[row][col - 1])
        if col < self.width - 1:
            self.checkAndAdd(openList, self.rows[row][col + 1])

    def checkAndAdd(self, openList, neighbour):
        if not neighbour.contains(self.wall) and not neighbour.contains(self.mark):
            neighbour.add(self.mark)
            openList.append(neighbour)
