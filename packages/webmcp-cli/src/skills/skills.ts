import { type CommandLine, usageError } from "../command-line/parse-arguments.ts";
import { terminalSafeJson } from "../output/terminal-safe.ts";
import { WEBMCP_GEN } from "./webmcp-gen.ts";

const SKILLS = [WEBMCP_GEN];

export function printSkills({ operands: [action = "list", name], flags }: CommandLine): undefined {
  const print = (data: object, text: string) =>
    console.log(flags.json ? terminalSafeJson({ success: true, data, error: null }) : text);

  if (action === "list") {
    const skills = SKILLS.map(({ name, description }) => ({ name, description }));
    print({ skills }, skills.map((skill) => `${skill.name}  ${skill.description}`).join("\n"));
    return;
  }
  const skill = SKILLS.find((candidate) => candidate.name === name);
  if (action !== "get" || !skill) {
    throw usageError(`Usage: webmcp skills get <${SKILLS.map(({ name }) => name).join("|")}>.`);
  }
  print(skill, `---\nname: ${name}\ndescription: ${skill.description}\n---\n\n${skill.content}`);
}
