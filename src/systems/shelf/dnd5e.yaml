name: D&D 5e
credit: Dungeons & Dragons is by Wizards of the Coast, whose System Reference Document 5.2.1 is licensed under CC BY 4.0.
sources:
  - System Reference Document 5.2.1, as copied at https://github.com/downfallx/dnd-5e-srd-markdown
values:
  bonus:
    label: Bonus
    help: Everything added to the d20.
    min: -10
    max: 30
    usual: [-2, 15]
    signed: true
    default: 5
  target:
    label: AC or DC
    help: The Armor Class to hit or the DC to save against.
    min: 1
    max: 40
    usual: [5, 30]
    default: 15
  roll:
    ofTask: true
    label: Roll
    help: Advantage keeps the better of two dice, and disadvantage the worse.
    choices: { normal: 0, advantage: 1, disadvantage: -1 }
  dice: { label: Damage dice, help: How many dice of damage., min: 0, max: 20, usual: [1, 10], default: 1 }
  sides:
    label: Damage die
    help: The sides of each damage die.
    min: 4
    max: 12
    only: [4, 6, 8, 10, 12]
    default: 8
  extra:
    label: Damage bonus
    help: Added to the damage dice.
    min: -5
    max: 30
    usual: [0, 10]
    signed: true
    default: 0
skill: { value: bonus, ladder: [0, 3, 5, 8, 11] }
difficulty: { value: target, ladder: [5, 10, 15, 20, 25, 30] }
rolls:
  attack:
    title: Attack
    summary: d20 plus a bonus against Armor Class, and the damage that it deals.
    example: { bonus: 5, target: 15, extra: 3 }
    lines:
      first: d20
      second: d20
      kept: if roll > 0 then max(first, second) else if roll < 0 then min(first, second) else first
      hit: kept = 20 or (kept > 1 and kept + bonus >= target)
      thrown: if kept = 20 then 2 * dice else dice
      damage: if hit then max(0, (thrown)d(sides) + extra) else 0
    outcomes:
      - { name: critical, label: Critical hit, when: kept = 20, counts: critical }
      - { name: hit, label: Hit, when: hit, counts: success }
      - { name: miss, label: Miss, counts: failure }
    amounts: [damage]
    luck:
      - { name: Roll the first d20 again, set: { first: d20 } }
      - { name: Roll the second d20 again, set: { second: d20 } }
    rules:
      - source: publisher
        text: An attack hits when it reaches the Armor Class. A natural 1 always misses.
      - source: publisher
        text: A natural 20 always hits, and doubles the number of damage dice. Damage is never below 0.
      - source: publisher
        text: Luck is Heroic Inspiration, which rolls one die again.
  save:
    title: Saving throw
    summary: d20 plus a bonus against a DC, and the damage taken, which a save halves.
    example: { bonus: 2, target: 15, dice: 8, sides: 6 }
    lines:
      first: d20
      second: d20
      kept: if roll > 0 then max(first, second) else if roll < 0 then min(first, second) else first
      saved: kept + bonus >= target
      full: max(0, (dice)d(sides) + extra)
      damage: if saved then floor(full / 2) else full
    outcomes:
      - { name: success, label: Saved, when: saved, counts: success }
      - { name: failure, label: Failed, counts: failure }
    amounts: [damage]
    luck:
      - { name: Roll the first d20 again, set: { first: d20 } }
      - { name: Roll the second d20 again, set: { second: d20 } }
    rules:
      - source: publisher
        text: A save succeeds when it reaches the DC. Against many effects it halves the damage, rounded down.
      - source: publisher
        text: Luck is Heroic Inspiration, which rolls one die again.
