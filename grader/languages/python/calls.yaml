copy: {.calls.py: call.py, .calls_build.py: calls_build.py, .fork/kata_calls.py: calls.py}
before: python -I -S .compile.py .calls.py
after: python -I -S .calls_build.py {main}
launch: "{dir}/.calls.pyc"
tests: {kata_tests.py: tests.py, kata_calls.py: calls.py}
# Has fork.py import pytest once for all the tests.
after_tests: >-
  python -I -S -c "import os; os.path.isdir('.fork') and
  print(' pytest unittest.mock', file=open('.fork/preload', 'a'))"
native: true
uncaught: '^Traceback \(most recent call last\)'
style: snake
starter: starter.jinja
starter_file: main.py
