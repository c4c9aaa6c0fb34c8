"""Gathers the Ideas of every family into Changes, alone and in groups."""

from __future__ import annotations

import ast
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations

from gridworld.checker.changes import Change, Edit

from . import calls, conditions, frontier, habits, insertions, names, operators, statements
from .program import Idea, Program, called

Family = Callable[[Program], Iterator[Idea]]
Group = tuple[list[Idea], float]  # with its cost

SLIPS = (
    operators.ideas,
    names.ideas,
    calls.ideas,
    conditions.ideas,
    insertions.ideas,
    statements.ideas,
    habits.ideas,
)
INVENTIONS = names.inventions, conditions.inventions, insertions.inventions
DEAREST_SLIP = 2.5  # up to here, the many inventions are not even made
DEAREST = 4.3
# A bare value, or a call that only asks a question.
IDLE = re.compile(
    r"(?!break|continue)[\w.]+(\[.*\])?|[(\[].*|[\w.]*\.(is_?\w+|cost|contains|get\w*|count|index|copy)\(.*\)"
)


def changes_of(program: Program, ran: set[int]) -> Iterator[Change]:
    """Each distinct Change that could alter a run of these lines, in a Changer's order."""
    found: set[tuple[Edit, ...]] = set()
    for change in _changes(
        program, _groups(program, [frontier.ideas, statements.deletions]), ran, found
    ):
        yield change._replace(is_early=True)
    slips = _groups(program, SLIPS)
    yield from _changes(program, [pair for pair in slips if pair[1] <= DEAREST_SLIP], ran, found)
    yield from _changes(program, slips + _groups(program, INVENTIONS), ran, found)


def _changes(
    program: Program, groups: list[Group], ran: set[int], found: set[tuple[Edit, ...]]
) -> Iterator[Change]:
    for group, cost in sorted(groups, key=lambda pair: pair[1]):
        edits = tuple(sorted({edit for idea in group for edit in idea.edits}, key=lambda e: e[:2]))
        first = group[0]
        if edits in found or any(one.end > other.start for one, other in zip(edits, edits[1:])):
            continue
        if all(program.source[start:end] == text for start, end, text in edits):
            continue
        # A statement that never ran may need to be let in, but nothing else about it can matter.
        moves = first.kind in ("inside", "outside", "move", "branch")
        if moves or any(program.statement(idea.node).lineno in ran for idea in group):
            lines = [line for idea in group for line in idea.lines or [idea.node.lineno]]
            about = program.text(first.node) if isinstance(first.node, ast.expr) else ""
            if first.kind == "name" and not about:
                about = program.source[edits[0].start : edits[0].end]
            found.add(edits)
            yield Change(first.kind, cost, tuple(dict.fromkeys(lines)), edits, about)


def _bias(program: Program, idea: Idea) -> float:
    """A line that crashed is suspect. A step in a table of just the four steps is not."""
    if idea.node in program.steps:
        return 2.5
    return -0.4 if (idea.lines or [idea.node.lineno])[0] == program.crashed else 0


def _only_silences(program: Program, idea: Idea) -> bool:
    """Whether it leaves a statement that does nothing, in place of a call that did something."""
    statement = program.statement(idea.node)
    if not (isinstance(statement, ast.Expr) and called(statement.value)) or len(idea.edits) > 1:
        return False
    (start, end, text), (first, last) = idea.edits[0], program.span(statement)
    if idea.node not in (statement, statement.value, getattr(statement.value, "func", None)):
        return False
    code = program.source[first:start] + text + program.source[end:last]
    return first <= start and end <= last and bool(IDLE.fullmatch(code))


def _groups(program: Program, families: Sequence[Family]) -> list[Group]:
    """A slip is often made twice: for the row and the column, or in each of four blocks."""
    ideas = [idea for family in families for idea in family(program) if idea.cost <= DEAREST]
    ideas = [idea for idea in ideas if not _only_silences(program, idea)]
    ideas = [idea._replace(cost=idea.cost + _bias(program, idea)) for idea in ideas]
    found = [([idea], idea.cost) for idea in ideas]
    groups: defaultdict[object, list[Idea]] = defaultdict(list)
    for idea in ideas:
        if idea.like and idea.cost < 3.7:
            statement = program.statement(idea.node)
            ranges = statement, program.parent[statement], program.scope(statement), program.tree
            numeric = idea.kind == "constant" and idea.like[0].isdigit()  # 0s have little in common
            for within in dict.fromkeys(ranges[:1] if numeric else ranges):
                groups[within, idea.like].append(idea)
                if idea.kind in ("name", "constant"):  # each in the other's place
                    groups[within, frozenset(idea.like)].append(idea)
    for group in groups.values():
        if 1 < len(group) <= 8:
            lines = len({idea.node.lineno for idea in group})
            found.append((group, max(idea.cost for idea in group) + (0.3 if lines == 1 else 0.7)))
        if 2 < len(group) <= 4 and len({idea.node.lineno for idea in group}) == 1:
            found += [([a, b], max(a.cost, b.cost) + 0.6) for a, b in combinations(group, 2)]
    return found
