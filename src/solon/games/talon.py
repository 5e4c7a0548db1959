"""A stock, which is dealt in rows, or turned onto a waste that may give another pass."""

from solon.engine.move import IllegalMove
from solon.engine.rules import Position

NO_STOCK = "No cards in the stock"
NONE_LEFT = "No cards are left in the stock or the waste"
NO_PASS = "You don't have any more passes through the stock!"


def can_turn_over(position: Position, waste: str) -> bool:
    """Whether a draw would now turn the waste over."""
    return not position.piles["stock"] and bool(position.piles[waste]) and position.redeals != 0


def can_draw(position: Position, waste: str) -> bool:
    return bool(position.piles["stock"]) or can_turn_over(position, waste)


def drawn(position: Position, waste: str) -> Position:
    stock, turned, turn = position.piles["stock"], position.piles[waste], position.rules.turn
    if stock:
        return position.with_piles({"stock": stock[:-turn], waste: turned + stock[-turn:][::-1]})
    if not turned:
        raise IllegalMove(NONE_LEFT)
    if position.redeals == 0:
        raise IllegalMove(NO_PASS)
    redeals = None if position.redeals is None else position.redeals - 1
    return position.with_piles({"stock": turned[::-1], waste: ()})._replace(redeals=redeals)


def row_dealt(position: Position, columns: str) -> Position:
    """With a card from the stock on each column, as far as it goes."""
    if not (stock := position.piles.get("stock")):
        raise IllegalMove(NO_STOCK)
    row = zip(columns, stock[::-1], strict=False)
    grown = {column: (*position.piles[column], card) for column, card in row}
    return position.with_piles({**grown, "stock": stock[: -len(columns)]})
