## War Game

app-wargame = Jogo de Guerra
app-wargame-about = Resolva a Guerra do Norte sem sair da mesa
wargame-motto = Os cinco primeiros ataques são grátis

wargame-horse = Cavalo
wargame-spy = Espião
wargame-cannon = Canhão
wargame-fort = Forte
wargame-soldier = Soldado
wargame-beats = Vence { $first } e { $second }
wargame-ridge = Serra
wargame-valley = Vale
wargame-river = Rio

## The ladder and the leaderboard

wargame-ladder = Campanha
wargame-leaderboard = Ranking
wargame-statistics = Estatísticas
wargame-tutorial = Tutorial
wargame-challenge = Desafiar { $name }
wargame-fight = Lutar
wargame-beaten = Já venceu
wargame-locked = Vença { $name } antes
wargame-corporal = cabo_fileira_k
wargame-corporal-about = Fica esperando, quase sempre na Serra.
wargame-major = MajorPolegar
wargame-major-about = Quer atacar. Nem sempre acerta o botão.
wargame-south = Alto Comando do Sul
wargame-south-about = Ataca tudo o que vê, toda vez.
wargame-north = Alto Comando do Norte
wargame-north-about = Espera que você ataque, e fica de tocaia.
wargame-tibbs = tibbs_9
wargame-tibbs-about = { $day ->
    [5] Offline (guarda-roupa). Você enfrenta o fantasma dela, que ainda aprende seus hábitos.
   *[other] Não gastou nada. Aprende seus hábitos.
    }
wargame-stakes = { $day ->
    [5] A temporada acabou. O vale fica com { $leader }.
   *[other] Quem liderar na sexta de manhã leva o vale. No momento, é { $leader }.
    }
wargame-rating-note = Civis ganham { $points } pontos de ranking por vitória.

## A battle

wargame-pip = Pip
wargame-round = Rodada { $round } de { $rounds }
wargame-lesson = Lição { $step } de { $steps }
wargame-drafting = Convocação { $pick } de { $picks }
wargame-draft = Convocar { $unit }
wargame-send = Enviar: { $lane }
wargame-choose-unit = Escolha uma unidade
wargame-choose-lane = Escolha uma frente
wargame-ambush = Emboscada +{ $points }
wargame-kill = Abate +{ $points }
wargame-hold = Posse +{ $points }
wargame-fallen = Volta na próxima
wargame-their-fallen = Eles estão sem: { $units }
wargame-scoring = Frente mantida: { $hold }. Abate: mais { $kill }. Emboscada, ao trocar uma unidade na hora do ataque: mais { $ambush }.
wargame-next = Avançar
wargame-skip = Pular tutorial
wargame-leave = Voltar à campanha
wargame-surrender = Render-se
wargame-again = Lutar de novo
wargame-onwards = Próximo oponente
wargame-verdict-won = Vitória
wargame-verdict-drawn = Impasse
wargame-verdict-lost = Derrota

## Statistics

wargame-battles = Batalhas
wargame-win-rate = Aproveitamento
wargame-ambushes = Emboscadas
wargame-margins = Saldo nas últimas batalhas
wargame-results = Contra cada oponente
wargame-results-count = { $won } V · { $drawn } E · { $lost } D
wargame-units = Suas unidades
wargame-units-count = Abates: { $kills } · Baixas: { $falls }
wargame-no-statistics = Ninguém morreu ainda
wargame-no-statistics-detail = Termine uma batalha da campanha e ela vira gráfico.
