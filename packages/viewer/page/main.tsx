import { render, type VNode } from "preact";
import { useAddress } from "./address.ts";
import { OverviewScreen } from "./overview-screen.tsx";
import { RunScreen } from "./run-screen.tsx";

function App(): VNode {
  const address = useAddress();
  const run = address.get("run");
  return run ? <RunScreen key={run} runKey={run} /> : <OverviewScreen address={address} />;
}

const theme = localStorage.getItem("theme");
if (theme) document.documentElement.dataset.theme = theme;
render(<App />, document.body);
