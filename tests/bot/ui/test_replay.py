import io
import threading

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops, ImageStat

from bot.engine.clock import DAY
from bot.host.rounds import controls
from bot.testing import played_at_random
from bot.ui.rounds import replay
from tests.support.installed import COGS
from tests.support.rounds import win_a_maze

SCENES = [pytest.param(cog.scene, id=cog.scene.rules.key) for cog in COGS if cog.scene]


def longest_of_some(scene):
    options = list(scene.rules.variants.values())[-1]
    rounds = (list(played_at_random(scene, options, scene.rules.seats, "", seed))[-1] for seed in range(4))
    return max(rounds, key=lambda round: round.step)


@pytest.mark.parametrize("scene", SCENES)
def test_a_replay_ends_on_the_result_within_its_caps(scene):
    round = longest_of_some(scene)
    content = replay.film(scene, round)
    film = Image.open(io.BytesIO(content))
    assert 1 < film.n_frames <= replay.MOST_FRAMES
    assert len(content) <= replay.MOST_BYTES

    film.seek(film.n_frames - 1)
    last = film.convert("RGB").crop((0, 0, film.width, film.height - replay.BAR))

    def distance(view):
        return sum(ImageStat.Stat(ImageChops.difference(last, scene.picture(view).resize(last.size))).sum2)

    views = [view for _, view in replay.moments(scene, round)]
    assert distance(scene.rules.visible(round.state)) == min(map(distance, views[:1] + views[-4:]))


@pytest.mark.parametrize("scene", SCENES[-1:])
def test_a_heavy_replay_drops_frames_and_a_false_one_is_not_shown(scene, monkeypatch):
    round = longest_of_some(scene)
    monkeypatch.setattr(replay, "MOST_BYTES", 100_000)
    assert len(replay.film(scene, round)) <= 100_000
    with pytest.raises(ValueError, match="does not replay"):
        replay.film(scene, replace(round, step=round.step - 1))


async def test_anybody_can_watch_for_a_week(arcade):
    result = await win_a_maze(arcade, arcade.ana)
    shown = await arcade.press(arcade.ben, result, "Replay")
    assert shown.private_to is arcade.ben
    assert f"Ana **Score {(await arcade.round(result)).awards[0].best}**" in shown.text
    assert Image.open(io.BytesIO(*shown.files.values())).is_animated

    await arcade.skip(7 * DAY + 120_000)
    assert "kept for 7 days" in (await arcade.press(arcade.ben, result, "Replay")).text
    assert await arcade.db.count("SELECT (SELECT COUNT(*) FROM rounds) + (SELECT COUNT(*) FROM seats)") == 0
    assert "1 played, 1 won" in (await arcade.command(arcade.ana, "profile")).text


async def test_pictures_go_on_while_a_replay_is_being_drawn(arcade, monkeypatch):
    result, held = await win_a_maze(arcade, arcade.ana), threading.Event()
    other = await arcade.start("maze", arcade.ben, field="*░░░^/OOOOO", display="picture")
    monkeypatch.setattr(replay, "film", lambda *_: held.wait(20) and b"RIFF")
    monkeypatch.setattr(controls, "REPLAYS_WAITING", 1)
    try:
        asked = await arcade.discord.press(arcade.ana, result, "Replay")
        await arcade.discord.press(arcade.ben, other, "➡️")
        await arcade.discord.until(lambda: "Steps 1" in other.text)
        refused = await arcade.discord.press(arcade.cam, result, "Replay")
        await arcade.discord.until(
            lambda: "a lot of replays" in (refused.followups or [refused.message])[0].text
        )
        assert not asked.followups
    finally:
        held.set()
    await arcade.discord.until(lambda: asked.followups)
