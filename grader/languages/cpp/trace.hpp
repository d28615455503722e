// What trace.h needs for C++: templates that find a value's type. Library types are known by their
// members, so that no header is included. Only the library's code is called to show a value.
#pragma GCC system_header

namespace kata_trace {

template <int N> struct rank : rank<N - 1> {};
template <> struct rank<0> {};
template <bool> struct only_if {};
template <> struct only_if<true> { typedef void type; };
template <class T> struct bare { typedef T type; };
template <class T> struct bare<const T> : bare<T> {};
template <class T> struct bare<volatile T> : bare<T> {};
template <class T> struct bare<T &> : bare<T> {};
template <class T> struct bare<T &&> : bare<T> {};

template <class T, class = void> struct described;
template <class T> const kata_type *type_of() { return described<typename bare<T>::type>::type(); }
template <class T> void put(const T &value) {
  kata_put_value((const char *) __builtin_addressof(value), type_of<T>());
}

// A class of the student's, which trace.py has given these members.
template <class T> auto show(const T &value, rank<6>) -> decltype(value.kata_fields()) {
  kata_put("{"), value.kata_fields(), kata_put("}");
}
template <class T> auto show(const T &text, rank<5>)
    -> decltype(void(T::npos), void(static_cast<const char *>(text.data()))) {
  kata_put_quoted(text.data(), text.size(), '"');
}
template <class T> auto show(const T &pair, rank<4>) -> decltype(void((typename T::second_type *) 0)) {
  kata_put("{"), put(pair.first), kata_put(", "), put(pair.second), kata_put("}");
}
template <class T> auto show(const T &items, rank<3>)
    -> decltype(void(items.max_size()), void(items.cbegin())) {
  kata_size index = 0;
  kata_put("{");
  for (auto each = items.cbegin(); each != items.cend() && kata_next_item(index++); ++each)
    put<typename T::value_type>(*each);
  kata_put("}");
}
// A stack or a queue.
template <class T> auto show(const T &items, rank<2>) -> decltype(void((typename T::container_type *) 0), void(items.empty())) {
  struct opened : T { using T::c; };
  show(items.*&opened::c, rank<3>());
}
template <class T> auto show(const T &owner, rank<1>)
    -> decltype(void((typename T::element_type *) 0), void(*owner.get())) {
  if (owner.get()) kata_put("&"), put(*owner.get());
  else kata_put(KATA_NULL);
}
template <class T> void show(const T &, rank<0>) { kata_put(kata_.depth > 1 ? "..." : "?"); }

template <class T> auto unset(T &value, rank<2>) -> decltype(value.kata_unset()) { value.kata_unset(); }
template <class T> struct is_plain {
  enum { value = __is_trivially_constructible(T) && __is_trivially_assignable(T &, T) };
};
template <class T> typename only_if<is_plain<T>::value != 0>::type unset(T &value, rank<1>) {
  kata_fill((void *) __builtin_addressof(value), sizeof value);
}
template <class T> void unset(T &, rank<0>) {}
template <class T> void unset(T &value) { unset(value, rank<2>()); }
template <class T, kata_size N> void unset(T (&items)[N]) { for (T &item : items) unset(item); }

template <class T, class> struct described {
  static void shown(const void *place) { show(*(const T *) place, rank<6>()); }
  static void filled(void *place) { unset(*(T *) place); }
  static const kata_type *type() {
    static const kata_type own = {__is_enum(T) ? 'i' : 'o', sizeof(T), 0, shown, filled};
    return &own;
  }
};

#define KATA_NUMBER(T, kind) template <> struct described<T> { \
  static const kata_type *type() { static const kata_type own = {kind, sizeof(T)}; return &own; } };
KATA_NUMBER(bool, 'b') KATA_NUMBER(char, 'c') KATA_NUMBER(signed char, 'i') KATA_NUMBER(short, 'i')
KATA_NUMBER(int, 'i') KATA_NUMBER(long, 'i') KATA_NUMBER(long long, 'i')
KATA_NUMBER(unsigned char, 'u') KATA_NUMBER(unsigned short, 'u') KATA_NUMBER(unsigned, 'u')
KATA_NUMBER(unsigned long, 'u') KATA_NUMBER(unsigned long long, 'u')
KATA_NUMBER(float, 'f') KATA_NUMBER(double, 'f') KATA_NUMBER(long double, 'f')

template <class T, kata_size N> struct described<T[N]> {
  static const kata_type *type() {
    static const kata_type own = {'a', sizeof(T[N]), type_of<T>()};
    return &own;
  }
};

// What a pointer points to may be incomplete, or a function.
template <class T> auto target(rank<1>) -> decltype(void(sizeof(T[1])), KATA_UNKNOWN) { return type_of<T>(); }
template <class T> const kata_type *target(rank<0>) { return 0; }
template <class T> struct described<T *> {
  static const kata_type *type() {
    static const kata_type own = {'p', sizeof(T *), target<T>(rank<1>())};
    return &own;
  }
};

inline const kata_type *kept(const kata_type &type) { return &type; }

inline void fill(void *place, const kata_type *type) {
  const kata_type *item = type;
  while (item && item->kind == 'a') item = item->item;
  if (item && item->kind != 'o') kata_fill(place, type->size);
  for (kata_size at = 0; item && item->kind == 'o' && at < type->size; at += item->size)
    item->unset((char *) place + at);
}

template <class T> void field(const char *name, const T &value) {
  kata_field(name, (const void *) __builtin_addressof(value), type_of<T>());
}
template <class T> auto inherited(const T *base) -> decltype(base->kata_fields()) { base->kata_fields(); }
inline void inherited(const void *) {}
template <class T> void members(const T *self) {
  kata_.is_members = 1, self->kata_fields(), kata_.is_members = 0;
}

template <class T> T *made(T *object, bool is_unset) {
  if (is_unset) unset(*object);
  kata_note(object, sizeof(T), 0, 0);
  return object;
}
template <class T> T *made_array(T *items, bool is_unset) {
  for (kata_size i = 0; is_unset && i < kata_.counted; i++) unset(items[i]);
  kata_note(items, kata_.counted * sizeof(T), 0, 0);
  return items;
}
template <class T> T *gone(T *object) { return (T *) kata_gone(object); }

}  // namespace kata_trace

inline void kata_members() {}  // A class's own hides this.

#define KATA_ANY(value) kata_trace::type_of<decltype(value)>()
#define KATA_ARRAY(value, item) kata_trace::kept(kata_type{'a', sizeof(value), item})
#define KATA_SHOW(key, value, type) kata_show(key, (const void *) &reinterpret_cast<const volatile char &>(value), type)
#define KATA_FILL(value, type) kata_trace::fill((void *) &reinterpret_cast<const volatile char &>(value), type)
// For C that is compiled as C++.
#define KATA_POINTER(item) kata_trace::kept(kata_type{'p', sizeof(void *), item})
#define KATA_STRUCT(number) KATA_UNKNOWN
#define KATA_RECORD(...)
