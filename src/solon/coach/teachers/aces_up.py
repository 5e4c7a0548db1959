"""What the coach says in Aces Up."""

from solon.coach.acts import Act, the
from solon.coach.reasons import common_reason
from solon.coach.teacher import Lapse, Principle, Reason, Teacher
from solon.coach.ways import Way
from solon.engine.cards import ACE, RANK
from solon.engine.move import DRAW
from solon.engine.text import counted
from solon.games.aces_up import beaten_by

OUT_FIRST = Principle(
    "Put cards out first",
    "Passed a card that could go out, {}",
    "Put out every card that can go, before you fill a space or deal.",
    "It may empty a column, and it shows you what a space could do.",
)
SPACES = Principle(
    "Make a space pay",
    "Got too little from a space, {}",
    "Give a space to the card whose going lets the most others go out.",
    "Never deal into an empty column while it could uncover a card.",
)
ACES = Principle(
    "Aces to the bottom",
    "Left an Ace on other cards, {}",
    "An Ace never goes out, so only a space can get it off the cards under it.",
    "At the bottom of a column it blocks nothing, and beats all of its suit.",
)


class AcesUpTeacher(Teacher):
    PRINCIPLES = (OUT_FIRST, SPACES, ACES)
    IDLING, LEFT = OUT_FIRST, "on the table"

    def why(self, acts: list[Act], way: Way) -> Reason:
        act, position = acts[0], self.position
        if act.move == DRAW:
            if position.moves() == [DRAW]:
                return Reason(common_reason([act]))
            if position.rules.home_moves(position):
                return Reason("deals a new row onto the table as it is")
            return Reason("no card can go out, so deal a new row")
        card = act.cards[0]
        if act.goes_up:
            gain = f"empties {act.source}" if act.empties else f"frees {the(act.left_behind[-1])}"
            words = f"{the(beaten_by(position, card))} beats {the(card)}, and that {gain}"
            return Reason(words, OUT_FIRST)
        if act.empties:
            return Reason(f"puts {the(card)} in {act.move.target}, and empties {act.source}")
        words, outs = f"uncovers {the(act.left_behind[-1])}", sum(other.goes_up for other in acts)
        if RANK[card] == ACE:
            return Reason(f"{words}, and leaves {the(card)} where it blocks nothing", ACES)
        words += f", and lets {counted(outs, 'card')} go out" if outs else ""
        return Reason(words, SPACES)

    def deed(self, lapse: Lapse) -> Reason:
        act, outs = lapse.act, self.position.rules.home_moves(self.position)
        fill = next((other for other in lapse.better if other.fills_space), None)
        if act.goes_up:
            return Reason(f"takes {the(act.cards[0])} out of play")
        if outs:
            card = the(self.position.top(outs[0].source))
            return Reason(f"passes {card}, which could go out first", OUT_FIRST)
        if not fill or fill.cards == act.cards:
            return super().deed(lapse)
        principle = ACES if RANK[fill.cards[0]] == ACE else SPACES
        words = f"fills {act.move.target}" if act.cards else "deals into an empty column"
        return Reason(f"{words}, where {the(fill.cards[0])} needed a space", principle)
