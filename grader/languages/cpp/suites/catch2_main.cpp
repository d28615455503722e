// For a suite that has no `main`. The command line includes the framework.
__attribute__((weak)) int main(int, char **argv) {
  // Some versions shuffle the tests by default. The listener reports all that is needed.
  const char *words[] = {argv[0], "--order", "decl", "--out", "/dev/null"};
  return Catch::Session().run(5, words);
}
