/** The default limits that both sides of a wire know. */
export const LIMITS = {
  /** The body of a server tool's call. */
  invokeBodyBytes: 262_144,
  /** How deep a call's arguments may nest. */
  inputDepth: 64,
  /** One socket frame, or the body of one chat request. It has to hold a page's whole catalog. */
  chatFrameBytes: 4_194_304,
  /** One message from the user. */
  messageChars: 32_000,
  /** A tool's result in the chat. A longer one is cut, with a note. */
  resultChars: 200_000,
  toolsPerPage: 2_000,
  toolDescriptionChars: 2_000,
  toolSchemaBytes: 16_384,
  toolSchemaDepth: 32,
} as const;

/** A timer that is set for longer than this fires at once. */
export const LONGEST_TIMER_MS = 2_147_483_647;
