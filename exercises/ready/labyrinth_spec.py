"""A whole program, which reads standard input, and has several right results."""

from gridworld.course import Exercise

BRIEF = """
The first line has a maze's height and width, and then come its rows: `.` is floor, `#` is a wall,
`A` is the start and `B` is the end. If there is no way from A to B, print `NO`. Otherwise print
three lines: `YES`, the fewest moves, and any such moves as the letters `U`, `D`, `L` and `R`.
"""
STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


def stdin(maze):
    rows = str(maze).replace("S", "A").replace("E", "B")
    return f"{maze.height} {maze.width}\n{rows}\n"


def answer(text):
    rows = text.split()[2:]
    unseen = {(r, c): sign for r, row in enumerate(rows) for c, sign in enumerate(row)}
    queue = [(cell, "") for cell, sign in unseen.items() if sign == "A"]
    for (r, c), moves in queue:
        sign = unseen.pop((r, c), "#")
        if sign == "B":
            return f"YES\n{len(moves)}\n{moves}"
        if sign != "#":
            for letter, (down, across) in STEPS.items():
                queue.append(((r + down, c + across), moves + letter))
    return "NO"


def accepts(maze, printed, expected):
    words, right = printed.split(), expected.split()
    if right == ["NO"] or len(words) != 3 or words[:2] != right[:2]:
        return words == right
    if len(words[2]) != len(right[2]):
        return "the number of letters is not the number of moves"
    grid, (r, c) = maze.to_matrix(), maze.start.position
    for number, letter in enumerate(words[2], 1):
        r, c = r + STEPS[letter][0], c + STEPS[letter][1]
        if not (0 <= r < maze.height and 0 <= c < maze.width) or grid[r][c]:
            return f"move {number} goes into a wall, or out of the maze"
    return maze[r, c] in maze.exits or f"those moves end at {(r, c)}, and not at B"


EXERCISE = Exercise(
    name="labyrinth",
    stdin=stdin,
    answer=answer,
    accepts=accepts,
    rule_out=lambda maze: len(maze.exits) != 1,
    brief=BRIEF,
)
