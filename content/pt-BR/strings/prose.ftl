## Clipping, wherever there is something to read

clip-to-wax = Recortar para o Wax
clip-remove = Remover recorte
clip-see-all = Ver todos os recortes
clip-quoted = “{ $text }”
clip-from-news = MalNews, edição de { $name }
clip-from-chat = { $name }, no Chat
clip-from-nowhere = A fonte foi retirada
