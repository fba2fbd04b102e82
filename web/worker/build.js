// Trunk runs this to add the core. Its own way would bind the wasm again after every edit to the front end.
import { execFileSync } from "node:child_process";
import { cpSync, statSync } from "node:fs";

const TARGET = "wasm32-unknown-unknown";
const isRelease = process.env.TRUNK_PROFILE === "release";
const run = (program, ...words) => execFileSync(program, words, { stdio: "inherit" });
const modified = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

run("cargo", "build", "--package=irlab-worker", `--target=${TARGET}`, `--profile=${isRelease ? "wasm" : "dev"}`);

const folder = `${process.env.CARGO_TARGET_DIR ?? "target"}/${TARGET}/${isRelease ? "wasm" : "debug"}`;
const [linked, bound] = [`${folder}/irlab-worker.wasm`, `${folder}/bound-worker`];
if (modified(linked) > modified(`${bound}/irlab-worker_bg.wasm`)) {
  // The release build is split by the names of its functions, as the compiler has written them.
  run("wasm-bindgen", "--target=no-modules", "--no-typescript", "--no-demangle", `--out-dir=${bound}`, linked);
}
cpSync(bound, process.env.TRUNK_STAGING_DIR, { recursive: true });
