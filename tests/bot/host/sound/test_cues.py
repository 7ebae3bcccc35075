"""What each game sounds like."""

from bot.transport.soundboard import GAP
from cogs.whack.scene import EMOJI
from cogs.whack.yard import Face
from tests.cogs.cards.situations import deal
from tests.support import cake, word
from tests.support.maze.walks import win
from tests.support.sound import bonk, played, speaker, with_sound
from tests.support.table import make_move


async def started(arcade, game, *guests, **options):
    arcade.discord.voice.played.clear()
    return await arcade.press(arcade.ana, await with_sound(arcade, game, *guests, **options), "Start")


async def test_whack_has_a_hit_and_a_miss_alone_and_in_a_party(arcade, den):
    for guests in ([], [arcade.ben]):
        message = await started(arcade, "whack", *guests)
        await bonk(arcade, message)
        for _ in range(2):
            await arcade.skip(2400)  # Past the timer that moves the piggy.
            state = (await arcade.round(message)).state
            used = {piggy.hole for piggy in state.gone} if not guests else set()
            fields = state.playfields if guests else [state.visible().holes]
            hole = next(
                n for n in range(9) if n not in used and {field[n] for field in fields} == {Face.HOLE}
            )
            assert message.buttons[hole].emoji == EMOJI[Face.HOLE]
            await arcade.press(arcade.ana, message, message.buttons[hole].custom_id)
        await arcade.skip(35_000)
        assert played(arcade) == ["quack", "sad horn", "sad horn", "golf clap" if guests else "sad horn"]


async def test_the_maze_has_a_win_and_a_racers_fall(arcade, den):
    message = await started(arcade, "maze")
    await win(arcade, arcade.ana, message)
    assert played(arcade) == ["golf clap"]
    message = await started(arcade, "maze", arcade.ben, field="*░^/OOO")
    await arcade.press(arcade.ben, message, "⬇️")
    assert played(arcade) == ["sad horn"]


async def test_match_has_a_pair_a_mismatch_and_a_turn(arcade, den):
    message = await started(arcade, "match", arcade.ben)
    state = (await arcade.round(message)).state
    by_animal = sorted(range(len(state.cards)), key=state.cards.__getitem__)
    for place in (0, 1, 2, 4):
        await arcade.skip(GAP)
        await arcade.press([arcade.ana, arcade.ben][state.turn], message, str(by_animal[place] + 1))
    await arcade.skip(25_000)
    assert played(arcade) == ["quack", "sad horn", "ba dum tss"]


async def test_marujito_has_a_seed_and_a_donut_or_the_cat(arcade, den):
    message, expected = await started(arcade, "marujito", pace="relaxed"), []
    while not (before := await arcade.round(message)).decided and len(expected) < 5:
        await arcade.skip(GAP)
        await arcade.press(arcade.ana, message, "Stay")
        after = await arcade.round(message)
        gain = after.state.birds[0].score - before.state.birds[0].score
        expected += ["sad horn"] if gain < 0 or after.decided else ["quack"] if gain else []
    assert played(arcade) == expected


async def test_another_game_keeps_the_sound_and_four_has_turns(arcade, den):
    message = await started(arcade, "maze", arcade.ben, field="*░^/OOO")
    for user in (arcade.ana, arcade.ben):
        await arcade.press(user, message, "⬇️")
    await arcade.press(arcade.ben, await arcade.result(message), "Another game", ["four"])
    assert speaker(message) == "🔊"
    await arcade.press(arcade.ben, message, "Start")
    arcade.discord.voice.played.clear()
    for move in "1212121":
        await arcade.skip(GAP)
        round = await arcade.round(message)
        user = arcade.discord.users[round.players[round.state.turn].id]
        await arcade.press(user, message, f"round:four:{round.id}:move:{move}")
    assert played(arcade) == ["ba dum tss"] * 6 + ["golf clap"]


async def test_the_lost_word_has_a_wrong_guess_a_right_one_and_the_next_word(arcade, den):
    message = await started(arcade, "word")
    for text in (word.STRANGE[0], ""):
        await word.guess(arcade, message, [arcade.ana], text)
        await arcade.skip(GAP)
    await word.go_on(arcade, message, [arcade.ana])
    assert played(arcade) == ["sad horn", "quack", "ba dum tss"]


async def test_last_card_has_a_turn_a_draw_and_a_last_card_from_private_hands(arcade, den, monkeypatch):
    deal(monkeypatch, "star-rat star-ox star-tiger", "drop-rat drop-ox", pile="star-dog berry-ox berry-rat")
    message = await started(arcade, "cards", arcade.ben)
    hands = {user: await arcade.press(user, message, "Hand") for user in (arcade.ana, arcade.ben)}
    for user, move in (
        (arcade.ana, "star-tiger-1"),
        (arcade.ben, "draw"),
        (arcade.ben, "star-dog-1"),
        (arcade.ana, "star-ox-1"),
    ):
        await arcade.skip(GAP)
        assert await make_move(arcade, user, hands[user], move)
    assert played(arcade) == ["ba dum tss", "sad horn", "ba dum tss", "quack"]


async def test_the_cake_has_turns_and_a_caught_thief(arcade, den, monkeypatch):
    monkeypatch.setattr("bot.transport.soundboard.GAP", 0)
    monkeypatch.setattr(arcade, "start", lambda game, _, *guests, where: started(arcade, game, *guests))
    party = await cake.party(arcade)
    await party.alibis()
    await party.catch()
    await party.guess(right=False)
    assert played(arcade) == ["ba dum tss"] * 3 + ["quack", "golf clap"]
