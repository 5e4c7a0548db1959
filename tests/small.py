"""Random positions that are small enough for a search with no pruning at all."""

import random
from collections import Counter

from positions import made_up, rules_of
from solon.engine.cards import DECK, RANK, RANKS, SUITS
from solon.games.clearing import PLACES
from solon.games.fans import COLUMNS


def tops(heights, kings=False):
    ranks = RANKS[::-1] if kings else RANKS
    return " ".join(ranks[h - 1] + SUITS[i % 4] if h else "-" for i, h in enumerate(heights))


def scattered(chance, game, up, names, cards=None, **state):
    """The cards that are not `up`, thrown at random on a few piles."""
    bare = made_up(game, {}, up, **state)
    home = Counter(card for pile in bare.foundations for card in pile)
    cards = cards or list((Counter(bare.rules.pack) - home).elements())
    chance.shuffle(cards)
    piles = {name: [cards.pop()] for name in dict.fromkeys(names) if cards}
    for card in cards:
        piles[chance.choice(names)].append(card)
    return bare.with_piles({name: tuple(pile) for name, pile in piles.items()})


def buried(chance, position, columns, ordered):
    """Low cards go underneath in most columns, or nearly every position would be won."""
    piles = {
        c: tuple(sorted(position.piles[c], key=RANK.get)) for c in chance.sample(columns, ordered)
    }
    down = {c: max(len(position.piles[c]) - 1, 0) for c in position.down}
    return position.with_piles(piles)._replace(down=down)


def lucie(chance, _):
    shuffles = chance.choice([0, 0, 1, 2])
    up = tops([chance.randint(6, 10) for _ in range(4)])
    used = not shuffles and chance.random() < 0.3
    names = COLUMNS[: chance.randint(4, 7)]
    return scattered(chance, "lucie", up, names, redeals=shuffles, grace_used=used)


def intelligence(chance, _):
    heights = [chance.randint(10, 13) for _ in range(8)]
    heights = [*map(max, heights[:4], heights[4:]), *map(min, heights[:4], heights[4:])]
    names = [*COLUMNS[: chance.randint(3, 5)], "stock"]
    return scattered(
        chance, "intelligence", tops(heights), names, redeals=chance.choice([0, 0, 0, 1])
    )


def zodiac(chance, _):
    # Two suits are left, and stop short of the middle or just past it.
    aces, kings = ([chance.randint(5, 7) if suit < 1 else 13 for suit in range(4)] for _ in "AK")
    if chance.random() < 0.5:
        aces[1], kings[1] = 12, 12
    up = f"{tops(aces)} {tops(kings, kings=True)}"
    return scattered(chance, "zodiac", up, [*chance.sample(RANKS, 3), "draw"])


def klondike(chance, options, lowest=2, talon=1):
    up = tops([chance.randint(lowest, lowest + 2) for _ in range(4)])
    names = [*"ABCDEFG", *"ABC" * 3, *["stock"] * talon, "H"]
    return buried(chance, scattered(chance, "klondike", up, names, options=options), "ABCDEFG", 6)


def yukon(chance, _):
    up = tops([chance.randint(5, 9) for _ in range(4)])
    return buried(chance, scattered(chance, "yukon", up, [*"ABCDEFG", *"AB" * 4]), "ABCDEFG", 4)


def freecell(chance, _):
    up = tops([chance.randint(1, 4) for _ in range(4)])
    position = scattered(chance, "freecell", up, [*"ABCDEFGH"])
    piles = {
        c: tuple(sorted(position.piles[c], key=RANK.get)) for c in chance.sample("ABCDEFGH", 5)
    }
    piles = {**position.piles, **piles}
    for cell, column in zip("IJKL", sorted("ABCDEFGH", key=lambda c: -len(piles[c])), strict=False):
        piles[cell], piles[column] = piles[column][-1:], piles[column][:-1]
    return position.with_piles(piles)


def pyramid(chance, _):
    # Cards leave in pairs, so what is left of a real pack is in pairs too.
    lows = chance.sample([card for card in DECK if RANK[card] < 5], 6)
    pack = chance.sample([*lows, *(RANKS[12 - RANK[c]] + c[1] for c in lows), "KS", "KD"], 14)
    piles = dict(zip(PLACES[:6], pack, strict=False))
    piles |= {"stock": " ".join(pack[6:11]), "waste": " ".join(pack[11:])}
    return made_up("pyramid", piles, redeals=chance.choice([0, 0, 1]))


def tripeaks(chance, _):
    pack = chance.sample([card for card in DECK if RANK[card] not in range(5, 11)], 17)
    piles = dict(zip(["1", "4", "5", "10", "11", "12", "19", "20", "21"], pack, strict=False))
    return made_up("tripeaks", {**piles, "waste": pack[9], "stock": " ".join(pack[10:])})


def golf(chance, options):
    pack = chance.sample([card for card in DECK if RANK[card] not in range(5, 11)], 16)
    piles = {"waste": (pack[0],), "stock": tuple(pack[1:8])}
    return scattered(chance, "golf", "", "ABCDE", pack[8:], options=options).with_piles(piles)


def black_hole(chance, _):
    ranks = chance.choice(["QKA234", "KA23", RANKS])
    cards = [card for card in DECK if card[0] in ranks and card != "AS"]
    cards = chance.sample(cards, chance.randint(6, 14))
    table = scattered(chance, "black-hole", "", "ABCDEFGH"[: chance.randint(4, 8)], cards)
    return table.with_piles({"waste": ("AS",)})


def aces_up(chance, _):
    """The Aces and some others, with a few rows to deal."""
    others = [card for card in DECK if RANK[card] > 1]
    chance.shuffle(others)
    rows, kept = chance.randint(1, 3), chance.randint(9, 12)
    cards = chance.sample([*DECK[::13], *others[:kept]], 4 + kept)
    table = scattered(chance, "aces-up", "", "ABCD", cards[4 * rows :])
    return table.with_piles({"stock": tuple(cards[: 4 * rows])})._replace(
        foundations=(tuple(others[kept:]),)
    )


def montana(chance, _):
    lengths = [chance.randint(8, 11) for _ in SUITS]
    runs = [
        [rank + suit for rank in RANKS[1 : 1 + n]] for suit, n in zip(SUITS, lengths, strict=True)
    ]
    rest = [card for card in DECK if not any(card in run for run in runs)]
    chance.shuffle(rest)
    cards = [card for run in runs for card in run + [rest.pop() for _ in range(13 - len(run))]]
    return rules_of("montana").dealt(1, cards)._replace(redeals=chance.choice([0, 0, 1]))


def crescent(chance, _):
    aces, kings = ([13, 13, chance.randint(9, 13), chance.randint(9, 12)] for _ in "AK")
    up = f"{tops(aces)} {tops(kings, kings=True)}"
    return scattered(
        chance, "crescent", up, "ABCD"[: chance.randint(2, 4)], redeals=chance.choice([0, 0, 1])
    )


def reachable(start, limit, shuffling=True):
    """Every position that the real rules can reach, or None if there are more than the limit."""
    seen, stack = {start}, [start]
    while stack and len(seen) < limit:
        position = stack.pop()
        moves = [m for m in position.moves() if shuffling or m not in position.rules.FINAL]
        new = [after for after in dict.fromkeys(map(position.play, moves)) if after not in seen]
        seen.update(new)
        stack += new
    return None if stack else seen


def small_positions(rules, count, shuffling=True, limit=400):
    """Each with every position that can be reached from it."""
    chance = random.Random(1)
    while count:
        start = globals()[rules.game.name.replace("-", "_")](chance, dict(rules.options))
        for _ in range(chance.randint(0, 4)):  # So that runs, wastes and Play piles turn up too.
            if moves := [move for move in start.moves() if move not in rules.FINAL]:
                start = start.play(chance.choice(moves))
        if seen := reachable(start, limit, shuffling):
            count -= 1
            yield start, seen
