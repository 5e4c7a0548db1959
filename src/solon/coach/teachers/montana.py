"""What the coach says in Montana."""

from solon.coach.acts import Act, the
from solon.coach.reasons import fitted, needing
from solon.coach.teacher import Lapse, Principle, Reason, Teacher
from solon.coach.ways import Way
from solon.engine.cards import KING, RANK, Card
from solon.engine.text import counted
from solon.games.montana import ROW_OF, runs

RUNS = Principle(
    "Work back from a run",
    "Moved a card out of turn {}",
    "See which card blocks a run, and then which gap that card needs.",
    "Only the runs outlast a shuffle, so make each move for the sake of one.",
)
LIVE_GAPS = Principle(
    "Keep gaps alive",
    "Left a gap after a King {}",
    "A gap after a King takes nothing, so move a King's right neighbour last.",
    "The gap comes back to life only if that King can move.",
)
TWOS = Principle(
    "Choose the 2",
    "Started a row with the wrong 2, {}",
    "Start a row with the 2 whose 3 can follow, or whose own gap is of most use.",
    "A 2 can move again, but the rest of its run then has to be built anew.",
)
SHUFFLE_LAST = Principle(
    "Shuffle last",
    "Shuffled {} with a run still to lengthen",
    "Shuffle only when no run can grow: fewer cards make a better hand.",
    "What you have joined outside the runs is lost, so it is no reason to wait.",
)


def _gap(act: Act) -> str:
    """The place that its card goes to."""
    return (act.before.rules.landing(act.before, act.move) or ("", 0))[0]


def _neighbour(act: Act, place: str) -> Card:
    """The card on the left of a place, after the move."""
    left = str(int(place) - 1)
    return "".join(act.after.piles[left]) if ROW_OF.get(left) == ROW_OF[place] else ""


class MontanaTeacher(Teacher):
    PRINCIPLES = (RUNS, LIVE_GAPS, TWOS, SHUFFLE_LAST)
    IDLING = SHUFFLE_LAST

    def why(self, acts: list[Act], way: Way) -> Reason:
        act, later = acts[0], [other for other in acts[1:] if other.cards]
        if not act.cards:
            words = f"deals {self.position.rules.goal - self.position.home} cards again"
            if self.best and act.move not in self.best.moves[:1]:
                return Reason(words)
            return Reason(f"no way is found to lengthen a run, and this {words}", SHUFFLE_LAST)
        card, row = act.cards[0], ROW_OF[_gap(act)]
        heir = next((other for other in later if _gap(other) == act.source), None)
        heir = heir if heir and heir.cards != act.cards else None
        opens = f"opens a gap for {the(heir.cards[0])}" if heir else ""
        opens += " later" if heir and heir.move not in act.after.moves() else ""
        if card in (run := runs(act.after)[row - 1]):
            words = f"brings the run in row {row} to {len(run)} cards"
            words = words if run[1:] else f"starts a run in row {row}"
            words += f", and {opens}" if heir else ""
            return Reason(words, TWOS if act.move.target else RUNS)
        words = opens or f"puts {the(card)} after {the(_neighbour(act, _gap(act)))}"
        legal = (Act.of(act.before, move) for move in act.before.moves())
        principle = LIVE_GAPS if not self._kills(act) and any(map(self._kills, legal)) else RUNS
        gains = (other for other in needing(acts) if other.after.home > other.before.home)
        if aim := next(gains, None):
            joined = f"get {the(aim.cards[0])} into a run"
            words = fitted(f"{words}; the aim is to {joined}", f"{words}; aim: {joined}", words)
        return Reason(words, principle)

    def _kills(self, act: Act) -> Card:
        """Any King after which it leaves a gap."""
        left = _neighbour(act, act.source) if act.cards else ""
        return left if left and RANK[left] == KING else ""

    def deed(self, lapse: Lapse) -> Reason:
        act = lapse.act
        if not act.cards:
            return Reason("comes too soon", SHUFFLE_LAST)
        if king := self._kills(act):
            return Reason(f"leaves a dead gap after {the(king)}", LIVE_GAPS)
        if act.move.target:
            return Reason(f"starts row {act.move.target} with {the(act.cards[0])}", TWOS)
        return Reason(f"puts {the(act.cards[0])} after {the(_neighbour(act, _gap(act)))}", RUNS)

    def loss(self, lapse: Lapse) -> str:
        fewer = lapse.way.cards_left - lapse.best.cards_left
        return f"the runs end {counted(fewer, 'card')} shorter" if fewer > 0 else ""
