import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { newChart } from "../src/chart-library.ts";
import type { Chart } from "../src/charts.ts";

interface Props {
  option: Chart;
  label: string;
  height: number;
  /** Gets the data of the mark that was clicked. */
  onPick?(data: Record<string, string | number>): void;
}

export function ChartView({ option, label, height, onPick }: Props): VNode {
  const element = useRef<HTMLDivElement>(null);
  const chart = useRef<ReturnType<typeof newChart> | null>(null);
  useEffect(() => {
    const made = newChart(element.current);
    chart.current = made;
    made.on("click", ({ data }) => onPick?.(Object(data)));
    const sizes = new ResizeObserver(() => made.resize());
    if (element.current) sizes.observe(element.current);
    return () => {
      sizes.disconnect();
      made.dispose();
    };
  }, []);
  useEffect(() => chart.current?.setOption(option, true), [JSON.stringify(option)]);
  return (
    <div
      ref={element}
      class="chart"
      role="img"
      aria-label={label}
      style={{ height: `${height}px` }}
    />
  );
}
