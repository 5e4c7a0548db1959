"""The games. This list describes them, and each one's rules are loaded only when it is played."""

from solon.engine.game import Game, Option, Scoring

_MAY_QUIT = ("win", "loss", "quit")
_AUTOPLAY = Option(
    "autoplay", "Autoplay", ("no", "yes"), "Sweep after every move, in the same undo step."
)


ORIGINALS = (
    Game(
        "intelligence",
        "Intelligence",
        "I",
        "Two decks. Build both ways; empty columns refill.",
        "INTELL.HLP",
        layout="solon.ui.layouts.fans.FanLayout",
        solver="solon.solver.fans.FanSearch",
        planner="solon.coach.players.fans.FanPlanner",
        aliases=("intell",),
        outcomes=_MAY_QUIT,
        preferences=(_AUTOPLAY,),
    ),
    Game(
        "zodiac",
        "Zodiac",
        "Z",
        "Two decks. Stack up from Aces and down from Kings.",
        "ZODIAC.HLP",
        layout="solon.ui.layouts.zodiac.ZodiacLayout",
        solver="solon.solver.zodiac.ZodiacSearch",
        planner="solon.coach.players.zodiac.ZodiacPlanner",
        aliases=("ddsol",),
        outcomes=_MAY_QUIT,
        wishes=(
            Option(
                "min-draw",
                "Draw Pile minimum",
                ("0", "20", "25", "30"),
                "Deal again until the Draw pile starts with this many cards. More is easier.",
            ),
        ),
        preferences=(_AUTOPLAY,),
    ),
    Game(
        "klondike",
        "Klondike",
        "K",
        "The one everybody knows. Turn one card or three.",
        "KLONDIKE.HLP",
        layout="solon.ui.layouts.klondike.KlondikeLayout",
        solver="solon.solver.klondike.KlondikeSearch",
        planner="solon.coach.players.klondike.KlondikePlanner",
        options=(
            Option("turn", "Cards turned", ("3", "1"), "How many cards each draw turns."),
            Option(
                "passes",
                "Passes",
                ("unlimited", "limited"),
                "Limited is one pass through the stock when turning 1, three when turning 3.",
            ),
            Option(
                "take-back",
                "Take back",
                ("no", "yes"),
                "Let the top card of a foundation be built on a column.",
                tacit=True,
            ),
        ),
        preferences=(
            Option(
                "score",
                "Score",
                ("none", "standard", "vegas"),
                "Points for good moves, or 5 for each card up against a stake of 52.",
            ),
            _AUTOPLAY,
        ),
        scorings=(Scoring("standard", "Score"), Scoring("vegas", "Vegas", running=True)),
    ),
    Game(
        "lucie",
        "La Belle Lucie",
        "L",
        "One deck. Build down in suit; one lift at the end.",
        "LBL.HLP",
        layout="solon.ui.layouts.lucie.LucieLayout",
        solver="solon.solver.fans.FanSearch",
        planner="solon.coach.players.lucie.LuciePlanner",
        aliases=("lbl",),
        outcomes=_MAY_QUIT,
        preferences=(_AUTOPLAY,),
    ),
)

CLASSICS = (
    Game(
        "freecell",
        "FreeCell",
        "F",
        "Every card in view, and four cells to hold one each.",
        "FREECELL.HLP",
        layout="solon.ui.layouts.freecell.FreeCellLayout",
        solver="solon.solver.freecell.FreeCellSearch",
        planner="solon.coach.players.freecell.FreeCellPlanner",
        preferences=(_AUTOPLAY._replace(values=("yes", "no")),),
        boards=True,
    ),
    Game(
        "spider",
        "Spider",
        "R",
        "Two decks. Build eight runs from King down to Ace.",
        "SPIDER.HLP",
        layout="solon.ui.layouts.spider.SpiderLayout",
        solver="solon.solver.spider.SpiderSearch",
        planner="solon.coach.players.spider.SpiderPlanner",
        options=(Option("suits", "Suits", ("1", "2", "4"), "More suits make a harder game."),),
    ),
    Game(
        "yukon",
        "Yukon",
        "Y",
        "No stock. Any card moves with all that lies on it.",
        "YUKON.HLP",
        layout="solon.ui.layouts.yukon.YukonLayout",
        solver="solon.solver.yukon.YukonSearch",
        planner="solon.coach.players.yukon.YukonPlanner",
        preferences=(_AUTOPLAY,),
    ),
    Game(
        "pyramid",
        "Pyramid",
        "P",
        "Take the pyramid down in pairs that add up to 13.",
        "PYRAMID.HLP",
        layout="solon.ui.layouts.pyramid.PyramidLayout",
        solver="solon.solver.pyramid.PyramidSearch",
        planner="solon.coach.players.pyramid.PyramidPlanner",
    ),
    Game(
        "tripeaks",
        "TriPeaks",
        "T",
        "Clear three peaks, one rank up or down at a time.",
        "TRIPEAKS.HLP",
        layout="solon.ui.layouts.tripeaks.TriPeaksLayout",
        solver="solon.solver.chains.ChainSearch",
        planner="solon.coach.players.chains.ChainPlanner",
    ),
    Game(
        "golf",
        "Golf",
        "G",
        "Clear seven columns, one rank up or down at a time.",
        "GOLF.HLP",
        layout="solon.ui.layouts.golf.GolfLayout",
        solver="solon.solver.chains.ChainSearch",
        planner="solon.coach.players.chains.ChainPlanner",
        options=(Option("wrap", "Wrap", ("no", "yes"), "Let King and Ace be neighbours."),),
        scorings=(Scoring("golf", "Golf score", lowest_is_best=True),),
    ),
)

GAMES = ORIGINALS + CLASSICS
