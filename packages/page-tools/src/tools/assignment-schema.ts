/** What the two tools that set fields have in common. Their answers and errors quote the page. */
export const SETTING = { readOnlyHint: false, untrustedContentHint: true };

export const ASSIGNMENT = {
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
