like: ../c/trace.yaml
copy: {.trace/trace.h: ../c/trace.h, .trace/trace.hpp: trace.hpp}
script: trace.py
templates:
  result: >-
    { ktrace_begin($site, $frame); $type kata_result = $code;
    (ktrace_open('e', $site, $frame), $variables KTRACE_SHOW("return", kata_result, $shape), ktrace_close());
    return kata_result; }
  self: "ktrace_members(), "
  wrap.new: ktrace::made($code, false)
  wrap.new.unset: ktrace::made($code, true)
  wrap.new.array: ktrace::made_array($code, false)
  wrap.new.array.unset: ktrace::made_array($code, true)
  wrap.length: ktrace_counted($code)
  wrap.deleted: " ktrace::gone($code)"
  # Probes print through C's stream, so C++'s must keep in step with it.
  wrap.synchronised: true || ($code)
