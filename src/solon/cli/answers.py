"""The JSON of each command. Every key here is promised for ever: see docs/formats.md."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict
from time import monotonic
from typing import TYPE_CHECKING, Any

from solon.engine.aspects import Formats
from solon.engine.cards import masked
from solon.engine.game import Game
from solon.engine.rules import Position
from solon.engine.seen import Sight
from solon.engine.work import finished
from solon.games.catalogue import rates
from solon.storage import days
from solon.storage.figures import Figures
from solon.storage.history import History

if TYPE_CHECKING:  # The solver and the coach are loaded only by the commands that ask them.
    from solon.coach.review import Review
    from solon.play.progress import Progress
    from solon.storage.puzzles import Puzzle

Answer = dict[str, Any]


def position(position: Position) -> Answer:
    return {
        "game": position.rules.game.name,
        **position.rules.game.own_headers,
        "deal": position.deal,
        **({"numbered": False} if position.hands is not None and position.rules.FINAL else {}),
        "status": "won" if position.won else "playing",
        "home": position.home,
        "options": position.rules.stated_options,
        "piles": {name: masked(pile) for name, pile in position.piles.items()},
        "foundations": position.foundations,
        **Formats.of(position).json_keys(),
        "legal": list(map(str, position.moves())),
    }


def game(name: str, game: Game) -> Answer:
    about = {"name": name, "title": game.title, "family": game.family, "decks": game.decks}
    shares = rates(game)
    return {**about, "winnable": shares.get("solver"), "coach": shares.get("coach")}


def solve(start: Position, seconds: float) -> Answer:
    from solon.solver import UNKNOWN, why_unknown
    from solon.thinking import think

    (verdict, moves), took = think(start, seconds)
    answer = {"verdict": verdict, "moves": list(map(str, moves)), "seconds": round(took, 3)}
    return answer | ({"reason": why} if verdict == UNKNOWN and (why := why_unknown(start)) else {})


def hint(sights: Sequence[Sight]) -> Answer:
    from solon import api

    found = api.hint_after(sights)
    return {**found._asdict(), "estimated": found.estimated, "principle": found.principle}


def analyse(sights: Sequence[Sight]) -> Answer:
    from solon import api
    from solon.coach.advice import analysis_after
    from solon.thinking import thought

    analysis = thought(analysis_after(sights))
    orders = [{"shifts": len(r.before), **asdict(api.rated(analysis, r))} for r in analysis.orders]
    moves = [asdict(api.rated(analysis, row)) for row in analysis.rows]
    return {"moves": moves} | ({"orders": orders} if orders else {})


def coach(sights: Sequence[Sight]) -> Answer:
    from solon.coach.advice import Coach, play_out

    started = monotonic()
    moves, end = finished(play_out(sights, Coach()))
    seconds = round(monotonic() - started, 3)
    return {"won": end.won, "moves": list(map(str, moves)), "home": end.home, "seconds": seconds}


def review(found: Review) -> Answer:
    (chances, costs, lucks), moments, accuracy, _ = found.findings
    return {
        "winnable": found.winnable,
        "moments": [
            {
                "number": moment.number,
                "move": str(moment.move),
                "kind": moment.kind,
                "better": moment.better and str(moment.better),
                "reason": moment.reason,
                "cost": round(moment.cost, 3),
                "why": moment.why,
                "principle": moment.principle.name if moment.principle else None,
            }
            for moment in moments
        ],
        "chances": [chance.rounded for chance in chances],
        "estimated": [chance.estimated for chance in chances],
        "costs": [round(cost, 3) for cost in costs],
        "lucks": [round(luck, 3) for luck in lucks],
        "grades": [judgement.grade for judgement in found.judgements],
        "accuracy": accuracy,
        "lost_at": found.lost_at or None,
    }


def puzzle(number: int, puzzle: Puzzle) -> Answer:
    about = {"number": number, "kind": puzzle.kind, "record": puzzle.record.text()}
    lines = [[*map(str, line)] for line in puzzle.lines]
    return {**about, "answers": [*map(str, puzzle.answers)], "lines": lines}


def progress(found: Progress) -> Answer:
    return {
        "accuracy": found.accuracies,
        "play": [round(own.play, 3) for own in found.summaries],
        "luck": [round(own.luck, 3) for own in found.summaries],
        "habits": [
            {"principle": habit.principle, "times": habit.times, "cost": round(habit.cost, 3)}
            for habit in found.habits
        ],
    }


def stats(game: Game, past: History) -> Answer:
    rows = {name: _figures(game, figures) for name, figures in past.rows().items()}
    streak, best = days.streaks(past.details.days_on_time)
    return {**rows.pop(""), "day_streak": streak, "best_day_streak": best, "rules": rows}


def _figures(game: Game, figures: Figures) -> Answer:
    def counts(*kinds: str) -> Answer:
        return {**figures.outcomes(*kinds), "win_rate": round(figures.win_rate(*kinds), 4)}

    scores = {
        scoring.name: {"best": figures.get(f"best_{scoring.name}"), "total": total}
        for scoring in game.scorings
        if (total := figures.get(f"total_{scoring.name}")) is not None
    }
    return {
        **counts(),
        "streak": figures["streak"],
        "best_streak": figures["best_streak"],
        "fewest_moves": figures["fewest_moves"] or None,
        "average_moves": figures.average("moves") or None,
        "best_seconds": figures["best_time"] or None,
        "average_seconds": figures.average("time") or None,
        "scores": scores,
        "unassisted": counts(""),
        "assisted": counts("assisted_"),
    }
