"""The paper's LADAN+MTL in PyTorch, with our parameters' names, to check our gradients and our speed against.

Usage: ladan.py WORKLOAD.json THREADS. Each line of input is a call of `Trainers`, as a JSON list of its name and its
arguments, and is answered with a line of JSON.
"""
import base64
import json
import math
import sys

import numpy as np
import torch
import torch.nn.functional as F

TASKS = ("article", "charge", "term")


class Sequences:
    """Sequences laid end to end, and the order in which a packed GRU visits their positions."""

    def __init__(self, lengths, device):
        lengths = np.array(lengths)
        order = np.argsort(-lengths, kind="stable")
        starts, longest_first = (np.cumsum(lengths) - lengths)[order], lengths[order]
        step, row = np.nonzero(np.arange(lengths.max())[:, None] < longest_first)
        visits = np.stack([starts[row] + step, starts[row] + longest_first[row] - 1 - step])
        self.count, self.sizes = len(lengths), np.bincount(step).tolist()
        self.owners = torch.tensor(np.repeat(np.arange(len(lengths)), lengths), device=device)
        self.visits = torch.tensor(visits, device=device)
        self.places = torch.tensor(np.argsort(visits, axis=1), device=device)


class Ladan:
    """`recurrence` is "nn.GRU" or "loop", both packed, or "padded": every fact as 15 sentences of 100 words."""

    def __init__(self, work, recurrence, device):
        self.recurrence, self.device, self.settings = recurrence, device, work["settings"]
        self.p = {
            name: torch.tensor(np.frombuffer(base64.b64decode(m["values"]), np.float32).reshape(m["rows"], -1),
                               device=device, requires_grad=name != "embeddings")
            for name, m in work["weights"].items() if name != "digest"}
        self.articles = work["articles"]
        self.communities = torch.tensor(work["graph"]["communities"], device=device)
        neighbours = torch.zeros(len(self.articles), len(self.articles), device=device)
        for article, others in enumerate(work["graph"]["neighbours"]):
            neighbours[article, others] = 1
        self.degrees = neighbours.sum(1, keepdim=True)
        self.mean_of_neighbours = neighbours / self.degrees.clamp(min=1)

    def dense(self, name, x):
        return torch.addmm(self.p[f"{name}.bias"], x, self.p[f"{name}.weight"])

    def bi_gru(self, name, inputs, rows, sequences):
        names = [f"{name}.forward", f"{name}.backward"]
        H = self.settings["stateSize"] // 2
        if self.recurrence != "loop":
            # What nn.GRU calls, given our matrices.
            weights = [w for n in names for w in (self.p[f"{n}.weight"].T.contiguous(), self.p[f"{n}.recurrent"].T.contiguous(),
                                                  self.p[f"{n}.bias"][0], torch.zeros(3 * H, device=self.device))]
            h = torch.zeros(2, sequences.count, H, device=self.device)
            if len(set(sequences.sizes)) == 1:
                x = inputs.index_select(0, rows).view(sequences.count, -1, inputs.shape[1])
                return torch.gru(x, h, weights, True, 1, 0.0, True, True, True)[0].flatten(0, 1)
            x = inputs.index_select(0, rows[sequences.visits[0]])
            states, _ = torch.gru(x, torch.tensor(sequences.sizes), h, weights, True, 1, 0.0, True, True)
            return states.index_select(0, sequences.places[0])
        # As in ours, each distinct word is projected once.
        directions = []
        for n, visits, places in zip(names, sequences.visits, sequences.places):
            h, states = torch.zeros(sequences.count, H, device=self.device), []
            for x in self.dense(n, inputs).index_select(0, rows[visits]).split(sequences.sizes):
                h = h[:len(x)]
                (x_rz, x_n), (h_rz, h_n) = x.split(2 * H, 1), (h @ self.p[f"{n}.recurrent"]).split(2 * H, 1)
                r, z = torch.sigmoid(x_rz + h_rz).chunk(2, 1)
                h = torch.lerp(torch.tanh(torch.addcmul(x_n, r, h_n)), h, z)
                states.append(h)
            directions.append(torch.cat(states).index_select(0, places))
        return torch.cat(directions, 1)

    def attend(self, name, h, queries, sequences):
        keys = torch.tanh(h @ self.p[f"{name}.attention"])
        scores = keys @ queries.T if len(queries) == 1 else (keys * queries.index_select(0, sequences.owners)).sum(1, keepdim=True)
        weights = torch.exp((scores / math.sqrt(keys.shape[1])).clamp(-30, 30))
        total = lambda x: x.new_zeros(sequences.count, x.shape[1]).index_add(0, sequences.owners, x)
        return total(h * weights) / total(weights)

    def read_words(self, documents):
        sentences = [sentence for document in documents for sentence in document]
        words, rows = np.unique(np.concatenate(sentences), return_inverse=True)
        in_sentences = Sequences([len(sentence) for sentence in sentences], self.device)
        embedded = self.p["embeddings"][torch.tensor(words, device=self.device)]
        states = self.bi_gru("basic.words", embedded, torch.tensor(rows, device=self.device), in_sentences)
        return states, in_sentences, Sequences([len(document) for document in documents], self.device)

    def pool(self, name, words, word_queries, sentence_queries):
        states, sentences, documents = words
        vectors = self.attend(f"{name}.words", states, word_queries, sentences)
        h = self.bi_gru(f"{name}.sentences", vectors, torch.arange(len(vectors), device=self.device), documents)
        return self.attend(f"{name}.sentences", h, sentence_queries, documents)

    def basic(self, words):
        return self.pool("basic", words, self.p["basic.words.u"], self.p["basic.sentences.u"])

    def distil(self, v):
        for layer in range(self.settings["distillationLayers"]):
            shared = torch.cat([v, self.mean_of_neighbours @ v], 1) @ self.p[f"distil.{layer}.psi.weight"]
            v = self.dense(f"distil.{layer}.phi", v) - shared * self.degrees.sign()
        empty = v.new_zeros(int(self.communities.max()) + 1, v.shape[1])
        index = self.communities[:, None].expand_as(v)
        return torch.cat([empty.scatter_reduce(0, index, v, how, include_self=False) for how in ("amax", "amin")], 1)

    def loss(self, batch):
        facts = [example["document"] for example in batch]
        if self.recurrence == "padded":
            facts = [[(s + [0] * 100)[:100] for s in (document + [[]] * 15)[:15]] for document in facts]
        articles = self.basic(self.read_words(self.articles))
        words = self.read_words(facts)
        basic = self.basic(words)
        community = self.dense("community", basic)
        β = self.distil(articles)[community.argmax(1)] / math.sqrt(2 * basic.shape[1])
        distinct = self.pool("distinct", words, (β @ self.p["distinct.words.g.weight"])[words[2].owners],
                             β @ self.p["distinct.sentences.g.weight"])
        v = torch.cat([basic, distinct], 1)
        labels = {task: torch.tensor([example[task][0] for example in batch], device=self.device) for task in TASKS}
        loss = sum(F.cross_entropy(self.dense(f"{t}.output", self.dense(f"{t}.hidden", v).relu()), labels[t]) for t in TASKS)
        identity = F.cross_entropy(self.dense("identity", articles), torch.arange(len(articles), device=self.device))
        return loss + 0.1 * (F.cross_entropy(community, self.communities[labels["article"]]) + identity)


class Trainers:
    def __init__(self, work):
        self.work, self.started = work, {}

    def describe(self):
        return {"version": torch.__version__, "devices": ["cpu", "cuda"] if torch.cuda.is_available() else ["cpu"]}

    def gradients(self, recurrence):
        model = Ladan(self.work, recurrence, "cpu")
        loss = model.loss(self.work["batches"][0])
        loss.backward()
        return {"loss": loss.item(), "gradients": {n: p.grad.flatten().tolist() for n, p in model.p.items() if p.requires_grad}}

    def learn(self, device, recurrence, batch):
        if (device, recurrence) not in self.started:
            model = Ladan(self.work, recurrence, device)
            trained = [p for p in model.p.values() if p.requires_grad]
            self.started[device, recurrence] = model, torch.optim.Adam(trained, model.settings["learningRate"], fused=True)
        model, adam = self.started[device, recurrence]
        adam.zero_grad()
        loss = model.loss(self.work["batches"][batch])
        loss.backward()
        adam.step()
        return loss.item()


torch.set_num_threads(int(sys.argv[2]))
with open(sys.argv[1], encoding="utf8") as file:
    trainers = Trainers(json.load(file))
for line in sys.stdin:
    name, *arguments = json.loads(line)
    print(json.dumps(getattr(trainers, name)(*arguments)), flush=True)
