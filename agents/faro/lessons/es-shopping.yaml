id: shopping
learns: es
position: 2
level: beginner
goals: [travel, everyday]
title: {en: shopping, es: las compras}
exercises:
  - id: apples
    ask:
      en: You're at the market. In Spanish, ask for a kilo of apples.
      es: Estás en el mercado. Pide mil gramos de manzanas.
    accepted:
      - Un kilo de manzanas, por favor.
      - Quiero un kilo de manzanas, por favor.
      - Quiero un kilo de manzanas.
      - ¿Me pone un kilo de manzanas?
      - Quisiera un kilo de manzanas.
    requires:
      - en: the amount
        es: la cantidad
        words: [un kilo de, un kilogramo de, un kilito de]
      - en: the word for apples
        es: la fruta
        words: [manzanas, manzana, estas manzanas, esas manzanas]
    mistakes:
      - words: [una kilo]
        en: '"Kilo" is masculine, so it takes "un".'
        es: '"Kilo" es masculino y lleva "un".'
      - words: [kilo manzanas]
        en: 'Put "de" between the amount and the fruit.'
        es: 'Falta "de" entre la cantidad y la fruta.'
    hint:
      en: 'The word for apples is "manzanas".'
      es: 'Mil gramos son "un kilo".'
  - id: price
    ask:
      en: Now ask how much it costs.
      es: Ahora pregunta el precio.
    accepted:
      - ¿Cuánto cuesta?
      - ¿Cuánto es?
      - ¿Cuánto vale?
      - ¿Cuánto cuestan?
      - ¿Qué precio tiene?
    requires:
      - en: the question about the price
        es: la pregunta por el precio
        words: [cuánto cuesta, cuánto cuestan, cuánto es, cuánto son, cuánto vale, cuánto valen,
          cuánto sale, cuánto sería, cuánto le debo, cuánto te debo, qué precio, cuál es el precio,
          a cuánto está, a cuánto están, a cómo está, a cómo están]
    mistakes:
      - words: [cómo mucho]
        en: 'How much is one word in Spanish: "cuánto".'
        es: 'Se pregunta con una sola palabra: "cuánto".'
      - words: [cuánto costa]
        en: 'The verb changes its vowel, to "cuesta".'
        es: 'El verbo cambia de vocal: "cuesta".'
    hint:
      en: 'The word for how much is "cuánto".'
      es: 'Empieza por "cuánto".'
  - id: total
    ask:
      en: Say that you want bread and milk, then ask for the total.
      es: Pide pan y leche, y luego pregunta por el total.
    accepted:
      - Quiero pan y leche. ¿Cuánto es en total?
      - Quiero pan y leche. ¿Cuánto es todo?
      - Quisiera pan y leche. ¿Cuánto es en total?
      - Quiero leche y pan. ¿Cuánto cuesta todo?
    requires:
      - en: the word for bread
        es: el pan
        words: [pan, el pan, un pan, una barra de pan, un poco de pan, también pan]
      - en: the word for milk
        es: la leche
        words: [leche, la leche, un litro de leche, un poco de leche, también leche]
      - en: the question about the total
        es: la pregunta por el total
        words: [cuánto es, cuánto cuesta, cuánto cuestan, cuánto sería, cuánto son, cuánto vale,
          cuánto le debo, cuánto suma, cuál es el total, cuánto en total]
    mistakes:
      - words: [yo quiere, yo querer]
        en: 'For I want, the form is "quiero".'
        es: 'Con "yo", la forma es "quiero".'
    hint:
      en: 'Bread and milk is "pan y leche".'
      es: 'Empieza por "quiero", y termina con "en total".'
