"""Puts a cause into words: what the faulty line did, a question, and for --more the change."""

from __future__ import annotations

from collections.abc import Sequence
from difflib import SequenceMatcher

from gridworld.checker.judge.trials import Examiner
from gridworld.course.puzzles import Puzzle
from gridworld.trace.story import RETURNS

from .draft import Draft
from .hints import MISSTEPS
from .history import LineRun
from .invariants.misstep import Misstep
from .questions import BESIDE_A_GAP, question_for
from .tester import ChangeTester, Test

MOST_VALUES = 4
LONGEST_VALUE = 40
DEEDS = {"visit": "visited {}", "path": "marked {} as path", "add": "added {}", "take": "took {}"}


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
    theirs, mended = (tester.history(each.source, test).steps for each in (draft.before, draft))
    # A line that is new is no difference until it has an effect on the others.
    rows = SequenceMatcher(None, draft.before.source.split("\n"), draft.source.split("\n"))
    new = [range(a + 1, b + 1) for what, _, _, a, b in rows.get_opcodes() if what == "insert"]
    mended = [step for step in mended if not any(step.line in lines for lines in new)]
    # The two runs part where one does something that the other does not.
    pairs = enumerate(zip(theirs, mended))
    same = (at for at, (a, b) in pairs if (a.line, _did(a)) != (known[b.line], _did(b)))
    parting = next(same, min(len(theirs), len(mended)))
    own = [at for at, step in enumerate(theirs) if step.line == change.lines[0]]
    near = [at for at in own if at <= parting + 2][-1:] or own[:1]
    # The values on a line that crashed have been shown already.
    did = f"{deed(theirs[near[0]], change.about)} " if near and draft.line != crashed_on else ""
    return (did + question_for(change.kind, change.about)).strip()


def deed(step: LineRun, about: str = "") -> str:
    """A sentence with a LineRun's real values, or "" if there is nothing to tell."""
    reads = step.code.partition(" = ")[2] if step.changed and not step.writes else ""
    values = [
        f"{name} = {value.text}"
        for name, value in sorted(step.before.items(), key=lambda pair: pair[0] not in about)
        if step.uses(name) and name in (reads or name) and len(value.text) <= LONGEST_VALUE
        if not value.text.startswith("<") and all(name != write.table for write in step.writes)
        if " row" not in value.text  # a grid, of which only the size is written down
    ][:MOST_VALUES]
    given = f"With {listed(values)}, line" if values else "Line"
    if 0 < len(did := _did(step)) <= 3 * LONGEST_VALUE:
        return f"{given} {step.line} {did}."
    return f"Line {step.line} ran with {listed(values)}." if values else ""


def _did(step: LineRun) -> str:
    """Such as "set parent[(0, 2)] to (1, 0)"."""
    changed = {name: now.text for name, now in step.changed.items()}
    deeds = [f"returned {changed.pop(RETURNS)}"] if RETURNS in changed else []
    for table, cell, _, after in step.writes[:2]:
        if after and after.text and (step.uses(table) or "." in table):
            deeds.append(f"set {table}[{cell}] to {after.text}")
            changed.pop(table, None)
    deeds += [f"set {name} to {text}" for name, text in changed.items() if step.uses(name)]
    deeds = deeds or [DEEDS[e.kind].format(e.cell) for e in step.events if e.kind in DEEDS]
    return " and ".join(deeds[:2])


def misstep_sentence(examiner: Examiner, misstep: Misstep, puzzle: Puzzle) -> list[str]:
    """What its line did, and a question about that."""
    fields = examiner.spelt({"cell": misstep.cell, **misstep.fields}, puzzle)
    return [text.format_map(fields) for text in MISSTEPS[misstep.id]]


def misstep_in_words(tester: ChangeTester, misstep: Misstep, test: Test) -> str:
    """Which time its line ran, what it did wrong, and the variable before and after."""
    step, history = misstep.step, tester.history(tester.source, test)
    times = [other for other in history.steps if other.line == step.line]
    when = f"the {ordinal(times.index(step) + 1)} time that it ran" if len(times) > 1 else ""
    did, question = misstep_sentence(tester.examiner, misstep, test[-1])
    told = [f"Line {step.line}, {when}, {did}" if when else f"Line {step.line} {did}"]
    for table, cell, before, after in step.writes:
        if cell == misstep.cell and ("." in table or step.uses(table)):
            if (after and after.text) or (before and before.text):
                table = f"{table}[{tester.examiner.exercise.cell_name(test[-1], cell)}]"
            else:  # it is only in or out
                before, after = step.before.get(table), step.after.get(table)
            was, now = (value.text if value else "not set" for value in (before, after))
            if len(was + now) <= 3 * LONGEST_VALUE:
                told.append(f"`{table}` was {was} before, and {now} after.")
            break
    return " ".join([*told, question])


def ordinal(number: int) -> str:
    """As in "2nd"."""
    ending = {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{'th' if 10 < number % 100 < 14 else ending}"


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
