import { z } from "zod";
import { countSchema } from "./field-schemas.ts";

const text = z.string().min(1);

export const slurmSettingsSchema = z.strictObject({
  partition: text.optional(),
  account: text.optional(),
  throttle: countSchema.optional().describe("How many runs may be on the cluster's nodes at once."),
});

export type SlurmSettings = z.infer<typeof slurmSettingsSchema>;
