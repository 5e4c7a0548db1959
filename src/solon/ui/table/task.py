"""A task on the real table. Nothing of it is saved or counted. Imported on first use."""

from collections.abc import Sequence
from contextlib import suppress

from solon.coach.tasks import GOES_ON, SOLVED, Attempt, Reply, Task
from solon.engine.aspects import Wording
from solon.engine.move import IllegalMove, Move
from solon.engine.rules import Position
from solon.engine.text import sentence, wrap
from solon.play.active import ActiveGame
from solon.play.adviser import ordered
from solon.play.app import App
from solon.play.practice import NONE_HIDDEN, lead_in, remembered
from solon.ui.kit.grid import ACTIVE, DIM, KEY, Box, Grid, Span, labels
from solon.ui.kit.screen import Cancelled
from solon.ui.table.overlay import Overlay, pointing_out
from solon.ui.table.screen import TableScreen
from solon.ui.table.status import Status
from solon.ui.table.view import BackToMenu, TableView, arrivals

_PATIENCE = 0.5
"""Seconds for which a move is judged before a key can stop that, so that a quick player's next
key is not lost."""


class TaskTable(TableScreen):
    def __init__(self, app: App, task: Task, may_skip: bool = True) -> None:
        self.attempt, self._task, self._may_skip = Attempt(task), task, may_skip
        self.solved = False
        self._made: Sequence[Move] = ()
        self._taken_back: Position | None = None
        """After a move that does not stand. It is on show for as long as the reason is."""
        active = ActiveGame(app, self.attempt.session)
        active.over = True
        super().__init__(app, active)
        self.show(self.position)

    # A layout's moves are held until they have been judged.

    def play(self, *moves: Move, autoplay: bool = True, hinted: bool = False) -> None:
        self.position.played(moves)
        self._made = moves

    async def offer(
        self, move: Move, *more: Move, hinted: bool = False, autoplay: bool = True
    ) -> None:
        self.play(move, *more)

    async def run(self) -> bool:
        """True if the player wants to go on to the next."""
        with suppress(BackToMenu):
            while True:
                try:
                    event, self._taken_back = await self.layout.interact(self), None
                    if event and (event.key == "esc" or (event.key == "ctrl-n" and self._may_skip)):
                        return event.key != "esc"
                    await self._obey(event.key if event else "")
                    if self._made and (reply := await self._judge()).outcome == SOLVED:
                        return await self._praise(reply.words)
                except IllegalMove as refusal:
                    self._taken_back = None
                    if not self.last_event.repeated:
                        self.say(str(refusal))
                except Cancelled:
                    self.changed()
        return False

    async def _obey(self, key: str) -> None:
        if key == "X":
            self._made = self.active.sweep_moves()
        elif key == "W":
            await self._answer()
        elif key == "tab":
            for line in remembered(self.active.session.sight) or [NONE_HIDDEN]:
                self.say(line)
        elif key in ("U", "ctrl-r"):
            (self.attempt.undo if key == "U" else self.attempt.restart)()
            self.changed()

    async def _answer(self) -> None:
        moves, words = await self.work("Thinking", self.attempt.answer(), _PATIENCE)
        self.changed()
        keys = labels({"enter": "Play", "esc": "Cancel"})
        note = [Span(f"{sentence(ordered(self.position, moves))}.  ", KEY), *keys]
        overlay = Overlay(note, pointing_out(self.position, moves[0]))
        key = await self.one_of(("enter", "esc"), [Span(words)], overlay)
        self._made = moves if key == "enter" else ()

    async def _judge(self) -> Reply:
        moves, self._made, before = self._made, (), self.position
        self.show(after := before.played(moves), None if moves[0] in before.rules.FINAL else before)
        reply = await self.work("Thinking", self.attempt.play(moves), _PATIENCE)
        self.changed()
        if reply.outcome not in (GOES_ON, SOLVED):
            self._taken_back = after
            lead = Span(lead_in(self._task, reply.outcome), KEY)
            self.say(reply.words, Overlay([lead, Span("Any key takes it back.", DIM)]))
        return reply

    async def _praise(self, words: str) -> bool:
        self.solved = True
        keys = {"enter": "Next", "esc": "Leave"} if self._may_skip else {"enter": "Back"}
        again = self._task.name and not self.attempt.faultless
        later = "  Not at the first try, so it will come back.  " if again else "  "
        overlay = Overlay([Span(" Solved! ", ACTIVE), Span(later), *labels(keys)])
        return await self.one_of(("enter", " ", "esc"), [Span(words)], overlay) != "esc"

    # Painting.

    def overlay(self) -> Overlay:
        overlay, coming = super().overlay(), self.attempt.coming
        if self._task.guided and coming and not (overlay.marks or self._is_taking_back()):
            overlay = overlay._replace(marks=pointing_out(self.position, coming[0]))
        return overlay._replace(panel=self._paint_goal, panel_rows=2)

    def _is_taking_back(self) -> bool:
        return bool(self._taken_back and self._messages)

    def paint(self, grid: Grid) -> None:
        if not (self._taken_back and self._is_taking_back()):
            super().paint(grid)
            return
        self.painted(grid, self._taken_back, arrivals(self.position, self._taken_back))
        grid.targets = []  # A click only takes it back.

    def _paint_goal(self, grid: Grid, room: Box) -> None:
        rows = self._task.goal
        if max(map(len, rows)) > room.width:
            rows = wrap(" ".join(rows), room.width)
        for y, row in enumerate(rows[: room.height], room.y):
            grid.put(room.x, y, row, DIM if self.solved else KEY)

    def keys(self) -> dict[str, str]:
        keys = {"W": "Answer", "esc": "Leave"} | ({"ctrl-n": "Skip"} if self._may_skip else {})
        keys |= self.layout.keys(self.position)
        if not self._task.lines:
            keys["U"] = "Undo"
            keys |= {"X": "Sweep"} if self.position.rules.sweeps else {}
        if not self._task.guided and remembered(self.active.session.sight):
            keys["tab"] = "Cards seen"
        return keys | {"f1": "Help"}

    def status(self, overlay: Overlay) -> Status:
        note = overlay.note or self._note() or labels(self.keys(), (KEY, DIM))
        status = TableView.status(self, overlay._replace(note=note))
        about = [self._task.title, *self.active.game.in_words(self.position.rules.variant)[:1]]
        if self._taken_back and self._is_taking_back():
            facts = Wording.of(self._taken_back).facts().items()
            status = status._replace(facts=[f"{name}: {value}" for name, value in facts])
        return status._replace(deal="  ".join(about), tally="")
