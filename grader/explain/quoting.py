"""Text from a program or a case, as a message quotes it."""

ESCAPES = {"\n": "\\n", "\t": "\\t", "\r": "\\r"}


def quoted(text: str, most: int = 40) -> str:
    text = text if len(text) <= most else text[: most - 3] + "..."
    return "“" + "".join(ESCAPES.get(each, each) for each in text) + "”"


def contrasted(actual: str, expected: str, most: int = 40) -> dict[str, object]:
    """Both, quoted. A long start that they share is left out, so that the difference shows."""
    shared = next((n for n, each in enumerate(actual) if expected[n : n + 1] != each), len(actual))
    start = actual.rfind(" ", 0, shared - 10) + 1 if shared > most - 10 else 0
    texts = {"actual": actual, "expected": expected}
    return {key: quoted(f"...{t[start:]}" if start else t, most) for key, t in texts.items()}
