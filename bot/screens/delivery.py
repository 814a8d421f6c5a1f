"""What is said when an answer is slow, or cannot be shown as it was meant."""

from bot.runtime.admission import Verdict
from bot.screens.screen import Block, Download, Picture, Screen
from bot.screens.status import warning

FAULT = "Something went wrong on my side. Try that again, or use `/solitaire play`."
TURNED_AWAY = {
    Verdict.OVERLOADED: "I have too many clicks to answer just now. Nothing was lost: try again.",
    Verdict.FLOODING: "That was too fast for me, so it changed nothing. Wait a moment.",
    Verdict.STOPPING: "I am restarting. Your game is saved: try again in a moment.",
}


def working() -> Screen:
    return Screen(["⏳ Working on it…"])


def answered_below() -> Screen:
    return Screen(["Answered below."])


def too_late_for_a_form() -> Screen:
    return Screen([warning("I was too slow to open the form. Press the button again.")])


def not_a_member(server_link: str) -> str:
    return (
        "Only my commands are here: I am not a member of this server, so it has no boards or daily "
        f"post. An admin can [add me with this link]({server_link})."
    )


def kept_private(server_link: str) -> Screen:
    return Screen(
        [
            warning(
                "That was not posted: only you can see it. To post here you need the permissions "
                f"Send Messages and Use External Apps, unless an admin [adds me]({server_link}) "
                "to the server."
            )
        ]
    )


def without_files(screen: Screen) -> Screen:
    return screen._replace(blocks=[*map(_in_words, screen.blocks)])


def upload_refused(screen: Screen) -> Screen:
    note = "-# Discord would not take my upload here. Pictures and files may work in a DM with me."
    return screen._replace(blocks=[*without_files(screen).blocks, note])


def _in_words(block: Block) -> Block:
    if isinstance(block, Download):
        return warning(f"I could not attach `{block.filename}`.")
    if isinstance(block, Picture):
        return block.as_text() if block.as_text else block.alt
    return block
