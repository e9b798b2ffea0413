// Among what the party has `found`: a place's id once it is heard of, and these. A place that is located is `seen`.
export const taleKey = (place: string, tale: number): string => `${place}.tale-${tale + 1}`;
export const hexKey = (place: string): string => `${place}.hex`;
