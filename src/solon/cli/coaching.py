"""The commands that ask the coach about a record or a board."""

import json

from solon.cli import answers
from solon.cli.commands import Output, check_reviewable, print_record
from solon.cli.errors import warn
from solon.cli.progress import show_progress
from solon.coach.chance import Chance
from solon.coach.review import Review
from solon.engine.seen import Sight
from solon.engine.session import Session
from solon.play import report
from solon.thinking import no_collections


def _sights(session: Session) -> list[Sight]:
    return session.sights[0].along(session.record().moves)


def hint(session: Session, output: Output) -> None:
    answer = answers.hint(_sights(session))
    if output.as_json:
        print(json.dumps(answer))
    elif answer["move"]:
        chance = Chance(answer["chance"], answer["estimated"]).word
        output.line(f"{answer['move']}: {_cited(answer)}. Chance: {chance}.")
    else:
        print(f"{answer['reason']}.")


def _cited(answer: answers.Answer) -> str:
    return str(answer["reason"]) + (f" ({answer['principle']})" if answer["principle"] else "")


def analyse(session: Session, output: Output) -> None:
    answer = answers.analyse(_sights(session))
    if output.as_json:
        print(json.dumps(answer))
    elif not answer["moves"]:
        print("The game is already won." if session.position.won else "There is no legal move.")
    else:
        print(f"{'Move':8} {'Chance':>8}  {'Grade':9}Reason")
        for row in answer["moves"]:
            _print_row(row["move"], row, output)
        if "orders" in answer:
            print(f"\n{'Shifts':8} {'Chance':>8}  {'Grade':9}Reason, for drawing after so many")
        for row in answer.get("orders", ()):
            _print_row(str(row["shifts"]), row, output)


def _print_row(name: str, row: answers.Answer, output: Output) -> None:
    chance = Chance(row["chance"], row["estimated"]).figure
    output.line(f"{name:8} {chance:>8}  {row['grade']:9}{_cited(row)}")


def coach(session: Session, output: Output) -> None:
    answer = answers.coach(_sights(session))
    if session.position.won:
        warn("the game is already won")
    if output.as_json:
        print(json.dumps(answer))
    else:
        print_record(session, answer["moves"])


def review(session: Session, output: Output) -> None:
    check_reviewable(session)
    found, shown = Review(session.record()), -1
    with no_collections():
        for _ in found.work():
            if len(found.judgements) != shown:
                show_progress(shown := len(found.judgements), len(found.sights))
    show_progress(0, 0)
    if output.as_json:
        print(json.dumps(answers.review(found)))
        return
    for line in report.lines(found):
        output.line(line)


PRINTERS = {"hint": hint, "analyse": analyse, "coach": coach, "review": review}
