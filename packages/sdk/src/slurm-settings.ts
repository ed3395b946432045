import { z } from "zod";
import { countSchema } from "./field-schemas.ts";

const text = z.string().min(1);

export const slurmSettingsSchema = z.strictObject({
  partition: text.optional(),
  account: text.optional(),
  throttle: countSchema.optional().describe("How many jobs may be on the cluster's nodes at once."),
  minutes: countSchema
    .optional()
    .describe("Each job's time limit, in place of the one from its run's budget."),
  memory: z.boolean().optional().describe("False leaves out --mem."),
  gres: z
    .union([text, z.literal(false)])
    .optional()
    .describe("The --gres of tasks that can use a GPU, such as gpu:a100:1. False leaves it out."),
  exclusive: z.boolean().optional().describe("False lets timed tasks share their nodes."),
  args: z
    .array(z.string().regex(/^--[a-z]/))
    .max(100)
    .optional()
    .describe("More arguments for sbatch, each as --name or --name=value."),
});

export type SlurmSettings = z.infer<typeof slurmSettingsSchema>;
