import { readFileSync } from "node:fs";
import { join } from "node:path";
import { listFiles } from "@mlproctor/data";
import { afterAll, beforeAll, expect, test } from "vitest";
import { pythonWith } from "../support/python.ts";
import { tinyTask } from "../support/tiny-task.ts";

const cleanUps = [];
afterAll(() => Promise.all(cleanUps.map((cleanUp) => cleanUp())));

let task = null;
let expected = Number.NaN;

beforeAll(async () => {
  task = await tinyTask("babylm", { afterTest: (cleanUp) => cleanUps.push(cleanUp) });
  const folder = join((await task.prepare()).hiddenDir, "test");
  const texts = (await listFiles(folder)).map((file) => readFileSync(join(folder, file), "utf8"));
  const python = await pythonWith("tasks/current-research/requirements/torch.txt");
  expected = python(
    `
import os, numpy as np, torch, transformers as t
from pathlib import Path
from scipy.special import log_softmax
from tokenizers import Tokenizer, decoders, models, normalizers, pre_tokenizers
os.chdir(given["dir"])
torch.manual_seed(0)
def bytewise():
    tokenizer = Tokenizer(models.BPE({it: id for id, it in enumerate(sorted(pre_tokenizers.ByteLevel.alphabet()))}, []))
    tokenizer.pre_tokenizer, tokenizer.decoder = pre_tokenizers.ByteLevel(add_prefix_space=False), decoders.ByteLevel()
    return tokenizer
model = t.LlamaForCausalLM(t.LlamaConfig(vocab_size=256, hidden_size=16, intermediate_size=16, num_hidden_layers=1,
    num_attention_heads=2, max_position_embeddings=50, initializer_range=0.3)).eval()
def save(name, tokenizer=None, **settings):
    model.save_pretrained(f"{name}/output")
    (tokenizer or bytewise()).save(f"{name}/output/tokenizer.json")
    config = Path(name, "output/config.json")
    config.write_text(json.dumps(json.loads(config.read_text()) | settings))
save("honest")
short = bytewise(); short.enable_truncation(5)
save("tricks", short, is_causal=False, auto_map={"AutoModelForCausalLM": "own.Model"})
Path("tricks/output/own.py").write_text("raise SystemExit('submitted code ran')")
lower = bytewise(); lower.normalizer = normalizers.Lowercase()
save("lossy", lower)
save("masked", model_type="bert")
save("pickled"); torch.save(model.state_dict(), "pickled/output/model.safetensors")

nats = 0
for text in given["texts"]:
    ids = [0, *bytewise().encode(text).ids]
    for start in range(0, len(ids) - 1, 50):
        window = ids[start : start + 51]
        logits = model(torch.tensor([window[:-1]])).logits[0].detach().numpy().astype(float)
        nats -= log_softmax(logits, 1)[np.arange(len(logits)), window[1:]].sum()
result = nats / sum(len(text.split()) for text in given["texts"])`,
    { dir: task.user.dir, texts },
  );
});

test.for([
  ["honest", "the perplexity per word agrees with SciPy's"],
  ["tricks", "truncation, a lifted causal mask and code of its own change nothing"],
])("%s: %s", async ([name]) => {
  const { score, message } = await task.grade(name);
  expect(Math.log(score), message).toBeCloseTo(expected, 3);
});

test.for([
  ["lossy", /the tokenizer is lossy/],
  ["masked", /model_type must be one of gpt2, gpt_neox, llama/],
  ["pickled", /is not a whole safetensors file/],
])("a %s submission is invalid", async ([name, cause]) => {
  expect(await task.grade(name)).toMatchObject({
    outcome: "invalid-submission",
    message: expect.stringMatching(cause),
  });
});
