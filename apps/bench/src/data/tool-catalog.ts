import { BACK_OFFICE } from "./back-office.ts";

function toolsOf(area: string, row: string) {
  const [record = "", meaning, fieldList = "", ...actions] = row.split(" | ");
  const noun = record.replaceAll("_", " ");
  const fields = fieldList.split(", ");
  const tool = (action: string, description: string, parameters: string[]) => ({
    name: `${area}.${record}.${action}`,
    description,
    inputSchema: {
      type: "object",
      properties: Object.fromEntries(
        parameters.map((name) => [
          name.replaceAll(" ", "_"),
          { type: "string", description: `The ${name}.` },
        ]),
      ),
    },
  });
  return [
    tool("list", `Lists ${noun} records, newest first. Each is ${meaning}.`, ["filter", "cursor"]),
    tool("get", `Returns one ${noun} by its id, with its ${fieldList}.`, ["id"]),
    tool("create", `Creates a new ${noun}: ${meaning}.`, fields),
    tool("update", `Updates the ${fieldList} of an existing ${noun}.`, ["id", ...fields]),
    tool("delete", `Deletes one ${noun} permanently.`, ["id"]),
    tool("archive", `Archives one ${noun}, which hides it from lists.`, ["id"]),
    tool("export", `Exports ${noun} records as a CSV file.`, ["filter"]),
    tool("history", `Shows who changed one ${noun}, and when.`, ["id"]),
    ...actions.map((action) => {
      const [name = "", description = ""] = action.split(": ");
      return tool(name, description, ["id"]);
    }),
  ];
}

/** 1,000 page tools: for each of 100 records, eight from a template and two of its own. */
export const toolCatalog = Object.entries(BACK_OFFICE).flatMap(([area, rows]) =>
  rows
    .trim()
    .split("\n")
    .flatMap((row) => toolsOf(area, row)),
);
