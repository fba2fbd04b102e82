/** Starts the core. `wasm` is the path or the address of `irlab.wasm`, if it is not beside this module. */
export function load(wasm?: URL | string): Promise<Irlab>;

export interface Irlab {
  /** Parses, verifies, runs the passes and prints. It reports every independent error. */
  run(request: Request): Reply;
  /** Repairs for the diagnostic at this index of the request's reply, the best first. Each has been tried. */
  fixes(request: Request, diagnostic: number): Fix[];
  /** Runs the passes, and then a function, as `irlab-opt --run` does. */
  execute(request: Request, call?: Call): Execution;
  /** Cuts the source and the pipeline down, as `irlab-opt --reduce` does. It throws if there is nothing to keep. */
  reduce(request: Request, keep?: Keep): Found & { source: string };
  /** The passes that lower the source this far. It throws if the source has errors, or no pass brings it nearer. */
  findPipeline(request: Request, goal: "buffers" | "loops" | "branches" | "llvm"): Found;
  passes(): Pass[];
}

export interface Request {
  source: string;
  /** MLIR's pipeline text, or a bare list such as `canonicalize,cse`. */
  pipeline?: string;
  /** Print every op in generic form. */
  generic?: boolean;
  /** Write the result as LLVM IR. */
  llvm_ir?: boolean;
  /** Without one, it is told from the text. */
  edition?: "current" | "classic";
  /** The definitions of your own dialects: one text, or `.td` and `.opdef` files, which may include each other. */
  dialect?: string | { name: string; text: string }[];
}

export interface Call {
  /** `main` by default. */
  function?: string;
  /** The first arguments, each as people write it: `7`, `2.5` or `[[1, 2], [3, 4]]`. */
  arguments?: string[];
  /** Makes up the other arguments. */
  seed?: number;
  /** A billion by default. */
  most_steps?: number;
  /** First compare what the functions compute before the passes and after each. A difference is an error. */
  checks_passes?: boolean;
}

export interface Execution {
  /** What the program printed, even if it then failed. */
  printed: string;
  /** Each result as an attribute on a line, and then the verdict of a check. It is `null` after an error. */
  output: string | null;
  diagnostics: Diagnostic[];
}

/** What must stay. By default that is the first error, or else that a pass changes the IR. */
export interface Keep {
  /** The message of a diagnostic to keep in place of the first error. */
  message?: string;
  /** A pass that changes what a function computes counts as an error. */
  checks_passes?: boolean;
  /** Decides in irlab's place whether a smaller source is still of interest. */
  test?: (source: string) => boolean;
}

export interface Found {
  pipeline: string;
  /** What was achieved, and what stood in the way, in a sentence or two. */
  summary: string;
}

export interface Reply {
  /**
   * `valid` if every op was checked, and nothing has an error. `unchecked` if nothing has an error, but some ops could
   * not be checked. `invalid` if the source, a pass, the pipeline or the dialect has an error, even an expected one.
   */
  verdict: "valid" | "unchecked" | "invalid";
  /** The printed IR, unless there was an error. */
  output: string | null;
  /** Those of the source, and then the mistakes in the dialect, which have no place in the source. */
  diagnostics: Diagnostic[];
  /** The mistakes in the dialect again. Here their places and edits are in the dialect's text. */
  dialect_errors: { diagnostic: Diagnostic; fixes: Fix[] }[];
  /** Its place is in the pipeline's text. */
  pipeline_error: Diagnostic | null;
  /** The ops that have no definition here. */
  unchecked: { name: string; count: number }[];
}

export interface Diagnostic {
  severity: "error" | "warning" | "remark";
  /** Such as `ssa.dominance`. */
  rule: string;
  rule_title: string;
  /** The real tool's words. */
  message: string;
  help: string | null;
  place: Place | null;
  /** An `expected-error` comment or its like asks for it. */
  is_expected: boolean;
  notes: { message: string; place: Place | null }[];
}

/** Offsets and columns count UTF-8 bytes. Lines and columns count from 1. */
export interface Place {
  start: number;
  end: number;
  line: number;
  column: number;
}

export interface Fix {
  title: string;
  /** Each replaces the UTF-8 bytes from `start` to `end`. They are in order. */
  edits: { start: number; end: number; text: string }[];
}

export interface Pass {
  name: string;
  description: string;
  /** The op that it must run on, if it cannot run on any. */
  anchor: string | null;
  options: { name: string; description: string; default: string; choices: string[] }[];
}
