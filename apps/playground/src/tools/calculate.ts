import { ToolError } from "@x/webmcp-core";

export const MAX_EXPRESSION_CHARS = 500;

const SPELLINGS: Record<string, string> = { "×": "*", x: "*", "÷": "/", "−": "-", "**": "^" };
const TOKEN = /[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?(?!\d)|(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?|\*\*|\S/g;

/**
 * Works out arithmetic with `+ - * / % ^` and brackets, by recursive descent and never by `eval`.
 *
 * @example
 * calculate("2 + 3 * 4"); // 14
 */
export function calculate(expression: string): number {
  if (expression.length > MAX_EXPRESSION_CHARS) {
    throw new ToolError(`An expression has at most ${MAX_EXPRESSION_CHARS} characters.`);
  }
  const tokens = (expression.toLowerCase().match(TOKEN) ?? []).map(
    (token) => SPELLINGS[token] ?? token,
  );
  const take = (...wanted: string[]) =>
    wanted.includes(tokens[0] ?? "") ? tokens.shift() : undefined;

  function sum(): number {
    let value = product();
    for (let operator = take("+", "-"); operator; operator = take("+", "-")) {
      value = finite(operator === "+" ? value + product() : value - product());
    }
    return value;
  }

  function product(): number {
    let value = signed();
    for (let operator = take("*", "/", "%"); operator; operator = take("*", "/", "%")) {
      const right = signed();
      if (operator === "*") value = finite(value * right);
      else if (right === 0) throw new ToolError("Nothing can be divided by zero.");
      else value = finite(operator === "/" ? value / right : value % right);
    }
    return value;
  }

  function signed(): number {
    const sign = take("+", "-");
    if (sign) return sign === "-" ? -signed() : signed();
    const base = operand();
    return take("^") ? finite(base ** signed()) : base;
  }

  function operand(): number {
    if (take("(")) {
      const value = sum();
      if (!take(")")) throw unexpected(tokens[0], "a closing bracket");
      return value;
    }
    const token = tokens.shift();
    if (!token || !/\d/.test(token)) throw unexpected(token, "a number");
    if (/^\d+,\d{3}$/.test(token)) throw unexpected(",", "");
    return finite(Number(token.replaceAll(",", "")));
  }

  const result = sum();
  if (tokens.length > 0) throw unexpected(tokens[0], "one of + - * / % ^");
  // Fifteen digits hide binary rounding, so that 0.1 + 0.2 is 0.3.
  return (Number.isSafeInteger(result) ? result : Number(result.toPrecision(15))) || 0;
}

function finite(value: number): number {
  if (Number.isFinite(value)) return value;
  throw new ToolError("The result is too large, or not a real number.");
}

function unexpected(token: string | undefined, wanted: string): ToolError {
  if (token === ",") {
    return new ToolError("A comma can mean thousands or decimals. Write 1500 or 1.5 instead.");
  }
  return new ToolError(`Expected ${wanted}, but found ${token ? `"${token}"` : "the end"}.`);
}
