/** 128 random bits as hex. Unlike `crypto.randomUUID`, it also works in an insecure context. */
export function randomId(): string {
  let id = "";
  for (const word of crypto.getRandomValues(new Uint32Array(4))) {
    id += word.toString(16).padStart(8, "0");
  }
  return id;
}
