## Choosing a clipping, in Appeals and in Chat

picker-back = Voltar
picker-search = { $count ->
    [0] Buscar recortes
    [one] Buscar em 1 recorte
   *[other] Buscar em { $count } recortes
    }
picker-empty = Você não tem recortes
picker-empty-detail = Aperte qualquer parágrafo no MalNews, no Wax ou no Chat para recortá-lo.
picker-to-news = Abrir o MalNews
picker-to-wax = Abrir o Wax
picker-no-match = Nenhum recorte diz isso
picker-no-match-detail = Tente menos palavras, ou o nome da fonte.
