"""What to ask about a faulty line, by the kind of Change that mends it. None gives the change away.

`{it}` is the part of the line that the Change alters, or else "this line".
"""

QUESTIONS = {
    # Within an expression.
    "comparison": "For which values should {it} be true? Try the ones at the very edge.",
    "identity": "Look at {it}. `is` asks for the very same object, and `==` for an equal one.",
    "operator": "Work out {it} by hand. Is that the value that you meant?",
    "logic": "Say {it} aloud in words. When should it be true, and when is it?",
    "constant": "Look at {it}. Work out by hand what it should be here.",
    "limit": "Look at {it}. Is that large enough for every maze?",
    "eager": "Look at {it}. When is that list worked out: all at once, or only as far as needed?",
    "digits": "Look at {it}. How many digits does that give for a number below 16?",
    "members": "Go through {it} one by one. Is each of them needed, and is any missing?",
    "name": "Look at {it}. Is that the one that you meant here?",
    "self": "Look at {it}. Does it belong to this one call, or to the object?",
    "swap": "Look at {it}. Is each part in the place where the rest of your code expects it?",
    "value": "Look at {it}. What does the rest of your code need to get here?",
    "sum": "Look at {it}. Does it count everything that it should?",
    "state": "Look at {it}. Is that enough to tell one situation from another?",
    "call": "Look at {it}. Is it a function, to be called, or a value?",
    "arguments": "Look at {it}. What does that function expect to be given?",
    "start": "Look at {it}. What should it hold before the search has done anything?",
    "joined": "Look at {it}. What does + do with two tuples?",
    "key": "Look at {it}. By what does it compare the items, and by what should it?",
    "whole": "Look at {it}. Is it being taken as one item, or as a collection of its parts?",
    "absent": "Look at {it}. What if nothing has been stored there yet?",
    "none": "Some methods change a list where it is, and give back None. What does this one give?",
    # Things that are shared.
    "copy": "Look at {it}. Is this a new one, or the same one under a second name?",
    "rows": "Multiplying a list repeats the very same row. How many different rows are there?",
    "default": "A default is made once, when the def is read. What is in it at the next call?",
    "shared": "This is made only once. What does it hold when it is next needed?",
    "local": "Assigning to a name inside a function makes a new variable. Which one did you mean?",
    "two jobs": "This value is both stored and used as a priority. Should the two be the same?",
    "spoilt": "The line before has just changed a variable. Does this line need the old value?",
    "reused": "Look at {it}. What had that name before the loop, and is it needed again?",
    "carried": "What does the next turn of the loop start from, once this line has run?",
    # The open list.
    "end": "Which of the waiting items should come off next, and which one does?",
    "heap": "A list stays a heap only if heapq does all the adding and taking. Does it here?",
    "tie": "When two entries are compared, what decides which comes first? Can Python always tell?",
    "when": "Should this happen when a cell is added to the open list, or when it is taken off?",
    # Tests.
    "order": "The parts of a test are tried from left to right. Which has to come first?",
    "test": "What should this line be asking?",
    "excess": "Which case does this test decide wrongly? Is all of it needed?",
    "condition": "Which case does this test decide wrongly? What else does it need to ask?",
    "bounds": "What happens here at each of the four edges of the grid?",
    "seen": "What happens here to a cell that has been dealt with before?",
    "better": "What should happen here when a cell is reached again, by a cheaper or dearer way?",
    "branch": "When should this test be made, and how many times?",
    # Statements.
    "equals": "Does this line change anything, or only ask a question?",
    "assign": "This line works something out. What becomes of the result?",
    "return": "What should be returned at this point?",
    "printed": "Printing shows a value to you. How is the caller to get it?",
    "early": "This returns whatever the answer is. What is left untried when the answer is no?",
    "jump": "Where should your code go on from after this line, and where does it?",
    "delete": "Should this be happening at this point at all?",
    "move": "Is this the right moment for it? What has happened by then, and what has not?",
    "inside": "Look at its indentation. When should it run, and how often?",
    "outside": "Look at its indentation. When should it run, and how often?",
    "indent": "Look at which block it is in. When should it run, and how often?",
    "no break": "Where does your code go after the last line of this case?",
    "semicolon": "What exactly does this test or loop govern? Look at the very end of the line.",
    "hidden": "A type in front of a name makes a new variable. What becomes of the old one?",
    # Something missing.
    "unset": "What is in this variable before your code first stores anything in it?",
    "insert": "A step is missing beside this line. What else has to happen at this point?",
    "unrecorded": "A step is missing beside this line. What has to be recorded at this point?",
    "advance": "A step is missing beside this line. What has to change before the next turn?",
    "no return": "Something is missing after this line. What is returned if your code gets there?",
    "no jump": "Something is missing beside this line. Should the loop carry on from here?",
    "no condition": "A test is missing beside this line. When should your code not go on?",
    "no bounds": "A test is missing beside this line. What happens at the edges of the grid?",
    "no seen": "A test is missing beside this line. What if this cell was dealt with before?",
    "no better": "A test is missing beside this line. What if a cheaper way is already known?",
}

# Kinds whose line only stands beside a gap, so that its own values would distract.
BESIDE_A_GAP = ("insert", "unrecorded", "advance", "no return", "no jump", "no condition")


def question_for(kind: str, about: str) -> str:
    """The question, about a part of the line if that is short enough to quote."""
    it = f"`{about}`" if 0 < len(about) <= 50 and "\n" not in about else "this line"
    return QUESTIONS.get(kind, "Is that what you meant it to do?").replace("{it}", it)
