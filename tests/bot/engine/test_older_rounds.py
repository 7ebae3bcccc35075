"""Rounds that earlier releases stored flat are read as a record and its delivery."""

import json
import sqlite3
from contextlib import closing

import pytest
from msgspec import to_builtins

from bot.engine.delivery import Delivery
from bot.engine.round import Remark
from bot.engine.round_store import decode, encode, language_of
from tests.releases.record import RELEASES, restore
from tests.support.installed import COGS

RULES = {cog.scene.rules.key: cog.scene.rules for cog in COGS if cog.scene}


def stored_by(release, folder):
    with closing(sqlite3.connect(restore(release, folder / "old.db"))) as file:
        return file.execute("SELECT game, body, token, due_at FROM rounds").fetchall()


@pytest.mark.parametrize("release", RELEASES[:2], ids=lambda release: release.name)
def test_no_field_of_the_delivery_is_lost(release, tmp_path):
    stored = stored_by(release, tmp_path)
    assert any(token and due_at for *_, token, due_at in stored)
    for game, body, token, _ in stored:
        round = decode(RULES[game], body)
        old = {name: value for name, value in json.loads(body).items() if name in Delivery.__struct_fields__}
        kept = json.loads(json.dumps(to_builtins({name: getattr(round.delivery, name) for name in old})))
        assert (kept, round.delivery.token) == (old, token)
        assert decode(RULES[game], encode(round)) == round


def test_the_first_releases_daily_streak_and_hat_become_an_origin_and_remarks(tmp_path):
    game, body, *_ = next(row for row in stored_by(RELEASES[0], tmp_path) if '"streak":1}' in row[1])
    old = json.loads(body)
    old["awards"][0]["hat"] = "beanie"
    round = decode(RULES[game], json.dumps(old))
    assert (round.origin.kind, round.origin.number, round.one_try) == ("daily", old["daily"], True)
    assert round.awards[0].remarks == (Remark("streak", "1"), Remark("found-hat", "beanie"))
    assert decode(RULES[game], encode(round)) == round


@pytest.mark.parametrize(
    ("body", "language"),
    [
        ('{"state": "unreadable", "language": "es"}', "es"),
        ('{"state": "unreadable", "delivery": {"language": "es"}}', "es"),
        ('{"delivery": 7}', "en"),
        ("[", "en"),
    ],
)
def test_a_broken_rounds_language_is_found_in_either_form(body, language):
    assert language_of(body) == language
