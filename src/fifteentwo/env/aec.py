"""Cribbage as a PettingZoo AEC environment, for any rules."""

from collections.abc import Mapping
from random import Random
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv  # type: ignore[import-untyped]
from pettingzoo.utils.wrappers import OrderEnforcingWrapper  # type: ignore[import-untyped]

from fifteentwo.bots.counting import claim_or_call
from fifteentwo.bots.game_loop import Bot, play_on
from fifteentwo.bots.levels import read_level
from fifteentwo.bots.moves import move_with
from fifteentwo.engine.cards import DECK, Cards, spaced
from fifteentwo.engine.errors import CribbageError
from fifteentwo.engine.rules import STANDARD, Rules, parse_rules
from fifteentwo.engine.state import Game, Phase, new_game
from fifteentwo.engine.step import apply
from fifteentwo.engine.view import View, view_of
from fifteentwo.env.observation import action_mask, card_for, observe, while_throwing

Opponents = str | Bot | Mapping[int, str | Bot] | None


def env(
    rules: Rules | str = STANDARD, *, opponents: Opponents = None, render_mode: str | None = None
) -> Any:
    """Returns a game in which `player_N` has seat N. An action is a card's number.

    `opponents` is a level or a bot for every seat but the first, or a mapping from seats to them.
    Those seats play themselves, and are not agents.
    """
    rules = parse_rules(rules) if isinstance(rules, str) else rules
    return OrderEnforcingWrapper(_CribbageEnv(rules, _seat_bots(rules, opponents), render_mode))


class _CribbageEnv(AECEnv):  # type: ignore[misc]
    metadata: ClassVar[dict[str, Any]] = {
        "name": "fifteentwo_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, rules: Rules, bots: list[str | Bot | None], render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise CribbageError(f"render_mode is 'ansi' or 'human', not {render_mode!r}")
        self.render_mode, self._bots, self._rng = render_mode, bots, Random()
        self._game = new_game(rules)
        self._throwing: Cards = ()
        """The first card of a discard of two, which takes two steps."""
        self._seats = {f"player_{seat}": seat for seat, bot in enumerate(bots) if bot is None}
        self.possible_agents = list(self._seats)
        shape = observe(view_of(self._game, 0)).shape
        self.action_spaces = {agent: spaces.Discrete(len(DECK)) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, shape, np.float32),
                action_mask=spaces.Box(0, 1, (len(DECK),), np.int8),
            )
            for agent in self._seats
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        if seed is not None:
            self._rng.seed(int(seed))
        self._seed = self._rng.getrandbits(128)
        self.agents = list(self._seats)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._advance(new_game(self._game.rules))

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        view = self._view(agent)
        mask = action_mask(view) * (agent == self.agent_selection)
        return {"observation": observe(view), "action_mask": mask}

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        view = self._view(agent)
        self._throwing += (card_for(view, action, agent),)
        if view.phase is Phase.PLAY or len(self._throwing) == view.rules.discards:
            self._advance(apply(self._game, move_with(view, self._throwing))[0])

    def render(self) -> str | None:
        """Returns or prints the table as the agent to move sees it."""
        if self.render_mode is None:
            return None
        text = _render_text(self._view(self.agent_selection))
        return text if self.render_mode == "ansi" else print(text)

    def close(self) -> None:
        """Does nothing, as there is nothing to release."""

    def _view(self, agent: str) -> View:
        view = view_of(self._game, self._seats[agent])
        return while_throwing(view, self._throwing if agent == self.agent_selection else ())

    def _advance(self, game: Game) -> None:
        """Makes the deals, the bots' moves and any claims, until an agent must choose a card."""
        game = [game, *(after for after, _, _ in play_on(game, self._bots, self._seed))][-1]
        self._game, self._throwing = game, ()
        if game.reckoning:
            return self._advance(apply(game, claim_or_call(view_of(game, game.to_move[0])))[0])
        if game.winner is None:
            self.agent_selection = f"player_{game.to_move[0]}"
        else:
            self._set_rewards(game.rules, game.winner)
        if self.render_mode == "human":
            self.render()
        return None

    def _set_rewards(self, rules: Rules, winner: int) -> None:
        for agent, seat in self._seats.items():
            self.rewards[agent] = 1.0 if rules.side_of[seat] == winner else -1 / (rules.sides - 1)
            self.terminations[agent] = True
        self._accumulate_rewards()


def _seat_bots(rules: Rules, opponents: Opponents) -> list[str | Bot | None]:
    seats = range(rules.players)
    if not isinstance(opponents, Mapping):
        opponents = dict.fromkeys(seats[1:], opponents) if opponents else {}
    for seat in opponents.keys() - set(seats):
        raise CribbageError(f"there is no seat {seat!r} for an opponent")
    if len(opponents) == rules.players:
        raise CribbageError("one seat at least must be left for an agent")
    return [read_level(bot) if isinstance(bot, str) else bot for bot in map(opponents.get, seats)]


def _render_text(view: View) -> str:
    return (
        f"Deal {view.deal}, by player_{view.dealer}. Scores: {'-'.join(map(str, view.scores))}\n"
        f"Starter: {view.starter or 'not turned'}\n"
        f"Count {view.pegging.count}: {spaced(view.pegging.pile)}\n"
        f"player_{view.seat} holds {spaced(view.hand) or 'nothing'}"
    )
