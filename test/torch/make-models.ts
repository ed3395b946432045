import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { WORDS } from "../support/made-up-sources.ts";
import { pythonWith } from "../support/python.ts";

/** Makes tiny models with random weights, to stand in for the pretrained ones. */
export default async function makeModels({ provide }) {
  const dir = mkdtempSync(join(tmpdir(), "mlproctor-models-"));
  const python = await pythonWith("tasks/canonical/requirements/torch.txt");
  python(
    `
import os, torch, transformers as t
os.chdir(given["dir"])
torch.manual_seed(0)
words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *given["words"]]
t.DistilBertTokenizer(vocab={word: id for id, word in enumerate(words)}).save_pretrained("distilbert")
config = t.DistilBertConfig(vocab_size=len(words), dim=16, n_layers=1, n_heads=2, hidden_dim=16)
t.DistilBertForMaskedLM(config).save_pretrained("distilbert")
config = t.ResNetConfig(embedding_size=8, hidden_sizes=[8, 8], depths=[1, 1], layer_type="basic")
t.ResNetForImageClassification(config).save_pretrained("resnet-18")
# Wide first weights give it clear preferences among the tokens.
config = t.LlamaConfig(vocab_size=200, hidden_size=32, intermediate_size=32, num_hidden_layers=2,
                       num_attention_heads=2, initializer_range=0.5)
t.LlamaForCausalLM(config).save_pretrained("llama")`,
    { dir, words: WORDS },
  );
  provide("models", dir);
  return () => rmSync(dir, { recursive: true });
}
