name: statsmodels
package: statsmodels
summary: >-
  Statistical models and tests in Python: linear, generalised, robust and quantile regression,
  smoothing, and time series analysis and forecasting
pages: [statsmodels.tools.add_constant]
imports: |
  import numpy as np
  import pandas as pd
  import statsmodels.api as sm
setup: |
  import pandas as pd
  import statsmodels.api as sm

  def read(name):
      return pd.read_csv(f"data/{name}.csv")

  def saved(name):
      return np.load(f"{name}.npy")
samples:
  - id: statsmodels-robust-errors
    title: Get standard errors that allow for heteroscedasticity
    instruction: >-
      Regress price on a constant, x1 and x2, in that order, by ordinary least squares in
      statsmodels. The data is data/prices.csv. Use the HC3 covariance, and save the 90%
      confidence intervals of the three coefficients (alpha 0.1) to intervals.npy with NumPy, one
      row for each.
    arguments:
      cov_type: [HC3, HC0]
      alpha: [0.1, 0.01]
    oracle:
      - statsmodels.regression.linear_model.OLS.fit
      - statsmodels.regression.linear_model.RegressionResults.conf_int
    outputs: [intervals.npy]
    reference: |
      rows = pd.read_csv("data/prices.csv")
      fit = sm.OLS(rows["price"], sm.add_constant(rows[["x1", "x2"]])).fit(cov_type={{cov_type}})
      np.save("intervals.npy", fit.conf_int(alpha={{alpha}}))
    load: |
      model = sm.OLS.from_formula("price ~ x1 + x2", read("prices"))
      either = [model.fit(cov_type="HC3", use_t=it).conf_int(0.1) for it in (False, True)]
    facts:
      any(same(saved("intervals"), due) for due in either): true

  - id: statsmodels-negative-binomial
    title: Fit a negative binomial GLM
    instruction: >-
      The visits in data/visits.csv vary more than a Poisson count would. With statsmodels, fit a
      generalised linear model of visits on a constant, age and distance, in that order, in the
      negative binomial family with alpha fixed at 0.4. Save the coefficients' standard errors to
      errors.npy with NumPy.
    arguments:
      alpha: [0.4, 4]
    oracle:
      - statsmodels.genmod.generalized_linear_model.GLM
      - statsmodels.genmod.families.NegativeBinomial
    outputs: [errors.npy]
    reference: |
      rows = pd.read_csv("data/visits.csv")
      family = sm.families.NegativeBinomial(alpha={{alpha}})
      model = sm.GLM(rows["visits"], sm.add_constant(rows[["age", "distance"]]), family=family)
      np.save("errors.npy", model.fit().bse)
    load: |
      family = sm.families.NegativeBinomial(alpha=0.4)
      due = sm.GLM.from_formula("visits ~ age + distance", read("visits"), family=family).fit().bse
    facts:
      same(saved("errors"), due): true

  - id: statsmodels-arima
    title: Forecast with ARIMA
    instruction: >-
      Forecast the next 9 months of data/sales.csv with the ARIMA class of statsmodels: 2
      autoregressive terms, 1 difference, no moving-average term, and a linear time trend. Save
      the forecast to forecast.npy with NumPy.
    arguments:
      order: [[2, 1, 0], [1, 1, 0]]
      trend: [t, n]
      steps: [9, 19]
    oracle: [statsmodels.tsa.arima.model.ARIMA]
    outputs: [forecast.npy]
    reference: |
      sales = pd.read_csv("data/sales.csv")["sales"]
      fit = sm.tsa.ARIMA(sales, order={{order}}, trend={{trend}}).fit()
      np.save("forecast.npy", fit.forecast(steps={{steps}}))
    load: due = sm.tsa.ARIMA(read("sales").sales, order=(2, 1, 0), trend="t").fit().forecast(9)
    facts:
      same(saved("forecast"), due): true

  - id: statsmodels-holt-winters
    title: Forecast with Holt-Winters smoothing
    instruction: >-
      Apply the Holt-Winters exponential smoothing of statsmodels to data/sales.csv, with an
      additive trend and a multiplicative season of 12 months. Fix the level's smoothing at 0.35
      and let the rest be estimated. Save the forecast for 6 months to forecast.npy with NumPy.
    arguments:
      trend: [add, null]
      seasonal: [mul, add]
      seasonal_periods: [12, 4]
      smoothing_level: [0.35, 0.85]
      steps: [6, 16]
    oracle:
      - statsmodels.tsa.holtwinters.ExponentialSmoothing
      - statsmodels.tsa.holtwinters.ExponentialSmoothing.fit
    outputs: [forecast.npy]
    reference: |
      sales = pd.read_csv("data/sales.csv")["sales"]
      model = sm.tsa.ExponentialSmoothing(sales, trend={{trend}}, seasonal={{seasonal}}, seasonal_periods={{seasonal_periods}})
      np.save("forecast.npy", model.fit(smoothing_level={{smoothing_level}}).forecast(steps={{steps}}))
    load: |
      model = sm.tsa.ExponentialSmoothing(read("sales").sales, trend="add", seasonal="mul", seasonal_periods=12)
      due = model.fit(smoothing_level=0.35).forecast(6)
    facts:
      same(saved("forecast"), due): true

  - id: statsmodels-stl
    title: Take the season out of a series
    instruction: >-
      Decompose data/sales.csv with STL from statsmodels. The period is 12, the seasonal smoother
      should be 15 long, and the fit should be robust to outliers. Save the seasonal component to
      season.npy with NumPy.
    arguments:
      period: [12, 6]
      seasonal: [15, 7]
      robust: [true, false]
    oracle: [statsmodels.tsa.seasonal.STL]
    outputs: [season.npy]
    reference: |
      sales = pd.read_csv("data/sales.csv")["sales"]
      np.save("season.npy", sm.tsa.STL(sales, period={{period}}, seasonal={{seasonal}}, robust={{robust}}).fit().seasonal)
    load: due = sm.tsa.STL(read("sales").sales, period=12, seasonal=15, robust=True).fit().seasonal
    facts:
      same(saved("season"), due): true

  - id: statsmodels-unit-root
    title: Test a series for a unit root
    instruction: >-
      Is data/sales.csv stationary around a trend? Run the augmented Dickey-Fuller test of
      statsmodels with a constant and a linear trend, and exactly 14 lags, with no search for the
      number of lags. Write the test statistic and the p-value to test.json, as a list of two
      numbers.
    arguments:
      regression: [ct, c]
      maxlag: [14, 4]
      autolag: [null, BIC]
    oracle: [statsmodels.tsa.stattools.adfuller]
    outputs: [test.json]
    reference: |
      import json

      sales = pd.read_csv("data/sales.csv")["sales"]
      result = sm.tsa.adfuller(sales, regression={{regression}}, maxlag={{maxlag}}, autolag={{autolag}})
      with open("test.json", "w") as file:
          json.dump([result[0], result[1]], file)
    load: due = sm.tsa.adfuller(read("sales").sales, regression="ct", maxlag=14, autolag=None)
    facts:
      same(json.load(open("test.json")), [due[0], due[1]]): true

  - id: statsmodels-quantile
    title: Fit a quantile regression
    instruction: >-
      I care about the expensive end of data/prices.csv. With statsmodels, fit the 0.85 quantile
      of price on a constant, x1 and x4, in that order, and save the three coefficients to
      coefficients.npy with NumPy.
    arguments:
      q: [0.85, 0.8]
    oracle:
      - statsmodels.regression.quantile_regression.QuantReg
      - statsmodels.regression.quantile_regression.QuantReg.fit
    outputs: [coefficients.npy]
    reference: |
      rows = pd.read_csv("data/prices.csv")
      fit = sm.QuantReg(rows["price"], sm.add_constant(rows[["x1", "x4"]])).fit(q={{q}})
      np.save("coefficients.npy", fit.params)
    load: due = sm.QuantReg.from_formula("price ~ x1 + x4", read("prices")).fit(q=0.85).params
    facts:
      same(saved("coefficients"), due): true

  - id: statsmodels-lowess
    title: Smooth a scatter plot with LOWESS
    instruction: >-
      Smooth price against x1 in data/prices.csv with the LOWESS of statsmodels. Each estimate
      should use 0.2 of the data, with 1 round of reweighting. Save only the smoothed prices, in
      the order of the file's rows, to smooth.npy with NumPy.
    arguments:
      frac: [0.2, 0.25]
      it: [1, 10]
      return_sorted: [false, true]
    oracle: [statsmodels.nonparametric.smoothers_lowess.lowess]
    outputs: [smooth.npy]
    reference: |
      rows = pd.read_csv("data/prices.csv")
      smooth = sm.nonparametric.lowess(rows["price"], rows["x1"], frac={{frac}}, it={{it}}, return_sorted={{return_sorted}})
      np.save("smooth.npy", smooth)
    load: |
      rows = read("prices")
      due = sm.nonparametric.lowess(rows.price, rows.x1, frac=0.2, it=1, return_sorted=False)
    facts:
      same(saved("smooth"), due): true

  - id: statsmodels-partial-autocorrelation
    title: Estimate partial autocorrelations
    instruction: >-
      Estimate the partial autocorrelations of data/sales.csv up to lag 14 with statsmodels, by
      Burg's method. Save them, from lag 0 on, to pacf.npy with NumPy.
    arguments:
      nlags: [14, 41]
      method: [burg, ols]
    oracle: [statsmodels.tsa.stattools.pacf]
    outputs: [pacf.npy]
    reference: |
      sales = pd.read_csv("data/sales.csv")["sales"]
      np.save("pacf.npy", sm.tsa.pacf(sales, nlags={{nlags}}, method={{method}}))
    load: due = sm.tsa.pacf(read("sales").sales, nlags=14, method="burg")
    facts:
      same(saved("pacf"), due): true
