# The harness is a program that loads the student's, so no Main or top-level statement runs.
copy:
  .calls/Calls.cs: Calls.cs
  .calls/calls.runtimeconfig.json: runtimeconfig.json
  .entry.cs: entry.cs
warm: .calls
prepare: >-
  dotnet {csc} -nologo -warn:0 -optimize -out:.calls/calls.dll -r:{references}/*.dll .calls/Calls.cs
flags: .entry.cs
flags_if: {'\bTask(<int>)?\s+Main\s*\(': -define:HAS_ASYNC_MAIN}
launch: "{dir}/.calls/calls.dll"
guards:
  statement: 'if (KataCalls.Entry.Begin("$id")) { $code KataCalls.Entry.End(0); }'
  block: '{ if (KataCalls.Entry.Begin("$id")) { $code KataCalls.Entry.End(0); } }'
  value: 'KataCalls.Entry.Begin("$id") ? KataCalls.Entry.End($code) : default'
  unset: $code = default
  offered: ' KataCalls.Entry.Offer("$code", $code);'
counterparts:
  IndexError: [IndexOutOfRangeException, ArgumentOutOfRangeException, InvalidOperationException]
  KeyError: KeyNotFoundException
  ValueError: FormatException
  ZeroDivisionError: DivideByZeroException
style: capitals
keywords: >-
  base bool byte case char class decimal default double event float int lock long new object
  operator out params ref short string this
starter: starter.jinja
starter_file: Main.cs
