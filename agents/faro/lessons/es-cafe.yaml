id: cafe
learns: es
position: 3
level: beginner
goals: [travel, everyday]
title: {en: ordering in a café, es: la cafetería}
exercises:
  - id: coffee
    ask:
      en: In Spanish, order a coffee with milk.
      es: Pide un café que lleve leche.
    accepted:
      - Un café con leche, por favor.
      - Quiero un café con leche.
      - ¿Me pone un café con leche?
      - Para mí, un café con leche.
    requires:
      - en: the drink
        es: la bebida
        words: [un café, café, un cafecito]
      - en: the milk
        es: la leche
        words: [con leche]
    mistakes:
      - words: [una café]
        en: '"Café" is masculine, so it takes "un".'
        es: '"Café" es masculino y lleva "un".'
    hint:
      en: 'With milk is "con leche".'
      es: 'Usa la palabra "con".'
  - id: water
    ask:
      en: Ask for water without bubbles.
      es: Pide agua que no tenga burbujas.
    accepted:
      - Agua sin gas, por favor.
      - Un agua sin gas, por favor.
      - Quiero una botella de agua sin gas.
    requires:
      - en: the word for water
        es: la bebida
        words: [agua, un agua, una botella de agua, un vaso de agua, agua mineral,
          una botella de agua mineral]
      - en: the words for still
        es: el tipo de agua
        words: [sin gas, sin burbujas]
    mistakes:
      - words: [con gas]
        en: 'That would be sparkling. Without is "sin".'
        es: 'Esa tiene burbujas. Usa "sin".'
    hint:
      en: 'Spanish says without gas. Without is "sin".'
      es: 'Lo contrario de "con gas".'
  - id: toilet
    ask:
      en: Ask where the toilet is.
      es: Pregunta por el baño.
    accepted:
      - ¿Dónde está el baño?
      - ¿Dónde están los servicios?
      - ¿Dónde está el aseo?
      - ¿Tienen baño?
    requires:
      - en: the question word
        es: la pregunta por el lugar
        words: [dónde está, dónde están, dónde queda, dónde hay, dónde se encuentra]
      - en: the word for toilet
        es: el lugar
        words: [el baño, un baño, los baños, los servicios, el servicio, el aseo, los aseos,
          el lavabo]
    mistakes:
      - words: [dónde es el, dónde son los]
        en: 'For where something is, use "estar".'
        es: 'Para situar algo se usa "estar".'
    hint:
      en: 'Where is, in Spanish, is "dónde está".'
      es: 'Empieza por "dónde".'
  - id: bill
    ask:
      en: Ask for the bill.
      es: Quieres pagar. Díselo al camarero.
    accepted:
      - La cuenta, por favor.
      - ¿Me trae la cuenta?
      - ¿Me cobra, por favor?
    requires:
      - en: the word for the bill
        es: lo que pides
        words: [la cuenta, me cobra, me cobras, nos cobra]
    mistakes:
      - words: [el cuento]
        en: That's a story. The bill is feminine, and ends in A.
        es: Un cuento es una historia. La palabra es femenina.
      - words: [el billete]
        en: That's a ticket or a banknote, not the bill.
        es: Un billete es para viajar o para pagar.
    hint:
      en: 'The bill is "la cuenta".'
      es: 'Lo que trae el camarero es "la cuenta".'
