name: sentencepiece
package: sentencepiece
summary: >-
  SentencePiece, an unsupervised text tokeniser and detokeniser with unigram and BPE subword models
pages: []
imports: |
  import sentencepiece as spm

setup: |
  import io
  import sentencepiece as spm
  from sentencepiece.sentencepiece_model_pb2 import ModelProto

  def saved():
      return ModelProto.FromString(open("pieces.model", "rb").read())

  def trained(**settings):
      model = io.BytesIO()
      spm.SentencePieceTrainer.train(input="data/corpus.txt", model_writer=model, minloglevel=2, **settings)
      return spm.SentencePieceProcessor(model_proto=model.getvalue())

  def was_trained_with(**settings):
      due = trained(**settings)
      return [it.piece for it in saved().pieces] == due.id_to_piece(list(range(len(due))))

  def lines():
      return open("data/other.txt").read().splitlines()
samples:
  - id: sentencepiece-bpe
    title: Train a BPE tokeniser
    instruction: >-
      Train a SentencePiece model of the BPE type on data/corpus.txt, with a vocabulary of 350
      pieces. The model should end up in pieces.model.
    arguments:
      model_type: [bpe, unigram]
      vocab_size: [350, 305]
      model_prefix: [pieces, pieces.model]
    oracle: [README#Model Training]
    outputs: [pieces.model]
    reference: |
      spm.SentencePieceTrainer.train(
          input="data/corpus.txt", model_prefix={{model_prefix}}, model_type={{model_type}}, vocab_size={{vocab_size}}
      )
    facts:
      was_trained_with(model_type="bpe", vocab_size=350): true

  - id: sentencepiece-symbols
    title: Reserve symbols in a tokeniser
    instruction: >-
      My chat data has the markers <user> and <bot>, which must always stay whole. Train
      SentencePiece on data/corpus.txt with 280 pieces and those two, in that order, as symbols of
      my own. The model should end up in pieces.model.
    arguments:
      user_defined_symbols: [[<user>, <bot>], [<user>, <bots>]]
      vocab_size: [280, 208]
    oracle: [README#Model Training]
    outputs: [pieces.model]
    reference: |
      spm.SentencePieceTrainer.train(
          input="data/corpus.txt",
          model_prefix="pieces",
          vocab_size={{vocab_size}},
          user_defined_symbols=list({{user_defined_symbols}}),
      )
    facts:
      saved().trainer_spec.user_defined_symbols[:]: [<user>, <bot>]
      was_trained_with(vocab_size=280, user_defined_symbols=["<user>", "<bot>"]): true

  - id: sentencepiece-special-ids
    title: Choose the ids of special pieces
    instruction: >-
      Train SentencePiece on data/corpus.txt with 240 pieces, for a model that expects padding at
      id 0, the end of a sentence at 1 and the unknown piece at 2, and that has no piece for the
      beginning of a sentence. The model should end up in pieces.model.
    arguments:
      vocab_size: [240, 200]
      pad_id: [0, 3]
      eos_id: [1, 4]
      unk_id: [2, 5]
      bos_id: [-1, 6]
    oracle: [README#Model Training, README#Input Types & Batch Processing]
    outputs: [pieces.model]
    reference: |
      spm.SentencePieceTrainer.train(
          input="data/corpus.txt",
          model_prefix="pieces",
          vocab_size={{vocab_size}},
          pad_id={{pad_id}},
          eos_id={{eos_id}},
          unk_id={{unk_id}},
          bos_id={{bos_id}},
      )
    load: model = spm.SentencePieceProcessor(model_file="pieces.model")
    facts:
      model.pad_id(), model.eos_id(), model.unk_id(), model.bos_id(): [0, 1, 2, -1]
      was_trained_with(vocab_size=240, pad_id=0, eos_id=1, unk_id=2, bos_id=-1): true

  - id: sentencepiece-byte-fallback
    title: Train a tokeniser that has no unknown characters
    instruction: >-
      Train a SentencePiece model of 520 pieces on data/corpus.txt that spells unknown characters
      as UTF-8 bytes, and that adds no dummy space at the start of a text. The model should end up
      in pieces.model.
    arguments:
      vocab_size: [520, 502]
      byte_fallback: [true, false]
      add_dummy_prefix: [false, true]
    oracle: [README#Model Training, README#Byte Fallback Behavior, README#Text Normalization]
    outputs: [pieces.model]
    reference: |
      spm.SentencePieceTrainer.train(
          input="data/corpus.txt",
          model_prefix="pieces",
          vocab_size={{vocab_size}},
          byte_fallback={{byte_fallback}},
          add_dummy_prefix={{add_dummy_prefix}},
      )
    facts:
      saved().trainer_spec.byte_fallback, saved().normalizer_spec.add_dummy_prefix: [true, false]
      was_trained_with(vocab_size=520, byte_fallback=True, add_dummy_prefix=False): true

  - id: sentencepiece-encode
    title: Encode sentences as ids
    instruction: >-
      Train SentencePiece on data/corpus.txt with 300 pieces. Then encode each line of
      data/other.txt as ids, with the id for the end of a sentence added, and write the list of
      those lists to ids.json.
    arguments:
      vocab_size: [300, 330]
      add_eos: [true, false]
    oracle: [README#Model Training, README#Input Types & Batch Processing]
    outputs: [ids.json]
    reference: |
      import json

      spm.SentencePieceTrainer.train(input="data/corpus.txt", model_prefix="pieces", vocab_size={{vocab_size}})
      model = spm.SentencePieceProcessor(model_file="pieces.model")
      with open("data/other.txt") as text, open("ids.json", "w") as file:
          json.dump(model.encode(text.read().splitlines(), add_eos={{add_eos}}), file)
    facts:
      json.load(open("ids.json")) == trained(vocab_size=300).encode(lines(), add_eos=True): true

  - id: sentencepiece-nbest
    title: List the best segmentations of a sentence
    instruction: >-
      Train SentencePiece on data/corpus.txt with 260 pieces, and find the 7 best segmentations of
      the first line of data/other.txt. Write them to best.json, as a list of lists of pieces.
    arguments:
      vocab_size: [260, 160]
      nbest_size: [7, 17]
    oracle: [README#Model Training, README#Input Types & Batch Processing]
    outputs: [best.json]
    reference: |
      import json

      spm.SentencePieceTrainer.train(input="data/corpus.txt", model_prefix="pieces", vocab_size={{vocab_size}})
      model = spm.SentencePieceProcessor(model_file="pieces.model")
      with open("data/other.txt") as text, open("best.json", "w") as file:
          json.dump(model.nbest_encode(text.readline().strip(), nbest_size={{nbest_size}}, return_type=str), file)
    facts:
      json.load(open("best.json")) == trained(vocab_size=260).nbest_encode_as_pieces(lines()[0], 7): true
