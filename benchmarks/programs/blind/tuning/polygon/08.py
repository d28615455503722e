from math import sqrt


def read_posts():
    result = []
    for _ in range(int(input())):
        a, b = input().split()
        result.append({"x": int(a), "y": int(b)})
    return result


def measure(posts):
    n = len(posts)
    lengths = []
    terms = []
    for i in range(n):
        this = posts[i]
        following = posts[i + 1 % n]
        lengths.append(sqrt((following["x"] - this["x"]) ** 2 + (following["y"] - this["y"]) ** 2))
        terms.append(this["x"] * following["y"] - following["x"] * this["y"])
    return sum(lengths), abs(sum(terms)) / 2


if __name__ == "__main__":
    for _ in range(int(input())):
        print("{:.6f} {:.6f}".format(*measure(read_posts())))
