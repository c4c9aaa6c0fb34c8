// The lab's maze, queue, stack and matrices. You need not change this file.

#include <string.h>

#include "Queue.h"
#include "Stack.h"
#include "host.h"
#include "matrix.h"

// The maze

static char sign_at(Maze m, Cell c, const char *function) {
    if (c.row < 0 || c.row >= m->height || c.col < 0 || c.col >= m->width) {
        gw_misuse("outside", function, c.row, c.col);
    }
    return m->signs[c.row * m->width + c.col];
}

int MazeHeight(Maze m) { return m->height; }
int MazeWidth(Maze m) { return m->width; }
Cell MazeGetStart(Maze m) { return m->start; }
void MazeSetDisplayPause(int ms) { (void)ms; }

bool MazeIsWall(Maze m, Cell c) {
    bool wall = sign_at(m, c, __func__) == '#';
    if (wall) gw_note("blocked", c);
    return wall;
}

bool MazeVisit(Maze m, Cell c) {
    char sign = sign_at(m, c, __func__);
    gw_note("visit", c);
    return sign == 'E';
}

void MazeMarkPath(Maze m, Cell c) {
    sign_at(m, c, __func__);
    gw_note("path", c);
}

// A queue and a stack are one list, and differ only in the end that is taken from.

struct list {
    Cell *cells;
    int first, end, room;  // the list is cells[first] to cells[end - 1]
};

static struct list *list_of(enum maker maker, void *list, const char *function) {
    gw_expect(maker, list, function);
    return list;
}

static void *new_list(enum maker maker) {
    struct list *list = gw_new(maker, 1, sizeof *list, NULL, -1);
    list->room = 16;
    list->cells = gw_new(maker, list->room, sizeof(Cell), list, 0);
    return list;
}

static void free_list(enum maker maker, void *list, const char *function) {
    gw_delete(maker, list_of(maker, list, function)->cells, function);
    gw_delete(maker, list, function);
}

static int size_of(struct list *list) { return list->end - list->first; }

static void add(enum maker maker, struct list *list, Cell c) {
    if (list->end == list->room) {
        int size = size_of(list);
        list->room = 2 * size + 16;
        Cell *cells = gw_new(maker, list->room, sizeof(Cell), list, 0);
        memcpy(cells, list->cells + list->first, size * sizeof(Cell));
        gw_delete(maker, list->cells, __func__);
        *list = (struct list){cells, 0, size, list->room};
    }
    list->cells[list->end++] = c;
    gw_note(maker == BY_QUEUE ? "enqueue" : "push", c);
}

static Cell next_out(enum maker maker, struct list *list, const char *function) {
    if (size_of(list) == 0) gw_misuse("empty", function, 0, 0);
    return list->cells[maker == BY_QUEUE ? list->first : list->end - 1];
}

static void dump(struct list *list, FILE *fp) {
    for (int i = list->first; i < list->end; i++) {
        fprintf(fp, "(%d, %d) ", list->cells[i].row, list->cells[i].col);
    }
    fprintf(fp, "\n");
}

#define QUEUE(q) list_of(BY_QUEUE, q, __func__)
#define STACK(s) list_of(BY_STACK, s, __func__)

Queue QueueNew(void) { return new_list(BY_QUEUE); }
void QueueFree(Queue q) { free_list(BY_QUEUE, q, __func__); }
void QueueEnqueue(Queue q, Cell c) { add(BY_QUEUE, QUEUE(q), c); }
Cell QueueFront(Queue q) { return next_out(BY_QUEUE, QUEUE(q), __func__); }
int QueueSize(Queue q) { return size_of(QUEUE(q)); }
bool QueueIsEmpty(Queue q) { return size_of(QUEUE(q)) == 0; }
void QueueDump(Queue q, FILE *fp) { dump(QUEUE(q), fp); }

Cell QueueDequeue(Queue q) {
    Cell c = next_out(BY_QUEUE, QUEUE(q), __func__);
    QUEUE(q)->first++;
    gw_note("dequeue", c);
    return c;
}

Stack StackNew(void) { return new_list(BY_STACK); }
void StackFree(Stack s) { free_list(BY_STACK, s, __func__); }
void StackPush(Stack s, Cell c) { add(BY_STACK, STACK(s), c); }
Cell StackTop(Stack s) { return next_out(BY_STACK, STACK(s), __func__); }
int StackSize(Stack s) { return size_of(STACK(s)); }
bool StackIsEmpty(Stack s) { return size_of(STACK(s)) == 0; }
void StackDump(Stack s, FILE *fp) { dump(STACK(s), fp); }

Cell StackPop(Stack s) {
    Cell c = next_out(BY_STACK, STACK(s), __func__);
    STACK(s)->end--;
    gw_note("pop", c);
    return c;
}

// Matrices. Each row is a block of its own, so that going off its end can be noticed.

static void *new_matrix(enum maker maker, int rows, int cols, size_t size, const char *function) {
    if (rows < 0 || cols < 0) gw_misuse("size", function, rows, cols);
    void **matrix = gw_new(maker, rows, sizeof(void *), NULL, -1);
    for (int row = 0; row < rows; row++) {
        matrix[row] = gw_new(maker, cols, size, matrix, row);
    }
    return matrix;
}

static void free_matrix(enum maker maker, void **matrix, const char *function) {
    size_t rows = gw_expect(maker, matrix, function);
    for (size_t row = 0; row < rows; row++) {
        gw_delete(maker, matrix[row], function);
    }
    gw_delete(maker, matrix, function);
}

bool **createBoolMatrix(int rows, int cols) {
    return new_matrix(BY_BOOL_MATRIX, rows, cols, sizeof(bool), __func__);
}

Cell **createCellMatrix(int rows, int cols) {
    return new_matrix(BY_CELL_MATRIX, rows, cols, sizeof(Cell), __func__);
}

void freeBoolMatrix(bool **matrix) { free_matrix(BY_BOOL_MATRIX, (void **)matrix, __func__); }
void freeCellMatrix(Cell **matrix) { free_matrix(BY_CELL_MATRIX, (void **)matrix, __func__); }
