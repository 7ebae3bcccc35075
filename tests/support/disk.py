"""A disk for SQLite that can be slow, and can lose its power. As a program, it is `pepita` on a slow disk.

It hooks xSync in SQLite's file layer (https://sqlite.org/vfs.html), for this process only.
"""

import _sqlite3
import ctypes
import os
import runpy
import shutil
import threading
import time
from contextlib import contextmanager
from ctypes import CFUNCTYPE, POINTER, Structure, byref, c_char_p, c_int, c_int64, c_void_p, cast
from pathlib import Path

SLOW_SYNC_MS = 8
TALLY = "syncs"
"""As a program, it adds a byte to this file at each sync."""
_OPEN_MAIN_DB, _OPEN_WAL, _IOERR_FSYNC = 0x100, 0x80000, 1034
_Open = CFUNCTYPE(c_int, c_void_p, c_void_p, c_void_p, c_int, c_void_p)
_Sync = CFUNCTYPE(c_int, c_void_p, c_int)


class _Methods(Structure):
    _fields_ = [
        ("version", c_int),
        ("close", c_void_p),
        ("read", CFUNCTYPE(c_int, c_void_p, c_void_p, c_int, c_int64)),
        ("write_and_truncate", c_void_p * 2),
        ("sync", _Sync),
        ("size", CFUNCTYPE(c_int, c_void_p, POINTER(c_int64))),
        ("others", c_void_p * 11),
    ]


class _Vfs(Structure):
    _fields_ = [("numbers", c_int * 3), ("pointers", c_void_p * 3), ("open", c_void_p)]


class _Hook:
    """Files stay hooked for as long as they are open, so there is one, and it is never freed."""

    def __init__(self):
        find = ctypes.CDLL(getattr(_sqlite3, "__file__", None)).sqlite3_vfs_find
        find.restype = POINTER(_Vfs)
        self.vfs = find(None).contents
        self.real_open, self.hooked_open = self.vfs.open, _Open(self._open)
        self.listener, self._paths, self._methods = None, {}, {}

    def _open(self, vfs, name, file, flags, out_flags):
        failure = _Open(self.real_open)(vfs, name, file, flags, out_flags)
        if not failure and name and flags & (_OPEN_MAIN_DB | _OPEN_WAL):
            self._paths[file] = Path(os.fsdecode(cast(name, c_char_p).value))
            slot = cast(file, POINTER(c_void_p))
            slot[0] = ctypes.addressof(self._methods.setdefault(slot[0], self._with_our_sync(slot[0])))
        return failure

    def _with_our_sync(self, address):
        real = _Methods.from_address(address)

        def sync(file, flags):
            try:
                if self.listener:
                    self.listener(self._paths[file], lambda: _content(real, file))
            except OSError:
                return _IOERR_FSYNC
            return real.sync(file, flags)

        ours = _Methods.from_buffer_copy(real)
        ours.sync = _Sync(sync)
        return ours


def _content(methods, file):
    """Through SQLite's own handle: to close another one would drop the process's locks on the file."""
    size, step = c_int64(), 65536
    methods.size(file, byref(size))
    buffer = ctypes.create_string_buffer(size.value)
    for start in range(0, size.value, step):
        methods.read(file, byref(buffer, start), min(step, size.value - start), start)
    return buffer.raw


_HOOK = _Hook()


@contextmanager
def before_each_sync(listener):
    """Of files that are opened from now on. The listener gets the path and a function that reads the file."""
    _HOOK.listener, _HOOK.vfs.open = listener, cast(_HOOK.hooked_open, c_void_p)
    try:
        yield
    finally:
        _HOOK.listener, _HOOK.vfs.open = None, _HOOK.real_open


class Power:
    """Keeps a copy of a database's files as each was last synced. Make it while no bot has them open."""

    def __init__(self, database):
        self._files = [database, Path(f"{database}-wal")]
        self._index, self._synced = Path(f"{database}-shm"), database.parent / "synced"
        shutil.rmtree(self._synced, ignore_errors=True)
        self._synced.mkdir()
        for file in filter(Path.exists, self._files):
            shutil.copy(file, self._synced)

    def on_sync(self, path, read):
        if path in self._files:
            (partial := self._synced / f"{path.name}.partial").write_bytes(read())
            partial.replace(self._synced / path.name)

    def what_is_left(self, folder):
        """A copy of the database as a power cut would leave it now."""
        return (
            shutil.copytree(self._synced, folder, ignore=shutil.ignore_patterns("*.partial"))
            / self._files[0].name
        )

    def cut(self):
        """Once the bot is dead: whatever it had not synced is lost."""
        for file in (*self._files, self._index):
            file.unlink(missing_ok=True)
            if (self._synced / file.name).exists():
                shutil.copy(self._synced / file.name, file)


class Syncs:
    """A listener that counts syncs, and can hold them up or fail them."""

    def __init__(self):
        self.count, self.failing = 0, False
        self.waiting, self.allowed = threading.Event(), threading.Event()
        self.allowed.set()

    def __call__(self, path, read):
        self.count += 1
        if not self.allowed.is_set():
            self.waiting.set()
            assert self.allowed.wait(20)
        if self.failing:
            raise OSError


def _slowly(path, read):
    time.sleep(SLOW_SYNC_MS / 1000)
    with Path(TALLY).open("ab") as tally:
        tally.write(b".")


if __name__ == "__main__":
    with before_each_sync(_slowly):
        runpy.run_module("bot", run_name="__main__")
