"""Each follows whatever container one variable holds, and logs what changes in it."""

from __future__ import annotations

from collections import Counter, defaultdict, deque
from collections.abc import Callable
from enum import Enum
from itertools import zip_longest
from operator import index, is_
from typing import Any, NamedTuple

from gridworld.square import Square
from gridworld.trace.story import Value

from .values import PLAIN, Numbers, Values, is_array, parts_of

MOST_CELLS = 250_000
FRONT, BACK = 0, -1
GONE: Any = object()
MEMBER = Value("")


class LogEntry(NamedTuple):
    """One change. It is `fresh` if it only says what a new table began with."""

    step: float
    key: Numbers
    value: Value | None
    fresh: bool = False


class Desk:
    """What the followers share. `on_move` is told when an item joins a list, or leaves it."""

    def __init__(
        self, values: Values, on_move: Callable[[Members, object, bool], None] | None = None
    ) -> None:
        self.values, self.on_move = values, on_move
        self.step: float = 0
        self.work = 0  # 1 for each item looked at, and 20 for each that is kept
        # By id: who is to be told when an object changes, and where in their container it is.
        self.listeners: dict[int, dict[tuple[Follower, Numbers], None]] = defaultdict(dict)


class Follower:
    """`logs` has a log for the container, under "", and one for each attribute of its items."""

    def __init__(self, name: str, desk: Desk) -> None:
        self.name, self.desk = name, desk
        self.is_a_result = name.endswith("()")  # what a function returns, and no variable
        self.thing: Any = None
        self.logs: dict[str, list[LogEntry]] = defaultdict(list)

    def follow(self, thing: Any) -> None:
        """The variable has been given another container."""
        self.desk.listeners[id(self.thing)].pop((self, ()), None)
        if not self.desk.listeners[id(self.thing)]:
            del self.desk.listeners[id(self.thing)]
        self.desk.listeners[id(thing)][self, ()] = None
        self.thing = thing
        self.look("new", [])

    def look(self, how: str, keys: list[Any]) -> None:
        """It may have been changed by the method `how`: at these keys, or with none anywhere."""
        raise NotImplementedError

    def log(self, key: Numbers, value: Value | None, fresh: bool = False, part: str = "") -> None:
        """Add a LogEntry."""
        self.desk.work += 20
        self.logs[part].append(LogEntry(self.desk.step, key, value, fresh))


class Members(Follower):
    """A set, list or deque of things that have positions."""

    def __init__(self, name: str, desk: Desk) -> None:
        super().__init__(name, desk)
        self.takes = 0  # how many items have left it, one at a time
        self.uses: Counter[str] = Counter()  # as a queue, a stack or a heap, where that showed
        self.made_as = ""  # which of those it is, going only by its class or a method's name
        self._is_replaced = False  # whether the change is that its name is now another list's
        self._fed_at_front = False  # as Pacman's Queue is, and then its back is its oldest
        self._items: deque[Any] = deque()
        self._set: set[Any] = set()
        self._counts: dict[int, int] = {}  # by id
        self._held: dict[int, tuple[object, Numbers]] = {}

    @property
    def use(self) -> str:
        """What it has mostly been used as, or "" if it is no open list."""
        if self.uses:
            return "heap" if self.uses["heap"] else self.uses.most_common(1)[0][0]
        return self.made_as or ("open list" if self.takes else "")

    def has_changed_length(self) -> bool:
        """Since it was last looked at."""
        return len(self.thing) != len(self._items) + len(self._set)

    def look(self, how: str, keys: list[Any]) -> None:
        thing, items, numbers = self.thing, self._items, self.desk.values.numbers
        if not (items or self._set or (thing and numbers(next(iter(thing))))):
            return
        growth, self._is_replaced = len(thing) - len(items), how == "new" and bool(items)
        if isinstance(thing, (set, frozenset)):
            self._look_in_set(how, keys)
        elif growth == 1 and how == "append" and items and items[-1] is thing[-2]:  # the usual
            items.append(thing[-1])
            self._count(thing[-1], 1)
        elif growth == -1 and how == "heappop":
            self._items = deque(thing)
            self._take(items[0], "heap")
        elif growth == 1 and how == "heappush":
            self._items, place = deque(thing), len(items)
            while place and thing[place] is items[(place - 1) // 2]:  # those that made way for it
                place = (place - 1) // 2
            self._count(thing[place], 1)
        elif abs(growth) != 1 or how == "heap" or not self._look_at_ends(how, keys):
            self._look_at_all(how)
        if how.startswith("heap"):
            self.uses["heap"] += 1
        elif how == "sort":
            self.uses["open list"] += 2  # whichever end they then take from

    def _look_at_ends(self, how: str, keys: list[Any]) -> bool:
        """Whether one item has joined or left at an end, which saves looking at the rest."""
        thing, items = self.thing, self._items
        has_grown = len(thing) > len(items)
        ends = _ends_with_more(thing, items) if has_grown else _ends_with_more(items, thing)
        if has_grown and BACK in ends and (how == "append" or id(thing[-1]) not in self._counts):
            items.append(thing[-1])
            self._count(thing[-1], 1)
        elif has_grown and ends == [FRONT] and not self.uses["heap"]:
            self._fed_at_front = True
            items.appendleft(thing[0])
            self._count(thing[0], 1)
        elif has_grown or not ends:
            return False
        elif len(ends) == 1:
            is_oldest = (FRONT in ends) != self._fed_at_front
            item = items.popleft() if FRONT in ends else items.pop()
            self._take(item, "queue" if is_oldest else "stack")
        else:
            self._take(items.pop(), "")
            if how in ("pop", "popleft"):
                self.made_as = "queue" if keys or how == "popleft" else "stack"
        return True

    def _take(self, item: object, use: str) -> None:
        self._count(item, -1)
        if not self._is_replaced:
            self.takes += 1
        if use and self.desk.step % 1 == 0:  # or else it is only another call's list
            self.uses[use] += 1

    def _look_in_set(self, how: str, keys: list[Any]) -> None:
        thing, numbers = self.thing, self.desk.values.numbers
        differing = [key for key in keys if (key in thing) != (key in self._set)]
        if how not in ("add", "remove", "discard") or abs(len(thing) - len(self._set)) > len(
            differing
        ):
            self.desk.work += len(thing) // 4
            differing = [*self._set - thing, *thing - self._set]
        self._set.symmetric_difference_update(differing)
        for item in differing:
            self.log(numbers(item), MEMBER if item in thing else None)

    def _look_at_all(self, how: str) -> None:
        before, now = self._items, deque(self.thing)
        self.desk.work += len(now)
        counts = Counter(map(id, now))
        differing = {key for key, _ in counts.items() ^ self._counts.items()}
        if len(differing) == 1 and len(now) < len(before):
            self._take(self._held[min(differing)][0], "open list")
        for key in differing:
            while self._counts.get(key, 0) > counts[key]:
                self._count(self._held[key][0], -1)
        if len(now) > len(before) or how == "new" or differing & counts.keys():
            for item in [item for item in now if id(item) in differing]:
                if self._counts.get(id(item), 0) < counts[id(item)]:
                    self._count(item, 1)
        self._items = now

    def _count(self, item: object, change: int) -> None:
        key = id(item)
        if key not in self._held:
            self._held[key] = item, self.desk.values.numbers(item)
        self.log(self._held[key][1], MEMBER if change > 0 else None)
        if self.desk.on_move and not self._is_replaced:
            self.desk.on_move(self, item, change > 0)
        self._counts[key] = self._counts.get(key, 0) + change
        if not self._counts[key]:
            del self._counts[key], self._held[key]


def _ends_with_more(longer: Any, shorter: Any) -> list[int]:
    """Those at which a list may have its one more item."""
    if not shorter:
        return [FRONT, BACK]
    front = shorter[0] is longer[1] and shorter[-1] is longer[-1]
    back = shorter[0] is longer[0] and shorter[-1] is longer[-2]
    if longer[0] is longer[1] or longer[-1] is longer[-2]:  # then the ends prove nothing
        front, back = all(map(is_, shorter, list(longer)[1:])), all(map(is_, shorter, longer))
    return [FRONT, BACK] if front and back else [FRONT] if front else [BACK] if back else []


class Table(Follower):
    """A dict whose keys have positions."""

    def __init__(self, name: str, desk: Desk) -> None:
        super().__init__(name, desk)
        self.reads = 0
        self._cells: dict[Numbers, dict[str, Value]] = {}

    def look(self, how: str, keys: list[Any]) -> None:
        thing, numbers = self.thing, self.desk.values.numbers
        if keys and how in ("=", "get", "pop", "setdefault", "append", "add"):
            if cell := numbers(keys[0]):
                self.put(cell, dict.get(thing, keys[0], GONE), False)
        elif self._cells or (0 < len(thing) <= MOST_CELLS and numbers(next(iter(thing)))):
            now = {numbers(key): item for key, item in dict.items(thing)}
            for cell in self._cells | now:
                self.put(cell, now.get(cell, GONE), how == "new")

    def put(self, cell: Numbers, item: Any, fresh: bool) -> None:
        """Log what is new about one cell."""
        values, before = self.desk.values, self._cells.pop(cell, {})
        self.desk.work += 4
        if len(before) < 2 and (type(item) in PLAIN or type(item) is tuple):  # the usual
            value = values.of(item)
            self._cells[cell] = {"": value}
            if fresh or before.get("") != value:
                self.log(cell, value, fresh)
            return
        if item is GONE:
            now = {}
        elif not (inside := self._parts_of(cell, item)):
            now = self._cells[cell] = {"": values.brief(item)}
        else:
            now = self._cells[cell] = {name: values.brief(part) for name, part in inside.items()}
            now[""] = Value(type(item).__name__)
            fresh |= before.get("") != now[""]
        for part in before | now:
            if fresh or before.get(part) != now.get(part):
                self.log(cell, now.get(part), fresh, part)

    def _parts_of(self, cell: Numbers, item: Any) -> dict[str, Any]:
        """The attributes of an object that is this cell, and not one that only points at a cell."""
        values = self.desk.values
        if type(item) in PLAIN or isinstance(item, tuple | Enum):
            return {}
        if values.numbers(item) not in ((), cell, cell[::-1]):
            return {}
        listeners = self.desk.listeners[id(item)]
        if isinstance(item, list | set | dict):
            listeners[self, cell] = None
            return {str(key): part for key, part in item.items()} if type(item) is dict else {}
        inside = vars(item) if isinstance(item, Square) else parts_of(item)
        if inside and not callable(item) and ((self, cell) in listeners or not listeners):
            listeners[self, cell] = None
            values.places[id(item)] = item, cell
            return inside
        return {}


class Rows(Table):
    """A list of lists or of strings, or an array. Its first index is taken for the row."""

    def __init__(self, name: str, desk: Desk) -> None:
        super().__init__(name, desk)
        self.row_names: set[str] = set()  # variables that have held one of its rows
        self.is_open_list = self.too_large = False
        self._rows: list[list[Any]] = []

    def look(self, how: str, keys: list[Any]) -> None:
        thing, rows = self.thing, self._rows
        if len(keys) == 2 and type(keys[0]) is type(keys[1]) is int and self._has_cell(*keys):
            r, c = keys  # the usual, which needs none of the questions below
            rows[r][c] = item = thing[r][c]
            self.put((r, c), item, False)
            return
        self.is_open_list |= how in ("pop", "heappush") and not keys[1:] and len(thing) != len(rows)
        if self.is_open_list or not (rows or (len(thing) and _is_row(thing[0]))):
            return
        if len(thing) and _is_row(thing[0]) and len(thing) * len(thing[0]) > MOST_CELLS:
            self.too_large = True
            return
        keys = list(keys[0]) if keys and type(keys[0]) is tuple else keys
        where = [index(key) for key in keys[:2] if hasattr(key, "__index__") and not is_array(key)]
        if where and len(where) == len(keys[:2]) and len(thing) == len(rows) > 0:
            if where[1:] and self._has_cell(*where):
                self.look(how, where)
            else:
                self._look_at_row(where[0] % len(rows), how)
            return
        rows += [[] for _ in range(len(thing) - len(rows))]
        for r in range(len(rows)):
            self._look_at_row(r, how)
        del rows[len(thing) :]

    def _has_cell(self, r: int, c: int) -> bool:
        thing, rows = self.thing, self._rows
        return 0 <= r < len(rows) == len(thing) and 0 <= c < len(rows[r]) == len(thing[r])

    def _look_at_row(self, r: int, how: str) -> None:
        row = self.thing[r] if r < len(self.thing) and _is_row(self.thing[r]) else ()
        before, now = self._rows[r], row.tolist() if is_array(row) else list(row)  # type: ignore[union-attr]
        self.desk.work += len(now) // 4
        is_new = how == "new"
        if type(row) is list:
            listeners = self.desk.listeners[id(row)]
            is_new |= (self, (r,)) not in listeners  # as in `grid[r] = input().split()`
            self.row_names.update(each.name for each, where in listeners if not where)
            listeners[self, (r,)] = None
        deep = is_new or (how == "all" and not PLAIN.issuperset(map(type, now)))
        if deep or len(before) != len(now) or not all(map(is_, before, now)):
            for c, (old, item) in enumerate(zip_longest(before, now, fillvalue=GONE)):
                if deep or old is not item:
                    self.put((r, c), item, how == "new" if item is GONE else is_new or old is GONE)
        self._rows[r] = now


def _is_row(thing: Any) -> bool:
    if type(thing) in (str, tuple):  # two or three numbers are more likely a position
        return len(thing) > (1 if type(thing) is str else 3)
    return type(thing) is list or (is_array(thing) and thing.ndim == 1)


def followers_for(thing: object) -> tuple[type[Follower], ...]:
    """A list of lists may be a grid or a queue of positions. Until the run ends, it is both."""
    if isinstance(thing, list):
        return Members, Rows
    if isinstance(thing, (deque, set, frozenset)):
        return (Members,)
    if isinstance(thing, dict):
        return (Table,)
    rows = is_array(thing) and getattr(thing, "ndim", 0) == 2
    if type(thing) is tuple and len(thing) > 2:
        rows = type(thing[0]) is type(thing[-1]) and _is_row(thing[0])
    return (Rows,) if rows else ()
