"""A right answer. Its annotations give the types of every language's starter."""


def mean(numbers: list[float]) -> float:
    if not numbers:
        raise ValueError("there is nothing to average")
    return sum(numbers) / len(numbers)


def above(numbers: list[int], limit: int) -> list[int]:
    return [number for number in numbers if number > limit]
