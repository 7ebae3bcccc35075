"""A cog that follows a released manual keeps working. test_the_guide.py runs the manuals' examples,
and test_the_four_package.py 0.2.0's package.
"""

import re
import shutil
from dataclasses import fields
from functools import reduce
from pathlib import Path

import pytest

from bot import kit
from bot.host.running import RunningHost
from tests.support.packages import check_its_own_tests_pass

MANUALS = sorted(Path(__file__).parent.glob("manual-*"))
FEATURE = (MANUALS[0] / "adding-a-feature.md").read_text(encoding="utf-8")
since_the_kit_page = pytest.mark.parametrize("manual", MANUALS[1:], ids=lambda manual: manual.name)


def test_every_call_that_the_first_names_is_in_the_kit():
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


@since_the_kit_page
def test_every_name_in_its_table_is_in_the_kit(manual):
    rows = re.findall(r"^\| (`[^|]*)\|(.*)", (manual / "kit.md").read_text(encoding="utf-8"), re.M)
    assert len(rows) > 30
    for names, uses in rows:
        first, *_ = [getattr(kit, name) for name in re.findall(r"`(\w+)`", names)]
        assert [call for call in re.findall(r"`(\w+)`", uses) if not hasattr(first, call)] == []


@pytest.mark.slow
@since_the_kit_page
def test_its_example_package_passes_its_own_tests(manual, tmp_path):
    check_its_own_tests_pass(shutil.copytree(manual / "boxes", tmp_path / "boxes"), "pepita_boxes", "boxes")


@pytest.mark.parametrize("manual", MANUALS, ids=lambda manual: manual.name)
def test_a_cog_has_every_part_that_it_lists(manual):
    feature = (manual / "adding-a-feature.md").read_text(encoding="utf-8")
    table = feature.partition("## The parts of a cog")[2].partition("## ")[0]
    listed = {
        name for cell in re.findall(r"^\| ([^|]+)", table, re.M) for name in re.findall(r"`(\w+)`", cell)
    }
    assert len(listed) > 10
    assert listed <= {field.name for field in fields(kit.Cog)}
