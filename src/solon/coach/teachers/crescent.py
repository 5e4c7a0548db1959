"""What the coach says in Crescent."""

from itertools import takewhile

from solon.coach import reasons
from solon.coach.acts import Act, the
from solon.coach.teacher import Lapse, Principle, Reason, Teacher
from solon.coach.ways import Way
from solon.engine.text import counted

NEAR = 12
"""Moves. What a plan does after so many is no aim that a player could follow."""

DIG = Principle(
    "Dig for the next cards",
    "Built over a card that was needed, {}",
    "Find the cards that the Stacks want next, and build so as to uncover them.",
    "Where you can, let the card that is wanted sooner be the one on top.",
)
TWINS = Principle(
    "Choose between twins",
    "Sent the wrong card to a Stack, {}",
    "Of a card's two copies, send the one that is more in the way.",
    "The other has to wait for the other Stack, which may be a long time.",
)
SHIFTS = Principle(
    "Time the shifts",
    "Shifted at the wrong time, {}",
    "A shift covers every top card, so weigh what it buries and what it brings.",
    "Look at the bottom cards beforehand: they are the ones that you will get.",
)


class CrescentTeacher(Teacher):
    PRINCIPLES = (DIG, TWINS, SHIFTS)
    DIGGING, COVERING, HOLDING_BACK, IDLING = SHIFTS, DIG, TWINS, SHIFTS

    def why(self, acts: list[Act], way: Way) -> Reason:
        act, near = acts[0], list(takewhile(lambda other: other.cards, acts[1:NEAR]))
        if act.cards:
            is_twin = act.goes_up and self._twin_of(act)
            principle = TWINS if is_twin else None if act.goes_up else DIG
            return Reason(reasons.step([act, *near]), principle)
        for other in sorted(near, key=lambda other: not other.goes_up):
            pile, card = self.position.piles[other.source], other.cards[0]
            if pile[:1] == (card,) != pile[-1:]:
                goes = other.goes(other.is_legal_in(act.after))
                return Reason(f"frees {the(card)}, {goes}", SHIFTS)
        left = counted(act.after.redeals or 0, "shift")
        return Reason(f"brings up the bottom cards, with {left} to spare", SHIFTS)

    def _twin_of(self, act: Act) -> str:
        """Another column that has the same card."""
        piles = self.position.piles
        return next((x for x in piles if x != act.source and act.cards[0] in piles[x]), "")

    def deed(self, lapse: Lapse) -> Reason:
        act = lapse.act
        if act.goes_up and (twin := self._twin_of(act)):
            for other in (other for other in lapse.better[:NEAR] if other.cards == act.cards):
                if (other.source, other.move.target) == (twin, act.move.target):
                    return Reason(f"sends {act.sent}, in place of its twin in {twin}", TWINS)
        return super().deed(lapse)
