"""The host. It knows no game by name."""

from bot import moved

moved.install()
