// A queue of cells: the first one in is the first one out.

#ifndef QUEUE_H
#define QUEUE_H

#include <stdbool.h>
#include <stdio.h>

#include "Cell.h"

typedef struct queue *Queue;

Queue QueueNew(void);  // an empty queue, which you must free
void QueueFree(Queue q);

void QueueEnqueue(Queue q, Cell c);
Cell QueueDequeue(Queue q);  // removes the oldest cell
Cell QueueFront(Queue q);    // the oldest cell, which stays

int QueueSize(Queue q);
bool QueueIsEmpty(Queue q);
void QueueDump(Queue q, FILE *fp);  // prints it, oldest first

#endif
