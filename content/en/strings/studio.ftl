app-studio = Studio
app-studio-about = Work on your game

studio-project = Leftovers
studio-idle = No project is open
studio-idle-detail = There is nothing to work on today.
studio-tab-tasks = Tasks
studio-tab-bugs = Bugs
studio-tab-log = Log
studio-tab-decision = Decision

## Tasks

studio-tasks-left =
    { $count ->
        [0] Nothing left to do
        [one] 1 task left
       *[other] { $count } tasks left
    }
studio-to-do = To do
studio-queued = Up next
studio-doing = Doing
studio-done = Done
studio-needs-decision = Waiting on you

## Bugs

studio-tracker = Known issues
studio-bugs-left =
    { $count ->
        [0] All closed, for now
       *[other] { $count } unresolved
    }
studio-bug-number = LFT-{ $number }
studio-bug-open = Open
studio-bug-fixed = Fixed
studio-bug-cannot-reproduce = Cannot reproduce
studio-bug-feature = Now a feature
studio-no-bugs = No known issues
studio-no-bugs-detail = The others are still there.

## The build

studio-build = Build
studio-stop = Stop
studio-not-built = Not built today
studio-built = Up to date
studio-stale = Out of date. You changed something
studio-percent = { $percent }%
studio-log = Build log
studio-log-empty = Nothing yet. Press Build, then watch.
studio-command = $ build leftovers --please

## The decision

studio-pays = +{ $credits } credits
studio-locked = Not available yet
studio-for-good = This cannot be undone.
studio-confirm = Decide for good
studio-not-yet = Not yet
studio-decided = Decided
studio-earlier = Earlier this week
studio-no-decision = Nothing to decide today
studio-no-decision-detail = The tasks are still there.

## The intro

studio-intro-plugins = Loading 412 plug-ins
studio-intro-index = Indexing
studio-intro-again = Indexing the index
studio-intro-bar = Loading progress bar

## The move editor

studio-tab-moves = Moves
studio-play = Play
studio-chore = Today's chore
studio-chore-monday = Bo thinks too long before he swings. Cut the Strum's start-up to 6 frames or fewer.
studio-chore-tuesday = The Backhand misses things that it visibly hits. Make its hit box 2.5 m wide or more.
studio-chore-wednesday = Ash rolls like somebody with a bad hip. Make the Roll cover 3.5 m or more.
studio-chore-thursday = The combo needs an ending too. Have the Chord launch what it hits.
studio-chore-friday = Make the Parry kind enough for Dad: 14 active frames or more.
studio-chore-to-do = Show me where.
studio-chore-done = That will do. Now build it.
studio-chore-built = It is in the build. Play it for a moment, to be sure.
studio-chore-tested = Built, played and no worse.
studio-group-frames = Frames
studio-group-hit = Hit box
studio-group-root = Root motion
studio-dial-start-up = Start-up
studio-dial-active = Active
studio-dial-cancel = Cancel
studio-dial-recovery = Recovery
studio-dial-ahead = Offset
studio-dial-length = Length
studio-dial-width = Width
studio-dial-damage = Damage
studio-dial-reaction = Reaction
studio-dial-distance = Distance
studio-dial-early = Curve, early
studio-dial-late = Curve, late
studio-less = { $dial }: less
studio-more = { $dial }: more
studio-metres = { $metres } m
studio-reaction-flinch = Flinch
studio-reaction-stagger = Stagger
studio-reaction-knock-back = Knock back
studio-reaction-launch = Launch
studio-reaction-slam = Slam
studio-reaction-topple = Topple
studio-cancels = Cancels into: { $moves }
studio-revert = Put this move back as it was
studio-timeline = Timeline
studio-frame = { $frame } / { $frames } { $phase }
studio-preview-hold = Hold the preview
studio-preview-run = Run the preview
studio-move-strum = Strum
studio-move-backhand = Backhand
studio-move-chord = Chord
studio-move-jump = Jump
studio-move-flutter = Flutter
studio-move-trill = Trill
studio-move-dive = Dive
studio-move-sweep = Sweep
studio-move-shove = Shove
studio-move-hoist = Hoist
studio-move-parry = Parry
studio-move-spell = Spell
studio-move-roll = Roll
