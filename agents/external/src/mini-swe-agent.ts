import { preset } from "./preset.ts";

export default preset("mini-swe-agent", {
  MSWEA_SILENT_STARTUP: "1",
  // Otherwise LiteLLM tries to download its prices.
  LITELLM_LOCAL_MODEL_COST_MAP: "True",
});
