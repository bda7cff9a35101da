- id: soccer
  words: [football, goalkeeper, futbol]
  broader: [sports]
  item:
    - {name: soccer cone/soccer cones, box: bag/bags, per_box: 4..30, count: 2..100}
    - {name: soccer card/soccer cards, box: pack/packs, per_box: 2..50, count: 2..1500, share: 1..60}
    - {name: soccer sticker/soccer stickers, box: envelope/envelopes, per_box: 2..100, count: 2..3000, share: 1..60}
  goods:
    - {name: soccer sticker/soccer stickers, price: 0.25..3, count: 2..50}
    - {name: soccer poster/soccer posters, price: 2..15, count: 2..20}
    - {name: soccer ball/soccer balls, price: 9..45, count: 2..25}
    - {name: soccer jersey/soccer jerseys, price: 15..90, count: 2..25}
    - {name: soccer goal/soccer goals, price: 60..500, count: 2..8}
  shop:
    - {name: the soccer store}
  group:
    - {name: a soccer league, in: in, member: player/players, team: team/teams, per_team: 5..20, count: 20..900}
    - {name: a soccer club, in: in, member: player/players, team: group/groups, per_team: 2..12, count: 8..120}
  trait:
    - {name: wear red shirts, other: do not wear red shirts}
    - {name: have scored a goal, other: have not scored a goal}
  event:
    - {name: a soccer final, price: 2..45, count: 15..20000}
  service:
    - {name: a soccer camp, fee_name: sign-up fee, use: session/sessions, fee: 10..120, rate: 5..45, count: 2..30}
    - {name: an indoor soccer center, fee_name: booking fee, use: hour/hours, fee: 5..60, rate: 15..90, count: 2..12}
  job:
    - {doing: refereeing youth soccer, use: game/games, rate: 10..45, count: 2..40, pay: 10..900}
  activity:
    - {verb: do soccer drills/does soccer drills/did soccer drills/doing soccer drills, minutes: 5..120}
    - {verb: play soccer/plays soccer/played soccer/playing soccer, minutes: 15..180}
  task:
    - {verb: take/takes/took/taking, name: penalty kick/penalty kicks, per: minute/minutes, rate: 2..10, count: 6..200, time: 2..45}
  score:
    - {verb: complete/completes/completed/completing, name: soccer pass/soccer passes, round: game/games, per_round: 5..70, count: 5..900}
  stuff:
    - {name: grass seed, box: bag/bags, unit: pound, per_box: 2..50, amount: 1..200, price: 1.5..8}
  liquid:
    - {name: sports drink, vessel: cooler/coolers, box: jug/jugs, unit: quart, per_box: 0.5..4, amount: 1..60, price: 1..4}
  strip:
    - {name: fabric, product: soccer banner/soccer banners, unit: yard, per_piece: 0.5..4, amount: 1..60, price: 3..14}
  trip:
    - {verb: jog/jogs/jogged/jogging, to: the soccer field, unit: mile, distance: 0.2..8, speed: 3..8}
  rectangle:
    - {name: soccer practice field/soccer practice fields, unit: yard, side: 12..130}
    - {name: soccer banner/soccer banners, unit: foot, side: 1..14, stretch: 8}
  triangle:
    - {name: soccer pennant/soccer pennants, unit: inch, side: 4..30, stretch: 8}
  circle:
    - {name: soccer badge/soccer badges, unit: inch, radius: 0.5..3}
  prism:
    - {name: equipment chest/equipment chests, unit: foot, side: 1.5..6, height: 1.5..3.5}
  cylinder:
    - {name: water cooler/water coolers, unit: inch, radius: 4..10, height: 10..28}
  asset:
    - {name: team van/team vans, price: 8000..60000}
- id: basketball
  words: [hoops, dunk, dribbling, layup, rebound, free throws, nba, wnba]
  broader: [sports]
  item:
    - {name: basketball card/basketball cards, box: pack/packs, per_box: 2..50, count: 2..5000, share: 1..60}
    - {name: wristband/wristbands, box: box/boxes, per_box: 2..100, count: 2..1500, share: 1..12}
  goods:
    - {name: basketball card/basketball cards, price: 0.1..5, count: 2..50}
    - {name: headband/headbands, price: 2..12, count: 2..20}
    - {name: basketball/basketballs, price: 10..60, count: 2..25}
    - {name: jersey/jerseys, price: 15..100, count: 2..25}
    - {name: basketball hoop/basketball hoops, price: 60..600, count: 2..8}
  shop:
    - {name: the sporting goods store}
  group:
    - {name: a basketball league, in: in, member: player/players, team: team/teams, per_team: 5..15, count: 20..900}
    - {name: a basketball club, in: in, member: player/players, team: group/groups, per_team: 2..12, count: 8..120}
    - {name: a basketball fan club, in: in, member: member/members, team: group/groups, per_team: 5..50, count: 20..5000}
  trait:
    - {name: wear blue shirts, other: do not wear blue shirts}
    - {name: practice on weekends, other: do not practice on weekends}
  event:
    - {name: a basketball game, price: 2..90, count: 15..20000}
  service:
    - {name: a basketball camp, fee_name: sign-up fee, use: day/days, fee: 10..100, rate: 8..60, count: 2..30}
    - {name: a recreation center, fee_name: membership fee, use: visit/visits, fee: 5..80, rate: 1..15, count: 2..80}
  job:
    - {doing: keeping score for a basketball league, use: game/games, rate: 8..35, count: 2..40, pay: 8..900}
    - {doing: helping at a basketball camp, use: hour/hours, rate: 7..20, count: 2..60, pay: 7..900}
  activity:
    - {verb: practice free throws/practices free throws/practiced free throws/practicing free throws, minutes: 5..90}
    - {verb: play basketball/plays basketball/played basketball/playing basketball, minutes: 10..180}
  task:
    - {verb: shoot/shoots/shot/shooting, name: free throw/free throws, per: minute/minutes, rate: 2..12, count: 6..300, time: 2..45}
    - {verb: make/makes/made/making, name: layup/layups, per: minute/minutes, rate: 2..15, count: 6..200, time: 2..45}
  score:
    - {verb: score/scores/scored/scoring, name: point/points, round: game/games, per_round: 2..45, count: 4..1500}
    - {verb: make/makes/made/making, name: basket/baskets, round: practice/practices, per_round: 3..120, count: 6..3000}
  stuff:
    - {name: popcorn, box: bag/bags, unit: ounce, per_box: 1..16, amount: 2..80, price: 0.2..1}
  liquid:
    - {name: sports drink, vessel: cooler/coolers, box: bottle/bottles, unit: quart, per_box: 0.25..2, amount: 2..40, price: 1..4}
  strip:
    - {name: ribbon, product: award/awards, unit: foot, per_piece: 1.5..3, amount: 3..150, price: 0.1..1}
  trip:
    - {verb: walk/walks/walked/walking, to: the basketball court, unit: mile, distance: 0.1..4, speed: 2..4}
    - {verb: travel/travels/traveled/traveling, to: the away game, unit: mile, distance: 3..300, speed: 20..65}
  rectangle:
    - {name: basketball court/basketball courts, unit: foot, side: 30..94}
    - {name: team banner/team banners, unit: foot, side: 1..20, stretch: 8}
    - {name: basketball poster/basketball posters, unit: inch, side: 8..48}
  triangle:
    - {name: team pennant/team pennants, unit: inch, side: 4..30, stretch: 8}
  circle:
    - {name: court logo/court logos, unit: foot, radius: 2..8}
    - {name: basketball sticker/basketball stickers, unit: inch, radius: 0.5..4}
  prism:
    - {name: ball bin/ball bins, unit: foot, side: 2..6, height: 2..4}
    - {name: trophy case/trophy cases, unit: inch, side: 10..72, height: 12..72}
  cylinder:
    - {name: drink cooler/drink coolers, unit: inch, radius: 4..10, height: 10..28}
  asset:
    - {name: scoreboard/scoreboards, price: 1000..30000}
    - {name: team bus/team buses, price: 20000..150000}
- id: baseball
  words: [softball, batting, home runs, innings, ballpark, little league, mlb]
  broader: [sports]
  item:
    - {name: baseball/baseballs, box: bucket/buckets, per_box: 6..60, count: 2..600, share: 1..12}
    - {name: baseball card/baseball cards, box: pack/packs, per_box: 2..50, count: 2..10000, share: 1..60}
    - {name: baseball sticker/baseball stickers, box: pack/packs, per_box: 2..48, count: 2..800, share: 1..60}
  goods:
    - {name: baseball card/baseball cards, price: 0.1..5, count: 2..50}
    - {name: baseball/baseballs, price: 2..12, count: 2..20}
    - {name: baseball cap/baseball caps, price: 8..35, count: 2..25}
    - {name: baseball glove/baseball gloves, price: 20..120, count: 2..12}
    - {name: baseball bat/baseball bats, price: 20..300, count: 2..12}
  shop:
    - {name: the baseball shop}
  group:
    - {name: a baseball league, in: in, member: player/players, team: team/teams, per_team: 9..20, count: 36..900}
    - {name: a baseball club, in: in, member: player/players, team: group/groups, per_team: 2..12, count: 9..120}
    - {name: a baseball fan club, in: in, member: member/members, team: group/groups, per_team: 5..50, count: 20..5000}
  trait:
    - {name: wear a team cap, other: do not wear a team cap}
    - {name: bat right-handed, other: do not bat right-handed}
  event:
    - {name: a baseball game, price: 2..80, count: 15..50000}
  service:
    - {name: a batting range, fee_name: entry fee, use: round/rounds, fee: 2..20, rate: 1..6, count: 2..30}
    - {name: a pitching coach, fee_name: sign-up fee, use: lesson/lessons, fee: 10..75, rate: 15..70, count: 2..30}
  job:
    - {doing: umpiring, use: game/games, rate: 10..50, count: 2..40, pay: 10..900}
    - {doing: selling peanuts at the ballpark, use: hour/hours, rate: 7..20, count: 2..60, pay: 7..900}
  activity:
    - {verb: practice batting/practices batting/practiced batting/practicing batting, minutes: 5..120}
    - {verb: play catch/plays catch/played catch/playing catch, minutes: 5..90}
  task:
    - {verb: throw/throws/threw/throwing, name: pitch/pitches, per: minute/minutes, rate: 2..8, count: 6..120, time: 2..45}
    - {verb: sort/sorts/sorted/sorting, name: baseball card/baseball cards, per: minute/minutes, rate: 3..40, count: 10..2000, time: 2..45}
  score:
    - {verb: get/gets/got/getting, name: hit/hits, round: game/games, per_round: 1..5, count: 2..200}
    - {verb: throw/throws/threw/throwing, name: strike/strikes, round: game/games, per_round: 5..70, count: 10..1500}
  stuff:
    - {name: grass seed, box: bag/bags, unit: pound, per_box: 2..25, amount: 1..100, price: 1.5..8}
  liquid:
    - {name: water, vessel: cooler/coolers, box: jug/jugs, unit: gallon, per_box: 0.25..2, amount: 1..15, price: 0.5..3}
  strip:
    - {name: felt, product: pennant/pennants, unit: foot, per_piece: 1..3, amount: 3..150, price: 0.2..3}
  trip:
    - {verb: bike/bikes/biked/biking, to: the ballpark, unit: mile, distance: 0.3..15, speed: 6..15}
    - {verb: travel/travels/traveled/traveling, to: the away game, unit: mile, distance: 3..300, speed: 20..65}
  rectangle:
    - {name: practice field/practice fields, unit: yard, side: 20..130}
    - {name: scoreboard/scoreboards, unit: foot, side: 3..36}
    - {name: team photo/team photos, unit: inch, side: 3..24}
  triangle:
    - {name: baseball pennant/baseball pennants, unit: inch, side: 4..30, stretch: 8}
  circle:
    - {name: pitching mound/pitching mounds, unit: foot, radius: 4..9}
    - {name: team patch/team patches, unit: inch, radius: 0.5..3}
  prism:
    - {name: equipment box/equipment boxes, unit: foot, side: 1..6, height: 1..3}
    - {name: display case/display cases, unit: inch, side: 4..40, height: 3..30}
  cylinder:
    - {name: ball bucket/ball buckets, unit: inch, radius: 4..8, height: 9..20}
  asset:
    - {name: pitching machine/pitching machines, price: 200..8000}
    - {name: riding mower/riding mowers, price: 1500..15000}
- id: swimming
  words: [swim, swimmer, pool, laps, diving, lifeguard, swim team, swim meet, exercise, fitness]
  broader: [sports, summer]
  item:
    - {name: pool toy/pool toys, box: bag/bags, per_box: 2..50, count: 2..100, share: 1..4}
    - {name: diving ring/diving rings, box: bucket/buckets, per_box: 2..24, count: 2..150, share: 1..4}
    - {name: swim team sticker/swim team stickers, box: pack/packs, per_box: 5..200, count: 2..3000, share: 1..60}
  goods:
    - {name: pool noodle/pool noodles, price: 1..6, count: 2..50}
    - {name: swim cap/swim caps, price: 3..18, count: 2..15}
    - {name: towel/towels, price: 5..30, count: 2..15}
    - {name: swimsuit/swimsuits, price: 15..80, count: 2..12}
  shop:
    - {name: the swim shop}
  group:
    - {name: a swim club, in: in, member: swimmer/swimmers, team: group/groups, per_team: 2..12, count: 8..200}
    - {name: a swim league, in: in, member: swimmer/swimmers, team: team/teams, per_team: 8..60, count: 40..1500}
  trait:
    - {name: wear goggles, other: do not wear goggles}
    - {name: can swim the butterfly, other: cannot swim the butterfly}
  event:
    - {name: a swim meet, price: 2..25, count: 15..3000}
  service:
    - {name: a community pool, fee_name: membership fee, use: visit/visits, fee: 5..100, rate: 1..10, count: 2..100}
    - {name: a swim school, fee_name: sign-up fee, use: lesson/lessons, fee: 10..60, rate: 8..45, count: 2..40}
  job:
    - {doing: lifeguarding, use: hour/hours, rate: 9..24, count: 2..120, pay: 9..900}
  activity:
    - {verb: swim laps/swims laps/swam laps/swimming laps, minutes: 5..120}
    - {verb: practice diving/practices diving/practiced diving/practicing diving, minutes: 5..90}
  task:
    - {verb: swim/swims/swam/swimming, name: lap/laps, per: day/days, rate: 2..100, count: 6..3000, time: 2..60}
    - {verb: fold/folds/folded/folding, name: pool towel/pool towels, per: minute/minutes, rate: 2..8, count: 6..300, time: 2..45}
  score:
    - {verb: swim/swims/swam/swimming, name: lap/laps, round: practice/practices, per_round: 2..100, count: 4..3000}
    - {verb: earn/earns/earned/earning, name: point/points, round: swim meet/swim meets, per_round: 2..40, count: 4..500}
  stuff:
    - {name: ice, box: bag/bags, unit: pound, per_box: 2..20, amount: 2..80, price: 0.2..0.8}
  liquid:
    - {name: water, vessel: wading pool/wading pools, box: bucket/buckets, unit: gallon, per_box: 1..5, amount: 10..400, price: 0.01..0.1}
  strip:
    - {name: rope, product: lane divider/lane dividers, unit: yard, per_piece: 10..55, amount: 20..600, price: 0.5..6}
    - {name: ribbon, product: award/awards, unit: foot, per_piece: 1.5..3, amount: 3..200, price: 0.1..1}
  trip:
    - {verb: bike/bikes/biked/biking, to: the pool, unit: mile, distance: 0.3..12, speed: 6..15}
    - {verb: swim/swims/swam/swimming, to: the far side of the lake, unit: mile, distance: 0.1..3, speed: 0.5..2.5}
  rectangle:
    - {name: swimming pool/swimming pools, unit: foot, side: 12..165}
    - {name: pool towel/pool towels, unit: inch, side: 20..72}
  triangle:
    - {name: pool flag/pool flags, unit: inch, side: 5..18}
    - {name: sun shade/sun shades, unit: foot, side: 6..24}
  circle:
    - {name: wading pool/wading pools, unit: foot, radius: 2..12}
    - {name: swimming medal/swimming medals, unit: inch, radius: 0.5..2}
  prism:
    - {name: towel bin/towel bins, unit: foot, side: 1.5..4, height: 1.5..4}
    - {name: swim locker/swim lockers, unit: inch, side: 10..24, height: 12..72}
  cylinder:
    - {name: backyard pool/backyard pools, unit: foot, radius: 4..15, height: 2..5}
  asset:
    - {name: pool heater/pool heaters, price: 1000..9000}
- id: running
  words: [run, runner, jogging, track, marathon, race, sprint, relay, cross country, athletics, track and field, exercise, fitness]
  broader: [sports]
  item:
    - {name: wristband/wristbands, box: box/boxes, per_box: 2..100, count: 2..3000, share: 1..12}
    - {name: safety pin/safety pins, box: bag/bags, per_box: 4..500, count: 4..20000}
    - {name: granola bar/granola bars, box: box/boxes, per_box: 4..48, count: 2..1500, share: 1..4}
  goods:
    - {name: granola bar/granola bars, price: 0.5..3, count: 2..50}
    - {name: sweatband/sweatbands, price: 2..10, count: 2..20}
    - {name: stopwatch/stopwatches, price: 6..35, count: 2..12}
    - {name: running shirt/running shirts, price: 10..50, count: 2..25}
  shop:
    - {name: the running store}
  group:
    - {name: a running club, in: in, member: runner/runners, team: group/groups, per_team: 2..12, count: 8..200}
    - {name: a track league, in: in, member: runner/runners, team: team/teams, per_team: 8..50, count: 40..2000}
  trait:
    - {name: wear a watch, other: do not wear a watch}
    - {name: run every morning, other: do not run every morning}
  event:
    - {name: a track meet, price: 2..30, count: 15..10000}
  service:
    - {name: a running coach, fee_name: sign-up fee, use: session/sessions, fee: 10..75, rate: 10..60, count: 2..30}
    - {name: an indoor track, fee_name: membership fee, use: visit/visits, fee: 5..80, rate: 1..12, count: 2..100}
  job:
    - {doing: timing races, use: hour/hours, rate: 5..20, count: 2..40, pay: 2..900}
    - {doing: working at the running store, use: hour/hours, rate: 8..20, count: 2..80, pay: 8..900}
  activity:
    - {verb: run/runs/ran/running, minutes: 5..180}
    - {verb: stretch/stretches/stretched/stretching, minutes: 2..30}
  task:
    - {verb: run/runs/ran/running, name: lap/laps, per: day/days, rate: 2..30, count: 6..900, time: 2..60}
    - {verb: hand out/hands out/handed out/handing out, name: race number/race numbers, per: minute/minutes, rate: 2..12, count: 10..2000, time: 2..45}
  score:
    - {verb: run/runs/ran/running, name: lap/laps, round: practice/practices, per_round: 2..30, count: 4..900}
    - {verb: earn/earns/earned/earning, name: point/points, round: track meet/track meets, per_round: 2..40, count: 4..400}
  stuff:
    - {name: trail mix, box: bag/bags, unit: pound, per_box: 0.1..3, amount: 0.25..15, price: 3..12}
  liquid:
    - {name: water, vessel: cooler/coolers, box: bottle/bottles, unit: quart, per_box: 0.25..2, amount: 2..60, price: 0.2..2}
  strip:
    - {name: ribbon, product: award/awards, unit: foot, per_piece: 1.5..3, amount: 3..200, price: 0.1..1}
  trip:
    - {verb: run/runs/ran/running, to: the lake, unit: mile, distance: 0.25..13, speed: 4..11}
    - {verb: jog/jogs/jogged/jogging, to: the park, unit: mile, distance: 0.2..10, speed: 3..7}
  rectangle:
    - {name: race banner/race banners, unit: foot, side: 2..30, stretch: 8}
    - {name: race bib/race bibs, unit: inch, side: 4..10}
    - {name: warm-up field/warm-up fields, unit: yard, side: 10..120}
  triangle:
    - {name: race flag/race flags, unit: inch, side: 4..24}
  circle:
    - {name: race medal/race medals, unit: inch, radius: 0.5..2.5}
    - {name: running path/running paths, unit: yard, radius: 15..200}
  prism:
    - {name: shoebox/shoeboxes, unit: inch, side: 6..15, height: 4..7}
    - {name: equipment shed/equipment sheds, unit: foot, side: 5..20, height: 7..12}
  cylinder:
    - {name: water cooler/water coolers, unit: inch, radius: 4..10, height: 10..28}
  asset:
    - {name: treadmill/treadmills, price: 300..8000}
- id: cycling
  words: [bike, biking, bicycle, cyclist, bike ride, bmx, mountain biking, exercise, fitness, transportation]
  broader: [sports, outdoors]
  item:
    - {name: bike sticker/bike stickers, box: box/boxes, per_box: 2..50, count: 2..100, share: 1..4}
    - {name: bike sticker/bike stickers, box: pack/packs, per_box: 2..50, count: 2..2000, share: 1..60}
    - {name: tire patch/tire patches, box: box/boxes, per_box: 2..24, count: 2..600}
  goods:
    - {name: reflector/reflectors, price: 0.5..5, count: 2..50}
    - {name: bike bell/bike bells, price: 3..15, count: 2..15}
    - {name: inner tube/inner tubes, price: 4..14, count: 2..15}
    - {name: helmet/helmets, price: 15..90, count: 2..12}
    - {name: bike/bikes, price: 90..1200, count: 2..8}
  shop:
    - {name: the bike shop}
  group:
    - {name: a cycling club, in: in, member: rider/riders, team: group/groups, per_team: 2..15, count: 8..300}
    - {name: a cycling league, in: in, member: rider/riders, team: team/teams, per_team: 4..20, count: 24..1000}
  trait:
    - {name: ride mountain bikes, other: do not ride mountain bikes}
    - {name: bike to school, other: do not bike to school}
  event:
    - {name: a bike stunt show, price: 2..40, count: 15..8000}
  service:
    - {name: a bike rental shop, fee_name: booking fee, use: hour/hours, fee: 2..25, rate: 2..18, count: 2..12}
    - {name: a bike tour company, fee_name: booking fee, use: day/days, fee: 10..100, rate: 20..150, count: 2..14}
  job:
    - {doing: fixing bikes, use: hour/hours, rate: 5..20, count: 2..40, pay: 2..900}
    - {doing: making deliveries by bike, use: hour/hours, rate: 8..22, count: 2..60, pay: 8..900}
  activity:
    - {verb: ride a bike/rides a bike/rode a bike/riding a bike, minutes: 5..240}
    - {verb: practice bike tricks/practices bike tricks/practiced bike tricks/practicing bike tricks, minutes: 5..45}
  task:
    - {verb: patch/patches/patched/patching, name: inner tube/inner tubes, per: hour/hours, rate: 2..8, count: 4..60, time: 2..10}
    - {verb: inflate/inflates/inflated/inflating, name: bike tire/bike tires, per: hour/hours, rate: 4..40, count: 6..200, time: 2..10}
  score:
    - {verb: ride/rides/rode/riding, name: lap/laps, round: practice/practices, per_round: 2..60, count: 4..1500}
    - {verb: earn/earns/earned/earning, name: point/points, round: race/races, per_round: 2..50, count: 4..800}
  stuff:
    - {name: trail mix, box: bag/bags, unit: ounce, per_box: 1..16, amount: 2..80, price: 0.2..0.9}
  liquid:
    - {name: sports drink, vessel: cooler/coolers, box: bike bottle/bike bottles, unit: cup, per_box: 1.5..4, amount: 4..160, price: 0.2..1}
  strip:
    - {name: ribbon, product: handlebar streamer/handlebar streamers, unit: foot, per_piece: 1..6, amount: 2..100, price: 0.1..1}
    - {name: reflective tape, product: safety vest/safety vests, unit: inch, per_piece: 12..60, amount: 24..240, price: 0.02..0.3}
  trip:
    - {verb: cycle/cycles/cycled/cycling, to: the lake, unit: mile, distance: 0.5..100, speed: 6..22}
    - {verb: bike/bikes/biked/biking, to: school, unit: mile, distance: 0.25..8, speed: 5..15}
  rectangle:
    - {name: bike parking area/bike parking areas, unit: foot, side: 6..80, stretch: 8}
    - {name: trail map/trail maps, unit: inch, side: 6..48}
  triangle:
    - {name: bike flag/bike flags, unit: inch, side: 5..18}
    - {name: trail sign/trail signs, unit: inch, side: 8..36}
  circle:
    - {name: bike wheel/bike wheels, unit: inch, radius: 8..15}
    - {name: bike track/bike tracks, unit: yard, radius: 15..100}
  prism:
    - {name: bike shed/bike sheds, unit: foot, side: 4..20, height: 5..10}
    - {name: bike basket/bike baskets, unit: inch, side: 8..18, height: 6..12}
  cylinder:
    - {name: bike bottle/bike bottles, unit: inch, radius: 1..2, height: 6..11}
  asset:
    - {name: racing bike/racing bikes, price: 500..12000}
- id: skateboarding
  words: [skateboard, skate, skater, skate park, skatepark, longboard, scooter]
  broader: [sports, outdoors]
  item:
    - {name: skateboard sticker/skateboard stickers, box: pack/packs, per_box: 2..50, count: 2..3000, share: 1..60}
    - {name: skateboard wheel/skateboard wheels, box: box/boxes, per_box: 4..48, count: 2..60}
    - {name: bolt/bolts, box: bag/bags, per_box: 4..200, count: 4..10000}
  goods:
    - {name: skateboard sticker/skateboard stickers, price: 0.25..4, count: 2..50}
    - {name: skateboard wheel/skateboard wheels, price: 3..15, count: 2..15}
    - {name: helmet/helmets, price: 15..70, count: 2..12}
    - {name: skateboard/skateboards, price: 30..200, count: 2..12}
    - {name: skateboard ramp/skateboard ramps, price: 60..900, count: 2..3}
  shop:
    - {name: the skate shop}
  group:
    - {name: a skateboard club, in: in, member: skater/skaters, team: group/groups, per_team: 2..10, count: 8..150}
    - {name: a skateboard league, in: in, member: skater/skaters, team: team/teams, per_team: 3..12, count: 18..600}
  trait:
    - {name: can do a kickflip, other: cannot do a kickflip}
    - {name: ride longboards, other: do not ride longboards}
  event:
    - {name: a skateboard contest, price: 2..40, count: 15..6000}
  service:
    - {name: an indoor skate park, fee_name: membership fee, use: visit/visits, fee: 5..75, rate: 2..18, count: 2..60}
    - {name: a skateboard coach, fee_name: sign-up fee, use: lesson/lessons, fee: 5..50, rate: 10..55, count: 2..30}
  job:
    - {doing: teaching skateboarding, use: lesson/lessons, rate: 8..35, count: 2..40, pay: 8..900}
    - {doing: working at the skate shop, use: hour/hours, rate: 8..20, count: 2..80, pay: 8..900}
  activity:
    - {verb: skateboard/skateboards/skateboarded/skateboarding, minutes: 5..180}
    - {verb: practice kickflips/practices kickflips/practiced kickflips/practicing kickflips, minutes: 5..90}
  task:
    - {verb: assemble/assembles/assembled/assembling, name: skateboard/skateboards, per: hour/hours, rate: 2..5, count: 4..60, time: 2..10}
    - {verb: practice/practices/practiced/practicing, name: skateboard trick/skateboard tricks, per: day/days, rate: 2..40, count: 6..600, time: 2..60}
  score:
    - {verb: land/lands/landed/landing, name: trick/tricks, round: practice/practices, per_round: 2..50, count: 4..800}
    - {verb: score/scores/scored/scoring, name: point/points, round: round/rounds, per_round: 5..100, count: 10..800}
  stuff:
    - {name: skate wax, box: tin/tins, unit: ounce, per_box: 1..8, amount: 2..24, price: 0.5..4}
  liquid:
    - {name: paint, vessel: bucket/buckets, box: can/cans, unit: quart, per_box: 0.5..4, amount: 2..20, price: 5..20}
  strip:
    - {name: lumber, product: ramp/ramps, unit: foot, per_piece: 8..40, amount: 8..200, price: 1..4}
  trip:
    - {verb: skateboard/skateboards/skateboarded/skateboarding, to: the skate park, unit: mile, distance: 0.2..8, speed: 4..12}
  rectangle:
    - {name: skate park/skate parks, unit: yard, side: 10..100}
    - {name: ramp platform/ramp platforms, unit: foot, side: 2..24}
  triangle:
    - {name: wooden panel/wooden panels, unit: foot, side: 1..14, stretch: 8}
    - {name: skateboard decal/skateboard decals, unit: inch, side: 1..8}
  circle:
    - {name: skate park mural/skate park murals, unit: foot, radius: 2..12}
    - {name: helmet sticker/helmet stickers, unit: inch, radius: 0.5..2.5}
  prism:
    - {name: concrete ledge/concrete ledges, unit: foot, side: 1..12, height: 1..3, stretch: 8}
    - {name: shipping box/shipping boxes, unit: inch, side: 5..40, height: 3..30, stretch: 8}
  cylinder:
    - {name: skateboard wheel/skateboard wheels, unit: inch, radius: 0.9..1.5, height: 1..2}
    - {name: concrete post/concrete posts, unit: inch, radius: 3..12, height: 12..48}
  asset:
    - {name: half-pipe/half-pipes, price: 1000..30000}
- id: tennis
  words: [racket, racquet, tennis ball, tennis court, wimbledon, serve]
  broader: [sports]
  item:
    - {name: tennis ball/tennis balls, box: basket/baskets, per_box: 10..150, count: 10..3000, share: 1..12}
    - {name: wristband/wristbands, box: pack/packs, per_box: 2..12, count: 2..300, share: 1..12}
    - {name: tennis sticker/tennis stickers, box: pack/packs, per_box: 2..60, count: 2..600, share: 1..60}
  goods:
    - {name: tennis ball/tennis balls, price: 0.5..3, count: 2..50}
    - {name: racket grip/racket grips, price: 2..10, count: 2..20}
    - {name: visor/visors, price: 8..28, count: 2..12}
    - {name: racket/rackets, price: 20..220, count: 2..12}
    - {name: tennis net/tennis nets, price: 70..400, count: 2..8}
  shop:
    - {name: the tennis shop}
  group:
    - {name: a tennis club, in: in, member: player/players, team: group/groups, per_team: 2..12, count: 8..300}
    - {name: a tennis league, in: in, member: player/players, team: team/teams, per_team: 4..16, count: 24..800}
  trait:
    - {name: play doubles, other: do not play doubles}
    - {name: take private lessons, other: do not take private lessons}
  event:
    - {name: a tennis final, price: 3..120, count: 15..20000}
  service:
    - {name: a tennis center, fee_name: booking fee, use: hour/hours, fee: 2..30, rate: 5..45, count: 2..20}
    - {name: a tennis coach, fee_name: sign-up fee, use: lesson/lessons, fee: 10..80, rate: 15..80, count: 2..30}
  job:
    - {doing: stringing rackets, use: hour/hours, rate: 5..20, count: 2..40, pay: 2..900}
    - {doing: helping at a tennis camp, use: hour/hours, rate: 7..20, count: 2..80, pay: 7..900}
  activity:
    - {verb: play tennis/plays tennis/played tennis/playing tennis, minutes: 10..180}
    - {verb: practice serving/practices serving/practiced serving/practicing serving, minutes: 5..75}
  task:
    - {verb: hit/hits/hit/hitting, name: serve/serves, per: minute/minutes, rate: 2..10, count: 6..250, time: 2..45}
    - {verb: pick up/picks up/picked up/picking up, name: tennis ball/tennis balls, per: minute/minutes, rate: 4..40, count: 8..500, time: 2..45}
  score:
    - {verb: score/scores/scored/scoring, name: point/points, round: match/matches, per_round: 10..110, count: 20..2500}
    - {verb: hit/hits/hit/hitting, name: ace/aces, round: match/matches, per_round: 1..15, count: 2..250}
  stuff:
    - {name: trail mix, box: bag/bags, unit: pound, per_box: 0.25..3, amount: 0.25..15, price: 3..12}
  liquid:
    - {name: water, vessel: cooler/coolers, box: bottle/bottles, unit: quart, per_box: 0.25..2, amount: 2..40, price: 0.2..2}
  strip:
    - {name: ribbon, product: award/awards, unit: foot, per_piece: 1..3, amount: 2..100, price: 0.1..0.7}
  trip:
    - {verb: walk/walks/walked/walking, to: the tennis court, unit: mile, distance: 0.1..4, speed: 2..4}
    - {verb: travel/travels/traveled/traveling, to: the tennis tournament, unit: mile, distance: 3..250, speed: 20..65}
  rectangle:
    - {name: practice court/practice courts, unit: foot, side: 24..120}
    - {name: practice wall/practice walls, unit: foot, side: 8..40}
    - {name: tennis poster/tennis posters, unit: inch, side: 8..40}
  triangle:
    - {name: sun shade/sun shades, unit: foot, side: 6..24}
    - {name: club pennant/club pennants, unit: inch, side: 4..30, stretch: 8}
  circle:
    - {name: practice target/practice targets, unit: foot, radius: 1..6}
    - {name: trophy plate/trophy plates, unit: inch, radius: 3..10}
  prism:
    - {name: ball crate/ball crates, unit: inch, side: 14..36, height: 12..36}
    - {name: storage chest/storage chests, unit: foot, side: 1.5..6, height: 1.5..3.5}
  cylinder:
    - {name: tennis ball can/tennis ball cans, unit: inch, radius: 1.3..2, height: 8..12}
    - {name: ball bucket/ball buckets, unit: inch, radius: 4..9, height: 9..20}
  asset:
    - {name: ball machine/ball machines, price: 400..7000}
- id: gymnastics
  words: [gymnast, tumbling, cartwheels, balance beam, acrobatics, trampoline, vault, exercise, fitness]
  broader: [sports]
  item:
    - {name: hair tie/hair ties, box: pack/packs, per_box: 2..100, count: 2..2000, share: 1..12}
    - {name: gymnastics sticker/gymnastics stickers, box: pack/packs, per_box: 2..50, count: 2..600, share: 1..60}
    - {name: foam cube/foam cubes, box: bag/bags, per_box: 10..100, count: 20..8000}
  goods:
    - {name: hair tie/hair ties, price: 0.1..2, count: 2..50}
    - {name: chalk block/chalk blocks, price: 1..6, count: 2..50}
    - {name: hula hoop/hula hoops, price: 5..35, count: 2..15}
    - {name: leotard/leotards, price: 15..90, count: 2..25}
    - {name: tumbling mat/tumbling mats, price: 50..500, count: 2..8}
  shop:
    - {name: the gymnastics shop}
  group:
    - {name: a gymnastics club, in: in, member: gymnast/gymnasts, team: group/groups, per_team: 2..12, count: 8..250}
    - {name: a gymnastics league, in: in, member: gymnast/gymnasts, team: team/teams, per_team: 4..20, count: 24..800}
  trait:
    - {name: can do a backflip, other: cannot do a backflip}
    - {name: compete on the vault, other: do not compete on the vault}
  event:
    - {name: a gymnastics meet, price: 2..50, count: 15..12000}
  service:
    - {name: a gymnastics school, fee_name: sign-up fee, use: class/classes, fee: 10..90, rate: 8..40, count: 2..50}
    - {name: a trampoline gym, fee_name: membership fee, use: hour/hours, fee: 5..50, rate: 5..22, count: 2..30}
  job:
    - {doing: helping coach gymnastics, use: hour/hours, rate: 8..22, count: 2..60, pay: 8..900}
  activity:
    - {verb: practice tumbling/practices tumbling/practiced tumbling/practicing tumbling, minutes: 5..120}
    - {verb: stretch/stretches/stretched/stretching, minutes: 2..45}
  task:
    - {verb: do/does/did/doing, name: cartwheel/cartwheels, per: minute/minutes, rate: 2..15, count: 4..100, time: 2..45}
    - {verb: clean/cleans/cleaned/cleaning, name: gym mat/gym mats, per: hour/hours, rate: 4..30, count: 6..120, time: 2..10}
  score:
    - {verb: do/does/did/doing, name: cartwheel/cartwheels, round: practice/practices, per_round: 2..50, count: 4..900}
    - {verb: win/wins/won/winning, name: medal/medals, round: meet/meets, per_round: 1..5, count: 2..60}
  stuff:
    - {name: gym chalk, box: tub/tubs, unit: pound, per_box: 0.25..5, amount: 0.25..8, price: 5..20}
  liquid:
    - {name: water, vessel: jug/jugs, box: bottle/bottles, unit: cup, per_box: 1..4, amount: 2..40, price: 0.3..3}
  strip:
    - {name: satin ribbon, product: ribbon wand/ribbon wands, unit: yard, per_piece: 2..7, amount: 3..150, price: 0.3..3}
  trip:
    - {verb: bike/bikes/biked/biking, to: the gym, unit: mile, distance: 0.3..10, speed: 6..15}
    - {verb: travel/travels/traveled/traveling, to: the gymnastics meet, unit: mile, distance: 3..300, speed: 20..65}
  rectangle:
    - {name: tumbling mat/tumbling mats, unit: foot, side: 2..18, stretch: 8}
    - {name: practice floor/practice floors, unit: foot, side: 15..60}
  triangle:
    - {name: team pennant/team pennants, unit: inch, side: 4..30, stretch: 8}
  circle:
    - {name: trampoline/trampolines, unit: foot, radius: 1.5..8}
    - {name: gymnastics hoop/gymnastics hoops, unit: inch, radius: 10..18}
  prism:
    - {name: foam block/foam blocks, unit: inch, side: 4..48, height: 3..24}
    - {name: foam pit/foam pits, unit: foot, side: 8..24, height: 3..8}
  cylinder:
    - {name: foam roller/foam rollers, unit: inch, radius: 2..4, height: 10..36}
  asset:
    - {name: balance beam/balance beams, price: 300..7000}
