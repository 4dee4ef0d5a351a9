"""Right, wrong or unsure: python -m benchmarks.questions QUESTIONS.jsonl... [--knowledge FOLDER]

A line is {"context": [turns], "accept": PATTERN}. A right answer matches the pattern, in any letter case.
A second answer does not count. Where the pattern is null, the bot should say that it is not sure.
"""

import argparse
import json
import re
from collections import Counter
from pathlib import Path

from bot import Chatbot, Reply
from nlg.sentences import first_answer


def outcome(reply: Reply, pattern: str | None) -> str:
    if reply.origin == "unsure":
        return "unsure"
    return "right" if pattern and re.search(pattern, first_answer(reply.text), re.IGNORECASE) else "wrong"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--model")
    parser.add_argument("--knowledge")
    parser.add_argument("--quote")
    parser.add_argument("--show", action="store_true", help="print each reply that was not as wanted")
    arguments = parser.parse_args()
    chatbot = Chatbot(model=arguments.model, knowledge=arguments.knowledge, quote=arguments.quote)
    for path in arguments.files:
        cases = [json.loads(line) for line in path.read_bytes().splitlines()]
        replies = chatbot.reply_all([chatbot.request(case["context"]) for case in cases])
        counts: dict[str, Counter[str]] = {"answerable": Counter(), "unanswerable": Counter()}
        for case, reply in zip(cases, replies, strict=True):
            found = outcome(reply, case["accept"])
            counts["answerable" if case["accept"] else "unanswerable"][found] += 1
            if arguments.show and found != ("right" if case["accept"] else "unsure"):
                print(f"{found} ({reply.confidence:.2f}): {case['context'][-1]} -> {reply.text}")
        for kind, count in filter(lambda item: item[1], counts.items()):
            figures = ", ".join(
                f"{number / count.total():.0%} {name}" for name, number in count.most_common()
            )
            print(f"{path.name}, {count.total()} {kind}: {figures}")


if __name__ == "__main__":
    main()
