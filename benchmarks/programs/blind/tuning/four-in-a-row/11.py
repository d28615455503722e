def all_lines(rows, h, w):
    lines = list(rows)
    for c in range(w):
        lines.append("".join(row[c] for row in rows))
    for c in range(w):
        lines.append("".join(rows[k][c + k] for k in range(h) if c + k < w))
        lines.append("".join(rows[k][c - k] for k in range(h) if c - k >= 0))
    return " ".join(lines)


for _ in range(int(input())):
    h, w = map(int, input().split())
    text = all_lines([input() for _ in range(h)], h, w)
    if "XXXX" in text:
        print("X")
    elif "OOOO" in text:
        print("O")
    elif "XXXX" in text and "OOOO" in text:
        print("both")
    else:
        print("nobody")
