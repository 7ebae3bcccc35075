"""An example package, as if installed."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def install(folder, module, name):
    """Writes what pip would, and returns the PYTHONPATH that finds it."""
    record = folder / "src" / f"{module}-1.0.0.dist-info"
    record.mkdir()
    (record / "METADATA").write_text(f"Name: {module.replace('_', '-')}\nVersion: 1.0.0\n")
    (record / "entry_points.txt").write_text(f"[pepita.cogs]\n{name} = {module}.cog:COG\n")
    return os.pathsep.join(map(str, (folder / "src", ROOT)))


def check_its_own_tests_pass(folder, module, name):
    env = os.environ | {"PYTHONPATH": install(folder, module, name)}
    run = subprocess.run(
        [sys.executable, "-m", "pytest"], cwd=folder, env=env, capture_output=True, text=True
    )
    assert run.returncode == 0, run.stdout[-3000:]
