// Runs a student's `solve` on one maze after another, and writes down what it does.
//
// A request is a line on standard input. The reply is on standard output, where records stand
// among what the student prints. A record is MARK, a word and its fields: see records.py.
// This file is compiled without sanitizers, and the others that it includes are parts of it.

#include <signal.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#ifndef _WIN32
#include <sys/resource.h>
#include <sys/wait.h>
#endif

#include "lab.c"
#include "marks.h"
#include "solve.h"

#define MARK "\036\037"
#define MOST_LINE_NUMBERS 100000
#define MOST_NOTES (40 * cells() + 2000)  // of adds, takes and walls

enum detail { VISITS, CONTAINERS, STEPS };

int gw_change;

static struct maze maze;
static int detail;
static long most_steps, steps, calls;
static int line, last_line, depth, deepest;
static long work[MOST_LINE_NUMBERS];  // how often each line has run

static void record(const char *format, ...) {
    va_list fields;
    va_start(fields, format);
    fputs(MARK, stdout);
    vprintf(format, fields);
    putchar('\n');
    va_end(fields);
}

static void finish(void) __attribute__((noreturn));

// Ends the run with a record of what went wrong.
#define FAIL(...) (record("failed " __VA_ARGS__), finish())

static long cells(void) { return (long)maze.height * maze.width; }

// Counts work against the line that is running.
static void spend(long more) {
    if (line < MOST_LINE_NUMBERS) {
        work[line] += more;
        if (line > last_line) last_line = line;
    }
    if ((steps += more) > most_steps) FAIL("endless");
}

#include "memory.c"
#include "variables.c"

static void finish(void) {
    static bool finishing;  // the student may have spoilt what we are about to read
    if (!finishing) {
        finishing = true;
        if (depth > 0) record_variables();
        if (has_made[BY_BOOL_MATRIX]) record("fact has-marks");
        if (has_made[BY_CELL_MATRIX]) record("fact has-cells");
        for (int n = 1; n <= last_line; n++) {
            if (work[n]) record("work %d %ld", n, work[n]);
        }
    }
    record("ended %d %ld %d %d", line, steps, deepest, depth);
    fflush(stdout);
    _exit(0);
}

#include "crashes.c"
#include "guards.c"

// The marks

int gw_at(int now) {
    line = now;
    return 1;
}

void gw_step(int now, int nesting) {
    // Looking at every step tells which line wrote on a margin.
    if (!SANITIZED && !gw_change && cells() <= 64 && steps < 2000) check_all_margins();
    if (detail == STEPS) record_variables();
    forget_variables(nesting);
    line = now;
    if (detail == STEPS) record("step %d %d", line, depth);
    spend(1);
}

int gw_enter(int now) {
    if (detail == STEPS) record_variables();
    int caller = line;
    line = now;
    if (++depth > deepest) deepest = depth;
    if (depth > 4 * cells() + 200) FAIL("recursion");  // more than any search could need
    return caller;
}

void gw_leave(int *caller) {
    if (detail == STEPS) record_variables();
    forget_variables(0);
    if (--depth > 0) line = *caller;
}

void gw_no_result(void) { FAIL("no-result"); }
void gw_exit(int status) { FAIL("exit %d", status); }
unsigned gw_sleep(void) { return 0; }
int gw_usleep(void) { return 0; }

// What lab.c asks of its host

void gw_note(const char *what, Cell c) {
    bool call = !strcmp(what, "visit") || !strcmp(what, "path");
    static long notes;
    if (call || (detail > VISITS && ++notes < MOST_NOTES)) {
        record("%s %d %d %d", what, c.row, c.col, line);
    }
    // More than a wall follower needs. Thousands of changes are tried, so they get less to spare.
    if (call && ++calls > 12 * cells() + (gw_change ? 10 : 1000)) FAIL("endless");
}

void gw_misuse(const char *how, const char *function, int first, int second) {
    FAIL("%s %s %d %d", how, function, first, second);
}

// Requests

static bool read_request(void) {
    if (scanf("%d %d %ld %d %d %d %d ", &gw_change, &detail, &most_steps, &maze.height,
              &maze.width, &maze.start.row, &maze.start.col) != 7) {
        return false;
    }
    maze.signs = realloc(maze.signs, cells());
    return fread(maze.signs, cells(), 1, stdin) == 1;
}

static void run(void) {
    close(0);  // so that their scanf neither waits nor takes our next request
    close(2);  // only a sanitizer writes there, and we tell its findings ourselves
    bool found = solve(&maze);
    check_all_margins();
    record("returned %d", found);
    record_leaks();
    finish();
}

// Each run has a process of its own, as it has in the lab. Windows has no fork, so there the
// program ends after one run, and is started again.
int main(void) {
    static char buffer[1 << 16];
    setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
    catch_crashes();
#ifdef _WIN32
    record("ready");
    fflush(stdout);
    if (read_request()) run();
#else
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    while (record("ready"), fflush(stdout), read_request()) {
        pid_t child = fork();
        if (child < 0) return 1;
        if (child == 0) {
            setrlimit(RLIMIT_CPU, &(struct rlimit){60, 60});  // should the checker be killed
            run();
        }
        waitpid(child, NULL, 0);
    }
#endif
    return 0;
}
