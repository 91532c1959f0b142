export interface DemoUser {
  id: string;
  name: string;
  isAdmin: boolean;
}

/** Whoever calls `/mcp`. Nobody can sign in as the guest. */
export const GUEST: DemoUser = { id: "guest", name: "Guest", isAdmin: false };

const USERS: readonly DemoUser[] = [
  { id: "shopper", name: "Shopper", isAdmin: false },
  { id: "admin", name: "Admin", isAdmin: true },
];

export const findUser = (id: unknown) => USERS.find((user) => user.id === id);
