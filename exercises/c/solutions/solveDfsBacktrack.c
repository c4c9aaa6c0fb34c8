// Depth-first search by recursion: a model answer.

#include <stdbool.h>

#include "Cell.h"
#include "Maze.h"
#include "matrix.h"
#include "solve.h"

static const Cell STEPS[] = {{-1, 0}, {1, 0}, {0, 1}, {0, -1}};  // north, south, east, west

static bool isOpen(Maze m, Cell c) {
    bool inside = c.row >= 0 && c.row < MazeHeight(m) && c.col >= 0 && c.col < MazeWidth(m);
    return inside && !MazeIsWall(m, c);
}

// Whether there is a way out from this cell. If there is, it has been marked.
static bool explore(Maze m, Cell current, bool **visited) {
    visited[current.row][current.col] = true;
    if (MazeVisit(m, current)) {
        MazeMarkPath(m, current);
        return true;
    }
    for (int i = 0; i < 4; i++) {
        Cell next = {current.row + STEPS[i].row, current.col + STEPS[i].col};
        if (!isOpen(m, next) || visited[next.row][next.col]) continue;
        if (explore(m, next, visited)) {
            MazeMarkPath(m, current);
            return true;
        }
    }
    return false;
}

bool solve(Maze m) {
    bool **visited = createBoolMatrix(MazeHeight(m), MazeWidth(m));
    bool found = explore(m, MazeGetStart(m), visited);
    freeBoolMatrix(visited);
    return found;
}
