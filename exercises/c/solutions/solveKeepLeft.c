// One hand on the wall: a model answer.

#include <stdbool.h>

#include "Cell.h"
#include "Maze.h"
#include "solve.h"

static const Cell STEPS[] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};  // clockwise from north

static bool isOpen(Maze m, Cell c) {
    bool inside = c.row >= 0 && c.row < MazeHeight(m) && c.col >= 0 && c.col < MazeWidth(m);
    return inside && !MazeIsWall(m, c);
}

static Cell ahead(Cell c, int facing) {
    return (Cell){c.row + STEPS[facing].row, c.col + STEPS[facing].col};
}

bool solve(Maze m) {
    Cell current = MazeGetStart(m);
    int facing = 0;
    // After this many steps, it has stood in some cell twice, facing the same way.
    int most = 4 * MazeHeight(m) * MazeWidth(m);
    for (int steps = 0; steps <= most; steps++) {
        if (MazeVisit(m, current)) return true;
        facing = (facing + 3) % 4;
        int turns = 0;
        while (!isOpen(m, ahead(current, facing))) {
            if (++turns == 4) return false;
            facing = (facing + 1) % 4;
        }
        current = ahead(current, facing);
    }
    return false;
}
