copy:
  .extra/kata_calls.h: calls.h
  .extra/calls.c: calls.c
  .extra/calls_types.c: calls_types.c
prepare: ["cc -O1 -w -fno-builtin -c .extra/calls.c -o .extra/calls.o",
          "cc -O1 -w -fno-builtin -c .extra/calls_types.c -o .extra/calls_types.o"]
# Without -fno-builtin the compiler would use its own `abs` or `strlen` in place of the student's.
flags: -Dmain=kata_main -fno-builtin .extra/calls.o .extra/calls_types.o
glue: glue.py
lacks: [raises, classes, dict, set, nesting, mixture, big, records, optional, overloads]
loose: bool
style: snake
keywords: auto break case char const default double float int long short signed switch union
starter: starter.jinja
starter_file: main.c
