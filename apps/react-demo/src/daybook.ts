import { z } from "zod";

export const WEEK_STARTS = ["Monday", "Sunday", "Saturday"] as const;

export const taskTitle = z.string().trim().min(1).max(200);

/** Everything that the app keeps for a user. */
export const daybookSchema = z.object({
  tasks: z.array(z.object({ id: z.string().max(20), title: taskTitle, done: z.boolean() })),
  profile: z.object({
    displayName: z.string().max(80),
    city: z.string().max(80),
    weekStart: z.enum(WEEK_STARTS),
    dailySummary: z.boolean(),
  }),
});

export type Daybook = z.infer<typeof daybookSchema>;

/** The answer of `GET /api/session` for someone who is signed in. */
export interface Session {
  userId: string;
  daybook: Daybook;
  modelLabel: string;
}
