"""Digging through the real bot."""

from bot.store import members
from cogs.garden import seasons, store
from cogs.garden.plot import Plot
from tests.support.gardens import Ground, name_of, provably_safe

DIG = "garden:dig:"


def offered_in(ground):
    """What the cog's list holds for the solver's ground."""
    height, width = (1 + side for side in max(ground.near))
    piggies, dug = (frozenset(r * width + c for r, c in beds) for beds in (ground.piggies, ground.numbers))
    return [divmod(bed, width) for bed in Plot(width, height, piggies, dug).view().offered]


async def garden_of(arcade):
    return await store.current(arcade.db, arcade.server.id, arcade.clock.now())


async def plant(arcade, beds, crowd=0):
    """Puts that plot in the server's garden."""
    await store.add(arcade.db, store.Garden(arcade.server.id, 1, "", arcade.clock.now()))
    statement = "UPDATE gardens SET beds = ?, crowd = ? WHERE guild_id = ? AND ended_at IS NULL"
    await arcade.db.execute(statement, beds, crowd, arcade.server.id)


async def add_gardeners(arcade, users):
    """As if each had dug one safe bed."""
    garden = await garden_of(arcade)
    async with arcade.db.transaction() as tx:
        for user in users:
            await tx.execute("INSERT INTO players (user_id) VALUES (?) ON CONFLICT DO NOTHING", user.id)
            await members.see(tx, garden.guild_id, user.id, user.name, garden.opens_at)
            await store.save_gardener(tx, garden, store.Gardener(user.id, beds=1))


def choices(screen, control=DIG):
    """The list's values by their labels. Empty if there is no list."""
    options = screen.control(control)["options"] if screen.accepts(control) else []
    return {option["label"]: option["value"] for option in options}


async def dig(arcade, user, *names):
    screen = await arcade.command(user, "garden")
    for name in names:
        await arcade.press(user, screen, DIG, [choices(screen)[name]])
    return screen


def pick(stored, screen):
    """The label of a listed bed that is provably safe."""
    ground, names = Ground(stored), choices(screen)
    return name_of(next(provably_safe(ground.clues(), [bed for bed in ground.near if name_of(bed) in names])))


async def bring_in_a_harvest_and_dig_on(arcade):
    await plant(arcade, "p.p.p/oo.oo/ooooo")
    await dig(arcade, arcade.cam, "A1")
    await dig(arcade, arcade.ben, "C2", "B1")
    await dig(arcade, arcade.ana, "D1")
    await seasons.deal_ahead(arcade.host)
    statement = "UPDATE gardens SET opens_at = ? WHERE guild_id = ? AND number = 2"
    await arcade.db.execute(statement, arcade.clock.now(), arcade.server.id)
    screen = await arcade.command(arcade.ana, "garden")
    await dig(arcade, arcade.ana, pick((await garden_of(arcade)).beds, screen))
