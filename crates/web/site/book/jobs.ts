// The plans to start from: the manual's samples, with their files inside them.

import { examplePlan, readPlan } from "asobi/print.js";
import type { PlanKeys } from "asobi/print.js";

import { isNamedIn } from "./draft.js";

export const JOBS = ["animals", "minesweeper", "class", "mixed"] as const;

export type Job = (typeof JOBS)[number];

export async function planOf(job: Job): Promise<PlanKeys> {
  if (job === "mixed") return readPlan(await examplePlan());
  const response = await fetch("samples.json");
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const samples = (await response.json()) as Record<string, string>;
  const plan = await readPlan(samples[`${job}.yaml`] ?? "");
  const files = Object.entries(samples).filter(([path]) => isNamedIn(plan, path));
  return { ...plan, files: Object.fromEntries(files) };
}
