"""The window for a Game: the same maze, brushes and dialogs, with other controls."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from gridworld.drawing.colours import FAINT_INK
from gridworld.drawing.scene import Scene
from gridworld.drawing.shapes import View
from gridworld.support.console import printable
from gridworld.trace.playthrough import NOT_REWOUND
from gridworld.window.game import Game

from .app import App
from .bars import Transport
from .commands import commands
from .menus import Command, has_control_or_alt
from .theme import rewrite

POINTER = "Pointer"
NAMED_KEYS = {"up", "down", "left", "right", "space"}
KEYS = """Enter\truns or pauses
PageDown\tgoes on one tick
PageUp\tsteps back
Home\trestarts
F5\treloads your file"""
FOR_SEARCHES = "Open searches of your own...", "Book's red", "Open list and source", "Pseudocode"


class PlayApp(App):
    """What `maze.play()` opens."""

    def __init__(self, root: tk.Tk, game: Game) -> None:
        self.game = game
        super().__init__(root, game)
        self.panel = ActorPanel(self)
        self.panel.grid(row=0, column=2, sticky="nsew")
        self.controls = [self.palette, self.transport, self.panel]
        for unused in self.toolbar, self.maze_area.key:
            unused.grid_remove()
        self.add_tool(POINTER, game.click)
        self.maze_area.boards[0].bind("<Key>", self._key)

    def commands(self) -> dict[str, list[Command | None]]:
        game, usual = self.game, commands(self)
        menus = {
            title: [each for each in usual[title] if not each or each.name not in FOR_SEARCHES]
            for title in ("File", "Edit", "Run", "View", "Help")
        }
        menus["File"] = [
            each and each._replace(action=partial(self._paused, each.action))
            for each in menus["File"]
        ]
        # Enter runs the game, so it cannot also paint.
        menus["Edit"][-1] = Command("Paint at the cursor", "Mod-Return", self.pointer.dab)
        menus["Run"] = [
            Command("Run or pause", "Return KP_Enter space", game.toggle),
            Command("One tick", "Next Right", game.tick, enabled=lambda: not game.maze.stopped),
            Command("Step back", "Prior BackSpace Left", game.back, enabled=game.has_past),
            Command("Undo a step back", "Shift-Next Shift-Right", game.forward),
            Command("Restart", "Home", game.restart),
            None,
            Command("Faster", "Mod-Up Up", partial(game.timeline.change_speed, 1)),
            Command("Slower", "Mod-Down Down", partial(game.timeline.change_speed, -1)),
            None,
            Command("Reload your file", "F5", self._reload),
            Command("Cancel", "Escape", self.escape),
        ]
        return menus

    def make_transport(self) -> Transport:
        return TickBar(self)

    def show(self, scenes: list[Scene], view: View) -> None:
        game, area, scene = self.game, self.maze_area, scenes[0]
        self.panel.refresh()
        area.headings[0].show(scene.label, game.state, game.head_count)
        area.captions[0].show(scene, game.problem or scene.caption, bool(game.problem))
        position = self.pointer.position()
        self.status.say(game.hint)
        self.status.detail = game.about_square(scene, position) if position else ""
        under, shapes = game.picture(scene, view)
        area.boards[0].show(under, view, [*shapes, *self.guides(0, view)])

    def _key(self, event: tk.Event[tk.Canvas]) -> str | None:
        """Give a key to the Actors, if it is theirs, and then to nobody else."""
        key = event.keysym.lower().removeprefix("kp_")
        theirs = key in NAMED_KEYS or (len(key) == 1 and key.isalnum())
        if not (theirs and self.game.takes_keys) or has_control_or_alt(event, self.system):
            return None
        self.act(partial(self.game.press, key))
        return "break"

    def _paused(self, action: Callable[[], object]) -> None:
        self.game.pause()
        action()

    def _reload(self) -> None:
        self.game.reload(lambda work: self.slowly("Reloading", lambda progress: work()))
        self.palette.fill()


class TickBar(Transport):
    """Run, step and the speed."""

    def __init__(self, app: App) -> None:
        super().__init__(app, "Run", "tick")
        self.back = self.button("\u2039 Step back", "Step back")
        steps = (
            self.back,
            self.button("One tick \u203a", "One tick"),
            self.button("Restart", "Restart"),
        )
        extras = (
            self.speed,
            self.button("Reload", "Reload your file"),
            self.button("Present", "Present"),
        )
        self.lay_out([self.play, *steps, *extras], self.speed, *([part] for part in extras))


class ActorPanel(ttk.Frame):
    """The chosen Actor's attributes and search, above the keys."""

    def __init__(self, app: PlayApp) -> None:
        super().__init__(app.middle, padding=(app.theme.px(8), app.theme.px(10)))
        self.game, self.theme = app.game, app.theme
        self.heading = ttk.Label(self, font=self.theme.bold, width=1)
        self.text = self.theme.text_box(self, self.theme.text, height=1)
        self.text.configure(width=26)
        self.text.tag_configure("attribute", font=self.theme.code, lmargin2=self.theme.px(16))
        self.text.tag_configure("help", foreground=FAINT_INK)
        self.heading.pack(fill="x", pady=(0, self.theme.px(4)))
        self.text.pack(fill="both", expand=True)
        self._shown: object = None

    def refresh(self) -> None:
        """Bring it up to date."""
        heading, attributes, words = about = self.game.about_chosen()
        if (about, self.theme.size) == self._shown:
            return
        self._shown = about, self.theme.size
        self.heading.configure(text=printable(heading))
        rows = "".join(f"{name} = {value}\n" for name, value in attributes.items())
        self.text.configure(tabs=round(6.5 * self.theme.size))
        pieces = [printable(rows + "\n") if rows else "", "attribute", printable(words), ""]
        rewinding = NOT_REWOUND.replace("`random`", "the random numbers")
        rewrite(self.text, [*pieces, f"\n\n{KEYS}\n\n{rewinding}", "help"])
