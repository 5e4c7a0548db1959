"""The coach's figures: its wins with no undo, its speed, and how true its chances are.

Name cases, such as "klondike turn 1", to run only those. "catalogue" is the games of Solon's files,
and with --store their results become the shares that Solon shows. "copies" is the general coach on
the files of games that have a coach of their own, and "own" on games that it has never met.
"shapes" also has plain play. Tune on other deals, with --first. Times are the processor's. Not
for Windows.
"""

import resource
from collections import defaultdict
from functools import partial
from random import Random
from statistics import mean, median
from time import process_time

from cases import asked_to_store, by_family, chosen, rules_named
from plain import wins as plain_wins
from tables import store_rates

from solon.cli.progress import rate
from solon.cli.ranges import results
from solon.coach import chance
from solon.coach.advice import Coach
from solon.engine.seen import Sight
from solon.games import catalogue
from solon.games.shapes import SHAPES
from solon.thinking import no_collections

CASES = {
    **dict.fromkeys(("intelligence", "zodiac"), range(1001, 2001)),
    "lucie": range(1001, 7001),  # It is quick, and its first 1,000 deals are lucky by 2 points.
    **dict.fromkeys(("klondike turn 3", "klondike turn 3 take-back yes"), range(1001, 2001)),
    **dict.fromkeys(("spider suits 2", "spider suits 4"), range(1001, 2001)),
    **dict.fromkeys(("klondike turn 1", "spider suits 1"), range(1001, 1101)),
    "freecell": range(1001, 1301),
    **dict.fromkeys(("pyramid", "tripeaks", "golf"), range(1001, 2001)),
}
GROUPS = {
    "catalogue": catalogue.FILES,
    "shapes": SHAPES,
    "copies": ("file klondike turn 3", "file spider suits 1"),
    "own": ("agnes.toml", "maria.toml", "forecell.toml"),
}
WITH_A_TARGET = ("westcliff", "thumb-and-pouch", "indian", "limited", "canfield", "easthaven")
WITH_A_TARGET += ("whitehead", "forty-thieves", "wasp", "scorpion", *GROUPS["copies"])
CASES |= dict.fromkeys((*catalogue.NAMES, *GROUPS["own"]), range(1001, 1101))
CASES |= dict.fromkeys(
    ("mrs-mop", "double-klondike", "double-canfield", "lucas"), range(1001, 1061)
)
CASES["yukon"] = range(70_001, 70_301)  # The usual ones took part in choosing its coach.
CASES["bakers-game"] = range(1001, 2001)  # As for the solver, whose share is shown beside it.
CASES |= {"black-hole": range(1001, 1301), "aces-up": range(1001, 2001)}
CASES |= {"montana": range(1001, 1101), "crescent": range(1001, 1061)}
CASES |= dict.fromkeys(WITH_A_TARGET, range(1001, 1201))


def timed(work):
    """The work's result, its time, and the longest that it went without a look at the keyboard."""
    started = last = process_time()
    longest = 0
    while True:
        try:
            next(work)
        except StopIteration as end:
            return end.value, process_time() - started, max(longest, process_time() - last)
        longest, last = max(longest, process_time() - last), process_time()


def game(rules, deal):
    sight, coach, hints, rest = Sight.of(rules.opening(deal)), Coach(), [], []
    while not sight.position.won:
        with no_collections():
            advice, seconds, deaf = timed(coach.advise(sight))
        hints.append((advice.chance, seconds, deaf, advice.moves != rest, len(advice.reason.words)))
        if not advice.moves:
            break
        sight, rest = sight.play(advice.moves[0]), advice.moves[1:]
    return (
        sight.position.won,
        hints,
        resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6,
    )


def plain_game(rules, deal):
    return plain_wins(Sight.of(rules.opening(deal)), Random(deal))


def report(name, games):
    hints = [hint for _, own, _ in games for hint in own]
    _, seconds, deaf, _, lengths = zip(*hints, strict=True)
    fresh = [took for _, took, _, planned, _ in hints if planned]
    whole = median(sum(hint[1] for hint in own) for _, own, _ in games)
    print(f"{name}: won {rate(sum(won for won, _, _ in games), len(games))}")
    print(
        f"  a hint with a new plan {median(fresh):.3f} s, worst {max(seconds):.2f} s;"
        f" a game {whole:.1f} s; longest step {max(deaf) * 1000:.0f} ms;"
        f" peak {max(peak for _, _, peak in games):.0f} MB; longest reason {max(lengths)}"
    )
    groups = defaultdict(list)
    for won, own, _ in games:  # Each game counts once for a word, where that is first said.
        for word, odds in {odds.word: odds.value for odds, *_ in own[::-1]}.items():
            groups[word].append((odds, won))
    for word in filter(groups.get, [*chance.WORDS, "unknown"]):
        said, won = map(mean, zip(*groups[word], strict=True))
        print(f"  {word:10} {len(groups[word]):4} games, said {said:4.0%}, won {won:4.0%}")
    print(end="", flush=True)


def main():
    played, stores = {}, asked_to_store()
    for name, deals in chosen(CASES, __doc__, GROUPS):
        with results(partial(game, rules_named(name)), deals) as found:
            played[name] = list(found)
        report(name, played[name])
        if name in SHAPES:
            with results(partial(plain_game, rules_named(name)), deals) as found:
                print(f"  plain play won {rate(sum(found), len(deals))}", flush=True)
    if stores:
        rates = {name: round(mean(won for won, _, _ in own), 2) for name, own in played.items()}
        store_rates({name: {"coach": share} for name, share in rates.items()})
    for family, names in by_family().items():
        if played.keys() >= set(names):
            report(f"The family {family}", [game for name in names for game in played[name]])


if __name__ == "__main__":
    main()
