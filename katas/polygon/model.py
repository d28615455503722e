"""The inputs of `polygon`: how to check, split, make, shrink and draw them."""

import itertools
import math
import random
import string
from collections.abc import Iterator

from grader.kit import _, grids
from grader.kit.lines import Lines, join_counted, text_of

Point = tuple[int, int]
Posts = list[Point]
REACH, MOST_POSTS = 1000, 50
MOST_LISTED, LARGEST_DRAWN = 8, 8

join = join_counted


def stretches(posts: Posts) -> list[tuple[Point, Point]]:
    return list(zip(posts, posts[1:] + posts[:1], strict=True))


def turn(a: Point, b: Point, c: Point) -> int:
    """Positive if `c` is to the left of the line from `a` to `b`, and 0 if it is on it."""
    return (b[0] - a[0]) * (c[1] - a[1]) - (c[0] - a[0]) * (b[1] - a[1])


def is_simple(posts: Posts) -> bool:
    """Whether the stretches meet only where one ends and the next begins."""
    fence = stretches(posts)
    on_a_stretch = (
        min(a, b) < post < max(a, b) and turn(a, b, post) == 0 for a, b in fence for post in posts
    )
    crossing = (
        turn(a, b, c) * turn(a, b, d) < 0 and turn(c, d, a) * turn(c, d, b) < 0
        for (a, b), (c, d) in itertools.combinations(fence, 2)
    )
    return len(set(posts)) == len(posts) and not any(on_a_stretch) and not any(crossing)


def read(text: str) -> list[Posts]:
    lines = Lines(text)
    fields = []
    for _field in range(lines.numbers(t=(1, 30))[0]):
        posts = []
        for _post in range(lines.numbers(n=(3, MOST_POSTS))[0]):
            x, y = lines.numbers(x=(-REACH, REACH), y=(-REACH, REACH))
            posts.append((x, y))
        lines.require(is_simple(posts), _("the fence must not cross or touch itself"))
        fields.append(posts)
    lines.end()
    return fields


def write(*fields: Posts) -> str:
    bodies = (text_of(len(posts), *(f"{x} {y}" for x, y in posts)) for posts in fields)
    return text_of(len(fields)) + "".join(bodies)


def validate(text: str) -> None:
    read(text)


def split(text: str) -> list[str]:
    return [write(posts) for posts in read(text)]


def moved(posts: Posts, dx: int, dy: int) -> Posts:
    return [(x + dx, y + dy) for x, y in posts]


def shrink(part: str) -> Iterator[str]:
    """The grader drops the candidates whose fence has come to cross itself."""
    [posts] = read(part)
    left, bottom = min(x for x, _ in posts), min(y for _, y in posts)
    fewer = [posts[::2], *(posts[:i] + posts[i + 1 :] for i in range(len(posts)))]
    nearer = [[(int(x / k), int(y / k)) for x, y in posts] for k in (100, 10, 2)]
    nearer += [moved(posts, -left, -bottom), moved(posts, 1 - left, 1 - bottom)]
    for i, (x, y) in enumerate(posts):
        steps = [(int(x / 2), y), (x, int(y / 2))]
        nearer += [[*posts[:i], post, *posts[i + 1 :]] for post in steps]

    def bulk(field: Posts) -> tuple[int, int]:
        return len(field), sum(abs(x) + abs(y) for x, y in field)

    return (write(field) for field in fewer + nearer if bulk(field) < bulk(posts))


def random_field(rng: random.Random, count: int, least: int, most: int) -> Posts:
    """Random posts in anticlockwise order round their middle, which leaves many dents."""
    while True:
        posts = [(rng.randint(least, most), rng.randint(least, most)) for _ in range(count)]
        mid_x, mid_y = sum(x for x, _ in posts) / count, sum(y for _, y in posts) / count
        posts.sort(key=lambda post: math.atan2(post[1] - mid_y, post[0] - mid_x))
        if is_simple(posts):
            start = rng.randrange(count)
            return posts[start:] + posts[:start]


def either_way(rng: random.Random, posts: Posts) -> Posts:
    return posts[:: rng.choice((1, -1))]


def rectangle(width: int, height: int) -> Posts:
    return [(0, 0), (width, 0), (width, height), (0, height)]


def generate(rng: random.Random) -> Iterator[dict[str, str]]:
    def case(name: str, group: str, fields: list[Posts]) -> dict[str, str]:
        return {"name": name, "group": group, "input": write(*fields)}

    def some(count: int, posts: int, reach: int) -> list[Posts]:
        return [random_field(rng, posts, -reach, reach) for _ in range(count)]

    sizes = [(rng.randint(1, 30), rng.randint(1, 30)) for _ in range(15)]
    boxes = [moved(rectangle(*size), rng.randint(-30, 9), rng.randint(-30, 9)) for size in sizes]
    yield case("random rectangles", "rectangles", boxes)
    yield case("random triangles", "slopes", some(30, 3, 9))
    yield case("random clockwise fields", "either way", [posts[::-1] for posts in some(20, 4, 9)])
    yield case("random fields with dents", "dents", some(15, 10, 20))
    for name, count, posts in (
        ("random wide fields", 5, 7),
        ("thirty of the largest fields", 30, 50),
    ):
        yield case(name, "everything", [either_way(rng, f) for f in some(count, posts, REACH)])


def probes(rng: random.Random) -> Iterator[str]:
    shapes = [rectangle(1, 1), rectangle(3, 2), [(0, 0), (1, 0), (0, 1)], [(0, 0), (4, 0), (0, 3)]]
    shapes += [[(0, 0), (2, 1), (4, 0), (2, 3)], [(0, 0), (1, 0), (2, 0), (2, 2), (0, 2)]]
    fields = [
        moved(shape, *offset)[::way]
        for offset in ((0, 0), (1, 1), (-1, -2))
        for shape in shapes
        for way in (1, -1)
    ]
    for posts, least, most in (3, 0, 4), (4, 0, 5), (5, -4, 4), (7, -9, 9), (4, -200, 200):
        fields += [either_way(rng, random_field(rng, posts, least, most)) for _ in range(28)]
    return map(write, fields)


def plot(posts: Posts) -> list[str]:
    """The posts as letters on their grid, if that is small."""
    xs = range(min(x for x, _ in posts), max(x for x, _ in posts) + 1)
    ys = range(max(y for _, y in posts), min(y for _, y in posts) - 1, -1)
    if max(len(xs), len(ys)) > LARGEST_DRAWN:
        return []
    letters = dict(zip(posts, string.ascii_uppercase, strict=False))
    width = 1 + max(2, *(len(str(number)) for number in (*xs, *ys)))
    rows = [
        f"{y:>{width}}│" + "".join(f"{letters.get((x, y), '.'):>{width}}" for x in xs) for y in ys
    ]
    return [*rows, " " * (width + 1) + "".join(f"{x:>{width}}" for x in xs)]


def cross_sum(posts: Posts) -> int:
    return sum(turn((0, 0), a, b) for a, b in stretches(posts))


def column(heading: str, numbers: list[str]) -> str:
    width = max(map(len, numbers))
    return text_of(heading, *(number.rjust(width) for number in numbers))


def draw(part: str) -> str:
    [posts] = read(part)
    if len(posts) > MOST_LISTED:
        return ""
    names = {post: f"{string.ascii_uppercase[i]} {post}" for i, post in enumerate(posts)}
    labels = [_("{start} to {end}", start=names[a], end=names[b]) for a, b in stretches(posts)]
    lengths = [math.dist(a, b) for a, b in stretches(posts)]
    terms = [turn((0, 0), a, b) for a, b in stretches(posts)]
    table = grids.beside(
        text_of(_("stretch"), *labels, _("sum")),
        column(_("length"), [f"{length:.6f}" for length in (*lengths, sum(lengths))]),
        column(_("cross term"), [str(term) for term in (*terms, sum(terms))]),
    )
    return grids.beside(*filter(None, ("\n".join(plot(posts)), table)))


def explain(part: str) -> str:
    [posts] = read(part)
    total = cross_sum(posts)
    return _(
        "The cross terms add up to {total}, so the area is {size} / 2 = {area}. "
        "The perimeter is the sum of all {count} lengths.",
        total=total,
        size=abs(total),
        area=f"{abs(total) / 2:.10g}",
        count=len(posts),
    )
