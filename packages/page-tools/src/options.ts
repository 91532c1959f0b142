import { readPageConfig } from "@x/webmcp-browser";
import type { PageConfig } from "@x/webmcp-core";

const DEFAULT_LIMITS = {
  /** The text of one reading. */
  maxTextChars: 8_000,
  /** The tables of one reading. */
  maxTables: 10,
  /** The rows of one table in one reading. */
  maxTableRows: 50,
  /** One cell. Its rest follows in the text. */
  maxCellChars: 300,
  /** One answer as JSON. What does not fit comes through the cursor. */
  maxAnswerChars: 32_000,
  maxHeadings: 20,
  maxMatches: 20,
  /** The text on each side of a match. */
  matchContextChars: 100,
  maxLinks: 200,
  maxUrlChars: 4_000,
  /** The fields of one listing, and of one `page_fill_form` call. */
  maxFields: 200,
  /** A field's value in an answer. */
  maxValueChars: 2_000,
  /** A value that the agent sets. */
  maxInputChars: 100_000,
  /** The choices listed for one field. The others can still be set. */
  maxChoices: 300,
  /** A title, heading, label, choice, link text or error. */
  maxLabelChars: 300,
  /** From the answer of `page_navigate` until the page opens. */
  navigateDelayMs: 400,
  /** The wait for the server to say whether a page exists. */
  checkTimeoutMs: 10_000,
  /** How long a changed field has to stay the same before it is read back. */
  settleMs: 120,
  /** The wait for the timers and requests that the page starts when a field changes. */
  maxReactionMs: 1_000,
  /** The wait for a combobox to offer the wanted choice. */
  choicesTimeoutMs: 1_500,
};

type Limits = typeof DEFAULT_LIMITS;

/** The options of every page tool. Those that are plain data can also come from the config block. */
export interface PageToolOptions extends Partial<Limits> {
  /** Paths that `page_navigate` refuses, with everything under them. `*` stands for any text. */
  denyPaths?: readonly string[];
  /** Has the last word on whether `page_navigate` may request an address. */
  allow?: (url: URL) => boolean | Promise<boolean>;
  /** Opens a path, such as `/orders?page=2`, through a single-page app's router. */
  navigate?: (path: string) => unknown;
  /** The server's config, for a page that fetches it. Default: the config block. */
  config?: PageConfig;
}

export type Settings = PageToolOptions & Limits & { denyPaths: readonly string[] };

/** The code's options over the config block's, over the defaults. Both may deny paths. */
export function readSettings(options: PageToolOptions): Settings {
  const config = options.config ?? readPageConfig();
  const configured = config?.pageTools || {};
  const limits = { ...DEFAULT_LIMITS };
  for (const name of Object.keys(limits) as (keyof Limits)[]) {
    const limit = options[name] ?? configured[name] ?? limits[name];
    const least = name.endsWith("Ms") ? 0 : 1;
    if (typeof limit !== "number" || !Number.isInteger(limit) || limit < least) {
      throw new TypeError(`The page tools' ${name} must be a whole number, ${least} or more.`);
    }
    limits[name] = limit;
  }
  const denyPaths = [options.denyPaths ?? [], configured.denyPaths ?? []].flat();
  if (!denyPaths.every((path) => typeof path === "string")) {
    throw new TypeError("The page tools' denyPaths must be a list of paths.");
  }
  return { ...options, ...limits, denyPaths, config };
}
