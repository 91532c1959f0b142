import { EventEmitter } from "node:events";
import type { ProtocolMapping } from "devtools-protocol/types/protocol-mapping.js";

type Commands = ProtocolMapping.Commands;
type Events = ProtocolMapping.Events;

/** The DevTools protocol, spoken to the browser or to one of its targets. */
export interface Target {
  send<Method extends keyof Commands>(
    method: Method,
    ...params: Commands[Method]["paramsType"]
  ): Promise<Commands[Method]["returnType"]>;
  on<Name extends keyof Events>(name: Name, listener: (...event: Events[Name]) => void): void;
  /** Calls the listener when the target is detached or the browser is gone. */
  onGone(listener: () => void): void;
  /** The target that this session id names. */
  attached(sessionId: string): Target;
}

export interface Connection {
  browser: Target;
  receive(text: string): void;
  /** Tells every target that the browser is gone. */
  end(): void;
}

interface Message {
  id?: number;
  sessionId?: string;
  method?: string;
  params?: { sessionId?: string };
  result?: never;
  error?: { message: string };
}

/** The browser answered a command with a refusal, so it did not carry it out. */
export class ProtocolError extends Error {}

/** Speaks the DevTools protocol over any channel that carries whole messages. */
export function createConnection(write: (text: string) => void): Connection {
  const receivers = new Map<string | undefined, { take(message: Message): void; end(): void }>();
  const inbox: string[] = [];
  let draining = false;
  let lastId = 0;

  function createTarget(sessionId?: string): Target {
    const events = new EventEmitter();
    const pending = new Map<number, { resolve(result: never): void; reject(error: Error): void }>();
    const gone = () => new Error("The browser or the tab is gone. Open the page again.");
    receivers.set(sessionId, {
      take({ id, method = "", params, result, error }) {
        if (id === undefined) return void events.emit(method, params);
        if (error) pending.get(id)?.reject(new ProtocolError(error.message));
        else pending.get(id)?.resolve(result as never);
        pending.delete(id);
      },
      end() {
        receivers.delete(sessionId);
        for (const { reject } of pending.values()) reject(gone());
        events.emit("gone");
      },
    });
    return {
      send: (method, ...[params]) =>
        new Promise((resolve, reject) => {
          if (!receivers.has(sessionId)) return reject(gone());
          write(JSON.stringify({ id: ++lastId, sessionId, method, params }));
          pending.set(lastId, { resolve, reject });
        }),
      on: (name, listener) => void events.on(name, listener as () => void),
      onGone: (listener) => void events.once("gone", listener),
      attached: createTarget,
    };
  }

  function drain() {
    draining = false;
    for (let text = inbox.shift(); text !== undefined; text = inbox.shift()) {
      const message: Message = JSON.parse(text);
      receivers.get(message.sessionId)?.take(message);
      if (message.method === "Target.detachedFromTarget") {
        receivers.get(message.params?.sessionId)?.end();
      }
      // Whoever awaits an answer must get to act on it before the events that followed it.
      if (message.id !== undefined) {
        draining = true;
        return void setImmediate(drain);
      }
    }
  }

  return {
    browser: createTarget(),
    receive(text) {
      inbox.push(text);
      if (!draining) drain();
    },
    end() {
      for (const receiver of [...receivers.values()]) receiver.end();
    },
  };
}
