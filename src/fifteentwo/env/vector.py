"""Many standard games for two as a Gymnasium `VectorEnv`."""

from numbers import Integral
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike

from fifteentwo.engine.cards import DECK
from fifteentwo.engine.errors import CribbageError
from fifteentwo.env.games import OBSERVED, Games
from fifteentwo.env.moves import ENDED
from fifteentwo.env.observation import Observations, Policy
from fifteentwo.env.opponents import AGENT, OPPONENT, ChooseCards, checked, opponent_for
from fifteentwo.strategy.solved.hands import Array

MAX_ENVS = 1_000_000
_MODES = AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP

Environment = VectorEnv[Observations, ArrayLike, Array]
Info = dict[str, Any]


class CribbageVectorEnv(Environment):
    """Each step takes the agent's card in every game, and plays on to its next turn."""

    def __init__(
        self, num_envs: int, opponents: str | Policy, autoreset_mode: AutoresetMode | str
    ) -> None:
        if not (isinstance(num_envs, Integral) and 1 <= num_envs <= MAX_ENVS):
            raise CribbageError(f"num_envs is from 1 to {MAX_ENVS:,}, not {num_envs!r}")
        if autoreset_mode not in (*_MODES, *(mode.value for mode in _MODES)):
            raise CribbageError(f"autoreset_mode is 'NextStep' or 'SameStep', not {autoreset_mode}")
        self.num_envs = int(num_envs)
        self._opponent: ChooseCards = opponent_for(opponents)
        self.metadata = {"autoreset_mode": AutoresetMode(autoreset_mode), "render_modes": []}
        self.single_action_space = spaces.Discrete(len(DECK))
        self.single_observation_space = spaces.Box(0, 1, (OBSERVED,))
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self._games: Games | None = None

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observations, Info]:
        """Begins a new game in every row, or in those that `options["reset_mask"]` marks."""
        super().reset(seed=int(seed) if isinstance(seed, Integral) else seed)
        if (marked := (options or {}).get("reset_mask")) is None:
            games = Games(self.num_envs, self.np_random)
        elif np.shape(marked) != (self.num_envs,):
            raise CribbageError(f"reset_mask needs a flag for each of {self.num_envs} games")
        else:
            games = self._current_games()
            games.rng = self.np_random
            games.restart(np.flatnonzero(marked))
        self._move_opponents(games)
        return games.observe(AGENT, games.rows), _info(games)

    def step(self, actions: ArrayLike) -> tuple[Observations, Array, Array, Array, Info]:
        """Raises `IllegalMoveError`, and changes no game, if any action is outside its mask."""
        games = self._current_games()
        cards = checked(actions, games.masks(AGENT, games.rows), "the agent")
        ended, rows = games.where(ENDED), games.where(AGENT)
        games.move(rows, cards[rows])
        games.restart(ended)
        self._move_opponents(games)
        over, (mine, theirs) = games.state["turn"] == ENDED, games.state["scores"].T
        rewards, final = np.where(over, np.sign(mine - theirs), 0).astype(float), {}
        if self.metadata["autoreset_mode"] is AutoresetMode.SAME_STEP and over.any():
            final = _final_info(games, over)
            games.restart(games.where(ENDED))
            self._move_opponents(games)
        info = _info(games) | final
        return games.observe(AGENT, games.rows), rewards, over, np.zeros_like(over), info

    def _current_games(self) -> Games:
        if self._games is None:
            raise ResetNeeded("call reset() first, for all of the games")
        return self._games

    def _move_opponents(self, games: Games) -> None:
        self._games = None  # If a user's policy raises, some games are left on its turn.
        while len(rows := games.where(OPPONENT)):
            games.move(rows, self._opponent(games, rows))
        self._games = games


def _info(games: Games, present: Array | bool = True) -> Info:
    """Returns the masks and scores. Gymnasium's `_key` says which rows have a `key`."""
    scores = games.state["scores"].astype(int)
    info = {"action_mask": games.masks(AGENT, games.rows), "scores": scores}
    return info | {f"_{key}": np.full(len(scores), present) for key in info}


def _final_info(games: Games, over: Array) -> Info:
    """Returns how the games that are over ended, as Gymnasium's own vector environments give it."""
    rows, observations = np.flatnonzero(over), np.full(len(over), None)
    for row, observation in zip(rows, games.observe(AGENT, rows), strict=True):
        observations[row] = observation
    final = {"final_obs": observations, "final_info": _info(games, over)}
    return final | {f"_{key}": over.copy() for key in final}
