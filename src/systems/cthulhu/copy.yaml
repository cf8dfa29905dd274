name: Call of Cthulhu
copyOf: cthulhu
credit: Call of Cthulhu is by Chaosium.
values:
  skill: { label: Skill, help: The skill’s value., min: 0, max: 300, usual: [1, 100], default: 55 }
  difficulty:
    label: Difficulty
    help: Hard needs half the skill, and extreme a fifth. The outer steps bring bonus or penalty dice.
    choices:
      two-bonus-dice: -2
      one-bonus-die: -1
      regular: 0
      hard: 1
      extreme: 2
      extreme-with-penalty: 3
    default: regular
  dice:
    ofTask: true
    label: Bonus dice
    help: 'Extra tens dice: bonus if positive, penalty if negative.'
    min: -2
    max: 2
    signed: true
    default: 0
  push:
    { ofTask: true, label: Push, help: Roll a failure once more. A fumble cannot be pushed., default: false }
skill: { value: skill, ladder: [15, 35, 55, 75, 90] }
difficulty:
  value: difficulty
  ladder: [two-bonus-dice, one-bonus-die, regular, hard, extreme, extreme-with-penalty]
rolls:
  check:
    title: Skill roll
    summary: Roll d100 at or under the skill, its half or its fifth, perhaps with bonus or penalty dice.
    example: { skill: 55, dice: 1 }
    lines:
      needed: floor(if difficulty >= 2 then skill / 5 else if difficulty = 1 then skill / 2 else skill)
      fumbleFrom: if needed < 50 then 96 else 100
      bonus: dice + (if difficulty < 0 then -difficulty else if difficulty = 3 then -1 else 0)
      # Tens of 0–9 with units of 1–9, or tens of 1–10 with units of 0: so 00 and 0 is 100.
      units: d10 - 1
      tens: (if bonus > 0 then lowest((1 + bonus)d10) else highest((1 - bonus)d10)) - (units > 0)
      first: 10 * tens + units
      newUnits: d10 - 1
      newTens: (if bonus > 0 then lowest((1 + bonus)d10) else highest((1 - bonus)d10)) - (newUnits > 0)
      roll: if push and first > max(1, needed) and first < fumbleFrom then 10 * newTens + newUnits else first
      passed: roll <= needed and roll < fumbleFrom
    outcomes:
      - { name: critical, label: Critical, when: roll = 1, counts: critical }
      - { name: extreme, label: Extreme success, when: passed and roll <= skill / 5, counts: success }
      - { name: hard, label: Hard success, when: passed and roll <= skill / 2, counts: success }
      - { name: success, label: Regular success, when: passed, counts: success }
      - { name: failure, label: Failure, when: roll < fumbleFrom, counts: failure }
      - { name: fumble, label: Fumble, counts: fumble }
contest: { by: [outcome, skill], standoff: true, own: [dice] }
