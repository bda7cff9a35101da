- id: supplies
  topic: measurement
  cast: {who: person, stuff: stuff}
  recast: [{stuff: stuff}, {stuff: liquid}]
  numbers:
    x: measure stuff.per_box
    amount: measure stuff
    total: measure stuff.amount
    boxes: count 2..30 stuff.box
    per_box: measure stuff.per_box
    daily: measure stuff
    days: count 2..30 day/days
    jars: count 2..12
    part: part 0.02..0.95
  kinds:
    Lot:
      phrase: true
      rules:
        - is: amount
          text: "<another> {amount} of {stuff}"
          asks: {amount: "how many {stuff.unit+} of {stuff} does {who} <verb>?"}
          without: {amount: "some <more> {stuff}"}
        - is: boxes*per_box
          text: "{boxes} with {per_box} of {stuff} in each"
          claims: [box]
          asks: {boxes: "how many {stuff.box+} does {who} <verb>?", per_box: "how many {stuff.unit+} of {stuff} are in each {stuff.box}?"}
          without: {per_box: "{boxes} with the same amount of {stuff} in each"}
        - is: boxes*x
          text: "{boxes:bare} full {stuff.box+} of {stuff}"
          opening: "every full {stuff.box} holds the same amount of {stuff}."
          claims: [box=full]
          asks: {x: "how many {stuff.unit+} of {stuff} are in a full {stuff.box}?"}
    Before:
      size: measure stuff.amount
      rules:
        - is: Lot
          text: "{who} has <Lot>."
          words: {Lot: {verb: have at first, another: "", more: ""}}
        - is: Supply
    Supply:
      size: measure stuff.amount
      rules:
        - is: Before + Lot
          text: "<Before> <then> {who.they} buys <Lot>."
          words: {Lot: {verb: buy, another: another, more: more}}
        - is: Before + Lot
          text: "<Before> <then> a friend gives {who.them} <Lot>."
          words: {Lot: {verb: get from the friend, another: another, more: more}}
          cost: 1
        - is: Before - Lot
          text: "<Before> <then> {who.they} uses <Lot>."
          words: {Lot: {verb: use, another: "", more: ""}}
          claims: [use]
        - is: Before - Lot
          text: "<Before> <then> {who.they} gives a neighbor <Lot>."
          words: {Lot: {verb: give to the neighbor, another: "", more: ""}}
          cost: 1
        - is: Before - days*daily
          text: "<Before> <then> {who.they} uses {daily} each day for {days}."
          claims: [use]
          asks: {days: "for how many days does {who} use the {stuff}?", daily: "how many {stuff.unit+} does {who} use each day?"}
          without:
            days: "<Before> <then> {who.they} uses {daily} each day for a number of days."
            daily: "<Before> <then> {who.they} uses the same amount each day for {days}."
        - is: [Before*(1 - part), Before - part*Before]
          text: "<Before> <then> {who.they} uses {part} of all the {stuff} that {who.they} has."
          claims: [use]
        - is: [total - part*total - part2*total, total*(1 - part - part2)]
          text: "{who} has {total} of {stuff}. {who.they} uses {part} of it and gives away {part2} of the original amount."
          claims: [use]
          asks: {total: "how many {stuff.unit+} of {stuff} did {who} have at first?"}
    Equation:
      rules:
        - is: Supply = total
          text: "<Supply> {who.they} [now has|ends up with] {total} of {stuff}."
          asks: {total: "how many {stuff.unit+} of {stuff} does {who} have [now|in the end]?"}
          without: {total: <Supply>}
        - is: Before/jars = total
          text: "<Before> <then> {who.they} divides all {who.their} {stuff} equally among {jars} containers. each container gets {total}."
          asks: {total: "how many {stuff.unit+} of {stuff} go into each container?"}
          without: {total: "<Before> <then> {who.they} divides all {who.their} {stuff} equally among {jars} containers."}
        - is: Before/jars + amount = total
          text: "<Before> <then> {who.they} divides all {who.their} {stuff} equally among {jars} containers. the first container already held {amount}, and now holds {total}."
          asks: {total: "how many {stuff.unit+} does the first container hold now?"}
          without: {total: "<Before> <then> {who.they} divides all {who.their} {stuff} equally among {jars} containers. the first container already held {amount}."}
        - is: Before/jars - amount = total
          text: "<Before> <then> {who.they} divides all {who.their} {stuff} equally among {jars} empty containers. {who.they} takes {amount} out of one of them, which leaves {total} in it."
          asks: {total: "how many {stuff.unit+} are left in that container?"}
          without: {total: "<Before> <then> {who.they} divides all {who.their} {stuff} equally among {jars} empty containers. {who.they} takes {amount} out of one of them."}
        - is: Before/per_box = boxes
          text: "<Before> <then> {who.they} puts all {who.their} {stuff} into {stuff.box+} that hold {per_box} each. {who.they} fills exactly {boxes}."
          claims: [box]
          asks: {boxes: "how many {stuff.box+} does {who} fill?"}
          without: {boxes: "<Before> <then> {who.they} puts all {who.their} {stuff} into {stuff.box+} that hold {per_box} each."}
        - is: Before/daily = days
          text: "<Before> from then on, {who.they} uses {daily} each day, and the {stuff} lasts exactly {days}."
          claims: [use]
          cost: 2
          asks: {days: "how many days does the {stuff} last?"}
          without: {days: "<Before> from then on, {who.they} uses {daily} each day."}
        - is: part*Before = amount
          text: "<Before> <then> {who.they} sets aside {amount}, which is {part} of the {stuff} that {who.they} has at that point."
          asks: {amount: "how many {stuff.unit+} of {stuff} does {who} set aside?"}
          without: {amount: "<Before> <then> {who.they} sets aside {part} of the {stuff} that {who.they} has at that point."}
        - is: Supply = total
          limit: lower
          text: "<Supply> {who.they} wants to end up with <limit> {total} of {stuff}."
