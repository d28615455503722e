"""Stand-ins for what a program indexes, to learn what it does beyond the edges."""

from typing import Any


class Grid:
    """A list of rows with nothing above or left of it, until both indices are given."""

    def __init__(self, items: Any, is_row: bool = False) -> None:
        self.items, self.is_row = items, is_row

    def __getitem__(self, index: Any) -> Any:
        item = 0 if self.is_outside(index) else self.items[index]
        return item if self.is_row else Grid(None if self.is_outside(index) else item, True)

    def __setitem__(self, index: Any, value: object) -> None:
        if not self.is_outside(index):
            self.items[index] = value

    def is_outside(self, index: Any) -> bool:
        return self.items is None or (isinstance(self.items, (list, str)) and index < 0)


class Measured:
    """Its IndexError gives the index and the length."""

    def __init__(self, items: Any) -> None:
        self.items = items

    def __getitem__(self, index: Any) -> Any:
        return self.items[self.checked(index)]

    def __setitem__(self, index: Any, value: object) -> None:
        self.items[self.checked(index)] = value

    def __delitem__(self, index: Any) -> None:
        del self.items[self.checked(index)]

    def checked(self, index: Any) -> Any:
        is_sequence = type(self.items) in (list, str, tuple) and isinstance(index, int)
        if is_sequence and not -len(self.items) <= index < len(self.items):
            raise IndexError(f"index {index} for length {len(self.items)}")
        return index
