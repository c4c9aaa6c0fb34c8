"""A robot maps a maze in fog. It always heads for the nearest edge of what it has seen."""

from gridworld import Actor, generate, solve


class Explorer(Actor):
    symbol, colour, sight = "R", "gold", 2

    def act(self):
        maze = self.maze
        unseen = [square for square in maze if square not in self.seen]
        edge = {beside for square in unseen for beside in maze.squares_beside(square)} & self.seen
        # This is no cheating: the way to the nearest edge cannot pass through the fog.
        goals = edge | (set(maze.exits) & self.seen)
        path = solve(maze, start=self.square, goal=goals).path
        if len(path) > 1:
            self.move_to(path[1])
        maze.message = f"It has seen {len(self.seen)} Squares."
        if self.square in maze.exits:
            maze.stop(f"It found the exit in {maze.ticks + 1} ticks.")


maze = generate("prim", 13, 21, seed=4, loops=6, occupants=[Explorer])
maze.start.add(Explorer())

if __name__ == "__main__":
    maze.play()
