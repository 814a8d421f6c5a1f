"""The sentences of Spider's review. They avoid "you", since anyone may review a shared table."""

from collections.abc import Iterator

from bot.render.words import percent, share
from bot.usecases.chance import Chances
from engine.explain.choices import SLIGHT, Cause, Luck, Mistake
from engine.explain.differences import Advantage, Gain, Harm, advantage, fault
from engine.explain.recap import name_cards
from engine.game import Outcome
from engine.language import Phrase, say, say_plural
from engine.piles import DEAL, Move, Moves
from engine.table import Table

MEANING = Phrase(
    "The chance is how often Hint wins from a position. Big mistakes weigh most in accuracy."
)
WORTH_PLAYING_ON = 0.05

_HARMS = {
    Harm.EARLY_DEAL: Phrase("The deal came too soon: a card could still be turned over."),
    Harm.UNTIDY_DEAL: Phrase("There were useful moves to make before dealing."),
    Harm.EARLY_MOVE: Phrase("The move came too soon: the better line makes it later."),
    Harm.FILLED_COLUMN: Phrase("The move used up an empty column, which the better line keeps."),
    Harm.WRONG_FILLER: Phrase("The better line uses an empty column for {cards} instead."),
    Harm.WRONG_PLACE: Phrase("Column {column} was the better place."),
    Harm.COVERED_CARD: Phrase("The move covered {card}, which the better line moves."),
    Harm.WRONG_COVER: Phrase("The move covered {card}, which the better line needs for {cards}."),
    Harm.MIXED_SUITS: Phrase("The move mixed two suits, which the better line avoids."),
}
_OPENINGS = {
    Cause.GIVING_UP: Phrase("The game was given up with the chance of winning still at {chance}."),
    Cause.PLAY: Phrase("No one move decided this game: the slips added up."),
    Cause.CARDS: Phrase("Bad luck decided this game, more than any move."),
}


def what_decided(found: Chances) -> str:
    """The verdict on the whole game, in one sentence."""
    review, won = found.review, found.saved.game.outcome is Outcome.WON
    if won and not review.mistakes:
        return say("**A win, with no clear mistake.**")
    if won:
        number = found.number(review.mistakes[0].at)
        return say("**A win, in spite of move {number}.**", number=number)
    if review.turning_point:
        number = found.number(review.turning_point.at)
        return say("**The game turned at move {number}.**", number=number)
    return f"**{_OPENINGS[review.cause].fill(chance=percent(review.last_chance))}**"


def opening(found: Chances) -> str:
    """The review's first lines: what decided the game, and which mistake mattered most."""
    review, lead = found.review, what_decided(found)
    won = found.saved.game.outcome is Outcome.WON
    if not review.mistakes:
        return lead if won else f"{lead}\n" + say("No move was clearly a mistake.")
    if not (won or review.turning_point):
        number = found.number(review.mistakes[0].at)
        lead += "\n" + say("The costliest mistake was move {number}.", number=number)
    return lead


def worst_mistake(found: Chances) -> str:
    """The overview's explanation of the first mistake, or an empty string if there is none."""
    mistakes = found.review.mistakes
    return verdict(found, mistakes[0], in_overview=True) if mistakes else ""


def verdict(found: Chances, mistake: Mistake, *, in_overview: bool = False) -> str:
    """Explain a mistake: what it cost, what was wrong with it, and what was better.

    With `in_overview`, luck that has a line of its own on the overview is not repeated.
    """
    rules, press = found.saved.game.rules, found.played.press_at(mistake.at)
    tables = found.tables(press)
    table, move = tables[0], press.as_one_move(tables)
    cost = _cost(table, move).fill(before=percent(mistake.before), after=percent(mistake.after))
    sentences = [str(cost)]
    if move and (wrong := fault(rules, table, move, mistake.better)):
        reason = _HARMS[wrong.harm].fill(
            card=name_cards(table.cards(move.target)[-1:]),
            cards=name_cards(wrong.instead),
            column=mistake.better[0].target.label,
        )
        sentences.append(str(reason))
    sentences.append(_better(mistake.better, advantage(rules, table, press.moves, mistake.better)))
    luck = found.review.luck_after(mistake)
    if luck and abs(luck.gain) >= SLIGHT and not (in_overview and luck in _extremes(found)):
        sentences.append(_luck_after_mistake(luck))
    if any(each.foreseen for each in found.review.choices if each.start <= mistake.at < each.end):
        sentences.append(
            say("The player had already seen hidden cards, so the move may have had a reason.")
        )
    return " ".join(sentences)


def _cost(table: Table, move: Move | None) -> Phrase:
    """The sentence for what a mistake cost, with the chances left to fill in. None means Tidy."""
    if move is None:
        return Phrase("Tidy cut the chance of winning from {before} to {after}.")
    if move == DEAL:
        return Phrase("Dealing cut the chance of winning from {before} to {after}.")
    return Phrase(
        "Moving {cards} from column {source} to {target} cut the chance of winning "
        "from {before} to {after}.",
        cards=name_cards(table.lifted(move)),
        source=move.source.label,
        target=move.target.label,
    )


def play_and_luck(found: Chances) -> Iterator[str]:
    """Yield the overview's lines on accuracy, the best luck and the worst luck."""
    review = found.review
    if review.accuracy is not None:
        accuracy = say("Accuracy: {percent}.", percent=share(review.accuracy))
        choices = say_plural(
            "{good} of {n} choice was about as good as Hint's.",
            "{good} of {n} choices were about as good as Hint's.",
            len(review.judged),
            good=sum(each.cost < SLIGHT for each in review.judged),
        )
        yield f"**{accuracy}** {choices}"
    for luck in _extremes(found):
        yield _best_luck(found, luck) if luck.gain > 0 else _worst_luck(found, luck)


def notes(found: Chances) -> Iterator[str]:
    review, won = found.review, found.saved.game.outcome is Outcome.WON
    if not won and review.cause is not Cause.GIVING_UP and review.last_chance >= WORTH_PLAYING_ON:
        chance = percent(review.last_chance)
        yield say("The chance was still {chance} when the game ended.", chance=chance)
    if foreseen := [each for each in review.choices if each.foreseen]:
        yield say(
            "By move {number}, Undo or Restart had shown hidden cards. "
            "The review goes by the table alone.",
            number=found.number(foreseen[0].start),
        )
    if not all(each.own for each in review.choices):
        yield say("Moves by Rescue, or after a hint that could see hidden cards, are not judged.")


def _better(line: Moves, found: Advantage) -> str:
    """The sentence that gives the better line's whole length, and what it gains."""
    if line == (DEAL,):
        return say("Better: deal at once.")
    moves, column = len(line), (found.slot or 0) + 1
    match found.gain:
        case Gain.WIN:
            return say_plural(
                "Better: {n} move that wins the game.",
                "Better: a line of {n} moves that wins the game.",
                moves,
            )
        case Gain.BUILD:
            return say_plural(
                "Better: {n} move that completes a suit, king to ace.",
                "Better: a line of {n} moves that completes a suit, king to ace.",
                moves,
            )
        case Gain.EMPTY_COLUMN:
            return say_plural(
                "Better: {n} move that empties column {column}.",
                "Better: a line of {n} moves that empties column {column}.",
                moves,
                column=column,
            )
        case Gain.NEW_CARD:
            return say_plural(
                "Better: {n} move that turns over a card in column {column}.",
                "Better: a line of {n} moves that turns over a card in column {column}.",
                moves,
                column=column,
            )
        case Gain.LONGER_RUN:
            return say_plural(
                "Better: {n} move that joins cards of one suit in column {column}.",
                "Better: a line of {n} moves that joins cards of one suit in column {column}.",
                moves,
                column=column,
            )
        case Gain.ORDER:
            return say_plural(
                "Better: {n} move that puts cards in order in column {column}.",
                "Better: a line of {n} moves that puts cards in order in column {column}.",
                moves,
                column=column,
            )
        case Gain.OTHER_LAYOUT:
            return say_plural(
                "Better: {n} move that lays the cards out differently.",
                "Better: a line of {n} moves that lays the cards out differently.",
                moves,
            )


def _extremes(found: Chances) -> list[Luck]:
    """The game's best luck and its worst, each only if it is large enough to mention."""
    swings = sorted(found.review.luck, key=lambda each: each.gain)
    best = [each for each in swings[-1:] if each.gain >= SLIGHT]
    return best + [each for each in swings[:1] if each.gain <= -SLIGHT]


def _luck_after_mistake(luck: Luck) -> str:
    chances = {"before": percent(luck.before), "after": percent(luck.after)}
    if luck.gain > 0:
        return say(
            "In the game, lucky cards then raised the chance from {before} to {after}.",
            **chances,
        )
    return say(
        "In the game, unlucky cards then lowered the chance from {before} to {after}.",
        **chances,
    )


def _follows_mistake(found: Chances, luck: Luck) -> bool:
    """Whether the press that showed the new cards of `luck` is one of the review's mistakes."""
    return luck in map(found.review.luck_after, found.review.mistakes)


def _best_luck(found: Chances, luck: Luck) -> str:
    if _follows_mistake(found, luck):
        return say(
            "**Best luck:** move {number} was a mistake that left a chance of {before}, "
            "but the cards that came up raised the chance to {after}.",
            **_swing(found, luck),
        )
    if found.played.moves[luck.at] == DEAL:
        return say(
            "**Best luck:** the deal at move {number} took the chance from {before} to {after}.",
            **_swing(found, luck),
        )
    return say(
        "**Best luck:** the new card at move {number} took the chance from {before} to {after}.",
        **_swing(found, luck),
    )


def _worst_luck(found: Chances, luck: Luck) -> str:
    if _follows_mistake(found, luck):
        return say(
            "**Worst luck:** move {number} was a mistake that left a chance of {before}, "
            "and the cards that came up lowered the chance to {after}.",
            **_swing(found, luck),
        )
    if found.played.moves[luck.at] == DEAL:
        return say(
            "**Worst luck:** the deal at move {number} took the chance from {before} to {after}.",
            **_swing(found, luck),
        )
    return say(
        "**Worst luck:** the new card at move {number} took the chance from {before} to {after}.",
        **_swing(found, luck),
    )


def _swing(found: Chances, luck: Luck) -> dict[str, object]:
    return {
        "number": found.number(luck.at),
        "before": percent(luck.before),
        "after": percent(luck.after),
    }
