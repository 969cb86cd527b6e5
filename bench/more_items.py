"""Items for the tasks that the baselines' own definitions lack. They are cut by regular expressions, not by our reader."""
import re
from collections import Counter

import items

CIVIL_CODE = "中华人民共和国民法典"
ARTICLE_RUN = f"第{items.NUMBER}[条款项](?:之{items.NUMBER})?"
CITATION = re.compile(f"《[^》]*》|{ARTICLE_RUN}")
ERAS = {"昭和": 1925, "平成": 1988, "令和": 2018}
PRECEDENT = re.compile(
    f"(?:最高裁(?:判所)?|当裁判所|当庁)?(?:(昭和|平成|令和)(?:元|{items.NUMBER})年[（(].{{1,3}}[）)]第?{items.NUMBER}号[、，]?)?"
    f"(昭和|平成|令和|同)(元|{items.NUMBER})年({items.NUMBER})月({items.NUMBER})日(?:第.小|大)法廷(?:判決|決定)"
    f"(?:[・、，]?(?:[民刑]集|裁判集[民刑]事)(?:{items.NUMBER}[巻号頁]){{1,3}})?"
)


def civil_report(record):
    """A civil case report with no citation left in it, and the 民法典 articles that its index lists."""
    body, _, index = record["text"].partition("关联索引")
    law, articles = None, []
    for token in items.CN_TOKEN.finditer(index):
        law = token[1] or law
        if not token[1] and law == CIVIL_CODE:
            articles.append(str(items.number(token[2])))
    if record["kind"] == "civil" and articles:
        yield {"text": f"{CITATION.sub('', body)}关联索引\n《{CIVIL_CODE}》[MASK_ARTICLE]", "articles": articles}


def precedents(record):
    """Each Supreme Court precedent, masked in its own sentence. The others in that sentence are masked too."""
    for sentence in items.jp_text(record).split("。")[1:]:
        matches = list(PRECEDENT.finditer(sentence))
        for position, match in enumerate(matches):
            era = match[1] if match[2] == "同" else match[2]
            if era:
                year = ERAS[era] + (1 if match[3] == "元" else items.number(match[3]))
                yield {"text": PRECEDENT.sub("[MASK_PRECEDENT]", sentence) + "。", "mask": position, "date": record["date"],
                       "decided": f"{year}-{items.number(match[4]):02}-{items.number(match[5]):02}"}


def familiar_precedents(training, records):
    counts = Counter(item["decided"] for record in training for item in precedents(record))
    return [item for record in records for item in precedents(record) if counts[item["decided"]] >= 5]
