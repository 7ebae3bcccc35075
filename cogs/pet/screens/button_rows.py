"""The two rows of buttons on the pet's screen: everyday care in fixed places, then the next step and More."""

from bot.kit import Ask, Button, Choice, Row, Select, tr
from cogs.pet.life import tricks
from cogs.pet.life.home import Home
from cogs.pet.life.rules import FULL, STAGES, Pet
from cogs.pet.screens import bedtime, buttons
from cogs.pet.speech import outing_status
from cogs.pet.store import stays

_LETTERS_IN_A_ROW = 25
"""The most letters that three labels without emoji can have on a phone."""


async def rows(ask: Ask, home: Home, pet: Pet, playing: bool = False) -> tuple[Row, Row]:
    """Only the most urgent step is green. In rock-paper-scissors, the hands fill the second row."""
    owner_id, now = ask.player.id, ask.host.clock.now()
    everyday, steps = buttons.everyday(owner_id), _care(owner_id, pet)
    if playing:
        second = [*buttons.hands(owner_id), buttons.MORE]
    else:
        offers = loose_ends(owner_id, home, pet)[: 1 if pet.age else 2]
        today = await stays.today(ask.host.db, owner_id, home, ask.guild_id, now)
        outing = outing_status.step(home, now, today)
        if outing and outing_status.has_postcard(home, now):
            steps += [outing, *offers]
        else:
            steps += [*offers, *([outing] if outing else _pastime(owner_id, pet))]
        others = [step for step in steps if step not in everyday]
        if others and others[0] in offers:
            spare = others[1:2]  # An ignored setup step must not hide the next step.
        elif home.reminders == "closed":
            spare = [buttons.REMIND]  # The notice on the screen tells them to press it.
        else:
            spare = [buttons.STOP] if home.reminders == "on" and ask.in_bot_dm else []
        second = [*others[:1], *spare, buttons.MORE]
        if buttons.letters(second) > _LETTERS_IN_A_ROW:
            second = [*others[:1], buttons.MORE]
        second = buttons.narrow(second)
    first = steps[0].id if steps else ""
    return buttons.snug(buttons.lit(everyday, first)), buttons.lit(second, first)


def loose_ends(owner_id: int, home: Home, pet: Pet) -> Row:
    """Buttons for unfinished setup. Remind me is offered only while the pet is a baby."""
    offered = (
        (home.reminders == "closed", buttons.REMIND),
        (not pet.name, buttons.name(owner_id)),
        (not home.zone, buttons.zone(owner_id)),
        (home.reminders == "unasked" and pet.age < STAGES["child"], buttons.REMIND),
    )
    return [button for wanted, button in offered if wanted]


def _care(owner_id: int, pet: Pet) -> Row:
    """Cure stays until the pet is well enough for the day's heart."""
    if not pet.up_and_about:
        return []
    deeds = [buttons.REMEDIES[need] for need in pet.needs]
    deeds += ["scold"] * pet.fussing + ["cure"] * (pet.health < FULL - 1)
    return [buttons.care(owner_id, deed) for deed in dict.fromkeys(deeds)]


def _pastime(owner_id: int, pet: Pet) -> list[Button]:
    if pet.with_sitter:
        return [buttons.SITTER]
    if pet.sleep:
        return [bedtime.BUTTON] * (pet.sleep == "night")
    return [buttons.game(owner_id)]


def trick_menu(owner_id: int, home: Home) -> Select | None:
    choices = [Choice(trick, tricks.NAMES[trick], tricks.FACES[trick]) for trick in tricks.known(home)]
    return Select(f"pet:trick:{owner_id}", tr("Ask for a trick"), choices) if choices else None
