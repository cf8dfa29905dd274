/** What an expression calls a track: `spare_rope` for "spare rope". */
export const wordFor = (track: string): string => track.trim().replace(/[^\p{L}\p{N}_]+/gu, '_');
