"""Clicks and keys, sent to the quiz in a real Tk."""

import gc

import pytest
from helpers import maze_of

pytestmark = [pytest.mark.usefixtures("display"), pytest.mark.xdist_group("screen")]


class Student:
    def __init__(self, window):
        self.window, self.clock = window, 0
        window.top.wait_visibility(window.canvas)
        window.canvas.focus_force()
        window.top.update()

    def click(self, row, col, after=1000):
        x, y = self.window.viewport.view().centre(row, col)
        self.clock += after
        self.window.canvas.event_generate("<Button-1>", x=round(x), y=round(y), time=self.clock)

    def press(self, *keys):
        for key in keys:
            self.window.canvas.event_generate(f"<Key-{key}>")

    def pick(self, box, words):
        box.set(words)
        box.event_generate("<<ComboboxSelected>>")

    def reads(self, part):
        self.window.top.update()
        widget = getattr(self.window, part)
        text = widget.get("1.0", "end") if part == "side" else widget.cget("text")
        return text.replace("\N{NO-BREAK SPACE}", " ")

    def sees(self, colour):
        canvas = self.window.canvas
        canvas.update()
        return sum(canvas.itemcget(item, "fill") == colour for item in canvas.find_all())


@pytest.fixture
def student():
    from gridworld.window.tk import start
    from gridworld.window.tk.quiz import open_quiz
    from gridworld.window.tk.theme import Theme

    root = start()
    root.withdraw()
    faults = []
    root.report_callback_exception = lambda *error: faults.append(error)
    yield Student(open_quiz(root, Theme(root), "bfs", maze_of("S./.E")))
    root.destroy()
    gc.collect()
    assert not faults


def test_by_mouse(student):
    assert "north, south, east, west" in student.reads("side")
    student.click(0, 0)
    student.click(0, 0, after=50)
    student.click(-1, 0)
    assert student.reads("remark") == "Right. (0, 0) is visit 1."
    student.click(0, 1)
    assert "That is what a stack would give." in student.reads("remark")
    for cell in (1, 0), (0, 1), (1, 1):
        student.click(*cell)
    assert student.reads("prompt").startswith("You scored 3 out of 4.")
    student.window.go_on.invoke()
    assert student.reads("progress").startswith("Done: 0 of 14.")


def test_by_keyboard(student):
    student.press("Return", "Return", "Down", "Down", "space", "Up", "Right", "Return", "t")
    assert student.reads("prompt").startswith("You scored 3 out of 4.")
    student.press("Return")
    assert student.reads("prompt").startswith("You scored")
    student.press("f")
    assert student.reads("prompt") == "Which Square is visited first?"


def test_those_that_join(student):
    student.pick(student.window.ask, "Which join the open list")
    student.press("n")
    assert student.reads("remark").startswith("There is still a neighbour")
    student.click(1, 0)
    student.click(0, 1)
    student.window.no_more.invoke()
    assert student.reads("prompt").startswith("(1, 0) is being visited.")


def test_the_open_list_is_hidden_in_the_maze_too(student):
    from gridworld.drawing.colours import FIXED, WAITING

    student.click(0, 0)
    assert student.sees(FIXED[WAITING]) == 2 and "(1, 0)    (0, 1)" in student.reads("side")
    student.press("o")
    assert student.sees(FIXED[WAITING]) == 0 and "(1, 0)" not in student.reads("side")


def test_another_search(student):
    student.pick(student.window.search, "markReachable")
    assert "north, south, west, east" in student.reads("side")
    student.pick(student.window.search, "A* search")
    assert "north, south, east, west" in student.reads("side") and "lower h" in student.reads(
        "side"
    )


def test_the_command_opens_it(cli, monkeypatch):
    import tkinter

    titles = []
    monkeypatch.setattr(
        tkinter.Tk, "mainloop", lambda root: [titles.append(root.title()), root.destroy()]
    )
    assert cli("quiz", "--search", "dfs").status == 0 and titles == ["Be the search - gridworld"]
    gc.collect()
