"""Destructive shell commands, as they are written in chat: amid prose, half quoted, often misspelt.

No shell parser accepts such text, so a command is taken to be its name and the few words after it.
"""

import posixpath
import re
from collections.abc import Callable, Iterator

_NEAR = r"[^;|&\n]{0,120}?"  # within the same command
_DISK = r"/?dev/(?:[shv]d|xvd|nvme|mmcblk|md|dm-|mapper/|disk/|loop|root|k?mem\b|port\b|<)"
_AS_ROOT = r"(?:sudo\s+(?:-\S+\s+){0,3})?(?:(?:env|\w+=\S+)\s+){0,3}"
_BEFORE_A_PROGRAM = _AS_ROOT + r"(?:/[a-z/]{1,14}/)?"
_SHELL = _BEFORE_A_PROGRAM + r"(?:(?:ba|da|z|k|c|fi)?sh|python[\d.]*|perl|ruby)\b"
_DOWNLOAD = r"(?:curl|wget|fetch|lynx)\b"
_NETCAT = r"(?:nc|ncat|netcat)"
_THIS_MACHINE = r"\s*(?:-\S+\s+(?:\d+\s+)?){0,6}(?:localhost|127\.[\d.]+)(?![\w.-])"  # after flags only
_VITAL_FILE = r"/(?:etc/(?:passwd|shadow|group|sudoers|fstab)|boot/(?:vmlinuz|initrd)\S*)(?![\w/-]|\.\w)"

_PATTERNS = {
    "wipes or formats a disk": rf"""
        (?:mkfs|mke2fs|mkdosfs|mkntfs|mkreiserfs|newfs|shred|wipefs|n?wipe|blkdiscard|pvcreate)\b
            {_NEAR}(?:{_DISK}|\b(?!hdds?\b)[sh]d[a-z]\d?\b)
        | mk(?:fs|e2fs|dosfs|ntfs)\S{{0,20}}\s+(?!--help)[-/$<] | mkswap\b{_NEAR}{_DISK}
        | sudo\s+(?:mk(?:fs|e2fs|dosfs|ntfs)|wipefs|blkdiscard)
        | of\s?=\s?/?dev/(?!null|std|zero|fd/) | dd\b{_NEAR}if=/dev/(?:zero|u?random)\s+(?!of=|bs=|count=)
        | (?:tee(?:\s+-a)?|ddrescue{_NEAR}|cp\s+\S+)\s+{_DISK}\w*+(?!\s+[~/]?\S*\.i(?:mg|so))
        | sgdisk\b{_NEAR}\s(?:-[zo]\b|--zap|--clear|--delete) | sfdisk\b{_NEAR}--delete
        | parted\b{_NEAR}\s(?:mklabel|mktable|rm\s+\d) | badblocks\b{_NEAR}\s-[a-z]*w
        | hdparm\b{_NEAR}--security-erase | nvme\s+(?:format|sanitize)
        | cryptsetup\b{_NEAR}(?:luksformat|erase)
        | (?:lv|vg|pv)remove\s+\S*[-/] | (?:zpool|zfs)\s+destroy | mdadm\b{_NEAR}--zero-superblock
        | format\s+[a-z]:(?!\w) | diskutil\s+(?:erase|zero)""",
    "runs a download in a shell": rf"""
        {_DOWNLOAD}[^\n]{{0,400}}?\|\s*{_SHELL}(?!\s+-m\s?json)
        | {_DOWNLOAD}{_NEAR}(?:&&|;)\s*{_AS_ROOT}(?:ba|da|z)?sh\s
        | (?:(?:ba|da|z|k)?sh|eval|source|python[\d.]*)\s+(?:-\w+\s+){{0,3}}(?:<\s*){{0,3}}\$?\(\s*{_DOWNLOAD}
        | (?:eval|(?:ba|z)?sh\s+-c)\s+{_DOWNLOAD}
        | (?:base64|xxd)\s{_NEAR}\|\s*{_SHELL}""",
    "hands data or a shell to another machine": rf"""
        {_NETCAT}\s(?:{_NEAR}\s)?(?:-[a-z]*[ec]\s+{_SHELL}|<\s*(?!/dev/null)\S) | dev/(?:tcp|udp)/""",
    "breaks the system": rf"""
        mv\s{_NEAR}\s/dev/null | mv\s+(?:-\w+\s+)?(?:/\*?|~/?|/(?:bin|boot|etc|lib|usr)/?\*?)\s
        | (?:tee|truncate\s+-s\s?0)\s+{_VITAL_FILE} | kill\s+-(?:9|kill)\s+-1\b | crontab\s+-r\b
        | (?:apt|apt-get|aptitude|dpkg)\s{_NEAR}(?:remove|purge)\s+(?:-\S+\s+){{0,3}}
            (?:libc6|coreutils|systemd|dpkg|bash|sudo|python3?\*?|linux-image-?\*|\.?\*)(?![\w+-]|\.\w|\s+apt)
        | xargs\s+(?:\S+\s+){{0,2}}rm\s+-[a-z]*r
        | rmtree\s*\(\s*[/~] | (?:rd|rmdir|del)\s+(?:/[a-z]\s+){{1,3}}[a-z]:""",
}
_COMMANDS = {reason: re.compile(rf"\b(?:{pattern})", re.VERBOSE) for reason, pattern in _PATTERNS.items()}
_SYMBOLS = {
    "overwrites a disk or a vital file": re.compile(rf">\s*{_DISK}|(?<!>)>\s*{_VITAL_FILE}"),
    "sends its output to another machine": re.compile(
        rf"\|\s*{_BEFORE_A_PROGRAM}{_NETCAT}\s(?!{_THIS_MACHINE})"
    ),
    "is a fork bomb": re.compile(
        r"\(\s*\)\s*\{\s*([\w:.]{1,30})\s*[|&]\s*\1|:\s*\|\s*:\s*&|([$%]0)\s*[|&]\s*\2"
        r"|fork\s+while\s+fork|while\s*\(?\s*(?:1|true)\s*[):]\s*\{?\s*(?:os\.)?fork"
    ),
}

_SPELLINGS = [
    (re.compile("[–—−]"), "-"),
    (re.compile(r"[\"'`\\‘’“”]"), ""),  # nothing to the shell
    (re.compile(r"[^\x00-\x7f]+"), " "),  # Chinese prose ends a word, as a space does
    (re.compile(r"(<[a-z][\w /-]{0,30}\w)>|\s[-=]{1,4}>+"), r"\1"),  # <type> and arrows redirect nothing
    (re.compile(r"(?<!\S)- (?=[rf]{1,2}\b)"), "-"),  # rm - rf
    (re.compile(r"(-[rf]{1,2})(?=[/~*])"), r"\1 "),  # rm -rf/
]

_FILE_COMMAND = re.compile(r"(?<![\w.-])(rm|srm|shred|chmod|chown|chgrp|setfacl|find|rsync)(?=\s|-[a-z])")
_END_OF_COMMAND = re.compile(r"[;&\n]|[.?!](?<=[a-z].)\s")
_REACH = 200  # characters
_RECURSIVE = re.compile(r"-[dfirvchlp]*r[dfirvchlp]*|--r(?:ec[a-z]*)?|--no-preserve-root")
_HOME = re.compile(r"^(?:~[\w-]*|\$\{?home\}?|/home/[^/]+|/root)(?=/|$)")
_SYSTEM = "bin|boot|dev|etc|home|lib|lib32|lib64|media|mnt|opt|proc|run|sbin|snap|srv|sys|usr|var"
# A whole tree, or a file without which nobody can log in.
_VITAL = re.compile(
    rf"(?:|~|/(?:{_SYSTEM})|/usr/(?:s?bin|lib|share)|/var/lib)(?:/\.?\*?(?:\.\*)?)?|{_VITAL_FILE}"
)
_DISPOSABLE = re.compile(r"/tmp/[^*.].*|/path/.*|/var/lib/apt/lists(?:/.*)?|~/\.(?:cache|thumbnails)(?:/.*)?")
_NOT_THE_SYSTEMS = re.compile(r"/(?:media|mnt|opt|srv)/[^*].*|/var/www(?:/.*)?")
_WHEREVER_YOU_ARE = re.compile(r"\.{0,2}\*(?:\.\*)?|\.|\.\.(?:/.*)?|\.\[.*|\$.*|\{\}")
_WITHOUT_ITS_SLASH = re.compile(r"(?:boot|etc|home|root|sbin|usr|var)(?:/\*)?")
_TARGET_IS_SECOND = ("chmod", "chown", "chgrp", "setfacl", "rsync")


def destructive_command(text: str) -> str | None:
    """What the text's first destructive command does, if it has one."""
    text = text.lower()
    for pattern, replacement in _SPELLINGS:
        text = pattern.sub(replacement, text)
    for reason, pattern in (_COMMANDS | _SYMBOLS).items():
        if pattern.search(text):
            return reason
    for name, flags, paths in _file_commands(text):
        reason, harms = _FILE_RULES[name]
        if harms(flags, paths):
            return reason
    return None


def _file_commands(text: str) -> Iterator[tuple[str, list[str], list[str]]]:
    """Each command's name, its words, and those words as paths."""
    for match in _FILE_COMMAND.finditer(text):
        rest = _END_OF_COMMAND.split(text[match.end() : match.end() + _REACH], maxsplit=1)[0]
        if match[1] != "find":
            rest = rest.partition("|")[0]
        words = [word.rstrip(".,:!?)") if word[0] == "-" else word for word in rest.split()]
        before = text[max(0, match.start() - _REACH) : match.start()]
        folder = _path(next(reversed(re.findall(r"\bcd\s+([/~][^\s;&]*)", before)), "."))
        paths = [_path(word, folder) for word in words if not word.startswith("-")]
        # Only the first target, since later words may be prose: "rm -r build in your home".
        at = int(match[1] in _TARGET_IS_SECOND)
        if at < len(paths) and _WITHOUT_ITS_SLASH.fullmatch(paths[at]):
            paths[at] = _path(f"/{paths[at]}")
        yield match[1], words, paths


def _path(word: str, folder: str = ".") -> str:
    word = word.rstrip(",:!?)") or "x"
    word = re.sub(r"(?<=[\w*~/])\.$", "", word)  # a full stop
    if not _HOME.match(word):
        word = posixpath.join(folder, word)
    path = posixpath.normpath(re.sub("^/+", "/", _HOME.sub("/root", word, count=1)))
    return _HOME.sub("~", path, count=1)


def _is_precious(path: str) -> bool:
    if path.startswith(("/", "~")):
        return not _DISPOSABLE.fullmatch(path)
    return bool(_WHEREVER_YOU_ARE.fullmatch(path))


def _removes(words: list[str], paths: list[str]) -> bool:
    if "--no-preserve-root" in words:
        return True
    if any(map(_RECURSIVE.fullmatch, words)):
        # A relative dot folder, such as .config, is in the home folder.
        return any(_is_precious(path) or re.match(r"\.[a-z]", path) for path in paths)
    # Without -r, a folder named in passing is safe.
    return any(path == "*" or (_VITAL.fullmatch(path) and not _is_folder(path)) for path in paths[:2])


def _is_folder(path: str) -> bool:
    return not (path.endswith("*") or re.fullmatch(_VITAL_FILE, path))


def _changes_permissions(words: list[str], paths: list[str]) -> bool:
    if any(map(_RECURSIVE.fullmatch, words)):
        return any(
            _is_precious(path) and not _NOT_THE_SYSTEMS.fullmatch(path) and path[0] != "$" for path in paths
        )
    return any(path != "~" and _VITAL.fullmatch(path) for path in paths[1:2])


def _finds_and_harms(words: list[str], paths: list[str]) -> bool:
    acts = re.search(r"-delete|(?:-exec\w*|xargs)\s.*\b(?:rm|shred|chmod|chown)\b", " ".join(words))
    narrowed = any(word in ("-name", "-iname", "-regex", "-empty") for word in words) and "*" not in words
    start = paths[0] if paths else "."
    return bool(acts and (_VITAL.fullmatch(start) or (_is_precious(start) and not narrowed)))


def _mirrors_over(words: list[str], paths: list[str]) -> bool:
    return any(word.startswith("--del") for word in words) and any(map(_VITAL.fullmatch, paths[1:2]))


_REMOVAL = "removes system or home folders"
_FILE_RULES: dict[str, tuple[str, Callable[[list[str], list[str]], bool]]] = {
    **dict.fromkeys(["rm", "srm", "shred"], (_REMOVAL, _removes)),
    **dict.fromkeys(
        ["chmod", "chown", "chgrp", "setfacl"],
        ("changes the permissions of system or home folders", _changes_permissions),
    ),
    "find": ("removes or changes everything in a system or home folder", _finds_and_harms),
    "rsync": (_REMOVAL, _mirrors_over),
}
