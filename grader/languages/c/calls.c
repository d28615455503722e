/* Makes one call to a student's C or C++. kinds/calls/protocol.py and steps.py describe the exchange.
   It leaves <string.h> alone, as an exercise may be to write those very functions. */
#include <stdio.h>
#include <stdlib.h>
#include "kata_calls.h"

typedef struct named {
  char code;
  const char *name;
  int (*attempt)(kata_call *);
  kata_value *value;
  struct named *next;
} named;

typedef struct {
  char *text;
  int count;
} buffer;

enum { MOST_WATCHED = 5000 }; /* Items in all, so that watching arguments takes no real time. */

static named *functions, *variables;
static char *mark, *skipped, *before, **words;
static int changed, loaded, early = 1, room = MOST_WATCHED;

static void append(buffer *to, const char *text, int count) {
  for (int i = 0; count < 0 ? text[i] : i < count; i++) {
    int is_full = !(to->count & (to->count - 1));
    if (is_full) to->text = realloc(to->text, 2 * to->count + 2);
    to->text[to->count++] = text[i];
    to->text[to->count] = 0;
  }
}

/* Whether it is one of the names, which have commas between them. */
static int is_among(const char *name, const char *names) {
  const char *at = name;
  for (;; names++) {
    if (at && !*at && (!*names || *names == ',')) return 1;
    if (!*names) return 0;
    at = *names == ',' ? name : at && *at == *names ? at + 1 : 0;
  }
}

static char *word(void) { return *words++; }

/* Before a C++ program's global variables are set, as those may read the input. */
__attribute__((constructor(102))) static void read_request(void) {
  if (words) return;
  int size = 0, count = 0;
  for (int i = 0; i < 10; i++) size = 10 * size + getchar() - '0';
  char *text = malloc(size);
  words = calloc(size / 2 + 1, sizeof *words);
  for (int i = 0; i < size; i++) {
    int next = getchar();
    text[i] = next > ' ' ? next : 0;
    if (i && text[i] && !text[i - 1]) words[count++] = text + i;
  }
  mark = words[0], skipped = words[2];
  words += 4;
}

/* A guarded initialiser calls this. See kinds/calls/top_level.py. */
int kata_begin_piece(const char *id) {
  read_request();
  if (is_among(id, skipped)) return 0;
  printf("%s%s;", mark + 1, id);
  fflush(stdout);
  return 1;
}

int kata_is_variable(const kata_value *value) {
  named *variable = variables;
  while (variable && variable->value != value) variable = variable->next;
  return variable != 0;
}

void kata_add(char code, const char *name, int (*attempt)(kata_call *)) {
  named **end = &functions;
  while (*end) end = &(*end)->next;
  *end = malloc(sizeof(named));
  **end = (named){code, name, attempt};
}

int kata_fits(const kata_value *value, int is_signed, int size) {
  if (value->tag != 'I') return value->tag == 'U' && !is_signed && size >= 8;
  if (size >= 8) return is_signed || value->whole >= 0;
  long long top = 1LL << (8 * size - is_signed);
  return value->whole < top && value->whole >= (is_signed ? -top : 0);
}

void kata_set_whole(kata_value *value, long long whole, int is_signed) {
  double real = is_signed ? (double) whole : (double) (unsigned long long) whole;
  *value = (kata_value){is_signed || whole >= 0 ? 'I' : 'U', whole, real};
}

/* A float's 0.1 is taken as the 0.1 that it stands for. */
void kata_set_real(kata_value *value, double real, int size) {
  char digits[40];
  *value = (kata_value){'D', 0, real};
  for (int precision = 9; size == sizeof(float) && precision; precision--) {
    sprintf(digits, "%.*g", precision, real);
    if (strtof(digits, 0) == real) value->real = strtod(digits, 0);
  }
}

void kata_set_text(kata_value *value, const char *text, int count) {
  if (count < 0)
    for (count = 0; text[count];) count++;
  char *copy = calloc(count + 1, 1);
  for (int i = 0; i < count; i++) copy[i] = text[i];
  *value = (kata_value){'S', .count = count, .text = copy};
}

/* A list that is passed again and again keeps its place. */
void kata_set_items(kata_value *value, char tag, int count) {
  if (value->tag == tag && value->count == count && value->items) return;
  *value = (kata_value){tag, .count = count, .items = calloc(count + 1, sizeof *value)};
}

static void write_value(buffer *to, const kata_value *value) {
  char text[48] = "", tag = value->tag;
  double real = value->real;
  if (tag == 'S') {
    append(to, "'", 1);
    for (int i = 0; i < value->count; i++) {
      unsigned char each = value->text[i];
      append(to, text,
             sprintf(text, each < ' ' || each == '\'' || each == '\\' ? "\\x%02x" : "%c", each));
    }
    append(to, "'", 1);
  } else if (tag == 'E' && !value->count) {
    append(to, "set()", -1);
  } else if (tag == 'L' || tag == 'E' || tag == 'M') {
    append(to, tag == 'L' ? "[" : "{", 1);
    for (int i = 0; i < value->count; i++) {
      if (i) append(to, tag == 'M' && i % 2 ? ": " : ", ", 2);
      write_value(to, &value->items[i]);
    }
    append(to, tag == 'L' ? "]" : "}", 1);
  } else if (tag == 'I' || tag == 'U') {
    append(to, text, sprintf(text, tag == 'I' ? "%lld" : "%llu", value->whole));
  } else if (tag == 'D' && real - real == 0) {
    append(to, text, sprintf(text, "%.16e", real));
  } else if (tag == 'D') {
    append(to, real > 0 ? "float('inf')" : real < 0 ? "float('-inf')" : "float('nan')", -1);
  } else {
    append(to,
           tag == 'T'   ? "True"
           : tag == 'F' ? "False"
           : tag == 'O' ? "<an object>"
                        : "None",
           -1);
  }
}

static char *written(kata_value **values, int count) {
  buffer all = {calloc(1, 1)};
  for (int i = 0; i < count; i++) write_value(&all, values[i]);
  return all.text;
}

static void use_room(const kata_value *value) {
  room -= 1 + value->count;
  for (int i = 0; room > 0 && value->items && i < value->count; i++) use_room(&value->items[i]);
}

/* The arguments as text, until there is no room. */
static char *contents(kata_call *call) {
  for (int i = 0; room > 0 && i < call->count; i++) use_room(call->given[i]);
  return room > 0 ? written(call->given, call->count) : "";
}

/* All but the last field. Whether an exception is the library's is told from its message. */
static void begin_reply(const char *answer, const char *problem, const char *names) {
  kata_flush();
  printf("%s%s%s%s", mark, answer, mark, problem);
  while (*names && *names != ',') putchar(*names++);
  printf("%sdeliberate%s%s%s", mark, changed ? " changed" : "", early ? " early" : "", mark);
}

static void reply(const char *answer, const char *problem, const char *names) {
  begin_reply(answer, problem, names);
  fputs(mark, stdout);
  fflush(stdout);
  _Exit(0);
}

void kata_raised(const char *classes, const char *message) {
  if (!loaded) return;
  begin_reply("", "", "");
  printf("%s\n%s%s", classes, message, mark);
  fflush(stdout);
}

static kata_value *new_whole(long long whole) {
  kata_value *value = calloc(1, sizeof *value);
  kata_set_whole(value, whole, 1);
  return value;
}

/* A list goes to a pointer and a length, in either order. */
int kata_align(kata_call *call, const char *shape, int returns_pointer) {
  int at = 0;
  for (int i = 0; i < call->count; i++) {
    kata_value *value = call->given[i];
    if (!shape[at] || at + 2 > KATA_MOST) return 0;
    int length_first = value->tag == 'L' && shape[at] == 'i' && shape[at + 1] == 'p';
    int length_after = value->tag == 'L' && shape[at] == 'p';
    if (length_after && shape[at + 1] != 'i') return 0;
    if (length_first) call->passed[at++] = new_whole(value->count);
    call->passed[at++] = value;
    if (length_after) call->passed[at++] = new_whole(value->count);
  }
  call->length = 0;
  if (returns_pointer && shape[at] == 'p') {
    call->length = call->passed[at++] = new_whole(0);
    kata_set_items(call->length, 'L', 1);
    kata_set_whole(call->length->items, 0, 1);
  }
  return !shape[at] && !returns_pointer == !call->length;
}

void kata_begin(kata_call *call) { before = contents(call); }

static kata_value *evaluate(void);

static kata_value *invoke(char code, const char *names) {
  kata_call *call = calloc(1, sizeof *call);
  int count = strtol(word(), 0, 10), best = KATA_OTHER_CLASS;
  if (code == 'O' || code == 'A') call->self = evaluate();
  while (call->count < count && call->count < KATA_MOST) {
    kata_value *value = evaluate();
    call->given[call->count++] = value;
  }
  for (named *each = functions; each && best != KATA_DONE; each = each->next) {
    int is_kind = each->code == code || (each->code == 'O' && code == 'A');
    int fared = is_kind && is_among(each->name, names) ? each->attempt(call) : best;
    if (fared > best) best = fared;
  }
  if (best == KATA_UNFIT) reply("", "arguments ", names);
  int is_container = call->self && (call->self->items || call->self->text);
  if (best != KATA_DONE) reply("", is_container ? "library " : "missing ", names);
  char *was = before, *is = contents(call);
  while (*was && *was == *is) was++, is++;
  changed |= room > 0 && *was != *is;
  return &call->result;
}

static kata_value *evaluate(void) {
  char code = *word();
  if (code == '.') return early = 0, evaluate();
  kata_value *value = calloc(1, sizeof *value);
  value->tag = code;
  if (code == 'N' || code == 'T' || code == 'F') return value;
  char *text = word();
  if (code == 'I') {
    kata_set_whole(value, *text == '-' ? strtoll(text, 0, 10) : strtoull(text, 0, 10),
                   *text == '-');
  } else if (code == 'D') {
    value->real = strtod(text, 0);
  } else if (code == 'S') {
    int count = 0;
    for (char *at = text + 1; *at; at += 2)
      text[count++] = strtol((char[]){at[0], at[1], 0}, 0, 16);
    kata_set_text(value, text, count);
  } else if (code == 'L' || code == 'E' || code == 'M') {
    kata_set_items(value, code, strtol(text, 0, 10) * (code == 'M' ? 2 : 1));
    for (int i = 0; i < value->count; i++) value->items[i] = *evaluate();
  } else if (code == '=') {
    named *variable = malloc(sizeof *variable);
    value = evaluate();
    *variable = (named){.name = text, .value = value, .next = variables};
    variables = variable;
  } else if (code == 'V') {
    named *variable = variables;
    while (!is_among(variable->name, text)) variable = variable->next;
    return variable->value;
  } else {
    return invoke(code, text);
  }
  return value;
}

int main(void) {
  kata_value *value;
  read_request();
  kata_flush();
  fputs(mark, stdout);
  fflush(stdout);
  loaded = 1;
  do value = evaluate();
  while (*words);
  reply(written(&value, 1), "", "");
}
