"""The text of Help's pages."""

from bot.screens.screen import Wording
from engine.language import say
from engine.notation import MOST_MOVES


def tapping() -> str:
    return _lines(
        say(
            "**One tap is one move.** Each pile has a button. Press it, and that pile's cards go "
            "to the best place. The arrow by the pile says where beforehand: `→7` means column 7. "
            "A blue button gains something, a grey one only shifts or parks cards, and a dimmed "
            "one has no move."
        ),
        say(
            "Want the cards somewhere else? Open **Other moves**. **Undo** is unlimited, and "
            "**Hint** shows a good move."
        ),
    )


def dragging() -> str:
    return _lines(
        say(
            "Drag a card, or tap it for its best place. Tap it again for the next. "
            "To choose the place, press the card until it lights up, let go, and tap there."
        ),
        say("**Undo** is unlimited, and **Hint** shows a good move."),
    )


def how_to_play() -> Wording:
    opening = say(
        "Solitaire is a card game for one: you put a shuffled deck back in order. New to it? "
        "**Learn to play** teaches Spider in five tiny lessons. Then start with one suit."
    )
    saving = say(
        "Every move is saved. If the table vanishes, `/spider resume` brings it back, in any "
        "server or DM. `/solitaire settings` has the language, a text table, the coach and more."
    )
    saved = say("Every move is saved, here and in Discord.")
    return Wording(
        chat=f"{opening}\n\n{tapping()}\n\n{saving}",
        browser=f"{opening}\n\n{dragging()}\n\n{saved}",
    )


def playing_faster() -> Wording:
    ways = [
        say(
            "**Redo** plays again what Undo took back. **Go back** reaches the last card turned, "
            "an earlier deal or the start in one choice, and counts as one move. **Undo that** "
            "reverses it."
        ),
        say(
            "**Stacks.** In Spider, cards that descend through several suits move with one tap "
            "when there is room to carry them over a run at a time."
        ),
        say(
            "**Tidy** joins cards to their own suit wherever that gives up nothing. It never turns "
            "a card over."
        ),
        say(
            "**The stock.** In Klondike, **Other moves** lists the moves of every stock card that "
            "you have seen and can reach. Choose one, and the draws are made for you."
        ),
        # Translators: "These" are Redo, Go back, stacks, Tidy and the moves from the stock.
        say(
            "None of these counts as help. Every move and draw that is made for you adds to your "
            "move count, and one Undo takes back all that one press played."
        ),
    ]
    in_chat = [
        say("A lilac outline shows a stack that one tap can move."),
        say("**Open in browser**, where a table offers it, lets you drag the cards."),
    ]
    return Wording(chat=_lines(*ways, *in_chat), browser=_lines(*ways))


def typing_moves() -> str:
    # Translators: What stands in code marks is typed, and is the same in every language.
    opening = say(
        "In Discord, `/spider move`, or **Type moves** in the Menu, plays many moves at once."
    )
    examples = [
        say(
            "`3-7` from column 3 to column 7: the cards that fit there, or into an empty column "
            "the longest run"
        ),
        say("`3-7x2` exactly two cards"),
        say("`deal`, `draw`, `undo`, `redo`, `tidy` as the buttons"),
        say("`w-3` from the waste; `3-f` to a foundation; `fc-3` back from the clubs foundation"),
        say("`3-a`, `a-3` to and from free cell A (to D)"),
        say("`3a 32 7h` as published FreeCell solutions write them, with `h` for home"),
    ]
    closing = say(
        "Put spaces or commas between moves, up to {most} of them. Play stops at the first "
        "illegal move, and you are told why.",
        most=MOST_MOVES,
    )
    return _lines(opening, *(f"- {example}" for example in examples), closing)


def hints_and_reviews() -> str:
    return _lines(
        say("**Hint** sees only what you see. It marks a good move, and one more tap plays it."),
        say(
            "**Rescue**, in the Menu, sees every card. It plays five moves towards a win, not "
            "counting draws. If it finds none, that costs nothing, and it offers to go back to "
            "where one is left."
        ),
        say("**Coach**, a setting, says after each move whether a win is still known."),
        say("**Finish** appears when the rest is certain, and plays it out."),
        say(
            "When a game is over, **Review** shows where it turned and, in Spider, how much was "
            "luck. **Replay** animates it. **History**, on Home, lists your finished games."
        ),
    )


def playing_together() -> str:
    return _lines(
        say(
            "`/spider race` posts a fresh deal. Everyone who joins plays it in private, on a clock "
            "that starts when they join. The quickest win comes first, and the rest are ranked by "
            "progress. Name an `opponent` to make it a **duel**: they have a day to join."
        ),
        say(
            "`/spider together` posts one table where anyone may make the next move, for no points."
        ),
        say(
            "**Challenge**, under a finished game in Discord, lets the channel try your cards, "
            "for no points."
        ),
        say("Klondike and FreeCell have the same commands."),
    )


def daily_deal() -> str:
    return _lines(
        say(
            "Three deals a day, one of each game, the same for everyone and all winnable. "
            "`/solitaire daily` shows them."
        ),
        say(
            "You have **one attempt** at each deal. Its clock starts when you first see it and "
            "never stops. The quickest win without help comes first, then the fewest moves. "
            "It counts in every server where you open it."
        ),
        say(
            "New deals come at the same time for everyone, and a deal that you have begun stays "
            "ranked for two hours more. "
            "Win any of the three, or solve the Daily Puzzle, to keep your **streak**. "
            "One missed day is forgiven, and two in a row end it."
        ),
        say("The most points from a month's deals and puzzles make its **champion**."),
    )


def your_data() -> str:
    return _lines(
        say(
            "I store your Discord id and your name in each server, your settings, "
            "your games and what they earned. I cannot read your messages."
        ),
        say("`/solitaire export` sends you a copy, and `/solitaire forget` erases it."),
    )


def _lines(*lines: str) -> str:
    return "\n".join(lines)
