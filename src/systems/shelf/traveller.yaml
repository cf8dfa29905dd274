name: Traveller
credit: Traveller is by Marc Miller. This is Mongoose Publishing’s second edition.
sources:
  - Mongoose’s Traveller for Foundry, https://github.com/Mongoose-Publishing/traveller-foundryvtt
  - Dice rolls in Traveller, https://lookwhattheshoggothdraggedin.com/post/dice-rolls-in-traveller.html
  - Opposed checks in the Cepheus Engine SRD, https://github.com/orffen/cepheus-srd
values:
  skill:
    label: Skill
    help: The skill’s level. Unskilled is −3.
    min: -3
    max: 10
    usual: [-3, 5]
    default: 1
  modifier:
    label: Modifier
    help: The characteristic’s DM and any others.
    min: -15
    max: 15
    usual: [-6, 6]
    signed: true
    default: 0
  difficulty: { label: Difficulty, help: The total to reach. Average is 8., min: 2, max: 16, default: 8 }
  roll:
    ofTask: true
    label: Roll
    help: A boon keeps the best two of three dice, and a bane the worst two.
    choices: { normal: 0, boon: 1, bane: -1 }
skill: { value: skill, ladder: [-3, 0, 1, 2, 4] }
difficulty: { value: difficulty, ladder: [4, 6, 8, 10, 12, 14] }
rolls:
  check:
    title: Task check
    summary: 2d6 plus skill and modifiers against a difficulty. The difference is the Effect.
    lines:
      kept: if roll > 0 then 3d6kh2 else if roll < 0 then 3d6kl2 else 2d6
      effect: kept + skill + modifier - difficulty
    outcomes:
      - { name: exceptional, label: Exceptional success, when: effect >= 6, counts: critical }
      - { name: success, label: Success, when: effect >= 1, counts: success }
      - { name: marginal, label: Marginal success, when: effect = 0, counts: partial }
      - { name: marginal-failure, label: Marginal failure, when: effect = -1, counts: failure }
      - { name: failure, label: Failure, when: effect >= -5, counts: failure }
      - { name: exceptional-failure, label: Exceptional failure, counts: fumble }
    amounts: [effect]
    rules:
      - source: second-hand
        text: An Effect of 0 or more succeeds. 0 and −1 are marginal, and 6 or more either way is exceptional.
contest:
  by: [effect]
  own: [modifier, roll]
  rules:
    - source: second-hand
      text: The higher Effect wins, as in the Cepheus Engine, which descends from the first edition.
