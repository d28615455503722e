/* The functions that formula.h declares. */
#ifndef _WIN32
#include <signal.h>
#include <stdio.h>
#include <string.h>

extern int kata_words[], kata_word_count;
void kata_note(const char *text);

enum { MOST_PROBES = 256, MOST_SITES = 64, MOST_TERMS = 48, MOST_VISITS = 32, MOST_FRAMES = 256 };
enum { CONSTANT, TERM, OWN, PRIME = 1000003, LONG_TEXT = 1000 };

void *kata_escape[5];
static long double frames[MOST_FRAMES][MOST_TERMS]; /* The terms of each pending probe. */
static char kinds[MOST_TERMS];
static unsigned depth;
static int visits[MOST_PROBES], terms, is_recording, is_guarded, has_handler;

static void escape(int number) {
  if (is_guarded) __builtin_longjmp(kata_escape, 1);
  signal(number, SIG_DFL);
  raise(number);
}

static int records(int site) { return kata_words[0] < 0 && visits[site / MOST_SITES] <= MOST_VISITS; }

static void note(int kind, long double value) {
  char text[48];
  snprintf(text, sizeof text, " %c%.19Lg", kind, value);
  kata_note(text);
}

static void note_site(int number) {
  char text[16];
  snprintf(text, sizeof text, "%d", number);
  kata_note(text);
}

void kata_begin_site(int site) {
  if (records(site)) visits[site / MOST_SITES]++;
  is_recording = records(site);
  terms = 0;
}

void kata_put(int term, int kind, long double value) {
  frames[depth % MOST_FRAMES][term] = value;
  kinds[term] = kind;
  terms = term + 1;
  is_guarded = 0;
}

void kata_put_text(int term, const char *text) {
  long code = 0, n;
  for (n = 0; text && text[n] && n < LONG_TEXT; n++)
    code = (code * 131 + (unsigned char) text[n]) % PRIME;
  kata_put(term, text ? 's' : 'o', code);
}

int kata_wants_term(int term) {
  int n, is_wanted = is_recording;
  kata_put(term, '-', 0);
  for (n = 1; n < kata_word_count; n += 2)
    is_wanted |= kata_words[n] == TERM && kata_words[n + 1] == term;
  if (is_wanted && !has_handler++) {
    struct sigaction action;
    memset(&action, 0, sizeof action);
    action.sa_handler = escape;
    action.sa_flags = SA_NODEFER;
    sigaction(SIGSEGV, &action, 0);
    sigaction(SIGBUS, &action, 0);
    sigaction(SIGFPE, &action, 0);
  }
  return is_guarded = is_wanted;
}

void kata_enter(int site) {
  int n;
  is_guarded = 0;
  if (kata_words[0] >= 0) depth++;
  if (!is_recording) return;
  note_site(site);
  for (n = 0; n < terms; n++) note(kinds[n], frames[0][n]);
  kata_note("\n");
}

static long double quotient(long double a, long double b) {
  long double whole = (long long) (a / b);
  return whole - (whole > a / b);
}

static long double apply(int name, long double a, long double b) {
  switch (name) {
    case 0: return a + b;
    case 1: return a - b;
    case 2: return a * b;
    case 3: return b ? a / b : 0;
    case 4: return b ? quotient(a, b) : 0;
    case 5: return b ? a - b * quotient(a, b) : 0;
    case 6: return a < b ? a : b;
    case 7: return a > b ? a : b;
    case 8: return a < b;
    case 9: return a <= b;
    case 10: return a > b;
    case 11: return a >= b;
    case 12: return a == b;
    case 13: return a != b;
    case 14: return a && b;
    default: return a || b;
  }
}

int kata_replaces(int site, int kind, long double *value) {
  long double stack[32], *frame;
  int n, size = 0;
  if (records(site)) {
    note_site(-site);
    note(kind, *value);
    kata_note("\n");
  }
  if (kata_words[0] != site) return 0;
  frame = frames[--depth % MOST_FRAMES];
  for (n = 1; n < kata_word_count; n += 2) {
    int what = kata_words[n], number = kata_words[n + 1];
    if (what > OWN) size--, stack[size - 1] = apply(number, stack[size - 1], stack[size]);
    else stack[size++] = what == CONSTANT ? number : what == TERM ? frame[number] : *value;
  }
  *value = stack[0];
  return 1;
}

/* C has no overloading, so there a value comes with the number of its type. */
#define TYPES(X) X(1, unsigned char) X(2, char) X(3, int) X(4, unsigned) X(5, long long) X(6, float) X(7, double)
#define LOAD(number, type) case number: return *(const type *) value;
#define STORE(number, type) case number: *(type *) value = (type) result; break;

int kata_kind(int type) { return "obsiiiff"[type]; }

long double kata_load(int type, const void *value) {
  switch (type) { TYPES(LOAD) }
  return 0;
}

void kata_swap(int site, int type, void *value) {
  long double result = kata_load(type, value);
  if (kata_replaces(site, kata_kind(type), &result)) switch (type) { TYPES(STORE) }
}
#endif
