name: Shadow of the Demon Lord
credit: Shadow of the Demon Lord is by Robert J. Schwalb.
sources:
  - Its author on the target of 10, https://schwalbentertainment.com/2015/03/20/kickstarter-why-10/
  - The game for Foundry, https://github.com/Xacus/demonlord
  - Players on Fortune, https://www.reddit.com/r/shadowofthedemonlord/comments/1h6e9ux
values:
  modifier:
    label: Modifier
    help: The attribute’s modifier.
    min: -9
    max: 15
    usual: [-3, 8]
    signed: true
    default: 1
  boons:
    label: Boons
    help: Boons less banes.
    min: -10
    max: 10
    usual: [-4, 4]
    signed: true
    default: 0
  defense:
    ofTask: true
    label: Defense
    help: The target’s Defense or attribute.
    min: 1
    max: 30
    usual: [5, 25]
    default: 14
skill: { value: modifier, ladder: [-1, 0, 1, 3, 5] }
difficulty: { value: boons, ladder: [2, 1, 0, -1, -2, -3] }
rolls:
  challenge:
    title: Challenge roll
    summary: d20 plus a modifier must reach 10. Boons add the highest of their d6s, and banes take it off.
    lines:
      swing: highest((abs(boons))d6)
      total: d20 + modifier + (if boons > 0 then swing else -swing)
      fortune: 0
    outcomes:
      - { name: success, label: Success, when: total >= 10 or fortune, counts: success }
      - { name: failure, label: Failure, counts: failure }
    amounts: [total]
    luck:
      - { name: Spend Fortune, set: { fortune: 1 } }
    rules:
      - source: publisher
        text: The target is always 10. Boons and banes cancel each other.
      - source: second-hand
        text: Each that is left is a d6, and only the highest counts.
        when: boons != 0
      - source: second-hand
        text: Luck is Fortune, which makes the roll a success.
  attack:
    title: Attack roll
    summary: d20 plus a modifier, with boons or banes, against a Defense.
    lines:
      swing: highest((abs(boons))d6)
      total: d20 + modifier + (if boons > 0 then swing else -swing)
      fortune: 0
    outcomes:
      - { name: critical, label: Hit with 20+, when: total >= 20 and total >= defense + 5, counts: critical }
      - { name: hit, label: Hit, when: total >= defense or fortune, counts: success }
      - { name: miss, label: Miss, counts: failure }
    amounts: [total]
    luck:
      - { name: Spend Fortune, set: { fortune: 1 } }
    rules:
      - source: second-hand
        text: Many attacks do more on a total of 20 or more that also beats the Defense by 5 or more.
      - source: second-hand
        text: Luck is Fortune, which makes the roll a success.
