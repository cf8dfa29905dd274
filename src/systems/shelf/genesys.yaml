name: Genesys
credit: Genesys is by Fantasy Flight Games.
sources:
  - The dice’s faces in Genesys for Foundry, https://github.com/Mezryss/FVTT-Genesys
  - A Short Primer on the Narrative Dice System, https://pastebin.com/GLgMUNPD
  - Dice & Dice Pools, http://genesys.wiki/index.php/Dice_%26_Dice_Pools
values:
  ranks: { label: Ranks, help: Ranks in the skill., min: 0, max: 6, usual: [0, 5], default: 2 }
  characteristic: { label: Characteristic, help: The skill’s characteristic., min: 1, max: 6, default: 3 }
  difficulty: { label: Difficulty dice, help: The purple dice., min: 0, max: 5, default: 2 }
  challenge:
    ofTask: true
    label: Challenge dice
    help: The red dice. An upgrade trades a purple for one.
    min: 0
    max: 5
    usual: [0, 3]
  boost: { ofTask: true, label: Boost dice, help: The blue dice., min: 0, max: 4, usual: [0, 2] }
  setback: { ofTask: true, label: Setback dice, help: The black dice., min: 0, max: 4, usual: [0, 2] }
skill: { value: ranks, ladder: [0, 1, 2, 3, 5] }
difficulty: { value: difficulty, ladder: [0, 1, 2, 3, 4, 5] }
# A face's number is its successes, or its failures.
faces:
  green: [blank, 1, 1, 2, advantage, advantage, 1 advantage, advantage advantage]
  # prettier-ignore
  yellow: [blank, 1, 1, 2, 2, advantage, 1 advantage, 1 advantage, 1 advantage,
    advantage advantage, advantage advantage, 1 triumph]
  blue: [blank, blank, 1, 1 advantage, advantage, advantage advantage]
  purple: [blank, 1, 2, threat, threat, threat, 1 threat, threat threat]
  red: [blank, 1, 1, 2, 2, threat, threat, 1 threat, 1 threat, threat threat, threat threat, 1 despair]
  black: [blank, blank, 1, 1, threat, threat]
rolls:
  check:
    title: Skill check
    summary: Good and bad dice are thrown together, and their symbols cancel. One success left over is enough.
    lines:
      greens: throw(abs(characteristic - ranks), green)
      yellows: throw(min(characteristic, ranks), yellow)
      blues: throw(boost, blue)
      purples: throw(difficulty, purple)
      reds: throw(challenge, red)
      blacks: throw(setback, black)
      successes: greens + yellows + blues - purples - reds - blacks
      good: count(greens, advantage) + count(yellows, advantage) + count(blues, advantage)
      bad: count(purples, threat) + count(reds, threat) + count(blacks, threat)
      advantages: good - bad
    outcomes:
      - name: triumph
        label: Success with Triumph
        when: 'successes > 0 and count(yellows, triumph) > 0'
        counts: critical
      - { name: success, label: Success, when: successes > 0 and advantages >= 0, counts: success }
      - { name: threat, label: Success with threat, when: successes > 0, counts: partial }
      - { name: despair, label: Failure with Despair, when: 'count(reds, despair) > 0', counts: fumble }
      - { name: failure, label: Failure, counts: failure }
    amounts: [successes, advantages]
    rules:
      - source: second-hand
        text: The higher of characteristic and ranks is the number of good dice, and the lower is how many of those are yellow.
      - source: second-hand
        text: Failures cancel successes, and threats cancel advantages. A Triumph is also a success, and a Despair a failure.
      - source: ruling
        text: The outcomes name a Triumph only on a success, and a Despair only on a failure.
