"""Writes out the course in C: starters, briefs, headers, and a Makefile that builds them."""

from __future__ import annotations

from pathlib import Path

from gridworld.course.catalogue import course_folder, hand_out

from .compiler import LAB, OTHER_NAMES


def write_out(folder: str, solutions: bool) -> tuple[list[str], list[str]]:
    """Copy it into a folder. Returns the files written, and those left as they were."""
    course = course_folder() / "c"
    files = {path.name: path for path in [*course.iterdir(), *LAB.iterdir()] if path.is_file()}
    if solutions:
        files |= {f"solutions/{path.name}": path for path in (course / "solutions").iterdir()}
    written, kept = hand_out(folder, dict(sorted(files.items())))
    # Where case is ignored, Cell.h answers to cell.h already.
    others = {name: LAB / header for name, header in OTHER_NAMES.items()}
    lacking = {name: path for name, path in others.items() if not Path(folder, name).exists()}
    return written + hand_out(folder, lacking)[0], kept
