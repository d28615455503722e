copy: {.calls.py: calls.py}
before: python -I -S .compile.py .calls.py
launch: "{dir}/.calls.pyc"
native: true
style: snake
starter: starter.jinja
starter_file: main.py
