"""Reads a graph and our figures for it from standard input, and prints how far they are from the libraries'."""
import json
import sys

import networkx as nx
from sklearn.metrics import average_precision_score, roc_auc_score

INDEXES = (nx.adamic_adar_index, nx.resource_allocation_index, nx.jaccard_coefficient, nx.preferential_attachment)

given = json.load(sys.stdin)
graph = nx.empty_graph(given["size"])
graph.add_edges_from((link["node"], link["other"]) for link in given["links"])
print(json.dumps([{
    "network": ours["network"],
    "model": ours["model"],
    "largestRelativeError": max(abs(own - score) / (score or 1) for own, (*_, score) in zip(ours["scores"], index(graph, given["pairs"]))),
    "rocError": abs(ours["roc"] - roc_auc_score(given["linked"], ours["scores"])),
    "prError": abs(ours["pr"] - average_precision_score(given["linked"], ours["scores"])),
} for ours, index in zip(given["ours"], INDEXES)]))
