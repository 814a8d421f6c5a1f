"""Spider's review by win chance: what decided the game, each mistake, and its better line."""

from dataclasses import replace
from functools import partial

from bot.actions.chance import (
    JumpInBetterLine,
    RetryMistake,
    ShowChances,
    ShowMistake,
    ShowPlayed,
    StepThroughBetterLine,
)
from bot.actions.review import BackToReview
from bot.render.chance import Line, draw_chances, draw_mistake
from bot.render.text import ALT_LIMIT, alt_text
from bot.render.words import percent, plain_suits
from bot.screens import chance_words as words
from bot.screens.ending import sharing
from bot.screens.review import heading, stepper
from bot.screens.screen import (
    MOST_OPTIONS,
    Block,
    Button,
    Option,
    Picture,
    Row,
    Screen,
    Select,
    Style,
)
from bot.screens.status import legible
from bot.screens.table_view import scene_of, table_view
from bot.usecases.chance import Chances
from engine.explain.differences import tables_along
from engine.explain.recap import name_move, recap_moves
from engine.game import Outcome
from engine.language import say, say_as
from engine.piles import DEAL
from engine.turns import Act, Turn


def overview(found: Chances) -> Screen:
    saved, mistakes = found.saved, found.review.mistakes
    buttons = [
        Button(_move_name(found, each.at), ShowMistake(saved.id, nth), Style.MAIN)
        for nth, each in enumerate(mistakes)
    ]
    figures = "\n".join([*words.play_and_luck(found), *words.notes(found)])
    return Screen(
        [
            f"{heading(saved, found.played)}\n{legible(words.opening(found))}",
            _graph(found),
            *([figures] if figures else []),
            *([Row(buttons)] if buttons else []),
            Row([Button(say("With every card known"), BackToReview(saved.id))]),
            sharing(saved),
            f"-# {words.MEANING}",
        ]
    )


def mistake(found: Chances, nth: int) -> Screen:
    """The table before a mistake, with the move played beside the better line."""
    game, wrong, better = found.saved.id, found.mistake(nth), _better_line(found, nth)
    table, move = better.tables[0], found.played.moves[wrong.at]
    played = Line(say("Played: {chance}", chance=percent(wrong.after)), (move,), [table])
    scene = scene_of(found.saved.game.rules, table)
    begins = say("The better line begins with {move}.", move=name_move(table, wrong.better[0]))
    body: list[Block]
    if found.saved.settings.text_mode:
        body = [legible(begins), table_view(scene, as_text=True)]
    else:
        alt = f"{begins} {alt_text(scene)}"[:ALT_LIMIT]
        body = [Picture(draw_mistake(scene, played, better), alt, "mistake.png")]
    views = [
        # Translators: Shows the move that was made in the game.
        Button(say_as("the move made", "Played"), ShowPlayed(game, nth)),
        Button(say("Better line"), StepThroughBetterLine(game, nth, 0, 0), Style.MAIN),
    ]
    onward = [_try_it(found, nth), Button(say("Back"), ShowChances(game))]
    if nth + 1 < len(found.review.mistakes):
        onward.insert(1, Button(say("Next mistake"), ShowMistake(game, nth + 1)))
    title = say("**Move {number}:**", number=found.number(wrong.at))
    return Screen(
        [
            legible(f"{title} {words.verdict(found, wrong)}"),
            *body,
            Row(views),
            Row(onward),
        ]
    )


def played_move(found: Chances, nth: int) -> Screen:
    """The table just after a mistake, as it was seen in the game."""
    at = found.mistake(nth).at
    tables = [found.table(at), found.table(at + 1)]
    recap = recap_moves(Turn(Act.MOVE, 0, found.played.moves[at : at + 1]), tables)
    scene = scene_of(found.saved.game.rules, tables[1], recap)
    title = say("After move {number}, as played", number=found.number(at))
    return Screen(
        [
            legible(f"**{title}**\n{recap.words}"),
            table_view(scene, as_text=found.saved.settings.text_mode),
            _way_out(found, nth),
        ]
    )


def better_step(found: Chances, nth: int, step: int) -> Screen:
    """The table after `step` moves of the better line, with the next one marked.

    It is worked out from the table alone, so the card that the line turns or deals never shows.
    """
    game, (_, moves, tables) = found.saved.id, _better_line(found, nth)
    last = len(tables) - 1
    step = min(max(step, 0), last)
    names = [name_move(table, move) for table, move in zip(tables, moves, strict=False)]
    scene = scene_of(found.saved.game.rules, tables[step])
    if step < len(moves):
        scene = replace(scene, hint=moves[step])
        place = say("move {number} of {total}", number=step + 1, total=len(moves))
        text = f"{names[step]}."
    elif found.saved.game.rules.is_won(scene.table):
        place, text = say("the end"), say("The game is won.")
    else:
        place, text = say("the end"), say("A face-down card would now turn over.")
    title = say("Better line")
    labels = [*(f"{number}. {name}" for number, name in enumerate(names, 1)), say("The end")]
    options = [Option(plain_suits(labels[at]), str(at)) for at in _near(step, last)]
    return Screen(
        [
            legible(f"**{title}** · {place}\n{text}"),
            table_view(scene, as_text=found.saved.settings.text_mode),
            stepper(step, last, partial(StepThroughBetterLine, game, nth)),
            Select(say("Jump to a move"), JumpInBetterLine(game, nth), options),
            _way_out(found, nth),
        ]
    )


def _move_name(found: Chances, at: int) -> str:
    # Translators: A button that opens the move with this number.
    return say("Move {number}", number=found.number(at))


def _near(step: int, last: int) -> range:
    """As many steps as a list holds, around this one."""
    first = max(min(step - MOST_OPTIONS // 2, last + 1 - MOST_OPTIONS), 0)
    return range(first, last + 1)[:MOST_OPTIONS]


def _better_line(found: Chances, nth: int) -> Line:
    wrong = found.mistake(nth)
    tables = tables_along(found.saved.game.rules, found.table(wrong.at), wrong.better)
    return Line(say("Better: {chance}", chance=percent(wrong.with_better)), wrong.better, tables)


def _try_it(found: Chances, nth: int) -> Button:
    return Button(say("Try it"), RetryMistake(found.saved.id, nth), Style.GOOD)


def _way_out(found: Chances, nth: int) -> Row:
    return Row([_try_it(found, nth), Button(say("Back"), ShowMistake(found.saved.id, nth))])


def _graph(found: Chances) -> Block:
    choices, (moves, numbers, *_) = found.review.choices, found.played
    dealt = [each for each in choices[1:] if moves[each.start - 1] == DEAL]
    steps = [say("The chance at the start: {chance}.", chance=percent(choices[0].before))]
    for each in dealt:
        number, chance = numbers[each.start], percent(each.before)
        steps.append(
            say("After the deal at move {number}: {chance}.", number=number, chance=chance)
        )
    if found.saved.game.outcome is Outcome.WON:
        steps.append(say("At the end: won."))
    else:
        steps.append(say("At the end: {chance}.", chance=percent(found.review.last_chance)))
    if found.saved.settings.text_mode:
        return "\n".join(steps)
    picture = draw_chances(found.review, [each.start for each in dealt], numbers)
    alt = " ".join([say("A graph of the chance of winning."), *steps])
    return Picture(picture, alt[:ALT_LIMIT], "chance.png")
