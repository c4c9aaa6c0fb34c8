"""A student's own run as a Trace with its Story, for the window and the terminal to play."""

from __future__ import annotations

import os
from array import array
from collections.abc import Iterator, Sequence

from gridworld.checker.diagnose.invariants import first_misstep
from gridworld.checker.diagnose.telling import misstep_sentence
from gridworld.checker.judge.trials import Trial
from gridworld.course.exercise import Exercise
from gridworld.course.puzzles import Puzzle
from gridworld.course.rules import Fault, ending_faults
from gridworld.course.run import Run
from gridworld.formats import encode
from gridworld.maze import Maze
from gridworld.support.colours import parse
from gridworld.support.errors import MazeError
from gridworld.support.userfiles import lines_of
from gridworld.support.words import count
from gridworld.trace.builder import Builder
from gridworld.trace.event import Event
from gridworld.trace.story import MazeStory, Moment, Replay
from gridworld.trace.trace import NO_DISTANCE, UNMARKED, Line, Trace

from .checking import examiner_of
from .following import history_of, locator
from .moments import Seen, seen_in

MOST_SQUARES = 40_000
MOST_IN_DETAIL = 2_500  # looking for the open list after every line is slow
MOST_BY_LINE = 900  # and writing down every variable is slower
AGAIN = "Save it and it runs again. This is only one maze: gridworld check tries many."
TOO_LARGE = f"lines and variables are shown on mazes of up to {MOST_BY_LINE} Squares."
TOO_LONG = "this run is long, so its lines and variables are shown only for the first part."


def replay(
    path: str,
    exercise: Exercise,
    maze: Maze,
    occupants: Sequence[str] = (),
    earlier_maze: str | None = None,
    case: Puzzle | None = None,
) -> Replay:
    """Run the file on a Maze, after an earlier one if it only fails on a second call.

    With one of a teacher's cases, the Maze is only a drawing of that.
    """
    size = maze.height * maze.width
    if size > MOST_SQUARES:
        raise MazeError(f"your own code can be watched on at most {MOST_SQUARES:,} Squares.")
    if exercise.shows_exit and not maze.exits:
        raise MazeError(f"{exercise.name} needs an exit to aim for.")
    puzzle = Puzzle(exercise.text_of(maze))
    plain = _is_plain(exercise, puzzle, maze)
    with examiner_of(path, exercise) as examiner:
        request = examiner.request(
            [Puzzle(earlier_maze), puzzle] if earlier_maze else [case or puzzle],
            lines=20_000 + 600 * size,
            seconds=10 + size / 400,
            detail=size <= MOST_IN_DETAIL,
            by_line=size <= MOST_BY_LINE,
            occupants=list(occupants),
        )
        if case:  # so that its variables are known to be about this grid
            request = request._replace(cases=[request.cases[0]._replace(maze=puzzle.text)])
        if not plain:
            last = request.cases[-1]._replace(maze=encode(maze, "json").decode("utf-8"))
            request = request._replace(cases=[*request.cases[:-1], last])
        run = examiner.runner.run(request)[-1]

    exercise, seen = examiner.exercise, seen_in(run, locator(exercise, puzzle))
    fair = case or (plain and exercise.suits(puzzle))  # so that it can be judged as `check` would
    faults = exercise.rules.faults(exercise, case or puzzle, run) if fair else ending_faults(run)
    fault = next(faults, None)
    trace = Replay(maze, os.path.basename(path), seen.container)
    trace.waves, trace.listing = exercise.style.leaves_marks, listing_of(path)
    trace.shows_start = "S" not in exercise.unseen
    if "E" in exercise.unseen:
        trace.goals = []
    steps = _feed(trace, _with_costs(seen, exercise, puzzle))
    if trace.waves and run.ending == "returned":
        _add_marks(trace, run)
    moments = [moment._replace(step=steps[moment.step]) for moment in seen.moments]
    trace.story = MazeStory(trace, moments)
    if size > MOST_BY_LINE:
        trace.story.notes = [TOO_LARGE]
    elif seen.cut_short:
        trace.story.notes = [TOO_LONG]
    if fault:
        _note_fault(trace, fault, [steps[index + 1] for index in seen.judged])
        line = run.line_at(fault.event)
        if trace.distances is not None and (cell := trace.story.faulty_cell):
            # What is judged is the distance that a Square is left with, whenever that was written.
            writes = trace.story.writing(cell)
            if writes and writes[-1] > (trace.story.showed or 0):
                trace.story.showed, line = writes[-1], trace.story[writes[-1]].line
        history = history_of(Trial(puzzle, run, fault), lines_of(path), seen)
        if fair and (misstep := first_misstep(exercise, history)):
            did, _ = misstep_sentence(examiner, misstep, puzzle)
            _note_misstep(trace.story, moments[misstep.step.moment], did)
        sentence = examiner.say(fault.id, fault.fields, puzzle)
        where = f"{trace.name}, line {line}" if line else trace.name
        trace.outcome = f"{where}: {sentence}"
        trace.failed, trace.last_line = True, (path, run.line) if run.line else None
    else:
        marked = f"marked {count(len(run.marks), 'Square')}"
        gave = f"{'printed' if exercise.style.is_program else 'returned'} {run.value}"
        trace.outcome = f"{trace.name} {marked if trace.waves else gave}. {AGAIN}"
    return trace


def listing_of(path: str) -> list[tuple[Line, str]]:
    """The whole of a file, to show beside the maze."""
    return [((path, number), text) for number, text in enumerate(lines_of(path), 1)]


def _is_plain(exercise: Exercise, puzzle: Puzzle, maze: Maze) -> bool:
    """Whether the Maze is of a kind that `check` uses, and its text says all that there is."""
    if exercise.answer:  # a teacher's, which can say what is right on any maze
        return True
    has_ends = "S" in puzzle.text or not exercise.needs_ends
    signs = set(puzzle.text) <= set(f"{exercise.signs}SE\n")
    return has_ends and signs and len(maze.exits) == puzzle.text.count("E") <= 1


def _with_costs(seen: Seen, exercise: Exercise, puzzle: Puzzle) -> Iterator[Event]:
    """The events. A move onto a heap gets its true cost, whatever priority it has been given."""
    leaving = puzzle.start
    numbers = exercise.numbering.numbers(puzzle.text) if exercise.numbering else {}
    for event in seen.events:
        if event.priority is not None and puzzle.is_open(event.cell):
            paid_for = leaving if exercise.style.is_pacmans else event.cell
            event = event._replace(cost=numbers.get(paid_for, puzzle.cost(paid_for)))
        elif event.kind == "take" and puzzle.is_open(event.cell):
            leaving = event.cell
        yield event


def _feed(trace: Trace, events: Iterator[Event]) -> list[int]:
    """Build the Trace. Returns how many steps it has after no events, one, two and so on."""
    builder, steps = Builder(trace), [0]
    tickets: list[int | None] = []  # the Builder's for each add; it has none outside the maze
    for event in events:
        adds = len(builder.tickets)
        builder.feed(
            [event if event.ticket is None else event._replace(ticket=tickets[event.ticket])]
        )
        if event.kind == "add":
            tickets.append(adds if len(builder.tickets) > adds else None)
        steps.append(len(trace))
    return steps


def _note_fault(trace: Replay, fault: Fault, steps: list[int]) -> None:
    """Say where it showed. `steps` has the Trace's length after each event that was judged."""
    story, cell = trace.story, fault.fields.get("cell")
    if fault.event is not None and fault.event < len(steps):
        trace.fault_step = steps[fault.event]
        story.showed = story.reaching(trace.fault_step) or 1
    else:
        story.showed = len(story)
    story.faulty_cell = cell if isinstance(cell, tuple) else None
    # In an endless run, the first time is as telling as the last, and has less clutter.
    story.opens_early = fault.symptom in ("endless", "recursion") and fault.event is None


def _note_misstep(story: MazeStory, moment: Moment, did: str) -> None:
    story.first_wrong = next(step for step, each in enumerate(story.moments) if each is moment)
    story.notes.append(f"It first goes wrong at step {story.first_wrong}: line {moment.line} {did}")


def _add_marks(trace: Trace, run: Run) -> None:
    width, size = trace.maze.width, trace.maze.width * trace.maze.height
    distances = trace.distances = array("i", [UNMARKED]) * size
    for (row, col), distance in run.marks.items():
        if 0 <= row * width + col < size:
            known = distance is not None and 0 <= distance <= size
            distances[row * width + col] = distance or 0 if known else NO_DISTANCE
    if run.colours:
        trace.colours = [parse(colour) for colour in run.colours]
