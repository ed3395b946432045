import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { RunOutline } from "../src/run-detail.ts";
import { linkTo } from "./address.ts";

/** A long run is listed in pages of this many steps. */
const PAGE = 200;

export function Timeline({ outline, current }: { outline: RunOutline; current: number }): VNode {
  const { steps, run } = outline;
  const start = Math.floor(Math.max(0, current - 1) / PAGE) * PAGE;
  const list = useRef<HTMLElement>(null);
  useEffect(() => {
    const [pane, item] = [list.current, list.current?.querySelector<HTMLElement>("[aria-current]")];
    if (!pane || !item) return;
    const lowest = item.offsetTop + item.offsetHeight - pane.clientHeight;
    pane.scrollTop = Math.min(item.offsetTop, Math.max(pane.scrollTop, lowest));
  }, [current]);
  return (
    <nav ref={list} class="timeline" aria-label="Steps">
      <a href={linkTo({ step: 0 })} aria-current={current === 0 ? "step" : undefined}>
        <b>The problem</b>
      </a>
      {start > 0 && <a href={linkTo({ step: start })}>Earlier steps…</a>}
      {steps.slice(start, start + PAGE).map(({ step, action, ok, summary }) => (
        <a key={step} href={linkTo({ step })} aria-current={step === current ? "step" : undefined}>
          <span class="muted">{step}</span> <b class={ok ? "" : "failed"}>{action}</b>
          {!ok && <span class="failed"> ✗</span>}{" "}
          {run.findings
            .filter((it) => it.step === step)
            .map(({ mode }) => (
              <span key={mode} class="badge warn">
                {mode}
              </span>
            ))}
          <small>{summary}</small>
        </a>
      ))}
      {start + PAGE < steps.length && <a href={linkTo({ step: start + PAGE + 1 })}>Later steps…</a>}
    </nav>
  );
}
