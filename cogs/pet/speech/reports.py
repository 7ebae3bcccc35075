"""How a pet is, and what a deed did to it, in words. All but `condition` fit a row of a phone."""

from bot.kit import animals, dotted, lines, number, relative, tr, tr_later, tr_later_as
from cogs.pet.life import forms
from cogs.pet.life.rules import FULL, Pet
from cogs.pet.speech import words

_METERS = {
    "hunger": tr_later_as("meter", "Hunger"),
    "happiness": tr_later_as("meter", "Happiness"),
    "health": tr_later_as("meter", "Health"),
    "waste": tr_later_as("meter", "Waste"),
    "discipline": tr_later_as("meter", "Discipline"),
}
_NOTHING_TO_DO = {
    "full": tr_later("It is full already."),
    "content": tr_later("It is as happy as can be already."),
    "spotless": tr_later("There was nothing to clean."),
    "well": tr_later("It needs no medicine."),
    "wide-awake": tr_later("It has had today's nap."),
}


def meters(pet: Pet) -> str:
    hunger, happiness, health, waste, discipline = readings(pet)
    return lines(dotted(f"-# {hunger}", happiness), dotted(f"-# {health}", waste, discipline))


def main_meters(pet: Pet, hearts: int) -> str:
    """The two meters written on the pet's screen. Its picture shows the rest."""
    hunger, happiness, *_ = readings(pet)
    return dotted(f"-# {hunger}", happiness, f"❤️ {number(hearts)}")


def readings(pet: Pet) -> list[str]:
    scales = [f"/{FULL}"] * 3 + [""] * 2
    return [
        f"{name} {getattr(pet, meter)}{scale}"
        for (meter, name), scale in zip(_METERS.items(), scales, strict=True)
    ]


def new_look(pet: Pet) -> str:
    form = animals.FORM_NAMES[pet.form]
    if pet.look == pet.form:
        return "✨ " + tr("It has grown up **{form}**!", form=form)
    return "🌟 " + tr("In its prime, and so **{form}**!", form=form)


def outlook(pet: Pet, outing: str) -> str:
    """Its status, or when all is well, what there is to look forward to."""
    if pet.mood == "happy" and pet.up_and_about:
        if outing:
            return outing
        if pet.age and not pet.form and not forms.grows_up_next(pet):
            return leaning(pet)
    return status(pet)


def leaning(pet: Pet) -> str:
    return "🌱 " + tr("It leans to **{form}**.", form=animals.FORM_NAMES[forms.leaning(pet)])


def tomorrow(pet: Pet) -> str:
    """A line of its own on the day before it grows up or may die of old age, whatever else it needs."""
    if pet.very_old:
        return "🍂 " + tr("It is very old now.")
    return leaning(pet) if forms.grows_up_next(pet) else ""


def status(pet: Pet) -> str:
    if pet.with_pepita:
        return "👵 " + tr("It is staying with Pepita.")
    if pet.with_sitter:
        return "🧳 " + tr("It is with the sitter.")
    if pet.sleep == "nap":
        return "💤 " + tr("It is napping until {time}.", time=time_of_day(pet.wakes_at))
    if pet.sleep:
        return "💤 " + tr("It is asleep until {time}.", time=time_of_day(pet.wakes_at))
    sign = "⚠️ " * pet.in_danger
    if len(pet.needs) > 2:
        return f"{sign}{words.capital(', '.join(str(words.NEEDS[need]) for need in pet.needs))}."
    if pet.needs:
        return sign + tr("It is {needs}.", needs=words.wanting(pet.needs))
    return tr("It is making a fuss over nothing.") if pet.fussing else tr("It is doing well.")


def condition(pet: Pet, name: str) -> str:
    if pet.with_pepita:
        return tr("{pet} is staying with Pepita.", pet=name)
    if pet.with_sitter:
        return tr(
            "{pet} is with the sitter, and comes home {when}.", pet=name, when=relative(pet.sitter_until)
        )
    if pet.sleep == "nap":
        return tr("{pet} is napping, and wakes {when}.", pet=name, when=relative(pet.wakes_at))
    if pet.sleep:
        return tr("{pet} is asleep, and wakes {when}.", pet=name, when=relative(pet.wakes_at))
    if pet.needs:
        return tr("{pet} is {needs}.", pet=name, needs=words.wanting(pet.needs))
    if pet.very_old:
        return tr("{pet} is very old now.", pet=name)
    if pet.fussing:
        return tr("{pet} is making a fuss over nothing.", pet=name)
    return tr("{pet} is doing well.", pet=name)


def surprise(before: Pet, after: Pet, reaction: str) -> str:
    """Explains an action that did nothing or had a side effect. Otherwise returns ""."""
    if reaction == "away" and after.with_pepita:
        return status(after)
    if reaction == "away":
        return "🧳 " + tr("Not while it's with the sitter.")
    if reaction == "asleep":
        return "💤 " + tr("That must wait until {time}.", time=time_of_day(after.wakes_at))
    if reaction == "hurt":
        return tr("It wasn't fussing, so that hurt.")
    if before.sleep and not after.sleep:
        return tr("That woke it from its nap.")
    return str(_NOTHING_TO_DO.get(reaction, ""))


def gains(before: Pet, after: Pet) -> str:
    changes = {
        meter: getattr(after, meter) - getattr(before, meter)
        for meter in ("hunger", "happiness", "health", "waste")
    }
    return dotted(*(f"{_METERS[meter]} {change:+}" for meter, change in changes.items() if change))


def time_of_day(at: int) -> str:
    """A Discord timestamp, which shows in the reader's time zone."""
    return f"<t:{-(-at // 1000)}:t>"
