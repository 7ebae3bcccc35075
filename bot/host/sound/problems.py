"""What a player is told when there can be no sound."""

from bot.language import listed, tr, tr_later
from bot.transport.voice import Cause, NoSound

_PERMISSIONS = {
    "view_channel": tr_later("View Channel"),
    "connect": tr_later("Connect"),
    "speak": tr_later("Speak"),
    "use_soundboard": tr_later("Use Soundboard"),
}


def words_for(problem: NoSound, channel: str) -> str:
    """`channel` is its mention or its name."""
    match problem.cause:
        case Cause.NOT_IN_VOICE:
            return tr("Join a voice channel first, and I'll play the sounds there.")
        case Cause.PERMISSIONS:
            names = listed([f"**{_PERMISSIONS[name]}**" for name in problem.missing])
            return tr("No sound: I need {permissions} in {channel}.", permissions=names, channel=channel)
        case Cause.STAGE:
            return tr("No sound: {channel} is a stage, which has no soundboard.", channel=channel)
        case Cause.FULL:
            return tr("No sound: {channel} is full.", channel=channel)
        case Cause.NO_ANSWER:
            return tr("No sound: Discord didn't let me into {channel}. It may be full.", channel=channel)
        case Cause.MUTED:
            return tr("No sound: I'm muted in {channel}. A moderator can unmute me.", channel=channel)
        case Cause.REMOVED:
            return tr("No sound: I was moved or disconnected from {channel}.", channel=channel)
        case Cause.REFUSED:
            return tr("No sound: Discord wouldn't play it in {channel}.", channel=channel)
