"""Evaluates and trains the networks of `late_pegging.py`, one choice at a time.

Training is stochastic gradient descent on the squared error of the differences between options.
Each row of weights has its own step size, which shrinks as the row is trained (Adagrad).
"""

from typing import Any, NamedTuple

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic

from fifteentwo.strategy.compiling import compiled, inlined
from fifteentwo.strategy.solved.hands import KEPT, Array
from fifteentwo.strategy.solved.late_pegging import (
    GOAL_ROWS,
    INPUT_UNIT,
    NETWORKS,
    OUTPUT_UNIT,
    ROWS,
    STARTS,
    WIDTH,
)

_GOAL_PARTS, _FEATURES = 3, len(STARTS) - 1
_LEAST_LUCK = 0.01  # in chance of winning, so that the results of a decided game are not magnified
_LUCK_STEP = 1 / 2000  # of the running mean
_OUTPUT_STEP = 0.1  # as a share of the step of the input weights
_REAL = np.float32


class Networks(NamedTuple):
    inputs: Array  # [network, row, unit]
    outputs: Array  # [network, row of the goal, unit]
    trained: Array  # [network, row] -> the sum of its squared errors so far
    luck: Array  # [network, the goal's first row, its last] -> the variance of a comparison

    @classmethod
    def untrained(cls) -> "Networks":
        """Only the rows that every choice uses start at random, so unused rows stay zero."""
        rng, inputs = np.random.default_rng(0), np.zeros((NETWORKS, ROWS, WIDTH), _REAL)
        common = inputs[:, STARTS[0] : STARTS[-4]]
        common[:] = rng.normal(0, 0.1, common.shape)
        outputs = np.tile(np.resize(_REAL([0.03, -0.03]), WIDTH), (NETWORKS, GOAL_ROWS, 1))
        luck = np.full((NETWORKS, GOAL_ROWS, GOAL_ROWS), 0.02, _REAL)
        return cls(inputs, outputs, np.full((NETWORKS, ROWS), 100.0), luck)

    def packed(self) -> dict[str, Array]:
        """Returns the arrays that are shipped."""
        return {
            "late_inputs": np.rint(self.inputs / INPUT_UNIT).astype(np.int16),
            "late_outputs": np.rint(self.outputs / OUTPUT_UNIT).astype(np.int16),
        }


class Scratch(NamedTuple):
    """One choice, as it is worked out. Each thread needs its own."""

    goal: Array  # the network's number, and then the goal's rows
    rows: Array  # [option, feature]
    from_goal: Array  # [unit] -> what the goal adds to the hidden layer
    output: Array  # [unit] -> its weight, for this goal
    hidden: Array  # [option, unit]
    worth: Array  # [option]
    results: Array  # [option] -> the mover's chance when it was played out

    @classmethod
    def empty(cls) -> "Scratch":
        goal, rows = np.zeros(1 + _GOAL_PARTS, np.uint64), np.zeros((KEPT, _FEATURES), np.uint64)
        shapes = WIDTH, WIDTH, (KEPT, WIDTH), KEPT, KEPT
        return cls(goal, rows, *(np.zeros(shape, _REAL) for shape in shapes))


@intrinsic
def _add(_: Any, to: Any, times: Any, row: Any) -> Any:
    """Does `to += times * row` as one vector operation, which Numba does not find by itself."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> None:
        vector = ir.VectorType(ir.FloatType(), WIDTH)
        target, source = (
            builder.bitcast(
                context.make_array(signature.args[at])(context, builder, values[at]).data,
                vector.as_pointer(),
            )
            for at in (0, 2)
        )
        first = builder.insert_element(vector(None), values[1], ir.IntType(32)(0))
        factor = builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), WIDTH)(None))
        added = builder.fmul(factor, builder.load(source, align=4))
        builder.store(builder.fadd(builder.load(target, align=4), added), target, align=4)

    return types.void(to, types.float32, row), generate


@inlined
def start(networks: Networks, network: int, goal: tuple[Array, ...], work: Scratch) -> None:
    """Begins a choice."""
    work.goal[0] = network
    for unit in range(len(work.output)):
        work.from_goal[unit] = work.output[unit] = 0
    for part in range(_GOAL_PARTS):
        work.goal[1 + part] = goal[part]
        _add(work.from_goal, 1, networks.inputs[work.goal[0], work.goal[1 + part]])
        _add(work.output, 1, networks.outputs[work.goal[0], work.goal[1 + part]])


@inlined
def evaluate(networks: Networks, features: tuple[Array, ...], option: int, work: Scratch) -> float:
    """Returns an option's worth."""
    hidden, inputs, worth = work.hidden[option], networks.inputs[work.goal[0]], _REAL(0)
    for unit in range(len(work.output)):
        hidden[unit] = work.from_goal[unit]
    for feature in range(_FEATURES):
        work.rows[option, feature] = features[feature]
    for feature in range(_FEATURES):
        _add(hidden, 1, inputs[work.rows[option, feature]])
    for unit in range(len(work.output)):
        hidden[unit] = max(hidden[unit], _REAL(0))
        worth += hidden[unit] * work.output[unit]
    work.worth[option] = worth
    return float(worth)


@inlined
def _step(networks: Networks, network: int, row: int, error: float) -> float:
    networks.trained[network, row] += error * error
    return float(error / np.sqrt(networks.trained[network, row]))


@compiled
def train(networks: Networks, options: int, rate: float, work: Scratch) -> None:
    """Moves the worth of the options just evaluated towards their results."""
    network, luck = work.goal[0], networks.luck[work.goal[0], work.goal[1]]
    mean_result = mean_worth = 0.0
    for option in range(options):
        mean_result += work.results[option] / options
        mean_worth += work.worth[option] / options
    luck[work.goal[-1]] += _LUCK_STEP * (
        (work.results[0] - work.results[1]) ** 2 - luck[work.goal[-1]]
    )
    scale = 1 / max(np.sqrt(luck[work.goal[-1]]), _LEAST_LUCK)

    gradient = work.from_goal  # which is no longer needed
    for option in range(options):
        error = (work.results[option] - mean_result) * scale - (work.worth[option] - mean_worth)
        for unit in range(len(work.output)):
            gradient[unit] = work.output[unit] * (work.hidden[option, unit] > 0)
        for row in work.rows[option]:
            _add(
                networks.inputs[network, row], rate * _step(networks, network, row, error), gradient
            )
        for row in work.goal[1:]:
            step = rate * _step(networks, network, row, error)
            _add(networks.inputs[network, row], step, gradient)
            _add(networks.outputs[network, row], step * _OUTPUT_STEP, work.hidden[option])
