# Any of these may name a control: $attack, $evade, $reload, $swap, $use, $back, $low, $middle, $high.

app-leftovers = Sobras
app-leftovers-about = Seu jogo, na última build
menu-leftovers = Sobras
leftovers-legends = Mop Legends
leftovers-picture = Edifício Tansy
leftovers-deleted = Esta pasta está vazia
leftovers-deleted-about = Abre muito rápido.

## The opening

leftovers-start = Chamar o elevador
leftovers-carry-on = Voltar ao { $floor }º andar
leftovers-afresh = Começar outra noite
leftovers-best = Mais alto até agora: { $floor }º andar
leftovers-notice-told-continuity = Pregado junto ao elevador: “Não sei se gostei. Pode isso?” P.
leftovers-notice-spared-continuity = Pregado junto ao elevador: “Cinco estrelas! A melhor coisa que você já fez!” P.
leftovers-notice-sent-proof = Alguém deixou a matéria da Wojcik em todas as caixas de correio.
leftovers-notice-traded-proof = O alvará do elevador levou o carimbo PENDENTE.
leftovers-notice-shipped-untitled = Rodando de um disco com cheiro de verniz.

## At work

leftovers-place = { $floor ->
    [0] Térreo
   *[other] { $floor }º andar
    } · { $coins }¢
leftovers-hint-ash = Ash: { $attack } sal · { $evade } rolar · { $reload } encher · { $swap } ser Bo · { $back } pausa
leftovers-hint-bo = Bo: { $attack } golpe · { $evade } pular · { $low } { $middle } { $high } notas · { $swap } ser Ash · { $back } pausa
leftovers-help-aim = Mire com o mouse, as setas ou o analógico direito. Se você não mexer, eles miram sozinhos.
leftovers-help-notes = Uma nota no meio de um combo é um especial. Sozinha, é uma defesa. Três fazem uma melodia:
leftovers-spell-bell = A Campainha do Elevador. Notas para todo lado.
leftovers-spell-lullaby = Cantiga de Ninar. Todo mundo dá uma deitada.
leftovers-spell-brew = Põe a Chaleira no Fogo. Um coração.
leftovers-testing = Testando a build de hoje: faltam { $seconds } s
leftovers-untestable = O ajuste de hoje não está nesta build. Faça-o no Estúdio e aperte Compilar.
leftovers-break = Pausa para o chá
leftovers-resume = Voltar ao trabalho
leftovers-go-home = Bater o ponto
leftovers-offer = Você está pegando o jeito
leftovers-held = { $count ->
    [0] Novo
   *[other] Você tem { $count }
    }
leftovers-buy = { $use } para deixar { $price }¢ na lata
leftovers-won = Eles terminam o turno e vão para casa
leftovers-won-about = Duas portas. Uma tem um risco, na altura do guidão de uma criança. Ash limpa a soleira, já que estão ali.
leftovers-lost = Por hoje já deu
leftovers-lost-about = Bo leva o balde. O prédio ainda estará aí amanhã, o que não vale para todo amanhã.
leftovers-tally = Andar { $floor }. Fantasmas ouvidos: { $ghosts }. No ponto: { $minutes ->
    [0] 0 minutos
    [one] um minuto
   *[other] { $minutes } minutos
    }.
leftovers-again = Mais uma noite

## Things

leftovers-pistol = Saleiro
leftovers-pistol-about = Uma pistola, mais ou menos. Rápido e sensato.
leftovers-sniper = Moedor de restaurante
leftovers-sniper-about = De precisão. Atravessa três fantasmas. Diga quando parar.
leftovers-shotgun = Pote de sal de cozinha
leftovers-shotgun-about = Uma escopeta. A tampa caiu.
leftovers-quick-hands = Mãos ligeiras
leftovers-quick-hands-about = Encher leva metade do tempo.
leftovers-deep-pockets = Bolsos fundos
leftovers-deep-pockets-about = O dobro de sal antes de ter que encher.
leftovers-lucky-penny = Moeda da sorte
leftovers-lucky-penny-about = Meio a meio de escapar do golpe que acabaria com você.
leftovers-lift = O elevador
leftovers-lift-about = { $use } para subir
leftovers-home = 14E e 14F
leftovers-home-about = { $use } para terminar o turno
leftovers-bin = A lixeira
leftovers-bin-about = Está quase no lugar certo.
leftovers-tea = Chá
leftovers-tea-about = Três corações. Está aí faz um tempo.
leftovers-biscuit = O biscoito das visitas
leftovers-biscuit-about = Escolha entre três melhorias.
leftovers-tabard = Segundo avental
leftovers-tabard-about = Mais um coração, vestido por cima do primeiro.
leftovers-pinch = Mais uma pitada
leftovers-pinch-about = Mais dois tiros ao lado de cada tiro.
leftovers-rock-salt = Sal grosso
leftovers-rock-salt-about = Tudo bate um quarto mais forte.
leftovers-elbow-grease = Muque
leftovers-elbow-grease-about = Ash atira e enche mais rápido.
leftovers-shoulder = Por cima do ombro
leftovers-shoulder-about = Cada tiro joga mais cinco grãos em volta, para dar sorte.
leftovers-skewer = Grãos afiados
leftovers-skewer-about = Sal e notas atravessam mais um fantasma.
leftovers-rubber-gloves = Luvas de borracha
leftovers-rubber-gloves-about = Sal e notas quicam mais uma vez.
leftovers-echo = Eco de escadaria
leftovers-echo-about = Cada golpe de Bo solta mais três notas.
leftovers-catering-size = Tamanho família
leftovers-catering-size-about = Mais metade de sal, e um pouco mais grosso.
leftovers-slippers = Chinelos de alguém
leftovers-slippers-about = Os dois andam mais rápido.

## What is said

leftovers-says-floor-0 = Bo: Sal à esquerda, sorte à direita. Depois é o elevador.
leftovers-says-floor-2 = Ash: Primeiro os aparelhos, senão eles não param de vir.
leftovers-says-floor-5 = Bo: Está sentindo cheiro de roupa passada?
leftovers-says-floor-7 = Ash: Cadê o sexto? Bo: Era igual ao quinto.
leftovers-says-floor-11 = Bo: Tem uma luzinha piscando.
leftovers-says-floor-14 = Ash: Último andar. Limpa os pés.
leftovers-says-fridge-wakes = Geladeira, 2A: Tem meio bolo aqui dentro e ela vai voltar para buscar.
leftovers-says-fridge-rests = Ash: Ela comeu a outra metade, meu bem. Disse que estava uma delícia.
leftovers-says-iron-wakes = Ferro, 5D: Me deixaram ligado. Me deixaram LIGADO.
leftovers-says-iron-rests = Bo: Ele subiu cinco andares de volta para conferir. Você não estava.
leftovers-says-toaster-wakes = Torradeira, 7B: Preparei algumas palavras.
leftovers-says-toaster-rests = Torradeira, 7B: Aos amigos ausentes. Era só isso, na verdade.
leftovers-says-machine-wakes = Secretária eletrônica, 11E: Você tem uma nova mensagem.
leftovers-says-machine-rests = Ash escuta. Anota alguma coisa na mão, e não diz o quê.
leftovers-says-kettle-wakes = Chaleira, 14F: (alguém imitando uma chaleira com a boca)
leftovers-says-kettle-rests = Ela desliga. Bo pega duas xícaras sem precisar procurar.
leftovers-says-lucky = Cara!
leftovers-says-short = Bo: A lata é na confiança, Ash. A gente não tem o bastante.
leftovers-says-tested = Funciona. A build de hoje está testada: fique o quanto quiser.

## What Malus adds

leftovers-claim = RESGATAR RECOMPENSA DIÁRIA
leftovers-banner-streak = Não perca a sequência! Volte em 23:59
leftovers-banner-uplift = Tocando agora: Uplift (Corporate Mix). Compre já
leftovers-banner-energy = MOP LEGENDS · Energia 4/5 · Passe de Temporada: nível 1 de 900
leftovers-no-thanks = Não, detesto recompensas
leftovers-reward = RECOMPENSA DO DIA 1!
leftovers-reward-about = Você ganhou 1¢. Volte amanhã para ganhar 1¢.
leftovers-reward-yes = COLETAR
leftovers-advert-0 = BO SENTE SUA FALTA
leftovers-advert-0-about = Faz quarenta segundos que você não vê uma oferta.
leftovers-advert-0-yes = TRANQUILIZÁ-LO
leftovers-advert-1 = BALDE INICIAL!
leftovers-advert-1-about = 900% mais vantajoso que um balde. Acaba logo, e depois de novo.
leftovers-advert-1-yes = EU QUERO
leftovers-advert-2 = CURTINDO ESTE MOMENTO?
leftovers-advert-2-about = Conte para nós enquanto ele ainda acontece.
leftovers-advert-2-yes = CINCO ESTRELAS
leftovers-advert-3 = PULE A PARTE TRISTE
leftovers-advert-3-about = Agora dá para ouvir os aparelhos instantaneamente.
leftovers-advert-3-yes = PULAR
