"""What a pet has to say to its owner: a welcome, its news, a remark, or just a line not heard lately."""

from typing import NamedTuple

from bot.kit import DAY, Ask, Milestone, announce
from cogs.pet.life import forms, tricks
from cogs.pet.life.home import Home
from cogs.pet.speech import outing_status, reports, words
from cogs.pet.store.stays import Stay

ABSENCE = 2 * DAY


class Moment(NamedTuple):
    reaction: str = ""
    """The reaction that the picture shows."""
    topic: str = ""
    """The topic of the pet's line, or "" for a greeting."""
    news: str = ""


def was_away(home: Home, now: int) -> bool:
    return 0 < home.seen_at <= now - ABSENCE


async def greet(stay: Stay, ask: Ask) -> Moment:
    """Picks the most important greeting. The others are kept for the next visit."""
    pet, remark = stay.pet, stay.home.remark
    if was_away(stay.home, stay.now) and not (pet.with_sitter or pet.with_pepita):
        return Moment(topic="welcome-asleep") if pet.sleep else Moment("welcome", "welcome")
    if news := await break_news(stay, ask):
        return news
    if remark and pet.up_and_about and not pet.in_danger:
        stay.change(remark="")
        return Moment(topic=remark)
    return Moment(
        topic="on-the-road" if outing_status.away(stay.home, stay.now) and pet.mood == "happy" else ""
    )


async def break_news(stay: Stay, ask: Ask) -> Moment | None:
    """Announces a new look, or else a new trick: once each, and only while the pet is at home."""
    pet, home = stay.pet, stay.home
    if not pet.up_and_about or pet.in_danger or outing_status.away(home, stay.now):
        return None
    if pet.look != home.look_told:
        stay.change(look_told=pet.look)
        return Moment("grown", f"reason:{forms.why(pet)}", reports.new_look(pet)) if pet.look else None
    if not tricks.is_due(home):
        return None
    stay.change(tricks=home.tricks + 1, trick_age=pet.age)
    taught = Milestone(
        user_id=stay.user_id, guild_id=ask.guild_id, at=stay.now, what="tricks", count=stay.home.tricks
    )
    await announce(stay.tx, taught)
    trick = tricks.known(stay.home)[-1]
    return Moment(f"trick-{trick}", f"trick-{trick}", tricks.news(trick))


def voice(stay: Stay, ask: Ask, topic: str) -> str:
    """Returns the pet's line in the current language, and records it so that it does not repeat soon."""
    scene = ask.host.scenes.get(topic.partition(":")[2])
    line, said = words.speak(stay.home, ask.id, topic, game=str(scene.title) if scene else "")
    stay.change(said=said)
    return line
