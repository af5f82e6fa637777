"""What users stored with a release opens, whole, in every later one.

The files in `1.0.0/` never change. That release wrote `store.sql` as `stored.fill` drove it.
`keys.json` has the cookies and links that it gave out, and `export.crib` and `seen.json` what it
then showed. `first-release.*` is a smaller store: a match between two people at one keyboard.
"""

import pytest
from promises import stored
from promises.running import RELEASE, database, differences, kept, objects, output, restore, serving

import fifteentwo as ft
from support.client import take_turn

KEYS, SEEN = kept("keys.json"), kept("seen.json")
COOKIES, TABLES = KEYS["cookies"], KEYS["tables"]
# A name that is stored and that the release did not have, such as a new option of the rules, goes
# here as `stored_names` spells it. It needs a default, for the stores that lack it.
ADDED_NAMES = {
    *(f"people.{name}" for name in ("id", "id = terminal", "name", "link")),
    *(f"devices.{name}" for name in ("device", "device = terminal", "kind", "added")),
    *(f"devices.{name}" for name in ("person", "person = terminal")),
    *(f"members.{name}" for name in ("table_id", "person", "person = terminal", "listed")),
    *(f"tables.party.{name}" for name in ("host", "former[]", "done[]")),
    *(f"tables.party.{name}" for name in ("plan", "plan.rules", "plan.match", "plan.seats")),
    *(f"tables.party.chat[].{name}" for name in ("change", "readers")),
    "games.setup.vacated[][]",
    "games.setup.unmarked",
    *(f"games.setup.{name}" for name in ("challenge", "daily")),
    *(f"games.setup.scoring = {name}" for name in ("wins", "acc", "home")),
    *(f"tables.party.chairs[].{name}" for name in ("beside", "lost", "missed")),
}


def seated(device, table, *names):
    devices = [device(COOKIES[name]) for name in names]
    for each in devices:
        each.visit(TABLES[table]["table"])
    return devices


def exported(home):
    return ft.read_records(output(home, "export"))


def test_export_gives_the_same_records(home):
    assert output(home, "export") == kept("export.crib")


def test_a_backup_holds_all_of_it(home, tmp_path_factory):
    copy = tmp_path_factory.mktemp("copy")
    output(home, "backup", copy / "games.sqlite3")
    assert stored.rows(copy) == stored.rows(home)


def test_records_come_to_the_same_scores_by_the_same_awards(home):
    assert stored.results(home, kept("export.crib")) == SEEN["results"]
    assert stored.results(home, kept("typed.crib")) == SEEN["typed results"]


def test_records_are_written_again_as_they_were():
    records = ft.load_records(RELEASE / "export.crib")
    assert "\n".join(map(ft.write_record, records)) == kept("export.crib")


def test_finished_games_verify_with_every_option_off_its_default():
    """The seal hashes `str(rules)`, so the options' names, order and defaults are all a format."""
    sealed = [each for each in ft.load_records(RELEASE / "export.crib") if "Secret" in each.headers]
    for record in sealed:
        nonces = [each for each in record.headers["Nonces"].split(", ") if each != "-"]
        verdict = ft.verify(record, ":".join([record.headers["Seal"], *nonces[:1]]))
        assert (verdict.fault, verdict.witnessed) == (None, True), record.players
    for option in kept("library.json")["names"]["Rules"]["parameters"]:
        default = getattr(ft.Rules(), option)
        assert any(getattr(each.start.rules, option) != default for each in sealed), option


@pytest.mark.parametrize("table", TABLES)
def test_cookies_and_links_find_the_same_seats_at_the_same_table(shared_device, table):
    found = stored.look_at_table(shared_device, KEYS, table)
    assert differences(SEEN["tables"][table], found) == []


@pytest.mark.parametrize("name", COOKIES)
def test_the_home_page_lists_the_same_games(shared_device, name):
    assert stored.home_of(shared_device(COOKIES[name])) == SEEN["homes"][name]


def test_a_player_can_download_the_same_record(shared_device):
    game = SEEN["tables"]["finished"]["table"]["id"]
    response = shared_device(COOKIES["Bob"]).http.get(f"/games/{game}.crib")
    assert response.text.startswith("Players: Ann, Bob\n")
    assert response.text in kept("export.crib")


def test_the_usual_name_level_and_rules_are_remembered(shared_device):
    ann = shared_device({"fifteentwo-usual": COOKIES["Ann"]["fifteentwo-usual"]})
    ann.new_table(seat2="friend")
    table = stored.table_of(ann)
    assert table["rules"] == SEEN["tables"]["match"]["table"]["rules"]
    assert [seat["name"] for seat in table["seats"]] == ["Ann", "Casual", ""]


def test_the_board_shows_the_same_and_can_be_pegged_on(shared_device):
    http, before = shared_device(COOKIES["Ann"]).http, SEEN["board"]
    assert stored.board_of(http.get(KEYS["board"]).text) == before
    assert shared_device(COOKIES["Bob"]).http.get(KEYS["board"]).status_code == 404
    mark = {"does": "peg", "player": 1, "points": 8}
    http.post(f"{KEYS['board']}/marks/{before['marks']}", json=mark).raise_for_status()
    ann, gran, zoe = before["scores"]
    assert stored.board_of(http.get(KEYS["board"]).text)["scores"] == [ann, gran + 8, zoe]


def test_the_match_goes_on_from_its_take_back_and_its_seat_pass(home, device):
    ann, zoe = seated(device, "match", "Ann", "Zoë")
    bob = device()
    bob.visit(TABLES["match"]["seat"])
    stored.send(bob, "take_seat")
    assert stored.place_of(bob) == SEEN["tables"]["match"]["Bob"]

    stored.send(bob, "consent", agree=True)
    assert len(zoe.catch_up()["game"]["hand"]) == len(SEEN["tables"]["match"]["Zoë"]["hand"]) + 1
    while ann.game["deal"] == 1:
        take_turn([ann, bob, zoe])
    zoe.catch_up()
    stored.send(zoe, "resign", **zoe.moment)
    ann.catch_up()
    table = stored.table_of(ann)
    assert [seat["tally"]["wins"] for seat in table["seats"]] == [1, 3, 1]
    assert table["match"]["played"] == 3
    assert ft.verify(exported(home)[-1], SEEN["tables"]["match"]["table"]["seal"]).witnessed


def test_the_other_tables_go_on(home, device):
    (ann,) = seated(device, "guided", "Ann")
    while ann.wait_for_turn()["game"]["deal"] == 1:
        ann.move()
    assert ann.game["seal"] == SEEN["tables"]["guided"]["table"]["seal"]
    assert sum(stored.table_of(ann)["scores"]) > 0

    (ann,) = seated(device, "finished", "Ann")
    ann.send("rematch")
    ann.until(lambda _: ann.game["phase"] == "discard")
    assert stored.table_of(ann)["match"]["played"] == 1

    cal = device()
    cal.visit(TABLES["lobby"]["invite"])
    stored.send(cal, "join", name="Cal")
    assert stored.place_of(cal)["seats"] == [2]


def test_the_terminal_resumes_its_game(home):
    (before,) = [each for each in exported(home) if each.players == ("Dee", "Casual")]
    output(home, "play", "--resume", typed="auto\nresign\nyes\n")
    resumed = next(each for each in exported(home) if each.players == before.players)
    assert len(resumed.actions) > len(before.actions) + 1
    assert ft.verify(resumed, before.headers["Seal"]).witnessed


def test_the_next_game_of_a_match_follows_from_the_same_seed(home):
    output(home, "play", "--resume", typed="resign\nyes\n\n")
    _, following = [each for each in exported(home) if each.players == ("Dee", "Casual")]
    assert following.headers["Seal"] == SEEN["next seal at the terminal"]


def test_saving_a_table_again_loses_nothing(home, device):
    before = stored.rows(home)
    for table in TABLES:
        stored.send(*seated(device, table, "Ann"), "chat", text="Still here")
    after = stored.rows(home)
    for row in after["tables"]:
        if any(links["table"] == f"/t/{row['id']}" for links in TABLES.values()):
            assert row["party"]["chat"].pop()["text"] == "Still here"
            row["version"] -= 1
    assert differences(before, after) == []


def test_progress_catches_up_from_summaries_of_another_edition(home, device):
    with database(home) as db, db:
        assert db.execute("UPDATE summaries SET edition = 'retired'").rowcount == 2
    http = device(COOKIES["Ann"]).http
    assert http.get("/progress").status_code == 200
    while http.post("/progress/catch-up").json()["waiting"]:
        pass
    with database(home) as db:
        fresh = db.execute("SELECT count(*) FROM summaries WHERE edition != 'retired'").fetchone()
    assert fresh == (2,)
    assert "Bob and Zoë" in http.get("/progress").text


@pytest.mark.parametrize("name", SEEN["stats"])
def test_stats_counts_the_same_wins_and_skunks(home, name):
    (found,) = objects(home, "stats", "--player", name)
    assert differences(SEEN["stats"][name], found) == []


def test_what_is_stored_today_has_the_same_names(home, tmp_path_factory):
    today = tmp_path_factory.mktemp("today")
    cookies = stored.fill(today)["cookies"]["Ann"]
    stored.fill_with_later_additions(today)
    assert stored.stored_names(today) == stored.stored_names(home) | ADDED_NAMES
    assert cookies.keys() >= COOKIES["Ann"].keys()
    assert cookies["fifteentwo-usual"] == COOKIES["Ann"]["fifteentwo-usual"]


def test_a_match_between_two_at_one_keyboard_opens_whole(tmp_path):
    home = restore(tmp_path, RELEASE / "first-release.sql")
    finished, unfinished = exported(home)
    written, _ = ft.load_records(RELEASE / "first-release.crib")
    assert ft.replay(finished).game == ft.replay(written).game
    assert (ft.verify(written).consistent, unfinished.players) == (True, ("Zoë", "Bob"))

    output(home, "play", "--resume", typed="auto\n")
    assert ft.replay(exported(home)[1]).game.phase is ft.Phase.STARTER
    with serving(home) as device:
        watcher = device()
        watcher.visit("/t/JLhFfYtCIN8i#v_AsfxVWUwCI8I9xe_aoK6nU")
        assert [seat["standing"]["stake"] for seat in stored.table_of(watcher)["seats"]] == [3, -3]
