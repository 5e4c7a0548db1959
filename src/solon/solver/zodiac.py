"""The Zodiac search, which puts off every Shift until its result is needed.

Shifting only turns a pile's ring of cards, so a pile that goes back to the Table is left "uncut":
any of its cards may turn out to be the top one, and playing one settles the cut. A card drawn
onto an uncut pile could be anywhere in the ring, so it is "loose", and always within reach. The
Shifts that make all this true are worked out once a line has been found.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, lru_cache
from heapq import heappush
from itertools import accumulate, count
from random import Random

from solon.engine.cards import RANKS, Card, Pile
from solon.engine.move import DOWN, DRAW, UP, Move
from solon.engine.position import Position
from solon.games.zodiac import PLAY_NAMES, SHIFT
from solon.solver.search import (
    CARD,
    CODE,
    LOST,
    PAUSE,
    UNKNOWN,
    WON,
    Run,
    Search,
    Trail,
    in_turn,
    steps,
)

STATE_LIMIT = 800_000
FIRST, WHOLE, SHORT = 4000, 600, 3000
"""Positions for the complete search's first turn, for its later ones, and for a short search."""
NOISE = 12
DRAWN = -1
"""In a step, in place of a Stack's number."""

# What a position costs. A pile that will not be picked up again weighs more.
CARD_COST = 10
RING_COST, LAST_RING_COST = 12, 25
CUT_COST, LAST_CUT_COST = 3, 20
TANGLE_COST = 3
PASS_COST = 20
"""For each Stack that has passed a card up, and so waits for its twin."""


class _Pile:
    """Made by `ZodiacSearch.pile` alone, so that equal piles are one object."""

    __slots__ = ("cost", "cut", "loose", "reach", "ring")

    def __init__(self, ring: bytes, loose: bytes, cut: bool) -> None:
        self.ring, self.loose, self.cut = ring, loose, cut
        self.reach = frozenset((ring[-1:] if cut else ring) + loose)
        cards = CARD_COST * (len(ring) + len(loose))
        self.cost = (
            cards + RING_COST * len(ring) + CUT_COST * cut,
            cards + LAST_RING_COST * len(ring) + LAST_CUT_COST * cut,
        )

    def tangle(self, stacks: bytes) -> int:
        return _tangle(self.ring, stacks) if self.cut else 0


Node = tuple[int, tuple[_Pile, ...], bytes, bytes, Trail]
"""The piles' cost, the piles, the card that each Stack takes next, the pile from which each
Stack has passed that card up, and the way here."""
NONE = 13
"""In place of a pile's number."""

Play = tuple[int, int, int, _Pile]
"""The pile's number, the card, the Stack, and what is left of the pile."""


def _is_deadlocked(rings: tuple[bytes, ...], stacks: bytes) -> bool:
    """Whether the piles that will never open again block each other.

    This is generous: every other card is taken to be in reach, and one copy to serve both Stacks.
    """
    sealed = list(rings)
    covered = bytearray(b"".join([ring[:-1] for ring in sealed]))
    reached = bytearray(stacks)
    while sealed:
        before = len(covered)
        for i, ring in enumerate(sealed):
            while ring:
                card = ring[-1]
                suit = card >> 4
                ace, king = stacks[suit], stacks[suit + 4]
                # A Stack gets past a card unless every copy that is left of it is covered.
                up, down = reached[suit], reached[suit + 4]
                while up < card and covered.count(up) < 1 + (up <= king):
                    up += 1
                while down > card and covered.count(down) < 1 + (down >= ace):
                    down -= 1
                reached[suit], reached[suit + 4] = up, down
                if not (ace <= card <= up or down <= card <= king):
                    break
                ring = ring[:-1]
                if ring:
                    covered.remove(ring[-1])
            sealed[i] = ring
        sealed = [ring for ring in sealed if ring]
        if sealed and len(covered) == before:
            return True
    return False


def stacks_of(position: Position) -> bytes:
    """The card that each Stack takes next."""
    return bytes(
        16 * (slot % 4) + (len(pile) + 1 if slot < 4 else 13 - len(pile))
        for slot, pile in enumerate(position.foundations)
    )


@cache
def _suit_waits(ace: int, king: int) -> bytes:
    gaps = ((card - ace, king - card) for card in range(ace & ~15, (ace | 15) + 1))
    return bytes(min((gap for gap in both if gap >= 0), default=0) for both in gaps)


@lru_cache(maxsize=5000)
def _waits(stacks: bytes) -> bytes:
    """For `translate`: how many steps the nearest Stack has to make before it takes each card."""
    return b"".join(map(_suit_waits, stacks[:4], stacks[4:])).ljust(256)


@lru_cache(maxsize=50_000)
def _held_up(waits: bytes) -> int:
    return sum(accumulate(reversed(waits), max)) - sum(waits)


def _tangle(ring: bytes, stacks: bytes) -> int:
    """How long the cards of a pile will wait for those above them, in steps of their Stacks."""
    return _held_up(ring.translate(_waits(stacks)))


@lru_cache(maxsize=50_000)
def _tangles(rings: tuple[bytes, ...], stacks: bytes) -> int | None:
    """Of the piles that will never open again. None if they block each other for good."""
    return None if _is_deadlocked(rings, stacks) else sum(_tangle(ring, stacks) for ring in rings)


class ZodiacSearch(Search):
    def run(self) -> Run:
        """One complete search, and in turn with it many short ones that each weigh things anew.

        A win is found either at once or hardly ever, and which it is depends on small things.
        """
        whole = self.search(None)
        for attempt in count():
            short = ZodiacSearch(self.start)
            for search, run in ((self, whole), (short, short.search(Random(attempt)))):
                try:
                    turn = SHORT if search is short else WHOLE if attempt else FIRST
                    for _ in range(turn // PAUSE):
                        yield next(run)
                except StopIteration as end:
                    self.best = search.best
                    return str(end.value)
        return UNKNOWN

    def search(self, dice: Random | None) -> Run:
        """Best-first among the positions after each number of draws, taking those in turn."""
        start, self._dice = self.start, dice
        self._piles: dict[tuple[bytes, bytes, bool], _Pile] = {}
        self._rests: dict[tuple[_Pile, int, bool], list[_Pile]] = {}
        self._draws = [CODE[card] for card in reversed(start.piles["draw"])]
        self._held = [RANKS.find(start.held or "-"), *((c & 15) - 1 for c in self._draws)]
        self._levels: list[list[tuple[int, int, Node]]] = [[] for _ in self._held]
        self._seen: set[tuple[int, tuple[_Pile, ...], bytes, bytes]] = set()
        self._most, self.tables = start.home, [self._seen, *self._levels]
        # For each number of draws, the piles that have been picked up for the last time.
        self._sealed = [{*range(13)} - {*self._held[t + 1 :]} for t in range(len(self._held))]
        piles = tuple(
            self.pile(bytes(CODE[card] for card in start.piles[rank]), b"", rank != start.held)
            for rank in RANKS
        )
        self._push(0, (0, piles, stacks_of(start), bytes([NONE] * 8), ()), 0)
        for tried, (drawn, (_, _, node)) in enumerate(in_turn(self._levels, 1), 1):
            self._expand(drawn, node)
            if self._most == 104:
                return WON
            if len(self._seen) > STATE_LIMIT:
                return UNKNOWN
            if not tried % PAUSE:
                yield PAUSE
        return LOST

    def pile(self, ring: bytes, loose: bytes, cut: bool) -> _Pile:
        key = (ring, loose, cut and len(ring) > 1)
        return self._piles.get(key) or self._piles.setdefault(key, _Pile(*key))

    def _push(self, drawn: int, node: Node, tangle: int) -> None:
        cost, piles, stacks, passed, trail = node
        if (key := (drawn, piles, stacks, passed)) not in self._seen:
            self._seen.add(key)
            noise = int(NOISE * self._dice.random()) if self._dice else 0
            worth = cost + noise + TANGLE_COST * tangle - PASS_COST * passed.count(NONE)
            node = cost + noise, piles, stacks, passed, trail
            heappush(self._levels[drawn], (worth, -len(self._seen), node))

    def _expand(self, drawn: int, node: Node) -> None:
        plays, forced = self._plays(drawn, node)
        while forced:
            node = self._played(drawn, node, plays[0])
            plays, forced = self._plays(drawn, node)
        cost, piles, stacks, passed, trail = node
        # Each Ace Stack wants one more than it holds, and each King Stack 13 less.
        if (home := 48 + sum(stacks[:4]) - sum(stacks[4:])) > self._most:
            self._most, self.best = home, trail
        sealed = [pile.ring for rank in self._sealed[drawn] if (pile := piles[rank]).cut]
        if (tangle := _tangles(tuple(sealed), stacks)) is None:
            return
        for play in plays:
            # Until its own turn comes, a position is taken to differ only in the pile played from.
            rank, _, _, rest = play
            after, change = self._played(drawn, node, play), 0
            if rank in self._sealed[drawn]:
                change = rest.tangle(after[2]) - piles[rank].tangle(stacks)
            self._push(drawn, after, tangle + change)
        if drawn < len(self._draws) and (passed := self._passed_up(plays, piles, passed)):
            rank, card = self._held[drawn + 1], self._draws[drawn]
            old = piles[rank]
            if old.cut:
                new = self.pile(old.ring + bytes((card,)), old.loose, False)
            else:
                new = self.pile(old.ring, bytes(sorted((*old.loose, card))), False)
            cost += new.cost[rank in self._sealed[drawn + 1]] - old.cost[0]
            piles = (*piles[:rank], new, *piles[rank + 1 :])
            self._push(drawn + 1, (cost, piles, stacks, passed, (trail, rank, card, DRAWN)), tangle)

    def _passed_up(self, plays: list[Play], piles: tuple[_Pile, ...], before: bytes) -> bytes:
        """What a draw now would pass up, or nothing if that leaves a Stack with no card to take.

        A play that settles no cut gains nothing by waiting, so if it waits, it is for the twin.
        """
        passed = bytearray(before)
        for rank, card, stack, rest in plays:
            twin_could_be_here = rank == (card & 15) - 1 or card in rest.ring + rest.loose
            if rest.cut <= piles[rank].cut and not twin_could_be_here:
                if passed[stack] != NONE:
                    return b""
                passed[stack] = rank
        return bytes(passed)

    def _plays(self, drawn: int, node: Node) -> tuple[list[Play], bool]:
        """Every play, or else one that is forced: it has one place to go and settles no cut."""
        (_, piles, stacks, passed, _), held, plays = node, self._held[drawn], []
        wanted = frozenset(stacks)
        for rank, pile in enumerate(piles):
            for card in wanted & pile.reach:
                key = (pile, card, rank == held)
                rests = self._rests.get(key) or self._rests.setdefault(
                    key, list(self._without(*key))
                )
                ace, king = card >> 4, (card >> 4) + 4
                twin_is_up = stacks[ace] > card or stacks[king] < card
                if twin_is_up and rests[0].cut <= pile.cut:
                    return [(rank, card, ace if stacks[ace] == card else king, rests[0])], True
                for stack in (ace, king):
                    if stacks[stack] == card and passed[stack] != rank:
                        plays += [(rank, card, stack, rest) for rest in rests]
        return plays, False

    def _without(self, pile: _Pile, card: int, held: bool) -> Iterator[_Pile]:
        ring, loose = pile.ring, pile.loose
        if card in loose:
            yield self.pile(ring, loose.replace(bytes((card,)), b"", 1), pile.cut)
        for place, found in enumerate(ring):
            if found == card and held:
                yield self.pile(ring[:place] + ring[place + 1 :], loose, False)
            elif found == card and (not pile.cut or place == len(ring) - 1):
                yield self.pile(ring[place + 1 :] + ring[:place], loose, True)

    def _played(self, drawn: int, node: Node, play: Play) -> Node:
        (cost, piles, stacks, passed, trail), (rank, card, stack, rest) = node, play
        last = rank in self._sealed[drawn]
        after = stacks[:stack] + bytes((card + 1 if stack < 4 else card - 1,)) + stacks[stack + 1 :]
        return (
            cost + rest.cost[last] - piles[rank].cost[last],
            (*piles[:rank], rest, *piles[rank + 1 :]),
            after,
            passed[:stack] + bytes((NONE,)) + passed[stack + 1 :],
            (trail, rank, card, stack),
        )

    def line(self, trail: Trail) -> list[Move]:
        story = [(RANKS[rank], CARD[card], stack) for rank, card, stack in steps(trail)]
        # What happens to each pile, in order.
        events: dict[str, list[tuple[str, Card]]] = {rank: [] for rank in RANKS}
        held = self.start.held
        for rank, card, stack in story:
            if stack == DRAWN and held:
                events[held].append(("put back", ""))
            held = rank if stack == DRAWN else held
            events[rank].append(
                ("drawn" if stack == DRAWN else "held" if rank == held else "top", card)
            )
        choices = {rank: iter(_choices(self.start.piles[rank], events[rank])) for rank in RANKS}

        moves, held = [], self.start.held
        for rank, _, stack in story:
            if stack == DRAWN:
                moves += [SHIFT] * (next(choices[held]) if held else 0) + [DRAW]
                held = rank
            else:
                name = PLAY_NAMES[next(choices[rank])] if rank == held else rank
                moves.append(Move(name, UP if stack < 4 else DOWN))
        return moves


def _choices(first: Pile, events: list[tuple[str, Card]]) -> tuple[int, ...]:
    """For one pile: how often to Shift before each putting back, and which held card to take."""

    @cache
    def rest(pile: Pile, at: int) -> tuple[int, ...] | None:
        if at == len(events):
            return ()
        what, card = events[at]
        if what == "drawn":
            return rest((*pile, card), at + 1)
        if what == "top":
            return rest(pile[:-1], at + 1) if pile[-1] == card else None
        if what == "held":
            options = {i: pile[:i] + pile[i + 1 :] for i, found in enumerate(pile) if found == card}
        else:
            options = {turns: pile[-turns:] + pile[:-turns] for turns in range(len(pile) or 1)}
        for choice, after in options.items():
            if (later := rest(after, at + 1)) is not None:
                return (choice, *later)
        return None

    found = rest(first, 0)
    assert found is not None, "the search found a line that no Shifts can play"
    return found
