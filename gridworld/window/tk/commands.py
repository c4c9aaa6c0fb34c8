"""Everything that the window can be told to do, with its menu and its keys."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from .arranging import toggle_large, toggle_presenting
from .menus import Command

if TYPE_CHECKING:
    from .app import App


def commands(app: App) -> dict[str, list[Command | None]]:
    """The menus. None is a line between groups."""
    bench, files, pointer = app.bench, app.files, app.pointer
    editor, timeline, layout = bench.editor, bench.timeline, app.layout

    def option(name: str, key: str, applies: Callable[[], bool]) -> Command:
        def toggle() -> None:
            bench.choose(**{key: not bench.options[key]})

        return Command(name, "", toggle, lambda: bench.options[key], applies)

    def stepping(name: str, keys: str, action: Callable[[], None]) -> Command:
        return Command(name, keys, action, enabled=lambda: not bench.plain)

    def cursor(name: str, key: str, down: int, across: int) -> Command:
        return Command(f"Cursor {name}", f"{key} Shift-{key}", partial(pointer.nudge, down, across))

    redo = "Mod-y Mod-Shift-z" if app.system == "win32" else "Mod-Shift-z Mod-y"
    present = "Mod-Shift-f F11" if app.system == "aqua" else "F11"  # macOS keeps F11 for itself
    return {
        "File": [
            Command("New...", "Mod-n", files.new),
            Command("Generate...", "Mod-g", files.generate),
            Command("Resize...", "Mod-r", files.resize),
            None,
            Command("Open...", "Mod-o", files.open),
            Command("Name the file's symbols...", "", files.name_symbols),
            Command("Open searches of your own...", "", files.open_searches),
            Command("Save", "Mod-s", files.save),
            Command("Save As...", "Mod-Shift-s", files.save_as),
            Command("Export picture...", "Mod-e", files.export),
            None,
            Command("Close", "Mod-w Mod-q", app.ask_to_close),
        ],
        "Edit": [
            Command("Undo", "Mod-z", editor.undo),
            Command("Redo", redo, editor.redo),
            None,
            Command("Next brush", "bracketright n", partial(app.palette.select_next, 1)),
            Command("Previous brush", "bracketleft p", partial(app.palette.select_next, -1)),
            None,
            cursor("up", "w", -1, 0),
            cursor("left", "a", 0, -1),
            cursor("down", "s", 1, 0),
            cursor("right", "d", 0, 1),
            Command("Paint at the cursor", "Return KP_Enter", pointer.dab),
        ],
        "Run": [
            stepping("Play or pause", "space", lambda: None if bench.plain else timeline.toggle()),
            stepping("Next step", "Right", partial(timeline.by, 1)),
            stepping("Previous step", "Left Prior", partial(timeline.by, -1)),
            Command("Next step, for a clicker", "Next", timeline.turn_page),
            stepping("Next wave", "Shift-Right", partial(bench.by_wave, 1)),
            stepping("Previous wave", "Shift-Left", partial(bench.by_wave, -1)),
            stepping("Go to the first step", "Home", partial(timeline.go, 0)),
            stepping("Go to the last step", "End", partial(timeline.go, None)),
            Command(
                "Walk the path",
                "g",
                bench.toggle_walk,
                lambda: bench.walking,
                lambda: bench.can_walk,
            ),
            None,
            Command("Faster", "Up", partial(timeline.change_speed, 1)),
            Command("Slower", "Down", partial(timeline.change_speed, -1)),
            None,
            option("Allow diagonal moves", "diagonal", lambda: bench.takes_diagonals),
            option("Allow waiting", "wait", lambda: bench.takes_options),
            Command("Search again", "F5", bench.restart),
            Command("Cancel", "Escape", app.escape),
        ],
        "View": [
            Command("Zoom in", "plus equal KP_Add", partial(pointer.zoom, 1)),
            Command("Zoom out", "minus KP_Subtract", partial(pointer.zoom, -1)),
            Command("Fit the maze to the window", "f 0", app.viewport.fit),
            None,
            Command(
                "Book's red", "r", lambda: setattr(bench, "red", not bench.red), lambda: bench.red
            ),
            Command("Large text", "l", partial(toggle_large, app), lambda: layout.large),
            Command(
                "Open list and source",
                "c",
                lambda: layout.toggle_side(app.panes),
                lambda: layout.shows_side(app.panes),
            ),
            Command(
                "Pseudocode",
                "o",
                lambda: layout.toggle_pseudocode(app.panes),
                lambda: layout.pseudocode,
            ),
            None,
            Command("Present", present, partial(toggle_presenting, app), lambda: layout.presenting),
        ],
        "Quiz": [
            Command("Be the search...", "Mod-b", partial(files.quiz, on_this_maze=False)),
            Command("Be the search, on this maze...", "", partial(files.quiz, on_this_maze=True)),
        ],
        "Help": [Command("Mouse and keys", "F1", files.help)],
    }
