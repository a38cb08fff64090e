#include "scheduler.h"

#include "bsp.h"

#define SLICE_CYCLES 20011
#define STACK_WORDS 8192
#define FRAME_WORDS (FRAME_BYTES / 4)
#define MIE_TIMER 0x80
#define MSTATUS_INTERRUPTS 0x8
#define CSR(instruction, value)                                           \
  __asm__ __volatile__(".option push\n.option arch, +zicsr\n" instruction \
                       ", %0\n.option pop" ::"r"(value)                   \
                       : "memory")

void switch_tasks(void);

static void (*task_function)(unsigned number);
static void (*switch_function)(unsigned from, unsigned to);
static uint32_t *frames[2];
static volatile unsigned running, second_has_ended;

/* Called by switch_tasks. */
uint32_t *frame_after(uint32_t *frame) {
  frames[running] = frame;
  if (switch_function) switch_function(running, !running);
  running = !running;
  bsp_set_timer(SLICE_CYCLES);
  return frames[running];
}

static void yield(void) { bsp_set_timer(1); }

static void second_task(void) {
  task_function(1);
  second_has_ended = 1;
  for (;;) yield();
}

void run_two_tasks(void (*task)(unsigned number), void (*on_switch)(unsigned from, unsigned to)) {
  static uint32_t second_stack[STACK_WORDS] __attribute__((aligned(16)));
  task_function = task;
  switch_function = on_switch;
  frames[1] = second_stack + STACK_WORDS - FRAME_WORDS;
  frames[1][0] = (uintptr_t)second_task;

  CSR("csrw mtvec", switch_tasks);
  CSR("csrs mie", MIE_TIMER);
  CSR("csrs mstatus", MSTATUS_INTERRUPTS);
  bsp_set_timer(SLICE_CYCLES);
  task(0);
  while (!second_has_ended) yield();
  CSR("csrc mstatus", MSTATUS_INTERRUPTS);
}

static int has_taken(recursive_mutex *mutex) {
  CSR("csrc mstatus", MSTATUS_INTERRUPTS);
  const int is_free = mutex->depth == 0 || mutex->owner == running;
  if (is_free) mutex->owner = running, mutex->depth++;
  CSR("csrs mstatus", MSTATUS_INTERRUPTS);
  return is_free;
}

void take(recursive_mutex *mutex) {
  while (!has_taken(mutex)) yield();
}

/* Yields, or else the owner would take the mutex again before a waiting task has its turn. */
void give(recursive_mutex *mutex) {
  mutex->depth--;
  yield();
}
