## Clipping, wherever there is something to read

clip-to-wax = Clip to Wax
clip-remove = Remove clipping
clip-see-all = See all clippings
clip-quoted = “{ $text }”
clip-from-news = MalNews, as of { $name }
clip-from-chat = { $name }, in Chat
clip-from-nowhere = The source has been withdrawn
