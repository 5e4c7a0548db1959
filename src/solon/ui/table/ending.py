"""A game's end: the win, the summary, the review, and "Start another game?"."""

from collections.abc import Iterator
from functools import partial

from solon.engine.record import Record
from solon.play.dailies import Dailies
from solon.play.summary import coachs_result
from solon.ui.kit import cardart
from solon.ui.kit.events import TICK
from solon.ui.kit.grid import ACTIVE, BAR, BAR_KEY, DIM, KEY, TEXT, Box, Grid, Span, length, wrapped
from solon.ui.kit.screen import work_a_slice
from solon.ui.table.overlay import Overlay
from solon.ui.table.play import ENDED, NEW, RESTART
from solon.ui.table.screen import TableScreen
from solon.ui.table.status import PANEL_ROWS, WIDTH

FRAME, FRAMES = 0.04, 64
FLASH = 0.5
_SMALL = cardart.Size(3, 3)

_KEYS = {"V": "Review", "ctrl-r": "Restart", "ctrl-n": "New"}
_NEXT = {"Y": NEW, "ctrl-n": NEW, "ctrl-r": RESTART, "N": ENDED}


async def conclude(table: TableScreen, summary: list[tuple[str, str]]) -> Record | str:
    """Returns NEW, RESTART, ENDED, or a game: the next daily deal, or one from the review."""
    won, reviewed, share = table.position.won, False, table.active.to_share
    lead = "To share: " if len(share) + 10 <= WIDTH else ""
    note = [Span(lead, DIM), Span(share, KEY)] if share else []
    coach = _set_beside_coach(table, summary) if share else None
    key = await _celebrate(table, summary, note, coach) if won else ""
    if key not in _KEYS:
        key = ""
    if coach:
        table.in_background("coach", coach)

    panel, rows = partial(_paint_lines, summary), PANEL_ROWS if share else 2
    overlay = Overlay(note, keys={}, panel=panel, panel_rows=rows)
    if won:
        overlay = Overlay(note, keys={}, over=partial(_paint_win, FRAMES, summary))
    was_daily = table.active.session.notes.daily
    daily = Dailies(table.app).next_to_do(table.active.game) if was_daily else None
    offer = {"Y": "Next daily"} if daily else {}
    while key not in _NEXT:
        if key == "V" and not table.active.session.steps:
            table.say("There is no move to review")
        elif key == "V":
            from solon.ui.screens.review import ReviewScreen

            reviewed = True
            if record := await ReviewScreen(table.app, table.active.session.record()).run():
                return record
        with table.showing(overlay):
            key = await table.answer("Start another game?", offer | _KEYS)
    if daily and key == "Y":
        return daily
    if reviewed and _NEXT[key] == RESTART:  # The result is counted, but the deal is now known.
        table.active.assist()
    return _NEXT[key]


def _set_beside_coach(table: TableScreen, summary: list[tuple[str, str]]) -> Iterator[object]:
    """Adds a line to the summary now, and returns the work that fills it in."""
    summary.append(("Coach", "is playing this deal"))

    def work() -> Iterator[object]:
        summary[-1] = ("Coach", (yield from coachs_result(table.active.session.record())))
        table.needs_repaint = True

    return work()


async def _celebrate(
    table: TableScreen,
    summary: list[tuple[str, str]],
    note: list[Span],
    work: Iterator[object] | None,
) -> str:
    """Cards bounce across the table, and the message flashes. Returns the key that ends it."""
    frame, elapsed = 0, 0.0
    overlay = Overlay(note, keys=_KEYS, over=lambda grid, at: _paint_win(frame, summary, grid, at))
    with table.showing(overlay):
        while True:
            lit, delay = int(elapsed / FLASH) % 2 == 0, FRAME if frame < FRAMES else FLASH
            working = work and frame >= FRAMES and work_a_slice(work, FRAME)
            message = [Span(" !!!YOU WON!!! ", ACTIVE if lit else KEY)]
            event = await table.wait(message, 0 if working else delay)
            if event.is_press:
                return event.key
            if event.key == TICK:
                frame, elapsed = frame + 1, elapsed + (FRAME if working else delay)


def _paint_lines(summary: list[tuple[str, str]], grid: Grid, room: Box) -> None:
    """The summary of a game that has left cards on the table, where it hides none."""
    rows: list[list[Span]] = [[]]
    for name, value in summary:
        spans = [Span(f"{name}: ", DIM), Span(value, KEY if value.endswith("best") else TEXT)]
        if rows[-1] and length(rows[-1] + spans) > room.width:
            rows.append([])
        rows[-1] += [*spans, Span("   ")]
    rows = [line for row in rows for line in wrapped(row[:-1], room.width)]
    grid.paragraph(room.y, rows[: room.height], room.x)


def _paint_summary(grid: Grid, stage: Box, summary: list[tuple[str, str]], down: int) -> None:
    if grid.is_small:
        _paint_lines(summary, grid, Box(1, stage.y + down, grid.width - 2, stage.height - down))
        return
    width = max(len(value) for _, value in summary) + 18
    box = Box((grid.width - width) // 2, stage.y + down, width, len(summary) + 2)
    grid.frame(box, BAR)
    for y, (name, value) in enumerate(summary, box.y + 1):
        style = BAR_KEY if value.endswith("best") else BAR
        grid.write(box.x + 2, y, [Span(f"{name + ':':12}", BAR), Span(value, style)])


def _paint_win(frame: int, summary: list[tuple[str, str]], grid: Grid, stage: Box) -> None:
    stage = stage._replace(x=0, width=grid.width)
    for row in range(stage.height):
        grid.put(0, stage.y + row, " " * stage.width)
    room = _SMALL.height + 1 if grid.is_small else stage.height - len(summary) - 2
    size = cardart.largest(
        lambda s: 7 * (s.width + 1) <= stage.width and 3 * s.height <= stage.height, _SMALL
    )
    big = cardart.largest(lambda s: 7 * (s.width + 1) <= stage.width and s.height <= room, _SMALL)
    across, down = stage.width - size.width, stage.height - size.height
    for i, suit in enumerate("SHCD"):
        # Each King bounces across, lower each time, with the rest of its suit as a tail.
        head = frame - 5 * i
        for step in range(max(head - 12, 0), min(head, 36)):
            way = step / 35
            hop = (way * (2.5 + i / 2) + 0.5) % 1
            height = 4 * hop * (1 - hop) * (1 - 0.2 * i) * (1 - way / 2)
            x, y = round(across * (1 - way if i % 2 else way)), round(down * (1 - height))
            card = "KQJT98765432A"[(head - step - 1) % 13] + suit
            cardart.face(grid, stage.x + x, stage.y + y, card, size)
    if frame >= FRAMES // 2:
        gap = max(room - big.height, 0) // 3
        cardart.banner(grid, grid.width // 2, stage.y + gap, "YOU WON", big, "chosen")
        _paint_summary(grid, stage, summary, min(gap + big.height + min(gap, 1), room))
