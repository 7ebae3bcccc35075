"""Files and folders that only their owner can read, and changes to them that survive a power cut."""

import logging
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

log = logging.getLogger(__name__)

_GROUP_AND_OTHERS = 0o077


def make_folder(folder: Path) -> None:
    """With any missing parents. A folder that exists keeps its mode, since it may not be ours."""
    if not folder.is_dir():
        make_folder(folder.parent)
        folder.mkdir(mode=0o700, exist_ok=True)
        folder.chmod(0o700)  # The umask may have taken the owner's bits too.
        sync_folder(folder.parent)


def create(file: Path) -> None:
    """Makes an empty file. One that exists is not opened: closing it would drop SQLite's locks on it."""
    make_folder(file.parent)
    with suppress(FileExistsError):
        file.touch(mode=0o600, exist_ok=False)
        file.chmod(0o600)


def tighten(files: Iterable[Path]) -> None:
    """Takes all permissions from the group and others. Windows has no such modes."""
    for file in files if sys.platform != "win32" else ():
        try:
            if file.is_file() and (mode := file.stat().st_mode) & _GROUP_AND_OTHERS:
                file.chmod(mode & 0o700)
        except OSError as error:
            log.warning("%s could not be made private (%s). Run chmod 600 on it.", file, error.strerror)


def move(source: Path, target: Path) -> None:
    """Renames a file, and returns once the new name is on the disk."""
    source.replace(target)
    sync_folder(target.parent)


def sync_folder(folder: Path) -> None:
    """Windows cannot open a folder, and some file systems cannot sync one. SQLite ignores that too."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
