"""The sentences of Spider's review. None says "you": anyone may review a shared table."""

from collections.abc import Iterator

from bot.render.words import percent
from bot.usecases.chance import Chances
from engine.explain.choices import SLIGHT, Cause, Luck, Mistake
from engine.explain.differences import FirstGain, Gain, Harm, first_gain, harm
from engine.explain.recap import name_cards
from engine.game import Outcome
from engine.piles import DEAL

MEANING = "-# The chance is how often Hint wins from there. Big mistakes weigh most in accuracy."
NO_MISTAKE = "No move was clearly a mistake."
WORTH_PLAYING_ON = 0.05

_HARMS = {
    Harm.EARLY_DEAL: "It was too soon: a card could still be turned over.",
    Harm.UNTIDY_DEAL: "There were useful moves to make first.",
    Harm.FILLED_COLUMN: "It used up an empty column.",
    Harm.WRONG_PLACE: "Column {place} was the better place.",
    Harm.COVERED_CARD: "It covered the {under}, which was needed.",
    Harm.MIXED_SUITS: "It mixed two suits, which cannot move as one run.",
}
# For one move, and for several.
_GAINS = {
    Gain.WIN: ("Better: one move wins the game.", "Better: {moves} moves win the game."),
    Gain.BUILD: (
        "Better: one move completes a suit, king to ace.",
        "Better: {moves} moves complete a suit, king to ace.",
    ),
    Gain.EMPTY_COLUMN: (
        "Better: one move empties column {column}.",
        "Better: {moves} moves empty column {column}.",
    ),
    Gain.NEW_CARD: (
        "Better: one move turns over a card in column {column}.",
        "Better: {moves} moves turn over a card in column {column}.",
    ),
    Gain.LONGER_RUN: (
        "Better: one move joins cards of one suit in column {column}, before the deal.",
        "Better: {moves} moves join cards of one suit in column {column}, before the deal.",
    ),
    Gain.ORDER: (
        "Better: one move puts cards in order in column {column}, before the deal.",
        "Better: {moves} moves put cards in order in column {column}, before the deal.",
    ),
    Gain.OTHER_ENDS: (
        "Better: one move lays the cards out differently for the deal.",
        "Better: {moves} moves lay the cards out differently for the deal.",
    ),
}
_OPENINGS = {
    Cause.GIVING_UP: "**The game was given up with the chance of winning still at {chance}.**",
    Cause.PLAY: "**No one move decided this game: the slips added up.**",
    Cause.CARDS: "**Bad luck decided this game, more than any move.**",
}


def opening(found: Chances) -> str:
    """What decided the game, and the verdict on the mistake that mattered most."""
    review, won = found.review, found.saved.game.outcome is Outcome.WON
    cause = _OPENINGS[review.cause].format(chance=percent(review.last_chance))
    if not review.mistakes:
        return "**A win, with no clear mistake.**" if won else f"{cause}\n{NO_MISTAKE}"
    number = found.number(review.mistakes[0].at)
    if won:
        lead = f"**A win, in spite of move {number:,}.**"
    elif review.turning_point:
        lead = f"**The game turned at move {number:,}.**"
    else:
        lead = f"{cause}\nThe costliest mistake was move {number:,}."
    return f"{lead} {verdict(found, review.mistakes[0])}"


def verdict(found: Chances, mistake: Mistake) -> str:
    """What the move was and what it cost, what was wrong with it, and what was better."""
    table, move = found.table(mistake.at), found.played.moves[mistake.at]
    before, after = percent(mistake.before), percent(mistake.after)
    if move == DEAL:
        sentences = [f"Dealing cut the chance of winning from {before} to {after}."]
    else:
        sentences = [
            f"Moving {name_cards(table.lifted(move))} from column {move.source.label} to "
            f"{move.target.label} cut the chance of winning from {before} to {after}."
        ]
    if wrong := harm(table, move, mistake.better):
        under = name_cards(table.cards(move.target)[-1:])
        sentences.append(_HARMS[wrong].format(under=under, place=mistake.better[0].target.label))
    sentences.append(_better(first_gain(found.saved.game.rules, table, mistake.better)))
    if any(each.foreseen for each in found.review.choices if each.start <= mistake.at < each.end):
        sentences.append("Hidden cards had been seen by then, so there may have been a reason.")
    return " ".join(sentences)


def play_and_luck(found: Chances) -> Iterator[str]:
    review = found.review
    if review.accuracy is not None:
        good = sum(each.cost < SLIGHT for each in review.judged)
        yield (
            f"**Accuracy: {review.accuracy:.0%}.** "
            f"{good} of {len(review.judged)} choices were about as good as Hint's."
        )
    swings = sorted(review.luck, key=lambda each: each.gain)
    if swings and swings[-1].gain >= SLIGHT:
        yield f"**Best luck:** {_luck(found, swings[-1])}"
    if swings and swings[0].gain <= -SLIGHT:
        yield f"**Worst luck:** {_luck(found, swings[0])}"


def notes(found: Chances) -> Iterator[str]:
    review, won = found.review, found.saved.game.outcome is Outcome.WON
    if not won and review.cause is not Cause.GIVING_UP and review.last_chance >= WORTH_PLAYING_ON:
        yield f"The chance was still {percent(review.last_chance)} when the game ended."
    if foreseen := [each for each in review.choices if each.foreseen]:
        yield (
            f"By move {found.number(foreseen[0].start):,}, Undo or Restart had shown hidden cards. "
            "The review goes by the table alone."
        )
    if not all(each.own for each in review.choices):
        yield "Moves by Rescue, or after a hint that could see hidden cards, are not judged."


def _better(found: FirstGain) -> str:
    if not found.moves:
        return "Better: deal at once."
    one, several = _GAINS[found.gain]
    words = one if found.moves == 1 else several
    return words.format(moves=found.moves, column=found.slot + 1)


def _luck(found: Chances, luck: Luck) -> str:
    number, before, after = found.number(luck.at), percent(luck.before), percent(luck.after)
    if found.played.moves[luck.at] == DEAL:
        return f"the deal at move {number:,} took the chance from {before} to {after}."
    return f"the new card at move {number:,} took the chance from {before} to {after}."
