// Another company's script, in a frame on its own origin. It shares one tool with the shop.
const DAYS = { Portugal: 1, Spain: 2, France: 3, Germany: 4, Netherlands: 4 };

const output = document.getElementById("status") as HTMLElement;

function estimate(country: string): string {
  const [name, days] =
    Object.entries(DAYS).find(([name]) => name.toLowerCase() === country.trim().toLowerCase()) ??
    [];
  if (!days) throw new Error(`We deliver only to ${Object.keys(DAYS).join(", ")}.`);
  output.textContent = `Delivery to ${name} takes ${days} working ${days === 1 ? "day" : "days"}.`;
  return output.textContent;
}

// This frame loads no polyfill, because a polyfill cannot share a tool across origins.
document.modelContext
  ?.registerTool(
    {
      name: "courier.estimate_delivery",
      title: "Estimate delivery",
      description: "Tells how long delivery to a country takes.",
      inputSchema: {
        type: "object",
        properties: { country: { type: "string", enum: Object.keys(DAYS) } },
        required: ["country"],
      },
      annotations: { readOnlyHint: true },
      execute: ({ country }) => estimate(String(country)),
    },
    { exposedTo: output.dataset.shopOrigins?.split(" ") },
  )
  .then(
    () => {
      output.textContent = "Sharing courier.estimate_delivery with the shop.";
    },
    (error: Error) => {
      output.textContent = `The browser refused to share the tool: ${error.message}`;
    },
  );
