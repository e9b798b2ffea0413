/** Each is a tag on the rows of the name tables. */
export const CULTURES = ['marcher', 'skarn', 'velish', 'qashar', 'oruma', 'drevan'] as const;
export type Culture = (typeof CULTURES)[number];
