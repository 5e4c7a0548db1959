"""A game on screen that is being played."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from solon.engine import lookahead, real
from solon.engine.move import DRAW, IllegalMove, Move
from solon.engine.piles import FOUNDATION, Spot
from solon.engine.rules import Position
from solon.engine.text import clock, printable
from solon.games import ORIGINALS
from solon.play.active import ActiveGame, swept
from solon.play.app import App
from solon.play.commands import commands_of
from solon.ui.kit.events import ARROWS, CLICK, TICK, Event
from solon.ui.kit.grid import ACTIVE, DIM, KEY, Grid, Span, labels
from solon.ui.kit.screen import LINE_WIDTH, Cancelled
from solon.ui.table import animation
from solon.ui.table.cursor import Cursor
from solon.ui.table.layout import Layout
from solon.ui.table.overlay import CURSOR, KEYS, PLAYABLE, Overlay, button, key_spot
from solon.ui.table.pick import legal_moves
from solon.ui.table.status import Status
from solon.ui.table.view import TableView

if TYPE_CHECKING:
    from solon.play.tutor import Tutor

_AT_A_REAL_TABLE = "Make each move here too, or press W and then Enter for the coach's."
_HELP_SPOILS = "A win with a hint or a verdict does not count for your day streak."


class Controls(Layout, ABC):
    """A layout with the keys that make its game's moves."""

    def starts(self, position: Position, move: Move, event: Event) -> bool:
        """Whether a key is the one that a move begins with."""
        piles = [pile for pile, _ in position.rules.picked(position, move)]
        return event.key in (piles or ["S"])

    @abstractmethod
    async def interact(self, table: TableScreen) -> Event | None:
        """Let the player make a move, or return the key that is not this game's own.

        A refusal is raised as IllegalMove.
        """


class TableScreen(TableView):
    layout: Controls

    def __init__(self, app: App, active: ActiveGame) -> None:
        session = active.session
        super().__init__(app, session.record(), session.position)
        self.active = active
        self.last_event, self.cursor = Event(), Cursor()
        self._frames: deque[animation.Frame] = deque()
        self._dead_end: bool | None = None
        """None until the search for a way on is over."""
        self._aside = ""
        """A word on the last step, such as what a sweep took."""
        self._fleeting = False
        self._warning = ""
        self._unjudged: Move | None = None
        if session.rules.FINAL:
            self.only_dismiss = (*self.only_dismiss, "S")
        self.changed()
        self.in_background("statistics", self._count_late_games())

    # Changing the game.

    def play(self, *moves: Move, autoplay: bool = True, hinted: bool = False) -> None:
        before, added = self.position, self.active.play(moves, autoplay)
        was_dead_end = self._dead_end and not self.active.session.is_final(moves)
        self.changed(f"Autoplay sent up {swept(self.active.session, added)}." if added else "")
        self._dead_end = was_dead_end or None  # So that the notice does not flicker.
        if self.position.foundations != before.foundations and not self.active.is_asking:
            self._frames += animation.frames(before, [*moves, *added], own=len(moves))
        self._unjudged = moves[0] if self.app.settings.on("tutor") and not hinted else None
        self.call_tutor()

    def call_tutor(self) -> None:
        """To the player's last move, once all that it shows has been told."""
        move, steps = self._unjudged, self.active.session.steps
        if move and not self.active.is_asking:
            self._unjudged = None
            if steps and steps[-1][0] == move and self._tutor.watch(move):
                self.in_background("tutor", self._tutor.work(self.warn))

    @cached_property
    def _tutor(self) -> Tutor:
        from solon.play.tutor import Tutor

        return Tutor(self.active)

    async def _tutor_allows(self, move: Move) -> bool | None:
        """A move that cannot be undone. None if there is nothing to say against it."""
        try:
            words = await self.work("The tutor is looking", self._tutor.objection(move))
        except Cancelled:
            return await self.ask(f"{move.verb.title()} now? It cannot be undone.")
        if not words:
            return None
        note = f"Tutor: {words}." if len(f"Tutor: {words}.") <= LINE_WIDTH else words
        with self.showing(Overlay([Span(note, ACTIVE)])):
            return await self.ask(f"{move.verb.title()} anyway? It cannot be undone.")

    def warn(self, words: str) -> None:
        """On the note line, until the game changes."""
        if not self.active.over:
            self._warning, self.needs_repaint = words, True

    def obey(self, change: Callable[[ActiveGame], Sequence[Move] | None]) -> None:
        before, moves = self.position, change(self.active)
        self.changed(f"Swept up {swept(self.active.session, moves)}." if moves else "")
        if moves and not self.active.is_asking:
            self._frames += animation.frames(before, moves, own=0)

    def changed(self, aside: str = "") -> None:
        """Show the game as it now is."""
        session = self.active.session
        dealt = not session.steps or session.is_final(session.steps[-1])
        self.show(session.position, None if dealt else session.sights[-2].position)
        if self.active.is_asking and real.is_undecided(session):
            self.show(real.before_last_move(session))
        self._aside, self._fleeting, self._dead_end = aside, False, None
        self._warning = ""
        self._frames.clear()
        self.in_background("dead end", self._look_for_way_on())

    def _look_for_way_on(self) -> Iterator[None]:
        if self.active.is_asking:
            return
        sight, was = self.active.session.sight, self.dead_end
        legal_moves(sight.position)
        self._dead_end = not sight.position.won and (yield from lookahead.way_on(sight)) == []
        self.needs_repaint |= self.dead_end != was

    def _count_late_games(self) -> Iterator[float]:
        history, before = self.active.history, self.active.history.sums.overall
        yield from history.catch_up()
        self.needs_repaint |= history.sums.overall != before

    def remark(self, words: str) -> None:
        """A word above the prompt, which costs no key. It goes at the next one."""
        self._aside, self._fleeting = words, True

    def hands_full(self, key: str) -> None:
        """For a key that is ignored because a card has been picked up."""
        if key in tuple("SUVWXY"):
            self.remark("First put the card down, or put it back with Esc.")

    @property
    def dead_end(self) -> bool:
        return bool(self._dead_end)

    async def offer(
        self, move: Move, *more: Move, hinted: bool = False, autoplay: bool = True
    ) -> None:
        """Play a move. One that cannot be undone may need a yes first."""
        position = self.position
        is_final = move in position.rules.FINAL and move in position.moves()
        if is_final and self.app.settings.on("tutor") and not hinted:
            if (allowed := await self._tutor_allows(move)) is False:
                return
            is_final = not allowed
        if is_final:
            ask = hinted or self.app.settings.on("ask-shuffle")
            if ask and not hinted and self._dead_end is None:
                try:
                    way = await self.work("Looking", lookahead.way_on(self.active.session.sight))
                except Cancelled:
                    way = None
                self._dead_end = way == []
            question = f"{move.verb.title()} now? It cannot be undone."
            if position.rules.home_moves(position):
                question = f"A card can still go to the foundation. {move.verb.title()} anyway?"
            if ask and (hinted or not self._dead_end) and not await self.ask(question):
                return
        self.play(move, *more, autoplay=autoplay, hinted=hinted)

    def is_offered(self, move: Move) -> bool:
        """Whether a move is legal and, if it cannot be undone, all that is left."""
        try:
            self.position.play(move)
        except IllegalMove:
            return False
        return self.dead_end or move not in self.position.rules.FINAL

    # The cursor.

    def stops(self, cards: Iterable[Spot]) -> list[Spot]:
        """For the cursor: these, and all else that can be pressed or looked at."""
        rules = self.position.rules
        # Of the foundations one stands for all, unless cards can come back from them.
        piles = enumerate(self.position.foundations)
        others = [(FOUNDATION, n) for n, pile in piles if not n or (pile and rules.takes_back)]
        others += [button(DRAW)] if rules.draws else []
        keys = (key for key, verb in rules.game.verbs.items() if verb != DRAW.verb)
        return [*cards, *others, *map(key_spot, keys)]

    def cursor_among(self, stops: Callable[[], Sequence[Spot]]) -> Spot | None:
        """Where it is, if it is shown."""
        if self.cursor.is_shown and self._painter:
            self.cursor.settle(stops(), self._painter)
        return self.cursor.at

    async def pointed(
        self, prompt: list[Span], overlay: Overlay, stops: Callable[[], Sequence[Spot]]
    ) -> Event:
        """Like `overlaid`, but an arrow has moved the cursor, and Enter presses what it is on."""
        marks = {**overlay.marks, **self.cursor.marks}
        event = await self.overlaid(prompt, overlay._replace(marks=marks))
        if event.key in ARROWS and self._painter:
            self.cursor.follow(event.key, stops(), self._painter)
        elif event.key == "enter" and (at := self.cursor.at):
            if at == button(DRAW):
                return Event(button=CLICK, spot=at)
            if at[0] == KEYS:
                return Event(chr(at[1]))
        return event

    def enter_would(self) -> dict[str, str]:
        """What Enter does, if the cursor is on the stock or on a key's label."""
        at, position = self.cursor.at, self.position
        if at == button(DRAW):
            words = self.layout.keys(position).get("S", DRAW.verb)
            return {"enter": words.lower()} if self.is_offered(DRAW) else {}
        verb = self.active.game.verbs.get(chr(at[1]), "") if at and at[0] == KEYS else ""
        is_legal = verb and any(move.verb == verb for move in legal_moves(position))
        return {"enter": verb} if is_legal else {}

    # Time, and the animation.

    def passed(self, event: Event) -> None:
        super().passed(event)
        self.last_event = event
        self.active.spend(event.waited, event.is_press)
        if event.is_press:
            self.cursor.is_shown &= not (event.at or event.text.isalnum())
            self.active.is_warned &= event.key in ("W", "V", " ", "enter")
            self._frames.clear()
            self._aside = "" if self._fleeting else self._aside
        elif event.key == TICK and self._frames:
            self._frames.popleft()

    def is_moving(self) -> bool:
        return bool(self._frames)

    async def animation_shown(self) -> None:
        while self._frames:
            await self.wait([], animation.FRAME)

    def paint(self, grid: Grid) -> None:
        if not self._frames:
            super().paint(grid)
            return
        before, table, card, source, landing, share = self._frames[0]
        starts = self.painted(Grid(grid.width, grid.height, grid.look), before, {}).places
        painter = self.painted(grid, table, {})
        x1, y1, size = painter.places[landing]
        x0, y0, size = starts.get(source, (x1, y1, size))
        painter.loose(round(x0 + share * (x1 - x0)), round(y0 + share * (y1 - y0)), size, [card])
        # A click on a pile that the animation has not caught up with only skips the animation.
        stale = {name for name, pile in table.piles.items() if pile != self.position.piles[name]}
        stale.add(FOUNDATION)
        grid.targets = [
            (x, y, width, height, None if isinstance(at, tuple) and at[0] in stale else at)
            for x, y, width, height, at in grid.targets
        ]

    def pulse(self) -> float | None:
        if self._frames:
            return animation.FRAME
        if self.app.settings.on("clock") and self.active.is_timing:
            return 1.01 - self.active.seconds % 1
        return super().pulse()

    # The status area.

    def keys(self) -> dict[str, str]:
        """Those to show. The originals list all theirs; the classics leave more to the help."""
        commands = commands_of(self.position.rules)
        keys = {"f1": "Help", "f10": "Find", "esc": "End"}
        keys |= {each.key: each.word.title() for each in commands if not each.change}
        keys |= self.layout.keys(self.position)
        keys |= {each.key: each.word.title() for each in commands if each.change}
        if self.active.game in ORIGINALS:
            keys |= {"ctrl-r": "Restart", "ctrl-n": "New", "ctrl-o": "Options"}
        else:
            del keys["f10"]
        if self.active.is_real:
            del keys["V"], keys["Y"]
            keys["="] = "Correct"
        if self.help_file in self.app.help_off:
            del keys["f1"]
        return keys

    def _idle_keys(self) -> list[str]:
        if self.active.game in ORIGINALS:
            return []
        session = self.active.session
        sweeps = lookahead.sweepable(self.position)
        wanted = {"U": session.steps, "Y": session.can_redo, "X": sweeps}
        return [key for key, is_wanted in wanted.items() if not is_wanted]

    def status(self, overlay: Overlay) -> Status:
        active, overall = self.active, self.active.history.sums.overall
        status = super().status(overlay._replace(note=overlay.note or self._note()))
        kind = "assisted" if active.session.notes.assisted else ""
        kind = "real cards" if active.is_real else kind
        meters = [f"Moves: {active.session.move_count}"]
        if self.app.settings.on("clock"):
            meters.append(f"Time: {clock(int(active.seconds))}")
        if found := active.score():
            scoring, score = found
            words = "not scored" if score is None else str(score)
            if scoring.running and score is not None:
                words += f" ({overall[f'total_{scoring.name}'] + (0 if active.over else score)})"
            meters.append(f"{scoring.label}: {words}")
        return status._replace(
            deal=f"{printable(status.deal)}  {kind}".rstrip(),
            keys=self.keys() if overlay.keys is None else overlay.keys,
            idle_keys=self._idle_keys() if overlay.keys is None else (),
            lifetime=f"Lifetime wins: {overall.outcomes()['wins']}" if overall.played() else "",
            meters=meters,
        )

    def faint_marks(self) -> Mapping[Spot, str]:
        position, marks = self.position, super().faint_marks()
        is_wanted = self.app.settings.on("playable") or position.rules.gaps
        if not is_wanted or self.active.is_asking or set(self.overlay().marks.values()) - {CURSOR}:
            return marks
        picks = (position.rules.picked(position, m) for m in legal_moves(position) if not m.verb)
        # Of cards that leave one pile together, the lowest stands for all.
        heads = (spot for spots in picks for spot in dict(spots[::-1]).items())
        return {**marks, **dict.fromkeys(heads, PLAYABLE)}

    def offers_lesson(self) -> bool:
        return not self.active.over

    def _note(self) -> Sequence[Span]:
        active, notes = self.active, self.active.session.notes
        if self._fleeting and self._aside:
            return [Span(self._aside, KEY)]
        if self._warning:
            return [Span(self._warning, ACTIVE, "U")]
        if self._dead_end and not active.over:
            from solon.play.words import dead_end

            return [Span(dead_end(self.position), KEY)]
        if self._aside or active.over:
            return [Span(self._aside, DIM)] if self._aside else ()
        if active.is_real and not active.session.steps:
            return [Span(_AT_A_REAL_TABLE, DIM)]
        if active.needs_aim:
            return [Span(f"{active.game.aim}  "), *labels({"f2": "Lesson"})]
        is_fresh_daily = notes.daily and not (notes.played or notes.assisted)
        return [Span(_HELP_SPOILS, DIM)] if is_fresh_daily else ()
