"""The species and forms that an owner has raised. Species are read from the memorial and the living pet."""

import secrets
from collections import Counter

from msgspec.structs import replace

from bot.kit import Milestone, Sql, animals, announce
from cogs.pet.life.home import Home


async def hatched(sql: Sql, user_id: int, home: Home) -> Counter[str]:
    """How many of each species."""
    query = "SELECT species, COUNT(*) FROM pet_memorial WHERE user_id = ? GROUP BY species"
    past = Counter({row[0]: row[1] for row in await sql.rows(query, user_id)})
    return past + Counter([home.living.species] if home.living else [])


async def forms(sql: Sql, user_id: int) -> dict[tuple[str, str], str]:
    """The best look reached, by species and form."""
    rows = await sql.rows("SELECT species, form, look FROM pet_forms WHERE user_id = ?", user_id)
    return {(species, form): look for species, form, look in rows}


async def next_species(tx: Sql, user_id: int, home: Home, now: int) -> str:
    """One of those that have hatched least often, so eggs go through all twelve before any comes again."""
    await keep(tx, user_id, home, now)  # The last pet may have grown up and died since it was saved.
    times = await hatched(tx, user_id, home)
    fewest = min(times[species] for species in animals.SPECIES)
    return secrets.choice([species for species in animals.SPECIES if times[species] == fewest])


async def keep(tx: Sql, user_id: int, home: Home, now: int) -> Home:
    """Adds a new look to the album. If the look is unchanged, it runs no query."""
    pet = home.pet
    if not (pet and pet.form) or home.in_album == (mark := f"{pet.born_at} {pet.look}"):
        return home
    raised = await forms(tx, user_id)
    if raised.get((pet.species, pet.form), pet.form) == pet.form:  # A prime look is never undone.
        await tx.execute(
            "INSERT INTO pet_forms (user_id, species, form, look) VALUES (?, ?, ?, ?)"
            " ON CONFLICT (user_id, species, form) DO UPDATE SET look = excluded.look",
            user_id,
            pet.species,
            pet.form,
            pet.look,
        )
    if (pet.species, pet.form) not in raised:
        await announce(
            tx, Milestone(user_id=user_id, guild_id=0, at=now, what="forms", count=len(raised) + 1)
        )
    return replace(home, in_album=mark)
