- id: warehouse
  topic: work
  cast: {item: item}
  cost: 4
  numbers:
    loose: count 20..9999999 item
    total: count item.count item
    boxes: count 2..5000 item.box
    per_box: count item.per_box item
    crates: count 2..200 pallet/pallets
    per_crate: count 2..48 item.box
    stores: count 2..200 store/stores
    each: count 5..5000 item
    days: count 2..90 day/days
    part: part 0.02..0.95
    flaws: part 0.005..0.2
  kinds:
    Lot:
      phrase: true
      rules:
        - is: loose
          text: "{loose:bare} <more> {item+}"
          asks: {loose: "how many {item+} does the warehouse <verb>?"}
        - is: boxes*per_box
          text: "{boxes} with {per_box} in each"
          claims: [box]
          asks: {boxes: "how many {item.box+} does the warehouse <verb>?", per_box: "how many {item+} are in each {item.box}?"}
          without: {per_box: "{boxes} with the same number of {item+} in each"}
        - is: crates*per_crate*per_box
          text: "{crates:bare} pallets, each with {per_crate} of {per_box}"
          claims: [box]
          asks: {crates: "how many pallets does the warehouse <verb>?"}
    Before:
      size: count 100..99999999
      rules:
        - is: Lot
          text: "a warehouse holds <Lot>."
          words: {Lot: {verb: hold at first, more: ""}}
        - is: Stock
    Stock:
      size: count 20..99999999
      rules:
        - is: Before + Lot
          text: "<Before> <then> the warehouse receives <Lot>."
          words: {Lot: {verb: receive, more: more}}
          claims: [received]
        - is: Before + loose + loose2
          text: "<Before> <then> one truck brings {loose:bare} more {item+}, and a second truck brings {loose2:bare}."
          claims: [received]
          asks: {loose2: "how many {item+} does the second truck bring?"}
        - is: Before - Lot
          text: "<Before> <then> the warehouse ships <Lot> to stores."
          words: {Lot: {verb: ship to stores, more: ""}}
          claims: [stores]
        - is: Before - Lot
          text: "<Before> <then> the warehouse sells <Lot> online."
          words: {Lot: {verb: sell online, more: ""}}
          cost: 1
        - is: Before - stores*each
          text: "<Before> <then> the warehouse ships {each} to each of {stores}."
          claims: [stores]
          asks: {each: "how many {item+} does each store get?", stores: "how many stores get {item+}?"}
          without:
            each: "<Before> <then> the warehouse ships the same number of {item+} to each of {stores}."
            stores: "<Before> <then> the warehouse ships {each} to each of several stores."
        - is: Before + days*each
          text: "<Before> <then> the warehouse receives {each} a day for {days}."
          claims: [received]
          asks: {days: "for how many days does the warehouse receive {item+}?"}
          without: {days: "<Before> <then> the warehouse receives {each} a day for a number of days."}
        - is: [Before*(1 - part), Before - part*Before]
          text: "<Before> <then> the warehouse ships out {part} of all its {item+}."
    Equation:
      rules:
        - is: Stock = total
          text: "<Stock> the warehouse now holds {total}."
          asks: {total: "how many {item+} does the warehouse hold now?"}
          without: {total: <Stock>}
        - is: Before/stores = total
          text: "<Before> <then> all the {item+} in the warehouse are divided equally among {stores}. each store gets {total}."
          claims: [stores]
          asks: {total: "how many {item+} does each store get?", stores: "how many stores are there?"}
          without: {total: "<Before> <then> all the {item+} in the warehouse are divided equally among {stores}."}
        - is: Before/per_box = boxes
          text: "<Before> <then> all the {item+} in the warehouse are put into {item.box+} of {per_box:bare}. they fill {boxes}."
          claims: [box]
          asks: {boxes: "how many {item.box+} do they fill?"}
          without: {boxes: "<Before> <then> all the {item+} in the warehouse are put into {item.box+} of {per_box:bare}."}
        - is: flaws*Before = total
          text: "<Before> a check shows that {total}, or {flaws} of all those in the warehouse, are damaged."
          asks: {total: "how many {item+} are damaged?"}
          without: {total: "<Before> a check shows that {flaws} of all the {item+} in the warehouse are damaged."}
