"""Cribbage for reinforcement learning, as docs/training.md describes. It needs the `env` extra."""

from typing import TYPE_CHECKING

try:
    from gymnasium.vector import AutoresetMode

    from fifteentwo.env.aec import env
except ImportError as error:
    raise ImportError(
        "fifteentwo.env needs PettingZoo and Gymnasium: install Fifteen Two's 'env' extra"
    ) from error

from fifteentwo.env.observation import Policy, as_bot

if TYPE_CHECKING:
    from fifteentwo.env.vector import Environment

__all__ = ["Policy", "as_bot", "env", "vector_env"]


def vector_env(
    num_envs: int,
    opponents: str | Policy = "random",
    *,
    autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
) -> "Environment":
    """Returns a Gymnasium `VectorEnv` of standard games for two, with the agent in one seat.

    `opponents` is `random`, `expert` (the solved strategy for points), or a `Policy` of your own.
    """
    # It is compiled by Numba, which `env` does without.
    from fifteentwo.env.vector import CribbageVectorEnv

    return CribbageVectorEnv(num_envs, opponents, autoreset_mode)
