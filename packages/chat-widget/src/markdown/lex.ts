import { Lexer, type MarkedToken, type Token, Tokenizer } from "marked";

// A reference's definition comes at the end of an answer, long after its use was drawn.
// Both stay text, so that a streamed answer and a reloaded one look the same.
class StreamTokenizer extends Tokenizer {
  override reflink() {
    return undefined;
  }
}

const options = () => ({ gfm: true, breaks: true, tokenizer: new StreamTokenizer() });

/** Without extensions, marked makes only tokens of its own kinds. */
export function known(tokens: Token[] = []): MarkedToken[] {
  return tokens as MarkedToken[];
}

/** The blocks of some Markdown. Text that nests too deep for the lexer is one plain block. */
export function lexBlocks(source: string): MarkedToken[] {
  try {
    return known(Lexer.lex(source, options())).filter((token) => token.type !== "space");
  } catch {
    return [{ type: "text", raw: source, text: source }];
  }
}
