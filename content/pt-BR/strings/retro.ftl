## The title

retro-state = ESTADO TERRESTRE UNIFICADO
retro-terminal = TERMINAL 0412
retro-motto = TUDO TEM VALOR, COM UMA CASA DECIMAL

## Around the tests

retro-next = Avançar
retro-epigraph = “Pesamos tudo o que havia na casa, e deu menos que a casa. Por isso mandamos buscar uma balança melhor.”
retro-epigraph-source = Ottoline Marsh, primeira Avaliadora, em carta à irmã
retro-services = SERVIÇOS DE ACESSO
retro-title = TESTE DE APTIDÃO
retro-test = TESTE DE APTIDÃO { $number }/3
retro-name = Seu nome
retro-name-length = { $used }/{ $most }
retro-sign = Esse é meu nome
retro-assign = Me arranje um
retro-spare-names = Ariel, Darci, Noor, Sasha, Juraci, Dani, Cris
retro-results = RESULTADOS
retro-passed = PODE ENTRAR
retro-candidate = CANDIDATO
retro-processed = ITENS PROCESSADOS
retro-foreseen = VIDAS PREVISTAS
retro-rating = PONTOS NO PING
retro-aptitude = APTIDÃO
retro-no-aptitude = NENHUMA EXIGIDA

## Flip the Coin

coin-title = LANCE A MOEDA
coin-play = Jogar
coin-won = GANHOU!
coin-lost = PERDEU…
coin-learned = APRENDEU!
coin-flips = LANCES { $count }
coin-streak = SÉRIE  { $count }
coin-best = MELHOR { $count }
coin-luck = SORTE NV { $level }
coin-rank = { $level ->
    [1] POLEGAR
    [2] PALPITEIRO
    [3] PALPITEIRO SR.
    [4] PÉ-QUENTE
    [5] BARÃO DA MOEDA
    [6] TIO DO DESTINO
   *[other] PROCURE AJUDA
    }
coin-odds = CHANCE 50%  PRÓX. NV 50%
coin-feedback = Opinião
coin-shop = LOJA
coin-purse = { $count ->
    [0] 0 VITÓRIAS
    [one] 1 VITÓRIA
   *[other] { $count } VITÓRIAS
    }
coin-owned = É SEU
coin-insurance = SEGURO DE SÉRIE
coin-quick-thumb = POLEGAR VELOZ
coin-gilding = MOEDA FOLHEADA
coin-kind-words = TERMOS GENTIS
coin-crate = Abrir caixa ×{ $count }
coin-loot-edge = BORDA EXTRA
coin-loot-lint = FIAPO DE BOLSO
coin-loot-hat = CHAPÉU DE MOEDA
coin-loot-picture = FOTO DE MOEDA
coin-loot-crate = CAIXA MENOR
coin-loot-side = O TERCEIRO LADO
coin-common = COMUM
coin-rare = RARO
coin-epic = ÉPICO
coin-mythic = MÍTICO
coin-goal-streak = META: GANHE { $count } SEGUIDAS
coin-goal-level = META: CHEGUE AO NÍVEL { $count }
coin-goal-shop = META: COMPRE { $count } COISAS
coin-goal-loot = META: ABRA { $count } CAIXAS
coin-timer = O RELÓGIO LANÇA EM { $count }
coin-stop = Parar
coin-stop-sure = Parar e perder a sorte
coin-stop-surer = Parar. Odeio prêmios

## Game of Life

life-title = JOGO DA VIDA
life-status = GER { $generation }  VIVOS { $alive }
life-legend = VIVE COM 2 OU 3 VIZINHOS. NASCE COM 3.
life-meddle = Mexer
life-next = Seguir
life-run = Rodar
life-again = Voltar
life-clear = Limpar
life-hint = Dica
life-left = PÔR MAIS { $count }
life-pick = Apostar { $number }
life-yours = SUA APOSTA
life-dead = FALECIDO
life-score = ACERTOS { $count }
life-right = CORRETO
life-wrong = INCORRETO
life-met = META BATIDA
life-missed = META PERDIDA
life-watch = OBSERVE
life-guess-small = QUAL FAMÍLIA ESTARÁ VIVA EM { $generations } GERAÇÕES?
life-guess-firms = QUAL FIRMA SEGUE ABERTA EM { $generations } GERAÇÕES?
life-guess-large = QUAL CARREIRA DURA { $generations } GERAÇÕES?
life-settle = PONHA CÉLULAS QUE DUREM { $generations } GERAÇÕES
life-commute = PONHA UMA CÉLULA PARA ELE IR AO ESCRITÓRIO
life-pension = PROTEJA A PREVIDÊNCIA POR { $generations } GERAÇÕES
life-redundancy = NÃO DEIXE NINGUÉM VIVO EM ATÉ { $generations } GERAÇÕES
life-growth = CHEGUE A { $wanted } VIVOS EM ATÉ { $generations } GERAÇÕES

## Ping

ping-title = PING
ping-first-to = ATÉ { $points } PONTOS
ping-controls = ▲ ▼ OU O MOUSE
ping-ready = Vamos
ping-leave = Sair
ping-won = VITÓRIA
ping-lost = DERROTA
ping-dialling = CONECTANDO…
ping-cut-off = CONEXÃO ENCERRADA
ping-lobby = PING ONLINE
ping-choose = ESCOLHA UMA PESSOA REAL
ping-online = { $count } JOGADORES ONLINE
ping-delay = { $ms } MS
ping-locked = TRAVADO
ping-casual = CASUAL
ping-rank = PAPELÃO III  PONTOS { $rating }
ping-advert = AD ★★
ping-trial = Teste Raquete+ grátis
ping-chat = Chat
ping-typing = digitando…
ping-say-hello = oi
ping-say-who = quem?
ping-say-gg = gg
