import type { ThreadKey } from "../thread/thread.ts";

interface Member {
  /** Another run on this node has committed to the thread. */
  onCommit(): void;
  onText(messageId: string, delta: string): void;
}

/** Links one thread's runs on this node. It only makes things prompt: the store decides everything. */
export interface Channel {
  announceCommit(): void;
  streamText(messageId: string, delta: string): void;
  endText(): void;
  leave(): void;
}

interface Room {
  members: Set<Member>;
  streaming?: { messageId: string; text: string };
}

export function createThreadChannels() {
  const rooms = new Map<string, Room>();

  /** A member that joins in mid-answer is first told the text so far. */
  return function join({ owner, id }: ThreadKey, member: Member): Channel {
    const name = JSON.stringify([owner, id]);
    const room: Room = rooms.get(name) ?? { members: new Set() };
    rooms.set(name, room);
    room.members.add(member);
    if (room.streaming) member.onText(room.streaming.messageId, room.streaming.text);
    return {
      announceCommit() {
        for (const other of room.members) if (other !== member) other.onCommit();
      },
      streamText(messageId, delta) {
        if (room.streaming?.messageId !== messageId) room.streaming = { messageId, text: "" };
        room.streaming.text += delta;
        for (const each of room.members) each.onText(messageId, delta);
      },
      endText() {
        room.streaming = undefined;
      },
      leave() {
        room.members.delete(member);
        if (room.members.size === 0) rooms.delete(name);
      },
    };
  };
}

export type JoinChannel = ReturnType<typeof createThreadChannels>;
