const TIMERS = ["setTimeout", "setInterval", "requestAnimationFrame"] as const;
const overheard = new Set<Window>();

type Stop = () => void;
type Wrapper = (call: () => unknown, self: unknown, parameters: unknown[]) => unknown;

interface Listener {
  /** May give a function that is called as the timer fires, and its result when that is over. */
  onTimer(delay: number): (() => Stop) | undefined;
  /** Gives the function that hears of the request's end. */
  onRequest(): Stop;
}

/** Tells of each timer and request that a window's scripts start, until the result is called. */
export function overhear(view: Window & typeof globalThis, listener: Listener): Stop {
  if (overheard.has(view)) return () => {};
  overheard.add(view);

  const wrapTimer: Wrapper = (call, _self, parameters) => {
    const [callback, delay] = parameters;
    const onFire = listener.onTimer(Number(delay) || 0);
    if (onFire && typeof callback === "function") {
      parameters[0] = wrap(callback, (fire) => {
        const stop = onFire();
        try {
          return fire();
        } finally {
          stop();
        }
      });
    }
    return call();
  };

  const restores = [
    ...TIMERS.map((name) => replace(view, name, wrapTimer)),
    replace(view, "fetch", (call) => Promise.resolve(call()).finally(listener.onRequest())),
    replace(view.XMLHttpRequest.prototype, "send", (call, request) => {
      (request as XMLHttpRequest).addEventListener("loadend", listener.onRequest(), { once: true });
      return call();
    }),
  ];
  return () => {
    overheard.delete(view);
    for (const restore of restores) restore();
  };
}

/** A proxy, so that the function keeps whatever a library has put on it. */
function wrap(original: object, wrapper: Wrapper): object {
  return new Proxy(original as () => unknown, {
    apply: (target, self, parameters) =>
      wrapper(() => Reflect.apply(target, self, parameters), self, parameters),
  });
}

function replace<Owner extends object>(owner: Owner, name: keyof Owner, wrapper: Wrapper): Stop {
  const original = owner[name];
  const wrapped = wrap(original as object, wrapper);
  Reflect.set(owner, name, wrapped);
  return () => void (owner[name] === wrapped && Reflect.set(owner, name, original));
}
