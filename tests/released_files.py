"""Saves seeded mazes with each release, and with this checkout, and opens them with this checkout.

    python tests/released_files.py [HOW_MANY]

It needs the git history. Whatever was saved must open with nothing changed.
"""

import contextlib
import io
import json
import os
import random
import string
import subprocess
import sys
import tempfile
import zipfile
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parents[1]
RELEASES = "0c0c2d0", "4938813"
SUFFIXES = ".json", ".txt", ".csv", ".lab", ".map"

# Symbols that could make a row look like a size, cells, code, a title or another program's maze.
AWKWARD = [
    "0,", "01,", '01,"', "0123456789x", "0;", "[]0,", '{}":', "+-|", "+-o_", "%P", "AB", "`",
    "sep=", "GFeg", "#", "@TW", "*~", "\u2588\u2b1c\ufe0f", "\u250c\u2500\u2510\u2502", "GIF89a",
    "Titlemaz",
]  # fmt: skip
ANY = sorted(set(string.printable.strip()) - set("SE."))
VALUES = 3, 2.5, (0, -1), "\u2764\ufe0f\xa0'", [1, {2: None}], {"a"}, True


def occupants_for(seed):
    """A user's classes, and instances of a class that has several symbols."""
    from gridworld import Occupant

    dice = random.Random(seed)
    signs = dice.choice(["", dice.choice(AWKWARD), dice.choice(AWKWARD), dice.sample(ANY, 4)])
    kinds = [
        type(f"Kind{n}", (Occupant,), {"symbol": sign, "blocks": dice.random() < 0.2})
        for n, sign in enumerate(signs)
    ]
    if kinds and dice.random() < 0.3:
        belt = type("Belt", (Occupant,), {})
        kinds = [belt() for _ in signs]
        for instance, sign in zip(kinds, signs):
            instance.symbol, instance.value = sign, dice.choice(VALUES)
    return [*kinds, type("Unseen", (Occupant,), {})], list(signs)


def maze_for(seed):
    from gridworld import Maze, Mud

    occupants, signs = occupants_for(seed)
    dice = random.Random(-seed)
    height, width = (dice.choice([1, 2, 2, 3, 3, 4, 5, 7, 12]) for _ in range(2))
    pool = dice.choice([".#", ".#", "..#\u2248", ".#~*^v<>aAbB", "*", "#", ".", signs or "."])
    pool = [*pool, *dice.choice([[], signs, signs * 3])]
    cells = []
    for _ in range(height):  # rows that are unlike each other are the ones that get skipped
        few = dice.choice([pool, dice.choices(pool, k=2)])
        cells += dice.choices(few, k=width)
    marks = "S" + dice.choice(["", "E", "E", "EE", "E11", "1122"])
    places = dice.sample(range(len(cells)), min(len(marks), len(cells)))
    if dice.random() < 0.3 and "." in cells:
        marks, places = "S", [cells.index(".")]
    for place, mark in zip(places, marks):
        cells[place] = mark
    rows = ["".join(cells[at : at + width]) for at in range(0, len(cells), width)]
    maze = Maze.from_text("\n".join(rows), occupants=occupants, mark=False)
    if dice.random() < 0.2:
        extra = dice.choice([Mud, occupants[-1]])()
        extra.value = dice.choice(VALUES)
        dice.choice(list(maze)).add(extra)
    return maze


def described(maze):
    def place(square):
        return square.rowNum, square.colNum

    held = [[(type(o).__name__, sorted(vars(o).items())) for o in s.occupants] for s in maze]
    return ascii((maze.height, maze.width, place(maze.start), sorted(map(place, maze.exits)), held))


def save_all(folder, seeds):
    """With whichever gridworld is on the path."""
    from gridworld import MazeError, save

    os.fsync = lambda file: None  # thousands of them would take minutes
    saved = {}
    for seed in seeds:
        with contextlib.suppress(MazeError):  # a lone Portal, say
            maze = maze_for(seed)
            for suffix in SUFFIXES:
                with contextlib.suppress(MazeError):  # the format cannot hold it
                    save(maze, folder / f"{seed}{suffix}")
                    saved[f"{seed}{suffix}"] = described(maze)
    (folder / "saved").write_text(json.dumps(saved), encoding="utf-8")


def unpack(release, folder):
    """False if this checkout does not have that commit."""
    command = ["git", "-C", ROOT, "archive", "--format=zip", release, "gridworld"]
    try:
        archive = subprocess.run(command, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        return False
    zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
    return True


def compare(source, folder, count):
    """How many files of each kind the gridworld in `source` saved, and those that open changed."""
    from gridworld import MazeError, load

    command = [sys.executable, "-S", __file__, "--save", folder, str(count)]  # -S: no other copy
    subprocess.run(command, env=os.environ | {"PYTHONPATH": str(source)}, check=True)
    saved, changed = json.loads((folder / "saved").read_bytes()), []
    for name, expected in saved.items():
        occupants, signs = occupants_for(int(Path(name).stem))
        try:
            with contextlib.redirect_stderr(io.StringIO()):
                found = described(load(folder / name, occupants=occupants, mark=False))
        except MazeError as error:
            found = str(error)
        if found != expected:
            changed.append(
                f"{name} with {signs}: {(folder / name).read_bytes()[:99]} {found[:200]}"
            )
    return Counter(Path(name).suffix for name in saved), changed


def main(count=5000):
    failed = False
    for release in *RELEASES, None:
        with tempfile.TemporaryDirectory() as name:
            if release and not unpack(release, name):
                sys.exit(f"The commit {release} is not in this checkout's history.")
            kinds, changed = compare(name if release else ROOT, Path(name), count)
        print(f"{release or 'this checkout'}: {dict(kinds)}, {len(changed)} changed")
        for line in changed[:10]:
            print(" ", line)
        failed |= bool(changed)
    return failed


if __name__ == "__main__":
    if sys.argv[1:2] == ["--save"]:
        save_all(Path(sys.argv[2]), range(int(sys.argv[3])))
    else:
        sys.exit(main(*map(int, sys.argv[1:])))
