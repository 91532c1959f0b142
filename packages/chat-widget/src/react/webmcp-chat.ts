import type { PageConfig } from "@x/webmcp-core";
import {
  type CSSProperties,
  createElement,
  type ReactNode,
  type Ref,
  useEffect,
  useImperativeHandle,
  useRef,
} from "react";
import type { ChatClient } from "../client/chat-client-port.ts";
import type { WebMcpChatElement } from "../element/chat-element-port.ts";
import { defineChatElement } from "../element/define-chat-element.ts";
import type { ChatStrings } from "../panel/chat-strings.ts";
import { useConfig } from "./use-config.ts";

export interface WebMcpChatProps {
  /** Default: the `<WebMcpProvider>`'s, else the page's config block. `null` is signed out. */
  config?: PageConfig | null;
  /** A client of your own, such as `useChat().client`. */
  client?: ChatClient;
  profile?: string;
  inline?: boolean;
  theme?: "light" | "dark";
  heading?: string;
  modelLabel?: string;
  suggestions?: readonly string[];
  strings?: Partial<ChatStrings>;
  onToggle?(open: boolean): void;
  id?: string;
  className?: string;
  style?: CSSProperties & Record<`--webmcp-${string}`, string | number>;
  ref?: Ref<WebMcpChatElement>;
}

/**
 * `<webmcp-chat>` with typed props. It defines the element, and follows sign-in and sign-out.
 *
 * @example
 * <WebMcpChat heading="Shop assistant" suggestions={["Where is my order?"]} />
 */
export function WebMcpChat(props: WebMcpChatProps): ReactNode {
  const { client, onToggle } = props;
  const config = useConfig(props);
  // A `client` that is still on its way must not be stood in for by a second one.
  const awaitsClient = "client" in props && !client;
  const element = useRef<WebMcpChatElement>(null);

  useImperativeHandle(props.ref, () => {
    // Before any parent's effect can call a method on it.
    defineChatElement();
    return element.current as WebMcpChatElement;
  }, []);

  useEffect(() => {
    defineChatElement();
    Object.assign(element.current ?? {}, { client, config: awaitsClient ? undefined : config });
  }, [client, config, awaitsClient]);

  useEffect(() => {
    const chat = element.current;
    const report = () => onToggle?.(!!chat?.open);
    chat?.addEventListener("webmcp-toggle", report);
    return () => chat?.removeEventListener("webmcp-toggle", report);
  }, [onToggle]);

  return createElement("webmcp-chat", {
    ref: element,
    id: props.id,
    className: props.className,
    style: props.style,
    "await-config": "",
    "data-webmcp-ignore": "",
    profile: props.profile,
    inline: props.inline ? "" : undefined,
    theme: props.theme,
    heading: props.heading,
    "model-label": props.modelLabel,
    suggestions: JSON.stringify(props.suggestions),
    strings: JSON.stringify(props.strings),
  });
}
