"""The sentences of a race's posts: its invitation, its verdict and a duel's score."""

from bot.model.days import moment
from bot.model.races import Racer, leaders
from bot.render.words import duration, listed, share
from bot.screens.names import plain
from bot.usecases.races import Standings
from engine.language import say, say_plural

MOST_NAMED = 3


def invitation(standings: Standings) -> str:
    closes_at = standings.race.closes_at
    if closes_at is None:
        return _dare(standings)
    rules = say(
        "Each of you plays the same cards in private, and the quickest win comes first. "
        "Your clock starts when you see them."
    )
    return f"{_opening(standings, closes_at)}\n-# {rules}"


def verdict(standings: Standings) -> str:
    first = leaders(standings.field)
    if standings.race.opponent and not standings.field:
        return say("This duel did not take place.")
    if not first:
        return say("It closed with no winner.")
    if len(standings.field) == 1:
        return f"{_alone(first[0])} {say('Nobody else is in the standings.')}"
    return f"🏆 {_win(first[0])}" if len(first) == 1 else f"🤝 {_tie(first)}"


def score_lines(standings: Standings) -> list[str]:
    score = standings.score
    if len(standings.names) < 2 or not score:
        return []
    host, opponent = standings.names
    figures = f"{score[host]} – {score[opponent]}"
    names = {"host": _name(standings, host), "opponent": _name(standings, opponent)}
    return [say("Their score: {host} {score} {opponent}", score=figures, **names)]


def _dare(standings: Standings) -> str:
    deal, host = standings.race.deal, _name(standings, standings.race.host)
    if deal.options.relaxed:
        dare = say(
            "{host} dares you to a game of solitaire on the cards that they had, "
            "with the relaxed rule.",
            host=host,
        )
    else:
        dare = say("{host} dares you to a game of solitaire on the cards that they had.", host=host)
    notes = [say("You play in private, for no points. Your first attempt is ranked.")]
    if deal.unsolved:
        notes.append(say("No solution is known."))
    return f"{dare}\n-# {' '.join(notes)}"


def _opening(standings: Standings, closes_at: float) -> str:
    race = standings.race
    host, closing = _name(standings, race.host), moment(closes_at, "R")
    if standings.inviting:
        return say_plural(
            "{host} challenges {opponent} at solitaire. Each has {n} minute from their own Join. "
            "The invitation ends {from_now}.",
            "{host} challenges {opponent} at solitaire. Each has {n} minutes from their own Join. "
            "The invitation ends {from_now}.",
            race.minutes or 0,
            host=host,
            opponent=f"<@{race.opponent}>",
            from_now=moment(race.invited_until or 0, "R"),
        )
    if race.opponent:
        return say(
            "A solitaire duel. It closes when the play is over, or {from_now}.", from_now=closing
        )
    return say(
        "{host} has started a solitaire race that anyone may join. It closes {from_now}.",
        host=host,
        from_now=closing,
    )


def _alone(racer: Racer) -> str:
    name = plain(racer.name)
    if not racer.won:
        return say("**{name}** came {progress} of the way.", name=name, progress=_progress(racer))
    return say_plural(
        "**{name}** won in {time} and {n} move.",
        "**{name}** won in {time} and {n} moves.",
        racer.key.moves,
        name=name,
        time=duration(racer.key.seconds),
    )


def _win(racer: Racer) -> str:
    name = plain(racer.name)
    if not racer.won:
        return say(
            "**{name}** wins on progress, with {progress}.", name=name, progress=_progress(racer)
        )
    return say_plural(
        "**{name}** wins in {time} and {n} move.",
        "**{name}** wins in {time} and {n} moves.",
        racer.key.moves,
        name=name,
        time=duration(racer.key.seconds),
    )


def _tie(first: list[Racer]) -> str:
    best, names = first[0], say_plural("{n} player", "{n} players", len(first))
    if len(first) <= MOST_NAMED:
        names = listed([f"**{plain(racer.name)}**" for racer in first])
    if not best.won:
        # Translators: {names} reads like "Ann and Bob" or "5 players".
        return say(
            "{names} tie on progress, with {progress}.", names=names, progress=_progress(best)
        )
    return say_plural(
        "{names} tie in {time} and {n} move.",
        "{names} tie in {time} and {n} moves.",
        best.key.moves,
        names=names,
        time=duration(best.key.seconds),
    )


def _progress(racer: Racer) -> str:
    return share(racer.progress / 100)


def _name(standings: Standings, player: int | None) -> str:
    name = standings.names.get(player or 0)
    return f"**{plain(name)}**" if name else say("Someone")
