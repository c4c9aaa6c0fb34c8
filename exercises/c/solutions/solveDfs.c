// Depth-first search: a model answer.

#include <stdbool.h>

#include "Cell.h"
#include "Maze.h"
#include "Stack.h"
#include "matrix.h"
#include "solve.h"

static const Cell STEPS[] = {{-1, 0}, {1, 0}, {0, 1}, {0, -1}};  // north, south, east, west

static bool isOpen(Maze m, Cell c) {
    bool inside = c.row >= 0 && c.row < MazeHeight(m) && c.col >= 0 && c.col < MazeWidth(m);
    return inside && !MazeIsWall(m, c);
}

static void markPath(Maze m, Cell **predecessor, Cell end) {
    Cell start = MazeGetStart(m);
    Cell c = end;
    while (c.row != start.row || c.col != start.col) {
        MazeMarkPath(m, c);
        c = predecessor[c.row][c.col];
    }
    MazeMarkPath(m, start);
}

bool solve(Maze m) {
    bool **visited = createBoolMatrix(MazeHeight(m), MazeWidth(m));
    Cell **predecessor = createCellMatrix(MazeHeight(m), MazeWidth(m));
    Stack stack = StackNew();
    Cell start = MazeGetStart(m);
    StackPush(stack, start);

    bool found = false;
    while (!StackIsEmpty(stack)) {
        Cell current = StackPop(stack);
        if (visited[current.row][current.col]) continue;
        visited[current.row][current.col] = true;
        if (MazeVisit(m, current)) {
            markPath(m, predecessor, current);
            found = true;
            break;
        }
        for (int i = 0; i < 4; i++) {
            Cell next = {current.row + STEPS[i].row, current.col + STEPS[i].col};
            if (isOpen(m, next) && !visited[next.row][next.col]) {
                predecessor[next.row][next.col] = current;
                StackPush(stack, next);
            }
        }
    }

    StackFree(stack);
    freeCellMatrix(predecessor);
    freeBoolMatrix(visited);
    return found;
}
