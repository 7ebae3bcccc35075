"""The pet's buttons. Old messages keep their ids for ever, so an id never changes its meaning."""

from msgspec.structs import replace

from bot.kit import Button, Row, Style, links, tr, tr_as, tr_later, tr_later_as
from cogs.pet.life.rules import Pet

ADOPT = Button("pet:mine", tr_later("Adopt"), "🥚", Style.GREEN)
NEW_EGG = Button("pet:egg", tr_later("New egg"), "🥚", Style.GREEN)
MEMORIAL = Button("pet:memorial", tr_later("Memorial"), "🕊️")
MORE = Button("pet:extras", tr_later("More"), "🧸")
SETTINGS = Button("pet:more", tr_later("Settings"), "⚙️")
HELP = Button("pet:help", tr_later("Help"), "❔")
TREAT_SHELF = replace(links.SHOP, id="shop:treat")
TREATS = Button("pet:treats", tr_later("Treats"), "🍰")
SITTER = Button("pet:sitter", tr_later("Sitter"), "🧳")
REMINDERS = Button("pet:reminders", tr_later("Reminders"), "🔔")
REMIND = Button("pet:remind:on", tr_later("Remind me"), "🔔", Style.GREEN)
STOP = Button("pet:remind:off", tr_later("Stop reminders"), "🔕")
LABELS = {
    "feed": tr_later_as("care", "Feed"),
    "play": tr_later_as("care", "Play"),
    "clean": tr_later_as("care", "Clean"),
    "cure": tr_later_as("care", "Cure"),
    "bed": tr_later_as("care", "Bed"),
    "scold": tr_later_as("care", "Scold"),
}
_FACES = {"feed": "🍚", "play": "🎈", "clean": "🧹", "cure": "💊", "bed": "🌙", "scold": "☝️"}
REMEDIES = {"sick": "cure", "hungry": "feed", "sad": "play", "dirty": "clean"}
HANDS = {"rock": "✊", "paper": "✋", "scissors": "✌️"}
TREAT_FACES = {"snack": "🍎", "cake": "🍰"}
QUICK = [f"pet:care:*:{deed}" for deed in ("feed", "play", "clean", "cure", *HANDS)]
"""Everyday care, where a second tap simply repeats the action and costs nothing."""
_LETTERS_BESIDE_EMOJI = 14
"""The most letters that three labels with emoji can have on a phone."""


def deed(owner_id: int, name: str, label: str, emoji: str, wanted: bool = False) -> Button:
    return Button(f"pet:care:{owner_id}:{name}", label, emoji, Style.GREEN if wanted else Style.GREY)


def care(owner_id: int, name: str, wanted: bool = False) -> Button:
    """Never disabled, since the pet's needs change after the screen is sent."""
    return deed(owner_id, name, LABELS[name], _FACES[name], wanted)


def everyday(owner_id: int) -> Row:
    return [care(owner_id, name) for name in ("feed", "play", "clean")]


def care_rows(owner_id: int, pet: Pet) -> tuple[Row, Row]:
    """A reminder's care buttons, three to a row to fit a phone. Those that meet a need are green."""
    wanted = [REMEDIES[need] for need in pet.needs] if pet.up_and_about else []
    row = [care(owner_id, name, name in wanted) for name in ("feed", "play", "clean", "cure", "bed")]
    return row[:3], row[3:]


def game(owner_id: int) -> Button:
    return Button(f"pet:game:{owner_id}", tr("Rock, paper…"), "✌️")


def fetch(owner_id: int) -> Button:
    return Button(f"pet:fetch:{owner_id}", tr("Bring home"), "🏠", Style.GREEN)


def hands(owner_id: int) -> Row:
    return [deed(owner_id, hand, "", face) for hand, face in HANDS.items()]


def hatch(owner_id: int, after: int) -> Button:
    """`after` is when the previous pet was born, so that an egg hatches once."""
    return Button(f"pet:hatch:{owner_id}:{after}", tr("Hatch"), "🐣", Style.GREEN)


def name(owner_id: int) -> Button:
    return Button(f"pet:name:{owner_id}", tr_as("pet", "Name"), "🏷️")


def zone(owner_id: int) -> Button:
    return Button(f"pet:zone:{owner_id}", tr("Time zone"), "🌍")


def visitor_row(owner_id: int, snacks: bool = True) -> Row:
    return [
        Button(f"pet:visit:{owner_id}:pat", tr("Pat"), "👋", Style.GREEN),
        *[Button(f"pet:visit:{owner_id}:snack", tr("Snack"), "🍎")] * snacks,
        links.MY_PET,
    ]


def lit(row: Row, button_id: str) -> Row:
    """Makes that button green and the others grey."""
    return [replace(button, style=Style.GREEN if button.id == button_id else Style.GREY) for button in row]


def letters(row: Row) -> int:
    return sum(len(str(button.label)) for button in row)


def snug(row: Row) -> Row:
    """Drops the emoji if the labels are too long for them in this language."""
    return row if letters(row) <= _LETTERS_BESIDE_EMOJI else narrow(row)


def narrow(row: Row) -> Row:
    """Drops the emoji from a row of three or more, so that it fits a phone."""
    return [replace(button, emoji="") for button in row] if len(row) > 2 else row
