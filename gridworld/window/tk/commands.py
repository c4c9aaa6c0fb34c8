"""Everything that the window can be told to do, with its menu and its keys."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from .app import App

# Keys that a widget needs for itself while it has the focus.
NAVIGATION = {"space", "Return", "Left", "Right", "Up", "Down", "Home", "End"}
SIGNS = {
    "plus": "+",
    "minus": "-",
    "bracketleft": "[",
    "bracketright": "]",
    "space": "Space",
    "Return": "Enter",
}


class Command(NamedTuple):
    """`Mod` in a key is Command on a Mac and Control elsewhere. The menu shows the first key."""

    name: str
    keys: str
    action: Callable[[], object]


def commands(app: App) -> dict[str, list[Command | None]]:
    """The menus. None is a line between groups."""
    bench, files, pointer = app.bench, app.files, app.pointer
    editor, timeline = bench.editor, bench.timeline

    def wave(direction: int) -> None:
        timeline.by_wave(direction, bench.films[0].wave_starts)

    def cursor(name: str, key: str, down: int, across: int) -> list[Command | None]:
        return [
            Command(f"Cursor {name}", f"{key} Shift-{key}", partial(pointer.nudge, down, across))
        ]

    return {
        "File": [
            Command("New...", "Mod-n", files.new),
            Command("Generate...", "Mod-g", files.generate),
            Command("Resize...", "Mod-r", files.resize),
            None,
            Command("Open...", "Mod-o", files.open),
            Command("Save", "Mod-s", files.save),
            Command("Save As...", "Mod-Shift-s", files.save_as),
            Command("Export picture...", "Mod-e", files.export),
            None,
            Command("Close", "Mod-w Mod-q", app.ask_to_close),
        ],
        "Edit": [
            Command("Undo", "Mod-z", editor.undo),
            Command(
                "Redo",
                "Mod-Shift-z Mod-y" if app.system != "win32" else "Mod-y Mod-Shift-z",
                editor.redo,
            ),
            None,
            Command("Next brush", "bracketright n", partial(app.palette.select_next, 1)),
            Command("Previous brush", "bracketleft p", partial(app.palette.select_next, -1)),
            None,
            *cursor("up", "w", -1, 0),
            *cursor("left", "a", 0, -1),
            *cursor("down", "s", 1, 0),
            *cursor("right", "d", 0, 1),
            Command("Paint at the cursor", "Return KP_Enter", pointer.dab),
        ],
        "Run": [
            Command("Play or pause", "space", timeline.toggle),
            Command("On a step", "Right", partial(timeline.by, 1)),
            Command("Back a step", "Left", partial(timeline.by, -1)),
            Command("On a wave", "Shift-Right", partial(wave, 1)),
            Command("Back a wave", "Shift-Left", partial(wave, -1)),
            Command("Go to the start", "Home", partial(timeline.go, 0)),
            Command("Go to the end", "End", partial(timeline.go, None)),
            None,
            Command("Faster", "Up", partial(timeline.change_speed, 1)),
            Command("Slower", "Down", partial(timeline.change_speed, -1)),
            None,
            Command(
                "Diagonal moves", "", lambda: bench.choose(diagonal=not bench.options["diagonal"])
            ),
            Command("Search again", "F5", bench.restart),
            Command("Cancel the search", "Escape", app.cancel),
        ],
        "View": [
            Command("Zoom in", "plus equal KP_Add", partial(pointer.zoom, 1)),
            Command("Zoom out", "minus KP_Subtract", partial(pointer.zoom, -1)),
            Command("Fit", "f 0", app.viewport.fit),
            None,
            Command("Book's red", "r", lambda: setattr(bench, "red", not bench.red)),
            Command("Large text", "l", app.toggle_large),
            Command("Open list and source", "c", app.toggle_reasons),
        ],
        "Help": [Command("Mouse and keys", "F1", files.help)],
    }


def install(app: App) -> dict[str, Callable[[], object]]:
    """Make the menus and bind the keys. Returns each action by its name."""
    mac = app.system == "aqua"
    bar, actions = tk.Menu(app.root), {}
    for title, group in commands(app).items():
        menu = tk.Menu(bar)
        bar.add_cascade(label=title, menu=menu, underline=0)
        for command in group:
            if command is None:
                menu.add_separator()
                continue
            actions[command.name] = command.action
            keys = command.keys.split()
            label, shown = command.name, accelerator(keys[0], mac) if keys else ""
            if (
                mac and shown and "Command" not in shown
            ):  # macOS would take the key from every field
                label, shown = f"{label}  ({shown})", ""
            menu.add_command(
                label=label, accelerator=shown, command=partial(app.act, command.action)
            )
            for key in keys:
                for sequence in sequences(key, mac):
                    app.root.bind(
                        sequence, partial(_pressed, app, command.action, "Mod" not in key)
                    )
    app.root.configure(menu=bar)
    if mac:
        app.root.createcommand("::tk::mac::Quit", partial(app.act, app.ask_to_close))
    return actions


def sequences(key: str, mac: bool) -> list[str]:
    """Tk's names for a key. Shift and Caps Lock change a letter's case, so both cases are bound."""
    *modifiers, name = key.replace("Mod", "Command" if mac else "Control").split("-")
    names = [name, name.upper()] if len(name) == 1 and name.isalpha() else [name]
    return ["<" + "-".join([*modifiers, "Key", name]) + ">" for name in names]


def accelerator(key: str, mac: bool) -> str:
    """A key as a menu shows it."""
    *modifiers, name = key.replace("Mod", "Command" if mac else "Ctrl").split("-")
    return "+".join([*modifiers, SIGNS.get(name, name.upper() if len(name) == 1 else name)])


def _pressed(app: App, action: Callable[[], object], plain: bool, event: tk.Event[tk.Misc]) -> None:
    # Tk sends Alt+R, which opens the Run menu, to the binding for a plain R as well.
    control_or_alt = 0x4 | (0x20000 if app.system == "win32" else 0x8)
    if plain and len(event.keysym) == 1 and int(event.state) & control_or_alt:
        return
    takes_keys = isinstance(event.widget, ttk.Treeview | ttk.Combobox) or (
        isinstance(event.widget, ttk.Button | ttk.Checkbutton) and event.keysym == "space"
    )
    if not (takes_keys and event.keysym in NAVIGATION):
        app.pointer.shift = bool(int(event.state) & 1)
        app.act(action)
