"""From a control's `custom_id` to its action, and to where the answer goes.

Controls are found by their id alone, never through a view kept in memory, so buttons, selects
and forms all outlive a restart.
"""

from contextlib import AbstractContextManager
from functools import partial

from bot.actions.action import Action, read_action
from bot.actions.daily import PlayFromPost, PuzzleFromPost
from bot.actions.deals import ResumeInPrivate
from bot.actions.races import CallOff, Join, OpenStandings
from bot.model.posts import Subject, Topic
from bot.model.races import race_subject
from bot.playing.request import Post, Reply
from bot.playing.router import act, reply_to
from bot.screens.deals import retired
from bot.screens.screen import Screen
from bot.ui.request import DiscordRequest
from bot.usecases import languages, members
from engine.language import speaking


async def press(request: DiscordRequest, custom_id: str) -> Reply:
    action = read_action(custom_id)
    if action is None:
        return Post(retired())
    if not request.on_post:
        return await reply_to(request, partial(act, action=action))
    # A barred player's presses draw nothing in the channel.
    is_barred = await members.is_barred(request.services, request.player)
    with await _addressing(request, action, is_barred=is_barred):
        reply = await reply_to(request, partial(act, action=action))
    if isinstance(reply, Screen) and (reply.personal or is_barred):
        return Post(reply)
    # Even a press that is refused brings its post up to date.
    match action, reply:
        case Join(race) | CallOff(race) | OpenStandings(race), Post():
            return reply._replace(pressed=race_subject(race))
        case PlayFromPost(post) | PuzzleFromPost(post), Post():
            return reply._replace(pressed=Subject(Topic.DAILY_POST, str(post)))
    return reply


async def _addressing(
    request: DiscordRequest, action: Action, *, is_barred: bool
) -> AbstractContextManager[None]:
    """A table's control redraws its post. Any other press on a post gets a private answer."""
    at = getattr(action, "at", None)
    if is_barred or at is None or isinstance(action, ResumeInPrivate):
        return speaking(request.language)
    if request.player.guild is None:
        return speaking(await languages.of_table(request.services, at.game))
    return await request.addressing(public=True)
