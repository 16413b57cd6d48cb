# Model-written calls, for `offhook test`.
agent: faro
calls:
  - name: Resumes a lesson and completes it
    greeting:
      hear: ['6 0 0, 5 5, 5 6, 6 6', automated]
      never: Emma
    turns:
      - say:
          - Yes, that's me.
          - Yep.
          - That's my number.
          - Speaking.
          - Yes, this is Emma.
          - Correct, that's mine.
          - Yeah, it's me.
          - That's right.
          - It is.
          - Yes, that is the right number.
          - You've got the right one.
        tools: confirm_number
        hear: ['Hi, Emma', shopping]
      - say:
          - Let's carry on.
          - Let's continue.
          - Sure.
          - I'd like to keep going.
          - Let's pick up where I stopped.
          - Go ahead.
          - Ready when you are.
          - Resume the lesson, please.
          - Okay, let's go.
          - Let's get on with it.
          - Let's do the shopping lesson.
        tools: continue_lesson
        hear: apples
      - say:
          - Un kilo de manzanas, por favor.
          - Quiero un kilo de manzanas.
          - Me pone un kilo de manzanas, por favor.
          - Deme un kilo de manzanas.
          - Hola, quería un kilo de manzanas.
          - Por favor, un kilo de manzanas.
          - Me da un kilo de manzanas.
          - Quisiera un kilo de manzanas, gracias.
          - Póngame un kilo de manzanas.
          - Necesito un kilo de manzanas.
          - Un kilo de manzanas.
        tools: grade_answer
        hear: That's right
        language: es
      - say:
          - ¿Cuánto cuesta?
          - ¿Cuánto vale?
          - ¿Cuánto es?
          - ¿Cuánto cuesta esto?
          - ¿Qué precio tienen?
          - ¿Cuál es el precio?
          - ¿Cuánto cuestan las manzanas?
          - Perdone, ¿cuánto cuesta?
          - ¿Y cuánto son?
          - ¿Cuánto le debo?
          - ¿Cuánto valen?
        tools: grade_answer
        hear: That's right
        language: es
      - say:
          - Quiero pan y leche. ¿Cuánto es en total?
          - Quiero pan y leche, ¿cuánto es todo?
          - Quisiera pan y leche. ¿Cuánto es en total?
          - Quiero leche y pan. ¿Cuánto cuesta todo?
          - Pan y leche, por favor. ¿Cuánto es?
          - Necesito pan y leche. ¿Cuánto le debo?
          - Deme pan y leche. ¿Cuánto es en total?
          - Quiero pan y también leche. ¿Cuál es el total?
          - Me pone pan y leche. ¿Cuánto sería en total?
          - Yo quiero pan y leche. ¿Cuánto vale todo?
          - Quería leche y pan, ¿cuánto es en total?
        tools: grade_answer
        hear: completes the lesson on shopping
        language: es
