import type { Signal } from '@preact/signals';
import { proxy } from 'comlink';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../base/grammar.ts';
import type { ThemeName } from '../../drawing/theme.ts';
import { gathersPlaces } from '../../export/formats.ts';
import type { FoundryVersion, Paper } from '../../export/job.ts';
import { services } from '../client.ts';
import { download } from '../keeping.ts';
import { remembered, units } from '../settings.ts';
import { desk, dialog, layerId, mapId, place, reader } from '../state.ts';
import { Button, Choice, Form } from '../ui/controls.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import { errand, notify, report } from '../work.ts';
import { PRODUCTS, SETTINGS, type Product, type Setting } from './choices.ts';
import './export.css';
import type { Order } from './service.ts';

type Reach = 'place' | 'places' | 'campaign';

const productId = remembered<string>('export', 'pdf');
const settings: Record<Setting, Signal<string>> = {
  paper: remembered<string>('export.paper', /-(US|CA)$/.test(navigator.language) ? 'letter' : 'a4'),
  poster: remembered<string>('export.poster', '3'),
  colour: remembered<string>('export.colour', 'print'),
  theme: remembered<string>('export.theme', 'parchment'),
  maps: remembered<string>('export.maps', 'all'),
  pictures: remembered<string>('export.pictures', 'one'),
  width: remembered<string>('export.width', '4000'),
  square: remembered<string>('export.square', 'best'),
  foundry: remembered<string>('export.foundry', '13'),
};
const AUDIENCES = [
  { id: 'gm', title: 'The GM' },
  { id: 'players', title: 'The players' },
];

export default function Export(): VNode | null {
  const [audience, setAudience] = useState('gm');
  const [askedReach, setReach] = useState<Reach>();
  const shown = place.value;
  const offer = useAnswer(() => shown && services.exportSource.offerFor(shown.id), [shown?.id]);
  if (!shown || !offer) return null;

  const map = offer.maps.find(({ id }) => id === mapId.value) ?? offer.maps[0];
  const hasPlans = offer.maps.some(({ battle }) => battle) || askedReach === 'places' || askedReach === 'campaign';
  const possible = ({ needs }: Product): boolean => (needs === 'plans' ? hasPlans : !needs || map !== undefined);
  const products = Object.values(PRODUCTS).flat().filter(possible);
  const product = products.find(({ id }) => id === productId.value) ?? products[0]!;
  const reach =
    product.id === 'poster'
      ? 'place'
      : (askedReach ?? (gathersPlaces(product.format, shown.kind) ? 'places' : 'place'));
  const reaches: { id: Reach; title: string }[] = [
    { id: 'place', title: shown.name },
    ...(offer.openings > 0 ? [{ id: 'places' as const, title: `With its ${counted(offer.openings, 'place')}` }] : []),
    ...(desk.value.places.length > 1 ? [{ id: 'campaign' as const, title: 'The whole campaign' }] : []),
  ];
  const oneMap = reach === 'place' && offer.maps.length > 1 && (product.needs !== 'plans' || map?.battle);
  const asked = product.settings.filter((setting) => (setting !== 'maps' && setting !== 'pictures') || oneMap);
  const start = (): Promise<void> =>
    run({
      ...orderOf(product, asked, map?.id),
      place: reach === 'campaign' ? undefined : shown.id,
      places: reach === 'places',
      player: audience === 'players',
    });

  return (
    <Form onSubmit={start}>
      <div class="export">
        <div class="stack">
          {Object.entries(PRODUCTS).map(
            ([label, group]) =>
              group.some(possible) && (
                <Choice
                  key={label}
                  label={label}
                  value={product.id}
                  choices={group.filter(possible)}
                  onChange={(id) => (productId.value = id)}
                />
              ),
          )}
        </div>
        <div class="stack">
          <p aria-live="polite">{product.about}</p>
          {reaches.length > 1 && product.id !== 'poster' && (
            <Choice label="What" value={reach} choices={reaches} onChange={setReach} />
          )}
          <Choice label="For" value={audience} choices={AUDIENCES} onChange={setAudience} />
          {asked.map((setting) => (
            <SettingChoice key={setting} setting={setting} />
          ))}
        </div>
      </div>
      <div class="dialog-foot">
        <Button look="primary" icon="download" label="Download" />
      </div>
    </Form>
  );
}

function SettingChoice({ setting }: { setting: Setting }): VNode {
  const { label, choices } = SETTINGS[setting];
  const chosen = settings[setting];
  const listed = Object.entries(choices).map(([id, title]) => ({ id, title }));
  return <Choice label={label} value={chosen.value} choices={listed} onChange={(id) => (chosen.value = id)} />;
}

function orderOf({ format, fixed, needs }: Product, asked: Setting[], onScreen: string | undefined): Order {
  const text = (setting: Setting): string | undefined =>
    asked.includes(setting) ? settings[setting].peek() : undefined;
  const number = (setting: Setting): number | undefined => Number(text(setting)) || undefined;
  return {
    ...fixed,
    ...(needs === 'map' && { layer: layerId.peek(), reader: reader.peek() }),
    format,
    units: units.peek(),
    allMaps: true,
    map: (text('maps') ?? text('pictures')) === 'one' || text('poster') ? onScreen : undefined,
    theme: (text('theme') ?? text('colour')) as ThemeName | undefined,
    paper: text('paper') as Paper | undefined,
    poster: number('poster'),
    width: number('width'),
    square: number('square'),
    foundry: number('foundry') as FoundryVersion | undefined,
  };
}

async function run(order: Order): Promise<void> {
  dialog.value = undefined;
  const made = await errand('Exporting', async (apart, progress) =>
    apart.exporting.exported(await services.exportSource.snapshot(order.place), order, proxy(progress)),
  ).catch(report);
  if (!made) return;
  download(made.file);
  notify({ text: `Downloaded ${made.file.name}.` });
  for (const text of made.warnings) notify({ text, warning: true });
}
