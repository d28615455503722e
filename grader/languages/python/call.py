"""The script of each call. Where Python is forked, fork.py has already imported the harness."""

import sys

sys.path.insert(0, sys.path[0] + "/.fork")
harness = __import__("kata_calls")
sys.path.pop(0)
harness.main()
