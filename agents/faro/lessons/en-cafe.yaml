id: cafe
learns: en
position: 3
level: beginner
goals: [travel, everyday]
title: {en: ordering in a café, es: la cafetería}
exercises:
  - id: table
    ask:
      en: There are two of you. Ask for somewhere to sit.
      es: En inglés, pide una mesa para dos.
    accepted:
      - A table for two, please.
      - Can we have a table for two?
      - Do you have a table for two?
    requires:
      - en: the place to sit
        es: la palabra para mesa
        words: [a table, table]
      - en: how many you are
        es: para cuántos
        words: [for two]
    mistakes:
      - words: [table to two]
        en: 'Use "for" before the number of people.'
        es: 'Aquí, para se dice "for".'
    hint:
      en: 'It starts with "a table".'
      es: 'Una mesa es "a table".'
  - id: coffee
    ask:
      en: Order a coffee. You don't take it black.
      es: Pide un café con leche.
    accepted:
      - A coffee with milk, please.
      - I'd like a coffee with milk.
      - Can I have a coffee with milk?
      - A white coffee, please.
    requires:
      - en: the drink
        es: la bebida
        words: [a coffee, coffee, a cup of coffee, one coffee]
      - en: the milk
        es: la leche
        words: [with milk, with some milk]
    mistakes:
      - words: [I like a coffee]
        en: 'That says you enjoy it. To order, say "I would like".'
        es: 'Eso es me gusta. Para pedir, di "I would like".'
    hint:
      en: 'End with "with milk".'
      es: 'Con leche es "with milk".'
  - id: meat
    ask:
      en: You are a vegetarian. Say what you don't eat.
      es: Di que no comes carne.
    accepted:
      - I don't eat meat.
      - I don't eat any meat.
      - I never eat meat.
    requires:
      - en: the verb in the negative
        es: el verbo en negativo
        words: [I don't eat, I never eat, I can't eat]
      - en: the food
        es: la palabra para carne
        words: [meat]
    mistakes:
      - words: [I no eat, I not eat]
        en: 'The negative needs "don''t".'
        es: 'La negación necesita "don''t".'
    hint:
      en: 'It starts with "I don''t".'
      es: 'La carne es "meat", y se niega con "don''t".'
  - id: bill
    ask:
      en: You have finished, and want to pay. Tell the waiter.
      es: Pide la cuenta.
    accepted:
      - The bill, please.
      - Can I have the bill, please?
      - Could we have the check?
      - Can I please have the bill?
    requires:
      - en: what you ask for
        es: la palabra para cuenta
        words: [the bill, the check, our bill, my bill]
    mistakes:
      - words: [the count, the account]
        en: 'In a café, you ask for "the bill".'
        es: 'En un bar, la cuenta es "the bill".'
    hint:
      en: 'Ask for "the bill".'
      es: 'La cuenta es "the bill".'
