"""All that the checker says about C."""

from __future__ import annotations

from gridworld.course.rules import Wording

REFUSAL = "your file does not compile:"
ORIGIN = "the {thing} from line {made_at}"

# For each id, its sentence and its hint.
COMPILING = {
    "syntax": ("{message}.", "Mend this one first: later errors often follow from it."),
    "syntax:semicolon": ("a semicolon is missing.", "A statement or a declaration ends with one."),
    "syntax:bracket": (
        "a {bracket} has no partner.",
        "To judge by the brackets and the indentation, it is the one on that line.",
    ),
    "syntax:header": (
        "there is no header called {name}.{guess}",
        "The lab's are Cell.h, Maze.h, Queue.h, Stack.h, matrix.h and solve.h. Capitals matter.",
    ),
    "syntax:in-header": ("{header}, line {where}: {message}.", "That is a header of your own."),
    "syntax:hidden": (
        "the inside of a {name} is hidden from you.",
        "Ask through its functions, which its header lists.",
    ),
    "syntax:arrow": ("-> is used on something that is not a pointer.", "For a Cell, use a dot."),
    "syntax:dot": ("a dot is used on a pointer.", "The fields of a pointer are reached with ->."),
    "syntax:cells": (
        "C cannot compare whole cells, or do sums with them.",
        "Work with their rows and their columns, one at a time.",
    ),
    "syntax:subscript": (
        "an index has to be a whole number.",
        "A matrix is read as matrix[cell.row][cell.col].",
    ),
    "syntax:few": ("a function is given too few arguments.", "Compare the call with its header."),
    "syntax:many": ("a function is given too many arguments.", "Compare the call with its header."),
    "syntax:twice": (
        "{name} is declared a second time.",
        "To give a variable a new value, leave out its type.",
    ),
    "syntax:conflict": (
        "{name} is declared in two ways that do not agree.",
        "Its prototype and its definition need the same types, and the same `static`.",
    ),
    "syntax:types": ("a value is of the wrong type.", "The compiler says: {message}."),
    "syntax:undeclared": (
        "nothing called {name} has been declared.",
        "C has to be told of each variable and function before it is used.",
    ),
    "syntax:near": ("nothing is called {name}.{guess}", "Check the spelling and the capitals."),
    "syntax:member": ("there is no field called {name}.{guess}", "A Cell has .row and .col."),
    "syntax:include": ("{name} is not known here.", 'It is declared by: #include "{header}"'),
    "syntax:later": (
        "{name} is called before C has been told of it.",
        "It is defined on line {where}. Put a prototype above the call, or move the function up.",
    ),
    "syntax:scope": (
        "{name} is not known here.",
        "The one on line {where} lasts only from there to the end of its braces.",
    ),
    "syntax:undefined": (
        "{name} is declared, but never defined.",
        "Is its definition spelt the same? Only this one .c file is compiled.",
    ),
    "syntax:taken": ("the lab has its own {name}.", "Use that one, or give yours another name."),
}

RUNNING = {
    "absent": (
        "your file has no function called solve.{guess}",
        "The checker calls bool solve(Maze m), spelt just so, and not static.",
    ),
    "absent:empty": ("your file has no code in it.", "Has your work been saved?"),
    "index:outside": (
        "{function} was given {cell}, which is outside the maze.",
        "Rows run from 0 to height - 1, and columns from 0 to width - 1.",
    ),
    "index:matrix": (
        f"your code used {{what}} {{index}} of {ORIGIN}, which has {{size}}.",
        "Compare the index with the size that the matrix was given. Indices begin at 0.",
    ),
    "index:block": (
        f"your code went {{side}} of {ORIGIN}, which is {{size}} long.",
        "Is the index in range, and was the size worked out with the right sizeof?",
    ),
    "index:array": (
        "your code used index {number} of an array that has no such index.",
        "An array of n things has the indices 0 to n - 1.",
    ),
    "index:past": (
        "your code went outside one of its arrays.",
        "An array of n things has the indices 0 to n - 1.",
    ),
    "index:trap": (
        "your code went outside an array or a matrix, or read a bool that had no value.",
        "Is each index in range, and has each variable been set by then?",
    ),
    "recursion": (
        "your recursion went deeper than any search of this maze could need.",
        "Some call must be repeating an earlier one. What should have stopped it?",
    ),
    "crash:empty": (
        "{function} was called on an empty {thing}.",
        "What should end the loop, and is that asked before every take?",
    ),
    "crash:size": (
        "{function} was asked for {rows} rows and {cols} columns.",
        "Have both been given their values by then?",
    ),
    "crash:array-size": ("an array was given the size {number}.", "It has to be 1 or more."),
    "crash:freed": (
        f"your code used {ORIGIN} after line {{freed_at}} had freed it.",
        "Free it only when nothing more will use it.",
    ),
    "crash:freed-twice": (
        f"your code freed {ORIGIN} again, after line {{freed_at}} had freed it.",
        "Follow the route from that line to this. Each thing is freed once.",
    ),
    "crash:wrong-maker": (
        f"{{function}} was given {ORIGIN}, which {{maker}} made.",
        "What {maker} makes is for its own functions, and is freed by {free}.",
    ),
    "crash:unmade": (
        "{function} was given something that did not come from {maker}.",
        "Has that variable been given its value? Has the pointer been changed since?",
    ),
    "crash:null-argument": ("{function} was given NULL.", "It needs something that {maker} made."),
    "crash:null": ("your code followed a pointer that is NULL.", "Where did it get that?"),
    "crash:bad-address": (
        "your code used memory that is not its own (a segmentation fault).",
        "That comes of an index out of range, or a pointer that leads nowhere.",
    ),
    "crash:dangling": (
        "your code used a variable after its function or its block had ended.",
        "A pointer to a local variable is no good once that variable has gone.",
    ),
    "crash:unset": (
        "your code read something that had never been given a value.",
        "A local variable holds rubbish until it is set, and so does memory from malloc.",
    ),
    "crash:no-result": (
        "a function came to its closing brace without returning a value.",
        "Every route through it needs a return.",
    ),
    "crash:division": ("your code divided by zero.", "That includes %."),
    "crash:overflow": (
        "a sum was too large for an int.",
        "Does a number keep growing, or has one never been given a value?",
    ),
    "crash:undefined": ("your code did something that C does not define: {kind}.", ""),
    "crash:abort": ("an assert failed, or your code called abort.", ""),
    "crash:exit": ("your code called exit.", "To stop searching, free your memory and return."),
    "crash:memory": (
        "your code asked for more than 256 MB of memory.",
        "Does something keep growing, or is a size wrong?",
    ),
    "crash:died": ("your program ended before solve had returned.", ""),
    "leak": (
        "your search is right, but {what}, made on line {made_at}, is never freed.",
        "Each {maker} needs its {free}, on every route out of the function.",
    ),
}

NOTES = {
    "repeats:start": (
        "the start is visited again, on line {line}, because it is added a second time: it was "
        "not marked when it was first added. The lab allows that."
    ),
    "repeats:added": (
        "{cell} is visited twice, because it is added twice and line {line} visits it each time "
        "that it comes off. The lab allows that, but a look at its mark would save the repeat."
    ),
    "repeats:lines": (
        "{cell} is visited twice, by line {first} and then by line {line}. The lab allows that, "
        "but you could keep the first answer."
    ),
    "repeats": (
        "line {line} visits {cell} again, each time that the search comes to it. The lab allows "
        "that, but a look at its mark first would save the repeat."
    ),
}

HINTS = {
    "idle": (
        "Your code runs, but never gets to MazeVisit. Is that call written yet? If it is, which "
        "test or loop keeps your code away from it?"
    ),
    "wrap": (
        "A cell on the edge has neighbours outside the maze. Are all four sides checked, "
        "before anything else about a cell is looked at?"
    ),
    "path-stuck": (
        "It marks the same cell over and over. Does the loop move on to that cell's predecessor, "
        "and was the cell ever given one? Until it is, a cell matrix holds (0, 0) for it."
    ),
    "recursion:long": "This maze needs more calls than the stack holds. Use a loop.",
    "slow": (
        "Some step takes longer as the maze grows. The usual one is a loop over the whole grid for "
        "each cell, when a cell has only four neighbours."
    ),
    "visited-on-push": (
        "Each neighbour is visited as it is pushed, so all of them are visited before the search "
        "goes deeper from any. In depth-first search, when is a cell visited?"
    ),
    "zero-cell": (
        "Your code is right whenever (0, 0) is a wall. A new cell matrix is full of (0, 0), and "
        "that is also a real cell. Can your code tell the one from the other?"
    ),
    "zero-marked": (
        "It marked (0, 0), which it had never visited. A new cell matrix is full of (0, 0), so "
        "that is what a cell with no predecessor seems to lead back to. Which cell has none?"
    ),
}

TERMS = {"visit": "MazeVisit", "mark_path": "MazeMarkPath", "true": "true", "false": "false"}

WORDING = Wording(
    {id: f"{REFUSAL} {sentence}" for id, (sentence, _) in COMPILING.items()}
    | {id: sentence for id, (sentence, _) in RUNNING.items()}
    | NOTES,
    {id: hint for id, (_, hint) in (COMPILING | RUNNING).items()} | HINTS,
    TERMS,
)
