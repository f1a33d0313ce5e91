## MalNews, Wax and Files

reading-back = Voltar
reading-correction = Errata
reading-matter = Valor { $score }
reading-results = { $count ->
    [0] Nenhum resultado
    [one] 1 resultado
   *[other] { $count } resultados
    }
