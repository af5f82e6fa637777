"""Evaluates and trains the networks of `late_pegging.py`, one choice at a time.

Training is stochastic gradient descent on the squared error of the differences between options.
Each row of weights has its own step size, which shrinks as the row is trained (Adagrad).
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from llvmlite import ir  # type: ignore[import-untyped]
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
_SPARSE_FEATURES = 3  # the last ones, many of whose rows are never used
_MIN_NOISE = 0.01  # in chance of winning, so that the results of a decided game are not magnified
_VARIANCE_STEP = 1 / 2000  # of the running mean
_OUTPUT_STEP = 0.1  # as a share of the step of the input weights
_REAL = np.float32


class Networks(NamedTuple):
    inputs: Array  # [network, row, unit]
    outputs: Array  # [network, row of the goal, unit]
    squared_errors: Array  # [network, row] -> their sum so far
    variance: Array  # [network, the goal's first row, its last] -> of a comparison of two options

    @classmethod
    def untrained(cls) -> "Networks":
        """Returns the weights to start from. Sparse features start at zero, which packs well."""
        rng, inputs = np.random.default_rng(0), np.zeros((NETWORKS, ROWS, WIDTH), _REAL)
        common = inputs[:, STARTS[0] : STARTS[_FEATURES - _SPARSE_FEATURES]]
        common[:] = rng.normal(0, 0.1, common.shape)
        outputs = np.resize(np.array([0.03, -0.03], _REAL), (NETWORKS, GOAL_ROWS, WIDTH))
        variance = np.full((NETWORKS, GOAL_ROWS, GOAL_ROWS), 0.02, _REAL)
        return cls(inputs, outputs, np.full((NETWORKS, ROWS), 100.0), variance)

    def packed(self) -> dict[str, Array]:
        """Returns the arrays that are shipped."""
        return {
            # [network, row, unit]
            "late_inputs": np.rint(self.inputs / INPUT_UNIT).astype(np.int16),
            "late_outputs": np.rint(self.outputs / OUTPUT_UNIT).astype(np.int16),
        }


class Scratch(NamedTuple):
    """One choice, as it is worked out. Each thread needs its own."""

    goal: Array  # the network's number, and then the goal's rows
    rows: Array  # [option, feature]
    from_goal: Array  # [unit] -> what the goal adds to the hidden layer
    output: Array  # [unit] -> its weight, for this goal
    gradient: Array  # [unit] -> of one option's worth, by the sum that goes into that unit
    hidden: Array  # [option, unit]
    worth: Array  # [option]
    results: Array  # [option] -> the mover's chance when it was played out

    @classmethod
    def empty(cls) -> "Scratch":
        goal, rows = np.zeros(1 + _GOAL_PARTS, np.uint64), np.zeros((KEPT, _FEATURES), np.uint64)
        shapes = WIDTH, WIDTH, WIDTH, (KEPT, WIDTH), KEPT, KEPT
        return cls(goal, rows, *(np.zeros(shape, _REAL) for shape in shapes))


@intrinsic
def _vector_add(_: Any, to: Any, times: Any, row: Any) -> Any:
    """Does `to += times * row` as one vector operation, which Numba does not find by itself.

    Both arrays must have `WIDTH` elements.
    """
    if not to == row == types.float32[::1]:
        return None  # Numba then refuses to compile the call.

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


_add: Callable[..., None] = _vector_add  # Numba supplies the first argument.


@inlined
def start(networks: Networks, network: int, goal: tuple[Array, ...], work: Scratch) -> None:
    """Sets up `work` for a choice, with what the goal adds to every option."""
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
    """Returns the size of one row's step, and notes the error."""
    networks.squared_errors[network, row] += error * error
    return float(error / np.sqrt(networks.squared_errors[network, row]))


@inlined
def _update_noise(networks: Networks, work: Scratch) -> float:
    """Notes how far the first two options' results differ, and returns how far they usually do."""
    goal = work.goal[0], work.goal[1], work.goal[-1]
    square = (work.results[0] - work.results[1]) ** 2
    networks.variance[goal] += _VARIANCE_STEP * (square - networks.variance[goal])
    return float(max(np.sqrt(networks.variance[goal]), _MIN_NOISE))


@compiled
def train(networks: Networks, options: int, rate: float, work: Scratch) -> None:
    """Moves the worth of the options just evaluated towards their results."""
    mean_result = mean_worth = 0.0
    for option in range(options):
        mean_result += work.results[option] / options
        mean_worth += work.worth[option] / options
    network, scale = work.goal[0], 1 / _update_noise(networks, work)

    for option in range(options):
        error = (work.results[option] - mean_result) * scale - (work.worth[option] - mean_worth)
        for unit in range(len(work.output)):
            work.gradient[unit] = work.output[unit] * (work.hidden[option, unit] > 0)
        for row in work.rows[option]:
            step = rate * _step(networks, network, row, error)
            _add(networks.inputs[network, row], step, work.gradient)
        for row in work.goal[1:]:
            step = rate * _step(networks, network, row, error)
            _add(networks.inputs[network, row], step, work.gradient)
            _add(networks.outputs[network, row], step * _OUTPUT_STEP, work.hidden[option])
