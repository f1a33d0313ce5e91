app-files = Arquivos
app-files-about = Tudo o que é seu, por enquanto

files-counting = Contando suas coisas: { $done } de { $count }
files-counted = Todas as { $count } continuam aqui
files-places = Locais
files-root = Início
files-documents = Documentos
files-plan = Plano Cidadão
files-used = { $used } de { $most } arquivos usados
files-up = Subir uma pasta
files-up-to = Subir para { $name }

## Folders

files-new-note = Nova anotação
files-new-folder = Nova pasta
files-untitled-note = anotação.txt
files-untitled-folder = Sem título
files-items = { $count ->
    [0] Vazia
    [one] 1 item
   *[other] { $count } itens
    }
files-note-size = Sua anotação · { $count ->
    [0] 0 palavras
    [one] 1 palavra
   *[other] { $count } palavras
    }
files-file-size = Texto · { $count ->
    [0] 0 palavras
    [one] 1 palavra
   *[other] { $count } palavras
    }
files-none = Nada aqui
files-none-detail = Pasta vazia não tira nota baixa.
files-none-found = Nenhum arquivo tem essas palavras no nome ou no texto.
files-open = Abrir
files-rename = Renomear
files-move = Mover para uma pasta
files-copy = Fazer uma cópia
files-reclaim = Mover para Recolhidos
files-restore = Restaurar

## Reclaimed

files-bin = O que você põe aqui pode ser restaurado. O que o Modelo pôs, não.
files-gone = Recolhido pelo Modelo
files-was-in = Estava em { $name }
files-empty = Esvaziar Recolhidos
files-empty-question = Apagar o que você pôs aqui?
files-empty-warning = Suas anotações e pastas em Recolhidos sumirão para sempre.
files-delete = Apagar de vez

## Notes

files-note = Anotação
files-note-hint = Escreva qualquer coisa. Anotações ainda não levam nota.
files-saved = Salvo · { $count } de { $most } caracteres
files-read-only = Somente leitura. Faça uma cópia para alterar.
files-restore-to-edit = Restaure para alterar.

## Questions

files-name = Nome
files-rename-question = Um nome para “{ $name }”
files-save-name = Salvar nome
files-move-question = Para onde vai “{ $name }”?
files-cancel = Cancelar
