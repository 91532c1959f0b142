const PREFIX = "webmcp:";
const USER_KEY = `${PREFIX}user`;

/** One JSON value in `sessionStorage`. Where storage is blocked or full, it holds nothing. */
export interface TabSlot<Value> {
  read(): Value | undefined;
  /** `false` when the value could not be stored. */
  write(value: Value): boolean;
}

/**
 * A slot that belongs to one user. Opening it as another user erases every slot, and after that,
 * or after `clearTabStorage`, the earlier user's slots take no more writes.
 */
export function openTabSlot<Value>(userKey: string, name: string): TabSlot<Value> {
  const isOwner = () => sessionStorage.getItem(USER_KEY) === userKey;
  attempt(() => {
    if (isOwner()) return;
    clearTabStorage();
    sessionStorage.setItem(USER_KEY, userKey);
  });
  return {
    read: () =>
      attempt(() => {
        const text = isOwner() && sessionStorage.getItem(PREFIX + name);
        return text ? (JSON.parse(text) as Value) : undefined;
      }),
    write: (value) =>
      attempt(() => {
        if (isOwner()) sessionStorage.setItem(PREFIX + name, JSON.stringify(value));
        return isOwner();
      }) ?? false,
  };
}

/** Erases everything that the chat keeps in this tab; given a user, only while it is theirs. */
export function clearTabStorage(userKey?: string): void {
  attempt(() => {
    if (userKey && sessionStorage.getItem(USER_KEY) !== userKey) return;
    for (const key of Object.keys(sessionStorage)) {
      if (key.startsWith(PREFIX)) sessionStorage.removeItem(key);
    }
  });
}

// Even reading `sessionStorage` throws when the user blocks site data.
function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
