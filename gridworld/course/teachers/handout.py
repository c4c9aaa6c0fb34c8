"""What a student is given for a teacher's exercise: a brief and a starter, and not the answer."""

from __future__ import annotations

import inspect
import textwrap
from contextlib import suppress

from gridworld.course.exercise import Exercise
from gridworld.course.puzzles import Puzzle
from gridworld.course.values import is_same, shown

from .results import Results

EXAMPLES = 3  # besides the teacher's own cases


def starter_for(exercise: Exercise, number: int) -> str:
    """An empty program or function, whose parameters are named as the teacher's are."""
    body = f'"""See {exercise.name}.md."""\n# Your code goes here.\n'
    if exercise.style.is_program:
        return body
    owner, _, function = exercise.function.rpartition(".")
    names, body = _parameters(exercise, number), textwrap.indent(body, "    ")
    code = ""
    if exercise.file:
        names = [] if owner else ["filename"]
        code = f"def __init__(self, filename):\n{body}\n" if owner else ""
    code += f"def {function}({', '.join(['self', *names] if owner else names)}):\n{body}"
    return f"class {owner}:\n{textwrap.indent(code, '    ')}" if owner else code


def brief_for(exercise: Exercise, rules: Results) -> str:
    """The teacher's words, then what to write, with examples from the teacher's answer."""
    words = inspect.cleandoc(exercise.brief)
    title = "" if words.startswith("#") else f"# {exercise.name}"
    task = _task(exercise)
    if rules.in_place is not None:
        task += " It changes its argument, and returns nothing."
    if exercise.accepts:
        task += " Where several results are right, any of them will do."
    examples: dict[Puzzle, object] = {}

    def dullness(puzzle: Puzzle) -> tuple[bool, bool, int]:
        is_bare = "#" not in puzzle.text or not (puzzle.exit or "E" in exercise.unseen)
        return not rules.is_telling(puzzle), is_bare, abs(puzzle.size - 9)

    for puzzle in [*exercise.first, *sorted(exercise.suite, key=dullness)]:
        result = rules.expected(puzzle)
        is_new = not any(is_same(result, other) for other in examples.values())
        has_room = len(examples) < len(exercise.first) + EXAMPLES
        if puzzle.arguments or (is_new and has_room and exercise.given_on(puzzle)):
            examples[puzzle] = result
    blocks = [_example(exercise, rules, puzzle) for puzzle in examples]
    heading = "## Examples" if examples else ""
    return "\n\n".join(filter(None, [title, words, task, heading, *blocks])) + "\n"


def _task(exercise: Exercise) -> str:
    file, owner = f"`{exercise.name}.py`", exercise.function.rpartition(".")[0]
    if exercise.style.is_program:
        source = "standard input" if exercise.stdin else "the file that is named by `sys.argv[1]`"
        return (
            f"Write the program {file}, which reads {source}. All that it prints counts, except "
            "a prompt that is given to `input()`."
        )
    task = f"Write `{exercise.function}` in {file}."
    if exercise.file:
        task += f" `{owner or exercise.function}` is given the name of a file."
    if exercise.kept_in:
        task += f" The result is what is left in `self.{exercise.kept_in}`."
    return task


def _example(exercise: Exercise, rules: Results, puzzle: Puzzle) -> str:
    result = rules.expected(puzzle)
    if not exercise.style.reads:
        verb = "returns" if rules.in_place is None else "leaves"
        return f"```python\n{exercise.call_on(puzzle)}\n# {verb} {shown(result, 400)}\n```"
    given = f"Given:\n\n```text\n{exercise.arguments_for(puzzle)[0]}```"
    if exercise.style.is_program:
        return f"{given}\n\nit prints:\n\n```text\n{str(result).rstrip()}\n```"
    return f"{given}\n\nthe result is `{shown(result, 400)}`."


def _parameters(exercise: Exercise, number: int) -> list[str]:
    names: list[str] = []
    with suppress(TypeError, ValueError):
        assert exercise.answer
        parameters = inspect.signature(exercise.answer).parameters.values()
        names = [p.name for p in parameters if p.kind <= p.POSITIONAL_OR_KEYWORD]
    return names[:number] + [f"argument_{n + 1}" for n in range(len(names), number)]
