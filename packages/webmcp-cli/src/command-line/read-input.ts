import { cutText, errorMessage, isJsonObject, type JsonObject } from "@x/webmcp-core";
import { MAX_INPUT_BYTES } from "../protocol/input-limits.ts";
import type { Additions } from "../protocol/request.ts";
import { CommandError, type ErrorCode } from "../protocol/response.ts";
import type { CommandLine } from "./parse-arguments.ts";

const fs = process.getBuiltinModule("node:fs");

/** The object that `--params` gives: as JSON, in `@file`, or on standard input for `-`. */
export async function readParams(argument = "{}"): Promise<JsonObject> {
  const file = argument === "-" ? "-" : /^@(.*)/s.exec(argument)?.[1];
  const text = file === undefined ? argument : await readText(file, "webmcp_invalid_input");
  let params: unknown;
  try {
    params = JSON.parse(text.trim());
  } catch (error) {
    throw new CommandError("webmcp_invalid_input", `--params is not JSON: ${errorMessage(error)}`);
  }
  if (!isJsonObject(params)) {
    throw new CommandError("webmcp_invalid_input", '--params is an object, such as {"id":"A-1"}.');
  }

  checkNumbers(text);
  return params;
}

/** JSON has numbers that JavaScript would change without a word, such as a 20-digit id. */
function checkNumbers(json: string) {
  for (const [token] of json.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"|\d[\d.e+-]*/gi)) {
    const isChanged = /^\d+$/.test(token) ? !Number.isSafeInteger(+token) : +token === Infinity;
    if (!isChanged) continue;
    throw new CommandError(
      "webmcp_invalid_input",
      `--params has a number that is too large to keep exactly: ${cutText(token, 40)}. Put it in quotes.`,
    );
  }
}

export async function readAdditions({ flags }: CommandLine): Promise<Additions> {
  const { script, "page-tools": pageTools } = flags;
  return {
    pageTools,
    script: script === undefined ? undefined : await readText(script, "webmcp_usage"),
  };
}

async function readText(file: string, code: ErrorCode): Promise<string> {
  try {
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of file === "-" ? process.stdin : fs.createReadStream(file)) {
      size += chunk.length;
      if (size > MAX_INPUT_BYTES) throw new Error(`it has more than ${MAX_INPUT_BYTES} bytes`);
      chunks.push(chunk);
    }
    return new TextDecoder("utf-8", { fatal: true }).decode(Buffer.concat(chunks));
  } catch (error) {
    const name = file === "-" ? "standard input" : file;
    throw new CommandError(code, `Cannot read ${name} as UTF-8 text: ${errorMessage(error)}.`);
  }
}
