"""Buttons that lead from one cog's screens to another's. Old messages hold their ids for ever."""

from bot.language import tr_later
from bot.ui.screen import Button

MENU = Button("menu", tr_later("Menu"), "🏠")
MY_PET = Button("pet:mine", tr_later("My pet"), "🐾")
SHOP = Button("shop", tr_later("Shop"), "🛍️")
NO_PINGS = Button("ping-switch:off", tr_later("No pings"))
ALLOW_PINGS = Button("ping-switch:on", tr_later("Allow pings"))
