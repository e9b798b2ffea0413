/** The highest day T that a GM can set. */
export const MOST_TENSION = 99;
/** The longest stay in one street: a year. */
export const MOST_HOURS = 365 * 24;
