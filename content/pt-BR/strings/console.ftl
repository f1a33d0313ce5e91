## Console. The names of commands and options are the same in every language.

app-console = Console
app-console-about = Para usuários avançados e curiosos
console-banner = msh 4.1. Os comandos podem ser gravados para fins de treinamento. Digite help.
console-input = Linha de comando
console-boot-0 = Procurando o teclado
console-boot-1 = Removendo cantos arredondados
console-boot-2 = Licenciando a cor verde
console-boot-3 = Aquecendo o cursor
console-boot-4 = Montando o que você pode ver
console-boot-5 = Pedindo ao Pip que espere lá fora
console-boot-6 = Já tem alguma coisa rodando aqui
console-keys = Tab completa. Cima e Baixo percorrem as linhas anteriores. | passa a saída de um comando ao seguinte. Ponha entre aspas um nome com espaços; * vale por qualquer parte dele.
console-more = { $lines ->
    [one] Mais uma linha não foi exibida
   *[other] Mais { $lines } linhas não foram exibidas
    }. Filtre com grep ou head.

## Mistakes

console-did-you-mean = Você quis dizer { $near }?
console-usage = Uso: { $usage }
console-long-line = uma linha pode ter no máximo { $number } caracteres
console-unclosed-quote = o { $word } da coluna { $number } nunca é fechado
console-lone-backslash = não há nada depois do { $word } da coluna { $number }
console-nothing-before-pipe = nada vem antes do { $word } da coluna { $number }
console-nothing-after-pipe = nada vem depois do { $word } da coluna { $number }
console-unsupported = { $word }, na coluna { $number }, não está incluído no seu plano. Ponha entre aspas para usar como texto.
console-unknown-command = não existe o comando { $word }. Digite help para ver a lista.
console-unknown-option = não existe a opção { $word }
console-too-few-arguments = falta alguma coisa no final
console-extra-argument = uma palavra a mais: { $word }. Ponha entre aspas um nome com espaços.
console-not-a-count = { $word } não é um número de linhas
console-takes-no-input = não recebe nada de um pipe
console-not-piped = não tem saída para passar adiante
console-no-input = indique um arquivo, ou passe algo por um pipe
console-missing = não existe arquivo nem pasta com o nome { $word }
console-no-match = nada corresponde a { $word }
console-not-folder = { $word } é um arquivo. Tente cat ou open.
console-is-folder = { $word } é uma pasta. Tente ls.
console-needs-recursion = { $word } é uma pasta. Acrescente -r para buscar em tudo o que há nela.
console-no-process = não existe o processo { $word }. Digite ps para ver a lista.
console-not-running = { $word } não está rodando
console-protected = { $word }
console-nobody-asked = não há ninguém aí agora

## Processes

console-ps-pid = PID
console-ps-name = NOME
console-ps-state = ESTADO
console-ps-title = JANELA
console-waiting = em espera
console-busy = 99% ocupado
console-window = aberta
console-minimised = minimizada
console-stopped = { $name } ({ $pid }) encerrado.
console-spare-malusd = malusd é o chão em que você pisa
console-spare-pip = Pip recebeu o seu sinal e achou um dos seus melhores!
console-spare-proctor = PROCTOR recusa. Diz SEXTA, COMO TODO MUNDO.

## The manual

console-help-usage = help [COMANDO]
console-help-about = Lista os comandos.
console-help-manual = Com o nome de um comando, faz o mesmo que man.
console-man-usage = man COMANDO
console-man-about = Explica um comando.
console-man-manual = Parece que você pegou a ideia.
console-ls-usage = ls [-l] [CAMINHO...]
console-ls-about = Lista o que há numa pasta.
console-ls-manual =
    Pastas terminam em /. As notícias ficam em /MalNews e seus papéis, em /Wax.
    -l  mostra também se é seu (w), e o tamanho
    -a  mostra também arquivos ocultos; você não tem acesso a nenhum
console-cd-usage = cd [PASTA]
console-cd-about = Vai para uma pasta.
console-cd-manual = .. é a pasta de cima. Sozinho, vai para o topo, que é / ou ~.
console-pwd-usage = pwd
console-pwd-about = Diz em que pasta você está.
console-pwd-manual = Também está escrito logo à esquerda de onde você digitou isto.
console-cat-usage = cat ARQUIVO...
console-cat-about = Exibe um arquivo.
console-cat-manual = Exemplo: cat /Desktop/a_fazer.txt
console-grep-usage = grep [-ivclnr] TEXTO [CAMINHO...]
console-grep-about = Exibe as linhas que contêm um texto.
console-grep-manual =
    O texto vale como está escrito. Sem caminho, lê de um pipe.
    -i  ignora maiúsculas
    -v  exibe as linhas que não o contêm
    -c  só conta as linhas
    -l  só dá o nome dos arquivos
    -n  numera as linhas
    -r  busca em tudo o que há numa pasta
    Exemplo: grep -ri pombo /MalNews | head -3
console-head-usage = head [-n QUANTAS] [ARQUIVO...]
console-head-about = Exibe as primeiras linhas.
console-head-manual = Dez, a menos que você diga quantas. -3 abrevia -n 3.
console-tail-usage = tail [-n QUANTAS] [ARQUIVO...]
console-tail-about = Exibe as últimas linhas.
console-tail-manual = Dez, a menos que você diga quantas. As erratas ficam no fim da matéria.
console-sort-usage = sort [-r] [ARQUIVO...]
console-sort-about = Põe as linhas em ordem alfabética.
console-sort-manual = -r  de trás para a frente
console-wc-usage = wc [-lw] [ARQUIVO...]
console-wc-about = Conta linhas e palavras.
console-wc-manual =
    -l  só linhas
    -w  só palavras
console-echo-usage = echo [PALAVRA...]
console-echo-about = Repete o que você disse.
console-echo-manual = Uma Continuidade primitiva.
console-open-usage = open APP-OU-CAMINHO
console-open-about = Abre um app, arquivo ou pasta na sua janela.
console-open-manual = Exemplo: open wax
console-ps-usage = ps
console-ps-about = Lista o que está rodando.
console-ps-manual = Toda janela é um processo. Algumas coisas sem janela também.
console-kill-usage = kill [-9] PROCESSO...
console-kill-about = Encerra um processo, pelo número ou pelo nome.
console-kill-manual =
    Uma janela se fecha, e guarda o trabalho.
    -9  o mesmo, com sentimento
console-history-usage = history
console-history-about = Lista o que você digitou.
console-history-manual = As últimas cem linhas. A cópia do Ministério é mais longa.
console-clear-usage = clear
console-clear-about = Limpa a tela.
console-clear-manual = Ctrl+L faz o mesmo.
console-whoami-usage = whoami
console-whoami-about = Diz quem você é.
console-whoami-manual = Só o nome.
console-date-usage = date
console-date-about = Diz que dia é.
console-date-manual = As sextas podem estar mais perto do que parecem.
console-tell-usage = tell PALAVRA...
console-tell-about = Responde ao que estiver falando com você.
console-tell-manual = Exemplo: tell 42
console-hint-usage = hint
console-hint-about = Pede ajuda a ele.
console-hint-manual = Cada dica entrega mais. A última vem com o comando, pronto para apertar.
