## The talk

epilogue-go-on = Prosseguir
epilogue-go-on-hint = Clique ou aperte { $key }
epilogue-you = Você

## The ending's card

epilogue-ending = Final
epilogue-plays = { $count ->
    [0] partidas
    [one] partida
   *[other] partidas
    }
epilogue-thousands-separator = .
epilogue-no-items = 0 itens

## The new file

epilogue-file-name = novo.txt
epilogue-file-unscored = Sem nota
epilogue-first-line = Primeira linha
epilogue-first-line-hint = Pode ser ruim
epilogue-keep = Guardar
epilogue-leave-blank = Deixar em branco por ora

## The credits

epilogue-byline = { $player }, sexta à noite
epilogue-skip = Pular
