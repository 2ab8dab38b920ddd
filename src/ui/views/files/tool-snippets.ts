const READ = 'text = open("raw.txt", encoding="utf-8").read()';

/** For each tool, Python that reads `raw.txt`, and a note of what it needs and gives. `docs/formats.md` says which have been run. */
export const TOOL_SNIPPETS: Record<string, { note: string; code: string }> = {
  spaCy: {
    note: 'Put in the model of your language. The English models do not use UD’s relations, so their UAS and LAS are low against UD gold.',
    code: `import json, spacy

${READ}
nlp = spacy.load("en_core_web_sm")
with open("spacy.jsonl", "w", encoding="utf-8") as out:
    for doc in nlp.pipe(text.strip().split("\\n\\n")):
        print(json.dumps(doc.to_json()), file=out)`,
  },
  Stanza: {
    note: 'Put in the code of your language. Stanza downloads its models on first use.',
    code: `import stanza
from stanza.utils.conll import CoNLL

${READ}
nlp = stanza.Pipeline("en")
CoNLL.write_doc2conll(nlp(text), "stanza.conllu")`,
  },
  UDPipe: {
    note: 'It needs the package ufal.udpipe and a model file of UDPipe 1.',
    code: `from ufal.udpipe import Model, Pipeline

${READ}
model = Model.load("model.udpipe")
pipeline = Pipeline(model, "tokenize", Pipeline.DEFAULT, Pipeline.DEFAULT, "conllu")
with open("udpipe.conllu", "w", encoding="utf-8") as out:
    out.write(pipeline.process(text))`,
  },
  NLTK: {
    note: 'For English, with the NLTK data punkt_tab and averaged_perceptron_tagger_eng. Its Penn tags are scored as XPOS. Spans are used because word_tokenize rewrites quotation marks.',
    code: `import nltk

${READ}
tokenizer = nltk.NLTKWordTokenizer()
with open("nltk.tsv", "w", encoding="utf-8") as out:
    print("form\\txpos", file=out)
    for paragraph in text.split("\\n\\n"):
        for sentence in nltk.sent_tokenize(paragraph):
            words = [sentence[a:b] for a, b in tokenizer.span_tokenize(sentence)]
            for word, tag in nltk.pos_tag(words):
                print(word, tag, sep="\\t", file=out)
            print(file=out)`,
  },
  'Hugging Face': {
    note: 'It cuts the text where the tokenizer does, so “##”, “Ġ” and lower case do not count as errors. A tokenizer finds no sentences, so ignore that score.',
    code: `import json
from transformers import AutoTokenizer

${READ}
tokenizer = AutoTokenizer.from_pretrained("bert-base-multilingual-cased")
with open("tokenizer.jsonl", "w", encoding="utf-8") as out:
    for line in text.strip().split("\\n\\n"):
        spans = tokenizer(line, return_offsets_mapping=True)["offset_mapping"]
        cuts = sorted({0, len(line), *(start for start, _ in spans)})
        tokens = [token for a, b in zip(cuts, cuts[1:]) for token in line[a:b].split()]
        print(json.dumps({"tokens": tokens}), file=out)`,
  },
};
