// What wasm-bindgen makes of `../src`.
declare module "irlab-wasm" {
  export default function init(options: { module_or_path: URL | string | BufferSource }): Promise<unknown>;
  export function initSync(options: { module: BufferSource }): unknown;
  export function run(request: string): string;
  export function explain(request: string): string;
  export function execute(request: string): string;
  export function reduce(request: string, test?: (source: string) => boolean): string;
  export function find_pipeline(request: string): string;
  export function bundle(files: string): string;
  export function passes(): string;
  export function command(words: string[], system: System): boolean;

  export interface System {
    open(path: string): number;
    create(path: string): number;
    commit(file: number): void;
    size(file: number): number;
    read(file: number, into: Uint8Array): number;
    write(file: number, bytes: Uint8Array): number;
    run(words: string[], text: string, seconds: number): string[];
    close(file: number): void;
    showsColors(): boolean;
    seconds(): number;
  }
}
