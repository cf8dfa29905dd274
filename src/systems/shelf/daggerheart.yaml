name: Daggerheart
credit: Daggerheart is by Darrington Press, and belongs to Critical Role.
sources:
  - Daggerheart System Reference Document 1.0, as copied at https://github.com/seansbox/daggerheart-srd
values:
  trait:
    label: Trait
    help: The trait with any Experience and other modifiers.
    min: -10
    max: 20
    usual: [-1, 8]
    signed: true
    default: 2
  difficulty: { label: Difficulty, help: The total to reach., min: 1, max: 40, usual: [5, 30], default: 15 }
  roll:
    ofTask: true
    label: Roll
    help: Advantage adds a d6, and disadvantage takes one off.
    choices: { normal: 0, advantage: 1, disadvantage: -1 }
skill: { value: trait, ladder: [-1, 1, 2, 4, 6] }
difficulty: { value: difficulty, ladder: [5, 10, 15, 20, 25, 30] }
rolls:
  action:
    title: Action roll
    summary: Two d12s plus a trait against a Difficulty. The higher die brings Hope or Fear.
    lines:
      hope: d12
      fear: d12
      total: hope + fear + trait + roll * d6
    outcomes:
      - { name: critical, label: Critical success, when: hope = fear, counts: critical }
      - name: success-hope
        label: Success with Hope
        when: total >= difficulty and hope > fear
        counts: success
      - { name: success-fear, label: Success with Fear, when: total >= difficulty, counts: partial }
      - { name: failure-hope, label: Failure with Hope, when: hope > fear, counts: failure }
      - { name: failure-fear, label: Failure with Fear, counts: failure }
    amounts: [total]
    rules:
      - source: publisher
        text: The roll succeeds when its total reaches the Difficulty. Matching dice are a critical success, whatever the total.
      - source: publisher
        text: Advantage adds a d6 to the total, and disadvantage takes one off.
        when: roll != 0
      - source: ruling
        text: We count a success with Fear as a partial success.
