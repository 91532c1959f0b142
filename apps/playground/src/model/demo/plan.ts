import { cutText } from "@x/webmcp-core";
import { chooseTool } from "./choose-tool.ts";
import type { Conversation, Purpose } from "./conversation.ts";
import { plain } from "./markdown.ts";
import { nextMove } from "./next-move.ts";
import { type Call, createToolbox } from "./on-demand.ts";
import { reportNoTool, reportResult } from "./report.ts";
import { readTasks, type Task } from "./task.ts";
import type { Tool } from "./tool.ts";
import { isVerb } from "./words.ts";

/** The model's next step: a call, or its answer. */
export type Step = (Call & { purpose: Purpose }) | { text: string };

const MAX_REQUEST_CHARS = 1_000;

/** Works through the request's tasks in order, and stops at the first that cannot be done. */
export function planStep(conversation: Conversation, tools: readonly Tool[]): Step {
  if (conversation.request.length > MAX_REQUEST_CHARS) {
    return {
      text: `The offline demo model reads at most ${MAX_REQUEST_CHARS} characters, so I did nothing. Please ask in fewer words.`,
    };
  }
  const tasks = tasksOf(conversation, tools);
  const reports: string[] = [];
  for (const [index, task] of tasks.entries()) {
    const results = conversation.results.filter((result) => (result.task ?? 0) === index);
    const last = results.at(-1);
    if (task.forbids) {
      reports.push(`Understood: “${plain(task.text)}”.`);
    } else if (last?.ok && (last.role ?? "act") === "act") {
      reports.push(reportResult(last));
    } else {
      const before = conversation.results.filter((result) => (result.task ?? 0) < index);
      const memory = [...conversation.earlierResults, ...before];
      const toolbox = createToolbox(tools, results);
      const move =
        last?.ok === false
          ? { text: reportResult(last) }
          : nextMove({ task, toolbox, results, memory });
      if ("tool" in move) {
        const { name, input, role, tool } = move;
        return { name, input, purpose: { task: index, role, tool } };
      }
      const skipped = tasks.slice(index + 1).map(({ text }) => `“${plain(text)}”`);
      reports.push(move.text);
      if (skipped.length > 0) reports.push(`I did not go on to ${skipped.join(" or ")}.`);
      break;
    }
  }
  return { text: reports.join("\n\n") || reportNoTool(conversation.request, tools) };
}

function tasksOf({ request, openRequest }: Conversation, tools: readonly Tool[]): Task[] {
  const toolTerms = new Set(tools.flatMap((tool) => tool.nameTerms));
  const tasks = readTasks(request, toolTerms);
  const answersQuestion = tasks.every(
    (task) => !task.forbids && !task.asks && !isVerb(task.verb) && !chooseTool(task, tools),
  );
  // Only the last task can have ended in a question, and the ones before it must not run again.
  const open =
    answersQuestion && readTasks(cutText(openRequest ?? "", MAX_REQUEST_CHARS), toolTerms).at(-1);
  return open
    ? readTasks(`${open.text} ${request.replace(/(?<=\S) one\b/, "")}`, toolTerms)
    : tasks;
}
