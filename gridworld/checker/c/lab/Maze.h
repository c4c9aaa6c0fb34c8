// A maze that hides its exit. You find the exit by visiting cells.

#ifndef MAZE_H
#define MAZE_H

#include <stdbool.h>
#include <stdio.h>

#include "Cell.h"

typedef struct maze *Maze;

int MazeHeight(Maze m);  // the number of rows
int MazeWidth(Maze m);   // the number of columns
Cell MazeGetStart(Maze m);

// Each of these needs a cell that is inside the maze.
bool MazeIsWall(Maze m, Cell c);
bool MazeVisit(Maze m, Cell c);     // true at the exit
void MazeMarkPath(Maze m, Cell c);  // for each cell of the way out, both ends included

// Does nothing here. To see a search in motion, use: gridworld watch
void MazeSetDisplayPause(int ms);

#endif
