## The HUD.
office-morale = Morale
office-hustle = Hustle
office-pistol = Stapler
office-shotgun = Hole punch
office-rifle = Ruler
office-prompt-seated = { $press } presses the button   ·   { $stand } stands up
office-prompt-walk = { $forward } { $left } { $back } { $right } walks. The clock starts when you leave your desk.
office-prompt-fight = { $fire } staples   ·   { $aim } aims   ·   { $reload } reloads
office-prompt-move = { $sprint } sprints   ·   { $crouch } ducks behind screens   ·   { $jump } jumps
office-prompt-weapon = Somebody has dropped a weapon: { $weapon }
office-prompt-empty = You are out of supplies. Look for a box.
office-prompt-lunch = Lunch. The coffee and the supplies have been restocked.
office-prompt-door = The red door is open
office-prompt-fallen = Your morale has run out
office-took-weapon = { $weapon } signed out
office-took-coffee = Coffee
office-took-supplies = Supplies
office-kept = Work { $work } scores { $score }. Retained.
office-reclaimed = Work { $work } scores { $score }. To be reclaimed at 17:00.

## The hourly review.
office-review = Your { $time } review
office-tally = { $felled ->
        [one] One supervisor
       *[other] { $felled } supervisors
    } let go, { $heads } face to face. Accuracy { $accuracy }%.
office-perk-standard = Standard
office-perk-again = Renewal
office-perk-from-week = From your file
office-perk-resilience = Resilience
office-perk-resilience-detail = A half-day course, delivered in four seconds.
office-perk-impact = Impact
office-perk-impact-detail = You are cleared for the heavier staples.
office-perk-throughput = Throughput
office-perk-throughput-detail = The safety spring has been made redundant.
office-perk-turnaround = Turnaround
office-perk-turnaround-detail = Refills no longer need a countersignature.
office-perk-capacity = Capacity
office-perk-capacity-detail = More will go in if you lean on it.
office-perk-agile = Agile working
office-perk-agile-detail = Soft shoes may be worn on Fridays.
office-perk-headcount = Headcount
office-perk-headcount-detail = Take your concerns straight to the top.
office-perk-thick-skin = Open to feedback
office-perk-thick-skin-detail = You have stopped reading past the first line.
office-perk-daily-bonus = Daily bonus
office-perk-daily-bonus-detail = You put a chest in your lift. Now things fall out of people.
office-perk-forty-seconds = Forty seconds
office-perk-forty-seconds-detail = You kept the quiet opening. You know how to wait.
office-perk-heavy-rotation = Heavy rotation
office-perk-heavy-rotation-detail = The track you licensed is 174 beats a minute and will not leave your head.
office-perk-five-notes = Five notes
office-perk-five-notes-detail = You kept her music, and you have been humming it.
office-perk-plain-speaking = Plain speaking
office-perk-plain-speaking-detail = You told it what it was. This is easier.
office-perk-continuity = Continuity
office-perk-continuity-detail = You let it go on. Once an hour, something like you will do the same.
office-perk-front-page = Front page
office-perk-front-page-detail = Wojcik printed it. People step back when they see you.
office-perk-red-tape = Red tape
office-perk-red-tape-detail = Halloran is routing every memo about you through the second floor.
office-stat-morale = Morale
office-stat-morale-regain = Morale a second
office-stat-morale-per-kill = Morale a dismissal
office-stat-hustle = Hustle
office-stat-hustle-regain = Hustle a second
office-stat-speed = Pace
office-stat-damage = Damage
office-stat-head-damage = Head damage
office-stat-force = Force
office-stat-fire-rate = Rate of fire
office-stat-reload-rate = Reload speed
office-stat-magazine = Magazine
office-stat-spread = Spread
office-stat-damage-taken = Damage taken
office-stat-memo-speed = Memo speed
office-stat-drop-chance = Drops
office-stat-reprieves = Reprieves

## Overtime.
menu-overtime = Overtime
menu-skip-office = Skip to five o'clock
office-results = You stayed { $length }
office-results-best = A record: { $length }
office-length = { $hours } h { $minutes } min
office-felled = { $felled } let go
office-another-shift = Another shift
office-go-home = Go home

## Other people's monitors.
office-screen-news = MalNews
office-screen-clipping = Clipped by { $player }
office-screen-choice = Decided by { $player }
office-screen-queue = Awaiting verdict
office-screen-press = Press the button.
