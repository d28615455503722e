/* The probes of a traced C or C++ program. explain/trace/events.py describes what they print.

   It includes no header, whose names could clash with the student's. Memory that is not yet set is
   filled with one byte, and is shown as `?`. A pointer is followed only where that is safe. */
#ifndef KATA_TRACE_H
#define KATA_TRACE_H
#pragma GCC system_header
#pragma GCC diagnostic ignored "-Wunused-value"
#pragma GCC diagnostic ignored "-Wuninitialized"
#pragma GCC diagnostic ignored "-Wmisleading-indentation"
#pragma GCC diagnostic ignored "-Wreturn-type"
#pragma GCC diagnostic ignored "-Wshadow"
#pragma GCC diagnostic ignored "-Wpedantic"
#ifdef __clang__
#define KATA_FUNCTION static __attribute__((unused, noinline, optnone))
#else
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#pragma GCC diagnostic ignored "-Wimplicit-fallthrough"
#define KATA_FUNCTION static __attribute__((unused, noinline, optimize("O0")))
#endif
#ifdef __cplusplus
#define KATA_NULL "nullptr"
extern "C" {
#else
#define KATA_NULL "NULL"
#pragma GCC diagnostic ignored "-Wdeclaration-after-statement"
#endif

#define KATA_QUOTED(text) #text
#define KATA_LABEL(prefix, name) __asm__(KATA_QUOTED(prefix) name)
#define KATA_LIBRARY(name) KATA_LABEL(__USER_LABEL_PREFIX__, name)
extern void *kata_fopen(const char *, const char *) KATA_LIBRARY("fopen");
extern int kata_fgetc(void *) KATA_LIBRARY("fgetc");
extern int kata_fclose(void *) KATA_LIBRARY("fclose");
extern int kata_fflush(void *) KATA_LIBRARY("fflush");
extern double kata_strtod(const char *, char **) KATA_LIBRARY("strtod");
extern void kata_exit(int) KATA_LIBRARY("_Exit");
#ifdef __linux__
extern int kata_mallopt(int, int) KATA_LIBRARY("mallopt") __attribute__((weak));
extern char kata_end_of_statics[] KATA_LIBRARY("_end");
#endif

typedef __SIZE_TYPE__ kata_size;
typedef int kata_number;
enum { KATA_ITEMS = 30, KATA_DEPTH = 6, KATA_ROOM = 100, KATA_TEXT = 200, KATA_BLOCKS = 1024 };

/* Its kind is b(ool), c(har), i(nteger), u(nsigned), f(loat), a(rray), p(ointer) or o(bject). */
struct kata_type {
  char kind;
  kata_size size;
  const struct kata_type *item;
  void (*show)(const void *);
  void (*unset)(void *);
};

/* A variable or an allocation. The frame is 0 for the heap, and -1 once it is gone. */
struct kata_block {
  const char *start;
  kata_size size, item_size;
  int frame;
};

/* Being weak, these are shared by all the program's files. */
__attribute__((weak)) struct kata_type kata_records[64];
__attribute__((weak)) void (*kata_on_array)(const void *, kata_size); /* For calls_types.c. */
__attribute__((weak)) struct kata_state {
  struct kata_block blocks[KATA_BLOCKS];
  char event[1 << 16], letter;
  unsigned char fill;
  int length, steps, bytes, frames, frame, blocks_made, depth, room, fields, is_members;
  kata_size counted, freed;
} kata_;

KATA_FUNCTION void kata_put(const char *text) {
  while (*text && kata_.length < (int) sizeof kata_.event - 1) kata_.event[kata_.length++] = *text++;
}

KATA_FUNCTION void kata_note(const void *start, kata_size size, kata_size item_size, int frame) {
  struct kata_block *block = kata_.blocks, *last = block + (kata_.blocks_made < KATA_BLOCKS ? kata_.blocks_made : KATA_BLOCKS);
  while (block < last && block->start != (const char *) start) block++;
  if (block == last) block = &kata_.blocks[kata_.blocks_made++ % KATA_BLOCKS];
  else if (frame && block->frame >= 0 && block->size >= size) return; /* As for a reference. */
  block->start = (const char *) start;
  block->size = size, block->item_size = item_size, block->frame = frame;
}

/* The block that holds this address or else, as it must not be read, one that it is just past. */
KATA_FUNCTION struct kata_block *kata_block_at(const char *place) {
  struct kata_block *block, *near = 0;
  for (block = kata_.blocks; block < kata_.blocks + KATA_BLOCKS && block->start; block++)
    if (block->start <= place && place <= block->start + block->size) {
      if (block->frame >= 0 && place < block->start + block->size) return block;
      near = block;
    }
  return near;
}

KATA_FUNCTION void kata_fill(void *start, kata_size size) { __builtin_memset(start, kata_.fill, size); }
KATA_FUNCTION void kata_note_array(const void *start, kata_size size) { kata_note(start, size, 0, 0); }

/* The stack and the heap are filled too, for the variables of code that has no probes. */
__attribute__((constructor(200))) KATA_FUNCTION void kata_start(void) {
  char stack[1 << 16];
  void *file = kata_.fill ? 0 : kata_fopen(".kata_fill", "rb");
  if (file) kata_.fill = kata_fgetc(file), kata_fclose(file);
  kata_on_array = kata_note_array;
  kata_fill(stack, sizeof stack);
#ifdef __linux__
  if (kata_mallopt) kata_mallopt(-6, kata_.fill ^ 255); /* M_PERTURB */
#endif
}

KATA_FUNCTION int kata_is_static(const void *place) {
#ifdef __linux__
  return (const char *) place < kata_end_of_statics;
#else
  return 0;
#endif
}

KATA_FUNCTION int kata_is_unset(const char *start, kata_size size) {
  kata_size i;
  for (i = 0; i < size && i < 4096; i++)
    if ((unsigned char) start[i] != kata_.fill) return 0;
  return 1;
}

KATA_FUNCTION kata_size kata_counted(kata_size count) { return kata_.counted = count; }

KATA_FUNCTION void *kata_gone(const void *start) {
  struct kata_block *block = kata_block_at((const char *) start);
  int is_known = block && block->start == (const char *) start && !block->frame;
  kata_.freed = is_known ? block->size : start ? (kata_size) -1 : 0;
  if (is_known) block->frame = -1;
  else if (start && !block) kata_note(start, 1, 0, -1);
  return (void *) start;
}

/* Its first `kept` bytes are set already, or those of the block that it replaces. */
KATA_FUNCTION void *kata_made(void *start, kata_size kept, int replaces) {
  if (replaces) kept = kata_.freed;
  if (start && kept < kata_.counted) kata_fill((char *) start + kept, kata_.counted - kept);
  if (start) kata_note(start, kata_.counted, 0, 0);
  return start;
}

KATA_FUNCTION void kata_put_quoted(const char *text, kata_size size, char mark) {
  static const char special[] = "\n\t\r\\", letters[] = "ntr\\";
  char piece[8] = {mark};
  kata_size i;
  kata_put(piece);
  for (i = 0; i < size && i < KATA_TEXT; i++) {
    unsigned char each = text[i];
    int place = 0, is_plain = each >= ' ' && each != 127 && (each < 128 || mark == '"');
    while (special[place] && special[place] != text[i]) place++;
    if (special[place] || each == mark) __builtin_sprintf(piece, "\\%c", special[place] ? letters[place] : mark);
    else __builtin_sprintf(piece, is_plain ? "%c" : mark == '"' ? "\\%03o" : "\\%o", each);
    kata_put(piece);
  }
  __builtin_sprintf(piece, "%c%s", mark, size > KATA_TEXT ? "..." : "");
  kata_put(piece);
}

KATA_FUNCTION void kata_put_number(const char *place, char kind, kata_size size) {
  char text[64];
  if (kind == 'f') { /* With as few digits as give the same number. */
    int is_float = size == sizeof(float), digits = 6, length;
    double real = is_float ? *(float *) place : size == sizeof real ? *(double *) place : *(long double *) place;
    do length = __builtin_sprintf(text, "%.*g", digits, real);
    while (++digits <= 17 && real != (is_float ? (float) kata_strtod(text, 0) : kata_strtod(text, 0)));
    if (__builtin_strspn(text, "-0123456789") == (kata_size) length) __builtin_strcat(text, ".0");
  } else {
    long long whole = size == 1 ? *(signed char *) place : size == 2 ? *(short *) place : size == 4 ? *(int *) place : *(long long *) place;
    __builtin_sprintf(text, kind == 'i' ? "%lld" : "%llu", kind == 'i' ? whole : whole & (~0ULL >> (64 - 8 * size)));
  }
  kata_put(text);
}

KATA_FUNCTION void kata_put_value(const char *place, const struct kata_type *type);

/* Before each item of a list. It is false if there is no room for more. */
KATA_FUNCTION int kata_next_item(kata_size index) {
  kata_put(index ? ", " : "");
  if (index < KATA_ITEMS && kata_.room > 0) return 1;
  kata_put("...");
  return 0;
}

/* Characters are a string if they are set as far as a null, and it hides no others. */
KATA_FUNCTION int kata_put_string(const char *text, kata_size size) {
  kata_size length = 0, i;
  for (; length < size && length <= KATA_TEXT && text[length]; length++)
    if (kata_is_unset(text + length, 1)) return 0;
  for (i = 1; !length && size < 4096 && i < size; i++)
    if (text[i] && !kata_is_unset(text + i, 1)) return 0;
  if (length < size) kata_put_quoted(text, length, '"');
  return length < size;
}

KATA_FUNCTION void kata_put_items(const char *start, kata_size size, const struct kata_type *item) {
  kata_size i, count = size / item->size;
  if (item->kind == 'c' && kata_put_string(start, size)) return;
  kata_put("{");
  for (i = 0; i < count && kata_next_item(i); i++) {
    kata_put_value(start + i * item->size, item);
    if (count - i > 3 && kata_is_unset(start + i * item->size, size - i * item->size)) {
      kata_put(", ...");
      break;
    }
  }
  kata_put("}");
}

/* How to show a pointer: as `n`ull, a `s`tring, an `a`rray, its `t`arget, or not at all. The target
   is `u`nknown if it is in no block, and then may never have been set. */
KATA_FUNCTION char kata_way_to(const char *target, const struct kata_type *item) {
  struct kata_block *block = kata_block_at(target);
  int is_on_stack = (kata_size) (target - (const char *) &block) < 16 << 20;
  if (!target) return 'n';
  if (!item || !item->size || (kata_size) target < 4096) return 0;
  if (!block) return item->kind == 'c' && !is_on_stack ? 's' : 'u';
  if (block->frame < 0 || target + item->size > block->start + block->size) return 0;
  if (block->item_size && block->item_size != item->size) return 't';
  if (item->kind == 'c' && block->size > 1) return 'a';
  return target == block->start && block->size >= 2 * item->size ? 'a' : 't';
}

KATA_FUNCTION void kata_put_pointer(const char *target, const struct kata_type *item) {
  char way = kata_way_to(target, item);
  struct kata_block *block = kata_block_at(target);
  kata_size size = way == 'a' ? block->start + block->size - target : 4096;
  if (way == 'n') kata_put(KATA_NULL);
  else if (way == 't') kata_put("&"), kata_put_value(target, item);
  else if (way == 'a' && kata_is_unset(target, size)) kata_put("?");
  else if (way == 'a') kata_put_items(target, size, item);
  else if (way != 's' || !kata_put_string(target, size)) kata_put(kata_.depth > 1 ? "..." : "?");
}

KATA_FUNCTION void kata_put_value(const char *place, const struct kata_type *type) {
  char kind = type && type->size ? type->kind : 0;
  int fields = kata_.fields;
  if (kind == 'a' && !(type->item && type->item->kind && type->item->size)) kind = 0;
  kata_.room--, kata_.depth++, kata_.fields = 0;
  if (!kind || kata_.depth > KATA_DEPTH) kata_put(kata_.depth > 1 ? "..." : "?");
  else if (kata_is_unset(place, type->size)) kata_put("?");
  else if (kind == 'b') kata_put(*place ? "true" : "false");
  else if (kind == 'c') kata_put_quoted(place, 1, '\'');
  else if (kind == 'a') kata_put_items(place, type->size, type->item);
  else if (kind == 'p') kata_put_pointer(*(const char **) place, type->item);
  else if (kind == 'o') type->show(place);
  else kata_put_number(place, kind, type->size);
  kata_.depth--, kata_.fields = fields;
}

/* The key ends in `#` and a number. A pointer to one thing is shown as `*p`. */
KATA_FUNCTION void kata_show(const char *key, const void *place, const struct kata_type *type) {
  int is_pointer = type && type->kind == 'p' && !kata_is_unset((const char *) place, sizeof place);
  int is_result = !__builtin_strchr(key, '#'), is_array = type && type->kind == 'a' && type->item;
  char way = is_pointer && !is_result ? kata_way_to(*(const char **) place, type->item) : 0;
  int is_followed = way == 't' || (way == 'u' && type->item->kind != 'c');
  if (type && type->size && !is_result && !kata_.is_members)
    kata_note(place, type->size, is_array ? type->item->size : type->size, kata_.frame);
  kata_put(is_followed ? "\037*" : "\037"), kata_put(key);
  while (way == 'u' && kata_.event[kata_.length - 1] != '#') kata_.length--;
  kata_put("\035"), kata_.room = KATA_ROOM;
  if (is_followed) kata_put_value(*(const char **) place, type->item);
  else kata_put_value((const char *) place, type);
}

KATA_FUNCTION void kata_field(const char *name, const void *place, const struct kata_type *type) {
  char key[256];
  __builtin_snprintf(key, sizeof key, "%.200s#", name);
  if (kata_.is_members && !kata_.depth) {
    kata_show(key, place, type);
    return;
  }
  kata_put(kata_.fields++ ? ", ." : "."), kata_put(name), kata_put(" = ");
  if (kata_.room > 0) kata_put_value((const char *) place, type);
  else kata_put("...");
}

KATA_FUNCTION void kata_open(char letter, int site, int frame) {
  kata_.length = __builtin_sprintf(kata_.event, "\036kata %c %d %d", letter, site, frame);
  kata_.letter = letter, kata_.frame = frame;
}

/* It gives a condition's truth back. */
KATA_FUNCTION int kata_close(void) {
  int is_over = (kata_.steps += kata_.letter != 'b') > KATA_STEPS || (kata_.bytes += kata_.length) > KATA_BYTES;
  kata_.event[kata_.length] = 0;
  __builtin_printf("%s\036", is_over ? "\036kata x 0 0" : kata_.event);
  kata_fflush(0);
  if (is_over) kata_exit(0);
  return kata_.letter == 't';
}

KATA_FUNCTION void kata_begin(int site, int frame) { kata_open('b', site, frame), kata_close(); }
KATA_FUNCTION int kata_enter(void) { return ++kata_.frames; }

KATA_FUNCTION void kata_leave(const int *frame) {
  struct kata_block *block;
  for (block = kata_.blocks; block < kata_.blocks + KATA_BLOCKS && block->start; block++)
    if (block->frame == *frame) block->frame = -1;
}

#define KATA_FRAME(name) kata_number name __attribute__((cleanup(kata_leave))) = kata_enter()
#define KATA_UNKNOWN ((const struct kata_type *) 0)
#define kata_malloc(size) kata_made(malloc(kata_counted(size)), 0, 0)
#define kata_calloc(count, size) kata_made(calloc(1, kata_counted((kata_size) (count) * (size))), -1, 0)
#define kata_realloc(old, size) kata_made(realloc(kata_gone(old), kata_counted(size)), 0, 1)
#define kata_free(old) free(kata_gone(old))

#ifdef __cplusplus
}
extern "C++" {
#include "trace.hpp"
}
#else
#define KATA_TYPE(...) (__extension__ &(const struct kata_type){__VA_ARGS__})
#define KATA_ARRAY(value, item) KATA_TYPE('a', sizeof(value), item)
#define KATA_POINTER(item) KATA_TYPE('p', sizeof(void *), item)
#define KATA_STRUCT(number) (&kata_records[number])
#define KATA_SHOW(key, value, type) kata_show(key, (const void *) &(value), type)
#define KATA_FIELD(name, value, type) kata_field(name, (const void *) &(value), type)
#define KATA_FILL(value, type) kata_fill((void *) &(value), sizeof(value))
#define KATA_RECORD(number, record, fields) \
  static void kata_fields##number(const void *kata_place) { \
    const record *kata_it = kata_place; \
    kata_put("{"); fields kata_put("}"); (void) kata_it; \
  } \
  __attribute__((constructor)) static void kata_record##number(void) { \
    kata_records[number] = *KATA_TYPE('o', sizeof(record), 0, kata_fields##number); \
  }
/* The student may give the names of types other meanings, as with `#define int long`. */
typedef char kata_c; typedef signed char kata_i1; typedef unsigned char kata_u1;
typedef short kata_i2; typedef unsigned short kata_u2; typedef unsigned kata_u4;
typedef long kata_l; typedef unsigned long kata_ul; typedef long long kata_i8;
typedef unsigned long long kata_u8; typedef float kata_f; typedef double kata_d;
typedef long double kata_ld;
static const struct kata_type kata_character __attribute__((unused)) = {'c', 1};
#define KATA_ANY(value) KATA_TYPE(_Generic((value), _Bool: 'b', kata_c: 'c', \
  kata_i1: 'i', kata_i2: 'i', kata_number: 'i', kata_l: 'i', kata_i8: 'i', \
  kata_u1: 'u', kata_u2: 'u', kata_u4: 'u', kata_ul: 'u', kata_u8: 'u', \
  kata_f: 'f', kata_d: 'f', kata_ld: 'f', kata_c *: 'p', default: 0), sizeof(value), &kata_character)
#endif
#endif
