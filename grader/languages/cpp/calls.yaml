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
style: camel
keywords: >-
  and auto bool break case char class const default delete double float int long new not operator or
  short signed switch template this union
starter: starter.jinja
starter_file: main.cpp
