"""Fits src/solon/coach/weights.json by self-play, in some hours of one core. Needs the `dev` extra.

Name sets of rules, as in "klondike turn 1", to fit only those. "files" is all that the general
coach plays, and "file klondike" is a player's copy of that game. In the games with shuffles the
weights also choose how a hand is ended, so the last hand is fitted first, and then each before it.
Everywhere else they only state the chance.

The coach slips now and then, so that the weights also fit the tables that people get into. What a
table is worth is learned from the tables that followed it up to the next slip, and from how the
game ended (temporal differences). That takes fewer games than the results alone would.
"""

import sys
from functools import partial
from random import Random

import numpy as np
import tables
from tables import rules_named

from solon.cli.ranges import results
from solon.coach import chance
from solon.coach.advice import Coach
from solon.coach.known import Known
from solon.coach.planner import planner_for
from solon.coach.players import fans, general
from solon.coach.ways import Worlds
from solon.engine.cards import KING
from solon.engine.game import GENERAL_PLANNER
from solon.engine.seen import Sight
from solon.engine.work import finished
from solon.games import catalogue
from solon.games.shuffles import HANDS
from solon.games.suits import UPWARDS
from solon.solver import UNKNOWN, WON
from solon.thinking import no_collections

FIRST_DEAL = 20_001
CASES = {
    "intelligence": 300,
    "lucie": 200,
    "zodiac": 240,
    **{
        f"klondike turn {turn}{passes}{back}": 150 if passes else 300
        for turn in "31"
        for passes in ("", ", passes limited")
        for back in ("", ", take-back yes")
    },
    "freecell": 60,
    "spider suits 1": 1200,
    "spider suits 2": 500,
    "spider suits 4": 600,
    "pyramid": 300,
    "tripeaks": 200,
    "golf wrap no": 300,
    "golf wrap yes": 200,
    "aces-up": 1200,
    "montana": 300,
}
"""With the number of games."""
FILE_GAMES = {
    **dict.fromkeys(("indian", "limited", "lucas", "streets", "number-ten"), 90),
    **dict.fromkeys(("double", "file spider"), 90),
    **dict.fromkeys(("scorpion", "russian"), 1500),
    "": 300,
}
"""For the general coach, by how a name starts: few of a slow game, many if wins are rare."""
LATER_HANDS = {"intelligence": {1: 2500, 2: 1500}, "lucie": {1: 7000, 2: 3500}}
"""How many to play, by the shuffles that were left before each was dealt."""
LAST_HANDS = 6
STOCK_HANDS, STOCK_SLIPS = 700, 0.3
FEW_WINS = 10
EVEN_START = {"aces-up"}
"""Its early tables are all much alike, so the games do not show that early trials which all win
are a win."""
NO_ESTIMATE = {"freecell"}
"""Its solver is almost never undecided, so there is nothing to learn from."""
SLIPS = 0.06
"""The share of plans that give way to a random move, in every second game."""
FILE_SLIPS = 0.3
"""The same for the general coach, which wins most deals of some games whatever it is left with.
It stops slipping at a random point of the game."""
CAREFUL_SHARE, CAREFUL_WORLDS = 0.25, 32
"""Of the plans, where the analysis has trials of its own: how many are given those as well."""
LOOK_ON = 0.95
"""How much of a table's worth is learned from beyond the next one."""
PULL = 0.005
"""Towards weights of 0, in games' worth of evidence."""
SLOPES = ("odds", "early odds", "careful odds", "careful early odds")
LEAST_SLOPE = 0.4
"""Better trials must mean a better chance, at every stage of a game."""
COSTS = tuple(f"{stage} cost" for stage in general.STAGES)
LEAST_COST = -1.0
"""And a costlier table must mean a worse one."""
PRIOR = {"stuck": -5.0, "no win found": -1.5, **dict.fromkeys(SLOPES, 1.0)}
PRIOR |= dict.fromkeys(COSTS, -4.0)
"""What the pull is towards instead, and so what stands where the games show nothing."""


def files():
    """Every set of the catalogue's rules in which some card is unseen."""
    for name in (*catalogue.FILES, "yukon", "file klondike", "file spider"):
        rules = rules_named(name)
        if Sight.of(rules.opening(1)).unseen:
            options = [f" {o.name} {value}" for o in rules.game.options for value in o.values]
            yield from (name + option for option in options or [""])


def any_ending(rules, dice):
    """Foundations at which a hand may end. Most hands of two decks leave very few cards."""
    slots = len(rules.bare(1).foundations)
    if dice.random() < (0.15 if slots > 4 else 0.75):
        most = dice.randrange(3, 18)
        heights = [min(dice.randrange(most), KING) for _ in range(slots)]
    else:
        most, open_share = 2 + 11 * dice.random() ** 2, dice.random() ** 2
        heights = [
            KING - int(1 + most * dice.random()) * (dice.random() < open_share)
            for _ in range(slots)
        ]
    heights[dice.randrange(slots)] = min(*heights, KING - 2)
    return tuple(heights)


def hands_after(rules, heights, redeals, deal, slips=0):
    """Runs of measures, as from `played`, for a shuffle and all that follows it."""
    homes = tuple(UPWARDS[slot % 4][:height] for slot, height in enumerate(heights))
    start = rules.next_hand(rules.bare(deal)._replace(redeals=redeals, foundations=homes))
    return played(start, [(fans.shuffle_measures(heights, redeals), {})], slips)


def later_hand(rules, redeals, deal):
    """As `game`, but one hand, after any ending at all."""
    return hands_after(rules, any_ending(rules, Random(deal)), redeals, deal)[0], None


def game(rules, deal):
    """Runs of measures, as from `played`; and the result, if there was no slip in the game.

    The coach ends a hand where the weights are most hopeful, which is also where they are most
    wrong. So its own endings are learned from too, and the last is dealt several times.
    """
    runs, end = played(rules.opening(deal), [], SLIPS * (deal % 2))
    while end:
        heights, redeals = tuple(map(len, end.foundations)), end.redeals
        for again in range(LAST_HANDS if redeals == 1 else 1):
            more, end = hands_after(rules, heights, redeals, deal + again * 10**6)
            runs += more
    return runs, None if deal % 2 else runs[-1][1]


def file_game(rules, deal):
    """As `game`."""
    start = rules.opening(deal)
    calm = Random(-deal).random() * len(Known.of(Sight.of(start)).unseen)
    runs, _ = played(start, [], FILE_SLIPS * (deal % 2), calm)
    return runs, None if deal % 2 else runs[-1][1]


def measures_of(known, way, count):
    if not way.trials:
        return way.measures
    finished(way.trials.extend(Worlds(known), count))
    return chance.trial_measures(way.trials.mean(count), known, way.trials.careful)


def quick_measures(known, way):
    """Careful trials of every table would take days, so the quick ones lead the fit."""
    planner = planner_for(known)
    way = finished(planner.valued(way.moves)) if way.trials and way.trials.careful else way
    return measures_of(known, way, planner.WORLDS)


def played(start, run, slips, calm=0):
    """Runs of measures, each with its result, or with None if a slip cut it off. Beside a
    table's measures are those of its careful trials, if any were made.

    A shuffle cuts a run off too, and then the position before it is returned as well. With fewer
    than `calm` cards unseen it slips no more.
    """
    sight, dice, runs, rules = Sight.of(start), Random(start.deal), [], start.rules
    while not sight.position.won:
        with no_collections():
            way = finished(Coach().way(Sight(sight.position, sight.unseen)))
        if way.verdict != UNKNOWN:
            return [*runs, (run, way.verdict == WON)], None
        moves, measures = way.moves, quick_measures(known := Known.of(sight), way)
        if moves and moves[-1] in rules.FINAL and rules.game.name in LATER_HANDS:
            runs.append(([*run, (measures, {})], None))
            return runs, sight.position.played(moves[:-1])
        if measures:
            also = way.trials and dice.random() < CAREFUL_SHARE and way.trials.careful
            run.append((measures, measures_of(known, way, CAREFUL_WORLDS) if also else {}))
        if not moves:
            break
        if dice.random() < slips and len(known.unseen) >= calm:
            at = dice.randrange(len(moves))
            others = sight.position.played(moves[:at]).moves()
            moves = [
                *moves[:at],
                dice.choice([m for m in others if m not in rules.FINAL] or others),
            ]
            runs, run = [*runs, (run, None)], []
        sight = sight.along(moves)[-1]
    return [*runs, (run, sight.position.won)], None


def targets(runs, chances):
    """For each table, what it turned out to be worth, and how far that is to be trusted."""
    found, later = [], iter(chances[::-1])
    for run, won in runs[::-1]:
        target = won
        for _ in run:
            own = next(later)
            found.append((0, 0) if target is None else (target, 1))
            target = own if target is None else LOOK_ON * target + (1 - LOOK_ON) * own
    return np.array(found[::-1], dtype=float).T


def fitted(runs, games, extra=()):
    """Logistic regression by Newton's method. The careful trials learn from the same targets."""
    rows = [row for run, _ in runs for row, _ in run]
    names = sorted({name for row in rows for name in row} | set(extra))
    x = np.array([[row.get(name, 0) for name in names] for row in rows], dtype=float)
    prior = np.array([PRIOR.get(name, 0.0) for name in names])
    w = np.where(np.isin(names, COSTS), 0, prior)  # From their prior, Newton's method runs away.
    pull = np.full(len(names), PULL * len(rows) / games)
    for step in range(200):
        if step > 50:  # A slope that has settled too low is held where it may be.
            low = np.isin(names, SLOPES) & (w < LEAST_SLOPE)
            prior[low], pull[low] = LEAST_SLOPE, 1e9
            low = np.isin(names, COSTS) & (w > LEAST_COST)
            prior[low], pull[low] = LEAST_COST, 1e9
        p = 1 / (1 + np.exp(-x @ w))
        y, trust = targets(runs, p)
        curve = (x.T * (trust * p * (1 - p))) @ x + np.diag(pull)
        w += np.linalg.solve(curve, x.T @ (trust * (y - p)) - pull * (w - prior)) / 2
    own = {name: round(float(weight), 2) for name, weight in zip(names, w, strict=True)}
    careful = zip((row for run, _ in runs for _, row in run), y, trust, strict=True)
    others = [([(row, {})], target) for row, target, trusted in careful if row and trusted]
    return own | (fitted(others, games) if others else {})


def store():
    tables.store("coach/win-rates.json", chance.WIN_RATES)
    tables.store("coach/weights.json", chance.WEIGHTS)


def learn(name, games):
    rules = rules_named(name)
    name, is_general = chance.key(rules), rules.game.planner == GENERAL_PLANNER
    if wins := [won for _, won in games if won is not None]:
        chance.WIN_RATES[name] = round(sum(wins) / len(wins), 2)
    chance.WIN_RATES.setdefault(name, 0.5)
    if name not in NO_ESTIMATE:
        runs = [run for own, _ in games for run in own]
        if sum(won == 1 for _, won in runs) < FEW_WINS and not is_general:
            # Then the games do not show that trials which all win, with nothing unseen, are a win.
            end = Known(rules.opening(1), ())
            row = tuple(chance.trial_measures(1, end, careful) for careful in (False, True))
            runs += [([row], chance.MOST)] * len(games)
        if name in EVEN_START:
            start = Known.of(Sight.of(rules.opening(1)))
            runs += [([(chance.trial_measures(1, start, False), {})], chance.MOST)] * FEW_WINS
        extra = (*general.STAGES, *COSTS) if is_general else ()
        chance.WEIGHTS[name] = fitted(runs, len(games), ("stuck", "no win found", *extra))


def last_hand_with_a_stock(rules, deal):
    dice = Random(deal)
    most = dice.randrange(3, 12)
    heights = tuple(dice.randrange(most) for _ in rules.foundations)
    return hands_after(rules, heights, 1, deal, STOCK_SLIPS * (deal % 2))[0]


def refit_last_refills(name):
    """The coach seldom has a stock in its last hand, and a player often has. So those weights get
    hands of their own. They state the chance, and have no say in how the coach plays."""
    deals = range(FIRST_DEAL, FIRST_DEAL + STOCK_HANDS)
    with results(partial(last_hand_with_a_stock, rules_named(name)), deals) as found:
        runs = [run for own in found for run in own]
    last = f"hand {HANDS}: "
    chance.WEIGHTS[name] |= {k: v for k, v in fitted(runs, STOCK_HANDS).items() if last in k}
    store()


def stages(name):
    """Each as what to do with a deal, and how many deals."""
    rules, hands = rules_named(name), LATER_HANDS.get(name, {})
    for redeals, count in hands.items():
        yield partial(later_hand, rules, redeals), count
    if name in CASES:
        yield partial(game, rules), CASES[name]
    else:
        count = next(count for start, count in FILE_GAMES.items() if name.startswith(start))
        yield partial(file_game, rules), count


def main():
    asked = sys.argv[1:] or [*CASES, "files"]
    for name in (name for word in asked for name in (files() if word == "files" else [word])):
        games = []
        for task, count in stages(name):
            first = FIRST_DEAL + len(games)
            with results(task, range(first, first + count)) as found:
                games += found
            learn(name, games)
            store()
        if name == "intelligence":
            refit_last_refills(name)
        print(name, flush=True)


if __name__ == "__main__":
    main()
