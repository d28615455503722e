def check(given, output, answer):
    return None if output.strip()[-1:] in list("02468") else "That is odd."
