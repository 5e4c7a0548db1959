"""Measures what moves truly cost, for grades.py to hold the analysis against. It takes hours.

A position is taken from any stage of a game that the coach plays with a few slips. Then the coach
plays on from its own move and from others, in the same resampled deals. The analysis has no part
in this. Each position is printed as a line of JSON, which is the format of costs.jsonl.
"""

import json
from random import Random

from cases import chosen, rules_named

from solon.coach.advice import Coach
from solon.coach.known import Known
from solon.engine.seen import Sight
from solon.engine.work import finished
from solon.solver import UNKNOWN, WON
from solon.thinking import no_collections

EFFORTS = {
    **dict.fromkeys(("intelligence", "zodiac", "klondike turn 3", "yukon", "spider suits 2"), 0.2),
    **dict.fromkeys(("lucie", "freecell", "pyramid", "tripeaks", "golf"), 1.0),
}
"""Where a game is slow, the coach plays on at a part of its effort."""
DEALS = 80
SLIPS = 0.04
PILOT_DEALS, PILOT_MOVES = 8, 5
"""Costly moves are rare, so a few other deals first pick those that look it."""
FIRST_LOOK = 3
"""A position is dropped if the coach wins none of so many, since little can be lost there."""


class Replays:
    def __init__(self, effort):
        self._effort, self._plans = effort, {}

    def plan(self, sight):
        if (known := Known.of(sight)) not in self._plans:
            way = finished(Coach(self._effort).way(known.stand_in()))
            self._plans[known] = way.moves, way.verdict
        return self._plans[known]

    def wins(self, sight):
        while not sight.position.won:
            moves, verdict = self.plan(sight)
            if verdict != UNKNOWN or not moves:
                return verdict == WON
            sight = sight.along(moves)[-1]
        return True


def slipping_game(opening, replays, dice):
    sight, played, plan = Sight.of(opening), [], []
    while not sight.position.won and (plan := plan or list(replays.plan(sight)[0])):
        slips = [move for move in sight.position.moves() if move not in opening.rules.FINAL]
        if slips and dice.random() < SLIPS:
            plan = [dice.choice(slips)]
        played.append(plan.pop(0))
        sight = sight.play(played[-1])
    return played


def measured(name, deal):
    """One position of a deal, with the wins after some of its moves. None if it offers none."""
    rules, replays, dice = rules_named(name), Replays(EFFORTS[name]), Random(deal)
    played = slipping_game(rules.opening(deal), replays, dice)
    sights = Sight.of(rules.opening(deal)).along(played)
    if not (choices := [i for i, s in enumerate(sights[:-1]) if len(s.position.moves()) > 1]):
        return None
    sight = sights[at := dice.choice(choices)]
    known, own = Known.of(sight), replays.plan(sight)[0][:1]
    others = [move for move in sight.position.moves() if move not in own]
    others = dice.sample(others, min(len(others), PILOT_MOVES))
    pilot = [known.sample(dice) for _ in range(PILOT_DEALS)]
    if not own or not any(replays.wins(world.play(own[0])) for world in pilot[:FIRST_LOOK]):
        return None
    won = [world for world in pilot if replays.wins(world.play(own[0]))]
    lost = {move: sum(not replays.wins(world.play(move)) for world in won) for move in others}
    moves = [move for move in others if lost[move] >= max(2, len(won) / 2)][:2]
    if dice.random() < (0.5 if moves else 0.25):  # And one move whatever it looked like.
        moves += [move for move in others[:1] if move not in moves]
    if not moves:
        return None
    worlds = [known.sample(dice) for _ in range(DEALS)]
    wins = {str(m): sum(replays.wins(world.play(m)) for world in worlds) for m in (*own, *moves)}
    return {"case": name, "deal": deal, "played": " ".join(map(str, played[:at])), "wins": wins}


def main():
    for name, deals in chosen(dict.fromkeys(EFFORTS, range(1001, 1101)), __doc__):
        for deal in deals:
            with no_collections():
                found = measured(name, deal)
            if found:
                print(json.dumps(found), flush=True)


if __name__ == "__main__":
    main()
