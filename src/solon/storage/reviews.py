"""What is kept of each review, in a file that is named after the game's cards and moves."""

from contextlib import suppress
from functools import partial
from hashlib import sha256

from solon.coach.progress import Habit, Slip, Summary
from solon.engine.record import Notes, Record
from solon.engine.text import BadFile, whole_number, written_fields
from solon.storage.folder import Folder

_KIND = "solon review"
_MOST_POINTS = 1_000_000


def key(record: Record) -> str:
    """The same for a game however it is noted, named or divided into undo steps."""
    bare = record._replace(steps=(), notes=Notes()).followed_by(record.moves)
    dealt = f"\ndealt: {record.rules.dealing_order}\n"  # The first keys were made without it.
    text = bare.text().replace(dealt, "\n")
    return sha256(text.encode()).hexdigest()[:16]


def _path(folder: Folder, record: Record) -> str:
    return folder.path("reviews", record.rules.game.key, f"{key(record)}.txt")


def load(folder: Folder, record: Record) -> Summary | None:
    return folder.glance(_path(folder, record), partial(_read, record))


def store(folder: Folder, record: Record, summary: Summary) -> Summary:
    """Returns it as it will be read. If it cannot be stored, it can be made again."""
    lines = [f"{_KIND} 1"]
    lines += [f"habit: {name} | {times} | {cost:.3f}" for name, times, cost in summary.habits]
    for number, grade, cost, principle, better, *words in summary.slips:
        parts = number, grade, f"{cost:.3f}", principle, " ".join(map(str, better)), *words
        lines.append(f"slip: {' | '.join(map(str, parts))}")
    # These come last, so a file that is cut short is known by their lack.
    lines += [f"play: {summary.play:.3f}", f"luck: {summary.luck:.3f}"]
    lines.append(f"accuracy: {'none' if summary.accuracy is None else summary.accuracy} of 100\n")
    load(folder, record)  # Which leaves a newer file in place, and sets a damaged one aside.
    with suppress(OSError), folder.alone():
        folder.write(_path(folder, record), "\n".join(lines))
    return _read(record, "\n".join(lines))


def _chance(text: str) -> float:
    if not abs(value := float(text)) < _MOST_POINTS:
        raise ValueError(f"{text[:20]!r} is no chance")
    return value


def _accuracy(text: str) -> int | None:
    figure, _, scale = text.lower().partition(" ")
    if scale != "of 100" or not (figure == "none" or whole_number(figure) <= 100):
        raise ValueError("an accuracy is written like 71 of 100")
    return None if figure == "none" else int(figure)


def _slip(record: Record, parts: list[str]) -> Slip:
    number, grade, cost, principle, moves, why, reason = parts
    better = list(map(record.rules.read_move, moves.split()))
    if not (better and 0 < whole_number(number) <= len(record.moves)):
        raise ValueError("the game has no such move")
    record.opening().played([*record.moves[: int(number) - 1], *better])
    return Slip(int(number), grade, _chance(cost), principle, better, why, reason)


def _read(record: Record, text: str) -> Summary:
    habits, slips, sums, accuracies = [], [], {}, []
    for number, name, value in written_fields(text, _KIND):
        parts = [part.strip() for part in value.split("|")]
        try:
            if len(parts) != {"habit": 3, "slip": 7}.get(name, len(parts)):
                raise ValueError(f"the {name} is not whole")
            if name == "habit":
                habits.append(Habit(parts[0], whole_number(parts[1]), _chance(parts[2])))
            elif name == "slip":
                slips.append(_slip(record, parts))
            elif name in ("play", "luck"):
                sums[name] = _chance(value)
            elif name == "accuracy":
                accuracies.append(_accuracy(value))
        except ValueError as error:
            raise BadFile(f"line {number}: {str(error)[:60]}") from None
    if len(sums) < 2 or not accuracies:
        raise BadFile("it is cut short")
    return Summary(accuracies[-1], sums["play"], sums["luck"], habits, slips)
