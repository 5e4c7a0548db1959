"""The words that the coaches of Pyramid, TriPeaks and Golf share."""

from typing import cast

from solon.coach.reasons import all_of, the
from solon.engine.move import Move
from solon.engine.position import Position
from solon.games.clearing import Clearing


def freed(position: Position, move: Move) -> str:
    """What a move that turns up no card does for the tableau."""
    rules, after = cast(Clearing, position.rules), position.play(move)
    before = rules.in_reach(position)
    new = [
        c for c, pile in rules.in_reach(after).items() if c not in before and pile in rules.TABLEAU
    ]
    if new:
        return f"frees {all_of(new)}"
    for pile, place in rules.picked(position, move):
        card = position.piles[pile][place]
        for under in (name for name, covers in rules.COVERS.items() if pile in covers):
            name = (
                "a face-down card" if rules.face_down(position, under) else the(position.top(under))
            )
            return f"takes {the(card)} off {name}, which then has one card on it"
        if pile in rules.TABLEAU:
            return f"clears {the(card)}, the last card of its pile"
    return f"takes {all_of([card for card in (move.source, move.target) if card])} out of the way"
