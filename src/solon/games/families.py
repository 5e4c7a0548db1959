"""What the help says of each family of games, and of the rules on which books differ."""

STRATEGY = {
    "Forty Thieves": (
        "Empty columns win these games. Each is a place for an awkward card, and a way to sort "
        "a run. Fill one only with a card that can leave it again, or with a King to build on.",
        "What you pass over in the waste is buried under all that follows. Draw only when the "
        "table has nothing useful left, and try not to bury a low card.",
    ),
    "Klondike": (
        "Get at the covered cards first, and start with the longest columns. Do not make a move "
        "only because it fits: it should free a card, or give a place to one that you need.",
        "A card on the foundation can no longer take another. Above the 2s, keep it on the table "
        "while a card that could go on it is still to come.",
    ),
    "Canfield": (
        "The reserve decides the game. Play its top card before any other, and build from the "
        "waste mainly to make a place for it.",
        "Moving a whole column onto another brings in a card from the reserve, so it is nearly "
        "always right. The rank just below the base rank goes up last, and blocks the longest.",
    ),
    "Spider": (
        "Build in suit where you can, since only a run of one suit leaves the table. Where you "
        "must mix suits, do it on high cards, which leave the most room below them.",
        "An empty column is the best tool for sorting. Turn up cards and make spaces first, and "
        "put the columns in order before you bring in any new cards.",
    ),
    "Yukon": (
        "Work backwards from a card that lies on a face-down one: find the card that it could go "
        "on, and see how to bring that to the top of its column.",
        "Every move uses up a top card and makes a new one, so make none that merely fits. Give "
        "a space to the King that lies on the most face-down cards.",
    ),
    "FreeCell": (
        "Every card is in view, so plan before you move. Find the Aces and the 2s, and free them "
        "without building over other low cards.",
        "A full cell shortens every move of a run. Put a card in one only when you can see how "
        "it will come out again.",
    ),
    "Castles and fans": (
        "Every card is in view, and there is little room, so an early move can lose the game. "
        "Look first for a card that lies on a lower one of its own suit: it must move sideways "
        "before either can go up.",
        "Build where you cover nothing that is wanted sooner, and think twice before you use up "
        "a place that only one card can go to.",
    ),
}

FAMILIES = (*STRATEGY, "Pyramid and Golf", "Zodiac")
"""In the order in which they are listed."""

CHOICES = {
    "forty-and-eight": "Some deal five cards to each column. Solon deals four.",
    "double-klondike": "Some limit the passes through the stock. Solon does not.",
    "westcliff": "Some have seven columns, and start with the Aces up. Solon has ten.",
    "thumb-and-pouch": "Some allow more passes through the stock. Solon allows one.",
    "easthaven": "Some let only a King fill a space, or want every space filled before a deal. "
    "Solon asks for neither.",
    "gypsy": "Not all let a card come back from a foundation. Solon does.",
    "canfield": "Some move only whole columns, and fill a space only from the waste once the "
    "reserve is gone. Solon moves any run, and lets any card fill a space.",
    "rainbow": "Some allow more passes through the stock. Solon allows one.",
    "double-canfield": "Some move only whole columns. Solon moves any run.",
    "spiderette": "The usual game has four suits. Solon starts with one, as in Spider.",
    "scorpion": "Some leave a finished suit on the table. Solon takes it off.",
    "wasp": "Some leave a finished suit on the table. Solon takes it off.",
    "bakers-game": "Some let only a King fill a space. Solon lets any card.",
    "eight-off": "Some let any card fill a space. Solon lets only a King.",
    "spanish-patience": "Some leave a space empty, or build the foundations in any suit. Solon "
    "does neither.",
    "fan": "Some let any card fill a space. Solon lets only a King.",
}
"""For Solon's own games. They are not in the files, where a changed copy would make them false."""
