"""How an outing stands, for the pet's screen and the menu.

An outing never touches the pet. Its postcard is settled when it sets out and is due at a fixed time, so
nothing that happens meanwhile can lose it, and no job has to bring it home.
"""

from bot.kit import Button, Style, tr, tr_later, tr_later_as
from cogs.pet.life.home import Home

OUTING = Button("pet:outing", tr_later("Outing"), "🎒")
OPEN = Button("pet:postcard", tr_later("Open postcard"), "💌", Style.GREEN)
OPEN_BRIEFLY = Button(OPEN.id, tr_later_as("postcard", "Open"), style=Style.GREEN)


def away(home: Home, now: int) -> str:
    """The place's key while the pet is there, or "". Bed, the sitter or Pepita end the trip early."""
    outing, pet = home.outing, home.living
    if outing and pet and now < outing.back_at and pet.born_at == outing.born_at and pet.up_and_about:
        return outing.postcard.place
    return ""


def has_postcard(home: Home, now: int) -> bool:
    return bool(home.outing and not home.outing.opened and now >= home.outing.back_at)


def is_free(home: Home) -> bool:
    """Whether the pet is up, with no postcard still to come or to open."""
    return bool(home.living and home.living.up_and_about and (not home.outing or home.outing.opened))


def can_go(home: Home, now: int, today: int) -> bool:
    """Whether an outing can begin. Changing zone does not allow a second one in a day."""
    last = home.outing
    return is_free(home) and (not last or (today > last.postcard.day and now >= last.again_at))


def status(home: Home, now: int) -> str:
    """One line that fits a phone, or "" if there is no outing to report."""
    if not home.outing or home.outing.opened:
        return ""
    if has_postcard(home, now):
        return "💌 " + tr("A postcard has come!")
    time = f"<t:{home.outing.back_at // 1000}:t>"
    if away(home, now):
        return "🎒 " + tr("On an outing until {time}.", time=time)
    return "📮 " + tr("A postcard is due at {time}.", time=time)


def step(home: Home, now: int, today: int) -> Button | None:
    if has_postcard(home, now):
        return OPEN
    return OUTING if can_go(home, now, today) else None
