import type { VNode } from 'preact';
import { counted } from '../../base/grammar.ts';
import { services } from '../client.ts';
import { place, revision } from '../state.ts';
import { Button } from '../ui/controls.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import { attempt } from '../work.ts';
import type { KeyPage } from '../worker/services/key.ts';

export default function Reroll({ page: { placeId, id, trail } }: { page: KeyPage }): VNode | null {
  const found = useAnswer(() => services.dice.parts(placeId, id), [revision.value]);
  if (!found) return null;
  const rerolling = (work: () => Promise<void>) => () => attempt('Rerolling', work);
  return (
    <div class="stack">
      <ul class="parts">
        {found.parts.map((part) => (
          <li key={part.path}>
            <Button
              icon="die"
              label={part.label}
              disabled={part.locked}
              onClick={rerolling(() => services.dice.reroll(placeId, id, part.path))}
            />
            <Button
              look="icon"
              icon={part.locked ? 'locked' : 'unlocked'}
              label={`Lock ${part.label}`}
              pressed={part.locked}
              onClick={() => services.dice.lock(placeId, id, part, !part.locked)}
            />
          </li>
        ))}
      </ul>
      {(trail.length === 0 || found.locks > 0) && (
        <div class="line">
          <Button
            icon="die"
            label="Reroll all that is not locked"
            onClick={rerolling(() => services.dice.rerollUnlocked(placeId))}
          />
          <small>
            {counted(found.locks, 'part')} locked. Your names and notes stay
            {place.value?.kind === 'city' && ', and so does the street plan'}.
          </small>
        </div>
      )}
    </div>
  );
}
