// What trace.h needs for C++: templates that find a value's type. Library types are known by their
// members, so that no header is included. Only the library's code is called to show a value.
#pragma GCC system_header

namespace ktrace {

template <int N> struct rank : rank<N - 1> {};
template <> struct rank<0> {};
template <bool> struct only_if {};
template <> struct only_if<true> {
  typedef void type;
};
template <class T> struct bare {
  typedef T type;
};
template <class T> struct bare<const T> : bare<T> {};
template <class T> struct bare<volatile T> : bare<T> {};
template <class T> struct bare<T &> : bare<T> {};
template <class T> struct bare<T &&> : bare<T> {};

template <class T, class = void> struct described;
template <class T> const ktrace_type *type_of() {
  return described<typename bare<T>::type>::type();
}
template <class T> void put(const T &value) {
  ktrace_put_value((const char *) __builtin_addressof(value), type_of<T>());
}

// A class of the student's, which trace.py has given these members.
template <class T> auto show(const T &value, rank<6>) -> decltype(value.ktrace_fields()) {
  ktrace_put("{"), value.ktrace_fields(), ktrace_put("}");
}
template <class T>
auto show(const T &text, rank<5>)
    -> decltype(void(T::npos), void(static_cast<const char *>(text.data()))) {
  ktrace_put_quoted(text.data(), text.size(), '"');
}
template <class T>
auto show(const T &pair, rank<4>) -> decltype(void((typename T::second_type *) 0)) {
  ktrace_put("{"), put(pair.first), ktrace_put(", "), put(pair.second), ktrace_put("}");
}
template <class T>
auto show(const T &items, rank<3>) -> decltype(void(items.max_size()), void(items.cbegin())) {
  ktrace_size index = 0;
  ktrace_put("{");
  for (auto each = items.cbegin(); each != items.cend() && ktrace_next_item(index++); ++each)
    put<typename T::value_type>(*each);
  ktrace_put("}");
}
// A stack or a queue.
template <class T>
auto show(const T &items, rank<2>)
    -> decltype(void((typename T::container_type *) 0), void(items.empty())) {
  struct opened : T {
    using T::c;
  };
  show(items.*&opened::c, rank<3>());
}
template <class T>
auto show(const T &owner, rank<1>)
    -> decltype(void((typename T::element_type *) 0), void(*owner.get())) {
  if (owner.get()) ktrace_put("&"), put(*owner.get());
  else ktrace_put(KTRACE_NULL);
}
template <class T> void show(const T &, rank<0>) { ktrace_put(ktrace_.depth > 1 ? "..." : "?"); }

template <class T> auto unset(T &value, rank<2>) -> decltype(value.ktrace_unset()) {
  value.ktrace_unset();
}
template <class T> struct is_plain {
  enum { value = __is_trivially_constructible(T) && __is_trivially_assignable(T &, T) };
};
template <class T> typename only_if<is_plain<T>::value != 0>::type unset(T &value, rank<1>) {
  ktrace_fill((void *) __builtin_addressof(value), sizeof value);
}
template <class T> void unset(T &, rank<0>) {}
template <class T> void unset(T &value) { unset(value, rank<2>()); }
template <class T, ktrace_size N> void unset(T (&items)[N]) {
  for (T &item : items) unset(item);
}

template <class T, class> struct described {
  static void shown(const void *place) { show(*(const T *) place, rank<6>()); }
  static void filled(void *place) { unset(*(T *) place); }
  static const ktrace_type *type() {
    static const ktrace_type own = {__is_enum(T) ? 'i' : 'o', sizeof(T), 0, shown, filled};
    return &own;
  }
};

#define KTRACE_NUMBER(T, kind) \
  template <> struct described<T> { \
    static const ktrace_type *type() { \
      static const ktrace_type own = {kind, sizeof(T)}; \
      return &own; \
    } \
  }
KTRACE_NUMBER(bool, 'b');
KTRACE_NUMBER(char, 'c');
KTRACE_NUMBER(signed char, 'i');
KTRACE_NUMBER(short, 'i');
KTRACE_NUMBER(int, 'i');
KTRACE_NUMBER(long, 'i');
KTRACE_NUMBER(long long, 'i');
KTRACE_NUMBER(unsigned char, 'u');
KTRACE_NUMBER(unsigned short, 'u');
KTRACE_NUMBER(unsigned, 'u');
KTRACE_NUMBER(unsigned long, 'u');
KTRACE_NUMBER(unsigned long long, 'u');
KTRACE_NUMBER(float, 'f');
KTRACE_NUMBER(double, 'f');
KTRACE_NUMBER(long double, 'f');

template <class T, ktrace_size N> struct described<T[N]> {
  static const ktrace_type *type() {
    static const ktrace_type own = {'a', sizeof(T[N]), type_of<T>()};
    return &own;
  }
};

template <class R, class... A> struct described<R(A...)> {
  static const ktrace_type *type() { return 0; }
};

// What a pointer points to may be incomplete, or a function.
template <class T> auto target(rank<1>) -> decltype(void(sizeof(T[1])), KTRACE_UNKNOWN) {
  return type_of<T>();
}
template <class T> const ktrace_type *target(rank<0>) { return 0; }
template <class T> struct described<T *> {
  static const ktrace_type *type() {
    static const ktrace_type own = {'p', sizeof(T *), target<T>(rank<1>())};
    return &own;
  }
};

inline const ktrace_type *kept(const ktrace_type &type) { return &type; }

inline void fill(void *place, const ktrace_type *type) {
  const ktrace_type *item = type;
  while (item && item->kind == 'a') item = item->item;
  if (item && item->kind != 'o') ktrace_fill(place, type->size);
  for (ktrace_size at = 0; item && item->kind == 'o' && at < type->size; at += item->size)
    item->unset((char *) place + at);
}

template <class T> void field(const char *name, const T &value) {
  ktrace_field(name, (const void *) __builtin_addressof(value), type_of<T>());
}
template <class T> auto inherited(const T *base) -> decltype(base->ktrace_fields()) {
  base->ktrace_fields();
}
inline void inherited(const void *) {}
template <class T> void members(const T *self) {
  ktrace_.is_members = 1, self->ktrace_fields(), ktrace_.is_members = 0;
}

template <class T> T *made(T *object, bool is_unset) {
  if (is_unset) unset(*object);
  ktrace_note(object, sizeof(T), 0, 0);
  return object;
}
template <class T> T *made_array(T *items, bool is_unset) {
  for (ktrace_size i = 0; is_unset && i < ktrace_.counted; i++) unset(items[i]);
  ktrace_note(items, ktrace_.counted * sizeof(T), 0, 0);
  return items;
}
template <class T> T *gone(T *object) { return (T *) ktrace_gone(object); }

}  // namespace ktrace

inline void ktrace_members() {}  // A class's own hides this.

#define KTRACE_ANY(value) ktrace::type_of<decltype(value)>()
#define KTRACE_ARRAY(value, item) ktrace::kept(ktrace_type{'a', sizeof(value), item})
#define KTRACE_SHOW(key, value, type) \
  ktrace_show(key, (const void *) &reinterpret_cast<const volatile char &>(value), type)
#define KTRACE_FILL(value, type) \
  ktrace::fill((void *) &reinterpret_cast<const volatile char &>(value), type)
// For C that is compiled as C++.
#define KTRACE_POINTER(item) ktrace::kept(ktrace_type{'p', sizeof(void *), item})
#define KTRACE_STRUCT(number) KTRACE_UNKNOWN
#define KTRACE_RECORD(...)
