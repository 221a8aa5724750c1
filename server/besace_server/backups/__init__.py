"""Backups: their file, the folder that a server keeps by itself, and a referee's phone as one."""

from .file import write_backup
from .phone import restore_export
from .restoring import restore_backup

__all__ = ["restore_backup", "restore_export", "write_backup"]
