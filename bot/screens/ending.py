"""The screen that is shown when a game is over."""

from collections.abc import Sequence

from bot.actions.deals import NewGame
from bot.actions.races import OpenSharedTable, PostChallenge
from bot.actions.review import OpenReview, Replay
from bot.model.saved_game import SavedGame
from bot.render.words import share
from bot.screens import daily, status
from bot.screens.badges import earned
from bot.screens.deals import home_button, next_daily_button
from bot.screens.names import Names
from bot.screens.points import earnings
from bot.screens.races import at_an_ending
from bot.screens.screen import Block, Button, CardTable, Row, Screen, Style, Wording
from bot.screens.table_view import last_scene, points_figure
from bot.screens.together import credits
from bot.usecases.endings import GameOver
from engine.game import Outcome
from engine.language import Phrase, Words, say, say_plural
from engine.solve.yardstick import Yardstick

NOT_HERE = Phrase("This win is on no board here.")
"""Shown on a public table whose win is kept off the boards. An admin's reason stays private."""


def ending(over: GameOver, notice: Words, offers: Sequence[Button], *, public: bool) -> Screen:
    saved, here, as_text = over.saved, over.entry_here, over.saved.settings.text_mode
    blocks: list[Block] = []
    figures = []
    if public and here and not here.is_shown:
        blocks.append(str(NOT_HERE))
    elif saved.game.outcome is Outcome.WON and not saved.kind.anyone_moves:
        blocks += [earnings(over), *earned(over.badges, as_text=as_text)]
        figures = [points_figure(over.points)] if over.points else []
    if over.yardstick:
        to_beat = _to_beat(over.yardstick)
        # In a browser, the review's verdict follows a win, and compares it with par.
        has_verdict = over.yardstick.is_par and saved.game.outcome is Outcome.WON
        blocks.append(Wording(to_beat, browser="") if has_verdict else to_beat)
    if over.daily:
        blocks += daily.finish(saved, over.daily, in_a_server=over.guild is not None)
    if over.race:
        blocks += at_an_ending(over.race, saved.seat.player)
    names = Names()
    blocks += credits(saved, over.movers, names)
    if offers:
        blocks.append(Row(offers))
    again = Button(say("New game"), NewGame(saved.at), Style.MAIN)
    if over.next_daily:
        blocks.append(Row([next_daily_button(over.next_daily)]))
        again = again._replace(style=Style.PLAIN)
    others = [Button(say("Review"), OpenReview(saved.id)), home_button()]
    onward: Block = Row([again, *others])
    if saved.kind.anyone_moves:
        # A browser cannot post a new table, so it offers a private New game instead.
        new_table = Button(say("New table"), OpenSharedTable(saved.deal.variant), Style.MAIN)
        onward = Wording(Row([new_table, *others]), onward)
    cards = CardTable(
        status.title(saved),
        last_scene(saved, *figures),
        as_text,
        facts=status.facts(saved),
        result=_result(saved),
        news=[notice],
    )
    return Screen(
        [cards, *blocks, onward, sharing(saved)],
        at=saved.at,
        race=saved.seat.race,
        names=names.players,
    )


def sharing(saved: SavedGame) -> Row:
    replay = Button(say("Replay"), Replay(saved.id))
    challenge = Button(say("Challenge"), PostChallenge(saved.id))
    return Row([replay, challenge] if saved.kind.counted else [replay])


def _result(saved: SavedGame) -> str:
    won = saved.game.outcome is Outcome.WON
    if saved.kind.anyone_moves:
        if won and saved.game.tally.helped:
            return say("Finished with help.")
        return "🎉 " + say("Won together!") if won else say("This game is over.")
    if won:
        return "🎉 " + say("You won!")
    if saved.has_stake:
        return say("You resigned.")
    return say("This game was put away before your first move, so it does not count.")


def _to_beat(yardstick: Yardstick) -> str:
    moves, progress, is_par = yardstick
    if is_par:
        return "⛳ " + say_plural(
            "**Par** for these cards is {n} move.", "**Par** for these cards is {n} moves.", moves
        )
    if progress < 100:
        return "🤖 " + say(
            "**Hint** played the same cards without Undo, and got stuck {percent} of the way.",
            percent=share(progress / 100),
        )
    return "🤖 " + say_plural(
        "**Hint** played the same cards without Undo, and won in {n} move.",
        "**Hint** played the same cards without Undo, and won in {n} moves.",
        moves,
    )
