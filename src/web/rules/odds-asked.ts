import { signal } from '@preact/signals';

/** What the odds dialog shows. It is kept, so that the GM can change a rule and look again. */
export const oddsAsked = signal('site.profile.hoard');
