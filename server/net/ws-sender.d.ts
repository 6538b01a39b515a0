import 'ws';

// ws exports this, and Socket.IO's own adapter uses it, but @types/ws leaves it out.
declare module 'ws' {
  export const Sender: {
    frame(
      data: Buffer,
      options: { fin: boolean; opcode: number; mask: boolean; readOnly: boolean; rsv1: boolean },
    ): Buffer[];
  };
}
