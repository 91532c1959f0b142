// A name resolves from the importing file, so this file finds what is installed beside it.
export const load = (name) => import(name);
