app-appeals = Recursos
app-appeals-about = Diga o que está errado, e prove

appeals-none = Você não tem do que recorrer
appeals-none-detail = O Ministério agradece o seu contentamento.
appeals-received = Recebido

## The docket

appeals-docket = Pauta
appeals-back = Voltar ao formulário
appeals-place = Recurso { $number } de { $count }
appeals-future = Ainda sem queixa
appeals-state-future = { $day }
appeals-state-won = { $day } · Deferido
appeals-state-open = { $rejections ->
    [0] { $day } · Aberto
    [one] { $day } · Devolvido 1 vez
   *[other] { $day } · Devolvido { $rejections } vezes
    }

## The form

appeals-form = Formulário 11-C
appeals-blank = Lacuna { $number }
appeals-bank = Complete a alegação com as palavras aprovadas
appeals-exhibit = Prova { $letter }
appeals-choose = Escolha um recorte
appeals-choose-for = Escolha um recorte para a Prova { $letter }
appeals-pick = Escolher Prova { $letter }
appeals-remove = Retirar Prova { $letter }
appeals-swap = Escolher outro recorte
appeals-source = Ir à fonte
appeals-submit = Enviar com gratidão
appeals-hint = Dica
appeals-hint-number = Dica { $number } de { $count }
appeals-fee = A taxa é de { $fee } créditos, paga só se deferido. Você tem { $cash }.
appeals-find = Arranje mais { $short } no SubFrag

## The verdict

appeals-needs-words = A alegação ainda tem uma lacuna. Favor alegar alguma coisa.
appeals-needs-exhibits = Toda prova precisa de um recorte.
appeals-needs-fee = O formulário só será lido quando você puder pagar para ter razão. Arranje mais { $short }.
appeals-office = Licenciamento
appeals-upheld = Deferido
appeals-returned = Devolvido
appeals-paid = { $fee } créditos cobrados
appeals-no-charge = Sem custo
appeals-amended = Antes das suas alterações
appeals-unlocked = Liberado no Wax
appeals-read = Lido
appeals-unread = Não lido
