"""What the four searches of Pacman's search.py share. Each is in exercises/checks/pacman/."""

from __future__ import annotations

from gridworld.checker.diagnose.evidence import Evidence, came_back_to
from gridworld.checker.diagnose.suspects import any_of
from gridworld.checker.judge.findings import Finding
from gridworld.checker.judge.stages import MANY_MAZES, SECOND_CALL, large_mazes
from gridworld.checker.judge.trials import Examiner
from gridworld.course import styles
from gridworld.course.exercise import Exercise, Stage
from gridworld.course.graphs import GRAPHS
from gridworld.course.mazes import scattered, snake
from gridworld.course.pacman import state_of, walk
from gridworld.course.puzzles import Puzzle
from gridworld.course.rules import Fault, Wording

SEARCHES = "depthFirstSearch", "breadthFirstSearch", "uniformCostSearch", "aStarSearch"

SENTENCES = {
    "twice": "your search expanded {cell} twice: getSuccessors is to be called once for a state.",
    "twice:elsewhere": "your search expanded {cell} on line {first}, and then again.",
    "idle": "{function} returned {got} without calling getSuccessors.",
    "missed": "there is a way to the goal, but {function} returned {got}.",
    "missed:not-defined": "there is a way to the goal, but your code reached raiseNotDefined().",
    "crash:not-defined": "your code reached raiseNotDefined() before it had searched.",
    "untouched": "{function} is not written yet. Has your work been saved?",
    "plan:type": "{function} returned {got}, which is not a list of actions.",
    "plan:action": "your plan is {got}, in which {action} is not an action.",
    "plan:wall": "your plan is {got}, but action {number} goes {action} from {cell}, into a wall.",
    "plan:end": "your plan is {got}, which ends at {cell}. The goal is {goal}.",
    "path-long:shortest": "your plan has {cost} actions, but there is one with {best}.",
    "path-long:cheapest": "your plan costs {cost}, but there is one that costs {best}.",
    "graph": "on this graph you expanded {order}. The course's tests want {right}.",
    "graph:plan": "on this graph your plan is {got}. The course's tests want {right}.",
    "no-way-out": (
        "where the goal cannot be reached, it does not return [] or None. The assignment does not "
        "say what should happen there, so this costs nothing."
    ),
}

HINTS = {
    "twice": "Follow this maze by hand. What should have stopped the second expansion?",
    "twice:elsewhere": "Every call of getSuccessors counts as an expansion, even one in a print.",
    "twice:start": "The start is the only state that comes round again. How is it different?",
    "twice:waiting": (
        "There are two ways to that state, so it can be on the fringe twice. When it comes off the "
        "second time, what should happen? (update replaces only an item that is equal in full.)"
    ),
    "missed": "Follow this maze by hand. Is every successor kept, and tested for the goal in turn?",
    "missed:found": "isGoalState did answer True. What does your code do next?",
    "crash:not-defined": "That line stands in for your code. Does anything need to come after it?",
    "plan": "A plan is the action of each step from the start to the goal, in that order.",
    "graph": (
        "The course compares the order of expansion. Push the successors in the order that they "
        "come, even one that is waiting already, and skip a state when it comes off a second time."
    ),
    "graph:early": "It stopped too soon. Test a state for the goal when it comes off the fringe.",
    "graph:goal": "A goal is never expanded. Test a state for the goal before you expand it.",
    "graph:plan": (
        "The order is right. The plan is a list of the actions by which the goal was reached. When "
        "a state is reached again while it waits, which of its two ways comes off the fringe first?"
    ),
    "plan:backwards": "From its last action to its first, that is a right plan.",
    "path-long": (
        "Follow both plans by hand, noting when each of their states joins the fringe and when it "
        "comes off. Why did yours get to the goal first?"
    ),
}


def _left_out(evidence: Evidence) -> Finding | None:
    """The file lacks this search, and what looks like a misspelling is one of the other three."""
    for trial in evidence.showing("absent")[:1]:
        if any(name in trial.run.fields.get("guess", "") for name in SEARCHES):
            trial = trial._replace(fault=Fault("untouched"))
            return Finding("not-started", trial, "first-step", shrinkable=False)
    return None


def _untouched(evidence: Evidence) -> Finding | None:
    """Whatever the maze, it stops at once, as the starter does."""
    runs = [trial.run for trial in evidence.trials]
    if all(run.ending == "crash:not-defined" and run.lines <= 5 for run in runs) or all(
        run.ending == "returned" and run.result is None and run.lines <= 2 for run in runs
    ):
        trial = evidence.failures[0]._replace(fault=Fault("untouched"))
        return Finding("not-started", trial, "first-step", shrinkable=False)
    return None


def _expands_again(evidence: Evidence) -> Finding | None:
    """Which states come round again, and on which mazes, tells the mistakes apart."""
    twice = evidence.showing("twice")
    if not twice:
        return None
    if all(came_back_to(trial) == [trial.puzzle.start] for trial in twice):
        return Finding("start-not-marked", twice[0], "twice:start")
    if all(trial.puzzle.has_loop for trial in twice):
        return Finding("missing-visited-check", twice[0], "twice:waiting")
    return None


def _plan_slips(evidence: Evidence) -> Finding | None:
    """It gets to the goal, and then loses the plan or gives it backwards."""
    plans, missed = evidence.showing("plan"), evidence.showing("missed")
    if plans and all(
        isinstance(run.result, list) and walk(puzzle, run.result[::-1])[-1] == puzzle.exit
        for puzzle, run, _ in plans
    ):
        return Finding("wrong-plan", plans[0], "plan:backwards")
    if missed and all(trial.run.cells("path") for trial in missed):
        return Finding("wrong-plan", missed[0], "missed:found")
    return None


def _no_way_out(examiner: Examiner) -> Fault | None:
    run = examiner.runner.run(examiner.request([Puzzle("S.#E")]))[0]
    return Fault("no-way-out") if run.ending != "returned" or run.result else None


def stages(*own: str) -> list[Stage]:
    """The stages of a search, with these after its plan is shown to be legal.

    There is none for speed: the course does not ask for it, and most answers search a list.
    """
    scatterings = (scattered("....#", 15, 21, seed) for seed in range(3))
    large = large_mazes(snake(15, 21), *scatterings, usual=False)
    return [*map(Stage, ("expansions", "plan", *own, "graphs")), SECOND_CALL, MANY_MAZES, large]


# Rooms whose goal is far off, so that many states are reached by two ways before it is.
ROOMS = "S.#/..#/#../##E E##/..#/#../#.S ..S/..#/.##/..E S..../..#../...#E".split()

PACMAN_SEARCH = Exercise(
    "",
    style=styles.PACMAN,
    files=("search.py",),
    shares_its_file=True,
    shows_exit=True,
    mazes=ROOMS,
    last=GRAPHS,
    suits=lambda puzzle: puzzle.exit in puzzle.least,
    mistakes={
        "twice": "expanded-twice",
        "plan": "wrong-plan",
        "missed": "goal-missed",
        "idle": "goal-missed",
        "graph": "wrong-order",
        "graph:plan": "wrong-plan",
    },
    suspects=[
        _left_out,
        any_of("syntax", "absent", "name", "inherited"),
        _untouched,
        any_of("crash", "index"),
        _expands_again,
        _plan_slips,
        any_of("twice", "missed", "plan"),
    ],
    notes=[_no_way_out],
    wording=Wording(SENTENCES, HINTS, {"visit": "getSuccessors"}),
    cell_name=state_of,
    legend="States are (x, y), from (0, 0) at the bottom left.",
    mud="A step costs 1, but one out of ~ costs 5.",
    first_step="Begin by printing problem.getStartState(), and its successors.",
)
