"""A review in lines of text."""

from collections.abc import Iterator

from rollwise.host.study.review import GameReview, PlayerReview
from rollwise.language.figures import figure, sentences
from rollwise.language.messages import plural, say


def review_in_words(review: GameReview, *, brief: bool = False) -> Iterator[str]:
    """When `brief`, only each player's costliest decisions are told. The rest is only for
    `rollwise review`, and so is in English."""
    for player in review.players:
        yield from _player(player, review.grades, brief)
    if review.swings:
        yield review.swings.turning_point


def _player(player: PlayerReview, grades: dict[str, str], brief: bool) -> Iterator[str]:
    yield plural("{name}: {count} point", "{name}: {count} points", player.score, name=player.name)
    yield f"  {player.headline}"
    yield f"  {player.standing}"
    if not any(moment.move for moment in player.moments):  # every turn was entered as points
        yield ""
        return
    first = [player.moments[place] for place in player.costliest]
    others = [moment for moment in player.moments if moment.better and moment not in first]
    gambles = [moment for moment in player.moments if moment.gamble]
    # Translators: heads the decisions that cost most.
    parts = [(say("Costliest"), first), ("Also", others), ("Good gambles", gambles)]
    for title, moments in parts[: 1 if brief else None]:
        yield from ["", f"  {title}"] * bool(moments)
        for moment in moments:
            # Translators: as in "Round 2, with 1 3 5: Hold 5 (mistake, 3.1 lost)".
            yield "  " + say(
                "Round {round}, with {dice}: {move} ({grade}, {cost} lost)",
                round=moment.round,
                dice=" ".join(map(str, sorted(moment.dice))),
                move=moment.label,
                grade=grades[str(moment.grade)],
                cost=figure(moment.cost, 1),
            )
            better = say("Better: {move}.", move=moment.better)
            yield "    " + (moment.gamble or sentences(better, moment.reason))
    if player.best_find is not None:
        moment = player.moments[player.best_find]
        # Translators: heads the hardest move that a player got right.
        yield from ["", "  " + say("Best find")]
        yield "  " + say(
            "Round {round}, with {dice}: {move}",
            round=moment.round,
            dice=" ".join(map(str, sorted(moment.dice))),
            move=moment.label,
        )
        yield f"    {moment.reason}"
    if not brief:
        given = [moment.grade for moment in player.moments]
        yield f"\n  Of the rest, {given.count('best')} were best and {given.count('fine')} fine."
    yield ""
