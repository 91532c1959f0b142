const ESCAPE = /\\(?:[pPu]\{[^}]*\}|u\w{4}|x\w\w|c\w|k<[^>]*>|.)/.source;
const CLASS = /\[(?:\\.|[^\]\\])*\]/.source;
const OPENER = /\((?:\?(?:<?[=!]|<[^>]*>|[\w-]*:))?/.source;
const QUANTIFIER = /([*+?])\??|\{(\d+)(,\d*)?\}\??/.source;
const TOKEN = new RegExp(`(${ESCAPE}|${CLASS}|${OPENER}|.)(?:${QUANTIFIER})?`, "gsu");
const LITERAL = /^(?:\\(\W)|([^\\[().|^$]))$/u;

interface Token {
  text: string;
  min: number;
  max: number;
}

/**
 * A rough ceiling on the ways in which a backtracking engine can try a pattern on a text of this
 * length. `Infinity` for a pattern that does not compile.
 */
export function backtrackingSteps(pattern: string, length: number): number {
  try {
    new RegExp(pattern, "u");
  } catch {
    return Infinity;
  }
  const tokens = [...pattern.matchAll(TOKEN)].map(toToken);
  let position = 0;

  /** The ways through the alternatives up to the closing parenthesis. */
  function waysThroughGroup(): number {
    const first = tokens[position];
    let earlier = 0;
    let ways = 1;
    for (let token = tokens[position]; token && token.text !== ")"; token = tokens[position]) {
      const next = tokens[++position];
      if (token.text === "|") {
        earlier += ways;
        ways = 1;
      } else if (token.text.startsWith("(")) {
        const inner = waysThroughGroup();
        const closer = tokens[position++] ?? token;
        ways *= inner ** Math.min(closer.max, length + closer.min) * choices(closer, length);
      } else {
        // At the end of a repeated group, what follows is the group's start.
        const repeats = next?.text === ")" && next.max > next.min && next.max > 1 && !earlier;
        if (!stopsAt(token, repeats ? first : next)) ways *= choices(token, length);
      }
    }
    return earlier + ways;
  }

  return waysThroughGroup() * (pattern.startsWith("^") ? 1 : length + 1) * (length + 1);
}

function toToken([, text = "", sign, from, upTo]: RegExpExecArray): Token {
  if (sign) return { text, min: sign === "+" ? 1 : 0, max: sign === "?" ? 1 : Infinity };
  const min = Number(from ?? 1);
  return { text, min, max: upTo ? Number(upTo.slice(1) || Infinity) : min };
}

function choices({ min, max }: Token, length: number): number {
  return Math.min(max - min, length) + 1;
}

/** Whether a repetition can end in one place only: the end, or a literal that it cannot match. */
function stopsAt(token: Token, next: Token | undefined): boolean {
  if (token.min === token.max || !next || next.text === "$") return true;
  const [, escaped, plain] = LITERAL.exec(next.text) ?? [];
  const literal = escaped ?? plain;
  if (!literal || next.min === 0 || /^\\[1-9k]/.test(token.text)) return false;
  return !new RegExp(token.text, "iu").test(literal);
}
