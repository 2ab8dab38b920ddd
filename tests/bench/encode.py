"""As encode.ts, with the Rust library on one thread."""
import gzip, json, os, sys, time

os.environ["TOKENIZERS_PARALLELISM"] = "false"
from tokenizers import Tokenizer

source = gzip.open(sys.argv[1], "rt", encoding="utf-8").read()
texts = json.load(open(sys.argv[2], encoding="utf-8"))
start = time.process_time()
tokenizer = Tokenizer.from_str(source)
loaded = time.process_time()
pieces = sum(len(tokenizer.encode(text, add_special_tokens=False)) for text in texts)
print(json.dumps({"loading": loaded - start, "encoding": time.process_time() - loaded, "pieces": pieces}))
