"""La Belle Lucie: one deck in fans that build down, with one lift in the last hand."""

from collections.abc import Iterator

from solon.engine.cards import SUITS, Card, shown
from solon.engine.move import IllegalMove, Move
from solon.engine.piles import Spot
from solon.engine.rules import Position
from solon.games import suits
from solon.games.fans import COLUMNS, Fans
from solon.games.shuffles import ShuffleFormats, ShuffleWording


def lift(card: Card) -> Move:
    return Move(card, verb="lift")


def lift_refusal(position: Position) -> str | None:
    """Why no card at all may be lifted now, if that is so."""
    if position.redeals:
        return "A card can be lifted only after the last shuffle"
    return "You have already lifted a card" if position.grace_used else None


def _buried(position: Position, card: Card) -> Spot:
    for column, pile in position.piles.items():
        if card in pile[:-1]:
            return column, pile.index(card)
    raise IllegalMove("Only a buried card can be lifted")


class LucieWording(ShuffleWording):
    def facts(self) -> dict[str, str]:
        state = "used" if self.position.grace_used else "ready"
        return {**super().facts(), "Lift": "in the last hand" if self.position.redeals else state}

    def describe(self, move: Move) -> str:
        if move.verb != "lift":
            return super().describe(move)
        return f"lift {shown(move.source)} to the top of {_buried(self.position, move.source)[0]}"


class LucieFormats(ShuffleFormats):
    def json_keys(self) -> dict[str, object]:
        return {**super().json_keys(), "lift_used": self.position.grace_used}


class Lucie(Fans):
    ASPECTS = (LucieWording, LucieFormats)
    foundations = suits.one_each(SUITS)
    notation = r"[A-R]-([A-R]|up)|shuffle|lift-[A2-9TJQK][CDHS]"
    STEPS = (1,)

    def laid_out(self, position: Position, cards: list[Card]) -> Position:
        fans = {column: tuple(cards[3 * i : 3 * i + 3]) for i, column in enumerate(COLUMNS)}
        return position.with_piles(fans)

    def other_moves(self, position: Position) -> Iterator[Move]:
        yield from super().other_moves(position)
        if not lift_refusal(position):
            yield from (lift(card) for pile in position.piles.values() for card in pile[:-1])

    def after(self, position: Position, move: Move) -> Position:
        if move.verb != "lift":
            return super().after(position, move)
        if refusal := lift_refusal(position):
            raise IllegalMove(refusal)
        column, place = _buried(position, move.source)
        pile = position.piles[column]
        lifted = (*pile[:place], *pile[place + 1 :], pile[place])
        return position.with_piles({column: lifted})._replace(grace_used=True)

    def picked(self, position: Position, move: Move) -> list[Spot]:
        if move.verb == "lift":
            return [_buried(position, move.source)]
        return super().picked(position, move)
