/* The probes of a traced C or C++ program. explain/trace/events.py describes what they print.

   It includes no header, whose names could clash with the student's. Memory that is not yet set is
   filled with one byte, and is shown as `?`. A pointer is followed only where that is safe. */
#ifndef KTRACE_TRACE_H
#define KTRACE_TRACE_H
#pragma GCC system_header
#pragma GCC diagnostic ignored "-Wunused-value"
#pragma GCC diagnostic ignored "-Wuninitialized"
#pragma GCC diagnostic ignored "-Wmisleading-indentation"
#pragma GCC diagnostic ignored "-Wreturn-type"
#pragma GCC diagnostic ignored "-Wshadow"
#pragma GCC diagnostic ignored "-Wpedantic"
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"
#ifdef __clang__
#pragma clang diagnostic ignored "-Weverything"
#define KTRACE_FUNCTION static __attribute__((unused, noinline, optnone))
#else
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#pragma GCC diagnostic ignored "-Wimplicit-fallthrough"
#define KTRACE_FUNCTION static __attribute__((unused, noinline, optimize("O0")))
#endif
#ifdef __cplusplus
#define KTRACE_NULL "nullptr"
extern "C" {
#else
#define KTRACE_NULL "NULL"
#pragma GCC diagnostic ignored "-Wdeclaration-after-statement"
#endif

#define KTRACE_QUOTED(text) #text
#define KTRACE_LABEL(prefix, name) __asm__(KTRACE_QUOTED(prefix) name)
#define KTRACE_LIBRARY(name) KTRACE_LABEL(__USER_LABEL_PREFIX__, name)
extern void *ktrace_fopen(const char *, const char *) KTRACE_LIBRARY("fopen");
extern int ktrace_fgetc(void *) KTRACE_LIBRARY("fgetc");
extern int ktrace_fclose(void *) KTRACE_LIBRARY("fclose");
extern int ktrace_fflush(void *) KTRACE_LIBRARY("fflush");
extern double ktrace_strtod(const char *, char **) KTRACE_LIBRARY("strtod");
extern void ktrace_exit(int) KTRACE_LIBRARY("_Exit");
#ifdef __linux__
extern int ktrace_mallopt(int, int) KTRACE_LIBRARY("mallopt") __attribute__((weak));
extern char ktrace_end_of_statics[] KTRACE_LIBRARY("_end");
#endif

typedef __SIZE_TYPE__ ktrace_size;
typedef int ktrace_number;
enum {
  KTRACE_ITEMS = 30,
  KTRACE_DEPTH = 6,
  KTRACE_ROOM = 100,
  KTRACE_TEXT = 200,
  KTRACE_BLOCKS = 1024
};

/* Its kind is b(ool), c(har), i(nteger), u(nsigned), f(loat), a(rray), p(ointer) or o(bject). */
struct ktrace_type {
  char kind;
  ktrace_size size;
  const struct ktrace_type *item;
  void (*show)(const void *);
  void (*unset)(void *);
};

/* A variable or an allocation. The frame is 0 for the heap, and -1 once it is gone. */
struct ktrace_block {
  const char *start;
  ktrace_size size, item_size;
  int frame;
};

/* Being weak, these are shared by all the program's files. */
__attribute__((weak)) struct ktrace_type ktrace_records[64];
__attribute__((weak)) void (*kata_on_array)(const void *, ktrace_size); /* For calls_types.c. */
__attribute__((weak)) struct ktrace_state {
  struct ktrace_block blocks[KTRACE_BLOCKS];
  char event[1 << 16], letter;
  unsigned char fill;
  int length, steps, bytes, frames, frame, blocks_made, depth, room, fields, is_members;
  ktrace_size counted, freed;
} ktrace_;

KTRACE_FUNCTION void ktrace_put(const char *text) {
  while (*text && ktrace_.length < (int) sizeof ktrace_.event - 1)
    ktrace_.event[ktrace_.length++] = *text++;
}

KTRACE_FUNCTION void ktrace_note(const void *start, ktrace_size size, ktrace_size item_size,
                                 int frame) {
  struct ktrace_block *block = ktrace_.blocks,
                      *last = block + (ktrace_.blocks_made < KTRACE_BLOCKS ? ktrace_.blocks_made
                                                                           : KTRACE_BLOCKS);
  while (block < last && block->start != (const char *) start) block++;
  if (block == last) block = &ktrace_.blocks[ktrace_.blocks_made++ % KTRACE_BLOCKS];
  else if (frame && block->frame >= 0 && block->size >= size) return; /* As for a reference. */
  block->start = (const char *) start;
  block->size = size, block->item_size = item_size, block->frame = frame;
}

/* The block that holds this address or else, as it must not be read, one that it is just past. */
KTRACE_FUNCTION struct ktrace_block *ktrace_block_at(const char *place) {
  struct ktrace_block *block, *near = 0;
  for (block = ktrace_.blocks; block < ktrace_.blocks + KTRACE_BLOCKS && block->start; block++)
    if (block->start <= place && place <= block->start + block->size) {
      if (block->frame >= 0 && place < block->start + block->size) return block;
      near = block;
    }
  return near;
}

KTRACE_FUNCTION void ktrace_fill(void *start, ktrace_size size) {
  __builtin_memset(start, ktrace_.fill, size);
}
KTRACE_FUNCTION void ktrace_note_array(const void *start, ktrace_size size) {
  ktrace_note(start, size, 0, 0);
}

/* The stack and the heap are filled too, for the variables of code that has no probes. */
__attribute__((constructor(200))) KTRACE_FUNCTION void ktrace_start(void) {
  char stack[1 << 16];
  void *file = ktrace_.fill ? 0 : ktrace_fopen(".kata_fill", "rb");
  if (file) ktrace_.fill = ktrace_fgetc(file), ktrace_fclose(file);
  kata_on_array = ktrace_note_array;
  ktrace_fill(stack, sizeof stack);
#ifdef __linux__
  if (ktrace_mallopt) ktrace_mallopt(-6, ktrace_.fill ^ 255); /* M_PERTURB */
#endif
}

KTRACE_FUNCTION int ktrace_is_static(const void *place) {
#ifdef __linux__
  return (const char *) place < ktrace_end_of_statics;
#else
  return 0;
#endif
}

KTRACE_FUNCTION int ktrace_is_unset(const char *start, ktrace_size size) {
  ktrace_size i;
  for (i = 0; i < size && i < 4096; i++)
    if ((unsigned char) start[i] != ktrace_.fill) return 0;
  return 1;
}

KTRACE_FUNCTION ktrace_size ktrace_counted(ktrace_size count) { return ktrace_.counted = count; }

KTRACE_FUNCTION void *ktrace_gone(const void *start) {
  struct ktrace_block *block = ktrace_block_at((const char *) start);
  int is_known = block && block->start == (const char *) start && !block->frame;
  ktrace_.freed = is_known ? block->size : start ? (ktrace_size) -1 : 0;
  if (is_known) block->frame = -1;
  else if (start && !block) ktrace_note(start, 1, 0, -1);
  return (void *) start;
}

/* Its first `kept` bytes are set already, or those of the block that it replaces. */
KTRACE_FUNCTION void *ktrace_made(void *start, ktrace_size kept, int replaces) {
  if (replaces) kept = ktrace_.freed;
  if (start && kept < ktrace_.counted) ktrace_fill((char *) start + kept, ktrace_.counted - kept);
  if (start) ktrace_note(start, ktrace_.counted, 0, 0);
  return start;
}

KTRACE_FUNCTION void ktrace_put_quoted(const char *text, ktrace_size size, char mark) {
  static const char special[] = "\n\t\r\\", letters[] = "ntr\\";
  char piece[8] = {mark};
  ktrace_size i;
  ktrace_put(piece);
  for (i = 0; i < size && i < KTRACE_TEXT; i++) {
    unsigned char each = text[i];
    int place = 0, is_plain = each >= ' ' && each != 127 && (each < 128 || mark == '"');
    while (special[place] && special[place] != text[i]) place++;
    if (special[place] || each == mark)
      __builtin_sprintf(piece, "\\%c", special[place] ? letters[place] : mark);
    else __builtin_sprintf(piece, is_plain ? "%c" : mark == '"' ? "\\%03o" : "\\%o", each);
    ktrace_put(piece);
  }
  __builtin_sprintf(piece, "%c%s", mark, size > KTRACE_TEXT ? "..." : "");
  ktrace_put(piece);
}

KTRACE_FUNCTION void ktrace_put_number(const char *place, char kind, ktrace_size size) {
  char text[64];
  if (kind == 'f') { /* With as few digits as give the same number. */
    int is_float = size == sizeof(float), digits = 6, length;
    double real = is_float              ? *(float *) place
                  : size == sizeof real ? *(double *) place
                                        : *(long double *) place;
    do length = __builtin_sprintf(text, "%.*g", digits, real);
    while (++digits <= 17 &&
           real != (is_float ? (float) ktrace_strtod(text, 0) : ktrace_strtod(text, 0)));
    if (__builtin_strspn(text, "-0123456789") == (ktrace_size) length) __builtin_strcat(text, ".0");
  } else {
    long long whole = size == 1   ? *(signed char *) place
                      : size == 2 ? *(short *) place
                      : size == 4 ? *(int *) place
                                  : *(long long *) place;
    __builtin_sprintf(text, kind == 'i' ? "%lld" : "%llu",
                      kind == 'i' ? whole : whole & (~0ULL >> (64 - 8 * size)));
  }
  ktrace_put(text);
}

KTRACE_FUNCTION void ktrace_put_value(const char *place, const struct ktrace_type *type);

/* Before each item of a list. It is false if there is no room for more. */
KTRACE_FUNCTION int ktrace_next_item(ktrace_size index) {
  ktrace_put(index ? ", " : "");
  if (index < KTRACE_ITEMS && ktrace_.room > 0) return 1;
  ktrace_put("...");
  return 0;
}

/* Characters are a string if they are set as far as a null, and it hides no others. */
KTRACE_FUNCTION int ktrace_put_string(const char *text, ktrace_size size) {
  ktrace_size length = 0, i;
  for (; length < size && length <= KTRACE_TEXT && text[length]; length++)
    if (ktrace_is_unset(text + length, 1)) return 0;
  for (i = 1; !length && size < 4096 && i < size; i++)
    if (text[i] && !ktrace_is_unset(text + i, 1)) return 0;
  if (length < size) ktrace_put_quoted(text, length, '"');
  return length < size;
}

KTRACE_FUNCTION void ktrace_put_items(const char *start, ktrace_size size,
                                      const struct ktrace_type *item) {
  ktrace_size i, count = size / item->size;
  if (item->kind == 'c' && ktrace_put_string(start, size)) return;
  ktrace_put("{");
  for (i = 0; i < count && ktrace_next_item(i); i++) {
    ktrace_put_value(start + i * item->size, item);
    if (count - i > 3 && ktrace_is_unset(start + i * item->size, size - i * item->size)) {
      ktrace_put(", ...");
      break;
    }
  }
  ktrace_put("}");
}

/* How to show a pointer: as `n`ull, a `s`tring, an `a`rray, its `t`arget, or not at all. The target
   is `u`nknown if it is in no block, and then may never have been set. */
KTRACE_FUNCTION char ktrace_way_to(const char *target, const struct ktrace_type *item) {
  struct ktrace_block *block = ktrace_block_at(target);
  int is_on_stack = (ktrace_size) (target - (const char *) &block) < 16 << 20;
  if (!target) return 'n';
  if (!item || !item->size || (ktrace_size) target < 4096) return 0;
  if (!block) return item->kind == 'c' && !is_on_stack ? 's' : 'u';
  if (block->frame < 0 || target + item->size > block->start + block->size) return 0;
  if (block->item_size && block->item_size != item->size) return 't';
  if (item->kind == 'c' && block->size > 1) return 'a';
  return target == block->start && block->size >= 2 * item->size ? 'a' : 't';
}

KTRACE_FUNCTION void ktrace_put_pointer(const char *target, const struct ktrace_type *item) {
  char way = ktrace_way_to(target, item);
  struct ktrace_block *block = ktrace_block_at(target);
  ktrace_size size = way == 'a' ? block->start + block->size - target : 4096;
  if (way == 'n') ktrace_put(KTRACE_NULL);
  else if (way == 't') ktrace_put("&"), ktrace_put_value(target, item);
  else if (way == 'a' && ktrace_is_unset(target, size)) ktrace_put("?");
  else if (way == 'a') ktrace_put_items(target, size, item);
  else if (way != 's' || !ktrace_put_string(target, size))
    ktrace_put(ktrace_.depth > 1 ? "..." : "?");
}

KTRACE_FUNCTION void ktrace_put_value(const char *place, const struct ktrace_type *type) {
  char kind = type && type->size ? type->kind : 0;
  int fields = ktrace_.fields;
  if (kind == 'a' && !(type->item && type->item->kind && type->item->size)) kind = 0;
  ktrace_.room--, ktrace_.depth++, ktrace_.fields = 0;
  if (!kind || ktrace_.depth > KTRACE_DEPTH) ktrace_put(ktrace_.depth > 1 ? "..." : "?");
  else if (ktrace_is_unset(place, type->size)) ktrace_put("?");
  else if (kind == 'b') ktrace_put(*place ? "true" : "false");
  else if (kind == 'c') ktrace_put_quoted(place, 1, '\'');
  else if (kind == 'a') ktrace_put_items(place, type->size, type->item);
  else if (kind == 'p') ktrace_put_pointer(*(const char **) place, type->item);
  else if (kind == 'o') type->show(place);
  else ktrace_put_number(place, kind, type->size);
  ktrace_.depth--, ktrace_.fields = fields;
}

/* The key ends in `#` and a number. A pointer to one thing is shown as `*p`. */
KTRACE_FUNCTION void ktrace_show(const char *key, const void *place,
                                 const struct ktrace_type *type) {
  int is_pointer =
      type && type->kind == 'p' && !ktrace_is_unset((const char *) place, sizeof place);
  int is_result = !__builtin_strchr(key, '#'), is_array = type && type->kind == 'a' && type->item;
  char way = is_pointer && !is_result ? ktrace_way_to(*(const char **) place, type->item) : 0;
  int is_followed = way == 't' || (way == 'u' && type->item->kind != 'c');
  if (type && type->size && !is_result && !ktrace_.is_members)
    ktrace_note(place, type->size, is_array ? type->item->size : type->size, ktrace_.frame);
  ktrace_put(is_followed ? "\037*" : "\037"), ktrace_put(key);
  while (way == 'u' && ktrace_.event[ktrace_.length - 1] != '#') ktrace_.length--;
  ktrace_put("\035"), ktrace_.room = KTRACE_ROOM;
  if (is_followed) ktrace_put_value(*(const char **) place, type->item);
  else ktrace_put_value((const char *) place, type);
}

KTRACE_FUNCTION void ktrace_field(const char *name, const void *place,
                                  const struct ktrace_type *type) {
  char key[256];
  __builtin_snprintf(key, sizeof key, "%.200s#", name);
  if (ktrace_.is_members && !ktrace_.depth) {
    ktrace_show(key, place, type);
    return;
  }
  ktrace_put(ktrace_.fields++ ? ", ." : "."), ktrace_put(name), ktrace_put(" = ");
  if (ktrace_.room > 0) ktrace_put_value((const char *) place, type);
  else ktrace_put("...");
}

KTRACE_FUNCTION void ktrace_open(char letter, int site, int frame) {
  ktrace_.length = __builtin_sprintf(ktrace_.event, "\036kata %c %d %d", letter, site, frame);
  ktrace_.letter = letter, ktrace_.frame = frame;
}

/* It gives a condition's truth back. */
KTRACE_FUNCTION int ktrace_close(void) {
  int is_over = (ktrace_.steps += ktrace_.letter != 'b') > KATA_STEPS ||
                (ktrace_.bytes += ktrace_.length) > KATA_BYTES;
  ktrace_.event[ktrace_.length] = 0;
  __builtin_printf("%s\036", is_over ? "\036kata x 0 0" : ktrace_.event);
  ktrace_fflush(0);
  if (is_over) ktrace_exit(0);
  return ktrace_.letter == 't';
}

KTRACE_FUNCTION void ktrace_begin(int site, int frame) {
  ktrace_open('b', site, frame), ktrace_close();
}
KTRACE_FUNCTION int ktrace_enter(void) { return ++ktrace_.frames; }

KTRACE_FUNCTION void ktrace_leave(const int *frame) {
  struct ktrace_block *block;
  for (block = ktrace_.blocks; block < ktrace_.blocks + KTRACE_BLOCKS && block->start; block++)
    if (block->frame == *frame) block->frame = -1;
}

#define KTRACE_FRAME(name) \
  ktrace_number name __attribute__((cleanup(ktrace_leave))) = ktrace_enter()
#define KTRACE_UNKNOWN ((const struct ktrace_type *) 0)
#define ktrace_malloc(size) ktrace_made(malloc(ktrace_counted(size)), 0, 0)
#define ktrace_calloc(count, size) \
  ktrace_made(calloc(1, ktrace_counted((ktrace_size) (count) * (size))), -1, 0)
#define ktrace_realloc(old, size) ktrace_made(realloc(ktrace_gone(old), ktrace_counted(size)), 0, 1)
#define ktrace_free(old) free(ktrace_gone(old))

#ifdef __cplusplus
}
extern "C++" {
#include "trace.hpp"
}
#else
#define KTRACE_TYPE(...) (__extension__ & (const struct ktrace_type) {__VA_ARGS__})
#define KTRACE_ARRAY(value, item) KTRACE_TYPE('a', sizeof(value), item)
#define KTRACE_POINTER(item) KTRACE_TYPE('p', sizeof(void *), item)
#define KTRACE_STRUCT(number) (&ktrace_records[number])
#define KTRACE_SHOW(key, value, type) ktrace_show(key, (const void *) &(value), type)
#define KTRACE_FIELD(name, value, type) ktrace_field(name, (const void *) &(value), type)
#define KTRACE_FILL(value, type) ktrace_fill((void *) &(value), sizeof(value))
#define KTRACE_RECORD(number, record, fields) \
  static void ktrace_fields##number(const void *ktrace_place) { \
    const record *ktrace_it = ktrace_place; \
    ktrace_put("{"); \
    fields ktrace_put("}"); \
    (void) ktrace_it; \
  } \
  __attribute__((constructor)) static void ktrace_record##number(void) { \
    ktrace_records[number] = *KTRACE_TYPE('o', sizeof(record), 0, ktrace_fields##number); \
  }
/* The student may give the names of types other meanings, as with `#define int long`. */
typedef char ktrace_c;
typedef signed char ktrace_i1;
typedef unsigned char ktrace_u1;
typedef short ktrace_i2;
typedef unsigned short ktrace_u2;
typedef unsigned ktrace_u4;
typedef long ktrace_l;
typedef unsigned long ktrace_ul;
typedef long long ktrace_i8;
typedef unsigned long long ktrace_u8;
typedef float ktrace_f;
typedef double ktrace_d;
typedef long double ktrace_ld;
static const struct ktrace_type ktrace_character __attribute__((unused)) = {'c', 1};
#define KTRACE_ANY(value) \
  KTRACE_TYPE(_Generic((value), \
                  _Bool: 'b', \
                  ktrace_c: 'c', \
                  ktrace_i1: 'i', \
                  ktrace_i2: 'i', \
                  ktrace_number: 'i', \
                  ktrace_l: 'i', \
                  ktrace_i8: 'i', \
                  ktrace_u1: 'u', \
                  ktrace_u2: 'u', \
                  ktrace_u4: 'u', \
                  ktrace_ul: 'u', \
                  ktrace_u8: 'u', \
                  ktrace_f: 'f', \
                  ktrace_d: 'f', \
                  ktrace_ld: 'f', \
                  ktrace_c *: 'p', \
                  default: 0), \
              sizeof(value), &ktrace_character)
#endif
#endif
