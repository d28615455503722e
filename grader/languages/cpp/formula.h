/* What probes call. See explain/source/search/probes.py and formulas.py.
   It includes nothing, so that it takes no name from the student's program. */
#ifndef KATA_FORMULA
#define KATA_FORMULA
#ifdef __cplusplus
extern "C" {
#endif
extern void *kata_escape[5]; /* Where a term that crashes is left. */
int kata_wants_term(int term);
void kata_put(int term, int kind, long double value);
void kata_put_text(int term, const char *text);
void kata_begin_site(int site);
void kata_enter(int site);
int kata_replaces(int site, int kind, long double *value);
long double kata_load(int type, const void *value);
int kata_kind(int type);
void kata_swap(int site, int type, void *value);
#ifdef __cplusplus
}

#define KATA_NUMBER(type, letter) \
  template <> struct kata_typed<type> { \
    static void put(int term, type value) { kata_put(term, letter, value); } \
    template <class T> static T &at(int site, T &value) { \
      static type other; \
      long double number = value; \
      return kata_replaces(site, letter, &number) ? other = (type) number : value; \
    } \
  };
template <class T> auto kata_text(const T &value, int) -> decltype((const char *) value.c_str()) {
  return value.c_str();
}
template <class T> const char *kata_text(const T &, long) { return 0; }
template <class U> struct kata_typed {
  static void put(int term, const U &value) { kata_put_text(term, kata_text(value, 0)); }
  template <class T> static T &at(int, T &value) { return value; }
};
KATA_NUMBER(bool, 'b') KATA_NUMBER(char, 's') KATA_NUMBER(short, 'i') KATA_NUMBER(int, 'i')
KATA_NUMBER(unsigned, 'i') KATA_NUMBER(long, 'i') KATA_NUMBER(unsigned long, 'i')
KATA_NUMBER(long long, 'i') KATA_NUMBER(unsigned long long, 'i')
KATA_NUMBER(float, 'f') KATA_NUMBER(double, 'f') KATA_NUMBER(long double, 'f')

template <class T> void kata_term(int term, const T &value) { kata_typed<T>::put(term, value); }
template <class T> T &kata_at(int site, T &value) { return kata_typed<T>::at(site, value); }
template <class T> const T &kata_at(int site, const T &value) { return kata_typed<T>::at(site, value); }
template <class T> T kata_at(int site, T &&value) { return static_cast<T &&>(kata_typed<T>::at(site, value)); }
#define KATA_AT(site, ...) kata_at(site, (__VA_ARGS__))
#define KATA_TERM(term, ...) kata_term(term, (__VA_ARGS__));
#define KATA_RISKY(term, ...) \
  if (kata_wants_term(term) && !__builtin_setjmp(kata_escape)) try { KATA_TERM(term, __VA_ARGS__) } catch (...) {}
#else

/* The types' numbers are those that formula.c knows. */
#define KATA_TYPE(value) \
  _Generic(value, _Bool: 1, char: 2, int: 3, unsigned: 4, long: 5, unsigned long: 5, long long: 5, \
           unsigned long long: 5, float: 6, double: 7, default: 0)
#define KATA_AT(site, ...) __extension__ ({ \
  __auto_type kata_##site = ((void) 0, (__VA_ARGS__)); \
  kata_swap(site, KATA_TYPE(kata_##site), (void *) &kata_##site); \
  kata_##site; })
#define KATA_TERM(term, ...) { \
  __auto_type kata_term = ((void) 0, (__VA_ARGS__)); \
  kata_put(term, kata_kind(KATA_TYPE(kata_term)), kata_load(KATA_TYPE(kata_term), &kata_term)); }
#define KATA_RISKY(term, ...) \
  if (kata_wants_term(term) && !__builtin_setjmp(kata_escape)) KATA_TERM(term, __VA_ARGS__)
#endif
#endif
