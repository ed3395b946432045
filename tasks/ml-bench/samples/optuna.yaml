name: optuna
package: optuna
summary: >-
  Optuna, a hyperparameter optimisation framework with a command line: studies, trials, samplers,
  pruners and storage
pages: [optuna --help, optuna best-trial --help, optuna.load_study]
imports: |
  import optuna
setup: |
  import optuna

  def stored(name):
      return optuna.load_study(study_name=name, storage="sqlite:///studies.db")

  def directions(study):
      return [it.name for it in study.directions]

  def space(trial):
      return {name: vars(it) for name, it in trial.distributions.items()}

  def tried(study, name):
      return [trial.params[name] for trial in study.trials]

  def drawn(sampler, count, *bounds, **more):
      study = optuna.create_study(sampler=sampler)
      return [study.ask().suggest_float("x", *bounds, **more) for _ in range(count)]
samples:
  - id: optuna-create-study
    title: Create a study of two objectives
    language: shell
    instruction: >-
      With Optuna's command line, create a study named size-and-accuracy in the SQLite file
      studies.db. It has two objectives: the first is to be minimised and the second maximised.
    arguments:
      study-name: [size-and-accuracy, size]
      storage: ["sqlite:///studies.db", "sqlite:///study.db"]
      directions: [[minimize, maximize], [maximize, minimize]]
    oracle: [optuna create-study --help]
    outputs: [studies.db]
    reference: |
      optuna create-study --storage {{storage}} --study-name {{study-name}} --directions {{directions}}
    facts:
      directions(stored("size-and-accuracy")): [MINIMIZE, MAXIMIZE]

  - id: optuna-user-attribute
    title: Label a study
    language: shell
    instruction: >-
      Using Optuna's command line, make a study named churn that maximises, in the SQLite file
      studies.db, and give it the user attribute dataset with the value spring-export.
    arguments:
      study-name: [churn, churn2]
      direction: [maximize, minimize]
      key: [dataset, data]
      value: [spring-export, spring]
    oracle: [optuna create-study --help, optuna study set-user-attr --help]
    outputs: [studies.db]
    reference: |
      export OPTUNA_STORAGE=sqlite:///studies.db
      optuna create-study --storage $OPTUNA_STORAGE --study-name {{study-name}} --direction {{direction}}
      optuna study set-user-attr --storage $OPTUNA_STORAGE --study-name {{study-name}} --key {{key}} --value {{value}}
    facts:
      directions(stored("churn")): [MAXIMIZE]
      stored("churn").user_attrs: { dataset: spring-export }

  - id: optuna-ask-and-tell
    title: Report a result from the command line
    language: shell
    instruction: >-
      I ran an experiment by hand. With Optuna's command line, create the study manual in the
      SQLite file studies.db, ask it for one trial with no parameters, and tell it that this trial
      scored 0.734.
    arguments:
      study-name: [manual, hand]
      values: [0.734, 0.7345]
    oracle: [optuna create-study --help, optuna ask --help, optuna tell --help]
    outputs: [studies.db]
    reference: |
      optuna create-study --storage sqlite:///studies.db --study-name {{study-name}}
      optuna ask --storage sqlite:///studies.db --study-name {{study-name}}
      optuna tell --storage sqlite:///studies.db --study-name {{study-name}} --trial-number 0 --values {{values}}
    facts:
      list((it.state.name, it.value) for it in stored("manual").trials): [[COMPLETE, 0.734]]

  - id: optuna-pruned-trial
    title: List a study's trials as YAML
    language: shell
    instruction: >-
      With Optuna's command line, create the study sweep in the SQLite file studies.db, start one
      trial with no parameters, and mark that trial as pruned. Then list the study's trials in
      YAML, into trials.yaml.
    arguments:
      study-name: [sweep, sweeps]
      state: [pruned, fail]
      format|f: [yaml, table]
    oracle: [optuna ask --help, optuna tell --help, optuna trials --help]
    outputs: [studies.db, trials.yaml]
    reference: |
      storage=sqlite:///studies.db
      optuna create-study --storage $storage --study-name {{study-name}}
      optuna ask --storage $storage --study-name {{study-name}}
      optuna tell --storage $storage --study-name {{study-name}} --trial-number 0 --state {{state}}
      optuna trials --storage $storage --study-name {{study-name}} --format {{format}} > trials.yaml
    load: |
      import yaml
      text = open("trials.yaml").read()
    facts:
      list(it.state.name for it in stored("sweep").trials): [PRUNED]
      text[0], [it["state"] for it in yaml.safe_load(text)]: ["-", [PRUNED]]

  - id: optuna-random-search
    title: Search at random on a log scale
    instruction: >-
      Use Optuna to minimise (x - 0.01) ** 2 over 12 trials, with x a float from 0.0001 to 0.5 on
      a log scale, drawn by the random sampler with the seed 5. Name the study rate and keep it in
      the SQLite file studies.db.
    arguments:
      n_trials: [12, 21]
      low: [0.0001, 0.001]
      high: [0.5, 5]
      log: [true, false]
      seed: [5, 50]
    oracle: [optuna.create_study, optuna.samplers.RandomSampler, optuna.trial.Trial.suggest_float]
    outputs: [studies.db]
    reference: |

      def objective(trial):
          return (trial.suggest_float("x", low={{low}}, high={{high}}, log={{log}}) - 0.01) ** 2

      sampler = optuna.samplers.RandomSampler(seed={{seed}})
      study = optuna.create_study(study_name="rate", storage="sqlite:///studies.db", sampler=sampler)
      study.optimize(objective, n_trials={{n_trials}})
    load: |
      study = stored("rate")
      due = np.array(drawn(optuna.samplers.RandomSampler(5), 12, 0.0001, 0.5, log=True))
    facts:
      directions(study): [MINIMIZE]
      same(tried(study, "x"), due): true
      same([it.value for it in study.trials], (due - 0.01) ** 2): true

  - id: optuna-tpe
    title: Search with a tree-structured Parzen estimator
    instruction: >-
      Maximise -(x - 2) ** 2 with Optuna, for a float x from -10 to 10. Run 15 trials of the TPE
      sampler with the seed 8, of which only the first 4 are random. Name the study peak and keep
      it in the SQLite file studies.db.
    arguments:
      direction: [maximize, minimize]
      n_trials: [15, 5]
      seed: [8, 80]
      n_startup_trials: [4, 10]
    oracle: [optuna.create_study, optuna.samplers.TPESampler, optuna.study.Study.optimize]
    outputs: [studies.db]
    reference: |

      study = optuna.create_study(
          study_name="peak",
          storage="sqlite:///studies.db",
          direction={{direction}},
          sampler=optuna.samplers.TPESampler(seed={{seed}}, n_startup_trials={{n_startup_trials}}),
      )
      study.optimize(lambda trial: -((trial.suggest_float("x", -10, 10) - 2) ** 2), n_trials={{n_trials}})
    load: |
      due = optuna.create_study(direction="maximize", sampler=optuna.samplers.TPESampler(seed=8, n_startup_trials=4))
      due.optimize(lambda trial: -((trial.suggest_float("x", -10, 10) - 2) ** 2), n_trials=15)
    facts:
      directions(stored("peak")): [MAXIMIZE]
      same(tried(stored("peak"), "x"), tried(due, "x")): true

  - id: optuna-enqueue
    title: Try known settings first
    instruction: >-
      Create an Optuna study named batch in the SQLite file studies.db, whose objective returns
      the integer parameter size, which runs from 16 to 256 in steps of 16. Queue the size 96 to
      be tried first, and run 6 trials in all.
    arguments:
      low: [16, 32]
      high: [256, 512]
      step: [16, 8]
      size: [96, 64]
      n_trials: [6, 7]
    oracle: [optuna.study.Study.enqueue_trial, optuna.trial.Trial.suggest_int]
    outputs: [studies.db]
    reference: |

      study = optuna.create_study(study_name="batch", storage="sqlite:///studies.db")
      study.enqueue_trial({"size": {{size}}})
      study.optimize(lambda trial: trial.suggest_int("size", low={{low}}, high={{high}}, step={{step}}), n_trials={{n_trials}})
    load: trials = stored("batch").trials
    facts:
      len(trials), trials[0].value: [6, 96]
      trials[0].system_attrs["fixed_params"]: { size: 96 }
      space(trials[-1]): { size: { low: 16, high: 256, step: 16, log: false } }
      all(it.value == it.params["size"] for it in trials): true

  - id: optuna-threshold-pruner
    title: Prune trials that pass a threshold
    instruction: >-
      In an Optuna study named diverging, kept in the SQLite file studies.db, run one trial that
      reports the loss step * 0.5 at each step from 0 to 29, and is pruned as soon as its pruner
      says so. Use the threshold pruner with an upper limit of 2.2, checking only every 4 steps.
    arguments:
      upper: [2.2, 4.2]
      interval_steps: [4, 3]
    oracle: [optuna.pruners.ThresholdPruner, optuna.trial.Trial.report]
    outputs: [studies.db]
    reference: |

      def objective(trial):
          for step in range(30):
              trial.report(step * 0.5, step)
              if trial.should_prune():
                  raise optuna.TrialPruned
          return step * 0.5

      pruner = optuna.pruners.ThresholdPruner(upper={{upper}}, interval_steps={{interval_steps}})
      study = optuna.create_study(study_name="diverging", storage="sqlite:///studies.db", pruner=pruner)
      study.optimize(objective, n_trials=1)
    facts:
      list((it.state.name, it.last_step, it.value) for it in stored("diverging").trials):
        [[PRUNED, 8, 4]]
