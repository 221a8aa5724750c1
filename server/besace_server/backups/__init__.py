"""Backups: their file, the folder that a server keeps by itself, and a referee's phone as one."""

from .file import restore_backup, write_backup

__all__ = ["restore_backup", "write_backup"]
