"""The methods that Kondo et al. (2022) compare, from established libraries, beside ours on the same sentences.

usage: peers.py SHARED DATA SPLIT
Boosted trees cost one tree a label a round, so each kind of case keeps its commonest labels. Prints one JSON array.
"""
import json
from collections import Counter

import numpy as np
from gensim.models.doc2vec import Doc2Vec, TaggedDocument
from sklearn.decomposition import LatentDirichletAllocation
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import normalize
from xgboost import XGBClassifier

from commands import DATA, SPLIT, items, percent, run

LABELS, MOST_SENTENCES, SIZE = 60, 10_000, 50
label_of = lambda item: (item["law"], item["article"])
text_of = lambda item: item["text"].replace("[MASK_LAWNAME][MASK_ARTICLE]", "＿")


def encodings(training, scored, answers):
    """Pairs of characters stand in for words."""
    counter = CountVectorizer(analyzer="char", ngram_range=(2, 2), max_features=3000, dtype=np.float32)
    counts = counter.fit_transform(training), counter.transform(scored)
    yield "word counts", counts
    topics = LatentDirichletAllocation(SIZE, max_iter=4, learning_method="online", batch_size=512, random_state=1).fit(counts[0])
    yield "LDA", [topics.transform(own) for own in counts]
    pairs = counter.build_analyzer()
    vectors = Doc2Vec([TaggedDocument(pairs(text), [i]) for i, text in enumerate(training)], dm=0, vector_size=SIZE, epochs=15, workers=1, seed=1)
    yield "doc2vec", [np.array([vectors.infer_vector(pairs(text)) for text in texts]) for texts in (training, scored)]
    # A deep averaging network, as in the smaller Universal Sentence Encoder, but trained on these sentences alone.
    network = MLPClassifier((2 * SIZE,), max_iter=12, learning_rate_init=0.003, random_state=1).fit(normalize(counts[0]), answers)
    yield "neural encoder", [np.maximum(0, normalize(own) @ network.coefs_[0] + network.intercepts_[0]) for own in counts]


def row(kind, model, truths, rankings):
    hits = lambda m: sum(truth in ranking[: m + 1] for truth, ranking in zip(truths, rankings))
    return {"kind": kind, "model": model, "items": len(truths), "m0": percent(hits(0) / len(truths)), "m4": percent(hits(4) / len(truths)),
            "meanF1": percent(items.macro_f1(truths, [ranking[0] for ranking in rankings]))}


sentences = {split: [item for record in items.read(DATA / "jp" / "judgments" / f"{split}.jsonl") for item in items.jp_masked(record)] for split in ("train", SPLIT)}
rows = []
for kind in ("criminal", "civil"):
    own = {split: [item for item in found if (item["kind"] == "criminal") == (kind == "criminal")] for split, found in sentences.items()}
    labels = [label for label, _ in Counter(map(label_of, own["train"])).most_common(LABELS)]
    training, scored = ([item for item in own[split] if label_of(item) in labels] for split in ("train", SPLIT))
    training = training[:MOST_SENTENCES]
    truths, answers = list(map(label_of, scored)), [labels.index(label_of(item)) for item in training]
    for model, (known, unknown) in encodings(list(map(text_of, training)), list(map(text_of, scored)), answers):
        trees = XGBClassifier(n_estimators=40, max_depth=5, learning_rate=0.2, max_bin=32, colsample_bytree=0.3, n_jobs=1, random_state=1)
        ranked = np.argsort(-trees.fit(known, answers).predict_proba(unknown))[:, :5]
        rows.append(row(kind, model, truths, [[labels[label] for label in ranking] for ranking in ranked]))
    ours = run("suggest", "jp", [{"text": item["text"], "date": item["date"]} for item in scored])
    rows.append(row(kind, "Citewright", truths, [[label for label in map(label_of, answer["masks"][0]) if label in labels] or [None] for answer in ours]))
print(json.dumps(rows))
