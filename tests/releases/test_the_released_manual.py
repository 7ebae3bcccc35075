"""A cog that follows 0.2.0's manual keeps working. test_the_guide.py runs that manual's examples."""

import os
import re
import shutil
import subprocess
import sys
from dataclasses import fields
from functools import reduce
from pathlib import Path

import pytest

from bot import kit
from bot.host.running import RunningHost

MANUAL = Path(__file__).with_name("manual-0.2.0")
FEATURE = (MANUAL / "adding-a-feature.md").read_text(encoding="utf-8")


@pytest.mark.slow
def test_its_example_package_passes_its_own_tests(tmp_path):
    package = shutil.copytree(MANUAL / "four", tmp_path / "four")
    record = package / "src" / "pepita_four-1.0.0.dist-info"  # As pip would write it.
    record.mkdir()
    (record / "METADATA").write_text("Name: pepita-four\nVersion: 1.0.0\n")
    (record / "entry_points.txt").write_text("[pepita.cogs]\nfour = pepita_four.cog:COG\n")
    path = os.pathsep.join(map(str, (package / "src", Path(kit.__file__).parents[1])))
    env = os.environ | {"PYTHONPATH": path}
    run = subprocess.run(
        [sys.executable, "-m", "pytest"], cwd=package, env=env, capture_output=True, text=True
    )
    assert run.returncode == 0, run.stdout[-3000:]


def test_every_call_that_it_names_is_in_the_kit():
    calls = set(re.findall(r"`((?:cards|deals|boards)\.\w+)", FEATURE))
    assert len(calls) > 10
    calls |= {
        "open_round",
        "open_try",
        "paced",
        "announce",
        "plain",
        "named",
        "slash",
        "kept",
        "plain_command",
        "encode.patch",
    }
    calls |= {
        "Origin",
        "OriginKind",
        "SharedDeal",
        "Remark",
        "Form",
        "Picture",
        "FIGURES_ART",
        "Event",
        "Table.left",
    }
    calls |= set(
        re.findall(r"^\| `([A-Z]\w+)` \|", FEATURE.partition("## Events")[2].partition("## ")[0], re.M)
    )
    for call in calls:
        reduce(getattr, call.split("."), kit)
    assert callable(RunningHost.post)


def test_a_cog_has_every_part_that_it_lists():
    table = FEATURE.partition("## The parts of a cog")[2].partition("## ")[0]
    listed = {
        name for cell in re.findall(r"^\| ([^|]+)", table, re.M) for name in re.findall(r"`(\w+)`", cell)
    }
    assert len(listed) > 10
    assert listed <= {field.name for field in fields(kit.Cog)}
