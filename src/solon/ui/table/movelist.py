"""The list of other moves, which fills in beside the cards. Imported on first use."""

from itertools import groupby

from solon.coach.acts import Act, acts_of
from solon.coach.grades import MISTAKE, SOUND, Row
from solon.coach.lead import first_alike
from solon.coach.ways import Way
from solon.engine.aspects import Wording
from solon.engine.cards import shown
from solon.engine.move import Move
from solon.engine.text import sentence
from solon.play.adviser import Adviser, Hint, explained, row_in_words
from solon.thinking import no_collections
from solon.ui.kit.events import TICK, Event
from solon.ui.kit.grid import (
    DIM,
    KEY,
    TEXT,
    Box,
    Grid,
    Span,
    clipped,
    label,
    labels,
    length,
    wrapped,
)
from solon.ui.kit.lists import ROW, Choice
from solon.ui.kit.screen import LINE_WIDTH, work_a_slice
from solon.ui.table.overlay import Overlay, button, pointing_out
from solon.ui.table.screen import TableScreen
from solon.ui.table.status import PANEL_ROWS

_KEYS = {"down": "Choose", "right": "Plan", "enter": "Play", "esc": "Close"}
_KEYS_WIDTH = 11
_TIPS = ("Type or click a pile for its moves.", "Each % is the chance of a win.")
"""Beside the plan, each until the next key."""
_NOT_THE_SOLVERS = "This list sees no hidden cards."
_STYLES = {SOUND: TEXT, MISTAKE: KEY}


class MoveList:
    def __init__(self, table: TableScreen, adviser: Adviser, hint: Hint) -> None:
        self._table, self._hint, self._position = table, hint, table.position
        self._analysis, self._work = adviser.analysis, adviser.rate_all()
        self._line = tuple(hint.plan)
        """The chosen row's, or one that starts with it. It stays while the rows change places."""
        self._choice = Choice(1)
        self._tips = [_NOT_THE_SOLVERS, *_TIPS] if hint.solvers else [*_TIPS]
        self._last_key = ""
        # Moves that come to the same, as to one empty cell or another, are listed once.
        self._listed = set(first_alike(self._analysis.sight, Way(hint.plan)).values())
        self._step = 0
        """How far into its plan the table is shown."""

    async def run(self) -> Hint | None:
        """Returns what the player wants to play, if anything."""
        analysis = self._analysis
        try:
            while True:
                chosen = self._chosen()
                timeout = None if analysis.done else 0
                event = await self._table.overlaid(*self._overlay(chosen), timeout)
                is_sent = event.double and event.clicked == (ROW, self._choice.at)
                if event.key == TICK:
                    with no_collections():
                        work_a_slice(self._work)
                elif event.key in ("esc", "W"):
                    return None
                elif event.key == "enter" or is_sent:
                    return chosen
                elif event.key in ("left", "right"):
                    step = self._step + (1 if event.key == "right" else -1)
                    self._step = max(min(step, len(chosen.plan) - 1), 0)
                else:
                    self._choose(event)
        finally:
            self._table.show(self._position)

    @property
    def _rows(self) -> list[Row]:
        return [row for row in self._analysis.choices if row.line[0] in self._listed]

    def _chosen(self) -> Hint:
        rows = self._rows
        chosen = (at for at, row in enumerate(rows) if row.line == self._line[: len(row.line)])
        self._choice.count, self._choice.at = max(len(rows), 1), (at := next(chosen, -1))
        return self._hint if at < 0 else explained(self._analysis, rows[at])

    def _choose(self, event: Event) -> None:
        rows, choice = self._rows, self._choice
        if not rows or not (event.key or event.clicked):
            return
        at, self._tips = choice.at, self._tips[1:]
        choice.move(event.key)
        if event.clicked and event.clicked[0] == ROW:
            choice.at = event.clicked[1]
        elif own := self._asked([*rows[at + 1 :], *rows], event):
            choice.at = rows.index(own[0])  # Again, and it goes on to that card's next move.
        elif self._analysis.done and (event.clicked or event.text.isalnum()):
            self._tips, self._step = ["No move starts there.", *self._tips], 0
        self._last_key = event.key
        if choice.at != at:
            self._line, self._step = rows[choice.at].line, 0

    def _asked(self, rows: list[Row], event: Event) -> list[Row]:
        """A second key may finish the name of a held card, or a move as the table takes it."""
        keys = (self._last_key, event.key)
        return (
            [row for row in rows if self._position.held and tuple(row.move.source) == keys]
            or [row for row in rows if self._starts(row.line[0], event)]
            or [row for row in rows if all(keys) and (row.move.source, row.move.target) == keys]
        )

    def _starts(self, move: Move, event: Event) -> bool:
        position = self._position
        if not event.clicked:
            return self._table.layout.starts(position, move, event)
        pile, spots = event.clicked[0], position.rules.picked(position, move) or [button(move)]
        return event.clicked in spots if pile == position.held else pile in dict(spots)

    def _overlay(self, chosen: Hint) -> tuple[list[Span], Overlay]:
        self._step = step = min(self._step, len(chosen.plan) - 1)
        position = self._position.played(chosen.plan[:step])
        self._table.show(position)
        words, principle = chosen.reason
        line, note = [Span(words)], self._plan(chosen)
        if step:
            order = Wording.of(position).describe(chosen.plan[step])
            line = [Span(f"Move {step + 1} of the plan's {len(chosen.plan)}: {order}")]
        elif principle and len(words) + len(cited := f"  ({principle.name})") <= LINE_WIDTH:
            line.append(Span(cited, DIM))
        marks = pointing_out(position, chosen.plan[step])
        rows = max(len(self._listed), len(self._rows), PANEL_ROWS) + 1
        return line, Overlay(note, marks, keys=_KEYS, panel=self._paint, panel_rows=rows)

    def _plan(self, chosen: Hint) -> list[Span]:
        """From as early a move as leaves the one on show in sight."""
        steps, made = list[Span](), 0
        for words, run in groupby(map(_brief, acts_of(self._position, chosen.plan))):
            count = len(list(run))
            style = KEY if made <= self._step < made + count else DIM
            steps.append(Span(f"{words} ×{count}, " if count > 1 else f"{words}, ", style))
            made += count
            while style == KEY and length(steps) > LINE_WIDTH - 20:
                del steps[0]
        steps[-1] = steps[-1]._replace(text=steps[-1].text.removesuffix(", "))
        tip = self._tips[0] if self._tips and not self._step else ""
        tip = "" if "%" in tip and not any(row.chance.estimated for row in self._rows) else tip
        aside = tip if self._analysis.done else "Still thinking."
        plan = clipped([Span("Plan: ", DIM), *steps], LINE_WIDTH - len(aside) - 2)
        return [*plan, Span(aside.rjust(LINE_WIDTH - length(plan)), DIM)]

    def _in_short(self, move: Move) -> str:
        """Empty for a move that takes no card from a lettered pile."""
        if move.source not in self._position.piles:
            return ""
        lowest, *more = self._position.rules.picked(self._position, move)
        cards = shown(self._position.card_at(lowest)) + (f"+{len(more)}" if more else "")
        return f"{cards} {move.source}→{move.target}"

    def _paint(self, grid: Grid, box: Box) -> None:
        """The keys go under the rows, or beside them where there are few."""
        (x, y, width, height), rows = box, self._rows
        has_plan = self._chosen().plan[1:]
        keys = {key: word for key, word in _KEYS.items() if key != "right" or has_plan}
        if grid.is_narrow:
            keys.pop("down")
        if height > PANEL_ROWS or grid.is_narrow:
            height -= 1
            grid.write(x + (not grid.is_narrow), y + height, wrapped(labels(keys), width)[0])
        else:
            width -= _KEYS_WIDTH
            for line, key in enumerate(list(keys)[-height:]):
                grid.write(x + width + 1, y + line, label(key, keys[key])[:-1])
        has_chances = any(row.chance.estimated for row in rows)
        digits = max((len(row.chance.figure) for row in rows), default=0)
        for line, at in enumerate(self._choice.window(height) if rows else ()):
            row = rows[at]
            order = sentence(row_in_words(self._position, row))
            order = self._in_short(row.move) or order if grid.is_narrow else order
            figure = f"{row.chance.figure:>{digits}} " if has_chances else ""
            words = f"{figure}{row.grade:9}{order} "
            (text,) = clipped([Span(words)], width - 3)
            style = _STYLES.get(row.grade, DIM)
            self._choice.paint_row(grid, x + 1, y + line, at, text.text, style)


def _brief(act: Act) -> str:
    to_a_pile = act.move.target in act.before.piles
    cards = " ".join(map(shown, act.cards[:1] if to_a_pile else act.cards))
    if act.move.verb:
        return f"{act.move.verb} {cards}".strip()
    if act.goes_up:
        return f"{cards} {act.move.target}"
    return f"{cards} to {act.move.target}" if to_a_pile else cards
