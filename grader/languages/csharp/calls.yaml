# The harness runs as a startup hook, so the student may have a Main, top-level statements or neither.
copy: {.calls.cs: Calls.cs, .calls.json: calls.json}
flags: .calls.cs
launch: exec --runtimeconfig {dir}/.calls.json
style: capitals
keywords: >-
  base bool byte case char class decimal default double event float int lock long new object
  operator out params ref short string this
starter: starter.jinja
starter_file: Main.cs
