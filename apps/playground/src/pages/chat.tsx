import { PROFILES, type ProfileName } from "../admin/settings.ts";

export const SHOP_PROMPTS = [
  "Check order A-1001",
  "Add a desk lamp to the cart",
  "Place my order",
  "Read the desk lamp reviews",
  "Open my account and set the city to Lisbon",
];

const SUGGESTIONS = {
  default: ["List my orders", "What is my delivery address?", "What is 12 * 7?"],
  support: ["List my orders", "What is my delivery address?"],
};

const WELCOME_HINTS = {
  default: "Ask about an order, or tell me what to do on this page.",
  support: "Ask about your account or your orders.",
};

export function Chat(props: { profile: ProfileName; modelLabel: string; inline?: boolean }) {
  return (
    <webmcp-chat
      profile={props.profile}
      heading={PROFILES[props.profile].title}
      model-label={props.modelLabel}
      suggestions={JSON.stringify(SUGGESTIONS[props.profile])}
      strings={JSON.stringify({ welcomeHint: WELCOME_HINTS[props.profile] })}
      inline={props.inline ? "" : undefined}
    />
  );
}

/** Buttons that each send their text to the chat. */
export function Prompts({ prompts }: { prompts: string[] }) {
  return (
    <div class="prompts" data-webmcp-ignore="">
      <span>Try asking</span>
      {prompts.map((prompt) => (
        <button type="button" data-prompt={prompt}>
          {prompt}
        </button>
      ))}
    </div>
  );
}
