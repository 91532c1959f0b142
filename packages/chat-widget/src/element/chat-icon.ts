// Apart from the other icons, so that the launcher's bundle holds only this one.
export const CHAT_ICON =
  "M7 4h10a4 4 0 0 1 4 4v5a4 4 0 0 1-4 4h-5l-5 4v-4a4 4 0 0 1-4-4V8a4 4 0 0 1 4-4M8 9h8M8 12.5h5";
