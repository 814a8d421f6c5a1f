"""Spider's review by win chance: what decided the game, each mistake, and its better line."""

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
from bot.render.chance import LabelledMoves, course, draw_chances, draw_mistake
from bot.render.text import ALT_LIMIT, alt_text
from bot.render.words import percent, plain_suits, share
from bot.screens import chance_words as words
from bot.screens.ending import sharing
from bot.screens.review import heading, last_try_note, stepper
from bot.screens.screen import (
    MOST_OPTIONS,
    Block,
    Button,
    Graph,
    Option,
    Picture,
    Row,
    Screen,
    Select,
    Step,
    Stroke,
    Study,
    Style,
)
from bot.screens.status import legible
from bot.screens.steps import (
    game_steps,
    line_steps,
    marked,
    press_title,
    step_at,
    step_blocks,
    step_positions,
)
from bot.screens.table_view import scene_of, table_view
from bot.usecases.chance import Chances
from engine.explain.choices import Choice, Mistake
from engine.explain.differences import tables_along
from engine.explain.recap import name_move, recap_moves
from engine.game import Outcome
from engine.language import say, say_as
from engine.piles import DEAL
from engine.turns import Turn


def overview(found: Chances) -> Screen:
    """The review's first screen: its verdict, its graph, and a button for each mistake."""
    saved, mistakes = found.saved, found.review.mistakes
    buttons = [
        Button(_move_name(found, each.at), ShowMistake(saved.id, nth), Style.MAIN)
        for nth, each in enumerate(mistakes)
    ]
    figures = "\n".join([*words.play_and_luck(found), *words.notes(found)])
    study = Study(
        heading(saved),
        partial(_steps, found, in_overview=True),
        step_at(_positions(found), mistakes[0].at if mistakes else len(found.played.moves)),
        lambda: [legible(words.worst_mistake(found)), _picture(found)],
        news=f"{last_try_note(found.played)}\n{words.opening(found)}".strip(),
        graph=_graph(found),
    )
    return Screen(
        [
            study,
            *([figures] if figures else []),
            *([Row(buttons)] if buttons else []),
            Row([Button(say("With every card known"), BackToReview(saved.id))]),
            sharing(saved),
            f"-# {words.MEANING}",
        ],
        address=ShowChances(saved.id),
    )


def mistake(found: Chances, nth: int) -> Screen:
    """The screen of one mistake, which compares the move played with the better line."""
    game, wrong = found.saved.id, found.mistake(nth)
    views = [
        # Translators: Shows the move that was made in the game.
        Button(say_as("the move made", "Played"), ShowPlayed(game, nth)),
        _better_button(found, nth),
    ]
    onward = [_try_it(found, nth), Button(say("Back"), ShowChances(game))]
    if nth + 1 < len(found.review.mistakes):
        onward.insert(1, Button(say("Next mistake"), ShowMistake(game, nth + 1)))
    study = Study(
        heading(found.saved),
        partial(_steps, found),
        step_at(_positions(found), wrong.at),
        partial(_comparison, found, nth),
        graph=_graph(found),
    )
    return Screen([study, Row(views), Row(onward)], address=ShowMistake(game, nth))


def played_move(found: Chances, nth: int) -> Screen:
    """The screen that shows the table just after a mistake, as the player saw it."""
    press = found.played.press_at(found.mistake(nth).at)
    tables = found.tables(press)
    recap = recap_moves(Turn(press.act, 0, press.moves), tables)
    scene = scene_of(found.saved.game.rules, tables[-1], recap)
    first, last = found.number(press.start), found.played.numbers[press.end]
    if first == last:
        title = say("After move {number}, as played", number=first)
    else:
        title = say("After moves {first} to {last}, as played", first=first, last=last)
    study = Study(
        f"**{title}**",
        partial(_steps, found),
        step_at(_positions(found), press.end),
        lambda: [table_view(scene, as_text=found.saved.settings.text_mode)],
        news=recap.words,
        graph=_graph(found),
    )
    return Screen([study, _try_it_or_back(found, nth)], address=ShowPlayed(found.saved.id, nth))


def better_step(found: Chances, nth: int, step: int) -> Screen:
    """The screen that steps through the better line, showing the table after `step` moves.

    The steps use only face-up cards, so a card that the line turns over or deals is never shown.
    """
    game, rules = found.saved.id, found.saved.game.rules
    _, moves, tables = _better_line(found, nth)
    steps = line_steps(rules, tables, moves)
    if len(tables) > len(moves):
        is_won = rules.is_won(tables[-1])
        end = say("The game is won.") if is_won else say("A face-down card would now turn over.")
        steps.append(Step(scene_of(rules, tables[-1]), end))
    last = len(steps) - 1
    step = min(max(step, 0), last)

    def still() -> list[Block]:
        names = [name_move(table, move) for table, move in zip(tables, moves, strict=False)]
        labels = [*(f"{number}. {name}" for number, name in enumerate(names, 1)), say("The end")]
        options = [Option(plain_suits(labels[at]), str(at)) for at in _near(step, last)]
        return [
            *step_blocks(steps[step], as_text=found.saved.settings.text_mode),
            stepper(step, last, partial(StepThroughBetterLine, game, nth)),
            Select(say("Jump to a move"), JumpInBetterLine(game, nth), options),
        ]

    study = Study(f"**{say('Better line')}**", lambda: steps, step, still)
    address = StepThroughBetterLine(game, nth, step, 0)
    return Screen([study, _try_it_or_back(found, nth)], address=address)


def _positions(found: Chances) -> list[int]:
    """The positions of the game that get a step, which include both ends of every mistake."""
    needed = (at for each in found.review.mistakes for at in (each.at, each.end))
    return step_positions(found.played, needed)


def _steps(found: Chances, *, in_overview: bool = False) -> list[Step]:
    """The steps of the whole game, with its mistakes marked. The overview adds buttons to them."""
    positions = _positions(found)
    steps = game_steps(found.saved, found.played, positions)
    for nth, wrong in enumerate(found.review.mistakes):
        at, told = step_at(positions, wrong.at), _told(found, wrong, in_overview=in_overview)
        offers = [_better_button(found, nth), _try_it(found, nth)] if in_overview else []
        steps[at] = marked(steps[at], told, wrong.better[0])._replace(offers=offers)
    return steps


def _told(found: Chances, wrong: Mistake, *, in_overview: bool = False) -> str:
    title = press_title(found.played, found.played.press_at(wrong.at))
    return f"{title} {words.verdict(found, wrong, in_overview=in_overview)}"


def _comparison(found: Chances, nth: int) -> list[Block]:
    wrong, better = found.mistake(nth), _better_line(found, nth)
    press = found.played.press_at(wrong.at)
    tables = found.tables(press)
    table, move = tables[0], press.as_one_move(tables)
    caption = say("Played: {chance}", chance=percent(wrong.after))
    played = LabelledMoves(caption, (move,) if move else press.moves, tables)
    scene = scene_of(found.saved.game.rules, table)
    begins = say("The better line begins with {move}.", move=name_move(table, wrong.better[0]))
    told = legible(_told(found, wrong))
    if found.saved.settings.text_mode:
        return [told, legible(begins), table_view(scene, as_text=True)]
    alt = f"{begins} {alt_text(scene)}"[:ALT_LIMIT]
    return [told, Picture(draw_mistake(scene, played, better), alt, "mistake.png")]


def _better_button(found: Chances, nth: int) -> Button:
    return Button(say("Better line"), StepThroughBetterLine(found.saved.id, nth, 0, 0), Style.MAIN)


def _move_name(found: Chances, at: int) -> str:
    # Translators: A button that opens the move with this number.
    return say("Move {number}", number=found.number(at))


def _near(step: int, last: int) -> range:
    """The steps nearest to `step`, as many as fit in a Discord select menu."""
    first = max(min(step - MOST_OPTIONS // 2, last + 1 - MOST_OPTIONS), 0)
    return range(first, last + 1)[:MOST_OPTIONS]


def _better_line(found: Chances, nth: int) -> LabelledMoves:
    wrong = found.mistake(nth)
    table = found.tables(found.played.press_at(wrong.at))[0]
    tables = tables_along(found.saved.game.rules, table, wrong.better)
    return LabelledMoves(
        say("Better: {chance}", chance=percent(wrong.with_better)), wrong.better, tables
    )


def _try_it(found: Chances, nth: int) -> Button:
    return Button(say("Try it"), RetryMistake(found.saved.id, nth), Style.GOOD)


def _try_it_or_back(found: Chances, nth: int) -> Row:
    return Row([_try_it(found, nth), Button(say("Back"), ShowMistake(found.saved.id, nth))])


def _after_deals(found: Chances) -> list[Choice]:
    moves = found.played.moves
    return [each for each in found.review.choices[1:] if moves[each.start - 1] == DEAL]


def _graph(found: Chances) -> Graph:
    review, positions, points = found.review, _positions(found), []
    falls = {(each.end, each.after) for each in review.mistakes}
    for choice in review.choices:
        start, *later = course(review, choice)
        points.append((*start, Stroke.LUCK))
        points += [(*each, Stroke.MISTAKE if each in falls else Stroke.PLAY) for each in later]
    return Graph(
        say("Chance of winning"),
        [share(height) for height in (0, 0.5, 1)],
        [(step_at(positions, at), chance, stroke) for at, chance, stroke in points],
        key=[
            (Stroke.PLAY, say_as("key of a graph", "Play")),
            (Stroke.LUCK, say_as("key of a graph", "Luck")),
            (Stroke.MISTAKE, say_as("key of a graph", "Mistake")),
        ],
        deals=[step_at(positions, each.start) for each in _after_deals(found)],
    )


def _picture(found: Chances) -> Block:
    choices, numbers, dealt = found.review.choices, found.played.numbers, _after_deals(found)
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
