import type { Database } from "../data/database.ts";

export const PROFILES = {
  default: {
    title: "Shop assistant",
    place: "The floating chat",
    instructions:
      "You are the assistant of Northdesk, a demo shop for desk goods. Use the tools to act for " +
      "the user, and say briefly what really happened. The store tools are on the shop page, " +
      "/webmcp/playground. You can fill in a form, but only the user can submit it.",
  },
  support: {
    title: "Support desk",
    place: "The chat on the Support page",
    instructions:
      "You are the support desk of Northdesk, a demo shop for desk goods. Answer questions about " +
      "the user's account and orders from the tools, briefly.",
  },
};

export type ProfileName = keyof typeof PROFILES;

export interface Settings {
  exposeAll: boolean;
  /** Kept while `exposeAll` is on, so that turning it off brings the choice back. */
  exposed: string[];
  profiles: Record<ProfileName, { allowPageTools: boolean; allowConsequentialPageTools: boolean }>;
  /** Whether the partner's origin is in `pageToolOrigins`. */
  listPartner: boolean;
}

const DEFAULTS: Settings = {
  exposeAll: false,
  exposed: ["calculator", "account.get", "orders.list"],
  profiles: {
    default: { allowPageTools: true, allowConsequentialPageTools: false },
    support: { allowPageTools: false, allowConsequentialPageTools: false },
  },
  listPartner: true,
};

/** Read anew for each request, so that a change applies at once, in every process. */
export function createSettingsStore(database: Database) {
  const records = database.collection<Settings>("settings");
  return {
    get: () => records.get("site") ?? DEFAULTS,
    set: (settings: Settings) => records.set("site", settings),
  };
}

/** The settings that the admin's form holds. A browser leaves out the boxes that are not ticked. */
export function readSettingsForm(form: FormData, toolNames: string[]): Settings {
  const profile = (name: ProfileName) => ({
    allowPageTools: form.has(`${name}.allowPageTools`),
    allowConsequentialPageTools: form.has(`${name}.allowConsequentialPageTools`),
  });
  return {
    exposeAll: form.has("exposeAll"),
    exposed: toolNames.filter((name) => form.getAll("exposed").includes(name)),
    profiles: { default: profile("default"), support: profile("support") },
    listPartner: form.has("listPartner"),
  };
}
