import type { Settings } from "../options.ts";
import type { Labeler } from "./labels.ts";

export type FieldValue = string | boolean | string[];

/** What an agent may give as a value. */
export type GivenValue = string | number | boolean | (string | number)[];

export interface Choice {
  value: string;
  text: string;
}

/** A change that was made, and the way back if the page does not take it. */
export interface Change {
  wanted: FieldValue;
  undo?(): unknown;
  /** Something that the agent should know, although the change was made. */
  note?: string;
}

/** One control, or one group of radios. Each kind of control implements this. */
export interface Field {
  element: Element;
  type: string;
  /** The radios of a group. */
  members?: Element[];
  /** It takes free text, so it can hold a secret. */
  isTyped?: boolean;
  isReadOnly?: boolean;
  read(labeler: Labeler): FieldValue;
  choices?(labeler: Labeler): Choice[];
  /** Throws if the value does not suit the field, once it has undone any step that it took. */
  write(value: GivenValue, labeler: Labeler, settings: Settings): Change | Promise<Change>;
}
