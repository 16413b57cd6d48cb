id: greetings
learns: es
position: 1
level: beginner
goals: [travel, work, everyday]
title: {en: greetings, es: los saludos}
exercises:
  - id: morning
    ask:
      en: In Spanish, wish someone a good morning.
      es: Desea a alguien una buena mañana, en español.
    accepted:
      - Buenos días.
      - Hola, buenos días.
      - Buen día.
      - Muy buenos días.
    requires:
      - en: the morning greeting
        es: el saludo de la mañana
        words: [buenos días, buen día]
    mistakes:
      - words: [buenas días, buena día]
        en: 'The word for day is masculine, so use "buenos".'
        es: '"Día" es masculino: usa "buenos".'
      - words: [buena mañana, buenas mañanas]
        en: Spanish wishes you good days, not a good morning.
        es: En español se desean días, no mañanas.
    hint:
      en: 'It means good days, and starts with "buenos".'
      es: 'Empieza por "buenos".'
  - id: how-are-you
    ask:
      en: Ask a friend how they are.
      es: Pregunta a un amigo por su estado de ánimo.
    accepted:
      - ¿Cómo estás?
      - ¿Qué tal?
      - ¿Qué tal estás?
      - ¿Cómo te va?
      - ¿Qué tal todo?
    requires:
      - en: the question
        es: la pregunta
        words: [cómo estás, cómo está, qué tal, cómo te va, cómo andas, cómo va, cómo vas,
          cómo te encuentras]
    mistakes:
      - words: [cómo eres]
        en: 'That asks what they are like. For how they feel, use "estar".'
        es: 'Así preguntas por su carácter. Usa "estar".'
    hint:
      en: 'The word for how is "cómo".'
      es: 'Empieza por "cómo".'
  - id: origin
    ask:
      en: Say that you are from England.
      es: Di que tu país es Inglaterra.
    accepted:
      - Soy de Inglaterra.
      - Yo soy de Inglaterra.
      - Vengo de Inglaterra.
      - Soy inglés.
      - Soy inglesa.
    requires:
      - en: the verb for where you are from
        es: el verbo para el origen
        words: [soy de, vengo de, nací en]
      - en: the country
        es: el país
        words: [Inglaterra]
    mistakes:
      - words: [estoy de]
        en: 'Where you are from takes "ser", not "estar".'
        es: 'El origen va con "ser", no con "estar".'
    hint:
      en: 'England is "Inglaterra".'
      es: 'Usa el verbo "ser".'
  - id: pleased
    ask:
      en: You have just met someone. Say that you are pleased to meet them.
      es: Acabas de conocer a alguien. Di que te alegra.
    accepted:
      - Mucho gusto.
      - Encantado.
      - Encantada.
      - Encantado de conocerte.
      - Encantada de conocerte.
      - Es un placer.
      - Un placer conocerte.
    requires:
      - en: the polite phrase
        es: la fórmula de cortesía
        words: [mucho gusto, encantado, encantada, un placer, me alegro de conocerte]
    mistakes:
      - words: [muy gusto]
        en: 'Before a noun, use "mucho", not "muy".'
        es: 'Delante de un sustantivo va "mucho", no "muy".'
    hint:
      en: 'It means much pleasure, and starts with "mucho".'
      es: 'Empieza por "mucho".'
