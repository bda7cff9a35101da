# Frames on the topic of work; the stories are model-written.

- id: chore-shared-time
  text: >-
    [{who.name} can {job} in {a} {u.many}, and {pal.name} can do it in {b} {u.many}|It takes {who.name} {a} {u.many} to {job}. The same job takes {pal.name} {b} {u.many}|Working alone, {who.name} needs {a} {u.many} to {job}, while {pal.name} needs {b} {u.many}].
    [How long will it take them if they work together?|If they work together, how many {u.many} will the job take?|Find the time that they need when working together.]
  equations: "1/{a} + 1/{b} = 1/x"
  words:
    who: people
    pal: people
    job: &chores [rake the yard, weed the garden, clean the garage, wash the windows, stack the firewood]
    u: &chore-units [{many: hours, span: 2..12}, {many: minutes, span: 15..90 by 5}]
  numbers:
    a: "{u.span}"
    b: "{u.span}"
    x: a*b/(a + b)
  require: [a != b]
  unknowns: {x: time working together}
  asks: [x]
  units: {x: "{u.many}"}

- id: two-inlets-share-of-tank
  text: >-
    [One {src.one} can fill a {tank} in {a} {u}, and another can fill it in {b} {u}|A {tank} can be filled by one {src.one} in {a} {u} or by a second {src.one} in {b} {u}|Filling a {tank} takes {a} {u} with one {src.one} and {b} {u} with another].
    [How long will it take to fill the empty {tank} using both?|If both {src.many} run at once, in how many {u} will they fill it?|Find the time needed to fill it with both {src.many}.]
  equations: "x/{a} + x/{b} = 1"
  words:
    src: [{one: hose, many: hoses}, {one: pipe, many: pipes}, {one: pump, many: pumps}]
    tank: &tanks [tank, pool, pond, water tank]
    u: [hours, minutes]
  numbers:
    a: [2..15, 10..60]
    b: [2..15, 10..60]
    x: a*b/(a + b)
  require: [a != b]
  unknowns: {x: "time to fill the {tank} with both {src.many}"}
  asks: [x]
  units: {x: "{u}"}

- id: partner-time-alone
  text: >-
    [Working together, {who.name} and {pal.name} can {job} in {b} {u}|It takes {who.name} and {pal.name} {b} {u} to {job} together].
    [{who.name} alone can do it in {a} {u}|Without help, {who.name} would need {a} {u}|The job takes {a} {u} when {who.name} works alone].
    [How long would it take {pal.name} alone?|How many {u} would {pal.name} need without help?|Find the time that {pal.name} would take working alone.]
  equations: "1/x + 1/{a} = 1/{b}"
  words:
    who: people
    pal: people
    job: &projects [build a shed, tile a floor, paint a house, repair a roof, build a fence]
    u: [hours, days]
  numbers:
    b: 2..15
    a: 3..30
    x: a*b/(a - b)
  require: [a > b, x <= 90]
  unknowns: {x: "time for {pal.name} working alone"}
  asks: [x]
  units: {x: "{u}"}

- id: filling-with-drain-open
  text: >-
    [A {src} can fill a {tank} in {a} {u}, and a drain can empty it in {b} {u}|With its drain closed, a {tank} is filled by a {src} in {a} {u}. With the {src} off, the drain empties the full {tank} in {b} {u}].
    [How long will it take to fill the empty {tank} if the drain is left open?|If the {tank} starts empty with the {src} running and the drain open, in how many {u} will it be full?]
  equations: "1/{a} - 1/{b} = 1/x"
  words:
    src: [pipe, hose, pump]
    tank: *tanks
    u: [hours, minutes]
  numbers:
    a: [2..12, 5..40]
    b: [3..20, 10..60]
    x: a*b/(b - a)
  require: [b > a, x <= 200]
  unknowns: {x: "time to fill the {tank} with the drain open"}
  asks: [x]
  units: {x: "{u}"}

- id: three-pipes-fill-or-drain
  text: >-
    [One pipe can fill a {tank} in {a} {u}, and a second pipe can fill it in {b} {u}|Working alone, two pipes can fill a {tank} in {a} {u} and {b} {u}, respectively].
    [A third pipe can {rel.word} it in {c} {u}|It takes a third pipe {c} {u} to {rel.word} the whole {tank}].
    [How long will it take to fill the empty {tank} with all three pipes open?|If the {tank} is empty and all the pipes are opened, in how many {u} will it be full?]
  equations: "1/{a} + 1/{b} {rel.sign} 1/{c} = 1/x"
  words:
    tank: *tanks
    rel: [{word: fill, sign: "+"}, {word: drain, sign: "-"}]
    u: [hours, minutes]
  numbers:
    a: [2..12, 10..40 by 2]
    b: [2..15, 10..60 by 5]
    c: [2..20, 10..60 by 5]
    x: 1/(1/a + 1/b {rel.sign} 1/c)
  require: [x <= 120]
  unknowns: {x: "time to fill the {tank} with all pipes open"}
  asks: [x]
  units: {x: "{u}"}

- id: three-helpers-together
  text: >-
    [{who.name} can {job} in {a} {u.many}, {pal.name} in {b} {u.many}, and {third.name} in {c} {u.many}|To {job} alone, {who.name} needs {a} {u.many}, {pal.name} needs {b} {u.many}, and {third.name} needs {c} {u.many}].
    [How long will the job take if they all work together?|Working together, in how many {u.many} can they finish?|Find the time that the job takes when they all work together.]
  equations: "x/{a} + x/{b} + x/{c} = 1"
  words:
    who: people
    pal: people
    third: people
    job: *chores
    u: *chore-units
  numbers:
    a: "{u.span}"
    b: "{u.span}"
    c: "{u.span}"
    x: 1/(1/a + 1/b + 1/c)
  unknowns: {x: time working together}
  asks: [x]
  units: {x: "{u.many}"}

- id: old-machine-takes-multiple
  text: >-
    [An old {m} takes {k:times} as long as a new one to {job}|A new {m} can {job} {k:times} as fast as an old one].
    [Together they can do the job in {t} {u}|When both are used, the job takes {t} {u}].
    [How long would the new {m} take alone?|How many {u} does the new {m} need on its own?|Find the time that the new {m} takes by itself.]
  equations: "1/x + 1/({k}*x) = 1/{t}"
  words:
    m: [machine, robot]
    job: [sort the mail, pack an order, label a batch of jars, load a truck]
    u: [hours, minutes]
  numbers:
    k: 2..6
    t: [2..12, 6..40]
    x: t*(k + 1)/k
  require: [k >= 2]
  whole: [k]
  unknowns: {x: "time for the new {m} alone"}
  asks: [x]
  units: {x: "{u}"}

- id: job-taken-over
  text: >-
    [{who.name} can {job} in {a} {u}, and {pal.name} can do it in {b} {u}|Working alone, {who.name} would take {a} {u} to {job}, and {pal.name} would take {b} {u}].
    [{who.name} works alone for {t} {u}, and then {pal.name} takes over|After working alone for {t} {u}, {who.name} leaves the rest to {pal.name}].
    [How long will it take {pal.name} to finish?|How many {u} does {pal.name} need to complete the job?]
  equations: "{t}/{a} + x/{b} = 1"
  words:
    who: people
    pal: people
    job: *projects
    u: [hours, days]
  numbers:
    a: 3..24
    b: 3..30
    t: 1..12
    x: b*(1 - t/a)
  require: [t < a, a != b]
  unknowns: {x: "time for {pal.name} to finish"}
  asks: [x]
  units: {x: "{u}"}

- id: apprentice-takes-longer
  text: >-
    [A {pro} and a helper can {job} together in {t} {u}|It takes a {pro} and a helper {t} {u} to {job} when they work together].
    [Working alone, the helper needs {k} {u} more than the {pro}|Alone, the helper would take {k} {u} longer than the {pro} would].
    [How long would the {pro} take alone?|In how many {u} could the {pro} do the job alone?|Find the time that the {pro} needs without help.]
  equations: "1/x + 1/(x + {k}) = 1/{t}"
  words:
    pro: [carpenter, builder, contractor]
    job: *projects
    u: [hours, days]
  numbers:
    t: 2..15
    x: 3..28
    slow: t*x/(x - t)
    k: slow - x
  require: [x > t, k <= 40]
  whole: [k]
  unknowns: {x: "time for the {pro} alone"}
  asks: [x]
  units: {x: "{u}"}

- id: crew-size-and-days
  text: >-
    [It takes {a} {crew} {b} {u} to {job}|A team of {a} {crew} can {job} in {b} {u}|With {a} {crew}, it takes {b} {u} to {job}].
    [If everyone works at the same rate, how long would {c} {crew} take?|Working at the same rate, how many {u} would {c} {crew} need?|At the same rate per person, in how many {u} could {c} {crew} do the job?]
  equations: "{a}*{b} = {c}*x"
  words:
    crew: [workers, volunteers, people]
    job: [build a wall, harvest a field, clear a trail, paint a school, dig a ditch]
    u: [days, hours]
  numbers:
    a: [2..12, 5..40]
    c: [2..12, 5..40]
    x: 2..40
    b: c*x/a
  require: [a != c, a >= 2, c >= 2, b >= 2, b <= 90]
  whole: [a, b, c]
  unknowns: {x: "time needed by the second group of {crew}"}
  asks: [x]
  units: {x: "{u}"}

- id: second-machine-joins
  text: >-
    [One machine {do.does} {a} {do.many} per {u.one}, and a second machine {do.does} {b} per {u.one}|Each {u.one}, one machine {do.does} {a} {do.many} and a second machine {do.does} {b}].
    [The first runs alone for {t} {u.many} before the second joins it|The second is switched on {t} {u.many} after the first, and both keep running].
    [How long after the second starts will they have {do.done} {total} {do.many} in all?|For how many {u.many} must they run together to reach a total of {total} {do.many}?]
  equations: "{a}*(x + {t}) + {b}*x = {total}"
  words:
    do:
      - {does: fills, done: filled, many: bottles}
      - {does: prints, done: printed, many: posters}
      - {does: seals, done: sealed, many: boxes}
      - {does: makes, done: made, many: toys}
    u: &rate-units [{one: minute, many: minutes}, {one: hour, many: hours}]
  numbers:
    a: [2..20, 10..120 by 5]
    b: [2..20, 10..120 by 5]
    t: 1..10
    x: 2..20
    total: a*(x + t) + b*x
  require: [a >= 2, b >= 2]
  whole: [a, b, total]
  unknowns: {x: time that both machines run together}
  asks: [x]
  units: {x: "{u.many}"}

- id: production-rate-time-needed
  text: >-
    [A {maker} can {do.base} {a} {do.many} in {t} {u.many}|It takes a {maker} {t} {u.many} to {do.base} {a} {do.many}|Every {t} {u.many}, a {maker} {do.base}s {a} {do.many}].
    [At this rate, how long will it take to {do.base} {b} {do.many}?|How many {u.many} does it need for {b} {do.many} at the same rate?|If the rate stays the same, in how many {u.many} can it {do.base} {b} {do.many}?]
  equations: "{a}/{t} = {b}/x"
  words:
    maker: [machine, robot, factory]
    do:
      - {base: make, many: bricks}
      - {base: fill, many: jars}
      - {base: pack, many: cartons}
      - {base: paint, many: chairs}
    u: *rate-units
  numbers:
    a: [2..30, 20..300 by 5]
    t: 2..12
    x: 2..45
    b: a*x/t
  require: [a != b, a >= 2, b >= 2, t != 1]
  whole: [a, b]
  unknowns: {x: time needed}
  asks: [x]
  units: {x: "{u.many}"}
