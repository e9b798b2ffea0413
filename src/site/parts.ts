import type { Part } from '../place/kind.ts';
import { WHOLE_PLACE } from '../sheet/sheet.ts';
import type { Site } from './model.ts';

/** What all of a site's text is drawn to suit. */
const SETTING = ['profile', 'order', 'sort', 'form', 'motif', 'tale', 'emblem', 'air', 'culture'];
const NUMBERS = [...SETTING, 'headCount', 'muster', 'tenancy'];
const GROUND = [...NUMBERS, 'extent', 'layout', 'territories', 'allotment'];

const SECTIONS: Record<string, Part[]> = {
  [WHOLE_PLACE]: [
    { label: 'Name', path: 'name', needs: SETTING },
    { label: 'Story', path: 'story', needs: [...SETTING, 'tenancy'] },
    { label: 'Founder', path: 'founder', needs: ['culture'] },
    { label: 'Map', path: 'layout', needs: [...SETTING, 'headCount', 'extent'] },
  ],
  profile: [
    { label: 'Profile', path: 'profile' },
    { label: 'Head count', path: 'headCount', needs: ['profile'] },
    { label: 'Extent', path: 'extent', needs: ['profile', 'headCount'] },
  ],
  rumours: [{ label: 'Rumours', path: 'rumours', needs: [...NUMBERS, 'checks'] }],
  entrance: [{ label: 'Defences', path: 'entrance', needs: SETTING }],
  denizens: [{ label: 'Groups', path: 'groups', needs: [...NUMBERS, 'peoples'] }],
  alarm: [
    { label: 'Alarm', path: 'alarm', needs: SETTING },
    { label: 'Wanderers', path: 'wandering', needs: [...NUMBERS, 'groups'] },
  ],
  hoard: [{ label: 'Hoard', path: 'hoard', needs: [...SETTING, 'tenancy'] }],
  overview: [{ label: 'Districts', path: 'districts', needs: GROUND }],
};

export function siteParts({ groups, areas = [] }: Site, id: string): Part[] {
  if (id === 'denizens' && groups.some(({ badge }) => badge))
    return [...SECTIONS[id]!, { label: 'Peoples', path: 'peoples', needs: NUMBERS }];
  if (Object.hasOwn(SECTIONS, id)) return SECTIONS[id]!;
  const group = groups.findIndex((other) => other.id === id || other.leader?.id === id);
  if (group >= 0) {
    const path = `groups.${group + 1}`;
    return [
      { label: 'Group', path, needs: [...NUMBERS, 'peoples'] },
      { label: 'Name', path: `${path}.name`, needs: NUMBERS },
      ...(groups[group]!.leader ? [{ label: "Leader's name", path: `${path}.leader`, needs: NUMBERS }] : []),
    ];
  }
  return areas.flatMap((area, index): Part[] => {
    const path = `areas.${index + 1}`;
    if (area.id === id) return [{ label: 'Contents', path, needs: GROUND }];
    const room = area.rooms.find((other) => other.id === id);
    return room ? [{ label: 'Contents', path: `${path}.rooms.${room.number}`, needs: GROUND }] : [];
  });
}
