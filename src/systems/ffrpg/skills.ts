import { skillGroup, type ListedSkill } from '../../method/index.ts';

/** Each skill's attribute, by category. Three skills have two categories. */
const CATEGORIES = {
  Artistic: { Acting: 'SPR', Art: 'SPR', Dancing: 'AGI', Instrument: 'SPR', Singing: 'SPR' },
  General: {
    Acrobatics: 'AGI',
    Awareness: 'MAG',
    Command: 'SPR',
    Cooking: 'MAG',
    Perception: 'SPR',
    Trade: 'MAG',
    'Two Weapons': 'AGI',
  },
  Scholastic: { Healing: 'MAG', Inquiry: 'MAG', Language: 'SPR', Lore: 'MAG' },
  'Scholastic, Social': { Teaching: 'SPR' },
  'Scholastic, Wilderness': { Poach: 'MAG' },
  Social: { Etiquette: 'SPR', Intimidation: 'SPR', Negotiation: 'SPR', Seduction: 'SPR' },
  Technical: {
    Alchemy: 'MAG',
    Crafting: 'MAG',
    Explosives: 'MAG',
    Invent: 'MAG',
    Repair: 'MAG',
    Systems: 'MAG',
    Vehicles: 'AGI',
  },
  'Technical, Weapon': { 'Weapon Systems': 'AGI' },
  Thievery: {
    Concealment: 'MAG',
    Disguise: 'MAG',
    Escape: 'AGI',
    Gambling: 'MAG',
    Lockpicking: 'AGI',
    Pickpocket: 'AGI',
    Stealth: 'AGI',
    Streetwise: 'SPR',
    Traps: 'MAG',
  },
  Weapon: {
    Axes: 'AGI',
    Bows: 'AGI',
    Brawl: 'AGI',
    Cudgels: 'AGI',
    Flails: 'AGI',
    Guns: 'AGI',
    Knives: 'AGI',
    Polearms: 'AGI',
    Staves: 'AGI',
    Swords: 'AGI',
    'Throwing Weapons': 'AGI',
  },
  Wilderness: {
    'Animal Training': 'SPR',
    Climbing: 'STR',
    Navigation: 'MAG',
    Riding: 'AGI',
    Survival: 'MAG',
    Swimming: 'STR',
    Tracking: 'MAG',
  },
};

const DOUBLE_COST = ['Invent', 'Teaching', 'Two Weapons'];

export const skills: readonly ListedSkill[] = Object.entries(CATEGORIES)
  .flatMap(([category, attributes]) => skillGroup(category, attributes))
  .map((skill) => ({
    ...skill,
    base: `2 * ${skill.base}`,
    ...(DOUBLE_COST.includes(skill.name) && { training: { cost: 'double' } }),
  }));
