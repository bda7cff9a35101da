# Lists for the episodes. Commas part the entries, and colons part an entry's forms.
# {thing} is the first form of one entry, {thing.1} is its next form, and {thing2} is another entry.
he: >-
  Aaron, Ben, Carlos, Dev, Eli, Felix, George, Hassan, Ivan, Jack, Kenji, Leo, Marcus, Noah, Omar, Peter, Quinn, Raj, Sam,
  Tom, Victor, Will, Xavier, Yusuf, Zach, Adam, Brian, David, Frank, Henry, James, Luke, Mr. Ortiz, Mr. Chen, Grandpa,
  Uncle Joe, Coach Reed, Farmer Lee, the baker, the clerk, Mateo, Tyrone, Andre, Oliver, Kwame, Diego, Nikolai, Theo
she: >-
  Amy, Bella, Carmen, Dana, Elena, Fatima, Grace, Hana, Iris, Julia, Kim, Lucy, Maya, Nora, Olivia, Priya, Rosa, Sara,
  Tina, Uma, Vera, Wendy, Yara, Zoe, Anna, Chloe, Emma, Helen, Jane, Mary, Mrs. Patel, Ms. Green, Grandma, Aunt Sue, Mom,
  the teacher, the librarian, Keisha, Imani, Sofia, Mei, Leila, Ingrid, Noor, Paula, Ruth, Beatriz, Tamsin
thing: >-
  marbles:marble, stickers:sticker, pencils:pencil, crayons:crayon, books:book, stamps:stamp, shells:shell, coins:coin,
  cards:card, baseball cards:baseball card, toy cars:toy car, dolls:doll, balloons:balloon, buttons:button, beads:bead,
  erasers:eraser, rocks:rock, blocks:block, tickets:ticket, pens:pen, markers:marker, notebooks:notebook, hats:hat,
  shirts:shirt, socks:sock, ribbons:ribbon, candles:candle, plates:plate, cups:cup, bottles:bottle, cans:can, roses:rose,
  tulips:tulip, seeds:seed, plants:plant, puzzles:puzzle, games:game, comics:comic, magazines:magazine, photos:photo,
  postcards:postcard, magnets:magnet, badges:badge, bracelets:bracelet, kites:kite, tennis balls:tennis ball,
  paper clips:paper clip, sheets of paper:sheet of paper, pieces of chalk:piece of chalk, nails:nail, bricks:brick,
  tiles:tile, towels:towel, batteries:battery, posters:poster, robots:robot, teddy bears:teddy bear, feathers:feather,
  acorns:acorn, leaves:leaf, apples:apple, oranges:orange, cookies:cookie, eggs:egg, peaches:peach, pumpkins:pumpkin,
  pieces of candy:piece of candy, pairs of shoes:pair of shoes, tokens:token, envelopes:envelope, spoons:spoon,
  goldfish:goldfish, lamps:lamp, scarves:scarf, whistles:whistle, folders:folder, brushes:brush, pennies:penny
food: >-
  cookies:cookie, muffins:muffin, cupcakes:cupcake, pies:pie, sandwiches:sandwich, pancakes:pancake, rolls:roll,
  brownies:brownie, cakes:cake, bagels:bagel, dumplings:dumpling, tacos:taco, pizzas:pizza, donuts:donut, tarts:tart,
  loaves of bread:loaf of bread, pretzels:pretzel, waffles:waffle, burgers:burger, biscuits:biscuit
crop: >-
  apples, pears, plums, peaches, tomatoes, carrots, potatoes, onions, melons, cherries, lemons, bananas, strawberries,
  peppers, cucumbers, turnips, mangoes, grapes, oranges, radishes
gain: >-
  bought:buy, found:find, got:get, received:receive, won:win, collected:collect, picked up:pick up, added:add,
  ordered:order, earned:earn, gathered:gather, purchased:purchase, brought home:bring home,
  discovered:discover, acquired:acquire, inherited:inherit, gained:gain, took in:take in, built:build, dug up:dig up,
  made:make, was given:get
loss: >-
  lost:lose, sold:sell, gave away:give away, used:use, threw away:throw away, donated:donate, dropped:drop,
  returned:return, handed out:hand out, used up:use up, misplaced:misplace, removed:remove, took out:take out,
  got rid of:get rid of, traded away:trade away, recycled:recycle,
  discarded:discard, ruined:ruin, lent out:lend out, sent away:send away, wasted:waste, left behind:leave behind,
  tossed out:toss out, destroyed:destroy, spent:spend, mailed off:mail off, broke:break
deed: >-
  read:read:pages:page, ran:run:laps:lap, walked:walk:miles:mile, solved:solve:problems:problem, scored:score:points:point,
  picked:pick:apples:apple, planted:plant:trees:tree, caught:catch:fish:fish, wrote:write:letters:letter,
  baked:bake:cookies:cookie, sold:sell:tickets:ticket, washed:wash:cars:car, drew:draw:pictures:picture,
  did:do:sit-ups:sit-up, swam:swim:meters:meter, drove:drive:kilometers:kilometer, ate:eat:grapes:grape,
  drank:drink:glasses of water:glass of water, sent:send:messages:message, watched:watch:movies:movie,
  took:take:photos:photo, folded:fold:shirts:shirt, painted:paint:chairs:chair, delivered:deliver:newspapers:newspaper,
  collected:collect:cans:can, saw:see:birds:bird, made:make:bracelets:bracelet, earned:earn:dollars:dollar,
  spent:spend:dollars:dollar, saved:save:dollars:dollar, used:use:cups of rice:cup of rice, fixed:fix:bikes:bike,
  played:play:songs:song, climbed:climb:steps:step, answered:answer:questions:question, packed:pack:boxes:box,
  biked:bike:miles:mile, mowed:mow:lawns:lawn, hit:hit:balls:ball, lost:lose:games:game, bought:buy:books:book,
  practiced:practice:minutes:minute, worked:work:hours:hour, received:receive:calls:call, served:serve:meals:meal
times: >-
  on Monday:on Tuesday:on Wednesday, on Friday:on Saturday:on Sunday, in the morning:in the afternoon:in the evening,
  in June:in July:in August, last week:this week:the week before last, yesterday:today:the day before yesterday,
  on the first day:on the second day:on the third day, before lunch:after lunch:at night, in spring:in summer:in fall,
  at home:at school:at camp, in the first round:in the second round:in the final, last year:this year:in earlier years
kind: red, blue, green, yellow, white, black, pink, purple, brown, silver, striped, plain, large, small, spotted, gold
halves: >-
  boys:girls:children, girls:boys:students, men:women:people, adults:children:people, cats:dogs:pets, cows:sheep:animals,
  cars:trucks:vehicles, roses:daisies:flowers, apples:oranges:pieces of fruit, ducks:geese:birds, oaks:pines:trees,
  teachers:students:people, hens:roosters:chickens, novels:textbooks:books, ripe pears:unripe pears:pears,
  full seats:empty seats:seats, goats:horses:animals, singers:dancers:performers, bees:ants:insects,
  diet sodas:regular sodas:sodas, violins:flutes:instruments, broken bulbs:working bulbs:bulbs
place: >-
  in the park, at the fair, on the farm, in the yard, at the school, in the hall, in the town, at the camp, in the shop,
  in the picture, at the market, in the garden, on the island, at the show
holder: >-
  boxes:box, bags:bag, baskets:basket, jars:jar, packs:pack, crates:crate, cartons:carton, bins:bin, trays:tray,
  piles:pile, rows:row, groups:group, bundles:bundle, drawers:drawer, cases:case, packages:package, stacks:stack,
  buckets:bucket, sets:set, containers:container, albums:album
whole: >-
  buses:bus:students:student, tables:table:chairs:chair, shelves:shelf:books:book, teams:team:players:player,
  classes:class:pupils:pupil, floors:floor:rooms:room, chapters:chapter:pages:page, vans:van:passengers:passenger,
  trees:tree:nests:nest, tanks:tank:fish:fish, boats:boat:people:person, pages:page:photos:photo, vases:vase:flowers:flower,
  necklaces:necklace:beads:bead, pizzas:pizza:slices:slice, houses:house:windows:window, cages:cage:birds:bird,
  trucks:truck:crates:crate, tents:tent:campers:camper, gardens:garden:plants:plant, albums:album:songs:song,
  trains:train:cars:car, worksheets:worksheet:problems:problem, hives:hive:bees:bee, streets:street:houses:house
crowd: >-
  passengers:on the bus:got on:got off:get on:get off, birds:in the tree:landed:flew away:land:fly away,
  children:on the playground:arrived:went home:arrive:go home, ducks:in the pond:came:swam away:come:swim away,
  cars:in the lot:drove in:drove off:drive in:drive off, customers:in the cafe:came in:left:come in:leave,
  people:on the train:boarded:got off:board:get off, students:in the club:joined:quit:join:quit,
  frogs:on the log:jumped on:hopped away:jump on:hop away, guests:at the party:showed up:left:show up:leave,
  books:on the shelf:were added:were borrowed:get added:get borrowed, bees:in the hive:flew in:flew out:fly in:fly out,
  trees:in the park:were planted:were cut down:get planted:get cut down, sheep:in the field:wandered in:ran off:wander in:run off,
  people:in the town:moved in:moved away:move in:move away, players:in the game:joined:dropped out:join:drop out,
  flowers:in the garden:bloomed:wilted:bloom:wilt, swimmers:in the pool:jumped in:climbed out:jump in:climb out
sharers: >-
  friends:friend, students:student, children:child, cousins:cousin, neighbors:neighbor, classmates:classmate,
  guests:guest, teammates:teammate, people:person, families:family, sisters:sister, workers:worker
ware: >-
  books:book, shirts:shirt, tickets:ticket, pens:pen, hats:hat, toys:toy, games:game, balls:ball, lamps:lamp, mugs:mug,
  sandwiches:sandwich, drinks:drink, notebooks:notebook, plants:plant, chairs:chair, jackets:jacket, coats:coat,
  backpacks:backpack, posters:poster, candy bars:candy bar, kites:kite, watches:watch, cakes:cake, magazines:magazine,
  packs of gum:pack of gum, helmets:helmet, puzzles:puzzle, scarves:scarf, pizzas:pizza, calculators:calculator
size: >-
  tall:taller:shorter:feet:tree:pole:tower:height, long:longer:shorter:inches:ribbon:rope:wire:length,
  long:longer:shorter:meters:bridge:tunnel:fence:length, high:higher:lower:meters:hill:cliff:dam:height,
  deep:deeper:shallower:feet:lake:well:pool:depth, wide:wider:narrower:centimeters:desk:door:window:width,
  old:older:younger:years:dog:cat:horse:age, long:longer:shorter:minutes:movie:concert:play:length,
  tall:taller:shorter:inches:sunflower:rose bush:corn plant:height, long:longer:shorter:miles:river:road:trail:length,
  heavy:heavier:lighter:pounds:pumpkin:melon:suitcase:weight, heavy:heavier:lighter:kilograms:calf:pig:goat:weight,
  warm:warmer:colder:degrees:kitchen:cellar:attic:temperature, far:farther:closer:miles:zoo:beach:museum:distance
stuff: >-
  cups:flour:sugar:cup, liters:water:juice:liter, pounds:rice:beans:pound, gallons:paint:glue:gallon,
  meters:cloth:ribbon:meter, grams:butter:cocoa:gram, ounces:milk:cream:ounce, tons:sand:gravel:ton,
  feet:rope:wire:foot, kilograms:clay:plaster:kilogram, spoons:salt:pepper:spoon, yards:fabric:lace:yard
length: inches, feet, meters, centimeters, yards, miles
period: days:day, weeks:week, hours:hour, months:month, minutes:minute, years:year
use: >-
  cake:cakes, batch:batches, project:projects, costume:costumes, model:models, order:orders, gift:gifts, display:displays
task: >-
  homework, reading, music, chores, math, science, painting, soccer, cooking, gardening, swimming, history, art, practice,
  shopping, cleaning, writing, travel, games, exercise
site: >-
  store, library, school, farm, zoo, museum, bakery, market, factory, warehouse, club, hotel, cafe, garage, office,
  classroom, restaurant, park, hospital, shelter, gym, theater
feat: jumped:jump, ran:run, swam:swim, walked:walk, climbed:climb, hiked:hike, crawled:crawl, rode:ride, skated:skate, threw:throw
sort: >-
  toy, paper, glass, wooden, plastic, metal, chocolate, rubber, party, school, birthday, holiday, animal, space, cotton,
  lemon, garden, beach, music, picture, fruit, mini, old, shiny, rare, sports, candy, water, board, action
