import { confirmationQuestion } from "../output/confirmation-question.ts";
import type { Command } from "../protocol/request.ts";
import type { Response } from "../protocol/response.ts";
import { createSessionClient } from "../protocol/session-client.ts";
import { confirmAtTerminal } from "./confirm-at-terminal.ts";
import type { CommandLine } from "./parse-arguments.ts";
import { readAdditions, readParams } from "./read-input.ts";

/** Runs `open`, `close`, `list`, `invoke`, `result` or `cancel` in the session's process. */
export async function runSessionCommand(line: CommandLine): Promise<Response> {
  const command = await toCommand(line);
  const client = createSessionClient(line.session, line.options);
  try {
    const response = await client.send(command);
    const { confirmation, origin } = response.data ?? {};
    if (!confirmation || command.command !== "invoke") return response;

    const question = confirmationQuestion(command.tool, origin, command.params);
    if (!(await confirmAtTerminal(question))) return response;
    return await client.send({ ...command, confirmed: confirmation });
  } finally {
    client.disconnect();
  }
}

async function toCommand(line: CommandLine): Promise<Command> {
  const { name, flags } = line;
  const operand = line.operands[0]?.trim() ?? "";
  const frameId = flags.frame?.trim();
  switch (name) {
    case "open":
      return { command: name, url: operand, env: process.env, ...(await readAdditions(line)) };
    case "list":
      return { command: name, tool: operand || undefined, frameId, wait: flags.wait };
    case "invoke":
      return {
        command: name,
        tool: operand,
        frameId,
        params: await readParams(flags.params),
        detach: flags.detach,
        confirmed: flags.yes || undefined,
      };
    case "result":
    case "cancel":
      return { command: name, invocationId: operand };
    default:
      return { command: "close" };
  }
}
