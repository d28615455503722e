copy: {.calls.py: calls.py}
before: python -I -S .compile.py .calls.py
launch: "{dir}/.calls.pyc"
tests: {kata_tests.py: tests.py, kata_calls.py: calls.py}
native: true
style: snake
starter: starter.jinja
starter_file: main.py
