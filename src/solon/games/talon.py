"""The rules of a stock that is turned onto a waste, which may be turned over for another pass."""

from __future__ import annotations

from solon.engine.move import IllegalMove
from solon.engine.rules import Position

PASSES_LEFT = {None: "unlimited", 0: "none after this", 1: "one more", 2: "two more"}


def can_turn_over(position: Position, waste: str) -> bool:
    """Whether a draw would now turn the waste over."""
    return not position.piles["stock"] and bool(position.piles[waste]) and position.redeals != 0


def can_draw(position: Position, waste: str) -> bool:
    return bool(position.piles["stock"]) or can_turn_over(position, waste)


def drawn(position: Position, waste: str, turn: int = 1) -> Position:
    stock, turned = position.piles["stock"], position.piles[waste]
    if stock:
        return position.with_piles({"stock": stock[:-turn], waste: turned + stock[-turn:][::-1]})
    if not turned:
        raise IllegalMove("No cards are left in the stock or the waste")
    if position.redeals == 0:
        raise IllegalMove("You don't have any more passes through the stock!")
    redeals = None if position.redeals is None else position.redeals - 1
    return position.with_piles({"stock": turned[::-1], waste: ()})._replace(redeals=redeals)


def describe_draw(position: Position) -> str:
    return "turn the stock" if position.piles["stock"] else "turn the waste over"
