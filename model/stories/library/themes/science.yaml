- id: space
  words: [astronomy, planets, rockets, astronauts, stars, moon, planetarium]
  broader: [science]
  item:
    - {name: star sticker/star stickers, box: envelope/envelopes, per_box: 2..100, count: 2..5000, share: 1..60}
    - {name: planet card/planet cards, box: pack/packs, per_box: 2..40, count: 2..1500, share: 1..60}
    - {name: model rocket/model rockets, box: box/boxes, per_box: 2..8, count: 2..30, share: 1..4}
  goods:
    - {name: moon sticker/moon stickers, price: 0.25..2, count: 2..50}
    - {name: star chart/star charts, price: 2..12, count: 2..20}
    - {name: space poster/space posters, price: 5..20, count: 2..15}
    - {name: rocket kit/rocket kits, price: 10..60, count: 2..12}
    - {name: telescope/telescopes, price: 60..600, count: 2..6}
  shop:
    - {name: the planetarium gift shop}
  group:
    - {name: a space club, in: in, member: member/members, team: team/teams, per_team: 2..10, count: 8..120}
    - {name: a space camp, in: at, member: camper/campers, team: crew/crews, per_team: 4..16, count: 20..600}
  trait:
    - {name: have used a telescope, other: have not used a telescope}
    - {name: want to be astronauts, other: do not want to be astronauts}
  event:
    - {name: a planetarium show, price: 2..20, count: 15..600}
  service:
    - {name: a planetarium, fee_name: membership fee, use: show/shows, fee: 5..50, rate: 2..15, count: 2..24}
    - {name: a space camp, fee_name: sign-up fee, use: day/days, fee: 20..150, rate: 25..120, count: 2..14}
  job:
    - {doing: helping at the planetarium, use: hour/hours, rate: 7..18, count: 2..50, pay: 7..900}
  activity:
    - {verb: look at the stars/looks at the stars/looked at the stars/looking at the stars, minutes: 5..120}
    - {verb: work on a model rocket/works on a model rocket/worked on a model rocket/working on a model rocket, minutes: 10..180}
  task:
    - {verb: paint/paints/painted/painting, name: model planet/model planets, per: hour/hours, rate: 2..8, count: 4..64, time: 2..10}
    - {verb: cut out/cuts out/cut out/cutting out, name: paper star/paper stars, per: minute/minutes, rate: 2..5, count: 6..200, time: 2..45}
  score:
    - {verb: spot/spots/spotted/spotting, name: shooting star/shooting stars, round: meteor shower/meteor showers, per_round: 2..60, count: 4..400}
  stuff:
    - {name: modeling clay, box: tub/tubs, unit: pound, per_box: 0.25..5, amount: 0.25..25, price: 2..9}
    - {name: freeze-dried fruit, box: pouch/pouches, unit: ounce, per_box: 0.5..3, amount: 2..48, price: 2..6}
  liquid:
    - {name: glow paint, vessel: jug/jugs, box: jar/jars, unit: cup, per_box: 0.25..2, amount: 1..16, price: 3..15}
  strip:
    - {name: string, product: planet mobile/planet mobiles, unit: yard, per_piece: 0.5..5, amount: 1..80, price: 0.05..0.5}
    - {name: cardboard tubing, product: model rocket/model rockets, unit: foot, per_piece: 0.5..3, amount: 1..40, price: 0.5..4}
  trip:
    - {verb: travel/travels/traveled/traveling, to: the planetarium, unit: mile, distance: 2..150, speed: 15..60}
    - {verb: fly/flies/flew/flying, to: space camp, unit: mile, distance: 200..2500, speed: 250..600}
  rectangle:
    - {name: solar panel/solar panels, unit: foot, side: 2..20}
    - {name: star map/star maps, unit: inch, side: 6..48}
  triangle:
    - {name: model rocket fin/model rocket fins, unit: inch, side: 1..8}
  circle:
    - {name: moon poster/moon posters, unit: inch, radius: 3..20}
  prism:
    - {name: rocket display case/rocket display cases, unit: inch, side: 6..24, height: 12..48}
  cylinder:
    - {name: telescope tube/telescope tubes, unit: inch, radius: 1.5..6, height: 12..60}
  asset:
    - {name: planetarium projector/planetarium projectors, price: 5000..200000}

- id: robots
  words: [robot, robotics, coding, computers, technology, engineering, electronics]
  broader: [science]
  item:
    - {name: gear/gears, box: bag/bags, per_box: 2..50, count: 2..2000, share: 1..12}
    - {name: screw/screws, box: box/boxes, per_box: 5..200, count: 2..50000}
    - {name: battery/batteries, box: pack/packs, per_box: 2..24, count: 2..500}
  goods:
    - {name: gear/gears, price: 0.25..3, count: 2..50}
    - {name: robot wheel/robot wheels, price: 1..8, count: 2..40}
    - {name: robot motor/robot motors, price: 3..25, count: 2..15}
    - {name: toy robot/toy robots, price: 12..70, count: 2..12}
    - {name: robot kit/robot kits, price: 40..450, count: 2..8}
  shop:
    - {name: the hobby shop}
  group:
    - {name: a robot club, in: in, member: member/members, team: team/teams, per_team: 2..8, count: 8..100}
    - {name: a robotics league, in: in, member: student/students, team: team/teams, per_team: 3..15, count: 24..1200}
  trait:
    - {name: have built a robot, other: have not built a robot}
    - {name: know how to code, other: do not know how to code}
  event:
    - {name: a robot contest, price: 2..25, count: 15..5000}
  service:
    - {name: a coding school, fee_name: sign-up fee, use: lesson/lessons, fee: 10..80, rate: 8..45, count: 2..24}
    - {name: a robot workshop, fee_name: entry fee, use: hour/hours, fee: 2..30, rate: 2..15, count: 2..10}
  job:
    - {doing: helping in a coding class, use: hour/hours, rate: 7..20, count: 2..40, pay: 7..900}
  activity:
    - {verb: work on a robot/works on a robot/worked on a robot/working on a robot, minutes: 10..180}
    - {verb: write code/writes code/wrote code/writing code, minutes: 10..150}
  task:
    - {verb: sort/sorts/sorted/sorting, name: robot part/robot parts, per: minute/minutes, rate: 2..25, count: 6..800, time: 2..45}
    - {verb: test/tests/tested/testing, name: robot motor/robot motors, per: hour/hours, rate: 4..30, count: 8..200, time: 2..10}
  score:
    - {verb: score/scores/scored/scoring, name: point/points, round: round/rounds, per_round: 2..150, count: 6..1500}
  stuff:
    - {name: modeling clay, box: bag/bags, unit: pound, per_box: 0.25..5, amount: 0.25..25, price: 2..9}
  liquid:
    - {name: silver paint, vessel: can/cans, box: jar/jars, unit: cup, per_box: 0.25..2, amount: 1..16, price: 2..12}
  strip:
    - {name: wire, product: robot/robots, unit: foot, per_piece: 0.5..12, amount: 1..200, price: 0.1..1}
    - {name: plastic tubing, product: robot arm/robot arms, unit: inch, per_piece: 3..18, amount: 6..240, price: 0.05..0.3}
  trip:
    - {verb: travel/travels/traveled/traveling, to: the robot contest, unit: mile, distance: 3..300, speed: 20..65}
    - {verb: fly/flies/flew/flying, to: the national robot contest, unit: mile, distance: 200..2500, speed: 250..600}
  rectangle:
    - {name: robot arena/robot arenas, unit: foot, side: 4..30}
    - {name: circuit board/circuit boards, unit: inch, side: 1..12}
  triangle:
    - {name: metal plate/metal plates, unit: inch, side: 2..20, stretch: 8}
  circle:
    - {name: robot wheel/robot wheels, unit: inch, radius: 0.5..6}
    - {name: robot track/robot tracks, unit: foot, radius: 2..20}
  prism:
    - {name: parts box/parts boxes, unit: inch, side: 4..24, height: 2..12}
  cylinder:
    - {name: robot body/robot bodies, unit: inch, radius: 2..12, height: 4..36}
  asset:
    - {name: factory robot/factory robots, price: 10000..150000}

- id: dinosaurs
  words: [dinosaur, fossils, prehistoric, paleontology, t rex, museum]
  broader: [science, animals]
  item:
    - {name: toy dinosaur/toy dinosaurs, box: bag/bags, per_box: 2..24, count: 2..400, share: 1..12}
    - {name: fossil/fossils, box: box/boxes, per_box: 2..30, count: 2..500, share: 1..12}
    - {name: dinosaur card/dinosaur cards, box: pack/packs, per_box: 2..50, count: 2..3000, share: 1..60}
  goods:
    - {name: dinosaur sticker/dinosaur stickers, price: 0.25..2, count: 2..50}
    - {name: toy dinosaur/toy dinosaurs, price: 2..15, count: 2..20}
    - {name: dinosaur book/dinosaur books, price: 5..25, count: 2..15}
    - {name: fossil kit/fossil kits, price: 10..50, count: 2..12}
    - {name: model skeleton/model skeletons, price: 40..400, count: 2..5}
  shop:
    - {name: the museum gift shop}
  group:
    - {name: a dinosaur club, in: in, member: member/members, team: team/teams, per_team: 2..10, count: 8..100}
    - {name: a fossil camp, in: at, member: camper/campers, team: crew/crews, per_team: 3..15, count: 15..300}
  trait:
    - {name: have found a fossil, other: have not found a fossil}
    - {name: have seen a dinosaur skeleton, other: have not seen a dinosaur skeleton}
  event:
    - {name: a dinosaur show, price: 3..35, count: 15..10000}
  service:
    - {name: a fossil park, fee_name: entry fee, use: hour/hours, fee: 2..25, rate: 2..15, count: 2..8}
    - {name: a dinosaur camp, fee_name: sign-up fee, use: day/days, fee: 10..60, rate: 12..60, count: 2..15}
  job:
    - {doing: helping at the dinosaur museum, use: hour/hours, rate: 7..18, count: 2..50, pay: 7..900}
  activity:
    - {verb: dig for fossils/digs for fossils/dug for fossils/digging for fossils, minutes: 10..180}
    - {verb: read about dinosaurs/reads about dinosaurs/read about dinosaurs/reading about dinosaurs, minutes: 5..90}
  task:
    - {verb: clean/cleans/cleaned/cleaning, name: fossil/fossils, per: hour/hours, rate: 2..15, count: 4..120, time: 2..10}
    - {verb: sort/sorts/sorted/sorting, name: dinosaur card/dinosaur cards, per: minute/minutes, rate: 3..30, count: 6..600, time: 2..45}
  score:
    - {verb: find/finds/found/finding, name: fossil/fossils, round: week/weeks, per_round: 2..30, count: 4..300}
  stuff:
    - {name: plaster, box: bag/bags, unit: pound, per_box: 0.5..25, amount: 0.5..60, price: 0.5..3}
    - {name: modeling clay, box: tub/tubs, unit: pound, per_box: 0.25..5, amount: 0.25..25, price: 2..9}
  liquid:
    - {name: green paint, vessel: jug/jugs, box: jar/jars, unit: cup, per_box: 0.25..2, amount: 1..16, price: 1..6}
  strip:
    - {name: wire, product: model skeleton/model skeletons, unit: foot, per_piece: 1..12, amount: 2..150, price: 0.1..1}
    - {name: green felt, product: dinosaur costume/dinosaur costumes, unit: yard, per_piece: 0.5..4, amount: 1..40, price: 2..10}
  trip:
    - {verb: hike/hikes/hiked/hiking, to: the fossil dig, unit: mile, distance: 0.5..10, speed: 1.5..4}
    - {verb: travel/travels/traveled/traveling, to: the dinosaur museum, unit: mile, distance: 5..300, speed: 25..110}
  rectangle:
    - {name: fossil pit/fossil pits, unit: foot, side: 3..60}
    - {name: dinosaur poster/dinosaur posters, unit: inch, side: 8..48}
  triangle:
    - {name: model dinosaur tooth/model dinosaur teeth, unit: inch, side: 1..10}
  circle:
    - {name: fossil pit/fossil pits, unit: foot, radius: 2..15}
  prism:
    - {name: fossil crate/fossil crates, unit: foot, side: 1..8, height: 1.5..5}
  cylinder:
    - {name: plaster bucket/plaster buckets, unit: inch, radius: 3..8, height: 6..18}
  asset:
    - {name: robot dinosaur/robot dinosaurs, price: 3000..80000}

- id: science fair
  words: [experiments, lab, laboratory, chemistry, scientist, science project]
  broader: [science]
  item:
    - {name: test tube/test tubes, box: rack/racks, per_box: 4..24, count: 2..500}
    - {name: magnet/magnets, box: box/boxes, per_box: 2..40, count: 2..600, share: 1..12}
    - {name: bean seed/bean seeds, box: packet/packets, per_box: 5..100, count: 2..5000, share: 1..60}
  goods:
    - {name: test tube/test tubes, price: 0.5..3, count: 2..50}
    - {name: magnet/magnets, price: 1..8, count: 2..40}
    - {name: display board/display boards, price: 3..15, count: 2..15}
    - {name: science kit/science kits, price: 12..60, count: 2..12}
    - {name: microscope/microscopes, price: 50..500, count: 2..4}
  shop:
    - {name: the science supply store}
  group:
    - {name: a science camp, in: at, member: camper/campers, team: team/teams, per_team: 2..12, count: 20..600}
    - {name: a science club, in: in, member: member/members, team: group/groups, per_team: 2..12, count: 8..100}
  trait:
    - {name: have won a ribbon, other: have not won a ribbon}
    - {name: own a microscope, other: do not own a microscope}
  event:
    - {name: a science show, price: 2..20, count: 15..2000}
  service:
    - {name: a science museum, fee_name: membership fee, use: workshop/workshops, fee: 5..50, rate: 3..20, count: 2..20}
    - {name: a print shop, fee_name: setup fee, use: poster/posters, fee: 2..20, rate: 2..15, count: 2..30}
  job:
    - {doing: cleaning the science lab, use: hour/hours, rate: 6..16, count: 2..30, pay: 6..900}
  activity:
    - {verb: work on a science project/works on a science project/worked on a science project/working on a science project, minutes: 10..180}
  task:
    - {verb: label/labels/labeled/labeling, name: test tube/test tubes, per: minute/minutes, rate: 2..8, count: 6..200, time: 2..45}
    - {verb: test/tests/tested/testing, name: water sample/water samples, per: hour/hours, rate: 3..20, count: 6..150, time: 2..10}
  score:
    - {verb: earn/earns/earned/earning, name: point/points, round: quiz round/quiz rounds, per_round: 2..50, count: 6..500}
  stuff:
    - {name: baking soda, box: box/boxes, unit: pound, per_box: 0.25..4, amount: 0.25..10, price: 0.75..3}
    - {name: salt, box: jar/jars, unit: ounce, per_box: 1..26, amount: 2..80, price: 0.05..0.3}
  liquid:
    - {name: vinegar, vessel: jug/jugs, box: beaker/beakers, unit: cup, per_box: 0.25..3, amount: 1..20, price: 0.15..1}
    - {name: pure water, vessel: tank/tanks, box: bottle/bottles, unit: gallon, per_box: 0.25..1, amount: 2..50, price: 1..3}
  strip:
    - {name: copper wire, product: circuit/circuits, unit: foot, per_piece: 0.25..4, amount: 1..100, price: 0.1..1.5}
    - {name: ribbon, product: award/awards, unit: yard, per_piece: 0.25..1, amount: 0.5..50, price: 0.5..4}
  trip:
    - {verb: travel/travels/traveled/traveling, to: the state science fair, unit: mile, distance: 5..300, speed: 25..65}
    - {verb: fly/flies/flew/flying, to: the national science fair, unit: mile, distance: 200..2500, speed: 250..600}
  rectangle:
    - {name: display board/display boards, unit: inch, side: 12..48}
    - {name: lab table/lab tables, unit: foot, side: 2..8}
  triangle:
    - {name: warning sign/warning signs, unit: inch, side: 3..20}
  circle:
    - {name: petri dish/petri dishes, unit: inch, radius: 1..3}
  prism:
    - {name: terrarium/terrariums, unit: inch, side: 6..30, height: 6..24}
  cylinder:
    - {name: beaker/beakers, unit: inch, radius: 1..4, height: 3..10}
  asset:
    - {name: lab microscope/lab microscopes, price: 800..20000}

- id: building
  words: [construction, carpentry, woodworking, tools, bricks, treehouse, architecture, home]
  broader: [science]
  item:
    - {name: nail/nails, box: box/boxes, per_box: 10..500, count: 2..100000}
    - {name: toy brick/toy bricks, box: tub/tubs, per_box: 10..1000, count: 2..100000, share: 1..60}
    - {name: tile/tiles, box: box/boxes, per_box: 4..50, count: 2..5000}
    - {name: wooden block/wooden blocks, box: bin/bins, per_box: 2..60, count: 2..800, share: 1..12}
  goods:
    - {name: brick/bricks, price: 0.5..2, count: 2..1000}
    - {name: wooden board/wooden boards, price: 2..18, count: 2..25}
    - {name: hammer/hammers, price: 7..30, count: 2..12}
    - {name: toolbox/toolboxes, price: 15..80, count: 2..10}
    - {name: ladder/ladders, price: 50..350, count: 2..6}
  shop:
    - {name: the hardware store}
  group:
    - {name: a building club, in: in, member: member/members, team: team/teams, per_team: 2..10, count: 8..100}
    - {name: a home-building charity, in: at, member: volunteer/volunteers, team: crew/crews, per_team: 3..20, count: 15..400}
  trait:
    - {name: have used a saw, other: have not used a saw}
    - {name: bring their own tools, other: do not bring their own tools}
  event:
    - {name: a woodworking fair, price: 3..25, count: 20..10000}
  service:
    - {name: a tool rental shop, fee_name: booking fee, use: day/days, fee: 2..40, rate: 3..40, count: 2..14}
    - {name: a wood shop, fee_name: sign-up fee, use: class/classes, fee: 5..50, rate: 5..30, count: 2..20}
  job:
    - {doing: painting fences, use: hour/hours, rate: 6..20, count: 2..40, pay: 6..900}
  activity:
    - {verb: work on a treehouse/works on a treehouse/worked on a treehouse/working on a treehouse, minutes: 15..240}
    - {verb: sand boards/sands boards/sanded boards/sanding boards, minutes: 5..90}
  task:
    - {verb: hammer/hammers/hammered/hammering, name: nail/nails, per: minute/minutes, rate: 2..8, count: 6..300, time: 2..45}
    - {verb: paint/paints/painted/painting, name: board/boards, per: hour/hours, rate: 3..20, count: 6..160, time: 2..10}
  score:
    - {verb: build/builds/built/building, name: birdhouse/birdhouses, round: week/weeks, per_round: 2..10, count: 4..100}
  stuff:
    - {name: sand, box: bag/bags, unit: pound, per_box: 5..50, amount: 5..150, price: 0.1..0.6}
  liquid:
    - {name: paint, vessel: bucket/buckets, box: can/cans, unit: quart, per_box: 0.5..4, amount: 2..20, price: 5..18}
    - {name: wood glue, vessel: jug/jugs, box: bottle/bottles, unit: cup, per_box: 0.25..2, amount: 1..16, price: 2..8}
  strip:
    - {name: lumber, product: shelf/shelves, unit: foot, per_piece: 1..8, amount: 2..200, price: 0.5..6}
    - {name: rope, product: swing/swings, unit: yard, per_piece: 2..8, amount: 4..80, price: 0.5..5}
  trip:
    - {verb: travel/travels/traveled/traveling, to: the lumberyard, unit: mile, distance: 1..80, speed: 15..60}
  rectangle:
    - {name: deck/decks, unit: foot, side: 5..40, stretch: 8}
    - {name: tile/tiles, unit: inch, side: 2..24}
  triangle:
    - {name: roof panel/roof panels, unit: foot, side: 3..24}
  circle:
    - {name: patio/patios, unit: foot, radius: 3..20}
  prism:
    - {name: shed/sheds, unit: foot, side: 5..16, height: 6..12}
    - {name: wooden box/wooden boxes, unit: inch, side: 3..36, height: 2..24, stretch: 8}
  cylinder:
    - {name: concrete post/concrete posts, unit: inch, radius: 3..12, height: 12..96}
  asset:
    - {name: dump truck/dump trucks, price: 25000..180000}
