app-wax = Wax
app-wax-about = Papéis, edições antigas e seus recortes, guardados como eram

wax-motto = Guardado como era
wax-all = Todos os papéis
wax-clippings = Recortes
wax-editions = Edições antigas
wax-folders = Pastas
wax-search = Buscar papéis
wax-search-clippings = Buscar recortes
wax-previous = Papel anterior
wax-next = Próximo papel
wax-place = { $place } de { $count }

## Empty shelves

wax-none-found = Nada consta
wax-none-found-detail = Tente menos palavras. Papéis lacrados não entram na busca.
wax-no-clippings = Nenhum recorte ainda
wax-no-clippings-detail = Aperte qualquer parágrafo no MalNews, no Wax ou no Chat, e ele ficará aqui, palavra por palavra.
wax-no-editions = Nada a arquivar
wax-no-editions-detail = Um script espera para pôr algo aqui. Está assinado pd.
wax-no-papers = Esta pasta está vazia
wax-no-papers-detail = O que havia aqui foi arquivado em outro lugar.

## What a document is

wax-form-note = Bilhete
wax-form-memo = Memorando
wax-form-letter = Carta
wax-form-contract = Contrato
wax-form-table = Tabela
wax-form-log = Registro
wax-form-diary = Diário
wax-form-receipt = Recibo
wax-form-edition = Edição antiga

## Letterheads

wax-from = De
wax-to = Para
wax-date = Data
wax-subject = Assunto
wax-particular = { $name }: { $value }
wax-memorandum = Memorando
wax-signed = Assinado
wax-thanks = AGRADECEMOS A PREFERÊNCIA

## Locks

wax-sealed = Lacrado
wax-sealed-appeal = Será divulgado quando você ganhar o recurso de { $day }.
wax-sealed-detail = Você ainda não tem direito a ele.

## Old editions

wax-superseded = Substituída
wax-today = Ler como está agora
wax-compare = Mostrar o que mudou
wax-as-it-was = Mostrar como era
wax-removed = Retirado
wax-added = Incluído
