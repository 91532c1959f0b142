export interface DemoUser {
  id: "shopper" | "admin";
  name: string;
  isAdmin: boolean;
}

export const USERS: readonly DemoUser[] = [
  { id: "shopper", name: "Shopper", isAdmin: false },
  { id: "admin", name: "Admin", isAdmin: true },
];

export const findUser = (id: unknown) => USERS.find((user) => user.id === id);
