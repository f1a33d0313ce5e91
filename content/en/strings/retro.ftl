## The title

retro-state = UNIFIED EARTH STATE
retro-terminal = TERMINAL 0412
retro-motto = EVERYTHING MATTERS, TO ONE DECIMAL PLACE

## Around the tests

retro-next = Next
retro-epigraph = “We weighed everything in the house, and it came to less than the house. So we have sent for a better scale.”
retro-epigraph-source = Ottoline Marsh, first Assessor, in a letter to her sister
retro-services = LOGIN SERVICES
retro-title = APTITUDE TEST
retro-test = APTITUDE TEST { $number }/3
retro-name = Your name
retro-name-length = { $used }/{ $most }
retro-sign = That is my name
retro-assign = Assign me one
retro-spare-names = Robin, Kit, Noor, Sasha, Wren, Jules, Remy
retro-results = RESULTS
retro-passed = YOU MAY LOG IN
retro-candidate = CANDIDATE
retro-processed = ITEMS PROCESSED
retro-foreseen = LIVES FORESEEN
retro-rating = PING RATING
retro-aptitude = APTITUDE
retro-no-aptitude = NONE REQUIRED

## Flip the Coin

coin-title = FLIP THE COIN
coin-play = Play
coin-won = YOU WON!
coin-lost = YOU LOST…
coin-learned = YOU LEARNED!
coin-flips = FLIPS { $count }
coin-streak = STREAK { $count }
coin-best = BEST   { $count }
coin-luck = LUCK LV { $level }
coin-rank =
    { $level ->
        [1] THUMB
        [2] CHANCER
        [3] SENIOR CHANCER
        [4] ODDSMITH
        [5] COIN BARON
        [6] FATE'S UNCLE
       *[other] SEEK HELP
    }
coin-odds = ODDS 50%  NEXT LEVEL 50%
coin-feedback = Feedback
coin-shop = SHOP
coin-purse =
    { $count ->
        [one] 1 WIN
       *[other] { $count } WINS
    }
coin-owned = YOURS
coin-insurance = STREAK INSURANCE
coin-quick-thumb = QUICKER THUMB
coin-gilding = GOLD-LOOK COIN
coin-kind-words = KINDER WORDING
coin-crate = Open crate ×{ $count }
coin-loot-edge = SPARE EDGE
coin-loot-lint = POCKET LINT
coin-loot-hat = HAT FOR COIN
coin-loot-picture = PICTURE OF COIN
coin-loot-crate = SMALLER CRATE
coin-loot-side = THE THIRD SIDE
coin-common = COMMON
coin-rare = RARE
coin-epic = EPIC
coin-mythic = MYTHIC
coin-goal-streak = GOAL: WIN { $count } IN A ROW
coin-goal-level = GOAL: REACH LEVEL { $count }
coin-goal-shop = GOAL: BUY { $count } THINGS
coin-goal-loot = GOAL: OPEN { $count } CRATES
coin-timer = THE TIMER FLIPS IN { $count }
coin-stop = Stop
coin-stop-sure = Stop and waste my luck
coin-stop-surer = Stop. I hate rewards

## Game of Life

life-title = GAME OF LIFE
life-status = GEN { $generation }  ALIVE { $alive }
life-legend = LIVES ON 2 OR 3 NEIGHBOURS. BORN ON 3.
life-meddle = Meddle
life-next = Go on
life-run = Run
life-again = Rewind
life-clear = Clear
life-hint = Hint
life-left = { $count } TO PLACE
life-pick = Bet on { $number }
life-yours = YOUR BET
life-dead = DECEASED
life-score = { $count } RIGHT
life-right = CORRECT
life-wrong = INCORRECT
life-met = TARGET MET
life-missed = TARGET MISSED
life-watch = OBSERVE
life-guess-small = WHICH HOUSEHOLD IS ALIVE IN { $generations } GENERATIONS?
life-guess-firms = WHICH FIRM IS TRADING IN { $generations } GENERATIONS?
life-guess-large = WHICH CAREER LASTS { $generations } GENERATIONS?
life-settle = PLACE CELLS THAT LAST { $generations } GENERATIONS
life-commute = ADD ONE CELL SO THAT IT WALKS TO THE OFFICE
life-pension = KEEP THE PENSION WHOLE FOR { $generations } GENERATIONS
life-redundancy = LEAVE NOBODY ALIVE WITHIN { $generations } GENERATIONS
life-growth = GROW TO { $wanted } ALIVE WITHIN { $generations } GENERATIONS

## Ping

ping-title = PING
ping-first-to = FIRST TO { $points }
ping-controls = ▲ ▼ OR THE MOUSE
ping-ready = Ready
ping-leave = Leave
ping-won = VICTORY
ping-lost = DEFEAT
ping-dialling = CONNECTING…
ping-cut-off = CONNECTION CLOSED
ping-lobby = PING ONLINE
ping-choose = CHOOSE A REAL PERSON
ping-online = { $count } PLAYERS ONLINE
ping-delay = { $ms } MS
ping-locked = LOCKED
ping-casual = UNRANKED
ping-rank = CARDBOARD III  RATING { $rating }
ping-advert = AD ★★
ping-trial = Try Paddle+ for free
ping-chat = Chat
ping-typing = typing…
ping-say-hello = hello
ping-say-who = who?
ping-say-gg = gg
