"""The most memory that the bot takes, over many different pets, every game as a picture and its replay."""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import aclosing
from pathlib import Path
from random import Random

import msgspec
from msgspec.structs import replace

from benchmarks.speed import load, report
from benchmarks.speed.plan import Plan
from benchmarks.speed.players import (
    CAKE,
    MARUJITO_PICTURE,
    MATCH_PICTURE,
    MAZE_PICTURE,
    WHACK,
    Gamer,
    open_moves,
)
from benchmarks.speed.report import MB
from benchmarks.speed.rig import Rig, running
from bot.host.loading import discover
from bot.kit import HOUR, animals, goods
from bot.playground import User
from bot.playground.protocol import Callback, walk
from bot.store import location, players, wardrobe
from bot.ui.rounds.replay import MOST_FRAMES
from cogs.pet.life import rules
from cogs.pet.life.home import FORMAT, Home
from cogs.pet.life.state import PRIME, STAGES
from cogs.pet.store import pets
from tests.support.pet.owners import zone_where_it_is

PETS = 100
GAMES = (MAZE_PICTURE, MARUJITO_PICTURE, MATCH_PICTURE, WHACK, CAKE)
"""Those with a scripted player. Every other game is played at random."""


async def run(plan: Plan) -> None:
    async with running(plan) as rig:
        rows = [(what, f"{rig.rss() / MB:.0f}", f"{most(rig) / MB:.0f}") async for what in workload(rig)]
    report.say("The resident set of one process on SQLite, with the code of its libraries.")
    report.table(("After", "Resident, MB", "The most so far, MB"), rows)


def most(rig: Rig) -> int:
    """Linux's own high-water mark, which misses no moment."""
    status = Path(f"/proc/{rig.process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s*(\d+) kB", status)[1]) * 1024


async def workload(rig: Rig) -> AsyncIterator[str]:
    """Yields what it has done, after each part."""
    yield "The start"

    async def show(owner: User) -> None:
        if not (card := await rig.command(owner, "pet show")).files:
            raise RuntimeError(f"A pet's card has no picture: {card.text}")

    await load.each(await _owners(rig), show, at_once=2)
    yield f"{PETS} different pets' cards"

    gamers = await asyncio.gather(*(_play(game.player(rig)) for game in GAMES))
    others = {cog.scene.rules.key for cog in discover() if cog.scene} - {gamer.command for gamer in gamers}
    gamers += await asyncio.gather(*(_play_at_random(rig, game) for game in sorted(others)))
    await rig.command(gamers[0].user, "garden")
    yield f"Up to {MOST_FRAMES} moves of {len(gamers)} games as pictures, and the garden"

    await rig.look()
    films = await asyncio.gather(*(gamer.replay() for gamer in gamers if gamer.control("replay")))
    if not all(films):
        raise RuntimeError(f"A replay has no picture. The bot's log:\n{rig.log}")
    yield f"Their replays, of {', '.join(str(load.frames_in(film)) for film in films)} frames"


async def _play(gamer: Gamer) -> Gamer:
    await gamer.open()
    await gamer.start()
    await gamer.rig.look()
    for _ in range(MOST_FRAMES):
        if not gamer.control("replay") and (move := gamer.move()):  # Its clock can run out on a slow machine.
            await gamer.press(move)
    while re.search(r"Puntos (0|[-−])", gamer.message.text) and gamer.control("move:stay"):
        await gamer.press(gamer.move())  # With no score there would be no replay.
    await load.finish([gamer])
    return gamer


async def _play_at_random(rig: Rig, game: str) -> Gamer:
    """Against a rival, if one is offered. It types a word into every form."""
    gamer = Gamer(rig)
    gamer.command = game
    async with aclosing(await location.connect(rig.database)) as db:
        await players.set_display(db, gamer.user.id, "picture")
    await gamer.open()
    for node in walk(gamer.message.components):
        if node.get("custom_id", "").endswith(":rival"):
            await rig.discord.press(
                gamer.user, gamer.message, node["custom_id"], [node["options"][-1]["value"]]
            )
    await rig.look()
    await gamer.start()
    for _ in range(MOST_FRAMES):
        await rig.look()
        if moves := open_moves(gamer.message):
            press = await rig.discord.press(gamer.user, gamer.message, *gamer.rng.choice(moves))
            if press.callback == Callback.MODAL:
                await rig.discord.submit(press, {"text": "ventana"})
    await load.finish([gamer])
    return gamer


async def _owners(rig: Rig) -> list[User]:
    """No two of their pets have the same species, age and form. Some are asleep."""
    rng, now, owners = Random(0), int(rig.discord.now()), []
    ages = [(age, "") for age in (STAGES["baby"], STAGES["child"])]
    ages += [(age, form) for age in (STAGES["adult"], PRIME, STAGES["elder"]) for form in animals.FORMS]
    kinds = [(species, *age) for species in animals.SPECIES for age in ages]
    async with aclosing(await location.connect(rig.database)) as db, db.transaction() as tx:
        for species, age, form in rng.sample(kinds, PETS):
            _, owner, _ = rig.newcomer()
            pet = rules.hatch(rng.getrandbits(62), species, zone_where_it_is(12, now), now)
            pet = replace(pet, age=age, form=form, hunger=rng.randint(1, 8), happiness=rng.randint(1, 8))
            if rng.random() < 0.25:
                pet = replace(pet, sleep="night", asleep_since=now, wakes_at=now + HOUR)
            home = Home(pet=pet, owner=owner.name, zone=pet.zone)
            await players.lock(tx, owner.id)
            await pets.put(tx, owner.id, pets.Stored(FORMAT, msgspec.json.encode(home).decode()), None)
            hat, room = (rng.choice(goods.of_kind(kind)).key for kind in ("hat", "room"))
            await wardrobe.dress(tx, owner.id, wardrobe.Outfit(hat, room))
            owners.append(owner)
    return owners
