"""The notices shown when a reply is slow, is refused, or cannot be delivered as intended."""

from bot.runtime.admission import Decision
from bot.screens.screen import Block, Download, Picture, Screen
from bot.screens.status import warning
from engine.language import Phrase, say

FAULT = Phrase("Something went wrong on my side. Try that again, or use `/solitaire play`.")
TURNED_AWAY = {
    Decision.OVERLOADED: Phrase(
        "I have too many clicks to answer just now. Nothing was lost: try again."
    ),
    Decision.FLOODING: Phrase("That was too fast for me, so it changed nothing. Wait a moment."),
    Decision.STOPPING: Phrase("I am restarting. Your game is saved: try again in a moment."),
}


def working() -> Screen:
    return Screen(["⏳ " + say("Working on it…")])


def answered_below() -> Screen:
    return Screen([say("Answered below.")])


def too_late_for_a_form() -> Screen:
    return Screen([warning(say("I was too slow to open the form. Press the button again."))])


def not_a_member(server_link: str) -> str:
    return say(
        "Only my commands are here: I am not a member of this server, so it has no boards or daily "
        "post. An admin can [add me with this link]({link}).",
        link=server_link,
    )


def kept_private(server_link: str) -> Screen:
    why = say(
        "That was not posted: only you can see it. To post here you need the permissions "
        "Send Messages and Use External Apps, unless an admin [adds me]({link}) to the server.",
        link=server_link,
    )
    return Screen([warning(why)])


def without_files(screen: Screen) -> Screen:
    """Return the screen with its pictures and downloads replaced by text."""
    return screen._replace(blocks=[*map(_in_words, screen.blocks)])


def upload_refused(screen: Screen) -> Screen:
    note = say(
        "Discord would not take my upload here. Pictures and files may work in a DM with me."
    )
    return screen._replace(blocks=[*without_files(screen).blocks, f"-# {note}"])


def _in_words(block: Block) -> Block:
    if isinstance(block, Download):
        return warning(say("I could not attach `{file}`.", file=block.filename))
    if isinstance(block, Picture):
        return block.as_text() if block.as_text else block.alt
    return block
