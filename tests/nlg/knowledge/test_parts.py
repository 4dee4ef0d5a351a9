import numpy as np
import pytest
import torch
from torch.nn import functional as F

from nlg.corpus import Dialogue, Turn
from nlg.knowledge import nearest
from nlg.knowledge.entries import collect
from nlg.knowledge.heads import reply_head, thanks_head
from nlg.knowledge.words import gist, terms


def unit_vectors(rows, size=32):
    return F.normalize(torch.randn(rows, size, generator=torch.Generator().manual_seed(rows)), dim=1)


def chat(*texts):
    return Dialogue(tuple(Turn(text, helper=at % 2 == 1) for at, text in enumerate(texts)), "log#1")


def test_terms_join_inflections_and_spellings_of_a_code():
    assert terms("How do I stop updating the packages?") == terms("stopped, update, package")
    assert terms("E-4021")[0] == terms("e4021")[0]
    assert terms("怎么安装软件包") == ("安装", "装软", "软件", "件包")


def test_gist_drops_pleasantries_but_never_everything():
    assert gist("Hi all, quick question: does anyone know how `tar` works") == "how tar works"
    assert [gist("hello"), gist("history of ls")] == ["hello", "history of ls"]


def test_thanks_and_complaints_mark_a_logged_reply():
    talk = chat("hi", "hello", "printer offline", "restart cups", "tried it", "replug the cable", "thanks!")
    marked = {(each.questions[0], each.answer): each.feedback for each in collect([talk]).entries}
    assert marked == {("printer offline", "restart cups"): -1, ("printer offline", "replug the cable"): 1}


def test_a_logged_reply_loses_its_addressee_even_where_the_speakers_are_not_known():
    kept = ["Warning: back up first", "samba: restart it", *(f"install samba {n}" for n in range(3))]
    talks = [chat("how do I share files?", reply) for reply in ("ann_42: use nfs", *kept)]
    assert [entry.answer for entry in collect(talks).entries] == ["use nfs", *kept]


def test_a_logged_home_folder_loses_its_owners_name():
    [entry] = collect(
        [chat("why is /home/ann full?", "see /home/ann/.cache, not example.org/home/x")]
    ).entries
    assert entry.questions == ["why is /home/user full?"]
    assert entry.answer == "see /home/user/.cache, not example.org/home/x"


def test_max_pairs_keeps_advice_over_chatter():
    talks = [chat("how do I list files?", reply) for reply in ("lol no idea", "use ls -l in a terminal")]
    assert [entry.answer for entry in collect(talks, max_pairs=1).entries] == ["use ls -l in a terminal"]


def test_clustered_search_finds_the_nearest_row_from_a_part_of_the_matrix(tmp_path, monkeypatch):
    monkeypatch.setattr(nearest, "SCAN_ALL_ROWS", 100)
    monkeypatch.setattr(nearest, "SCANNED_ROWS", 300)
    vectors = unit_vectors(3000)
    np.save(tmp_path / "rows.npy", vectors.half().numpy())
    nearest.write_clusters(tmp_path, "rows")
    search = nearest.Nearest(tmp_path, "rows")
    queries = vectors[:50] + 0.2 * unit_vectors(50)
    found = search.rows(queries, 20)
    assert [rows[0] for rows in found] == list(range(50))
    assert found == [search.rows(query[None], 20)[0] for query in queries]
    assert len(search.rows(queries[:1], 3000)[0]) < 600
    assert search.vectors([7, 2]) == pytest.approx(vectors[[7, 2]].numpy(), abs=1e-3)


def test_the_reply_head_learns_where_replies_lie_on_pairs_that_it_never_saw():
    questions = unit_vectors(4100)
    answers = questions.roll(1, dims=1)
    head = reply_head(questions[100:].half(), answers[100:].half())
    picked = (questions[:100] @ head @ answers[:100].T).argmax(1)
    assert (picked == torch.arange(100)).float().mean() > 0.3  # the encoder alone: 0.01


def test_the_thanks_head_finds_what_thanked_replies_share_and_needs_enough_of_them():
    answers = unit_vectors(1000)
    assert thanks_head(answers.half(), answers[:, 5] > 0.1)[:-1].argmax() == 5
    assert not thanks_head(answers[:50].half(), answers[:50, 5] > 0.1).any()
