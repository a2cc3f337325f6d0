"""For each scene of the momentum lesson: its numbers in reading order, taken from the run."""

import numpy as np
from played import first

from descentlab.engine.rules.first_order import HeavyBall, Momentum


def hump(s):
    between = np.linspace(*np.sort(s.minima()[:, 0]), 100_001)
    return between[s.problem.landscape.value(between).argmax()]


def escapes(s, index=0):
    return s.x(index)[-1] > hump(s)


def worked_example(s):
    dip = s.minima().min()
    assert abs(s.x()[s.stops[1]] - dip) < 0.1 < s.history["move"][s.stops[1], 0]
    push, (_, floor, over, _) = s.history["push"][:, 0], s.stops
    assert s.x()[floor - 1] < dip < s.x()[floor]
    assert abs(push[floor]) < 0.02 * s.history["move"][floor, 0]
    assert push[over] > 0
    assert escapes(s)
    assert not escapes(s.but(start=(-3.5,)))
    yield 100 * s.method.momentum
    yield first(s.x() > hump(s))
    yield from (s.run.steps, s.x()[-1])
    yield from (dip, hump(s), -3.5)


def plain_descent(s):
    move, leap = s.history["move"][1, 0], s.but_method(lr=0.7)
    assert not escapes(s)
    assert leap.x()[1] > hump(s)
    assert escapes(leap)
    yield from (move, move / s.but(method=(Momentum(),)).history["move"][1, 0])
    yield s.x()[-1]
    yield leap.method.lr


def by_hand(s):
    g, v, kept, push = (s.history[name][:, 0] for name in ("gradient", "move", "kept", "push"))
    twin = s.but(method=(HeavyBall(lr=0.01),))
    np.testing.assert_allclose(twin.x(), s.x())
    assert v[1] < v[2] < v[3]
    assert abs(g[2]) < abs(g[1])
    yield from (s.x()[0], g[1], kept[1], s.method.lr, s.method.momentum)
    yield from (v[1], s.x()[1])
    yield from (kept[2], push[2], v[2])
    yield v[3]
    yield from (v[1], s.x()[1], s.but(method=(HeavyBall(lr=s.method.lr),)).x()[1], twin.method.lr)


def cut(s):
    (change,) = s.method.change
    step = change["step"]
    moves = s.history["move"][:, 0]
    assert moves[step] > 0 > moves[step + 1]
    assert (escapes(s, 0), escapes(s, 1)) == (False, True)
    harmless = [s.but_method(change=(change | {"step": n},)).x()[-1] for n in range(30)]
    earliest = first(np.array(harmless) > hump(s))
    yield step
    yield from (step, s.x()[step], earliest, earliest - 1)


def least_momentum(s):
    enough, short = (method.momentum for method in s.scene.method)
    assert (escapes(s, 0), escapes(s, 1)) == (True, False)
    usual, wild = s.but_method(momentum=0.9), s.but_method(momentum=0.99)
    assert escapes(usual)
    assert escapes(wild)
    assert not escapes(s.but_method(momentum=0.88835))
    assert escapes(s.but_method(momentum=0.88845))
    yield from (usual.method.momentum, enough, short)
    yield s.x(0)[s.stops[1]] - s.x(1)[s.stops[1]]
    yield from (enough, short)
    yield from (0.8884, wild.method.momentum, wild.x()[-1])


def not_the_minimum(s):
    x, (_, ended, turn, _) = s.x(), s.stops
    assert ended + x[ended:].argmax() == turn
    assert s.history["gradient"][ended + 1, 0] < -0.1
    assert abs(x[-1] - s.minima().max()) < 5e-7
    assert x[turn] - x[ended] > np.ptp(s.scene.view.range) / 4
    hasty, patient = (s.but(still=0.002, patience=patience) for patience in (1, 20))
    assert hasty.history.stopped == patient.history.stopped == "still"
    yield x[ended]
    yield x[ended]
    yield x[turn]
    yield x[-1]
    yield from (hasty.scene.still, hasty.scene.patience, hasty.x()[-1])
    yield from (patient.scene.patience, patient.x()[-1])


def ravine(s):
    gentle, steep = s.problem.landscape.curvatures
    plain, heavy = s.scene.method
    assert s.but_method(lr=heavy.lr).history["value"][-1] > s.history["value"][0]
    assert s.arrival(0.001, 1) == s.stops[2]
    yield from (steep / gentle, plain.lr, heavy.lr)
    yield from (0.001, s.arrival(0.001, 1))
    yield s.arrival(0.001, 0)
    yield from (plain.stable_below(steep), heavy.stable_below(steep), heavy.lr)


def race(s):
    plain, heavy, nesterov, rmsprop, adam = (s.arrival(0.001, index) for index in range(5))
    bolder = s.but_method(1, lr=0.0015)
    assert plain is rmsprop is None
    assert bolder.arrival(0.001) < nesterov == s.stops[2] < heavy < adam
    assert s.x(0)[nesterov] < 0
    yield 0.001
    yield nesterov
    yield from (heavy, adam)
    yield from (bolder.method.lr, bolder.arrival(0.001))


SCENES = (
    worked_example,
    plain_descent,
    by_hand,
    cut,
    least_momentum,
    not_the_minimum,
    ravine,
    race,
)
