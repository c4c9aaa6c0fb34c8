"""Which parts of the window are on show, and how large its text is."""

from __future__ import annotations

DESK, LARGE = 13, 18  # pixels of text, on an ordinary screen
LINES_ON_A_SLIDE = 34  # so that a presentation looks the same on any projector


class Layout:
    """The user's choices about the window itself."""

    def __init__(self, debugging: bool) -> None:
        self.large = self.presenting = self.pseudocode = False
        self.desk_size = ""  # of the window, to go back to after presenting
        self._debugging = debugging  # a student's own source matters more than room for the maze
        self._side: dict[tuple[bool, int], bool] = {}  # what the user chose for each arrangement

    def shows_side(self, panes: int) -> bool:
        """Whether the open list and the source stand beside this many mazes."""
        usually = not self.presenting and (panes == 1 or self._debugging)
        return self._side.get((self.presenting, panes), usually)

    def toggle_side(self, panes: int) -> None:
        """Hide them, or bring them back."""
        self._side[self.presenting, panes] = not self.shows_side(panes)

    def toggle_pseudocode(self, panes: int) -> None:
        """Change between source and pseudocode. If neither is on show, show the pseudocode."""
        self.pseudocode = not (self.pseudocode and self.shows_side(panes))
        self._side[self.presenting, panes] = True

    def lists_below(self, panes: int) -> bool:
        """Whether each maze has its open list beneath it."""
        return panes > 1 or (self.presenting and not self.shows_side(panes))

    def text_size(self, density: float, screen_height: int) -> int:
        """In this screen's pixels."""
        if self.presenting:
            return max(round(LARGE * density), screen_height // LINES_ON_A_SLIDE)
        return round((LARGE if self.large else DESK) * density)
