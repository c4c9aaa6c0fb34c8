"""Where the parts of the window go: at a desk, and in a lecture."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .theme import show_if

if TYPE_CHECKING:
    from .app import App


def lay_out(app: App) -> None:
    """Give the window its size, and each part its place."""
    root = app.root
    app.theme.place(root, (1500, 920), least=(760, 460))
    root.grid_propagate(False)
    root.rowconfigure(1, weight=1)
    root.columnconfigure(0, weight=1)
    for row, strip in enumerate([app.toolbar, app.middle, app.transport, app.status]):
        strip.grid(row=row, column=0, sticky="nsew")
    app.middle.grid_propagate(False)
    app.middle.rowconfigure(0, weight=1)
    app.middle.columnconfigure(1, weight=1)
    for column, part in enumerate([app.palette, app.maze_area, app.side]):
        part.grid(row=0, column=column, sticky="nsew")
    show_parts(app)


def show_parts(app: App) -> None:
    """Show those that the Layout asks for."""
    layout, panes = app.layout, app.panes
    for control in app.controls:
        show_if(not layout.presenting, control)
    show_if(layout.shows_side(panes) and not app.bench.plain, app.side)
    lists = app.bench.has_open_list and not app.bench.plain
    app.maze_area.arrange(panes, lists and layout.lists_below(panes))
    room = app.root.winfo_width() * (0.34 if panes == 2 else 0.38 if layout.presenting else 0.46)
    app.side.arrange(round(room), with_list=lists and not layout.lists_below(panes))


def toggle_large(app: App) -> None:
    """Switch between ordinary text and large text."""
    app.layout.large = not app.layout.large
    _size_text(app)


def toggle_presenting(app: App) -> None:
    """Fill the screen with the maze, its caption and its open list, or stop doing so."""
    root, layout = app.root, app.layout
    layout.presenting = not layout.presenting
    if layout.presenting:
        layout.desk_size = f"{root.winfo_width()}x{root.winfo_height()}"
    root.attributes("-fullscreen", layout.presenting)
    if app.system != "aqua":  # which hides its own menus
        root["menu"] = "" if layout.presenting else app.menus.bar
    if app.system == "x11" and not layout.presenting:  # or it comes back taller by its menus
        root.after(100, lambda: layout.presenting or root.geometry(layout.desk_size))
    _size_text(app)
    app.viewport.fit()
    app.focus_board()


def _size_text(app: App) -> None:
    screen_height = app.root.winfo_screenheight()
    app.theme.set_size(app.layout.text_size(app.theme.density, screen_height))
    app.palette.fill()
