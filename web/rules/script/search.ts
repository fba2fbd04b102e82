// Finds rules, or ops, by id, by op, by the words of their titles, or by a pasted message.

export interface Rule {
  id: string;
  title: string;
  ops: string[];
  messages: string[];
}

export interface Match<R> {
  rule: R;
  score: number;
  /** The message that is like the query. */
  message?: string | undefined;
}

const MAX_QUERY_LENGTH = 2_000;
/** A message must share this much of its wording with the query. */
const LEAST_LIKENESS = 0.4;

const PLACE = /^.*?\b(?:error|warning|remark): /;
const OP = /(?:^|custom op )'(\w+\.[\w.]+)'(?: op\b)?/;
// Names, types and numbers differ between two uses of a message. Quoted punctuation, as in `expected ')'`, does not.
const PARTICULARS = /(?<!\w)'[^']*\w[^']*'|"[^"]*"|[%@^!#][\w$.-]+|\w+<\S*>|\b\w*\d\w*/g;

function wording(message: string): Set<string> {
  const text = message.replace(OP, " ").replace(PARTICULARS, " ").toLowerCase();
  return new Set(text.match(/[a-z_]+|'[^\w\s']{1,3}'/g));
}

export class Search<R extends Rule> {
  readonly #entries: { rule: R; text: string; wordings: Set<string>[] }[];
  readonly #rulesWith = new Map<string, number>();

  constructor(rules: R[]) {
    this.#entries = rules.map((rule) => ({
      rule,
      text: [rule.id, rule.title, ...rule.ops, ...rule.messages].join("\n").toLowerCase(),
      wordings: rule.messages.map(wording),
    }));
    for (const { wordings } of this.#entries) {
      for (const word of new Set(wordings.flatMap((words) => [...words]))) {
        this.#rulesWith.set(word, (this.#rulesWith.get(word) ?? 0) + 1);
      }
    }
  }

  /** The best first. */
  find(typed: string): Match<R>[] {
    const query = typed.slice(0, MAX_QUERY_LENGTH).replace(PLACE, "").trim();
    if (!query) return [];
    const lower = query.toLowerCase();
    const terms = lower.split(/\s+/);
    const words = terms.length > 1 ? wording(query) : new Set<string>();
    const op = OP.exec(query)?.[1]?.toLowerCase() ?? lower;
    const matches = this.#entries.map(({ rule, text, wordings }): Match<R> => {
      const likenesses = wordings.map((other) => this.#likeness(words, other));
      const likeness = Math.max(0, ...likenesses);
      const isAlike = likeness >= LEAST_LIKENESS;
      if (!isAlike && !terms.every((term) => text.includes(term))) return { rule, score: 0 };
      const name = `${rule.id} ${rule.title}`.toLowerCase();
      const isNamed = terms.every((term) => name.includes(term));
      const hasOp = rule.ops.some((each) => each.toLowerCase() === op);
      const quoting = rule.messages.find((message) => message.toLowerCase().includes(lower));
      const id = rule.id.toLowerCase();
      const idBonus = id === lower ? 4 : id.endsWith(`.${lower}`) ? 1 : id.includes(`.${lower}`) ? 0.5 : 0;
      const bonus = idBonus + (isNamed ? 1 : 0) + (hasOp ? 0.15 : 0) + (quoting ? 0.1 : 0);
      const message = isAlike ? rule.messages[likenesses.indexOf(likeness)] : quoting;
      return { rule, score: 0.1 + likeness + bonus, message };
    });
    return matches.filter(({ score }) => score > 0).sort((left, right) => right.score - left.score);
  }

  /** From 0 to 1. A rare word counts for more, and one that no rule has is most likely a name. */
  #likeness(query: Set<string>, message: Set<string>): number {
    const weigh = (words: string[]): number =>
      words.reduce((sum, word) => {
        const rules = this.#rulesWith.get(word);
        return sum + (rules ? Math.log(1 + this.#entries.length / rules) : 1);
      }, 0);
    const shared = weigh([...query].filter((word) => message.has(word)));
    return shared && (2 * shared) / (weigh([...query]) + weigh([...message]));
  }
}
