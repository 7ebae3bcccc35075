"""A stand-in for Discord on 127.0.0.1, and a web page to play in. It knows nothing of the bot."""

from bot.playground.model import Button, Channel, Interaction, Message, Server, User
from bot.playground.rest import Fault
from bot.playground.site import Playground
from bot.playground.standin import StandIn

__all__ = ["Button", "Channel", "Fault", "Interaction", "Message", "Playground", "Server", "StandIn", "User"]
