app-news = MalNews
app-news-about = As notícias de hoje, e as de ontem como estão agora

news-masthead-first = Mal
news-masthead-second = News
news-motto = O que sempre foi assim, diariamente
news-front = Primeira página
news-top = Capa
news-tab = Página de { $section }
news-all = Todas as matérias
news-sections = Seções
news-no-section = Geral
news-search = { $count ->
    [one] Buscar em { $count } matéria
   *[other] Buscar em { $count } matérias
    }
news-unread = { $count ->
    [0] Tudo lido
    [one] 1 não lida
   *[other] { $count } não lidas
    }
news-duty = { $count ->
    [0] Você já sabe de tudo
    [one] Falta concordar com 1 matéria
   *[other] Falta concordar com { $count } matérias
    }
news-nothing = Nada do tipo aconteceu
news-nothing-detail = Tente menos palavras, ou o começo de uma.
news-read = Ler: { $title }
news-by = Por { $author }
news-updated = Atualizada
news-updated-detail = Atualizada para sua comodidade
news-related = Aceite também
news-ranking = Mais valiosas
news-latest = Últimas
