export const READING = { readOnlyHint: true, untrustedContentHint: true };

/** Answers and errors quote the page's values, labels and choices. */
export const SETTING = { readOnlyHint: false, untrustedContentHint: true };

export const CURSOR = { type: "string", description: "nextCursor of an earlier answer." };

export const ASSIGNMENT = {
  type: "object",
  properties: {
    field: { type: "string", description: "The field's ref, name, id or label." },
    value: {
      description: "Text, a choice, true or false for a checkbox, or a list for a multi-select.",
      anyOf: [
        { type: "string" },
        { type: "number" },
        { type: "boolean" },
        { type: "array", items: { type: "string" } },
      ],
    },
  },
  required: ["field", "value"],
};
