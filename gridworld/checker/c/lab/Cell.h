// A place in the maze. Rows and columns count from 0 at the top left.

#ifndef CELL_H
#define CELL_H

struct cell {
    int row;
    int col;
};

typedef struct cell Cell;
typedef struct cell Item;  // what a Queue or a Stack holds

#endif
