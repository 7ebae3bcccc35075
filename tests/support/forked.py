"""Runs inside a fork: `pepita`, with a folder, an environment and a log of its own."""

import ctypes
import os
import sys

from bot.app import cli
from tests.support import luck


def drop_capabilities():
    """On Linux, this makes root obey file permissions."""
    header, none = (ctypes.c_uint32 * 2)(0x20080522, 0), (ctypes.c_uint32 * 6)()  # See `man capset`.
    assert ctypes.CDLL(None).capset(header, none) == 0


def main(seed, arguments, folder, env, prepare):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(env)
    log = os.open("log", os.O_WRONLY | os.O_APPEND)
    for stream in (1, 2):
        os.dup2(log, stream)
    sys.stdout, sys.stderr = (os.fdopen(stream, "w", buffering=1, closefd=False) for stream in (1, 2))
    luck.follow(seed)
    if prepare:
        prepare()
    sys.exit(cli.main(arguments))
