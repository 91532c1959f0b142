import type { Settings } from "../options.ts";
import type { Entry } from "../paging/pager.ts";
import type { Redactor } from "../secrets/redactor.ts";
import type { LegibilityCheck } from "../sight/legibility.ts";

export interface TableHead {
  caption: string;
  headers: string[];
}

/** A piece of the page's content. Its `key` is its whole text. */
export type Block = Entry &
  (
    | { kind: "line" }
    /** The rest of a cut cell, which is part of its row's key too. */
    | { kind: "rest" }
    | { kind: "table"; head: TableHead }
    | { kind: "row"; head: TableHead; cells: string[]; number: number }
  );

/** What one walk over the page shares. */
export interface Reading {
  settings: Settings;
  redactor: Redactor;
  /** The modal dialog, which is read first and so is skipped where it stands. */
  modal?: Element | undefined;
  isLegible: LegibilityCheck;
  /** Whether a form holds the page's content, and not only fields. */
  wrapsContent(form: Element): boolean;
}
