base: base.py
traps:
  - id: open-fence
    title: The fence is not closed
    hint: |
      Your area, your perimeter or both leave out one stretch of fence. A field with `n` posts has
      `n` stretches. How many pairs does your loop visit, and which post is the neighbour of the
      last one?
    partial: false
    forms:
      - edit: {"area_pairs = ring": "area_pairs = ring[:-1]"}
      - edit: {"fence_pairs = ring": "fence_pairs = ring[:-1]"}
      - edit:
          "area_pairs = ring": "area_pairs = $each"
          "fence_pairs = ring": "fence_pairs = $each"
        each:
          - ring[:-1]
          - ring[1:]
          # In C and its relatives, the place after the last post often holds zeros.
          - ring[:-1] + [(posts[-1], (0, 0))]

  - id: negative-area
    title: The area comes out negative
    hint: |
      Your area has the right size, but is negative for some fields. The sign of the sum only
      tells which way round the posts go, and they may go either way.
    forms:
      - edit: {"abs(total)": "$each"}
        each: [total, -total]

  - id: absolute-terms
    title: Every term is made positive
    hint: |
      Your area is too large when the field has a dent, or lies away from (0, 0). Some cross terms
      must be negative, to take away ground that is outside the fence. At what point do you take
      the absolute value?
    forms:
      - edit: {"+term": "abs($each)"}
        each:
          - term
          # Triangles that fan out from the first post.
          - (x1 - posts[0][0]) * (y2 - posts[0][1]) - (x2 - posts[0][0]) * (y1 - posts[0][1])
          - (x2 - x1) * (y1 + y2)

  - id: lost-half
    title: Halves are lost from the area
    hint: |
      Your area is always a whole number, but the true area may end in .5. Look at where you
      divide by 2. Python's `//` drops the fraction, and so does `/` between two integers in C,
      C++, Java and C#.
    partial: false
    forms:
      - edit: {"size / divisor": "$each"}
        each: [int(size / divisor), -(-size // divisor) if total < 0 else size // divisor]
      - edit: {"total += piece": "total += 2 * $each"}
        each: [(piece // 2), int(piece / 2)]

  - id: not-halved
    title: The area is doubled
    hint: |
      Your area is exactly twice the right one. Each cross term measures a parallelogram, of which
      only one triangle is wanted. Read the last step of the shoelace formula again.
    partial: false
    forms:
      - edit: {"divisor = 2": "divisor = 1"}

  - id: wrong-distance
    title: Sloping stretches get the wrong length
    hint: |
      Your perimeter is wrong when a stretch slopes. Usually the steps across and up are simply
      added, or their squares are added and the root is not really taken. Does a stretch that goes 3
      across and 4 up come out as 5?
    partial: false
    forms:
      - edit: {"math.sqrt(dx * dx + dy * dy)": "$each"}
        each: [abs(dx) + abs(dy), dx * dx + dy * dy, (dx * dx + dy * dy) ** 1 / 2]

  - id: whole-lengths
    title: Lengths are cut to whole numbers
    hint: |
      Your perimeter is always a whole number, but most sloping stretches have a length that is
      not. Is a length or the running total kept in an integer, or rounded on the way?
    partial: false
    forms:
      - edit: {"fence += length": "fence += $each(length)"}
        each: [int, round]
      - edit: {"(area, fence)": "(area, int(fence))"}

  - id: few-digits
    title: Too few digits
    hint: |
      Your answers are close, but not close enough. Print six digits after the decimal point, and
      round nothing before that. Left to itself, C++'s `cout` prints only six digits in all.
    partial: false # Any error too small to see in two decimals is a part of this.
    forms:
      - edit: {":.6f": ":$each"}
        each: [.1f, .2f, .3f, .4f, .6g]
