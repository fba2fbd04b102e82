/** The app takes a text as bytes. wasm-bindgen would copy a string letter by letter, which is ten times slower. */
export function utf8(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}
