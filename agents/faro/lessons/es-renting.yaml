id: renting
learns: es
position: 12
level: advanced
goals: [everyday]
title: {en: renting a flat, es: el alquiler}
exercises:
  - id: wanted
    ask:
      en: In Spanish, say that you are looking for a flat that has a terrace.
      es: Buscas piso, aún no sabes cuál, pero con terraza. Dilo con el verbo tener.
    accepted:
      - Busco un piso que tenga terraza.
      - Estoy buscando un apartamento que tenga terraza.
    requires:
      - en: the words for I am looking for
        es: el verbo
        words: [busco, estoy buscando, buscamos, estamos buscando]
      - en: the word for flat
        es: la vivienda
        words: [un piso, un apartamento, un departamento, piso]
      - en: the words for that has
        es: el verbo en subjuntivo
        words: [que tenga, que disponga de, que cuente con]
      - en: the terrace
        es: la terraza
        words: [terraza, una terraza]
    mistakes:
      - words: [busco por, buscando por, busco para, buscando para]
        en: '"Buscar" already means to look for, so add nothing to it.'
        es: '"Buscar" no lleva preposición.'
      - words: [que tiene]
        en: 'You haven''t found it yet, so use the subjunctive, "tenga".'
        es: 'Aún no lo conoces, así que va en subjuntivo: "tenga".'
    hint:
      en: 'The flat may not exist, so "tener" goes in the subjunctive.'
      es: 'Usa el subjuntivo de "tener".'
  - id: heating
    ask:
      en: Say that you have been without heating for two weeks.
      es: La calefacción se paró hace dos semanas. Quéjate con el verbo llevar.
    accepted:
      - Llevo dos semanas sin calefacción.
      - Llevamos dos semanas sin calefacción.
      - Estoy sin calefacción desde hace dos semanas.
      - Hace dos semanas que no tengo calefacción.
    requires:
      - en: the verb
        es: el verbo
        words: [llevo, llevamos, llevo ya, estoy, estamos]
      - en: how long
        es: la duración
        words: [dos semanas, quince días, desde hace dos semanas]
      - en: the words for without heating
        es: lo que falta
        words: [sin calefacción]
    mistakes:
      - words: [llevo por, llevo para, llevamos por]
        en: 'After "llevo", the time needs no word for for.'
        es: 'Tras "llevo", el tiempo va sin preposición.'
    hint:
      en: 'Start with "llevo", then say how long.'
      es: 'Empieza por "llevo".'
  - id: repair
    ask:
      en: Say that it is urgent that they repair the boiler.
      es: La reparación de la caldera no puede esperar. Di que es urgente.
    accepted:
      - Es urgente que arreglen la caldera.
      - Es urgente que reparen la caldera.
      - Urge que arreglen la caldera.
    requires:
      - en: the urgency
        es: la urgencia
        words: [es urgente que, es muy urgente que, urge que, corre prisa que]
      - en: the verb in the subjunctive
        es: el verbo en subjuntivo
        words: [arreglen, reparen, arregle, repare, me arreglen, se repare, se arregle,
          vengan a arreglar]
      - en: the word for boiler
        es: el aparato
        words: [la caldera, el calentador]
    mistakes:
      - words: [que arreglan, que reparan]
        en: '"Es urgente que" takes the subjunctive.'
        es: '"Es urgente que" pide subjuntivo.'
    hint:
      en: 'The boiler is "la caldera".'
      es: 'Empieza por "es urgente que".'
  - id: deposit
    ask:
      en: Ask when they will return your deposit.
      es: Dejas el piso. Pregunta por la fecha de devolución de la fianza.
    accepted:
      - ¿Cuándo me devolverán la fianza?
      - ¿Cuándo me van a devolver la fianza?
    requires:
      - en: the question
        es: la pregunta
        words: [cuándo, qué día, en qué fecha]
      - en: the verb for giving back
        es: el verbo
        words: [me devolverán, me devolverá, me van a devolver, me va a devolver, me devuelven,
          van a devolverme, recuperaré, nos devolverán]
      - en: the word for deposit
        es: el dinero que dejaste
        words: [la fianza, mi fianza, el depósito, mi depósito]
    mistakes:
      - words: [me volverán]
        en: '"Volver" is to come back. To give back is "devolver".'
        es: '"Volver" es regresar. Aquí hace falta "devolver".'
    hint:
      en: 'A rental deposit is "la fianza".'
      es: 'Usa "devolver" en futuro.'
