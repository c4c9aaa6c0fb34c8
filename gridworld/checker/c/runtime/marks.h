// What a marked file calls as it runs.

#ifndef GW_MARKS_H
#define GW_MARKS_H

#include <stddef.h>

#define GW_RUBBISH 0xBE  // as a pointer it leads nowhere, and it is no bool

enum gw_type { GW_OTHER, GW_BOOL, GW_INT, GW_CELL, GW_POINTER, GW_BOOL_ROWS, GW_INT_ROWS, GW_CELL_ROWS };

extern int gw_change;

// A statement begins, inside this many pairs of braces.
void gw_step(int line, int nesting);

// A test goes on to another line. Always true.
int gw_at(int line);

int gw_enter(int line);
void gw_leave(int *caller);
void gw_no_result(void);

// A variable comes into scope. It is a function's `own` unless it is a parameter.
void gw_watch(const char *name, const void *address, int nesting, int own, enum gw_type type);

void *gw_malloc(size_t size);
void *gw_calloc(size_t count, size_t size);
void *gw_realloc(void *memory, size_t size);
void gw_free(void *memory);
void gw_exit(int status) __attribute__((noreturn));

#endif
