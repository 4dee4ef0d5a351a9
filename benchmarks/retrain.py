"""Retrain a bundled model: python -m benchmarks.retrain ubuntu --data FOLDER

docs/training.md lists what FOLDER must hold, with each source and commit. The runs stay in runs/,
with their checkpoints. The model is then copied into the package, where its card is kept by hand.
"""

import argparse
import shutil
from pathlib import Path
from typing import NamedTuple

from benchmarks.commands import cueword
from nlg.pretrained import answers_folder, model_folder


class Recipe(NamedTuple):
    data: tuple[str, ...]  # under the data folder
    answers: str  # the language of the bundled answers
    options: str


RECIPES = {
    "ubuntu": Recipe(("ubuntu-irc/train", "ubuntu-qa"), "en", "--epochs 10"),
    "chinese": Recipe(
        ("chinese/lccc/train.jsonl.gz", "chinese/kdconv", "chinese/ubuntu-cn"),
        "zh",
        "--speakers all --small-talk --vocabulary-size 12000 --embedding-size 128 --hidden-size 192"
        " --context-turns 2 --context-tokens 32 --turn-every 1 --epochs 3.5",
    ),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", choices=RECIPES)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--runs", type=Path, default=Path("runs"))
    arguments, further = parser.parse_known_args()  # further options go to `cueword train`
    recipe = RECIPES[arguments.name]
    data = [*(arguments.data / each for each in recipe.data), answers_folder() / recipe.answers]
    run = arguments.runs / arguments.name
    cueword("train", *data, "--output", run, recipe.options, *further)
    unshipped = shutil.ignore_patterns("checkpoint.safetensors", "README.md")
    shutil.copytree(run, model_folder(arguments.name), ignore=unshipped, dirs_exist_ok=True)


if __name__ == "__main__":
    main()
