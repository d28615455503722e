copy:
  .calls.py: call.py
  .calls_build.py: calls_build.py
  .python/kata_calls.py: calls.py
  .python/kata_top_level.py: top_level.py
after: python -I -S .calls_build.py {main}
launch: "{dir}/.calls.py"
native: true
lacks: references
counterparts: {ValueError: ValueError}
uncaught: '^Traceback \(most recent call last\)'
style: snake
starter: starter.jinja
starter_file: main.py
