app-chat = Chat
app-chat-about = Messages from people, mostly
chat-motto = Someone is always typing

## The list

chat-messages = Messages
chat-today = Today
chat-typing = typing…
chat-you-said = You: { $words }
chat-nobody = Nobody has written
chat-nobody-detail = It is probably nothing that you did.
chat-pick = Choose a conversation
chat-pick-detail =
    { $count ->
        [0] Nobody is waiting for you.
        [one] 1 message is waiting for you.
       *[other] { $count } messages are waiting for you.
    }

## A thread

chat-back = All messages
chat-new = New
chat-is-typing = { $name } is typing
chat-wait = Waiting for { $name }
chat-skip = Skip
chat-send = Send
chat-choose = Choose a reply
chat-over = You have nothing to add
chat-show = Show { $name } a clipping
chat-refused = That clipping would mean nothing to { $name }
