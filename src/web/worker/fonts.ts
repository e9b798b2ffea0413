import regular from '@expo-google-fonts/eb-garamond/400Regular/EBGaramond_400Regular.ttf?url';
import italic from '@expo-google-fonts/eb-garamond/400Regular_Italic/EBGaramond_400Regular_Italic.ttf?url';
import bold from '@expo-google-fonts/eb-garamond/700Bold/EBGaramond_700Bold.ttf?url';
import type { Face } from '../../drawing/drawing.ts';

/** The same whole files serve the page, its maps and its exports, so each is fetched and stored once. */
export const FONT_URLS: Record<Face, string> = { regular, italic, bold };

const DESCRIPTORS: Record<Face, FontFaceDescriptors> = {
  regular: {},
  italic: { style: 'italic' },
  bold: { weight: '700' },
};

/** A worker has fonts of its own. One that fails to load leaves its labels in the fallback face. */
export function loadFonts(): Promise<unknown> {
  const { fonts } = self as unknown as { fonts: FontFaceSet };
  return Promise.allSettled(
    Object.entries(FONT_URLS).map(([face, url]) => {
      const font = new FontFace('EB Garamond', `url("${url}")`, DESCRIPTORS[face as Face]);
      fonts.add(font);
      return font.load();
    }),
  );
}
