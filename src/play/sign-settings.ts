// Apart from signs.ts, so that listing the settings does not load the bestiary.
export const SIGN_SETTINGS = ['wild', 'site', 'street', 'sewer'] as const;
export type SignSetting = (typeof SIGN_SETTINGS)[number];
