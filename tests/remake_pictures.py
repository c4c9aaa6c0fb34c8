"""Remakes every picture in the docs and the exercises: python tests/remake_pictures.py

The screenshots are of the real window, so this needs a display of at least 1366x768, and Pillow.
On a machine without one: xvfb-run -s "-screen 0 1366x768x24" python tests/remake_pictures.py
"""

import gc
import random
import re
import shutil
import sys
import tempfile
import tkinter as tk
from functools import partialmethod
from pathlib import Path
from runpy import run_path
from unittest.mock import patch

from PIL import Image, ImageGrab
from playwright.sync_api import sync_playwright
from sites import press, put_code, served

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT))

from programs import BFS  # noqa: E402

from gridworld import Maze, draw, generate  # noqa: E402
from gridworld.checker.checking import check  # noqa: E402
from gridworld.checker.watching import Watch  # noqa: E402
from gridworld.cli import main  # noqa: E402
from gridworld.cli.showing import FIRST_MAZE  # noqa: E402
from gridworld.course.catalogue import exercise_for  # noqa: E402
from gridworld.engine.user_occupants import occupants_in  # noqa: E402
from gridworld.trace.program.layers import interpret  # noqa: E402
from gridworld.trace.program.running import record_file  # noqa: E402
from gridworld.window.game import Game  # noqa: E402
from gridworld.window.program import ProgramBench  # noqa: E402
from gridworld.window.search_menu import RIGHT, Watched  # noqa: E402
from gridworld.window.tk.app import App  # noqa: E402
from gridworld.window.tk.play import PlayApp  # noqa: E402
from gridworld.window.tk.program import ProgramApp  # noqa: E402
from gridworld.window.workbench import Workbench  # noqa: E402

DOCS, EXERCISES = ROOT / "docs" / "pictures", ROOT / "exercises"
WAYS = {"u": "up", "d": "down", "l": "left", "r": "right"}
WINNING_KEYS = [WAYS[letter] for letter in "dddddduuuurrrrrrrrrrrrdddd"]


def screenshot(app):
    app.changed()
    for _ in range(5):
        app.root.update()
        app.bench.finish()
        app.paint()
    app.root.update()
    x, y = app.root.winfo_rootx(), app.root.winfo_rooty()
    return ImageGrab.grab((x, y, x + app.root.winfo_width(), y + app.root.winfo_height()))


def window_on(maze, *searches):
    gc.collect()  # the last window must be freed on this thread
    app = App(tk.Tk(), Workbench(maze))
    app.root.geometry("1280x680+0+0")
    app.root.event_generate("<Motion>", warp=True, x=1360, y=760)  # the pointer out of the way
    app.bench.choose(*searches)
    screenshot(app)
    return app


def save_window(name, maze, *searches, panel=True):
    app = window_on(maze, *searches)
    if not panel:
        app.layout.toggle_side(1)
        app.root.geometry("900x640")
    screenshot(app).save(DOCS / name, optimize=True)
    app.close()


def animation():
    app = window_on(Maze.from_text(FIRST_MAZE))
    frames = [(screenshot(app), 1500)]
    timeline, editor = app.bench.timeline, app.bench.editor
    for step in [*range(1, 13), *app.bench.films[0].wave_starts[3::2], None]:
        timeline.go(step)
        frames.append((screenshot(app), 1200 if step is None else 450 if step < 13 else 200))
    for position in (8, 12), (3, 6), (5, 3):
        editor.press(position)
        editor.release()
        frames.append((screenshot(app), 1100))
    app.close()
    # With one palette for every frame, Pillow stores only what changes.
    (width, height), samples = frames[0][0].size, [frames[0], frames[8], frames[-1]]
    sheet = Image.new("RGB", (width, height * len(samples)))
    for number, (frame, _) in enumerate(samples):
        sheet.paste(frame, (0, number * height))
    palette = sheet.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=1)
    first, *rest = (
        frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame, _ in frames
    )
    pauses = [pause for _, pause in frames]
    first.save(DOCS / "window.gif", save_all=True, append_images=rest, duration=pauses, loop=0)


def figures_of_the_book():
    """Run the page's own examples, and photograph each window that they open."""
    page = (ROOT / "docs" / "book.md").read_text(encoding="utf-8")
    for code, name in re.findall(
        r"(?s)```python\n([^`]*)```\n\n!\[[^]]*\]\(pictures/(\S+)\)", page
    ):
        with patch.object(
            Maze, "display", lambda maze, name=name: save_window(name, maze, panel=False)
        ):
            exec(code, {})


def watched(name):
    return exercise_for(f"{name}.py", name).watched


def lecture():
    app = window_on(Maze.from_text(watched("astar")), "astar")
    app.perform("Present")
    app.perform("Pseudocode")
    app.root.geometry("1280x720+0+0")  # with no window manager, nothing fills the screen
    app.bench.timeline.go(47)
    screenshot(app).save(DOCS / "lecture.png", optimize=True)
    app.close()


def playing():
    gc.collect()
    example = run_path(str(EXERCISES / "games" / "chase.py"))
    maze, (monster, *_) = example["maze"], example["maze"].actors(example["Monster"])
    app = PlayApp(tk.Tk(), Game(maze, "chase.py"))
    app.root.geometry("1100x620+0+0")
    app.game.click(monster.square.position)
    for _ in range(3):
        app.game.tick()
    screenshot(app).save(DOCS / "play.png", optimize=True)
    app.close()


def debugger(folder):
    """The model bfs, with the row and the column of each predecessor swapped."""
    gc.collect()
    right = (EXERCISES / "solutions" / "bfs.py").read_text(encoding="utf-8")
    path = Path(folder) / "bfs.py"
    path.write_text(
        right.replace("col] = cell", "col] = Cell(cell.col, cell.row)"), encoding="utf-8"
    )
    exercise = exercise_for(path.name, None)
    watch = Watch(str(path), exercise, check(str(path), exercise))
    answer = Watched(str(path), watch.record, watch.right_run)
    app = App(tk.Tk(), Workbench(Maze.from_text(watch.maze), answer.name, answer, beside=RIGHT))
    app.root.geometry("1280x680+0+0")
    screenshot(app).save(DOCS / "watch.png", optimize=True)
    app.close()


def any_program():
    run = record_file("solver.py", source=BFS)
    app = ProgramApp(tk.Tk(), ProgramBench(interpret(run)))
    app.root.geometry("1180x680+0+0")
    app.bench.timeline.go(250)
    screenshot(app).save(DOCS / "program.png", optimize=True)
    app.close()


def pictures_for_the_briefs():
    def picture(name, text, red=False, **options):
        kinds = (
            occupants_in(str(EXERCISES / "solutions" / f"{name}.py"))
            if name in ("occupant", "keys")
            else []
        )
        maze = Maze.from_text(text, occupants=kinds)
        if red:  # as the book's code leaves it
            for square in maze:
                square.distance = None
        draw(maze, EXERCISES / "pictures" / f"{name}.svg", **options)

    corner = "S..#..\n.#.#..\n...###\n#....."
    picture("square", "......\n......\n.....S", search="bfs", step=0)
    picture("reachable", corner, red=True)
    picture("waves", corner)
    picture("neighbours", ".....\n..S..\n.....", step=6)
    picture("complexity", "S......\n.......\n.......\n.......", search="bfs")
    picture("backtrack", watched("backtrack"), search="backtrack", step=62)
    for name in "bfs", "dfs", "wall_follower", "dijkstra", "astar":
        picture(name, watched(name), search=name)
    for name in "occupant", "keys":
        picture(name, watched(name), search="dijkstra")
    for name, ticks in ("wanderer", 5), ("chaser", 6), ("robot", 16):
        random.seed(1)
        target = EXERCISES / "pictures" / f"{name}.svg"
        with patch.object(Maze, "play", partialmethod(draw, target, ticks=ticks)):
            run_path(str(EXERCISES / "solutions" / f"{name}.py"), run_name="__main__")


def game():
    """The chase, played by a script that presses one key in each tick."""
    example = run_path(str(EXERCISES / "games" / "chase.py"))
    keys = iter(WINNING_KEYS)
    example["Player"].act = lambda player: player.maze.press(next(keys))
    draw(example["maze"], DOCS / "chase.gif", ticks=len(WINNING_KEYS), size=620)


def site(folder):
    """An exercise's page, after a check. This needs Chromium and npm."""
    main(["site", folder, "--offline"])
    right = (EXERCISES / "solutions" / "bfs.py").read_text(encoding="utf-8")
    with served(folder) as address, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1200, "height": 860})
        page.goto(f"{address}bfs.html")
        put_code(page, right.replace("0 <= ", "0 < ", 1))
        press(page, "Check")
        page.evaluate("scrollTo(0, 0)")
        page.screenshot(path=DOCS / "site.png")


if __name__ == "__main__":
    DOCS.mkdir(exist_ok=True)
    pictures_for_the_briefs()
    game()
    save_window("window.png", Maze.from_text(FIRST_MAZE))
    save_window("side-by-side.png", generate("prim", 13, 15, seed=4, loops=9), "bfs", "dfs")
    lecture()
    any_program()
    playing()
    with tempfile.TemporaryDirectory() as folder:
        debugger(folder)
        site(f"{folder}/site")
    figures_of_the_book()
    animation()
