"""Trains a cribbage bot by Q-learning, and enters it in the arena. It needs the `env` extra.

    python learner.py                         # trains, saves learner.npy, and plays novice
    fifteentwo arena learner:choose casual --decisions
    fifteentwo play --against learner:choose

The bot learns what each rank is worth now: its points less the opponent's, to the end of the
deal. It knows only the standard game for two. It ignores suits, the starter and the score, so
there is plenty to improve on.
"""

import argparse
from functools import cache
from pathlib import Path

import numpy as np

import fifteentwo
from fifteentwo.env import as_bot, vector_env

SAVED = Path(__file__).with_suffix(".npy")
GAMES, WEIGHTS, EXPLORATION = 4096, 2**20, 0.05
# Each fact has a random code, and the sum of some codes picks a weight (feature hashing).
codes = np.random.default_rng(0)
KEPT, THROWN, HELD, PLAYED, LAST = codes.integers(WEIGHTS, size=(5, 13))  # by rank
COUNT, CARDS_LEFT, DEALER = (codes.integers(WEIGHTS, size=size) for size in (32, 7, 2))


def features(observations):
    """Returns [game, rank, feature] -> the index of a weight, for throwing or playing that rank."""
    cards = observations[:, :312].reshape(-1, 6, 13, 4)  # docs/training.md has the layout
    hand, thrown, _, _, played, _ = ((cards > 0) @ np.ones(4)).astype(int).swapaxes(0, 1)
    playing, count, dealer = np.rint(observations[:, [312, 313, 316]] * [1, 31, 1]).astype(int).T
    last = (cards[:, 4] + cards[:, 5]).reshape(-1, 52).argmax(axis=1) // 4
    position = COUNT[count] + LAST[last] * (count > 0) + CARDS_LEFT[hand.sum(axis=1)]
    playing, throwing = playing[:, None], 1 - playing[:, None]
    found = [
        ((hand + played) @ KEPT)[:, None] - throwing * KEPT,  # the hand that I will show
        (thrown @ THROWN + DEALER[dealer])[:, None] + throwing * THROWN,  # my part of the crib
        (hand @ HELD + DEALER[dealer])[:, None] - HELD,  # what I will have left to play
        (position[:, None] + PLAYED) * playing,  # this card on this count
    ]
    return np.stack(found, axis=2) % WEIGHTS


def best(weights, indices, masks):
    """Returns the best legal card in each game, and its value."""
    values = np.where(masks, weights[indices].sum(axis=2).repeat(4, axis=1), -np.inf)
    return values.argmax(axis=1), values.max(axis=1)


def train(steps):
    """Returns the weights that it learns against the expert."""
    envs, rng = vector_env(GAMES, "expert"), np.random.default_rng(0)
    weights, visits, rows = np.zeros(WEIGHTS), np.zeros(WEIGHTS), np.arange(GAMES)
    observations, info = envs.reset(seed=0)
    indices, results = features(observations), []
    cards, _ = best(weights, indices, info["action_mask"])
    for step in range(1, steps + 1):
        masks, lead = info["action_mask"], info["scores"] @ [1, -1]
        at_random = (rng.random(masks.shape, np.float32) * masks).argmax(axis=1)
        cards = np.where(rng.random(GAMES) < EXPLORATION, at_random, cards)
        taken = indices[rows, cards // 4]

        observations, rewards, ended, _, info = envs.step(cards)
        indices = features(observations)
        cards, future = best(weights, indices, info["action_mask"])
        new_deal = info["action_mask"].sum(axis=1) == 6
        target = info["scores"] @ [1, -1] - lead + np.where(new_deal, 0, future)
        # A step that ends a game is cut short, and the step after it only begins the next.
        whole = masks.any(axis=1) & ~ended
        taken, errors = taken[whole], (target - weights[taken].sum(axis=1))[whole]
        # A weight moves less, the more often it has been used.
        np.add.at(visits, taken, 1)
        np.add.at(weights, taken, errors[:, None] * 0.25 / visits[taken] ** 0.75)

        results += rewards[ended].tolist()
        if step % 250 == 0:
            won = results.count(1) / len(results)
            print(f"step {step:,}: won {won:.1%} of {len(results):,} against expert", flush=True)
            results = []
    return weights


@cache
def saved_weights():
    return np.load(SAVED)


def policy(observations, masks):
    return best(saved_weights(), features(observations), masks)[0]


choose = as_bot(policy)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Train a bot, and play it against novice.")
    parser.add_argument("--steps", type=int, default=4000, help=f"each in {GAMES} games at once")
    parser.add_argument("--games", type=int, default=2000, help="against novice, afterwards")
    asked = parser.parse_args()
    np.save(SAVED, train(asked.steps).astype(np.float32))
    print("Against novice, it wins", fifteentwo.duel(choose, "novice", asked.games))
