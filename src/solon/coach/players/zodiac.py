"""The coach for Zodiac: each play, and each cut of the Play pile, is tried in sampled deals."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from random import Random

from solon.coach.known import Known, World
from solon.coach.planner import Planner
from solon.coach.players.zodiac_play import cut_costs, play_plainly
from solon.coach.ways import Trials, Way, Worlds
from solon.engine.cards import KING, RANKS, Card
from solon.engine.move import DRAW, Move
from solon.engine.rules import Position
from solon.engine.seen import Sight
from solon.engine.work import Work
from solon.games.zodiac import SHIFT, reach
from solon.solver.search import BLANK, CARD, CODE

RIVALS = 8
CUTS = 4
"""How many of the likeliest cuts are tried."""
NEAR_MISS = 0.95
"""What a trial is worth for each card that it leaves, against one with a card fewer."""
TRIES, TOO_MANY_LEFT = 5, 50
"""A careful trial is the best of so many tries, unless the first leaves more cards than this."""
CAREFUL_NEAR_MISS = 0.25
TRUST = 0.0002
"""What a cut's cost by eye counts for, beside its trials."""
BURIAL_WORLDS = 100


def coded(position: Position) -> tuple[list[list[int]], list[int]]:
    """The Table piles and then the Draw pile, and the card that each Stack wants."""
    piles = [[CODE[card] for card in position.piles[name]] for name in (*RANKS, "draw")]
    stacks = [
        16 * (slot % 4) + (len(pile) + 1 if slot < 4 else KING - len(pile))
        for slot, pile in enumerate(position.foundations)
    ]
    return piles, stacks


def _card(position: Position, move: Move) -> Card:
    return position.card_at(reach(position, move.source))


def _plays(position: Position) -> list[Move]:
    """The ways to play one card: one whose twin is up, which leaves no choice, or else the first.

    The Table comes before the Play pile, since that shows more cards.
    """
    plays = position.rules.home_moves(position)
    for move in plays:
        if any(_card(position, move) in pile for pile in position.foundations):
            return [move]
    return [move for move in plays if _card(position, move) == _card(position, plays[0])]


def _cuts(position: Position) -> list[tuple[list[Move], float]]:
    """The likeliest ways to leave the Play pile and draw, each with its cost by eye."""
    if not position.piles["draw"]:
        return []
    (*piles, _), stacks = coded(position)
    costs = (position.held and cut_costs(piles, RANKS.index(position.held), stacks)) or [0]
    tops = sorted(range(len(costs)), key=costs.__getitem__)[:CUTS]
    return [([SHIFT] * (len(costs) - 1 - top) + [DRAW], costs[top] - min(costs)) for top in tops]


class ZodiacPlanner(Planner):
    EXACT = 5000
    TRIALS, WORLDS = 800, 20
    MISJUDGED, CHECKS_HINTS = 0.15, True

    def choose(self, worlds: Worlds) -> Work[Way]:
        """One play at a time, so that no race has more than a few rivals."""
        if not (plays := _plays(self.position)):
            return (yield from super().choose(worlds))
        way = yield from self.best_of([self._way([move]) for move in plays], worlds)
        after = (start := self.known.stand_in()).play(way.moves[0])
        if after.shows_more_than(start):
            return way
        rest = yield from ZodiacPlanner(Known.of(after), self.effort).choose(worlds)
        return rest._replace(moves=[*way.moves, *rest.moves])

    def search(self) -> Work[list[Way]]:
        yield
        lines = islice(self._lines(self.known.stand_in()), RIVALS)
        return [self._way(moves)._replace(handicap=TRUST * cost) for moves, cost in lines if moves]

    def _lines(self, sight: Sight) -> Iterator[tuple[list[Move], float]]:
        plays = _plays(sight.position)
        for move in plays:
            if (after := sight.play(move)).shows_more_than(sight):
                yield [move], 0
            else:
                yield from (([move, *rest], cost) for rest, cost in self._lines(after))
        if not plays:
            yield from _cuts(sight.position) or [([], 0)]

    def orders(self) -> list[list[Move]]:
        size = len(self.position.piles.get(self.position.held, ()))
        has_choice = size > 1 and self.position.piles["draw"]
        return [[SHIFT] * shifts + [DRAW] for shifts in range(size)] if has_choice else []

    def valued(self, moves: Sequence[Move]) -> Work[Way]:
        yield
        return self._way(moves)

    def _way(self, moves: Sequence[Move]) -> Way:
        draws = list(moves[-1:]) == [DRAW]
        end = self.position.played(moves[:-1] if draws else moves)
        held = -1 if draws else RANKS.find(end.held or "-")
        tries, near = (TRIES, CAREFUL_NEAR_MISS) if self.careful else (1, 1)
        trial = partial(_trial, *coded(end), held, draws, tries)
        return Way(moves, trials=Trials(trial, lambda left: near * NEAR_MISS**left, self.careful))


def _dealt(
    known: list[list[int]], held: int, draw: bool, world: World
) -> tuple[list[list[int]], list[int], int]:
    """The Table piles, the Draw pile and the Play pile's number."""
    cards = map(CODE.__getitem__, world)
    *piles, draws = ([next(cards) if card == BLANK else card for card in pile] for pile in known)
    if draw:
        held = (draws[-1] & 15) - 1
        piles[held].append(draws.pop())
    return piles, draws, held


def stays_buried(known: Known, shifts: int) -> Counter[Card]:
    """For each card of the Play pile, if that is left after so many shifts: how many trials
    end with a Stack wanting it, and with other cards on it."""
    position, worlds = known.position.played([SHIFT] * shifts), Worlds(known)
    table, wanted = coded(position)
    buried = Counter[Card]()
    for number in range(BURIAL_WORLDS):
        piles, draws, held = _dealt(table, -1, True, worlds[number])
        play_plainly(piles, draws, stacks := wanted[:], held)
        left = set(piles[RANKS.index(position.held)]) & set(stacks)
        buried.update(CARD[code] for code in left)
    return buried


def _trial(
    known: list[list[int]], stacks: list[int], held: int, draw: bool, tries: int, world: World
) -> int:
    piles, draws, held = _dealt(known, held, draw, world)
    fewest = play_plainly([pile[:] for pile in piles], draws[:], stacks[:], held)
    dice = Random("".join(world)) if tries > 1 else None
    for _ in range(tries - 1):
        if 0 < fewest <= TOO_MANY_LEFT:
            again = play_plainly([pile[:] for pile in piles], draws[:], stacks[:], held, dice)
            fewest = min(fewest, again)
    return fewest
