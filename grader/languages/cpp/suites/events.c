/* Reads the request, writes the events, and starts the suite's next executable after this one.

   A student may have functions called `read`, `write`, `open` or `malloc`, so none is used here. */
#define _GNU_SOURCE
#include "events.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* The build writes these for each executable. The lists of files end with NULL. */
extern const char *const kata_test_files[], *const kata_student_files[];
extern const char kata_next[], kata_defeat[];

enum { LONGEST_ID = 1024, LONGEST_MESSAGE = 4096, CRASHES = 5 };
static const int crashes[CRASHES] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
static struct sigaction tracers[CRASHES];

static char request[1 << 22], event[1 << 16], *event_end;
static size_t request_size;
static char current[LONGEST_ID], message[LONGEST_MESSAGE], trace[LONGEST_ID];
static int channel = -1, own_flag, *finished = &own_flag;
static const char *always_equal = "";
static int is_equal_to_stranger;
static pid_t reporter;
static clock_t began;

static void read_request(void) {
  for (ssize_t count = !request_size; count > 0; request_size += count > 0 ? count : 0) {
    struct iovec room = {request + request_size, sizeof request - 1 - request_size};
    count = readv(0, &room, 1);
  }
}
#ifdef __GLIBC__ /* This comes before any constructor that a student could write. */
__attribute__((used, section(".preinit_array"))) static void (*const first)(void) = read_request;
#endif

static void write_all(int file, char *text, size_t size) {
  while (size) {
    struct iovec rest = {text, size};
    ssize_t count = writev(file, &rest, 1);
    if (count < 0 && errno != EINTR) return;
    if (count > 0) text += count, size -= count;
  }
}

static void begin_event(const char *name) {
  int token = strchr(request, '\n') - request;
  event_end = event + sprintf(event, "\n%.*s{\"event\":\"%s\"", token, request, name);
}

static void add_text(const char *key, const char *text) {
  event_end += sprintf(event_end, ",\"%s\":\"", key);
  for (int count = 0; *text && count < LONGEST_MESSAGE; text++, count++) {
    int is_special = (unsigned char) *text < ' ' || *text == '"' || *text == '\\';
    event_end += sprintf(event_end, is_special ? "\\u%04x" : "%c", *text);
  }
  *event_end++ = '"';
}

static void send_event(void) {
  event_end += sprintf(event_end, "}\n");
  write_all(channel, event, event_end - event);
}

/* A test's child process, such as a death test's, reports nothing. */
static int is_reporter(void) { return getpid() == reporter; }

static int is_left_out(const char *id) {
  char line[LONGEST_ID + 2];
  snprintf(line, sizeof line, "\n%s\n", id);
  return strstr(request, line) != NULL;
}

static int is_among(const char *file, const char *const *names) {
  while (*names && strcmp(file + 2 * !strncmp(file, "./", 2), *names)) names++;
  return *names != NULL;
}

/* A test that is written in a header counts as the first test file's. */
static const char *home_of(const char *file) {
  if (!is_among(file, kata_test_files)) return kata_test_files[0];
  return file + 2 * !strncmp(file, "./", 2);
}

static char *make_id(char *id, const char *file, const char *name) {
  snprintf(id, LONGEST_ID, "%s::%s", home_of(file), name);
  for (char *place = id; (place = strchr(place, '\n'));) *place = ' ';
  return id;
}

int kata_wants(const char *file, const char *name) {
  char id[LONGEST_ID];
  if (is_among(file, kata_student_files)) return 0;
  return !is_left_out(home_of(file)) && !is_left_out(make_id(id, file, name));
}

void kata_step(const char *file, const char *name) {
  char id[LONGEST_ID];
  if (!is_reporter()) return;
  begin_event("step");
  add_text("id", make_id(id, file, name));
  send_event();
}

void kata_start(const char *file, int line, const char *name) {
  if (!is_reporter()) return;
  *message = *trace = 0;
  always_equal = "";
  began = clock();
  begin_event("start");
  add_text("id", make_id(current, file, name));
  add_text("name", name);
  add_text("file", home_of(file));
  event_end += sprintf(event_end, ",\"line\":%d", line);
  send_event();
}

void kata_add_message(const char *text) {
  size_t used = strlen(message);
  snprintf(message + used, sizeof message - used, "%s", text);
}

/* The first failure's line is quoted from the trace. Later ones are only named. */
void kata_place(const char *file, int line) {
  char place[LONGEST_ID];
  if (*message) {
    snprintf(place, sizeof place, "\n%s:%d:\n", file, line);
    kata_add_message(place);
  } else {
    snprintf(trace, sizeof trace, "%s:%d", file, line);
  }
}

void kata_always_equal(const char *type, int to_stranger) {
  always_equal = type;
  is_equal_to_stranger = to_stranger;
}

void kata_end(const char *status) {
  if (!is_reporter() || !*current) return;
  begin_event("end");
  add_text("id", current);
  add_text("status", status);
  add_text("message", message);
  add_text("trace", trace);
  add_text("always_equal", always_equal);
  event_end += sprintf(event_end, ",\"to_stranger\":%s", is_equal_to_stranger ? "true" : "false");
  /* A decimal point would follow the locale, which a program may have set. */
  long milliseconds = (clock() - began) / (CLOCKS_PER_SEC / 1000);
  event_end += sprintf(event_end, ",\"seconds\":%lde-3", milliseconds);
  send_event();
  *current = 0;
}

void kata_defeated(const char *reason) {
  if (!is_reporter()) return;
  begin_event("defeated");
  add_text("message", reason);
  send_event();
}

void kata_finish(void) {
  if (!is_reporter() || *current || *finished) return;
  *finished = 1;
  if (*kata_next) return;
  begin_event("done");
  send_event();
}

/* The build has left each test file's name and its errors, with a zero after each. */
static void report_unbuilt(void) {
  static char text[1 << 20];
  snprintf(text, sizeof text, "%s/unbuilt", getenv("KATA_TESTS"));
  int file = openat(AT_FDCWD, text, O_RDONLY | O_CLOEXEC);
  ssize_t size = pread(file, text, sizeof text - 2, 0);
  for (char *name = text, *errors; name < text + size; name = errors + strlen(errors) + 1) {
    errors = name + strlen(name) + 1;
    begin_event("broken");
    add_text("file", name);
    add_text("status", "uncompiled");
    add_text("message", errors);
    send_event();
  }
}

static void start_next(void) {
  char path[4096];
  FILE *copy = tmpfile();
  if (copy) {
    write_all(fileno(copy), request, request_size);
    lseek(fileno(copy), 0, SEEK_SET);
    dup2(fileno(copy), 0);
    fcntl(fileno(copy), F_SETFD, FD_CLOEXEC);
    snprintf(path, sizeof path, "%s/%s", getenv("KATA_TESTS"), kata_next);
    execl(path, path, (char *) NULL);
  }
  perror(kata_next);
  _exit(1);
}

/* Returns only in the child, which runs this executable's tests. */
static void fork_for_tests(void) {
  int status = 0;
  finished = mmap(NULL, sizeof(int), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
  pid_t child = fork();
  if (!child) return;
  waitpid(child, &status, 0);
  if (*finished) start_next();
  if (WIFSIGNALED(status)) {
    signal(WTERMSIG(status), SIG_DFL);
    raise(WTERMSIG(status));
  }
  _exit(WEXITSTATUS(status));
}

__attribute__((constructor(101))) static void begin(void) {
  const char *const *wanted = kata_test_files;
  read_request();
  if (!strchr(request, '\n')) return; /* A death test has started this executable again. */
  while (*wanted && is_left_out(*wanted)) wanted++;
  if (*kata_next) *wanted ? fork_for_tests() : start_next();
  reporter = getpid();
  channel = fcntl(1, F_DUPFD_CLOEXEC, 64); /* Tests may redirect the standard output. */
  int nothing = openat(AT_FDCWD, "/dev/null", O_RDONLY);
  dup2(nothing, 0);
  fcntl(nothing, F_SETFD, FD_CLOEXEC);
  report_unbuilt();
  if (*kata_defeat) kata_defeated(kata_defeat);
  if (*wanted) return;
  kata_finish();
  exit(0);
}

/* In a child, a crash may be just what the test wants, and it checks what was printed. */
static void stop_tracing_crashes(void) {
  for (int i = 0; i < CRASHES; i++) {
    struct sigaction now;
    sigaction(crashes[i], NULL, &now);
    if (now.sa_handler == tracers[i].sa_handler) signal(crashes[i], SIG_DFL);
  }
}

/* This is linked just after crash.c, whose handlers are therefore the ones found. */
__attribute__((constructor)) static void trace_only_own_crashes(void) {
  for (int i = 0; i < CRASHES; i++) sigaction(crashes[i], NULL, &tracers[i]);
  if (!is_reporter()) stop_tracing_crashes();
  pthread_atfork(NULL, NULL, stop_tracing_crashes);
}
