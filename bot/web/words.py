"""The translated texts that the browser's own scripts show.

They are sent as JSON to `static/words.js`, which fills in their `{placeholders}`.
"""

from bot.web.markup import Json
from engine.cards import ACE, DECK, JACK, KING, QUEEN, Card, Suit
from engine.language import ENGLISH, Language, language_for, say, say_as, say_plural, spoken
from engine.notation import write_pile
from engine.piles import HOME, STOCK, WASTE, cell, column, foundation

MOST_COLUMNS, MOST_CELLS, MOST_CARDS = 10, 4, 2 * len(DECK)


def browsers_language(accept_language: str) -> Language:
    """Return the first language in an Accept-Language header that we have, or else English."""
    for choice in accept_language.split(","):
        tag = choice.partition(";")[0].strip()
        language = language_for(tag)
        if language is not ENGLISH or tag.partition("-")[0] == ENGLISH.code:
            return language
    return ENGLISH


def tag_of(language: Language) -> str:
    """Return a language's tag as HTML writes it, such as `pt-BR`."""
    return language.code.replace("_", "-")


def page_words() -> Json:
    return {
        "language": tag_of(spoken()),
        "texts": _page_texts()
        | _sign_in_texts()
        | _study_texts()
        | _refusal_texts()
        | _keyboard_texts()
        | _screen_reader_texts(),
        "cards": {card.code: _card_name(card) for card in DECK},
        "piles": _pile_names(),
        "faceDown": [_face_down(n) for n in range(MOST_CARDS + 1)],
    }


def _page_texts() -> dict[str, str]:
    return {
        "title": say("Solitaire"),
        "tooOld": say(
            "This browser is too old for the table, which needs iOS 16, Safari 16, Chrome 105 or "
            "Firefox 104. Update it, or play on in Discord."
        ),
        "race": say("The race"),
        "reconnecting": say("Reconnecting… Every move that was confirmed is saved."),
        "unconfirmed": say("The connection dropped. This is the table as it was saved."),
        "otherMoves": say("Other moves"),
        "back": say("Back"),
        "about": say("Sounds, animations and keys"),
        "sounds": say("Sounds"),
        "home": say("Home"),
        "animations": say("Animations"),
        "pointer": say(
            "Drag a card, or tap it for its best place. Tap it again for the next. "
            "To choose the place, press the card until it lights up, let go, and tap there."
        ),
    }


def _sign_in_texts() -> dict[str, str]:
    return {
        "signOut": say("Sign out"),
        "signIn": say("Sign in"),
        "pasteLink": say("Or paste your link here"),
        "notALink": say("That is not one of my links. A link has a # followed by a long code."),
        "deadLink": say("That link has expired, or has been ended."),
        "notSignedOut": say("I could not reach the bot, so this browser is still signed in."),
    }


def _study_texts() -> dict[str, str]:
    return {
        "first": say("The start"),
        "previous": say("Previous"),
        "next": say("Next"),
        "last": say("The end"),
        # Translators: A button that plays the moves one after another, as in a video.
        "play": say_as("a replay", "Play"),
        "pause": say("Pause"),
        "reviewing": say("Reviewing the game…"),
        "position": say("Position"),
        "stepKeys": say("In a review, step through the moves"),
    }


def _refusal_texts() -> dict[str, str]:
    """Return the texts that explain why tapping or dropping a card played no move."""
    return {
        "cardIsFaceDown": say("That card is face down."),
        "cardIsCovered": say("That card is under cards that cannot move with it."),
        "cardHasNoMove": say("That card has nowhere to go."),
        "cardNeedsPlace": say("That card moves only to a place that you choose."),
        "missed": say("That was not over a pile that takes cards."),
        "notNow": say("Cards cannot be moved on this screen."),
        "withdrawn": say("That was meant for another position, so it was not played."),
    }


def _keyboard_texts() -> dict[str, str]:
    return {
        "enterKey": say_as("key", "Enter"),
        "escapeKey": say_as("key", "Esc"),
        "leftAndRight": say("Go to a pile"),
        "upAndDown": say("Take more or fewer cards"),
        "enter": say("Pick up, put down, or twice for the best place"),
        # Translators: What the Esc key does with cards that were picked up.
        "escape": say("Put back"),
        # Translators: These keys do what the Enter key would do on that pile.
        "pileKeys": say("Enter on that column, cell, the waste or a foundation"),
        # Translators: What the keys S, U, R and H do, in that order.
        "letterKeys": say("Stock, Undo, Redo, Hint"),
    }


def _screen_reader_texts() -> dict[str, str]:
    return {
        "pile": say("{pile}: {cards}"),
        "emptyPile": say("{pile}: empty"),
        # Translators: Read aloud. {piles} reads like "Column 3, Cell A", and cannot be declined.
        "holding": say("{cards}. Can go to: {piles}."),
        "holdingInVain": say("{cards}. That has no move."),
        # Translators: The cards that were picked up have been put back.
        "putBack": say("Put back."),
    }


def _face_down(n: int) -> str:
    # Translators: How many cards of a pile are face down.
    return say_plural("{n} face down", "{n} face down", n)


def _card_name(card: Card) -> str:
    ranks = {
        ACE: say_as("card", "ace"),
        JACK: say_as("card", "jack"),
        QUEEN: say_as("card", "queen"),
        KING: say_as("card", "king"),
    }
    rank = ranks.get(card.rank, str(card.rank))
    names = {
        # Translators: Read aloud. {rank} is a number, or "ace", "jack", "queen" or "king".
        Suit.CLUBS: say("{rank} of clubs", rank=rank),
        Suit.DIAMONDS: say("{rank} of diamonds", rank=rank),
        Suit.HEARTS: say("{rank} of hearts", rank=rank),
        Suit.SPADES: say("{rank} of spades", rank=rank),
    }
    return names[card.suit]


def _pile_names() -> dict[str, str]:
    piles = [
        *map(column, range(MOST_COLUMNS)),
        *map(cell, range(MOST_CELLS)),
        *map(foundation, Suit),
        WASTE,
    ]
    names = {write_pile(pile): str(pile.title) for pile in piles}
    # Translators: Spider's finished runs from king to ace.
    return names | {write_pile(HOME): say("Builds"), "stock": STOCK.label}
