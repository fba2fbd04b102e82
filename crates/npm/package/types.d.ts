/** Starts the core. `wasm` is where `irlab.wasm` is, if it is not beside this module. */
export function load(wasm?: URL | string): Promise<Irlab>;

export interface Irlab {
  /** Parses, verifies, runs the passes and prints. It reports every independent error. */
  run(request: Request): Reply;
  /** Repairs for the diagnostic at this index of the request's reply, the best first. Each has been tried. */
  fixes(request: Request, diagnostic: number): Fix[];
  passes(): Pass[];
}

export interface Request {
  source: string;
  /** MLIR's pipeline text, or a bare list such as `canonicalize,cse`. */
  pipeline?: string;
  /** Print every op in generic form. */
  generic?: boolean;
  /** Without one, it is told from the text. */
  edition?: "current" | "classic";
  /** The definitions of a dialect of your own. */
  dialect?: string;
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
