/* What a framework's harness reports. grader/kinds/suites/events.py describes the events. */
#ifdef __cplusplus
extern "C" {
#endif

/* Whether the test or the step of that name, which is written in that file, should run. */
int kata_wants(const char *file, const char *name);
void kata_step(const char *file, const char *name);
void kata_start(const char *file, int line, const char *name);
/* These two add to what `kata_end` says of a failure. */
void kata_place(const char *file, int line);
void kata_add_message(const char *text);
void kata_end(const char *status);
void kata_defeated(const char *reason);
/* The adapter puts this at the start of an `operator==` that can only return true. */
#define KATA_ALWAYS_EQUAL(type, to_stranger) \
  if (!__builtin_is_constant_evaluated()) kata_always_equal(#type, to_stranger);
void kata_always_equal(const char *type, int to_stranger);
/* The framework is over. In the middle of a test, this does nothing. */
void kata_finish(void);

#ifdef __cplusplus
}
#endif
