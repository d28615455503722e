"""A grid with nothing above or left of it, to see whether a negative index does harm."""

from typing import Any


class Grid:
    """Stands for a list of rows until both indices are given."""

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
