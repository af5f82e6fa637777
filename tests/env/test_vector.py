import pickle
import subprocess
import sys
from collections import Counter

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.wrappers.vector import DictInfoToList, RecordEpisodeStatistics

import fifteentwo as ft
from fifteentwo.engine.errors import CribbageError, IllegalMoveError
from fifteentwo.env import as_bot, env, moves, vector_env
from fifteentwo.env.games import Games
from fifteentwo.env.observation import action_mask, observe, while_throwing
from fifteentwo.strategy.batch import show_table_for
from fifteentwo.strategy.solved.policy import solved_mix


def at_random(masks, rng):
    return (rng.random(masks.shape) * masks).argmax(axis=1)


def lowest(observations, masks):
    return masks.argmax(axis=1)


class EngineGame:
    """One row, played again by the engine. It is told only the cards dealt and those chosen."""

    def __init__(self, dealer):
        self.game, self.throwing = ft.new_game(dealer=dealer), ()

    def deal(self, state):
        hands = tuple(tuple(ft.DECK[number] for number in hand) for hand in state["cards"])
        self.game, self.starter = ft.apply(self.game, ft.Deal(hands))[0], ft.DECK[state["starter"]]

    def view(self, seat):
        view = ft.view_of(self.game, seat)
        return view if view.thrown else while_throwing(view, self.throwing)

    def move(self, seat, card):
        self.throwing += (card,)
        if self.game.phase is ft.Phase.PLAY:
            self.game, self.throwing = ft.apply(self.game, ft.Play(seat, card))[0], ()
        elif len(self.throwing) == 2:
            self.game, self.throwing = ft.apply(self.game, ft.Discard(seat, self.throwing))[0], ()
        if self.game.phase is ft.Phase.STARTER:
            self.game = ft.apply(self.game, ft.TurnStarter(self.starter))[0]


def follow(monkeypatch, before_each_move=lambda game, seat, card: None):
    """Returns a dictionary that will hold an `EngineGame` for each row of the next environment."""
    followers, deal, move = {}, moves.deal, moves.move

    def dealing(state, rows, *others):
        deal(state, rows, *others)
        for row in rows.tolist():
            if row not in followers or followers[row].game.phase is ft.Phase.OVER:
                followers[row] = EngineGame(int(state["dealer"][row]))
            followers[row].deal(state[row])

    def moving(state, rows, cards, *others):
        for row, seat, card in zip(rows, state["turn"][rows].tolist(), cards, strict=True):
            before_each_move(followers[row], seat, ft.DECK[card])
            followers[row].move(seat, ft.DECK[card])
        move(state, rows, cards, *others)

    monkeypatch.setattr(moves, "deal", dealing)
    monkeypatch.setattr(moves, "move", moving)
    return followers


def check_against_the_engine(monkeypatch, opponents, games):
    followers, envs = follow(monkeypatch), vector_env(50, opponents)
    rng, ended = np.random.default_rng(1), 0
    (observations, info), rewards, over = envs.reset(seed=1), np.zeros(50), np.zeros(50, bool)
    while ended < games:
        for row, follower in followers.items():
            view = follower.view(0)
            assert info["scores"][row].tolist() == list(view.scores)
            assert np.array_equal(info["action_mask"][row], action_mask(view))
            assert np.array_equal(observations[row], observe(view))
            assert rewards[row] == {0: 1, 1: -1, None: 0}[view.winner]
            assert over[row] == (0 not in view.to_move) == (view.winner is not None)
        ended += over.sum()
        observations, rewards, over, _, info = envs.step(at_random(info["action_mask"], rng))


@pytest.mark.parametrize("opponents", ["random", "expert"])
@pytest.mark.parametrize("games", [150, pytest.param(10_000, marks=pytest.mark.long)])
def test_every_score_mask_observation_and_winner_is_the_engines(monkeypatch, opponents, games):
    check_against_the_engine(monkeypatch, opponents, games)


def test_that_check_notices_a_wrong_rule(monkeypatch):
    as_a_hand = show_table_for(ft.Rules(), crib=False)
    monkeypatch.setattr("fifteentwo.env.games.show_table_for", lambda rules, crib: as_a_hand)
    with pytest.raises(AssertionError):
        check_against_the_engine(monkeypatch, "random", 1000)


def test_a_policy_as_opponent_is_shown_its_own_seats_view(monkeypatch):
    shown = []

    def policy(observations, masks):
        shown.extend(zip(observations, masks, strict=True))
        return lowest(observations, masks)

    def check(game, seat, card):
        if seat == 1:
            observation, mask = shown.pop(0)
            assert np.array_equal(observation, observe(game.view(1)))
            assert np.array_equal(mask, action_mask(game.view(1)))
            checked.append(card)

    checked, _, envs = [], follow(monkeypatch, check), vector_env(10, policy)
    _, info = envs.reset(seed=2)
    for _ in range(100):
        info = envs.step(lowest(None, info["action_mask"]))[-1]
    assert len(checked) > 900


def test_the_expert_throws_and_plays_as_the_level_does(monkeypatch):
    chances = []

    def check(game, seat, card):
        view = ft.view_of(game.game, seat)
        if seat == 1 and view.phase is ft.Phase.PLAY:
            mix = solved_mix(view)
            assert mix[card] > 0
            chances.append((max(mix.values()), mix[card] == max(mix.values())))
        elif seat == 1 and game.throwing:
            points = {option.cards: option.points for option in ft.advise(view, to_win=False)}
            assert points[*game.throwing, card] == pytest.approx(max(points.values()), abs=1e-4)

    follow(monkeypatch, check)
    envs, rng = vector_env(100, "expert"), np.random.default_rng(3)
    _, info = envs.reset(seed=3)
    for _ in range(90):
        info = envs.step(at_random(info["action_mask"], rng))[-1]
    mixed = [(most, taken) for most, taken in chances if 0.5 < most < 1]
    expected, taken = np.mean(mixed, axis=0)
    assert len(mixed) > 100 and taken == pytest.approx(expected, abs=0.1)


def with_hidden_cards_changed(state, seat, rng):
    """Returns the games with all that the seat has not seen drawn again from the deck."""
    state = state.copy()
    for game in state:
        hidden, cards = game["places"][1 - seat] <= 0, game["cards"][1 - seat]
        seen = [*game["cards"][seat], *cards[~hidden], *[game["starter"]] * int(game["turned"])]
        starter, *others = rng.permutation(np.setdiff1d(range(52), seen))
        cards[hidden] = others[: hidden.sum()]
        game["starter"] = game["starter"] if game["turned"] else starter
    return state


def test_no_observation_or_mask_depends_on_a_hidden_card():
    rng = np.random.default_rng(4)
    games, other = Games(20, rng), Games(20, rng)
    for _ in range(200):
        for seat in range(2):
            other.state = with_hidden_cards_changed(games.state, seat, rng)
            for look in (Games.observe, Games.masks):
                assert np.array_equal(look(games, seat, games.rows), look(other, seat, games.rows))
        games.restart(games.where(moves.ENDED))
        games.move(games.rows, games.random_cards(games.rows))


def test_cards_dealers_and_random_choices_are_evenly_spread():
    games = Games(52_000, np.random.default_rng(5))
    state, chosen = games.state, games.random_cards(games.rows)
    for cards in (*state["cards"].reshape(-1, 12).T, state["starter"]):
        assert np.bincount(cards) == pytest.approx(np.full(52, 1000), abs=140)
    slots = (state["cards"][:, 1] == chosen[:, None]).mean(axis=0)
    assert slots == pytest.approx(np.full(6, 1 / 6), abs=0.01)
    assert state["dealer"].mean() == pytest.approx(0.5, abs=0.01)


def history(envs, seed, steps=100):
    observations, info = envs.reset(seed=seed)
    found = [observations]
    for _ in range(steps):
        observations, *_, info = envs.step(lowest(observations, info["action_mask"]))
        found.append(observations)
    return np.array(found)


@pytest.mark.parametrize("opponents", ["random", "expert"])
def test_a_seed_repeats_the_games_and_later_ones_differ(opponents):
    envs = vector_env(4, opponents)
    first, unseeded, other = (history(envs, seed) for seed in (1, None, 2))
    assert np.array_equal(first, history(vector_env(4, opponents), 1))
    assert not np.array_equal(first[0], unseeded[0]) and not np.array_equal(first[0], other[0])


@pytest.mark.parametrize("mode", [AutoresetMode.NEXT_STEP, "SameStep"])
def test_it_works_with_gymnasiums_spaces_and_wrappers(mode):
    envs = vector_env(8, autoreset_mode=mode)
    assert isinstance(envs, VectorEnv)
    assert envs.single_observation_space == env().observation_space("player_0")["observation"]
    envs, results = DictInfoToList(RecordEpisodeStatistics(envs)), Counter()
    _, infos = envs.reset(seed=6)
    for _ in range(250):
        actions = envs.action_space.sample(tuple(info["action_mask"] for info in infos))
        observations, _, _, truncated, infos = envs.step(actions)
        assert observations in envs.observation_space and not truncated.any()
        results.update(info["episode"]["r"] for info in infos if "episode" in info)
    assert results.keys() == {1, -1} and results.total() > 16


def test_a_reset_in_the_same_step_keeps_the_end_of_the_game_in_the_info():
    envs, over = vector_env(3, autoreset_mode=AutoresetMode.SAME_STEP), np.zeros(3, bool)
    _, info = envs.reset(seed=7)
    while not over.any():
        observations, rewards, over, _, info = envs.step(lowest(None, info["action_mask"]))
    row = over.argmax()
    assert info["_final_obs"].tolist() == info["final_info"]["_scores"].tolist() == over.tolist()
    assert info["final_info"]["scores"][row, int(rewards[row] < 0)] == 121
    assert info["final_obs"][row][[-8, -4]].max() == 1
    assert observations[row, [-8, -4]].max() == 0 and info["action_mask"][row].sum() == 6


def test_an_illegal_action_is_refused_and_changes_no_game():
    envs, untouched = vector_env(3), vector_env(3)
    with pytest.raises(ResetNeeded):
        envs.step([0, 0, 0])
    untouched.reset(seed=8)
    masks = envs.reset(seed=8)[1]["action_mask"]
    first, second, third = legal = masks.argmax(axis=1).tolist()
    for wrong in (masks[2].argmin(), 52, -1, third - 52, third + 2**40):
        with pytest.raises(IllegalMoveError, match=f"action {wrong} in row 2; it has"):
            envs.step([first, second, wrong])
    for wrong in (legal[:2], [legal], np.array(legal, float), None):
        with pytest.raises(IllegalMoveError, match=r"whole numbers in the shape \(3,\)"):
            envs.step(wrong)
    assert np.array_equal(envs.step(np.array(legal, np.uint8))[0], untouched.step(legal)[0])


def test_an_opponent_that_cheats_is_refused():
    envs = vector_env(2, lambda observations, masks: masks.argmin(axis=1))
    with pytest.raises(IllegalMoveError, match="the opponent cannot take action"):
        envs.reset()
    with pytest.raises(ResetNeeded):
        envs.step([0, 0])


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ({"num_envs": 0}, "from 1 to 1,000,000"),
        ({"num_envs": 10**9}, "from 1 to 1,000,000"),
        ({"num_envs": 2.5}, "not 2.5"),
        ({"opponents": "champion"}, "'random', 'expert' or a policy, not 'champion'"),
        ({"autoreset_mode": AutoresetMode.DISABLED}, "'NextStep' or 'SameStep'"),
    ],
)
def test_bad_arguments_are_refused(arguments, reason):
    with pytest.raises(CribbageError, match=reason):
        vector_env(**{"num_envs": 2, **arguments})


@pytest.mark.parametrize("rules", ["standard", "players=3"])
def test_a_policy_plays_as_a_bot(rules):
    def same_in_python(view):
        return view.moves[0]

    rules = ft.parse_rules(rules, target=31)
    games = [
        ft.play_game([bot] * rules.players, rules, seed=1)
        for bot in (as_bot(lowest), same_in_python)
    ]
    assert games[0] == games[1]
    with pytest.raises(CribbageError, match="the policy cannot take action 52"):
        ft.duel(as_bot(lambda observations, masks: [52]), "novice", 2, rules)


def test_a_policys_bot_can_be_pickled_and_can_be_the_opponent():
    bot = pickle.loads(pickle.dumps(as_bot(lowest)))
    same = (history(vector_env(2, each), 1, 20) for each in (lowest, bot))
    assert np.array_equal(*same)


def test_a_reset_mask_resets_only_its_games():
    envs = vector_env(3)
    before = history(envs, 9, 20)[-1]
    after, info = envs.reset(options={"reset_mask": np.array([False, True, False])})
    assert np.array_equal(after[[0, 2]], before[[0, 2]])
    assert (info["scores"].sum(axis=1) > 0).tolist() == [True, False, True]


def test_the_other_environment_does_without_numba():
    program = "import sys, fifteentwo.env as e; e.env().reset(); assert 'numba' not in sys.modules"
    subprocess.run([sys.executable, "-c", program], check=True)
