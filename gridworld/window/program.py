"""The Workbench for any program's run."""

from __future__ import annotations

from gridworld.drawing.program import ProgramPicture
from gridworld.maze import Maze
from gridworld.trace.program.layers import Choices, Interpretation

from .recording import bare_film
from .search_menu import NO_SEARCH, Renaming
from .workbench import WATCHING, Workbench


class ProgramBench(Workbench):
    """Its Maze is an empty one, of the size of the program's grid. The picture hides it."""

    has_open_list = plain = False

    def __init__(self, seen: Interpretation) -> None:
        self.picture = ProgramPicture(seen)
        super().__init__(Maze(seen.grid.height, seen.grid.width, mark=False), NO_SEARCH)
        self.finish()
        self.films[0].trace.listing, self.hint = seen.listing, WATCHING
        self.timeline.go(seen.showed)

    @property
    def story(self) -> Interpretation:
        return self.picture.seen

    @property
    def title(self) -> str:
        return f"{self.story.name} - gridworld"

    @property
    def named(self) -> Renaming:
        return Renaming(lambda cell: (cell[1], cell[0]) if self.story.x_first else cell)

    def assume(self, choices: Choices) -> None:
        """See the run in another way."""
        seen = Interpretation(self.story.run, self.story.grids, choices)
        self.picture = ProgramPicture(seen)
        self.editor.maze = Maze(seen.grid.height, seen.grid.width, mark=False)
        self.films = [bare_film(self.editor.maze, NO_SEARCH)]
        self.films[0].trace.listing = seen.listing

    def follow_edits(self) -> None:
        """There are none."""
