import pytest

from nlg.knowledge.choices import chosen_place
from nlg.knowledge.conversation import understand
from nlg.knowledge.missing_command import plain_wordings
from nlg.knowledge.phrasing import ABOUT_THE_BOT, direction
from nlg.knowledge.smalltalk import small_talk
from nlg.sentences import ENGLISH

BEFORE = ["How do I install Docker?", "Run apt."]


@pytest.mark.parametrize(
    ("turns", "expected"),
    [
        ([*BEFORE, "how do I update it?"], "how do I update Docker?"),
        ([*BEFORE, "How do I undo that?"], "uninstall Docker"),
        ([*BEFORE, "thanks", "You're welcome!", "that worked, is it free?"], "that worked, is Docker free?"),
        ([*BEFORE, "what about Podman?"], "How do I install Podman"),
        ([*BEFORE, "and on a server?"], "on a server Docker"),
        ([*BEFORE, "is it free?", "Yes.", "how do I remove it?"], "how do I remove Docker?"),
        (
            [*BEFORE, "how do I undo that?", "Purge.", "can I install it again?"],
            "can I install Docker again?",
        ),
        (["wifi drops", "Is it plugged in?", "yes", "Reboot.", "why?"], "why wifi drops"),
        ([*BEFORE, "where are the logs?"], "Docker where are the logs?"),
        ([*BEFORE, "how do I stop it?", "Run systemctl.", "can I restart it?"], "can I restart Docker?"),
        (
            ["my sound is off", "Which card is in it?", "no idea, how do I see that?"],
            "how do I see that Which card is in it",
        ),
        (["怎么安装微信？", "去官网下载。", "怎么卸载它？"], "怎么卸载微信？"),
        (["如何启用防火墙", "运行 ufw。", "怎么撤销"], "禁用 防火墙"),
    ],
)
def test_a_follow_up_is_completed_from_the_earlier_turns(turns, expected):
    assert understand(turns).completed == expected


@pytest.mark.parametrize(
    "message",
    [
        *("my wifi doesn't work", "my laptop is slow, how do I fix it", "is it safe to remove snapd?"),
        *("how do I reboot?", "what does this error code mean", "wrong password at login", "电脑没有声音"),
    ],
)
def test_a_new_topic_drops_the_earlier_turns(message):
    intent = understand([*BEFORE, "no luck", "Try snap.", message])
    assert (intent.message, intent.leans, intent.rejected, intent.next_topic) == (message, False, (), message)


@pytest.mark.parametrize(
    "message",
    [
        *(
            "that didn't work",
            "That didn’t work.",
            "nope",
            "thanks, but it doesn't help",
            "still not working",
        ),
        *(
            "I already tried that",
            "any other ideas?",
            "that's not what I asked",
            "none of those",
            "none of those helped",
        ),
        *("ok I ran it and it still doesn't work", "还是不行", "试过了，没用", "都不是"),
    ],
)
def test_a_rejection_asks_again_without_the_last_answer(message):
    intent = understand([*BEFORE, message])
    assert (intent.message, intent.rejected) == (BEFORE[0], (BEFORE[1],))


@pytest.mark.parametrize(
    ("message", "kind"),
    [
        ("Hiii there!", "hello"),
        ("ok great, thanks a lot :)", "thanks"),
        ("thanks, it works now", "solved"),
        ("好的，谢谢啦", "thanks"),
    ],
)
def test_small_talk(message, kind):
    assert small_talk(message).source.endswith(f"#{kind}")


@pytest.mark.parametrize("message", ["hi, my wifi is down", "history", "thanks but no sound", "好卡", "???"])
def test_a_question_is_not_small_talk(message):
    assert small_talk(message) is None


@pytest.mark.parametrize(
    ("message", "chat"),
    [("你多大了", True), ("你喜欢什么电影", True), ("你喜欢 vim 吗", False), ("你们多大的箱子", False)],
)
def test_chat_about_the_bot_is_not_answered_from_the_knowledge(message, chat):
    assert bool(ABOUT_THE_BOT.search(message)) == chat


@pytest.mark.parametrize(
    ("message", "place"),
    [
        *(
            ("yes", None),
            ("I meant the first one", 0),
            ("2", 1),
            ("No, the second answer.", 1),
            ("第三个", 2),
        ),
        *(("the last one", -1), ("no", None), ("不是", None), ("is the last one free?", None), ("22", None)),
    ],
)
def test_a_choice_names_a_place_and_nothing_more(message, place):
    assert chosen_place(message) == place


def test_a_request_has_a_direction():
    requests = ["turn the lock back on", "disable the lock", "uninstall it", "mount a removable drive"]
    assert [*map(direction, requests)] == [1, -1, -1, 1]
    assert direction("the lock is off, how do I enable it") == direction("which version is this?") == 0


def test_what_happened_is_not_answered_with_what_failed():
    assert understand([*BEFORE, "no luck", ENGLISH.no_other, "permission denied"]).answer == BEFORE[1]


@pytest.mark.parametrize(
    "message",
    [
        "jq: command not found",
        "sudo: jq: command not found",
        "zsh: command not found: jq",
        "me@box:~$ jq . a.json\nbash: jq: command not found",
        "Command 'jq' not found, but can be installed with:\nsudo apt install jq",
        "I get 'jq: command not found' when I run jq, how do I fix it?",
        "提示 jq：未找到命令怎么办",
    ],
)
def test_a_missing_command_is_looked_up_by_its_name_and_then_in_general(message):
    assert plain_wordings(message)[1:] == ["jq: command not found", "command not found"]


@pytest.mark.parametrize(
    "message",
    [
        *("jq: command not found in crontab", "sudo: ./run.sh: command not found"),
        *("it says command not found", "file not found", "jq命令"),
    ],
)
def test_a_message_that_says_more_or_names_no_command_is_searched_as_it_stands(message):
    assert plain_wordings(message) == []
