/* For `memory_errors: fail`. It is put before every source, and linked with --wrap=main.
   Pointers that `main` leaves behind on the stack would make leaked memory seem to be in use. */
#ifndef __ASSEMBLER__
#ifdef __cplusplus
extern "C" {
#endif
int __real_main(int, char **, char **);

__attribute__((weak, noinline, no_sanitize_address)) void kata_clear_stack(void) {
  volatile long used[8192];
  int n;
  for (n = 0; n < 8192; n++) used[n] = 0;
}

__attribute__((weak)) int __wrap_main(int count, char **words, char **variables) {
  int status = __real_main(count, words, variables);
  kata_clear_stack();
  return status;
}
#ifdef __cplusplus
}
#endif
#endif
