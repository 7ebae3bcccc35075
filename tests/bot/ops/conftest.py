import os
import sys

import pytest

from tests.support.forked import drop_capabilities


@pytest.fixture
def unprivileged(process):
    """File permissions bind the bot's processes, even if the tests run as root."""
    if os.geteuid() == 0:
        if sys.platform != "linux":
            pytest.skip("As root, this needs Linux.")
        process.prepare = drop_capabilities
    yield process
    for folder, _, _ in os.walk(process.folder):
        os.chmod(folder, 0o700)  # noqa: PTH101
