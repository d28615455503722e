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


class Laps:
    """The time since a mark last appeared in a stream."""

    def __init__(self, mark: bytes, cpu: float, wall: float) -> None:
        self.mark, self.cpu, self.wall = mark, cpu, wall
        self.searched = 0  # Bytes of the stream.
        self.began = 0.0, 0.0

    def exceeded(self, stream: bytes | bytearray, cpu: float, wall: float) -> str:
        """The limit that this lap has passed, if any. The times are the whole run's."""
        if not self.mark:
            return ""
        if stream.find(self.mark, max(self.searched - len(self.mark) + 1, 0)) >= 0:
            self.began = cpu, wall
        self.searched = len(stream)
        if cpu - self.began[0] > self.cpu:
            return "cpu"
        return "wall" if wall - self.began[1] > self.wall else ""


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
