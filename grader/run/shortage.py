"""Where this machine gives less than our own limits allow. Under a shortage, a failure proves nothing."""

import os
import resource
from pathlib import Path

_SHELL_NAMES = {
    resource.RLIMIT_AS: "memory (ulimit -v)",
    resource.RLIMIT_DATA: "memory (ulimit -d)",
    resource.RLIMIT_FSIZE: "file size (ulimit -f)",
    resource.RLIMIT_CPU: "processor time (ulimit -t)",
    resource.RLIMIT_NOFILE: "open files (ulimit -n)",
}


def low_caps(needs: dict[int, float]) -> tuple[str, ...]:
    """In words, each cap that this process has inherited and that is below what is needed of that resource."""
    found = []
    for kind, needed in needs.items():
        cap, _ = resource.getrlimit(kind)
        if cap != resource.RLIM_INFINITY and cap < needed:
            found.append(f"there is a low cap on {_SHELL_NAMES[kind]}")
    return tuple(found)


def lacks_room(folder: Path, needed_bytes: int) -> bool:
    """Whether the folder's disk has less than this free, or can hold no more files."""
    disk = os.statvfs(folder)
    is_out_of_bytes = disk.f_blocks > 0 and disk.f_bavail * disk.f_frsize < needed_bytes
    is_out_of_files = disk.f_files > 0 and disk.f_favail < 2
    return is_out_of_bytes or is_out_of_files
