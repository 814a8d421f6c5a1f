"""The sentences of a race's posts: the invitation, the result, and a duel's head-to-head score."""

from bot.model.days import moment
from bot.model.races import CalledOff, Racer, leaders
from bot.render.words import duration, listed, share
from bot.screens.names import Names, plain
from bot.usecases.races import Standings
from engine.language import Phrase, say, say_as, say_plural

MOST_NAMED = 3
CALLED_OFF = {
    CalledOff.DECLINED: Phrase("The invitation to this duel was declined."),
    CalledOff.WITHDRAWN: Phrase("The invitation to this duel was withdrawn."),
}


def invitation(standings: Standings, names: Names) -> str:
    closes_at = standings.race.closes_at
    if closes_at is None:
        return _challenge_invitation(standings, names)
    if how := standings.race.called_off:
        alone = say(
            "The player who had joined can finish alone until {time}.", time=moment(closes_at, "f")
        )
        return f"{CALLED_OFF[how]} {alone}"
    rules = say(
        "Each of you plays the same cards in private, and the quickest win comes first. "
        "Your clock starts when you see them."
    )
    return f"{_opening(standings, closes_at, names)}\n-# {rules}"


def verdict(standings: Standings, names: Names) -> str:
    first = leaders(standings.field)
    if how := standings.race.called_off:
        return " ".join([str(CALLED_OFF[how]), *(_alone(racer, names) for racer in first)])
    if standings.race.is_duel and not standings.field:
        return say("This duel did not take place.")
    if not first:
        return say("There is no winner.")
    if len(standings.field) == 1:
        return f"{_alone(first[0], names)} {say('Nobody else is in the standings.')}"
    return f"🏆 {_win(first[0], names)}" if len(first) == 1 else f"🤝 {_tie(first, names)}"


def score_lines(standings: Standings, names: Names) -> list[str]:
    score = standings.score
    if len(standings.names) < 2 or not score:
        return []
    host, opponent = standings.names
    figures = f"{score[host]} – {score[opponent]}"
    pair = {"host": _name(standings, host, names), "opponent": _name(standings, opponent, names)}
    # Translators: {score} reads like "3 – 1": how often each has beaten the other.
    return [say("Duels won: {host} {score} {opponent}", score=figures, **pair)]


def _challenge_invitation(standings: Standings, names: Names) -> str:
    deal, host = standings.race.deal, _name(standings, standings.race.host, names)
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


def _opening(standings: Standings, closes_at: float, names: Names) -> str:
    race = standings.race
    closing = moment(closes_at, "R")
    if standings.inviting:
        return say_plural(
            "{host} challenges {opponent} at solitaire. Each has {n} minute from their own Join. "
            "The invitation ends {from_now}.",
            "{host} challenges {opponent} at solitaire. Each has {n} minutes from their own Join. "
            "The invitation ends {from_now}.",
            race.minutes or 0,
            host=_name(standings, race.host, names),
            opponent=_invited(standings, names),
            from_now=moment(race.invited_until or 0, "R"),
        )
    if race.is_duel:
        return say(
            "A solitaire duel. It closes when the play is over, or {from_now}.", from_now=closing
        )
    return say(
        "{host} has started a solitaire race that anyone may join. It closes {from_now}.",
        host=_name(standings, race.host, names),
        from_now=closing,
    )


def _invited(standings: Standings, names: Names) -> str:
    opponent = standings.race.opponent or 0
    if standings.is_opponent_barred:
        # Translators: It fills {opponent} in "{host} challenges {opponent} at solitaire".
        return say_as("the one who is challenged", "Someone")
    return names.note(opponent, f"<@{opponent}>")


def _alone(racer: Racer, names: Names) -> str:
    name = plain(names.note(racer.player, racer.name))
    if not racer.won:
        return say("**{name}** came {progress} of the way.", name=name, progress=_progress(racer))
    return say_plural(
        "**{name}** won in {time} and {n} move.",
        "**{name}** won in {time} and {n} moves.",
        racer.key.moves,
        name=name,
        time=duration(racer.key.seconds),
    )


def _win(racer: Racer, names: Names) -> str:
    name = plain(names.note(racer.player, racer.name))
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


def _tie(first: list[Racer], names: Names) -> str:
    best, tied = first[0], say_plural("{n} player", "{n} players", len(first))
    if len(first) <= MOST_NAMED:
        tied = listed([f"**{plain(names.note(each.player, each.name))}**" for each in first])
    if not best.won:
        # Translators: {names} reads like "Ann and Bob" or "5 players".
        return say(
            "{names} tie on progress, with {progress}.", names=tied, progress=_progress(best)
        )
    return say_plural(
        "{names} tie in {time} and {n} move.",
        "{names} tie in {time} and {n} moves.",
        best.key.moves,
        names=tied,
        time=duration(best.key.seconds),
    )


def _progress(racer: Racer) -> str:
    return share(racer.progress / 100)


def _name(standings: Standings, player: int | None, names: Names) -> str:
    if player not in standings.names:
        return say("Someone")
    return f"**{plain(names.note(player, standings.names[player]))}**"
