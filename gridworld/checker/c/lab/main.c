// Runs your solve on a maze, and prints what it did:  ./solveBfs maze.txt
// You need not change this file.

#include <stdlib.h>
#include <string.h>

#include "host.h"
#include "solve.h"

#define MOST_SIDE 1000

static struct maze maze;
static char *shown;

static void stop(const char *name, int row, const char *problem) {
    fprintf(stderr, row ? "%s, row %d: " : "%s: ", name, row);
    fprintf(stderr, "%s.\n", problem);
    exit(2);
}

// A maze is rows of one length: # for a wall, . for the floor, S the start and E the exit.
static void read_maze(const char *name) {
    static char signs[MOST_SIDE * MOST_SIDE], text[MOST_SIDE + 8];
    FILE *file = fopen(name, "r");
    if (!file) stop(name, 0, "cannot open it");
    for (int number = 1; fscanf(file, "%1007s", text) == 1; number++) {
        char *row = text + (strncmp(text, "\xEF\xBB\xBF", 3) ? 0 : 3);  // Notepad's mark
        int width = (int)strlen(row);
        if (width == 0) continue;
        if ((int)strspn(row, "#.SE") < width) stop(name, number, "use only # . S and E");
        if (width > MOST_SIDE || maze.height == MOST_SIDE) stop(name, number, "it is too large");
        if (maze.height && width != maze.width) stop(name, number, "this row has another length");
        maze.width = width;
        memcpy(signs + maze.height++ * width, row, width);
    }
    fclose(file);
    char *start = strchr(signs, 'S');
    if (!start) stop(name, 0, "it has no S, for the start");
    maze.start = (Cell){(int)(start - signs) / maze.width, (int)(start - signs) % maze.width};
    maze.signs = signs;
    shown = strcpy(malloc(strlen(signs) + 1), signs);
}

int main(int argc, char *argv[]) {
    read_maze(argc > 1 ? argv[1] : "maze.txt");
    bool found = solve(&maze);
    for (int row = 0; row < maze.height; row++) {
        printf("%.*s\n", maze.width, shown + row * maze.width);
    }
    printf("solve returned %s. (o was visited, * is the path)\n", found ? "true" : "false");
    free(shown);
    return 0;
}

// What lab.c asks of its host

void gw_note(const char *what, Cell c) {
    char *sign = &shown[c.row * maze.width + c.col];
    bool visit = !strcmp(what, "visit"), path = !strcmp(what, "path");
    if (!visit && !path) return;
    if (*sign == '#') gw_misuse("wall", visit ? "MazeVisit" : "MazeMarkPath", c.row, c.col);
    if (path || *sign != '*') *sign = path ? '*' : 'o';
}

void gw_misuse(const char *how, const char *function, int first, int second) {
    if (!strcmp(how, "empty")) {
        fprintf(stderr, "%s: it is empty.\n", function);
    } else {
        const char *why = !strcmp(how, "outside") ? "outside the maze"
                          : !strcmp(how, "wall")  ? "a wall"
                                                  : "not a size";
        fprintf(stderr, "%s: (%d, %d) is %s.\n", function, first, second, why);
    }
    fprintf(stderr, "To find the line, use: gridworld check\n");
    exit(1);
}

// A block keeps its count just before its start.

void *gw_new(enum maker maker, size_t count, size_t size, void *whole, int row) {
    size_t *block = calloc(1, sizeof *block + count * size);
    if (!block) stop("solve", 0, "out of memory");
    block[0] = count;
    return block + 1;
}

size_t gw_expect(enum maker maker, void *block, const char *function) {
    if (!block) stop(function, 0, "it was given NULL");
    return ((size_t *)block)[-1];
}

void gw_delete(enum maker maker, void *block, const char *function) { free((size_t *)block - 1); }
