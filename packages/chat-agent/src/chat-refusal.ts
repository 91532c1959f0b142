/** Ends a run with a message that is meant for the user. */
export class ChatRefusal extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}
