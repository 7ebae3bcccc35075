"""All that a cog imports. Rules import `bot.engine.contract` instead, which is pure.

Every name in `__all__` keeps working in later releases.
"""

from bot.economy import boards, goods, hearts
from bot.economy.events import Erasing, Event, HeartsEarned, PetCared, RoundEnded, announce
from bot.engine.clock import DAY, HOUR, MINUTE, SECOND, day_of, end_of_day
from bot.engine.contract import AnyRules, Finish, Outcome, Refused, Rules, swapped
from bot.engine.faults import optional, report
from bot.engine.round import Award, Origin, Player, Remark, Round
from bot.engine.runner import Broken
from bot.engine.shelf import Gone
from bot.paint import animals, encode, palette, thumbnails
from bot.paint.canvas import Canvas
from bot.paint.encode import Reel
from bot.paint.sprites import backdrop, lettering, sprite
from bot.store.database import Sql, StoreError
from bot.ui.cog import Ask, Cog, Companion, Handler
from bot.ui.host import Host
from bot.ui.rounds.controls import in_new_message, open_round, plain_command
from bot.ui.rounds.extras import OriginKind
from bot.ui.rounds.screens import play_button
from bot.ui.scene import AnyScene, Display, Scene, Table
from bot.ui.screen import (
    MOST_CHOICES,
    Answer,
    Button,
    ChannelPicker,
    Choice,
    Divider,
    Download,
    Form,
    Notice,
    Picture,
    Reply,
    Row,
    Screen,
    Section,
    Select,
    Style,
    Update,
    memo,
    note,
)
from bot.ui.slash import Command, slash
from bot.ui.text import (
    characters,
    counted,
    dotted,
    duration,
    lines,
    named,
    plain,
    relative,
    short,
    shows,
    time_left,
)

__all__ = [
    "DAY",
    "HOUR",
    "MINUTE",
    "MOST_CHOICES",
    "SECOND",
    "Answer",
    "AnyRules",
    "AnyScene",
    "Ask",
    "Award",
    "Broken",
    "Button",
    "Canvas",
    "ChannelPicker",
    "Choice",
    "Cog",
    "Command",
    "Companion",
    "Display",
    "Divider",
    "Download",
    "Erasing",
    "Event",
    "Finish",
    "Form",
    "Gone",
    "Handler",
    "HeartsEarned",
    "Host",
    "Notice",
    "Origin",
    "OriginKind",
    "Outcome",
    "PetCared",
    "Picture",
    "Player",
    "Reel",
    "Refused",
    "Remark",
    "Reply",
    "Round",
    "RoundEnded",
    "Row",
    "Rules",
    "Scene",
    "Screen",
    "Section",
    "Select",
    "Sql",
    "StoreError",
    "Style",
    "Table",
    "Update",
    "animals",
    "announce",
    "backdrop",
    "boards",
    "characters",
    "counted",
    "day_of",
    "dotted",
    "duration",
    "encode",
    "end_of_day",
    "goods",
    "hearts",
    "in_new_message",
    "lettering",
    "lines",
    "memo",
    "named",
    "note",
    "open_round",
    "optional",
    "palette",
    "plain",
    "plain_command",
    "play_button",
    "relative",
    "report",
    "short",
    "shows",
    "slash",
    "sprite",
    "swapped",
    "thumbnails",
    "time_left",
]
