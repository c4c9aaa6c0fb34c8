"""Whose each file in a download is, and what they called it."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator

from gridworld.support.console import note
from gridworld.support.words import some_of

from .archives import ListedFile
from .names import Names
from .sites import Label, Student, as_handed_in, labels_of

Owned = tuple[ListedFile, Label]  # a file under its true name, and whose it is
Folders = dict[str, list[ListedFile]]  # what is in each, listed from inside it

REPORTS = (".csv", ".html", ".json", ".jsonl")  # the teacher's own, which may lie beside the work
JOINT = re.compile(r"[ _-]+")  # between a student's name and a file's


def owners_of(entries: list[ListedFile], names: Names) -> Iterator[Owned]:
    """By a site's label if there is one, or else by the name of the folder or file."""
    labels = labels_of(entries)
    for entry in entries:
        if label := labels.get(entry.parts[0]):
            yield as_handed_in(entry, label), label
    rest = [entry for entry in entries if entry.parts[0] not in labels]
    folders = _folders_in(rest)
    folders.pop("solutions", None)  # beside the students, these are the teacher's
    loose = LooseFiles([e for e in rest if len(e.parts) == 1 and e.parts[0]], folders, names)
    yield from loose.owned()
    sections, doubts = _sections_among(folders, names)
    if sections:
        note(f"Took the folders {some_of(sections, 6)} to hold several students' work.")
    for top, inside in folders.items():
        if top in sections:
            for entry, label in owners_of(inside, names):
                yield entry, label._replace(section=f"{top}/{label.section}".rstrip("/"))
        elif package := loose.package_called(top):
            owner, name = package
            label = Label(Student(owner), loose=True)
            yield from ((entry._replace(parts=(name, *entry.parts)), label) for entry in inside)
        else:
            label = Label(Student(top), doubt=doubts.get(top, ""))
            yield from ((entry, label) for entry in inside)


def _folders_in(entries: list[ListedFile]) -> Folders:
    folders = defaultdict(list)
    for entry in entries:
        if len(entry.parts) > 1:
            folders[entry.parts[0]].append(entry._replace(parts=entry.parts[1:]))
    return dict(folders)


def _sections_among(folders: Folders, names: Names) -> tuple[list[str], dict[str, str]]:
    """The folders that each hold some of the class; and why, for any that only may."""
    people = {top: _people_in(inside, names) for top, inside in folders.items()}
    # Where the students' folders all hold "theory" and "practice", those are no people.
    homes = Counter(person for found in people.values() for person in found)
    unique = {person for person in homes if homes[person] == 1}
    mixed = [top for top, found in people.items() if len(found) > 1 and unique & found.keys()]
    crowded = [top for top in mixed if unique.intersection(_answering_alike(people[top]))]
    among_students = max(homes.values(), default=0) > max(2, len(folders) / 2) or any(
        not people[top] and any(names.is_work(entry.parts[-1]) for entry in inside)
        for top, inside in folders.items()
    )
    if crowded and not among_students:
        return [top for top, inside in folders.items() if people[top] or _folders_in(inside)], {}
    doubts = {}
    for top in mixed:
        holds = f"it holds work under the names {', '.join(people[top])}"
        if top in crowded or not among_students:
            doubts[top] = (
                f"it is not clear whether {top} is one student or several: {holds}. "
                "Give each student one folder, beside the others, with their files directly in it"
            )
        else:
            note(f"Took {top} to be one student, though {holds}.")
    return [top for top in crowded if labels_of(folders[top])], doubts


def _people_in(entries: list[ListedFile], names: Names) -> dict[str, set[str]]:
    """If a folder is no one student's: who seems to be in it, and what each has answered."""
    labels = labels_of(entries)
    people: dict[str, set[str]] = defaultdict(set)
    # Files that lie directly in the folder come first, since one of those often settles it.
    for entry in sorted(entries, key=lambda entry: len(entry.parts)):
        top, name = entry.parts[0], entry.parts[-1]
        if not names.is_work(name):
            continue
        stem = names.stem_in(name)
        if top in labels:
            person = str(labels[top].student)
        elif len(entry.parts) > 1:
            person = names.person_in(top)
        else:
            person = names.person_in(names.student_in(name))
            if names.is_code(name) and not (stem and person):
                return {}
        if person:
            answers = stem or entry.is_archive or names.is_answered_by(entry.start())
            people[person] |= {stem} if answers else set()
    folders = _folders_in(entries)
    if len(folders) == 1 and len(people) < 2:  # perhaps they are all one folder further in
        deeper = _people_in(folders.popitem()[1], names)
        if _answering_alike(deeper):
            return deeper
    return people


def _answering_alike(people: dict[str, set[str]]) -> list[str]:
    """Those who have answered what another has too. One student would do that only once."""
    answers = Counter(stem for stems in people.values() for stem in stems)
    if "" in answers and len(answering := [person for person in people if people[person]]) > 1:
        return answering  # a file whose name does not say may answer anything
    return [person for person, stems in people.items() if any(answers[s] > 1 for s in stems)]


class LooseFiles:
    """Files that are in no student's folder, such as s1_bfs.py, s1_helpers.py and s2.zip."""

    def __init__(self, entries: list[ListedFile], folders: Collection[str], names: Names) -> None:
        self._names = names
        self._files = {entry.parts[0]: entry for entry in entries}
        self._imports = {
            name: _imported_by(entry) for name, entry in self._files.items() if names.is_code(name)
        }
        # A student is named by a folder, an answer, a zip, or a file that imports one like itself.
        self._owners = set(folders)
        self._owners |= {names.student_in(name) for name in self._files if self._says_whose(name)}
        modules = {*folders, *(name.rpartition(".")[0] for name in self._files)}
        for name, imported in self._imports.items():
            for joint in JOINT.finditer(stem := name.rpartition(".")[0] + "_"):
                siblings = {stem[: joint.end()] + module for module in imported} - {stem[:-1]}
                if siblings & modules:
                    self._owners.add(stem[: joint.start()])
        self._owners -= {"", *filter(self._is_a_version, self._owners)}
        self._wanted: dict[str, set[str]] = defaultdict(set)  # what each student's files import
        for name, imported in self._imports.items():
            self._wanted[self._split(name)[0]] |= imported

    def owned(self) -> Iterator[Owned]:
        """Each file that is anybody's."""
        wanted = set().union(*self._wanted.values())
        strays = {
            name.rpartition(".")[0]: name
            for name in self._imports
            if name.rpartition(".")[0] in wanted
            and not (self._split(name)[0] or self._has_an_answer(name))
        }
        for name, entry in self._files.items():
            owner, own_name = self._split(name)
            module, doubt = own_name.rpartition(".")[0], ""
            if not owner and name not in strays.values():
                owner = self._names.student_in(name)
            elif name.rpartition(".")[0] in self._wanted[owner]:
                own_name = name  # the student put their name on it themself
            elif module not in self._wanted[owner] and self._could_be_anothers(name, own_name):
                doubt = f"it is not clear whether {name} is {owner}'s or somebody else's"
                owner, own_name = self._names.student_in(name), name
            for stray in sorted(self._imports.get(name, set()) & strays.keys()):
                if (owner, strays[stray]) not in map(self._split, self._files):
                    doubt = f"{name} imports {strays[stray]}, and it is not clear whose that is"
            if owner:
                advice = doubt and f"{doubt}. Put it in a folder with the student's name"
                label = Label(Student(owner), loose=True, doubt=advice)
                yield entry._replace(parts=(own_name,)), label
            elif not name.lower().endswith(REPORTS):
                note(f"{entry.place}: not marked. Put it in a folder with the student's name.")

    def package_called(self, folder: str) -> tuple[str, str] | None:
        """For a folder such as s1_tools, if s1 imports tools: ("s1", "tools")."""
        for joint in JOINT.finditer(folder):
            owner, name = folder[: joint.start()], folder[joint.end() :]
            if name in self._wanted.get(owner, ()):
                return owner, name
        return None

    def _split(self, name: str) -> tuple[str, str]:
        """Whose a file is, or "", and its name without theirs."""
        stem, suffix = self._names.stem_and_ending(name)
        readings = [(stem, name)]
        for joint in JOINT.finditer(stem):
            before, after = stem[: joint.start()], stem[joint.end() :]
            # What follows the first _ of s1___init__.py is all the file's own.
            rest = stem[joint.start() + 1 :] if after.endswith("__") else after
            readings += [(before, rest + suffix), (after, before + suffix)]
        known = [reading for reading in readings if reading[0] in self._owners]
        return max(known, key=lambda reading: len(reading[0]), default=("", name))

    def _says_whose(self, name: str) -> bool:
        return self._files[name].is_archive or bool(self._names.stem_in(name))

    def _is_a_version(self, owner: str) -> bool:
        """Whether it is such as the s1_old of s1_old_bfs.py."""
        return any(
            owner[: joint.start()] in self._owners and self._names.is_version(owner[joint.end() :])
            for joint in JOINT.finditer(owner)
        )

    def _has_an_answer(self, name: str) -> bool:
        return name in self._imports and self._names.is_answered_by(self._files[name].start())

    def _could_be_anothers(self, name: str, own_name: str) -> bool:
        """Beside li_bfs.py, a whole answer in li_wei.py may be Li Wei's."""
        if own_name == name or self._says_whose(name) or not self._has_an_answer(name):
            return False
        return not self._names.is_version(own_name.rpartition(".")[0])


def _imported_by(entry: ListedFile) -> set[str]:
    """Every name on a line that imports anything."""
    lines = [line for line in entry.start().splitlines() if b"import " in line]
    return {word.decode("ascii") for line in lines for word in re.findall(rb"\w+", line)}
