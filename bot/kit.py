"""All that a cog imports. Rules import `bot.engine.contract` instead, which is pure.

It holds what our cogs use and what the manual shows, and no more.
"""

from bot import language, zones
from bot.economy import boards, days, deals, goods, hearts
from bot.economy.events import (
    ChannelDeleted,
    Erasing,
    Event,
    HeartsEarned,
    Joined,
    Milestone,
    PetCared,
    Recalling,
    RoundEnded,
    announce,
    milestones,
)
from bot.economy.rewards import UNFINISHED
from bot.engine import dates
from bot.engine.clock import DAY, HOUR, MINUTE, SECOND, day_of, end_of_day
from bot.engine.contract import AnyRules, Finish, Outcome, Refused, Rules, Skill, swapped
from bot.engine.faults import optional, report
from bot.engine.round import Origin, Player, Remark, Round
from bot.engine.round_store import Gone
from bot.engine.runner import Broken
from bot.engine.uptime import Outage
from bot.host import cards, leaderboards
from bot.host.cog import (
    Ask,
    Cog,
    Companion,
    Handler,
    Host,
    Leaderboard,
    LetterKind,
    Post,
    PostPart,
    SetupTopic,
)
from bot.host.friends import check_friend
from bot.host.operations import members, pings, players, results, roll_call, servers, traces, uptime
from bot.host.permissions import Permission
from bot.host.rounds.open_deals import is_open, under_way
from bot.host.rounds.opening import Pace, check_channel, open_round, plain_command
from bot.host.rounds.tries import SharedDeal, open_try, paced, refresh_paces
from bot.host.sharing import share_once
from bot.host.slash import Command, slash
from bot.language import (
    date_of,
    listed,
    number,
    speaking,
    tr,
    tr_as,
    tr_later,
    tr_later_as,
    tr_n,
    variant_name,
)
from bot.paint import animals, encode, palette, thumbnails
from bot.paint.cache import kept, kept_packed
from bot.paint.canvas import Canvas
from bot.paint.covers import banner
from bot.paint.cutout import Cutout
from bot.paint.encode import Reel
from bot.paint.figures import EMOJI_ART as FIGURES_ART
from bot.paint.figures import Figure
from bot.paint.sprites import backdrop, lettering, rasterise, sprite, svg_source
from bot.store import activity
from bot.store.database import Database, Sql, StoreError
from bot.store.results import Tally
from bot.store.shards import Shards
from bot.store.standings import Board, Standing
from bot.store.wardrobe import Outfit
from bot.transport import letters as outbox
from bot.transport.api import ApiError
from bot.transport.roles import Role
from bot.ui import links
from bot.ui.extras import OriginKind
from bot.ui.rounds.screens import play_button
from bot.ui.scene import OWN_SCREEN, AnyScene, Cue, Display, Scene, Table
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
    Part,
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
from bot.ui.text import (
    MEDALS,
    SHORT,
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
    "FIGURES_ART",
    "HOUR",
    "MEDALS",
    "MINUTE",
    "MOST_CHOICES",
    "OWN_SCREEN",
    "SECOND",
    "SHORT",
    "UNFINISHED",
    "Answer",
    "AnyRules",
    "AnyScene",
    "ApiError",
    "Ask",
    "Board",
    "Broken",
    "Button",
    "Canvas",
    "ChannelDeleted",
    "ChannelPicker",
    "Choice",
    "Cog",
    "Command",
    "Companion",
    "Cue",
    "Cutout",
    "Database",
    "Display",
    "Divider",
    "Download",
    "Erasing",
    "Event",
    "Figure",
    "Finish",
    "Form",
    "Gone",
    "Handler",
    "HeartsEarned",
    "Host",
    "Joined",
    "Leaderboard",
    "LetterKind",
    "Milestone",
    "Notice",
    "Origin",
    "OriginKind",
    "Outage",
    "Outcome",
    "Outfit",
    "Pace",
    "Part",
    "Permission",
    "PetCared",
    "Picture",
    "Player",
    "Post",
    "PostPart",
    "Recalling",
    "Reel",
    "Refused",
    "Remark",
    "Reply",
    "Role",
    "Round",
    "RoundEnded",
    "Row",
    "Rules",
    "Scene",
    "Screen",
    "Section",
    "Select",
    "SetupTopic",
    "Shards",
    "SharedDeal",
    "Skill",
    "Sql",
    "Standing",
    "StoreError",
    "Style",
    "Table",
    "Tally",
    "Update",
    "activity",
    "animals",
    "announce",
    "backdrop",
    "banner",
    "boards",
    "cards",
    "characters",
    "check_channel",
    "check_friend",
    "counted",
    "date_of",
    "dates",
    "day_of",
    "days",
    "deals",
    "dotted",
    "duration",
    "encode",
    "end_of_day",
    "goods",
    "hearts",
    "is_open",
    "kept",
    "kept_packed",
    "language",
    "leaderboards",
    "lettering",
    "lines",
    "links",
    "listed",
    "members",
    "memo",
    "milestones",
    "named",
    "note",
    "number",
    "open_round",
    "open_try",
    "optional",
    "outbox",
    "paced",
    "palette",
    "pings",
    "plain",
    "plain_command",
    "play_button",
    "players",
    "rasterise",
    "refresh_paces",
    "relative",
    "report",
    "results",
    "roll_call",
    "servers",
    "share_once",
    "short",
    "shows",
    "slash",
    "speaking",
    "sprite",
    "svg_source",
    "swapped",
    "thumbnails",
    "time_left",
    "tr",
    "tr_as",
    "tr_later",
    "tr_later_as",
    "tr_n",
    "traces",
    "under_way",
    "uptime",
    "variant_name",
    "zones",
]
