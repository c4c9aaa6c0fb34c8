// Goes before a student's file, in which marking.py has put the GW_ marks.

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include "Cell.h"
#include "marks.h"

#define GW_ENTER(line) int gw_caller __attribute__((cleanup(gw_leave))) = gw_enter(line)

#define GW_WATCH(name, nesting, own)                                           \
    gw_watch(#name, (const void *)&name, nesting, own, _Generic(name,          \
        bool: GW_BOOL, int: GW_INT, Cell: GW_CELL,                             \
        bool **: GW_BOOL_ROWS, int **: GW_INT_ROWS, Cell **: GW_CELL_ROWS,     \
        default: sizeof name == sizeof(void *) ? GW_POINTER : GW_OTHER))

// A variable with no value holds the same rubbish on each run, and that is no bool.
#define GW_UNSET(name) memset((void *)&name, GW_RUBBISH, sizeof name)

// Whether this run tries the change with this number. See switching.py.
#define GW_ON(number) (gw_change == number)
#define GW_OFF(number) (gw_change != number)

void *memset(void *, int, size_t);  // without the rest of string.h, whose names may clash

#define malloc gw_malloc
#define calloc gw_calloc
#define realloc gw_realloc
#define free gw_free
#define exit gw_exit
#define main gw_their_main

// These stop a run that reaches beyond the student's own files. See guards.c.
FILE *gw_fopen(const char *, const char *);
FILE *gw_freopen(const char *, const char *, FILE *);
FILE *gw_popen(const char *, const char *);
int gw_system(const char *);
int gw_remove(const char *);
int gw_rename(const char *, const char *);
#undef popen
#define fopen gw_fopen
#define freopen gw_freopen
#define popen gw_popen
#define system gw_system
#define remove gw_remove
#define rename gw_rename

// A pause is for a person to watch, and nobody is watching.
#define sleep gw_sleep
#define usleep gw_usleep

// One stream keeps all that is printed in order with the records.
#undef stderr
#define stderr stdout
