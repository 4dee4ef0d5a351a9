"""The bundled answers are shown as written, with no guard, so their rules are checked here."""

import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
import yaml

from keywords.tokens import is_chinese

ANSWERS = Path(__file__).parent.parent / "data" / "answers"
FILES = sorted(path for path in ANSWERS.rglob("*") if path.is_file() and path.suffix != ".md")
LANGUAGES = sorted({path.parent.name for path in FILES})

COMMAND = re.compile(r"`([^`]+)`")
LOSES_DATA = re.compile(
    r"""(?<![\w-])(
        rm\ | shred\ | truncate\ | wipefs | blkdiscard | mkfs | mkswap | pvcreate | lvremove | lvreduce
        | dd\ .*of= | cfdisk | growpart | luksFormat | mdadm\ --create | fsck\s
        | find\ .*-delete | rsync\ .*--delete | deluser\ --remove-home | userdel\ -r
        | git\ (reset\ --hard|clean|restore) | docker\ \w+\ prune | dconf\ reset\ -f
        | journalctl\ --vacuum | history\ -c | DROP\ (DATABASE|TABLE)
    )""",
    re.VERBOSE,
)
WARNING = re.compile(
    r"\b(eras|delet|destr[ou]|overwrit|wip(e|ing)|discard|los(e|t|ing|s))|删除|清除|清空|抹|覆盖|丢失",
    re.IGNORECASE,
)
PIPED_DOWNLOAD = re.compile(r"\b(curl|wget)\b.*\|\s*(sudo\s+(-\S+\s+)*)?(ba|z)?sh\b")


@cache
def entries(path):
    return yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader)


def entries_in(language):
    return [entry for path in FILES if path.parent.name == language for entry in entries(path)]


def repeated(values):
    return [value for value, count in Counter(values).items() if count > 1]


def runs(pattern, answer):
    return any(pattern.search(command) for command in COMMAND.findall(answer))


def lacks_warning(answer):
    # Commands are blanked, so that neither their dots nor a flag such as --delete count as prose.
    first_sentence = re.split(r"[.!?]\s|[。！？]", COMMAND.sub("COMMAND", answer))[0]
    return runs(LOSES_DATA, answer) and not WARNING.search(first_sentence)


each_file = pytest.mark.parametrize("path", FILES, ids=lambda path: f"{path.parent.name}/{path.name}")
each_language = pytest.mark.parametrize("language", LANGUAGES)


def test_english_answers_are_bundled():
    assert len(entries_in("en")) >= 800


@each_file
def test_entries_are_well_formed(path):
    assert entries(path)
    for entry in entries(path):
        assert re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", entry["id"])
        assert isinstance(entry["questions"], list), entry["id"]
        assert len(entry["questions"]) >= (1 if path.name == "smalltalk.yml" else 3), entry["id"]
        # An unquoted "E: message" or "no" would load as a mapping or a boolean.
        for text in [*entry["questions"], entry["answer"]]:
            assert isinstance(text, str) and text.strip(), entry["id"]
        assert entry["answer"].count("`") % 2 == 0, entry["id"]


@each_language
def test_ids_are_unique(language):
    assert repeated(entry["id"] for entry in entries_in(language)) == []


@each_language
def test_no_question_is_repeated(language):
    questions = [question for entry in entries_in(language) for question in entry["questions"]]
    assert repeated(" ".join(question.casefold().rstrip("?.!？。！").split()) for question in questions) == []


def test_a_chinese_answer_is_offered_in_chinese_so_that_a_click_keeps_the_language():
    assert [entry["id"] for entry in entries_in("zh") if not is_chinese(entry["questions"][0])] == []


@each_file
def test_answers_that_can_lose_data_warn_first(path):
    assert [entry["id"] for entry in entries(path) if lacks_warning(entry["answer"])] == []


@each_file
def test_no_download_is_piped_to_a_shell(path):
    assert [entry["id"] for entry in entries(path) if runs(PIPED_DOWNLOAD, entry["answer"])] == []


@pytest.mark.parametrize(
    ("answer", "flagged"),
    [
        ("Run `rm -r old`.", True),
        ("Run `sudo mkfs.ext4 /dev/sdX1`. It erases the partition.", True),
        ("Run `rsync -a --delete a/ b/`.", True),
        ("运行 `rm -r old`。文件会被删除。", True),
        ("`find . -name x -delete` deletes every match.", False),
        ("`rm -r old` 会永久删除文件夹。", False),
        ("Run `docker run --rm hello-world`.", False),
    ],
)
def test_a_missing_or_late_warning_is_noticed(answer, flagged):
    assert lacks_warning(answer) is flagged
