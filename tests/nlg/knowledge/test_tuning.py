"""Tuning, on made-up words: only training can tell which question goes with which answer."""

import json
import random
from itertools import combinations, count
from math import e, log
from types import SimpleNamespace

import pytest
import torch

from keywords.errors import DataError, ModelError
from nlg.knowledge import encoder, tuning
from nlg.knowledge.encoder import load_encoder, shipped_tuning, write_tuning
from nlg.knowledge.index import open_index
from nlg.knowledge.lessons import Course, Group, contrast
from tests.nlg.knowledge.shop import make_encoder, write_faq

PARTNERS = dict(zip("abcdefghijklm", "nopqrstuvwxyz", strict=True))
QUESTIONS = [" ".join(each) for each in combinations(PARTNERS, 3)]
ANSWERS = [" ".join(PARTNERS[word] for word in each.split()) for each in QUESTIONS]


@pytest.fixture(autouse=True)
def a_second_a_step(monkeypatch):
    monkeypatch.setattr(tuning, "time", SimpleNamespace(monotonic=count().__next__))


def test_the_loss_by_hand():
    vectors = torch.tensor([[1.0, 0], [1, 0], [0.95, 0]])
    together = torch.tensor([[1, 1, 0], [1, 1, 0], [0, 0, 1]]).bool()
    assert contrast(together, vectors).item() == pytest.approx(2 / 3 * log(1 + 1 / e), abs=1e-4)


def test_a_text_of_two_groups_is_a_partner_of_both(tiny_encoder):
    groups = [Group(("a",), ("shared",)), Group(("b",), ("shared",)), Group(("c",), ("own",))]
    texts, loss = next(iter(Course([(groups, 1)], load_encoder(tiny_encoder))))
    [together] = loss.args
    assert {text for text, on in zip(texts, together[texts.index("shared")], strict=True) if on} == {
        "a", "b", "shared",
    }  # fmt: skip
    assert not together[texts.index("a"), texts.index("b")]


def test_a_tuning_that_helps_is_kept_in_the_folder_and_through_updates(index, tiny_encoder, tmp_path):
    faq = write_faq(tmp_path / "own.csv", dict(zip(QUESTIONS, ANSWERS, strict=True)))
    folder = tmp_path / "knowledge"
    outcome = index(faq, tune_minutes=3).tuned
    assert outcome.better and outcome.after.mean() < outcome.before.mean() / 2
    tuned = open_index(folder).shelves[0].encoder
    assert tuned.fingerprint != load_encoder(tiny_encoder).fingerprint

    assert index(faq, encoder=None).embedded == index(faq).embedded == 0
    with pytest.raises(DataError, match="was tuned, but not for"):
        index(faq, encoder=str(make_encoder(tmp_path / "other", seed=1)))
    assert open_index(folder).shelves[0].encoder is tuned
    (folder / "tuning.safetensors").write_bytes(b"cut short")
    with pytest.raises(ModelError, match="damaged"):
        open_index(folder)


def test_a_tuning_that_does_not_help_is_dropped(index, tmp_path):
    shuffled = random.Random(0).sample(ANSWERS, len(ANSWERS))
    faq = write_faq(tmp_path / "own.csv", dict(zip(QUESTIONS, shuffled, strict=True)))
    assert not index(faq, tune_minutes=0.3).tuned.better
    assert not (tmp_path / "knowledge" / "tuning.safetensors").exists()


def test_too_few_entries_are_refused(index, faq):
    with pytest.raises(DataError, match="needs 200 entries, and there are 7"):
        index(faq, tune_minutes=1)


def test_an_index_outlives_the_tuning_that_came_with_cueword(index, faq, tiny_encoder, tmp_path, monkeypatch):
    monkeypatch.setattr(encoder, "TUNINGS", tmp_path)
    plain = load_encoder(tiny_encoder)
    shipped = {name: value + 0.1 for name, value in tuning.Student(plain.folder, "cpu", {}).tuning().items()}
    write_tuning(shipped_tuning(plain.folder), shipped)
    index(faq)
    shipped_tuning(plain.folder).unlink()
    written_with = json.loads((tmp_path / "knowledge" / "knowledge.json").read_bytes())["fingerprint"]
    assert (
        open_index(tmp_path / "knowledge").shelves[0].encoder.fingerprint == written_with != plain.fingerprint
    )
