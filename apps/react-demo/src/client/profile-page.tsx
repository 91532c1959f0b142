import { useTool } from "@x/webmcp-browser/react";
import { useState } from "react";
import { type Daybook, WEEK_STARTS } from "../daybook.ts";
import type { Update } from "./use-session.ts";

type Profile = Daybook["profile"];

/** An ordinary controlled form. The page tools fill it, and never submit it. */
export function ProfilePage({ saved, update }: { saved: Profile; update: Update }) {
  const [draft, setDraft] = useState(saved);
  const edit = (change: Partial<Profile>) => setDraft((earlier) => ({ ...earlier, ...change }));
  const save = () => update(() => ({ profile: draft }));
  const isChanged = JSON.stringify(draft) !== JSON.stringify(saved);

  useTool({
    name: "profile.save",
    title: "Save the profile",
    description: "Saves what the profile form holds now.",
    annotations: { consequentialHint: true },
    execute: async () => (await save()).profile,
  });

  return (
    <>
      <h1>Profile</h1>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          void save();
        }}
      >
        <label>
          Display name
          <input
            name="displayName"
            maxLength={80}
            value={draft.displayName}
            onChange={({ target }) => edit({ displayName: target.value })}
          />
        </label>
        <label>
          City
          <input
            name="city"
            maxLength={80}
            value={draft.city}
            onChange={({ target }) => edit({ city: target.value })}
          />
        </label>
        <label>
          Week starts on
          <select
            name="weekStart"
            value={draft.weekStart}
            onChange={({ target }) => edit({ weekStart: WEEK_STARTS[target.selectedIndex] })}
          >
            {WEEK_STARTS.map((day) => (
              <option key={day}>{day}</option>
            ))}
          </select>
        </label>
        <label className="row">
          <input
            type="checkbox"
            name="dailySummary"
            checked={draft.dailySummary}
            onChange={({ target }) => edit({ dailySummary: target.checked })}
          />
          Daily summary
        </label>
        <div className="row">
          <button type="submit" className="primary" disabled={!isChanged}>
            Save
          </button>
          <small role="status">{isChanged ? "Unsaved changes" : "All changes saved"}</small>
        </div>
      </form>
    </>
  );
}
