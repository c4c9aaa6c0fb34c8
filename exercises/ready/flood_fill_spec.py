"""A grid as the result. Its numbered cells stand for colours."""

from gridworld.course import Exercise

BRIEF = """
`image` is rows of numbers, each a colour. Paint the cell in row `sr` and column `sc` with `color`,
and all the cells of its old colour that are joined to it north, south, east or west. Return the
image. The new colour may be the same as the old.
"""


def answer(image, sr, sc, color):
    old, waiting = image[sr][sc], [(sr, sc)]
    while waiting and old != color:
        r, c = waiting.pop()
        if 0 <= r < len(image) and 0 <= c < len(image[0]) and image[r][c] == old:
            image[r][c] = color
            waiting += [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
    return image


def arguments(maze):
    image = maze.to_costs()
    color = (sum(image[0]) + sum(image[-1])) % 4  # it varies, but leaves nothing to chance
    return image, *maze.start.position, color


EXERCISE = Exercise(
    name="flood_fill",
    function="Solution.floodFill",
    arguments=arguments,
    answer=answer,
    costs=range(3),
    rule_out=lambda maze: "#" in str(maze),
    legend="The painting begins at S.",
    brief=BRIEF,
)
