import { freshSeed } from '../../base/fresh-seed.ts';
import type { Campaign } from '../../campaign/model.ts';
import { load, save, type Stored } from './store.ts';

export type SaveState = 'saved' | 'saving' | 'full' | 'failed';

export interface KeeperEvents {
  changed(): void;
  /** Another tab saved this campaign, and this one had nothing unsaved. */
  overtaken(campaign: Campaign): void;
  /** Both tabs changed it, so this tab's is now a campaign of its own. */
  forked(): void;
}

/** Saves one campaign as it changes, and never over another tab's work. */
export class Keeper {
  id: string;
  state: SaveState = 'saved';
  #stored: Stored | undefined;
  #wanted: Campaign | undefined;
  #queue = Promise.resolve();
  readonly #events: KeeperEvents;
  readonly #tabs = new BroadcastChannel('fellmark-saves');

  constructor(events: KeeperEvents, id = freshSeed(), stored?: Stored) {
    this.id = id;
    this.#events = events;
    this.#stored = stored;
    this.#tabs.onmessage = ({ data }) => data === this.id && this.#enqueue(() => this.#catchUp());
  }

  keep(campaign: Campaign): void {
    this.#wanted = campaign;
    if (this.state === 'saved') this.state = 'saving';
    this.#enqueue(() => this.#write());
  }

  settled(): Promise<void> {
    return this.#queue;
  }

  close(): void {
    this.#tabs.close();
  }

  #enqueue(work: () => Promise<void>): void {
    this.#queue = this.#queue
      .then(work)
      .catch((error: Error) => void (this.state = error.name === 'QuotaExceededError' ? 'full' : 'failed'))
      .then(() => this.#events.changed());
  }

  async #write(): Promise<void> {
    const campaign = this.#wanted;
    if (!campaign) return;
    this.#stored = await save(this.id, campaign, this.#stored);
    if (!this.#stored) {
      this.id = freshSeed();
      return this.#events.forked();
    }
    this.#tabs.postMessage(this.id);
    if (this.#wanted === campaign) [this.#wanted, this.state] = [undefined, 'saved'];
  }

  async #catchUp(): Promise<void> {
    const stored = await load(this.id);
    if (this.#wanted || stored.revision === this.#stored?.revision) return;
    this.#stored = stored;
    this.#events.overtaken(stored.campaign);
  }
}
