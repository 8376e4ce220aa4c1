"""Chances in words."""


def chance_in_words(chance: float, exact: bool = True, digits: int = 1) -> str:
    """0% and 100% are kept for what is sure."""
    step = 10.0**-digits
    if chance <= 0 or chance > 1 - 1e-12:
        return f"{abs(chance):.0%}"
    if 100 * chance < step / 2:
        return f"under {step:.{digits}f}%"
    if 100 * chance >= 100 - step / 2:
        return f"over {100 - step:.{digits}f}%"
    return f"{'' if exact else 'about '}{chance:.{digits}%}"


def contrast(chance: float, other: float, exact: bool) -> str:
    """With as many digits as it takes to see that they differ."""
    for digits in range(1, 5):
        if chance_in_words(chance, digits=digits) != chance_in_words(other, digits=digits):
            break
    return (
        f"{chance_in_words(chance, exact, digits)} against {chance_in_words(other, True, digits)}"
    )


def percent(chance: float) -> str:
    """For a chance from the tables of points, whose rounding can leave a certainty just short."""
    return chance_in_words(chance if chance < 1 - 1e-5 else 1, digits=0)
