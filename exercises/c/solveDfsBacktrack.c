// Depth-first search by recursion. The brief is solveDfsBacktrack.md.

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include "Cell.h"
#include "Maze.h"
#include "matrix.h"
#include "solve.h"

bool solve(Maze m) {
    // TODO: write a function that explores from one cell, and call it on the start.
    return false;
}
