"""One game in play: its history, with undo and redo for every game."""

from collections.abc import Mapping, Sequence

from solon.engine.game import part
from solon.engine.move import IllegalMove, Move, Step
from solon.engine.record import MOVE_LIMIT, Record
from solon.engine.rules import Position
from solon.engine.scorer import Score, Scorer
from solon.engine.seen import Sight


class Session:
    def __init__(self, record: Record) -> None:
        """Take up a game where its record ends. Raises BadFile if the record is not legal."""
        self.rules, self.notes = record.rules, record.notes
        self._undone: list[Step] = []
        self.replay(record)

    def replay(self, record: Record) -> None:
        """The same game from its start, as it is now known to be."""
        self._deal = record._replace(steps=(), lines=())
        self.sights = [record.first_sight()]
        """At the opening, and after each step."""
        self.steps: list[Step] = []
        self.move_count = 0
        self._scorer: Scorer = part(record.rules.game.scorer)()
        self._points = [self._scorer.START]
        for step in record.steps:
            try:
                self._advance(step)
            except IllegalMove as error:
                legal = self.position.legal_count(step)
                raise record.fault(self.move_count + legal, step[legal], error) from None
        self.notes = self.notes._replace(played=self.notes.played or bool(self.steps))

    @property
    def sight(self) -> Sight:
        return self.sights[-1]

    @property
    def position(self) -> Position:
        return self.sights[-1].position

    def score(self, preferences: Mapping[str, str]) -> Score:
        return self._scorer.score(self.position, self._points[-1], preferences)

    def record(self) -> Record:
        return self._deal._replace(steps=self.steps, notes=self.notes)

    def play(self, moves: Sequence[Move]) -> None:
        """Play moves as one step. If one is refused, none is played."""
        if self.move_count + len(moves) > MOVE_LIMIT:
            raise IllegalMove(f"A game cannot have more than {MOVE_LIMIT:,} moves")
        self._advance(tuple(moves))
        self._undone.clear()
        self.notes = self.notes._replace(played=True)

    def is_final(self, step: Step) -> bool:
        return any(move in self.rules.FINAL for move in step)

    def undoable(self) -> int:
        """How many steps can be taken back."""
        final = (back for back, step in enumerate(reversed(self.steps)) if self.is_final(step))
        return next(final, len(self.steps))

    def undo(self) -> None:
        if not self.steps:
            raise IllegalMove("There is no move to undo")
        if self.is_final(self.steps[-1]):
            raise IllegalMove("A shuffle cannot be undone")
        self.take_back()

    def take_back(self) -> None:
        """Even a shuffle, as only a lesson or a puzzle may."""
        self.move_count -= len(self.steps[-1])
        self._undone.append(self.steps.pop())
        del self.sights[-1], self._points[-1]

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def forget_redo(self) -> None:
        self._undone.clear()

    def redo(self) -> None:
        if not self._undone:
            raise IllegalMove("There is no move to redo")
        self._advance(self._undone.pop())

    def _advance(self, step: Step) -> None:
        sight, points = self.sights[-1], self._points[-1]
        for move in step:
            before, sight = sight, sight.play(move)
            points = self._scorer.points(points, before.position, move, sight.position)
        self.sights.append(sight)
        self._points.append(points)
        self.steps.append(step)
        self.move_count += len(step)
