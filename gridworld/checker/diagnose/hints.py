"""What to think about next. None of these gives away the code."""

HINTS = {
    # By mistake, or by a narrower case of one.
    "start-not-marked": (
        "The start was never marked as visited, so its neighbour took it for a new cell. What "
        "do you do for every other cell at the moment that it joins the open list?"
    ),
    "marked-on-dequeue": (
        "A cell is marked only when it comes off the queue, so while it waits, each of its "
        "neighbours can add it again. When is the earliest that you could mark it?"
    ),
    "marked-on-push": (
        "A cell is marked as it is pushed, so a deeper cell cannot push it again, and it "
        "waits at the bottom of the stack. In depth-first search, when does a cell get its "
        "mark?"
    ),
    "missing-visited-check": (
        "A cell can be reached more than once before its turn comes. When it comes up the "
        "second time it is marked already: what should happen then?"
    ),
    "needs-a-queue": (
        "The newest cell is coming off first, as it would from a stack. Which cell should "
        "come off next, if the search is to spread out in waves?"
    ),
    "needs-a-stack": (
        "The oldest cell is coming off first, as it would from a queue. Which cell should "
        "come off next, if the search is to keep going deeper?"
    ),
    "exit-ignored": (
        "maze.visit answers True at the exit. What does your code do with that answer?"
    ),
    "path-incomplete": (
        "The path is every cell from the start to the exit, both included. Look at the first "
        "and the last time round the loop that marks it. If more is missing, is each new "
        "cell's predecessor set?"
    ),
    "no-bounds-check": (
        "A cell on the edge has neighbours outside the grid. Check all four sides before you "
        "look at anything else about a cell. Python reads index -1 as the last one."
    ),
    "wall-not-checked": ("Before a neighbour joins the open list, what should you ask about it?"),
    "missing-direction": ("Write out the four neighbours of (1, 1) as your code works them out."),
    "gives-up": (
        "When one neighbour is no good, the others still need their turn. Does a break, a "
        "return or an elif end the turn early?"
    ),
    "stays-put": (
        "It hardly leaves the start. Are neighbours added to the very list that the loop "
        "takes from? Does the loop go on until that is empty? Is a cell skipped for a mark "
        "that it got as it was added?"
    ),
    "tight-bounds": (
        "It keeps off a row or a column at the edge. Rows run from 0 to height - 1, and "
        "columns from 0 to width - 1, both ends included."
    ),
    "row-col-swapped": (
        "Your code is right when the height equals the width, so somewhere the two are "
        "swapped. The row comes first, and goes with the height."
    ),
    "shared-rows": (
        "Every row of one of your grids is the same list, so marking a cell marks its whole "
        "column. Multiplying a list of lists repeats the rows; it does not copy them."
    ),
    "state-kept": (
        "Something is left over from the first call. Look for a list, set or grid made "
        "outside the function, on the class, or as a default argument."
    ),
    "wrong-return": (
        "The search itself is right. solve returns True if there is a way out and False if "
        "there is not, on every route through the function."
    ),
    "misspelt-name": (
        "Check the spelling and the capitals, and that it is defined or imported before it is "
        "used. The brief lists the names that you can use."
    ),
    "syntax-error": (
        "Look at that line and the one above it for a missing colon, bracket or quote, or for "
        "indentation that does not line up."
    ),
    "crash": ("Print the values used on that line, just before it, and check again."),
    "recursion-limit": (
        "Python allows about 1,000 calls inside one another. On a tiny maze, that means going "
        "back to visited cells. On a long one, the recursion has to become a loop."
    ),
    "never-ends": (
        "Look at the loop that reaches that line, perhaps from another function. What has to "
        "change for it to end, and does every time round bring that nearer? Does a cell "
        "really leave the open list?"
    ),
    "brackets": "A method is named on that line but not called. Does it need () after it?",
    "never-marks": (
        "It goes to and fro for ever. Are cells marked as visited, and is the mark looked at "
        "before a cell is used again?"
    ),
    "too-slow": (
        "Some step takes longer as the maze grows. `in` on a list reads the whole list; on a "
        "set, or with a grid of booleans, it takes one step."
    ),
    "doubling": (
        "The same cells are being worked on again and again. Is a cell's mark ever taken "
        "away, or set too late?"
    ),
    "inherited": (
        "That is the part that this exercise asks you to write. Check that your method's name "
        "is spelt as in the brief, and that it does not call super()."
    ),
    "not-cheapest": (
        "The first way found to a cell may not be the cheapest. Is the heap ordered by the "
        "whole cost from the start, and can a cheaper way replace a dearer one? An estimate "
        "must never be too high."
    ),
    "estimate-unused": (
        "What could be added to a cell's priority to make cells near maze.exit come off "
        "first? If you have an estimate, work it out for this cell: it must grow with the "
        "distance in every direction."
    ),
    "hand-off-wall": (
        "The turns depend on the way that you are facing, not on the compass: try the side of "
        "your hand, then ahead, then the other side, then back."
    ),
    "wrong-distance": (
        "The start is at 0, and a Square is one further than the Square from which it was "
        "first marked. Is each distance set once, at that moment?"
    ),
    "wrong-colour": (
        'Return a name such as "gold" or digits such as "#ffd700", and a different one for '
        'each wave. f"{number:02x}" writes 0 to 255 as two digits.'
    ),
    "wrong-neighbours": (
        "Each Square keeps the Squares north, south, west and east of it that are inside the "
        "grid, and no others."
    ),
    "predecessors": (
        "The loop that marks the path never gets back to the start. Does it move on each time "
        "round? If so, the predecessors go in a circle: set one only when its cell is added, "
        "and to the cell that added it."
    ),
    "idle": (
        "Your code runs, but never calls maze.visit(cell). Is the start put on the open list? "
        "Does the loop begin (is_empty needs its brackets)? Is the start skipped because it "
        "is marked already?"
    ),
    # By the error, for a crash.
    "EOFError": ('Move it under if __name__ == "__main__":, which the checker does not run.'),
    "SystemExit": ("To stop searching, return. exit() ends the checker's run as well."),
    "MemoryError": ("Something grows each time round a loop, and the loop does not end."),
    "ModuleNotFoundError": (
        "That module is not installed here. Python's own are all that you need."
    ),
    # By symptom, where we cannot put a cause to it.
    "first": ("Begin at maze.start, which is not always (0, 0). It is visited too, and first."),
    "jump": ("A move is one step north, south, east or west. Check how you work out a neighbour."),
    "twice": (
        "Is maze.visit called twice for one cell? Or is a cell added to the open list in "
        "place of its neighbour?"
    ),
    "missed": (
        "It stopped too soon. Does the loop go on until the open list is empty, always with "
        "the cell just taken? Does every neighbour get its turn, with no elif, break or "
        "return in the way?"
    ),
    "wall_follower missed": (
        "It gave up too soon. Coming back to a cell is normal, as when leaving a dead end. "
        "What else must be the same before you are really going round in circles?"
    ),
    "order": (
        "Work this maze by hand, writing down the open list after each step, and see where "
        "yours first differs."
    ),
    "path": (
        "Mark only the cells that you meet by following the predecessors back from the exit. "
        "Is each cell's predecessor the cell that added it?"
    ),
    "path-long": (
        "A cell's predecessor should be the first cell that reached it. Is it overwritten?"
    ),
}


def hint_for(exercise: str, key: str) -> str:
    """The exercise's own hint for something, or else the general one."""
    return HINTS.get(f"{exercise} {key}") or HINTS.get(key, "")
