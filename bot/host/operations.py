"""What a cog may call in modules that also hold the host's own functions. Each class is only a namespace."""

# ruff: noqa: N801
from bot.engine import uptime as _uptime
from bot.host import pings as _pings
from bot.host import roll_call as _roll_call
from bot.store import blocks as _blocks
from bot.store import erasures as _erasures
from bot.store import members as _members
from bot.store import players as _players
from bot.store import results as _results
from bot.store import rounds as _rounds
from bot.store import servers as _servers
from bot.store import traces as _traces


class members:
    names = _members.names
    note_reset = _members.note_reset
    see = _members.see
    servers_of = _members.servers_of
    sorted_by_server = _members.sorted_by_server


class pings:
    are_off = _pings.are_off
    button = _pings.button
    switch = _pings.switch


class players:
    is_erased = _erasures.is_erased
    lock = _players.lock
    lock_if_stored = _players.lock_if_stored
    lock_many = _players.lock_many
    lock_without_storing = _players.lock_without_storing


class results:
    days_ranked = _results.days_ranked
    of_round = _results.of_round
    tallies = _results.tallies


class roll_call:
    check_soon = _roll_call.check_soon
    is_present = _roll_call.is_present


class servers:
    allows_games = _servers.allows_games
    blocked = _blocks.in_server
    game_channels = _servers.game_channels
    has_bot = _servers.has_bot
    language = _servers.language
    open_rounds = _rounds.open_in
    set_game_channels = _servers.set_game_channels
    set_games_off = _servers.set_games_off
    set_language = _servers.set_language


class traces:
    amount = _traces.amount
    holds = _traces.holds
    leave = _traces.leave


class uptime:
    excuses = _uptime.excuses
    is_down = _uptime.is_down
    outages = _uptime.outages
