"""The quiz's page and its paper, in Chromium."""

import random
import re

import pytest
from browser import PHONE, scrolls_sideways, sheets, small_targets

from gridworld.drawing.colours import FIXED, WAITING
from gridworld.quiz.attempt import Attempt
from gridworld.quiz.setting import questions
from gridworld.support.colours import rgb

COLOUR = """place => {
  const [x, y] = quiz.board.centre(place);
  return [...quiz.board.pen.getImageData(x, y, 1, 1).data.slice(0, 3)];
}"""
SAYS = "() => ['prompt', 'remark', 'progress'].map(id => document.getElementById(id).textContent)"


@pytest.fixture
def quiz(cli, visit):
    def quiz(*flags, **options):
        cli("quiz", "--seed", 1, "-o", "quiz.html", *flags)
        page = visit("quiz.html", **options)
        page.wait_for_selector("body.live")
        return page

    return quiz


def point(page, row, col):
    x, y = page.evaluate("place => quiz.board.centre(place)", row * 6 + col)
    box = page.evaluate("quiz.board.canvas.getBoundingClientRect().toJSON()")
    return box["x"] + x, box["y"] + y


@pytest.mark.parametrize("search, ask", [("astar", "visits"), ("dfs", "joins")])
def test_the_page_says_just_what_the_window_would(quiz, search, ask):
    page, dice = quiz("--search", search, "--ask", ask), random.Random(1)
    attempt = Attempt(next(questions(search, seed=1)), ask)
    while attempt.turn:
        wrong = dice.choice([*attempt.turn.reasons, (4, 5)])
        choice = wrong if dice.random() < 0.3 else attempt.turn.answer
        page.mouse.click(*point(page, *choice)) if choice else page.keyboard.press("n")
        attempt.choose(choice)
        assert page.evaluate(SAYS) == [attempt.prompt, attempt.remark, attempt.progress]
    assert 0 < attempt.score < len(attempt.turns)


def test_by_keyboard_with_the_open_list_hidden(quiz, write):
    page = quiz(write("maze.txt", "......\nS.....\n.....E\n"), "--hide-open-list")
    for key in "Enter", "Enter", "ArrowUp", " ":
        page.keyboard.press(key)
    assert page.inner_text("#remark") == "Right. (0, 0) is visit 2."
    assert page.locator("#open-list li").count() == 0 and page.evaluate(COLOUR, 7) == [255] * 3
    page.keyboard.press("o")
    assert page.locator("#open-list li").all_inner_texts() == ["(2, 0)", "(1, 1)", "(0, 1)"]
    assert bytes(page.evaluate(COLOUR, 7)) == rgb(FIXED[WAITING])
    page.keyboard.press("f")
    page.keyboard.press("t")
    fresh = next(questions("bfs", seed=1))
    assert page.inner_text("#remark") == f"{fresh.answer[0]} is visit 1."


def test_a_slip_of_the_hand_costs_nothing(quiz):
    page, answer = quiz(), next(questions("bfs", seed=1)).answer
    for cell in answer[:-2]:
        page.mouse.dblclick(*point(page, *cell))
        if cell == answer[3]:
            page.keyboard.press("Enter")  # which brings the cursor into sight
        if cell == answer[6]:
            page.keyboard.press("Enter")  # on the Square that has just been chosen
            page.select_option("#ask", "joins")
            page.select_option("#ask", "visits")
    page.dblclick("#tell")
    page.mouse.click(*point(page, *answer[-1]))
    page.keyboard.press("Enter")
    assert page.inner_text("#prompt").startswith("You scored 13 out of 14.")


@pytest.mark.parametrize("height, width", [(21, 31), (40, 40), (9, 9)])
def test_the_numbers_on_a_large_paper_can_be_read(cli, write, visit, height, width):
    write("maze.txt", "S..E" + "." * (width - 4) + "\n" + ("." * width + "\n") * (height - 1))
    cli("quiz", "maze.txt", "--count", 1, "-o", "a.html")
    points = "text => 0.75 * parseFloat(getComputedStyle(text).fontSize) * text.getCTM().a"
    for name in "a.html", "a-key.html":
        page = visit(name, viewport={"width": 688, "height": 950})  # the printed part of a sheet
        page.emulate_media(media="print")
        numbers = page.locator("svg text", has_text=re.compile(r"\d"))
        assert min(numbers.evaluate_all(f"all => all.map({points})")) >= 6.5
        assert not scrolls_sideways(page) and sheets(page) <= 2


def test_on_a_phone(quiz):
    page = quiz("--ask", "joins", **PHONE)
    page.touchscreen.tap(*point(page, 2, 4))
    page.wait_for_selector("text=Right. (2, 4) joins")
    assert page.evaluate("quiz.board.size") >= 44
    assert not scrolls_sideways(page) and not small_targets(page)


@pytest.mark.parametrize("search", ["dfs", "astar"])
def test_each_question_and_each_key_prints_on_one_sheet(cli, visit, search):
    cli("quiz", "--search", search, "--count", 6, "--seed", 1, "-o", "paper.html")
    for name in "paper.html", "paper-key.html":
        page = visit(name, **PHONE)
        assert not scrolls_sideways(page)
        assert sheets(page, "A4") == sheets(page, "Letter") == 6


def test_the_longest_question_prints_on_one_sheet(cli, write, visit):
    write("maze.txt", "S>~*" + "." * 16 + "\n" + "1.1" + "." * 16 + "E\n")
    assert cli("quiz", "maze.txt", "--search", "dijkstra", "--count", 1, "-o", "a.html").status == 0
    page = visit("a.html")
    assert page.locator("tbody tr").count() == 40 and sheets(page, "Letter") == 1
