# Scenes with a few kinds of thing. The sentences are model-written; docs/stories.md explains them.

- id: common
  ranges:
    times: [2, 12, whole]
    factor: [1.1, 20]
    top: [1, 40, whole]
    part: [0.01, 0.99]
    count: [2, 200, whole]
  say:
    is: "{P} [is|is|equals] {Q}."
    more_than: "{N} more than {P}"
    less_than: "{N} less than {P}"
    more_than_after: "{P}, plus {N}"
    less_than_after: "{P}, minus {N}"
    sum: "the sum of {P} and {Q}"
    difference: "the result of subtracting {Q} from {P}"

- id: counts
  like: common
  ranges:
    amount: [2, 3000, whole]
    change: [1, 3000, whole]
    total: [3, 9000, whole]
    price: [4, 150, money]
    price_total: [0.5, 200000, money]
    size: [0.5, 30]
    size_total: [1, 200000]
    pieces: [1, 100, whole]
    pieces_total: [1, 200000, whole]
  say:
    amount: "{N}"
    unit: "{A.many}"
    name: "the number of {A.many}"
    member: "{A.many}"
    plural: "{A.many}"
    all_of: "the {A.many}"
    known: "There are {N} {A.many}."
    same: "There are as many {A.many} as {B.many}."
    more: "[There are {N} more {A.many} than {B.many}|There are {N} fewer {B.many} than {A.many}|The {A.many} outnumber the {B.many} by {N}]."
    less: "[There are {N} fewer {A.many} than {B.many}|There are {N} more {B.many} than {A.many}]."
    times: "[There are {TIMES} as many {A.many} as {B.many}|The number of {A.many} is {TIMES} the number of {B.many}]."
    ratio: "The ratio of {A.many} to {B.many} is [{N} to {M}|{N}:{M}]."
    total: "[There are {N} {LIST} [in all|altogether]|The total number of {LIST} is {N}|Together, the {LIST} number {N}]."
    each: "each {A.one} {measure.does} {measure.before}{N}{measure.after}"
    measures: "{LIST}."
    weighted: "[[In all|Altogether], {LIST} {measure.do} {measure.before}{N}{measure.after}|{LIST} {measure.do} {measure.before}{N}{measure.after} in total]."
    weighted_more: "In total, {LIST} {measure.do} {measure.before}{N}{measure.after} more than {OTHERS}."
    weighted_same: "In total, {LIST} {measure.do} the same as {OTHERS}."
    weighted_raised: "With {measure.before}{M}{measure.after} added {measure.extra}, the total for {LIST} is {measure.before}{N}{measure.after}."
    weighted_reduced: "With {measure.before}{M}{measure.after} taken off {measure.off}, the total for {LIST} is {measure.before}{N}{measure.after}."
    ask: "[How many {A.many} are there?|Find the number of {A.many}.|What is the number of {A.many}?]"
    ask_both: "[How many {A.many} and how many {B.many} are there?|Find the number of {A.many} and the number of {B.many}.]"

- id: school-order
  like: counts
  topic: money
  words:
    kind: [{one: binder, many: binders}, {one: textbook, many: textbooks}, {one: calculator, many: calculators}, {one: globe, many: globes}, {one: easel, many: easels}, {one: backpack, many: backpacks}]
    measure:
      - {does: costs, do: cost, before: $, after: "", range: price, extra: for delivery, "off": as a discount}
  say: {opening: "[A school orders|A school's order consists of|A teacher buys] {LIST}."}

- id: workshop
  like: counts
  topic: work
  words:
    kind: [{one: chair, many: chairs}, {one: stool, many: stools}, {one: bench, many: benches}, {one: table, many: tables}, {one: cabinet, many: cabinets}]
    measure:
      - {does: takes, do: take, before: "", after: " hours", range: size, extra: for cleaning up, "off": by a new machine}
      - {does: sells for, do: sell for, before: $, after: "", range: price, extra: for shipping, "off": as a discount}
      - {does: needs, do: need, before: "", after: " screws", range: pieces, extra: as spares, "off": as leftovers}
  say: {opening: "[A workshop makes|A carpenter builds] {LIST}."}

- id: garden-center
  like: counts
  topic: comparison
  words:
    kind: [{one: maple, many: maples}, {one: oak, many: oaks}, {one: pine, many: pines}, {one: birch, many: birches}, {one: cedar, many: cedars}]
    measure:
      - {does: costs, do: cost, before: $, after: "", range: price, extra: for planting, "off": with a voucher}
      - {does: needs, do: need, before: "", after: " liters of water", range: size, extra: for the lawn, "off": because of rain}
  say: {opening: "[A park plants|A gardener buys|A new grove has] {LIST}."}

- id: ticket-sales
  like: counts
  topic: tickets
  words:
    kind: [{one: balcony ticket, many: balcony tickets}, {one: floor ticket, many: floor tickets}, {one: weekday ticket, many: weekday tickets}, {one: group ticket, many: group tickets}]
    measure: [{does: sells for, do: sell for, before: $, after: "", range: price, extra: in donations, "off": for expenses}]
  say: {opening: "[A theater sells|A concert hall has sold] {LIST}."}

- id: party-supplies
  like: counts
  topic: money
  ranges: {price: [0.05, 8, money]}
  words:
    kind: [{one: balloon, many: balloons}, {one: streamer, many: streamers}, {one: candle, many: candles}, {one: paper hat, many: paper hats}, {one: whistle, many: whistles}]
    measure: [{does: costs, do: cost, before: $, after: "", range: price, extra: for delivery, "off": with a coupon}]
  say: {opening: "[For a party, a class buys|A party planner orders] {LIST}."}

- id: warehouse
  like: counts
  topic: counting
  words:
    kind: [{one: red box, many: red boxes}, {one: blue box, many: blue boxes}, {one: green box, many: green boxes}, {one: white box, many: white boxes}]
    measure:
      - {does: holds, do: hold, before: "", after: " toys", range: pieces, extra: from the shelves, "off": for repairs}
      - {does: weighs, do: weigh, before: "", after: " pounds", range: size, extra: for packing, "off": by unloading}
      - {does: costs, do: cost, before: $, after: "", range: price, extra: in fees, "off": as a discount}
  say: {opening: "[A warehouse stores|A truck carries] {LIST}."}

- id: investments
  like: common
  topic: interest
  ranges:
    amount: [50, 900000, money]
    change: [10, 900000, money]
    total: [100, 2000000, money]
    rate: [0.005, 0.2]
    rate_total: [1, 200000, money]
  words:
    who: people
    kind: [{one: savings account}, {one: bond fund}, {one: stock fund}, {one: retirement account}]
    measure: [{range: rate, form: percent}]
  say:
    opening: "{who.name} [invests|has put] money in {LIST}."
    amount: "${N}"
    unit: "$"
    plural: "a {A.one}"
    name: "the amount in the {A.one}"
    member: "the {A.one}"
    all_of: "the {A.one}"
    known: "The {A.one} holds ${N}."
    same: "The {A.one} holds as much as the {B.one}."
    more: "[The {A.one} holds ${N} more than the {B.one}|There is ${N} less in the {B.one} than in the {A.one}]."
    less: "The {A.one} holds ${N} less than the {B.one}."
    times: "The {A.one} holds {TIMES} as much as the {B.one}."
    ratio: "The amounts in the {A.one} and the {B.one} are in the ratio [{N} to {M}|{N}:{M}]."
    total: "[Together, {LIST} hold ${N}|The total invested in {LIST} is ${N}]."
    each: "the {A.one} pays {N}"
    measures: "[In yearly interest,|Each year,] {LIST}."
    weighted: "[The interest for a year from {LIST} is ${N}|In a year, {LIST} earn ${N} in interest]."
    weighted_more: "The yearly interest from {LIST} is ${N} more than that from {OTHERS}."
    weighted_same: "The yearly interest from {LIST} equals that from {OTHERS}."
    weighted_raised: "With a ${M} bonus, the earnings from these for a year are ${N}."
    weighted_reduced: "After a ${M} fee, the earnings from these for a year are ${N}."
    ask: "[How much was invested in the {A.one}?|Find the amount invested in the {A.one}.]"
    ask_both: "How much was invested in the {A.one}, and how much in the {B.one}?"

- id: farm-animals
  like: counts
  topic: comparison
  words:
    kind: [{one: goat, many: goats}, {one: hen, many: hens}, {one: duck, many: ducks}, {one: pig, many: pigs}, {one: cow, many: cows}, {one: rabbit, many: rabbits}]
  say: {opening: "[A farm has|A farmer keeps] {LIST}.", each: ""}

- id: bundles
  like: common
  say:
    member: "a {A.one}"
    item: "{N} {A.many}"
    ratio: "The ratio of the {what} of a {A.one} to the {what} of a {B.one} is [{N} to {M}|{N}:{M}]."
    name: "the {what} of a {A.one}"
    ask_both: "[Find|Work out] the {what} of a {A.one} and the {what} of a {B.one}."

- id: prices
  like: bundles
  words: {what: [price, cost]}
  ranges: {amount: [0.1, 40, money], change: [0.05, 40, money], total: [0.25, 9000, money]}
  say:
    amount: "${N}"
    unit: "$"
    known: "A {A.one} costs ${N}."
    same: "A {A.one} costs as much as a {B.one}."
    more: "[A {A.one} costs ${N} more than a {B.one}|A {B.one} costs ${N} less than a {A.one}]."
    less: "[A {A.one} costs ${N} less than a {B.one}|A {A.one} is ${N} cheaper than a {B.one}]."
    times: "A {A.one} costs {TIMES} as much as a {B.one}."
    total: "Together, {LIST} cost ${N}."
    bundle: "[Together, {LIST} cost ${N}|The total for {LIST} is ${N}|A customer pays ${N} for {LIST}|An order of {LIST} comes to ${N}]."
    bundle_more: "[Buying|An order of] {LIST} costs ${N} more than {OTHERS}."
    bundle_same: "[Buying|An order of] {LIST} costs as much as {OTHERS}."
    bundle_raised: "[With|Including] a ${M} delivery fee, {LIST} cost ${N}."
    bundle_reduced: "[After a ${M} discount on the order|With a ${M} coupon], {LIST} cost ${N}."
    ask: "[How much does a {A.one} cost?|What is the {what} of a {A.one}?|Find the {what} of a {A.one}.]"

- {id: stationery-prices, like: prices, topic: money, words: {kind: supplies}}

- id: cafe-prices
  like: prices
  topic: money
  ranges: {amount: [0.5, 16, money]}
  words:
    kind: [{one: sandwich, many: sandwiches}, {one: salad, many: salads}, {one: smoothie, many: smoothies}, {one: wrap, many: wraps}, {one: burger, many: burgers}, {one: taco, many: tacos}]

- id: clothing-prices
  like: prices
  topic: money
  ranges: {amount: [5, 400, money], change: [0.5, 400, money], total: [6, 50000, money]}
  words:
    kind: [{one: shirt, many: shirts}, {one: sweater, many: sweaters}, {one: jacket, many: jackets}, {one: hat, many: hats}, {one: coat, many: coats}, {one: belt, many: belts}]

- id: freight-weights
  like: bundles
  topic: measurement
  ranges: {amount: [0.5, 2000], change: [0.1, 2000], total: [1, 90000]}
  words:
    what: [weight]
    mass: [pounds, kilograms]
    kind: [{one: crate, many: crates}, {one: barrel, many: barrels}, {one: sack, many: sacks}, {one: trunk, many: trunks}, {one: parcel, many: parcels}]
  say:
    amount: "{N} {mass}"
    unit: "{mass}"
    known: "A {A.one} weighs {N} {mass}."
    same: "A {A.one} weighs as much as a {B.one}."
    more: "[A {A.one} weighs {N} {mass} more than a {B.one}|A {A.one} is {N} {mass} heavier than a {B.one}]."
    less: "[A {A.one} weighs {N} {mass} less than a {B.one}|A {A.one} is {N} {mass} lighter than a {B.one}]."
    times: "A {A.one} [weighs {TIMES} as much|is {TIMES} as heavy] as a {B.one}."
    total: "Together, {LIST} weigh {N} {mass}."
    bundle: "[Together, {LIST} weigh|A load of {LIST} weighs] {N} {mass}."
    bundle_more: "A load of {LIST} weighs {N} {mass} more than {OTHERS}."
    bundle_same: "A load of {LIST} weighs as much as {OTHERS}."
    bundle_raised: "With {M} {mass} of packing, {LIST} weigh {N} {mass}."
    bundle_reduced: "After {M} {mass} are taken out of a load of {LIST}, it weighs {N} {mass}."
    ask: "[How much does a {A.one} weigh?|What is the weight of a {A.one}?|Find the weight of a {A.one}.]"

- id: people
  like: common
  words: {kind: people}
  say: {member: "{A.name}"}

- id: ages-compared
  like: people
  topic: ages
  ranges: {amount: [2, 64, whole], change: [1, 60, whole], total: [3, 250, whole]}
  say:
    amount: "{N} years"
    unit: years
    name: "{A.name}'s age"
    known: "{A.name} is {N} years old."
    same: "{A.name} is the same age as {B.name}."
    more: "[{A.name} is {N} years older than {B.name}|{B.name} is {N} years younger than {A.name}]."
    less: "{A.name} is {N} years younger than {B.name}."
    times: "{A.name} is {TIMES} as old as {B.name}."
    ratio: "The ratio of {A.name}'s age to {B.name}'s age is [{N} to {M}|{N}:{M}]."
    total: "[The ages of {LIST} add up to {N} years|The sum of the ages of {LIST} is {N} years]."
    ask: "[How old is {A.name}?|Find {A.name}'s age.|What is {A.name}'s age?]"
    ask_both: "[How old are {A.name} and {B.name}?|Find the ages of {A.name} and {B.name}.]"

- id: money-raised
  like: people
  topic: comparison
  ranges: {amount: [1, 50000, money], change: [0.25, 50000, money], total: [2, 200000, money]}
  words: {did: [raised, saved, earned]}
  say:
    amount: "${N}"
    unit: "$"
    name: "the amount {A.name} {did}"
    known: "{A.name} {did} ${N}."
    same: "{A.name} {did} as much money as {B.name}."
    more: "[{A.name} {did} ${N} more than {B.name}|{B.name} {did} ${N} less than {A.name}]."
    less: "{A.name} {did} ${N} less than {B.name}."
    times: "{A.name} {did} {TIMES} as much money as {B.name}."
    ratio: "{A.name} and {B.name} {did} money in the ratio [{N} to {M}|{N}:{M}]."
    total: "[Together, {LIST} {did} ${N}|{LIST} {did} ${N} in all]."
    ask: "[Find the amount {A.name} {did}.|What is the amount {A.name} {did}?]"
    ask_both: "Find the amount {A.name} {did} and the amount {B.name} {did}."

- id: collectors-compared
  like: people
  topic: comparison
  ranges: {amount: [2, 3000, whole], change: [1, 3000, whole], total: [3, 9000, whole]}
  words: {thing: collectibles}
  say:
    amount: "{N}"
    unit: "{thing}"
    name: "the number of {thing} {A.name} has"
    known: "{A.name} has {N} {thing}."
    same: "{A.name} has as many {thing} as {B.name}."
    more: "[{A.name} has {N} more {thing} than {B.name}|{B.name} has {N} fewer {thing} than {A.name}]."
    less: "{A.name} has {N} fewer {thing} than {B.name}."
    times: "{A.name} has {TIMES} as many {thing} as {B.name}."
    ratio: "{A.name} and {B.name} have {thing} in the ratio [{N} to {M}|{N}:{M}]."
    total: "[Together, {LIST} have {N} {thing}|{LIST} have {N} {thing} [in all|altogether]]."
    ask: "How many {thing} does {A.name} have?"
    ask_both: "How many {thing} does {A.name} have, and how many does {B.name} have?"

- id: number-puzzle
  like: common
  topic: numbers
  weight: 0.4
  ranges: {amount: [0, 1000000, signed], positive: [0.01, 1000000], change: [0, 1000000, signed], factor: [1.01, 10000]}
  words:
    kind: [{rank: first}, {rank: second}, {rank: third}, {rank: fourth}]
    who: people
  say:
    bare: the number
    amount: "{N}"
    name: "the {A.rank} number"
    plural: numbers
    more_than_after: "{P}, [plus|increased by] {N}"
    less_than_after: "{P}, [minus|decreased by] {N}"
    opening: "{who.name} [is thinking of|writes down] {COUNT} numbers."
    opening_one: "{who.name} [is thinking of|writes down] a number."
    opening_positive: "{who.name} [is thinking of|writes down] {COUNT} positive numbers."
    opening_positive_one: "{who.name} [is thinking of|writes down] a positive number."
    ask_one: "[What is the number?|Find the number.]"
    ask: "[What is the {A.rank} number?|Find the {A.rank} number.]"
    ask_both: "[What are the two numbers, in order?|Find the {A.rank} number and the {B.rank} number.]"
