"""What is kept of a stream that a program may fill without end."""


class Start:
    """The beginning of a stream. It has overflowed once it passes `most` bytes."""

    def __init__(self, most: int) -> None:
        self.most = most
        self.data = bytearray()

    @property
    def overflowed(self) -> bool:
        return len(self.data) > self.most

    def add(self, chunk: bytes) -> None:
        self.data += chunk


class Ends:
    """The first and the last `kept` bytes of a stream, which can be as long as it likes."""

    overflowed = False

    def __init__(self, kept: int) -> None:
        self.kept = kept
        self.size = 0
        self._ends = bytearray()

    def add(self, chunk: bytes) -> None:
        self.size += len(chunk)
        self._ends += chunk
        del self._ends[self.kept : -self.kept]

    @property
    def data(self) -> bytearray:
        if self.size == len(self._ends):
            return self._ends
        first, last = self._ends[: self.kept], self._ends[self.kept :]
        first, last = first.rpartition(b"\n")[0] or first, last.partition(b"\n")[2] or last
        left_out = self.size - len(first) - len(last)
        return first + f"\n[... {left_out:,} bytes left out ...]\n".encode() + last
