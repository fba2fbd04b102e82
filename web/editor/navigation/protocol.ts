// These mirror `crates/protocol/src/navigation.rs`. Offsets count UTF-16 code units, as CodeMirror's do.

export interface Extent {
  start: number;
  end: number;
}

export interface OutlineItem {
  name: string;
  detail: string;
  depth: number;
  place: Extent;
}

export interface Mentions {
  name: string;
  definition: Extent | null;
  all: Extent[];
}

export interface FactEntry {
  code: string;
  words: string;
  place: Extent | null;
}

export interface Hover {
  place: Extent;
  title: string;
  facts: { label: string; entries: FactEntry[] }[];
  rules: string[];
  op: string | null;
}

export interface Choice {
  label: string;
  kind: string;
  detail: string;
  snippet: string | null;
}

export interface Revision {
  edits: (Extent & { text: string })[];
  refusal: string | null;
}

export interface DrawnNode {
  lines: string[];
  place: Extent;
  x: number;
  y: number;
  dominator: number | null;
}

export interface Drawing {
  title: string;
  svg: string;
  width: number;
  height: number;
  nodes: DrawnNode[];
  edges: [number, number][];
  selected: number | null;
  total: number;
}

/** Each query of `web/worker/src/navigation.rs`, with its arguments and its reply. */
export interface Queries {
  structure: [object, { folds: Extent[]; outline: OutlineItem[] }];
  hover: [{ at: number }, Hover | null];
  mentions: [{ at: number }, Mentions | null];
  complete: [{ at: number; asked: boolean }, { place: Extent; choices: Choice[] } | null];
  rename: [{ at: number; name: string }, Revision];
  format: [object, Revision];
  graph: [{ at: number; kind: string; dominators: boolean }, Drawing | null];
}
