name: xgboost
package: xgboost
summary: >-
  XGBoost, scalable gradient boosting with tree and linear boosters, for classification,
  regression and ranking
pages: [xgboost.DMatrix, xgboost.Booster.save_model]
imports: |
  import numpy as np
  import pandas as pd
  import xgboost as xgb
setup: |
  import pandas as pd
  import xgboost as xgb

  def matrix(name, rows=slice(None)):
      frame = pd.read_csv(f"data/{name}.csv")[rows]
      return xgb.DMatrix(frame.iloc[:, :6], frame.iloc[:, 6])

  # A saved model keeps its trees, and not the settings that grew them.
  def is_as_trained_with(name, rounds, **params):
      rows = matrix(name)
      found = xgb.Booster(model_file="model.json").predict(rows, validate_features=False)
      return same(found, xgb.train(params, rows, rounds).predict(rows))
samples:
  - id: xgboost-classifier
    title: Boost a classifier of rare events
    instruction: >-
      Few customers in data/churn.csv leave. Train an XGBoost classifier with logistic loss on all
      rows, weighting the positive class by 3.5, with 30 trees of depth 3 and a learning rate of
      0.2. Save it in XGBoost's JSON format as model.json.
    arguments:
      scale_pos_weight: [3.5, 35]
      n_estimators|num_boost_round: [30, 300]
      max_depth: [3, 4]
      learning_rate|eta: [0.2, 0.02]
    oracle: [xgboost.XGBClassifier]
    outputs: [model.json]
    reference: |
      rows = pd.read_csv("data/churn.csv")
      model = xgb.XGBClassifier(
          scale_pos_weight={{scale_pos_weight}}, n_estimators={{n_estimators}}, max_depth={{max_depth}}, learning_rate={{learning_rate}}
      )
      model.fit(rows.drop(columns="label"), rows["label"]).save_model("model.json")
    facts:
      is_as_trained_with("churn", 30, objective="binary:logistic", scale_pos_weight=3.5, max_depth=3, eta=0.2): true

  - id: xgboost-regularised
    title: Regularise a boosted regressor
    instruction: >-
      My XGBoost model of the price in data/prices.csv overfits. Train one on all rows for 25
      rounds with an L1 penalty of 1.5 on the leaf weights, a minimum child weight of 8, and no
      split that reduces the loss by less than 6. Save it in XGBoost's JSON format as model.json.
    arguments:
      n_estimators|num_boost_round: [25, 5]
      reg_alpha|alpha: [1.5, 15]
      min_child_weight: [8, 18]
      gamma|min_split_loss: [6, 0.6]
    oracle: [xgboost.XGBRegressor]
    outputs: [model.json]
    reference: |
      rows = pd.read_csv("data/prices.csv")
      model = xgb.XGBRegressor(
          n_estimators={{n_estimators}}, reg_alpha={{reg_alpha}}, min_child_weight={{min_child_weight}}, gamma={{gamma}}
      )
      model.fit(rows.drop(columns="price"), rows["price"]).save_model("model.json")
    facts:
      is_as_trained_with("prices", 25, alpha=1.5, min_child_weight=8, gamma=6): true

  - id: xgboost-monotone
    title: Constrain a booster to be monotone
    instruction: >-
      In data/prices.csv the price should never fall as x1 grows, and never rise as x2 grows.
      Train an XGBoost regressor on all rows under those two constraints, for 20 rounds at depth
      4. Save it in XGBoost's JSON format as model.json.
    arguments:
      monotone_constraints: [[1, -1, 0, 0, 0, 0], [-1, 1, 0, 0, 0, 0]]
      n_estimators|num_boost_round: [20, 200]
      max_depth: [4, 2]
    oracle: [xgboost.XGBRegressor]
    outputs: [model.json]
    reference: |
      rows = pd.read_csv("data/prices.csv")
      model = xgb.XGBRegressor(
          monotone_constraints={{monotone_constraints}}, n_estimators={{n_estimators}}, max_depth={{max_depth}}
      )
      model.fit(rows.drop(columns="price"), rows["price"]).save_model("model.json")
    facts:
      is_as_trained_with("prices", 20, monotone_constraints=(1, -1, 0, 0, 0, 0), max_depth=4): true

  - id: xgboost-leafwise
    title: Grow trees leaf by leaf
    instruction: >-
      Train an XGBoost classifier that gives each grade's probability, on all of data/grades.csv,
      for 10 rounds. Grow each tree at the node with the highest change in loss, up to 7 leaves,
      from histograms of 32 bins. Save it in XGBoost's JSON format as model.json.
    arguments:
      grow_policy: [lossguide, depthwise]
      max_leaves: [7, 17]
      max_bin: [32, 64]
      n_estimators|num_boost_round: [10, 1]
    oracle: [xgboost.XGBClassifier]
    outputs: [model.json]
    reference: |
      rows = pd.read_csv("data/grades.csv")
      model = xgb.XGBClassifier(
          grow_policy={{grow_policy}}, max_leaves={{max_leaves}}, max_bin={{max_bin}}, n_estimators={{n_estimators}}
      )
      model.fit(rows.drop(columns="grade"), rows["grade"]).save_model("model.json")
    facts:
      is_as_trained_with("grades", 10, objective="multi:softprob", num_class=3, grow_policy="lossguide", max_leaves=7, max_bin=32): true

  - id: xgboost-early-stopping
    title: Stop boosting early
    instruction: >-
      Train an XGBoost regressor for the price on the first 300 rows of data/prices.csv, for up to
      200 rounds, and watch the mean absolute error on the other 100. Stop when it has not improved
      for 3 rounds. Write that error for every round that was run to errors.json, as a list.
    arguments:
      eval_metric: [mae, rmse]
      early_stopping_rounds|rounds: [3, 30]
    oracle: [xgboost.train]
    outputs: [errors.json]
    reference: |
      import json

      rows = pd.read_csv("data/prices.csv")
      train, held = (xgb.DMatrix(it.drop(columns="price"), it["price"]) for it in (rows[:300], rows[300:]))
      history = {}
      xgb.train(
          {"eval_metric": {{eval_metric}}},
          train,
          200,
          evals=[(held, "held")],
          early_stopping_rounds={{early_stopping_rounds}},
          evals_result=history,
      )
      with open("errors.json", "w") as file:
          json.dump(history["held"][{{eval_metric}}], file)
    load: |
      history = {}
      held = [(matrix("prices", slice(300, None)), "held")]
      xgb.train({"eval_metric": "mae"}, matrix("prices", slice(300)), 200, evals=held, early_stopping_rounds=3, evals_result=history)
    facts:
      same(json.load(open("errors.json")), history["held"]["mae"]): true

  - id: xgboost-cross-validation
    title: Cross-validate a booster
    instruction: >-
      Use XGBoost's own cross-validation on data/churn.csv with logistic loss: 8 rounds, 4
      stratified folds, and the seed 19 for the folds. Write the mean test AUC after each round to
      auc.json, as a list.
    arguments:
      num_boost_round: [8, 18]
      nfold: [4, 3]
      stratified: [true, false]
      seed: [19, 9]
    oracle: [xgboost.cv]
    outputs: [auc.json]
    reference: |
      rows = pd.read_csv("data/churn.csv")
      scores = xgb.cv(
          {"objective": "binary:logistic"},
          xgb.DMatrix(rows.drop(columns="label"), rows["label"]),
          num_boost_round={{num_boost_round}},
          nfold={{nfold}},
          stratified={{stratified}},
          metrics="auc",
          seed={{seed}},
      )
      scores["test-auc-mean"].to_json("auc.json", orient="values")
    load: |
      params = {"objective": "binary:logistic"}
      due = xgb.cv(params, matrix("churn"), 8, nfold=4, stratified=True, metrics="auc", seed=19)
    facts:
      same(json.load(open("auc.json")), due["test-auc-mean"]): true

  - id: xgboost-leaf-indices
    title: Turn rows into leaf indices
    instruction: >-
      I want to use a booster's leaves as features. Train an XGBoost regressor for the price on
      all of data/prices.csv, with 12 trees of depth 2, and save the index of the leaf that each
      row reaches in each tree to leaves.npy with NumPy.
    arguments:
      num_boost_round|n_estimators: [12, 21]
      max_depth: [2, 3]
    oracle: [xgboost.Booster.predict, xgboost.train]
    outputs: [leaves.npy]
    reference: |
      rows = pd.read_csv("data/prices.csv")
      train = xgb.DMatrix(rows.drop(columns="price"), rows["price"])
      model = xgb.train({"max_depth": {{max_depth}}}, train, num_boost_round={{num_boost_round}})
      np.save("leaves.npy", model.predict(train, pred_leaf=True))
    load: |
      rows = matrix("prices")
      due = xgb.train({"max_depth": 2}, rows, 12).predict(rows, pred_leaf=True)
    facts:
      same(np.load("leaves.npy"), due): true

  - id: xgboost-importance
    title: Measure feature importance by coverage
    instruction: >-
      Train XGBoost with logistic loss on all of data/churn.csv for 15 rounds. Write each feature's
      importance, as its total coverage over all splits, to importance.json: an object whose keys
      are x1 to x6.
    arguments:
      num_boost_round|n_estimators: [15, 150]
      importance_type: [total_cover, cover]
    oracle: [xgboost.Booster.get_score, xgboost.train]
    outputs: [importance.json]
    reference: |
      import json

      rows = pd.read_csv("data/churn.csv")
      train = xgb.DMatrix(rows.drop(columns="label"), rows["label"])
      model = xgb.train({"objective": "binary:logistic"}, train, num_boost_round={{num_boost_round}})
      with open("importance.json", "w") as file:
          json.dump(model.get_score(importance_type={{importance_type}}), file)
    load: |
      found = json.load(open("importance.json"))
      due = xgb.train({"objective": "binary:logistic"}, matrix("churn"), 15).get_score(importance_type="total_cover")
    facts:
      same([found[name] for name in due], list(due.values())): true
