- id: angle-facts
  situation: angles that add up
  topic: geometry
  grade: 7
  quantities:
    a: measure 1..179 degree/degrees
    b: measure 1..179 degree/degrees
    c: measure 1..179 degree/degrees
    x: measure 1..179 degree/degrees
    k: count 2..20
  prefer: true
  stories:
    - asks: [x]
      equations: [x + a = 90, x = 90 - a]
      text: >-
        Two angles are complementary. One of them measures {a}. What is the measure of the other angle?
      example: x + 35 = 90
    - asks: [x]
      equations: [x + a = 180, x = 180 - a]
      text: >-
        Two angles are supplementary. One of them measures {a}. What is the measure of the other angle?
      example: x + 115 = 180
    - asks: [x]
      equations: [x + a = 180, x = 180 - a]
      text: >-
        A straight path meets a straight road and makes two angles on one side of the road. One measures {a}. What is
        the measure of the other?
      example: 180 - 65
    - asks: [x]
      equations: [x + a + b = 180, x = 180 - a - b, x = 180 - (a + b)]
      cast: {shape: triangle}
      text: >-
        Two angles of a triangular {shape} measure {a} and {b}. What is the measure of the third angle?
      example: x + 50 + 60 = 180
    - asks: [x]
      equations: [x + a + b = 180, x = 180 - a - b, x = 180 - (a + b)]
      text: >-
        Three angles together form a straight line. Two of them measure {a} and {b}. What is the measure of the third
        angle?
      example: 40 + x + 75 = 180
    - asks: [x]
      equations: [x + a + b = 90, x = 90 - a - b, x = 90 - (a + b)]
      text: >-
        A right angle is split into three angles. Two of them measure {a} and {b}. What is the measure of the third
        angle?
      example: x + 20 + 45 = 90
    - asks: [x]
      equations: [x + a + b + c = 360, x = 360 - a - b - c, x = 360 - (a + b + c)]
      text: >-
        Three angles of a quadrilateral measure {a}, {b} and {c}. What is the measure of the fourth angle?
      example: x + 80 + 95 + 110 = 360
    - asks: [x]
      equations: [x + a + b = 360, x = 360 - a - b, x = 360 - (a + b)]
      text: >-
        Three angles fill the space around a point. Two of them measure {a} and {b}. What is the measure of the third
        angle?
      example: x + 120 + 150 = 360
    - asks: [x]
      equations: [2*x + a = 180, x + x + a = 180, x = (180 - a)/2]
      text: >-
        An isosceles triangle has two equal angles and a third angle of {a}. What is the measure of each of the equal
        angles?
      example: 2x + 40 = 180
    - asks: [x]
      equations: [x + k*x = 90]
      text: >-
        Two angles are complementary. One is {k:times} as large as the other. What is the measure of the smaller angle?
      example: x + 4x = 90
    - asks: [x]
      equations: [x + x + a = 90]
      text: >-
        Two angles are complementary. One is {a} larger than the other. What is the measure of the smaller angle?
      example: x + (x + 20) = 90
    - asks: [x]
      equations: [x + x - a = 90]
      require: [x > a]
      text: >-
        Two angles are complementary. One is {a} smaller than the other. What is the measure of the larger angle?
      example: x + (x - 16) = 90
    - asks: [x]
      equations: [x + k*x + a = 90]
      text: >-
        Two angles are complementary. The larger measures {a} more than {k:times} the smaller. What is the measure of
        the smaller angle?
      example: x + (2x + 15) = 90
    - asks: [x]
      equations: [x + k*x - a = 90]
      require: [k*x > a]
      text: >-
        Two angles are complementary. The second measures {a} less than {k:times} the first. What is the measure of the
        first angle?
      example: x + (3x - 10) = 90
    - asks: [x]
      equations: [x + k*x = 180]
      text: >-
        Two angles are supplementary. One is {k:times} as large as the other. What is the measure of the smaller angle?
      example: x + 4x = 180
    - asks: [x]
      equations: [x + x + a = 180]
      text: >-
        Two angles are supplementary. One is {a} larger than the other. What is the measure of the smaller angle?
      example: x + (x + 20) = 180
    - asks: [x]
      equations: [x + x - a = 180]
      require: [x > a]
      text: >-
        Two angles are supplementary. One is {a} smaller than the other. What is the measure of the larger angle?
      example: x + (x - 16) = 180
    - asks: [x]
      equations: [x + k*x + a = 180]
      text: >-
        Two angles are supplementary. The larger measures {a} more than {k:times} the smaller. What is the measure of
        the smaller angle?
      example: x + (2x + 15) = 180
    - asks: [x]
      equations: [x + k*x - a = 180]
      require: [k*x > a]
      text: >-
        Two angles are supplementary. The second measures {a} less than {k:times} the first. What is the measure of the
        first angle?
      example: x + (3x - 10) = 180
    - asks: [x]
      equations: [x + k*x + m*x = 180]
      quantities: {m: count 2..20}
      text: >-
        In a triangle, the second angle is {k:times} as large as the first. The third is {m:times} as large as the
        first. What is the measure of the first angle?
      example: x + 2x + 3x = 180
    - asks: [x]
      equations: [x + k*x + a = 180]
      text: >-
        One angle of a triangle measures {a}. Of the other two angles, one is {k:times} as large as the other. What is
        the measure of the smaller of those two?
      example: x + 2x + 60 = 180
    - asks: [x]
      equations: [x + k*x + x + a = 180]
      text: >-
        In a triangle, the second angle is {k:times} as large as the first. The third is {a} larger than the first. What
        is the measure of the first angle?
      example: x + 2x + (x + 20) = 180
    - asks: [x]
      equations: [x + k*x + x - a = 180]
      require: [x > a]
      text: >-
        In a triangle, the second angle is {k:times} as large as the first. The third is {a} smaller than the first.
        What is the measure of the first angle?
      example: x + 3x + (x - 10) = 180
    - asks: [x]
      equations: [x + x + a + x + b = 180]
      text: >-
        In a triangle, the second angle is {a} larger than the first. The third is {b} larger than the first. What is
        the measure of the first angle?
      example: x + (x + 10) + (x + 20) = 180
    - asks: [x]
      equations: [x + x + a + x - b = 180]
      require: [x > b]
      text: >-
        In a triangle, the second angle is {a} larger than the first. The third is {b} smaller than the first. What is
        the measure of the first angle?
      example: x + (x + 25) + (x - 10) = 180
    - asks: [x]
      equations: [x + k*x + m*x + j*x = 360]
      quantities: {m: count 2..20, j: count 2..20}
      text: >-
        In a quadrilateral, the other three angles are {k:times}, {m:times} and {j:times} as large as the smallest. What
        is the measure of the smallest angle?
      example: x + 2x + 3x + 4x = 360
    - asks: [x]
      equations: [k*x + a + b = 360]
      text: >-
        Several angles fill the space around a point. One measures {a} and one measures {b}. The other {k:words} are
        equal. What is the measure of each of those?
      example: 3x + 90 + 120 = 360

- id: angle-expressions
  situation: angles given by expressions
  topic: geometry
  grade: 7
  prefer: true
  stories:
    - asks: [x]
      equations: [j*x + a + k*x + b = 180]
      may_be_one: [j, k]
      quantities:
        j: count 1..20
        k: count 1..20
        a: count 1..179
        b: count 1..179
        x: number
        u: number 3..177
        v: number 3..177
      derived: {u: j*x + a, v: k*x + b}
      text: >-
        [Two angles are supplementary. They measure|Two straight streets meet and form a pair of supplementary angles.
        They measure] ({j:coefficient}{x:letter} + {a})° and ({k:coefficient}{x:letter} + {b})°. What is the value of
        {x:letter}?
      example: (3x + 40) + (5x + 60) = 180
    - asks: [x]
      equations: [j*x + a + k*x - b = 180]
      may_be_one: [j, k]
      quantities:
        j: count 1..20
        k: count 1..20
        a: count 1..179
        b: count 1..179
        x: number
        u: number 3..177
        v: number 3..177
      derived: {u: j*x + a, v: k*x - b}
      text: >-
        [Two angles are supplementary. They measure|Two straight streets meet and form a pair of supplementary angles.
        They measure] ({j:coefficient}{x:letter} + {a})° and ({k:coefficient}{x:letter} - {b})°. What is the value of
        {x:letter}?
      example: (4x + 60) + (5x - 15) = 180
    - asks: [x]
      equations: [j*x - a + k*x - b = 180]
      may_be_one: [j, k]
      quantities:
        j: count 1..20
        k: count 1..20
        a: count 1..179
        b: count 1..179
        x: number
        u: number 3..177
        v: number 3..177
      derived: {u: j*x - a, v: k*x - b}
      text: >-
        [Two angles are supplementary. They measure|Two straight streets meet and form a pair of supplementary angles.
        They measure] ({j:coefficient}{x:letter} - {a})° and ({k:coefficient}{x:letter} - {b})°. What is the value of
        {x:letter}?
      example: (4x - 15) + (5x - 30) = 180
    - asks: [x]
      equations: [j*x + a + k*x = 180]
      may_be_one: [j]
      quantities: {j: count 1..20, k: count 1..20, a: count 1..179, x: number, u: number 3..177, v: number 3..177}
      derived: {u: j*x + a, v: k*x}
      text: >-
        [Two angles are supplementary. They measure|Two straight streets meet and form a pair of supplementary angles.
        They measure] ({j:coefficient}{x:letter} + {a})° and ({k:coefficient}{x:letter})°. What is the value of
        {x:letter}?
      example: (3x + 60) + 5x = 180
    - asks: [x]
      equations: [j*x - a + k*x = 180]
      may_be_one: [j]
      quantities: {j: count 1..20, k: count 1..20, a: count 1..179, x: number, u: number 3..177, v: number 3..177}
      derived: {u: j*x - a, v: k*x}
      text: >-
        [Two angles are supplementary. They measure|Two straight streets meet and form a pair of supplementary angles.
        They measure] ({j:coefficient}{x:letter} - {a})° and ({k:coefficient}{x:letter})°. What is the value of
        {x:letter}?
      example: (3x - 20) + 5x = 180
    - asks: [x]
      equations: [j*x + k*x = 180]
      quantities: {j: count 1..20, k: count 1..20, x: number, u: number 3..177, v: number 3..177}
      derived: {u: j*x, v: k*x}
      text: >-
        [Two angles are supplementary. They measure|Two straight streets meet and form a pair of supplementary angles.
        They measure] ({j:coefficient}{x:letter})° and ({k:coefficient}{x:letter})°. What is the value of {x:letter}?
      example: 4x + 5x = 180
    - asks: [x]
      equations: [j*x + a + b = 180]
      quantities: {j: count 1..20, a: count 1..179, b: count 1..179, x: number, u: number 3..177}
      derived: {u: j*x + a}
      text: >-
        [Two angles are supplementary. They measure|Two straight streets meet and form a pair of supplementary angles.
        They measure] ({j:coefficient}{x:letter} + {a})° and {b}°. What is the value of {x:letter}?
      example: (5x + 40) + 60 = 180
    - asks: [x]
      equations: [j*x - a + b = 180]
      may_be_one: [j]
      quantities: {j: count 1..20, a: count 1..179, b: count 1..179, x: number, u: number 3..177}
      derived: {u: j*x - a}
      text: >-
        [Two angles are supplementary. They measure|Two straight streets meet and form a pair of supplementary angles.
        They measure] ({j:coefficient}{x:letter} - {a})° and {b}°. What is the value of {x:letter}?
      example: (5x - 10) + 60 = 180
    - asks: [x]
      equations: [j*x + b = 180]
      quantities: {j: count 1..20, b: count 1..179, x: number, u: number 3..177}
      derived: {u: j*x}
      text: >-
        [Two angles are supplementary. They measure|Two straight streets meet and form a pair of supplementary angles.
        They measure] ({j:coefficient}{x:letter})° and {b}°. What is the value of {x:letter}?
      example: 5x + 60 = 180
    - asks: [x]
      equations: [j*x + a + k*x + b = 90]
      may_be_one: [j, k]
      quantities:
        j: count 1..20
        k: count 1..20
        a: count 1..179
        b: count 1..179
        x: number
        u: number 3..177
        v: number 3..177
      derived: {u: j*x + a, v: k*x + b}
      text: >-
        [Two angles are complementary. They measure|A brace splits the right angle at the corner of a gate into two
        angles. They measure] ({j:coefficient}{x:letter} + {a})° and ({k:coefficient}{x:letter} + {b})°. What is the
        value of {x:letter}?
      example: (3x + 10) + (2x + 40) = 90
    - asks: [x]
      equations: [j*x + a + k*x - b = 90]
      may_be_one: [j, k]
      quantities:
        j: count 1..20
        k: count 1..20
        a: count 1..179
        b: count 1..179
        x: number
        u: number 3..177
        v: number 3..177
      derived: {u: j*x + a, v: k*x - b}
      text: >-
        [Two angles are complementary. They measure|A brace splits the right angle at the corner of a gate into two
        angles. They measure] ({j:coefficient}{x:letter} + {a})° and ({k:coefficient}{x:letter} - {b})°. What is the
        value of {x:letter}?
      example: (3x + 60) + (2x - 10) = 90
    - asks: [x]
      equations: [j*x - a + k*x - b = 90]
      may_be_one: [j, k]
      quantities:
        j: count 1..20
        k: count 1..20
        a: count 1..179
        b: count 1..179
        x: number
        u: number 3..177
        v: number 3..177
      derived: {u: j*x - a, v: k*x - b}
      text: >-
        [Two angles are complementary. They measure|A brace splits the right angle at the corner of a gate into two
        angles. They measure] ({j:coefficient}{x:letter} - {a})° and ({k:coefficient}{x:letter} - {b})°. What is the
        value of {x:letter}?
      example: (3x - 10) + (5x - 20) = 90
    - asks: [x]
      equations: [j*x + a + k*x = 90]
      may_be_one: [j]
      quantities: {j: count 1..20, k: count 1..20, a: count 1..179, x: number, u: number 3..177, v: number 3..177}
      derived: {u: j*x + a, v: k*x}
      text: >-
        [Two angles are complementary. They measure|A brace splits the right angle at the corner of a gate into two
        angles. They measure] ({j:coefficient}{x:letter} + {a})° and ({k:coefficient}{x:letter})°. What is the value of
        {x:letter}?
      example: (3x + 40) + 2x = 90
    - asks: [x]
      equations: [j*x - a + k*x = 90]
      may_be_one: [j]
      quantities: {j: count 1..20, k: count 1..20, a: count 1..179, x: number, u: number 3..177, v: number 3..177}
      derived: {u: j*x - a, v: k*x}
      text: >-
        [Two angles are complementary. They measure|A brace splits the right angle at the corner of a gate into two
        angles. They measure] ({j:coefficient}{x:letter} - {a})° and ({k:coefficient}{x:letter})°. What is the value of
        {x:letter}?
      example: (3x - 15) + 4x = 90
    - asks: [x]
      equations: [j*x + k*x = 90]
      quantities: {j: count 1..20, k: count 1..20, x: number, u: number 3..177, v: number 3..177}
      derived: {u: j*x, v: k*x}
      text: >-
        [Two angles are complementary. They measure|A brace splits the right angle at the corner of a gate into two
        angles. They measure] ({j:coefficient}{x:letter})° and ({k:coefficient}{x:letter})°. What is the value of
        {x:letter}?
      example: 4x + 5x = 90
    - asks: [x]
      equations: [j*x + a + b = 90]
      quantities: {j: count 1..20, a: count 1..179, b: count 1..179, x: number, u: number 3..177}
      derived: {u: j*x + a}
      text: >-
        [Two angles are complementary. They measure|A brace splits the right angle at the corner of a gate into two
        angles. They measure] ({j:coefficient}{x:letter} + {a})° and {b}°. What is the value of {x:letter}?
      example: (5x + 10) + 40 = 90
    - asks: [x]
      equations: [j*x - a + b = 90]
      may_be_one: [j]
      quantities: {j: count 1..20, a: count 1..179, b: count 1..179, x: number, u: number 3..177}
      derived: {u: j*x - a}
      text: >-
        [Two angles are complementary. They measure|A brace splits the right angle at the corner of a gate into two
        angles. They measure] ({j:coefficient}{x:letter} - {a})° and {b}°. What is the value of {x:letter}?
      example: (5x - 10) + 60 = 90
    - asks: [x]
      equations: [j*x + b = 90]
      quantities: {j: count 1..20, b: count 1..179, x: number, u: number 3..177}
      derived: {u: j*x}
      text: >-
        [Two angles are complementary. They measure|A brace splits the right angle at the corner of a gate into two
        angles. They measure] ({j:coefficient}{x:letter})° and {b}°. What is the value of {x:letter}?
      example: 3x + 60 = 90
    - asks: [x]
      equations: [j*x + a + k*x + b + m*x + c = 180]
      may_be_one: [j, k, m]
      quantities:
        j: count 1..20
        k: count 1..20
        m: count 1..20
        a: count 1..179
        b: count 1..179
        c: count 1..179
        x: number
        u: number 3..177
        v: number 3..177
        w: number 3..177
      derived: {u: j*x + a, v: k*x + b, w: m*x + c}
      text: >-
        The three angles of a [triangle|triangular sail|triangular garden] measure ({j:coefficient}{x:letter} + {a})°,
        ({k:coefficient}{x:letter} + {b})° and ({m:coefficient}{x:letter} + {c})°. What is the value of {x:letter}?
      example: (3x + 10) + (2x + 30) + (5x + 60) = 180
    - asks: [x]
      equations: [j*x + a + k*x + b + m*x - c = 180]
      may_be_one: [j, k, m]
      quantities:
        j: count 1..20
        k: count 1..20
        m: count 1..20
        a: count 1..179
        b: count 1..179
        c: count 1..179
        x: number
        u: number 3..177
        v: number 3..177
        w: number 3..177
      derived: {u: j*x + a, v: k*x + b, w: m*x - c}
      text: >-
        The three angles of a [triangle|triangular sail|triangular garden] measure ({j:coefficient}{x:letter} + {a})°,
        ({k:coefficient}{x:letter} + {b})° and ({m:coefficient}{x:letter} - {c})°. What is the value of {x:letter}?
      example: (3x + 40) + (2x + 60) + (5x - 10) = 180
    - asks: [x]
      equations: [j*x + a + k*x - b + m*x - c = 180]
      may_be_one: [j, k, m]
      quantities:
        j: count 1..20
        k: count 1..20
        m: count 1..20
        a: count 1..179
        b: count 1..179
        c: count 1..179
        x: number
        u: number 3..177
        v: number 3..177
        w: number 3..177
      derived: {u: j*x + a, v: k*x - b, w: m*x - c}
      text: >-
        The three angles of a [triangle|triangular sail|triangular garden] measure ({j:coefficient}{x:letter} + {a})°,
        ({k:coefficient}{x:letter} - {b})° and ({m:coefficient}{x:letter} - {c})°. What is the value of {x:letter}?
      example: (3x + 60) + (2x - 10) + (5x - 20) = 180
    - asks: [x]
      equations: [j*x - a + k*x - b + m*x - c = 180]
      may_be_one: [j, k, m]
      quantities:
        j: count 1..20
        k: count 1..20
        m: count 1..20
        a: count 1..179
        b: count 1..179
        c: count 1..179
        x: number
        u: number 3..177
        v: number 3..177
        w: number 3..177
      derived: {u: j*x - a, v: k*x - b, w: m*x - c}
      text: >-
        The three angles of a [triangle|triangular sail|triangular garden] measure ({j:coefficient}{x:letter} - {a})°,
        ({k:coefficient}{x:letter} - {b})° and ({m:coefficient}{x:letter} - {c})°. What is the value of {x:letter}?
      example: (3x - 10) + (4x - 20) + (5x - 30) = 180
    - asks: [x]
      equations: [j*x + a + k*x + b + m*x = 180]
      may_be_one: [j, k, m]
      quantities:
        j: count 1..20
        k: count 1..20
        m: count 1..20
        a: count 1..179
        b: count 1..179
        x: number
        u: number 3..177
        v: number 3..177
        w: number 3..177
      derived: {u: j*x + a, v: k*x + b, w: m*x}
      text: >-
        The three angles of a [triangle|triangular sail|triangular garden] measure ({j:coefficient}{x:letter} + {a})°,
        ({k:coefficient}{x:letter} + {b})° and ({m:coefficient}{x:letter})°. What is the value of {x:letter}?
      example: (3x + 40) + (2x + 60) + 5x = 180
    - asks: [x]
      equations: [j*x + a + k*x - b + m*x = 180]
      may_be_one: [j, k, m]
      quantities:
        j: count 1..20
        k: count 1..20
        m: count 1..20
        a: count 1..179
        b: count 1..179
        x: number
        u: number 3..177
        v: number 3..177
        w: number 3..177
      derived: {u: j*x + a, v: k*x - b, w: m*x}
      text: >-
        The three angles of a [triangle|triangular sail|triangular garden] measure ({j:coefficient}{x:letter} + {a})°,
        ({k:coefficient}{x:letter} - {b})° and ({m:coefficient}{x:letter})°. What is the value of {x:letter}?
      example: (3x + 60) + (2x - 10) + 5x = 180
    - asks: [x]
      equations: [j*x - a + k*x - b + m*x = 180]
      may_be_one: [j, k, m]
      quantities:
        j: count 1..20
        k: count 1..20
        m: count 1..20
        a: count 1..179
        b: count 1..179
        x: number
        u: number 3..177
        v: number 3..177
        w: number 3..177
      derived: {u: j*x - a, v: k*x - b, w: m*x}
      text: >-
        The three angles of a [triangle|triangular sail|triangular garden] measure ({j:coefficient}{x:letter} - {a})°,
        ({k:coefficient}{x:letter} - {b})° and ({m:coefficient}{x:letter})°. What is the value of {x:letter}?
      example: (3x - 20) + (4x - 40) + 5x = 180
    - asks: [x]
      equations: [j*x + a + k*x + m*x = 180]
      may_be_one: [j, k, m]
      quantities:
        j: count 1..20
        k: count 1..20
        m: count 1..20
        a: count 1..179
        x: number
        u: number 3..177
        v: number 3..177
        w: number 3..177
      derived: {u: j*x + a, v: k*x, w: m*x}
      text: >-
        The three angles of a [triangle|triangular sail|triangular garden] measure ({j:coefficient}{x:letter} + {a})°,
        ({k:coefficient}{x:letter})° and ({m:coefficient}{x:letter})°. What is the value of {x:letter}?
      example: (3x + 60) + 4x + 5x = 180
    - asks: [x]
      equations: [j*x - a + k*x + m*x = 180]
      may_be_one: [j, k, m]
      quantities:
        j: count 1..20
        k: count 1..20
        m: count 1..20
        a: count 1..179
        x: number
        u: number 3..177
        v: number 3..177
        w: number 3..177
      derived: {u: j*x - a, v: k*x, w: m*x}
      text: >-
        The three angles of a [triangle|triangular sail|triangular garden] measure ({j:coefficient}{x:letter} - {a})°,
        ({k:coefficient}{x:letter})° and ({m:coefficient}{x:letter})°. What is the value of {x:letter}?
      example: (3x - 10) + 2x + 5x = 180
    - asks: [x]
      equations: [j*x + k*x + m*x = 180]
      quantities:
        j: count 1..20
        k: count 1..20
        m: count 1..20
        x: number
        u: number 3..177
        v: number 3..177
        w: number 3..177
      derived: {u: j*x, v: k*x, w: m*x}
      text: >-
        The three angles of a [triangle|triangular sail|triangular garden] measure ({j:coefficient}{x:letter})°,
        ({k:coefficient}{x:letter})° and ({m:coefficient}{x:letter})°. What is the value of {x:letter}?
      example: 3x + 4x + 5x = 180
    - asks: [x]
      equations: [j*x + k*x + c = 180]
      quantities: {j: count 1..20, k: count 1..20, c: count 1..179, x: number, u: number 3..177, v: number 3..177}
      derived: {u: j*x, v: k*x}
      text: >-
        The three angles of a [triangle|triangular sail|triangular garden] measure ({j:coefficient}{x:letter})°,
        ({k:coefficient}{x:letter})° and {c}°. What is the value of {x:letter}?
      example: 3x + 5x + 60 = 180
    - asks: [x]
      equations: [j*x + a = k*x + b]
      prefer: false
      may_be_one: [j, k]
      quantities:
        j: count 1..20
        k: count 1..20
        a: count 1..179
        b: count 1..179
        x: number
        u: number 20..160
        v: number 20..160
      derived: {u: j*x + a, v: k*x + b}
      prefer: false
      text: >-
        Two straight paths cross. A pair of vertical angles at the crossing measure ({j:coefficient}{x:letter} + {a})°
        and ({k:coefficient}{x:letter} + {b})°. What is the value of {x:letter}?
      example: 3x + 10 = 2x + 20
    - asks: [x]
      equations: [j*x + a = k*x - b]
      prefer: false
      may_be_one: [j, k]
      quantities:
        j: count 1..20
        k: count 1..20
        a: count 1..179
        b: count 1..179
        x: number
        u: number 20..160
        v: number 20..160
      derived: {u: j*x + a, v: k*x - b}
      prefer: false
      text: >-
        Two straight paths cross. A pair of vertical angles at the crossing measure ({j:coefficient}{x:letter} + {a})°
        and ({k:coefficient}{x:letter} - {b})°. What is the value of {x:letter}?
      example: 2x + 10 = 5x - 20
    - asks: [x]
      equations: [j*x - a = k*x - b]
      prefer: false
      may_be_one: [j, k]
      quantities:
        j: count 1..20
        k: count 1..20
        a: count 1..179
        b: count 1..179
        x: number
        u: number 20..160
        v: number 20..160
      derived: {u: j*x - a, v: k*x - b}
      prefer: false
      text: >-
        Two straight paths cross. A pair of vertical angles at the crossing measure ({j:coefficient}{x:letter} - {a})°
        and ({k:coefficient}{x:letter} - {b})°. What is the value of {x:letter}?
      example: 5x - 40 = 3x - 10
    - asks: [x]
      equations: [j*x + a = k*x]
      prefer: false
      may_be_one: [j, k]
      quantities: {j: count 1..20, k: count 1..20, a: count 1..179, x: number, u: number 20..160, v: number 20..160}
      derived: {u: j*x + a, v: k*x}
      prefer: false
      text: >-
        Two straight paths cross. A pair of vertical angles at the crossing measure ({j:coefficient}{x:letter} + {a})°
        and ({k:coefficient}{x:letter})°. What is the value of {x:letter}?
      example: 3x + 10 = 4x
    - asks: [x]
      equations: [j*x - a = k*x]
      prefer: false
      may_be_one: [j, k]
      quantities: {j: count 1..20, k: count 1..20, a: count 1..179, x: number, u: number 20..160, v: number 20..160}
      derived: {u: j*x - a, v: k*x}
      prefer: false
      text: >-
        Two straight paths cross. A pair of vertical angles at the crossing measure ({j:coefficient}{x:letter} - {a})°
        and ({k:coefficient}{x:letter})°. What is the value of {x:letter}?
      example: 3x - 10 = 2x
    - asks: [x]
      equations: [j*x + a = b]
      prefer: false
      quantities: {j: count 1..20, a: count 1..179, b: count 1..179, x: number, u: number 20..160}
      derived: {u: j*x + a}
      prefer: false
      text: >-
        Two straight paths cross. A pair of vertical angles at the crossing measure ({j:coefficient}{x:letter} + {a})°
        and {b}°. What is the value of {x:letter}?
      example: 5x + 20 = 60
    - asks: [x]
      equations: [j*x - a = b]
      prefer: false
      quantities: {j: count 1..20, a: count 1..179, b: count 1..179, x: number, u: number 20..160}
      derived: {u: j*x - a}
      prefer: false
      text: >-
        Two straight paths cross. A pair of vertical angles at the crossing measure ({j:coefficient}{x:letter} - {a})°
        and {b}°. What is the value of {x:letter}?
      example: 5x - 10 = 30
    - asks: [x]
      equations: [j*x + a + k*x + b + c = 180]
      may_be_one: [j, k]
      quantities: {j: count 1..20, k: count 1..20, a: count, b: count, c: count 15..150, x: number}
      text: >-
        The three angles of a triangle measure ({j:coefficient}{x:letter} + {a})°, ({k:coefficient}{x:letter} + {b})°
        and {c}°. What is the value of {x:letter}?
      example: 2x + 10 + x + 20 + 90 = 180
    - asks: [x]
      equations: [j*x + a + k*x - b + c = 180]
      may_be_one: [j, k]
      quantities: {j: count 1..20, k: count 1..20, a: count, b: count, c: count 15..150, x: number}
      require: [k*x > b]
      text: >-
        The three angles of a triangle measure ({j:coefficient}{x:letter} + {a})°, ({k:coefficient}{x:letter} - {b})°
        and {c}°. What is the value of {x:letter}?
      example: 2x + 10 + 3x - 20 + 90 = 180

- id: angles-in-degrees
  situation: equal angles, and the difference of two
  topic: geometry
  grade: 4
  prefer: false
  cast: {who: person}
  quantities:
    a: measure 1..179 degree/degrees
    b: measure 1..179 degree/degrees
    c: measure 1..179 degree/degrees
    t: measure 2..360 degree/degrees
    n: count 2..36
  stories:
    - asks: [a]
      equations: [n*a = t, t/n = a]
      text: >-
        An angle of {t} is split into {n} equal angles. What is the measure of each?
      example: 360° ÷ 8
    - asks: [t]
      equations: [n*a = t, t/n = a]
      text: >-
        A sprinkler turns through an angle of {a} at each step. Through what angle does it turn in {n} steps?
      example: 4 × 15°
    - asks: ["n:step/steps"]
      equations: [n*a = t, t/a = n]
      text: >-
        A sprinkler turns through an angle of {a} at each step. How many steps does it take to turn {t}?
      example: 90° ÷ 15°
    - asks: [b]
      equations: [t - a = b, t - b = a]
      text: >-
        An angle of {t} is split into two smaller angles. One measures {a}. What is the measure of the other?
      example: 120° - 45°
    - asks: [t]
      equations: [a + b + c = t]
      text: >-
        An angle is split into three smaller angles of {a}, {b} and {c}. What is the measure of the whole angle?
      example: 20° + 35° + 40°
    - asks: [c]
      equations: [a + b + c = t, t - a - b = c, t - (a + b) = c]
      text: >-
        An angle of {t} is split into three smaller angles. Two of them measure {a} and {b}. What is the measure of the
        third?
      example: 25° + x + 40° = 110°
    - asks: [a]
      equations: [n*a + b = t]
      text: >-
        An angle of {t} is split into one angle of {b} and {n} equal angles. What is the measure of each equal angle?
      example: 3x + 20° = 140°

- id: temperatures-above-zero
  situation: a change in temperature
  topic: measurement
  prefer: false
  quantities:
    s: measure 1..105 degree/degrees
    c: measure 0.5..45 degree/degrees
    f: measure 1..110 degree/degrees
  equations: [s + c = f, f - c = s, f - s = c]
  stories:
    - asks: [f]
      text: >-
        The temperature at sunrise was {s}. By noon it had risen {c}. What was the temperature at noon?
      example: 58°F + 14°F
    - asks: [c]
      text: >-
        The temperature was {s} at sunrise and {f} at noon. By how many degrees did it rise?
      example: 75°F - 68°F
    - asks: [s]
      text: >-
        The temperature at noon was {f}. By midnight it had dropped {c}. What was the temperature at midnight?
      example: 24°C - 9°C
