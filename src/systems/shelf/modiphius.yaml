name: Modiphius 2d20
credit: The 2d20 System is by Modiphius Entertainment.
sources:
  - Tasks in Star Trek Adventures, https://sta.tommertron.com/rules/tasks
  - Tests and Luck in Fallout, https://www.reddit.com/r/Fallout2d20/comments/1fdx6wb
values:
  target:
    label: Target number
    help: The attribute plus the skill or discipline.
    min: 1
    max: 19
    usual: [6, 18]
    default: 13
  difficulty: { label: Difficulty, help: The successes needed., min: 0, max: 8, usual: [0, 5], default: 2 }
  dice: { ofTask: true, label: Dice, help: Two and any that are bought., min: 2, max: 5 }
  focus:
    label: Critical range
    help: The skill or discipline where a focus applies. Otherwise 1.
    min: 1
    max: 6
skill: { value: target, ladder: [9, 11, 13, 15, 17] }
difficulty: { value: difficulty, ladder: [0, 1, 2, 3, 4, 5] }
rolls:
  test:
    title: Skill test
    summary: Each d20 at or under the target number is a success, and a very low one is two.
    lines:
      pool: (dice)d20
      rerolls: 0
      again: (rerolls)d20
      low: min(focus, target)
      successes: count(pool <= target) + count(pool <= low) + count(again <= target) + count(again <= low)
      complications: max(0, count(pool = 20) - rerolls) + count(again = 20)
      momentum: max(0, successes - difficulty)
    outcomes:
      - name: success
        label: Success
        when: successes >= difficulty and complications = 0
        counts: success
      - name: complicated
        label: Success with a complication
        when: successes >= difficulty
        counts: partial
      - { name: failure, label: Failure, when: complications = 0, counts: failure }
      - { name: fumble, label: Failure with a complication, counts: fumble }
    amounts: [successes, momentum]
    luck:
      - { name: Roll the worst die again, set: { rerolls: 'min(1, count(pool > target))' } }
    rules:
      - source: second-hand
        text: A 1 is two successes, and with a focus so is any roll up to the skill. A 20 is a complication.
      - source: second-hand
        text: Successes beyond the Difficulty are Momentum.
      - source: second-hand
        text: Luck rolls one die again, as in Fallout. Other games of the family differ.
