"""What Klondike has from the DOS original, beyond its game file: a peek, and two more options."""

from collections.abc import Mapping

from solon.engine.aspects import View
from solon.engine.cards import NOT_TOLD, Card, StandIn
from solon.engine.move import IllegalMove
from solon.engine.rules import Position
from solon.games import talon
from solon.games.described import Described, FileGuide
from solon.games.description import Description

COLUMNS = "ABCDEFG"
WASTE = "H"


def peek(position: Position) -> Card:
    """The next card of the stock. Looking is not a move."""
    if position.rules.turn != 1:
        raise IllegalMove("You can peek only when turning one card at a time")
    if not position.piles["stock"]:
        raise IllegalMove(talon.NO_STOCK)
    if isinstance(position.piles["stock"][-1], StandIn):
        raise IllegalMove(NOT_TOLD)
    return position.piles["stock"][-1]


class KlondikeView(View):
    def out_of_sight(self, pile: str) -> int:
        down = self.face_down(pile)
        return max(down - 1, 0) if pile == "stock" and self.rules.turn == 1 else down


class KlondikeGuide(FileGuide):
    def patience(self) -> int:
        return 20_000  # Few moves lead from a position, so many positions are quickly tried.


class Klondike(Described):
    ASPECTS = (*Described.ASPECTS, KlondikeView, KlondikeGuide)
    COUNTS = False

    def varied(self, description: Description, options: Mapping[str, str]) -> Description:
        description = super().varied(description, options)
        passes = description.turn if options["passes"] == "limited" else None
        return description._replace(passes=passes, take_back=options["take-back"] == "yes")

    def _notation(self) -> str:
        return r"[A-H]-([A-H]|up)|draw|[A2-9TJQK][CDHS]-[A-H]"
