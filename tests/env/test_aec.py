import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from fifteentwo.engine.errors import CribbageError, IllegalMoveError
from fifteentwo.env import env
from support.games import every_kind_of_rules
from support.positions import with_other_hidden_cards

# PettingZoo warns of any observation that holds an action mask, but for its own games'.
pytestmark = pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent)")


def moves(table, seed):
    """Play at random, pausing before each move."""
    table.reset(seed=seed)
    rng = np.random.default_rng(seed)
    while not table.terminations[table.agent_selection]:
        yield
        table.step(rng.choice(np.flatnonzero(table.last()[0]["action_mask"])))


@pytest.mark.parametrize("rules", every_kind_of_rules(4), ids=str)
def test_it_passes_pettingzoos_tests_under_any_rules(rules):
    api_test(env(rules), num_cycles=200)
    seed_test(lambda: env(rules), num_cycles=20)


@pytest.mark.parametrize(
    ("rules", "opponents", "agents"),
    [
        ("tournament muggins", "novice", ["player_0"]),
        ("players=4", {0: "club", 2: lambda view: view.moves[0]}, ["player_1", "player_3"]),
    ],
)
def test_bots_play_their_own_seats(rules, opponents, agents):
    assert env(rules, opponents=opponents).possible_agents == agents
    api_test(env(rules, opponents=opponents), num_cycles=200)
    seed_test(lambda: env(rules, opponents=opponents), num_cycles=20)


@pytest.mark.parametrize("rules", ["short", "home players=3 target=31"])
def test_no_observation_depends_on_a_hidden_card(rules):
    table = env(rules)
    inner = table.unwrapped
    for number, _ in enumerate(moves(table, seed=1)):
        game, throwing = inner._game, inner._throwing
        for seat, agent in enumerate(table.agents):
            seen = table.observe(agent)
            inner._game = with_other_hidden_cards(game, seat, number)
            inner._throwing = throwing if agent == table.agent_selection else ()
            assert all(
                np.array_equal(seen[key], part) for key, part in table.observe(agent).items()
            )
            inner._game, inner._throwing = game, throwing


@pytest.mark.parametrize(
    ("rules", "rewards"),
    [("short", [-1, 1]), ("players=3", [-0.5, -0.5, 1]), ("players=4", [-1, -1, 1, 1])],
)
def test_the_winning_side_is_rewarded_at_the_end(rules, rewards):
    table = env(rules, render_mode="ansi")
    for _ in moves(table, seed=2):
        assert not any(table.rewards.values())
    assert sorted(table.rewards.values()) == rewards
    scores = [int(n) for n in table.render().splitlines()[0].rpartition(" ")[2].split("-")]
    assert table.rewards[f"player_{np.argmax(scores)}"] == 1


def test_a_discard_takes_a_step_a_card_and_an_illegal_one_changes_nothing():
    table = env()
    table.reset(seed=3)
    agent, hand = table.agent_selection, np.flatnonzero(table.last()[0]["action_mask"])
    table.step(hand[0])
    for wrong in (hand[0], 52, -1, None):
        with pytest.raises(IllegalMoveError, match="cannot take action"):
            table.step(wrong)
    seen = table.observe(agent)
    assert np.flatnonzero(seen["action_mask"]).tolist() == hand[1:].tolist()
    assert np.flatnonzero(seen["observation"][:104]).tolist() == [*hand[1:], 52 + hand[0]]


def test_seeds_choose_the_deals_and_later_games_differ(capsys):
    table = env(render_mode="human")
    for seed in (1, None, 2, 1):
        table.reset(seed=seed)
    hands = [line for line in capsys.readouterr().out.splitlines() if "holds" in line]
    assert hands[0] == hands[3] and len(set(hands)) == 3


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ({"opponents": "best"}, "no level"),
        ({"opponents": {2: "club"}}, "no seat 2"),
        ({"opponents": {0: "club", 1: "club"}}, "left for an agent"),
        ({"render_mode": "rgb_array"}, "'ansi' or 'human'"),
    ],
)
def test_bad_arguments_are_refused(arguments, reason):
    with pytest.raises(CribbageError, match=reason):
        env(**arguments)
