import { useTool } from "@x/webmcp-browser/react";
import { useState } from "react";
import { z } from "zod";
import { type Daybook, taskTitle } from "../daybook.ts";
import type { Update } from "./use-session.ts";

export function TasksPage({ tasks, update }: { tasks: Daybook["tasks"]; update: Update }) {
  const [draft, setDraft] = useState("");

  const add = (title: string) =>
    update((stored) => {
      const last = Number(stored.tasks.at(-1)?.id.slice(2) ?? 0);
      return { tasks: [...stored.tasks, { id: `T-${last + 1}`, title, done: false }] };
    });
  const setDone = (id: string, done: boolean) =>
    update((stored) => ({
      tasks: stored.tasks.map((task) => (task.id === id ? { ...task, done } : task)),
    }));
  const deleteDone = () =>
    update((stored) => ({ tasks: stored.tasks.filter(({ done }) => !done) }));
  const hasDone = tasks.some(({ done }) => done);

  useTool({
    name: "tasks.list",
    title: "List tasks",
    description: "Lists the user's tasks, with their ids.",
    annotations: { readOnlyHint: true },
    execute: () => tasks,
  });
  useTool({
    name: "tasks.add",
    title: "Add a task",
    description: "Adds a task to the list.",
    inputSchema: z.object({ title: taskTitle }),
    annotations: { readOnlyHint: false },
    execute: async ({ title }) => (await add(title)).tasks.at(-1),
  });
  useTool({
    name: "tasks.mark_done",
    title: "Mark as done",
    description: "Marks a task as done.",
    inputSchema: z.object({ id: z.string().trim().toUpperCase().describe("Such as T-1") }),
    annotations: { readOnlyHint: false },
    async execute({ id }) {
      const task = (await setDone(id, true)).tasks.find((each) => each.id === id);
      if (!task) throw new Error(`There is no task ${id}. Call tasks.list for the ids.`);
      return task;
    },
  });
  useTool(
    {
      name: "tasks.delete_finished",
      title: "Delete finished tasks",
      description: "Deletes every finished task for good.",
      annotations: { consequentialHint: true },
      execute: async () => ({ remaining: (await deleteDone()).tasks.length }),
    },
    { enabled: hasDone },
  );

  return (
    <>
      <h1>Tasks</h1>
      <form
        className="row"
        onSubmit={async (event) => {
          event.preventDefault();
          await add(draft);
          setDraft("");
        }}
      >
        <input
          aria-label="New task"
          placeholder="What needs doing?"
          required
          pattern=".*\S.*"
          maxLength={200}
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
        />
        <button type="submit" className="primary">
          Add
        </button>
      </form>
      <ul className="tasks">
        {tasks.map(({ id, title, done }) => (
          <li key={id}>
            <label className="row">
              <input type="checkbox" checked={done} onChange={() => setDone(id, !done)} />
              <span>{title}</span>
            </label>
            <small>{id}</small>
          </li>
        ))}
      </ul>
      <button type="button" disabled={!hasDone} onClick={deleteDone}>
        Delete finished
      </button>
    </>
  );
}
