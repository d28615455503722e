copy: {.trace/trace.h: trace.h, .trace/trace.hpp: ../cpp/trace.hpp}
script: trace.py
# The grammar needs the `int` that old C leaves out.
rewrite: {'(\A|[;}>"/]\s*\n)(?=main\s*\()': '\1int '}
templates:
  prelude: "#include \"$top/.trace/trace.h\"\n"
  entry: " KTRACE_FRAME($frame); (ktrace_open('e', $site, $frame), $variables ktrace_close());"
  round: (ktrace_open('e', $site, $frame), $variables ktrace_close());
  statement: >-
    ktrace_begin($site, $frame); $code $fills (ktrace_open('e', $site, $frame), $variables ktrace_close());
  jump: (ktrace_open('e', $site, $frame), ktrace_close()); $code
  result: >-
    { ktrace_begin($site, $frame); $type kata_result = ($code);
    (ktrace_open('e', $site, $frame), $variables KTRACE_SHOW("return", kata_result, $shape), ktrace_close());
    return kata_result; }
  test: >-
    (ktrace_begin($site, $frame), ktrace_open(($code) ? 't' : 'f', $site, $frame), $variables ktrace_close())
  variable: 'KTRACE_SHOW("$key", $name, $shape), '
  fill: "KTRACE_FILL($name, $shape); "
  wrap.allocator: ktrace_$code
