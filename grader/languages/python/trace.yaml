copy: {.python/kata_trace.py: trace.py}
env: {PYTEST_ADDOPTS: --capture=no}
templates:
  top_level: ""
  entry: __import__("kata_trace").end($site)$newline
  round: __import__("kata_trace").end($site)$newline
  statement: __import__("kata_trace").begin($site); $code; __import__("kata_trace").end($site)
  jump: __import__("kata_trace").end($site); $code
  result: return __import__("kata_trace").result(__import__("kata_trace").begin($site), ($code))
  test: " __import__('kata_trace').test(__import__('kata_trace').begin($site), ($code))"
  operand: " __import__('kata_trace').operand(__import__('kata_trace').begin($site), ($code))"
