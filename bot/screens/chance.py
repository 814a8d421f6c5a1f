"""Spider's review by win chance: the graph with its summary, and each mistake."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate

from bot.actions.chance import RetryMistake, ShowChances, ShowMistake, ShowWhereItLeads
from bot.actions.review import BackToReview
from bot.render.chance import Line, draw_chances, draw_mistake
from bot.render.text import ALT_LIMIT, alt_text
from bot.render.words import count, percent
from bot.screens import status
from bot.screens.ending import sharing
from bot.screens.review import heading
from bot.screens.screen import Block, Button, Picture, Row, Screen, Style
from bot.screens.table_view import scene_of, table_view
from bot.usecases.chance import Chances
from engine.choices import ChanceReview, Choice
from engine.differences import left_by, why_better
from engine.game import Outcome
from engine.piles import DEAL, Moves
from engine.recap import name_move

MEANING = "-# The chance is how often Hint would win from there, seeing only the table."
NO_MISTAKE = "No choice was clearly a mistake."
FORESEEN = "You had already seen hidden cards here, so you may have known better."
LONGEST_LIST = 12
WORTH_PLAYING_ON = 0.05


def overview(found: Chances) -> Screen:
    saved, review = found.saved, found.review
    mistakes = [
        f"**{nth + 1}. {_cost(found, nth)}** {_why(found, nth)}"
        for nth in range(len(review.mistakes))
    ]
    buttons = [
        Button(f"See {nth + 1}", ShowMistake(saved.id, nth), Style.MAIN)
        for nth in range(len(mistakes))
    ]
    return Screen(
        [
            f"{heading(saved, found.played)}\n{_summary(review)}",
            _graph(found),
            "\n".join([*(mistakes or [NO_MISTAKE]), *_notes(found)]),
            *([Row(buttons)] if buttons else []),
            Row([Button("With every card known", BackToReview(saved.id))]),
            *sharing(saved),
            MEANING,
        ]
    )


def mistake(found: Chances, nth: int) -> Screen:
    """The table before a mistake, with the moves played beside the better line."""
    choice, better = found.mistake(nth)
    scene = scene_of(found.saved.game.rules, found.table(choice.start))
    lines = (
        _line(found, choice, f"Played: {percent(choice.after)}", _played(found, choice)),
        _line(found, choice, f"Better: {percent(choice.before)}", better),
    )
    in_words = "\n".join(map(_in_words, lines))
    body: list[Block]
    if found.saved.settings.text_mode:
        body = [status.legible(in_words), table_view(replace(scene, hint=better[0]), as_text=True)]
    else:
        spoken = in_words.replace("**", "").replace("\n", ". ")
        alt = f"{spoken}. {alt_text(scene)}"[:ALT_LIMIT]
        body = [Picture(draw_mistake(scene, *lines), alt, "mistake.png")]
    return _about_mistake(found, nth, body, showing=None)


def where_it_leads(found: Chances, nth: int, *, better: bool) -> Screen:
    """The table that one of the two lines leaves, before any new card shows."""
    choice, better_line = found.mistake(nth)
    moves, rules = better_line if better else _played(found, choice), found.saved.game.rules
    line = _line(found, choice, "After the better line" if better else "After your moves", moves)
    scene = scene_of(rules, left_by(rules, line.tables[0], moves))
    view = table_view(replace(scene, taps={}), as_text=found.saved.settings.text_mode)
    return _about_mistake(found, nth, [status.legible(_in_words(line)), view], showing=better)


def _about_mistake(found: Chances, nth: int, body: list[Block], showing: bool | None) -> Screen:
    game, total = found.saved.id, len(found.review.mistakes)
    words = [f"**Mistake {nth + 1} of {total}**", f"{_cost(found, nth)} {_why(found, nth)}"]
    views = [
        Button("Before", ShowMistake(game, nth), enabled=showing is not None),
        Button("Played", ShowWhereItLeads(game, nth, False), enabled=showing is not False),
        Button("Better", ShowWhereItLeads(game, nth, True), enabled=showing is not True),
    ]
    onward = [
        Button("Try it again", RetryMistake(game, nth), Style.GOOD),
        Button("Next", ShowMistake(game, nth + 1), enabled=nth + 1 < total),
        Button("Back", ShowChances(game)),
    ]
    return Screen(["\n".join(words), *body, Row(views), Row(onward), MEANING])


def _summary(review: ChanceReview) -> str:
    def change(whole: int) -> str:
        return f"**{whole:+}**".replace("-", "−") if whole else "**0**"

    # Rounded one by one, the three could add up to 101.
    began, play = review.choices[0].before, round(100 * review.play)
    luck = round(100 * (began + review.luck + review.play)) - round(100 * began) - play
    accuracy = "" if review.accuracy is None else f" Accuracy **{review.accuracy:.0%}**."
    return (
        f"Your chance began at {percent(began)}. Luck came to "
        f"{change(luck)} in all, and your play to {change(play)}.{accuracy}"
    )


def _notes(found: Chances) -> Iterator[str]:
    choices, outcome = found.review.choices, found.saved.game.outcome
    if outcome is not Outcome.WON and choices[-1].after >= WORTH_PLAYING_ON:
        yield f"Your chance was still {percent(choices[-1].after)} when you stopped."
    if foreseen := [each for each in choices if each.foreseen]:
        yield (
            f"Undo or Restart had shown you hidden cards before {count(len(foreseen), 'choice')}, "
            f"the first at move {_number(found, foreseen[0]):,}. "
            "The review goes by the table alone."
        )
    if not all(each.own for each in choices):
        yield "Rescue's moves count as neither luck nor play."


def _graph(found: Chances) -> Block:
    choices, (moves, numbers, *_) = found.review.choices, found.played
    dealt = [each for each in choices[1:] if moves[each.start - 1] == DEAL]
    steps = [
        f"At the start: {percent(choices[0].before)}.",
        *(
            f"After the deal at move {numbers[each.start]:,}: {percent(each.before)}."
            for each in dealt
        ),
        "At the end: won."
        if found.saved.game.outcome is Outcome.WON
        else f"At the end: {percent(choices[-1].after)}.",
    ]
    if found.saved.settings.text_mode:
        return "\n".join(steps)
    picture = draw_chances(found.review, [each.start for each in dealt], numbers)
    return Picture(picture, " ".join(["A graph of your chance of winning.", *steps]), "chance.png")


def _number(found: Chances, choice: Choice) -> int:
    return found.played.numbers[choice.start + 1]


def _cost(found: Chances, nth: int) -> str:
    choice = found.mistake(nth).choice
    return f"Move {_number(found, choice):,}: {percent(choice.before)} → {percent(choice.after)}."


def _why(found: Chances, nth: int) -> str:
    choice, better = found.mistake(nth)
    rules, table = found.saved.game.rules, found.table(choice.start)
    why = why_better(rules, table, _played(found, choice), better)
    return f"{why} {FORESEEN}" if choice.foreseen else why


def _played(found: Chances, choice: Choice) -> Moves:
    return found.played.moves[choice.start : choice.end]


def _line(found: Chances, choice: Choice, title: str, moves: Moves) -> Line:
    foresee = found.saved.game.rules.foresee
    tables = accumulate(moves[:-1][: LONGEST_LIST - 1], foresee, initial=found.table(choice.start))
    return Line(title, moves, list(tables))


def _in_words(line: Line) -> str:
    named = [name_move(table, move) for table, move in zip(line.tables, line.moves, strict=False)]
    if rest := len(line.moves) - len(named):
        named.append(f"and {count(rest, 'more move')}")
    return "\n".join([f"**{line.heading}**", *named])
