name: Savage Worlds
copyOf: savage
credit: Savage Worlds is by Pinnacle Entertainment Group.
leavesOut:
  - traits past d12, whose bonus you can give as a modifier
values:
  die:
    label: Trait die
    help: The size of the trait’s die.
    min: 4
    max: 12
    only: [4, 6, 8, 10, 12]
    default: 8
  target:
    { ofTask: true, label: Target, help: The target number., min: 1, max: 100, usual: [2, 16], default: 4 }
  modifier:
    label: Modifier
    help: Added to the die that is kept.
    min: -30
    max: 30
    usual: [-6, 6]
    signed: true
    default: 0
  wild: { label: Wild die, help: A Wild Card also rolls a d6., default: true }
skill: { value: die, ladder: [4, 6, 8, 10, 12] }
difficulty: { value: modifier, ladder: [2, 1, 0, -2, -4, -6] }
rolls:
  trait:
    title: Trait roll
    summary: An exploding trait die must reach the target. A Wild Card also rolls a d6, and takes the higher.
    lines:
      kept: if wild then max(d(die)!!, d6!!) else d(die)!!
      margin: kept + modifier - target
    outcomes:
      - { name: fumble, label: Fumble, when: wild and kept = 1, counts: fumble }
      - { name: raise, label: Raise, when: margin >= 4, counts: critical }
      - { name: success, label: Success, when: margin >= 0, counts: success }
      - { name: failure, label: Failure, counts: failure }
