"""The turns of phrase by which a message rejects an answer or points back, in English and Chinese."""

import re
from functools import lru_cache

_FLAGS = re.IGNORECASE | re.VERBOSE

REJECTION = re.compile(
    r"""
    ^(?:(?:no+|nope|nah|sorry|hmm+|ugh|sadly|unfortunately|thanks?|thank\ you|but|well
       |ok(?:ay)?)\b[\s,.!]*){0,4}
    (?: (?:i(?:'ve|\ have)?\ )?(?:already\ )?(?:tried|did|done)\ (?:all\ )?(?:that|this|it)
        (?:\ already|\ too)?\b
      | (?:(?:i\ )?(?:ran|changed|installed)\ (?:it|that|this)|done|rebooted)[,.]?
        \ (?:and\ |but\ )?(?:it'?s?\ )?still\b
      | (?:(?:that|this|it|th(?:at|is|e)\ (?:one|command|answer|fix))(?:'?s)?\ )?(?:still\ |also\ )?
        (?:(?:did|does|do|is|was|has|wo|will|would)\ ?n[o']?t|not)\ (?:really\ |seem\ to\ )?
        (?: work(?:ed|ing)? | help(?:ed|ful|ing)? | useful | right | it | (?:answer\ )?my\ question
          | (?:fix|solve|do|change)\ (?:it|anything|(?:the|my)\ \w+)
          | what\ i\ (?:asked|meant?|want(?:ed)?|need(?:ed)?|(?:was|am)\ (?:asking|looking))(?:\ for)? )
        (?:\ for\ me|\ me|\ either|\ at\ all)?(?=\s*(?:$|[,.!?;:-]|(?:i|it|and|but|because|now|any)\b))
      | (?:(?:that|this|it)(?:'?s|\ is|\ was)?\ )?(?:wrong(?:\ answer)?|incorrect|useless|failed)(?=$|[,.!])
      | (?:none|neither)(?:\ (?:one|of\ (?:those|these|them)))?(?:\ (?:is|work|help)\w*|(?=$|[,.!]))
      | no\ (?:luck|change|difference|good|joy)\b | nothing\ (?:changed|happened)\b
      | (?:it'?s\ |it\ is\ |it\ |i\ )?still\b
      | (?:(?:i\ get\ )?the\ )?same\ (?:problem|error|thing|issue|result)\b
      | (?:is\ there\ |do\ you\ have\ |got\ )?(?:any\ ?(?:other|more)|another|a\ different)
        \ (?:idea|way|suggestion|option|answer|solution)s?\W*$
      | (?:what|anything|something)\ else(?:\ can\ i\ (?:try|do))?\W*$ )
    | ^(?:no+|nope|nah)\W*$
    | ^(?:我?(?:已经)?试(?:过了?|了)[，, ]?)?(?:但是?|可是)?(?:[这那][个样]?)?(?:方法|办法|命令)?
      (?:还是|也|都|根本)?
      (?:不行|没有?用|不管用|不起作用|不好使|没有?效果|无效|不对|没有?解决|一样|不是我(?:想?要|问)的)
    | ^我?(?:已经)?试过了 | ^(?:还是|仍然|依然|不是这个|都不是) | ^还?有(?:没有)?(?:别|其[他它])的?[办方]法
    """,
    _FLAGS,
)
# Chat about the bot itself. The multilingual encoder takes 你多大了 for a question about a file's size.
ABOUT_THE_BOT = re.compile(
    r"^你(?:平时|最近|今年|今天)?(?:最?喜欢|最?爱|讨厌|多大|多高|几岁|是男|是女|是哪里人|住在?哪|吃|睡|在干)[^A-Za-z]*$"
)
# "That" points back in "turn that off", and not in "that error".
PRONOUN = re.compile(
    r"""
    \b(?: (?:it|them|they)(?!') | (?:that|this|those|these)(?:\ ones?)?(?=\s*(?:$|[,.?!]|(?:
        out|off|on|in|up|back|again|for|to|from|with|at|as|later|is|mean|do|take|cost|work|safe|\w+ly)\b)) )\b
    | 它们? | [这那]个(?=$|[？?怎能可要是吗]) | [这那]样 | 刚才的(?:操作|修改)?
    """,
    _FLAGS,
)
EMPTY_PRONOUN = re.compile(r"\b(?:is\ it|it\ is|it'?s|does\ it|will\ it)\ \w+\ (?:to|that|if|for)\b", _FLAGS)
CLAUSE_END = re.compile(r"[,.;!?]\s|[，。；！？]")
CONTINUES = re.compile(
    r"^(?:(?:and|but|then|also|what\ about|how\ about|what\ if)\b[\s,]*)+ | ^(?:那么?|然后|还有) | 呢[？?]?$",
    _FLAGS,
)
NAMES_A_THING = re.compile(
    r"^(?:and\ (?:an?|the|my)|.*about(?!\ (?:on|in|for|with)\b))\b | 呢[？?]?$", _FLAGS
)
UNDO = re.compile(
    r"""
    \b(?:undo|revert|reverse|roll\ back|go\ back|(?:turn|change|put|switch|set)\ (?:it|that|this)\ back)\b
    | 撤销 | 撤消 | 还原 | 改回 | 恢复原
    """,
    _FLAGS,
)
# The opening of a question, up to its verb. What is left is the thing that it is about.
FRAME = re.compile(
    r"""
    ^(?: (?:(?:how|where)\ )?(?:do|can|could|would|should)\ (?:i|you|we) | (?:how|where|is\ there\ a\ way)\ to
       | i(?:\ want|\ need|\ would\ like|'d\ like)\ to )\s+(?P<verb>(?:set|turn|switch)\ (?:up|on|off)|\w+)
    | ^(?P<order>install|enable|disable|add|create|mount|start|remove)\b
    | ^(?:what|where|which|why|when)(?:'?s|\ is|\ are|\ does|\ do)\b
    | ^(?:我想|我要)?(?:怎么样?|如何|怎样)?
      (?P<chinese>安装|卸载|添加|删除|启用|禁用|开启|打开|关闭|挂载|创建|启动|停止|设置|查看|修改)
    | ^(?:怎么样?|如何|怎样)
    """,
    _FLAGS,
)
OPPOSITES = {
    "install": "uninstall", "add": "remove", "create": "delete", "make": "remove", "give": "remove",
    "enable": "disable", "turn on": "turn off", "set up": "remove", "mount": "unmount", "start": "stop",
    "lock": "unlock", "hold": "unhold", "hide": "show", "open": "close", "allow": "block",
    "subscribe": "unsubscribe", "place": "cancel", "delete": "restore", "upgrade": "downgrade",
    "disable": "enable", "turn off": "turn on", "stop": "start", "remove": "restore", "uninstall": "install",
    "安装": "卸载", "添加": "删除", "创建": "删除", "启用": "禁用", "禁用": "启用", "开启": "关闭",
    "打开": "关闭", "关闭": "开启", "挂载": "卸载", "启动": "停止", "删除": "恢复",
}  # fmt: skip

# To the sentence encoder, "enable the lock" is almost "disable the lock".
TAKES_AWAY = re.compile(
    r"""\b(?: dis(?:abl|connect|allow) | de(?:activat|let|tach|crypt|ny) | remov(?!abl) | purg | revok
        | un(?:install|lock|mount|hold|hid|block|pin|mut|mask|shar|set|zip|pack|compress) | extract
        | (?:prevent|stop|hide|block|close|off|rid|kill|forget)\b )""",
    _FLAGS,
)
GIVES = re.compile(
    r"""\b(?: enable | activate | attach | allow | create | install | add | grant | back\ on
        | (?:turn|switch)\ (?:(?!off)\w+\ ){0,3}on )\b""",
    _FLAGS,
)
# These are also the things that are taken away, as in "disable the lock".
MAY_GIVE = re.compile(
    r"\b(?:start|show|open|give|connect|lock|mount|hold|pin|mute|share|zip|set\ up|encrypt|compress)\b",
    _FLAGS,
)


@lru_cache(maxsize=4096)
def direction(text: str) -> int:
    """-1 if the text asks to take something away, 1 if to put it in place, and 0 for both or neither."""
    if TAKES_AWAY.search(text):
        return 0 if GIVES.search(text) else -1
    return int(bool(GIVES.search(text) or MAY_GIVE.search(text)))
