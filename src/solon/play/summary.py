"""How a game went, in words for both front ends."""

from solon.engine.game import Scoring
from solon.engine.record import Record
from solon.engine.rules import Position, Rules
from solon.engine.text import clock, counted, printable
from solon.engine.work import Work
from solon.play.words import needs_in_words
from solon.storage.details import is_played_out
from solon.storage.figures import Figures, stored_score
from solon.storage.history import History

_LONGEST_LINE = 78


def lines(record: Record, scoring: Scoring | None, history: History) -> list[tuple[str, str]]:
    """Labels and values, for a game that is about to be counted."""
    rows, notes, again = history.rows(), record.notes, history.details.won_before(record)
    before = rows.get(record.rules.variant, rows[""])
    after, overall = Figures(before), Figures(rows[""])
    after.measure(record)
    overall.count(record, again)

    def marked(value: object, best: str) -> str:
        return f"{value}, your best" if after.get(best) != before.get(best) else str(value)

    lines = [
        ("Result", notes.result + (", assisted" if notes.assisted else "")),
        ("Moves", marked(len(record.moves), "fewest_moves")),
        ("Time", marked(clock(notes.time), "best_time")),
    ]
    if scoring and (found := stored_score(record)):
        # A first score is a best, but a first loss is nothing to cheer.
        may_be_best = notes.result == "win" or f"best_{scoring.name}" in before
        is_best = may_be_best and not notes.assisted and before.is_beaten(*found)
        words = f"{found[1]}, your best" if is_best and is_played_out(record) else str(found[1])
        lines.append((scoring.label, words))
        if scoring.running:
            lines.append(("Balance", str(overall[f"total_{scoring.name}"] + found[1])))
    elif scoring:
        lines.append((scoring.label, needs_in_words(record.rules.game, scoring)))
    streak = str(overall["streak"])
    if overall["streak"] > rows[""]["best_streak"]:
        streak += ", your best"
    elif again and notes.result == "win":
        streak += " (this deal was won before)"
    return [*lines, ("Streak", streak)]


def _how_far(end: Position, moves: int) -> str:
    cleared = f", {end.home} of {end.rules.goal} cleared"
    return f" in {counted(moves, 'move')}" if end.won else cleared


def to_share(record: Record, end: Position) -> str:
    """One line about a daily game, which names no card and no move."""
    notes, rules = record.notes, record.rules
    own_rules = rules.game.in_words(rules.variant) if rules != Rules.of(rules.game) else []
    game = " ".join([rules.game.title, *(f"({words.lower()})" for words in own_rules)])
    result = {"win": "won", "loss": "lost"}.get(notes.result, notes.result)
    result += (" with help" if notes.assisted else "") + _how_far(end, len(record.moves))
    line = printable(f"Solon {notes.daily[:10]} {game}: {result}, {clock(notes.time)}")
    score = f", score {found[1]}" if end.won and (found := stored_score(record)) else ""
    return line + score if len(line + score) <= _LONGEST_LINE else line


def coachs_result(record: Record) -> Work[str]:
    """How the coach does on the same deal, seeing no more than a player and with no undo."""
    from solon.coach.advice import Coach, play_out

    moves, end = yield from play_out([record.first_sight()], Coach())
    return f"{'won' if end.won else 'lost'} this deal{_how_far(end, len(moves))}"
