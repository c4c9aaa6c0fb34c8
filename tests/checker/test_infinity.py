"""A large number is not infinity."""

import pytest
from answers import model

from gridworld.checker.checking import check
from gridworld.course.catalogue import EXERCISES


@pytest.mark.parametrize("infinity, passes", [("9999", False), ("10**9", True)])
def test_a_cost_that_stands_for_infinity_must_be_out_of_reach(write, infinity, passes):
    test = f"if spent[cell] + maze.cost(other) < spent.get(other, {infinity}):"
    source = model("dijkstra").replace("if other not in spent:", test)
    verdict = check(write("dijkstra.py", source), EXERCISES["dijkstra"], find_line=False)
    assert verdict.passed == passes
