"""The families of games, and what the help says of the rules on which books differ."""

FAMILIES = (
    "Forty Thieves",
    "Klondike",
    "Canfield",
    "Spider",
    "Yukon",
    "FreeCell",
    "Castles and fans",
    "Pyramid and Golf",
    "Zodiac",
    "Other shapes",
)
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
    "montana": "Some leave a 2 where it is once it starts a row, or shuffle the Aces back in to "
    "make the gaps. Solon does neither.",
    "crescent": "Some let a card cross between two Stacks that meet. Solon does not.",
}
"""For Solon's own games. They are not in the files, where a changed copy would make them false."""
