# Any of these may name a control: $attack, $evade, $reload, $swap, $use, $back, $low, $middle, $high.

app-leftovers = Leftovers
app-leftovers-about = Your game, as last built
menu-leftovers = Leftovers
leftovers-legends = Mop Legends
leftovers-picture = Tansy House
leftovers-deleted = This folder is empty
leftovers-deleted-about = It starts very quickly.

## The opening

leftovers-start = Press for the lift
leftovers-carry-on = Back to floor { $floor }
leftovers-afresh = Start another night
leftovers-best = Highest so far: floor { $floor }
leftovers-notice-told-continuity = Pinned by the lift: “I don't know if I like it. Is that allowed?” P.
leftovers-notice-spared-continuity = Pinned by the lift: “Five stars! The best thing you've ever made!” P.
leftovers-notice-sent-proof = Somebody has left Wojcik's piece in every letterbox.
leftovers-notice-traded-proof = The lift's certificate has been stamped PENDING.
leftovers-notice-shipped-untitled = Running from a disc that smells of creosote.

## At work

leftovers-place =
    { $floor ->
        [0] Lobby
       *[other] Floor { $floor }
    } · { $coins }p
leftovers-hint-ash = Ash: { $attack } salt · { $evade } roll · { $reload } refill · { $swap } be Bo · { $back } break
leftovers-hint-bo = Bo: { $attack } swing · { $evade } jump · { $low } { $middle } { $high } notes · { $swap } be Ash · { $back } break
leftovers-help-aim = Aim with the mouse, the arrow keys or the right stick. Leave them alone and they aim for themselves.
leftovers-help-notes = A note in the middle of a combo is a special. On its own it is a parry. Three make a tune:
leftovers-spell-bell = The Lift Bell. Notes in all directions.
leftovers-spell-lullaby = Lullaby. Everybody has a lie-down.
leftovers-spell-brew = Put the Kettle On. One heart.
leftovers-testing = Testing today's build: { $seconds } s to go
leftovers-untestable = Today's chore is not in this build. Do it in Studio, then press Build.
leftovers-break = Tea break
leftovers-resume = Back to work
leftovers-go-home = Clock off
leftovers-offer = You are getting the hang of this
leftovers-held =
    { $count ->
        [0] New
       *[other] You have { $count }
    }
leftovers-buy = { $use } to leave { $price }p in the tin
leftovers-won = They finish the shift and go home
leftovers-won-about = Two front doors. One has a scratch on it, at the height of a child's handlebars. Ash does the step, since they are here.
leftovers-lost = That will do for tonight
leftovers-lost-about = Bo carries the bucket. The building will still be there tomorrow, which is not true of every tomorrow.
leftovers-tally =
    Floor { $floor }. Ghosts heard out: { $ghosts }. On the clock: { $minutes ->
        [one] a minute
       *[other] { $minutes } minutes
    }.
leftovers-again = Another night

## Things

leftovers-pistol = Salt cellar
leftovers-pistol-about = A pistol, more or less. Quick, and sensible.
leftovers-sniper = Restaurant grinder
leftovers-sniper-about = A sniper's. Goes through three ghosts. Say when.
leftovers-shotgun = Tub of table salt
leftovers-shotgun-about = A shotgun. The lid has come off.
leftovers-quick-hands = Quick hands
leftovers-quick-hands-about = Refilling takes half as long.
leftovers-deep-pockets = Deep pockets
leftovers-deep-pockets-about = Twice the salt before you have to refill.
leftovers-lucky-penny = Lucky penny
leftovers-lucky-penny-about = An even chance of walking away from the hit that would finish you.
leftovers-lift = The lift
leftovers-lift-about = { $use } to go up
leftovers-home = 14E and 14F
leftovers-home-about = { $use } to finish the shift
leftovers-bin = The bin
leftovers-bin-about = It is nearly in the right place.
leftovers-tea = Tea
leftovers-tea-about = Three hearts. It has been there a while.
leftovers-biscuit = The good biscuit
leftovers-biscuit-about = A choice of three upgrades.
leftovers-tabard = Second tabard
leftovers-tabard-about = One more heart, worn over the first.
leftovers-pinch = Another pinch
leftovers-pinch-about = Two more shots beside every shot.
leftovers-rock-salt = Rock salt
leftovers-rock-salt-about = Everything hits a quarter harder.
leftovers-elbow-grease = Elbow grease
leftovers-elbow-grease-about = Ash fires and refills faster.
leftovers-shoulder = Over the shoulder
leftovers-shoulder-about = Each shot throws five more grains all round, for luck.
leftovers-skewer = Sharp grains
leftovers-skewer-about = Salt and notes go through one more ghost.
leftovers-rubber-gloves = Rubber gloves
leftovers-rubber-gloves-about = Salt and notes bounce once more.
leftovers-echo = Stairwell echo
leftovers-echo-about = Each of Bo's swings throws three more notes.
leftovers-catering-size = Catering size
leftovers-catering-size-about = Half as much salt again, and a little coarser.
leftovers-slippers = Somebody's slippers
leftovers-slippers-about = You both walk faster.

## What is said

leftovers-says-floor-0 = Bo: Salt on the left, luck on the right. Then it's the lift.
leftovers-says-floor-2 = Ash: Do the appliances first, or they just keep coming.
leftovers-says-floor-5 = Bo: Can you smell ironing?
leftovers-says-floor-7 = Ash: What happened to six? Bo: It was the same as five.
leftovers-says-floor-11 = Bo: Somebody's light is blinking.
leftovers-says-floor-14 = Ash: Top floor. Wipe your feet.
leftovers-says-fridge-wakes = Fridge, 2A: There is half a cake in here and she is coming back for it.
leftovers-says-fridge-rests = Ash: She had the other half, love. She said it was lovely.
leftovers-says-iron-wakes = Iron, 5D: I was left on. I was left ON.
leftovers-says-iron-rests = Bo: He came back up five flights to check. You weren't.
leftovers-says-toaster-wakes = Toaster, 7B: I have prepared a few words.
leftovers-says-toaster-rests = Toaster, 7B: To absent friends. That was all, really.
leftovers-says-machine-wakes = Answering machine, 11E: You have one new message.
leftovers-says-machine-rests = Ash listens to it. She writes something on her hand, and doesn't say what.
leftovers-says-kettle-wakes = Kettle, 14F: (somebody doing a kettle with their mouth)
leftovers-says-kettle-rests = It clicks off. Bo gets two cups down without having to look for them.
leftovers-says-lucky = Heads!
leftovers-says-short = Bo: It's an honesty tin, Ash. We haven't got enough.
leftovers-says-tested = It works. That is today's build tested: stay as long as you like.

## What Malus adds

leftovers-claim = CLAIM DAILY REWARD
leftovers-banner-streak = Don't break your streak! Come back in 23:59
leftovers-banner-uplift = Now playing: Uplift (Corporate Mix). Buy it now
leftovers-banner-energy = MOP LEGENDS · Energy 4/5 · Season Pass: tier 1 of 900
leftovers-no-thanks = No, I dislike rewards
leftovers-reward = DAY 1 REWARD!
leftovers-reward-about = You have won 1p. Come back tomorrow for 1p.
leftovers-reward-yes = COLLECT
leftovers-advert-0 = BO MISSES YOU
leftovers-advert-0-about = It has been forty seconds since you last saw an offer.
leftovers-advert-0-yes = REASSURE HIM
leftovers-advert-1 = STARTER BUCKET!
leftovers-advert-1-about = 900% more value than a bucket. Ends soon, and then again.
leftovers-advert-1-yes = YES PLEASE
leftovers-advert-2 = ENJOYING THIS MOMENT?
leftovers-advert-2-about = Tell us while it is still happening.
leftovers-advert-2-yes = FIVE STARS
leftovers-advert-3 = SKIP THE SAD PART
leftovers-advert-3-about = Appliances can now be heard out instantly.
leftovers-advert-3-yes = SKIP
