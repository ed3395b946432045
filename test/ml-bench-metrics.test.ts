import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fencedCode } from "@mlproctor/sdk";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bestWindow, bm25, windowsOf, wordsOf } from "../agents/ml-agent/src/bm25.ts";
import { isHit, requirementsOf } from "../tasks/ml-bench/src/arguments/parameter-hits.ts";
import { parsePythonLiteral } from "../tasks/ml-bench/src/arguments/python-literal.ts";
import { languageOf, readCode } from "../tasks/ml-bench/src/arguments/read-code.ts";
import { passAtK, passMetrics } from "../tasks/ml-bench/src/grading/pass-at-k.ts";
import { CHECKOUT } from "./support/command-line.ts";
import { pythonWith } from "./support/python.ts";

const REAL_DATA = process.env.MLPROCTOR_REAL_DATA;

describe("Pass@k", () => {
  const subsets = (items, k) =>
    k === 0
      ? [[]]
      : items.flatMap((it, at) => subsets(items.slice(at + 1), k - 1).map((rest) => [it, ...rest]));

  test("is the share of all sets of k candidates that hold one that passes", () => {
    const passes = fc.array(fc.boolean(), { minLength: 5, maxLength: 9 });
    fc.assert(
      fc.property(passes, fc.constantFrom(1, 2, 5), (all, k) => {
        const sets = subsets(all, k);
        const share = sets.filter((set) => set.includes(true)).length / sets.length;
        expect(passAtK(all.length, all.filter(Boolean).length, k)).toBeCloseTo(share, 12);
      }),
    );
  });

  test("stands beside the first-k figure, and is left out with fewer than k candidates", () => {
    expect(passMetrics([false, true])).toEqual({
      "pass@1": 0.5,
      "first@1": 0,
      "pass@2": 1,
      "first@2": 1,
    });
  });
});

describe("a parameter hit", () => {
  function hits(asked, reference, code) {
    const given = (it) => readCode(it, languageOf(reference)).given;
    const required = requirementsOf(asked, given(reference));
    return required.filter((it) => isHit(it, given(code))).map(({ label }) => label);
  }

  test.for([
    ["python main.py --runs=1 --lr 1e-3", ["runs", "lr"]],
    ["python main.py \\\n  --runs '1' \\\n  --lr .001 # done", ["runs", "lr"]],
    ['N=1\nexport R="0.001"\nif true; then python main.py --runs $N --lr "$R"; fi', ["runs", "lr"]],
    ["python main.py --runs 100 --lr 0.0015", []],
    ["python main.py --runs 0.001 --lr 1", []],
    ["python main.py --seed 1 --decay 0.001", []],
    ["python main.py # --runs 1 --lr 0.001", []],
    ["echo --runs 1 --lr 0.001; sleep 1", []],
    ["cat <<EOF\npython main.py --runs 1 --lr 0.001\nEOF", []],
    ["python - <<EOF\nimport m\nm.train(runs=1)\nEOF", ["runs"]],
    ["import os\nn = 1\nos.system(f'python main.py --runs {n}')", ["runs"]],
    ["import subprocess\nsubprocess.run(['python', 'main.py', '--lr', '0.001'])", ["lr"]],
  ])("in a command: %j", ([code, found]) => {
    const reference = "python main.py --runs 1 --lr 0.001";
    expect(hits({ runs: "1", lr: 0.001 }, reference, code)).toEqual(found);
  });

  test.for([
    ["fit(depth=4., shape=[2, 1], eta=0.5)", ["depth", "shape", "rate"]],
    ["d = 4\nfit(depth=d)\nd = 5", ["depth"]],
    ["d = 4\nd = 5\nfit(depth=d)", []],
    ["p = {'depth': 4}\np['rate'] = 0.5\nfit(**p)", ["depth", "rate"]],
    ["fit('--depth=4 --rate=5')", ["depth"]],
    ["fit(4, (2, 1))", ["depth", "shape"]],
    ["fit(4, depth=guess())", []],
    ["fit(depth=40, shape=(1, 2), rate=-0.5)", []],
    ["depth = 4\nprint(4, 'rate=0.5')\n'''fit(depth=4)'''\nfor _ in range(4): fit()", []],
    ["import m\nm.fit(depth=4)\nm.plot(]", ["depth"]],
  ])("in Python: %j", ([code, found]) => {
    const asked = { depth: 4, shape: "(2,1)", "rate|eta": 0.5 };
    expect(hits(asked, "fit(depth=4, shape=(2, 1), rate=0.5)", code)).toEqual(found);
  });

  test("takes a loosely named argument as the reference passes it", () => {
    const asked = { "batch size": "16", model: "./small-12", argument1: "run.py" };
    const reference = "python run.py --bs 16 --vocab small-12/vocab.txt";
    const found = (code) => hits(asked, reference, code);
    expect(found("python ./run.py --bs=16 --config=small-12/a.json")).toEqual(Object.keys(asked));
    expect(found("python rerun.py --epochs 16 --vocab small-128/vocab.txt")).toEqual([]);
  });

  test("is decided for any text, however it is nested", () => {
    const pieces = fc.constantFrom(
      ..."( ) [ ] { } ' \" \\ \n $ ` = -a f 1 <<E # : ,".split(" "),
      " ",
    );
    const texts = fc.array(pieces, { maxLength: 40 }).map((it) => it.join(""));
    const check = (code) => {
      for (const reference of ["python a.py --k 77", "f(k=77)"]) {
        expect(hits({ k: 77 }, reference, code)).toEqual([]);
      }
    };
    fc.assert(fc.property(texts, check));
    for (const opening of ["f(", "$(", "{1:"]) check(opening.repeat(3000));
  });
});

test.for([
  ["python x.py", "shell"],
  ["CUDA_VISIBLE_DEVICES=0 torchrun train.py", "shell"],
  ["sacrebleu ref.txt -i out.txt", "shell"],
  ["load('weights.py ')", "python"],
  ["# run.sh \nimport os\nos.(", "python"],
  ["I cannot do that.", undefined],
])("the language of %j is %s", ([code, language]) => {
  expect(languageOf(code)).toBe(language);
});

test("a Python literal is parsed, and anything else is refused", () => {
  expect(
    parsePythonLiteral(`{'a': "it's", 'b': [1, -2.5e1, (True, None)], 'c': r'\\d', 'd': 1.,}`),
  ).toEqual({ a: "it's", b: [1, -25, [true, null]], c: "\\d", d: 1 });
  for (const code of [
    "{'a': open('x')}",
    "{'a': b}",
    "{'a': 1}; x",
    "{'a': 1",
    "{**a}",
    "[1 for a in b]",
  ]) {
    expect(parsePythonLiteral(code), code).toBeUndefined();
  }
});

test("fenced code is taken by language, then by place, and only from a closed block", () => {
  const reply = "Try:\n```\nplain\n```\nor ```Bash\nls\n```\n````python\n```\n````\n```sh\ncut";
  expect(fencedCode(reply, ["python", "bash"])).toBe("```\n");
  expect(fencedCode(reply, ["bash"])).toBe("ls\n");
  expect(fencedCode(reply, ["sh"])).toBe("plain\n");
  expect(fencedCode("no block", ["sh"])).toBeUndefined();
});

describe("BM25", () => {
  async function expectAsRankBm25(cases) {
    const python = await pythonWith("agents/ml-agent/rank-bm25.txt");
    const theirs = python(
      `from rank_bm25 import BM25Okapi
result = [BM25Okapi([it.split() for it in texts]).get_scores(query.split()).tolist() for texts, query in given]`,
      cases,
    );
    const ranking = (scores) =>
      [...scores.keys()].sort((a, b) => scores[b].toFixed(9) - scores[a].toFixed(9));
    for (const [at, [texts, query]] of cases.entries()) {
      const ours = bm25(texts.map(wordsOf), wordsOf(query));
      const gaps = ours.map((score, index) => Math.abs(score - theirs[at][index]));
      expect(Math.max(...gaps), query).toBeLessThan(1e-9);
      expect(ranking(ours), query).toEqual(ranking(theirs[at]));
    }
  }

  test("scores and ranks as rank_bm25 does", async () => {
    const words = fc.constantFrom(..."a a a A b b c d e f g h. --k".split(" "));
    const text = fc.array(words, { minLength: 1, maxLength: 12 }).map((it) => it.join(" "));
    const made = fc.sample(fc.tuple(fc.array(text, { minLength: 1, maxLength: 12 }), text), 300);
    const windows = windowsOf(readFileSync(join(CHECKOUT, "docs/architecture.md"), "utf8"));
    await expectAsRankBm25([...made, [windows, "How does the agent go on from the log?"]]);
  });

  test("does so for ML-Bench's instructions, over its README segments", async ({ skip }) => {
    if (!REAL_DATA) skip("MLPROCTOR_REAL_DATA names no folder");
    const lines = readFileSync(join(REAL_DATA, "ml-bench/ML_Bench.jsonl"), "utf8").trim();
    const rows = lines.split("\n").map((line) => JSON.parse(line));
    const textOf = (id) =>
      [...new Set(rows.filter((it) => it.github_id === id).map((it) => it.oracle_segmet))].join(
        "\n",
      );
    await expectAsRankBm25(rows.map((it) => [windowsOf(textOf(it.github_id)), it.instruction]));
  });

  test("picks ten sentences from among the first thousand", () => {
    const text = Array.from({ length: 1200 }, (_, at) => `Word w${at} here.\n`).join("");
    expect(bestWindow(text, "w500 w509")).toMatch(
      /^Word w500 here\.\n(.*\n){8}Word w509 here\.\n$/,
    );
    expect(bestWindow(text, "w1100")).toMatch(/^Word w0 /);
    expect(bestWindow("", "anything")).toBe("");
  });
});
