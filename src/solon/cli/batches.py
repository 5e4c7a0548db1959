"""`solve` and `coach` on a range of deals."""

import json
import sys
from collections import Counter
from functools import partial

from solon.cli import answers
from solon.cli.commands import Output
from solon.cli.progress import rate, show_progress
from solon.engine.rules import Rules
from solon.engine.seen import Sight
from solon.engine.text import counted


def answer_for(command: str, rules: Rules, seconds: float, deal: int) -> answers.Answer:
    opening = rules.opening(deal)
    if command == "solve":
        return {"deal": deal, **answers.solve(opening, seconds)}
    return {"deal": deal, **answers.coach([Sight.of(opening)])}


def run(
    command: str, rules: Rules, deals: range, seconds: float, jobs: int, output: Output
) -> None:
    from solon.cli.ranges import results

    verdicts: Counter[str] = Counter()
    try:
        with results(partial(answer_for, command, rules, seconds), deals, jobs) as found:
            show_progress(0, len(deals))
            for answer in found:
                verdict = answer.get("verdict") or ("won" if answer["won"] else "lost")
                words = f"{verdict:7} {len(answer['moves']):4} moves {answer['seconds']:7.2f} s"
                show_progress(0, 0)
                line = json.dumps(answer) if output.as_json else f"{answer['deal']:<9} {words}"
                print(line + "\n", end="", flush=True)  # In one write, so that a line is never cut.
                verdicts[verdict] += 1
                show_progress(verdicts.total(), len(deals))
    finally:
        show_progress(0, 0)
        if verdicts and sys.stderr and not isinstance(sys.exc_info()[1], OSError):
            print(summary(verdicts), file=sys.stderr)


def summary(verdicts: Counter[str]) -> str:
    won, total, unknown = verdicts["won"], verdicts.total(), verdicts["unknown"]
    words = f"Won {won} of {counted(total, 'deal')}: {rate(won, total)}. Lost {verdicts['lost']}"
    return f"{words}, unknown {unknown}." if unknown else f"{words}."
