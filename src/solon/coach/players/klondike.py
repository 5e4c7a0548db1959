"""The coach for Klondike: each way to turn up a card is tried in sampled deals."""

from __future__ import annotations

from collections.abc import Sequence

from solon.coach import reasons
from solon.coach.planner import Plan, Planner, race, signs_of
from solon.engine import lookahead
from solon.engine.move import DRAW, Move
from solon.engine.seen import Sight
from solon.engine.work import Work
from solon.games.klondike import WASTE, takes_back, turn
from solon.solver.klondike_states import ALL, BACK, BUILD, FIRST_TWINS, Deal, State, card_of

POSITIONS = 400
"""To look through for ways of turning up a card."""
RIVALS, TRIALS = 6, 120
STEPS = 60
"""Of the search in one trial. A longer one would lean more on cards that it should not know."""
MOVE_DOUBT = 0.003
NEAR_MISS = 0.6
"""What a trial is worth that turns up all but the last card."""

Line = tuple[int, ...]
TURN_STOCK = 0
"""In a line: a draw that shows new cards."""


class KlondikePlanner(Planner):
    def guess(self) -> Work[Plan]:
        sight = self.known.sample(self.dice)
        position, unseen = sight
        if "stock" in unseen and position.redeals is None:
            # Going through the stock costs nothing, and then every card of it is known.
            first = [move for move in lookahead.sweep(position)[:1] if move.source != WASTE]
            _, results = yield from race([()], self._world, self._trial, self.budget(TRIALS))
            return Plan(first or [DRAW], signs_of(results))
        deal = Deal(position, takes_back(position))
        lines = yield from self._lines(deal, "stock" in unseen)
        if not lines:
            return Plan()
        line, results = yield from race(
            lines,
            self._world,
            self._trial,
            self.budget(TRIALS),
            [MOVE_DOUBT * len(line) for line in lines],
        )
        moves = deal.real_moves(filter(None, line))
        return Plan([*moves, DRAW] if TURN_STOCK in line else moves, signs_of(results))

    def reason(self, sight: Sight, moves: Sequence[Move]) -> str:
        acts = reasons.acts_of(sight.position, moves)
        regroups = moves[0].source == WASTE and turn(sight.position) == 3 and DRAW in moves
        if regroups and not reasons.link(acts[0], acts[1:]):
            card = reasons.the(acts[0].cards[0])
            return reasons.with_aim(f"plays {card} so that the draws show other cards", acts)
        if list(moves) != [DRAW] or "stock" not in sight.unseen:
            return ""
        if sight.position.redeals is None:
            return "go through the stock first: it costs nothing, and shows what you can use"
        return "new cards from the stock look better than any move on the table"

    def _lines(self, deal: Deal, blind: bool) -> Work[list[Line]]:
        """The shortest few ways to each card that can be turned up."""
        uncovering = sum(card for card, under in deal.under.items() if under)
        found: dict[int, list[Line]] = {TURN_STOCK: [(TURN_STOCK,)]} if blind else {}
        seen, queue = {deal.first}, [(deal.first, tuple[int, ...]())]
        for tried, (state, line) in enumerate(queue):
            if tried >= POSITIONS * (1 if found else 8):
                break
            moves = deal.moves(state)
            _, _, talon, *_ = state
            while moves:
                move = moves & -moves
                moves ^= move
                card = card_of(move)
                if blind and card & talon and card != deal.waste_top(state):
                    continue
                if card & uncovering and not move >> BACK:
                    found.setdefault(move, []).append((*line, move))
                elif (after := deal.after(state, move)) not in seen:
                    seen.add(after)
                    queue.append((after, (*line, move)))
                    if blind:
                        found.setdefault(move, []).append((*line, move, TURN_STOCK))
            if not tried % 200:
                yield
        ranked = [(i, len(line), line) for ways in found.values() for i, line in enumerate(ways)]
        return [line for _, _, line in sorted(ranked)[:RIVALS]]

    def _world(self) -> Deal:
        return Deal(self.known.sample(self.dice).position)

    def _trial(self, line: Line, deal: Deal) -> float:
        """1 if a short search wins from the end of the line, and else less for each card left."""
        state = deal.first
        for move in line:
            state = deal.after(state, move) if move else deal.after_draw(state)
        depths = {card: i for column in deal.columns for i, card in enumerate(column)}
        seen, stack, fewest = set(), [(state, deal.moves(state))], _face_down(state)
        for _ in range(STEPS):
            while stack and not stack[-1][1]:
                stack.pop()
            if not stack or not fewest:
                break
            state, moves = stack.pop()
            move = _likeliest(state, moves, depths) if moves & moves - 1 else moves
            stack.append((state, moves ^ move))
            if (after := deal.after(state, move)) not in seen:
                seen.add(after)
                fewest = min(fewest, _face_down(after))
                stack.append((after, deal.moves(after)))
        return NEAR_MISS * (1 - fewest / 21) if fewest else 1


def _face_down(state: State) -> int:
    showing, unmoved, _, _, _, _, _ = state
    return (unmoved & ~showing).bit_count()


def _likeliest(state: State, moves: int, depths: dict[int, int]) -> int:
    """The move that a plain player would make: turn a card up, or make way for one that will."""
    showing, unmoved, talon, _, _, _, _ = state
    if digs := moves & (unmoved | unmoved << BUILD):
        best, deepest = 0, -1
        while digs:
            move = digs & -digs
            digs ^= move
            if (depth := depths[move >> BUILD or move]) > deepest:
                best, deepest = move, depth
        return best
    heads = showing & unmoved
    builds = moves >> BUILD
    for _ in range(2):
        heads = ((heads | heads >> 1) & FIRST_TWINS) * 3 << 4
        if useful := builds & heads:
            return (useful & -useful) << BUILD
        heads &= talon
    if ups := moves & ALL:
        return ups & -ups
    return 1 << moves.bit_length() - 1
