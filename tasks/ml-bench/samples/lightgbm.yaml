name: lightgbm
package: lightgbm
summary: >-
  LightGBM, fast gradient boosting of decision trees, for classification, regression and ranking
pages: [lightgbm.Dataset, lightgbm.Booster.save_model]
imports: |
  import lightgbm as lgb
  import numpy as np
  import pandas as pd
setup: |
  import lightgbm as lgb
  import pandas as pd

  def split(name):
      frame = pd.read_csv(f"data/{name}.csv")
      return frame.iloc[:, :6], frame.iloc[:, 6]

  def settings(model, *names):
      return [model.params[name] for name in names]

  def was_trained_on(model, name):
      X, y = split(name)
      params = {key: value for key, value in model.params.items() if key != "num_iterations"}
      again = lgb.train({**params, "verbosity": -1}, lgb.Dataset(X, y), model.current_iteration())
      return same(model.predict(X), again.predict(X))
samples:
  - id: lightgbm-binary
    title: Boost a binary classifier
    instruction: >-
      Train LightGBM on all of data/churn.csv with the binary objective: 40 rounds, 12 leaves a
      tree and a learning rate of 0.07. Save the booster in LightGBM's text format as model.txt.
    arguments:
      objective: [binary, regression]
      num_boost_round|n_estimators|num_iterations: [40, 4]
      num_leaves: [12, 21]
      learning_rate: [0.07, 0.7]
    oracle: [lightgbm.train, lightgbm.LGBMClassifier]
    outputs: [model.txt]
    reference: |
      rows = pd.read_csv("data/churn.csv")
      params = {"objective": {{objective}}, "num_leaves": {{num_leaves}}, "learning_rate": {{learning_rate}}}
      train = lgb.Dataset(rows.drop(columns="label"), rows["label"])
      lgb.train(params, train, num_boost_round={{num_boost_round}}).save_model("model.txt")
    load: &model model = lgb.Booster(model_file="model.txt")
    facts:
      settings(model, "objective", "num_leaves", "learning_rate"): [binary, 12, 0.07]
      model.current_iteration(): 40
      was_trained_on(model, "churn"): true

  - id: lightgbm-quantile
    title: Boost a quantile regressor
    instruction: >-
      I need an upper bound on the price in data/prices.csv. Train LightGBM on every row for 25
      rounds with the quantile objective at 0.8, and no fewer than 35 rows in a leaf. Save the
      booster in LightGBM's text format as model.txt.
    arguments:
      objective: [quantile, huber]
      alpha: [0.8, 0.2]
      min_child_samples|min_data_in_leaf: [35, 3]
      n_estimators|num_boost_round|num_iterations: [25, 52]
    oracle: [lightgbm.LGBMRegressor]
    outputs: [model.txt]
    reference: |
      rows = pd.read_csv("data/prices.csv")
      model = lgb.LGBMRegressor(
          objective={{objective}}, alpha={{alpha}}, min_child_samples={{min_child_samples}}, n_estimators={{n_estimators}}
      )
      model.fit(rows.drop(columns="price"), rows["price"]).booster_.save_model("model.txt")
    load: *model
    facts:
      settings(model, "objective", "alpha", "min_data_in_leaf"): [quantile, 0.8, 35]
      model.current_iteration(): 25
      was_trained_on(model, "prices"): true

  - id: lightgbm-multiclass
    title: Boost a classifier of three classes
    instruction: >-
      Predict the grade in data/grades.csv with LightGBM's softmax objective. Train on all rows for
      15 rounds, with trees of depth 3 at most and an L2 penalty of 2.5. Save the booster in
      LightGBM's text format as model.txt.
    arguments:
      n_estimators|num_boost_round|num_iterations: [15, 5]
      max_depth: [3, 30]
      reg_lambda|lambda_l2: [2.5, 25]
    oracle: [lightgbm.LGBMClassifier]
    outputs: [model.txt]
    reference: |
      rows = pd.read_csv("data/grades.csv")
      model = lgb.LGBMClassifier(n_estimators={{n_estimators}}, max_depth={{max_depth}}, reg_lambda={{reg_lambda}})
      model.fit(rows.drop(columns="grade"), rows["grade"]).booster_.save_model("model.txt")
    load: *model
    facts:
      settings(model, "objective", "num_class", "max_depth", "lambda_l2"): [multiclass, 3, 3, 2.5]
      model.current_iteration(): 15
      was_trained_on(model, "grades"): true

  - id: lightgbm-bagging
    title: Sample rows and columns while boosting
    instruction: >-
      Train a LightGBM regressor for the price on all of data/prices.csv, for 30 rounds. Every 2
      rounds it should draw a new 0.6 of the rows, and each tree should see 0.5 of the features.
      Save the booster in LightGBM's text format as model.txt.
    arguments:
      subsample|bagging_fraction: [0.6, 0.9]
      subsample_freq|bagging_freq: [2, 0]
      colsample_bytree|feature_fraction: [0.5, 1]
      n_estimators|num_boost_round|num_iterations: [30, 3]
    oracle: [lightgbm.LGBMRegressor]
    outputs: [model.txt]
    reference: |
      rows = pd.read_csv("data/prices.csv")
      model = lgb.LGBMRegressor(
          subsample={{subsample}}, subsample_freq={{subsample_freq}}, colsample_bytree={{colsample_bytree}}, n_estimators={{n_estimators}}
      )
      model.fit(rows.drop(columns="price"), rows["price"]).booster_.save_model("model.txt")
    load: *model
    facts:
      settings(model, "bagging_fraction", "bagging_freq", "feature_fraction"): [0.6, 2, 0.5]
      model.current_iteration(): 30
      was_trained_on(model, "prices"): true

  - id: lightgbm-early-stopping
    title: Stop boosting early
    instruction: >-
      Train a LightGBM regressor for the price on the first 300 rows of data/prices.csv, with a
      learning rate of 0.3, and validate on the other 100. Stop once the validation loss has not
      improved for 4 rounds, and after 100 at the latest. Write the validation loss (l2) of every
      round that was run to losses.json, as a list.
    arguments:
      learning_rate: [0.3, 0.2]
      stopping_rounds|early_stopping_rounds|early_stopping_round: [4, 14]
    oracle: [lightgbm.early_stopping, lightgbm.record_evaluation, lightgbm.train]
    outputs: [losses.json]
    reference: |
      import json

      rows = pd.read_csv("data/prices.csv")
      features, price = rows.drop(columns="price"), rows["price"]
      train = lgb.Dataset(features[:300], price[:300])
      history = {}
      lgb.train(
          {"objective": "regression", "learning_rate": {{learning_rate}}},
          train,
          valid_sets=[train.create_valid(features[300:], price[300:])],
          callbacks=[lgb.early_stopping(stopping_rounds={{stopping_rounds}}), lgb.record_evaluation(history)],
      )
      with open("losses.json", "w") as file:
          json.dump(history["valid_0"]["l2"], file)
    load: |
      X, y = split("prices")
      model = lgb.LGBMRegressor(learning_rate=0.3, verbosity=-1)
      model.fit(X[:300], y[:300], eval_set=[(X[300:], y[300:])], callbacks=[lgb.early_stopping(4)])
    facts:
      same(json.load(open("losses.json")), model.evals_result_["valid_0"]["l2"]): true

  - id: lightgbm-cross-validation
    title: Cross-validate a booster
    instruction: >-
      Use LightGBM's own cross-validation on data/churn.csv, with the binary objective, 4 folds
      that are not stratified, and 12 rounds. Write the mean AUC after each round to auc.json, as a
      list.
    arguments:
      nfold: [4, 5]
      stratified: [false, true]
      num_boost_round|num_iterations: [12, 120]
    oracle: [lightgbm.cv]
    outputs: [auc.json]
    reference: |
      import json

      rows = pd.read_csv("data/churn.csv")
      train = lgb.Dataset(rows.drop(columns="label"), rows["label"])
      params = {"objective": "binary", "metric": "auc"}
      scores = lgb.cv(params, train, num_boost_round={{num_boost_round}}, nfold={{nfold}}, stratified={{stratified}})
      with open("auc.json", "w") as file:
          json.dump(scores["valid auc-mean"], file)
    load: |
      params = {"objective": "binary", "metric": "auc", "verbosity": -1}
      due = lgb.cv(params, lgb.Dataset(*split("churn")), 12, nfold=4, stratified=False)
    facts:
      same(json.load(open("auc.json")), due["valid auc-mean"]): true

  - id: lightgbm-importance
    title: Measure feature importance by gain
    instruction: >-
      Which features drive the price in data/prices.csv? Train a LightGBM regressor on all rows
      for 20 rounds with 8 leaves a tree, and save each feature's importance, measured as total
      gain, to importance.npy with NumPy.
    arguments:
      num_boost_round|n_estimators|num_iterations: [20, 2]
      num_leaves: [8, 18]
      importance_type: [gain, split]
    oracle: [lightgbm.Booster.feature_importance, lightgbm.train]
    outputs: [importance.npy]
    reference: |
      rows = pd.read_csv("data/prices.csv")
      train = lgb.Dataset(rows.drop(columns="price"), rows["price"])
      model = lgb.train({"num_leaves": {{num_leaves}}}, train, num_boost_round={{num_boost_round}})
      np.save("importance.npy", model.feature_importance(importance_type={{importance_type}}))
    load: |
      model = lgb.train({"num_leaves": 8, "verbosity": -1}, lgb.Dataset(*split("prices")), 20)
    facts:
      same(np.load("importance.npy"), model.feature_importance("gain")): true

  - id: lightgbm-contributions
    title: Explain a booster's predictions
    instruction: >-
      Train LightGBM with the binary objective on all of data/churn.csv for 30 rounds. Then, from
      its first 10 rounds only, have it compute each feature's contribution to the prediction for
      every row. Save that matrix, with its column for the expected value, to contributions.npy
      with NumPy.
    arguments:
      objective: [binary, regression]
      num_iteration: [10, 30]
      pred_contrib: [true, false]
    oracle: [lightgbm.Booster.predict, lightgbm.train]
    outputs: [contributions.npy]
    reference: |
      rows = pd.read_csv("data/churn.csv")
      features = rows.drop(columns="label")
      model = lgb.train({"objective": {{objective}}}, lgb.Dataset(features, rows["label"]), 30)
      np.save("contributions.npy", model.predict(features, num_iteration={{num_iteration}}, pred_contrib={{pred_contrib}}))
    load: |
      X, y = split("churn")
      model = lgb.train({"objective": "binary", "verbosity": -1}, lgb.Dataset(X, y), 10)
    facts:
      same(np.load("contributions.npy"), model.predict(X, pred_contrib=True)): true
