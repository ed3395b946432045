name: sacrebleu
package: sacrebleu
summary: >-
  SacreBLEU, reproducible BLEU, chrF and TER scores for machine translation, from the command line
  or from Python
pages: [sacrebleu.BLEU]
imports: |
  import json

  import sacrebleu

setup: |
  from sacrebleu import BLEU, CHRF, TER

  def lines(path):
      return open(path).read().splitlines()

  def score(metric, humans="a"):
      references = [lines(f"data/human-{it}.txt") for it in humans]
      return metric.corpus_score(lines("data/system.txt"), references).score

  def report():
      return json.load(open("score.json"))

  def fields(found, *names):
      return [found[name] for name in names]
samples:
  - id: sacrebleu-bleu
    title: Score a translation with BLEU
    language: shell
    instruction: >-
      Score data/system.txt against data/human-a.txt with the sacrebleu command: BLEU, ignoring
      case, with the international tokeniser. Save its JSON report, signature included, as
      score.json.
    arguments:
      lowercase|lc: [true, false]
      tokenize|tok: [intl, char]
    oracle: [sacrebleu --help]
    outputs: [score.json]
    reference: |
      sacrebleu data/human-a.txt --input data/system.txt {{lowercase}} --tokenize {{tokenize}} > score.json
    facts:
      fields(report(), "name", "case", "tok"): [BLEU, lc, intl]
      abs(report()["score"] - score(BLEU(lowercase=True, tokenize="intl"))) < 0.051: true

  - id: sacrebleu-two-references
    title: Score a translation against two references
    language: shell
    instruction: >-
      Use the sacrebleu command for the BLEU of data/system.txt against both data/human-a.txt and
      data/human-b.txt. I want nothing but the number, with 4 decimals, in score.txt.
    arguments:
      score-only|b: [true, false]
      width|w: [4, 2]
    oracle: [sacrebleu --help]
    outputs: [score.txt]
    reference: |
      sacrebleu data/human-a.txt data/human-b.txt --input data/system.txt {{score-only}} --width {{width}} > score.txt
    facts:
      lines("score.txt") == [format(score(BLEU(), "ab"), ".4f")]: true

  - id: sacrebleu-chrf
    title: Score a translation with chrF++
    language: shell
    instruction: >-
      With the sacrebleu command, compute chrF for data/system.txt against data/human-b.txt, using
      character n-grams up to 5, word n-grams up to 2, and a beta of 3. Save its JSON report as
      score.json.
    arguments:
      metrics|m: [chrf, bleu]
      chrf-char-order|cc: [5, 6]
      chrf-word-order|cw: [2, 1]
      chrf-beta: [3, 2]
    oracle: [sacrebleu --help]
    outputs: [score.json]
    reference: |
      sacrebleu data/human-b.txt --input data/system.txt --metrics {{metrics}} \
        --chrf-char-order {{chrf-char-order}} --chrf-word-order {{chrf-word-order}} --chrf-beta {{chrf-beta}} > score.json
    facts:
      fields(report(), "name", "nc", "nw"): [chrF3++, "5", "2"]
      abs(report()["score"] - score(CHRF(5, 2, 3), "b")) < 0.051: true

  - id: sacrebleu-ter
    title: Score a translation with TER
    language: shell
    instruction: >-
      What is the translation edit rate of data/system.txt against data/human-a.txt? Use the
      sacrebleu command, with case taken into account and punctuation removed, and save its JSON
      report as score.json.
    arguments:
      metrics|m: [ter, chrf]
      ter-case-sensitive: [true, false]
      ter-no-punct: [true, false]
    oracle: [sacrebleu --help]
    outputs: [score.json]
    reference: |
      sacrebleu data/human-a.txt --input data/system.txt --metrics {{metrics}} {{ter-case-sensitive}} {{ter-no-punct}} > score.json
    facts:
      fields(report(), "name", "case", "punct"): [TER, mixed, "no"]
      abs(report()["score"] - score(TER(no_punct=True, case_sensitive=True))) < 0.051: true

  - id: sacrebleu-sentences
    title: Score each sentence of a translation
    language: shell
    instruction: >-
      Have the sacrebleu command score each line of data/system.txt by itself against
      data/human-a.txt, with BLEU and floor smoothing at 0.05. Write only the scores, one on each
      line with 2 decimals, to scores.txt.
    arguments:
      sentence-level|sl: [true, false]
      smooth-method|s: [floor, add-k]
      smooth-value|sv: [0.05, 0.5]
      width|w: [2, 1]
    oracle: [sacrebleu --help]
    outputs: [scores.txt]
    reference: |
      sacrebleu data/human-a.txt --input data/system.txt {{sentence-level}} \
        --smooth-method {{smooth-method}} --smooth-value {{smooth-value}} --score-only --width {{width}} > scores.txt
    load: |
      metric = BLEU(smooth_method="floor", smooth_value=0.05, effective_order=True)
      pairs = zip(lines("data/system.txt"), lines("data/human-a.txt"))
      due = [format(metric.sentence_score(line, [human]).score, ".2f") for line, human in pairs]
    facts:
      lines("scores.txt") == due: true

  - id: sacrebleu-confidence
    title: Put a confidence interval on BLEU
    language: shell
    instruction: >-
      I need error bars on the BLEU of data/system.txt against data/human-b.txt. Have the
      sacrebleu command estimate a confidence interval from 250 bootstrap resamples, and save its
      JSON report as score.json.
    arguments:
      confidence|ci: [true, false]
      confidence-n|cin: [250, 2500]
    oracle: [sacrebleu --help]
    outputs: [score.json]
    reference: |
      sacrebleu data/human-b.txt --input data/system.txt {{confidence}} --confidence-n {{confidence-n}} > score.json
    facts:
      fields(report(), "name", "bs"): [BLEU, "250"]
      abs(report()["score"] - score(BLEU(), "b")) < 0.051: true

  - id: sacrebleu-several-metrics
    title: Report several metrics as text
    language: shell
    instruction: >-
      Score data/system.txt against data/human-a.txt with one call of the sacrebleu command, for
      both BLEU and TER. Write the report to report.txt as plain text and not JSON, with the short
      form of the signatures.
    arguments:
      metrics|m: [[bleu, ter], [bleu, chrf]]
      format|f: [text, json]
      short|sh: [true, false]
    oracle: [sacrebleu --help]
    outputs: [report.txt]
    reference: |
      sacrebleu data/human-a.txt --input data/system.txt --metrics {{metrics}} --format {{format}} {{short}} > report.txt
    load: |
      import re
      found = dict(re.match(r" *(\w+)\|#:1\|\S+ = ([\d.]+)", it).groups() for it in lines("report.txt"))
    facts:
      sorted(found): [BLEU, TER]
      np.allclose([float(found[it]) for it in sorted(found)], [score(BLEU()), score(TER())], atol=0.051): true

  - id: sacrebleu-python-chrf
    title: Compute chrF from Python
    instruction: >-
      From Python, use sacrebleu for the chrF of data/system.txt against data/human-a.txt, with
      character n-grams up to 4, ignoring case, and counting whitespace as characters. Write the
      score, unrounded, to score.json as a bare number.
    arguments:
      char_order: [4, 6]
      lowercase: [true, false]
      whitespace: [true, false]
    oracle: [sacrebleu.CHRF, sacrebleu.CHRF.corpus_score]
    outputs: [score.json]
    reference: |
      system, human = (open(f"data/{name}.txt").read().splitlines() for name in ("system", "human-a"))
      metric = sacrebleu.CHRF(char_order={{char_order}}, lowercase={{lowercase}}, whitespace={{whitespace}})
      with open("score.json", "w") as file:
          json.dump(metric.corpus_score(system, [human]).score, file)
    facts:
      same(report(), score(CHRF(char_order=4, lowercase=True, whitespace=True))): true

  - id: sacrebleu-python-bigrams
    title: Compute BLEU over short n-grams from Python
    instruction: >-
      From Python, use sacrebleu for the BLEU of data/system.txt against data/human-a.txt and
      data/human-b.txt together, counting n-grams only up to 2, with no tokeniser. Write the
      score, unrounded, to score.json as a bare number.
    arguments:
      max_ngram_order: [2, 3]
      tokenize: [none, 13a]
    oracle: [sacrebleu.BLEU, sacrebleu.BLEU.corpus_score]
    outputs: [score.json]
    reference: |
      names = ("system", "human-a", "human-b")
      system, *humans = (open(f"data/{name}.txt").read().splitlines() for name in names)
      metric = sacrebleu.BLEU(max_ngram_order={{max_ngram_order}}, tokenize={{tokenize}})
      with open("score.json", "w") as file:
          json.dump(metric.corpus_score(system, humans).score, file)
    facts:
      same(report(), score(BLEU(max_ngram_order=2, tokenize="none"), "ab")): true
