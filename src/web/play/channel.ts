import type { Moment } from '../../campaign/play/screen.ts';

/** All that passes from the GM's window to the players'. `view` is JSON, and is sent only when it changes. */
export interface Bulletin {
  moment: Moment;
  view?: Blob;
}

/** What the players' window says, to be sent everything afresh. */
export const HELLO = 'hello';
/** What the GM's window says, to learn whether a players' window is open. */
export const ANYONE = 'anyone';

/** The id is the browser's own for a campaign, and has nothing to do with any seed. */
export const channelOf = (campaignId: string): BroadcastChannel =>
  new BroadcastChannel(`fellmark-players-${campaignId}`);
