"""The process: its command line, settings, log, start and stop."""

import os

# This saves a megabyte: aiohttp's lists of callbacks are all that would load the C++ runtime.
os.environ.setdefault("FROZENLIST_NO_EXTENSIONS", "1")
