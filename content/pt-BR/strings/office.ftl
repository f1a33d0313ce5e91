## The HUD.
office-morale = Moral
office-hustle = Pique
office-pistol = Grampeador
office-shotgun = Furador
office-rifle = Régua
office-prompt-seated = { $press } aperta o botão   ·   { $stand } levanta
office-prompt-walk = { $forward } { $left } { $back } { $right } anda. O relógio começa quando você sai da mesa.
office-prompt-fight = { $fire } grampeia   ·   { $aim } mira   ·   { $reload } recarrega
office-prompt-move = { $sprint } corre   ·   { $crouch } agacha atrás das divisórias   ·   { $jump } pula
office-prompt-weapon = Alguém deixou cair uma arma: { $weapon }
office-prompt-empty = Seu material acabou. Procure uma caixa.
office-prompt-lunch = Almoço. O café e o material foram repostos.
office-prompt-door = A porta vermelha está aberta
office-prompt-fallen = Seu moral acabou
office-took-weapon = Retirada registrada: { $weapon }
office-took-coffee = Café
office-took-supplies = Material
office-kept = Obra { $work } tira { $score }. Mantida.
office-reclaimed = Obra { $work } tira { $score }. Será recolhida às 17:00.

## The hourly review.
office-review = Sua avaliação das { $time }
office-tally = { $felled ->
    [0] Nenhum supervisor desligado
    [one] Um supervisor desligado
   *[other] { $felled } supervisores desligados
    }, { $heads } cara a cara. Precisão de { $accuracy }%.
office-perk-standard = Padrão
office-perk-again = Renovação
office-perk-from-week = Da sua ficha
office-perk-resilience = Resiliência
office-perk-resilience-detail = Um curso de meio período, ministrado em quatro segundos.
office-perk-impact = Impacto
office-perk-impact-detail = Você tem autorização para os grampos pesados.
office-perk-throughput = Produtividade
office-perk-throughput-detail = A mola de segurança foi dispensada.
office-perk-turnaround = Giro rápido
office-perk-turnaround-detail = Recargas não exigem mais segunda assinatura.
office-perk-capacity = Capacidade
office-perk-capacity-detail = Cabe mais se você fizer peso.
office-perk-agile = Método ágil
office-perk-agile-detail = Sapato macio liberado às sextas.
office-perk-headcount = Corte de cabeças
office-perk-headcount-detail = Leve suas questões direto ao topo.
office-perk-thick-skin = Aceita feedback
office-perk-thick-skin-detail = Você parou de ler depois da primeira linha.
office-perk-daily-bonus = Bônus diário
office-perk-daily-bonus-detail = Você pôs um baú no seu elevador. Agora caem coisas das pessoas.
office-perk-forty-seconds = Quarenta segundos
office-perk-forty-seconds-detail = Você manteve a abertura calma. Você sabe esperar.
office-perk-heavy-rotation = Música chiclete
office-perk-heavy-rotation-detail = A faixa que você licenciou tem 174 batidas por minuto e não sai da sua cabeça.
office-perk-five-notes = Cinco notas
office-perk-five-notes-detail = Você manteve a música dela, e anda cantarolando.
office-perk-plain-speaking = Papo reto
office-perk-plain-speaking-detail = Você contou a ela o que ela era. Isto é mais fácil.
office-perk-continuity = Continuidade
office-perk-continuity-detail = Você a deixou continuar. Uma vez por hora, algo parecido com você fará o mesmo.
office-perk-front-page = Primeira página
office-perk-front-page-detail = Wojcik publicou. As pessoas recuam ao ver você.
office-perk-red-tape = Burocracia
office-perk-red-tape-detail = Halloran faz todo memorando sobre você passar pelo segundo andar.
office-stat-morale = Moral
office-stat-morale-regain = Moral por segundo
office-stat-morale-per-kill = Moral por demissão
office-stat-hustle = Pique
office-stat-hustle-regain = Pique por segundo
office-stat-speed = Ritmo
office-stat-damage = Dano
office-stat-head-damage = Dano na cabeça
office-stat-force = Força
office-stat-fire-rate = Cadência
office-stat-reload-rate = Recarga
office-stat-magazine = Pente
office-stat-spread = Dispersão
office-stat-damage-taken = Dano sofrido
office-stat-memo-speed = Vel. dos memorandos
office-stat-drop-chance = Itens caídos
office-stat-reprieves = Indultos

## Overtime.
menu-overtime = Hora extra
menu-skip-office = Pular para as cinco
office-results = Você ficou { $length }
office-results-best = Um recorde: { $length }
office-length = { $hours } h { $minutes } min
office-felled = Desligamentos: { $felled }
office-another-shift = Mais um turno
office-go-home = Ir para casa

## Other people's monitors.
office-screen-news = MalNews
office-screen-clipping = Recortado por { $player }
office-screen-choice = Decidido por { $player }
office-screen-queue = Aguardando veredicto
office-screen-press = Aperte o botão.
