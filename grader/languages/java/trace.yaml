sources: {kata_trace/Probe.java: Probe.java}
definite_assignment: true
templates:
  entry: int $frame = kata_trace.Probe.frame(); kata_trace.Probe.end($site, $frame$variables);
  round: kata_trace.Probe.end($site, $frame$variables);
  statement: >-
    kata_trace.Probe.begin($site, $frame); $code kata_trace.Probe.end($site, $frame$variables);
  jump: kata_trace.Probe.end($site, $frame); $code
  result: >-
    { kata_trace.Probe.begin($site, $frame); $type kata_result = $code;
    kata_trace.Probe.end($site, $frame$variables, "return", kata_result); return kata_result; }
  test: kata_trace.Probe.test(kata_trace.Probe.begin($site, $frame), $frame, $code$variables)
  variable: ', "$key", $name'
  self: ', "this", this'
