# Equal groups and rates. pipeline/reader/episodes.py describes the keys.
- id: holders
  weight: 3
  quantities:
    count:
      say: "<{p} <has|bought|filled|packed|{gain}>|There are> # {holder}<| of {thing}>."
      vague: "<{p} <has some|keeps {thing} in equal> {holder}.|>"
      ask: "How many {holder} <<does|did> {p} <have|need|fill>|are there|are needed|can {p} fill>?"
    each:
      say: "<<Each|Every|One|A> {holder.1} <holds|has|contains|can hold> # {thing}|There are # {thing} <in each|per|in every> {holder.1}|{p} puts # {thing} <in|into> each {holder.1}|{thing} come in {holder} of #>."
      vague: "<Each {holder.1} has the same number of {thing}.|>"
      ask: "How many {thing} <are|were|go|will be> in <each|one|every> {holder.1}?"
    each2: {say: "<Each {holder.1} also has # {thing2}|There are # {thing2} in each {holder.1}>.", ask: "How many {thing2} are in each {holder.1}?"}
    other: {say: "<{p} <also |>has # {thing3}|Each {holder.1} <costs $#|weighs # pounds>|{p2} has # {holder2} of {thing3}|{p} has # {sharers}>.", ask: "How much do the {thing3} weigh?"}
    all:
      is: count * each
      say: "<{p} has|There are|{p} wants to pack> <# {thing}<| in all| altogether>|a total of # {thing}>."
      ask: "How many {thing} <does {p} have|are there|are in the {holder}><| in all| altogether| in total>?"
    all2: {is: count * each2, ask: "How many {thing2} <does {p} have|are there> <in all|altogether>?"}
- id: wholes
  weight: 2.5
  quantities:
    count: {say: "<There are|{p} <counted|has|sees>> # {whole}.", ask: "How many {whole} <are there|are needed|will be used|does it take>?"}
    each:
      say: "<<Each|Every|A|One> {whole.1} <has|holds|takes|needs> # {whole.2}|There are # {whole.2} <per|for each|to a> {whole.1}>."
      vague: "<All the {whole} have the same number of {whole.2}.|The {whole.2} are split evenly.|>"
      ask: "How many {whole.2} <does each {whole.1} <have|hold|get>|are there per {whole.1}>?"
    other: {say: "<There are <also |># <{thing}|{whole2}> {place}|Each {whole.1} is # <feet long|years old>|It takes # {period} to count them>.", ask: "How many {whole2.2} are there?"}
    all:
      is: count * each
      say: "<There are # {whole.2}<| in all| altogether>|The {whole} have # {whole.2} in total|A total of # {whole.2} must be placed>."
      ask: "<How many {whole.2} <are there|do the {whole} have|are needed><| in all| altogether>|What is the total number of {whole.2}>?"
- id: sharing
  weight: 2
  in_order: true
  quantities:
    all: {say: "{p} <has|{gain}|brought> # {thing}.", vague: "<{p} has some {thing}.|>", ask: "How many {thing} <did {p} <have|give out|share>|does {p} need><| in all| altogether>?"}
    all2: {say: "{p} also has # {thing2}."}
    count:
      say: "{p.1} <<shares|divides|splits|distributes> the {thing} <equally|evenly> <among|between>|gives all the {thing}, in equal shares, to|hands the {thing} out equally to> # {sharers}."
      vague: "{p.1} shares the {thing} equally among <some|{p.2}> {sharers}."
      ask: "How many {sharers} <are there|get {thing}|can {p.1} give {thing} to>?"
    other: {say: "<{p2} has # {thing}|It takes # minutes|Each {thing.1} costs # cents>."}
    each:
      is: all / count
      say: "<Each {sharers.1} <gets|receives|got>|{p.1} gives each {sharers.1}> # {thing}."
      ask: "How many {thing} <does|will|did> each {sharers.1} <get|receive|have>?"
- id: sharing_the_rest
  weight: 1.5
  in_order: true
  quantities:
    all: {say: "{p} <had|{gain}> # {thing}.", vague: "{p} had some {thing}.", ask: "How many {thing} did {p} <have at first|start with>?"}
    gone: {say: "{p.1} <{loss}|kept|set aside|gave {p2}> # <of them|{thing}>.", vague: "{p.1} {loss} some.", ask: "How many {thing} did {p} <{loss.1}|not pack>?"}
    count: {say: "{p.1} <put|divided|packed|sorted> the <rest|remaining {thing}|others> <equally |evenly |>into # {holder}.", vague: "{p.1} put the rest into {holder}.", ask: "How many {holder} <did {p.1} <fill|use|need>|were there>?"}
    each: {say: "<Each {holder.1} <held|got> # {thing}|There were # in each {holder.1}>.", ask: "How many {thing} <went|were> in each {holder.1}?"}
    rest: {is: [all - gone, count * each], ask: "How many {thing} <went into the {holder}|did {p.1} pack> in all?"}
- id: pooling
  in_order: true
  quantities:
    a: {say: "{p} <has|{gain}> # {thing}.", vague: "{p} has some {thing}.", ask: "How many {thing} did {p} bring?"}
    b: {say: "{p2} <has|brings|adds> #< more|> {thing}.", vague: "{p2} brings some more.", ask: "How many {thing} did {p2} bring?"}
    count: {say: "They <put|divide|sort> <them all|all the {thing}> equally into # {holder}.", vague: "They put them all into {holder}.", ask: "How many {holder} do they <fill|need>?"}
    each: {say: "Each {holder.1} <holds|gets> # {thing}.", ask: "How many {thing} <go|are> in each {holder.1}?"}
    all: {is: [a + b, count * each], ask: "How many {thing} do they have <in all|together>?"}
- id: groups_and_more
  weight: 1.5
  in_order: true
  quantities:
    count: {say: "{p} <has|bought|{gain}> # {holder} of {thing}.", vague: "{p} has some {holder} of {thing}.", ask: "How many {holder} does {p} have?"}
    each: {say: "<Each {holder.1} <has|holds|contains> # {thing}|There are # in each {holder.1}>.", ask: "How many {thing} are in each {holder.1}?"}
    loose: {say: "{p.1} <also has # <loose|extra|single>|then {gain2} # more|already had #> {thing}.", vague: "{p.1} also has some loose {thing}.", ask: "How many loose {thing} does {p} have?"}
    other: {say: "<{p2} has # {thing}|{p.1} also has # {thing2}>."}
    packed: {is: count * each, ask: "How many {thing} are in the {holder}?"}
    all: {is: packed + loose, say: "<In all|Altogether> {p} has # {thing}.", ask: "How many {thing} does {p} have <in all|altogether|now|in total>?"}
- id: groups_less_some
  weight: 1.5
  in_order: true
  quantities:
    count: {say: "{p} <had|bought|{gain}> # {holder} of {thing}.", vague: "{p} had some {holder} of {thing}.", ask: "How many {holder} did {p} <have|buy>?"}
    each: {say: "<Each {holder.1} <had|held|contained> # {thing}|There were # in each {holder.1}>.", ask: "How many {thing} were in each {holder.1}?"}
    gone: {say: "<Then |>{p.1} {loss} # {thing}.", vague: "{p.1} {loss} some {thing}.", ask: "How many {thing} did {p} {loss.1}?"}
    packed: {is: count * each, ask: "How many {thing} did {p} have <at first|to begin with>?"}
    left: {is: packed - gone, say: "{p.1} has # {thing} left.", ask: "How many {thing} <does {p} <have left|still have>|are left|remain>?"}
- id: fewer_groups
  in_order: true
  quantities:
    count: {say: "{p} <had|bought> # {holder} of {thing}."}
    gone: {say: "{p.1} <{loss}|gave {p2}> # <of the |>{holder}.", vague: "{p.1} {loss} some of the {holder}."}
    each: {say: "<Each {holder.1} <has|holds> # {thing}|There are # {thing} in a {holder.1}>.", ask: "How many {thing} are in each {holder.1}?"}
    kept: {is: count - gone, ask: "How many {holder} <are left|does {p} still have>?"}
    left: {is: kept * each, say: "{p.1} has # {thing} left.", ask: "How many {thing} <are left|does {p} still have>?"}
    lost: {is: gone * each, ask: "How many {thing} did {p} part with?"}
- id: two_sorts
  weight: 1.5
  quantities:
    a: {say: "{p} <has|bought> # {holder} of {kind} {thing}."}
    b: {say: "{p} <has|bought> # {holder} of {kind2} {thing}.", vague: "{p} also has {holder} of {kind2} {thing}."}
    each: {say: "<<Each|Every> {holder.1} <has|holds> # {thing}|There are # {thing} in each {holder.1}>.", ask: "How many {thing} are in each {holder.1}?"}
    count: {is: a + b, ask: "How many {holder} does {p} have<| in all>?"}
    all: {is: count * each, say: "There are # {thing} in all.", ask: "How many {thing} <does {p} have|are there> <in all|altogether>?"}
    firsts: {is: a * each, ask: "How many {kind} {thing} does {p} have?"}
    gap: {is: a - b, ask: "How many more {holder} of {kind} {thing} than of {kind2} {thing} are there?"}
    more: {is: gap * each, ask: "How many more {kind} {thing} than {kind2} {thing} are there?"}
- id: nested
  quantities:
    outer: {say: "<There are|{p} has> # {holder}.", ask: "How many {holder} are there?"}
    inner: {say: "Each {holder.1} <holds|has|contains> # {holder2}.", ask: "How many {holder2} are in each {holder.1}?"}
    each: {say: "<Each {holder2.1} <holds|has> # {thing}|There are # {thing} in each {holder2.1}>.", ask: "How many {thing} are in each {holder2.1}?"}
    middle: {is: outer * inner, ask: "How many {holder2} are there <in all|altogether>?"}
    per_outer: {is: inner * each, ask: "How many {thing} are in <one|each> {holder.1}?"}
    all: {is: outer * inner * each, say: "There are # {thing} in all.", ask: "How many {thing} are there <in all|altogether>?"}
- id: routine
  weight: 2.5
  quantities:
    rate:
      say: "<{p} <{deed}|can {deed.1}> # {deed.2} <each|every|per|a> {period.1}|<Each|Every> {period.1}, {p} {deed} # {deed.2}>."
      vague: "<{p} {deed} the same number of {deed.2} each {period.1}.|>"
      ask: "How many {deed.2} did {p} {deed.1} <each|per|in one> {period.1}<| on average>?"
    rate2: {say: "{p} <also |>{deed2} # {deed2.2} <each|a> {period.1}."}
    rival: {say: "{p2} {deed} # {deed.2} <each|a> {period.1}."}
    time:
      say: "<{p} <did this|kept this up|went on> for|It took|This lasted> # {period}."
      ask: "<How many {period} <did it take|will it take|does {p} need>|For how many {period} did {p} {deed.1}>?"
    all:
      is: rate * time
      say: "{p} <{deed}|has to {deed.1}|wants to {deed.1}> # {deed.2}< in all| altogether|>."
      ask: "How many {deed.2} did {p} {deed.1} <in all|altogether|in that time>?"
    all2: {is: rate2 * time, ask: "How many {deed2.2} did {p} {deed2.1} <in all|in that time>?"}
    gap: {is: rate - rival, ask: "How many more {deed.2} did {p} {deed.1} each {period.1} than {p2}?"}
- id: asked_with_a_number
  weight: 2
  quantities:
    rate: {say: "{p} <can {deed.1}|{deed}> # {deed.2} <each|every|per|a|in one> {period.1}."}
    rate2: {say: "{p} <also |>{deed2} # {deed2.2} <each|a> {period.1}."}
    rival: {say: "{p2} <can {deed.1}|{deed}> # {deed.2} <each|per|a> {period.1}."}
    asked: {}
    all: {is: rate * asked, ask: "How many {deed.2} <can|will|would|does> {p} {deed.1} in # {period}?"}
    all2: {is: rate2 * asked, ask: "How many {deed2.2} <will|would> {p} {deed2.1} in # {period}?"}
    rivals: {is: rival * asked, ask: "How many {deed.2} <can|will> {p2} {deed.1} in # {period}?"}
    both: {is: (rate + rival) * asked, ask: "How many {deed.2} will {p} and {p2} {deed.1} together in # {period}?"}
    gap: {is: (rate - rival) * asked, ask: "How many more {deed.2} will {p} {deed.1} than {p2} in # {period}?"}
    time: {is: asked / rate, ask: "How <many {period}|long> will it take {p} to {deed.1} # {deed.2}?"}
- id: materials
  weight: 1.5
  quantities:
    each: {say: "<<Each|One|A> {use} <needs|takes|uses|requires> # {stuff} of {stuff.1}|It takes # {stuff} of {stuff.1} to make <a|one> {use}>."}
    each2: {say: "<Each|A> {use} <also |><needs|takes> # {stuff} of {stuff.2}."}
    other: {say: "<{p} has # {thing}|Each {use} <sells for $#|takes # minutes>>."}
    asked: {}
    all: {is: each * asked, ask: "How <many {stuff} of {stuff.1} are|much {stuff.1} is> needed <for|to make> # {use.1}?"}
    all2: {is: each2 * asked, ask: "How many {stuff} of {stuff.2} <does {p} need|does it take> <for|to make> # {use.1}?"}
    count: {is: asked / each, ask: "How many {use.1} can <{p} make|be made> <with|from> # {stuff} of {stuff.1}?"}
- id: unit_price
  weight: 1.5
  quantities:
    price: {say: "<<Each|A|One> {ware.1} costs <$#|# dollars>|{ware} <cost|are|sell for> $# <each|apiece>>."}
    price2: {say: "<A {ware2.1} costs $#|{ware2} cost $# each>."}
    other: {say: "The store has # {ware} <in stock|on display>."}
    asked: {}
    cost: {is: price * asked, ask: "<How much <do|will|would> # {ware} cost|What is the cost of # {ware}|How much does {p} pay for # {ware}>?"}
    cost2: {is: price2 * asked, ask: "How much <do|will> # {ware2} cost?"}
    count: {is: asked / price, ask: "How many {ware} can <{p}|you> buy <with|for> <$#|# dollars>?"}
    mixed: {is: price * asked + price2, ask: "How much do # {ware} and a {ware2.1} cost<| together>?"}
- id: buying
  weight: 2
  in_order: true
  quantities:
    cash: {say: "{p} <had|has|brought> $#.", ask: "How much money did {p} <have at first|start with>?"}
    count: {say: "{p} <bought|buys|ordered> # {ware}.", vague: "{p} bought some {ware}.", ask: "How many {ware} did {p} buy?"}
    price: {say: "<Each {ware.1} <cost|costs|was> <$#|# dollars>|The {ware} <cost|were> $# <each|apiece>>.", ask: "<How much did <each|one> {ware.1} cost|What was the price of <each|one> {ware.1}>?"}
    other: {say: "<{p2} bought # {ware2}|The shop has # shelves|{p.1} already owned # {thing}>."}
    cost: {is: count * price, say: "<{p.1} <paid|spent> $# <in all|altogether|for them all>|The <bill|total> came to $#>.", ask: "<How much did {p} <spend|pay><| in all>|What was the total cost>?"}
    left: {is: cash - cost, say: "{p.1} <had $# left|got $# in change>.", ask: "How much <money does {p} have left|change did {p} get>?"}
- id: two_wares
  quantities:
    count: {say: "{p} <bought|sold> # {ware}.", vague: "{p} bought some {ware}.", ask: "How many {ware} were there?"}
    price: {say: "<Each {ware.1} cost $#|The {ware} were $# each>.", ask: "How much was each {ware.1}?"}
    count2: {say: "{p} <also bought|bought> # {ware2}.", vague: "{p} also bought {ware2}."}
    price2: {say: "<Each {ware2.1} cost $#|The {ware2} were $# each>."}
    cost: {is: count * price, ask: "How much did the {ware} cost <in all|altogether>?"}
    cost2: {is: count2 * price2, say: "The {ware2} cost $# in all.", ask: "How much did all the {ware2} cost?"}
    items: {is: count + count2, ask: "How many <items|things> were there in all?"}
    all: {is: cost + cost2, say: "The total was $#.", ask: "<What was the total cost|How much did everything cost>?"}
    gap: {is: cost - cost2, ask: "How much more did all the {ware} cost than all the {ware2}?"}
- id: travel
  quantities:
    speed: {say: "<A|The> <car|train|bus|boat> <travels|goes|moves|averages> <at |># <miles per hour|miles an hour|mph>.", ask: "<What is its <average |>speed|How fast does it go|How many miles does it go each hour>?"}
    time: {say: "<The trip <takes|lasts>|It travels for> # hours.", ask: "How <long|many hours> does the trip take?"}
    other: {say: "<It carries # passengers|A ticket costs $#|It has # wheels>.", ask: "How much fuel does it use?"}
    distance: {is: speed * time, say: "<The trip is # miles<| long>|It covers # miles>.", ask: "How <far|many miles> does it <go|travel>?"}
- id: calendar
  weight: 0.8
  quantities:
    daily: {say: "{p} {deed} # {deed.2} <each|every|a|per> day.", vague: "{p} {deed} the same number of {deed.2} every day.", ask: "How many {deed.2} did {p} {deed.1} <each|per> day?"}
    other: {say: "{p2} {deed} # {deed.2} a day."}
    weeks: {say: "{p} did this for # weeks.", ask: "For how many weeks did {p} do this?"}
    weekly: {is: daily * 7, ask: "How many {deed.2} did {p} {deed.1} in <a|one> week?"}
    all: {is: daily * weeks * 7, say: "In all, {p} {deed} # {deed.2}.", ask: "How many {deed.2} did {p} {deed.1} in all?"}
- id: clock
  weight: 0.6
  quantities:
    rate: {say: "A <machine|printer|factory|robot> makes # {thing} <each|per|a> minute."}
    hours: {say: "It runs for # hours.", ask: "For how many hours does it run?"}
    hourly: {is: rate * 60, ask: "How many {thing} does it make in <an|one> hour?"}
    minutes: {is: hours * 60, ask: "For how many minutes does it run?"}
    all: {is: rate * hours * 60, say: "It makes # {thing} in all.", ask: "How many {thing} does it make<| in all>?"}
- id: year
  weight: 0.4
  quantities:
    monthly: {say: "{p} <saves|pays|earns> $# <each|a|per> month.", ask: "How much is that <each|per> month?"}
    years: {say: "{p} does so for # years."}
    yearly: {is: monthly * 12, say: "{p} <saves|pays> $# a year.", ask: "How much is that in <a|one> year?"}
    all: {is: yearly * years, ask: "How much is that in all?"}
- id: pieces
  weight: 0.8
  quantities:
    length: {say: "<A|{p}'s> <rope|ribbon|board|pipe|wire> is # {length} long.", ask: "How long was it before it was cut?"}
    count: {say: "{p} <cuts|saws|divides> it into # <equal pieces|pieces of the same length>.", vague: "{p} cuts it into equal pieces.", ask: "How many pieces <are there|does {p} get>?"}
    other: {say: "<It cost $#|It weighs # ounces>.", ask: "How wide is each piece?"}
    each: {is: length / count, say: "Each piece is # {length} long.", ask: "How long is each piece?"}
