/** For each tool, Python that reads raw text and Python that reads gold tokens. `docs/running.md` says which have been run. */

/** A treebank without paragraphs is one line, which is longer than most tools take. */
const parts = (most: number): string => String.raw`text = open("raw.txt", encoding="utf-8").read()
# Paragraphs. A long one is cut after a full stop, or else at a space.
pattern = r".{1,N}$|.{1,N}(?:[.!?] |[。！？])|.{1,N} |.{1,N}".replace("N", "${most}")
parts = [part.strip() for part in re.findall(pattern, text, re.M) if part.strip()]`;

/** Filling in gold's own rows keeps its multi-word tokens, so that the result is official. */
const fill = (
  name: string,
  body: string,
): string => String.raw`LEMMA, UPOS, XPOS, FEATS, HEAD, DEPREL = range(2, 8)
with open("${name}.conllu", "w", encoding="utf-8") as out:
    for block in open("blank.conllu", encoding="utf-8").read().strip().split("\n\n"):
        lines = [line.split("\t") for line in block.split("\n")]
        rows = [line for line in lines if line[0].isdigit()]
        words = [row[1] for row in rows]
${body.replace(/^/gm, ' '.repeat(8))}
        print(*("\t".join(line) for line in lines), sep="\n", end="\n\n", file=out)`;

const udpipe = (input: string, format: string): string => `from ufal.udpipe import Model, Pipeline

text = open("${input}", encoding="utf-8").read()
model = Model.load("model.udpipe")
pipeline = Pipeline(model, "${format}", Pipeline.DEFAULT, Pipeline.DEFAULT, "conllu")
with open("udpipe.conllu", "w", encoding="utf-8") as out:
    out.write(pipeline.process(text))`;

/** By the kind of input that each reads. */
export const TOOL_SNIPPETS: Record<string, { note: string; text: string; blank: string }> = {
  spaCy: {
    note: 'Put in the model of your language. The English models do not use UD’s relations, so their UAS and LAS are low against UD gold.',
    text: `import json, re, spacy

${parts(20_000)}
nlp = spacy.load("en_core_web_sm")
with open("spacy.jsonl", "w", encoding="utf-8") as out:
    for doc in nlp.pipe(parts, batch_size=8):
        print(json.dumps(doc.to_json()), file=out)`,
    blank: `import spacy
from spacy.tokens import Doc

nlp = spacy.load("en_core_web_sm")
${fill(
  'spacy',
  `starts = [i == 0 for i in range(len(words))]
for row, t in zip(rows, nlp(Doc(nlp.vocab, words, sent_starts=starts))):
    row[LEMMA:HEAD] = [value or "_" for value in (t.lemma_, t.pos_, t.tag_, str(t.morph))]
    if t.dep_:
        row[HEAD] = "0" if t.head == t else str(t.head.i + 1)
        row[DEPREL] = "root" if t.head == t else t.dep_`,
)}`,
  },
  Stanza: {
    note: 'Put in the code of your language. Stanza downloads its models on first use.',
    text: `import stanza
from stanza.utils.conll import CoNLL

text = open("raw.txt", encoding="utf-8").read()
# Stanza writes <UNK> for a token longer than this, such as a long URL.
nlp = stanza.Pipeline("en", tokenize_max_seqlen=1000)
CoNLL.write_doc2conll(nlp(text), "stanza.conllu")`,
    blank: `import stanza

nlp = stanza.Pipeline("en", processors="tokenize,pos,lemma,depparse", tokenize_pretokenized=True)
${fill(
  'stanza',
  `for row, w in zip(rows, nlp([words]).sentences[0].words):
    values = w.lemma, w.upos, w.xpos, w.feats, str(w.head), w.deprel
    row[LEMMA : DEPREL + 1] = [value or "_" for value in values]`,
)}`,
  },
  UDPipe: {
    note: 'It needs the package ufal.udpipe and a model file of UDPipe 1.',
    text: udpipe('raw.txt', 'tokenize'),
    blank: udpipe('blank.conllu', 'conllu'),
  },
  NLTK: {
    note: 'For English, with the NLTK data punkt_tab and averaged_perceptron_tagger_eng. Its Penn tags are scored as XPOS.',
    text: String.raw`import nltk

text = open("raw.txt", encoding="utf-8").read()
tokenizer = nltk.NLTKWordTokenizer()
with open("nltk.tsv", "w", encoding="utf-8") as out:
    print("form\txpos", file=out)
    for paragraph in text.split("\n\n"):
        for sentence in nltk.sent_tokenize(paragraph):
            # Spans, because word_tokenize rewrites quotation marks.
            words = [sentence[a:b] for a, b in tokenizer.span_tokenize(sentence)]
            for word, tag in nltk.pos_tag(words):
                print(word, tag, sep="\t", file=out)
            print(file=out)`,
    blank: `import nltk

tagger = nltk.PerceptronTagger()
${fill('nltk', 'for row, (_, tag) in zip(rows, tagger.tag(words)):\n    row[XPOS] = tag')}`,
  },
  MeCab: {
    note: 'It needs the command mecab with a UTF-8 dictionary. Its tags are scored as XPOS. It finds no sentences, so ignore that score.',
    text: String.raw`import re, subprocess

${parts(2000)}
with open("mecab.txt", "wb") as out:
    subprocess.run(["mecab"], input="\n".join(parts).encode(), stdout=out, check=True)`,
    blank: `import subprocess

${fill(
  'mecab',
  String.raw`given = "".join(f"{word}\t*\n" for word in words) + "EOS\n"
answer = subprocess.check_output(["mecab", "--partial"], input=given, encoding="utf-8")
for row, line in zip(rows, answer.split("\n")):
    fields = line.split("\t")[1].split(",")
    row[XPOS] = "-".join(field for field in fields[:4] if field != "*")`,
)}`,
  },
  'Hugging Face': {
    note: 'On raw text it runs a tokenizer, which finds no sentences, so ignore that score. On gold tokens it runs your tagger, and takes the tag of each word’s first piece.',
    text: String.raw`import json
from transformers import AutoTokenizer

text = open("raw.txt", encoding="utf-8").read()
tokenizer = AutoTokenizer.from_pretrained("bert-base-multilingual-cased")
with open("tokenizer.jsonl", "w", encoding="utf-8") as out:
    for line in text.strip().split("\n\n"):
        spans = tokenizer(line, return_offsets_mapping=True)["offset_mapping"]
        cuts = sorted({0, len(line), *(start for start, _ in spans)})
        tokens = [token for a, b in zip(cuts, cuts[1:]) for token in line[a:b].split()]
        print(json.dumps({"tokens": tokens}), file=out)`,
    blank: `from transformers import AutoModelForTokenClassification, AutoTokenizer

name = "path/to/your-tagger"
tokenizer = AutoTokenizer.from_pretrained(name, add_prefix_space=True)
model = AutoModelForTokenClassification.from_pretrained(name)
${fill(
  'tagger',
  `pieces = tokenizer(words, is_split_into_words=True, truncation=True, return_tensors="pt")
for word, label in zip(pieces.word_ids(), model(**pieces).logits[0].argmax(-1).tolist()):
    if word is not None and rows[word][UPOS] == "_":
        rows[word][UPOS] = model.config.id2label[label]`,
)}`,
  },
};
