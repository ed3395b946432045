import type { VNode } from "preact";
import { EFFORTS, effortChart, failureChart } from "../src/charts.ts";
import type { Overview } from "../src/overview.ts";
import { go } from "./address.ts";
import { ChartView } from "./chart-view.tsx";
import { Filter } from "./filter.tsx";
import { Header } from "./header.tsx";
import { HeatMap } from "./heat-map.tsx";
import { RunList } from "./run-list.tsx";
import { useJson } from "./use-json.ts";

function Charts({ totals, effort, failureModes, counts }: Overview): VNode {
  const [efforts, failures] = [effortChart(totals, effort), failureChart(failureModes)];
  return (
    <div class="columns">
      <section id="effort">
        <h2>
          Success against{" "}
          <select
            aria-label="Kind of cost"
            value={effort}
            onChange={(it) => go({ effort: it.currentTarget.value })}
          >
            {Object.entries(EFFORTS).map(([value, [title]]) => (
              <option key={value} value={value}>
                {title}
              </option>
            ))}
          </select>
        </h2>
        {efforts ? (
          <ChartView
            option={efforts}
            height={340}
            label="Each agent's success rate against its cost"
          />
        ) : (
          <p class="muted">No agent has both a graded run and a known cost of this kind.</p>
        )}
      </section>
      <section id="failure-modes">
        <h2>
          Failure modes{" "}
          {counts.unanalysed > 0 && (
            <span class="muted">{counts.unanalysed} logs still to read</span>
          )}
        </h2>
        {failures ? (
          <ChartView
            option={failures}
            height={340}
            label="The share of each agent's runs with each failure mode"
            onPick={({ mode }) => go({ mode, page: undefined }, { replace: false })}
          />
        ) : (
          <p class="muted">None was found.</p>
        )}
      </section>
    </div>
  );
}

export function OverviewScreen({ address }: { address: URLSearchParams }): VNode {
  const { value: overview, error } = useJson<Overview>(`api/overview?${address}`, () => true);
  if (!overview) return <Header title="" error={error} />;
  const { all, pending } = overview.counts;
  return (
    <>
      <Header
        title={overview.title}
        error={error}
        status={pending > 0 ? `${all - pending} of ${all} runs done` : undefined}
        keys="j k runs · Enter open · / search"
      />
      <main>
        <div class="controls">
          {Object.entries(overview.choices).map(([name, choices]) => (
            <Filter key={name} name={name} choices={choices} />
          ))}
          {address.size > 0 && <a href="./#">Clear filters</a>}
        </div>
        <section id="success">
          <h2>
            Success rate (%) <span class="muted">{overview.success}, with its 95% interval</span>
          </h2>
          <HeatMap {...overview} />
        </section>
        <Charts {...overview} />
        <RunList {...overview} />
      </main>
    </>
  );
}
