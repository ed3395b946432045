import { z } from "zod";

/** The id of a task, pack or agent. It is safe in a path and on a command line. */
export const nameSchema = z
  .string()
  .max(64)
  .regex(/^[a-z0-9][a-z0-9_-]*$/)
  .meta({ examples: ["house-price"] });

/** A relative path that cannot leave its folder. */
export const innerPathSchema = z
  .string()
  .regex(/^(?!\/)(?!(.*\/)?\.\.(\/|$))[^\\]+$/)
  .meta({ examples: ["folder/file.csv"] });

export const profileSchema = z.enum(["small", "full"]);
export type Profile = z.infer<typeof profileSchema>;

export const countSchema = z.int().positive();
