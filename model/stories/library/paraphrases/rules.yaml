# Other ways to say the same thing: see docs/disk-plus.md. `says` is a regular expression for a part of one sentence,
# whose first word is in lower case unless it is a name. model/stories/paraphrases.py defines each <part>.
# The sentence must also hold `only_if`, and the rest of the story must not hold `unless_later`.
# A question keeps its opening words, which the worked solutions read.

# Totals
- says: ' in all(?=[.,?])'
  instead: [' altogether', ' in total']
  unless_later: 'ogether'
- says: '^in all,'
  instead: ['altogether,', 'in total,']
- says: '^(<person>|they) (pays?|spends?|earns?) (<money>) (?:in all|altogether|in total)\.'
  instead: ['in all, \1 \2 \3.', '\1 \2 a total of \3.']
- says: '^(<name> and <name>|<name>, <name> and <name>) have (<number>[a-z ]*) (?:in all|altogether|in total)\.'
  instead: ['\1 have a total of \2.']
- says: '^there are (<number>[a-z ]*) (?:in all|altogether|in total)\.'
  instead: ['in all, there are \1.']
- says: '^the total is (<money>)\.'
  instead: ['the total comes to \1.']
- says: '^they are worth (<money>)\.'
  instead: ['together, they are worth \1.', 'their total value is \1.']
- says: '(?<!that) add up to (?=<number>)'
  instead: [' have a sum of ', ' total ']

# Time
- says: '^then (<person>) (?=(?:gives|buys|spends|uses|gets|sells|shares|packs|cuts|adds) <number>)'
  instead: ['\1 then ']
- says: '^now (<person>) has '
  instead: ['\1 now has ']
- says: '^(<person>) now has '
  instead: ['now \1 has ']
- says: '(?<!have)(?<!was it) at first(?=[.?])'
  instead: [' to begin with', ' at the start']
- says: '(?<=have) at first(?=[.?])'
  instead: [' at the start']
- says: '(?<=[0-9]) each (<period>)(?=[.,]| and )'
  instead: [' every \1', ' per \1']
- says: '(?<=[a-z])(?<! of)(?<! in)(?<! on)(?<! for)(?<! to)(?<! from) each (<period>)(?=[.,]| and )'
  instead: [' every \1']
- says: '^each (<period>), '
  instead: ['every \1, ']
- says: '((?:saves|spends|adds|earns|deposits) <money>) per (week|month|year)(?=[.,]| and )'
  instead: ['\1 each \2', '\1 every \2']
- says: '^(<person>) ([a-z]+s <money>) each (<period>)\.'
  instead: ['each \3, \1 \2.']
- says: '^on (<weekday>), (<person>) ([a-z]+ <number> [a-z]+)\.'
  instead: ['\2 \3 on \1.']
- says: '^(<person>) ([a-z]+ <number> [a-z]+) on (<weekday>)\.'
  instead: ['on \3, \1 \2.']
- says: ' start(s?) with (?=<number>|<money>|the same|one )'
  instead: [' begin\1 with ']
  unless_later: 'at first'

# Buying and selling
- says: ' buys (?=<number>|an? |some )'
  instead: [' purchases ']
- says: '^(<person>) pays (<money>) for (an? [a-z ]+|<number> [a-z ]+|<number> [a-z ]+ and <number> [a-z ]+)\.'
  instead: ['\1 spends \2 on \3.']
- says: '^((?:an?|each|one) (?:(?!that|and|usually|also|now)[a-z-]+ ){1,4})costs (<money>)\.'
  instead: ['the price of \1is \2.']
  unless_later: '\b[Ii]t\b|That'
- says: '(?<=s) cost (<money>) each(?=[.,])'
  instead: [' are \1 each', ' are priced at \1 each']
- says: '(?<=[a-z]) cost (<money>) for (adults|children|students)\b'
  instead: [' are \1 for \2', ' are priced at \1 for \2']
- says: '(<money>) for adults and (<money>) for children\.'
  instead: ['\1 per adult and \2 per child.']
- says: '^(at the [a-z ]+), (an? [a-z -]+ costs <money>)\.'
  instead: ['\2 \1.']
- says: '^(an? (?:(?!that|and)[a-z-]+ ){1,4})costs (?=<money>(?:\.|, and))'
  instead: ['\1sells for ']
  only_if: '^(?!.*(?:ride|trip|call|lesson|membership|plan|meal|bill|visit|night|repair))'
- says: ' took in (?=<money>)'
  instead: [' brought in ']
- says: ' invests (<money>) in two accounts'
  instead: [' divides \1 between two accounts']
- says: ' usually costs '
  instead: [' normally costs ', ' usually sells for ']
- says: ' is on sale for (<number>%) off\.'
  instead: [' is marked down by \1.', ' is on sale at a discount of \1.']
- says: '^selling (<number> [a-z ]+) brings in '
  instead: ['the sale of \1 brings in ']
- says: ' charges (an? <money> [a-z -]+) plus (<money> (?:per|for each) [a-z ]+)\.'
  instead: [' charges \2, plus \1.']
- says: '(<money>) for each ([a-z]+)(?=\.)'
  instead: ['\1 per \2']
- says: ' earns (<money>) (?=per |each |every |a |by )'
  instead: [' makes \1 ']
  only_if: '^(?:<person>|a salesperson) '
- says: ' puts (<money>) in (?=an account|a savings account)'
  instead: [' deposits \1 in ', ' puts \1 into ']
- says: '^(plan [AB]) has (an? <money> [a-z -]+ fee) and costs (<money> per [a-z ]+)\.'
  instead: ['\1 costs \3, plus \2.']

# Having, getting and sharing
- says: '^(each (?:friend|person|student|child)) gets (?=<number>|<money>)'
  instead: ['\1 receives ']
- says: ' gets (<number>) more\b'
  instead: [' receives \1 more']
- says: ' got (<number>) more\b'
  instead: [' received \1 more']
- says: ' (has|have) (<number>(?: [a-z]+){0,3}|<money>) left\.'
  instead: [' \1 \2 remaining.']
- says: ' wants to '
  instead: [' would like to ']
- says: ' equally(?= among | into )'
  instead: [' evenly']
  only_if: '(?:share|split|divide)s? '
  unless_later: 'left|remain'
- says: ' share(s?) (?=(?:<number>|<money>|them|the rest|the money|some |it all)[a-z ]* (?:equally|evenly))'
  instead: [' split\1 ', ' divide\1 ']
- says: ' split(s?) (?=(?:<number>|<money>|them|the |a )[a-z ]* (?:equally|evenly))'
  instead: [' divide\1 ']
- says: '^(each [a-z]+) (?:has|holds) (<number> [a-z]+s)\.'
  instead: ['\1 contains \2.']
  only_if: '^each (?:box|bag|pack|carton|crate|basket|jar|case|package|bundle|tray|row) '

# Sizes
- says: '^(an? [a-z]+(?: [a-z]+){0,2}) has an? (<size>) of (<measure>)\.'
  instead: ['the \2 of \1 is \3.']
  unless_later: '\b[Ii]t\b'
- says: '^its (<size>) is (<measure>)\.'
  instead: ['it has a \1 of \2.']
  only_if: '^its (?!area)'
- says: ' is (<length>) long and (<length>) wide\.'
  instead: [' has a length of \1 and a width of \2.', ' is \2 wide and \1 long.', ' measures \1 long and \2 wide.']
- says: ' is (<length>) long, (<length>) wide,? and (<length>) (?:high|tall)\.'
  instead: [' has a length of \1, a width of \2, and a height of \3.']
- says: '^((?:an?|the|each) (?:(?!that|and|which|race|trip|route|walk|hike|ride|run|lap)[a-z]+ ){1,4})is (<length>) long\.'
  instead: ['\1has a length of \2.', '\1measures \2 in length.']
- says: ' has sides (<length>) long\.'
  instead: [' has a side length of \1.', ' measures \1 on each side.']
  only_if: '^a square '
- says: ' with edges (<length>) long\.'
  instead: [' with an edge length of \1.']
- says: ' travels (?=<length> in )'
  instead: [' covers ']
- says: ' rises (?=by <number>|from <money>)'
  instead: [' goes up ', ' increases ']
  only_if: '^the (?:price|temperature) '
- says: ' (?:falls|drops) (?=by <number>|from <money>)'
  instead: [' goes down ', ' decreases ']
  only_if: '^the (?:price|temperature) '
- says: ' is shaped like (?=an? )'
  instead: [' has the shape of ', ' is in the shape of ']
- says: '^(it|the [a-z]+) covers (<number> square [a-z]+)\.'
  instead: ['\1 covers an area of \2.']
- says: ' is (<length>) (?:high|tall)\.'
  instead: [' has a height of \1.']
  only_if: '^(?:it|an? [a-z]+|the [a-z]+) is '
- says: '\bthe total weight of (?=(?:one|<number>) [a-z]+ crates?(?:,| and) )'
  instead: ['the combined weight of ']
- says: '^(an? [a-z]+ (?:garden|field|lot|yard|patio|floor|park|playground|lawn|court|deck)) has an area of '
  instead: ['\1 covers an area of ']

# Motion and work
- says: ' is launched upward from '
  instead: [' is launched straight up from ']
- says: ' moves from an elevation of '
  instead: [' goes from an elevation of ']
- says: '^at (?:that|the same) (rate|speed), '
  instead: ['at this \1, ']
- says: '^the current flows at '
  instead: ['the speed of the current is ']
- says: '^(an? (?:boat|car|train|bus|truck)) goes (?=<length> )'
  instead: ['\1 travels ']
- says: ' head toward each other'
  instead: [' travel toward each other', ' move toward each other']
- says: '^(<name>) can ([a-z]+ (?:an?|the same) [a-z ]+) in (<number> (?:hours|minutes|days))\.'
  instead: ['it takes \1 \3 to \2.', '\1 needs \3 to \2.']
- says: '^alone, ([A-Za-z ]+ takes)'
  instead: ['working alone, \1']
- says: '^together, (<name> and <name>) can '
  instead: ['working together, \1 can ']
- says: ' drains at (?=<number> [a-z]+ per )'
  instead: [' drains at a rate of ', ' loses ']
- says: ' (fills?|grows|burns down) (?:at )?(?=<number> [a-z]+ per <period>)'
  instead: [' \1 at a rate of ']
  only_if: '^(?!<person> )'

# Comparing
- says: '^together, (<name> and <name>) ((?!have|can)[a-z]+ <number> [a-z ]+)\.'
  instead: ['\1 \2 in all.', '\1 \2 altogether.']
- says: '(<name> ([a-z]+) <number> [a-z ]+) and (?=<name> \2 <number> [a-z ]+\.)'
  instead: ['\1, while ']
- says: '^in a (triangle|quadrilateral), (the (?:first|second|third|largest|smallest) angle) is '
  instead: ['\2 of a \1 is ']
- says: '^(<name> (?:has|is|earns|saves|spends|runs|scored) (?:<number>|<money>)[a-z ]*), and (?=(?:<name>|his [a-z]+|her [a-z]+) (?:has|is|earns|saves|spends|runs|scored) (?:<number>|<money>)[a-z ]*\.)'
  instead: ['\1, while ']
- says: '^(one [^,]+), and (?=(?:the other|another) [a-z]+s [^,]+\.)'
  instead: ['\1, while ']
- says: '^together,? (<name> and <name>|they) have (<number>[a-z ]*|<money>)\.'
  instead: ['\1 have a total of \2.']
- says: '^([A-Za-z'' ]+) is (<number>) years old\.'
  instead: ['\1 is now \2 years old.']
  only_if: '^<name>(?:''s [a-z]+)? is '

# Groups
- says: '^(an? [a-z ]*(?:club|team|class|league|choir|band|program|troop)) has (<number> [a-z]+s)\.'
  instead: ['\1 is made up of \2.']
  only_if: '(?:members|players|students|singers|musicians|dancers|scouts|swimmers|runners|gymnasts)\.'
- says: '^they (?:form|split into) (?=[a-z]+s of <number>|<number> equal )'
  instead: ['they divide into ', 'they are divided into ']
- says: ' puts (?=<number> [a-z ]+ (?:in each|into <number>) )'
  instead: [' places ']
- says: ' lays out (?=[a-z0-9 ,]+ in [0-9a-z ]*rows)'
  instead: [' arranges ']
- says: ', with the same number in each(?=[ .])'
  instead: [', with an equal number in each']
- says: '^(<person>) has (<number> [a-z]+) with (<number> [a-z ]+) in each\.'
  instead: ['\1 has \2, each with \3.']
- says: ' has (<number> [a-z]+ of [a-z ]+) in it(?=\.| and )'
  instead: [' contains \1']
- says: '^after (<number> new [a-z]+) join, (an? [a-z ]+ has <number> [a-z]+)\.'
  instead: ['\2 after \1 join.']
- says: '^(this (?:year|week|month|season)|last (?:year|week|month)), ([^,]+)\.'
  instead: ['\2 \1.']
  only_if: '^[a-z ]+, <name> [a-z]+ <number> [a-z]+\.'
- says: '^(<name>) has (<money>) in ([a-z]+s and [a-z]+s)\.'
  instead: ['\1 has \3 worth \2 in all.', '\1 has \2, all in \3.']
- says: ' has (<number>) coins, all ([a-z]+s and [a-z]+s)\.'
  instead: [' has \1 coins, which are all \2.']
- says: '^a quiz gives '
  instead: ['a quiz awards ']
