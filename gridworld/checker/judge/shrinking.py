"""Smaller and plainer mazes, on which the same fault may show."""

from __future__ import annotations

from collections.abc import Iterator

from gridworld.course.exercise import Exercise
from gridworld.course.mazes import scattered
from gridworld.course.puzzles import BY_HAND, Puzzle


def simpler(exercise: Exercise, puzzle: Puzzle) -> Iterator[Puzzle]:
    """Smaller mazes to try, and once it is small enough, plainer ones."""
    text, texts = puzzle.text, list(_with_lines_cut(puzzle.rows))
    if puzzle.size > BY_HAND:
        texts += [scattered(exercise.signs, 4 - n % 2, 4, n).text for n in range(60)]
    else:
        texts += [text[:n] + "." + text[n + 1 :] for n, sign in enumerate(text) if sign in "#~"]
    # A small maze that has lost its exit looks like a trick.
    ends = set("SE" if puzzle.exit and puzzle.size <= BY_HAND else "S") - set(exercise.unseen)
    texts = [text for text in texts if ends <= set(text) and text.strip("#/\n")]
    return filter(exercise.suits, map(Puzzle, dict.fromkeys(map(exercise.as_seen, texts))))


def _with_lines_cut(rows: list[str]) -> Iterator[str]:
    """The maze less some rows or columns: many at a time, and then fewer."""
    cut = max(len(rows), len(rows[0]))
    while cut := cut // 2:
        for at in range(0, len(rows), cut):
            yield "/".join(rows[:at] + rows[at + cut :])
        for at in range(0, len(rows[0]), cut):
            yield "/".join(row[:at] + row[at + cut :] for row in rows)
