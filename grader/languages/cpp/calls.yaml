copy:
  .extra/kata_calls.h: ../c/calls.h
  .extra/calls.c: ../c/calls.c
  .extra/kata_calls.hpp: calls.hpp
  .extra/calls_errors.cpp: calls_errors.cpp
prepare: ["cc -O1 -w -fno-builtin -c -x c .extra/calls.c -o .extra/calls.o",
          "cc -O1 -w -c .extra/calls_errors.cpp -o .extra/calls_errors.o"]
flags: -Dmain=kata_main -fno-access-control .extra/calls.o .extra/calls_errors.o
glue: glue.py
lacks: [mixture, big]
guards:
  prelude: |
    #ifndef KATA_GUARDED
    #define KATA_GUARDED
    extern "C" int kata_begin_piece(const char *);
    struct kata_nothing { template <class T> operator T() const { return T(); } };
    template <class T> T *kata_new(T *) { return new T(); }
    #endif
    #line 1
  value: 'kata_begin_piece("$id") ? ($code) : kata_nothing{}'
  object: >-
    *kata_at_$code = kata_begin_piece("$id") ? kata_new(kata_at_$code) : 0, &$code = *kata_at_$code
# What libstdc++ and libc++ say when it is they that throw.
accidental:
  - bad_(optional_access|variant_access|function_call|cast|any_cast|array_new_length|weak_ptr)
  - '\w+: (sto(i|u?ll?|f|l?d)($|:)|cannot create std::)'
  - '\w+: (basic_string(_view)?|string_view|vector(<bool>)?|deque|array|bitset)($|:)'
  - '\w+: ((unordered_)?map|_Map_base)::at'
counterparts: {IndexError: out_of_range, KeyError: out_of_range, ValueError: invalid_argument}
style: camel
keywords: >-
  and auto bool break case char class const default delete double float int long new not operator or
  short signed switch template this union
starter: starter.jinja
starter_file: main.cpp
