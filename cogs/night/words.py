"""What the screens of a night have in common."""

from bot.kit import HOUR, MEDALS, Button, Screen, Style, dotted, lines, relative, short, tr, tr_later, tr_n
from cogs.night.night import BETWEEN_TROPHIES, DEALS, MOST_BY_ONE_PERSON, MOST_IN_A_SERVER, Night
from cogs.night.table import Standing

COLOUR = 0xC5B3EE
TITLE = tr_later("🌙 Game night")
FORGOTTEN = tr_later("That game night is long over. `/night` opens a new one.")


def points(number: int) -> str:
    return tr_n("{n} pt", "{n} pts", number)


def row(person: Standing, *, progress: bool = False, own: bool = False) -> str:
    place = (person.points and MEDALS.get(person.place)) or f"#{person.place}"
    played = f"{len(person.results)}/{DEALS}" if progress and not own else ""  # A phone has no room for both.
    return dotted(f"{place} **{short(person.name)}**", points(person.points), played) + " 👈" * own


def time_left(night: Night, now: int) -> str:
    if night.takes_tries(now):
        return tr("Closes {when}", when=relative(night.closes_at))
    return tr("Final table") if night.is_over else tr("Last tries under way…")


def play_button(night_id: int, label: str) -> Button:
    return Button(f"night:play:{night_id}", label, style=Style.GREEN)


def place_button(night_id: int) -> Button:
    return Button(f"night:place:{night_id}", tr("My place"))


def rules() -> Screen:
    return Screen(
        lines(
            f"## {TITLE}",
            tr(
                "Everybody gets the same five deals, in private, and one try at each. Come when you like.\n"
                "- Places 1 to 5 in a deal get **10, 7, 5, 3 and 1** points. Later places get none, and"
                " neither does a score of 0.\n"
                "- Equal scores go by time, and a dead heat shares the place. If you give up, you keep your"
                " score and come after its equals.\n"
                "- Of equal points, whoever beat more tries is ahead.\n"
                "- If two or more have points, the winner gets a 🏆 and a ❤️, once in {hours} hours at most.",
                hours=BETWEEN_TROPHIES // HOUR,
            ),
            "-# "
            + tr(
                "Nights at once: one in a channel, {server} in a server, {person} opened by one person.",
                server=MOST_IN_A_SERVER,
                person=MOST_BY_ONE_PERSON,
            ),
        ),
        colour=COLOUR,
    )
