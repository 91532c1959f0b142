interface WithModelContext {
  modelContext: { getTools(): Promise<{ name: string }[]> };
}

// A timer would wait 4 ms. A message lets observers, and whatever they put off, run at once.
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  });
}

/** The milliseconds of one change to the page, in a task of its own, as an app's renders are. */
export async function mutate(count: number): Promise<number> {
  const cards = document.querySelectorAll(".card");
  const start = performance.now();
  for (let index = 0; index < count; index++) {
    const card = cards[(index * 37) % cards.length];
    if (index % 2 === 0) card?.insertAdjacentHTML("beforeend", "<p><b>New</b> in stock</p>");
    else card?.querySelector("b")?.replaceWith(document.createElement("b"));
    await nextTask();
  }
  return (performance.now() - start) / count;
}

/** Whether the polyfill still notices a form that declares a tool. */
export async function seesNewForm(): Promise<boolean> {
  const name = `form_${document.forms.length}`;
  const form = `<form toolname="${name}" tooldescription="Signs up."><input name="email"></form>`;
  document.querySelector(".card")?.insertAdjacentHTML("beforeend", `<div>${form}</div>`);
  await nextTask();
  const tools = await (document as Document & WithModelContext).modelContext.getTools();
  return tools.some((tool) => tool.name === name);
}
