"""Answers in C, right and wrong, each as a few edits of a base. All are model-labelled.

In the new text of a wrong answer, @ marks each line that it would be fair to blame.
"""

# ruff: noqa: E501

from typing import NamedTuple

from helpers import ROOT

MODELS = ROOT / "exercises" / "c" / "solutions"

# One long function, with a block for each direction.
LONGHAND = """#include <stdio.h>
#include "cell.h"
#include "helpers.h"
#include "Maze.h"
#include "Queue.h"

bool solve(Maze m)
{
    int height = MazeHeight(m);
    int width = MazeWidth(m);
    bool **seen = createBoolMatrix(height, width);
    struct cell **prev = createCellMatrix(height, width);
    Queue q = QueueNew();
    struct cell start = MazeGetStart(m);
    QueueEnqueue(q, start);
    seen[start.row][start.col] = true;
    while (QueueSize(q) > 0)
    {
        Item v = QueueDequeue(q);
        if (MazeVisit(m, v) == true)
        {
            struct cell p = v;
            while (!(p.row == start.row && p.col == start.col))
            {
                MazeMarkPath(m, p);
                p = prev[p.row][p.col];
            }
            MazeMarkPath(m, p);
            QueueFree(q); freeBoolMatrix(seen); freeCellMatrix(prev);
            return true;
        }
BLOCKS    }
    QueueFree(q);
    freeBoolMatrix(seen);
    freeCellMatrix(prev);
    return false;
}
""".replace("BLOCKS", "".join(f"""        struct cell {w} = {{{cell}}};
        if ({w}.{inside} && !MazeIsWall(m, {w})
            && !seen[{w}.row][{w}.col])
        {{
            seen[{w}.row][{w}.col] = true;
            prev[{w}.row][{w}.col] = v;
            QueueEnqueue(q, {w});
        }}
""" for w, cell, inside in [
    ("up", "v.row - 1, v.col", "row >= 0"), ("down", "v.row + 1, v.col", "row < height"),
    ("left", "v.row, v.col - 1", "col >= 0"), ("right", "v.row, v.col + 1", "col < width"),
]))  # fmt: skip

# Prototypes, helpers, pairs of ints and memory of its own.
HELPED = """#include <stdlib.h>
#include "Maze.h"
#include "Stack.h"
#include "matrix.h"
#define WAYS 4

int dr[] = {-1, 0, 1, 0};
int dc[] = {0, 1, 0, -1};
bool valid(Maze m, int r, int c);
void trace(Maze m, Cell **from, Cell at); bool unwritten(Maze m, Cell c);

bool solve(Maze m) {
    int h = MazeHeight(m), w = MazeWidth(m);
    bool **done = malloc(h * sizeof(bool *));
    for (int i = 0; i < h; i++) done[i] = calloc(w, sizeof(bool));
    Cell **from = createCellMatrix(h, w);
    Stack s = StackNew();
    StackPush(s, MazeGetStart(m));
    bool found = false;
    while (!found && !StackIsEmpty(s)) {
        Cell c = StackPop(s);
        if (done[c.row][c.col]) continue;
        done[c.row][c.col] = true;
        if (MazeVisit(m, c)) {
            trace(m, from, c);
            found = true;
        }
        for (int d = 0; d < WAYS; d++) {
            int r = c.row + dr[d];
            int k = c.col + dc[d];
            if (valid(m, r, k) && !done[r][k]) {
                from[r][k] = c;
                StackPush(s, (Cell){r, k});
            }
        }
    }
    for (int i = 0; i < h; i++) free(done[i]);
    free(done);
    freeCellMatrix(from);
    StackFree(s);
    return found;
}

bool valid(Maze m, int r, int c) {
    if (r < 0 || r >= MazeHeight(m)) return false;
    if (c < 0 || c >= MazeWidth(m)) return false;
    return(!MazeIsWall(m, (Cell){r, c}));
}

void trace(Maze m, Cell **from, Cell at) {
    Cell start = MazeGetStart(m);
    MazeMarkPath(m, at);
    if (at.row == start.row && at.col == start.col) return;
    trace(m, from, from[at.row][at.col]);
}
"""

# A wall follower with an enum, and a switch.
SWITCHED = """#include "Maze.h"
typedef enum { NORTH, EAST, SOUTH, WEST } Way;
static Cell step(Cell c, Way way) {
    switch (way) {
        case NORTH: c.row--; break;
        case EAST: c.col++; break;
        case SOUTH: c.row++; break;
        case WEST: c.col--; break;
    }
    return c;
}
static Way left(Way way) { return way == NORTH ? WEST : way - 1; }
static bool can(Maze m, Cell *c) {
    if (c->row < 0 || c->row >= MazeHeight(m)) return false;
    return c->col >= 0 && c->col < MazeWidth(m) && !MazeIsWall(m, *c);
}
bool solve(Maze m) {
    Cell c = MazeGetStart(m), next;
    Way way = NORTH;
    int turns = 8 * MazeHeight(m) * MazeWidth(m);
    do {
        if (MazeVisit(m, c)) return true;
        next = step(c, way);
        if (can(m, &next)) {
            c = next;
            way = left(way);
        } else way = (way + 1) % 4;
    } while (turns-- > 0);
    return false;
}
"""


def model(name):
    return name, (MODELS / name).read_text(encoding="utf-8")


BFS, DFS = model("solveBfs.c"), model("solveDfs.c")
BACK, LEFT = model("solveDfsBacktrack.c"), model("solveKeepLeft.c")
LONG, HELP = ("solveBfs.c", LONGHAND), ("solveDfs.c", HELPED)
WAYS = ("solveKeepLeft.c", SWITCHED)


class Answer(NamedTuple):
    file: str
    source: str
    verdict: str  # the mistake of a wrong one, and the note of a right one
    lines: set

    def written_in(self, folder):
        (path := folder / self.file).write_text(self.source, encoding="utf-8")
        return str(path)


def edited(base, verdict, *edits):
    """Each edit is "old => new", wherever the old text stands."""
    file, source = base
    for edit in edits:
        old, new = edit.split(" => ")
        assert old in source, old
        source = source.replace(old, new)
    lines = {number for number, text in enumerate(source.split("\n"), 1) if "@" in text}
    return Answer(file, source.replace("@", ""), verdict, lines)


MARK = "visited[next.row][next.col] = true;"
SKIP = "if (visited[current.row][current.col]) continue;"
POPPED = "visited[current.row][current.col] = true;"
EXIT = "if (MazeVisit(m, current)) {\n            markPath(m, predecessor, current);\n            found = true;\n            break;\n        }"
FOUR = "for (int i = 0; i < 4; i++) {\n            Cell next = {current.row + STEPS[i].row, current.col + STEPS[i].col};"
SCAN = "@for (int r = 0; r < MazeHeight(m); r++)\n        @for (int c = 0; c < MazeWidth(m); c++) {\n            Cell next = {r, c};\n            if (abs(r - current.row) + abs(c - current.col) != 1) continue;"
UNTIL = "while (c.row != start.row || c.col != start.col) {"

RIGHT = {
    "bfs": edited(BFS, ""),
    "dfs": edited(DFS, ""),
    "backtrack": edited(BACK, ""),
    "keep-left": edited(LEFT, ""),
    "keep-right": edited(("solveFollowWall.c", LEFT[1]), "", "+ 3) => + 5)", "+ 1) => + 3)"),
    "switched": edited(WAYS, ""),
    "longhand": edited(LONG, ""),
    "helped": edited(HELP, ""),
    "start-unmarked": edited(LONG, "queued-twice repeats", "    seen[start.row][start.col] = true;\n => "),
    "start-asked-first": edited(BFS, "repeats", "bool found = false; => bool found = MazeVisit(m, start);"),
    "visit-before-skip": edited(DFS, "repeats", f"{SKIP} => ", f"{POPPED} => ", f"{EXIT} => {EXIT}\n{SKIP}\n{POPPED}"),
    "first-predecessor": edited(DFS, "short-cut", "predecessor[next.row][next.col] = current; => if (!pushed[next.row][next.col]++) predecessor[next.row][next.col] = current;", "bool found = false; => bool found = false;\n    char pushed[MazeHeight(m)][MazeWidth(m)];\n    memset(pushed, 0, sizeof pushed);", "<stdbool.h> => <string.h>"),
    "exit-asked-again": edited(BFS, "repeats", "found = true; => found = MazeVisit(m, current);"),
    "global-flag": edited(HELP, "", "    bool found = false;\n => ", "int dr[] => bool found;\nint dr[]"),
    "prints": edited(BFS, "", "        Cell current =  =>         QueueDump(queue, stderr);\n        printf(\"%c\\n\", 30);\n        Cell current = "),
    "goto-and-switch": edited(BFS, "", "break; => switch (found) { case 1: goto done; default: break; }", "    QueueFree => done:\n    QueueFree"),
    "arrays": edited(BFS, "", "<stdbool.h> => <string.h>", "bool **visited = createBoolMatrix(MazeHeight(m), MazeWidth(m)); => bool visited[MazeHeight(m)][MazeWidth(m)];\n    memset(visited, 0, sizeof visited);", "freeBoolMatrix(visited); => "),
    "unused-result": edited(BFS, "", "static void markPath => static int markPath"),
    "own-main": edited(BACK, "", "bool solve => int main(void) { return 1; }\nbool solve"),
}  # fmt: skip

WRONG = {
    # Height for width.
    "sides-swapped": edited(LONG, "row-col-swapped", "int height = MazeHeight => @int height = MazeWidth", "int width = MazeWidth => @int width = MazeHeight"),
    "height-twice": edited(LONG, "row-col-swapped", "int width = MazeWidth => @int width = MazeHeight"),
    "matrices-swapped": edited(LONG, "row-col-swapped", "Matrix(height, width) => Matrix(@width, height)"),
    "col-below-height": edited(HELP, "row-col-swapped", "c >= MazeWidth => @c >= MazeHeight"),
    # Bounds.
    "at-most-height": edited(BFS, "no-bounds-check", "c.row < MazeHeight => @c.row <= MazeHeight"),
    "both-at-most": edited(LONG, "no-bounds-check", "row < height => @row <= height", "col < width => @col <= width"),
    "above-zero": edited(LONG, "other", "left.col >= 0 => @left.col > 0"),
    "marks-before-bounds": edited(HELP, "no-bounds-check", "valid(m, r, k) && !done[r][k] => @!done[r][k] && valid(m, r, k)"),
    "no-bounds": edited(LONG, "no-bounds-check", "down.row < height &&  => @"),
    "bounds-of-the-wrong-cell": edited(LONG, "no-bounds-check", "right.col < width => @v.col < width"),
    "no-wall-test": edited(BFS, "wall-not-checked", "return inside && !MazeIsWall(m, c); => @return inside;"),
    # Directions.
    "three-ways": edited(HELP, "missing-direction", "WAYS 4 => @WAYS 3"),
    "five-ways": edited(BFS, "crash", "i < 4 => @i <= 4"),
    "table-slip": edited(HELP, "missing-direction", "{0, 1, 0, -1} => @{0, 1, 0, 1}"),
    "pasted-block": edited(LONG, "missing-direction", "v.row, v.col - 1 => @v.row, v.col + 1", "left.col >= 0 => @left.col >= 0 && left.col < width"),
    # Marks and order.
    "marks-on-push": edited(DFS, "marked-on-push", f"        {SKIP}\n        {POPPED}\n => ", f"StackPush(stack, next); => StackPush(stack, next);\n@{MARK}", "StackPush(stack, start); => StackPush(stack, start);\nvisited[start.row][start.col] = true;"),
    "visits-on-push": edited(DFS, "visited-on-push", f"{EXIT} => MazeVisit(m, start);", "while (!Stack => while (!found && !Stack", "StackPush(stack, next); => StackPush(stack, next);\n@" + EXIT.replace("current", "next")),
    "marks-on-dequeue": edited(BFS, "marked-on-dequeue", f"{MARK} => @", f"QueueDequeue(queue); => QueueDequeue(queue);\n@{POPPED}"),
    "never-marks": edited(DFS, "never-ends", f"{SKIP}\n        {POPPED} => @{SKIP}\n@", "Cell current = => @Cell current ="),
    "stack-for-queue": edited(("solveBfs.c", DFS[1]), "wrong-container", "StackPop => @StackPop", "StackNew => @StackNew"),
    "front-for-dequeue": edited(BFS, "never-ends", "QueueDequeue => @QueueFront"),
    "no-break": edited(BFS, "exit-ignored", "found = true;\n            break; => @found = true;\n@"),
    # The path.
    "no-start": edited(BFS, "path-incomplete", f"{UNTIL} => @{UNTIL}", "}\n    MazeMarkPath(m, start); => @}\n@"),
    "never-advances": edited(LONG, "never-ends", "MazeMarkPath(m, p);\n                p = prev[p.row][p.col]; => @MazeMarkPath(m, p);\n@"),
    "advances-another": edited(BFS, "never-ends", "MazeMarkPath(m, c);\n        c = predecessor[c.row][c.col]; => MazeMarkPath(m, c);\n        @end = predecessor[c.row][c.col];"),
    "and-for-or": edited(BFS, "path-incomplete", "start.row || c.col => start.row @&& c.col"),
    "stops-at-zero": edited(BFS, "zero-predecessor", f"{UNTIL} => @while (c.row != 0 || c.col != 0) {{"),
    "zero-is-unseen": edited(BFS, "zero-predecessor", "!visited[next.row][next.col]) => @predecessor[next.row][next.col].row == 0 && predecessor[next.row][next.col].col == 0)"),
    "backwards": edited(LONG, "never-ends", "prev[up.row][up.col] = v; => @prev[v.row][v.col] = up;"),
    "or-for-and": edited(HELP, "path-incomplete", "at.row == start.row && at.col == start.col => @at.row == start.row || at.col == start.col"),
    # Recursion, and the hand on the wall.
    "first-answer-only": edited(BACK, "exit-ignored", "if (explore(m, next, visited)) {\n            MazeMarkPath(m, current);\n            return true;\n        } => @if (explore(m, next, visited)) MazeMarkPath(m, current);\n        @else continue;\n        @return false;"),
    "marks-on-the-way-in": edited(BACK, "other", "        MazeMarkPath(m, current);\n => ", "            return true; =>         return true;", f"{POPPED} => {POPPED}\n@MazeMarkPath(m, current);"),
    "recurses-for-ever": edited(BACK, "recursion-limit", f"visited) {{\n    {POPPED}\n    if => @visited) {{\n@\n    @if"),
    "no-last-return": edited(BACK, "crash", "    }\n    return false;\n} =>     @}\n@}"),
    "negative-remainder": edited(LEFT, "crash", "facing + 3 => @facing - 1"),
    "never-turns": edited(LEFT, "other", "facing + 3 => @facing + 0"),
    "falls-through": edited(WAYS, "other", "c.col++; break; => @c.col++;"),
    "wrong-constant": edited(WAYS, "other", "? WEST => @? EAST"),
    # Memory.
    "early-return": edited(LONG, "leak", "QueueFree(q); freeBoolMatrix(seen); freeCellMatrix(prev);\n            return => @return"),
    "queue-never-freed": edited(BFS, "leak", "    QueueFree(queue);\n => ", "return found => @return found", "QueueNew => @QueueNew"),
    "held-in-a-struct": edited(LONG, "leak", "bool solve => struct kit { bool **spare; };\nstatic struct kit kit(void) {\n    bool **spare = createBoolMatrix(1, 1);\n    return (struct kit){spare};\n}\nbool solve", "Queue q = => struct kit k = kit();\nQueue q =", "return true; => freeBoolMatrix(k.spare);\nreturn true;", "return false; => @return false;"),
    "rows-not-freed": edited(HELP, "leak", "    for (int i = 0; i < h; i++) free(done[i]);\n    free => @free", "calloc => @calloc"),
    "freed-twice": edited(BFS, "crash", "found = true; => found = true;\n@QueueFree(queue);", "    QueueFree(queue);\n    free =>     @QueueFree(queue);\n    free"),
    "freed-too-soon": edited(LONG, "crash", "struct cell p = v; => @freeCellMatrix(prev);\nstruct cell p = v;", "seen); freeCellMatrix(prev); => seen);"),
    "wrong-free": edited(BFS, "crash", "freeBoolMatrix(visited) => @free(visited)"),
    "flag-unset": edited(BFS, "crash", "bool found = false; => @bool found;"),
    "malloc-unset": edited(HELP, "crash", "calloc(w, sizeof(bool)) => @malloc(w * sizeof(bool))"),
    "short-malloc": edited(HELP, "crash", "sizeof(bool *) => @sizeof(bool)"),
    "pops-when-empty": edited(HELP, "crash", "!found && !StackIsEmpty(s) => @!found"),
    # The rest.
    "scans-the-grid": edited(BFS, "too-slow", f"{FOUR} => {SCAN}"),
    "stray-semicolon": edited(LONG, "never-ends", "while (QueueSize(q) > 0) => @while (QueueSize(q) > 0);"),
    "always-false": edited(DFS, "wrong-return", "return found; => @return false;"),
    "misspelt": edited(DFS, "misspelt-name", "StackPush(stack, next) => @Stackpush(stack, next)"),
    "no-semicolon": edited(BFS, "syntax-error", "QueueNew(); => @QueueNew()"),
    "cells-compared": edited(BFS, "syntax-error", f"{UNTIL} => @while (c != start) {{"),
}  # fmt: skip
