## Why something could not be done to a file

tree-missing = Esse arquivo ou pasta não existe.
tree-not-folder = Isso é um arquivo, e nada cabe dentro dele.
tree-is-folder = Isso é uma pasta.
tree-read-only = Isso pertence ao sistema e não pode ser alterado.
tree-taken = Algo aqui já tem esse nome.
tree-bad-name = Um nome não pode ser vazio nem conter barra.
tree-long-name = Um nome pode ter no máximo { $most } caracteres.
tree-long-note = Uma anotação pode ter no máximo { $most } caracteres.
tree-full = Seu plano inclui { $most } anotações e pastas. Esvazie Recolhidos para abrir espaço.
tree-too-deep = As pastas podem ter no máximo { $most } níveis.
tree-inside-itself = Uma pasta não pode entrar em si mesma.
