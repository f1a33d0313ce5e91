app-subfrag = SubFrag
app-subfrag-about = Desfragmente ou cancele suas assinaturas
subfrag-motto = Pague por tudo num só lugar

## The disk

subfrag-balance = Saldo
subfrag-credits = { $credits ->
    [0] 0 créditos
    [one] 1 crédito
   *[other] { $credits } créditos
    }
subfrag-fragmented = Fragmentado
subfrag-percent = { $percent }%
subfrag-defragment = Desfragmentar
subfrag-pause = Pausar
subfrag-idle = Suas assinaturas estão espalhadas pela sua vida inteira.
subfrag-running = Aproximando suas despesas. Não desligue a sua renda.
subfrag-complete = Pronto. Custam o mesmo, mas lado a lado.
subfrag-bare = Tudo o que você tem é seu. Nossos sentimentos.

## The list

subfrag-subscriptions = Assinaturas
subfrag-active = { $count ->
    [0] Nenhuma
    [one] 1 ativa
   *[other] { $count } ativas
    }
subfrag-fee = { $short ->
    [0] Você pode pagar a taxa de { $fee } créditos.
    [one] Seu recurso custa { $fee } créditos. Falta { $short }.
   *[other] Seu recurso custa { $fee } créditos. Faltam { $short }.
    }
subfrag-to-appeals = Ir para Recursos
subfrag-price = { $credits } cr
subfrag-provides-corners = Fornece os cantos das suas janelas
subfrag-provides-wallpaper = Fornece a imagem da sua área de trabalho
subfrag-provides-blue = Fornece a cor, onde quer que ocorra
subfrag-provides-shadows = Fornece profundidade
subfrag-provides-nothing = Fornece continuidade de cobrança
subfrag-cancelled = Cancelada. { $credits } créditos devolvidos
subfrag-plea = Antes de ir
subfrag-keep = Seguir pagando
subfrag-cancel = Cancelar por { $credits } cr
