"""One game in play: its history, with undo and redo for every game."""

from solon.old.games import IllegalMove, Move, Position
from solon.old.record import MOVE_LIMIT, Record, Step


class Session:
    def __init__(self, record: Record) -> None:
        """Take up a game where its record ends. Raises BadFile if the record is not legal."""
        self.positions = list(record.positions())
        self.steps = list(record.steps)
        self.assisted = record.assisted
        self._move_count = record.move_count
        self._undone: list[tuple[Step, Position]] = []

    @property
    def position(self) -> Position:
        return self.positions[-1]

    def record(self) -> Record:
        return Record(self.positions[0], self.steps, self.assisted)

    def play(self, *moves: Move) -> None:
        """Play moves as one step. If one is refused, none is played."""
        if self._move_count + len(moves) > MOVE_LIMIT:
            raise IllegalMove(f"A game cannot have more than {MOVE_LIMIT:,} moves")
        position = self.position
        for move in moves:
            position = position.play(move)
        self._undone = [("+".join(moves), position)]
        self.redo()

    def is_final(self, step: Step) -> bool:
        return any(move in self.position.FINAL_MOVES for move in step.split("+"))

    def undoable(self) -> int:
        """How many steps can be taken back."""
        final = (back for back, step in enumerate(reversed(self.steps)) if self.is_final(step))
        return next(final, len(self.steps))

    def undo(self) -> None:
        if not self.steps:
            raise IllegalMove("There is no move to undo")
        if self.is_final(self.steps[-1]):
            raise IllegalMove("A shuffle cannot be undone")
        self._move_count -= self.steps[-1].count("+") + 1
        self._undone.append((self.steps.pop(), self.positions.pop()))

    def redo(self) -> None:
        if not self._undone:
            raise IllegalMove("There is no move to redo")
        step, position = self._undone.pop()
        self._move_count += step.count("+") + 1
        self.steps.append(step)
        self.positions.append(position)
