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
