app-films = Films
app-films-about = Short films, chosen for you
films-intro = Please silence your opinions

## The shelf

films-new = New
films-watched = Watched
films-coming = Coming soon
films-later = Released later this week
films-withheld = Held by the Ministry, pending an appeal
films-none = No films
films-none-detail = They have all been reclaimed.

## The player

films-picture = Picture
films-play = Play
films-pause = Pause
films-again = Watch again
films-seek = Position
films-shelf = All films
films-captions-on = Show captions
films-captions-off = Hide captions
