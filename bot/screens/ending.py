"""A game that is over."""

from collections.abc import Sequence

from bot.actions.deals import NewGame
from bot.actions.races import OpenSharedTable, PostChallenge
from bot.actions.review import OpenReview, Replay
from bot.model.saved_game import SavedGame
from bot.render.words import count, duration
from bot.screens import daily, status
from bot.screens.badges import earned
from bot.screens.deals import home_button
from bot.screens.points import earnings
from bot.screens.races import at_an_ending
from bot.screens.screen import Block, Button, Row, Screen, Style
from bot.screens.table_view import last_scene, table_view, with_news
from bot.screens.together import credits
from bot.usecases.endings import GameOver
from engine.game import Outcome
from engine.solve.yardstick import Yardstick

NOT_HERE = "This win is on no board here."
"""For a table that the channel sees. An admin's reasons are not the channel's business."""


def ending(
    over: GameOver, notice: str, offers: Sequence[Button], *, public: bool, in_browser: bool
) -> Screen:
    saved, here, as_text = over.saved, over.entry_here, over.saved.settings.text_mode
    blocks: list[Block] = []
    figures = []
    if public and here and not here.is_shown:
        blocks.append(NOT_HERE)
    elif saved.game.outcome is Outcome.WON and not saved.kind.anyone_moves:
        blocks += [earnings(over), *earned(over.badges, as_text=as_text)]
        figures = [(f"{over.points:,}", "points")] if over.points else []
    if over.yardstick:
        blocks.append(_to_beat(over.yardstick))
    if over.daily:
        blocks += daily.finish(saved, over.daily, in_a_server=over.guild is not None)
    if over.race:
        blocks += at_an_ending(over.race, saved.seat.player)
    blocks += credits(saved, over.movers)
    if offers:
        blocks.append(Row(offers))
    again = Button("New game", NewGame(saved.at), Style.PLAIN if over.daily else Style.MAIN)
    if saved.kind.anyone_moves:
        again = Button("New table", OpenSharedTable(saved.deal.variant), Style.MAIN)
    view = table_view(last_scene(saved, *figures), as_text=as_text, in_browser=in_browser)
    return Screen(
        [
            *with_news(status.headline(saved), [_verdict(saved), notice], view),
            *blocks,
            Row([again, Button("Review", OpenReview(saved.id)), home_button()]),
            sharing(saved),
        ],
        at=saved.at,
    )


def sharing(saved: SavedGame) -> Row:
    replay = Button("Replay", Replay(saved.id))
    challenge = Button("Challenge", PostChallenge(saved.id))
    return Row([replay, challenge] if saved.kind.counted else [replay])


def _verdict(saved: SavedGame) -> str:
    time, won = duration(saved.seconds), saved.game.outcome is Outcome.WON
    if saved.kind.anyone_moves:
        if won and saved.game.tally.helped:
            return f"**Finished with help** in {time}."
        return f"🎉 **Won together** in {time}!" if won else "This game is over."
    if won:
        return f"🎉 **You won** in {time}!"
    if saved.has_stake:
        return "You resigned."
    return "This game was put away before your first move, so it does not count."


def _to_beat(yardstick: Yardstick) -> str:
    moves, progress, is_par = yardstick
    if is_par:
        return f"⛳ **Par** for these cards is {count(moves, 'move')}."
    deed = f"won in {count(moves, 'move')}"
    if progress < 100:
        deed = f"got stuck {progress}% of the way"
    return f"🤖 **Hint** played the same cards without Undo, and {deed}."
