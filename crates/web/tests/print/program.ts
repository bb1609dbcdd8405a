import { execFileSync } from "node:child_process";

/** What the program writes for a plan on its standard input. */
export function byProgram(plan: string, ...flags: string[]): Buffer {
  const program = process.env.ASOBI;
  if (!program) throw new Error("ASOBI is not set: run the tests with `cargo xtask web --test`");
  return execFileSync(program, ["book", "-", ...flags], {
    input: plan,
    stdio: "pipe",
    maxBuffer: 1 << 30,
  });
}

export function manifestOf(plan: string): unknown[] {
  const lines = byProgram(plan, "--format=json").toString().trimEnd().split("\n");
  return lines.map((line): unknown => JSON.parse(line));
}
