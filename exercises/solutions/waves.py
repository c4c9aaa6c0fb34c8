"""A model answer to waves."""

from collections import deque

from gridworld import Maze


class WaveMaze(Maze):
    def markReachable(self, start):
        start.add(self.mark)
        start.distance = 0
        openList = deque([start])
        while openList:
            currentSquare = openList.popleft()
            self.expand(openList, currentSquare)

    def checkAndAdd(self, openList, neighbour, currentSquare):
        if not neighbour.contains(self.wall) and not neighbour.contains(self.mark):
            neighbour.add(self.mark)
            neighbour.distance = currentSquare.distance + 1
            openList.append(neighbour)

    def wave_colour(self, distance, farthest):
        green = 240 - 200 * distance // max(farthest, 1)
        return f"#ff{green:02x}40"
