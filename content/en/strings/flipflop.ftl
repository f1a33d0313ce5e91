## Flip Flop

app-flipflop = Flip Flop
app-flipflop-about = By PROCTOR. Not marked.
flipflop-by = BY PROCTOR. THIS IS NOT A TEST.
flipflop-play = Play
flipflop-left = Flip
flipflop-right = Flop
flipflop-best = Best { $seconds } s
flipflop-ready = Keep it in the air
flipflop-ready-detail = Left and Right kick, or click on either side. Press to drop the block.
flipflop-paused = Paused
flipflop-paused-detail = Press to go on.
flipflop-record = A new best
flipflop-record-detail = NOTHING HAS BEEN SENT ANYWHERE. PRESS TO GO AGAIN.
flipflop-over = Flopped
flipflop-over-detail = IT FELL. NOBODY WAS AFFECTED. PRESS TO GO AGAIN.
flipflop-level-0 = A still day
flipflop-level-1 = Heavier
flipflop-level-2 = A draught
flipflop-level-3 = Pegs
flipflop-level-4 = Worn soles
flipflop-level-5 = Everything
