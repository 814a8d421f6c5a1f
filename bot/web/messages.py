"""The messages that a page may send to the bot. `static/protocol.js` has the same types."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from bot.web.addresses import LONGEST_ADDRESS
from engine.cards import KING
from engine.notation import read_pile
from engine.piles import HOME, Area, Move

_Pile = Annotated[str, Field(pattern="^(10|[1-9a-dw]|f[cdhs])$")]


class _Message(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class Ping(_Message):
    """Asks whether the connection still works."""

    kind: Literal["ping"]


class PageAct(_Message):
    view: int
    """The number of the last view that the page had when the player acted."""


class Open(PageAct):
    """Asks for the screen at an address. An empty address is Home."""

    kind: Literal["open"]
    address: str = Field(max_length=LONGEST_ADDRESS)


class MoveCards(PageAct):
    kind: Literal["move"]
    source: _Pile
    target: _Pile
    size: int = Field(ge=1, le=KING)
    card: str = Field(max_length=2)
    """The code of the first card that the player lifted, such as `TS`.

    It is checked because auto-move may have taken that card before the page knew.
    """

    @property
    def move(self) -> Move:
        target = read_pile(self.target)
        target = HOME if target.area is Area.FOUNDATION else target
        return Move(read_pile(self.source), target, self.size)


class TurnStock(PageAct):
    kind: Literal["stock"]


class Press(PageAct):
    kind: Literal["press"]
    label: str = Field(max_length=150)
    value: str = Field(default="", max_length=100)
    nth: int = Field(default=0, ge=0)
    """Which of the controls with this label was pressed, counting from 0."""


Message = Open | Ping | MoveCards | TurnStock | Press
_MESSAGE: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="kind")])


def read_message(text: str) -> Message | None:
    try:
        return _MESSAGE.validate_json(text)
    except ValidationError:
        return None
