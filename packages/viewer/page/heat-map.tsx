import type { Estimate } from "@mlproctor/analysis";
import { FORMATS, intervalText } from "@mlproctor/analysis/estimate-text";
import type { VNode } from "preact";
import type { Overview } from "../src/overview.ts";
import { linkTo } from "./address.ts";

function Rate({ of, runs, href }: { of?: Estimate; runs?: number; href: string }): VNode {
  if (!of) return <td class="heat" />;
  const [low = 0, high = 1] = of.interval ?? [];
  return (
    <td class="heat" style={{ "--heat": of.value ?? 0 }}>
      <a href={href}>
        {of.value === null ? (
          <small>{runs ? `0 of ${runs} graded` : "none graded"}</small>
        ) : (
          <>
            <b>{FORMATS.percent(of.value)}</b>{" "}
            <small>
              {intervalText(of, FORMATS.percent)} n={of.n}
            </small>
            <span class="range">
              <span style={{ left: `${low * 100}%`, right: `${100 - high * 100}%` }} />
            </span>
          </>
        )}
      </a>
    </td>
  );
}

export function HeatMap({ cells, totals }: Overview): VNode {
  const tasks = [...new Set(cells.map(({ task }) => task))];
  const contenders = [...new Set(cells.map(({ contender }) => contender))];
  const byPlace = new Map(cells.map((cell) => [`${cell.task}\n${cell.contender}`, cell]));
  return (
    <div class="scroll">
      <table class="heat-map">
        <thead>
          <tr>
            <th>task</th>
            {contenders.map((contender) => (
              <th key={contender}>{contender}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {tasks.map((task) => (
            <tr key={task}>
              <th scope="row">{task}</th>
              {contenders.map((agent) => {
                const cell = byPlace.get(`${task}\n${agent}`);
                const href = linkTo({ task, agent, page: undefined });
                return <Rate key={agent} of={cell?.success} runs={cell?.runs} href={href} />;
              })}
            </tr>
          ))}
          {tasks.length > 1 && (
            <tr class="total">
              <th scope="row">Average</th>
              {contenders.map((agent) => (
                <Rate
                  key={agent}
                  of={totals.find(({ contender }) => contender === agent)?.success}
                  href={linkTo({ agent, page: undefined })}
                />
              ))}
            </tr>
          )}
        </tbody>
      </table>
    </div>
  );
}
