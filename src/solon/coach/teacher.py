"""What a game supplies to put the coach's findings into words. This one suits any game."""

from collections.abc import Sequence
from typing import NamedTuple

from solon.coach import reasons
from solon.coach.acts import Act, acts_of, run_length, the, up_to_new_card
from solon.coach.ways import Way
from solon.engine.aspects import Wording
from solon.engine.game import Game, part
from solon.engine.move import Move
from solon.engine.seen import Sight
from solon.engine.text import counted, sentence
from solon.solver import LOST, WON

HORIZON = 60
"""How many moves of a plan a reason may speak of."""


class Principle(NamedTuple):
    name: str
    """As in the STRATEGY of the game's help."""
    habit: str
    """For a player who keeps breaking it, with {} for how often."""
    gist: str = ""
    """In one line, for a lesson and a help page that are made from the rules."""
    more: str = ""


class Reason(NamedTuple):
    words: str
    principle: Principle | None = None


class Lapse(NamedTuple):
    """A poor move with the best that can follow it, beside the best way of all."""

    way: Way
    best: Way
    acts: list[Act]
    better: list[Act]

    @property
    def act(self) -> Act:
        return self.acts[0]


class Teacher:
    """It names no card that its sight has as unseen."""

    PRINCIPLES: Sequence[Principle] = ()
    # The principles, if the game has them, under which the shared findings are filed.
    DIGGING: Principle | None = None
    COVERING: Principle | None = None
    HOLDING_BACK: Principle | None = None
    SPACES: Principle | None = None
    IDLING: Principle | None = None
    LEFT = "in play"
    """What the cards are that a trial leaves."""

    def __init__(self, sight: Sight, best: Way | None = None) -> None:
        """`best` is the analysis's way on, if that is known."""
        self.sight, self.position, self.best = sight, sight.position, best

    # A game overrides these.

    @classmethod
    def principles(cls, game: Game) -> Sequence[Principle]:
        return cls.PRINCIPLES

    def why(self, acts: list[Act], way: Way) -> Reason:
        """For the first of some moves. They need not be the coach's choice."""
        digs = reasons.first_aim([acts[0], *reasons.needing(acts)])
        return Reason(reasons.common_reason(acts), self.DIGGING if digs else None)

    def deed(self, lapse: Lapse) -> Reason:
        """What a poor move does that the better way would not have."""
        act = lapse.act
        if not act.cards:
            return Reason(self.passes(lapse.better), self.DIGGING)
        card = act.cards[0]
        if clash := self.clash(lapse):
            return clash
        if act.onto:
            return Reason(f"covers {the(act.onto)} with {the(card)}", self.COVERING)
        if act.fills_space:
            return Reason(f"fills {Wording.of(act.before).pile_name(act.move.target)}", self.SPACES)
        if act.goes_up:
            return Reason(f"takes {the(card)} out of play", self.HOLDING_BACK)
        return Reason(reasons.common_reason([act]))

    def loss(self, lapse: Lapse) -> str:
        """What comes of that, short of losing the game. Empty if there is nothing to point to."""
        aim = reasons.first_aim(lapse.better)
        if aim and not reasons.first_aim(lapse.acts) and lapse.act.cards:
            return f"no way is found to {aim.wanted}"
        own, best = lapse.way.trials, lapse.best.trials
        if not (own and best):
            return ""
        gaps = [a - b for a, b in zip(own.cards_left, best.cards_left, strict=False)]
        more = round(sum(gaps) / len(gaps))
        return f"tends to leave {counted(more, 'more card')} {self.LEFT}" if more > 0 else ""

    # The same for all games.

    def acts(self, moves: Sequence[Move]) -> list[Act]:
        """As far as the first new card."""
        return acts_of(self.position, up_to_new_card(self.sight, moves[:HORIZON]))

    def clash(self, lapse: Lapse) -> Reason | None:
        """Where a move of cards takes something that the better way needs."""
        act, card = lapse.act, lapse.act.cards[0]
        for later in (later for later in lapse.better if later.cards):
            wanted = later.cards[0]
            if act.onto and later.source == act.move.target and act.onto in later.cards:
                words = f"covers {the(act.onto)}, which was to go {later.place}"
                if wanted == act.onto:
                    return Reason(words, self.COVERING)
            elif act.onto and (later.move.target, later.onto) == (act.move.target, act.onto):
                if later.source != act.source or wanted != card:
                    words = f"covers {the(act.onto)}, which was to take {the(wanted)}"
                    return Reason(words, self.COVERING)
            elif act.goes_up and later.onto == card:
                words = f"sends {act.place} {the(card)}, which was to take {the(wanted)}"
                return Reason(words, self.HOLDING_BACK)
            elif act.fills_space and later.fills_space and wanted != card:
                pile = Wording.of(act.before).pile_name(act.move.target)
                return Reason(f"fills {pile}, where {the(wanted)} needed a space", self.SPACES)
        return None

    def passes(self, better: list[Act]) -> str:
        """For a draw or the like, where the better way plays a card."""
        if aim := reasons.first_aim(better):
            return f"passes a way to {aim.wanted}"
        if played := next((act for act in better if act.cards), None):
            return f"passes {the(played.cards[0])}, which could go {played.place}"
        return "comes too soon"

    def reason(self, way: Way) -> Reason:
        """Why a way's first move is made."""
        if self.position.won:
            return Reason("The game is already won")
        if not (acts := self.acts(way.moves)):
            return Reason("No way on was found from here")
        words, principle = Reason("wins the game") if acts[0].after.won else self.why(acts, way)
        return Reason(sentence(reasons.fitted(words, reasons.briefly(words))), principle)

    def solvers_reason(self, moves: Sequence[Move], to_win: int) -> Reason:
        """For the start of a winning line, of so many moves, that has seen every card."""
        if self.position.rules.picked(self.position, moves[0]):
            return self.reason(Way(moves, WON))
        later = counted(to_win - run_length(moves), "move")
        return Reason(f"The solver then wins in {later}")

    def fault(self, way: Way, best: Way) -> Reason:
        """What the first move of a way gives up, against the best way."""
        lapse = Lapse(way, best, self.acts(way.moves), self.acts(best.moves))
        words, principle = self.deed(lapse)
        quiet = not self.sight.play(way.moves[0]).shows_more_than(self.sight)
        brief = reasons.briefly(words)
        if quiet and not lapse.act.after.moves():
            end = "then no move is left"
        else:
            end = "then no win is left" if way.verdict == LOST != best.verdict else ""
        wordings = [f"{words}, and {end}", f"{brief}, and {end}"] if end else []
        if loss := self.loss(lapse):
            wordings.append(f"{words}, and {loss}")
        return Reason(sentence(reasons.fitted(*wordings, words, brief)), principle)


def teacher_for(sight: Sight, best: Way | None = None) -> Teacher:
    teacher: Teacher = part(sight.position.rules.game.teacher)(sight, best)
    return teacher


def principles_in(game: Game) -> Sequence[Principle]:
    teacher: type[Teacher] = part(game.teacher)
    return teacher.principles(game)
