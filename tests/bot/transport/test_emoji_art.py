"""A game's own emoji: uploaded once, shown all or none, and never the cause of an error."""

import asyncio
import io
import itertools
import re
import sys
from types import SimpleNamespace

import pytest
from PIL import Image

from bot.engine.clock import DAY, MINUTE, SECOND
from bot.host import mistakes
from bot.kit import Cog
from bot.paint.emoji import name_of, png
from bot.playground import Fault
from bot.playground.protocol import Refusal
from bot.store.shards import Shards
from bot.testing import labels
from bot.transport.emoji_keeper import EmojiKeeper
from bot.transport.emoji_swap import EmojiSwap
from bot.ui.emoji_art import AS_TYPED, as_typed, swapper
from tests.support import lawn
from tests.support.installed import COGS

UPLOAD, LIST = "POST /applications/{id}/emojis", "GET /applications/{id}/emojis"
PACKAGE = "lawn_art"


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    (folder := tmp_path_factory.mktemp("site") / PACKAGE).mkdir()
    (folder / "__init__.py").touch()
    for colour in (*lawn.DRAWN.values(), "red"):
        (folder / f"{colour}.svg").write_text(lawn.drawing(colour))
    (folder / "wide.svg").write_text(lawn.drawing("red").replace("8 8", "9 8"))
    (folder / "torn.svg").write_text("<svg")
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder.parent)
        yield
    sys.modules.pop(PACKAGE, None)


@pytest.fixture
def cogs(package):
    return [lawn.cog(PACKAGE)]


async def upload(arcade, colours=None):
    """Starts the bot again with the setting on, and waits for its first round of uploads."""
    arcade.emoji_art = True
    arcade.cogs = [lawn.cog(PACKAGE, colours)] if colours else arcade.cogs
    await arcade.restart()


def other_process(arcade, colours, shard=1):
    swap = EmojiSwap([lawn.cog(PACKAGE, colours).scene])
    keeper = EmojiKeeper(arcade.db, arcade.clock, arcade.host.api, swap, Shards((shard,), 2))
    return SimpleNamespace(swap=swap, keeper=keeper)


def colour_of(emoji):
    pixel = Image.open(io.BytesIO(emoji.image)).getpixel((20, 20))
    return next(
        c for c in (*lawn.DRAWN.values(), "red") if Image.new("RGBA", (1, 1), c).getpixel((0, 0)) == pixel
    )


def seen(arcade, message):
    """Its text and its first button, with each of the application's emoji as the colour that it shows."""
    colours = {emoji.name: f"[{colour_of(emoji)}]" for emoji in arcade.discord.emoji.values()}
    text = re.sub(r"<:(\w+):\d+>", lambda found: colours[found[1]], message.text)
    return "\n".join([text, *(colours.get(face, face) for face in labels(message)[:1])])


def is_drawn(message):
    """Fails on a mixture below the title."""
    shown = message.text.partition("\n")[2] + "".join(labels(message))
    assert ("<:" in shown) != any(emoji in shown for emoji in lawn.DRAWN), shown
    return "<:" in shown


def refuse_uploads(arcade, fault, which):
    count = itertools.count()

    async def intercept(method, path):
        return fault if method == "POST" and path.endswith("/emojis") and next(count) in which else None

    arcade.discord.intercept = intercept


def refuse_messages_with_them(arcade, monkeypatch, most=100):
    """Returns the list of refusals."""
    refused = []

    def faults(components):
        if "<:" in str(components) and len(refused) < most:
            refused.append(components)
            raise Refusal(400, 50035, "Invalid emoji")
        return []

    monkeypatch.setattr(arcade.discord.emoji, "control_faults", faults)
    return refused


async def test_they_are_uploaded_once_and_shown_wherever_the_game_writes_them(arcade):
    message = await arcade.start("lawn", tiles=3)
    assert not is_drawn(message)
    assert not arcade.discord.requests[LIST]  # The setting is off.
    await upload(arcade)
    await arcade.restart()
    assert arcade.discord.requests[UPLOAD] == len(arcade.discord.emoji) == 4
    await arcade.press(arcade.ana, message, "⬅️")
    assert seen(arcade, message) == "### 🐷 Lawn\n[blue] Ana\n[green][green][green]\n[black] \n[pink]"
    help = await arcade.press(arcade.ana, message, "❔")
    assert seen(arcade, help).endswith("Mind the [black] and the [blue], not the 🐦‍⬛. Type `🐷`.")
    assert "Press the [pink]." in seen(arcade, await arcade.command(arcade.ben, "lawn"))


@pytest.mark.parametrize("on", [True, False])
async def test_emoji_in_names_stay_as_they_were_typed(arcade, on):
    if on:
        await upload(arcade)
    names = {"🟩": "🟩", "`🐷` 🕳️": r"\`🐷\` 🕳️", "🐷" * 9: "🐷" * 5 + "…"}
    frames = []
    arcade.discord.watch(frames.append)
    players = [arcade.discord.add_user(name) for name in names]
    message = await arcade.start("lawn", *players, tiles=2)
    bird, grass = ("[blue]", "[green]") if on else ("🐦", "🟩")
    assert seen(arcade, message).split("\n")[1:5] == [
        *(f"{bird} {name}" for name in names.values()),
        grass * 2,
    ]
    assert "**🟩** (host)" in frames[0].text
    await arcade.press(players[0], message, "Exit")
    assert "**🟩**" in (await arcade.result(message)).text
    assert not any(AS_TYPED in frame.text for frame in frames)


@pytest.mark.parametrize(
    "fault",
    [Fault(400, 30008), Fault(400, 50035), Fault(403, 50013), Fault(429, retry_after=45)],
    ids=lambda fault: str(fault.code or fault.status),
)
async def test_while_one_upload_is_refused_none_shows(arcade, stopped_clock, caplog, fault):
    refuse_uploads(arcade, fault, which={3, 4})
    await upload(arcade)
    await arcade.skip(MINUTE)
    assert len(arcade.discord.emoji) == 3
    assert not is_drawn(await arcade.start("lawn"))
    assert caplog.text.count("lawn_art:blue was not uploaded, so lawn shows Unicode") == 1
    await arcade.skip(MINUTE)
    assert is_drawn(await arcade.start("lawn", arcade.ben))


async def test_rounds_are_played_during_the_upload_and_a_stop_in_it_is_harmless(arcade):
    stalled = asyncio.Event()

    async def lose_the_second_answer(method, path):
        if (method, len(arcade.discord.emoji)) == ("POST", 1) and path.endswith("/emojis"):
            stalled.set()
            return Fault(stall=600, after=True)
        return None

    arcade.discord.intercept = lose_the_second_answer
    starting = asyncio.create_task(upload(arcade))
    await stalled.wait()
    await arcade.discord.until(lambda: arcade.host is arcade.bot.host and arcade.host.online, 30)
    assert not is_drawn(await arcade.start("lawn"))
    starting.cancel()
    await arcade.restart()
    assert arcade.discord.requests[UPLOAD] == len(arcade.discord.emoji) == 4
    assert is_drawn(await arcade.start("lawn", arcade.ben))


async def test_a_real_start_uploads_what_is_lacking_and_the_doctor_counts_them(process):
    scenes = [cog.scene for cog in COGS if cog.scene]
    names = sorted({name_of(*pair) for scene in scenes for pair in scene.emoji_art.items()})
    for name in ("somebody_elses", *names[2:]):
        process.discord.emoji.add(name, b"")
    _, said = await process.run("doctor", PEPITA_EMOJI_ART="")
    assert f"emoji: {len(names) - 2} of {len(names)} uploaded" in said
    await process.launch(PEPITA_EMOJI_ART="")
    await process.discord.until(lambda: len(process.discord.emoji) > len(names), 60)
    assert (process.discord.requests[UPLOAD], process.discord.faults) == (2, [])


async def test_a_process_without_shard_0_waits_for_the_other_to_upload(arcade, stopped_clock):
    first, second = (other_process(arcade, lawn.DRAWN, shard) for shard in (0, 1))
    arcade.host.painter.emoji = second.swap
    await asyncio.gather(second.keeper.run(), first.keeper.run())
    await arcade.skip(MINUTE)
    await second.keeper.run()
    assert arcade.discord.requests[UPLOAD] == 4
    assert is_drawn(await arcade.start("lawn"))


async def test_only_ours_are_removed_and_only_when_no_process_has_used_them_for_a_month(arcade):
    def there():
        return sorted(map(colour_of, arcade.discord.emoji.values()))

    await upload(arcade)
    theirs = arcade.discord.emoji.add("pabcdef", png(f"{PACKAGE}:black"))
    await upload(arcade, lawn.DRAWN | {"🐷": "red"})
    assert there() == ["black", "black", "blue", "green", "pink", "red"]
    await arcade.skip(20 * DAY)
    await other_process(arcade, lawn.DRAWN).keeper.run()  # It has not been upgraded.
    await arcade.skip(20 * DAY)
    assert "pink" in there()
    await arcade.skip(11 * DAY)
    assert there() == ["black", "black", "blue", "green", "red"]

    arcade.cogs = [Cog(commands=arcade.cogs[0].commands)]  # As if the game had failed to load.
    await arcade.restart(DAY)
    assert len(there()) == 5
    await arcade.skip(30 * DAY)
    assert list(arcade.discord.emoji.values()) == [theirs]


async def test_one_refusal_of_a_button_goes_unseen(arcade, monkeypatch):
    await upload(arcade)
    message = await arcade.start("lawn")
    refused = refuse_messages_with_them(arcade, monkeypatch, most=1)
    await arcade.press(arcade.ana, message, "⬅️")
    assert (len(refused), message.revision, is_drawn(message)) == (1, 2, True)


async def test_messages_that_are_refused_go_in_unicode_and_then_it_stops_asking(
    arcade, stopped_clock, monkeypatch
):
    await upload(arcade)
    with monkeypatch.context() as patch:
        refused = refuse_messages_with_them(arcade, patch)
        message = await arcade.start("lawn", tiles=2)
        for _ in range(4):
            assert not is_drawn(await arcade.press(arcade.ana, message, "⬅️"))
        assert seen(arcade, message) == "### 🐷 Lawn\n🐦 Ana\n🟩🟩\n🕳️ \n🐷"
        assert len(refused) == 6
    await arcade.skip(6 * MINUTE)
    assert is_drawn(await arcade.start("lawn", arcade.ben))


@pytest.mark.parametrize(("colour", "noticed_in"), [("pink", 10 * SECOND), ("green", 5 * MINUTE)])
async def test_one_that_is_deleted_in_the_portal_comes_back(arcade, stopped_clock, colour, noticed_in):
    """Discord refuses the one on a button. It says nothing of the one in the grid."""
    await upload(arcade)
    message, emoji = await arcade.start("lawn"), arcade.discord.emoji
    del emoji[next(each.id for each in emoji.values() if colour_of(each) == colour)]
    assert is_drawn(await arcade.press(arcade.ana, message, "⬅️")) == (colour == "green")
    await arcade.skip(noticed_in)
    arcade.discord.faults.clear()
    assert f"[{colour}]" in seen(arcade, await arcade.start("lawn", arcade.ben))


async def test_a_board_that_is_too_long_stays_in_unicode(arcade):
    async def frames(player, tiles, moves):
        message = await arcade.start("lawn", player, tiles=tiles)
        ids = {button.custom_id.split(":")[-1]: button.custom_id for button in message.buttons}
        return [is_drawn(message)] + [
            is_drawn(await arcade.press(player, message, ids[move])) for move in moves
        ]

    await upload(arcade)
    assert await frames(arcade.ana, 125, ["more", "less", "display"]) == [False, False, False, True]
    assert await frames(arcade.ben, 118, ["more", "less", "more", "more", "less"]) == [True] * 4 + [False] * 2


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("🐦🐦\ufe0f 🕳🕳️ 1️⃣ 12", "BB HH 1st 12"),
        ("🐈 🐈‍⬛ ⬛ 🐦‍⬛", "🐈 T D 🐦‍⬛"),
        ("👍 👍🏽", "U 👍🏽"),
        ("`🐦` ```\n🐦``` \\`🐦\\`", "`🐦` ```\n🐦``` \\`B\\`"),
    ],
)
def test_only_a_whole_emoji_outside_code_is_swapped(text, shown):
    art = {"🐦": "B", "🕳️": "H", "1️⃣": "1st", "🐈‍⬛": "T", "⬛": "D", "👍": "U"}
    assert swapper(art)(text) == shown
    assert swapper(art)(as_typed(text, art)).replace(AS_TYPED, "") == text


@pytest.mark.parametrize(
    ("colours", "cause"),
    [
        ({"grass": "green"}, "key 'grass', which must be one emoji"),
        ({"🟩": "lost"}, "'lawn_art:lost' cannot be read"),
        ({"🟩": "torn"}, "'lawn_art:torn' cannot be read"),
        ({"🟩": "wide"}, "must be square"),
        ({"🕳️": "black", "🕳": "red"}, "one emoji twice"),
    ],
)
def test_a_mistake_in_the_declaration_is_named(package, colours, cause):
    with pytest.raises(mistakes.Mistake, match=cause):
        mistakes.check(lawn.cog(PACKAGE, colours))
