"""The window's one style, and the sizes that follow the screen and the large-text mode."""

from __future__ import annotations

import tkinter as tk
from bisect import bisect
from collections.abc import Sequence
from functools import cache
from tkinter import font as tkfont
from tkinter import ttk

from gridworld.drawing.colours import FAINT_INK, INK, PAPER
from gridworld.window.layout import DESK

PANEL = "#f1f3f7"
RULE = "#c9cfda"
HOVER = "#e1e7f3"
ACCENT = "#2455c3"
LIT = "#ffe98a"
ALARM = "#b3122f"
CAUTION = "#8a4b00"


def show_if(wanted: bool, part: tk.Widget) -> None:
    """Show or hide something that has been given a place in a grid."""
    if wanted != bool(part.winfo_manager()):
        part.grid() if wanted else part.grid_remove()


def rewrite(box: tk.Text, pieces: Sequence[str | tuple[str, ...]]) -> None:
    """Replace the text of a box that can only be read, with words and their tags in turn."""
    box.configure(state="normal")
    box.delete("1.0", "end")
    box.insert("end", "", "", *pieces)
    box.configure(state="disabled")


class Theme:
    """Fonts and spacing. `px` turns a size on an ordinary screen into one on this screen."""

    def __init__(self, root: tk.Tk) -> None:
        self.root = root
        self.density = max(1.0, root.winfo_fpixels("1i") / 96)
        self.text = tkfont.nametofont("TkDefaultFont", root)
        self.bold, self.sentence = self.text.copy(), self.text.copy()
        self.code = tkfont.nametofont("TkFixedFont", root)
        # These are kept, because loading one takes longer than a repaint.
        self.font, self.sprite = cache(self._font), cache(self._sprite)
        self.character_width = cache(self._character_width)
        self.code.configure(size=-self.px(12))
        self._paint()
        self.set_size(self.px(DESK))

    def px(self, size: float) -> int:
        """A length in this screen's pixels."""
        return round(size * self.density)

    def _font(self, pixels: int, bold: bool) -> tkfont.Font:
        font = self.text.copy()
        font.configure(size=-pixels, weight="bold" if bold else "normal")
        return font

    def _sprite(self, png: str, side: int) -> tk.PhotoImage:
        """A Sprite's picture, at about this size. Tk scales only by whole numbers."""
        try:
            image = tk.PhotoImage(master=self.root, data=png)
        except tk.TclError:  # it is damaged inside, so an empty one stands in
            image = tk.PhotoImage(master=self.root, width=1, height=1)
        longer = max(image.width(), image.height())
        zoom = max(1, 8 * side // longer)
        return image.zoom(zoom).subsample(-(-longer * zoom // max(1, side)))

    def _character_width(self, pixels: int) -> int:
        """The width of a character of source, at this size."""
        font = self.code.copy()
        font.configure(size=-pixels)
        return font.measure("0")

    def place(self, top: tk.Tk | tk.Toplevel, size: tuple[int, int], least: tuple[int, int]) -> int:
        """Give a window this size, if the screen has room. Returns the width that it gets."""
        px, screen = self.px, top.winfo_screenwidth()
        width = min(px(size[0]), screen - px(30))
        height = min(px(size[1]), top.winfo_screenheight() - px(96))  # title, menus and a task bar
        top.geometry(f"{width}x{height}+{(screen - width) // 2}+0")
        top.minsize(min(px(least[0]), width), min(px(least[1]), height))
        return width

    def fitted(self, text: str, font: tkfont.Font, room: int) -> str:
        """The text, cut short with dots if it is wider than this."""
        if not text or font.measure(text) <= room:
            return text
        dots = "\N{HORIZONTAL ELLIPSIS}"
        too_long = bisect(range(len(text)), room, key=lambda n: font.measure(text[:n] + dots))
        return text[: max(too_long - 1, 0)] + dots

    def text_box(self, parent: tk.Misc, font: tkfont.Font, height: int) -> tk.Text:
        """A framed box of text that can only be read, and never takes the keys from the maze."""
        box = tk.Text(
            parent, font=font, background=PAPER, foreground=INK, width=1, height=height,
            wrap="word", relief="flat", highlightthickness=1, highlightbackground=RULE,
            padx=self.px(6), pady=self.px(4), takefocus=False, cursor="arrow", state="disabled",
        )  # fmt: skip
        for event in "<Button-1>", "<B1-Motion>":
            box.bind(event, lambda event: "break")
        return box

    def set_size(self, size: int) -> None:
        """Set the size of ordinary text, in pixels. Every other size follows from it."""
        self.size = size
        self.small = max(self.px(DESK), round(size * 0.72))  # for the legend and the rulers
        self.code_size = max(self.px(12), round(size * 0.83))  # where there is room
        for name in "TkDefaultFont", "TkTextFont", "TkMenuFont":
            tkfont.nametofont(name, self.root).configure(size=-size)
        self.bold.configure(size=-size, weight="bold")
        self.sentence.configure(size=-round(size * 1.15))
        self.row_height = round(size * 1.95)
        ttk.Style(self.root).configure("Treeview", rowheight=self.row_height)

    def _paint(self) -> None:
        style, px = ttk.Style(self.root), self.px
        style.theme_use("clam")  # the one built-in theme that takes our colours on every system
        flat = {"lightcolor": PAPER, "darkcolor": PAPER, "bordercolor": RULE}
        style.configure(".", background=PANEL, foreground=INK, troughcolor=HOVER, bordercolor=RULE)
        style.configure(".", lightcolor=PANEL, darkcolor=PANEL, selectbackground=ACCENT)
        style.configure("Paper.TFrame", background=PAPER)
        style.configure("Paper.TLabel", background=PAPER)
        style.configure("Faint.TLabel", foreground=FAINT_INK)
        style.configure("Faint.Paper.TLabel", foreground=FAINT_INK)
        style.configure("Horizontal.TProgressbar", background=ACCENT, thickness=px(8))
        style.configure("TButton", background=PAPER, padding=(px(9), px(4)), width=0, **flat)
        hover = [("selected", LIT), ("active", HOVER)]
        style.map("TButton", background=hover, lightcolor=hover, darkcolor=hover)
        blue = dict.fromkeys(("background", "lightcolor", "darkcolor", "bordercolor"), ACCENT)
        style.configure("Accent.TButton", foreground=PAPER, focuscolor=PAPER, width=7, **blue)
        hover = [("disabled", RULE), ("active", "#1b439c")]
        style.map("Accent.TButton", background=hover, lightcolor=hover, darkcolor=hover)
        for field in "TCombobox", "TEntry":
            style.configure(field, padding=px(4), background=PAPER, arrowsize=px(13), **flat)
        style.map(
            "TCombobox",
            fieldbackground=[("readonly", PAPER)],
            foreground=[("disabled", RULE), ("readonly", INK)],
            selectbackground=[("focus", HOVER), ("!focus", PAPER)],
            selectforeground=[("readonly", INK)], background=[("active", HOVER)],
        )  # fmt: skip
        style.configure("TCheckbutton", indicatorsize=px(13), indicatormargin=(0, 0, px(5), 0))
        style.map("TCheckbutton", background=[("active", PANEL)])
        style.configure("Horizontal.TScale", gripcount=0, gripsize=0, arrowsize=px(16), **blue)
        style.configure("Horizontal.TScale", bordercolor=RULE, sliderlength=px(20))
        style.map("Horizontal.TScale", background=[("active", ACCENT)])
        style.configure(
            "TScrollbar",
            background=RULE,
            troughcolor=PANEL,
            bordercolor=PANEL,
            gripcount=0,
            gripsize=0,
            arrowsize=px(12),
        )
        style.configure(
            "Treeview", background=PANEL, fieldbackground=PANEL, bordercolor=PANEL, indent=px(8)
        )
        style.map("Treeview", background=[("selected", ACCENT)], foreground=[("selected", PAPER)])
        self.root.configure(background=PANEL)
        if self.root.tk.call("tk", "windowingsystem") == "x11":  # elsewhere the system draws menus
            menus = {"background": PANEL, "activeBackground": ACCENT, "activeForeground": PAPER}
            for option, value in (
                menus | {"relief": "flat", "activeBorderWidth": "0", "activeRelief": "flat"}
            ).items():
                self.root.option_add(f"*Menu.{option}", value)
            self.root.option_add("*Dialog.msg.font", "TkDefaultFont")
            self.root.option_add("*Dialog.msg.wrapLength", px(480))
        self.root.option_add("*tearOff", False)
