// Keeps the players' window up to date, from when Play is first opened, whichever panel is shown.
import { computed, effect } from '@preact/signals';
import { services } from '../client.ts';
import { desk, revision } from '../state.ts';
import { report } from '../work.ts';
import { ANYONE, channelOf, HELLO } from './channel.ts';

const campaignId = computed(() => desk.value.id);

export function openPlayersWindow(): void {
  open(`players.html#${encodeURIComponent(campaignId.peek())}`, '_blank', 'noopener,popup,width=1024,height=640');
}

effect(() => {
  const channel = channelOf(campaignId.value);
  let watched = false;
  // One at a time, so that an older view can never overtake a newer.
  let sending = Promise.resolve();
  const send = (afresh: boolean): void => {
    sending = sending
      .then(async () => {
        const bulletin = await services.play.screen(afresh);
        if (watched) channel.postMessage(bulletin);
      })
      .catch(report);
  };
  channel.addEventListener('message', ({ data }) => {
    if (data !== HELLO) return;
    watched = true;
    send(true);
  });
  channel.postMessage(ANYONE);
  const stop = revision.subscribe(() => watched && send(false));
  return () => {
    watched = false;
    stop();
    channel.close();
  };
});
