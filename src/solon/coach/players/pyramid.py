"""The coach for Pyramid. After one pass every card has been seen, and the solver takes over.

Until then it removes a pair only if the pyramid could still be cleared, were any card of the talon
to be had at any time.
"""

from collections.abc import Sequence

from solon.coach.planner import Plan, Planner
from solon.coach.players.clearing import freed
from solon.coach.reasons import all_of
from solon.engine.cards import UNSEEN
from solon.engine.move import DRAW, Move
from solon.engine.seen import Sight
from solon.engine.work import Work
from solon.games.clearing import WASTE
from solon.solver import LOST, UNKNOWN
from solon.solver.pyramid import Pairing, spare_of


class PyramidPlanner(Planner):
    EXACT = 15_000

    def guess(self) -> Work[Plan]:
        position, pairing = self.position, Pairing(self.position)
        talon = [card for card in position.piles["stock"] + position.piles[WASTE] if card != UNSEEN]
        full, spare = pairing.tableau.full, spare_of([*talon, *self.known.unseen])
        bits = {card: bit for bit, card in pairing.tableau.cards.items()}
        possible = pairing.can_clear(full, spare)
        yield

        def worth(move: Move) -> tuple[int, ...]:
            cards = [card for card in (move.source, move.target) if card]
            gone = sum(bits.get(card, 0) for card in cards)
            used = spare_of([card for card in cards if card not in bits])
            if len(cards) == 1:
                return (3,)
            if (
                move == DRAW
                or not gone
                or (possible and not pairing.can_clear(full ^ gone, spare - used))
            ):
                return (int(move == DRAW),)
            return 2, gone.bit_count(), len(pairing.free(full ^ gone)), gone

        moves = sorted(position.moves(), key=worth)[-1:]
        signs = [position.home / 28, len(position.piles["stock"]) / 24, not self.known.unseen]
        return Plan(moves if self.known.unseen else (), signs, UNKNOWN if possible else LOST)

    def without_win(self, promising: list[Move]) -> Work[Plan]:
        return (yield from self.guess())._replace(moves=promising)

    def reason(self, sight: Sight, moves: Sequence[Move]) -> str:
        position, move = sight.position, moves[0]
        if position.play(move).won:
            return ""
        if move.target:
            return freed(position, move)
        if move != DRAW:
            return (
                f"removes {all_of([move.source])}: a King needs no partner, so that costs nothing"
            )
        if len(moves) > 1:
            return ""
        if pairs := [other for other in position.moves() if other.target]:
            cards = all_of([pairs[0].source, pairs[0].target])
            return f"keeps {cards}, which may be needed for other pairs"
        return "no two cards in reach make 13, so turn the stock"
