# Every setting, at its default. Pass a copy with --config FILE.
# Options outrank CUEWORD_* variables (CUEWORD_PORT, CUEWORD_RASA_DOMAIN), which outrank this file.
# After changing a default in the code: python -m bot.settings > config.yml

# ---- Reply ----

# A model folder, 'ubuntu' or 'chinese'. Unset: the bundled model for the message's language.
model: null

# Knowledge folders or files, 'bundled' or 'none'. Unset: 'bundled' with a bundled model.
knowledge: null

# May a stored answer be the reply? Unset: 'only' when a bundled model meets your own answer files,
# otherwise 'allow'. One of: allow, never, only.
quote: null

# Who writes the reply. Unset: dcdecoder. Naming one asks for a generated reply. One of: dcdecoder,
# seq2bf, mrrnn, seq2seq.
decoder: null

# Who predicts the keywords. One of: blend, pmi, learned, textrank, coarse.
predictor: blend

# Words that must appear in the reply, in this order.
keywords: []

# How the reply's words are searched for. One of: beam, greedy, diverse, sample, exhaustive.
strategy: beam

# How the candidates are ranked. One of: blend, likelihood, inverse, mmi, kedbs.
rank: blend

# 'paper' starts from the published method. One of: paper.
preset: null

# Keyword lists to write candidates for. From 1 to 16.
plans: 4

# Hypotheses, or samples, for each plan. From 1 to 64.
beam_size: 5

# Diverse beam: the penalty for each rank among siblings. From 0 to 10.
diversity: 0.1

# Scores are divided by length to this power. From 0 to 3.
length_penalty: 1.0

# No run of this many words repeats. 0 allows any. From 0 to 8.
no_repeat_ngram: 3

# Fewest tokens in a generated reply. From 1 to 100.
min_length: 4

# Most tokens in a generated reply. From 1 to 100.
max_length: 64

# Most predicted keywords in one plan. From 1 to 8.
max_keywords: 2

# K: steps after which DcDecoder gives up a predicted keyword. From 1 to 100.
keyword_patience: 12

# Sampling: lower is safer, higher more varied. From 0.01 to 5.
temperature: 0.95

# Sampling: keep the k likeliest words. 0 keeps all. From 0 to 100000.
top_k: 0

# Sampling: keep the likeliest words up to this mass. From 0.01 to 1.
top_p: 0.95

# Sampling: one seed always gives one reply. From 0 to 9223372036854775807.
seed: null

# Beam search: apply the inverse model at the end of each clause.
clause_pruning: false

# Score a shortlist of words, which is faster than the whole vocabulary.
shortlist: true

# Below this the bot is 'not sure'. 0 always answers. Unset: 0.5, or 0 without knowledge. From 0 to 1.
min_confidence: null

# With quote 'allow': follow a doubtful stored answer with the next that reaches min_confidence. Without
# knowledge: pair a generated statement with a question.
second_answer: true

# Add the keyword gate over the reply's words.
explain: false

# auto, cpu, cuda or cuda:N.
device: auto

# ---- Server ----

# The address to listen on. Any but loopback needs a token, or public.
host: 127.0.0.1

# The port to listen on. 0 picks a free one. From 0 to 65535.
port: 8765

# A secret that requests must carry. Best given as CUEWORD_TOKEN.
token: null

# Open the chat, and only the chat, to visitors without a token.
public: false

# Names that visitors reach the server by, besides localhost.
allowed_hosts: []

# Addresses or networks whose X-Forwarded-For is believed.
trusted_proxies: []

# Requests a minute for each client. Unset: 600, or 60 when public. From 1 to 1000000000.
rate_limit: null

# Websockets open at once. From 1 to 100000.
max_connections: 1000

# Requests that may wait. The next is told 'busy'. From 1 to 100000.
queue_size: 256

# Most waiting requests that are decoded together. From 1 to 1024.
batch_size: 16

# CPU threads for inference. Unset: all cores, less one of more than two. From 1 to 1024.
threads: null

# How much is logged. One of: debug, info, warning, error.
log_level: info

# ---- Store ----

# sqlite:///FILE or postgresql://USER@HOST/NAME. Unset: SQLite in your data folder.
database: null

# The server deletes conversations idle for this long. Unset: keep all. From 0.001 to 36500.
retention_days: null

# ---- Rasa ----
rasa:

  # The assistant's domain file or folder, for /nlg. Reread on change.
  domain: null

  # The action that follows when Cueword is unsure. Unset: offer the nearest questions as buttons.
  handoff_action: null

  # Slots whose values become the reply's keywords.
  keyword_slots: []

  # Entities whose values become the reply's keywords.
  keyword_entities: []
