// Blue against orange, and lightness that carries the order, so that no reading depends on telling red from green.
import { interpolateLab, lab, scaleLinear } from 'd3';

export interface Palette {
  readonly paper: string;
  readonly ink: string;
  readonly muted: string;
  readonly grid: string;
  readonly series: readonly string[];
  /** An outcome's colour, from its tone. */
  readonly tone: (tone: number) => string;
  /** A heatmap's colour, from 0 to 1. */
  readonly heat: (level: number) => string;
  /** Every line gets a dash pattern of its own, since colour cannot tell them apart. */
  readonly dashed?: boolean;
}

const ramp = (stops: number[], colours: string[]): ((value: number) => string) =>
  scaleLinear<string>(stops, colours).interpolate(interpolateLab).clamp(true);

const TONES = [-1, -0.55, 0, 0.2, 0.55, 1];

export const PALETTES = {
  light: {
    paper: '#ffffff',
    ink: '#1f2430',
    muted: '#5d6472',
    grid: '#e7e4dd',
    series: ['#1f66ad', '#c4500f', '#0b7f62', '#a3478a', '#8a6d00', '#3b3f4a', '#6a54c9', '#1a7f96'],
    tone: ramp(TONES, ['#a8431b', '#f0b173', '#d5d1c8', '#b9d7ec', '#5b9bd0', '#17467a']),
    heat: ramp([0, 0.35, 0.7, 1], ['#faf5ea', '#bcdae6', '#5b9bd0', '#17467a']),
  },
  dark: {
    paper: '#1b1f28',
    ink: '#e9e7e1',
    muted: '#a3a9b6',
    grid: '#2f3542',
    series: ['#6db1f2', '#f59a56', '#45c7a1', '#e490cb', '#e0c552', '#d3d6de', '#a99af7', '#62cfe3'],
    tone: ramp(TONES, ['#f5a46b', '#96602f', '#515764', '#56748f', '#3f80ba', '#a6d2fa']),
    heat: ramp([0, 0.35, 0.7, 1], ['#222733', '#26496b', '#4487c2', '#b5dbfb']),
  },
  print: {
    paper: '#ffffff',
    ink: '#000000',
    muted: '#333333',
    grid: '#dddddd',
    series: ['#000000', '#555555'],
    tone: ramp([-1, 1], ['#f2f2f2', '#222222']),
    heat: ramp([0, 1], ['#fafafa', '#333333']),
    dashed: true,
  },
} as const satisfies Record<string, Palette>;

export type PaletteName = keyof typeof PALETTES;

/** Black or white, whichever reads better on `fill`. */
export function inkOn(fill: string): string {
  return lab(fill).l > 51 ? '#000000' : '#ffffff';
}
