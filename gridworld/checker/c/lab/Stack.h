// A stack of cells: the last one in is the first one out.

#ifndef STACK_H
#define STACK_H

#include <stdbool.h>
#include <stdio.h>

#include "Cell.h"

typedef struct stack *Stack;

Stack StackNew(void);  // an empty stack, which you must free
void StackFree(Stack s);

void StackPush(Stack s, Cell c);
Cell StackPop(Stack s);  // removes the newest cell
Cell StackTop(Stack s);  // the newest cell, which stays

int StackSize(Stack s);
bool StackIsEmpty(Stack s);
void StackDump(Stack s, FILE *fp);  // prints it, oldest first

#endif
