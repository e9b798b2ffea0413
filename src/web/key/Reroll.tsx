import type { VNode } from 'preact';
import { counted } from '../../base/grammar.ts';
import { services } from '../client.ts';
import { place, revision } from '../state.ts';
import { Button } from '../ui/controls.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import type { KeyPage } from '../worker/services/key.ts';
import { steer } from './steer.ts';

export default function Reroll({ page: { placeId, id, trail } }: { page: KeyPage }): VNode | null {
  const found = useAnswer(() => services.dice.parts(placeId, id), [revision.value]);
  if (!found) return null;
  return (
    <div class="stack">
      <ul class="parts">
        {found.parts.map((part) => (
          <li key={part.path}>
            <Button
              icon="die"
              label={part.label}
              disabled={part.locked}
              onClick={() => steer(placeId, id, { sort: 'part', path: part.path })}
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
            onClick={() => steer(placeId, id, { sort: 'rest' })}
          />
          <small>
            {found.locks > 0 && `${counted(found.locks, 'part')} locked, with all that shows there. `}Your names and
            notes stay
            {place.value?.kind === 'city' && ', and so does the street plan'}.
          </small>
        </div>
      )}
    </div>
  );
}
