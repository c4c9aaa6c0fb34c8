"""Lets the model answers choose mazes: python tests/benchmarks telling

Each is changed by the checker's own repair rules, and by a separate mutator. A mutant that passes
all of the check's small and random mazes is tried on as many others. A maze on which it fails is
shrunk and printed, and belongs among that exercise's mazes.
"""

import sys
import tempfile
from itertools import takewhile
from pathlib import Path

sys.path.insert(1, str(Path(__file__).parents[1]))

import pacman_answers  # noqa: E402
from answers import model  # noqa: E402
from mutants import mutants_of  # noqa: E402
from slips import astars  # noqa: E402

from gridworld.checker.checking import examiner_of  # noqa: E402
from gridworld.checker.judge.stages import MANY, MANY_MAZES  # noqa: E402
from gridworld.checker.python.changer import PythonChanger  # noqa: E402
from gridworld.course.catalogue import every_exercise  # noqa: E402

DEAREST = 2.2  # the cost of the least natural slip that is made
PACMAN = {
    "pacman_dfs": [pacman_answers.STACK],
    "pacman_bfs": [pacman_answers.PARENTS],
    "pacman_ucs": [pacman_answers.UPDATING],
    "pacman_astar": [pacman_answers.GUIDED_UPDATING],
}


def changed_answers(examiner, source):
    yield from mutants_of(source)
    request = examiner.request([examiner.close_up.puzzle, *examiner.exercise.suite[-20:]])
    changes = PythonChanger(examiner.runner).changes(source, [request])
    for change in takewhile(lambda each: each.is_early or each.cost <= DEAREST, changes):
        yield change.applied_to(source)
    if examiner.exercise.name == "astar":
        yield from (source for _, source in astars())


def hunt(examiner, source):
    """How many mutants there are; and how many pass the small mazes, the random ones, and more."""
    exercise, counts = examiner.exercise, [0, 0, 0, 0]
    others = [*exercise.random_mazes(MANY, batch=2)]
    for mutant in dict.fromkeys(changed_answers(examiner, source)):
        changed = examiner.changed(mutant)
        counts[0] += 1
        if any(changed.trial(puzzle).fault for puzzle in exercise.suite):
            continue
        counts[1] += 1
        if changed.until_wrong(exercise.random_mazes(MANY)):
            continue
        counts[2] += 1
        for trial in changed.until_wrong(others)[-1:]:
            counts[3] += 1
            maze = "/".join(changed.shrink(trial).puzzle.rows)
            print(exercise.name, trial.symptom, maze, file=sys.stderr)
    return counts


def main(names=()):
    print("\n### False passes, sought among mutants of the model answers\n")
    print("| Exercise | mutants | pass the small mazes | and the random ones | of those, wrong |")
    print("|---|---|---|---|---|")
    for exercise in every_exercise():
        if MANY_MAZES in exercise.stages and (not names or exercise.name in names):
            (source,) = PACMAN.get(exercise.name) or [model(exercise.name)]
            with tempfile.TemporaryDirectory() as folder:
                Path(folder, "answer.py").write_text(source, "utf-8")
                with examiner_of(f"{folder}/answer.py", exercise) as examiner:
                    counts = hunt(examiner, source)
            print(f"| {exercise.name} | {' | '.join(map(str, counts))} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
