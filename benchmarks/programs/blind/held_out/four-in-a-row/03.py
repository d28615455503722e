def all_lines(rows, h, w):
    lines = list(rows)
    for c in range(w):
        lines.append("".join(rows[r][c] for r in range(h)))
    for start in range(w):
        right = ""
        left = ""
        for r in range(h):
            if start + r < w:
                right += rows[r][start + r]
            if start - r >= 0:
                left += rows[r][start - r]
        lines.append(right)
        lines.append(left)
    return lines


for _ in range(int(input())):
    h, w = map(int, input().split())
    rows = [input().strip() for _ in range(h)]
    text = " ".join(all_lines(rows, h, w))
    if "XXXX" in text and "OOOO" in text:
        print("both")
    elif "XXXX" in text:
        print("X")
    elif "OOOO" in text:
        print("O")
    else:
        print("nobody")
