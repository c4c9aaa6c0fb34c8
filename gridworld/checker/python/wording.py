"""All that the checker says about Python."""

from __future__ import annotations

from gridworld.course.rules import Wording

SENTENCES = {
    "syntax": "Python cannot read {file}: {message}.",
    "syntax:python2": "{file} is written in Python 2, and the checker runs Python 3.",
    "absent": "your file has no function called {name}.{guess}",
    "absent:empty": "your file has no code in it.",
    "absent:subclass": "your file has no subclass of Maze.",
    "absent:inside": "your file's {name} is inside {outer}, where the checker cannot call it.",
    "name": "{error}: {message}.{guess}",
    "name:unset": "your code read {name} from an object that has not been given one.",
    "index": "your code raised {error}: {message}.",
    "recursion": "your recursion went deeper than Python allows.",
    "crash": "your code raised {error}: {message}.",
    "crash:bare": "your code raised {error}.",
    "crash:exit": "your code called exit().",
    "crash:memory": "your code filled the memory.",
    "crash:died": "your code ended the whole Python process.",
    "crash:library": "your code imports {library}, which is not installed here.",
    "slow-queue": "pop(0) shifts the whole list along. A deque's popleft takes one step.",
}

HINTS = {
    "syntax": (
        "Look at that line and the one above it for a missing colon, bracket or quote, or for "
        "indentation that does not line up."
    ),
    "syntax:curly": (
        "The quotes on that line are curly, as a word processor or a PDF makes them. Python needs "
        "straight ones: type them again in your editor."
    ),
    "syntax:python2": ('Python 3 needs brackets, as in print("text") and raise Error("text").'),
    "absent": "The checker calls it by that name, spelt just so, at the top level of your file.",
    "absent:empty": "Has your work been saved, and is this the file that it is in?",
    "absent:subclass": "One begins: class MyMaze(Maze):",
    "absent:inside": "Its def belongs at the left margin.",
    "name": "Nothing has that name at that moment. Is it defined, or imported, before it is used?",
    "wrap": (
        "A cell on the edge has neighbours outside the grid. Are all four sides checked, before "
        "anything else about a cell is looked at? Python reads index -1 as the last one."
    ),
    "name:near": "Check the spelling and the capitals.",
    "name:foreign": "That is what C or Java calls it. In Python: {spelling}",
    "name:python2": "That is Python 2, and the checker runs Python 3. Here it is: {spelling}",
    "name:self": "{name} belongs to the object, and Python never looks there unless you say self.",
    "name:unset": (
        "Line {where} sets a plain variable called {name}, which is gone when that method ends. "
        "What goes in front of a name to keep it on the object?"
    ),
    "name:late": (
        "Line {where} sets {name}, but that line had not run for this object by then. What runs "
        "first? Making a Maze ends by calling markReachable."
    ),
    "name:attribute": "That kind of value has no {name}. Is it the value that you expected there?",
    "name:stand-in": (
        "The course's util.py has no {name}. If you have added one to yours, put that util.py "
        "beside this file."
    ),
    "name:tuple": "A plain tuple has no names: make a Cell(row, col), or write row, col = cell",
    "name:position": "That is a position, not a Square: self.rows[row][col] is the Square there.",
    "name:exit": "The maze hides its exit: maze.visit(cell) answers True when you get there.",
    "index": "Compare what was asked for with what is there.",
    "index:outside": "That position is not in the maze. Where did it come from?",
    "index:key": "Nothing had been stored under that key. Where should it have been?",
    "crash:empty": (
        "{name} was empty when that line took from it. What should end the loop, and is that "
        "asked before every take?"
    ),
    "crash:tie": (
        "Two entries of {name} tied on their first part, so Python went on to compare the {kind} "
        "objects in them, which have no order. What could you put in between that never ties?"
    ),
    "crash:unordered": (
        "{name} has to keep its entries in order, and Python cannot tell which of two {kind} "
        "objects is less. What should come first in an entry?"
    ),
    "crash:none": "{name} was None there. Where did it get that value?",
    "crash:in-place": (
        "{name} was None there. On line {where}, .{method}() changes its container and gives back "
        "None, and that None is then used as if it were the container."
    ),
    "crash:remove": (
        "Java's remove({index}) takes the item at that position. Python's looks for an item that "
        "equals {index}. Which method takes by position, and gives the item back?"
    ),
    "crash:uncalled": "{name} is a method itself, and not what it gives back. Does a call need ()?",
    "crash:local": (
        "{name} had no value yet. A function that assigns to a name anywhere has a variable of "
        "its own by that name. Does every route to this line set it?"
    ),
    "crash:input": 'Move it under if __name__ == "__main__":, which the checker does not run.',
    "crash:exit": "To stop searching, return. exit() ends the checker's run as well.",
    "crash:memory": "Something keeps growing. Does the loop that adds to it ever end?",
    "crash:module": "That module is not installed here, or beside your file. Is it spelt right?",
    "recursion": (
        "Python allows about 1,000 calls inside one another. On a maze this small, some call "
        "must be repeating an earlier one. What should have stopped it?"
    ),
    "recursion:long": (
        "Python allows about 1,000 calls inside one another, and this maze needs more. The "
        "recursion has to become a loop."
    ),
    "inherited": (
        "That is the part that this exercise asks you to write. Is your own method spelt as in "
        "the brief, and does it do the work without super()?"
    ),
    "inherited:model": "The answer has to be written in your own file.",
    "shared-rows": (
        "Two rows of one of your grids are the same list, so a change to one shows in the other. "
        "Multiplying a list of lists, or appending one list twice, does not copy it."
    ),
    "state-kept": (
        "Something is left over from the first call. Look for a list, set or grid made outside "
        "the function, on the class, or as a default argument."
    ),
    "slow": (
        "Some step takes longer as the maze grows. The usual ones are `in` on a list, which reads "
        "the whole list, and a loop or a copy inside the main loop."
    ),
}

TERMS = {"visit": "maze.visit", "mark_path": "maze.mark_path", "true": "True", "false": "False"}

WORDING = Wording(SENTENCES, HINTS, TERMS)
