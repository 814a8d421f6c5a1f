"""The sentences of Spider's review. None says "you": anyone may review a shared table."""

from collections.abc import Iterator

from bot.render.words import percent, share
from bot.usecases.chance import Chances
from engine.explain.choices import SLIGHT, Cause, Luck, Mistake
from engine.explain.differences import FirstGain, Gain, Harm, first_gain, harm
from engine.explain.recap import name_cards
from engine.game import Outcome
from engine.language import Phrase, say, say_plural
from engine.piles import DEAL

MEANING = Phrase(
    "The chance is how often Hint wins from there. Big mistakes weigh most in accuracy."
)
WORTH_PLAYING_ON = 0.05

_HARMS = {
    Harm.EARLY_DEAL: Phrase("It was too soon: a card could still be turned over."),
    Harm.UNTIDY_DEAL: Phrase("There were useful moves to make first."),
    Harm.FILLED_COLUMN: Phrase("It used up an empty column."),
    Harm.WRONG_PLACE: Phrase("Column {column} was the better place."),
    Harm.COVERED_CARD: Phrase("It covered the {card}, which was needed."),
    Harm.MIXED_SUITS: Phrase("It mixed two suits, which cannot move as one run."),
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
    """What decided the game, and which mistake mattered most."""
    review, lead = found.review, what_decided(found)
    won = found.saved.game.outcome is Outcome.WON
    if not review.mistakes:
        return lead if won else f"{lead}\n" + say("No move was clearly a mistake.")
    if not (won or review.turning_point):
        number = found.number(review.mistakes[0].at)
        lead += "\n" + say("The costliest mistake was move {number}.", number=number)
    return lead


def worst_mistake(found: Chances) -> str:
    return verdict(found, found.review.mistakes[0]) if found.review.mistakes else ""


def verdict(found: Chances, mistake: Mistake) -> str:
    """What the move was and what it cost, what was wrong with it, and what was better."""
    table, move = found.table(mistake.at), found.played.moves[mistake.at]
    if move == DEAL:
        cost = Phrase("Dealing cut the chance of winning from {before} to {after}.")
    else:
        cost = Phrase(
            "Moving {cards} from column {source} to {target} cut the chance of winning "
            "from {before} to {after}.",
            cards=name_cards(table.lifted(move)),
            source=move.source.label,
            target=move.target.label,
        )
    sentences = [str(cost.fill(before=percent(mistake.before), after=percent(mistake.after)))]
    if wrong := harm(table, move, mistake.better):
        under, place = name_cards(table.cards(move.target)[-1:]), mistake.better[0].target.label
        sentences.append(str(_HARMS[wrong].fill(card=under, column=place)))
    sentences.append(_better(first_gain(found.saved.game.rules, table, mistake.better)))
    if any(each.foreseen for each in found.review.choices if each.start <= mistake.at < each.end):
        sentences.append(
            say("Hidden cards had been seen by then, so there may have been a reason.")
        )
    return " ".join(sentences)


def play_and_luck(found: Chances) -> Iterator[str]:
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
    swings = sorted(review.luck, key=lambda each: each.gain)
    if swings and swings[-1].gain >= SLIGHT:
        yield _best_luck(found, swings[-1])
    if swings and swings[0].gain <= -SLIGHT:
        yield _worst_luck(found, swings[0])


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


def _better(found: FirstGain) -> str:
    moves, column = found.moves, found.slot + 1
    if not moves:
        return say("Better: deal at once.")
    match found.gain:
        case Gain.WIN:
            return say_plural(
                "Better: {n} move wins the game.", "Better: {n} moves win the game.", moves
            )
        case Gain.BUILD:
            return say_plural(
                "Better: {n} move completes a suit, king to ace.",
                "Better: {n} moves complete a suit, king to ace.",
                moves,
            )
        case Gain.EMPTY_COLUMN:
            return say_plural(
                "Better: {n} move empties column {column}.",
                "Better: {n} moves empty column {column}.",
                moves,
                column=column,
            )
        case Gain.NEW_CARD:
            return say_plural(
                "Better: {n} move turns over a card in column {column}.",
                "Better: {n} moves turn over a card in column {column}.",
                moves,
                column=column,
            )
        case Gain.LONGER_RUN:
            return say_plural(
                "Better: {n} move joins cards of one suit in column {column}, before the deal.",
                "Better: {n} moves join cards of one suit in column {column}, before the deal.",
                moves,
                column=column,
            )
        case Gain.ORDER:
            return say_plural(
                "Better: {n} move puts cards in order in column {column}, before the deal.",
                "Better: {n} moves put cards in order in column {column}, before the deal.",
                moves,
                column=column,
            )
        case Gain.OTHER_ENDS:
            return say_plural(
                "Better: {n} move lays the cards out differently for the deal.",
                "Better: {n} moves lay the cards out differently for the deal.",
                moves,
            )


def _best_luck(found: Chances, luck: Luck) -> str:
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
