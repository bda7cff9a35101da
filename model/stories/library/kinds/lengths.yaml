- id: lengths
  topic: measurement
  cast: {who: person, strip: strip}
  numbers:
    total: measure strip.amount
    length: measure strip
    per_piece: measure strip.per_piece
    products: count 2..60 strip.product
    pieces: count 2..24 piece/pieces
    lengths: count 2..12
    part: part 0.1..0.9
  kinds:
    Before:
      size: measure strip.amount
      rules:
        - is: total
          text: "{who} has {total} of {strip}."
          asks: {total: "how many {strip.unit+} of {strip} did {who} have at first?"}
        - is: lengths*total
          text: "{who} has {lengths} pieces of {strip}, each {total} long."
          claims: [pieces]
        - is: Supply
    Supply:
      size: measure strip.amount
      rules:
        - is: Before + length
          text: "<Before> <then> {who.they} buys another {length}."
          asks: {length: "how many {strip.unit+} does {who} buy?"}
          without: {length: "<Before> <then> {who.they} buys some more."}
        - is: Before - length
          text: "<Before> <then> {who.they} gives {length} of the {strip} to a friend."
          asks: {length: "how many {strip.unit+} does {who} give to the friend?"}
          without: {length: "<Before> <then> {who.they} gives some of the {strip} to a friend."}
        - is: Before - length
          text: "<Before> <then> {who.they} uses {length} for a project."
          asks: {length: "how many {strip.unit+} does {who} use for the project?"}
          without: {length: "<Before> <then> {who.they} uses some of the {strip} for a project."}
        - is: Before - products*per_piece
          text: "<Before> <then> {who.they} uses {per_piece} for each of {products}."
          claims: [products]
          asks: {per_piece: "how many {strip.unit+} does each {strip.product} take?", products: "how many {strip.product+} are there?"}
          without:
            per_piece: "<Before> <then> {who.they} uses the same length for each of {products}."
            products: "<Before> <then> {who.they} uses {per_piece} for each of several {strip.product+}."
        - is: Before - pieces*length
          text: "<Before> <then> {who.they} cuts off {pieces} that are each {length} long, and gives them away."
          claims: [pieces]
          asks: {pieces: "how many pieces does {who} cut off?"}
        - is: [Before*(1 - part), Before - part*Before]
          text: "<Before> <then> {who.they} uses up {part} of all the {strip} that {who.they} has."
    Equation:
      rules:
        - is: Supply = length
          text: "<Supply> {who.they} now has {length} of {strip}."
          asks: {length: "how many {strip.unit+} of {strip} does {who} have now?"}
          without: {length: <Supply>}
        - is: Supply/per_piece = products
          text: "<Supply> each {strip.product} takes {per_piece}, so {who.they} now has exactly enough for {products}."
          claims: [products]
          asks: {products: "how many {strip.product+} can {who} make now?"}
          without: {products: "<Supply> each {strip.product} takes {per_piece}."}

- id: time
  topic: measurement
  cast: {who: person, doing: activity, doing2: activity}
  cost: 4
  numbers:
    minutes: measure doing.minutes
    minutes2: measure doing2.minutes
    chore: measure 5..60 minute
    free: measure 20..300 minute
    left: measure 1..300 minute
    total: measure 10..3000 minute
    days: count 2..14 day/days
    chores: count 2..6 chore/chores
  kinds:
    Free:
      size: measure 1..300 minute
      rules:
        - is: free
          text: "{who} has {free} of free time."
          asks: {free: "how many minutes of free time did {who} have at first?"}
          without: {free: "{who} has some free time."}
        - is: Remaining
    Remaining:
      size: measure 1..300 minute
      rules:
        - is: Free - minutes
          text: "<Free> <then> {who.they} spends {minutes} {doing.verb+ing}."
          asks: {minutes: "how many minutes does {who} spend {doing.verb+ing}?"}
          without: {minutes: "<Free> <then> {who.they} spends some time {doing.verb+ing}."}
        - is: Free - chore
          text: "<Free> <then> {who.they} spends {chore} talking with a friend."
          cost: 1
        - is: Free - chores*chore
          text: "<Free> <then> {who.they} does {chores} that take {chore} each."
          asks: {chores: "how many chores does {who} do?"}
    Equation:
      rules:
        - is: Remaining = left
          text: "<Remaining> that leaves {left} of free time."
          asks: {left: "how many minutes of free time are left?"}
          without: {left: <Remaining>}
        - is: days*(minutes + minutes2) = total
          text: "each day, {who} spends {minutes} {doing.verb+ing} and {minutes2} {doing2.verb+ing}. in {days}, that comes to {total}."
          asks: {total: "how many minutes is that in {days}?"}
          without: {total: "each day, {who} spends {minutes} {doing.verb+ing} and {minutes2} {doing2.verb+ing}."}
