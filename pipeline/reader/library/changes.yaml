# Amounts that rise and fall. pipeline/reader/episodes.py describes the keys.
- id: gain
  in_order: true
  quantities:
    start:
      say: "<{p} <had|started with|began with|already had|has|owned>|At first {p} had> # {thing}<| at first| in {p.2} {holder.1}| to begin with>."
      vague: "{p} <had|has|started with> <some|a few|a number of> {thing}."
      ask: "How many {thing} did {p.1} <have <at first|to begin with|before|originally|initially|at the start|in the beginning>|start with>?"
    other: {say: "<{p} also had|{p2} <had|has|{gain2}|{loss}>> # {thing2}.", ask: "How many {thing2} <are there|does {p2} have>?"}
    got:
      say: "<<Then |Later |Today ||>{p.1} {gain} # <more|more {thing}|{thing}|new ones|extra {thing}>|{p2} <gave|brought|sent|handed|sold> {p.3} # <more|{thing}|more {thing}>|{p.1} {gain} another # {thing}|{p.1} <borrowed|took|got> # {thing} from {p2}>."
      vague: "<Then |Later |>{p.1} {gain} <some more|more {thing}|a few more|some new ones>."
      ask: "How many <{thing}|more {thing}|new {thing}> did <{p}|{p.1}> <{gain.1}|get>?"
    friend: {say: "{p3} <has|had|{gain3}|{loss}> # {thing}.", ask: "How many {thing} does {p3} have?"}
    end:
      is: start + got
      say: "<Now {p.1} has|{p} now has|{p.1} ended up with|That gave {p.3}|In the end {p.1} had|Afterward {p.1} counted> # {thing}<| in all>."
      ask: "How many {thing} <does|did|will> {p} have <now|in all|altogether|then|in the end|in total>?"
- id: loss
  in_order: true
  weight: 1.5
  quantities:
    start:
      say: "<{p} <had|started with|has|{gain}|owned>|At first {p} had> # {thing}."
      vague: "{p} <had|has|{gain}> <some|a few|a {holder.1} of> {thing}."
      ask: "How many {thing} did <{p}|{p.1}> <have <at first|to begin with|before|originally|initially|at the start>|start with>?"
    start2: {say: "{p} <also had|had|also {gain}> # {thing2}.", ask: "How many {thing2} did {p} have at first?"}
    gone:
      say: "<<Then |Later |Yesterday ||>{p.1} {loss} # <of the {thing}|{thing}>|{p.1} <gave|lent|sold|sent> <# {thing} to {p2}|{p2} # {thing}>|{p2} <took|borrowed|bought> # {thing} from {p.3}|# of the {thing} <were lost|went missing|got ruined|were taken>>."
      vague: "<Then |Later |>{p.1} {loss} <some|some of the {thing}|a few {thing}>."
      ask: "How many {thing} did <{p}|{p.1}> {loss.1}?"
    gone2:
      say: "{p.1} <also |>{loss2} # {thing2}."
      ask: "How many {thing2} did {p} {loss2.1}?"
    friend: {say: "{p3} <has|had|{gain3}|{loss3}> # {thing}.", ask: "How many {thing} does {p3} have left?"}
    end:
      is: start - gone
      say: "<<Now {p.1} has|{p} still has|{p.1} had|{p.1} has only> # {thing} left|{p.1} <was left with|kept|now has|ended up with> # {thing}|# {thing} <remain|are left>>."
      ask: "How many {thing} <<does|did|will> <{p}|{p.1}> <have left|still have|have now|keep>|<are|were> left|remain>?"
    end2: {is: start2 - gone2, ask: "How many {thing2} <does {p} <have left|still have|have now>|are left|remain>?"}
    more_left: {is: end - end2, ask: "How many more {thing} than {thing2} does {p} <have left|have now|still have>?"}
    more_gone: {is: gone - gone2, ask: "How many more {thing} did {p} {loss.1} than {thing2}?"}
    more_start: {is: start - start2, ask: "How many more {thing} than {thing2} did {p} have <at first|to begin with>?"}
- id: two_changes
  in_order: true
  weight: 1.5
  quantities:
    start:
      say: "{p} <had|started with|has> # {thing}."
      vague: "{p} had some {thing}."
      ask: "How many {thing} did {p} <have at first|start with|have originally|have to begin with>?"
    gone:
      say: "<First |In the morning ||>{p.1} {loss} # <of them|{thing}>."
      vague: "{p.1} {loss} some of them."
      ask: "How many {thing} did {p} {loss.1}?"
    other: {say: "{p.1} <{gain2}|{loss2}|has> # {thing2}."}
    got:
      say: "<Then|Later|After that|The next day> {p.1} {gain} # <more|new {thing}|{thing}|new ones>."
      vague: "<Then|Later> {p.1} {gain} some more."
      ask: "How many {thing} did {p} {gain.1}?"
    end:
      is: start - gone + got
      say: "<Now {p.1} has|{p.1} ended up with|In the end {p.1} had> # {thing}."
      ask: "How many {thing} does {p} have <now|in the end|after that>?"
    net_gain: {is: got - gone, ask: "How many <more {thing} did {p} {gain.1} than <{loss.1}|{p.1} {loss}>|fewer {thing} did {p} {loss.1} than {p.1} {gain}>?"}
    net_loss: {is: gone - got, ask: "How many <more {thing} did {p} {loss.1} than <{gain.1}|{p.1} {gain}>|fewer {thing} did {p} {gain.1} than {p.1} {loss}>?"}
- id: two_losses
  in_order: true
  quantities:
    start:
      say: "{p} <had|{gain}|has> # {thing}."
      vague: "{p} had <some|a {holder.1} of> {thing}."
      ask: "How many {thing} did {p} <have at first|start with|have originally>?"
    first:
      say: "{p.1} <{loss} # <of them|{thing}>|gave # <of them|{thing}> to {p2}> {times}."
      vague: "{p.1} <{loss}|gave {p2}> some {times}."
      ask: "How many {thing} did {p} <{loss.1}|part with> {times}?"
    second:
      say: "<Then |>{p.1} {loss2} <# more|another #|# {thing}> {times.1}."
      vague: "{p.1} {loss2} some more {times.1}."
      ask: "How many {thing} did {p} {loss2.1} {times.1}?"
    other: {say: "<{p.1} <{gain2}|also has> # {thing2}|{p3} has # {thing}>."}
    gone: {is: first + second, ask: "How many {thing} <did {p} <part with|{loss.1} or {loss2.1}> <in all|altogether>|fewer does {p} have now than at first>?"}
    end:
      is: [start - first - second, start - gone]
      say: "<Now {p.1} has|{p.1} still has|There are> # {thing} left."
      ask: "How many {thing} <does {p} <have left|still have|have now>|are left|remain>?"
- id: crowd
  in_order: true
  weight: 1.5
  quantities:
    start:
      say: "<There were # {crowd}|# {crowd} were> {crowd.1}<| at first>."
      vague: "<There were some {crowd}|Some {crowd} were> {crowd.1}."
      ask: "How many {crowd} were {crowd.1} <at first|to begin with|before|at the start>?"
    came:
      say: "<Then |Soon |>#< more|> {crowd} {crowd.2}."
      vague: "<Then |>some more {crowd} {crowd.2}."
      ask: "How many {crowd} {crowd.2}?"
    went:
      say: "<Later |Then |Meanwhile |># <{crowd}|of them|of the {crowd}> {crowd.3}."
      vague: "<Later |>some {crowd} {crowd.3}."
      ask: "How many {crowd} {crowd.3}?"
    other: {say: "There <were|are> <also |># <{thing}|{whole.2}> <nearby|{place}>."}
    end:
      is: start + came - went
      say: "<Now there are|That left|Afterward there were> # {crowd} {crowd.1}."
      ask: "How many {crowd} are <{crowd.1} now|there now|now {crowd.1}>?"
    net_gain: {is: [came - went, end - start], ask: "How many more {crowd} <{crowd.2} than {crowd.3}|are {crowd.1} now than at first>?"}
    net_loss: {is: [went - came, start - end], ask: "How many <more {crowd} {crowd.3} than {crowd.2}|fewer {crowd} are {crowd.1} now than before>?"}
- id: crowd_leaves
  in_order: true
  quantities:
    start:
      say: "<There <were|are> # {crowd}|# {crowd} <were|are>> {crowd.1}."
      vague: "<There were some {crowd}|Some {crowd} were> {crowd.1}."
      ask: "How many {crowd} were <{crowd.1}|there> <at first|to begin with|before|originally>?"
    other: {say: "<There were also # {halves} <nearby|{place}>|# {halves} {crowd.2}>."}
    went:
      say: "<Then |># <{crowd}|of them|of the {crowd}> <{crowd.3}|{crowd.5}>."
      vague: "<Then |>some <{crowd}|of them> {crowd.3}."
      ask: "How many {crowd} {crowd.3}?"
    end:
      is: start - went
      say: "<Now there are # {crowd}|# {crowd} <stayed|remained|are still|were left>> {crowd.1}."
      ask: "How many {crowd} <are left|remain|stayed|are still|are now> {crowd.1}?"
    more_went: {is: went - end, ask: "How many more {crowd} {crowd.3} than <stayed|remained>?"}
    more_stayed: {is: end - went, ask: "How many more {crowd} <stayed|remained> than {crowd.3}?"}
- id: crowd_comes
  in_order: true
  quantities:
    start:
      say: "<There <were|are> # {crowd}|# {crowd} <were|are>> {crowd.1}."
      vague: "<There were some {crowd}|Some {crowd} were> {crowd.1}."
      ask: "How many {crowd} were <{crowd.1}|there> <at first|to begin with|before|originally>?"
    others: {say: "<There were also # {halves} there|# {halves} were {crowd.1}<| too>>.", ask: "How many {halves} were there at first?"}
    came:
      say: "<Then |><# more|another #|#> {crowd} <{crowd.2}|{crowd.4}|joined them>."
      vague: "<Then |>some more {crowd} {crowd.2}."
      ask: "How many <more |>{crowd} {crowd.2}?"
    end:
      is: start + came
      say: "<Now there are|That made|Then there were> # {crowd} <{crowd.1}|in all>."
      ask: "How many {crowd} are <{crowd.1} now|there <now|in all|altogether>>?"
    ahead: {is: end - others, ask: "How many more {crowd} than {halves} are <there|{crowd.1}> now?"}
    behind: {is: others - end, ask: "How many <more {halves} than {crowd}|fewer {crowd} than {halves}> are <there|{crowd.1}> now?"}
- id: transfer
  in_order: true
  quantities:
    giver: {say: "{p} <has|had> # {thing}.", ask: "How many {thing} did {p} have <at first|to begin with|before>?"}
    taker: {say: "{p2} <has|had> # {thing}.", ask: "How many {thing} did {p2} have <at first|to begin with|before>?"}
    given:
      say: "<{p} <gives|gave|lends|passed|sold> <{p2} # {thing}|# <of them|{thing}> to {p2}>|{p2} <takes|took|got|gets|borrowed|won|received> # {thing} from {p}>."
      vague: "{p} gave some {thing} to {p2}."
      ask: "How many {thing} did <{p} give <to |>{p2}|{p2} get from {p}>?"
    giver_end: {is: giver - given, say: "Now {p} has # {thing}<| left>.", ask: "How many {thing} does {p} <have now|have left|end with>?"}
    taker_end: {is: taker + given, say: "Now {p2} has # {thing}.", ask: "How many {thing} does {p2} <have now|end with|have in all>?"}
- id: goal
  weight: 1.5
  in_order: true
  quantities:
    goal:
      say: "{p} <<wants|needs|has|plans|hopes> to {deed.1} # {deed.2}<| in all| this week>|set a goal of # {deed.2}>."
      vague: "{p} has some {deed.2} to {deed.1}."
      ask: "How many {deed.2} <does|did> {p} <want|have|plan> to {deed.1} <in all|altogether>?"
    other: {say: "{p} <also |><has|wants> to {deed2.1} # {deed2.2}.", ask: "How many {deed2.2} did {p} {deed2.1}?"}
    done:
      say: "<So far {p.1}|{p.1} already|{times} {p.1}> {deed} # <{deed.2}|of the {deed.2}>."
      vague: "<{p.1} already {deed} some.|>"
      ask: "How many {deed.2} did {p} {deed.1} <so far|already>?"
    friend: {say: "{p2} {deed} # {deed.2}."}
    rest:
      is: goal - done
      say: "{p.1} <still <has|needs> to {deed.1} #< more|> {deed.2}|has # {deed.2} <to go|left>>."
      ask: "How many <more {deed.2} <does|must> {p.1} <need to |have to |>{deed.1}|{deed.2} <are left|remain|does {p} still have> to {deed.1}>?"
- id: recipe
  in_order: true
  quantities:
    first: {say: "<A recipe calls for|The job takes|{p} needs> # {stuff} of {stuff.1}.", ask: "How many {stuff} of {stuff.1} are needed in all?"}
    second: {say: "<It also takes|{p} also needs|The plan calls for> # {stuff} of {stuff.2}.", ask: "How many {stuff} of {stuff.2} are needed?"}
    added: {say: "{p} <has already |already |><added|poured in|measured out|bought> # {stuff} of {stuff.1}."}
    rest:
      is: first - added
      say: "{p} still needs # more {stuff} of {stuff.1}."
      ask: "How <many more {stuff} of|much more> {stuff.1} does {p} <need|still need|have to add>?"
    more: {is: first - second, ask: "How <many more {stuff} of|much more> {stuff.1} than {stuff.2} <are needed|does the whole job take>?"}
    less: {is: second - first, ask: "How <many more {stuff} of|much more> {stuff.2} than {stuff.1} <are needed|does the whole job take>?"}
    both: {is: first + second, ask: "How many {stuff} of {stuff.1} and {stuff.2} are needed <in all|together>?"}
- id: baking
  in_order: true
  quantities:
    made:
      say: "{p} <baked|made|cooked|prepared> # {food}<| for a party| {times}>."
      vague: "{p} <baked|made> some {food}."
      ask: "How many {food} did {p} <make|bake>?"
    made2: {say: "{p.1} also made # {food2}.", ask: "How many {food2} did {p} make?"}
    eaten:
      say: "<<{p2}|{p.2} <family|friends|guests>|{p.1}|Customers> <ate|finished|took|bought> # <of the |>{food}|{p.1} <sold|burned|served> # {food}|# {food} were <eaten|sold>>."
      vague: "Some of the {food} were <eaten|sold>."
      ask: "How many {food} <were eaten or sold|are gone>?"
    eaten2: {say: "<{p.1} sold|{p3} ate> # {food2}."}
    left: {is: made - eaten, say: "<There <are|were>|{p.1} has> # {food} left<| over>.", ask: "How many {food} <are left|were left over|remain|were not eaten or sold|does {p} still have>?"}
    left2: {is: made2 - eaten2, ask: "How many {food2} <are left|remain|does {p} still have>?"}
    all_made: {is: made + made2, ask: "How many {food} and {food2} did {p} make <in all|altogether>?"}
- id: spending
  in_order: true
  weight: 1.5
  quantities:
    start:
      say: "{p} <had|has|saved|brought|went shopping with|was given> <$#|# dollars>."
      vague: "{p} had some money."
      ask: "How much <money |>did {p} <have at first|start with|have to begin with|have before>?"
    first:
      say: "{p.1} <<spent|paid> $# <on|for> a {ware.1}|bought a {ware.1} <for|that cost> <$#|# dollars>>."
      vague: "{p.1} bought a {ware.1}."
      ask: "How much did <the {ware.1} cost|{p} <spend on|pay for> the {ware.1}>?"
    second:
      say: "<Then |>{p.1} <<also |>spent $# on {ware2}|<also |>bought {ware2} for $#>."
      vague: "{p.1} also bought some {ware2}."
      ask: "How much did <the {ware2} cost|{p} spend on {ware2}>?"
    other: {say: "<{p2} <has|spent> $#|The store is # miles away|{p.1} shopped for # minutes|{p.1} looked at a {ware3.1} for $#, but did not buy it>."}
    spent: {is: first + second, say: "<In all|Altogether> {p.1} spent $#.", ask: "How much <money |>did {p} <spend|pay><| in all| altogether>?"}
    left: {is: [start - first - second, start - spent], say: "{p.1} <has|had> $# left.", ask: "How much <money |><does {p} have <left|now>|is left>?"}
    more: {is: first - second, ask: "How much more did <the {ware.1} cost than the {ware2}|{p} spend on the {ware.1} than on {ware2}>?"}
    less: {is: second - first, ask: "How much <less did the {ware.1} cost than the {ware2}|more did {p} spend on {ware2} than on the {ware.1}>?"}
- id: account
  in_order: true
  quantities:
    start: {say: "{p} <has|had> $# <in the bank|in {p.2} wallet|saved>.", vague: "{p} has some savings.", ask: "How much did {p} have at first?"}
    paid_in: {say: "<{p.1} <deposits|earns|receives|wins|finds|is paid>|{p2} <pays|gives|repays> {p.3}> $#.", vague: "{p.1} earns some more.", ask: "How much did {p} <earn|receive>?"}
    paid_out: {say: "<Then |>{p.1} <withdraws|spends|loses|pays a bill of|donates|lends {p3}|pays {p3}> $#.", vague: "{p.1} spends some.", ask: "How much did {p} <spend|pay out>?"}
    end: {is: start + paid_in - paid_out, say: "Now {p.1} has $#.", ask: "<How much <money |>does {p} have now|What is {p.2} new balance>?"}
- id: debt
  in_order: true
  weight: 0.4
  quantities:
    start: {say: "{p} <owes|owed> <{p2}|the bank> $#.", vague: "{p} owes some money.", ask: "How much did {p} owe at first?"}
    paid: {say: "{p.1} <pays back|repays|pays off|paid> $#.", vague: "{p.1} pays some of it back.", ask: "How much did {p} pay back?"}
    other: {say: "{p3} has $#.", ask: "How much does {p} have?"}
    end: {is: start - paid, say: "{p.1} still owes $#.", ask: "How much does {p} <still owe|owe now>?"}
- id: borrowing
  in_order: true
  weight: 0.3
  quantities:
    start: {say: "{p} <owes|owed> {p2} $#.", ask: "How much did {p} owe at first?"}
    more: {say: "{p.1} borrows <another $#|$# more>.", vague: "{p.1} borrows some more.", ask: "How much more did {p} borrow?"}
    end: {is: start + more, say: "Now {p.1} owes $#.", ask: "How much does {p} owe <now|in all>?"}
- id: growth
  in_order: true
  weight: 0.6
  quantities:
    start: {say: "<A|The> <plant|vine|tree> was # {length} tall<| {times}>.", ask: "How tall was it <at first|before>?"}
    grown: {say: "<Since then it|It|Then it> <grew|has grown|gained|shot up by> #< more|> {length}.", vague: "It kept growing.", ask: "How <much|many {length}> did it grow?"}
    other: {say: "It has # <leaves|branches|flowers>."}
    end: {is: start + grown, say: "Now it is # {length} tall.", ask: "<How tall is it|What is its height> now?"}
- id: cutting
  in_order: true
  weight: 0.6
  quantities:
    start: {say: "{p} <had|has|bought> # {stuff} of {stuff.1}.", vague: "{p} had some {stuff.1}.", ask: "How <much|many {stuff} of> {stuff.1} did {p} have at first?"}
    other: {say: "{p} <also had|also used> # {stuff} of {stuff.2}."}
    used: {say: "{p.1} <used|spilled|wasted|sold|gave away|cut off> # {stuff}< of the {stuff.1}| of {stuff.1}>.", vague: "{p.1} used some of the {stuff.1}.", ask: "How much {stuff.1} did {p} use?"}
    end: {is: start - used, say: "# {stuff} of {stuff.1} <are left|remain>.", ask: "How <much {stuff.1} is|many {stuff} of {stuff.1} are> <left|remaining>?"}
- id: two_gains
  in_order: true
  weight: 1.5
  quantities:
    start: {say: "{p} <had|has|owned> # {thing}.", vague: "{p} had some {thing}.", ask: "How many {thing} did {p} have <at first|before|to begin with>?"}
    start2: {say: "{p.1} <also |>had # {thing2}."}
    first: {say: "{p2} gave {p.3} # <more|{thing}>.", vague: "{p2} gave {p.3} some more.", ask: "How many {thing} did {p2} give <{p.3}|to {p}>?"}
    second: {say: "<Then |Later |>{p.1} {gain} # <more|{thing}>.", vague: "{p.1} {gain} a few more.", ask: "How many {thing} did {p} {gain.1}?"}
    new2: {say: "{p.1} {gain2} # <more |>{thing2}."}
    added: {is: first + second, ask: "How many <new {thing} did {p} get in all|more {thing} does {p} have now than <before|at first>>?"}
    end: {is: [start + first + second, start + added], say: "Now {p.1} has # {thing}.", ask: "How many {thing} does {p} have <now|in all>?"}
    end2: {is: start2 + new2, ask: "How many {thing2} does {p} have <now|in all>?"}
    gap: {is: first - second, ask: "How many more {thing} did {p} get from {p2} than {p.1} {gain}?"}
- id: shop
  in_order: true
  weight: 1.5
  quantities:
    start: {say: "<A|The> {site} <had|started with|stocked|ordered> # {ware}.", vague: "<A|The> {site} had some {ware}.", ask: "How many {ware} did it have <at first|originally>?"}
    start2: {say: "It <also |>had # {ware2}."}
    sold: {say: "<It <sold|gave away|sent back|shipped|lent out> # <of the |>{ware}|# {ware} were <sold|damaged|thrown out|taken>>.", vague: "Some of the {ware} were sold.", ask: "How many {ware} <were sold|are gone>?"}
    sold2: {say: "<It sold # {ware2}|# {ware2} were sold>."}
    left: {is: start - sold, say: "<It has # {ware} left|# {ware} were still there at the end|There are # {ware} <left|remaining>>.", ask: "How many {ware} <are left|does it have <left|now>|were not sold>?"}
    left2: {is: start2 - sold2, say: "# {ware2} are left.", ask: "How many {ware2} <are left|does it still have>?"}
    all_sold: {is: sold + sold2, ask: "How many <items|{ware} and {ware2}> were sold <in all|altogether>?"}
    more_sold: {is: sold2 - sold, ask: "How many more {ware2} than {ware} were sold?"}
    more_left: {is: left - sold, ask: "How many more {ware} are left than were sold?"}
- id: score
  in_order: true
  weight: 0.7
  quantities:
    start: {say: "<In a game, {p} had|{p} started a game with> # <points|lives>.", vague: "{p} was playing a game.", ask: "What was {p.2} score at first?"}
    down: {say: "<{p.1} lost #|A mistake cost {p.3} #|{p.2} score <fell|dropped|went down> by #>.", vague: "{p.1} lost some.", ask: "How many did {p.1} lose?"}
    up: {say: "<Then {p.1} <won|gained|scored|earned> # more|Then {p.2} score <rose|went up|increased> by #>.", vague: "Then {p.1} won some more.", ask: "How many did {p.1} <win|gain>?"}
    end: {is: start - down + up, say: "{p.1} <finished|ended> with #.", ask: "<How many does {p} have now|What is {p.2} final score>?"}
- id: by_and_to
  in_order: true
  quantities:
    start: {say: "<The {site} had # {halves.2}|The number of {halves.2} {place} was #> <last year|at first|{times}>.", ask: "<How many {halves.2} were there|What was the number> before?"}
    fall: {say: "<Then the|The> number <fell|dropped|decreased|went down|shrank> by #.", ask: "<By how <much|many> did the number <fall|drop|decrease>|What was the decrease>?"}
    end: {is: start - fall, say: "<Then the|The> number <fell to|dropped to|went down to|is now> #.", ask: "<How many {halves.2} are there|What is the number> now?"}
- id: rise_by_and_to
  in_order: true
  quantities:
    start: {say: "<The price of a {ware.1}|{p}'s pay|The rent|The fare> was $#.", ask: "What was it <before|originally>?"}
    rise: {say: "<Then it|It> <rose|went up|increased|was raised> by $#.", ask: "<By how much did it <rise|go up|increase>|What was the increase>?"}
    end: {is: start + rise, say: "<Then it|It> <rose to|went up to|was raised to|is now> $#.", ask: "<What|How much> is it now?"}
