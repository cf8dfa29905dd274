name: Fate
credit: Fate is by Evil Hat Productions.
values:
  skill:
    label: Skill
    help: 'The skill’s rating, with any bonuses.'
    min: -20
    max: 30
    usual: [-2, 8]
    signed: true
    default: 3
  difficulty:
    label: Difficulty
    help: The opposition to beat.
    min: -20
    max: 30
    usual: [-2, 8]
    signed: true
    default: 2
skill: { value: skill, ladder: [0, 1, 2, 3, 4] }
difficulty: { value: difficulty, ladder: [-1, 0, 2, 3, 4, 6] }
rolls:
  overcome:
    title: Overcome
    summary: Four Fate dice plus a skill, against a difficulty.
    example: { skill: 3, difficulty: 2 }
    lines:
      shifts: 4dF + skill - difficulty
    outcomes:
      - { name: style, label: Success with style, when: shifts >= 3, counts: critical }
      - { name: success, label: Success, when: shifts >= 1, counts: success }
      - { name: tie, label: 'Tie, at a cost', when: shifts = 0, counts: success }
      - { name: failure, label: Failure, counts: failure }
    amounts: [shifts]
    rules:
      - source: second-hand
        text: Beating the difficulty by 3 or more is success with style. Equalling it is success at a cost.
