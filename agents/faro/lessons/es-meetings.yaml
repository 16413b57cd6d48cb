id: meetings
learns: es
position: 6
level: intermediate
goals: [work]
title: {en: meetings, es: las reuniones}
exercises:
  - id: move
    ask:
      en: In Spanish, ask whether you can move the meeting to Thursday.
      es: Pregunta si la reunión puede pasar al jueves.
    accepted:
      - ¿Podemos cambiar la reunión al jueves?
      - ¿Podemos mover la reunión al jueves?
      - ¿Podríamos pasar la reunión al jueves?
    requires:
      - en: the verb for moving it
        es: el verbo
        words: [cambiar, mover, pasar, aplazar, posponer, trasladar, cambiamos, pasamos, movemos]
      - en: the word for meeting
        es: la reunión
        words: [la reunión, nuestra reunión, la junta]
      - en: the day
        es: el día
        words: [al jueves, para el jueves, hasta el jueves, a este jueves]
    mistakes:
      - words: [en jueves, a el jueves]
        en: 'For to Thursday, say "al jueves".'
        es: 'Se dice "al jueves".'
    hint:
      en: 'Start with "podemos cambiar".'
      es: 'Empieza por "podemos".'
  - id: report
    ask:
      en: Say that you will send the report tomorrow.
      es: Promete el informe para mañana.
    accepted:
      - Enviaré el informe mañana.
      - Mañana enviaré el informe.
      - Voy a enviar el informe mañana.
      - Te mando el informe mañana.
      - Mañana te mando el informe.
      - Mañana voy a enviar el informe.
    requires:
      - en: the verb for sending
        es: el verbo
        words: [enviaré, envío, mandaré, mando, te enviaré, te envío, te mandaré, te mando,
          le enviaré, le envío, le mandaré, le mando, voy a enviar, voy a mandar, te voy a enviar,
          te voy a mandar]
      - en: the word for report
        es: el documento
        words: [el informe, el reporte]
      - en: the day
        es: el día
        words: [mañana]
    mistakes:
      - words: [voy enviar, voy mandar]
        en: 'Going to needs "a" before the next verb.'
        es: 'Falta "a" entre los dos verbos.'
    hint:
      en: 'The report is "el informe".'
      es: 'Usa el verbo "enviar".'
  - id: agree
    ask:
      en: Say that you agree with the proposal.
      es: Di que compartes la propuesta.
    accepted:
      - Estoy de acuerdo con la propuesta.
      - Me parece bien la propuesta.
      - La propuesta me parece bien.
    requires:
      - en: the phrase for agreeing
        es: la expresión de acuerdo
        words: [estoy de acuerdo con, estoy totalmente de acuerdo con, me parece bien,
          me parece muy bien, apoyo, estoy a favor de]
      - en: the word for proposal
        es: la propuesta
        words: [la propuesta, tu propuesta, su propuesta, esta propuesta]
    mistakes:
      - words: [soy de acuerdo]
        en: 'Agreeing takes "estar", not "ser".'
        es: 'Esta expresión va con "estar", no con "ser".'
    hint:
      en: 'I agree is "estoy de acuerdo".'
      es: 'Empieza por "estoy".'
  - id: late
    ask:
      en: Apologise for arriving late.
      es: No has sido puntual. Discúlpate.
    accepted:
      - Siento llegar tarde.
      - Perdón por llegar tarde.
      - Disculpen el retraso.
      - Perdón por el retraso.
    requires:
      - en: the apology
        es: la disculpa
        words: [siento, lamento, perdón por, lo siento por, disculpen, disculpad, disculpa,
          disculpe, perdonad, perdonen, perdona, disculpas por]
      - en: the words for being late
        es: el motivo
        words: [llegar tarde, haber llegado tarde, el retraso, la tardanza, la demora]
    mistakes:
      - words: [soy tarde, ser tarde, estoy tarde, estar tarde]
        en: 'In Spanish you arrive late. Use "llegar".'
        es: 'Con "tarde" se usa el verbo "llegar".'
    hint:
      en: 'To be late is "llegar tarde".'
      es: 'Empieza por "siento".'
