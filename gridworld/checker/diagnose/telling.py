"""Puts a repair into words: what the faulty line did, a question, and for --more the change."""

from __future__ import annotations

from collections.abc import Sequence
from difflib import SequenceMatcher

from gridworld.checker.changes import LoggedLine

from .draft import Draft
from .questions import BESIDE_A_GAP, question_for
from .tester import ChangeTester, Test

MOST_VALUES = 4
LONGEST_VALUE = 40


def origins(draft: Draft) -> list[int]:
    """For each line of a Draft, counting from 1, the student's line that it comes from."""
    if not (draft.before and draft.change):
        return list(range(draft.source.count("\n") + 2))
    found, source = origins(draft.before), draft.before.source
    for start, end, text in reversed(sorted(draft.change.edits, key=lambda edit: edit[:2])):
        first, lost = source.count("\n", 0, start) + 1, source.count("\n", start, end)
        found[first : first + lost] = [found[first]] * text.count("\n")
    return found


def blamed(draft: Draft) -> list[int]:
    """The student's lines that a Draft's last change is about."""
    assert draft.before and draft.change
    known = origins(draft.before)
    return list(dict.fromkeys(known[line] for line in draft.change.lines))


def account(tester: ChangeTester, draft: Draft, test: Test, crashed_on: int) -> str:
    """What the line of a first change did, at the moment when changing it begins to matter."""
    assert draft.before and draft.change
    change, known = draft.change, origins(draft)
    if change.kind in BESIDE_A_GAP:
        return question_for(change.kind, change.about)
    theirs, mended = (
        tester.changer.line_log(each.source, tester.request(test)).steps
        for each in (draft.before, draft)
    )
    # A line that is new is no difference until it has an effect on the others.
    rows = SequenceMatcher(None, draft.before.source.split("\n"), draft.source.split("\n"))
    new = [range(a + 1, b + 1) for what, _, _, a, b in rows.get_opcodes() if what == "insert"]
    mended = [step for step in mended if not any(step.line in lines for lines in new)]
    # The two runs part where one does something that the other does not.
    pairs = enumerate(zip(theirs, mended))
    same = (at for at, (a, b) in pairs if (a.line, a.did) != (known[b.line], b.did))
    parting = next(same, min(len(theirs), len(mended)))
    own = [at for at, step in enumerate(theirs) if step.line == change.lines[0]]
    near = [at for at in own if at <= parting + 2][-1:] or own[:1]
    # The values on a line that crashed have been shown already.
    did = f"{deed(theirs[near[0]], change.about)} " if near and draft.line != crashed_on else ""
    return (did + question_for(change.kind, change.about)).strip()


def deed(step: LoggedLine, about: str = "") -> str:
    """A sentence with a LoggedLine's real values, or "" if there is nothing to tell."""
    values = [
        f"`{name}` {value}" if value in ("True", "False") and " " in name else f"{name} = {value}"
        for name, value in sorted(step.values, key=lambda pair: pair[0] not in about)
        if len(value) <= LONGEST_VALUE and len(name) <= LONGEST_VALUE
    ][:MOST_VALUES]
    given = f"With {listed(values)}, line" if values else "Line"
    if step.did and len(step.did) <= 3 * LONGEST_VALUE:
        return f"{given} {step.line} {step.did}."
    return f"Line {step.line} ran with {listed(values)}." if values else ""


def listed(things: Sequence[object]) -> str:
    """As in "1, 2 and 3"."""
    words = list(map(str, things))
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def difference(before: str, after: str) -> str:
    """The lines that go, with their numbers, and those that come."""
    old, new = before.split("\n"), after.split("\n")
    rows: list[str] = []
    for group in SequenceMatcher(None, old, new, autojunk=False).get_grouped_opcodes(1):
        if rows:
            rows.append("   ...")
        for what, start, end, new_start, new_end in group:
            sign = " " if what == "equal" else "-"
            rows += [f"{at + 1:>4} {sign} {old[at]}" for at in range(start, end) if old[at].strip()]
            if what != "equal":
                rows += [f"     + {row}" for row in new[new_start:new_end]]
    return "\n".join(row.expandtabs(4).rstrip()[:200] for row in rows)
