import type { LanguageModelV4, LanguageModelV4CallOptions } from "@ai-sdk/provider";
import type { User } from "@x/webmcp-core";
import { ChatRefusal } from "../chat-refusal.ts";
import type { CallToApprove, Verdict } from "./approval-policy.ts";
import type { Settings } from "./settings.ts";

type Awaitable<Value> = Value | PromiseLike<Value>;

/** One assistant: its model, its tools and its rules. */
export interface Profile<TUser extends User = User> extends Partial<Settings> {
  /** Any AI SDK language model, such as `openai("gpt-5.4-mini")`. */
  model: LanguageModelV4;
  /** Passed to the model on every step. */
  modelOptions?: Omit<
    LanguageModelV4CallOptions,
    "prompt" | "tools" | "toolChoice" | "abortSignal"
  >;
  instructions?: string;
  /** Server tools by name, or all the exposed ones. `canCall` still applies. Default: none. */
  tools?: readonly string[] | "exposed";
  /** Default: every user that the server admits. */
  canUse?(user: TUser): Awaitable<boolean>;
  /** Decides about one call. `undefined` leaves it to the default rules. */
  approve?(call: CallToApprove, user: TUser): Awaitable<Verdict | undefined>;
}

type ProfileRecord<TUser extends User> = Record<string, Profile<TUser>>;

/** A function is asked on every run, so that stored settings apply with no restart. */
export type Profiles<TUser extends User = User> =
  ProfileRecord<TUser> | ((user: TUser) => Awaitable<ProfileRecord<TUser>>);

export async function findProfile<TUser extends User>(
  profiles: Profiles<TUser>,
  name: string,
  user: TUser,
): Promise<Profile<TUser>> {
  const record = typeof profiles === "function" ? await profiles(user) : profiles;
  const profile = Object.hasOwn(record, name) ? record[name] : undefined;
  if (!profile || (profile.canUse && !(await profile.canUse(user)))) {
    throw new ChatRefusal("unknown_profile", `The assistant "${name}" is not available.`);
  }
  return profile;
}
