id: travel-trouble
learns: en
position: 11
level: advanced
goals: [travel]
title: {en: when a trip goes wrong, es: los imprevistos de viaje}
exercises:
  - id: connection
    ask:
      en: There was a delay, and your connection left without you. Explain.
      es: En inglés, di que perdiste tu conexión por el retraso.
    accepted:
      - I missed my connection because of the delay.
      - Due to the delay, I missed my connecting flight.
      - I missed my connecting flight due to the delay.
      - I've missed my connection due to the delay.
    requires:
      - en: the verb
        es: el verbo perder
        words: [I missed, I have missed, we missed]
      - en: what you missed
        es: la conexión
        words: [my connection, the connection, our connection, my connecting flight]
      - en: the cause
        es: la causa
        words: [because of the delay, due to the delay, owing to the delay,
          as a result of the delay, because the flight was delayed, because my flight was late]
    mistakes:
      - words: [I lost my, I lost the, I have lost my]
        en: 'You lose a thing, but you "miss" a flight.'
        es: 'Un objeto se pierde con "lose", y un vuelo con "miss".'
    hint:
      en: 'Use the verb "miss".'
      es: 'Perder un vuelo es "miss".'
  - id: known
    ask:
      en: You didn't know, so you didn't take the train. Regret it, starting with if.
      es: Di que, si lo hubieras sabido, habrías cogido el tren.
    accepted:
      - If I had known, I would have taken the train.
      - Had I known, I would have taken the train.
      - I would have taken the train if I had known.
      - If I had known, I would have gone by train.
    requires:
      - en: the condition
        es: la condición
        words: [if I had known, had I known, if I'd known, if only I had known, if I had known that]
      - en: the result
        es: la consecuencia
        words: [I would have taken the train, I would have gone by train,
          I would have caught the train, I would have got the train, I would have come by train]
    mistakes:
      - words: [if I would have]
        en: 'After "if", use "had", not "would have".'
        es: 'Después de "if" va "had", no "would have".'
      - words: [would have took]
        en: 'After "have", the form is "taken".'
        es: 'Después de "have" va el participio, "taken".'
    hint:
      en: 'It starts with "if I had known".'
      es: 'Usa "had known" y luego "would have".'
  - id: refund
    ask:
      en: You believe that a refund is your right. Say so.
      es: Di que tienes derecho a un reembolso.
    accepted:
      - I'm entitled to a refund.
      - I believe I'm entitled to a full refund.
      - I have the right to a refund.
    requires:
      - en: your right
        es: tener derecho
        words: [I am entitled to, I have the right to, I have a right to, we are entitled to,
          I am owed]
      - en: the money back
        es: la palabra para reembolso
        words: [a refund, a full refund, my money back, get my money back]
    mistakes:
      - words: [devolution]
        en: 'That''s a word from politics. You want a "refund".'
        es: '"Devolution" es un término político. Un reembolso es "refund".'
    hint:
      en: 'Use the word "entitled".'
      es: 'Tener derecho a es "be entitled to".'
  - id: suitcase
    ask:
      en: Your suitcase is lost. Ask to be told the moment that it appears.
      es: Pide que te avisen en cuanto aparezca tu maleta.
    accepted:
      - Let me know as soon as my suitcase turns up.
      - Could you call me as soon as you find my suitcase?
      - As soon as my suitcase arrives, let me know.
      - Let me know as soon as my suitcase arrives.
    requires:
      - en: the request
        es: la petición
        words: [let me know, call me, tell me, contact me, notify me, inform me]
      - en: the linking words
        es: el conector
        words: [as soon as, when, the moment, once]
      - en: the suitcase, with a verb in the present
        es: la maleta con un verbo en presente
        words: [my suitcase turns up, my suitcase arrives, my suitcase shows up,
          my suitcase appears, my suitcase is found, my bag turns up, my bag arrives,
          my luggage arrives, my luggage turns up, you find my suitcase, you find my bag,
          you find my luggage]
    mistakes:
      - words: [suitcase will, as soon as you will]
        en: 'After "as soon as", use the present.'
        es: 'Después de "as soon as" va el presente.'
    hint:
      en: 'It starts with "let me know".'
      es: 'En cuanto es "as soon as".'
