like: ../c/trace.yaml
copy: {.trace/trace.h: ../c/trace.h, .trace/trace.hpp: trace.hpp}
script: trace.py
templates:
  result: >-
    { kata_begin($site, $frame); $type kata_result = $code;
    (kata_open('e', $site, $frame), $variables KATA_SHOW("return", kata_result, $shape), kata_close());
    return kata_result; }
  self: "kata_members(), "
  wrap.new: kata_trace::made($code, false)
  wrap.new.unset: kata_trace::made($code, true)
  wrap.new.array: kata_trace::made_array($code, false)
  wrap.new.array.unset: kata_trace::made_array($code, true)
  wrap.length: kata_counted($code)
  wrap.deleted: " kata_trace::gone($code)"
  # Probes print through C's stream, so C++'s must keep in step with it.
  wrap.synchronised: true || ($code)
