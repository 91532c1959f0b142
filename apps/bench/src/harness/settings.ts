import { parseArgs } from "node:util";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    quick: { type: "boolean", default: false },
    write: { type: "boolean", default: false },
    pages: { type: "string" },
  },
});

/** The command line. */
export const settings = { ...values, parts: positionals };
