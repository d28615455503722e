"""The calls to Linux that Python does not wrap. See launcher.py for what this file may import."""

from __future__ import annotations


def system_call(*arguments: object) -> int:
    """What the kernel returns, or minus its error."""
    import ctypes

    words = (ctypes.c_long(each) if isinstance(each, int) else each for each in arguments)
    answer = int(ctypes.CDLL(None, use_errno=True).syscall(*words))
    return answer if answer >= 0 else -ctypes.get_errno()


def prctl(option: int, value: int) -> None:
    import ctypes

    if ctypes.CDLL(None).prctl(option, *map(ctypes.c_ulong, (value, 0, 0, 0))) != 0:
        raise OSError(f"prctl option {option} was refused")
