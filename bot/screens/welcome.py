"""What someone who has never played a solitaire reads before a ranked clock starts in it."""

from bot.actions.action import Action
from bot.actions.deals import Start
from bot.actions.help import OpenHelp
from bot.actions.home import PlayVariant
from bot.model.saved_game import Seat
from bot.screens.puzzle_buttons import LEARN
from bot.screens.screen import Button, Row, Screen, Style, page
from engine.catalog import SPIDER, Variant


def welcome(seat: Seat, variant: Variant, asked: Action) -> Screen:
    solitaire = variant.solitaire
    learn = LEARN if solitaire is SPIDER else LEARN._replace(action=OpenHelp(solitaire.key))
    easiest, *harder = solitaire.variants
    easy = Button("Easy game" if harder else "Warm-up game", PlayVariant(easiest))
    closing = f"Ranking closes <t:{seat.closes_at:.0f}:R>. " if seat.closes_at else ""
    return page(
        f"### New to {solitaire.title}?\n**Goal.** {solitaire.goal}",
        "**Start** deals the cards and starts your clock. You get one attempt. "
        "The quickest win comes first.",
        Row([learn, easy, Button("Start", Start(asked), Style.MAIN)]),
        f"-# {closing}Learning or playing another game first does not use up your attempt.",
    )
