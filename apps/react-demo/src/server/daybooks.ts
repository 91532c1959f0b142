import type { Daybook } from "../daybook.ts";

const FIRST_DAYBOOK: Daybook = {
  tasks: [
    { id: "T-1", title: "Renew the passport", done: false },
    { id: "T-2", title: "Water the plants", done: false },
    { id: "T-3", title: "Book the train", done: true },
  ],
  profile: { displayName: "Member", city: "Porto", weekStart: "Monday", dailySummary: false },
};

/** Each user's daybook, in memory. */
export function createDaybooks() {
  const byUser = new Map<string, Daybook>();
  return {
    read: (userId: string) => byUser.get(userId) ?? FIRST_DAYBOOK,
    write: (userId: string, daybook: Daybook) => void byUser.set(userId, daybook),
  };
}

export type Daybooks = ReturnType<typeof createDaybooks>;
