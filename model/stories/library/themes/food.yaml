- id: baking
  words: [bake, baker, bakery, bake sale, cookies, cakes, cupcakes, muffins, bread, pies, brownies, desserts, kitchen]
  broader: [food]
  item:
    - {name: cookie/cookies, box: box/boxes, per_box: 2..48, count: 2..3000, share: 1..12}
    - {name: muffin/muffins, box: box/boxes, per_box: 2..24, count: 2..800, share: 1..4}
    - {name: cupcake liner/cupcake liners, box: pack/packs, per_box: 12..500, count: 12..20000}
  goods:
    - {name: cookie/cookies, price: 0.25..3, count: 2..200}
    - {name: muffin/muffins, price: 1..5, count: 2..50}
    - {name: loaf of bread/loaves of bread, price: 2..9, count: 2..20}
    - {name: pie/pies, price: 6..30, count: 2..25}
    - {name: birthday cake/birthday cakes, price: 15..120, count: 2..4}
  shop:
    - {name: the bakery}
  group:
    - {name: a baking club, in: in, member: member/members, team: team/teams, per_team: 2..8, count: 6..90}
    - {name: a baking school, in: at, member: student/students, team: class/classes, per_team: 6..24, count: 24..600}
  trait:
    - {name: like baking bread, other: do not like baking bread}
    - {name: wear a striped apron, other: do not wear a striped apron}
  event:
    - {name: a baking contest, price: 2..25, count: 15..2000}
  service:
    - {name: a baking school, fee_name: supply fee, use: class/classes, fee: 5..60, rate: 8..60, count: 2..24}
    - {name: a bakery, fee_name: delivery fee, use: cake/cakes, fee: 3..25, rate: 10..60, count: 2..15}
  job:
    - {doing: decorating cakes, use: hour/hours, rate: 5..20, count: 2..40, pay: 2..900}
    - {doing: helping at the bakery, use: hour/hours, rate: 7..20, count: 2..80, pay: 7..900}
  activity:
    - {verb: bake/bakes/baked/baking, minutes: 15..240}
    - {verb: knead dough/kneads dough/kneaded dough/kneading dough, minutes: 3..20}
  task:
    - {verb: frost/frosts/frosted/frosting, name: cupcake/cupcakes, per: minute/minutes, rate: 2..6, count: 6..240, time: 2..45}
    - {verb: bake/bakes/baked/baking, name: cookie/cookies, per: hour/hours, rate: 12..150, count: 24..1200, time: 2..10}
  score:
    - {verb: bake/bakes/baked/baking, name: muffin/muffins, round: batch/batches, per_round: 4..48, count: 8..900}
    - {verb: sell/sells/sold/selling, name: brownie/brownies, round: week/weeks, per_round: 5..150, count: 10..1200}
  stuff:
    - {name: flour, box: bag/bags, unit: pound, per_box: 0.5..50, amount: 0.5..200, price: 0.4..3}
    - {name: sugar, box: jar/jars, unit: pound, per_box: 0.25..10, amount: 0.25..100, price: 0.5..3}
    - {name: butter, box: package/packages, unit: ounce, per_box: 4..32, amount: 2..80, price: 0.15..0.6}
  liquid:
    - {name: cake batter, vessel: mixing bowl/mixing bowls, box: pan/pans, unit: cup, per_box: 1..10, amount: 2..40, price: 0.3..2}
    - {name: milk, vessel: jug/jugs, box: glass/glasses, unit: cup, per_box: 0.5..2, amount: 2..16, price: 0.15..0.7}
  strip:
    - {name: ribbon, product: bow/bows, unit: foot, per_piece: 1.5..6, amount: 3..300, price: 0.05..0.8}
  trip:
    - {verb: walk/walks/walked/walking, to: the bakery, unit: mile, distance: 0.1..4, speed: 2..4}
    - {verb: bike/bikes/biked/biking, to: the bake sale, unit: mile, distance: 0.3..12, speed: 6..15}
  rectangle:
    - {name: sheet cake/sheet cakes, unit: inch, side: 8..24}
    - {name: bakery kitchen/bakery kitchens, unit: foot, side: 8..50}
  triangle:
    - {name: scone/scones, unit: inch, side: 2..6}
    - {name: bake sale flag/bake sale flags, unit: inch, side: 4..24}
  circle:
    - {name: pie/pies, unit: inch, radius: 2..7}
    - {name: cookie/cookies, unit: inch, radius: 0.5..3}
  prism:
    - {name: cake box/cake boxes, unit: inch, side: 6..24, height: 3..12}
    - {name: bakery display case/bakery display cases, unit: foot, side: 1.5..8, height: 2..5}
  cylinder:
    - {name: cake pan/cake pans, unit: inch, radius: 2..8, height: 1.5..5}
    - {name: flour canister/flour canisters, unit: inch, radius: 2..6, height: 5..14}
  asset:
    - {name: bakery oven/bakery ovens, price: 1500..30000}
    - {name: stand mixer/stand mixers, price: 150..1500}
- id: pizza
  words: [pizzeria, pepperoni, pizza party, slices, toppings, restaurant, italian food]
  broader: [food]
  item:
    - {name: breadstick/breadsticks, box: box/boxes, per_box: 2..24, count: 2..120, share: 1..4}
    - {name: pizza coupon/pizza coupons, box: envelope/envelopes, per_box: 2..100, count: 2..5000, share: 1..12}
    - {name: pizza roll/pizza rolls, box: box/boxes, per_box: 2..12, count: 2..100, share: 1..4}
  goods:
    - {name: garlic knot/garlic knots, price: 0.25..2, count: 2..50}
    - {name: slice of pizza/slices of pizza, price: 1..6, count: 2..50}
    - {name: salad/salads, price: 3..12, count: 2..25}
    - {name: pizza/pizzas, price: 6..28, count: 2..25}
    - {name: party platter/party platters, price: 25..90, count: 2..10}
  shop:
    - {name: the pizza shop}
  group:
    - {name: a pizza-making class, in: in, member: student/students, team: team/teams, per_team: 2..6, count: 6..40}
    - {name: a pizza factory, in: at, member: worker/workers, team: team/teams, per_team: 2..12, count: 20..300}
  trait:
    - {name: like mushrooms, other: do not like mushrooms}
    - {name: prefer thin crust, other: do not prefer thin crust}
  event:
    - {name: a pizza festival, price: 3..35, count: 15..8000}
  service:
    - {name: a pizza shop, fee_name: delivery fee, use: pizza/pizzas, fee: 1..10, rate: 6..25, count: 2..40}
    - {name: a pizza truck, fee_name: booking fee, use: guest/guests, fee: 40..300, rate: 5..25, count: 10..200}
  job:
    - {doing: delivering pizzas, use: shift/shifts, rate: 20..90, count: 2..25, pay: 20..900}
    - {doing: working at the pizza shop, use: hour/hours, rate: 8..20, count: 2..80, pay: 8..900}
  activity:
    - {verb: make pizza/makes pizza/made pizza/making pizza, minutes: 15..120}
  task:
    - {verb: make/makes/made/making, name: pizza/pizzas, per: hour/hours, rate: 3..40, count: 6..300, time: 2..10}
    - {verb: fold/folds/folded/folding, name: pizza box/pizza boxes, per: minute/minutes, rate: 2..12, count: 6..600, time: 2..45}
  score:
    - {verb: sell/sells/sold/selling, name: pizza/pizzas, round: shift/shifts, per_round: 5..120, count: 10..2500}
  stuff:
    - {name: cheese, box: bag/bags, unit: pound, per_box: 0.25..10, amount: 0.25..30, price: 2..10}
    - {name: pizza dough, box: tub/tubs, unit: pound, per_box: 0.5..25, amount: 0.5..200, price: 0.8..4}
    - {name: pepperoni, box: package/packages, unit: ounce, per_box: 2..32, amount: 2..80, price: 0.3..1.2}
  liquid:
    - {name: pizza sauce, vessel: pot/pots, box: jar/jars, unit: cup, per_box: 0.5..4, amount: 2..80, price: 0.4..2.5}
    - {name: olive oil, vessel: can/cans, box: bottle/bottles, unit: quart, per_box: 0.25..2, amount: 1..20, price: 6..25}
  strip:
    - {name: fabric, product: apron/aprons, unit: yard, per_piece: 0.5..2, amount: 1..40, price: 3..14}
  trip:
    - {verb: bike/bikes/biked/biking, to: the pizza shop, unit: mile, distance: 0.2..10, speed: 6..15}
    - {verb: walk/walks/walked/walking, to: the pizza party, unit: mile, distance: 0.1..3, speed: 2..4}
  rectangle:
    - {name: pizza/pizzas, unit: inch, side: 6..26}
    - {name: dining room/dining rooms, unit: foot, side: 10..70}
  triangle:
    - {name: pizza shop pennant/pizza shop pennants, unit: inch, side: 3..24}
  circle:
    - {name: pizza/pizzas, unit: inch, radius: 3..14}
    - {name: pizza shop sign/pizza shop signs, unit: foot, radius: 1..5}
  prism:
    - {name: pizza box/pizza boxes, unit: inch, side: 8..20, height: 1.5..3}
    - {name: pizza oven/pizza ovens, unit: foot, side: 2..7, height: 1.5..5}
  cylinder:
    - {name: sauce can/sauce cans, unit: inch, radius: 1..4, height: 3..8}
    - {name: sauce pot/sauce pots, unit: inch, radius: 4..10, height: 5..18}
  asset:
    - {name: pizza oven/pizza ovens, price: 1000..25000}
    - {name: delivery car/delivery cars, price: 6000..35000}
- id: lemonade stand
  words: [lemonade, lemons, drinks, juice, iced tea, small business, business]
  broader: [food, summer]
  item:
    - {name: lemon/lemons, box: bag/bags, per_box: 2..30, count: 2..600, share: 1..6}
    - {name: paper cup/paper cups, box: bag/bags, per_box: 5..100, count: 5..3000}
    - {name: straw/straws, box: box/boxes, per_box: 10..500, count: 5..20000}
  goods:
    - {name: cookie/cookies, price: 0.25..2.5, count: 2..60}
    - {name: cup of lemonade/cups of lemonade, price: 0.25..4, count: 2..50}
    - {name: lemon bar/lemon bars, price: 1..5, count: 2..40}
    - {name: jug of lemonade/jugs of lemonade, price: 4..15, count: 2..15}
  shop:
    - {name: the lemonade stand}
  group:
    - {name: a school business club, in: in, member: student/students, team: team/teams, per_team: 2..8, count: 8..150}
  trait:
    - {name: like pink lemonade, other: do not like pink lemonade}
    - {name: wear yellow shirts, other: do not wear yellow shirts}
  event:
    - {name: a summer fair, price: 1..15, count: 15..3000}
  service:
    - {name: a street market, fee_name: booth fee, use: day/days, fee: 5..60, rate: 3..40, count: 2..30}
    - {name: a cart rental company, fee_name: delivery fee, use: hour/hours, fee: 5..50, rate: 3..25, count: 2..12}
  job:
    - {doing: selling lemonade, use: hour/hours, rate: 3..20, count: 2..60, pay: 2..900}
  activity:
    - {verb: sell lemonade/sells lemonade/sold lemonade/selling lemonade, minutes: 15..300}
    - {verb: squeeze lemons/squeezes lemons/squeezed lemons/squeezing lemons, minutes: 5..60}
  task:
    - {verb: squeeze/squeezes/squeezed/squeezing, name: lemon/lemons, per: minute/minutes, rate: 2..6, count: 6..200, time: 2..45}
    - {verb: serve/serves/served/serving, name: customer/customers, per: hour/hours, rate: 3..60, count: 6..400, time: 2..10}
  score:
    - {verb: serve/serves/served/serving, name: customer/customers, round: shift/shifts, per_round: 4..120, count: 8..1500}
  stuff:
    - {name: sugar, box: bag/bags, unit: pound, per_box: 0.5..25, amount: 0.25..100, price: 0.5..3}
    - {name: ice, box: bag/bags, unit: pound, per_box: 2..25, amount: 2..80, price: 0.1..0.8}
  liquid:
    - {name: lemonade, vessel: cooler/coolers, box: bottle/bottles, unit: quart, per_box: 0.5..4, amount: 2..40, price: 0.5..5}
    - {name: lemonade, vessel: pitcher/pitchers, box: glass/glasses, unit: cup, per_box: 0.5..2.5, amount: 2..16, price: 0.25..3}
  strip:
    - {name: yellow ribbon, product: bow/bows, unit: foot, per_piece: 1..5, amount: 2..150, price: 0.05..0.8}
    - {name: poster paper, product: sign/signs, unit: foot, per_piece: 1..6, amount: 3..100, price: 0.1..1}
  trip:
    - {verb: walk/walks/walked/walking, to: the lemonade stand, unit: mile, distance: 0.1..3, speed: 2..4}
    - {verb: bike/bikes/biked/biking, to: the market, unit: mile, distance: 0.3..10, speed: 6..14}
  rectangle:
    - {name: lemonade sign/lemonade signs, unit: inch, side: 10..48}
    - {name: tablecloth/tablecloths, unit: foot, side: 2..12}
  triangle:
    - {name: paper flag/paper flags, unit: inch, side: 4..24}
  circle:
    - {name: serving tray/serving trays, unit: inch, radius: 4..11}
    - {name: coaster/coasters, unit: inch, radius: 1.5..2.5}
  prism:
    - {name: ice chest/ice chests, unit: inch, side: 10..40, height: 8..24}
    - {name: cash box/cash boxes, unit: inch, side: 5..14, height: 2..6}
  cylinder:
    - {name: lemonade pitcher/lemonade pitchers, unit: inch, radius: 2..4, height: 6..13}
    - {name: drink dispenser/drink dispensers, unit: inch, radius: 3..9, height: 9..24}
  asset:
    - {name: lemonade cart/lemonade carts, price: 200..6000}
- id: fruit
  words: [apples, oranges, bananas, berry, berries, strawberry, strawberries, peach, peaches, grapes, watermelon, smoothies, produce, farmers market, healthy eating]
  broader: [food]
  item:
    - {name: apple/apples, box: bag/bags, per_box: 2..30, count: 2..2000, share: 1..12}
    - {name: orange/oranges, box: crate/crates, per_box: 10..120, count: 10..20000, share: 1..12}
    - {name: strawberry/strawberries, box: basket/baskets, per_box: 5..50, count: 2..3000, share: 1..25}
    - {name: peach/peaches, box: box/boxes, per_box: 2..48, count: 2..1500, share: 1..12}
  goods:
    - {name: banana/bananas, price: 0.15..1, count: 2..50}
    - {name: mango/mangoes, price: 0.5..3, count: 2..50}
    - {name: pineapple/pineapples, price: 2..7, count: 2..10}
    - {name: watermelon/watermelons, price: 3..12, count: 2..10}
    - {name: fruit basket/fruit baskets, price: 12..80, count: 2..12}
  shop:
    - {name: the fruit market}
  group:
    - {name: an orchard, in: at, member: worker/workers, team: crew/crews, per_team: 2..12, count: 6..200}
    - {name: a healthy eating club, in: in, member: member/members, team: team/teams, per_team: 2..10, count: 8..90}
  trait:
    - {name: like green apples, other: do not like green apples}
    - {name: wear a sun hat, other: do not wear a sun hat}
  event:
    - {name: an apple festival, price: 2..25, count: 15..10000}
  service:
    - {name: a berry farm, fee_name: entry fee, use: basket/baskets, fee: 2..15, rate: 2..15, count: 2..20}
    - {name: a fruit delivery service, fee_name: sign-up fee, use: box/boxes, fee: 5..40, rate: 10..50, count: 2..52}
  job:
    - {doing: picking berries, use: hour/hours, rate: 5..20, count: 2..40, pay: 2..900}
    - {doing: working at a fruit stand, use: hour/hours, rate: 7..20, count: 2..80, pay: 7..900}
  activity:
    - {verb: pick apples/picks apples/picked apples/picking apples, minutes: 10..240}
    - {verb: work in an orchard/works in an orchard/worked in an orchard/working in an orchard, minutes: 15..180}
  task:
    - {verb: pick/picks/picked/picking, name: apple/apples, per: minute/minutes, rate: 2..25, count: 6..2000, time: 2..45}
    - {verb: pack/packs/packed/packing, name: fruit basket/fruit baskets, per: hour/hours, rate: 2..25, count: 4..200, time: 2..10}
  score:
    - {verb: pick/picks/picked/picking, name: peach/peaches, round: week/weeks, per_round: 5..150, count: 10..1500}
  stuff:
    - {name: fruit, box: crate/crates, unit: pound, per_box: 5..50, amount: 5..200, price: 0.5..5}
    - {name: fruit salad, box: tub/tubs, unit: pound, per_box: 0.25..5, amount: 0.25..15, price: 2..9}
    - {name: dried mango, box: bag/bags, unit: ounce, per_box: 1..32, amount: 2..80, price: 0.3..1.5}
  liquid:
    - {name: orange juice, vessel: jug/jugs, box: glass/glasses, unit: cup, per_box: 0.5..2, amount: 2..16, price: 0.3..2}
    - {name: apple cider, vessel: barrel/barrels, box: jug/jugs, unit: gallon, per_box: 0.25..1, amount: 5..60, price: 4..14}
  strip:
    - {name: ribbon, product: bow/bows, unit: foot, per_piece: 1.5..6, amount: 3..300, price: 0.05..0.8}
  trip:
    - {verb: walk/walks/walked/walking, to: the fruit market, unit: mile, distance: 0.1..4, speed: 2..4}
    - {verb: travel/travels/traveled/traveling, to: the orchard, unit: mile, distance: 3..120, speed: 20..60}
  rectangle:
    - {name: strawberry patch/strawberry patches, unit: foot, side: 3..100, stretch: 8}
    - {name: orchard/orchards, unit: yard, side: 20..500, stretch: 8}
  triangle:
    - {name: slice of watermelon/slices of watermelon, unit: inch, side: 2..9}
    - {name: berry patch/berry patches, unit: foot, side: 4..60}
  circle:
    - {name: fruit platter/fruit platters, unit: inch, radius: 4..12}
    - {name: orange slice/orange slices, unit: inch, radius: 1..2}
  prism:
    - {name: fruit crate/fruit crates, unit: inch, side: 10..30, height: 5..16}
    - {name: apple bin/apple bins, unit: foot, side: 2..5, height: 2..3}
  cylinder:
    - {name: jam jar/jam jars, unit: inch, radius: 1..2.5, height: 2..7}
    - {name: juice tank/juice tanks, unit: foot, radius: 1..5, height: 2..14}
  asset:
    - {name: fruit truck/fruit trucks, price: 8000..70000}
    - {name: cider press/cider presses, price: 200..8000}
- id: ice cream
  words: [icecream, sundaes, scoops, gelato, frozen yogurt, popsicles, milkshakes, desserts]
  broader: [food, summer]
  item:
    - {name: waffle cone/waffle cones, box: box/boxes, per_box: 4..100, count: 2..3000}
    - {name: ice pop/ice pops, box: box/boxes, per_box: 4..48, count: 2..1200, share: 1..4}
    - {name: spoon/spoons, box: bag/bags, per_box: 10..500, count: 5..20000}
  goods:
    - {name: ice pop/ice pops, price: 0.25..3, count: 2..50}
    - {name: ice cream cone/ice cream cones, price: 1..6, count: 2..50}
    - {name: sundae/sundaes, price: 3..10, count: 2..15}
    - {name: tub of ice cream/tubs of ice cream, price: 4..18, count: 2..15}
    - {name: ice cream cake/ice cream cakes, price: 15..70, count: 2..4}
  shop:
    - {name: the ice cream shop}
  group:
    - {name: a dessert club, in: in, member: member/members, team: group/groups, per_team: 2..12, count: 8..100}
    - {name: an ice cream factory, in: at, member: worker/workers, team: team/teams, per_team: 3..20, count: 15..600}
  trait:
    - {name: like vanilla best, other: do not like vanilla best}
    - {name: like sprinkles, other: do not like sprinkles}
  event:
    - {name: an ice cream festival, price: 2..30, count: 15..8000}
  service:
    - {name: an ice cream truck, fee_name: booking fee, use: guest/guests, fee: 25..200, rate: 2..9, count: 10..250}
    - {name: an ice cream shop, fee_name: delivery fee, use: tub/tubs, fee: 2..15, rate: 4..18, count: 2..30}
  job:
    - {doing: scooping ice cream, use: hour/hours, rate: 7..20, count: 2..80, pay: 7..900}
  activity:
    - {verb: make ice cream/makes ice cream/made ice cream/making ice cream, minutes: 15..120}
  task:
    - {verb: fill/fills/filled/filling, name: ice cream cone/ice cream cones, per: minute/minutes, rate: 2..4, count: 4..200, time: 2..45}
    - {verb: make/makes/made/making, name: sundae/sundaes, per: hour/hours, rate: 5..45, count: 8..300, time: 2..10}
  score:
    - {verb: sell/sells/sold/selling, name: ice cream cone/ice cream cones, round: shift/shifts, per_round: 8..200, count: 15..4000}
  stuff:
    - {name: cookie dough, box: tub/tubs, unit: pound, per_box: 0.5..10, amount: 0.25..25, price: 2..9}
    - {name: chopped chocolate, box: jar/jars, unit: ounce, per_box: 2..32, amount: 2..80, price: 0.2..1.2}
  liquid:
    - {name: chocolate syrup, vessel: jug/jugs, box: bottle/bottles, unit: cup, per_box: 0.5..4, amount: 2..16, price: 0.6..3}
  strip:
    - {name: ribbon, product: bow/bows, unit: foot, per_piece: 2..6, amount: 3..200, price: 0.05..0.8}
  trip:
    - {verb: walk/walks/walked/walking, to: the ice cream shop, unit: mile, distance: 0.1..3, speed: 2..4}
    - {verb: travel/travels/traveled/traveling, to: the ice cream factory, unit: mile, distance: 3..150, speed: 20..60}
  rectangle:
    - {name: menu board/menu boards, unit: inch, side: 10..72}
    - {name: patio/patios, unit: foot, side: 6..50}
  triangle:
    - {name: wafer/wafers, unit: inch, side: 1..5}
    - {name: flag/flags, unit: inch, side: 5..30}
  circle:
    - {name: waffle/waffles, unit: inch, radius: 2..5}
    - {name: patio table/patio tables, unit: foot, radius: 1..3}
  prism:
    - {name: freezer/freezers, unit: foot, side: 2..7, height: 2..7}
    - {name: ice cream carton/ice cream cartons, unit: inch, side: 3..9, height: 3..7}
  cylinder:
    - {name: ice cream tub/ice cream tubs, unit: inch, radius: 2..6, height: 3..12}
  asset:
    - {name: ice cream truck/ice cream trucks, price: 10000..90000}
    - {name: ice cream machine/ice cream machines, price: 500..15000}
- id: cooking
  words: [cook, chef, recipes, dinner, lunch, meals, soup, tacos, pasta, groceries, restaurant, kitchen, home]
  broader: [food]
  item:
    - {name: potato/potatoes, box: sack/sacks, per_box: 4..80, count: 2..2000}
    - {name: dumpling/dumplings, box: container/containers, per_box: 4..40, count: 2..1200, share: 1..12}
    - {name: recipe card/recipe cards, box: box/boxes, per_box: 5..200, count: 2..2500}
  goods:
    - {name: onion/onions, price: 0.25..2, count: 2..50}
    - {name: wooden spoon/wooden spoons, price: 1..9, count: 2..30}
    - {name: cookbook/cookbooks, price: 8..40, count: 2..12}
    - {name: frying pan/frying pans, price: 12..90, count: 2..12}
    - {name: blender/blenders, price: 25..350, count: 2..8}
  shop:
    - {name: the supermarket}
  group:
    - {name: a cooking club, in: in, member: member/members, team: team/teams, per_team: 2..8, count: 6..90}
    - {name: a cooking school, in: at, member: student/students, team: class/classes, per_team: 6..24, count: 24..800}
  trait:
    - {name: like spicy food, other: do not like spicy food}
    - {name: are vegetarians, other: are not vegetarians}
  event:
    - {name: a food festival, price: 3..60, count: 15..2500}
  service:
    - {name: a cooking school, fee_name: supply fee, use: class/classes, fee: 5..75, rate: 10..80, count: 2..24}
    - {name: a caterer, fee_name: setup fee, use: guest/guests, fee: 25..300, rate: 6..60, count: 8..300}
  job:
    - {doing: washing dishes, use: hour/hours, rate: 7..20, count: 2..80, pay: 7..900}
    - {doing: cooking for neighbors, use: hour/hours, rate: 5..20, count: 2..40, pay: 2..900}
  activity:
    - {verb: cook dinner/cooks dinner/cooked dinner/cooking dinner, minutes: 10..150}
    - {verb: chop vegetables/chops vegetables/chopped vegetables/chopping vegetables, minutes: 3..45}
  task:
    - {verb: peel/peels/peeled/peeling, name: potato/potatoes, per: minute/minutes, rate: 2..4, count: 4..150, time: 2..45}
    - {verb: fold/folds/folded/folding, name: dumpling/dumplings, per: minute/minutes, rate: 2..8, count: 6..400, time: 2..45}
    - {verb: make/makes/made/making, name: sandwich/sandwiches, per: hour/hours, rate: 6..60, count: 10..400, time: 2..10}
  score:
    - {verb: make/makes/made/making, name: pancake/pancakes, round: batch/batches, per_round: 3..24, count: 6..300}
    - {verb: earn/earns/earned/earning, name: point/points, round: cooking contest/cooking contests, per_round: 5..100, count: 10..800}
  stuff:
    - {name: rice, box: bag/bags, unit: pound, per_box: 0.5..50, amount: 0.25..200, price: 0.6..4}
    - {name: pasta, box: box/boxes, unit: ounce, per_box: 6..48, amount: 2..80, price: 0.05..0.4}
  liquid:
    - {name: soup, vessel: pot/pots, box: bowl/bowls, unit: cup, per_box: 0.5..3, amount: 2..80, price: 0.5..4}
    - {name: broth, vessel: stockpot/stockpots, box: jar/jars, unit: quart, per_box: 0.25..2, amount: 2..40, price: 1.5..6}
  strip:
    - {name: fabric, product: pot holder/pot holders, unit: yard, per_piece: 0.125..0.5, amount: 0.5..20, price: 3..14}
  trip:
    - {verb: walk/walks/walked/walking, to: the supermarket, unit: mile, distance: 0.1..3, speed: 2..4}
    - {verb: travel/travels/traveled/traveling, to: cooking class, unit: mile, distance: 1..30, speed: 10..40}
  rectangle:
    - {name: cutting board/cutting boards, unit: inch, side: 5..24}
    - {name: kitchen/kitchens, unit: foot, side: 6..35}
  triangle:
    - {name: sandwich/sandwiches, unit: inch, side: 2..7}
  circle:
    - {name: tortilla/tortillas, unit: inch, radius: 2..7}
    - {name: dining table/dining tables, unit: foot, radius: 1.5..4}
  prism:
    - {name: food container/food containers, unit: inch, side: 3..16, height: 2..8}
    - {name: pantry/pantries, unit: foot, side: 3..10, height: 7..10}
  cylinder:
    - {name: soup pot/soup pots, unit: inch, radius: 3..10, height: 4..18}
    - {name: soup can/soup cans, unit: inch, radius: 1..3, height: 3..7}
  asset:
    - {name: food truck/food trucks, price: 15000..120000}
    - {name: stove/stoves, price: 400..9000}
