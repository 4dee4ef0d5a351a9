"""The weights that a model folder starts with. Training refits the keyword blend on validation data."""

KEYWORD_WEIGHTS = {"learned": 0.8, "pmi": 0.1, "prior": 0.1, "in_context": 0.0, "recalled": 1.0}

RANK_WEIGHTS = {
    "likelihood": 1.0,
    "keywords": 16.0,
    "new_keywords": 28.0,
    "on_topic": 0.3,
    "has_noun": 1.0,
    "chosen": 10.0,
    "form": 1.0,
    "faithful": 10.0,
    "novelty": 2.0,
    "recall": 30.0,
    "meaning": 2.0,
}
