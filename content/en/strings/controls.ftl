## What each action is called in Settings

action-up = Up
action-down = Down
action-left = Left
action-right = Right
action-next = Next control
action-previous = Previous control
action-page-up = Page up
action-page-down = Page down
action-nudge-up = Move window up
action-nudge-down = Move window down
action-nudge-left = Move window left
action-nudge-right = Move window right
action-next-region = Next part of the screen
action-accept = Accept
action-back = Go back
action-menu = Show a menu
action-launcher = Open the launcher
action-switch-window = Switch window
action-close-window = Close window
action-minimise = Minimise window
action-maximise = Maximise window
action-snap-left = Snap window left
action-snap-right = Snap window right
action-pause = Pause
action-fullscreen = Toggle full screen
action-report = Report a bug
action-qa-panel = Tester's panel
action-open-source = Edit this text
action-forward = Walk forwards
action-backward = Walk backwards
action-strafe-left = Walk left
action-strafe-right = Walk right
action-look-up = Look up
action-look-down = Look down
action-look-left = Look left
action-look-right = Look right
action-sprint = Sprint
action-crouch = Crouch
action-jump = Jump
action-fire = Fire
action-aim = Aim
action-reload = Reload
action-use = Use
action-first-weapon = First weapon
action-second-weapon = Second weapon
action-third-weapon = Third weapon
action-next-weapon = Next weapon

## Controls whose own names would mean nothing to a player

control-mouseleft = Left click
control-mouseright = Right click
control-mousemiddle = Middle click
control-padsouth = A
control-padeast = B
control-padwest = X
control-padnorth = Y
control-padup = Pad ↑
control-paddown = Pad ↓
control-padleft = Pad ←
control-padright = Pad →
control-padleftbumper = LB
control-padrightbumper = RB
control-padlefttrigger = LT
control-padrighttrigger = RT
control-padleftstick = L3
control-padrightstick = R3
control-padstart = Menu
control-padselect = View
control-stick = Left stick

## The on-screen keyboard. Each group of letters is a row.

keyboard = Keyboard
keyboard-letters = 1234567890- qwertyuiop' asdfghjkl:/ zxcvbnm,.?|
keyboard-shifted = !@#£%&*()_+ QWERTYUIOP" ASDFGHJKL;~ ZXCVBNM<>éç
keyboard-shift = Shift
keyboard-space = Space
keyboard-delete = Delete
keyboard-enter = Enter
keyboard-close = Close

## Captions. A cue is captioned if it has a string here.

caption = { $side ->
    [left] ← { $sound }
    [right] { $sound } →
    [behind] ↓ { $sound }, behind you
    [ahead] ↑ { $sound }
   *[here] ♪ { $sound }
}
caption-chime = Five glassy notes
caption-log-off = The chime, falling
caption-notification = A notification
caption-pip = Pip chirps
caption-message-in = A message arrives
caption-refuse = A soft refusal
caption-tube-refuse = A flat buzz
caption-coin-won = A rising bleep
caption-coin-lost = A falling bleep
caption-appeal-won = A small fanfare
caption-build-done = The build pings
caption-lift = A lift plays five notes
caption-announcement = The tannoy
caption-wooden-footstep = Wooden footsteps
caption-heavy-footstep = Heavy footsteps
caption-telegraph = A supervisor winds up
caption-enemy-shot = Something is thrown
caption-collapse = Wood clatters
caption-dry-fire = An empty click
caption-door-open = A door unlocks
caption-phone = A phone rings
