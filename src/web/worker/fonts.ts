import regular from '@expo-google-fonts/eb-garamond/400Regular/EBGaramond_400Regular.ttf?url';
import italic from '@expo-google-fonts/eb-garamond/400Regular_Italic/EBGaramond_400Regular_Italic.ttf?url';
import bold from '@expo-google-fonts/eb-garamond/700Bold/EBGaramond_700Bold.ttf?url';
import type { Drawing, Face } from '../../drawing/drawing.ts';
import latinBold from '../fonts/bold.woff2?url';
import latinItalic from '../fonts/italic.woff2?url';
import latinRegular from '../fonts/regular.woff2?url';

/** The whole fonts, for exports and for names in other scripts. */
export const FONT_URLS: Record<Face, string> = { regular, italic, bold };

const LATIN_URLS: Record<Face, string> = { regular: latinRegular, italic: latinItalic, bold: latinBold };
const LATIN = 'U+20-17F, U+2010-203A, U+2212';
const OTHER_SCRIPTS = 'U+180-1FFF';
const FAMILY = 'EB Garamond';

const DESCRIPTORS: Record<Face, FontFaceDescriptors> = {
  regular: {},
  italic: { style: 'italic' },
  bold: { weight: '700' },
};

const { fonts } = self as unknown as { fonts: FontFaceSet };
for (const [face, descriptors] of Object.entries(DESCRIPTORS) as [Face, FontFaceDescriptors][]) {
  fonts.add(new FontFace(FAMILY, `url("${FONT_URLS[face]}")`, { ...descriptors, unicodeRange: OTHER_SCRIPTS }));
  fonts.add(new FontFace(FAMILY, `url("${LATIN_URLS[face]}")`, { ...descriptors, unicodeRange: LATIN }));
}

/** Fetches what a drawing's labels need. A font that fails to load leaves them in the fallback face. */
export function loadFonts({ labels }: Drawing): Promise<unknown> {
  const letters = [...new Set(labels.map(({ text }) => text).join(''))].join('');
  return Promise.allSettled(['', 'italic', 'bold'].map((style) => fonts.load(`${style} 1px "${FAMILY}"`, letters)));
}
