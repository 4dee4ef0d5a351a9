import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from bot import CuewordError, Reply
from bot.store import Store, StoreError, tables
from bot.store.export import records
from bot.store.migrations import VERSION_TABLE
from nlg.sentences import ENGLISH


@pytest.fixture
def store(database):
    with Store(database) as opened:
        yield opened


def test_the_migrations_build_the_schema_that_the_code_uses(store):
    with store.database.transaction() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
        assert compare_metadata(context, tables.metadata) == []


def test_any_text_comes_back_as_written_after_reopening(database):
    texts = ["'); DROP TABLE messages; --", "没有声音 🙂 café", "<script>%s :name \\u0000</script>\n\ttwo"]
    with Store(database) as store:
        for text in texts:
            store.record("c", text, Reply(text.upper(), keywords=[text]))
    with Store(database) as store:
        found = [(each.text, each.reply["text"], each.reply["keywords"]) for each in store.history("c", 9)]
    assert found == [(text, text.upper(), [text]) for text in texts]


def test_a_message_is_stored_once_and_its_first_reply_stands(store):
    def send(number):
        store.add_message("c", "m", "hello")
        return store.set_reply("c", "m", Reply(f"reply {number}"))["text"]

    with ThreadPoolExecutor(6) as threads:
        replies = set(threads.map(send, range(12)))
    [message] = store.history("c", 9)
    assert replies == {message.reply["text"]}


def test_replacing_a_reply_clears_its_rating_and_keeps_the_correction(store):
    store.add_message("c", "m", "hello")
    assert store.set_feedback("c", "m", {"rating": "up"}) is None  # nothing to rate yet
    store.set_reply("c", "m", Reply("first"))
    store.set_feedback("c", "m", {"rating": "down", "correction": "better"})
    store.set_reply("c", "m", Reply("second"), replace=True)
    [message] = store.history("c", 9)
    assert (message.reply["text"], message.rating, message.correction) == ("second", None, "better")


def test_context_alternates_and_stops_at_the_message(store):
    store.record("c", "one", Reply("x" * 9000))
    store.add_message("c", "unanswered", "two")
    store.record("other", "elsewhere", Reply("no"))
    message = store.add_message("c", "m", "three")
    store.record("c", "later", Reply("no"))
    assert store.context("c", message) == ["one", "x" * 8000, "three"]


def test_owners(store):
    store.add_message("hers", "m", "  her\nquestion ", owner="a")
    store.add_message("hers", "n", "more", owner="a")
    store.add_message("his", "m", "his question", owner="b")
    store.add_message("nobodys", "m", "a bare client's")
    assert [(each.id, each.title, each.messages) for each in store.owned_by("a", 9)] == [
        ("hers", "her question", 2)
    ]
    assert [store.may_open("hers", who) for who in ("a", "b", None)] == [True, False, False]
    assert store.may_open("nobodys", "a") and not store.may_open("missing", "a")
    assert [each.id for each in store.newest(2)] == ["nobodys", "his"]


def test_deleting_takes_the_messages_too_and_spares_the_rest(store):
    for name in ("old", "named", "kept"):
        store.record(name, "hello", Reply("hi"))
    long_ago = store.newest(1)[0].updated - timedelta(days=31)
    with store.database.transaction() as connection:
        old = tables.conversations.c.id == "old"
        connection.execute(tables.conversations.update().where(old).values(updated=long_ago))
    assert store.delete_idle(30) == 1
    assert store.delete("named") and not store.delete("named")
    assert [conversation for conversation, _ in store.every_message()] == ["kept"]


def test_export_leaves_out_a_second_answer(store):
    store.record(
        "one", "no sound", Reply("Unmute it.\n\nThen test." + ENGLISH.if_you_meant.format("Why?", "So."))
    )
    assert [record["reference"] for _, record in records(store)] == ["Unmute it.\n\nThen test."]


def test_export_judges_each_reply_and_keeps_conversations_apart(store):
    feedback = {"a": {"rating": "up"}, "b": {"rating": "down"}, "c": {"rating": "down", "correction": "fix"}}
    for text in "abcd":
        store.add_message("one", text, text)
        store.set_reply("one", text, Reply(text.upper()))
        store.set_feedback("one", text, feedback.get(text, {"rating": None}))
    store.record("two", "e", Reply("Not sure.", origin="unsure"))
    store.add_message("two", "f", "never answered")
    verdicts, found = zip(*records(store), strict=True)
    assert verdicts == ("approved", "rejected", "corrected", "unrated", "unsure")
    assert found[2] == {
        "cueword_history": 1,
        "conversation": "one",
        "context": ["a", "A", "b", "B", "c"],
        "reference": "fix",
        "rating": "down",
        "corrected": True,
    }
    assert found[4]["context"] == ["e"]


def test_servers_that_start_together_all_find_a_migrated_database(database):
    script = "import sys; from bot.store import Store; print(flush=True); input(); Store(sys.argv[1]).check()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    children = [subprocess.Popen([sys.executable, "-c", script, database], **pipes) for _ in range(3)]
    for child in children:
        child.stdout.readline()
    for child in children:
        child.stdin.write(b"\n")
        child.stdin.flush()
    for child in children:
        child.communicate()
    assert [child.returncode for child in children] == [0, 0, 0]


def test_a_newer_schema_is_refused(store, database):
    with store.database.transaction() as connection:
        connection.exec_driver_sql(f"UPDATE {VERSION_TABLE} SET version_num = '999'")
    with pytest.raises(StoreError, match="newer Cueword"):
        Store(database)


def test_the_default_database_is_private_to_its_user(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_data_path", lambda name: tmp_path / name)
    with Store() as store:
        store.record("c", "hello", Reply("hi"))
        modes = {path.name: path.stat().st_mode & 0o077 for path in (tmp_path / "cueword").iterdir()}
    assert "history.db" in modes and not any(modes.values())


@pytest.mark.parametrize(
    "url", ["history.db", "mysql://x/y", "sqlite://", "sqlite:///:memory:", "postgresql://h:p/"]
)
def test_an_unusable_url_is_told_the_usable_forms(url):
    with pytest.raises(CuewordError, match="sqlite:///FILE or postgresql://"):
        Store(url)


def test_a_file_that_is_no_database_is_left_alone(tmp_path):
    (tmp_path / "notes").write_text("my notes " * 50)
    with pytest.raises(StoreError, match="not a database"):
        Store(f"sqlite:///{tmp_path}/notes")
    assert (tmp_path / "notes").read_text() == "my notes " * 50


def test_an_error_does_not_show_the_password(postgres):
    url = postgres.new_database().replace("cueword@", "cueword:hunter2@") + "_missing"
    with pytest.raises(StoreError, match="does not exist") as caught:
        Store(url)
    assert "hunter2" not in str(caught.value)
