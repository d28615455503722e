"""Solutions and inputs of small katas that several test files use."""

SORT = "input()\nprint(*sorted(map(int, input().split())))\n"
LISTS = ["3\n5 1 9", "4\n2 2 7 0", "1\n4", "5\n8 -3 6 1 2", "2\n12 3", "3\n1 2 3", "3\n-1 -7 -4"]
LARGEST = "print(max(map(int, input().split())))\n"
TRIPLES = ["1 2 3", "6 2 1", "-1 3 1", "4 4 2", "0 -5 -2", "7 9 9", "20 11 15"]
MEAN = "a, b = map(int, input().split())\nprint(f'mean {(a + b) / 2:.2f}')\n"
NUMBER_PAIRS = ["1 2", "4 8", "10 15", "7 7", "3 20"]
READ_C = "#include <stdio.h>\nint main(void) { int n = 0;\n"
UNIQUE = "def unique(items):\n    return list(dict.fromkeys(items))\n"
UNIQUE_CALLS = [
    f"unique({items})" for items in ([1, 1, 2], [], [3, 4, 3, 5], [7], [2, 2, 2, 9], [5, 1])
]
YEARS = ["4", "7", "8", "100", "400", "2001", "12", "13"]
LEAP = 'n = int(input())\nleap = n % 4 == 0\nprint(f\'The year that was given is {"a leap year" if leap else "common"}\')\n'
GRIDS = ["3 3\n#..\n.#.\n..#", "4 3\n###\n...\n#.#\n..#", "3 4\n#...\n##.#\n.#..", "4 4\n#..#\n.##.\n#...\n####"]  # fmt: skip
FLIP = "for _ in range(int(input().split()[0])):\n    row = input()\n    print({})\n"
FLIPPED = "row.translate({35: 46, 46: 35})"
HAS_SEVEN = "print('yes' if '7' in input() else 'no')"
