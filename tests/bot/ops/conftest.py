import os
import shutil

import pytest


@pytest.fixture
def unprivileged(process):
    """File permissions bind the bot's processes, even if the tests run as root."""
    if os.geteuid() == 0:
        if not shutil.which("setpriv"):
            pytest.skip("As root, this needs setpriv.")
        powers = "-dac_override,-dac_read_search"
        process.program = ["setpriv", f"--bounding-set={powers}", f"--inh-caps={powers}", *process.program]
    yield process
    for folder, _, _ in os.walk(process.folder):
        os.chmod(folder, 0o700)  # noqa: PTH101
