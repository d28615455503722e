copy: {.calls/Calls.java: Calls.java}
main: .calls/Calls.java
uncaught: '^Exception in thread "main"'
style: camel
keywords: >-
  abstract boolean break byte case char class continue default double final float int interface
  long new package short static switch this throw void
starter: starter.jinja
starter_file: Main.java
