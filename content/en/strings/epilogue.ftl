## The talk

epilogue-go-on = Go on
epilogue-go-on-hint = Click or press { $key }
epilogue-you = You

## The ending's card

epilogue-ending = Ending
epilogue-plays =
    { $count ->
        [one] play
       *[other] plays
    }
epilogue-thousands-separator = ,
epilogue-no-items = 0 items

## The new file

epilogue-file-name = new.txt
epilogue-file-unscored = Not scored
epilogue-first-line = First line
epilogue-first-line-hint = It is allowed to be bad
epilogue-keep = Keep it
epilogue-leave-blank = Leave it blank for now

## The credits

epilogue-byline = { $player }, Friday evening
epilogue-skip = Skip
