"""Which names a misspelt one may stand for."""

import re
from collections import Counter
from collections.abc import Iterable

MOST = 4


def similar(name: str, code: str, words: Iterable[str]) -> list[str]:
    """From the code's own names and the language's words. The likeliest comes first."""
    counts = Counter(re.findall(r"\b[^\W\d]\w*", code))
    distances = {other: _distance(name, other) for other in (*counts, *words) if other != name}
    most = 0 if len(name) < 3 else 1 if len(name) < 6 else 2
    close = [other for other, distance in distances.items() if distance <= most]
    return sorted(close, key=lambda other: (distances[other], -counts[other]))[:MOST]


def _distance(first: str, second: str) -> int:
    """Letters added, dropped, changed or exchanged. Capitals and underscores do not count."""
    a, b = (each.lower().replace("_", "") for each in (first, second))
    if abs(len(a) - len(b)) > 2:
        return len(a) + len(b)
    rows = [list(range(len(b) + 1))]
    for i, x in enumerate(a, 1):
        row = [i]
        for j, y in enumerate(b, 1):
            costs = [rows[-1][j] + 1, row[-1] + 1, rows[-1][j - 1] + (x != y)]
            if i > 1 and j > 1 and (x, y) == (b[j - 2], a[i - 2]):
                costs.append(rows[-2][j - 2] + 1)
            row.append(min(costs))
        rows.append(row)
    return rows[-1][-1]
