"""Trains the two sample tokenizers on the samples' own sentences. It needs the Python package tokenizers."""
from pathlib import Path

from tokenizers import Tokenizer, decoders, models, pre_tokenizers, trainers

SAMPLES = Path(__file__).parent.parent / "public" / "samples"


def sentences(language):
    lines = (SAMPLES / f"{language}-gold.conllu").read_text(encoding="utf-8").splitlines()
    return [line.removeprefix("# text = ") for line in lines if line.startswith("# text = ")]


def train(name, text):
    tokenizer = Tokenizer(models.BPE())
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.decoder = decoders.ByteLevel()
    alphabet = pre_tokenizers.ByteLevel.alphabet()
    tokenizer.train_from_iterator(text, trainers.BpeTrainer(vocab_size=600, initial_alphabet=alphabet))
    tokenizer.save(str(SAMPLES / f"{name}.json"), pretty=False)


train("bpe-english", sentences("english"))
train("bpe-mixed", sentences("english") + 3 * (sentences("polish") + sentences("chinese")))
