app-studio = Estúdio
app-studio-about = Trabalhe no seu jogo

studio-project = Sobras
studio-idle = Nenhum projeto aberto
studio-idle-detail = Não há no que trabalhar hoje.
studio-tab-tasks = Tarefas
studio-tab-bugs = Bugs
studio-tab-log = Log
studio-tab-decision = Decisão

## Tasks

studio-tasks-left = { $count ->
    [0] Nada mais a fazer
    [one] Falta 1 tarefa
   *[other] Faltam { $count } tarefas
    }
studio-to-do = A fazer
studio-queued = Na fila
studio-doing = Fazendo
studio-done = Feito
studio-needs-decision = Depende de você

## Bugs

studio-tracker = Problemas conhecidos
studio-bugs-left = { $count ->
    [0] Todos fechados, por ora
   *[other] { $count } em aberto
    }
studio-bug-number = SOB-{ $number }
studio-bug-open = Aberto
studio-bug-fixed = Corrigido
studio-bug-cannot-reproduce = Não reproduzido
studio-bug-feature = Virou feature
studio-no-bugs = Nenhum problema conhecido
studio-no-bugs-detail = Os outros continuam lá.

## The build

studio-build = Compilar
studio-stop = Parar
studio-not-built = Sem build hoje
studio-built = Em dia
studio-stale = Desatualizada. Você mexeu em algo
studio-percent = { $percent }%
studio-log = Log da build
studio-log-empty = Nada ainda. Aperte Compilar e assista.
studio-command = $ build sobras --por-favor

## The decision

studio-pays = +{ $credits } créditos
studio-locked = Ainda indisponível
studio-for-good = Não dá para desfazer.
studio-confirm = Decidir de vez
studio-not-yet = Ainda não
studio-decided = Decidido
studio-earlier = Antes, nesta semana
studio-no-decision = Nada a decidir hoje
studio-no-decision-detail = As tarefas continuam lá.

## The intro

studio-intro-plugins = Carregando 412 plug-ins
studio-intro-index = Indexando
studio-intro-again = Indexando o índice
studio-intro-bar = Carregando a barra de progresso

## The move editor

studio-tab-moves = Golpes
studio-play = Jogar
studio-chore = Ajuste de hoje
studio-chore-monday = Bo pensa demais antes de bater. Corte o preparo da Batida para 6 quadros ou menos.
studio-chore-tuesday = O Revés erra coisas que visivelmente acerta. Deixe a hitbox com 2,5 m de largura ou mais.
studio-chore-wednesday = Ash rola como quem tem problema no quadril. Faça o Rolamento cobrir 3,5 m ou mais.
studio-chore-thursday = O combo também precisa de um final. Faça o Acorde lançar o que atinge.
studio-chore-friday = Deixe a Defesa gentil o bastante para o Pai: 14 quadros ativos ou mais.
studio-chore-to-do = Mostre onde.
studio-chore-done = Assim está bom. Agora compile.
studio-chore-built = Está na build. Jogue um pouco, para ter certeza.
studio-chore-tested = Compilado, jogado e não piorou.
studio-group-frames = Quadros
studio-group-hit = Hitbox
studio-group-root = Deslocamento
studio-dial-start-up = Preparo
studio-dial-active = Ativo
studio-dial-cancel = Cancelamento
studio-dial-recovery = Recuperação
studio-dial-ahead = Avanço
studio-dial-length = Comprimento
studio-dial-width = Largura
studio-dial-damage = Dano
studio-dial-reaction = Reação
studio-dial-distance = Distância
studio-dial-early = Curva, início
studio-dial-late = Curva, fim
studio-less = { $dial }: menos
studio-more = { $dial }: mais
studio-metres = { $metres } m
studio-reaction-flinch = Encolher
studio-reaction-stagger = Cambalear
studio-reaction-knock-back = Empurrar
studio-reaction-launch = Lançar
studio-reaction-slam = Esmagar
studio-reaction-topple = Derrubar
studio-cancels = Cancela em: { $moves }
studio-revert = Deixar este golpe como era
studio-timeline = Linha do tempo
studio-frame = { $frame } / { $frames } { $phase }
studio-preview-hold = Pausar a prévia
studio-preview-run = Rodar a prévia
studio-move-strum = Batida
studio-move-backhand = Revés
studio-move-chord = Acorde
studio-move-jump = Pulo
studio-move-flutter = Trêmulo
studio-move-trill = Trinado
studio-move-dive = Mergulho
studio-move-sweep = Rasteira
studio-move-shove = Tranco
studio-move-hoist = Içada
studio-move-parry = Defesa
studio-move-spell = Feitiço
studio-move-roll = Rolamento
