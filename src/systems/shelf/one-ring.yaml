name: The One Ring
credit: The One Ring is by Francesco Nepitello and Marco Maggi. This is Free League Publishing’s second edition.
sources:
  - Its dice in BCDice, https://github.com/bcdice/BCDice
  - Its degrees of success, http://dbtropes.org/resource/TabletopGame/TheOneRing/int_fe48cea2
values:
  dice:
    label: Success dice
    help: The skill’s rating with any dice gained or lost.
    min: 0
    max: 10
    usual: [0, 6]
    default: 3
  target: { label: Target number, help: The total to reach., min: 1, max: 30, usual: [10, 20], default: 14 }
  roll:
    ofTask: true
    label: Roll
    help: Favoured keeps the better of two Feat dice, and ill-favoured the worse.
    choices: { normal: 0, favoured: 1, ill-favoured: -1 }
  weary: { label: Weary, help: Success dice that show 1–3 count for nothing., default: false }
  miserable: { label: Miserable, help: The Eye always fails., default: false }
skill: { value: dice, ladder: [1, 2, 3, 4, 5] }
difficulty: { value: target, ladder: [10, 12, 14, 16, 18, 20] }
rolls:
  check:
    title: Skill roll
    summary: A Feat die plus some Success dice against a target number. Sixes make a success greater.
    lines:
      feat: (if roll > 0 then 2d12kh1 else if roll < 0 then 2d12kl1 else d12) - 1
      eye: feat = 0
      rune: feat = 11
      pool: if weary then (dice)d{0, 0, 0, 4, 5, 6} else (dice)d6
      passed: rune or (feat + pool >= target and not (miserable and eye))
    outcomes:
      - name: extraordinary
        label: Extraordinary success
        when: passed and count(pool = 6) >= 2
        counts: critical
      - { name: great, label: Great success, when: passed and count(pool = 6) = 1, counts: success }
      - { name: success, label: Success, when: passed, counts: success }
      - { name: failure, label: Failure, counts: failure }
    rules:
      - source: second-hand
        text: The Feat die shows 1–10, the Eye of Sauron, which is 0, or Gandalf’s rune, which always succeeds.
      - source: second-hand
        text: A success is great with one 6 on the Success dice, and extraordinary with more.
