// What lab.c asks of the program around it: main.c on your machine, or the checker's recorder.
// An answer needs nothing from this file.

#ifndef HOST_H
#define HOST_H

#include <stddef.h>

#include "Maze.h"

struct maze {
    int height, width;
    Cell start;
    char *signs;  // row after row: '#' is a wall, and 'E' an exit
};

// Who made a block of memory, and so who may free it.
enum maker { BY_MALLOC, BY_QUEUE, BY_STACK, BY_BOOL_MATRIX, BY_CELL_MATRIX };

// Something was done to a cell: visit, path, blocked, enqueue, dequeue, push or pop.
void gw_note(const char *what, Cell c);

// A function was misused. The details are numbers, and this does not return.
void gw_misuse(const char *how, const char *function, int first, int second);

// Zeroed memory. A block may be part of a `whole`, as a row is of its matrix.
void *gw_new(enum maker maker, size_t count, size_t size, void *whole, int row);
void gw_delete(enum maker maker, void *block, const char *function);

// The count that a block was made with. It is a misuse if this maker has no such live block.
size_t gw_expect(enum maker maker, void *block, const char *function);

#endif
