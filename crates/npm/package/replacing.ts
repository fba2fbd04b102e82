// A file is written beside the one that it replaces, and takes its place only once it is complete.
import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";

const unfinished = new Map<number, { draft: string; target: string }>();

process.on("exit", () => {
  for (const { draft } of unfinished.values()) rmSync(draft, { force: true });
});

export function create(path: string): number {
  const existing = statSync(path, { throwIfNoEntry: false });
  const isStream = /^\/(dev\/(std|fd\/)|proc\/)/.test(path) || (existing && !existing.isFile());
  if (isStream) return openSync(path, "w");
  const target = existing ? realpathSync(path) : path;
  if (existing) accessSync(target, constants.W_OK);
  const draft = `${target}.${process.pid}.tmp`;
  const file = openSync(draft, "wx");
  unfinished.set(file, { draft, target });
  if (existing) fchmodSync(file, existing.mode);
  return file;
}

export function commit(file: number): void {
  const paths = unfinished.get(file);
  if (!paths) return;
  closeSync(file);
  renameSync(paths.draft, paths.target);
  unfinished.delete(file);
}
