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
