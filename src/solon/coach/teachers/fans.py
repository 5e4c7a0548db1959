"""What the coach says in Intelligence and La Belle Lucie, where a hand can be counted out."""

from __future__ import annotations

from solon.coach.acts import Act, acts_of, the
from solon.coach.reasons import needing
from solon.coach.teacher import Lapse, Principle, Reason, Teacher
from solon.coach.ways import Way
from solon.engine.cards import RANK
from solon.engine.guide import Guide
from solon.engine.text import counted
from solon.games.fans import SHUFFLE
from solon.solver import WON

SHUFFLE_LAST = Principle("Shuffle last", "Shuffled {} with cards still to be had")
BURY_NOTHING = Principle("Bury nothing", "Buried a card that was needed, {}")
REFILLS = Principle("Play for refills", "Let a refill go, {}")
KEEP_A_BASE = Principle("Keep a base", "Sent up a card that was needed to build on, {}")
TWINS = Principle("Choose the twin", "Sent up the wrong twin {}")
WORK_BACKWARDS = Principle("Work backwards", "Moved with no card in view to free, {}")
NEXT_HAND = Principle("Shape the next hand", "Steered towards a hard next hand, {}")
LIFT = Principle("Save the lift", "Spent the lift on the wrong card {}")


def _is_shape(lapse: Lapse) -> bool:
    """Whether a way gets as many cards up as the best one, and only leaves a worse hand."""
    both_shuffle = lapse.way.moves[-1] == lapse.best.moves[-1] == SHUFFLE
    return both_shuffle and lapse.way.cards_left <= lapse.best.cards_left


class FanTeacher(Teacher):
    COVERING, IDLING = BURY_NOTHING, SHUFFLE_LAST

    def why(self, acts: list[Act], way: Way) -> Reason:
        if acts[0].move != SHUFFLE:
            return super().why(acts, way)
        if way.most_home == self.position.home:
            return Reason("no way was found to send up another card in this hand", SHUFFLE_LAST)
        left = counted(self.position.rules.goal - self.position.home, "card")
        if way.most_home is not None:
            return Reason(
                f"stop digging: these {left} make a better hand than fewer would", NEXT_HAND
            )
        return Reason(f"ends this hand, with {left} to be dealt again")

    def deed(self, lapse: Lapse) -> Reason:
        act, own, best = lapse.act, lapse.way.cards_left, lapse.best.cards_left
        if _is_shape(lapse):
            words = f"leads to a hand of {counted(own, 'card')}"
            easier = f"{best} would be easier" if own < best else "other suits would be easier"
            return Reason(f"{words}, where {easier}", NEXT_HAND)
        if act.move == SHUFFLE:
            return Reason(self._left_in_hand(lapse), SHUFFLE_LAST)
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

    def _left_in_hand(self, lapse: Lapse) -> str:
        if lapse.best.verdict == WON:
            return "every card could have gone up in this hand"
        cards = counted(self._going_up(lapse.best), "more card")
        refilled = next((act.source for act in lapse.better if act.refills), "")
        if refilled and self._going_up(lapse.best):
            return f"{cards} could have gone up, and column {refilled} been refilled"
        if refilled:
            return f"column {refilled} could still have been emptied, for a refill"
        return f"{cards} could have gone up in this hand"

    def loss(self, lapse: Lapse) -> str:
        # What a search that was cut off did not find may still be there.
        if lapse.act.move == SHUFFLE or _is_shape(lapse) or lapse.way.cut_short:
            return ""
        own, best = (sum(act.refills for act in self._whole(w)) for w in (lapse.way, lapse.best))
        if own < best:
            return (
                f"leaves {counted(own, 'refill')} in sight, of {best}"
                if own
                else "leaves no refill in sight"
            )
        most = self.position.home + self._going_up(lapse.best)
        if (
            not own
            and lapse.way.most_home is not None
            and (fewer := most - lapse.way.most_home) > 0
        ):
            return f"leaves {counted(fewer, 'card')} fewer to go up"
        return "leaves the columns harder to clear" if own else ""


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
            needed = next(
                (f", not {the(card)}" for card in lifts if card != act.cards[0]), " too soon"
            )
            return Reason(f"spends the lift on {the(act.cards[0])}{needed}", LIFT)
        return super().deed(lapse)
