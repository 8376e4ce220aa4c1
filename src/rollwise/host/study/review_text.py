"""A review in lines of text."""

from collections.abc import Iterator

from rollwise.host.study.review import GameReview, PlayerReview


def review_in_words(review: GameReview, *, brief: bool = False) -> Iterator[str]:
    """When `brief`, only each player's costliest decisions are told."""
    for player in review.players:
        yield from _player(player, brief)
    if review.swings:
        yield review.swings.turning_point


def _player(player: PlayerReview, brief: bool) -> Iterator[str]:
    yield f"{player.name}: {player.score} points"
    yield f"  {player.headline}"
    yield f"  {player.standing}"
    if not any(moment.move for moment in player.moments):  # every turn was entered as points
        yield ""
        return
    yield f"  Best play {player.mean:.1f}, luck {player.luck:+.1f}, lost {player.lost:.1f}"
    first = [player.moments[place] for place in player.costliest]
    others = [moment for moment in player.moments if moment.better and moment not in first]
    gambles = [moment for moment in player.moments if moment.gamble]
    parts = [("Costliest", first), ("Also", others), ("Good gambles", gambles)]
    for title, moments in parts[: 1 if brief else None]:
        yield from ["", f"  {title}"] * bool(moments)
        for moment in moments:
            dice = " ".join(map(str, sorted(moment.dice)))
            verdict = f"{moment.grade}, {moment.cost:.1f} lost"
            yield f"  Round {moment.round}, with {dice}: {moment.label} ({verdict})"
            yield "    " + (moment.gamble or f"Better: {moment.better}. {moment.reason}")
    if not brief:
        grades = [moment.grade for moment in player.moments]
        yield f"\n  Of the rest, {grades.count('best')} were best and {grades.count('fine')} fine."
    yield ""
