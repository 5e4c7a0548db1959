"""What the coach says in Zodiac, which is mostly about the order that a pile is left in."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations

from solon.coach.acts import Act, run_length, the, times
from solon.coach.known import Known
from solon.coach.players.zodiac import stays_buried
from solon.coach.teacher import Lapse, Principle, Reason, Teacher
from solon.coach.ways import Way
from solon.engine.aspects import Wording
from solon.engine.cards import KING, RANK, RANKS, SUITS, Card, Pile, shown
from solon.engine.move import DOWN, DRAW, UP, Move
from solon.engine.piles import STACK_NAMES
from solon.engine.rules import Position
from solon.engine.text import counted
from solon.games.zodiac import SHIFT

SUIT_ORDER = Principle("Keep suits in order", "Left a card over one that must go first, {}")
SOONEST = Principle("Soonest on top", "Left a card that was soon wanted under others, {}")
PLAY_ALL = Principle("Play all you can", "Drew {} with a card to play")
TWINS = Principle("Choose the twin", "Played the wrong twin, or on the wrong Stack, {}")

CLEARLY_MORE = 3
"""Of the hundred trials that `stays_buried` makes."""


def waits(position: Position, card: Card) -> dict[str, int]:
    """For each Stack that still needs this card: how many others it must take first."""
    suit = SUITS.index(card[1])
    up = RANK[card] - 1 - len(position.foundations[suit])
    down = KING - RANK[card] - len(position.foundations[suit + 4])
    return {way: wait for way, wait in ((UP, up), (DOWN, down)) if wait >= 0}


def _wait(position: Position, card: Card) -> int:
    return min(waits(position, card).values())


def _in_one_line(position: Position, pile: Pile) -> Iterator[tuple[Card, Card, str, bool]]:
    """Pairs that only one Stack can take: the upper, the lower, the Stack, and if they clash."""
    for lower, upper in combinations(pile, 2):
        own, other = waits(position, upper), waits(position, lower)
        if upper[1] == lower[1] and len(own) == 1 and own.keys() == other.keys():
            (way,) = own
            yield upper, lower, way, own[way] > other[way]


def _clashes(position: Position, pile: Pile) -> list[tuple[Card, Card, str]]:
    return [(up, low, way) for up, low, way, clash in _in_one_line(position, pile) if clash]


def _depth(pile: Pile, card: Card) -> int:
    return pile[::-1].index(card)


class ZodiacTeacher(Teacher):
    PRINCIPLES = (SUIT_ORDER, SOONEST, PLAY_ALL, TWINS)
    IDLING = PLAY_ALL

    def why(self, acts: list[Act], way: Way) -> Reason:
        act, position = acts[0], self.position
        pile = position.piles.get(position.held, ())
        if act.move == SHIFT:
            shifts = run_length([act.move for act in acts])
            words, principle = self._merit(acts[shifts - 1].after.piles[position.held], pile)
            return Reason(f"shift {times(shifts)}: {words}", principle)
        if act.move != DRAW:
            return self._why_play(act)
        if position.rules.home_moves(position):
            return Reason("opens another pile, and keeps back the cards that fit")
        if len(pile) < 2:
            return Reason("no card fits a Stack, so open another pile")
        words, principle = self._merit(pile, ())
        return Reason(f"draw now: {words}", principle)

    def solvers_reason(self, moves: Sequence[Move], to_win: int) -> Reason:
        reason = super().solvers_reason(moves, to_win)
        if moves[0] != SHIFT:
            return reason
        shifted = self.position.played(moves[: run_length(moves)])
        return Reason(f"Leaves {the(shifted.piles[shifted.held][-1])} on top. {reason.words}")

    def _merit(self, pile: Pile, now: Pile) -> Reason:
        """What is good in an order of the Play pile, against its order now if that is another."""
        position, top = self.position, pile[-1]
        clashes = _clashes(position, now)
        for upper, lower, way, clash in _in_one_line(position, pile):
            if not clash and ((lower, upper, way) in clashes or not now):
                return Reason(f"{the(upper)} must come out before {the(lower)}", SUIT_ORDER)
        soonest = min(pile[::-1], key=lambda card: _wait(position, card))
        latest = max(pile, key=lambda card: _wait(position, card))
        is_tie = sum(_wait(position, card) == _wait(position, top) for card in pile) > 1
        if soonest == top and is_tie and now and (card := self._more_often_buried(now, pile)):
            return Reason(f"{the(card)} then less often stays buried", SOONEST)
        if soonest == top:
            return Reason(f"no card here is wanted sooner than {the(top)}, left on top", SOONEST)
        if card := self._more_often_buried(self._topped_by(soonest), pile):
            words = f"{the(soonest)} is wanted first, but on top tends to bury {the(card)}"
            return Reason(words)
        if now and _wait(position, top) < _wait(position, now[-1]):
            return Reason(f"{the(top)} on top is wanted sooner than {the(now[-1])}", SOONEST)
        if _depth(pile, soonest) < (_depth(now, soonest) if now else len(pile) // 2):
            under = counted(_depth(pile, soonest), "card")
            return Reason(f"{the(soonest)}, wanted soonest, is left under only {under}", SOONEST)
        # That is no merit if the card that is wanted soonest lies deeper still.
        at_least = _depth(now, latest) if now else len(pile) // 2 - 1
        if _depth(pile, latest) > max(at_least, _depth(pile, soonest)):
            under = counted(_depth(pile, latest), "card")
            return Reason(f"{the(latest)}, wanted last, is left under {under}", SOONEST)
        wait = counted(_wait(position, top), "card")
        return Reason(f"leaves {the(top)} on top, with {wait} to go before it")

    def _topped_by(self, card: Card) -> Pile:
        pile = self.position.piles[self.position.held]
        place = len(pile) - _depth(pile, card)
        return pile[place:] + pile[:place]

    def _buried(self, order: Pile) -> Counter[Card]:
        pile = self.position.piles[self.position.held]
        shifts = next(n for n in range(len(pile)) if pile[-n:] + pile[:-n] == order)
        return stays_buried(Known.of(self.sight), shifts)

    def _more_often_buried(self, order: Pile, other: Pile) -> Card:
        """The card that suffers most from lying deeper in one order, if any clearly does."""
        if not self.position.piles["draw"]:
            return ""
        more = self._buried(order) - self._buried(other)
        deeper = [card for card in order if _depth(order, card) > _depth(other, card)]
        card = max(deeper, key=more.__getitem__, default="")
        return card if more[card] >= CLEARLY_MORE else ""

    def _why_play(self, act: Act) -> Reason:
        position, card, way = self.position, act.cards[0], act.move.target
        plays = [Act.of(position, move) for move in position.rules.home_moves(position)]
        rivals = [other.move for other in plays if other.cards == [card] and other.move != act.move]
        start, principle = f"plays {the(card)}", TWINS if rivals else PLAY_ALL
        if any(rival.source != act.move.source for rival in rivals):
            start = f"plays this {shown(card)} rather than its twin"
        if any(rival.target != way for rival in rivals):
            start += f" on the {STACK_NAMES[way]}"
        rank = RANK[card] + (-1 if way == DOWN else 1)
        if act.source != position.held and len(pile := position.piles[act.source]) > 1:
            return Reason(f"{start}, to uncover {the(pile[-2])}", principle)
        if not 1 <= rank <= KING:
            return Reason(f"{start}, which completes its {STACK_NAMES[way]}", principle)
        following = RANKS[rank - 1] + card[1]
        nexts = (Act.of(act.after, move) for move in position.rules.home_moves(act.after))
        if any(other.cards == [following] and other.move.target == way for other in nexts):
            return Reason(f"{start}, so that {the(following)} can follow", principle)
        return Reason(f"{start}, so that its Stack wants {the(following)}", principle)

    def deed(self, lapse: Lapse) -> Reason:
        act, position = lapse.act, self.position
        plays = [other for other in lapse.better if other.cards]
        if act.move == DRAW and plays:
            for other in plays:
                if other.source == position.held and other.is_legal_in(position):
                    return Reason(f"puts {the(other.cards[0])} back unplayed", PLAY_ALL)
            return Reason(f"leaves {the(plays[0].cards[0])} unplayed", PLAY_ALL)
        if act.move == DRAW:
            return self._poor_order(position.piles[position.held], lapse.better[-1].before)
        for other in (other for other in plays if other.cards == act.cards):
            if other.source != act.source:
                pile = Wording.of(position).pile_name(other.source)
                under = counted(len(position.piles[other.source]) - 1, "other card")
                return Reason(f"leaves its twin in {pile}, with {under}", TWINS)
            if other.move.target != act.move.target:
                stack, card = STACK_NAMES[other.move.target], shown(act.cards[0])
                return Reason(f"leaves the {stack} waiting for the other {card}", TWINS)
        return Reason(f"commits {the(act.cards[0])} before the choice need be made", TWINS)

    def _poor_order(self, pile: Pile, shifted: Position) -> Reason:
        position, better = self.position, shifted.piles[self.position.held]
        buried = self._more_often_buried(pile, better)
        for upper, lower, way in _clashes(position, pile):
            if (upper, lower, way) not in _clashes(position, better) and buried in ("", lower):
                place = "on" if _depth(pile, lower) == _depth(pile, upper) + 1 else "over"
                words = f"leaves {the(upper)} {place} {the(lower)}"
                return Reason(f"{words}, and both are bound for the {STACK_NAMES[way]}", SUIT_ORDER)
        if buried:
            under = f"leaves {the(buried)} under {counted(_depth(pile, buried), 'card')}"
            return Reason(f"{under}, where it more often stays buried when wanted", SOONEST)
        deeper = [card for card in pile if _depth(pile, card) > _depth(better, card)]
        card = min(deeper or pile, key=lambda card: _wait(position, card))
        under, wait = counted(_depth(pile, card), "card"), counted(_wait(position, card), "card")
        words = f"leaves {the(card)} under {under}, with only {wait} to go before it"
        return Reason(words, SOONEST)

    def loss(self, lapse: Lapse) -> str:
        is_order = lapse.act.move == DRAW and not any(act.cards for act in lapse.better)
        return "" if is_order else super().loss(lapse)
