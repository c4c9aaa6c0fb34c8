"""A model answer to wall_follower."""


def solve(maze):
    cell, facing = maze.start, (-1, 0)
    been = set()
    while (cell, facing) not in been:
        been.add((cell, facing))
        if maze.visit(cell):
            return True
        down, across = facing
        for way in (across, -down), (down, across), (-across, down), (-down, -across):
            ahead = (cell[0] + way[0], cell[1] + way[1])
            if is_open(maze, ahead):
                cell, facing = ahead, way
                break
    return False


def is_open(maze, cell):
    row, col = cell
    return 0 <= row < maze.height and 0 <= col < maze.width and not maze.is_wall(cell)
