## Days

day-1 = Segunda
day-2 = Terça
day-3 = Quarta
day-4 = Quinta
day-5 = Sexta

## Starting and stopping

app-broken = Este app não consegue iniciar
boot = Iniciando o MalusOS
boot-step-0 = Cobrando o pernoite
boot-step-1 = Melhorando o dia de ontem
boot-step-2 = Recontando quanto você vale
log-in = Entrar
log-in-terms = Ao entrar, você concorda com o dia de hoje.
log-off = Sair
log-off-question = { $day } já deu?
log-off-detail = Suas janelas serão guardadas e as notícias serão postas em dia.
log-off-last = Este é o fim da sua semana licenciada. Agradecemos a sua produção.
log-off-confirm = Encerrar o dia
log-off-cancel = Ficar mais um pouco
log-off-refused = Você ainda não pode sair
log-off-over = A semana acabou. Fique o quanto quiser.
log-off-understood = De volta ao batente
guest-test = Verificação de acesso
guest-test-note = Identidade confirmada. Você parece ser você.
guest-test-button = Seguir para o MalusOS
guest-office = 9 às 5
guest-office-note = Sua Alocação está pronta. Não se exige nem se adquire experiência.
guest-office-button = Bater o ponto

## Windows

window-minimise = Minimizar
window-maximise = Maximizar
window-restore = Restaurar tamanho
window-close = Fechar
window-snap-left = Encaixar à esquerda
window-snap-right = Encaixar à direita
window-open = Abrir
window-edge-top = Borda superior
window-edge-bottom = Borda inferior
window-edge-left = Borda esquerda
window-edge-right = Borda direita
window-edge-top-left = Canto superior esquerdo
window-edge-top-right = Canto superior direito
window-edge-bottom-left = Canto inferior esquerdo
window-edge-bottom-right = Canto inferior direito
switcher = Alternador

## The desktop

desktop = Área de trabalho
desktop-wallpaper = Papel de parede
desktop-wallpaper-lapsed = Sua assinatura de papel de parede terminou
desktop-tidy = Arrumar ícones
desktop-show = Mostrar área de trabalho
desktop-reclaimed = Recolhidos
context-menu = Menu de contexto

## The taskbar

taskbar = Barra de tarefas
taskbar-today = Hoje
taskbar-ready = Por hoje é só
taskbar-over = Nada pendente
taskbar-matter = Valor { $score }
taskbar-volume = Volume
matter-heading = Seu Valor
matter-verdict = Tudo abaixo de 1.0 é recolhido na sexta, às 17:00.
matter-threshold = 1.0 para ficar
matter-why = Por que esta nota?
matter-because = O Modelo levou tudo em conta.
matter-cash = Seu saldo em créditos: { $cash }.

## The launcher

launcher = Lançador
launcher-hint = Buscar apps, notícias e documentos
launcher-nothing = Nada encontrado
launcher-nothing-detail = Talvez não exista, ou tenha deixado de ter existido.

## Notifications

notices = Notificações
notice-now = agora
notice-dismiss = Dispensar
notices-silence = Silenciar
notices-unsilence = Deixar falar
notices-clear = Limpar tudo
notices-none = Ninguém precisa de você
notices-none-detail = Isso será apurado.

## The Settings app

app-settings = Ajustes
app-settings-about = As únicas coisas aqui que obedecem
settings-intro = Preparando suas preferências
settings-own = Estes são de verdade, e de graça.
