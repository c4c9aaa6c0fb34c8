"""Frames of the real window, each timed until the display server has drawn it."""

import gc
import random
import statistics
import tempfile
import time
import tkinter as tk
from unittest.mock import patch

from measuring import heading, row

from gridworld import Actor, Maze
from gridworld.window.game import Game
from gridworld.window.tk.app import App
from gridworld.window.tk.form import Form
from gridworld.window.tk.play import PlayApp
from gridworld.window.workbench import Workbench


def window_on(maze):
    gc.collect()
    app = App(tk.Tk(), Workbench(maze))
    app.root.geometry("1000x800")
    app.root.update()
    return app


def flush(app):
    app.root.update_idletasks()
    app.root.winfo_pointerxy()  # a round trip to the server


def settle(app):
    """Run the window's loop until its search is done. Returns the longest turn."""
    longest = 0
    while app.bench.busy:
        began = time.perf_counter()
        app.tick()
        flush(app)
        longest = max(longest, time.perf_counter() - began)
    app.root.update()
    return longest


def frames(app, job, actions):
    times = []
    for action in actions:
        began = time.perf_counter()
        action()
        app.paint()
        flush(app)
        times.append(1000 * (time.perf_counter() - began))
    median = statistics.median(times)
    row(job, f"{median:.0f} ms (worst {max(times):.0f})")


def large_maze():
    app, dice = window_on(Maze(1000, 1000, walls=0.25, seed=2)), random.Random(1)
    timeline, viewport = app.bench.timeline, app.viewport
    began, longest = time.perf_counter(), 1000 * settle(app)
    job = f"recording {timeline.length:,} steps ({time.perf_counter() - began:.0f} s)"
    row(job, f"holds the window {longest:.0f} ms at most")
    frames(app, "repainting", [lambda: None] * 60)
    seek = [lambda: timeline.go(dice.randrange(timeline.length))] * 60
    frames(app, "going to any step", seek)
    timeline.go(None)
    frames(
        app,
        "zooming, through every size",
        [lambda: viewport.zoom(1)] * 22 + [lambda: viewport.zoom(-1)] * 22,
    )
    for size in 3, 30:
        viewport.fit()
        while viewport.size < size:
            viewport.zoom(1)
        job = f"panning, at {viewport.size:.0f} pixels to a Square"
        frames(app, job, [lambda: viewport.pan(7, -5)] * 60)
    viewport.fit()
    app.layout.toggle_side(1)
    app.paint()
    app.root.update()
    frames(app, "going to any step, with the source hidden", seek)
    app.close()


def brush():
    app, times = window_on(Maze(100, 100)), []
    settle(app)
    for col in range(5, 45):
        film, began = app.bench.films[0], time.perf_counter()
        app.bench.editor.press((50, col))
        while app.bench.films[0] is film:
            app.tick()
        flush(app)
        times.append(1000 * (time.perf_counter() - began))
    median = statistics.median(times)
    row("the waves after a stroke, 100x100", f"{median:.0f} ms")
    app.close()


def longest_hold(app, action, until):
    """Do a menu's action. Returns the longest wait of a 1 ms timer, until something is true.

    It is in processor time, of both threads, so that other programs do not count.
    """
    beats, timer = [time.process_time()], []

    def beat():
        flush(app)
        beats.append(time.process_time())
        timer[:] = [app.root.after(1, beat)]

    beat()
    app.perform(action)
    while not until():
        app.root.tk.dooneevent()
    app.root.after_cancel(*timer)
    beats.append(time.process_time())
    return max(b - a for a, b in zip(beats, beats[1:])), beats[-1] - beats[0]


def files(folder):
    app = window_on(Maze(5, 5))
    bench = app.bench

    def measure(job, action, name="", **answers):
        def answer(form):
            form.fields.update(answers)
            form.destroy()
            return True

        def first_picture():
            trace = bench.films[0].trace
            return trace.maze is bench.editor.maze and trace.outcome and not app.stale

        with (
            patch.object(Form, "ask", answer),
            patch("tkinter.filedialog.askopenfilename", return_value=f"{folder}/{name}"),
            patch("tkinter.filedialog.asksaveasfilename", return_value=f"{folder}/{name}"),
        ):
            held, took = longest_hold(app, action, first_picture)
        result = f"holds the window {1000 * held:.0f} ms at most"
        row(f"{job} ({took:.1f} s)", result)

    measure("generating", "Generate...", Height="1000", Width="1000", Seed="1")
    for name in "maze.txt", "maze.json", "maze.csv":
        measure(f"saving {name}", "Save As...", name)
        measure(f"opening {name}", "Open...", name)
    settle(app)
    for name in "maze.svg", "maze.png", "maze.gif", "maze.html":
        measure(f"exporting {name}", "Export picture...", name)
    app.close()


class Walker(Actor):
    symbol = "w"

    def act(self):
        self.step(random.choice(["up", "down", "left", "right"]))


def crowd(side, actors=1000):
    """A tick, its entry in the history and a repaint. Processor time leaves out the server's."""
    gc.collect()
    random.seed(1)
    maze = Maze(side, side, occupants=[Walker])
    for square in random.sample(list(maze), actors):
        square.add(Walker())
    app = PlayApp(tk.Tk(), Game(maze))
    app.game.timeline.speed = 1
    app.root.geometry("1000x800")
    app.root.update()
    ours, clock = [], []
    for _ in range(100):
        began = time.process_time(), time.perf_counter()
        app.game.advance(1)
        app.paint()
        flush(app)
        ours.append(1000 * (time.process_time() - began[0]))
        clock.append(1000 * (time.perf_counter() - began[1]))
    job = f"{side}x{side}, at {app.viewport.size:.0f} pixels to a Square"
    row(job, f"{statistics.median(ours):.0f} ms ({statistics.median(clock):.0f} by the clock)")
    app.close()


def main():
    heading("The window, 1000x800 pixels, on 1000x1000")
    large_maze()
    brush()
    with tempfile.TemporaryDirectory() as folder:
        files(folder)
    heading("Playing 1,000 random walkers: a tick and a frame")
    for side in 32, 50, 100, 200:
        crowd(side)
    gc.collect()
