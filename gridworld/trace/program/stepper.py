"""Writes down a run: each line, and what it did to the variables."""

from __future__ import annotations

import linecache
from array import array
from collections import Counter, defaultdict
from contextlib import suppress
from types import CodeType, FrameType
from typing import Any

from gridworld.trace.spelling import CONTAINERS
from gridworld.trace.story import RETURNS, History, Value
from gridworld.trace.trace import Line

from .effects import Effects, Scope, effects_in, evaluate, walk
from .followers import GONE, MEMBER, Desk, Follower, Members, Rows, Table, followers_for
from .values import HOLDERS, PLAIN, Numbers, held_in, made_as, parts_of

STUDIED = 150  # runs of each line, at which the cells that it reads are noted
INLINE = {"<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>", "<lambda>"}
# `node in closed` calls one of these for each item, so only their first calls are stepped into.
COMPARISONS = {"__eq__", "__ne__", "__lt__", "__le__", "__gt__", "__ge__", "__hash__"}


class LineRecorder:
    """A *step* ends whenever Python goes on to another line, or another function."""

    is_thorough = False  # whether to `look_further` after each line, which takes time

    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.listing: list[tuple[Line, str]] = []  # all the files, one after another
        self.lines = array("I")  # for each step, its line of the listing, counted from 1
        self.variables: dict[str, History[Value]] = defaultdict(list)
        self.followers: dict[tuple[str, type], Follower] = {}
        self.calls: dict[CodeType, Follower] = {}  # of each function that calls itself
        self.called: Counter[CodeType] = Counter()  # how many calls have yet to return
        self.reads: list[tuple[float, Table, Numbers]] = []
        self.groups: list[tuple[str, ...]] = []  # of names that may make up a position
        self.raised: tuple[object, int] = None, 0  # the latest exception, and its step
        self._files: dict[str, tuple[int, dict[int, Effects]]] = {}
        self._noted: dict[
            str, tuple[object, Value]
        ] = {}  # what Values knew of each variable, when last noted
        self._shown: dict[str, Value] = {}
        self._callers: list[tuple[FrameType | None, Effects | None, dict[str, Any], Numbers]] = []
        self._outer: dict[str, Any] = {}  # the callers' containers, which stay in view
        self._frame: FrameType | None = None
        self._offset, self._effects = 0, dict[int, Effects]()  # of its file, in the listing
        self._comparisons = 0
        self._running: Effects | None = None
        self._resumed = False  # whether that line has had a step already, before it made a call

    @property
    def line(self) -> int:
        """The one that is running, or at the start of a call the one that made it."""
        running = self._running or self._callers[-1][1]
        return running.line if running else 0

    def look(self, frame: FrameType, event: str, argument: Any) -> None:
        """Be told, as a trace function is, of something in one of their files."""
        if event == "line" and frame is self._frame:
            effects = self._effects.get(frame.f_lineno) or Effects(frame.f_lineno, known=False)
            if effects is not self._running or effects.loops:
                self.end_step()
                self._running, self._resumed = effects, False
                frame.f_trace_opcodes = effects.spins
        elif (code := frame.f_code).co_name in INLINE:
            if self._running and self._running.runs < STUDIED:
                self._running.runs += 1
                self._study(self._running, (frame.f_locals, frame.f_globals))
        elif event == "call":
            self._comparisons += code.co_name in COMPARISONS
            if self._comparisons < STUDIED or code.co_name not in COMPARISONS:
                self._enter(frame)
        elif event == "return" and frame is self._frame:
            self.end_step(argument)
            self._frame, self._running, self._outer, numbers = self._callers.pop()
            self.called[code] -= 1
            if numbers:
                self.desk.step = len(self.lines) + 0.5
                self.calls[code].log(numbers, None)
            self._come_into_view()
            self._resumed = True
        elif event == "exception" and argument[1] is not self.raised[0]:
            self.raised, self._resumed = (argument[1], len(self.lines) + 1), False

    def end_step(self, returned: object = None, is_whole: bool = True) -> None:
        """Write down what the running line has done."""
        frame, effects, desk = self._frame, self._running, self.desk
        if frame is None or effects is None:
            return
        desk.step, work = len(self.lines) + 1, desk.work
        try:
            if not is_whole:
                pass
            elif not effects.known:
                self.look_at_all()
                self._show(self._in_view(frame))
            elif effects.names or effects.changes or (effects.reads and effects.runs < STUDIED):
                self._follow(effects, (frame.f_locals, frame.f_globals))
            if returned is not None:
                self._set(RETURNS, desk.values.of(returned))
                self._note(f"{frame.f_code.co_name}()", returned)
        except RecursionError:
            raise
        except Exception:  # some object of theirs resists being looked at, which is no fault
            pass
        has_done_more = self.is_thorough and self.look_further()
        if has_done_more or not self._resumed or desk.work > work:
            self.lines.append(self._offset + effects.line)

    def look_further(self) -> bool:
        """Whether the running line has done something that is not in a variable."""
        return False

    def look_at_all(self) -> None:
        """Catch whatever has been changed in a way that no line shows."""
        self.desk.values.known.clear()
        for follower in self.followers.values():
            with suppress(Exception):
                follower.look("all", [])

    def source_of(self, file: str) -> str:
        """The text of a file, or of a notebook's cell."""
        return "".join(linecache.getlines(file))

    def _enter(self, frame: FrameType) -> None:
        code, numbers = frame.f_code, ()
        # A method such as __lt__ is called in the middle of a change, which can wait until after.
        self.end_step(is_whole=not code.co_name.startswith("__"))
        if code.co_filename not in self._files:
            source = self.source_of(code.co_filename)
            self._files[code.co_filename] = len(self.listing), effects_in(source, self.groups)
            lines = enumerate(source.split("\n"), 1)
            self.listing += [((code.co_filename, number), text) for number, text in lines]
        self.desk.step = len(self.lines) + 0.5
        if self.called[code] or code.co_name in code.co_names + code.co_freevars:
            given = map(frame.f_locals.get, code.co_varnames[: code.co_argcount])
            plain = (each for each in given if not followers_for(each) or self._is_pair(each))
            if numbers := self.desk.values.numbers(tuple(plain)):
                if code not in self.calls:
                    self.calls[code] = Follower(f"{code.co_name}()", self.desk)
                self.calls[code].log(numbers, MEMBER)
        self.called[code] += 1
        self._callers.append((self._frame, self._running, self._outer, numbers))
        if self._frame:
            theirs = self._frame.f_locals.items()
            self._outer = self._outer | {n: v for n, v in theirs if type(v) in CONTAINERS}
        self._frame, self._running = frame, None
        self._come_into_view()

    def _is_pair(self, thing: object) -> bool:
        return type(thing) is list and bool(self.desk.values.of(thing).cell)

    def _come_into_view(self) -> None:
        self.desk.step = len(self.lines) + 0.5
        if self._frame:
            self._offset, self._effects = self._files[self._frame.f_code.co_filename]
            with suppress(Exception):
                self._show(self._in_view(self._frame))

    def _in_view(self, frame: FrameType) -> dict[str, Any]:
        shared = frame.f_globals
        found = self._outer | {
            name: shared[name] for name in frame.f_code.co_names if name in shared
        }
        found.update(frame.f_locals)
        own = found.get("self")
        if own is not None and not (
            type(own).__name__.endswith(HOLDERS) or self.desk.values.numbers(own)
        ):
            found.update({f"self.{n}": v for n, v in parts_of(found.pop("self")).items()})
        return found

    def _show(self, found: dict[str, Any]) -> None:
        """These are in view, and no others. Every call comes here twice, so it must be quick."""
        shown, known, noted = self._shown, self.desk.values.known, self._noted
        gone = self.desk.step, None
        for name in shown.keys() - found.keys():
            self.variables[name].append(gone)
            del shown[name]
        for name, thing in found.items():
            if name[:2] == "__" or callable(thing):
                continue
            seen = known.get(id(thing))
            if seen and (type(thing) in PLAIN or seen[1].cell or seen is noted.get(name)):
                if shown.get(name) is not seen[1]:
                    self._set(name, seen[1])
            elif name[0] not in ".@":
                self._set(name, self._note(name, thing, assigned=False))

    def _follow(self, effects: Effects, scope: Scope) -> None:
        desk = self.desk
        for path, how, argument in effects.changes:
            things, keys = walk(path, scope)
            if not keys and things and type(things[-1]) in PLAIN:
                continue
            if len(things) == len(path):
                if how == "=":
                    things.pop()
                elif (
                    type(things[-1]) not in CONTAINERS
                    and (held := held_in(things[-1])) is not things[-1]
                ):
                    how = "heap" if made_as(things[-1]) == "heap" else "held"
                    things[-1], argument = held, None
            elif how != "=" or len(keys) < len(things):
                how = "all"  # where it leads cannot be told
            for thing in things:
                desk.values.known.pop(id(thing), None)
            for depth in range(len(things) - 1, -1, -1):
                if listeners := desk.listeners.get(id(things[depth])):
                    self._tell(listeners, how, keys[depth:], argument, scope)
                    break
        for name, assigned in effects.names.items():
            thing = scope[0].get(name, GONE)
            if type(thing) is int:  # by far the commonest
                seen = desk.values.known.get(id(thing))
                self._set(name, seen[1] if seen else desk.values.of(thing))
            elif (
                type(thing) in CONTAINERS
                and not assigned
                and self._noted.get(name, [GONE])[0] is thing
            ):
                self._set(name, desk.values.of(thing))  # it is followed already
            elif thing is not GONE and name != "self":
                self._set(name, self._note(name, thing, assigned))
            elif name.startswith("self.") and "self" not in self._shown:
                self._set(name, self._note(name, parts_of(scope[0]["self"]).get(name[5:], GONE)))
            elif name in self._shown or (name in scope[1] and name != "self"):
                self._set(name, self._note(name, scope[0].get(name, scope[1].get(name, GONE))))
        if effects.runs < STUDIED:
            effects.runs += 1
            self._study(effects, scope)

    def _tell(self, listeners: Any, how: str, keys: list[Any], argument: Any, scope: Scope) -> None:
        given = keys
        if argument and not keys and how != "append":
            try:
                given = [evaluate(argument, scope)]
            except (LookupError, TypeError, ArithmeticError):
                how = how if how.startswith("heap") else "all"
        for follower, where in list(listeners):
            if where:  # it is a row or a cell of theirs
                follower.look("=", [where] if len(where) == 2 else [*where, *keys])
            elif isinstance(follower, Rows):
                follower.look(how, keys)
            else:
                follower.look("=" if keys else how, given)

    def _study(self, effects: Effects, scope: Scope) -> None:
        for path in effects.reads:
            things, keys = walk(path, scope)
            for depth in range(max(len(path) - 3, 0), min(len(keys), len(path) - 1)):
                index = tuple(keys[depth:]) if keys[depth + 1 :] else keys[depth]
                numbers = self.desk.values.numbers(index)
                for table, where in self.desk.listeners.get(id(things[depth]), ()):
                    if isinstance(table, Table) and not where and len(numbers) == 2:
                        table.reads += 1
                        self.reads.append((len(self.lines), table, numbers))

    def _note(self, name: str, thing: Any, assigned: bool = True, depth: int = 1) -> Value | None:
        """How a variable is shown. If it holds a container, that is followed from now on."""
        values = self.desk.values
        if type(thing) in PLAIN or (type(thing) is tuple and len(thing) <= 2):
            return values.of(thing)
        known = values.known.get(id(thing))
        if known and known is self._noted.get(name) and not assigned:
            return known[1]
        if isinstance(thing, type):  # all the objects of a class may share a container
            for attribute, part in list(vars(thing).items()):
                if type(part) in CONTAINERS and attribute[0] != "_":
                    self._note(f"{name}.{attribute}", part, assigned)
        if callable(thing) or thing is GONE or type(thing).__name__ in ("module", "_Feature"):
            return None
        holder, thing = thing, held_in(thing)
        value, kinds = values.of(thing), followers_for(thing)
        self._noted[name] = values.known.get(id(thing), (GONE, value))
        for kind in kinds:
            follower = self.followers.get((name, kind))
            if follower and follower.thing is thing:
                continue
            if name == "self":  # a Queue of their own goes by the name that its user gives it
                continue
            listeners = self.desk.listeners.get(id(thing), ())
            others = [each for each, where in listeners if not (where and kind is Rows)]
            # A parameter is only another name for a container that is followed already.
            if (follower and assigned) or all(e.is_a_result or e.name == name for e in others):
                follower = self.followers.setdefault(
                    (name, kind), follower or kind(name, self.desk)
                )
                if isinstance(follower, Members) and holder is not thing:
                    follower.made_as = made_as(holder)
                follower.follow(thing)
        if depth and not (kinds or value.cell):
            for attribute, part in parts_of(thing).items():
                if type(part) not in PLAIN:
                    self._note(f"{name}.{attribute}", part, assigned=False, depth=0)
        return value

    def _set(self, name: str, value: Value | None) -> None:
        before = self._shown.get(name)
        if before is not value and before != value:
            self.desk.work += 10
            self.variables[name].append((self.desk.step, value))
            if value is None:
                del self._shown[name]
            else:
                self._shown[name] = value
