"""Hints and verdicts at the table. Imported on first use."""

from __future__ import annotations

from contextlib import suppress

from solon.engine.text import sentence
from solon.thinking import no_collections
from solon.ui.adviser import Adviser
from solon.ui.kit.grid import DIM, KEY, Span, labels, length
from solon.ui.kit.screen import LINE_WIDTH, Cancelled
from solon.ui.table.cue import Cue, pointing_out
from solon.ui.table.screen import TableScreen


async def hint(table: TableScreen, adviser: Adviser) -> None:
    with suppress(Cancelled):
        with no_collections():
            move, reason, outlook, solvers = await table.work("Thinking", adviser.hint())
        if not move:
            table.say(reason)
            return
        position = table.position
        order = Span(f"Hint: {position.rules.describe(position, move)}.  ", KEY)
        note = [order, Span(f"{outlook}.  ", DIM)]
        keys = labels({"enter": "Play", "esc": "Cancel"})
        cue = Cue(note, pointing_out(position, move), keys={"enter": "Play", "esc": "Cancel"})
        if length(note + keys) <= LINE_WIDTH:
            cue = cue._replace(note=note + keys, keys={})
        while (key := (await table.cued([Span(sentence(reason))], cue)).key) not in (
            "enter",
            "esc",
        ):
            pass
        if key == "enter":
            # Autoplay could take the game off the solver's line.
            await table.offer(move, hinted=True, autoplay=not solvers)


async def verdict(table: TableScreen, adviser: Adviser) -> None:
    try:
        with no_collections():
            words, note, back = await table.work("Thinking", adviser.verdict())
    except Cancelled:
        return
    finally:
        table.chore("search", adviser.oracle.leftovers)
    cue = Cue([Span(note, DIM)])
    if not back:
        table.say(words, cue)
        return
    with table.showing(cue):
        if await table.ask(f"{words} Go back?"):
            table.sitting.undo(back)
            table.changed()
