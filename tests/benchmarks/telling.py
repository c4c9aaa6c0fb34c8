"""Looks for false passes: python tests/benchmarks telling

Each changed model answer that passes the small mazes is tried on thousands of random ones. A maze
on which it fails is shrunk and printed, and belongs among that exercise's mazes.
"""

import random
import sys
from contextlib import closing
from pathlib import Path

sys.path.insert(1, str(Path(__file__).parents[1]))

import pacman_answers  # noqa: E402
from answers import model  # noqa: E402
from mutants import mutants_of  # noqa: E402
from slips import astars  # noqa: E402

from gridworld.checker.judge.trials import Examiner  # noqa: E402
from gridworld.checker.python.in_process import InProcessRunner  # noqa: E402
from gridworld.course.catalogue import every_exercise  # noqa: E402
from gridworld.course.mazes import scattered  # noqa: E402

MAZES = 2000
BATCH = 50
PACMAN = {
    "pacman_dfs": [pacman_answers.STACK],
    "pacman_bfs": [pacman_answers.PARENTS],
    "pacman_ucs": [pacman_answers.UPDATING],
    "pacman_astar": [pacman_answers.GUIDED_UPDATING],
}


def changed_answers(exercise):
    for source in PACMAN.get(exercise.name) or [model(exercise.name)]:
        yield from ((mutant, "a mutant") for mutant in mutants_of(source))
    if exercise.name == "astar":
        yield from ((source, name) for name, source in astars())


def random_mazes(exercise):
    dice, puzzles = random.Random(1), []
    while len(puzzles) < MAZES:
        signs = exercise.signs + dice.choice(["", "....", "##"])
        height, width = dice.choice(
            [(2, 4), (2, 6), (2, 8), (3, 4), (3, 5), (4, 4), (5, 3), (7, 2)]
        )
        if exercise.suits(puzzle := scattered(signs, height, width, dice.getrandbits(32))):
            puzzles.append(puzzle)
    return puzzles


def first_failure(examiner, puzzles):
    for at in range(0, len(puzzles), BATCH):
        for trial in examiner.series(puzzles[at : at + BATCH], lines=20_000):
            if trial.fault:
                return trial
    return None


def main(names=()):
    print(f"\n### False passes, sought on {MAZES:,} random mazes\n")
    print(
        "| Exercise | changed answers | pass the small mazes | of those, wrong |\n|---|---|---|---|"
    )
    for exercise in every_exercise():
        if exercise.style.asks_questions or (names and exercise.name not in names):
            continue
        puzzles, found, changed, survivors = random_mazes(exercise), [], 0, 0
        with closing(InProcessRunner(str(Path(__file__).with_name("answer.py")))) as runner:
            for source, name in changed_answers(exercise):
                examiner, changed = Examiner(exercise, runner, source), changed + 1
                if any(examiner.trial(puzzle).fault for puzzle in exercise.suite):
                    continue
                survivors += 1
                if trial := first_failure(examiner, [t.puzzle for t in found] + puzzles):
                    found.append(trial := examiner.shrink(trial))
                    print(name, trial.symptom, "/".join(trial.puzzle.rows), file=sys.__stderr__)
        print(f"| {exercise.name} | {changed} | {survivors} | {len(found)} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
