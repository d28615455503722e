/* The course's own copy of Unity, with the functions that run one test wrapped to report it. */
#include <stdio.h>
#include <stdlib.h>

#include "events.h"

static int capture(int character) {
  char text[] = {character, 0};
  kata_add_message(text);
  return character;
}

#undef putchar
#define putchar capture
#define UnityDefaultTestRun run_plain_test
#define UnityTestRunner run_fixture_test
#include KATA_UNITY
#ifdef KATA_UNITY_FIXTURE
#include KATA_UNITY_FIXTURE
#endif
#undef UnityDefaultTestRun
#undef UnityTestRunner

static unsigned long failures, ignored;

static int begin(const char *file, int line, const char *name) {
  if (!kata_wants(file ? file : "", name)) return 0;
  failures = Unity.TestFailures;
  ignored = Unity.TestIgnores;
  kata_start(file ? file : "", line, name);
  return 1;
}

static void end(void) {
  if (Unity.TestFailures != failures) kata_end("failed");
  else kata_end(Unity.TestIgnores != ignored ? "skipped" : "passed");
}

/* `test` is NULL if it is written in a file that has been left out of the build. */
void UnityDefaultTestRun(UnityTestFunction test, const char *name, const int line) {
  if (!test || !begin(Unity.TestFile, line, name)) return;
  run_plain_test(test, name, line);
  end();
}

#ifdef KATA_UNITY_FIXTURE
void UnityTestRunner(unityfunction *set_up, unityfunction *test, unityfunction *tear_down,
                     const char *title, const char *group, const char *name, const char *file,
                     unsigned line) {
  char whole[512];
  snprintf(whole, sizeof whole, "%s.%s", group, name);
  if (!begin(file, line, whole)) return;
  run_fixture_test(set_up, test, tear_down, title, group, name, file, line);
  end();
}
#endif

/* A `main` may call UNITY_END() several times. */
__attribute__((constructor)) static void finish_at_exit(void) { atexit(kata_finish); }
