"""The files of a site: an index, a page for each exercise, the playground, and what they share."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from hashlib import sha256
from html import escape
from pathlib import Path
from string import Template

from gridworld.course.catalogue import course_folder
from gridworld.course.exercise import Exercise
from gridworld.course.puzzles import Puzzle
from gridworld.engine.notation import Notation
from gridworld.support.errors import MazeError

from . import libraries
from .parcels import package_zip, parcel_of
from .playground import SEARCH_NAMES, brushes

WEB = Path(__file__).with_name("web")
SIGNATURE = b'<meta name="generator" content="gridworld site">'
OWN_PAGES = "index", "playground", "python", "c"
DESK = "python", "work", "game", "desk"  # the scripts of a page that has an editor
COMMANDS = re.compile(r"```\n((python|gridworld) .*\n)+```\n")  # of a brief: here they are buttons


def site_files(
    exercises: Sequence[Exercise], offline: bool, with_answers: bool
) -> dict[str, bytes]:
    """Each file's name and contents."""
    for exercise in exercises:
        if not exercise.starter:
            raise MazeError(f"{exercise.name} is another course's, so it has no page here.")
        if exercise.name.lower() in OWN_PAGES:
            raise MazeError(f"the site has a {exercise.name}.html of its own. Rename the exercise.")
    files = {".nojekyll": b"", "gridworld.zip": package_zip()}
    files["worker.js"] = (WEB / "worker.js").read_bytes()
    names = [exercise.name for exercise in exercises]
    shared = {
        "names": names,
        "pages": [f"{name}.html" for name in (*names, *OWN_PAGES)],
        "pyodide": libraries.addresses("pyodide", offline),
        "gridworld": {"address": _versioned("gridworld.zip", files)},
        "worker": _versioned("worker.js", files),
    }

    def add(name: str, title: str, layout: str, scripts: Sequence[str], /, **data: object) -> None:
        files[f"{name}.html"] = _page(title, layout, scripts, shared | data, offline)

    listed = []
    for exercise in exercises:
        brief = _brief_of(exercise)
        listed.append({"name": exercise.name, "title": _title_of(brief)})
        for picture in [] if exercise.answer else re.findall(r"\((pictures/\w+\.svg)\)", brief):
            files[picture] = (course_folder() / picture).read_bytes()
        given = exercise.arguments_for(Puzzle(exercise.watched)) if exercise.style.reads else [""]
        data = {"name": exercise.name, "brief": brief, "starter": exercise.starter}
        data["input"] = given[0]
        data["exercise"], scripts = parcel_of(exercise, with_answers), ["brief", *DESK, "exercise"]
        add(exercise.name, _title_of(brief), "exercise", scripts, **data)
    for path in course_folder() / "python.md", WEB / "c.md":
        brief = path.read_text(encoding="utf-8")
        add(path.stem, _title_of(brief), "reading", ["brief"], brief=brief)
    add("index", "A course in maze search", "index", ["index"], exercises=listed)
    tools = {"examples": examples(), "searches": SEARCH_NAMES, "brushes": brushes(Notation())}
    add("playground", "Playground", "playground", [*DESK, "painter", "playground"], **tools)
    return files | (libraries.copies() if offline else {})


def _page(title: str, layout: str, scripts: Sequence[str], data: object, offline: bool) -> bytes:
    needs = [name for name, by in (("marked", "brief"), ("ace-builds", "work")) if by in scripts]
    tags = [
        '<script defer src="{address}" integrity="{integrity}" crossorigin></script>'.format(**file)
        for library in needs
        for name, file in libraries.addresses(library, offline).items()
        if name.endswith(".js")
    ]
    actions = _read(f"{layout}-actions.html") if "desk" in scripts else ""
    desk = Template(_read("desk.html")).substitute(actions=actions)
    page = Template(_read("page.html")).substitute(
        title=escape(title),
        style=_read("site.css"),
        libraries="\n".join(tags),
        body=Template(_read(f"{layout}.html")).substitute(desk=desk),
        data=json.dumps(data).replace("<", "\\u003c"),  # or a brief could end the element
        script="\n".join(_read(f"{name}.js") for name in ("common", *scripts)),
    )
    return page.encode("utf-8")


def _brief_of(exercise: Exercise) -> str:
    path = course_folder() / f"{exercise.name}.md"
    return exercise.brief or COMMANDS.sub("", path.read_text(encoding="utf-8"))


def _title_of(brief: str) -> str:
    return brief.partition("\n")[0].strip("# ")


def examples() -> dict[str, dict[str, str]]:
    """Each file begins with a docstring: its title, and then its maze."""
    examples = {}
    for path in sorted(WEB.glob("examples/*.txt")):
        _, docstring, code = path.read_text(encoding="utf-8").split('"""', 2)
        title, maze = docstring.strip().split("\n\n")
        examples[title] = {"code": code.lstrip(), "maze": maze, "input": "", "search": "waves"}
    return examples


def _versioned(name: str, files: dict[str, bytes]) -> str:
    """An address that changes with the file, so that no browser keeps an old one."""
    return f"{name}?{sha256(files[name]).hexdigest()[:12]}"


def _read(name: str) -> str:
    return (WEB / name).read_text(encoding="utf-8")
