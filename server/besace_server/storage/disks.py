"""What kind of disk a folder is on, where Linux can tell."""

import os
import re
from pathlib import Path

MOUNTS = Path("/proc/self/mounts")
# A container's own layer, or memory.
_TEMPORARY = ("overlay", "fuse.fuse-overlayfs", "aufs", "tmpfs", "ramfs")
# Heroku and Cloud Run set these, and give each start a new disk.
_FORGETFUL_HOSTS = ("DYNO", "K_SERVICE")
_NETWORK = ("nfs", "nfs4", "cifs", "smb3", "ceph", "lustre", "fuse.glusterfs", "fuse.sshfs")


def _file_system(folder: Path) -> str:
    try:
        mounts = [line.split() for line in os.fsdecode(MOUNTS.read_bytes()).splitlines()]
    except OSError:
        return ""
    kinds = {
        re.sub(r"\\([0-7]{3})", lambda octal: chr(int(octal[1], 8)), place): kind
        for _, place, kind, *_ in mounts
    }
    folder = folder.resolve()
    return next((kinds[str(each)] for each in (folder, *folder.parents) if str(each) in kinds), "")


def is_temporary(folder: Path) -> bool:
    return _file_system(folder) in _TEMPORARY or any(map(os.environ.get, _FORGETFUL_HOSTS))


def is_on_network(folder: Path) -> bool:
    return _file_system(folder) in _NETWORK
