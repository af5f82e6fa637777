"""The small things that a person keeps."""

from fifteentwo.storage import merge
from fifteentwo.storage.games import Store
from fifteentwo.storage.items import Items
from fifteentwo.storage.people import Device, combine, save_person
from fifteentwo.tables.people import Person

NOTES, OTHERS = Items("note", str), Items("other", str)
ANN, BOB = Person("ann", "Ann"), Person("bob", "Bob")


def store_with(path, *writes):
    store = Store(path)
    store.commit([save_person(ANN, Device("phone")), *writes])
    return store


def test_items_belong_to_one_person_and_one_kind(tmp_path):
    saved = [
        NOTES.save("ann", "b", "old"),
        NOTES.save("ann", "b", "new"),
        NOTES.save("ann", "a", ""),
    ]
    store = store_with(
        tmp_path / "a.db", *saved, NOTES.save("bob", "c", "his"), OTHERS.save("ann", "d", "other")
    )
    assert list(NOTES.load_all(store, "ann").items()) == [("a", ""), ("b", "new")]
    assert (NOTES.load(store, "b", "ann"), NOTES.load(store, "c", "ann")) == ("new", None)


def test_a_restore_adds_items_but_brings_back_nothing_changed_or_deleted(tmp_path):
    before = [NOTES.save("ann", key, "before") for key in ("changed", "deleted")]
    since = [NOTES.save("ann", "changed", "since"), NOTES.save("ann", "deleted", None)]
    copy = store_with(tmp_path / "a.db", *before, NOTES.save("ann", "added", "there"))
    store = store_with(tmp_path / "b.db", *before, *since, merge.merge_from(copy, "phone"))
    assert NOTES.load_all(store, "ann") == {"added": "there", "changed": "since"}


def test_two_people_who_become_one_keep_the_items_of_both(tmp_path):
    saved = [NOTES.save("ann", "a", "hers"), NOTES.save("bob", "b", "his")]
    store = store_with(tmp_path / "a.db", *saved, combine(BOB, ANN))
    assert NOTES.load_all(store, "ann") == {"a": "hers", "b": "his"}
    assert not NOTES.load_all(store, "bob")
