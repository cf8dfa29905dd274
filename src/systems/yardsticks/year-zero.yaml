name: Year Zero
credit: The Year Zero Engine is by Free League Publishing.
values:
  dice: { label: Dice, help: The size of the pool., min: 0, max: 50, usual: [1, 15], default: 5 }
  push:
    {
      ofTask: true,
      label: Push,
      help: 'Roll a failed pool again, except the dice that show 6 or 1.',
      default: false,
    }
  successes:
    {
      ofTask: true,
      label: Sixes needed,
      help: How many sixes the task takes.,
      min: 1,
      max: 10,
      usual: [1, 5],
    }
  pushOnes:
    {
      ofTask: true,
      label: Push ones too,
      help: A push rolls the dice that show 1 again as well.,
      default: false,
    }
skill: { value: dice, ladder: [2, 4, 6, 8, 10] }
rolls:
  roll:
    title: Skill roll
    summary: Roll a pool of d6; one 6 succeeds, or as many as the task needs. A failure may be pushed.
    example: { dice: 5, push: true }
    lines:
      pool: (dice)d6
      first: count(pool = 6)
      loose: if pushOnes then dice - first else dice - first - count(pool = 1)
      sixes: if push and first < successes then first + count((loose)d6 = 6) else first
    outcomes:
      - { name: success, label: Success, when: sixes >= successes, counts: success }
      - { name: failure, label: Failure, counts: failure }
    amounts: [sixes]
    rules:
      - source: second-hand
        text: One 6 is enough, unless the task needs more. A push keeps the sixes.
      - source: second-hand
        text: A push rolls every die again that does not show 1, as for base and gear dice.
        when: push and not pushOnes
