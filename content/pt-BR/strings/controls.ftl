## What each action is called in Settings

action-up = Cima
action-down = Baixo
action-left = Esquerda
action-right = Direita
action-next = Próximo controle
action-previous = Controle anterior
action-page-up = Página acima
action-page-down = Página abaixo
action-nudge-up = Janela para cima
action-nudge-down = Janela para baixo
action-nudge-left = Janela para a esquerda
action-nudge-right = Janela para a direita
action-next-region = Próxima parte da tela
action-accept = Confirmar
action-back = Retornar
action-menu = Mostrar um menu
action-launcher = Abrir o lançador
action-switch-window = Trocar de janela
action-close-window = Fechar janela
action-minimise = Minimizar janela
action-maximise = Maximizar janela
action-snap-left = Encaixar janela à esquerda
action-snap-right = Encaixar janela à direita
action-pause = Pausar
action-fullscreen = Alternar tela cheia
action-report = Relatar um bug
action-qa-panel = Painel de testes
action-open-source = Editar este texto
action-forward = Andar para a frente
action-backward = Andar para trás
action-strafe-left = Andar para a esquerda
action-strafe-right = Andar para a direita
action-look-up = Olhar para cima
action-look-down = Olhar para baixo
action-look-left = Olhar para a esquerda
action-look-right = Olhar para a direita
action-sprint = Correr
action-crouch = Agachar
action-jump = Pular
action-fire = Disparar
action-aim = Mirar
action-reload = Recarregar
action-use = Usar
action-first-weapon = Primeira arma
action-second-weapon = Segunda arma
action-third-weapon = Terceira arma
action-next-weapon = Próxima arma

## Controls whose own names would mean nothing to a player

control-mouseleft = Clique esq.
control-mouseright = Clique dir.
control-mousemiddle = Clique do meio
control-padsouth = A
control-padeast = B
control-padwest = X
control-padnorth = Y
control-padup = Direc. ↑
control-paddown = Direc. ↓
control-padleft = Direc. ←
control-padright = Direc. →
control-padleftbumper = LB
control-padrightbumper = RB
control-padlefttrigger = LT
control-padrighttrigger = RT
control-padleftstick = L3
control-padrightstick = R3
control-padstart = Menu
control-padselect = Exibir
control-stick = Analógico esq.

## The on-screen keyboard. Each group of letters is a row.

keyboard = Teclado
keyboard-letters = 1234567890- qwertyuiop' asdfghjklç/ zxcvbnm,.?| áàâãéêíóôõú
keyboard-shifted = !@#$%&*()_+ QWERTYUIOP" ASDFGHJKLÇ~ ZXCVBNM<>:; ÁÀÂÃÉÊÍÓÔÕÚ
keyboard-shift = Shift
keyboard-space = Espaço
keyboard-delete = Apagar
keyboard-enter = Enter
keyboard-close = Fechar

## Captions. A cue is captioned if it has a string here.

caption = { $side ->
    [left] ← { $sound }
    [right] { $sound } →
    [behind] ↓ { $sound }, atrás de você
    [ahead] ↑ { $sound }
   *[here] ♪ { $sound }
    }
caption-chime = Cinco notas cristalinas
caption-log-off = As notas, descendo
caption-notification = Uma notificação
caption-pip = Pip pia
caption-message-in = Chega uma mensagem
caption-refuse = Uma recusa suave
caption-tube-refuse = Um zumbido seco
caption-coin-won = Um bipe que sobe
caption-coin-lost = Um bipe que desce
caption-appeal-won = Uma pequena fanfarra
caption-build-done = A build apita
caption-lift = Um elevador toca cinco notas
caption-announcement = O alto-falante
caption-wooden-footstep = Passos de madeira
caption-heavy-footstep = Passos pesados
caption-telegraph = Um supervisor toma impulso
caption-enemy-shot = Algo é arremessado
caption-collapse = Madeira desaba
caption-dry-fire = Um clique vazio
caption-door-open = Uma porta destranca
caption-phone = Um telefone toca
