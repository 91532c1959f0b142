import { useEffect, useRef, useState } from "react";
import type { Daybook, Session } from "../daybook.ts";

/** Saves a change to the daybook, and resolves the result once the server has it. */
export type Update = (change: (daybook: Daybook) => Partial<Daybook>) => Promise<Daybook>;

async function request(method: string, path: string, body?: unknown): Promise<Response> {
  const headers = { "content-type": "application/json" };
  const response = await fetch(`/api/${path}`, { method, headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`That did not work: the server answered ${response.status}.`);
  return response;
}

async function fetchSession(): Promise<Session | null> {
  return (await request("GET", "session")).json();
}

/** The session is `undefined` while it loads, and `null` when signed out. */
export function useSession() {
  const [session, setSession] = useState<Session | null>();
  const [problem, setProblem] = useState("");
  const lastSave = useRef<Promise<unknown>>(Promise.resolve());
  const show = (error: Error) => setProblem(error.message);

  useEffect(() => {
    fetchSession().then(setSession, (error) => setProblem(error.message));
  }, []);

  const update: Update = (change) => {
    // One at a time and on the stored state, so that an agent's parallel calls lose nothing.
    const saving = lastSave.current.then(async () => {
      const stored = await fetchSession();
      if (!stored || stored.userId !== session?.userId) {
        setSession(stored);
        throw new Error("You were signed out, so nothing was saved.");
      }
      const daybook = { ...stored.daybook, ...change(stored.daybook) };
      await request("PUT", "daybook", daybook);
      setSession({ ...stored, daybook });
      return daybook;
    });
    lastSave.current = saving.then(() => setProblem(""), show);
    return saving;
  };

  const changeSession = (method: string) =>
    request(method, "session").then(fetchSession).then(setSession, show);

  return {
    session,
    problem,
    update,
    signIn: () => changeSession("PUT"),
    signOut: () => changeSession("DELETE"),
  };
}
