app-achievements = Achievements
app-achievements-about = Your medals, and the gaps between them
achievements-intro = Polishing
achievements-tally = { $earned } of { $count }
achievements-worth = Combined effect on your Matter: none
achievements-all = All
achievements-earned = Earned
achievements-open = To do
achievements-new = New
achievements-steps = { $done } of { $count }
achievements-hidden = Classified
achievements-hidden-detail = You will be told when you have done it.
achievements-again = Nothing here can be missed for good: after the credits, Chapters plays any day again.
achievements-none-earned = The case is empty
achievements-none-earned-detail = It has been lit and dusted in readiness.
achievements-none-open = Nothing left to do
achievements-none-open-detail = You may now play for no reason.

## Steam. Friends see these, so they give nothing away.

# Valve's name for this language.
steam-language = english
presence-title = At the title screen
presence-test = Sitting the Aptitude Test
presence-monday = Monday
presence-tuesday = Tuesday
presence-wednesday = Wednesday
presence-thursday = Thursday
presence-friday = Friday
presence-sandbox = Nothing is due
stat-documents-read = Documents read
stat-clippings = Paragraphs clipped
stat-coin-flips = Coins flipped
stat-days-reached = Days reached
