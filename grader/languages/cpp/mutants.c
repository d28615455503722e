/* Runs many versions of a program on a few inputs. See explain/source/mutants/runs.py.
   It forks before main, so each run starts afresh. It is compiled as C or as C++. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>
#include "mutants.h"

#define LOOPED 113
#define MOST_CHANGES 4096
#define MOST_LINES 4096
#define MOST_OUTPUT 65536
#define STEPS_A_SECOND 5000000 /* For a recursion, which takes no turns of a loop. */

char kata_on[MOST_CHANGES];
static long steps, taken, turns[MOST_LINES];
static int output;

static void restart(int file) {
  if (ftruncate(file, 0) || lseek(file, 0, SEEK_SET)) _exit(1);
}

void kata_turn(int line) {
  int n;
  if (++taken > steps / 2 && line < MOST_LINES) turns[line]++;
  if (taken <= steps) return;
  restart(output);
  for (n = 0; n < MOST_LINES; n++)
    if (turns[n]) dprintf(output, "%d %ld\n", n, turns[n]);
  _exit(LOOPED);
}

static void lower(int resource, rlim_t most) {
  struct rlimit limit;
  limit.rlim_cur = limit.rlim_max = most;
  setrlimit(resource, &limit);
}

static void become_program(int input) {
  struct itimerval timer = {{0, 0}, {0, 0}};
  timer.it_value.tv_sec = steps / STEPS_A_SECOND;
  timer.it_value.tv_usec = steps % STEPS_A_SECOND / (STEPS_A_SECOND / 1000000) + 1;
  setitimer(ITIMER_PROF, &timer, 0);
  lower(RLIMIT_STACK, 8 << 20);
  lower(RLIMIT_DATA, 256 << 20);
  lower(RLIMIT_FSIZE, MOST_OUTPUT);
  signal(SIGXFSZ, SIG_IGN); /* A loop that prints must go on until its line is known. */
  dup2(input, 0);
  dup2(output, 1);
  close(2);
}

static void reply(int status) {
  static char text[MOST_OUTPUT];
  long size = pread(output, text, MOST_OUTPUT, 0);
  int looped = WIFEXITED(status) && WEXITSTATUS(status) == LOOPED;
  dprintf(1, "%s %ld\n", looped ? "loop" : status ? "crash" : "ok", size);
  if (write(1, text, size) < 0) _exit(1);
}

static char *next_item(char **rest, long *size) {
  char *item;
  *size = strtol(*rest, &item, 10);
  *rest = ++item + *size;
  return item;
}

static void switch_on(char *numbers) {
  char *rest = numbers;
  memset(kata_on, 0, MOST_CHANGES);
  while (*rest) kata_on[strtol(rest, &rest, 10) % MOST_CHANGES] = 1;
  free(numbers);
}

__attribute__((constructor(101))) static void serve(void) {
  struct stat request;
  char *rest, *inputs, *item;
  long count, mutants, size, n;
  int input = fileno(tmpfile()), status;
  output = fileno(tmpfile());
  fstat(0, &request);
  rest = (char *) calloc(request.st_size + 1, 1);
  if (read(0, rest, request.st_size) < 0) _exit(1);
  steps = strtol(rest, &rest, 10);
  count = strtol(rest, &rest, 10);
  mutants = strtol(rest, &rest, 10);
  inputs = rest;
  for (n = 0; n < count; n++) next_item(&rest, &size);
  while (mutants--) {
    char *cursor = inputs;
    item = next_item(&rest, &size);
    switch_on(strndup(item, size));
    for (n = 0; n < count; n++) {
      item = next_item(&cursor, &size);
      restart(input);
      restart(output);
      if (pwrite(input, item, size, 0) < 0) _exit(1);
      if (fork() == 0) {
        become_program(input);
        return;
      }
      wait(&status);
      reply(status);
    }
  }
  _exit(0);
}
