"""What a student is given for a teacher's exercise: a brief and a starter, and not the answer."""

from __future__ import annotations

import inspect
import textwrap
from contextlib import suppress

from gridworld.course.exercise import Exercise
from gridworld.course.puzzles import Puzzle
from gridworld.course.values import is_same, shown

from .results import Results

EXAMPLES = 3


def starter_for(exercise: Exercise, number: int) -> str:
    """An empty function, whose parameters are named as the teacher's are."""
    owner, _, function = exercise.function.rpartition(".")
    parameters = ", ".join((["self"] if owner else []) + _parameters(exercise, number))
    body = f'    """See {exercise.name}.md."""\n    # Your code goes here.\n'
    code = f"def {function}({parameters}):\n{body}"
    return f"class {owner}:\n{textwrap.indent(code, '    ')}" if owner else code


def brief_for(exercise: Exercise, rules: Results) -> str:
    """The teacher's words, then what to write, with examples from the teacher's answer."""
    words = inspect.cleandoc(exercise.brief)
    title = "" if words.startswith("#") else f"# {exercise.name}"
    task = f"Write `{exercise.function}` in `{exercise.name}.py`."
    if rules.in_place is not None:
        task += " It changes its argument, and returns nothing."
    if exercise.accepts:
        task += " Where several results are right, any of them will do."
    examples: dict[str, object] = {}

    def dullness(puzzle: Puzzle) -> tuple[bool, bool, int]:
        is_bare = "#" not in puzzle.text or not (puzzle.exit or "E" in exercise.unseen)
        return not rules.is_telling(puzzle), is_bare, abs(puzzle.size - 9)

    for puzzle in sorted(exercise.suite, key=dullness):
        result, call = rules.expected(puzzle), exercise.call_on(puzzle)
        is_new = not any(is_same(result, other) for other in examples.values())
        if is_new and call and len(examples) < EXAMPLES:
            examples[call] = result
    verb = "returns" if rules.in_place is None else "leaves"
    lines = "\n\n".join(
        f"{call}\n# {verb} {shown(result, 400)}" for call, result in examples.items()
    )
    block = f"## Examples\n\n```python\n{lines}\n```" if examples else ""
    return "\n\n".join(filter(None, [title, words, task, block])) + "\n"


def _parameters(exercise: Exercise, number: int) -> list[str]:
    names: list[str] = []
    with suppress(TypeError, ValueError):
        assert exercise.answer
        parameters = inspect.signature(exercise.answer).parameters.values()
        names = [p.name for p in parameters if p.kind <= p.POSITIONAL_OR_KEYWORD]
    return names[:number] + [f"argument_{n + 1}" for n in range(len(names), number)]
