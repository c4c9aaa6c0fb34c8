"""One column is filled, and no other byte changes."""

import csv
import io
import random
from types import SimpleNamespace

import pytest
from downloads import BLACKBOARD, CANVAS, MOODLE

from gridworld import MazeError
from gridworld.classroom.gradebook import Gradebook
from gridworld.classroom.marks import ExerciseMark, StudentMarks, figure
from gridworld.classroom.sheets import Sheet
from gridworld.classroom.sites import Student


@pytest.fixture
def fill(write):
    def fill(export, column, scores, replace=True, **keywords):
        book = Gradebook(write("export.csv", export), column, **keywords)
        book.match(list(scores))
        rows = [
            StudentMarks(
                student, student.name, [ExerciseMark(SimpleNamespace(mistake=None, score=score))]
            )
            for student, score in scores.items()
        ]
        return book.filled(rows, replace), book

    return fill


def on(site, *ids, name="x"):
    return {Student(name, id, site): score for id, score in zip(ids, [1, 1 / 3, 0, 1])}


@pytest.mark.parametrize("column", ["Lab 7", "lab  7", "Lab 7 (881)"])
def test_canvas(fill, column):
    filled, matching = fill(CANVAS, column, on("Canvas", "101", "102", "103", "999"))
    right = CANVAS.replace("4.50,,", "4.50,20,").replace("3.00", "6.67").replace("1e1,", "1e1,0")
    assert filled == right.encode()
    assert matching.absent == ["Three, Student (104)"] and not matching.by_name
    assert matching.unmatched == {Student("x", "999", "Canvas"): "not in the gradebook"}


def test_an_excused_student_stays_excused(fill):
    filled, matching = fill(CANVAS, "Lab 6", on("Canvas", "102"))
    assert filled == CANVAS.encode() and list(matching.unmatched.values()) == ["their cell says EX"]


def test_moodles_worksheet(fill):
    filled, _ = fill(MOODLE, "Grade", on("Moodle", "101", "102", "103", name="Student"))
    right = MOODLE
    for mark in "20", "6.67", "0":
        right = right.replace(",,20.00", f",{mark},20.00", 1)
    assert filled == right.encode()


def test_moodles_gradebook_has_only_names_to_go_by(fill):
    export = "First name,Last name,ID number,Assignment: Lab 7 (Real)\n"
    export += "Zo\u00eb,A,01,-\nB,C,02,-\nB,C,03,-\n"
    scores = {Student("Zoe\u0308 A", "1", "Moodle"): 0.5, Student("B C", "2", "Moodle"): 1}
    filled, matching = fill(export, "Lab 7", scores, out_of=9)
    assert filled.decode() == export.replace("-", "4.5", 1) and len(matching.by_name) == 1
    assert list(matching.unmatched.values()) == ["could be line 3 or 4"]
    with pytest.raises(MazeError, match="--out-of"):
        fill(export, "Lab 7", scores)


@pytest.mark.parametrize(
    "separator, encoding", [(",", "utf-8-sig"), ("\t", "utf-16"), (";", "utf-8")]
)
def test_blackboard(fill, separator, encoding):
    export = right = BLACKBOARD.replace(",", separator).replace("One", "\u00d6ne")
    for mark in "20", "6.67", "0":
        right = right.replace("Needs Grading", mark, 1)
    filled, _ = fill(export.encode(encoding), "Lab 7", on("Blackboard", "S_1", "s2", "s3"))
    assert filled == right.encode(encoding)


def test_folders_are_matched_by_any_id_or_by_a_name_that_only_one_has(fill):
    names = ["Student One", "0008", "s3", "104", "Three Student", "8"]
    _, matching = fill(CANVAS, "Lab 7", {Student(name): 1 for name in names})
    assert [line[1].text for (line,) in matching.lines.values()] == ["101", "102", "103"]
    assert [student.name for student in matching.unmatched] == names[3:]


@pytest.mark.parametrize(
    "export, right",
    [
        (",ID,Student,L\n,,Points Possible,7.5\n,1.0,a,\n", ",1.0,a,3.75\n"),
        ("Student,ID,L\nPoints Possible,,7.50E+00\na,1,\n", "a,1,3.75\n"),
        ("Student;ID;L\nPoints Possible;;7,50\na;1;\n", "a;1;3,75\n"),
        ('Student,ID,L\nPoints Possible,,"7,50"\na,1,\n', 'a,1,"3,75"\n'),
        ("ExerciseMarks\n\nStudent,ID,x,L\nPoints Possible,,,7.5\n\na,1", "a,1,,3.75"),
    ],
)
def test_as_spreadsheets_save_it(fill, export, right):
    assert fill(export, "L", {Student("a", "1", "Canvas"): 0.5})[0].decode().endswith(right)


@pytest.mark.parametrize(
    "export, column, words",
    [
        (CANVAS, "Lab 8", "no column called 'Lab 8'"),
        (CANVAS, "", "--column: Section, Lab 6"),
        (CANVAS, "ID", "holds no marks"),
        (CANVAS, "Current Score", "works out"),
        (BLACKBOARD, "Total", "works out"),
        (CANVAS.replace("Lab 6", "Lab 7"), "Lab 7", "2 columns fit"),
        (CANVAS.replace("20.00", '"1,000"'), "Lab 7", "gives '1,000'"),
        (CANVAS.replace("20.00", "0"), "Lab 7", "--out-of"),
        (CANVAS.replace('"A, B"', "A, B"), "Lab 7", "line 4 has more cells"),
        ("a,b\n1,2\n", "b", "no heading"),
        ("ID,b\n" + "1,2\n" * 50_001, "b", "50,000 lines"),
        (b"PK\x03\x04", "b", "workbook"),
        (CANVAS.replace("Two", "Zo\u00eb").encode("cp1252"), "Lab 7", "line 5: .*CSV UTF-8"),
    ],
    ids=lambda value: value[:12] if isinstance(value, str) else "bytes",
)
def test_refusals(fill, export, column, words):
    with pytest.raises(MazeError, match=f"export.csv: .*{words}"):
        fill(export, column, {})


def test_a_sheet_agrees_with_the_csv_module():
    dice = random.Random(2)
    for _ in range(200):
        table = [
            ["".join(dice.choices('a0,"\n', k=dice.randrange(4))) for _ in "abc"] for _ in "ab"
        ]
        output = io.StringIO()
        csv.writer(output, quoting=dice.choice([csv.QUOTE_ALL, csv.QUOTE_MINIMAL])).writerows(table)
        sheet, row, column = Sheet(output.getvalue().encode(), ","), *dice.sample([0, 1], 2)
        changed = sheet.changed([(list(sheet.rows())[row], column, "1,5")]).decode()
        table[row][column] = "1,5"
        assert list(csv.reader(io.StringIO(changed, newline=""))) == table


def test_rounding_never_gives_full_marks():
    assert [figure(score, 1) for score in (0, 0.125, 0.999, 1)] == ["0", "0.13", "0.99", "1"]


def worksheet(*people):
    lines = [f'Participant {number},"{name}",{group},,20\n' for number, name, group in people]
    return 'Identifier,"Full name",Group,Grade,"Maximum Grade"\n' + "".join(lines)


def grades(filled):
    return [row["Grade"] for row in csv.DictReader(io.StringIO(filled.decode("utf-8-sig")))]


GROUPS = worksheet((7, "A B", "Larks"), (8, "C D", "Night_Owls"), (9, "E F", "Night_Owls"))


@pytest.mark.parametrize(
    "export, scores, right",
    [
        (GROUPS, {("Night Owls", "7"): 1, ("Larks", "8"): 0.5}, ["10", "20", "20"]),
        (GROUPS, {("Wrens", "7"): 1}, ["", "", ""]),
        (GROUPS, {("Larks", "1"): 1, ("Larks", "2"): 1}, ["", "", ""]),
        (GROUPS, {("Larks-A B", "7"): 1}, ["20", "", ""]),  # as an older Moodle has it
        (GROUPS, {("Participant", "9"): 1}, ["", "", "20"]),
        (GROUPS.replace("Group", "Other"), {("Night Owls", "7"): 1}, ["", "", ""]),
        (worksheet((1, "A B", "1-1"), (2, "C D", "11")), {("11", "2"): 1}, ["", ""]),
    ],
)
def test_a_moodle_groups_mark_goes_to_its_members_and_nobody_else(fill, export, scores, right):
    scores = {Student(*who, "Moodle"): score for who, score in scores.items()}
    assert grades(fill(export, "Grade", scores)[0]) == right


def test_only_a_column_of_points_is_filled(fill):
    export = (
        "First name,Assignment: Lab (Percentage),Assignment: Lab (Real),Lab (Letter)\na,-,-,-\n"
    )
    assert fill(export, "Lab", {Student("a"): 0.5}, out_of=8)[0].endswith(b"a,-,4,-\n")
    for text, column in (
        (export, "Assignment: Lab (Percentage)"),
        (export.replace("Real", "x"), "Lab"),
    ):
        with pytest.raises(MazeError, match=r"does not hold points.*\(Real\)"):
            fill(text, column, {}, out_of=8)


def test_a_canvas_quiz_runs_each_name_into_its_id(fill):
    export = 'Student,ID,Grade\nPoints Possible,,4\ns1,23,\nt,123,\n"\u00d6, Zo\u00eb",5,\nu,19,\n'
    scores = {("s", "123"): 1, ("t", "123"): 0.5, ("_zo", "5"): 0.25, ("v", "19"): 1}
    scores = {Student(*who, "Canvas quiz"): score for who, score in scores.items()}
    assert grades(fill(export, "Grade", scores, out_of=4)[0]) == ["4", "4", "2", "1", ""]
    # Where no name ends in a digit, the number alone will do.
    assert grades(fill(export.replace("s1", "s"), "Grade", scores, out_of=4)[0])[-1] == "4"


@pytest.mark.parametrize(
    "cell, unasked, asked",
    [
        *((empty, "10", "10") for empty in ("", "-", "Needs Grading")),
        *((mark, mark, "10") for mark in ("17", "0", "-1", ".5", "B+", "Needs Grading(17.00)")),
        *((same, same, same) for same in ("10.00", "EX")),
    ],
)
def test_a_mark_that_is_there_changes_only_when_asked(fill, cell, unasked, asked):
    export, scores = f"Student,Grade\na,{cell}\n", {Student("a"): 0.5}
    for replace, right in (False, unasked), (True, asked):
        assert grades(fill(export, "Grade", scores, replace, out_of=20)[0]) == [right]
