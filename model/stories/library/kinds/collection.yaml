- id: collection
  topic: counting
  cast: {who: person, other: person, item: item}
  numbers:
    x: count item.per_box item
    loose: count 1..900 item
    total: count item.count item
    gap: count 1..99999 item
    each: count 2..40 item
    daily: count 2..60 item
    days: count 2..60 day/days
    friends: count 2..12 friend/friends
    shelves: count 2..12 shelf/shelves
    boxes: count 2..60 item.box
    any_boxes: count 1..200 item.box
    per_box: count item.per_box item
    sort: count 1..500 item
    bags: count 1..300 party bag/party bags
    per_bag: count 2..30 item
    part: part 0.1..0.9
    factor: multiple 1.5..10
  kinds:
    Packs:
      phrase: true
      size: count item.count
      rules:
        - is: boxes*per_box
          text: "{boxes} with {per_box} in each"
          claims: [box]
          asks: {boxes: "how many {item.box+} does {who} <verb>?", per_box: "how many {item+} are in each {item.box}?"}
          without: {per_box: "{boxes} with the same number of {item+} in each"}
        - is: boxes*x
          text: "{boxes:bare} full {item.box+} of {item+}"
          opening: "every full {item.box} holds the same number of {item+}."
          claims: [box=full]
          asks: {x: "how many {item+} are in a full {item.box}?"}
        - is: x
          text: "a full {item.box} of {item+}"
          opening: "every full {item.box} holds the same number of {item+}."
          claims: [box=full]
          cost: 3
          asks: {x: "how many {item+} are in a full {item.box}?"}
        - is: boxes*per_box + boxes2*per_box2
          text: "{boxes:bare} small {item.box+} of {per_box} each and {boxes2:bare} large {item.box+} of {per_box2} each"
          increasing: [per_box, per_box2]
          claims: [box]
          asks:
            boxes: "how many small {item.box+} does {who} <verb>?"
            boxes2: "how many large {item.box+} does {who} <verb>?"
        - is: boxes*(sort + sort2)
          text: "{boxes}, each with {sort:bare} large and {sort2:bare} small {item+}"
          derived: {per_box: sort + sort2}
          claims: [box]
          asks:
            boxes: "how many {item.box+} does {who} <verb>?"
            sort: "how many large {item+} are in each {item.box}?"
            sort2: "how many small {item+} are in each {item.box}?"
          without:
            sort: "{boxes} that are all alike, each with {sort2:bare} small {item#sort2} and some large ones"
            sort2: "{boxes} that are all alike, each with {sort:bare} large {item#sort} and some small ones"
    Lot:
      phrase: true
      rules:
        - is: loose
          text: "{loose:bare} <more> {item#loose}"
          asks: {loose: "how many {item+} does {who} <verb>?"}
        - is: Packs
    Start:
      size: count item.count
      rules:
        - is: Lot
          text: "{who} has <Lot>."
          words: {Lot: {verb: have<when>, more: ""}}
        - is: Packs + loose
          text: "{who} has <Packs>, plus {loose:bare} extra {item#loose}."
          words: {Packs: {verb: have<when>}}
          asks: {loose: "how many extra {item+} does {who} have<when>?"}
        - is: shelves*boxes*per_box
          text: "{who} has {shelves} with {boxes} on each shelf. each {item.box} holds {per_box}."
          claims: [box]
          asks: {shelves: "how many shelves does {who} have?"}
    Boxes:
      size: count 2..200
      rules:
        - is: any_boxes + any_boxes2
          text: "{who} has {any_boxes} of {item+} and gets {any_boxes2:bare} more {item.box#any_boxes2}."
          asks: {any_boxes2: "how many more {item.box+} does {who} get?", any_boxes: "how many {item.box+} did {who} have at first?"}
          without: {any_boxes: "{who} has some {item.box+} of {item+} and gets {any_boxes2:bare} more {item.box#any_boxes2}."}
        - is: any_boxes - any_boxes2
          text: "{who} has {any_boxes} of {item+} and gives away {any_boxes2:bare} of the {item.box+}."
          asks: {any_boxes2: "how many {item.box+} does {who} give away?", any_boxes: "how many {item.box+} did {who} have at first?"}
          without: {any_boxes: "{who} has some {item.box+} of {item+} and gives away {any_boxes2:bare} of the {item.box+}."}
    Before:
      phrase: true
      rules: [{is: Start, words: {Start: {when: " at first"}}}, {is: Stock}]
    Stock:
      size: count item.count
      rules:
        - is: Before + Lot
          text: "<Before> <then> a friend gives {who.them} <Lot>."
          words: {Lot: {verb: get from the friend, more: more}}
          claims: [friends]
        - is: Before + Lot
          text: "<Before> <then> {who.they} gets <Lot> from {who.their} aunt."
          words: {Lot: {verb: "get from {who.their} aunt", more: more}}
        - is: Before + Lot
          text: "<Before> <then> {who.their} teacher gives {who.them} <Lot>."
          words: {Lot: {verb: "get from {who.their} teacher", more: more}}
          cost: 3
        - is: Before - Lot
          text: "<Before> <then> {who.they} gives a neighbor <Lot>."
          words: {Lot: {verb: give to the neighbor, more: ""}}
        - is: Before - Lot
          text: "<Before> <then> {who.they} gives {who.their} cousin <Lot>."
          words: {Lot: {verb: "give to {who.their} cousin", more: ""}}
        - is: Before - Lot
          text: "<Before> <then> {who.they} gives a local school <Lot>."
          words: {Lot: {verb: give to the school, more: ""}}
          cost: 2
        - is: Before - friends*each
          text: "<Before> <then> {who.they} gives {each} to each of {friends}."
          claims: [friends]
          asks: {each: "how many {item+} does {who} give to each friend?", friends: "to how many friends does {who} give {item+}?"}
          without:
            each: "<Before> <then> {who.they} gives the same number of {item+} to each of {friends}."
            friends: "<Before> <then> {who.they} gives some friends {each} each."
        - is: Before + days*daily
          text: "<Before> <then> {who.they} gets {daily:bare} more {item+} each day for {days}."
          claims: [days]
          asks: {days: "for how many days does {who} get more {item+}?"}
          without: {days: "<Before> <then> {who.they} gets {daily:bare} more {item+} each day for a number of days."}
        - is: [Before*(1 - part), Before - part*Before]
          text: "<Before> <then> {who.they} gives away {part} of all the {item+} that {who.they} has."
          claims: [part]
        - is: Before*part
          text: "<Before> <then> {who.they} keeps {part} of all {who.their} {item+} and gives the rest away."
          claims: [part]
          cost: 6
        - is: [total - part*total - part2*total, total*(1 - part - part2)]
          text: "{who} has {total}. {who.they} gives {part} of them to {who.their} brother and {part2} of them to {who.their} sister."
          derived: {loose: part*total, loose2: part2*total}
          asks: {total: "how many {item+} did {who} have at first?"}
        - is: Boxes*per_box
          text: "<Boxes> each {item.box} holds {per_box}."
          claims: [box]
          asks: {per_box: "how many {item+} does each {item.box} hold?"}
          without: {per_box: "<Boxes> each {item.box} holds the same number of {item+}."}
        - is: boxes*(per_box - sort)
          text: "{who} has {boxes} with {per_box} in each. {who.they} gives away {sort} from each {item.box}."
          claims: [box]
          asks:
            boxes: "how many {item.box+} does {who} have?"
            per_box: "how many {item+} were in each {item.box} at first?"
            sort: "how many {item+} does {who} give away from each {item.box}?"
          without:
            per_box: "{who} has {boxes} with the same number of {item+} in each. {who.they} gives away {sort} from each {item.box}."
            sort: "{who} has {boxes} with {per_box} in each. {who.they} gives away the same number from each {item.box}."
    Portion:
      size: count 2..5000
      rules:
        - is: Before/friends
          text: "<Before> <then> {who.they} divides all {who.their} {item+} equally among {friends}."
          claims: [friends]
          asks: {friends: "how many friends are there?"}
    Bags:
      size: count 2..300
      rules:
        - is: Before/per_bag
          text: "<Before> <then> {who.they} packs all {who.their} {item+} into party bags, with {per_bag} in each."
          asks: {per_bag: "how many {item+} are in each party bag?"}
          without: {per_bag: "<Before> <then> {who.they} packs all {who.their} {item+} into party bags, with the same number in each."}
    Rival:
      phrase: true
      rules:
        - is: Stock
        - is: Packs
          text: "{who} has <Packs>."
          words: {Packs: {verb: have}}
        - is: Packs + loose
          text: "{who} has <Packs>, plus {loose:bare} extra {item#loose}."
          words: {Packs: {verb: have}}
    Equation:
      rules:
        - is: Stock = total
          text: "<Stock> {who.they} [now has|ends up with] {total}."
          asks: {total: "how many {item+} does {who} have [now|in the end]?"}
          without: {total: <Stock>}
        - is: Start = total
          text: "<Start> {who.they} has {total} altogether."
          cost: 4
          words: {Start: {when: ""}}
          asks: {total: "how many {item+} does {who} have altogether?"}
          without: {total: <Start>}
        - is: Portion = loose
          text: "<Portion> each friend gets {loose}."
          asks: {loose: "how many {item+} does each friend get?"}
          without: {loose: <Portion>}
        - is: Portion + loose = total
          text: "<Portion> {other} is one of those friends, and already had {loose}. {other} now has {total}."
          asks: {total: "how many {item+} does {other} have now?", loose: "how many {item+} did {other} already have?"}
          without: {total: "<Portion> {other} is one of those friends, and already had {loose}."}
        - is: Portion - loose = loose2
          text: "<Portion> one of the friends, {other}, gives away {loose} and keeps the rest of {other.their} share, which is {loose2}."
          asks: {loose2: "how many {item+} does {other} keep?"}
          without: {loose2: "<Portion> one of the friends, {other}, gives away {loose} and keeps the rest of {other.their} share."}
        - is: Bags = bags
          text: "<Bags> {who.they} fills {bags:bare} party bags."
          asks: {bags: "how many party bags does {who} fill?"}
          without: {bags: <Bags>}
        - is: Bags - bags = bags2
          text: "<Bags> {who.they} hands out {bags:bare} of the party bags and has {bags2:bare} left."
          asks: {bags2: "how many party bags are left?", bags: "how many party bags does {who} hand out?"}
          without: {bags2: "<Bags> {who.they} hands out {bags:bare} of the party bags."}
        - is: part*Before = loose
          text: "<Before> <then> {who.they} donates {part} of the {item+} that {who.they} has at that point. that is a donation of {loose}."
          claims: [part]
          asks: {loose: "how many {item+} does {who} donate?"}
          without: {loose: "<Before> <then> {who.they} donates {part} of the {item+} that {who.they} has at that point."}
        - is: factor*Stock = total
          claims: [part]
          cost: 5
          text: "<Stock> {other} has {total}, which is {factor:times} as many as {who} has now."
          asks: {total: "how many {item+} does {other} have?"}
          without: {total: "<Stock> {other} has {factor:times} as many {item+} as {who} has now."}
        - is: Rival = Rival2
          text: "<Rival> <Rival2> {who} and {other} now have the same number of {item+}."
          others: [Rival2]
        - is: Rival - Rival2 = gap
          text: "<Rival> <Rival2> {who} now has {gap:bare} more {item#gap} than {other}."
          others: [Rival2]
          asks: {gap: "how many more {item+} than {other} does {who} have now?"}
          without: {gap: <Rival> <Rival2>}
        - is: Rival = factor*Rival2
          text: "<Rival> <Rival2> {who} now has {factor:times} as many {item+} as {other}."
          others: [Rival2]
        - is: Stock = total
          limit: lower
          text: "<Stock> {who.they} wants to end up with <limit> {total}."
