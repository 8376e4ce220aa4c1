"""What can go wrong. Every message is a sentence that a player can be shown."""


class RollwiseError(Exception):
    """The base of every error that Rollwise raises on purpose."""


class UnreadableError(RollwiseError, ValueError):
    """Input that does not make the dice, move, game, category or players it should."""


class IllegalMoveError(RollwiseError, ValueError):
    """A move that was understood, but that the rules do not allow now."""


class RulesetError(RollwiseError, ValueError):
    """A ruleset file that cannot be used."""


class StrategyError(RollwiseError):
    """A user's strategy raised an error, which is this one's cause."""


class TooLargeError(RollwiseError):
    """A ruleset that can be played, but not solved for what was asked."""
