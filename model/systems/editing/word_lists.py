"""The words whose part in a story is known: names, plain things, and those that carry some of the mathematics."""


def _words(text: str) -> frozenset[str]:
    """Split a list at its spaces. An underscore stands for the space inside a compound."""
    return frozenset(word.replace("_", " ") for word in text.split())


SHE_NAMES = _words(
    "aisha alice amara amelia amy ana ann anna anne ava beatriz bella beth carla carmen chloe claire clara diana divya "
    "elena ella ellie emily emma eva farah fatima grace hana hannah helen ingrid isabel isabella isla jane jasmine "
    "jenny jessica jill julia karen kate katie keisha laura layla leah leila lena lily linda lisa lucia lucy maria "
    "mary maya megan mei mia molly nadia nina noor nora olivia priya rachel rosa rose ruby ruth sally sara sarah sofia "
    "sophia sophie sue susan tara tina yara yuki zara zoe"
)
HE_NAMES = _words(
    "aaron adam ahmed ali amir andre andrew arjun ben bill bob boris brian caleb carlos dan daniel david diego emeka "
    "eric ethan felix frank fred george harry hassan henry hiro idris isaac ivan jack jacob jake jamal james jason jim "
    "joe john jose josh juan kenji kevin kofi kwame leo liam lucas luis luke marco marcus mark mateo matt max michael "
    "miguel mike mohammed nick noah oliver omar oscar owen pablo paul pedro peter raj ravi ryan theo tim tom tyler will"
)
SHE_WORDS = _words("mrs ms miss mother mom mum aunt grandmother grandma sister daughter niece granddaughter girl woman")
HE_WORDS = _words("mr father dad uncle grandfather grandpa brother son nephew grandson boy man")

# Nouns in the singular, by kind. One may stand for another without changing a story's sums.
THINGS = {
    "fruit": _words(
        "apple apricot avocado banana berry blueberry cherry coconut fig grape grapefruit kiwi lemon lime mango melon "
        "orange papaya peach pear pineapple plum raspberry strawberry tangerine watermelon"
    ),
    "vegetable": _words("bean beet cabbage carrot cucumber onion pea pepper potato pumpkin radish tomato turnip yam"),
    "food": _words(
        "almond bagel biscuit brownie bun burger burrito cake candy cashew chip chocolate cookie cracker croissant "
        "cupcake donut doughnut dumpling egg hazelnut hot_dog ice_cream loaf lollipop muffin pancake pastry peanut "
        "pecan pie pistachio pizza pretzel raisin roll salad sandwich scone smoothie soda taco tart waffle walnut wrap "
        "barley bread butter cereal cheese cider cocoa coffee corn cornmeal cream flour granola honey jam juice "
        "lemonade lettuce milk oat pasta popcorn rice soup sugar syrup tea vinegar wheat yogurt"
    ),
    "animal": _words(
        "alpaca ant bear bee beetle bird bunny butterfly camel cat chicken cow crab deer dog dolphin donkey duck eagle "
        "elephant fish fox frog giraffe goat goldfish goose hamster hen horse kitten lamb lion lizard llama monkey "
        "mouse owl panda parrot penguin pig pony puppy rabbit seal shark sheep snail snake spider squirrel tiger "
        "turkey turtle whale wolf zebra"
    ),
    "tree": _words("birch cedar elm fir maple oak palm pine poplar spruce willow"),
    "flower": _words("carnation daffodil daisy lily marigold orchid pansy poppy rose sunflower tulip violet"),
    "vehicle": _words(
        "airplane barge bicycle bike boat bus canoe car ferry helicopter jet kayak lorry minibus motorboat motorcycle "
        "plane raft rowboat sailboat scooter ship taxi tractor trailer train tram truck tugboat van wagon yacht"
    ),
    "object": _words(
        "acorn backpack badge bag ball balloon banner barrel baseball basket basketball battery bead beanie bed bench "
        "bin binder birdhouse blanket blender block book bookcase bookmark bottle bouquet bowl box bracelet brick "
        "brush bucket button cabinet cable calculator camera candle cap card carpet carton chair clock coat comic "
        "comic_book computer cord crate crayon desk dish doll dress drum easel envelope eraser flag flashlight folder "
        "football gem globe glove glue_stick guitar hat helmet highlighter hoodie hose jacket jar jersey jug keychain "
        "kite lamp lantern laptop locker magazine magnet map marble marker medal mug necklace newspaper notebook "
        "notepad novel package paintbrush painting paper_clip parcel pebble pen pencil phone photo picture pillow pin "
        "pinecone pipe plate postcard poster pot puzzle racket ribbon ring robot rock rocket rope rug ruler sack scarf "
        "seashell seat seed sharpener shelf shell shirt shoe skateboard sock sofa stamp stapler sticker stone stool "
        "suitcase sweater t-shirt table tablet tank teddy_bear tent textbook ticket tile token towel toy toy_car "
        "trading_card tray trophy tub umbrella vase video_game volleyball watch whistle window wire "
        "clay cloth compost copper fabric gravel hay mulch sand soil steel tin water wood yarn zinc"
    ),
    "child": _words("boy child freshman girl junior kid pupil scout senior sophomore student teen teenager youth"),
    "person": _words(
        "actor adult artist athlete baker builder camper carpenter cashier chef classmate clerk coach coworker "
        "customer cyclist dancer doctor driver electrician fan farmer florist friend gardener grocer guest hiker "
        "jeweler librarian man mechanic member musician neighbor nurse painter parent passenger person pilot player "
        "plumber runner shopkeeper shopper singer swimmer tailor teacher tourist traveler visitor volunteer woman "
        "worker"
    ),
    "place": _words(
        "airport aquarium auditorium bakery barn beach bookstore cafe cafeteria camp campground campsite carnival "
        "cinema circus city classroom club college concert courtyard dairy deli diner factory farm festival field "
        "forest fountain gallery garage garden greenhouse gym hall hotel kitchen lake lawn library mall market meadow "
        "movie museum office orchard park party pasture patio picnic playground pond pool ranch restaurant river room "
        "school shop stadium store supermarket theater theatre town village warehouse wedding workshop zoo"
    ),
    "subject": _words(
        "algebra art biology chemistry chess drama geography history hockey math music science soccer spelling tennis"
    ),
    "color": _words("black blue brown gray green grey pink purple red white yellow"),
    "grandparent": _words("grandfather grandma grandmother grandpa"),
    "older relative": _words("aunt dad father mom mother mum uncle"),
    "relative": _words("brother cousin sibling sister"),
    "younger relative": _words("daughter nephew niece son"),
}
# These are replaced only within their kind: a key may call an uncle "the adult".
CLOSED_KINDS = frozenset({"color", "subject", "grandparent", "older relative", "relative", "younger relative"})

# A word that sums up several kinds. Which things belong to it may be a fact of the story.
GROUPS = {
    "fruit": {"fruit"},
    "vegetable": {"vegetable"},
    "produce": {"fruit", "vegetable"},
    "food": {"fruit", "vegetable", "food"},
    "snack": {"fruit", "food"},
    "treat": {"food"},
    "animal": {"animal"},
    "pet": {"animal"},
    "tree": {"tree"},
    "flower": {"flower"},
    "plant": {"tree", "flower"},
    "vehicle": {"vehicle"},
    "color": {"color"},
    "class": {"child"},
    "student": {"child"},
    "child": {"child"},
    "person": {"child", "person"},
}

# A story that counts these relies on how many of them each thing has.
PARTS = _words("leg wheel tire tyre wing paw hoof tail head eye ear arm finger toe horn")

IRREGULAR_PLURALS = {
    "child": "children",
    "freshman": "freshmen",
    "goose": "geese",
    "loaf": "loaves",
    "man": "men",
    "mango": "mangoes",
    "mouse": "mice",
    "person": "people",
    "potato": "potatoes",
    "scarf": "scarves",
    "shelf": "shelves",
    "tomato": "tomatoes",
    "wolf": "wolves",
    "woman": "women",
}
# These have no plural, or the same form for both.
UNCOUNTED = _words(
    "barley bread butter cereal cheese cider clay cloth cocoa compost copper corn cornmeal cream deer fabric fish "
    "flour goldfish granola gravel hay honey jam lettuce milk mulch pasta popcorn rice sand sheep soil steel sugar "
    "syrup vinegar water wheat wood yarn zinc"
)

DETERMINERS = _words("a an the each every some another his her its their my your our this these those")
PREPOSITIONS = _words(
    "of off in on at to for from by with without into onto over under per than as about after before between among "
    "against through across above below up down out"
)
PRONOUNS = _words("he she it they we you i who him them me us himself herself hers ours yours theirs others ones")
LINKING_WORDS = _words("and or but if then that which is are was were has have had do does did will would can")

# Words of number, measure, time, money, shape and relation, besides those of number_words.py and units.py.
MATHEMATICAL = _words(
    "not no none nobody nothing neither nor never any anyone anybody anything someone somebody something everyone "
    "everybody everything all both either other same only just also again now today tomorrow yesterday later earlier "
    "ago next last many much more most less least fewer few several how what when where why there here "
    "add plus minus subtract multiply divide time sum difference product quotient remainder rest total average mean "
    "median mode range ratio rate percent percentage fraction decimal number integer digit factor multiple power root "
    "reciprocal opposite even odd prime negative positive maximum minimum extra spare leftover excess surplus deficit "
    "shortage increase decrease gain loss profit win tie draw defeat victory hit miss mistake error penalty change "
    "pair couple duo trio quartet quintet dozen gross score ream deck twin triplet quadruplet single set group team "
    "bunch batch bundle pack part piece slice portion share item thing object unit whole copy duplicate "
    "dollar buck euro penny pence nickel dime coin bill note quid peso rupee yen franc grand money cash price cost "
    "fee charge tax tip discount rebate refund coupon interest debt loan credit debit deposit withdrawal saving "
    "earning expense income wage payment sale purchase return gift value worth "
    "length width height depth weight mass volume area perimeter circumference radius diameter side edge corner face "
    "angle degree radian speed distance age size acre hectare tonne bushel knot league celsius fahrenheit kelvin "
    "point line square rectangle triangle circle semicircle oval cube cone cylinder sphere prism pyramid polygon "
    "pentagon hexagon heptagon octagon decagon quadrilateral parallelogram trapezoid trapezium rhombus rhombuse "
    "unicycle tricycle trike tandem tripod biped quadruped octopus octopuse dice domino dominoe "
    "night morning afternoon evening noon midnight weekday weekend fortnight season semester term decade century "
    "monday tuesday wednesday thursday friday saturday sunday january february march april may june july august "
    "september october november december north south east west left right top bottom front back"
)
