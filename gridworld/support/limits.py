"""How much gridworld takes on. Past these it refuses at once, instead of filling the memory."""

from numbers import Integral

from .errors import MazeError

MAX_SQUARES = 5_000_000
MAX_BYTES = 64 * 1024 * 1024
MAX_PIXELS = 36_000_000
MAX_SPRITE_SIDE = 2048  # in pixels
MAX_HISTORY_BYTES = 100_000_000  # of the ticks that can be stepped back through
MAX_SECONDS_A_TURN = 3  # after which an Actor is taken to be in an endless loop

# Things carried, and the time, multiply the states of a search. These allow fourteen coins on a
# small maze, and the four built-in Keys on a maze of any size. An occupant that is seen to count
# without stopping gets the lowest limit, or one state for each Square.
MAX_STATES = 2_000_000
MAX_STATES_PER_SQUARE = 16
MAX_STATES_IF_COUNTING = 500_000


def check_size(height: int, width: int) -> None:
    """Refuse a size that no Maze may have."""
    if not (isinstance(height, Integral) and isinstance(width, Integral)):
        raise MazeError(f"a maze's height and width are whole numbers, not {height!r}, {width!r}.")
    if height < 1 or width < 1:
        raise MazeError(f"a maze needs at least one row and one column, not {height}x{width}.")
    if int(height) * int(width) > MAX_SQUARES:
        raise MazeError(
            f"a maze of {height}x{width} is too large: the limit is {MAX_SQUARES:,} Squares."
        )
