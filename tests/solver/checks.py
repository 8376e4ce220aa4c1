import math

import numpy as np
import pytest

import rollwise


def check_spread_and_simulation(rules):
    best, run = rollwise.solve(rules), rollwise.simulate(rules, games=20_000, seed=1)
    assert np.dot(best.chances, range(len(best.chances))) == pytest.approx(best.mean, abs=1e-4)
    assert run.mean == pytest.approx(best.mean, abs=4.5 * best.sd / math.sqrt(run.games))
    followed = rollwise.simulate(rules, lambda now: rollwise.advise(now).best, games=200, seed=1)
    assert followed == rollwise.simulate(rules, games=200, seed=1)
