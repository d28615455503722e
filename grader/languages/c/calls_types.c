/* Moves values into and out of the types that a C function declares. */
#include <stdlib.h>
#include "kata_calls.h"

enum { ROOM = 1024 }; /* After a text, for a function that makes it longer in place. */

void (*kata_on_array)(const void *start, size_t size) = NULL; /* Set by trace.h. */

void kata_flush(void) {}

static int load(const kata_value *value, kata_type type, void *place) {
  char tag = value->tag, kind = type.kind;
  int is_truth = tag == 'T' || tag == 'F';
  long long whole = is_truth ? tag == 'T' : value->whole;
  if (tag == 'N') return type.is_list || kind == 's';
  if (type.is_list && tag != 'L' && kata_is_variable(value)) { /* As for `swap(&a, &b)`. */
    type.is_list = 0;
    return load(value, type, *(void **) place = calloc(1, type.size));
  }
  if (type.is_list) {
    char *items = *(char **) place = calloc(value->count + !value->count, type.size);
    if (kata_on_array) kata_on_array(items, value->count * type.size);
    type.is_list = 0;
    for (int i = 0; tag == 'L' && i < value->count; i++)
      if (!load(&value->items[i], type, items + i * type.size)) return 0;
    return tag == 'L';
  }
  if (kind == 's' && tag == 'S') {
    char *text = *(char **) place = calloc(value->count + ROOM, 1);
    for (int i = 0; i < value->count; i++) text[i] = value->text[i];
  } else if (kind == 'c' && tag == 'S' && value->count == 1) {
    *(char *) place = value->text[0];
  } else if (kind == 'f' && (tag == 'D' || tag == 'I' || tag == 'U')) {
    if (type.size == sizeof(float)) *(float *) place = value->real;
    else if (type.size == sizeof(double)) *(double *) place = value->real;
    else *(long double *) place = value->real;
  } else if (kind == 'b' ? is_truth : (kind == 'i' || kind == 'u' || kind == 'c')
             && (is_truth || kata_fits(value, kind != 'u', type.size))) {
    if (type.size == 1) *(char *) place = whole;
    else if (type.size == 2) *(short *) place = whole;
    else if (type.size == 4) *(int *) place = whole;
    else *(long long *) place = whole;
  } else {
    return 0;
  }
  return 1;
}

static void store(kata_value *value, kata_type type, void *place, int count) {
  char kind = type.kind, *pointer = type.is_list || kind == 's' ? *(char **) place : 0;
  int size = type.size;
  if (type.is_list && (pointer || !count)) {
    kata_set_items(value, 'L', count < 0 ? 0 : count);
    type.is_list = 0;
    for (int i = 0; i < count; i++) store(&value->items[i], type, pointer + i * size, 0);
  } else if (type.is_list || kind == 'v' || kind == '?' || (kind == 's' && !pointer)) {
    *value = (kata_value){kind == '?' ? 'O' : 'N'};
  } else if (kind == 's' || kind == 'c') {
    kata_set_text(value, kind == 's' ? pointer : place, kind == 's' ? -1 : 1);
  } else if (kind == 'b') {
    *value = (kata_value){*(_Bool *) place ? 'T' : 'F'};
  } else if (kind == 'f') {
    kata_set_real(value, size == sizeof(float) ? *(float *) place
                  : size == sizeof(double) ? *(double *) place : *(long double *) place, size);
  } else {
    long long whole = size == 1 ? *(signed char *) place : size == 2 ? *(short *) place
                      : size == 4 ? *(int *) place : *(long long *) place;
    if (kind == 'u' && size < 8) whole &= (1LL << 8 * size) - 1;
    kata_set_whole(value, whole, kind == 'i');
  }
}

/* Later steps, and the check for changed arguments, must see what lists and texts hold now. */
static void store_arguments(kata_call *call, const kata_type *types, int count, void **places) {
  for (int i = 0; i < count; i++) {
    kata_value *value = call->passed[i];
    if (types[i].is_list && value->tag != 'L' && value->tag != 'N')
      store(value, (kata_type){types[i].kind, types[i].size}, *(void **) places[i], 0);
    else if (value->tag == 'L' || value->tag == 'S')
      store(value, types[i], places[i], value->count);
  }
}

int kata_call_c(kata_call *call, const kata_type *types, int count, void (*stub)(void **, void *)) {
  kata_type returned = *types++;
  char shape[KATA_MOST + 1] = "";
  void *places[KATA_MOST], *result = calloc(1, returned.size + sizeof(void *));
  for (int i = 0; i < count; i++)
    shape[i] = types[i].is_list ? 'p' : types[i].kind == 'i' || types[i].kind == 'u' ? 'i' : 'o';
  if (!kata_align(call, shape, returned.is_list)) return KATA_UNFIT;
  for (int i = 0; i < count; i++) {
    places[i] = calloc(1, types[i].size + sizeof(void *));
    if (!load(call->passed[i], types[i], places[i])) return KATA_UNFIT;
  }
  store_arguments(call, types, count, places);
  kata_begin(call);
  stub(places, result);
  store_arguments(call, types, count, places);
  store(&call->result, returned, result, call->length ? call->length->items->whole : 0);
  return KATA_DONE;
}
