"""A first start without a network: the real server, with the hub out of reach."""

from tests.bot.web.serving import process
from tests.bot.web.static.visiting import ask, expect, visit


def test_the_chat_starts_answers_by_words_and_says_what_is_missing(page, tmp_path, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path / "hub"))
    monkeypatch.setenv("CUEWORD_CACHE", str(tmp_path / "cache"))
    cure, database = "hf download sentence-transformers/all-MiniLM-L6-v2", f"sqlite:///{tmp_path}/chat.db"
    with (
        (tmp_path / "log").open("w") as log,
        process("--database", database, module="bot.cli", log=log) as server,
    ):
        visit(page, server)
        expect(page.locator("#lacking")).to_contain_text(cure)
        reply = ask(page, "how can I list the hidden files in a terminal")
        expect(reply).to_contain_text("ls -")
        expect(reply).to_contain_text(cure)
    assert (tmp_path / "log").read_text().count(cure) == 1
