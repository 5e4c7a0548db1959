"""What the coach says in any game of columns, from the piles' roles and the game's principles."""

from collections.abc import Iterator
from functools import cache
from itertools import chain
from typing import cast

from solon.coach import reasons
from solon.coach.acts import Act, the
from solon.coach.teacher import Lapse, Principle, Reason, Teacher
from solon.coach.teachers.principles import (
    FREE_CELLS,
    FREE_LOW_CARDS,
    IN_SUIT,
    KEEP_A_BASE,
    KINGS,
    PURPOSE,
    RESERVE,
    SPACES,
    STOCK_FIRST,
    TALON,
    TIDY,
    TURN_UP,
    WASTE,
    principles_of,
)
from solon.coach.ways import Way
from solon.engine.cards import KING, RANK, Card
from solon.engine.game import Game
from solon.engine.move import DRAW
from solon.engine.piles import Role
from solon.engine.rules import Position, Rules
from solon.engine.seen import Sight
from solon.games.columns import Columns

NEAR = 10
"""Moves. What a plan does after so many is no aim that a player could follow."""


class ColumnTeacher(Teacher):
    LEFT = "face down"

    def __init__(self, sight: Sight, best: Way | None = None) -> None:
        super().__init__(sight, best)
        self.rules = rules = cast(Columns, self.position.rules)
        self.PRINCIPLES = self.principles(rules.game)
        self.DIGGING = self._first_of(TURN_UP, RESERVE, FREE_LOW_CARDS)
        self.COVERING = self._first_of(PURPOSE, FREE_LOW_CARDS, TURN_UP)
        self.HOLDING_BACK = self._first_of(KEEP_A_BASE)
        self.SPACES = self._first_of(KINGS, SPACES)
        self.IDLING = self._first_of(WASTE, RESERVE, TURN_UP, TIDY, FREE_LOW_CARDS)
        self._knows_stock = rules.STOCK not in sight.unseen
        self._buries = bool(rules.waste) and self.position.redeals is not None
        """Whether a draw may cover a card for good."""

    @classmethod
    @cache
    def principles(cls, game: Game) -> tuple[Principle, ...]:
        """They are the same under all its options, as its help page is."""
        return principles_of(cast(Columns, Rules.of(game)).description)

    def _first_of(self, *principles: Principle) -> Principle | None:
        return next((each for each in principles if each in self.PRINCIPLES), None)

    # Why a move is made.

    def why(self, acts: list[Act], way: Way) -> Reason:
        act, *later = acts
        if act.move == DRAW and not later:
            return self._why_draw(act) if self.rules.waste else self._why_deal(act)
        if act.move == DRAW:
            played = [other for other in later if other.cards]
            return Reason(reasons.common_reason(acts), self._followed(played) if played else None)
        if reasons.aim_of(act):
            return Reason(reasons.common_reason(acts), self._followed(acts))
        if act.role == Role.WASTE and not reasons.link(act, later):
            for card in _drawn_for(later)[:1] if self._knows_stock else ():
                if card not in self._within_draws(act.before):
                    words = f"plays {the(act.cards[0])}, so that {the(card)} comes to the top later"
                    return Reason(words, self._first_of(TALON, WASTE))
            if self._buries and DRAW in act.before.moves() and not act.goes_up:
                words = f"moves {the(act.cards[0])} {act.way_there} before a draw covers it"
                return Reason(words, self._first_of(WASTE))
        if acts[-1].move == DRAW and TIDY in self.PRINCIPLES:
            space = act.move.target
            stays = act.fills_space and not any(space in (o.source, o.move.target) for o in later)
            if stays and self.rules.description.no_gaps:
                return Reason(f"fills {space}, since no column may be empty for the next deal")
            if not act.goes_up:
                return Reason(reasons.step(acts, "tidy up before the deal"), TIDY)
        return Reason(reasons.step(acts, self._near_aim(acts)), self._followed(acts))

    def _near_aim(self, acts: list[Act]) -> str:
        """For a plan that turns up no card."""
        if space := self._space_made(acts):
            return f"empty {space}"
        return next(_plays(reasons.needing(acts[:NEAR])), "")

    def _space_made(self, acts: list[Act]) -> str:
        """A column that the first move helps to empty soon, and that then stays empty."""
        act, near = acts[0], acts[:NEAR]
        if self.SPACES != SPACES or (act.empties and act.role == Role.COLUMN):
            return ""
        emptied = (o.source for o in reasons.needing(near) if o.role == Role.COLUMN and o.empties)
        end, start = near[-1].after.piles, act.before.piles
        return next((x for x in emptied if start[x] and x != act.move.target and not end[x]), "")

    def _why_draw(self, act: Act) -> Reason:
        position, waste = act.before, self.rules.waste
        if position.redeals is None and not self._knows_stock:
            words = "shows more of the stock, so that you know what you can use"
            return Reason(words, self._first_of(STOCK_FIRST))
        if not (self._buries and position.piles[self.rules.STOCK]):
            return Reason(reasons.common_reason([act]))
        if not position.piles[waste]:
            return Reason("the waste is empty, so a draw covers nothing")
        card = position.top(waste)
        plays = [Act.of(position, move) for move in position.moves() if move.source == waste]
        if not plays:
            return Reason(f"{the(card)} has no place, so turn the stock")
        if any(play.goes_up for play in plays):
            return Reason(f"leaves {the(card)} in the waste, though it could go up")
        for play in (play for play in plays if play.onto):
            words = f"keeps {the(play.onto)} uncovered, rather than build {the(card)} on it"
            return Reason(words, self.COVERING)
        place = plays[0].place.removeprefix("to ")
        words = f"keeps {place} empty, rather than spend it on {the(card)}"
        return Reason(words, self.SPACES if plays[0].fills_column else FREE_CELLS)

    def _why_deal(self, act: Act) -> Reason:
        position = act.before
        if position.moves() == [DRAW]:
            return Reason(reasons.common_reason([act]))
        if not any(position.down.values()):
            if self.best and DRAW not in self.best.moves[:1]:
                return Reason("deals a new row onto the table as it is")
            return Reason("no move is found that improves the table, so deal a new row")
        if any(position.play(m).down != position.down for m in position.moves() if m != DRAW):
            return Reason("deals a new row, though a card could be turned up first")
        return Reason("no move turns up a card, so deal a new row")

    def _followed(self, acts: list[Act]) -> Principle | None:
        """What the first move does by itself comes before what its plan does."""
        act, served = acts[0], reasons.needing(acts if self.sight.unseen else acts[:NEAR])
        clears, link = act.empties and not act.fills_space, reasons.link(act, acts[1:])
        follows = (
            (RESERVE, act.takes_reserve),
            (TURN_UP, act.turns_up),
            (FREE_CELLS, clears and act.role == Role.CELL),
            (SPACES, clears and act.role == Role.COLUMN),
            (KINGS, act.fills_column),
            (IN_SUIT, act.is_in_suit),
            (RESERVE, any(other.takes_reserve for other in served)),
            (TURN_UP, any(other.turns_up for other in served)),
            (SPACES, not act.goes_up and self._space_made(acts)),
            (WASTE, any(other.role == Role.WASTE for other in (act, *served[:NEAR]))),
            (FREE_LOW_CARDS, link and link.later.goes_up and not act.goes_up),
        )
        return self._first_of(*(principle for principle, does in follows if does))

    def _within_draws(self, position: Position) -> set[Card]:
        """The cards that draws alone can bring to the top of the waste."""
        tops, met = set[Card](), set[Position]()
        while position not in met:
            met.add(position)
            tops.update(position.piles[self.rules.waste][-1:])
            if DRAW in position.moves():
                position = position.play(DRAW)
        return tops

    # What a poor move gives up.

    def deed(self, lapse: Lapse) -> Reason:
        act = lapse.act
        found = next(self._deeds(lapse) if act.cards else self._passed(lapse), None)
        words, principle = found or super().deed(lapse)
        better, own = (any(a.takes_reserve for a in acts) for acts in (lapse.better, lapse.acts))
        return Reason(words, RESERVE if better and not own else principle)

    def _lost_draws(self, lapse: Lapse) -> Iterator[Reason]:
        if self._knows_stock and (wanted := _drawn_for(lapse.better)):
            act = lapse.act
            lost = self._within_draws(act.before) - self._within_draws(act.after) - set(act.cards)
            for card in (card for card in wanted if card in lost):
                words = f"puts {the(card)} out of reach of the draws"
                yield Reason(words, self._first_of(TALON, WASTE))

    def _passed(self, lapse: Lapse) -> Iterator[Reason]:
        """For a draw."""
        yield from self._lost_draws(lapse)
        for other in lapse.better:
            if other.move == DRAW:
                break
            if other.role == Role.WASTE and self._buries:
                when = "" if other.is_legal_in(self.position) else "later "
                words = f"buries {the(other.cards[0])}, which could {when}go {other.place}"
                yield Reason(words, self._first_of(WASTE, TALON))
            joins = other.is_in_suit if IN_SUIT in self.PRINCIPLES else other.onto
            if joins and TIDY in self.PRINCIPLES and not reasons.first_aim(lapse.better):
                words = f"deals before {the(other.cards[0])} has joined {the(other.onto)}"
                yield Reason(words, TIDY)

    def _deeds(self, lapse: Lapse) -> Iterator[Reason]:
        """For a move of cards, the most telling first."""
        act, down, cells = lapse.act, self.position.down, self.rules.cells
        card, target, last = act.cards[0], act.move.target, (lapse.better or [lapse.act])[-1]
        if act.role == Role.WASTE:
            yield from self._lost_draws(lapse)
        if target in cells:
            free = sum(not act.after.piles[cell] for cell in cells)
            words = f"fills a cell, leaving {free}" if free else "fills the last cell"
            yield Reason(words, FREE_CELLS)
        digs = all(each.turns_up and each.role == Role.COLUMN for each in (act, last))
        if digs and down[last.source] > down[act.source] and act.onto == lapse.better[0].onto:
            words = f"turns a card in {act.source} instead of {last.source}"
            yield Reason(f"{words}, which hides {down[last.source]}", TURN_UP)
        if IN_SUIT in self.PRINCIPLES and not (act.goes_up or act.is_in_suit):
            for under in act.left_behind[-1:]:
                is_built = act.role == Role.COLUMN and card in self.rules.building.onto[under]
                if is_built and under[1] == card[1]:
                    yield Reason(f"breaks the run at {the(under)}", IN_SUIT)
            if act.onto:
                yield Reason(f"blocks {the(act.onto)} with {the(card)}, out of suit", IN_SUIT)
        if clash := self.clash(lapse):
            yield clash
        if FREE_LOW_CARDS in self.PRINCIPLES and act.onto:
            lowest = min(self.position.piles[target][down.get(target, 0) :], key=self._height)
            if self._height(lowest) < self._height(card):
                yield Reason(f"buries {the(lowest)} deeper in {target}", FREE_LOW_CARDS)
        if act.fills_column:
            yield Reason(f"fills {target} with {the(card)}", self.SPACES)

    def _height(self, card: Card) -> int:
        """How many of its suit go up before it."""
        return (RANK[card] - self.position.base_rank) % KING

    def loss(self, lapse: Lapse) -> str:
        if (words := super().loss(lapse)) or not (lapse.act.cards and lapse.better):
            return words
        if lapse.best.is_won or not self.sight.unseen:  # A whole game is no plan to compare.
            return ""
        ends = lapse.acts[-1].after, lapse.better[-1].after
        if _spaces(ends[0]) < _spaces(ends[1]) and self.SPACES == SPACES:
            left = f"only {_spaces(ends[0])} of {_spaces(ends[1])}" if _spaces(ends[0]) else "no"
            return f"leaves {left} empty column{'s' if _spaces(ends[0]) else ''}"
        moved = {act.cards[0] for act in lapse.acts if act.cards}
        lost = [act for act in lapse.better if act.cards and act.cards[0] not in moved]
        ups = (f"send {the(act.cards[0])} up" for act in lost if act.goes_up)
        return next((f"no way is found to {aim}" for aim in chain(_plays(lost), ups)), "")


def _plays(acts: list[Act]) -> Iterator[str]:
    """The cards that these build from the waste or the reserve, in the words of an aim."""
    for act in acts:
        if act.role in (Role.WASTE, Role.RESERVE) and not act.goes_up:
            yield f"play {the(act.cards[0])}"


def _spaces(position: Position) -> int:
    return sum(not position.piles[name] for name in position.rules.piles(Role.COLUMN))


def _drawn_for(acts: list[Act]) -> list[Card]:
    return [act.cards[0] for act in acts if act.role == Role.WASTE]
