# Parts, totals and differences. pipeline/reader/episodes.py describes the keys.
- id: owners
  weight: 3
  quantities:
    a: {say: "{p} <has|owns|collected> # {thing}.", ask: "How many {thing} does {p} <have|own>?"}
    b: {say: "{p2} <has|owns|collected> # {thing}.", ask: "How many {thing} does {p2} <have|own>?"}
    c: {say: "{p3} <has|owns> # {thing}.", ask: "How many {thing} does {p3} have?"}
    other: {say: "<{p}|{p2}> <also |>has # {thing2}.", ask: "How many {thing2} <does {p3} have|do they have together>?"}
    gap:
      is: a - b
      say: "<{p} has # more {thing} than {p2}|{p2} has # <fewer|less> {thing} than {p}|{p} has # {thing} more than {p2}<| does>|{p2} has # {thing} <fewer|less> than {p}>."
      ask: "How many <more {thing} does {p} have than {p2}|<fewer|less> {thing} does {p2} have than {p}|more {thing} does {p2} need to have as many as {p}>?"
    gap2:
      is: b - c
      say: "<{p2} has # more {thing} than {p3}|{p3} has # <fewer|less> {thing} than {p2}>."
      ask: "How many <more {thing} does {p2} have than {p3}|fewer {thing} does {p3} have than {p2}>?"
    both:
      is: a + b
      say: "<Together {p} and {p2} have # {thing}|{p2} and {p} have # {thing} <in all|altogether|between them>>."
      ask: "How many {thing} do <{p} and {p2}|{p2} and {p}> have <together|in all|altogether|combined>?"
    all: {is: a + b + c, ask: "How many {thing} do <{p}, {p2} and {p3}|all three of them> have <together|in all>?"}
- id: pair
  weight: 2
  quantities:
    a: {say: "{p} {deed} # {deed.2}.", vague: "<{p} {deed} some {deed.2}.|>", ask: "How many {deed.2} did {p} {deed.1}?"}
    b: {say: "{p2} {deed} # {deed.2}.", ask: "How many {deed.2} did {p2} {deed.1}?"}
    a2: {say: "{p} <also |>{deed2} # {deed2.2}.", ask: "How many {deed2.2} did {p} {deed2.1}?"}
    b2: {say: "{p2} <also |>{deed2} # {deed2.2}.", ask: "How many {deed2.2} did {p2} {deed2.1}?"}
    gap:
      is: a - b
      say: "<{p} {deed} # more {deed.2} than {p2}|{p2} {deed} # <fewer|less> {deed.2} than {p}><| did>."
      ask: "How many <more {deed.2} did {p} {deed.1} than {p2}|fewer {deed.2} did {p2} {deed.1} than {p}>?"
    gap2: {is: a2 - b2, say: "{p} {deed2} # more {deed2.2} than {p2}.", ask: "How many more {deed2.2} did {p} {deed2.1} than {p2}?"}
    both:
      is: a + b
      say: "<Together {p} and {p2} {deed} # {deed.2}|{p} and {p2} {deed} a total of # {deed.2}>."
      ask: "How many {deed.2} did <they|{p} and {p2}|the two of them> {deed.1} <together|in all|altogether|in total>?"
- id: which_is
  in_order: true
  quantities:
    a: {say: "{p} <has|{gain}> # {thing}.", ask: "How many {thing} does {p} have?"}
    over: {say: "<That|This|It> is # more than {p2} has."}
    under: {say: "<That|This|It> is # <fewer|less> than {p3} has."}
    b: {is: a - over, ask: "How many {thing} does {p2} have?"}
    c: {is: a + under, ask: "How many {thing} does {p3} have?"}
    both: {is: a + b, ask: "How many {thing} do {p} and {p2} have together?"}
- id: days
  weight: 2.5
  quantities:
    a: {say: "<{p} {deed} # {deed.2} {times}|{times}, {p} {deed} # {deed.2}>.", ask: "How many {deed.2} did <{p}|{p.1}> {deed.1} {times}?"}
    b: {say: "<{p} {deed} # <{deed.2} |>{times.1}|{times.1}, {p.1} {deed} # {deed.2}>.", ask: "How many {deed.2} did <{p}|{p.1}> {deed.1} {times.1}?"}
    c: {say: "<{p.1} {deed} # <{deed.2} |>{times.2}|{times.2}, {p.1} {deed} # {deed.2}>.", ask: "How many {deed.2} did {p} {deed.1} {times.2}?"}
    other: {say: "<{p} <also |>{deed2} # {deed2.2}|{p2} {deed} # {deed.2}> <{times}|{times.1}>.", ask: "How many {deed3.2} did {p} {deed3.1}?"}
    gap:
      is: a - b
      say: "{p} {deed} # <more {deed.2} {times} than {times.1}|fewer {deed.2} {times.1} than {times}>."
      ask: "How many <more {deed.2} did {p.1} {deed.1} {times} than {times.1}|fewer {deed.2} did {p.1} {deed.1} {times.1} than {times}>?"
    rise:
      is: c - b
      say: "{times.2}, {p} {deed} # more {deed.2} than {times.1}."
      ask: "How many <more {deed.2} did {p.1} {deed.1} {times.2} than {times.1}|fewer {deed.2} did {p.1} {deed.1} {times.1} than {times.2}>?"
    span: {is: c - a, ask: "How many more {deed.2} did {p.1} {deed.1} {times.2} than {times}?"}
    back: {is: b - a, ask: "How many <more {deed.2} did {p.1} {deed.1} {times.1} than {times}|fewer {deed.2} did {p.1} {deed.1} {times} than {times.1}>?"}
    early: {is: a + b, ask: "How many {deed.2} did {p} {deed.1} {times} and {times.1}<| together| combined>?"}
    late: {is: b + c, ask: "How many {deed.2} did {p} {deed.1} {times.1} and {times.2}<| together| in all>?"}
    outer: {is: a + c, ask: "How many {deed.2} did {p} {deed.1} {times} and {times.2}<| together| in all>?"}
- id: sum_of_days
  in_order: true
  quantities:
    a: {say: "{p} {deed} # {deed.2} {times}.", vague: "{p} {deed} some {deed.2} {times}.", ask: "How many {deed.2} did {p} {deed.1} {times}?"}
    b: {say: "{p.1} {deed} <#|# more|another #> {times.1}.", vague: "{p.1} {deed} some more {times.1}.", ask: "How many {deed.2} did {p} {deed.1} {times.1}?"}
    other: {say: "<{p.1} {deed2} # {deed2.2}|{p2} {deed} # {deed.2}> {times.1}."}
    c: {say: "{times.2}, {p.1} {deed} # <more|{deed.2}>.", vague: "{p.1} {deed} the rest {times.2}.", ask: "How many {deed.2} did {p} {deed.1} {times.2}?"}
    all: {is: a + b + c, say: "<In all|Altogether> {p} {deed} # {deed.2}.", ask: "<How many {deed.2} did {p} {deed.1} <in all|altogether|in total>|What is the total number of {deed.2} that {p} {deed}>?"}
- id: kinds
  weight: 2.5
  quantities:
    a: {say: "<There are # {halves} {place}|# of the {halves.2} <{place} |>are {halves}|# {halves} are {place}>.", ask: "How many <{halves} are <there|{place}>|of them are {halves}>?"}
    b:
      say: "<There are <also |># {halves.1} {place}|# of the {halves.2} are {halves.1}|# {halves.1} are {place}>."
      vague: "<The other {halves.2} are {halves.1}|There are also some {halves.1}|The {halves.2} are either {halves} or {halves.1}>."
      ask: "How many <{halves.1} are <there|{place}>|of the {halves.2} are {halves.1}>?"
    other: {say: "There are # <{thing}|{holder}> {place}.", ask: "How many of the {halves} are {kind}?"}
    gap:
      is: a - b
      say: "<There are # <more {halves} than {halves.1}|fewer {halves.1} than {halves}>|The {halves} outnumber the {halves.1} by #>."
      ask: "How many <more {halves} <than {halves.1} are there|are there than {halves.1}>|fewer {halves.1} <than {halves} are there|are there than {halves}>>?"
    back: {is: b - a, ask: "How many <more {halves.1} <than {halves} are there|are there than {halves}>|fewer {halves} are there than {halves.1}>?"}
    all:
      is: a + b
      say: "<There are|{p} counted> <# {halves.2} {place}<| in all>|a total of # {halves.2}>."
      ask: "How many <{halves.2}|{halves} and {halves.1}> are <there|{place}> <in all|altogether|in total>?"
- id: colors
  weight: 2
  quantities:
    a: {say: "<{p} has|The {holder.1} holds> # {kind} {thing}.", ask: "How many <{kind} {thing} are there|{thing} are {kind}>?"}
    b: {say: "<{p} has|There are> # {kind2} {thing}.", ask: "How many <{kind2} {thing} are there|{thing} are {kind2}>?"}
    c: {say: "<{p} also has|There are> # {kind3} {thing}.", ask: "How many {kind3} {thing} are there?"}
    other: {say: "<{p} has # {kind} {thing2}|{p2} has # {thing2}>.", ask: "How many {kind4} {thing} are there?"}
    gap:
      is: a - b
      say: "There are # <more {kind} {thing} than {kind2} <ones|{thing}>|fewer {kind2} {thing} than {kind} <ones|{thing}>>."
      ask: "How many <more {kind} {thing} than {kind2} <ones|{thing}>|fewer {kind2} {thing} than {kind} <ones|{thing}>> <are there|does {p} have>?"
    gap2: {is: c - a, say: "There are # more {kind3} {thing} than {kind} {thing}.", ask: "How many more {kind3} {thing} are there than {kind} {thing}?"}
    both: {is: a + b, ask: "How many <{kind} and {kind2} {thing} are there<| in all>|{thing} are {kind} or {kind2}>?"}
- id: part
  in_order: true
  quantities:
    all: {say: "<{p} <has|{gain}>|There are|A {holder.1} holds> # {thing}.", ask: "How many {thing} are there <in all|altogether>?"}
    other: {say: "<{p2} has|There are also> # {thing2}."}
    a: {say: "<# of the {thing} are|Of the {thing}, # are|# {thing} are> {kind}.", vague: "Some of the {thing} are {kind}.", ask: "How many {thing} are {kind}?"}
    b:
      is: all - a
      say: "The <other|remaining> # {thing} are {kind2}."
      vague: "The <rest|others> are {kind2}."
      ask: "How many <{thing} |of them |>are <{kind2}|not {kind}>?"
    gap: {is: a - b, ask: "How many more {thing} are {kind} than {kind2}?"}
- id: harvest
  weight: 1.5
  quantities:
    a: {say: "{p} <picked|grew|harvested|bought> # {crop}.", ask: "How many {crop} does {p} have?"}
    b: {say: "{p2} <picked|grew|harvested|bought> # {crop}.", ask: "How many {crop} does {p2} have?"}
    a2: {say: "{p} <also |><picked|grew|bought> # {crop2}.", ask: "How many {crop2} does {p} have?"}
    b2: {say: "{p2} <also |><picked|grew|bought> # {crop2}."}
    firsts: {is: a + b, say: "Together they have # {crop}.", ask: "How many {crop} <do they have|are there> <in all|together|in total>?"}
    seconds: {is: a2 + b2, ask: "How many {crop2} <do they have|are there> <in all|together|in total>?"}
    own: {is: a + a2, ask: "How many {crop} and {crop2} does {p} have<| in all>?"}
    gap: {is: a - a2, say: "{p} has # <more {crop} than {crop2}|fewer {crop2} than {crop}>.", ask: "How many <more {crop} than {crop2}|fewer {crop2} than {crop}> does {p} have?"}
    lead: {is: a - b, ask: "How many more {crop} does {p} have than {p2}?"}
- id: sizes
  weight: 2
  quantities:
    a: {say: "<The {size.4} is # {size.3} {size}|The {size.7} of <a|the> {size.4} is # {size.3}>.", ask: "<How {size} is|What is the {size.7} of> the {size.4}?"}
    b: {say: "<The {size.5} is # {size.3} {size}|The {size.7} of the {size.5} is # {size.3}>.", ask: "<How {size} is|What is the {size.7} of> the {size.5}?"}
    c: {say: "The {size.6} is # {size.3} {size}.", ask: "How {size} is the {size.6}?"}
    gap:
      is: a - b
      say: "<The {size.4} is # {size.3} {size.1} than the {size.5}|The {size.5} is # {size.3} {size.2} than the {size.4}>."
      ask: "How <much|many {size.3}> <{size.1} is the {size.4} than the {size.5}|{size.2} is the {size.5} than the {size.4}>?"
    gap2:
      is: c - a
      say: "<The {size.6} is # {size.3} {size.1} than the {size.4}|The {size.4} is # {size.3} {size.2} than the {size.6}>."
      ask: "How much <{size.1} is the {size.6} than the {size.4}|{size.2} is the {size.4} than the {size.6}>?"
    both: {is: a + b, ask: "What is the <total|combined> {size.7} of the {size.4} and the {size.5}?"}
- id: ages
  quantities:
    a: {say: "{p} is # years old.", ask: "How old is {p}<| now>?"}
    b: {say: "{p2} is #< years old|>.", ask: "How old is {p2}<| now>?"}
    gap: {is: a - b, say: "<{p} is # years older than {p2}|{p2} is # years younger than {p}|{p} was # when {p2} was born>.", ask: "How <much|many years> <older is {p} than {p2}|younger is {p2} than {p}>?"}
    other: {say: "{p3} <is # years old|has # {thing}>.", ask: "How tall is {p}?"}
    both: {is: a + b, say: "The ages of {p} and {p2} add up to #.", ask: "What is the sum of the ages of {p} and {p2}?"}
- id: prices
  weight: 1.5
  quantities:
    a: {say: "<A {ware.1} <costs|sells for|is>|The price of a {ware.1} is> <$#|# dollars>.", ask: "<How much does a {ware.1} cost|What is the price of the {ware.1}>?"}
    b: {say: "A {ware2.1} <costs|is> <$#|# dollars>.", ask: "How much <does a {ware2.1} cost|is the {ware2.1}>?"}
    c: {say: "A {ware3.1} costs $#.", ask: "How much does a {ware3.1} cost?"}
    cash: {say: "{p} has <only |>$#."}
    gap:
      is: a - b
      say: "<A {ware.1} <costs $# more|is $# more expensive> than a {ware2.1}|A {ware2.1} <costs $# less|is $# cheaper> than a {ware.1}>."
      ask: "How much <more does a {ware.1} cost than a {ware2.1}|<cheaper|less> is the {ware2.1} than the {ware.1}>?"
    both: {is: a + b, say: "A {ware.1} and a {ware2.1} cost $# together.", ask: "<How much do a {ware.1} and a {ware2.1} cost <together|in all>|What is the total cost of a {ware2.1} and a {ware.1}>?"}
    short: {is: a - cash, ask: "How much more <money |>does {p} need to buy a {ware.1}?"}
    left: {is: cash - b, ask: "How much will {p} have left after buying a {ware2.1}?"}
- id: sale
  weight: 0.6
  quantities:
    price: {say: "A {ware.1} <usually|normally> costs $#.", ask: "What is the <usual|original|regular> price of the {ware.1}?"}
    cut: {say: "<Today it is $# off|{p} has a coupon for $# off|The price was <cut|lowered|reduced> by $#|There is a discount of $#>.", ask: "How much <is the discount|does {p} save>?"}
    other: {say: "The store has # {ware} in stock."}
    paid: {is: price - cut, say: "<The sale price is|After the discount it costs> $#.", ask: "<What is the sale price|How much does it cost after the discount>?"}
- id: multiples
  weight: 2
  quantities:
    a: {say: "{p} <has|{deed}> # {deed.2}.", ask: "How many {deed.2} <does {p} have|did {p} {deed.1}>?"}
    b: {say: "{p2} <has|{deed}> # {deed.2}.", ask: "How many {deed.2} <does {p2} have|did {p2} {deed.1}>?"}
    c: {say: "{p3} {deed} # {deed.2}.", ask: "How many {deed.2} did {p3} {deed.1}?"}
    factor: {is: a / b, say: "{p} <has|{deed}> # times <as many {deed.2} as|the number of {deed.2} of> {p2}.", ask: "How many times as many {deed.2} did {p} {deed.1} as {p2}?"}
    over: {is: c - a, say: "<{p3} {deed} # more {deed.2} than {p}|{p} {deed} # fewer {deed.2} than {p3}>."}
    gap: {is: a - b, ask: "How many more {deed.2} did {p} {deed.1} than {p2}?"}
    both: {is: a + b, ask: "How many {deed.2} did {p} and {p2} {deed.1} <together|in all>?"}
- id: doubles
  quantities:
    a: {say: "{p} has # {thing}.", ask: "How many {thing} does {p} have?"}
    b: {is: 2 * a, say: "{p2} has # {thing}.", ask: "How many {thing} does {p2} have?"}
    other: {say: "<{p3} has # {thing}|{p} has # {thing2}>."}
    both: {is: a + b, ask: "How many {thing} do {p} and {p2} have <together|in all>?"}
  always: "<{p2} has twice as many {thing} as {p}|{p} has half as many {thing} as {p2}>."
- id: scaled
  weight: 0.7
  quantities:
    a: {say: "The {size.4} is # {size.3} {size}.", ask: "How {size} is the {size.4}?"}
    b: {say: "The {size.5} is # {size.3} {size}.", ask: "How {size} is the {size.5}?"}
    other: {say: "The {size.6} is # {size.3} {size}."}
    factor: {is: a / b, say: "The {size.4} is # times <as {size} as|the {size.7} of> the {size.5}.", ask: "How many times as {size} as the {size.5} is the {size.4}?"}
    gap: {is: a - b, ask: "How much {size.1} is the {size.4} than the {size.5}?"}
- id: time_spent
  weight: 1.5
  quantities:
    a: {say: "{p} <spent|spends> # {period} <on|at> {task}.", ask: "How <many {period}|long|much time> did {p} spend on {task}?"}
    b: {say: "{p} <spent|spends> # {period} <on|at> {task2}.", ask: "How <many {period}|long|much time> did {p} spend on {task2}?"}
    c: {say: "{p} <spent|spends> # {period} on {task3}.", ask: "How long did {p} spend on {task3}?"}
    gap:
      is: a - b
      say: "<{task} took # {period} <longer|more> than {task2}|{p} spent # {period} less on {task2} than on {task}>."
      ask: "<How <much longer|many more {period}|much more time> did {p} spend on {task} than on {task2}|How much less time did {task2} take than {task}|What is the difference between the times for {task} and {task2}>?"
    gap2: {is: c - b, ask: "How much <more time|longer> did {p} spend on {task3} than on {task2}?"}
    both: {is: a + b, say: "{task} and {task2} took # {period} together.", ask: "How <many {period}|much time> did {p} spend on {task} and {task2}<| in all>?"}
    all: {is: a + b + c, ask: "How <many {period}|much time> did {p} spend on {task}, {task2} and {task3}?"}
- id: places
  weight: 2
  quantities:
    a: {say: "<The {site} has # {thing}|There are # {thing} <in|at> the {site}>.", ask: "How many {thing} are <in|at> the {site}?"}
    b: {say: "<The {site2} has # {thing}|There are # {thing} <in|at> the {site2}>.", ask: "How many {thing} <are at the {site2}|does the {site2} have>?"}
    a2: {say: "<The {site} <also |>has # {thing2}|There are # {thing2} <in|at> the {site}>.", ask: "How many {thing2} does the {site} have?"}
    b2: {say: "<The {site2} <also |>has # {thing2}|There are # {thing2} <in|at> the {site2}>."}
    gap:
      is: a - b
      say: "<The {site} has # more {thing} than the {site2}|There are # fewer {thing} at the {site2} than at the {site}>."
      ask: "<How many <more {thing} are at the {site} than at the {site2}|fewer {thing} does the {site2} have than the {site}>|What is the difference <in|between> the numbers of {thing}>?"
    inner: {is: a - a2, say: "The {site} has # more {thing} than {thing2}.", ask: "How many more {thing} than {thing2} <does the {site} have|are at the {site}>?"}
    inner2: {is: b2 - b, ask: "How many <more {thing2} than {thing}|fewer {thing} than {thing2}> does the {site2} have?"}
    both: {is: a + b, say: "The two places have # {thing} in all.", ask: "How many {thing} are there <in all|altogether|in both places>?"}
    both2: {is: a2 + b2, ask: "How many {thing2} are there <in all|altogether|in both places>?"}
    stock: {is: a + a2, ask: "How many {thing} and {thing2} does the {site} have<| in all>?"}
- id: contest
  quantities:
    a: {say: "<In a contest, |>{p} {feat} # {length}.", ask: "How <far|many {length}> did {p} {feat.1}?"}
    b: {say: "{p2} {feat} # {length}.", ask: "How <far|many {length}> did {p2} {feat.1}?"}
    c: {say: "{p3} {feat} # {length}.", ask: "How far did {p3} {feat.1}?"}
    gap:
      is: a - b
      say: "<{p} {feat} # {length} <farther|further|more> than {p2}|{p2} {feat} # {length} less than {p}|{p} beat {p2} by # {length}>."
      ask: "<How much <farther|further> did {p} {feat.1} than {p2}|By how many {length} did {p} beat {p2}>?"
    gap2: {is: b - c, say: "<{p3} {feat} # {length} less than {p2}|{p2} {feat} # {length} farther than {p3}>.", ask: "How much farther did {p2} {feat.1} than {p3}?"}
    both: {is: a + b, ask: "How far did {p} and {p2} {feat.1} <in all|altogether>?"}
- id: two_deeds
  weight: 1.5
  quantities:
    a: {say: "{p} {deed} # {deed.2}.", ask: "How many {deed.2} did {p} {deed.1}?"}
    b: {say: "{p} {deed2} # {deed2.2}.", ask: "How many {deed2.2} did {p} {deed2.1}?"}
    c: {say: "{p} {deed3} # {deed3.2}.", ask: "How many {deed3.2} did {p} {deed3.1}?"}
    gap:
      is: a - b
      say: "{p} {deed} # more {deed.2} than <the {deed2.2} that {p.1} {deed2}|{p.1} {deed2} {deed2.2}>."
      ask: "How many more {deed.2} <than {deed2.2} did {p} {deed.1}|did {p} {deed.1} than {deed2.2}>?"
    gap2: {is: c - a, ask: "How many <more {deed3.2} than {deed.2}|fewer {deed.2} than {deed3.2}> were there?"}
    both: {is: b + c, ask: "How many {deed2.2} and {deed3.2} were there <in all|altogether>?"}
