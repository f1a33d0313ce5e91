## Flip Flop

app-flipflop = Flip Flop
app-flipflop-about = De PROCTOR. Não vale nota.
flipflop-by = DE PROCTOR. ISTO NÃO É UM TESTE.
flipflop-play = Jogar
flipflop-left = Flip
flipflop-right = Flop
flipflop-best = Recorde { $seconds } s
flipflop-ready = Não deixe cair
flipflop-ready-detail = Esquerda e Direita chutam, ou clique de um dos lados. Aperte para soltar o bloco.
flipflop-paused = Em pausa
flipflop-paused-detail = Aperte para seguir.
flipflop-record = Novo recorde
flipflop-record-detail = NADA FOI ENVIADO A LUGAR NENHUM. APERTE PARA IR DE NOVO.
flipflop-over = Flopou
flipflop-over-detail = CAIU. NINGUÉM FOI AFETADO. APERTE PARA IR DE NOVO.
flipflop-level-0 = Dia sem vento
flipflop-level-1 = Mais pesado
flipflop-level-2 = Corrente de ar
flipflop-level-3 = Pinos
flipflop-level-4 = Sola gasta
flipflop-level-5 = Tudo junto
