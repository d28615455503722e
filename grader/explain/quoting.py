"""Text from a program or a case, as a message quotes it."""

import re

SPELT = {"\n": "\\n", "\t": "\\t", "\r": "\\r"}
ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth"]


def quoted(text: str, most: int = 40) -> str:
    text = text if len(text) <= most else text[: most - 3] + "..."
    return "“" + "".join(SPELT.get(each, each) for each in text) + "”"


def has_other_words(wrong: str, right: str) -> bool:
    """Another number is another answer, and so is a text that only stops short."""
    words = (set(re.findall(r"[^\W\d]+|[^\w\s.-]", text)) for text in (wrong, right))
    return bool(set.difference(*words))


def contrasted(wrong: str, right: str, most: int = 40) -> str:
    """A long start that they share is left out, so that the difference shows."""
    shared = next((n for n, each in enumerate(wrong) if right[n : n + 1] != each), len(wrong))
    start = wrong.rfind(" ", 0, shared - 10) + 1 if shared > most - 10 else 0
    return " for ".join(quoted(f"...{t[start:]}" if start else t, most) for t in (wrong, right))
