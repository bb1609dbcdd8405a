export { examplePlan, makeBook, readPlan, writePlan } from "./print/book.js";
export type { Book } from "./print/book.js";
export type * from "./print/types.js";
