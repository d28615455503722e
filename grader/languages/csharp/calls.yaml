# The harness runs as a startup hook, so a Main or top-level statements are never reached.
copy: {.calls.cs: Calls.cs, .calls.json: calls.json}
flags: .calls.cs
flags_if: {'\bTask(<int>)?\s+Main\s*\(': -define:HAS_ASYNC_MAIN}
launch: exec --runtimeconfig {dir}/.calls.json
style: capitals
keywords: >-
  base bool byte case char class decimal default double event float int lock long new object
  operator out params ref short string this
starter: starter.jinja
starter_file: Main.cs
