"""The pet's buttons. Old messages keep their ids for ever, so an id never changes its meaning."""

from msgspec.structs import replace

from bot.kit import Button, Row, Style, links
from cogs.pet.rules import Pet

ADOPT = Button("pet:mine", "Adopt", "🥚", Style.GREEN)
NEW_EGG = Button("pet:egg", "New egg", "🥚", Style.GREEN)
MEMORIAL = Button("pet:memorial", "Memorial", "🕊️")
MORE = Button("pet:more", "More", "⚙️")
TREATS = Button("pet:treats", "Treats", "🍰")
SITTER = Button("pet:sitter", "Sitter", "🧳")
REMINDERS = Button("pet:reminders", "Reminders", "🔔")
REMIND = Button("pet:remind:on", "Remind me", "🔔", Style.BLUE)
STOP = Button("pet:remind:off", "Stop reminders", "🔕")
HANDS = {"rock": "✊", "paper": "✋", "scissors": "✌️"}
TREAT_FACES = {"snack": "🍎", "cake": "🍰"}
QUICK = [f"pet:care:*:{deed}" for deed in ("feed", "play", "clean", "cure", *HANDS)]
"""Everyday care, where a second tap is a second helping and costs nothing."""


def deed(owner_id: int, name: str, label: str, emoji: str, wanted: bool = False) -> Button:
    return Button(f"pet:care:{owner_id}:{name}", label, emoji, Style.GREEN if wanted else Style.GREY)


def care_rows(owner_id: int, pet: Pet) -> tuple[Row, Row]:
    """In threes, which fit a phone. What would help most is green.

    None is ever disabled: the pet changes while a card stands still.
    """
    needs = pet.needs if pet.up_and_about else []
    return (
        [
            deed(owner_id, "feed", "Feed", "🍚", "hungry" in needs),
            deed(owner_id, "play", "Play", "🎈", "sad" in needs),
            deed(owner_id, "clean", "Clean", "🧹", "dirty" in needs),
        ],
        [deed(owner_id, "cure", "Cure", "💊", "sick" in needs), deed(owner_id, "bed", "Bed", "🌙")],
    )


def scold(owner_id: int, pet: Pet) -> Button:
    return deed(owner_id, "scold", "Scold", "☝️", pet.up_and_about and pet.fussing)


def hands(owner_id: int) -> Row:
    return [deed(owner_id, hand, "", face) for hand, face in HANDS.items()]


def hatch(owner_id: int, after: int) -> Button:
    """`after` is when the previous pet was born, so that an egg hatches once."""
    return Button(f"pet:hatch:{owner_id}:{after}", "Hatch", "🐣", Style.GREEN)


def name(owner_id: int) -> Button:
    return Button(f"pet:name:{owner_id}", "Name", "🏷️", Style.BLUE)


def zone(owner_id: int) -> Button:
    return Button(f"pet:zone:{owner_id}", "Time zone", "🌍", Style.BLUE)


def visitor_row(owner_id: int) -> Row:
    return [
        Button(f"pet:visit:{owner_id}:pat", "Pat", "👋", Style.GREEN),
        Button(f"pet:visit:{owner_id}:snack", "Snack", "🍎"),
        links.MY_PET,
    ]


def narrow(row: Row) -> Row:
    """Without their emoji, three long labels share a row on a phone."""
    return [replace(button, emoji="") for button in row] if len(row) > 2 else row
