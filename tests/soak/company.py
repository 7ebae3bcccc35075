"""Errands that outlast one round or one life of the bot: games by post, and Another game."""

import asyncio

from bot.testing import round_id
from tests.soak.launcher import SCENES

BY_POST = [game for game, scene in SCENES.items() if scene.rules.by_post]


def _newest_of(discord, number):
    """The round's newest shared message, which may be a ping."""
    shared = (m for m in reversed(discord.messages.values()) if not (m.private_to or m.deleted))
    return next((m for m in shared if any(f":{number}:" in b.custom_id for b in m.buttons)), None)


def _id(message, ending):
    return next((b.custom_id for b in message.buttons if b.custom_id.endswith(ending)), None)


async def by_post(player):
    """Goes on with one of their games for a few moves. A skip of time then brings its ping."""
    rng, games = player.rng, player.games_by_post
    if not games or (len(games) < 3 and rng.random() < 0.3):
        friend = rng.choice(player._friends())
        lobby = await player.command(rng.choice(BY_POST), alone=False, user=friend)
        if not (lobby and _id(lobby, ":join")):
            return
        games[round_id(lobby)] = [player.user, friend]
    number = rng.choice([*games])
    users = games[number]
    for _ in range(rng.randint(2, 6)):
        if not (message := _newest_of(player.discord, number)):
            del games[number]
            return
        if again := _id(message, ":again"):
            del games[number]
            if (lobby := await player.press(message, again)) and _id(lobby, ":join"):
                games[round_id(lobby)] = users
            return
        is_lobby = any(button.custom_id.startswith("how:") for button in message.buttons)
        if door := _id(message, ":join" if is_lobby else ":here"):
            await player.press(message, door, user=users[1])
        else:
            for user in users:
                await player._move(message, user)


async def evening(player):
    """Two people run a short race, and go on to another game. Any press may be lost to a kill."""
    rng, users = player.rng, [player.user, friend := player.rng.choice(player._friends())]
    message, changes = await player.command("maze", alone=False, field="*░^/░░░"), 0
    for _ in range(150):
        if not (message and _id(message, ":exit")) or changes == (1 if player.soak.lacking else 2):
            return
        if start := _id(message, ":start"):
            if friend.name not in message.text:
                await player.press(message, _id(message, ":join"), user=friend)
            await player.press(message, start if friend.name in message.text else None)
        elif resume := _id(message, ":resume"):
            await player.press(message, resume)
        elif message.accepts(other := _id(message, ":exit").replace(":exit", ":another")):
            choice = rng.choice(message.control(other)["options"])["value"]
            changes += bool(await player.press(message, other, [choice]))
        else:
            await asyncio.gather(*(player._move(message, user) for user in users))
