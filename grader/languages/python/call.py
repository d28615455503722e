"""The script of each call. Where Python is forked, fork.py has already imported the harness."""

__import__("kata_calls").main()
