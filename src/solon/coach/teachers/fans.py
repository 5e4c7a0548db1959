"""What the coach says in Intelligence and La Belle Lucie, where a hand can be counted out."""

from collections import Counter

from solon.coach import chance
from solon.coach.acts import Act, acts_of, the
from solon.coach.known import Known
from solon.coach.players.fans import SIZES
from solon.coach.reasons import fitted, needing
from solon.coach.teacher import Lapse, Principle, Reason, Teacher
from solon.coach.ways import Measures, Way
from solon.engine.aspects import Guide
from solon.engine.cards import RANK, SUIT_WORDS
from solon.engine.text import counted
from solon.games.shuffles import SHUFFLE

SHUFFLE_LAST = Principle("Shuffle last", "Shuffled {} with cards still to be had")
BURY_NOTHING = Principle("Bury nothing", "Buried a card that was needed, {}")
REFILLS = Principle("Play for refills", "Let a refill go, {}")
KEEP_A_BASE = Principle("Keep a base", "Sent up a card that was needed to build on, {}")
TWINS = Principle("Choose the twin", "Sent up the wrong twin {}")
WORK_BACKWARDS = Principle("Work backwards", "Moved with no card in view to free, {}")
NEXT_HAND = Principle("Shape the next hand", "Steered towards a hard next hand, {}")
LIFT = Principle("Save the lift", "Spent the lift on the wrong card {}")

FAN = 3
"""Cards that a shuffle deals to a column."""
# How the names of a next hand's measures end, by what they are about.
OF_SUITS = ("suits", "spread", "spread, few cards", "longest run")
OF_FANS = ("fan of one", "fan of two")
OF_SIZE = tuple(f" {size} cards" for size in SIZES)


def _is_shape(lapse: Lapse) -> bool:
    """Whether a way gets as many cards up as the best one, and only leaves a worse hand."""
    both_shuffle = lapse.way.moves[-1] == lapse.best.moves[-1] == SHUFFLE
    return both_shuffle and lapse.way.cards_left <= lapse.best.cards_left


class FanTeacher(Teacher):
    COVERING, IDLING = BURY_NOTHING, SHUFFLE_LAST

    def why(self, acts: list[Act], way: Way) -> Reason:
        if acts[0].move != SHUFFLE:
            return super().why(acts, way)
        best, left = self.best or way, counted(self._left, "card")
        if SHUFFLE not in best.moves[:1]:
            return self._too_soon(way, best)
        now = f"{self._figure(best.measures)} with {left} left"
        if best.most_home is None:
            return Reason(f"ends this hand: {now}")
        if fewer := best.most_home - self.position.home:
            fewest = f"{self._figure(best.fullest)} with the fewest, {self._left - fewer}"
            return Reason(f"stop digging: {now}, and {fewest}", NEXT_HAND)
        if best.cut_short:
            return Reason(f"no more was found to go up: {now}", SHUFFLE_LAST)
        return Reason(f"the hand is over: {now}, the fewest that it can reach", SHUFFLE_LAST)

    @property
    def _left(self) -> int:
        return self.position.rules.goal - self.position.home

    def _figure(self, measures: Measures) -> str:
        return chance.estimate(self.position.rules, measures).figure

    def _too_soon(self, shuffle: Way, best: Way) -> Reason:
        """What could still be had, with the chance now and at the fewest cards."""
        known, more = Known.of(self.sight), self._going_up(best)
        top = chance.of(best, known)
        odds = min(chance.of(shuffle, known), top).figure
        now = f"{odds} to win with {self._left} left"
        if best.is_won:
            words = (
                f"every card could have gone up: {odds} with {self._left} left, certain with none"
            )
        elif refilled := next((act.source for act in self._whole(best) if act.refills), ""):
            words = f"gives up a refill of {refilled}: {now}, {top.figure} if you play on"
        else:
            words = f"{counted(more, 'more card')} could have gone up: "
            later = f"{top.figure} with {self._left - more}"
            if best.most_home and best.most_home > self.position.home + more:
                fewest = self.position.rules.goal - best.most_home
                later += f", {self._figure(best.fullest)} with {fewest}"
            words = fitted(f"{words}{now}, {later}", f"{words}{odds} with {self._left}, {later}")
        return Reason(words, SHUFFLE_LAST)

    def _poor_hand(self, lapse: Lapse) -> str:
        """By whichever of its measures counts most against it."""
        own, best = lapse.way.measures, lapse.best.measures
        weights = chance.weights_of(self.position.rules)

        def harm(*kinds: str) -> float:
            names = (name for name in {*own, *best} if name.endswith(kinds))
            return sum(weights[name] * (best.get(name, 0) - own.get(name, 0)) for name in names)

        size, other = lapse.way.cards_left, lapse.best.cards_left
        end = self.position.played(lapse.way.moves[:-1])
        suits = Counter(card[1] for pile in end.piles.values() for card in pile)
        ((suit, count),) = suits.most_common(1)
        harms = {f"whose {count} {SUIT_WORDS[suit]} tend to block each other": harm(*OF_SUITS)}
        if size % FAN != other % FAN and size % FAN != 1:
            harms["with no column of one card, which is easy to clear"] = harm(*OF_FANS)
        if -(-size // FAN) < -(-other // FAN):
            harms[f"with fewer columns to build on than one of {other}"] = harm(*OF_SIZE)
        return f"leads to a hand of {counted(size, 'card')}, {max(harms, key=harms.__getitem__)}"

    def deed(self, lapse: Lapse) -> Reason:
        act = lapse.act
        if _is_shape(lapse):
            return Reason(self._poor_hand(lapse), NEXT_HAND)
        if act.move == SHUFFLE:
            return self._too_soon(lapse.way, lapse.best)
        words, principle = super().deed(lapse)
        if not act.onto or any(act.onto in (other.onto, *other.cards) for other in lapse.better):
            return Reason(words, principle)
        # What it covers matters less than what lies under that.
        under = self.position.piles[act.move.target][:-1]
        line = self._whole(lapse.best)
        needed = [o.cards[0] for o in line if o.source == act.move.target and o.cards[0] in under]
        lower = [card for card in under if card[1] == act.onto[1] and RANK[card] < RANK[act.onto]]
        for card in needed + lower:
            return Reason(f"buries {the(card)} deeper in {act.move.target}", BURY_NOTHING)
        return Reason(words, principle)

    def _whole(self, way: Way) -> list[Act]:
        """To the end of the hand. A way never touches the cards that its refills bring."""
        return acts_of(self.position, [move for move in way.moves if move != SHUFFLE])

    def _going_up(self, way: Way) -> int:
        return sum(act.goes_up for act in self._whole(way))

    def loss(self, lapse: Lapse) -> str:
        # What a search that was cut off did not find may still be there.
        if lapse.act.move == SHUFFLE or _is_shape(lapse) or lapse.way.cut_short:
            return ""
        own, best = (sum(act.refills for act in self._whole(w)) for w in (lapse.way, lapse.best))
        if own < best:
            left = counted(own, "refill") if own else "no refill"
            return f"leaves {left} in sight" + (f", of {best}" if own else "")
        if own or lapse.way.most_home is None:
            return "leaves the columns harder to clear" if own else ""
        fewer = self.position.home + self._going_up(lapse.best) - lapse.way.most_home
        return f"leaves {counted(fewer, 'card')} fewer to go up" if fewer > 0 else ""


class IntelligenceTeacher(FanTeacher):
    PRINCIPLES = (REFILLS, BURY_NOTHING, KEEP_A_BASE, TWINS, SHUFFLE_LAST, NEXT_HAND)
    DIGGING, HOLDING_BACK = REFILLS, KEEP_A_BASE

    def why(self, acts: list[Act], way: Way) -> Reason:
        reason, act = super().why(acts, way), acts[0]
        if act.goes_up and Guide.of(self.position).leaves_choice(act.move):
            return reason._replace(principle=TWINS)
        return reason

    def deed(self, lapse: Lapse) -> Reason:
        act = lapse.act
        for other in self._whole(lapse.best) if act.goes_up and not _is_shape(lapse) else ():
            if other.onto == act.cards[0] and other.move.target == act.source:
                words = f"sends up {the(other.onto)}, which was to take {the(other.cards[0])}"
                return Reason(words, KEEP_A_BASE)
            if other.goes_up and other.cards == act.cards and other.source != act.source:
                words = f"leaves its twin in {other.source}"
                under = f", on {the(other.left_behind[-1])}" if other.left_behind else ""
                return Reason(words + under, TWINS)
        return super().deed(lapse)


class LucieTeacher(FanTeacher):
    PRINCIPLES = (BURY_NOTHING, WORK_BACKWARDS, SHUFFLE_LAST, NEXT_HAND, LIFT)

    def why(self, acts: list[Act], way: Way) -> Reason:
        reason, act = super().why(acts, way), acts[0]
        if act.move.verb == "lift":
            return reason._replace(principle=LIFT)
        digs = act.onto and any(later.goes_up for later in needing(acts))
        return reason._replace(principle=WORK_BACKWARDS) if digs else reason

    def deed(self, lapse: Lapse) -> Reason:
        act = lapse.act
        if act.move.verb == "lift":
            lifts = (o.cards[0] for o in self._whole(lapse.best) if o.move.verb == "lift")
            others = (f", not {the(card)}" for card in lifts if card != act.cards[0])
            needed = next(others, " too soon")
            return Reason(f"spends the lift on {the(act.cards[0])}{needed}", LIFT)
        return super().deed(lapse)
