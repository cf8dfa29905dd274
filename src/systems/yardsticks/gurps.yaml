name: GURPS
credit: GURPS is by Steve Jackson Games.
values:
  skill:
    label: Skill
    help: The effective skill, modifiers included.
    min: 3
    max: 60
    usual: [3, 20]
    default: 12
skill: { value: skill, ladder: [8, 10, 12, 14, 16] }
rolls:
  check:
    title: Success roll
    summary: Roll 3d6 at or under the effective skill.
    example: { skill: 12 }
    lines:
      roll: 3d6
      margin: skill - roll
    outcomes:
      - name: critical
        label: Critical
        when: roll <= 4 or (roll = 5 and skill >= 15) or (roll = 6 and skill >= 16)
        counts: critical
      - name: fumble
        label: Fumble
        when: roll = 18 or (roll = 17 and skill <= 15) or roll >= skill + 10
        counts: fumble
      - { name: success, label: Success, when: roll <= skill and roll < 17, counts: success }
      - { name: failure, label: Failure, counts: failure }
    amounts: [margin]
    limit: { when: skill >= 16, text: 17 and 18 always fail }
    rules:
      - source: second-hand
        text: 3 and 4 are critical; so is 5 from skill 15, and 6 from skill 16.
      - source: second-hand
        text: 17 always fails. 18 fumbles; so does 17 up to skill 15, and any roll 10 or more over the skill.
