"""The coach for Klondike: each way to turn up a card is tried in sampled deals."""

from collections.abc import Sequence
from functools import cached_property, partial
from itertools import takewhile

from solon.coach.known import World
from solon.coach.planner import Planner
from solon.coach.ways import Trials, Way, Worlds
from solon.engine import lookahead
from solon.engine.cards import UNSEEN
from solon.engine.move import DRAW, Move
from solon.engine.work import Work
from solon.games.klondike import WASTE
from solon.solver import klondike_bits as bits
from solon.solver.klondike_bits import BACK, BIT, BUILD, NEXT, UP_MOVES, each, lowest
from solon.solver.klondike_states import Deal, State

POSITIONS = 400
"""To look through for ways of turning up a card."""
RIVALS, CAREFUL_RIVALS = 12, 6
TRIAL_STEPS, CAREFUL_STEPS = 60, 150
"""Of the search in one trial. A longer one would lean more on cards that it should not know."""
MOVE_HANDICAP = 0.003
NEAR_MISS, CAREFUL_NEAR_MISS = 0.9, 0.2
"""What a trial is worth that turns up all but the last card."""

Line = tuple[int, ...]
TURN_STOCK = 0
"""In a line: a draw that shows new cards."""


class KlondikePlanner(Planner):
    TRIALS = 800
    MISJUDGED, CHECKS_HINTS = 0.15, True

    @cached_property
    def _deal(self) -> Deal:
        """With the unseen cards in any order."""
        return Deal(self.known.stand_in().position, self.position.rules.takes_back)

    @cached_property
    def _blind(self) -> bool:
        return UNSEEN in self.position.piles["stock"]

    def choose(self, worlds: Worlds) -> Work[Way]:
        if not (self._blind and self.position.redeals is None):
            return (yield from super().choose(worlds))
        # Going through the stock costs nothing, and then every card of it is known.
        sweep = lookahead.sweep(self._deal.start)
        return Way([*takewhile(lambda move: move.source != WASTE, sweep), DRAW])

    def search(self) -> Work[list[Way]]:
        if self._blind and self.position.redeals is None:
            # A trial knows the whole stock, as anyone does who goes through it first.
            return [(yield from self.valued(())), (yield from self.valued([DRAW]))]
        ways = []
        for line in (yield from self._lines(self._deal, self._blind)):
            moves = self._deal.real_moves(filter(None, line))
            moves += [DRAW] if TURN_STOCK in line else []
            way = yield from self.valued(moves)
            ways.append(way._replace(handicap=MOVE_HANDICAP * len(line)))
        return ways

    def valued(self, moves: Sequence[Move]) -> Work[Way]:
        yield
        end = Deal(self._deal.start.played(moves))
        steps = CAREFUL_STEPS if self.careful else TRIAL_STEPS
        near = CAREFUL_NEAR_MISS if self.careful else NEAR_MISS
        trial = partial(_trial, end, [BIT[card] for card in self.known.unseen], steps)
        return Way(moves, trials=Trials(trial, lambda down: near * (1 - down / 21), self.careful))

    def _lines(self, deal: Deal, blind: bool) -> Work[list[Line]]:
        """The shortest few ways to each card that can be turned up."""
        uncovering = sum(card for card, under in deal.under.items() if under)
        found: dict[int, list[Line]] = {TURN_STOCK: [(TURN_STOCK,)]} if blind else {}
        seen, queue = {deal.first}, [(deal.first, tuple[int, ...]())]
        for tried, (state, line) in enumerate(queue):
            if tried >= POSITIONS * (1 if found else 8):
                break
            for move in each(deal.moves(state)):
                card = bits.card_of(move)
                if blind and card & state.talon and card != deal.waste_top(state):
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
        return [line for _, _, line in sorted(ranked)[: CAREFUL_RIVALS if self.careful else RIVALS]]


def _trial(end: Deal, stand_ins: list[int], steps: int, world: World) -> int:
    """How many cards a short search leaves face down."""
    deal = end.exchanged(dict(zip(stand_ins, map(BIT.__getitem__, world), strict=True)))
    state = deal.first
    depths = {card: i for column in deal.columns for i, card in enumerate(column)}
    depths |= {card << BUILD: i for card, i in depths.items()}
    seen, stack, fewest = set(), list[tuple[State, int]](), _face_down(state)
    moves = deal.moves(state)
    for _ in range(steps):
        if not moves and stack:
            state, moves = stack.pop()
        if not moves or not fewest:
            break
        move = _likeliest(state, moves, depths, deal.bottoms) if moves.bit_count() > 1 else moves
        moves ^= move
        after = deal.after(state, move)
        if after not in seen:
            seen.add(after)
            if moves:
                stack.append((state, moves))
            if move in depths:
                fewest = min(fewest, _face_down(after))
            state, moves = after, deal.moves(after)
    return fewest


def _face_down(state: State) -> int:
    return (state.unmoved & ~state.showing).bit_count()


def _likeliest(state: State, moves: int, depths: dict[int, int], bottoms: int) -> int:
    """The move that a plain player would make: turn a card up, or make way for one that will."""
    if digs := moves & (state.unmoved | state.unmoved << BUILD):
        return max(each(digs), key=depths.__getitem__) if digs.bit_count() > 1 else digs
    heads, builds, ups = state.showing & state.unmoved, moves >> BUILD, moves & UP_MOVES
    return (
        _making_way(builds, heads & ~bottoms, state.talon)
        or (ups and next((up for up in each(ups) if NEXT[up] & heads), 0))
        or _making_way(builds, heads, state.talon)
        or lowest(ups)
        or bits.highest(moves)
    )


def _making_way(builds: int, heads: int, talon: int) -> int:
    """A build that one of these cards could then go onto, at once or after one more."""
    for _ in range(2):
        heads = bits.fitting_under(heads)
        if useful := builds & heads:
            return lowest(useful) << BUILD
        heads &= talon
    return 0
