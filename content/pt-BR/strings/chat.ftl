app-chat = Chat
app-chat-about = Mensagens de pessoas, na maioria
chat-motto = Sempre há alguém digitando

## The list

chat-messages = Mensagens
chat-today = Hoje
chat-typing = digitando…
chat-you-said = Você: { $words }
chat-nobody = Ninguém escreveu
chat-nobody-detail = Provavelmente não foi nada que você fez.
chat-pick = Escolha uma conversa
chat-pick-detail = { $count ->
    [0] Ninguém espera por você.
    [one] 1 mensagem espera por você.
   *[other] { $count } mensagens esperam por você.
    }

## A thread

chat-back = Todas as mensagens
chat-new = Novas
chat-is-typing = { $name } está digitando
chat-wait = Aguardando { $name }
chat-skip = Pular
chat-send = Enviar
chat-choose = Escolha uma resposta
chat-over = Você não tem nada a acrescentar
chat-show = Mostrar um recorte para { $name }
chat-refused = Esse recorte não diria nada para { $name }
