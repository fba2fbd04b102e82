// Runs another program on a text, for `--reduce-with`.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Gives what the program wrote to standard error, and then its status if it failed. */
export function runOn([program = "", ...words]: string[], text: string, seconds: number): string[] {
  const folder = mkdtempSync(join(tmpdir(), "irlab-"));
  try {
    const input = join(folder, "input.mlir");
    writeFileSync(input, text);
    const { error, status, signal, stderr } = spawnSync(program, [...words, input], {
      stdio: ["ignore", "ignore", "pipe"],
      encoding: "utf8",
      maxBuffer: Number.POSITIVE_INFINITY,
      timeout: Math.ceil(1000 * seconds),
      killSignal: "SIGKILL",
    });
    if (error) throw error;
    return status === 0 ? [stderr] : [stderr, `${status ?? signal}`];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
