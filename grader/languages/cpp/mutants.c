/* The host of a C or C++ program's mutants. See explain/source/mutants/batch.py.
   It forks before all else, so each trial starts afresh, with the host's own arguments. */
#ifndef _WIN32
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CRASH = 256, LOOP = 257, DIRECT = 2 };
enum { MOST_SITES = 4096, MOST_WORDS = 64, MOST_LOOPS = 64, MOST_BYTES = 1 << 18 };

int kata_on[MOST_SITES], kata_words[MOST_WORDS], kata_word_count;

/* What a trial leaves for the host, even if it crashes. */
static struct {
  long taken, noted, loops, turns[MOST_LOOPS];
  int ids[MOST_LOOPS];
  char notes[MOST_BYTES];
} *shared;
static long steps;
static char *cursor; /* In the batch. */

void kata_note(const char *text) {
  while (shared && *text && shared->noted < MOST_BYTES) shared->notes[shared->noted++] = *text++;
}

void kata_turn(int loop) {
  int n = 0;
  if (!shared || ++shared->taken <= steps / 2) return;
  while (n < shared->loops && shared->ids[n] != loop) n++;
  if (n == shared->loops && n < MOST_LOOPS) shared->ids[shared->loops++] = loop, shared->turns[n] = 0;
  if (n < MOST_LOOPS) shared->turns[n]++;
  if (shared->taken > steps) _exit(1);
}

/* A student may define `read`, `strlen` or `strtol`, so few of the library's names are used. */
static long number(void) {
  long value = 0, sign = *cursor == '-' ? (cursor++, -1) : 1;
  while (*cursor != ' ') value = 10 * value + *cursor++ - '0';
  cursor++;
  return sign * value;
}

static struct iovec content(void) {
  struct iovec item;
  item.iov_len = number();
  item.iov_base = cursor;
  cursor += item.iov_len;
  return item;
}

static char *name(void) {
  static char text[4096];
  struct iovec item = content();
  snprintf(text, sizeof text, "%.*s", (int) item.iov_len, (char *) item.iov_base);
  return text;
}

static int create(const char *path) {
  return openat(AT_FDCWD, path, O_RDWR | O_CREAT | O_TRUNC, 0644);
}

static void refill(int file, struct iovec item) {
  if (ftruncate(file, 0) || pwrite(file, item.iov_base, item.iov_len, 0) < 0) _exit(1);
  lseek(file, 0, SEEK_SET);
}

static void put(FILE *replies, const char *text, long size) {
  fprintf(replies, "%ld ", size);
  fwrite(text, 1, size, replies);
}

static void put_file(FILE *replies, int file) {
  static char text[MOST_BYTES];
  long size = pread(file, text, MOST_BYTES, 0);
  put(replies, text, size < 0 ? 0 : size);
}

/* Moves to the input's files, and gives its standard input. */
static struct iovec enter(char *input) {
  struct iovec text;
  cursor = input;
  number();
  text = content();
  for (long args = number(); args > 0; args--) content();
  return text;
}

static void place_files(void) {
  for (long files = number(); files > 0; files--) {
    char *path = name();
    for (char *end = path; *end; end++)
      if (*end == '/') *end = 0, mkdir(path, 0755), *end = '/';
    int file = create(path);
    refill(file, content());
    close(file);
  }
}

static void reply(FILE *replies, char *input, int output, int status, int is_direct) {
  int has_looped = shared->taken > steps || (WIFSIGNALED(status) && WTERMSIG(status) == SIGPROF);
  int ending = has_looped ? LOOP : WIFEXITED(status) ? WEXITSTATUS(status) : CRASH;
  fprintf(replies, "%d %ld ", ending, shared->taken);
  if (has_looped) {
    char turns[MOST_LOOPS * 40], *end = turns;
    for (int n = 0; n < shared->loops && n < MOST_LOOPS; n++)
      end += sprintf(end, "%d %ld\n", shared->ids[n], shared->turns[n]);
    put(replies, turns, end - turns);
  } else {
    put_file(replies, output);
  }
  put(replies, shared->notes, shared->noted);
  fprintf(replies, "0 ");
  enter(input);
  char *names = cursor;
  for (long files = number(); files > 0; files--) content(), content();
  for (long files = number(); files > 0; files--) {
    char *path = name();
    int file = is_direct ? -1 : openat(AT_FDCWD, path, O_RDONLY);
    fprintf(replies, "%d ", file >= 0);
    if (file >= 0) put_file(replies, file), close(file), unlink(path);
  }
  cursor = names;
  for (long files = number(); files > 0 && !is_direct; files--) unlink(name()), content();
  fflush(replies);
}

static void lower(int resource, rlim_t most) {
  struct rlimit limit = {most, most};
  setrlimit(resource, &limit);
}

static void limit_trial(void) {
  long microseconds = 50000 + steps / 2; /* For what takes long and yet takes no steps. */
  struct itimerval timer = {{0, 0}, {microseconds / 1000000, microseconds % 1000000}};
  setitimer(ITIMER_PROF, &timer, 0);
  lower(RLIMIT_STACK, 64 << 20);
  lower(RLIMIT_DATA, 256 << 20);
  lower(RLIMIT_FSIZE, MOST_BYTES);
  signal(SIGXFSZ, SIG_IGN); /* A loop that prints must go on until its line is known. */
}

static char *whole_file(const char *path) {
  struct stat about;
  int file = path ? openat(AT_FDCWD, path, O_RDONLY) : -1;
  if (file < 0 || fstat(file, &about)) return NULL;
  char *text = mmap(NULL, about.st_size, PROT_READ, MAP_PRIVATE, file, 0);
  close(file);
  unlink(path);
  return text;
}

/* Returns only in a child, or if there is no batch. */
__attribute__((constructor(100))) static void serve(void) {
  if (!(cursor = whole_file(getenv("KATA_BATCH")))) return;
  FILE *replies = fopen(getenv("KATA_REPLIES"), "wb");
  int is_direct = number() == DIRECT, input = create(".kata-in"), output = create(".kata-out");
  long count = number();
  char **inputs = calloc(count, sizeof *inputs);
  shared = mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
  for (long n = 0; n < count; n++) {
    enter(inputs[n] = cursor);
    for (long files = number(); files > 0; files--) content(), content();
    for (long files = number(); files > 0; files--) content();
  }
  for (long trials = number(); trials > 0; trials--) {
    char *given = inputs[number()];
    struct iovec nothing = {given, 0};
    int status = 0;
    steps = number();
    kata_word_count = number();
    for (int n = 0; n < kata_word_count; n++) kata_words[n % MOST_WORDS] = number();
    for (int n = 0; n < MOST_SITES; n++) kata_on[n] = 0;
    for (long switches = number(); switches > 0; switches--) {
      long site = number();
      kata_on[site] = number();
    }
    char *next = cursor;
    shared->taken = shared->noted = shared->loops = 0;
    refill(input, enter(given));
    refill(output, nothing);
    place_files();
    pid_t child = fork();
    if (!child) {
      limit_trial();
      if (!is_direct) dup2(input, 0), dup2(output, 1), dup2(openat(AT_FDCWD, "/dev/null", O_WRONLY), 2);
      return;
    }
    waitpid(child, &status, 0);
    reply(replies, given, output, status, is_direct);
    cursor = next;
  }
  _exit(0);
}
#endif
