// Depth-first search. The brief is solveDfs.md.

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include "Cell.h"
#include "Maze.h"
#include "Stack.h"
#include "matrix.h"
#include "solve.h"

bool solve(Maze m) {
    // TODO: put the start on a stack, and visit cells until you find the exit.
    return false;
}
