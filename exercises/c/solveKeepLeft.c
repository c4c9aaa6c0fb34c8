// One hand on the wall. The brief is solveKeepLeft.md.

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include "Cell.h"
#include "Maze.h"
#include "solve.h"

bool solve(Maze m) {
    // TODO: walk from the start, with your left hand on the wall.
    return false;
}
