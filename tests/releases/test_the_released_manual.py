"""A cog that follows 0.2.0's manual keeps working. test_the_guide.py runs that manual's examples,
and test_the_four_package.py its package.
"""

import re
from dataclasses import fields
from functools import reduce
from pathlib import Path

from bot import kit
from bot.host.running import RunningHost

MANUAL = Path(__file__).with_name("manual-0.2.0")
FEATURE = (MANUAL / "adding-a-feature.md").read_text(encoding="utf-8")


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
