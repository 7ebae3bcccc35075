"""Where and how a round is shown on Discord. Nothing here affects the game or its replay."""

from msgspec import Struct

from bot.engine.clock import MINUTE
from bot.language import ENGLISH

TOKEN_LIFE = 14 * MINUTE
"""How long an interaction token is used. Discord's limit is 15 minutes."""


class Delivery(Struct, frozen=True, kw_only=True, omit_defaults=True):
    display: str = ""
    language: str = ENGLISH
    games_off: tuple[str, ...] = ()
    """The games that the server had switched off when the round opened. Its screens do not offer them."""
    channel_id: int = 0
    message_id: int = 0
    token: str = ""
    """The newest interaction token that can edit the message."""
    token_at: int = 0
    spare: tuple[str, int] = ("", 0)
    """The previous token and its time. The newest is useless if the bot died before answering its press."""
    presses: tuple[int, ...] = ()
    """The latest interaction ids, so that a repeated one changes nothing."""
    left_behind: int = 0
    """The message that the round has moved away from."""
    follows: int = 0
    """The shared round whose message this one took over, as its rematch."""
    follows_game: str = ""
    """That round's game, if it was another."""
    levelled_up: bool = False
    """Whether Next level opened that rematch."""
    successor: int = 0
    """The round that took over the message."""

    def live_tokens(self, now: int) -> dict[str, int]:
        """Unexpired tokens and their times, newest first. Discord penalises the use of expired ones."""
        both = (self.token, self.token_at), self.spare
        return {token: at for token, at in both if token and now - at < TOKEN_LIFE}


UNSHOWN = Delivery()
"""For a round that is only simulated."""
