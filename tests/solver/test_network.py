"""The networks that peg in the endings, as the solver trains them and the champion reads them."""

import numpy as np
from numba import njit

from fifteentwo.solver.endings import network
from fifteentwo.solver.endings.network import Networks, Scratch
from fifteentwo.strategy.solved import data, late_pegging
from fifteentwo.strategy.solved.late_pegging import STARTS, TOLERANCE

GOAL = late_pegging.goal_of(np.array([3]), np.array([8]), np.array([7]))


@njit
def evaluate(networks, number, goal, options, work):
    network.start(networks, number, goal, work)
    for option in range(len(options)):
        network.evaluate(networks, options[option], option, work)


def some_options(rng):
    """Returns [option, feature] -> a row of the weights."""
    return rng.integers(STARTS[:-1], STARTS[1:], (4, len(STARTS) - 1))


def test_the_champion_reads_the_shipped_weights_as_the_solver_does():
    rng, work, mixed = np.random.default_rng(0), Scratch.empty(), 0
    shipped = Networks.untrained()._replace(
        inputs=data.table("late_inputs") * np.float32(late_pegging.INPUT_UNIT),
        outputs=data.table("late_outputs") * np.float32(late_pegging.OUTPUT_UNIT),
    )
    for number in [*range(late_pegging.NETWORKS)] * 5:
        options = some_options(rng)
        evaluate(shipped, number, np.concatenate(GOAL), options, work)
        shares = (TOLERANCE + work.worth - work.worth.max()).clip(0)
        read = late_pegging.chances_of_options(np.array([number]), GOAL, options.T, np.arange(4))
        assert np.allclose(read, shares / shares.sum(), atol=1e-4)
        mixed += read.max() < 1
    assert mixed


def test_training_puts_options_in_the_order_of_their_noisy_results():
    rng, networks, work = np.random.default_rng(0), Networks.untrained(), Scratch.empty()
    options, chances = some_options(rng), np.array([0.4, 0.8, 0.2, 0.6])
    for _ in range(2000):
        evaluate(networks, 0, np.concatenate(GOAL), options, work)
        work.results[:] = rng.random(4) < chances
        network.train(networks, 4, 0.2, work)
    assert work.worth.argsort().tolist() == chances.argsort().tolist()
