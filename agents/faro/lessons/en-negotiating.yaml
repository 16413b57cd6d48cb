id: negotiating
learns: en
position: 10
level: advanced
goals: [work]
title: {en: negotiating, es: la negociación}
exercises:
  - id: discount
    ask:
      en: 'Imagine it: they lower the price, and you sign today. Put it as a condition.'
      es: En inglés, di que si bajaran el precio, firmaríais hoy.
    accepted:
      - If you lowered the price, we would sign today.
      - We'd sign today if you lowered the price.
      - If they reduced the price, I would sign today.
    requires:
      - en: the condition in the past tense
        es: la condición en pasado
        words: [if you lowered, if you reduced, if you dropped, if you cut, if they lowered,
          if they reduced, if you were to lower, if you could lower]
      - en: the price
        es: la palabra para precio
        words: [the price, your price]
      - en: the result
        es: el verbo en condicional
        words: [we would sign, I would sign, we could sign]
      - en: the day
        es: el día
        words: [today]
    mistakes:
      - words: [if you would lower, if they would lower]
        en: 'After "if", use the past tense, not "would".'
        es: 'Después de "if" va el pasado, no "would".'
    hint:
      en: 'It starts with "if you lowered".'
      es: 'Usa "if" con el pasado, y luego "would".'
  - id: provided
    ask:
      en: 'Accept, with one condition: delivery on time.'
      es: Di que aceptáis, siempre que entreguen a tiempo.
    accepted:
      - We accept, provided that you deliver on time.
      - We accept, as long as you deliver on time.
      - As long as you deliver on time, we accept.
      - We accept, as long as they deliver on time.
    requires:
      - en: the acceptance
        es: la aceptación
        words: [we accept, I accept, we will accept, we agree, we have a deal, it is a deal]
      - en: the linking words
        es: el conector
        words: [provided that, provided, providing, as long as, so long as, on condition that,
          on the condition that]
      - en: the delivery
        es: la entrega
        words: [you deliver on time, they deliver on time, it is delivered on time,
          you meet the deadline, delivery is on time]
    mistakes:
      - words: [always that]
        en: 'For a condition, say "as long as".'
        es: 'Siempre que no es "always that", sino "as long as".'
    hint:
      en: 'Use "provided that".'
      es: 'Siempre que es "as long as".'
  - id: doubt
    ask:
      en: The deadline seems unrealistic to you. Say so tactfully.
      es: Di que no crees que el plazo sea realista.
    accepted:
      - I don't think the deadline is realistic.
      - I don't think that the deadline is realistic.
      - I doubt the deadline is realistic.
    requires:
      - en: the doubt
        es: la duda
        words: [I don't think, I don't believe, I doubt, I am not sure, I am not convinced]
      - en: the deadline
        es: la palabra para plazo
        words: [the deadline is, this deadline is, that deadline is, your deadline is,
          the timeline is]
      - en: the adjective
        es: el adjetivo
        words: [realistic, feasible, achievable, very realistic]
    mistakes:
      - words: [is realist, be realist]
        en: 'A "realist" is a person. A plan is "realistic".'
        es: '"Realist" es una persona. Un plan es "realistic".'
    hint:
      en: 'It starts with "I don''t think".'
      es: 'El plazo es "the deadline".'
  - id: forward
    ask:
      en: Close by saying that you await their reply with pleasure.
      es: Despídete diciendo que esperas con interés sus noticias.
    accepted:
      - I look forward to hearing from you.
      - I'm looking forward to hearing from you.
      - We look forward to your reply.
    requires:
      - en: the set phrase
        es: la fórmula
        words: [I look forward to, I am looking forward to, we look forward to,
          we are looking forward to, looking forward to]
      - en: what you await
        es: lo que esperas
        words: [hearing from you, hearing back from you, your reply, your response, your answer,
          receiving your reply]
    mistakes:
      - words: [forward to hear]
        en: 'This "to" is a preposition, so use "hearing".'
        es: 'Este "to" es una preposición, y pide "hearing".'
    hint:
      en: 'Use "look forward to".'
      es: 'Empieza por "I look forward to".'
