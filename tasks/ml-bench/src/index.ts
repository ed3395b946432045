// What the modules of an imported pack call.
export { default as grade } from "./grade.ts";
export { preparerOf } from "./prepare.ts";
