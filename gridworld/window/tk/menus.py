"""Turns Commands into menus and keys, as each system likes them."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk
from typing import TYPE_CHECKING, Any, NamedTuple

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
    "Next": "PageDown",
    "Prior": "PageUp",
}


class Command(NamedTuple):
    """`Mod` in a key is Command on a Mac and Control elsewhere. The menu shows the first key."""

    name: str
    keys: str
    action: Callable[[], object]
    ticked: Callable[[], bool] | None = None  # for a switch: whether it is on
    enabled: Callable[[], bool] = lambda: True  # whether its button is


class Menus:
    """The menu bar, and each Command by its name."""

    def __init__(self, app: App, groups: dict[str, list[Command | None]]) -> None:
        self.app, self.mac = app, app.system == "aqua"
        self.bar = tk.Menu(app.root)
        self.commands: dict[str, Command] = {}
        self._ticks: list[tuple[tk.BooleanVar, Callable[[], bool]]] = []
        for title, group in groups.items():
            menu = tk.Menu(self.bar, postcommand=self._update_ticks)
            self.bar.add_cascade(label=title, menu=menu, underline=0)
            for command in group:
                if command:
                    self._add(menu, command)
                else:
                    menu.add_separator()
        app.root.configure(menu=self.bar)
        if self.mac:
            app.root.createcommand("::tk::mac::Quit", partial(app.act, app.ask_to_close))

    def _add(self, menu: tk.Menu, command: Command) -> None:
        """Add a Command to the end of a menu, and bind its keys."""
        self.commands[command.name] = command
        keys = command.keys.split()
        label, shown = command.name, accelerator(keys[0], self.mac) if keys else ""
        if self.mac and shown and "Mod" not in keys[0]:  # macOS would take the key from every field
            label, shown = f"{label}  ({shown})", ""
        action = partial(self.app.act, command.action)
        if command.ticked:
            tick = tk.BooleanVar(menu)
            self._ticks.append((tick, command.ticked))
            menu.add_checkbutton(label=label, accelerator=shown, command=action, variable=tick)
        else:
            menu.add_command(label=label, accelerator=shown, command=action)
        for key in keys:
            for sequence in sequences(key, self.mac):
                self.app.root.bind(sequence, partial(self._pressed, action, "Mod" not in key))

    def _update_ticks(self) -> None:
        for tick, ticked in self._ticks:
            tick.set(ticked())

    def _pressed(self, action: Callable[[], None], plain: bool, event: tk.Event[tk.Misc]) -> None:
        # Tk sends Alt+R, which opens the Run menu, to the binding for a plain R as well.
        if plain and len(event.keysym) == 1 and has_control_or_alt(event, self.app.system):
            return
        takes_keys = isinstance(event.widget, ttk.Treeview | ttk.Combobox) or (
            isinstance(event.widget, ttk.Button | ttk.Checkbutton) and event.keysym == "space"
        )
        if not (takes_keys and event.keysym in NAVIGATION):
            self.app.pointer.shift = bool(int(event.state) & 1)
            action()


def has_control_or_alt(event: tk.Event[Any], system: str) -> bool:
    """Whether a key was pressed with one of those, or on a Mac with Command."""
    return bool(int(event.state) & (0x4 | (0x20000 if system == "win32" else 0x8)))


def sequences(key: str, mac: bool) -> list[str]:
    """Tk's names for a key. Shift and Caps Lock change a letter's case, so both cases are bound."""
    *modifiers, name = key.replace("Mod", "Command" if mac else "Control").split("-")
    names = [name, name.upper()] if len(name) == 1 and name.isalpha() else [name]
    return ["<" + "-".join([*modifiers, "Key", name]) + ">" for name in names]


def accelerator(key: str, mac: bool) -> str:
    """A key as a menu shows it."""
    *modifiers, name = key.replace("Mod", "Command" if mac else "Ctrl").split("-")
    return "+".join([*modifiers, SIGNS.get(name, name.upper() if len(name) == 1 else name)])
