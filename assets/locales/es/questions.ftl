feedback-open-square =
    { $avoids_attacks ->
        [no] casilla posible
       *[yes] casilla libre
    }
feedback-square-is-open =
    { $avoids_attacks ->
        [no] { $square } está vacía
       *[yes] { $square } está libre
    }

feedback-right = Correcto
feedback-shown = Respuesta
feedback-wrong = No exactamente
feedback-no-attack = { $square } no comparte fila, columna ni diagonal con esa casilla.
feedback-no-queen = No hay ninguna reina en { $square }.
feedback-square-left = Aún queda una casilla por probar.
feedback-next-square =
    La siguiente { feedback-open-square } de la { $values ->
        [middle-out] { $line }, desde el centro,
        [least-constraining] { $line }, empezando por la menos restrictiva,
       *[ascending] { $line }
    } es { $square }.
feedback-all-tried = En la { $line } no queda ninguna { feedback-open-square } por probar, así que la búsqueda vuelve atrás.
feedback-all-struck = Al tachar casillas, la { $line } se queda sin ninguna libre, así que la búsqueda vuelve atrás.
feedback-none-free = La { $line } no tiene ninguna { feedback-open-square }, así que la búsqueda vuelve atrás.
feedback-occupied = { $square } ya tiene una reina.
feedback-blocked = { $square } está bloqueada.
feedback-not-first-line = { feedback-square-is-open }, pero ahora toca la primera { row-or-column } sin reina.
feedback-not-tightest-line = { feedback-square-is-open }, pero ahora toca la primera { row-or-column } de las que tienen menos casillas libres.
feedback-looks-ahead-first = { feedback-square-is-open }, pero antes la búsqueda mira hacia delante.
feedback-struck = { $square } no está atacada, pero se tacha al mirar hacia delante.
feedback-index-in-use = { $square } está en una { column-or-row } ya ocupada.
feedback-tried = { $square } ya se probó.
feedback-out-of-order =
    { feedback-square-is-open }, pero las casillas se prueban { $values ->
        [middle-out] desde el centro
        [least-constraining] empezando por la menos restrictiva
       *[ascending] en orden
    }.
feedback-attack = La reina de { $by } ataca la casilla { $square } { attack-direction }.

rule-strikes = Antes de cada elección tacha, una y otra vez, toda casilla que ataque todas las que le quedan a otra { row-or-column } sin reina; una casilla tachada no está libre.
rule-after-taking-back = Tras retirar una reina, prueba la siguiente de esas casillas.
rule-goes-back-early = Vuelve atrás cuando en la { row-or-column } no queda ninguna por probar, o en cuanto alguna { row-or-column } sin reina se queda sin casillas libres.
rule-goes-back = Vuelve atrás cuando en la { row-or-column } no queda ninguna por probar.
rule-givens = Una reina subrayada es fija: no se mueve, y la búsqueda se salta su { row-or-column }.
rule-blocks = No puede haber reinas en las casillas bloqueadas.
rule-fewest-free-first = Sigue por la { row-or-column } sin reina que tenga menos casillas libres y, si hay empate, por la más cercana a la { $first }.
rule-lines-in-order = Llena las { rows-or-columns } en orden, desde la { $first }.
rule-square-order =
    En cada { row-or-column } prueba { $squares ->
        [all] todas las casillas, atacadas o no,
        [unused] las casillas cuya { column-or-row } no tiene reina, atacadas o no,
       *[free] las casillas libres
    } { $values ->
        [middle-out] desde el centro hacia fuera; si hay empate, va antes la más cercana a la { $first }
        [least-constraining] empezando por la que ataca menos casillas libres de las demás { rows-or-columns } sin reina; si hay empate, va antes la más cercana a la { $first }
       *[ascending] en orden, desde la { $first }
    }.
