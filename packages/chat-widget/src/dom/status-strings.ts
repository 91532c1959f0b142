/** The words for a call's state or outcome, in the chat and in the inspector. */
export const STATUS_STRINGS = {
  running: "Running",
  ok: "Done",
  invalid: "Invalid input",
  refused: "Declined",
  failed: "Failed",
  "not-run": "Not run",
  unknown: "Outcome unknown",
  unknownHint:
    "This started, but no answer came back. It may or may not have gone through, so check before you try again.",
};
