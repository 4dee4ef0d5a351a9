"""A shell's "command not found". Searched for as it stands, it finds how to use the missing command."""

import re

from nlg.knowledge.conversation import content

GENERAL = "command not found"
NAME = r"(\w[\w.+-]*)"
ERROR = re.compile(
    rf"""(?: \b(?:bash|zsh|sh|sudo)[:：]\ ? )?
    (?: command\ not\ found:\ {NAME}
      | command\ ['‘"]?{NAME}['’"]?\ not\ found (?:,\ (?:but\ can\ be\ installed\ with|did\ you\ mean).*)?
      | 找不到命令\ ?[“"]?{NAME}[”"]? (?:，(?:但可以|您的意思是).*)?
      | (?<![\w./+-]){NAME} (?:[:：]\ ?|\ ) (?:command\ not\ found|未找到命令) )""",
    re.IGNORECASE | re.VERBOSE | re.DOTALL | re.ASCII,
)
PROMPT = re.compile(r"^\S*[$#%] .*\n")  # the line that was typed
ASKING = frozenset(content("error fix type run mean keep ubuntu terminal linux 提示 报错"))


def plain_wordings(message: str) -> list[str]:
    """How knowledge may hold the error, the most exact first. Empty if the message says more than that."""
    if "not found" not in message.lower() and "命令" not in message:
        return []
    if not (error := ERROR.search(message := PROMPT.sub("", message))):
        return []
    name = next(filter(None, error.groups()))
    said = {*content(f"{message[: error.start()]} {message[error.end() :]}")} - ASKING - {*content(name)}
    # "It says command not found" names no command, and needs the earlier turns.
    unnamed = not content(name) and f"{name} " in error[0]
    return [] if said or unnamed else [error[0], f"{name}: {GENERAL}", GENERAL]
