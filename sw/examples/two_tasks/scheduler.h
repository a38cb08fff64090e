/* A small preemptive scheduler. Like an RTOS's port, it knows nothing of the units. */
#ifndef SCHEDULER_H
#define SCHEDULER_H

/* What switch.S keeps on a task's stack: mepc in word 0, and register xi in word i. */
#define FRAME_BYTES 128

#ifndef __ASSEMBLER__

typedef struct {
  unsigned owner, depth;
} recursive_mutex;

/* Runs task(0) and task(1) by turns, and returns when both have ended. Unless `on_switch` is NULL,
 * the timer's handler calls it between the two. */
void run_two_tasks(void (*task)(unsigned number), void (*on_switch)(unsigned from, unsigned to));

void take(recursive_mutex *mutex);
void give(recursive_mutex *mutex);

#endif
#endif
