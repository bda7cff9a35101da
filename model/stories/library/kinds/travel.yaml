- id: travel
  topic: motion
  cast: {who: person, trip: trip}
  numbers:
    distance: measure trip.distance
    leg: measure trip
    speed: speed trip.speed
    hours: measure 0.25..10 hour
    time: measure 0.1..14 hour
    extra: speed trip
    minutes: count 5..120 minute/minutes
  kinds:
    Leg:
      phrase: true
      size: measure trip.distance
      rules:
        - is: distance
          text: "for {distance}"
          asks: {distance: "how many {trip.unit+} does {who} cover in the <which> part of the trip?"}
          without: {distance: for some distance}
        - is: speed*hours
          text: "for {hours} at {speed}"
          asks:
            hours: "how many hours does the <which> part of the trip take?"
            speed: "what is {who}'s speed in the <which> part of the trip?"
          without: {hours: "for a while at {speed}", speed: "for {hours} at a steady speed"}
    Route:
      size: measure trip.distance
      rules:
        - is: Leg + Leg2
          text: "on a trip, {who} first {trip.verb+} <Leg>. after a break, {who.they} {trip.verb+} <Leg2>."
          words: {Leg: {which: first}, Leg2: {which: second}}
        - is: Leg + Leg2 + Leg3
          text: "on a trip, {who} first {trip.verb+} <Leg>, then <Leg2>, and finally <Leg3>."
          words: {Leg: {which: first}, Leg2: {which: second}, Leg3: {which: last}}
    Stretch:
      phrase: true
      size: measure 0.1..10 hour
      rules:
        - is: distance/speed
          text: "for {distance} at {speed}"
          asks:
            distance: "how long is the <which> part of the trip, in {trip.unit+}?"
            speed: "what is {who}'s speed in the <which> part of the trip?"
          without: {distance: "for some distance at {speed}", speed: "for {distance} at a steady speed"}
    Saving:
      phrase: true
      rules:
        - {is: time, text: "{time}"}
        - {is: minutes/60, text: "{minutes}"}
    Equation:
      rules:
        - is:
            - distance/speed - distance/(speed + extra) = Saving
            - distance/speed - Saving = distance/(speed + extra)
            - distance/speed = distance/(speed + extra) + Saving
          text: "{who} {trip.verb+} for {distance} at {speed}. going {extra} faster would have saved <Saving>."
          derived: {speed2: speed + extra, hours: distance/speed}
          asks: {speed: "what is {who}'s speed?", distance: "how long is the trip, in {trip.unit+}?"}
          without:
            speed: "{who} {trip.verb+} for {distance} at a steady speed. going {extra} faster would have saved <Saving>."
            distance: "{who} {trip.verb+} to {trip.to} at {speed}. going {extra} faster would have saved <Saving>."
        - is:
            - distance/(speed - extra) - distance/speed = Saving
            - distance/(speed - extra) - Saving = distance/speed
            - distance/(speed - extra) = distance/speed + Saving
          text: "{who} {trip.verb+} for {distance} at {speed}. going {extra} slower would have taken <Saving> longer."
          derived: {speed2: speed - extra, hours: distance/speed}
          asks: {speed: "what is {who}'s speed?"}
          without: {speed: "{who} {trip.verb+} for {distance} at a steady speed. going {extra} slower would have taken <Saving> longer."}
        - is:
            - distance/speed - distance/speed2 = Saving
            - distance/speed - Saving = distance/speed2
            - distance/speed = distance/speed2 + Saving
          text: "{who} {trip.verb+} for {distance} at {speed}. going at {speed2} would have saved <Saving>."
          asks: {distance: "how long is the trip, in {trip.unit+}?"}
          without: {distance: "{who} {trip.verb+} to {trip.to} at {speed}. going at {speed2} would have saved <Saving>."}
        - is: distance/speed = distance2/(speed + extra)
          text: "{who} {trip.verb+} for {distance} at {speed}. going {extra} faster, {who.they} would have covered {distance2} in the same time."
          derived: {speed2: speed + extra, hours: distance/speed}
          asks: {speed: "what is {who}'s speed?"}
          without: {speed: "{who} {trip.verb+} for {distance} at a steady speed. going {extra} faster, {who.they} would have covered {distance2} in the same time."}
        - is: Route = distance
          text: "<Route> {who.they} covers {distance} in all."
          asks: {distance: "how many {trip.unit+} does {who} cover in all?"}
          without: {distance: <Route>}
        - is: distance - Route = leg
          text: "<Route> the whole trip is {distance} long, so {who.they} still has {leg} to go."
          asks: {leg: "how many {trip.unit+} does {who} still have to go?", distance: "how long is the whole trip, in {trip.unit+}?"}
          without: {leg: "<Route> the whole trip is {distance} long.", distance: "<Route> {who.they} still has {leg} to go."}
        - is: (distance - speed*hours)/speed2 = time
          text: "{who} has {distance} to go. {who.they} {trip.verb+} for {hours} at {speed}, and covers the rest at {speed2} in {time}."
          asks: {time: "how many hours does the rest of the way take?"}
          without: {time: "{who} has {distance} to go. {who.they} {trip.verb+} for {hours} at {speed}, and covers the rest at {speed2}."}
        - is: Stretch + Stretch2 = time
          text: "{who} {trip.verb+} <Stretch>, and then <Stretch2>. the whole trip takes {time}."
          words: {Stretch: {which: first}, Stretch2: {which: second}}
          asks: {time: "how many hours does the whole trip take?"}
          without: {time: "{who} {trip.verb+} <Stretch>, and then <Stretch2>."}
        - is: distance/speed + distance/speed2 = time
          text: "{who} {trip.verb+} for {distance} at {speed}, and comes back the same way at {speed2}. the round trip takes {time}."
          asks: {distance: "what is the distance one way?"}
          without: {distance: "{who} {trip.verb+} to {trip.to} at {speed}, and comes back the same way at {speed2}. the round trip takes {time}."}
        - is: [speed*hours = speed2*hours2, speed*hours/speed2 = hours2]
          text: "{who} {trip.verb+} to {trip.to} in {hours} at {speed}. {who.they} comes back the same way in {hours2} at {speed2}."
          derived: {distance: speed*hours}
          asks: {hours2: "how many hours does the way back take?", speed2: "what is {who}'s speed on the way back?"}
          without:
            hours2: "{who} {trip.verb+} to {trip.to} in {hours} at {speed}. {who.they} comes back the same way at {speed2}."
            speed2: "{who} {trip.verb+} to {trip.to} in {hours} at {speed}. {who.they} comes back the same way in {hours2}."
        - is: speed*hours = speed2*(time - hours)
          text: "{who} {trip.verb+} to {trip.to} at {speed}, and comes back the same way at {speed2}. the way there takes {hours}, and the round trip takes {time}."
          derived: {distance: speed*hours}
          asks: {hours: "how many hours does the way there take?"}
          without: {hours: "{who} {trip.verb+} to {trip.to} at {speed}, and comes back the same way at {speed2}. the round trip takes {time}."}
        - is: [speed*hours = speed2*(hours + time), speed*hours = speed2*hours + speed2*time]
          text: "{who} {trip.verb+} to {trip.to} in {hours} at {speed}. the same way back, at {speed2}, takes {time} longer."
          derived: {distance: speed*hours}
          asks: {hours: "how many hours does the way there take?"}
          without: {hours: "{who} {trip.verb+} to {trip.to} at {speed}. the same way back, at {speed2}, takes {time} longer."}
        - is: speed*hours = speed2*(hours - time)
          text: "{who} {trip.verb+} to {trip.to} in {hours} at {speed}. the same way back, at {speed2}, takes {time} less."
          derived: {distance: speed*hours}
          asks: {hours: "how many hours does the way there take?"}
          without: {hours: "{who} {trip.verb+} to {trip.to} at {speed}. the same way back, at {speed2}, takes {time} less."}

- id: flight
  topic: motion
  numbers:
    speed: speed 60..600 mile
    wind: speed 3..80 mile
    hours: measure 0.5..12 hour
    minutes: count 20..600 minute/minutes
    distance: measure 30..4000 mile
  kinds:
    Equation:
      rules:
        - is: hours*(speed + wind) = hours2*(speed - wind)
          text: "a plane flies at {speed} in still air. with a wind of {wind} behind it, a flight takes {hours}. the flight back, against the same wind, takes {hours2}."
          asks: {wind: "what is the speed of the wind?", speed: "what is the plane's speed in still air?"}
          without:
            wind: "a plane flies at {speed} in still air. with a steady wind behind it, a flight takes {hours}. the flight back, against the same wind, takes {hours2}."
            speed: "with a wind of {wind} behind it, a plane makes a flight in {hours}. the flight back, against the same wind, takes {hours2}."
        - is: minutes*(speed + wind) = minutes2*(speed - wind)
          text: "a plane flies at {speed} in still air. with a wind of {wind} behind it, a flight takes {minutes}. the flight back, against the same wind, takes {minutes2}."
          asks: {wind: "what is the speed of the wind?"}
          without:
            wind: "a plane flies at {speed} in still air. with a steady wind behind it, a flight takes {minutes}. the flight back, against the same wind, takes {minutes2}."
        - is: distance/(speed + wind) + distance/(speed - wind) = hours
          text: "a plane flies at {speed} in still air. it flies {distance} with a wind of {wind}, and back against it, in {hours} in all."
          increasing: [wind, speed]
          asks: {wind: "what is the speed of the wind?", speed: "what is the plane's speed in still air?"}
          without:
            wind: "a plane flies at {speed} in still air. it flies {distance} with the wind, and back against it, in {hours} in all."
            speed: "the wind blows at {wind}. a plane flies {distance} with the wind, and back against it, in {hours} in all."
        - is: distance/(speed + wind) = distance2/(speed - wind)
          text: "a plane flies at {speed} in still air. it flies {distance} with a wind of {wind} in the same time as {distance2} against it."
          derived: {hours: distance/(speed + wind)}
          asks: {wind: "what is the speed of the wind?", speed: "what is the plane's speed in still air?"}
          without:
            wind: "a plane flies at {speed} in still air. it flies {distance} with the wind in the same time as {distance2} against it."
            speed: "the wind blows at {wind}. a plane flies {distance} with the wind in the same time as {distance2} against it."

- id: speeds
  topic: motion
  cost: 8
  linked:
    role: [car, bus, truck, van]
    size: speed 15..85 mile
    opening: "<all> each travel at a steady speed."
    introduce: "a {x}"
    name: "the {x}"
    label: "{x}"
    ask_all: "what is the speed of each?"
    ask_some: "what are the speeds of <asked>?"
    ask_one: "what is the speed of <asked>?"
  numbers:
    gap: speed 1..60 mile
    hours: measure 0.1..16 hour
    distance: measure 2..1500 mile
    factor: multiple 1.1..5
    part: part 0.2..0.95
  kinds:
    Trip:
      phrase: true
      size: measure 0.05..20
      rules:
        - {is: distance/x, text: "the {x} takes to go {distance}"}
    Equation:
      rules:
        - {is: x = x2 + gap, text: "the {x} goes {gap} faster than the {x2}."}
        - {is: x = x2 - gap, text: "the {x} goes {gap} slower than the {x2}.", cost: -1}
        - {is: x = factor*x2, text: "the {x} goes {factor:times} as fast as the {x2}."}
        - {is: x = part*x2, text: "the {x} goes {part} as fast as the {x2}."}
        - {is: hours*x = hours2*x2, text: "the {x} goes as far in {hours} as the {x2} does in {hours2}."}
        - {is: hours*x = hours2*x2 + distance, text: "in {hours}, the {x} goes {distance} farther than the {x2} does in {hours2}."}
        - is: [hours*(x + x2) = distance, hours*x + hours*x2 = distance, distance/(x + x2) = hours]
          text: "if the {x} and the {x2} leave one place in opposite directions, they are {distance} apart after {hours}."
          cost: -4
        - is: [hours*(x - x2) = distance, distance/(x - x2) = hours]
          text: "in {hours}, the {x} goes {distance} farther than the {x2}."
        - is: hours*x + hours2*x2 = distance
          text: "a trip of {hours} in the {x} and {hours2} in the {x2} covers {distance}."
        - {is: distance/x = distance2/x2, text: "the {x} goes {distance} in the time that the {x2} goes {distance2}."}
        - {is: Trip = Trip2 + hours, text: "the time that <Trip> is {hours} more than the time that <Trip2>."}
        - is: distance/x + distance2/x2 = hours
          text: "a trip of {distance} in the {x} and {distance2} in the {x2} takes {hours}."
