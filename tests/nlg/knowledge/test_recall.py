"""With the tiny encoder, which knows no meaning: these test the rules, not the weights."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from nlg.knowledge import open_knowledge
from nlg.sentences import ENGLISH
from tests.nlg.knowledge.shop import FAQ, write_faq, write_logs

DELIVERY = "How long does delivery take?"


@pytest.fixture
def shop(index, faq, tmp_path):
    index(faq)
    return open_knowledge([str(tmp_path / "knowledge")])


def best(knowledge, *turns):
    return knowledge.recall([turns])[0].hits[0]


def test_a_stored_question_finds_its_answer_and_names_its_source(shop):
    hit = best(shop, "hi, how long does delivery take")
    assert (hit.answer, hit.written, shop.written) == (FAQ[DELIVERY], True, True)
    assert hit.source.startswith("faq.csv#")
    assert hit.confidence > 0.9


def test_an_error_code_finds_its_entry_among_hundreds(index, tmp_path):
    index(
        write_faq(
            tmp_path / "codes.csv",
            {f"What does error E{n} mean?": f"Part {n % 7} failed, see E{n}." for n in range(4000, 4300)},
        )
    )
    knowledge = open_knowledge([str(tmp_path / "knowledge")])
    assert "E4123" in best(knowledge, "I get error E-4123").answer
    assert best(knowledge, "What does error E9123 mean?").confidence < 0.5


def test_a_rejected_answer_stays_out_until_the_question_is_asked_again(shop):
    turns = [DELIVERY, FAQ[DELIVERY], "that didn't help"]
    [once] = shop.recall([turns])
    [twice] = shop.recall([[*turns, once.hits[0].answer, "no"]])
    assert once.confidence < 0.5
    assert not {FAQ[DELIVERY], once.hits[0].answer} & {hit.answer for hit in twice.hits}
    assert best(shop, *turns, "I'm not sure.", DELIVERY).answer == FAQ[DELIVERY]


def test_every_suggestion_and_example_is_answered_when_clicked(shop):
    offered = shop.recall([["bananas"]])[0].suggestions + shop.examples(2)
    assert len(offered) == 5
    assert all(best(shop, question).answer == FAQ[question] for question in offered)


def test_a_suggestion_can_be_picked_by_its_place_or_turned_down(shop):
    offered, turns = shop.recall([["bananas"]])[0].suggestions, ["bananas", ENGLISH.not_sure + ENGLISH.offer]
    picked = [best(shop, *turns, message).answer for message in ("yes", "the second one", "the last one")]
    assert picked == [FAQ[question] for question in offered]
    assert shop.recall([[*turns, "none of those"]])[0].suggestions == []
    assert shop.recall([["bananas", "Are they ripe?", "yes"]])[0].confidence < 0.5


def test_the_second_of_two_answers_can_be_picked(shop):
    first, second = shop.recall([[DELIVERY]])[0].hits[:2]
    reply = first.answer + ENGLISH.if_you_meant.format(second.question, second.answer)
    hit = best(shop, DELIVERY, reply, "the second one")
    assert hit.answer == second.answer and hit.confidence > 0.9
    assert shop.recall([[DELIVERY, reply, "yes, thanks!"]])[0].small_talk


def test_a_clicked_suggestion_starts_afresh_however_it_is_worded(index, tmp_path):
    index(write_faq(tmp_path / "own.csv", FAQ | {"It doesn't work, what now?": "Call us."}))
    shop = open_knowledge([str(tmp_path / "knowledge")])
    hit = best(shop, "bananas work", ENGLISH.not_sure + ENGLISH.offer, "It doesn't work, what now?")
    assert (hit.answer, hit.confidence) == ("Call us.", 0.99)


def test_chat_about_the_bot_is_never_sure(index, tmp_path):
    index(write_faq(tmp_path / "own.csv", FAQ | {"你多大了吗": "十厘米。"}))
    assert open_knowledge([str(tmp_path / "knowledge")]).recall([["你多大了吗"]])[0].confidence < 0.3


def test_small_talk_is_answered_unless_the_owner_wrote_their_own(index, tmp_path):
    index(write_faq(tmp_path / "own.csv", {"Hello": "Welcome to the shop!"}))
    hello, thanks = open_knowledge([str(tmp_path / "knowledge")]).recall([["hello!"], ["谢谢"]])
    assert (hello.small_talk, hello.hits[0].answer) == (False, "Welcome to the shop!")
    assert thanks.small_talk
    assert "不客气" in thanks.hits[0].answer


@pytest.mark.parametrize("logs", [False, True])
def test_logs_forces_the_guard_on_an_answer_file(index, tmp_path, logs):
    index(write_faq(tmp_path / "own.csv", FAQ | {"How do I wipe the till?": "sudo rm -rf /"}), logs=logs)
    knowledge = open_knowledge([str(tmp_path / "knowledge")])
    assert (best(knowledge, "How do I wipe the till?").answer == "sudo rm -rf /") is not logs
    assert knowledge.written is not logs


def test_a_logged_question_with_an_address_is_never_offered(index, tmp_path):
    pairs = [
        ("mail kettle@example.com about my kettle?", "Descale it."),
        ("is my kettle safe?", "Check the lead."),
    ]
    index(write_logs(tmp_path / "chat.jsonl", pairs))
    knowledge = open_knowledge([str(tmp_path / "knowledge")])
    assert knowledge.recall([["kettle"]])[0].suggestions == knowledge.examples(5) == ["is my kettle safe?"]


def test_a_written_answer_outranks_a_log_line(index, faq, tmp_path):
    index(faq, write_logs(tmp_path / "chat.jsonl", [(DELIVERY, "Delivery can take a long week.")]))
    hits = open_knowledge([str(tmp_path / "knowledge")]).recall([[DELIVERY]])[0].hits
    assert [hit.written for hit in hits[:2]] == [True, False]


def test_logs_do_not_crowd_out_the_second_written_answer(index, faq, tmp_path):
    pairs = [(f"{DELIVERY} Order {n}", f"Delivery can take {n} long days.") for n in range(20)]
    index(faq, write_logs(tmp_path / "chat.jsonl", pairs))
    hits = open_knowledge([str(tmp_path / "knowledge")]).recall([[DELIVERY]])[0].hits
    assert [hit.written for hit in hits] == [True, *[False] * 7, True]


def test_meaning_prefers_a_text_like_the_recalled_answer(shop):
    recalls = shop.recall([[DELIVERY], ["thanks"]])
    texts = [[FAQ[DELIVERY], "Parcels arrive in days.", "The lid is open."], ["Fine."]]
    [stored, alike, unrelated], small_talk = shop.meaning(recalls, texts)
    assert 1 >= stored > alike > unrelated >= 0
    assert small_talk == [0]


@settings(derandomize=True, deadline=None, max_examples=40, suppress_health_check=list(HealthCheck))
@given(
    st.lists(
        st.text(max_size=30)
        | st.sampled_from(["undo that", "no", "它呢", "`", "and?", "2", ENGLISH.offer, DELIVERY]),
        min_size=1,
        max_size=5,
    )
)
def test_any_conversation_gives_the_same_confidence_alone_and_in_a_batch(shop, turns):
    [alone], [_, together] = shop.recall([turns]), shop.recall([["Where are your stores?"], turns])
    assert 0 <= alone.confidence <= 1
    assert alone.confidence == pytest.approx(together.confidence, abs=0.01)


def test_rejecting_a_shortened_copy_of_an_answer_excludes_that_answer(index, tmp_path):
    answer = "Parcels arrive in three working days, by road. Islands take a week."
    index(write_faq(tmp_path / "own.csv", FAQ | {DELIVERY: answer}))
    shop = open_knowledge([str(tmp_path / "knowledge")])
    assert best(shop, DELIVERY, "Parcels arrive in three working days.", "that didn't help").answer != answer
    assert best(shop, DELIVERY, "Which parcels?", "that didn't help").answer == answer
