#line 2 "/calls"  /* A crash report lists only lines whose file is the student's. */
/* What the C and C++ harnesses share. It follows the student's code, so it includes nothing. */
typedef struct kata_value {
  char tag; /* As in kinds/calls/steps.py. Also U, a whole number above 63 bits, and O, an object. */
  long long whole;
  double real;
  int count; /* Of a text's bytes, or of the items. A dict's keys and values take turns. */
  char *text;
  struct kata_value *items;
  void *object;
  const void *type;
} kata_value;

enum { KATA_MOST = 32 }; /* Parameters. */
enum { KATA_OTHER_CLASS = -1, KATA_UNFIT, KATA_DONE };

typedef struct {
  kata_value *self, *given[KATA_MOST], result;
  int count;
  kata_value *passed[KATA_MOST]; /* One for each parameter, as kata_align sets them. */
  kata_value *length; /* The last, if the function gives its list's length through it. */
} kata_call;

/* `code` is as in kinds/calls/steps.py. */
void kata_add(char code, const char *name, int (*attempt)(kata_call *));
/* A letter for each parameter: `p` a pointer to items, `i` a whole number, `o` anything else. */
int kata_align(kata_call *call, const char *shape, int returns_pointer);
void kata_begin(kata_call *call); /* Once the arguments have their types. */
void kata_raised(const char *classes, const char *message);
int kata_is_variable(const kata_value *value); /* Only a variable has an address to pass. */
void kata_flush(void);

int kata_fits(const kata_value *value, int is_signed, int size);
void kata_set_whole(kata_value *value, long long whole, int is_signed);
void kata_set_real(kata_value *value, double real, int size);
void kata_set_text(kata_value *value, const char *text, int count); /* -1: up to its zero. */
void kata_set_items(kata_value *value, char tag, int count);

#ifndef __cplusplus
typedef struct {
  char kind;
  int size, is_list;
} kata_type;

#define KATA_TYPE(T, is_list) {_Generic((T *) 0, _Bool *: 'b', char *: 'c', \
  signed char *: 'i', short *: 'i', int *: 'i', long *: 'i', long long *: 'i', \
  unsigned char *: 'u', unsigned short *: 'u', unsigned *: 'u', unsigned long *: 'u', \
  unsigned long long *: 'u', float *: 'f', double *: 'f', long double *: 'f', \
  char **: 's', const char **: 's', void *: 'v', default: '?'), sizeof(T), is_list}

/* The first type is the result's. `stub` passes what its first argument's pointers point at. */
int kata_call_c(kata_call *call, const kata_type *types, int count, void (*stub)(void **, void *));
#endif
