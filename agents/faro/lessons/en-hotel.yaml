id: hotel
learns: en
position: 7
level: intermediate
goals: [travel]
title: {en: staying at a hotel, es: el hotel}
exercises:
  - id: booked
    ask:
      en: You booked two nights. Tell the receptionist.
      es: En inglés, di que tienes una reserva para dos noches.
    accepted:
      - I have a reservation for two nights.
      - I have a booking for two nights.
      - I've booked a room for two nights.
    requires:
      - en: the reservation
        es: la reserva
        words: [I have a reservation, I have a booking, I have got a reservation,
          I have got a booking, we have a reservation, I made a reservation, I have booked,
          I booked, I reserved]
      - en: the length of the stay
        es: la duración
        words: [for two nights]
    mistakes:
      - words: [a reserve]
        en: 'A "reserve" is for wildlife. You have a "reservation".'
        es: 'Una reserva de hotel es "reservation" o "booking".'
    hint:
      en: 'It starts with "I have a reservation".'
      es: 'Una reserva es "a reservation".'
  - id: breakfast
    ask:
      en: Ask whether the price covers breakfast.
      es: Pregunta si el desayuno está incluido.
    accepted:
      - Is breakfast included?
      - Is breakfast included in the price?
      - Does the price include breakfast?
    requires:
      - en: the question
        es: la pregunta
        words: [is breakfast included, is the breakfast included, does the price include breakfast,
          does it include breakfast, does that include breakfast, does the room come with breakfast,
          does the price cover breakfast]
    mistakes:
      - words: [is included the breakfast, is included breakfast]
        en: 'Put "breakfast" straight after "is".'
        es: 'El sujeto, "breakfast", va justo después de "is".'
    hint:
      en: 'Use the word "included".'
      es: 'Empieza por "is breakfast".'
  - id: shower
    ask:
      en: There's a fault with the shower. Report it.
      es: Di que la ducha no funciona.
    accepted:
      - The shower doesn't work.
      - The shower isn't working.
      - The shower is broken.
      - The shower in my room doesn't work.
    requires:
      - en: what has the fault
        es: la palabra para ducha
        words: [the shower, my shower, our shower]
      - en: the fault
        es: el problema
        words: [doesn't work, isn't working, is broken, is out of order, has stopped working]
    mistakes:
      - words: [shower don't, shower no work, shower not work]
        en: 'With one thing, the negative is "doesn''t".'
        es: 'En tercera persona se niega con "doesn''t".'
    hint:
      en: 'End with "doesn''t work".'
      es: 'Una máquina funciona con el verbo "work".'
  - id: luggage
    ask:
      en: You want them to keep your luggage here. Ask for permission.
      es: Pregunta si puedes dejar tu equipaje aquí.
    accepted:
      - Can I leave my luggage here?
      - Could I leave my bags here?
      - May I leave my suitcase here?
    requires:
      - en: the request
        es: la petición
        words: [can I leave, could I leave, may I leave, can we leave, is it possible to leave,
          can I store, is it okay to leave, is it okay if I leave, is it all right if I leave,
          can you keep]
      - en: the luggage
        es: la palabra para equipaje
        words: [my luggage, my bags, my bag, my suitcase, my baggage, our luggage, our bags]
      - en: the place
        es: el lugar
        words: [here, at reception, with you]
    mistakes:
      - words: [luggages]
        en: '"Luggage" has no plural.'
        es: '"Luggage" no tiene plural.'
      - words: [let my]
        en: '"Let" is to allow. You need "leave".'
        es: '"Let" es permitir. Dejar algo es "leave".'
    hint:
      en: 'It starts with "can I leave".'
      es: 'Dejar algo es "leave".'
