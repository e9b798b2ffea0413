import { expect, test } from 'vitest';
import { times } from '../../src/base/lists.ts';
import { throwsFor } from '../../src/campaign/play/perform.ts';
import { lastStep } from '../../src/campaign/play/standing.ts';
import { hexesApart } from '../../src/region/hexes.ts';
import { regionKind } from '../../src/region/kind.ts';
import { at, book, step } from './support.ts';

test('real dice decide the encounters of a journey, and the sign of only the first', () => {
  const start = at(regionKind, 'a', { radius: 2, form: 'inland' });
  const region = start.places.region.place;
  const going = {
    do: 'travel',
    to: region.hexes.find(({ id }) => hexesApart(region, id, start.play.at.spot) === 1).id,
  };
  const days = throwsFor(start, going, book).length - 1;
  const metOn = (faces) =>
    times(20, (seed) =>
      lastStep(step(start, going, seed, faces)).flatMap(({ trouble, tagline }) =>
        trouble ? tagline.split(' ')[1] : [],
      ),
    );
  const quiet = times(days - 2, () => 100);
  expect(metOn([100, 100, ...quiet]).flat()).toEqual([]);
  expect(metOn([100, 1, ...quiet, 26])).toEqual(times(20, () => ['2']));
  expect(new Set(metOn([1, 1, ...quiet, 25]).flat())).toEqual(new Set(['2']));
});
