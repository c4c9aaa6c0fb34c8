"""Mock downloads and gradebooks, shaped as each course site shapes them."""

import csv
import io
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo


def zip_of(files, when=None):
    """A zip of {name: text or bytes}. `when` has the times of any that are not from noon."""
    output = io.BytesIO()
    with ZipFile(output, "w") as archive:
        for name, content in files.items():
            member = ZipInfo("", (2026, 10, 1, (when or {}).get(name, 12), 0, 0))
            member.filename = name  # the constructor would tidy it
            archive.writestr(member, content, ZIP_DEFLATED)
    return output.getvalue()


def table(path="marks.csv"):
    with open(path, encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def receipt(name, username):
    return f"Name: {name} ({username})\r\nAssignment: Lab 7\r\nCurrent Grade: Needs Grading\r\n"


CANVAS = (
    "Student,ID,SIS User ID,SIS Login ID,Section,Lab 6 (880),Lab 7 (881),Current Score\n"
    ",,,,,,Manual Posting,\n"
    "    Points Possible,,,,,5.00,20.00,(read only)\n"
    '"One, Student",101,0007,s1,"A, B",4.50,,90.00\n'
    '"Two, Student",102,0008,s2,A,EX,3.00,\n'
    '"Two, Student",103,0009,s3,A,1e1,,\n'
    '"Three, Student",104,0010,s4,=A,,,\n'
)
MOODLE = (
    '\ufeffIdentifier,"Full name","ID number",Status,Grade,"Maximum Grade","Feedback comments"\r\n'
    '"Participant 101","Student One",0007,"Submitted for grading -  - ",,20.00,"a ""b""\r\nc"\r\n'
    '"Participant 102","Student Two",0008,"Submitted for grading - 3 mins late -  - ",,20.00,\r\n'
    '"Participant 103","Student Two",0009,"Submitted for grading -  - ",,20.00,\r\n'
    '"Participant 104","Student Three",0010,"No submission -  - ",,20.00,\r\n'
)
BLACKBOARD = (
    '"Last Name","First Name","Username","Student ID","Total [Total Pts: up to 25 Score] |7",'
    '"Lab 7 [Total Pts: 20 Score] |881"\r\n'
    '"One","Student","s_1","0007","4.50","Needs Grading"\r\n'
    '"Two","Student","s2","0008","","Needs Grading"\r\n'
    '"Two","Student","s3","0009","","Needs Grading"\r\n'
    '"Three","Student","s4","0010","",""\r\n'
)
