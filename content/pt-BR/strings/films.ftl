app-films = Filmes
app-films-about = Curtas escolhidos para você
films-intro = Por favor, silencie suas opiniões

## The shelf

films-new = Novo
films-watched = Assistido
films-coming = Em breve
films-later = Estreia ainda esta semana
films-withheld = Retido pelo Ministério, à espera de recurso
films-none = Nenhum filme
films-none-detail = Foram todos recolhidos.

## The player

films-picture = Imagem
films-play = Reproduzir
films-pause = Pausar
films-again = Ver de novo
films-seek = Posição
films-shelf = Todos os filmes
films-captions-on = Mostrar legendas
films-captions-off = Ocultar legendas
