## Everywhere

game-title = MalusOS
search = Buscar
clear-search = Limpar busca
achievement = Conquista

## Menus

menu = Menu
menu-start = Começar
menu-continue = Continuar
menu-start-over = Recomeçar
menu-settings = Ajustes
menu-quit = Fechar o jogo
menu-paused = Em pausa
menu-resume = Retomar
menu-title = Voltar à tela inicial
menu-saved = Seu progresso é salvo automaticamente.
menu-back = Voltar
menu-start-over-question = Recomeçar?
menu-start-over-warning = Sua semana até aqui será apagada. Conquistas e ajustes ficam.
menu-keep-playing = Manter minha semana
menu-erase = Apagar e começar

## When something outside the game goes wrong

trouble = Algo deu errado
trouble-understood = Entendi
trouble-part = Não foi possível abrir esta parte do jogo. Seu save não mudou. { $cause }
trouble-save-damaged = Não foi possível ler seu save, então não há o que continuar. O arquivo será mantido com outro nome se você recomeçar. { $cause }
trouble-save-recovered = Não foi possível ler seu último save, então Continuar usa a cópia anterior. O arquivo será mantido com outro nome. { $cause }
trouble-save-newer = Seu save ficou intacto, e nada do que você jogar agora será salvo. { $cause }
trouble-settings = Não foi possível ler seus ajustes, então valem os padrões. O arquivo será mantido com outro nome se você mudar algum. { $cause }
trouble-writing = O jogo não conseguiu salvar e vai continuar tentando. { $cause }

## Settings

settings-picture = Imagem
settings-fullscreen = Tela cheia
settings-vsync = Sincronia vertical
settings-scale = Escala da interface
settings-reduced-motion = Movimento reduzido
settings-tube = Efeito de tubo
settings-sound = Som
settings-master = Volume geral
settings-music = Música
settings-effects = Efeitos
settings-voices = Vozes
settings-office = 9 às 5
settings-quality = Qualidade
settings-render-scale = Escala de renderização
settings-sensitivity = Sensibilidade do mouse
settings-invert = Inverter o olhar
settings-view = Campo de visão
settings-ink = Tinta
settings-aim-help = Ajuda de mira
settings-invulnerable = Invulnerabilidade
settings-frame-cap = Limite de quadros
settings-high-contrast = Alto contraste
settings-captions = Legendas para sons
settings-play = Jogo
settings-language = Idioma
language-en = English
language-pt-br = Português (Brasil)
settings-speed = Velocidade do jogo
settings-content-notes = Mostrar avisos de conteúdo
settings-content-notes-text = Um examinador hostil insulta você. A história trata de perder o trabalho, do sumiço de uma amiga e de ter a identidade assumida por um software. A tela antiga pisca e falha; Movimento reduzido e Efeito de tubo atenuam isso. Perto do fim há ação em primeira pessoa contra bonecos de madeira que derramam tinta vermelha; ela pode ficar inofensiva ou ser pulada, e a tinta pode ser desligada.
settings-toggle-sprint = Alternar corrida
settings-toggle-crouch = Alternar agachamento
settings-toggle-aim = Alternar mira
settings-controls = Controles
settings-press-a-key = Aperte uma tecla ou botão. Esc desiste.
settings-reset-controls = Redefinir controles
settings-on = Sim
settings-off = Não
settings-automatic = Automática
settings-low = Baixa
settings-medium = Média
settings-high = Alta
settings-less = Diminuir { $setting }
settings-more = Aumentar { $setting }
settings-percent = { $value }%
settings-degrees = { $value }°

## Slots, and what opens after the credits

menu-slots = Espaços
slot = Espaço { $number }
slot-current = Espaço { $number } (em uso)
slot-empty = Vazio
slot-finished = Concluído
menu-earlier = Usar save anterior
menu-sandbox = Modo livre

menu-chapters = Capítulos
menu-chapters-note = Jogue a partir de qualquer manhã. A semana que você terminou fica no Modo livre; outra que esteja em andamento é substituída.
chapter-test = O Teste de Aptidão
chapter-office = 9 às 5
chapter-epilogue = Epílogo

## Reports

report = Relatório de bug
report-written = Um relatório de bug foi gravado em { $cause }
trouble-report = Não foi possível gravar o relatório de bug. { $cause }
trouble-crashed = O jogo travou da última vez. Seu progresso foi salvo pouco antes, e há um relatório de bug em { $cause }
trouble-continue = Da última vez, o jogo parou logo após Continuar. Se acontecer de novo, escolha “{ menu-earlier }”.
trouble-save-in-use = Outra cópia do jogo está usando este espaço, então nada do que você jogar aqui será salvo. Feche-a ou escolha outro espaço. { $cause }
trouble-language = Não foi possível carregar esse idioma. { $cause }
trouble-dropped = Esse arquivo não é um save. { $cause }
trouble-source = Não foi possível abrir a fonte. { $cause }

content-faults = { $count ->
    [one] Esta edição tem um erro, então o último texto válido continua na tela
   *[other] Esta edição tem { $count } erros, então o último texto válido continua na tela
    }

## The tester's panel

qa = Painel de QA
qa-note = Solte um save na janela para abri-lo. Um save alterado aqui não rende conquistas.
qa-filter = Filtrar checkpoints e flags
qa-tools = Velocidade e ferramentas
qa-checkpoints = Saltar para
qa-flags = Flags
qa-readout = Tempo de quadro e pools
qa-report = Gravar relatório de bug
qa-crash = Travar de propósito
qa-frame = quadro { $ms } ms
