copy: {.calls/Calls.java: Calls.java}
main: .calls/Calls.java
host_args: --harness
uncaught: '^Exception in thread "main"'
lacks: references
guards:
  statement: '{ if (kata.calls.Calls.begin("$id")) { $code kata.calls.Calls.end(0); } }'
  value: 'kata.calls.Calls.begin("$id") ? kata.calls.Calls.end($code) : null'
  number: 'kata.calls.Calls.begin("$id") ? kata.calls.Calls.end($code) : 0'
  truth: 'kata.calls.Calls.begin("$id") && kata.calls.Calls.end($code)'
accidental:
  - 'ArithmeticException: / by zero$'
  - 'ArrayIndexOutOfBoundsException: Index \S+ out of bounds for length'
  - 'NullPointerException: Cannot (invoke|read|load|store|assign|throw|enter|exit)\b.* null$'
  - 'ClassCastException: class |NegativeArraySizeException|ArrayStoreException'
counterparts:
  IndexError: [IndexOutOfBoundsException, EmptyStackException, NoSuchElementException]
  KeyError: NoSuchElementException
  ValueError: IllegalArgumentException
  ZeroDivisionError: ArithmeticException
style: camel
keywords: >-
  abstract boolean break byte case char class continue default double final float int interface
  long new package short static switch this throw void
starter: starter.jinja
starter_file: Main.java
