"""What to think about next. Each says only what its id has shown, and none gives away the code.

A runner has the hints about its language, and an exercise those that are its own.
"""

from __future__ import annotations

from gridworld.course.exercise import Exercise
from gridworld.course.rules import Wording

# True of any search.
HINTS = {
    "answer": "{hint}",
    "idle": "Your code runs, but does not get as far as {visit}. Which test or loop keeps it away?",
    "first": "Begin at the start, which is not always (0, 0). It is visited too, and first.",
    "wall": "Before the search moves to a neighbour, what should it ask about that very cell?",
    "jump": "A move is one step north, south, east or west. Check how you work out a neighbour.",
    "twice": "Follow this maze by hand. What should have stopped the second visit?",
    "after-exit": "{visit} answers {true} at the exit. What does your code do with that answer?",
    "wrap": (
        "A cell on the edge has neighbours outside the grid. Are all four sides checked, before "
        "anything else about a cell is looked at?"
    ),
    "start-not-marked": (
        "The start is the only cell that it comes back to. What is done for every other cell, to "
        "keep the search from taking it for a new one?"
    ),
    "unmarked-start": "The start can be reached too. Where does it get its Mark?",
    "missing-visited-check": (
        "There are two ways to that cell. When the search comes to it by the second, what should "
        "happen?"
    ),
    "to-and-fro": (
        "It goes to and fro for ever. Are cells marked as visited, and is the mark looked at "
        "before a cell is used again?"
    ),
    "missed": "It stopped too soon. Follow this maze by hand: what should have led to {cell}?",
    "missed:never": "Write out the four neighbours of (1, 1) as your code works them out.",
    "missed:here": (
        "When one neighbour is no good, the others still need their turn. Does something end "
        "the turn early, or does a test look at the wrong cell?"
    ),
    "missed:edge": (
        "It keeps off a row or a column at the edge. Rows run from 0 to height - 1, and columns "
        "from 0 to width - 1, both ends included."
    ),
    "right-if-square": (
        "Your code is right whenever the height equals the width, so look for one of them in the "
        "other's place. The row comes first, and goes with the height."
    ),
    "right-if-symmetric": (
        "Your code is right whenever swapping rows for columns leaves the maze the same, so look "
        "for a position that is the wrong way round. The row comes first."
    ),
    "order": "Work this maze by hand, and see where your order first differs.",
    "needs-a-stack": (
        "Your search visits the nearest cells first, as one with a queue would. Which cell should "
        "come next, if it is to keep going deeper?"
    ),
    "path": "Which cells should be marked, and how does your code tell them from the others?",
    "path-ends": "The path is every cell from the start to the exit, both included.",
    "path-stuck": "It marks the same cell over and over. What moves it on to the next?",
    "return": (
        "The search itself is right. {function} returns {true} if there is a way out and {false} "
        "if there is not, on every route through it."
    ),
    "endless": (
        "Look at the loop that it was in. What has to change for that to end, and does every time "
        "round bring it nearer?"
    ),
    "endless:large": "The work grows far faster than the maze. Is some of it done many times over?",
}

# True of those with an open list, and predecessors.
OPEN_LIST_HINTS = {
    "wall": "Before a neighbour joins the open list, what should you ask about that very cell?",
    "marked-on-dequeue": (
        "That cell joined the queue a second time while it was waiting its turn. When is the "
        "earliest that you could mark it?"
    ),
    "marked-on-push": (
        "This is what happens when a cell is marked as it is pushed: a deeper cell cannot push it "
        "again, so it waits low in the stack. In depth-first search, when does a cell get its mark?"
    ),
    "missing-visited-check": (
        "A cell can be reached more than once before its turn comes. When it comes up the second "
        "time it has been visited already: what should happen then?"
    ),
    "needs-a-queue": (
        "The newest cell is coming off first, as it would from a stack. Which cell should come "
        "off next, if the search is to spread out in waves?"
    ),
    "needs-a-stack": (
        "The oldest cell is coming off first, as it would from a queue. Which cell should come "
        "off next, if the search is to keep going deeper?"
    ),
    "missed": (
        "It stopped too soon. Follow this maze by hand: does {cell} ever join the open list, and "
        "if it does, why is it not used?"
    ),
    "missed:stays-put": (
        "It hardly leaves the start, even in an open room. Do the start's neighbours join the "
        "list that the loop takes from, and what becomes of them when they come off?"
    ),
    "order": (
        "Work this maze by hand, writing down the open list after each step, and see where yours "
        "first differs."
    ),
    "path": (
        "The visits are right, so look at how the way back is recorded and followed. Does each "
        "cell lead back to the cell that it was reached from?"
    ),
    "path-ends": (
        "The path is every cell from the start to the exit, both included. Where does the way "
        "back begin, and what makes it stop?"
    ),
    "path-circles": (
        "The way back goes round in a circle, and never gets to the start. Which cell on it "
        "was given the wrong cell to lead back to?"
    ),
    "path-long": "The way back from a cell is the first way that reached it. Is that replaced?",
}

# What a line did that no right search does, by the id of its Misstep; and a question.
MISSTEPS = {
    "closed": (
        "added {cell} to the open list, though it is not an open cell of the maze.",
        "Which test should have kept it out?",
    ),
    "first": ("began the search at {cell}, which is not the start.", "Which cell comes first?"),
    "answer": ("gave that answer.", "Work it out by hand. Where does yours first differ?"),
    "cheaper": (
        "turned {cell} away, though the way through {other} is cheaper than the one it has.",
        "What should happen to a waiting cell when a cheaper way to it is found?",
    ),
    "turned-away": (
        "was the last to ask about {cell}, an open neighbour of {other}, which was then left out.",
        "Work that test out by hand. Which part of it kept the cell out, and should it have?",
    ),
    "goes-on": (
        "visited {cell}, which is the exit, but the search went on.",
        "When a visit says that this is the exit, what is left to do?",
    ),
    "lost": (
        "made a call, and the search went on though a call had found the exit, {cell}.",
        "When a call has found the exit, what should the caller do?",
    ),
    "marked-late": (
        "marked {cell} only after it had been added to the open list twice.",
        "When is the earliest that you could mark it?",
    ),
    "unrecorded": (
        "led to {cell} a second time. No set, list or grid in view says that it has been reached.",
        "How could the search know, wherever it comes from, that it has been there before?",
    ),
    "let-out": (
        "let {cell} by, though it is outside the maze.",
        "Which rows and which columns does this maze have?",
    ),
    "stranger": (
        "gave {cell} the predecessor {other}, which is not one of its neighbours.",
        "Which cell was the search standing on, and which had it just found?",
    ),
    "backwards": (
        "gave {cell} the predecessor {other}, though the search got to {cell} first.",
        "Which of the two was reached from the other?",
    ),
    "rewritten": (
        "gave {cell} the predecessor {other}, after its turn was over.",
        "When should a cell's predecessor be left as it is?",
    ),
    "cost": (
        "worked out {cost} for {cell}, which is not any neighbour's number plus one move.",
        "Which cell was it reached from, and what did that move add?",
    ),
    "cost:start": ("gave the start the number {cost}.", "How far is the start from itself?"),
    "cost:rises": (
        "raised the number of {cell} to {cost}.",
        "When a cell is reached again by a longer way, what should happen?",
    ),
    "cost:stale": (
        "lowered the cost of {cell} to {cost}, but its predecessor stays as it was.",
        "Which way does the path go back from there?",
    ),
    "priority": (
        "led to the priority {priority} for {cell}, though the way there costs {cost}.",
        "What should the entries be ordered by?",
    ),
    "estimate": (
        "led to the priority {priority} for {cell}. The way there costs {cost}, and the "
        "difference is no fair estimate of the rest.",
        "Work out both parts of that priority by hand. Which differs from yours?",
    ),
    "remembers": (
        "changed something outside the Move.",
        "A search tries many ways at once, and all of them see that. What has each to itself?",
    ),
    "replaces": (
        "put the new occupant where the one before it was kept.",
        "What kind of value can hold several things at once?",
    ),
    "shape": (
        "made `{name}` with {shape}, which is this maze on its side.",
        "Which comes first, the row or the column?",
    ),
    "let-by": (
        "let {cell} by, though it had been marked and its turn was over.",
        "Is the mark in the very set or grid that is asked, and in the same form?",
    ),
    "marked-early": (
        "marked {cell} while it was still waiting. So it lay low in the stack when it was due.",
        "In depth-first search, when does a cell get its mark?",
    ),
    "too-soon": (
        "went on to {cell} while {other}, which was due first, had not had its turn.",
        "Which of the waiting cells should come off next, and what decides which one does?",
    ),
    "unasked": (
        "let {cell} by, and no line had asked whether it is a Wall.",
        "What has to be known about a cell before the search moves to it?",
    ),
    "let-round": (
        "let the search off one edge of the maze, and so it came to {cell} at the other.",
        "Which rows and which columns does this maze have? What does Python do with -1?",
    ),
    "path:end": (
        "had {cell} in hand, but the way back went without marking it.",
        "The path has both its ends. Which cells does this loop mark, and which not?",
    ),
    "leap": (
        "came to {cell}, which is not one step from any cell that had been reached.",
        "Write out the neighbours of (0, 0) as your code works them out. Is each of them right?",
    ),
    "copied": (
        "made a copy of the marks. What other calls had marked, such as {cell}, is not in it.",
        "When a call comes back from a dead end, who should know where it has been?",
    ),
    "path:unmarked": (
        "returned True from the call for {cell}, which was never marked as path.",
        "Which calls are on the way out?",
    ),
    "pushes-in": (
        "put {cell} ahead of {other}, which was due first.",
        "At which end of a queue should a new cell join?",
    ),
    "list-anew": (
        "began a new open list while {cell} was still waiting in the old one.",
        "How can the next cell be chosen from all that wait, wherever they were found?",
    ),
    "visited-early": (
        "visited {cell} as soon as it was found, though {other} was due first.",
        "What decides whose turn it is? Has this cell been through that yet?",
    ),
    "hand-off": (
        "led to {cell}, where a hand on the wall leads to {other}.",
        "Which way were you facing, and which turn should be tried first?",
    ),
    "gives-up": (
        "led to the walk ending at {cell}, from where a hand on the wall goes on to {other}.",
        "A walk may come to a cell again. What shows that it is going round in circles?",
    ),
    "start-skipped": (
        "marked the start before its turn. So when it came off the open list, it was skipped.",
        "If marked cells are skipped as they come off, when should a cell get its mark?",
    ),
    "start-unmarked": (
        "left the start without a mark, and so {cell} was added to the open list again.",
        "Every other cell is marked as it joins the open list. Where does the start join it?",
    ),
    "cost:unheard": (
        "lowered the cost of {cell} to {cost}, but its entry in the heap stays as it was.",
        "A heap sees only its own entries. How can it learn of a lower cost?",
    ),
    "left-waiting": (
        "ended the search while {cell} was still waiting for its turn.",
        "When is it safe to say that there is no way on?",
    ),
    "dropped": (
        "took {cell} off the open list, but it was never visited.",
        "Which test turned it away, and why?",
    ),
    "never-added": (
        "marked {cell}, which then never had its turn.",
        "A marked cell is either waiting or finished. Where should this one have begun to wait?",
    ),
    "turn-ends": (
        "ended the turn of {other} before its neighbour {cell} had been tried.",
        "When one neighbour leads nowhere, do the others still get their turn?",
    ),
    "ignored": (
        "visited {cell}, which is the exit, but the result of that visit is ignored.",
        "A cell needs only one visit. What should happen when it says that this is the exit?",
    ),
    "unmarked": (
        "took the mark off {cell}, which was then visited again.",
        "Once a cell has been visited, can there be any need to go there again?",
    ),
    "added-again": (
        "added {cell} to the open list again, after its turn was over.",
        "Had it been marked? If so, why did the test not see the mark?",
    ),
    "added-twice": (
        "added {cell} to the open list while it was already waiting there.",
        "When is the earliest that you could mark it?",
    ),
    "not-skipped": (
        "came to {cell} a second time, and it was not skipped.",
        "What should happen to a cell whose turn is over?",
    ),
    "path:early": (
        "marked {cell} as path before any exit had been found.",
        "A cell is on the path only if the way out goes through it. When is that known?",
    ),
    "path:apart": (
        "marked {cell} as path straight after {other}, which is not beside it.",
        "The path leads from each cell to a neighbour. How does your code know to which?",
    ),
    "path:short": (
        "ended the way back, though the marks do not yet lead from the start to the exit.",
        "The path leads from each cell to a neighbour. How does your code know to which?",
    ),
    "path:loose": (
        "marked {cell} as path, but the marks do not lead through it from the start to the exit.",
        "The path leads from each cell to a neighbour. How does your code know to which?",
    ),
}


def general_hints(exercise: Exercise) -> Wording:
    """The hints that fit an exercise, if neither it nor the language has its own."""
    listed = exercise.open_list in ("queue", "stack", "heap")
    return Wording(hints={**HINTS, **(OPEN_LIST_HINTS if listed else {})})
