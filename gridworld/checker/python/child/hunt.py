"""The job that looks for mazes on which a teacher's answer and a changed copy of it differ."""

from __future__ import annotations

import pickle
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext, suppress
from itertools import islice
from typing import TYPE_CHECKING, Any, NamedTuple

from gridworld.checker.changes import Change
from gridworld.course.values import packed
from gridworld.support.lines import at_most

from .attempts import never_waiting
from .recorder import StopRun

if TYPE_CHECKING:
    from .calls import Caller

ANSWER = "_the_answer"  # what the source calls the function
COUNTED = 100  # calls, by when nearly any endless loop has shown. Counting lines is slow.
MOST_LINES = 60_000
CRASH = {"other": "a crash"}


class Hunt(NamedTuple):
    """For each change, reply with the first few calls that differ: (number, result), in a list."""

    source: str
    changes: Sequence[Change]
    calls: Sequence[bytes]  # pickled arguments
    in_place: int | None  # which argument is the result, if the answer returns nothing
    most: int  # differences to report
    seconds: float  # for each change

    def serve(self, caller: Caller) -> None:
        """Do it."""
        warnings.simplefilter("ignore", SyntaxWarning)
        right = list(self._results(caller, self.source, counted=0))
        for change in self.changes:
            with caller.watchdog.allowing(self.seconds), never_waiting():
                results = self._results(caller, change.applied_to(self.source), COUNTED)
                differences = (it for it in enumerate(results) if it[1] != right[it[0]])
                caller.send(list(islice(differences, self.most)))

    def _results(self, caller: Caller, source: str, counted: int) -> Iterator[Any]:
        """The result of each call, as far as the first that crashes or does not end."""
        with suppress(Exception, SystemExit, StopRun):
            with at_most(MOST_LINES, caller.path.__eq__, _stop) if counted else nullcontext():
                answer: Callable[..., Any] = getattr(caller.loader.load(source), ANSWER)
            for number, call in enumerate(self.calls):
                arguments = pickle.loads(call)
                counting = number < counted
                with at_most(MOST_LINES, caller.path.__eq__, _stop) if counting else nullcontext():
                    result = answer(*arguments)
                yield packed(result if self.in_place is None else arguments[self.in_place])
            return
        yield CRASH


def _stop() -> None:
    raise StopRun
