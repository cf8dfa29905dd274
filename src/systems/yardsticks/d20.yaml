name: d20
credit: The d20 System is by Wizards of the Coast, and Pathfinder by Paizo.
values:
  bonus:
    label: Bonus
    help: Everything added to the die.
    min: -50
    max: 100
    usual: [-2, 20]
    signed: true
    default: 5
  dc: { label: DC, help: The Difficulty Class to reach., min: 0, max: 120, usual: [5, 35], default: 15 }
  roll:
    ofTask: true
    label: Roll
    help: Advantage keeps the better of two dice, and disadvantage the worse.
    choices: { normal: 0, advantage: 1, disadvantage: -1 }
skill: { value: bonus, ladder: [0, 3, 5, 8, 11] }
difficulty: { value: dc, ladder: [5, 10, 15, 20, 25, 30] }
rolls:
  check:
    title: Ability check
    summary: d20 plus a bonus against a DC, perhaps with advantage.
    example: { bonus: 5, dc: 15, roll: advantage }
    lines:
      kept: if roll > 0 then 2d20kh1 else if roll < 0 then 2d20kl1 else d20
      margin: kept + bonus - dc
    outcomes:
      - { name: success, label: Success, when: margin >= 0, counts: success }
      - { name: failure, label: Failure, counts: failure }
    amounts: [margin]
    rules:
      - source: second-hand
        text: The check succeeds when d20 plus the bonus reaches the DC.
  degrees:
    title: Degrees of success
    summary: 'As in Pathfinder 2e: beating or missing the DC by 10 is critical.'
    example: { bonus: 9, dc: 18 }
    lines:
      die: d20
      margin: die + bonus - dc
      plain: if margin >= 10 then 3 else if margin >= 0 then 2 else if margin > -10 then 1 else 0
      degree: if die = 20 then plain + 1 else if die = 1 then plain - 1 else plain
    outcomes:
      - { name: critical, label: Critical, when: degree >= 3, counts: critical }
      - { name: success, label: Success, when: degree = 2, counts: success }
      - { name: failure, label: Failure, when: degree = 1, counts: failure }
      - { name: fumble, label: Fumble, counts: fumble }
    amounts: [margin]
    rules:
      - source: second-hand
        text: 10 or more over the DC is a critical, and 10 or more under it a fumble. A natural 20 moves one degree up, and a 1 one down.
