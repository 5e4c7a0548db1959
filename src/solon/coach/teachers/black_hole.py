"""What the coach says in Black Hole."""

from solon.coach.acts import Act, the
from solon.coach.teacher import Lapse, Principle, Reason, Teacher
from solon.coach.ways import Way

DIG = Principle(
    "Dig first",
    "Took the wrong card of a rank {}",
    "Of two cards of one rank, take the one that frees a card you will soon need.",
    "A card that lies on no other can always wait.",
)
LINKS = Principle(
    "Save the links",
    "Turned the chain the wrong way {}",
    "Go round and round the ranks, and do not use one up before its neighbours.",
    "Once all four of a rank are gone, the chain can never cross there again.",
)


class BlackHoleTeacher(Teacher):
    PRINCIPLES, LEFT = (DIG, LINKS), "on the table"

    def why(self, acts: list[Act], way: Way) -> Reason:
        act, later = acts[0], [other.cards[0] for other in acts[1:]]
        others = [move.source for move in self.position.moves() if move != act.move]
        has_rival = any(card[0] == act.cards[0][0] for card in others)
        principle = DIG if has_rival else LINKS if others else None
        words = f"empties {act.source}"
        for card in act.left_behind[-1:]:
            words = f"frees {the(card)}"
            if card in later[:1]:
                return Reason(f"{words}, which can follow at once", principle)
            if card in later and has_rival:
                return Reason(f"{words}, which is needed {later.index(card) + 1} moves on", DIG)
        return Reason(f"{words}, and lets {the(later[0])} follow" if later else words, principle)

    def deed(self, lapse: Lapse) -> Reason:
        card = lapse.act.cards[0]
        for best in (best for best in lapse.better[:1] if best.cards[0][0] == card[0]):
            for under in best.left_behind[-1:]:
                return Reason(f"leaves {the(best.cards[0])} on {the(under)}", DIG)
        piles = (pile for name, pile in lapse.act.after.piles.items() if name != "waste")
        left = sum(other[0] == card[0] for pile in piles for other in pile)
        return Reason(f"spends {the(card)}, leaving {left} of its rank", LINKS)
