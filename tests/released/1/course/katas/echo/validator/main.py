import sys
from pathlib import Path

same = sys.stdin.read().split() == Path(sys.argv[2]).read_text().split()
sys.exit(42 if same and sys.argv[4] == "strict" else 43)
