// The function that you write.

#ifndef SOLVE_H
#define SOLVE_H

#include <stdbool.h>

#include "Maze.h"

bool solve(Maze m);  // true if there is a way out

#endif
