// biome-ignore-all lint/performance/useDomNodeTextContent: the rendered text is what counts here
import { listFormFieldsTool } from "@x/page-tools/list-form-fields";
import { readContentTool } from "@x/page-tools/read-content";

declare const Readability: new (
  document: Node,
  options: object,
) => { parse(): { textContent: string } | null };

const NOT_CONTENT =
  "nav, menu, form, select, textarea, button, [aria-hidden=true], " +
  "[role=navigation], [role=menu], [role=menubar]";

/** Every answer of a tool, through its last cursor, as the JSON that an agent gets. */
async function follow(tool: {
  execute(input: { cursor?: string }): Promise<{ nextCursor?: string }>;
}) {
  const answers: string[] = [];
  let cursor: string | undefined;
  do {
    const answer = await tool.execute({ cursor });
    answers.push(JSON.stringify(answer));
    cursor = answer.nextCursor;
  } while (cursor);
  return `[${answers}]`;
}

const READERS = {
  content: () => follow(readContentTool()),
  fields: () => follow(listFormFieldsTool()),
  innerText: () => document.body.innerText,
  // It takes the page apart, so it needs a copy. The serializer spares it writing HTML.
  readability: () =>
    new Readability(document.cloneNode(true), { serializer: () => "" }).parse()?.textContent ?? "",
};

export type Reader = keyof typeof READERS;

export async function read(reader: Reader): Promise<{ ms: number; output: string }> {
  document.body.getBoundingClientRect();
  const start = performance.now();
  const output = await READERS[reader]();
  return { ms: performance.now() - start, output };
}

/** The main content as the browser renders it, without menus and forms. It spoils the page. */
export function expectedText(): string {
  const mains = [...document.querySelectorAll<HTMLElement>("main, [role=main]")];
  const root = mains.find((main) => main.checkVisibility()) ?? document.body;
  for (const element of root.querySelectorAll<HTMLElement>(NOT_CONTENT)) {
    element.style.setProperty("display", "none", "important");
  }
  return root.innerText;
}
