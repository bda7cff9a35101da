- id: work
  topic: work
  cast: {who: person, other: person, task: task}
  numbers:
    rate: count task.rate task
    time: count task.time task.per
    x: count task.time task.per
    done: count 1..9999 task
    total: count task.count task
  kinds:
    Spell:
      phrase: true
      size: count task.count
      rules:
        - is: rate*time
          text: "{rate} per {task.per} for {time}"
          asks:
            time: "for how many {task.per+} does <worker> {task.verb} {task+}<when>?"
            rate: "how many {task+} per {task.per} does <worker> {task.verb}<when>?"
          without: {time: "{rate} per {task.per} for a while", rate: "{task+} at a steady rate for {time}"}
    Work:
      size: count task.count
      rules:
        - is: Spell + Spell2
          text: "{who} {task.verb+} <Spell>. after a break, {who.they} {task.verb+} <Spell2>."
          words: {Spell: {worker: "{who}", when: " before the break"}, Spell2: {worker: "{who}", when: " after the break"}}
    Equation:
      rules:
        - is: Work = total
          text: "<Work> {who.they} {task.verb+} {total} in all."
          asks: {total: "how many {task+} does {who} {task.verb} in all?"}
          without: {total: <Work>}
        - is: total - Spell = done
          text: "{who} has {total} to {task.verb}. {who.they} {task.verb+} <Spell>, and then has {done:bare} left."
          words: {Spell: {worker: "{who}", when: ""}}
          asks: {done: "how many {task+} are left?"}
          without: {done: "{who} has {total} to {task.verb}. {who.they} {task.verb+} <Spell>."}
        - is: (total - Spell)/rate = time
          text: "{who} has {total} to {task.verb}. {who.they} {task.verb+} <Spell>, and then does the rest in {time}, at {rate:bare} per {task.per}."
          words: {Spell: {worker: "{who}", when: " at first"}}
          asks: {time: "how many {task.per+} does the rest take?"}
          without: {time: "{who} has {total} to {task.verb}. {who.they} {task.verb+} <Spell>, and then does the rest at {rate:bare} per {task.per}."}
        - is: (total - done)/rate = time
          text: "{who} has {total} to {task.verb}, and has finished {done:bare} of them. at {rate} per {task.per}, the rest take {time}."
          asks: {time: "how many {task.per+} do the rest take at {rate} per {task.per}?"}
          without: {time: "{who} has {total} to {task.verb}, and has finished {done:bare} of them."}
        - is: [(rate + rate2)*time = total, rate*time + rate2*time = total, total/(rate + rate2) = time]
          text: "{who} {task.verb+} {rate} per {task.per}, and {other} {task.verb+} {rate2:bare} per {task.per}. in {time}, they {task.verb} {total} between them."
          asks:
            time: "how many {task.per+} do they need to {task.verb} {total} between them?"
            total: "how many {task+} do they {task.verb} between them in {time}?"
          without:
            time: "{who} {task.verb+} {rate} per {task.per}, and {other} {task.verb+} {rate2:bare} per {task.per}."
            total: "{who} {task.verb+} {rate} per {task.per}, and {other} {task.verb+} {rate2:bare} per {task.per}."
        - is: Spell = Spell2
          text: "{who} {task.verb+} <Spell>. {other} {task.verb+} <Spell2>. both {task.verb} the same number of {task+}."
          words: {Spell: {worker: "{who}", when: ""}, Spell2: {worker: "{other}", when: ""}}
        - is: done + rate*x = rate2*x
          text: "{who} has a head start of {done} and {task.verb+} {rate:bare} more per {task.per}. {other} starts now and {task.verb+} {rate2} per {task.per}."
          derived: {total: rate2*x}
          asks: {x: "after how many {task.per+} does {other} catch up?"}
        - is: Spell/rate = time
          text: "{who} {task.verb+} <Spell>. at {rate} per {task.per}, {other} needs {time} to {task.verb} as many."
          words: {Spell: {worker: "{who}", when: ""}}
          asks: {time: "how many {task.per+} does {other} need to {task.verb} as many as {who}?"}
          without: {time: "{who} {task.verb+} <Spell>. {other} {task.verb+} {rate} per {task.per}."}

- id: tally
  topic: counting
  cast: {who: person, item: item}
  numbers:
    a: count 1..150
    total: count item.count item
    mean: measure 1..150 item
    days: count 4..10
  kinds:
    Days:
      phrase: true
      rules:
        - is: a + a2 + a3 + a4
          text: "over four days, {who} collects {a}, {a2}, {a3} and {a4} {item+}."
        - is: a + a2 + a3 + a4 + a5
          text: "over five days, {who} collects {a}, {a2}, {a3}, {a4} and {a5} {item+}."
        - is: a + a2 + a3 + a4 + a5 + a6
          text: "over six days, {who} collects {a}, {a2}, {a3}, {a4}, {a5} and {a6} {item+}."
        - is: a + a2 + a3 + a4 + a5 + a6 + a7
          text: "over seven days, {who} collects {a}, {a2}, {a3}, {a4}, {a5}, {a6} and {a7} {item+}."
        - is: a + a2 + a3 + a4 + a5 + a6 + a7 + a8
          text: "over eight days, {who} collects {a}, {a2}, {a3}, {a4}, {a5}, {a6}, {a7} and {a8} {item+}."
        - is: a + a2 + a3 + a4 + a5 + a6 + a7 + a8 + a9
          text: "over nine days, {who} collects {a}, {a2}, {a3}, {a4}, {a5}, {a6}, {a7}, {a8} and {a9} {item+}."
        - is: a + a2 + a3 + a4 + a5 + a6 + a7 + a8 + a9 + a10
          text: "over ten days, {who} collects {a}, {a2}, {a3}, {a4}, {a5}, {a6}, {a7}, {a8}, {a9} and {a10} {item+}."
    Equation:
      rules:
        - is: Days = total
          text: "<Days> that makes {total}."
          asks: {total: "how many {item+} does {who} collect in all?"}
          without: {total: <Days>}
        - is: Days/days = mean
          text: "<Days> that is a mean of {mean} a day."
          counts: {days: Days}
          asks: {mean: "what is the mean number of {item+} a day?"}
          without: {mean: <Days>}

- id: pumps
  topic: work
  numbers:
    alone: measure 1..90 hour
    together: fraction 0.25..120 hour
  kinds:
    Pumps:
      rules:
        - is: 1/alone + 1/alone2 + 1/alone3
          text: "three pumps, each working alone, can fill a pond in {alone}, {alone2} and {alone3}."
        - is: 1/alone + 1/alone2 - 1/alone3
          text: "one pump can fill a tank in {alone}, and another in {alone2}. a drain, which is left open, can empty the full tank in {alone3}."
    Equation:
      rules:
        - is: [Pumps*together = 1, Pumps = 1/together, 1/Pumps = together]
          text: "<Pumps> running together, the pumps fill it from empty in {together}."
          asks: {together: "how many hours do the pumps need to fill it from empty, running together?"}
          without: {together: <Pumps>}
