from grader.kit.grids import draw as draw_grid
from grader.kit.lines import Lines, text_of


def validate(text):
    lines = Lines(text)
    for word in lines.line("numbers").split(" "):
        lines.number(word, "each", -99, 99)
    lines.end()


def split(text):
    return [text]


def join(parts):
    return "".join(parts)


def generate(rng):
    yield {"name": "random", "input": text_of(rng.randint(1, 9)), "group": "plain", "points": 1}


def probes(rng):
    return [text_of(f"{a} {b}") for a in (0, 3, -2) for b in (1, 4)]


def shrink(part):
    yield text_of(" ".join(part.split()[1:]))


def draw(part):
    return draw_grid([part.split()])


def explain(part):
    return f"There are {len(part.split())} numbers."
