"""The admin's page for the champion's role."""

from collections.abc import Collection

from bot.actions.admin import StopChampionRole
from bot.render.words import listed
from bot.screens.names import plain
from bot.screens.screen import Button, Row, Screen, Style, page
from bot.screens.status import warning
from engine.language import Phrase, say

_ROLE = Phrase(
    "Last month's champion can hold a role of your choice. I move it each month, and after a void "
    "or a bar."
)
_TO_CHOOSE = Phrase("Choose the role with `/solitaire-admin champion`. Use one that opens nothing.")


def no_role_page() -> Screen:
    return _role_page(f"{say('No role is chosen.')} {_ROLE}")


def role_page(role: str | None, champions: Collection[str], trouble: Phrase | None) -> Screen:
    """`role` is its name, if it still exists. `trouble` is why it cannot be given."""
    lines = [say("Each month's champion holds **{role}**.", role=plain(role))] if role else []
    if trouble:
        lines.append(warning(str(trouble)))
    elif champions:
        names = [f"**{plain(name)}**" for name in champions]
        lines.append(say("This month it goes to {names}.", names=listed(names)))
    else:
        lines.append(
            say("Nobody has it now: last month had no champion, or one who keeps their name out.")
        )
    off = Button(say("Turn off"), StopChampionRole(), Style.DANGER)
    return _role_page("\n".join(lines), Row([off]))


def _role_page(state: str, *rows: Row) -> Screen:
    return page("## " + say("Champion's role"), state, f"-# {_TO_CHOOSE}", *rows)
