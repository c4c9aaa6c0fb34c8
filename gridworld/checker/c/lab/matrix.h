// Grids of your own, read as matrix[row][col]. Free each one that you create.

#ifndef MATRIX_H
#define MATRIX_H

#include <stdbool.h>

#include "Cell.h"

bool **createBoolMatrix(int rows, int cols);  // all false
void freeBoolMatrix(bool **matrix);

Cell **createCellMatrix(int rows, int cols);  // all (0, 0)
void freeCellMatrix(Cell **matrix);

#endif
