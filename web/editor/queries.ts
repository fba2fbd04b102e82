// The editors' end of their queries to the core. The app schedules them, as it does all else.

type Listener = (editor: number, ticket: number, topic: string | undefined, json: string, text?: Uint8Array) => void;

let listener: Listener | undefined;
let tickets = 0;
const waiting = new Map<number, { editor: number; topic: string | undefined; settle: (json?: string) => void }>();

export function onQuery(given: Listener): void {
  listener = given;
}

export function answer(ticket: number, json?: string): void {
  waiting.get(ticket)?.settle(json);
  waiting.delete(ticket);
}

/** Gives nothing if the core failed, or if a later query took its place. */
export function query(
  editor: number,
  topic: string | undefined,
  json: string,
  text?: Uint8Array,
): Promise<string | undefined> {
  for (const [ticket, earlier] of waiting) {
    const isOutdated = earlier.editor === editor && text !== undefined;
    if (earlier.topic && (earlier.topic === topic || isOutdated)) answer(ticket);
  }
  return new Promise((settle) => {
    waiting.set(++tickets, { editor, topic, settle });
    listener?.(editor, tickets, topic, json, text);
  });
}
