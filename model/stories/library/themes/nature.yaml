- id: gardening
  words: [garden, plants, flowers, seeds, vegetables, planting, spring]
  broader: [nature, outdoors]
  item:
    - {name: seed/seeds, box: packet/packets, per_box: 5..200, count: 2..100000, share: 1..60}
    - {name: tulip bulb/tulip bulbs, box: bag/bags, per_box: 2..50, count: 2..3000, share: 1..25}
    - {name: tomato/tomatoes, box: basket/baskets, per_box: 3..40, count: 2..600, share: 1..12}
    - {name: flower/flowers, box: bucket/buckets, per_box: 2..24, count: 2..400, share: 1..25}
  goods:
    - {name: seed packet/seed packets, price: 0.5..4, count: 2..50}
    - {name: flowerpot/flowerpots, price: 2..15, count: 2..20}
    - {name: watering can/watering cans, price: 6..25, count: 2..6}
    - {name: apple tree/apple trees, price: 20..90, count: 2..12}
    - {name: garden bench/garden benches, price: 80..500, count: 2..8}
  shop:
    - {name: the garden center}
  group:
    - {name: a garden club, in: in, member: member/members, team: team/teams, per_team: 2..12, count: 8..150}
    - {name: a community garden, in: at, member: gardener/gardeners, team: group/groups, per_team: 2..15, count: 12..500}
  trait:
    - {name: grow tomatoes, other: do not grow tomatoes}
    - {name: wear sun hats, other: do not wear sun hats}
  event:
    - {name: a flower show, price: 2..25, count: 15..8000}
  service:
    - {name: a gardening teacher, fee_name: sign-up fee, use: lesson/lessons, fee: 5..50, rate: 4..25, count: 2..20}
    - {name: a community garden, fee_name: membership fee, use: month/months, fee: 2..50, rate: 2..15, count: 2..24}
  job:
    - {doing: weeding gardens, use: hour/hours, rate: 5..18, count: 2..40, pay: 2..900}
  activity:
    - {verb: pull weeds/pulls weeds/pulled weeds/pulling weeds, minutes: 5..120}
    - {verb: water the garden/waters the garden/watered the garden/watering the garden, minutes: 5..60}
  task:
    - {verb: plant/plants/planted/planting, name: seed/seeds, per: minute/minutes, rate: 2..20, count: 6..600, time: 2..45}
    - {verb: plant/plants/planted/planting, name: flower/flowers, per: hour/hours, rate: 6..60, count: 12..500, time: 2..10}
  score:
    - {verb: pick/picks/picked/picking, name: tomato/tomatoes, round: week/weeks, per_round: 2..60, count: 4..700}
  stuff:
    - {name: potting soil, box: bag/bags, unit: pound, per_box: 1..50, amount: 1..200, price: 0.25..2}
    - {name: grass seed, box: bag/bags, unit: pound, per_box: 0.25..10, amount: 0.25..60, price: 2..8}
  liquid:
    - {name: liquid plant food, vessel: jug/jugs, box: bottle/bottles, unit: cup, per_box: 0.25..4, amount: 0.5..20, price: 0.5..4}
  strip:
    - {name: twine, product: hanging basket/hanging baskets, unit: foot, per_piece: 2..12, amount: 1..200, price: 0.05..0.25}
    - {name: wire fencing, product: plant cage/plant cages, unit: yard, per_piece: 0.5..3, amount: 1..60, price: 2..10}
  trip:
    - {verb: walk/walks/walked/walking, to: the community garden, unit: mile, distance: 0.25..4, speed: 2..4}
    - {verb: bike/bikes/biked/biking, to: the garden center, unit: mile, distance: 0.5..15, speed: 5..15}
  rectangle:
    - {name: garden/gardens, unit: foot, side: 3..80, stretch: 8}
    - {name: flower bed/flower beds, unit: foot, side: 3..24, stretch: 8}
  triangle:
    - {name: herb garden/herb gardens, unit: foot, side: 3..20}
  circle:
    - {name: flower bed/flower beds, unit: foot, radius: 2..20}
  prism:
    - {name: planter box/planter boxes, unit: inch, side: 6..36, height: 5..24, stretch: 8}
  cylinder:
    - {name: rain barrel/rain barrels, unit: inch, radius: 8..16, height: 24..48}
  asset:
    - {name: garden tractor/garden tractors, price: 1500..12000}

- id: farm
  words: [farming, farmer, barn, chickens, cows, harvest, orchard]
  broader: [nature, animals, outdoors]
  item:
    - {name: egg/eggs, box: basket/baskets, per_box: 4..60, count: 2..5000, share: 1..12}
    - {name: apple/apples, box: basket/baskets, per_box: 3..60, count: 2..5000, share: 1..12}
    - {name: carrot/carrots, box: bag/bags, per_box: 2..30, count: 2..2000, share: 1..12}
    - {name: pumpkin seed/pumpkin seeds, box: packet/packets, per_box: 5..100, count: 5..100000, share: 1..60}
  goods:
    - {name: peach/peaches, price: 0.25..2, count: 2..50}
    - {name: pumpkin/pumpkins, price: 2..12, count: 2..20}
    - {name: hay bale/hay bales, price: 5..20, count: 2..25}
    - {name: chicken feeder/chicken feeders, price: 12..60, count: 2..6}
    - {name: wheelbarrow/wheelbarrows, price: 60..300, count: 2..6}
  shop:
    - {name: the farm store}
  group:
    - {name: a farm club, in: in, member: member/members, team: team/teams, per_team: 2..12, count: 8..150}
    - {name: a farm camp, in: at, member: camper/campers, team: group/groups, per_team: 3..20, count: 15..400}
  trait:
    - {name: have milked a cow, other: have not milked a cow}
    - {name: wear boots, other: do not wear boots}
  event:
    - {name: a county fair, price: 2..25, count: 20..30000}
  service:
    - {name: a riding school, fee_name: sign-up fee, use: riding lesson/riding lessons, fee: 5..50, rate: 15..60, count: 2..24}
    - {name: an apple orchard, fee_name: entry fee, use: basket/baskets, fee: 2..15, rate: 2..15, count: 2..15}
  job:
    - {doing: helping on a farm, use: hour/hours, rate: 6..18, count: 2..60, pay: 6..900}
  activity:
    - {verb: feed the animals/feeds the animals/fed the animals/feeding the animals, minutes: 5..90}
    - {verb: clean the barn/cleans the barn/cleaned the barn/cleaning the barn, minutes: 15..180}
  task:
    - {verb: pick/picks/picked/picking, name: apple/apples, per: minute/minutes, rate: 2..15, count: 6..900, time: 2..45}
    - {verb: fill/fills/filled/filling, name: egg carton/egg cartons, per: hour/hours, rate: 10..90, count: 20..500, time: 2..10}
  score:
    - {verb: collect/collects/collected/collecting, name: egg/eggs, round: week/weeks, per_round: 5..200, count: 10..3000}
  stuff:
    - {name: chicken feed, box: bag/bags, unit: pound, per_box: 1..50, amount: 1..200, price: 0.25..1.5}
    - {name: cheese, box: package/packages, unit: pound, per_box: 0.25..5, amount: 0.25..30, price: 3..15}
  liquid:
    - {name: milk, vessel: tank/tanks, box: jug/jugs, unit: gallon, per_box: 0.25..1, amount: 5..100, price: 2..6}
    - {name: apple cider, vessel: jug/jugs, box: bottle/bottles, unit: cup, per_box: 0.5..4, amount: 2..32, price: 0.25..2}
  strip:
    - {name: rope, product: rope ladder/rope ladders, unit: foot, per_piece: 8..40, amount: 16..300, price: 0.2..2}
    - {name: ribbon, product: prize bow/prize bows, unit: yard, per_piece: 0.25..3, amount: 0.5..50, price: 0.5..4}
  trip:
    - {verb: ride/rides/rode/riding, to: the farm, unit: mile, distance: 0.5..15, speed: 3..12}
    - {verb: travel/travels/traveled/traveling, to: the county fair, unit: mile, distance: 5..200, speed: 25..65}
  rectangle:
    - {name: goat pen/goat pens, unit: foot, side: 5..60, stretch: 8}
    - {name: cornfield/cornfields, unit: yard, side: 20..800, stretch: 8}
  triangle:
    - {name: pumpkin patch/pumpkin patches, unit: yard, side: 4..80}
  circle:
    - {name: duck pond/duck ponds, unit: foot, radius: 3..60}
  prism:
    - {name: grain bin/grain bins, unit: foot, side: 3..12, height: 3..12}
  cylinder:
    - {name: silo/silos, unit: foot, radius: 5..20, height: 20..90}
  asset:
    - {name: tractor/tractors, price: 8000..150000}

- id: pets
  words: [pet, dogs, cats, puppies, kittens, hamsters, animal shelter]
  broader: [animals, nature]
  item:
    - {name: dog treat/dog treats, box: bag/bags, per_box: 2..60, count: 2..2000, share: 1..25}
    - {name: cat toy/cat toys, box: box/boxes, per_box: 2..24, count: 2..40, share: 1..4}
    - {name: puppy sticker/puppy stickers, box: envelope/envelopes, per_box: 2..100, count: 2..5000, share: 1..60}
  goods:
    - {name: dog biscuit/dog biscuits, price: 0.25..2, count: 2..50}
    - {name: cat toy/cat toys, price: 2..12, count: 2..20}
    - {name: dog collar/dog collars, price: 6..25, count: 2..12}
    - {name: pet bed/pet beds, price: 18..90, count: 2..12}
    - {name: doghouse/doghouses, price: 70..400, count: 2..5}
  shop:
    - {name: the pet store}
  group:
    - {name: an animal shelter, in: at, member: volunteer/volunteers, team: team/teams, per_team: 2..12, count: 8..300}
    - {name: a pet club, in: in, member: member/members, team: group/groups, per_team: 2..10, count: 8..120}
  trait:
    - {name: have a dog, other: do not have a dog}
    - {name: have a cat, other: do not have a cat}
  event:
    - {name: a dog show, price: 2..30, count: 15..6000}
  service:
    - {name: a dog trainer, fee_name: sign-up fee, use: lesson/lessons, fee: 10..60, rate: 10..50, count: 2..20}
    - {name: a pet sitter, fee_name: booking fee, use: visit/visits, fee: 2..25, rate: 5..25, count: 2..30}
  job:
    - {doing: walking dogs, use: hour/hours, rate: 5..20, count: 2..40, pay: 2..900}
    - {doing: feeding cats for neighbors, use: day/days, rate: 2..15, count: 2..30, pay: 2..900}
  activity:
    - {verb: walk the dog/walks the dog/walked the dog/walking the dog, minutes: 5..90}
    - {verb: play with the kitten/plays with the kitten/played with the kitten/playing with the kitten, minutes: 5..60}
  task:
    - {verb: make/makes/made/making, name: dog treat/dog treats, per: hour/hours, rate: 10..80, count: 20..500, time: 2..10}
    - {verb: fill/fills/filled/filling, name: food bowl/food bowls, per: minute/minutes, rate: 2..5, count: 6..80, time: 2..45}
  score:
    - {verb: bake/bakes/baked/baking, name: dog treat/dog treats, round: week/weeks, per_round: 6..60, count: 12..600}
  stuff:
    - {name: dog food, box: bag/bags, unit: pound, per_box: 1..40, amount: 0.5..200, price: 1..5}
    - {name: birdseed, box: bag/bags, unit: pound, per_box: 0.25..10, amount: 0.25..60, price: 0.75..4}
  liquid:
    - {name: dog shampoo, vessel: jug/jugs, box: bottle/bottles, unit: cup, per_box: 0.25..4, amount: 1..16, price: 1..8}
  strip:
    - {name: rope, product: tug toy/tug toys, unit: foot, per_piece: 1..4, amount: 2..100, price: 0.25..2}
    - {name: ribbon, product: bow/bows, unit: yard, per_piece: 0.25..1, amount: 0.5..30, price: 0.5..4}
  trip:
    - {verb: walk/walks/walked/walking, to: the dog park, unit: mile, distance: 0.25..4, speed: 2..4}
    - {verb: travel/travels/traveled/traveling, to: the dog show, unit: mile, distance: 3..250, speed: 20..65}
  rectangle:
    - {name: dog pen/dog pens, unit: foot, side: 3..40}
    - {name: pet blanket/pet blankets, unit: inch, side: 12..60}
  triangle:
    - {name: dog bandanna/dog bandannas, unit: inch, side: 6..28}
  circle:
    - {name: dog bed/dog beds, unit: inch, radius: 8..24}
  prism:
    - {name: fish tank/fish tanks, unit: inch, side: 8..48, height: 8..24}
  cylinder:
    - {name: treat jar/treat jars, unit: inch, radius: 2..6, height: 4..12}
  asset:
    - {name: pet grooming van/pet grooming vans, price: 15000..90000}

- id: zoo
  words: [zookeeper, wild animals, lions, elephants, monkeys, safari, wildlife]
  broader: [animals, nature]
  item:
    - {name: animal card/animal cards, box: pack/packs, per_box: 2..50, count: 2..2000, share: 1..60}
    - {name: toy animal/toy animals, box: bag/bags, per_box: 2..24, count: 2..300, share: 1..12}
    - {name: zoo sticker/zoo stickers, box: pack/packs, per_box: 4..250, count: 10..20000, share: 1..60}
  goods:
    - {name: zoo postcard/zoo postcards, price: 0.5..3, count: 2..50}
    - {name: animal mask/animal masks, price: 2..12, count: 2..20}
    - {name: stuffed tiger/stuffed tigers, price: 8..35, count: 2..12}
    - {name: zoo sweatshirt/zoo sweatshirts, price: 20..55, count: 2..12}
    - {name: giant stuffed giraffe/giant stuffed giraffes, price: 70..300, count: 2..3}
  shop:
    - {name: the zoo gift shop}
  group:
    - {name: a zoo camp, in: at, member: camper/campers, team: group/groups, per_team: 3..15, count: 12..300}
    - {name: a zoo, in: at, member: volunteer/volunteers, team: team/teams, per_team: 2..20, count: 12..900}
  trait:
    - {name: have fed a giraffe, other: have not fed a giraffe}
    - {name: like the lions best, other: like another animal best}
  event:
    - {name: a sea lion show, price: 2..20, count: 15..2000}
    - {name: a zoo festival, price: 5..40, count: 50..15000}
  service:
    - {name: a zoo camp, fee_name: sign-up fee, use: day/days, fee: 10..60, rate: 12..60, count: 2..20}
    - {name: a children's zoo, fee_name: entry fee, use: pony ride/pony rides, fee: 2..15, rate: 2..10, count: 2..10}
  job:
    - {doing: helping at the zoo camp, use: hour/hours, rate: 7..16, count: 2..60, pay: 7..900}
  activity:
    - {verb: watch the monkeys/watches the monkeys/watched the monkeys/watching the monkeys, minutes: 5..60}
    - {verb: explore the zoo/explores the zoo/explored the zoo/exploring the zoo, minutes: 30..240}
  task:
    - {verb: fold/folds/folded/folding, name: zoo map/zoo maps, per: minute/minutes, rate: 2..12, count: 6..500, time: 2..45}
    - {verb: paint/paints/painted/painting, name: animal mask/animal masks, per: hour/hours, rate: 2..10, count: 4..80, time: 2..10}
  score:
    - {verb: take/takes/took/taking, name: animal photo/animal photos, round: zoo visit/zoo visits, per_round: 3..80, count: 6..900}
  stuff:
    - {name: goat feed, box: bag/bags, unit: pound, per_box: 0.25..25, amount: 0.25..200, price: 0.5..3}
    - {name: rabbit food, box: bag/bags, unit: pound, per_box: 1..20, amount: 1..100, price: 1..5}
  liquid:
    - {name: hummingbird nectar, vessel: jug/jugs, box: feeder/feeders, unit: cup, per_box: 0.25..4, amount: 1..32, price: 0.25..2}
    - {name: goat milk, vessel: jug/jugs, box: bottle/bottles, unit: quart, per_box: 0.25..1, amount: 1..12, price: 2..7}
  strip:
    - {name: rope, product: monkey swing/monkey swings, unit: yard, per_piece: 1..8, amount: 2..120, price: 1..6}
    - {name: yarn, product: lion mask/lion masks, unit: yard, per_piece: 0.5..8, amount: 1..100, price: 0.05..0.5}
  trip:
    - {verb: travel/travels/traveled/traveling, to: the zoo, unit: mile, distance: 2..150, speed: 15..60}
    - {verb: walk/walks/walked/walking, to: the elephant house, unit: mile, distance: 0.1..1.5, speed: 2..4}
  rectangle:
    - {name: zebra pen/zebra pens, unit: yard, side: 15..120}
    - {name: zoo sign/zoo signs, unit: foot, side: 1..15}
  triangle:
    - {name: sunshade/sunshades, unit: foot, side: 5..30}
  circle:
    - {name: flamingo pond/flamingo ponds, unit: foot, radius: 5..50}
  prism:
    - {name: lizard tank/lizard tanks, unit: foot, side: 1.5..8, height: 1.5..4}
  cylinder:
    - {name: feed bucket/feed buckets, unit: inch, radius: 4..9, height: 7..20}
  asset:
    - {name: zoo tram/zoo trams, price: 15000..120000}

- id: ocean
  words: [sea, aquarium, fish, whales, sharks, dolphins, marine life]
  broader: [nature, animals]
  item:
    - {name: seashell/seashells, box: bag/bags, per_box: 2..50, count: 2..2000, share: 1..60}
    - {name: toy whale/toy whales, box: box/boxes, per_box: 2..30, count: 2..300, share: 1..4}
    - {name: dolphin sticker/dolphin stickers, box: envelope/envelopes, per_box: 2..100, count: 2..5000, share: 1..60}
  goods:
    - {name: whale postcard/whale postcards, price: 0.5..3, count: 2..50}
    - {name: toy shark/toy sharks, price: 2..14, count: 2..20}
    - {name: ocean poster/ocean posters, price: 5..20, count: 2..15}
    - {name: diving mask/diving masks, price: 15..70, count: 2..12}
    - {name: underwater camera/underwater cameras, price: 60..450, count: 2..5}
  shop:
    - {name: the aquarium gift shop}
  group:
    - {name: an ocean club, in: in, member: member/members, team: team/teams, per_team: 2..12, count: 8..120}
    - {name: an aquarium, in: at, member: volunteer/volunteers, team: group/groups, per_team: 3..20, count: 15..600}
  trait:
    - {name: have seen a whale, other: have not seen a whale}
    - {name: have been on a boat, other: have not been on a boat}
  event:
    - {name: a dolphin show, price: 3..40, count: 15..3000}
  service:
    - {name: a kayak rental shop, fee_name: booking fee, use: hour/hours, fee: 2..30, rate: 5..25, count: 2..10}
    - {name: an aquarium, fee_name: membership fee, use: visit/visits, fee: 10..60, rate: 2..15, count: 2..24}
  job:
    - {doing: helping at the aquarium, use: hour/hours, rate: 7..18, count: 2..60, pay: 7..900}
  activity:
    - {verb: explore tide pools/explores tide pools/explored tide pools/exploring tide pools, minutes: 10..120}
    - {verb: watch for whales/watches for whales/watched for whales/watching for whales, minutes: 10..180}
  task:
    - {verb: sort/sorts/sorted/sorting, name: seashell/seashells, per: minute/minutes, rate: 2..20, count: 6..600, time: 2..45}
    - {verb: paint/paints/painted/painting, name: fish picture/fish pictures, per: hour/hours, rate: 2..6, count: 4..40, time: 2..10}
  score:
    - {verb: spot/spots/spotted/spotting, name: dolphin/dolphins, round: boat trip/boat trips, per_round: 2..30, count: 4..250}
  stuff:
    - {name: fish food, box: tub/tubs, unit: pound, per_box: 0.25..5, amount: 0.25..12, price: 4..20}
    - {name: aquarium gravel, box: bag/bags, unit: pound, per_box: 1..25, amount: 1..200, price: 0.5..3}
  liquid:
    - {name: salt water, vessel: fish tank/fish tanks, box: bucket/buckets, unit: gallon, per_box: 0.5..5, amount: 3..300, price: 0.5..3}
  strip:
    - {name: rope, product: net/nets, unit: yard, per_piece: 2..15, amount: 4..200, price: 0.5..5}
    - {name: ribbon, product: jellyfish decoration/jellyfish decorations, unit: yard, per_piece: 0.25..4, amount: 0.5..60, price: 0.25..3}
  trip:
    - {verb: sail/sails/sailed/sailing, to: the island, unit: mile, distance: 1..60, speed: 3..12}
    - {verb: travel/travels/traveled/traveling, to: the island aquarium, unit: mile, distance: 2..90, speed: 10..35}
  rectangle:
    - {name: ocean mural/ocean murals, unit: foot, side: 3..40, stretch: 8}
  triangle:
    - {name: sail/sails, unit: foot, side: 4..30, stretch: 8}
  circle:
    - {name: seal pool/seal pools, unit: foot, radius: 6..40}
  prism:
    - {name: aquarium tank/aquarium tanks, unit: foot, side: 3..20, height: 2..10}
  cylinder:
    - {name: jellyfish tank/jellyfish tanks, unit: foot, radius: 1..6, height: 3..15}
  asset:
    - {name: tour boat/tour boats, price: 20000..400000}

- id: camping
  words: [camp, campfire, tents, hiking, forest, scouts, summer camp]
  broader: [nature, outdoors, summer]
  item:
    - {name: marshmallow/marshmallows, box: bag/bags, per_box: 4..60, count: 2..2000, share: 1..25}
    - {name: tent stake/tent stakes, box: bag/bags, per_box: 4..24, count: 4..300}
    - {name: pine cone/pine cones, box: basket/baskets, per_box: 2..40, count: 2..600, share: 1..25}
    - {name: acorn/acorns, box: bag/bags, per_box: 4..200, count: 10..5000, share: 1..60}
  goods:
    - {name: granola bar/granola bars, price: 0.5..3, count: 2..50}
    - {name: flashlight/flashlights, price: 3..20, count: 2..15}
    - {name: camp chair/camp chairs, price: 12..50, count: 2..12}
    - {name: sleeping bag/sleeping bags, price: 20..120, count: 2..12}
    - {name: tent/tents, price: 50..500, count: 2..8}
  shop:
    - {name: the camping store}
  group:
    - {name: a summer camp, in: at, member: camper/campers, team: group/groups, per_team: 4..16, count: 16..600}
    - {name: a hiking club, in: in, member: member/members, team: team/teams, per_team: 2..10, count: 8..120}
  trait:
    - {name: have slept in a tent, other: have not slept in a tent}
    - {name: carry a compass, other: do not carry a compass}
  event:
    - {name: a campfire concert, price: 2..15, count: 15..500}
  service:
    - {name: a campground, fee_name: booking fee, use: night/nights, fee: 2..25, rate: 8..50, count: 2..14}
    - {name: a canoe rental shop, fee_name: booking fee, use: hour/hours, fee: 2..30, rate: 3..20, count: 2..10}
  job:
    - {doing: helping at a day camp, use: day/days, rate: 15..80, count: 2..30, pay: 15..900}
  activity:
    - {verb: hike/hikes/hiked/hiking, minutes: 15..240}
    - {verb: gather firewood/gathers firewood/gathered firewood/gathering firewood, minutes: 5..60}
  task:
    - {verb: pack/packs/packed/packing, name: camp lunch/camp lunches, per: hour/hours, rate: 8..40, count: 16..240, time: 2..10}
    - {verb: collect/collects/collected/collecting, name: pine cone/pine cones, per: minute/minutes, rate: 2..12, count: 6..300, time: 2..45}
  score:
    - {verb: spot/spots/spotted/spotting, name: bird/birds, round: hike/hikes, per_round: 2..40, count: 4..400}
  stuff:
    - {name: trail mix, box: bag/bags, unit: pound, per_box: 0.25..3, amount: 0.25..15, price: 3..12}
    - {name: firewood, box: crate/crates, unit: pound, per_box: 8..30, amount: 10..200, price: 0.2..0.8}
  liquid:
    - {name: drinking water, vessel: cooler/coolers, box: jug/jugs, unit: gallon, per_box: 0.25..2, amount: 2..15, price: 0.5..3}
    - {name: hot cocoa, vessel: pot/pots, box: mug/mugs, unit: cup, per_box: 0.5..2, amount: 2..48, price: 0.25..3}
  strip:
    - {name: rope, product: clothesline/clotheslines, unit: foot, per_piece: 6..30, amount: 6..250, price: 0.1..1}
    - {name: cord, product: camp bracelet/camp bracelets, unit: yard, per_piece: 0.25..3, amount: 0.5..60, price: 0.25..2}
  trip:
    - {verb: hike/hikes/hiked/hiking, to: the campsite, unit: mile, distance: 0.5..15, speed: 1.5..4}
    - {verb: travel/travels/traveled/traveling, to: summer camp, unit: mile, distance: 10..300, speed: 25..65}
  rectangle:
    - {name: tarp/tarps, unit: foot, side: 4..30}
    - {name: campsite/campsites, unit: yard, side: 4..25}
  triangle:
    - {name: tent flap/tent flaps, unit: foot, side: 2..8}
  circle:
    - {name: fire pit/fire pits, unit: inch, radius: 10..36}
  prism:
    - {name: cooler/coolers, unit: inch, side: 10..36, height: 8..20}
  cylinder:
    - {name: cooking pot/cooking pots, unit: inch, radius: 3..8, height: 3..14}
  asset:
    - {name: camper van/camper vans, price: 15000..100000}

- id: recycling
  words: [recycle, environment, earth day, cleanup, litter, compost, community]
  broader: [nature]
  item:
    - {name: empty can/empty cans, box: bag/bags, per_box: 5..150, count: 2..20000}
    - {name: plastic bottle/plastic bottles, box: bin/bins, per_box: 5..100, count: 2..10000}
    - {name: bottle cap/bottle caps, box: jar/jars, per_box: 5..200, count: 2..20000, share: 1..60}
    - {name: glass jar/glass jars, box: box/boxes, per_box: 2..24, count: 2..400}
  goods:
    - {name: recycled pencil/recycled pencils, price: 0.2..1.5, count: 2..50}
    - {name: cloth bag/cloth bags, price: 1..10, count: 2..50}
    - {name: recycling bin/recycling bins, price: 6..35, count: 2..12}
    - {name: compost bin/compost bins, price: 30..150, count: 2..10}
  shop:
    - {name: the hardware store}
  group:
    - {name: a recycling club, in: in, member: member/members, team: team/teams, per_team: 2..10, count: 8..120}
    - {name: a conservation group, in: in, member: volunteer/volunteers, team: crew/crews, per_team: 3..20, count: 15..1000}
  trait:
    - {name: bring their own bags, other: do not bring their own bags}
    - {name: recycle at home, other: do not recycle at home}
  event:
    - {name: an Earth Day fair, price: 2..15, count: 15..5000}
  service:
    - {name: a recycling company, fee_name: sign-up fee, use: pickup/pickups, fee: 5..50, rate: 2..20, count: 2..30}
    - {name: a compost company, fee_name: sign-up fee, use: month/months, fee: 5..40, rate: 8..35, count: 2..24}
  job:
    - {doing: sorting cans and bottles, use: hour/hours, rate: 5..16, count: 2..40, pay: 2..900}
  activity:
    - {verb: pick up litter/picks up litter/picked up litter/picking up litter, minutes: 10..150}
    - {verb: sort bottles/sorts bottles/sorted bottles/sorting bottles, minutes: 5..90}
  task:
    - {verb: crush/crushes/crushed/crushing, name: can/cans, per: minute/minutes, rate: 2..20, count: 6..1000, time: 2..45}
    - {verb: collect/collects/collected/collecting, name: bottle/bottles, per: day/days, rate: 5..200, count: 10..5000, time: 2..60}
  score:
    - {verb: collect/collects/collected/collecting, name: can/cans, round: week/weeks, per_round: 5..400, count: 10..12000}
  stuff:
    - {name: compost, box: bag/bags, unit: pound, per_box: 1..40, amount: 1..200, price: 0.1..1}
  liquid:
    - {name: leftover paint, vessel: bucket/buckets, box: can/cans, unit: quart, per_box: 0.25..4, amount: 2..20, price: 2..10}
  strip:
    - {name: twine, product: wind chime/wind chimes, unit: yard, per_piece: 0.5..3, amount: 1..100, price: 0.05..0.5}
    - {name: scrap fabric, product: shopping bag/shopping bags, unit: yard, per_piece: 0.25..1.5, amount: 0.5..40, price: 1..6}
  trip:
    - {verb: bike/bikes/biked/biking, to: the recycling center, unit: mile, distance: 0.5..12, speed: 5..15}
  rectangle:
    - {name: recycling poster/recycling posters, unit: inch, side: 8..48}
    - {name: cardboard sheet/cardboard sheets, unit: foot, side: 1..8, stretch: 8}
  triangle:
    - {name: recycling sign/recycling signs, unit: inch, side: 5..30}
  circle:
    - {name: trash can lid/trash can lids, unit: inch, radius: 6..14}
  prism:
    - {name: recycling bin/recycling bins, unit: inch, side: 12..30, height: 12..40}
    - {name: compost bin/compost bins, unit: foot, side: 2..6, height: 2..4}
  cylinder:
    - {name: tin can/tin cans, unit: inch, radius: 1..3, height: 2..7}
    - {name: recycling barrel/recycling barrels, unit: inch, radius: 8..14, height: 20..40}
  asset:
    - {name: recycling truck/recycling trucks, price: 50000..300000}
