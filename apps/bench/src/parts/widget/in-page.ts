import type {} from "@x/chat-widget";

// Playwright's own searches of a large page are long tasks, so the chat is driven from in here.

const TIMEOUT_MS = 120_000;

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

function all(selector: string): HTMLElement[] {
  const shadow = document.querySelector("webmcp-chat")?.shadowRoot;
  return [...(shadow?.querySelectorAll<HTMLElement>(selector) ?? [])];
}

async function until<Found>(find: () => Found | undefined | false): Promise<Found> {
  for (const deadline = Date.now() + TIMEOUT_MS; Date.now() < deadline; await pause(50)) {
    const found = find();
    if (found) return found;
  }
  throw new Error(`The chat never got to ${find}.`);
}

const isDrawn = () => all("[part~=log]")[0]?.ariaBusy === "false";

/** The durations of the tasks over 50 ms that the browser reports during some work. */
async function longTasks(work: () => unknown): Promise<number[]> {
  const durations: number[] = [];
  const observer = new PerformanceObserver((list) => {
    durations.push(...list.getEntries().map(({ duration }) => duration));
  });
  observer.observe({ type: "longtask" });
  await pause(0);
  await work();
  await pause(200);
  observer.disconnect();
  return durations;
}

/** Shows that a long task would be seen. */
export function block(ms: number): Promise<number[]> {
  return longTasks(() => {
    for (const end = performance.now() + ms; performance.now() < end; );
  });
}

/** Opens the chat, and in it the earlier thread that has this text in its title. */
export function openThread(title: string, messages: number): Promise<number[]> {
  return longTasks(async () => {
    document.querySelector("webmcp-chat")?.show();
    (await until(() => all("[aria-label='Earlier chats']")[0])).click();
    (await until(() => all("button").find((button) => button.textContent.includes(title)))).click();
    await until(() => isDrawn() && all("[part~=user], [part~=assistant]").length === messages);
  });
}

/** Sends a message, and waits until the answer is drawn with this many headings. */
export function ask(message: string, headings: number): Promise<number[]> {
  const earlier = all("[part~=assistant]").length;
  const drawnHeadings = () =>
    all("[part~=assistant]")[earlier]?.querySelectorAll("h1,h2,h3,h4,h5,h6");
  return longTasks(async () => {
    document.querySelector("webmcp-chat")?.ask(message);
    await until(() => isDrawn() && drawnHeadings()?.length === headings);
  });
}
