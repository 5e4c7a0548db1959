"""Hints and verdicts at the table. Imported on first use."""

from contextlib import suppress

from solon.play.adviser import Adviser, ordered
from solon.thinking import no_collections
from solon.ui.kit.grid import DIM, KEY, Span, length
from solon.ui.kit.screen import LINE_WIDTH, Cancelled
from solon.ui.table.movelist import MoveList
from solon.ui.table.overlay import Overlay, pointing_out
from solon.ui.table.screen import TableScreen

_KEYS = {"enter": "Play", "W": "Others", "esc": "Cancel"}


async def hint(table: TableScreen, adviser: Adviser) -> None:
    with suppress(Cancelled):
        with no_collections():
            found = await table.work("Thinking", adviser.hint())
        if not found.plan:
            table.say(found.reason.words)
            return
        position, (words, principle) = table.position, found.reason
        order = ordered(position, found.moves)
        note = [Span(f"Hint: {order}.  ", KEY), Span(f"{found.outlook}.", DIM)]
        cited = [Span(f"  ({principle.name})", DIM)] if principle else []
        line = [Span(words)]
        for spans in (line, note):
            if length(spans + cited) <= LINE_WIDTH:
                spans += cited
                break
        overlay = Overlay(note, pointing_out(position, found.plan[0]), keys=_KEYS)
        key = await table.one_of(_KEYS, line, overlay)
        chosen = found if key == "enter" else None
        if key == "W":
            chosen = await MoveList(table, adviser, found).run()
        if chosen:
            # Autoplay could take the game off the solver's line.
            await table.offer(*chosen.moves, hinted=True, autoplay=not chosen.solvers)


async def verdict(table: TableScreen, adviser: Adviser) -> None:
    try:
        with no_collections():
            words, note, back = await table.work("Thinking", adviser.verdict())
    except Cancelled:
        return
    finally:
        table.in_background("search", adviser.oracle.leftovers)
    overlay = Overlay([Span(note, DIM)])
    if not back:
        table.say(words, overlay)
        return
    with table.showing(overlay):
        if await table.ask(f"{words} Go back?"):
            table.active.undo(back)
            table.changed()
            table.say("It can be won from here, and the hints (W) now show how")
