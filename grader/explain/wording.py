"""Text from a program or a case, as a message quotes it."""

SPELT = {"\n": "\\n", "\t": "\\t", "\r": "\\r"}


def quoted(text: str, most: int = 40) -> str:
    text = text if len(text) <= most else text[: most - 3] + "..."
    return "“" + "".join(SPELT.get(each, each) for each in text) + "”"
