app-subfrag = SubFrag
app-subfrag-about = Defragment or cancel your subscriptions
subfrag-motto = Pay for it all in one place

## The disk

subfrag-balance = Balance
subfrag-credits =
    { $credits ->
        [one] 1 credit
       *[other] { $credits } credits
    }
subfrag-fragmented = Fragmented
subfrag-percent = { $percent }%
subfrag-defragment = Defragment
subfrag-pause = Pause
subfrag-idle = Your subscriptions are scattered all over your life.
subfrag-running = Moving your outgoings closer together. Do not turn off your income.
subfrag-complete = Done. They cost the same, but next to each other.
subfrag-bare = You own everything that you have. We are sorry for your loss.

## The list

subfrag-subscriptions = Subscriptions
subfrag-active =
    { $count ->
        [0] None left
       *[other] { $count } active
    }
subfrag-fee =
    { $short ->
        [0] You can afford the filing fee of { $fee } credits.
       *[other] Your appeal costs { $fee } credits. You are { $short } short.
    }
subfrag-to-appeals = Go to Appeals
subfrag-price = { $credits } cr
subfrag-provides-corners = Provides the corners of your windows
subfrag-provides-wallpaper = Provides the picture on your desktop
subfrag-provides-blue = Provides the colour, wherever it occurs
subfrag-provides-shadows = Provides depth
subfrag-provides-nothing = Provides continuity of billing
subfrag-cancelled = Cancelled. { $credits } credits refunded
subfrag-plea = Before you go
subfrag-keep = Keep paying
subfrag-cancel = Cancel for { $credits } cr
