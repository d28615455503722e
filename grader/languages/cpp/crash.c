#include <stdio.h>
#include <stdlib.h>

/* Output to a pipe is held back, so a prompt would come late, and a crash would lose it. */
__attribute__((constructor)) static void unbuffer(void) {
  if (getenv("KATA_UNBUFFERED")) setvbuf(stdout, NULL, _IONBF, 0);
}

/* Turns a crash's addresses into the student's lines, then dies of the same signal. */
#ifdef __linux__
#include <signal.h>
#include <unistd.h>
#include <unwind.h>

/* The library's own uses /tmp whatever TMPDIR says, and not every sandbox has that. */
__attribute__((weak)) FILE *tmpfile(void) {
  char name[] = ".tmpXXXXXX";
  int file = mkstemp(name);
  return file < 0 || unlink(name) ? NULL : fdopen(file, "w+b");
}

extern char __executable_start[];
static char stack[1 << 16], script[1024], program[4096], *end = script;
static _Unwind_Reason_Code note(struct _Unwind_Context *frame, void *unused) {
  int exact, movable = __executable_start[16] == 3;
  unsigned long place = _Unwind_GetIPInfo(frame, &exact);
  end += sprintf(end, " %lx", place - !exact - movable * (unsigned long) __executable_start);
  return end - script < 300 ? _URC_NO_REASON : _URC_END_OF_STACK;
}
static void report(int number) {
  end += sprintf(end, "addr2line -ie \"$0\" 0");
  _Unwind_Backtrace(note, 0);
  sprintf(end, " 2>/dev/null | sed -n 's|^\\.[./]*\\(.*:[1-9][0-9]*\\).*|  at \\1|p'"
               " | uniq >&2; kill -%d $$", number);
  if (readlink("/proc/self/exe", program, 4095) > 0)
    execl("/bin/sh", "sh", "-c", script, program, (char *) 0);
  raise(number);
}
__attribute__((constructor)) static void watch(void) {
  stack_t spare = {.ss_sp = stack, .ss_size = sizeof stack};
  struct sigaction how = {.sa_handler = report, .sa_flags = SA_ONSTACK | SA_RESETHAND | SA_NODEFER};
  int signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
  if (getenv("KATA_BATCH")) return; /* No one reads the place of a mutant's crash. */
  sigaltstack(&spare, 0);
  for (int i = 0; i < 5; i++) sigaction(signals[i], &how, 0);
}
#endif
