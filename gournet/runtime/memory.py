"""Tune the C allocator for work that frees large blocks and at once asks for them again."""

import ctypes
import platform

_TRIM_THRESHOLD, _MMAP_THRESHOLD, _MMAP_MAX = -1, -3, -4


def keep_freed_memory(size: int) -> None:
    """Or glibc returns each photo's or tensor's pages, and must then fault them in anew."""
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_TRIM_THRESHOLD, size)
        mallopt(*((_MMAP_MAX, 0) if size > 2**25 else (_MMAP_THRESHOLD, size // 2)))
