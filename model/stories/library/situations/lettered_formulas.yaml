# Formulas that their letters name, typed with a value for each letter but one. `d0` is the value typed for `d`.

- id: lettered-motion-by-road
  situation: distance, rate and time
  topic: motion
  unknowns: [d, r, t]
  typed_as: {d: [d, D, distance], r: [r, R, s, S, v, rate, speed], t: [t, T, time]}
  prefer: true
  rounding: hundredth
  cast: {mover: [train, truck, bus]}
  quantities:
    d: measure 5..1200 mile
    d0: measure 5..1200 mile
    r: speed 25..80 mile
    r0: speed 25..80 mile
    t: measure 0.25..16 hour
    t0: measure 0.25..16 hour
  stories:
    - asks: [d]
      equations:
        - d = r*t; r = r0; t = t0
        - r = d/t; r = r0; t = t0
        - t = d/r; r = r0; t = t0
      text: >-
        A {mover} travels at a steady {r0} for {t0}. How far does the {mover} travel?
      example: d = r*t; r = 54; t = 7
    - asks: [t]
      equations:
        - d = r*t; d = d0; r = r0
        - r = d/t; d = d0; r = r0
        - t = d/r; d = d0; r = r0
      text: >-
        A {mover} travels {d0} at a steady {r0}. How many hours does the trip take?
      example: d = r*t; d = 378; r = 54
    - asks: [r]
      equations:
        - d = r*t; d = d0; t = t0
        - r = d/t; d = d0; t = t0
        - t = d/r; d = d0; t = t0
      text: >-
        A {mover} travels {d0} in {t0}. What is the average speed?
      example: d = r*t; d = 378; t = 7

- id: lettered-motion-by-bike
  situation: distance, rate and time
  topic: motion
  unknowns: [d, r, t]
  typed_as: {d: [d, D, distance], r: [r, R, s, S, v, rate, speed], t: [t, T, time]}
  prefer: true
  rounding: hundredth
  quantities:
    d: measure 2..150 mile
    d0: measure 2..150 mile
    r: speed 6..24.9 mile
    r0: speed 6..24.9 mile
    t: measure 0.25..16 hour
    t0: measure 0.25..16 hour
  stories:
    - asks: [d]
      equations:
        - d = r*t; r = r0; t = t0
        - r = d/t; r = r0; t = t0
        - t = d/r; r = r0; t = t0
      text: >-
        A cyclist rides at a steady {r0} for {t0}. How far does the cyclist ride?
      example: d = r*t; r = 12; t = 3
    - asks: [t]
      equations:
        - d = r*t; d = d0; r = r0
        - r = d/t; d = d0; r = r0
        - t = d/r; d = d0; r = r0
      text: >-
        A cyclist rides {d0} at a steady {r0}. How many hours does the trip take?
      example: d = r*t; d = 36; r = 12
    - asks: [r]
      equations:
        - d = r*t; d = d0; t = t0
        - r = d/t; d = d0; t = t0
        - t = d/r; d = d0; t = t0
      text: >-
        A cyclist rides {d0} in {t0}. What is the average speed?
      example: d = r*t; d = 36; t = 3

- id: lettered-motion-on-foot
  situation: distance, rate and time
  topic: motion
  unknowns: [d, r, t]
  typed_as: {d: [d, D, distance], r: [r, R, s, S, v, rate, speed], t: [t, T, time]}
  prefer: true
  rounding: hundredth
  quantities:
    d: measure 0.5..30 mile
    d0: measure 0.5..30 mile
    r: speed 1..5.9 mile
    r0: speed 1..5.9 mile
    t: measure 0.25..16 hour
    t0: measure 0.25..16 hour
  stories:
    - asks: [d]
      equations:
        - d = r*t; r = r0; t = t0
        - r = d/t; r = r0; t = t0
        - t = d/r; r = r0; t = t0
      text: >-
        A hiker walks at a steady {r0} for {t0}. How far does the hiker walk?
      example: d = r*t; r = 3; t = 4
    - asks: [t]
      equations:
        - d = r*t; d = d0; r = r0
        - r = d/t; d = d0; r = r0
        - t = d/r; d = d0; r = r0
      text: >-
        A hiker walks {d0} at a steady {r0}. How many hours does the trip take?
      example: d = r*t; d = 12; r = 3
    - asks: [r]
      equations:
        - d = r*t; d = d0; t = t0
        - r = d/t; d = d0; t = t0
        - t = d/r; d = d0; t = t0
      text: >-
        A hiker walks {d0} in {t0}. What is the average speed?
      example: d = r*t; d = 12; t = 4

- id: lettered-motion-by-air
  situation: distance, rate and time
  topic: motion
  unknowns: [d, r, t]
  typed_as: {d: [d, D, distance], r: [r, R, s, S, v, rate, speed], t: [t, T, time]}
  prefer: true
  rounding: hundredth
  quantities:
    d: measure 40..9000 mile
    d0: measure 40..9000 mile
    r: speed 80.1..650 mile
    r0: speed 80.1..650 mile
    t: measure 0.25..16 hour
    t0: measure 0.25..16 hour
  stories:
    - asks: [d]
      equations:
        - d = r*t; r = r0; t = t0
        - r = d/t; r = r0; t = t0
        - t = d/r; r = r0; t = t0
      text: >-
        A plane flies at a steady {r0} for {t0}. How far does the plane fly?
      example: d = r*t; r = 450; t = 3
    - asks: [t]
      equations:
        - d = r*t; d = d0; r = r0
        - r = d/t; d = d0; r = r0
        - t = d/r; d = d0; r = r0
      text: >-
        A plane flies {d0} at a steady {r0}. How many hours does the trip take?
      example: d = r*t; d = 1350; r = 450
    - asks: [r]
      equations:
        - d = r*t; d = d0; t = t0
        - r = d/t; d = d0; t = t0
        - t = d/r; d = d0; t = t0
      text: >-
        A plane flies {d0} in {t0}. What is the average speed?
      example: d = r*t; d = 1350; t = 3

- id: lettered-force-cart
  situation: force, mass and acceleration
  topic: science
  unknowns: [f, m, a]
  typed_as: {f: [F, f, force], m: [m, M, mass], a: [a, acceleration]}
  prefer: true
  rounding: hundredth
  quantities:
    f: number 0.01..200000 newton/newtons
    f0: number 0.01..200000 newton/newtons
    m: number 0.1..300 kilogram/kilograms
    m0: number 0.1..300 kilogram/kilograms
    a: number 0.05..12 meter per second squared/meters per second squared
    a0: number 0.05..12 meter per second squared/meters per second squared
  stories:
    - asks: [f]
      equations:
        - f = m*a; m = m0; a = a0
        - a = f/m; m = m0; a = a0
        - m = f/a; m = m0; a = a0
      text: >-
        Net force is mass times acceleration. A cart with a mass of {m0} accelerates at {a0}. What is the net force on
        it, in newtons?
      example: F = m*a; m = 12; a = 3
    - asks: [a]
      equations:
        - f = m*a; f = f0; m = m0
        - a = f/m; f = f0; m = m0
        - m = f/a; f = f0; m = m0
      text: >-
        Net force is mass times acceleration. A net force of {f0} acts on a cart with a mass of {m0}. What is its
        acceleration?
      example: F = m*a; F = 36; m = 12
    - asks: [m]
      equations:
        - f = m*a; f = f0; a = a0
        - a = f/m; f = f0; a = a0
        - m = f/a; f = f0; a = a0
      text: >-
        Net force is mass times acceleration. A net force of {f0} makes a cart accelerate at {a0}. What is its mass, in
        kilograms?
      example: F = m*a; F = 36; a = 3

- id: lettered-force-car
  situation: force, mass and acceleration
  topic: science
  unknowns: [f, m, a]
  typed_as: {f: [F, f, force], m: [m, M, mass], a: [a, acceleration]}
  prefer: true
  rounding: hundredth
  quantities:
    f: number 0.01..200000 newton/newtons
    f0: number 0.01..200000 newton/newtons
    m: number 300.1..20000 kilogram/kilograms
    m0: number 300.1..20000 kilogram/kilograms
    a: number 0.05..12 meter per second squared/meters per second squared
    a0: number 0.05..12 meter per second squared/meters per second squared
  stories:
    - asks: [f]
      equations:
        - f = m*a; m = m0; a = a0
        - a = f/m; m = m0; a = a0
        - m = f/a; m = m0; a = a0
      text: >-
        Net force is mass times acceleration. A vehicle with a mass of {m0} accelerates at {a0}. What is the net force
        on it, in newtons?
      example: F = m*a; m = 1200; a = 3
    - asks: [a]
      equations:
        - f = m*a; f = f0; m = m0
        - a = f/m; f = f0; m = m0
        - m = f/a; f = f0; m = m0
      text: >-
        Net force is mass times acceleration. A net force of {f0} acts on a vehicle with a mass of {m0}. What is its
        acceleration?
      example: F = m*a; F = 3600; m = 1200
    - asks: [m]
      equations:
        - f = m*a; f = f0; a = a0
        - a = f/m; f = f0; a = a0
        - m = f/a; f = f0; a = a0
      text: >-
        Net force is mass times acceleration. A net force of {f0} makes a vehicle accelerate at {a0}. What is its mass,
        in kilograms?
      example: F = m*a; F = 3600; a = 3

- id: lettered-circuit
  situation: voltage, current and resistance
  topic: science
  unknowns: [v, i, r]
  typed_as: {v: [V, v, voltage], i: [I, i, current], r: [R, r, resistance]}
  prefer: true
  rounding: hundredth
  quantities:
    v: number 0.1..1000 volt/volts
    v0: number 0.1..1000 volt/volts
    i: number 0.001..60 amp/amps
    i0: number 0.001..60 amp/amps
    r: number 0.1..100000 ohm/ohms
    r0: number 0.1..100000 ohm/ohms
  stories:
    - asks: [v]
      equations:
        - v = i*r; i = i0; r = r0
        - i = v/r; i = i0; r = r0
        - r = v/i; i = i0; r = r0
      text: >-
        Voltage is current times resistance. A current of {i0} flows through a resistance of {r0}. What is the voltage?
      example: V = I*R; I = 3; R = 4
    - asks: [i]
      equations:
        - v = i*r; v = v0; r = r0
        - i = v/r; v = v0; r = r0
        - r = v/i; v = v0; r = r0
      text: >-
        Voltage is current times resistance. A circuit has a voltage of {v0} and a resistance of {r0}. What is the
        current, in amps?
      example: V = I*R; V = 120; R = 16
    - asks: [r]
      equations:
        - v = i*r; v = v0; i = i0
        - i = v/r; v = v0; i = i0
        - r = v/i; v = v0; i = i0
      text: >-
        Voltage is current times resistance. A circuit has a voltage of {v0} and a current of {i0}. What is the
        resistance, in ohms?
      example: V = I*R; V = 12; I = 3

- id: lettered-density
  situation: mass, volume and density
  topic: science
  unknowns: [d, m, v]
  typed_as: {d: [d, D, density], m: [m, M, mass], v: [V, v, volume]}
  prefer: true
  rounding: hundredth
  quantities:
    d: number 0.2..22 gram per cubic centimeter/grams per cubic centimeter
    d0: number 0.2..22 gram per cubic centimeter/grams per cubic centimeter
    m: number 0.5..20000 gram/grams
    m0: number 0.5..20000 gram/grams
    v: number 0.5..5000 cubic centimeter/cubic centimeters
    v0: number 0.5..5000 cubic centimeter/cubic centimeters
  stories:
    - asks: [d]
      equations:
        - d = m/v; m = m0; v = v0
        - m = d*v; m = m0; v = v0
        - v = m/d; m = m0; v = v0
      text: >-
        A block has a mass of {m0} and a volume of {v0}. What is its density?
      example: D = m/V; m = 54; V = 20
    - asks: [m]
      equations:
        - d = m/v; d = d0; v = v0
        - m = d*v; d = d0; v = v0
        - v = m/d; d = d0; v = v0
      text: >-
        A block has a density of {d0} and a volume of {v0}. What is its mass?
      example: D = m/V; D = 2.7; V = 20
    - asks: [v]
      equations:
        - d = m/v; d = d0; m = m0
        - m = d*v; d = d0; m = m0
        - v = m/d; d = d0; m = m0
      text: >-
        A block has a density of {d0} and a mass of {m0}. What is its volume?
      example: D = m/V; D = 2.7; m = 54
