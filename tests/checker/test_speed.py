"""The verdict on speed, from times that are made up: one slowed run must not decide it."""

from types import SimpleNamespace

import pytest

from gridworld.checker.judge.stages import SPEED
from gridworld.course.catalogue import EXERCISES
from gridworld.course.run import Run

CUT_OFF = None


@pytest.mark.parametrize(
    "times, fault",
    [  # the small maze and then the large one, in turn. The limit is a ratio of 116.
        ([1, 25], None),
        ([1, 100, 1, 100, 1, 100], None),
        ([1, 150, 1, 50], None),
        ([1, 150, 1, CUT_OFF, 1, 100], None),
        ([1, 400], "slow"),
        ([2, 200, 1, 200, 1, 200], "slow"),
        ([1, 200, 1, 200, 2, 200], "slow"),
        ([1, CUT_OFF], "slow:timeout"),
    ],
)
def test_the_best_time_at_each_size_decides(times, fault):
    runs = (Run("returned", seconds=t) if t else Run("endless:timeout") for t in times)
    finding = SPEED.test(
        SimpleNamespace(exercise=EXERCISES["bfs"], unfinished=None, timed=lambda _: next(runs))
    )
    assert (finding and finding.trial.fault.id) == fault
    assert next(runs, None) is None
