# Scenes in which one amount changes step by step. The sentences are model-written; docs/stories.md explains them.

- id: common
  words: {who: people, pal: people}
  ranges:
    amount: [1, 6000, whole]
    change: [1, 5000, whole]
    rate: [2, 200, whole]
    count: [2, 60, whole]
    times: [2, 12, whole]
    top: [1, 11, whole]
    part: [0.01, 0.99]
  say:
    start: "[{one.name} has {AMOUNT}|{one.name} starts with {AMOUNT}|At first, {one.name} has {AMOUNT}]."
    change: "[|Then |Later ]{one.they} {verb.does} {AMOUNT}{verb.how}."
    end: "[Now {one.they} has|{one.they} ends up with|In the end, {one.they} has] {END}."

- id: things
  like: common
  say:
    amount: "{N} {thing}"
    unit: "{thing}"
    unit_time: "{period}s"
    unit_count: "{verb.lots}"
    unit_shares: "{piles}"
    start_some: "[{one.name} has some {thing}|{one.name} starts with some {thing}|At first, {one.name} has a number of {thing}]."
    start_same: "{one.name} starts with as many {thing} as {first.name} did."
    start_lots: "{one.name} [has|starts with] {COUNT} {verb.lots} [of {AMOUNT} each|with {AMOUNT} in each]."
    start_lots_some: "{one.name} [has|starts with] {COUNT} {verb.lots} [with the same number of {thing} in each|that each hold the same number of {thing}]."
    start_timed: "{one.name} starts with no {thing} and {verb.does} {AMOUNT}{verb.how} [each|every] {period}."
    change_some: "[|Then |Later ]{one.they} {verb.does} some {thing}{verb.how}."
    change_part: "[|Then ]{one.they} {verb.does} {PART} the [original|starting] number of {thing}{verb.how}."
    change_timed: "[Each|Every] {period}, {one.they} {verb.does} {AMOUNT}{verb.how}."
    change_lots: "[|Then |Later ]{one.they} {verb.does} {COUNT} {verb.lots} [of {AMOUNT} each|with {AMOUNT} in each]."
    change_lots_some: "[|Then ]{one.they} {verb.does} {COUNT} {verb.lots} with the same number of {thing} in each."
    keep_part: "{one.they} [keeps|holds on to] {PART} of [them|the {thing}] and [gives away|donates] the rest."
    times: "[After that,|Over time,] {one.their} [supply|stock] grows to {TIMES} that many."
    share: "{one.they} [divides|splits] the {thing} into {COUNT} equal {piles} and keeps [only|just] one of the {piles}."
    end_as_start: "[Now {one.they} has|{one.they} ends up with] as many {thing} as {one.they} started with."
    end_level: "[Now {first.name} and {one.name} have the same number of {thing}|In the end, the two have the same number of {thing}]."
    ask_end: "[How many {thing} does {one.name} have now?|How many {thing} does {one.name} end up with?|Find the number of {thing} that {one.name} has now.]"
    ask_start: "[How many {thing} did {one.name} start with?|How many {thing} did {one.name} have at first?|Find the number of {thing} that {one.name} started with.]"
    ask_change: "How many {thing} [does|did] {one.name} {verb.do}{verb.how}?"
    ask_count: "How many of the {verb.lots} [were|are] there?"
    ask_rate: "How many {thing} [are|were] in each of the {verb.lots}?"
    ask_shares: "How many {piles} [does|did] {one.name} make?"
    ask_time: "[After how many {period}s will {one.name} have {END}?|How many {period}s will it take until {one.name} has {END}?]"
    ask_time_level: "[After how many {period}s will|In how many {period}s will] {first.name} and {one.name} have the same number of {thing}?"

- id: collection
  like: things
  topic: arithmetic
  words:
    thing: collectibles
    period: [week, month]
    piles: [piles, groups, sets]
    gain:
      - {does: finds, do: find, how: ""}
      - {does: buys, do: buy, how: " at a yard sale"}
      - {does: gets, do: get, how: " from a cousin"}
      - {does: wins, do: win, how: ""}
      - {does: receives, do: receive, how: " as a gift"}
    loss:
      - {does: loses, do: lose, how: ""}
      - {does: gives, do: give, how: " to a friend"}
      - {does: sells, do: sell, how: ""}
      - {does: donates, do: donate, how: " to the school"}
    gain_lots: [{does: buys, lots: packs}, {does: gets, lots: boxes}, {does: orders, lots: bags}]
    loss_lots: [{does: gives away, lots: envelopes}, {does: sells, lots: bundles}, {does: donates, lots: tins}]

- id: bake-sale
  like: things
  topic: arithmetic
  words:
    thing: treats
    period: [hour]
    piles: [batches, portions]
    gain:
      - {does: bakes, do: bake, how: ""}
      - {does: gets, do: get, how: " from a neighbor"}
      - {does: collects, do: collect, how: " from the bakery"}
    loss:
      - {does: sells, do: sell, how: ""}
      - {does: gives, do: give, how: " to the volunteers"}
      - {does: delivers, do: deliver, how: " to a cafe"}
      - {does: serves, do: serve, how: " to guests"}
    gain_lots: [{does: bakes, lots: trays}, {does: makes, lots: pans}, {does: buys, lots: packages}]
    loss_lots: [{does: sells, lots: boxes}, {does: delivers, lots: baskets}, {does: hands out, lots: bags}]

- id: fruit-stand
  like: things
  topic: arithmetic
  words:
    thing: fruit
    period: [day, hour]
    piles: [heaps, shares]
    gain:
      - {does: picks, do: pick, how: ""}
      - {does: buys, do: buy, how: " from a farmer"}
      - {does: gathers, do: gather, how: " in the orchard"}
    loss:
      - {does: sells, do: sell, how: " at the market"}
      - {does: uses, do: use, how: " for jam"}
      - {does: throws out, do: throw out, how: ""}
      - {does: sends, do: send, how: " to a food bank"}
    gain_lots: [{does: picks, lots: baskets}, {does: buys, lots: crates}, {does: receives, lots: sacks}]
    loss_lots: [{does: sells, lots: bags}, {does: ships, lots: cartons}, {does: gives away, lots: boxes}]

- id: savings
  like: common
  topic: money
  weight: 2
  ranges: {amount: [0.5, 50000, money], change: [0.05, 20000, money], rate: [0.25, 500, money], count: [2, 100, whole]}
  words:
    period: [week, month]
    gain:
      - {does: earns, do: earn, how: " by babysitting"}
      - {does: receives, do: receive, how: " from an aunt"}
      - {does: makes, do: make, how: " by washing cars"}
      - {does: gets, do: get, how: " for doing chores"}
    loss:
      - {does: spends, do: spend, how: " on food"}
      - {does: pays, do: pay, how: " for music lessons"}
      - {does: donates, do: donate, how: " to charity"}
      - {does: spends, do: spend, how: " on clothes"}
    gain_lots: [{does: sells, do: sell, lots: paintings}, {does: sells, do: sell, lots: bracelets}, {does: sells, do: sell, lots: plants}]
    loss_lots: [{does: buys, do: buy, lots: books}, {does: buys, do: buy, lots: tickets}, {does: orders, do: order, lots: posters}]
  say:
    amount: "${N}"
    unit: "$"
    unit_time: "{period}s"
    unit_count: "{verb.lots}"
    unit_shares: parts
    start_some: "[{one.name} has some money|{one.name} starts with some money|At first, {one.name} has a sum of money]."
    start_same: "{one.name} starts with as much money as {first.name} did."
    start_lots: "[Starting with no money,|With no savings yet,] {one.name} {verb.does} {COUNT} {verb.lots} [for|at] {AMOUNT} each."
    start_lots_some: "[Starting with no money,|With no savings yet,] {one.name} {verb.does} {COUNT} {verb.lots}, [all at the same price|each for the same amount]."
    start_timed: "{one.name} starts with no money and {verb.does} {AMOUNT}{verb.how} [each|every] {period}."
    change_some: "[|Then |Later ]{one.they} {verb.does} some money{verb.how}."
    change_part: "[|Then ]{one.they} {verb.does} {PART} the [original|starting] amount{verb.how}."
    change_timed: "[Each|Every] {period}, {one.they} {verb.does} {AMOUNT}{verb.how}."
    change_lots: "[|Then |Later ]{one.they} {verb.does} {COUNT} {verb.lots} [for|at] {AMOUNT} each."
    change_lots_some: "[|Then ]{one.they} {verb.does} {COUNT} {verb.lots}, [all at the same price|each for the same amount]."
    keep_part: "{one.they} [keeps|saves] {PART} of [that|the] money and spends the rest."
    times: "{one.they} invests all of the money, and it grows to {TIMES} [as much|that amount]."
    share: "{one.they} [divides|splits] the money into {COUNT} equal parts and keeps [only|just] one part."
    end_as_start: "[Now {one.they} has|{one.they} ends up with] as much money as {one.they} started with."
    end_level: "[Now {first.name} and {one.name} have the same amount of money|In the end, the two have the same amount of money]."
    ask_end: "[How much money does {one.name} have now?|How much money does {one.name} end up with?|Find the amount that {one.name} has now.]"
    ask_start: "[How much money did {one.name} start with?|How much money did {one.name} have at first?|Find the amount that {one.name} started with.]"
    ask_change: "How much [does|did] {one.name} {verb.do}{verb.how}?"
    ask_count: "How many {verb.lots} [does|did] {one.name} {verb.do}?"
    ask_rate: "[What is|What was] the price of each of the {verb.lots}?"
    ask_shares: "Into how many parts [does|did] {one.name} divide the money?"
    ask_time: "[After how many {period}s will {one.name} have {END}?|How many {period}s will it take until {one.name} has {END}?]"
    ask_time_level: "[After how many {period}s will|In how many {period}s will] {first.name} and {one.name} have the same amount of money?"

- id: water-tank
  like: common
  topic: measurement
  ranges: {amount: [0.1, 20000], change: [0.1, 20000], rate: [0.1, 200], count: [2, 200, whole]}
  words:
    who: &tanks [{name: the red tank, they: it}, {name: the blue tank, they: it}, {name: the old tank, they: it}, {name: the steel tank, they: it}]
    pal: *tanks
    thing: [liters, gallons]
    period: [minute, hour]
    gain:
      - {does: takes in, do: take in, how: " from a hose"}
      - {does: gains, do: gain, how: " from a pump"}
      - {does: receives, do: receive, how: " from a pipe"}
    loss:
      - {does: loses, do: lose, how: " through a leak"}
      - {does: supplies, do: supply, how: " to a garden"}
      - {does: releases, do: release, how: " through a valve"}
    gain_lots: [{does: is topped up with, lots: buckets}, {does: takes in, lots: cans}]
    loss_lots: [{does: is used to fill, lots: jugs}, {does: is used to fill, lots: containers}]
  say:
    amount: "{N} {thing}"
    unit: "{thing}"
    unit_time: "{period}s"
    unit_count: "{verb.lots}"
    start: "[{one.name} holds|At first, {one.name} contains] {AMOUNT} of water."
    start_some: "[{one.name} holds|At first, {one.name} contains] some water."
    start_same: "{one.name} starts with as much water as {first.name} did."
    start_lots: "{one.name} starts empty and is filled with {COUNT} {verb.lots} of water that hold {AMOUNT} each."
    start_lots_some: "{one.name} starts empty and is filled with {COUNT} equal {verb.lots} of water."
    start_timed: "{one.name} starts empty and {verb.does} {AMOUNT} of water{verb.how} [each|every] {period}."
    change_some: "[|Then |Later ]it {verb.does} some water{verb.how}."
    change_part: "[|Then ]it {verb.does} {PART} the [original|starting] amount{verb.how}."
    change_timed: "[Each|Every] {period}, it {verb.does} {AMOUNT}{verb.how}."
    change_lots: "[|Then |Later ]it {verb.does} {COUNT} {verb.lots} of {AMOUNT} each."
    change_lots_some: "[|Then ]it {verb.does} {COUNT} equal {verb.lots}."
    keep_part: "It is drained until [only|just] {PART} of that water remains."
    times: "It is [refilled|filled up] until it holds {TIMES} that much."
    share: "It is drained until [only|just] 1/{COUNT} of that water remains."
    end: "[Now it holds|In the end, it contains] {END}."
    end_as_start: "[Now|In the end,] it holds as much water as it did at first."
    end_level: "[Now|In the end,] the two tanks hold the same amount of water."
    ask_end: "How many {thing} [does {one.name} hold now|are in {one.name} now]?"
    ask_start: "How many {thing} [did {one.name} hold at first|were in {one.name} at the start]?"
    ask_change: "How many {thing} did {one.name} {verb.do}{verb.how}?"
    ask_count: "How many {verb.lots} were there?"
    ask_rate: "How many {thing} does each of the {verb.lots} hold?"
    ask_time: "After how many {period}s will {one.name} [hold|contain] {END}?"
    ask_time_level: "After how many {period}s will the two tanks [hold|contain] the same amount of water?"

- id: temperature
  like: common
  topic: measurement
  weight: 0.5
  ranges: {amount: [0, 45, signed], change: [0.1, 35], rate: [0.1, 8], count: [2, 16, whole]}
  words:
    who: &places [{name: the valley}, {name: the mountain village}, {name: the harbor town}, {name: the forest}]
    pal: *places
    gain: [{does: rises, do: rise, how: " in the sunshine"}, {does: goes up, do: go up, how: " in a warm wind"}]
    loss: [{does: falls, do: fall, how: " during a storm"}, {does: drops, do: drop, how: " under thick cloud"}]
    gain_lots: [{does: rises, do: rise}]
    loss_lots: [{does: falls, do: fall}]
  say:
    amount: "{N} degrees"
    unit: degrees
    unit_time: hours
    unit_count: hours
    start: "[At first, the|The] temperature in {one.name} is {AMOUNT}."
    start_some: "{one.name} has a certain temperature at the start of the day."
    change: "[|Then |Later ]it {verb.does} by {AMOUNT}{verb.how}."
    change_some: "[|Then ]it {verb.does} by several degrees{verb.how}."
    change_timed: "[Each|Every] hour, it {verb.does} by {AMOUNT}."
    change_lots: "[|Then ]it {verb.does} by {AMOUNT} [an|per] hour for {COUNT} hours."
    change_lots_some: "[|Then ]it {verb.does} at a steady rate for {COUNT} hours."
    end: "[Now|In the end,] the temperature is {END}."
    end_level: "[Now|In the end,] both places have the same temperature."
    ask_end: "What is the [temperature now|final temperature]?"
    ask_start: "What was the [starting temperature|temperature at first] in {one.name}?"
    ask_change: "By how many degrees did it {verb.do}{verb.how}?"
    ask_count: "For how many hours did it {verb.do} at that rate?"
    ask_rate: "By how many degrees per hour did it {verb.do}?"
    ask_time: "After how many hours will the temperature [be|reach] {END}?"
    ask_time_level: "After how many hours will both places have the same temperature?"

- id: game-score
  like: common
  topic: arithmetic
  weight: 0.7
  ranges: {amount: [0, 20000, whole, signed], change: [1, 10000, whole], rate: [2, 500, whole]}
  words:
    gain:
      - {does: earns, do: earn, how: " for a bonus"}
      - {does: wins, do: win, how: " for a puzzle"}
      - {does: gains, do: gain, how: " for speed"}
    loss:
      - {does: loses, do: lose, how: " for a mistake"}
      - {does: gives up, do: give up, how: " for a hint"}
      - {does: loses, do: lose, how: " for a delay"}
    gain_lots: [{does: collects, do: collect, lots: stars, worth: worth}, {does: finds, do: find, lots: gems, worth: worth}]
    loss_lots: [{does: hits, do: hit, lots: traps, worth: that cost}, {does: gets, do: get, lots: penalties, worth: that cost}]
  say:
    amount: "{N} points"
    unit: points
    unit_time: rounds
    unit_count: "{verb.lots}"
    start: "[In a game, {one.name} has|{one.name} starts a game with] a score of {AMOUNT}."
    start_some: "[In a game, {one.name} has|{one.name} starts a game with] a certain score."
    start_same: "{one.name} starts with the same score as {first.name} did."
    start_lots: "In a game, {one.name} starts with no points and {verb.does} {COUNT} {verb.lots} worth {AMOUNT} each."
    start_lots_some: "In a game, {one.name} starts with no points and {verb.does} {COUNT} {verb.lots} of equal value."
    start_timed: "{one.name} starts a game with no points and {verb.does} {AMOUNT}{verb.how} in [each|every] round."
    change_some: "[|Then |Later ]{one.they} {verb.does} some points{verb.how}."
    change_timed: "In [each|every] round, {one.they} {verb.does} {AMOUNT}{verb.how}."
    change_lots: "[|Then |Later ]{one.they} {verb.does} {COUNT} {verb.lots} {verb.worth} {AMOUNT} each."
    change_lots_some: "[|Then ]{one.they} {verb.does} {COUNT} {verb.lots} {verb.worth} the same number of points each."
    times: "A [special|surprise] card makes {one.their} score {TIMES} what it was."
    share: "A [rule of the game|wild card] divides {one.their} score by {COUNT}."
    end: "[Now {one.their} score is|{one.they} ends with a score of] {END}."
    end_as_start: "{one.they} ends with the same score that {one.they} started with."
    end_level: "[Now {first.name} and {one.name} have the same score|The two end with the same score]."
    ask_end: "What is [{one.name}'s score now|{one.name}'s final score]?"
    ask_start: "[What score did {one.name} start with?|What was {one.name}'s score at first?]"
    ask_change: "How many points did {one.name} {verb.do}{verb.how}?"
    ask_count: "How many {verb.lots} did {one.name} {verb.do}?"
    ask_rate: "By how many points did each of the {verb.lots} change the score?"
    ask_time: "After how many rounds will {one.name} have a score of {END}?"
    ask_time_level: "After how many rounds will {first.name} and {one.name} have the same score?"
