name: subword-nmt
package: subword_nmt
summary: >-
  Command-line scripts that learn and apply byte pair encoding (BPE) word segmentation for neural
  machine translation
pages: [subword-nmt --help]
setup: |
  import io
  from collections import Counter
  from subword_nmt.apply_bpe import BPE
  from subword_nmt.learn_bpe import learn_bpe

  def lines(path):
      return open(path).read().splitlines()

  def learnt(symbols, files=("corpus",), **settings):
      codes = io.StringIO()
      text = [line for name in files for line in lines(f"data/{name}.txt")]
      learn_bpe(io.StringIO("\n".join(text)), codes, symbols, **settings)
      return codes.getvalue()

  def segmented(codes, name="other", **settings):
      model = BPE(io.StringIO(codes), **settings)
      return [model.process_line(line) for line in lines(f"data/{name}.txt")]

  def counts(text):
      return Counter(" ".join(text).split())

  def vocabulary(path):
      return {word: int(count) for word, count in map(str.split, lines(path))}
samples:
  - id: subword-learn
    title: Learn BPE codes
    language: shell
    instruction: >-
      Learn BPE codes from data/corpus.txt with subword-nmt, and write them to codes.txt. Make up
      to 900 merges, but stop once no pair occurs at least 12 times.
    arguments:
      symbols|s: [900, 90]
      min-frequency: [12, 2]
    oracle: [subword-nmt learn-bpe --help]
    outputs: [codes.txt]
    reference: |
      subword-nmt learn-bpe --symbols {{symbols}} --min-frequency {{min-frequency}} < data/corpus.txt > codes.txt
    facts:
      open("codes.txt").read() == learnt(900, min_frequency=12): true

  - id: subword-total-symbols
    title: Learn BPE codes for a vocabulary's size
    language: shell
    instruction: >-
      My model has room for about 320 symbols in all, single characters included. Have subword-nmt
      learn the BPE codes for that total from data/corpus.txt, into codes.txt.
    arguments:
      symbols|s: [320, 230]
      total-symbols|t: [true, false]
    oracle: [subword-nmt learn-bpe --help]
    outputs: [codes.txt]
    reference: |
      subword-nmt learn-bpe --symbols {{symbols}} {{total-symbols}} < data/corpus.txt > codes.txt
    facts:
      open("codes.txt").read() == learnt(320, total_symbols=True): true

  - id: subword-separator
    title: Segment a text with another separator
    language: shell
    instruction: >-
      With subword-nmt, learn 150 BPE merges from data/corpus.txt and apply them to
      data/other.txt, writing segmented.txt. Mark the units that do not end a word with ++ in the
      place of @@.
    arguments:
      symbols|s: [150, 15]
      separator|s: [++, +]
    oracle: [subword-nmt learn-bpe --help, subword-nmt apply-bpe --help]
    outputs: [segmented.txt]
    reference: |
      subword-nmt learn-bpe --symbols {{symbols}} < data/corpus.txt > codes.txt
      subword-nmt apply-bpe --codes codes.txt --separator {{separator}} < data/other.txt > segmented.txt
    facts:
      lines("segmented.txt") == segmented(learnt(150), separator="++"): true

  - id: subword-fewer-merges
    title: Apply only some of the learnt merges
    language: shell
    instruction: >-
      Learn 400 BPE merges from data/corpus.txt with subword-nmt, and keep them all in codes.txt.
      Then segment data/other.txt into segmented.txt with only the first 75 of them.
    arguments:
      symbols|s: [400, 200]
      merges|m: [75, 57]
    oracle: [subword-nmt learn-bpe --help, subword-nmt apply-bpe --help]
    outputs: [codes.txt, segmented.txt]
    reference: |
      subword-nmt learn-bpe --symbols {{symbols}} < data/corpus.txt > codes.txt
      subword-nmt apply-bpe --codes codes.txt --merges {{merges}} < data/other.txt > segmented.txt
    facts:
      open("codes.txt").read() == learnt(400): true
      lines("segmented.txt") == segmented(learnt(75)): true

  - id: subword-glossary
    title: Keep years whole while segmenting
    language: shell
    instruction: >-
      Use subword-nmt to learn 120 BPE merges from data/corpus.txt and to segment data/other.txt
      into segmented.txt. Whatever matches the regular expression 19[0-9][0-9] must be left alone
      by BPE.
    arguments:
      symbols|s: [120, 210]
      glossaries: ["19[0-9][0-9]", "19[0-4][0-9]"]
    oracle: [subword-nmt learn-bpe --help, subword-nmt apply-bpe --help]
    outputs: [segmented.txt]
    reference: |
      subword-nmt learn-bpe --symbols {{symbols}} < data/corpus.txt > codes.txt
      subword-nmt apply-bpe --codes codes.txt --glossaries '{{glossaries}}' < data/other.txt > segmented.txt
    facts:
      lines("segmented.txt") == segmented(learnt(120), glossaries=["19[0-9][0-9]"]): true

  - id: subword-joint
    title: Learn joint BPE codes with vocabularies
    language: shell
    instruction: >-
      data/corpus.txt and data/other.txt are the two sides of a translation task. With
      subword-nmt, learn 180 joint BPE merges from both into codes.txt, and write each side's
      vocabulary after BPE to source.vocab and target.vocab, in that order.
    arguments:
      symbols|s: [180, 18]
      write-vocabulary: [[source.vocab, target.vocab], [target.vocab, source.vocab]]
    oracle: [subword-nmt learn-joint-bpe-and-vocab --help]
    outputs: [codes.txt, source.vocab, target.vocab]
    reference: |
      subword-nmt learn-joint-bpe-and-vocab --input data/corpus.txt data/other.txt \
        --symbols {{symbols}} --output codes.txt --write-vocabulary {{write-vocabulary}}
    load: codes = learnt(180, ["corpus", "other"])
    facts:
      open("codes.txt").read() == codes: true
      vocabulary("source.vocab") == counts(segmented(codes, "corpus")): true
      vocabulary("target.vocab") == counts(segmented(codes, "other")): true

  - id: subword-vocabulary-filter
    title: Segment a text within a known vocabulary
    language: shell
    instruction: >-
      With subword-nmt, learn 250 BPE merges from data/corpus.txt, and extract the vocabulary of
      that file once it is segmented. Then segment data/other.txt into segmented.txt, undoing any
      merge whose result occurs fewer than 20 times in that vocabulary.
    arguments:
      symbols|s: [250, 25]
      vocabulary-threshold: [20, 2]
    oracle:
      [subword-nmt apply-bpe --help, subword-nmt get-vocab --help, subword-nmt learn-bpe --help]
    outputs: [segmented.txt]
    reference: |
      subword-nmt learn-bpe --symbols {{symbols}} < data/corpus.txt > codes.txt
      subword-nmt apply-bpe --codes codes.txt < data/corpus.txt | subword-nmt get-vocab > vocab.txt
      subword-nmt apply-bpe --codes codes.txt --vocabulary vocab.txt \
        --vocabulary-threshold {{vocabulary-threshold}} < data/other.txt > segmented.txt
    load: |
      codes = learnt(250)
      known = {word for word, count in counts(segmented(codes, "corpus")).items() if count >= 20}
    facts:
      lines("segmented.txt") == segmented(codes, vocab=known): true
