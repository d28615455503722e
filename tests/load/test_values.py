import ast
import gc
import threading
import time

from grader.load.values import parse_python
from grader.parallel import in_parallel


def test_threads_may_parse_python_at_once():
    """Python 3.11 raises SystemError if a collection lets another thread in while it parses."""
    text = "x = [(1 + 2) * 3]\n" * 60
    start = threading.Barrier(3)

    def let_another_thread_run(_phase, _details):
        time.sleep(0.001)

    def parse(depth):
        if depth:
            return parse(depth - 1)
        start.wait()
        return [ast.dump(parse_python(text)) for _ in range(5)]

    gc.callbacks.append(let_another_thread_run)
    try:
        trees = in_parallel(parse, [0, 3, 6], 3)
    finally:
        gc.callbacks.remove(let_another_thread_run)
    assert trees == [[ast.dump(parse_python(text))] * 5] * 3
