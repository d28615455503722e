checker: checker.py
