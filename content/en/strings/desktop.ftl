## Days

day-1 = Monday
day-2 = Tuesday
day-3 = Wednesday
day-4 = Thursday
day-5 = Friday

## Starting and stopping

app-broken = This app cannot start
boot = Starting MalusOS
boot-step-0 = Charging for the night
boot-step-1 = Improving yesterday
boot-step-2 = Recounting what you are worth
log-in = Log in
log-in-terms = By logging in you agree to today.
log-off = Log off
log-off-question = Finished with { $day }?
log-off-detail = Your windows will be put away and the news will be brought up to date.
log-off-last = This is the end of your licensed week. Thank you for your output.
log-off-confirm = End the day
log-off-cancel = Stay a while
log-off-refused = You cannot leave yet
log-off-over = The week is over. Stay as long as you like.
log-off-understood = Back to it
guest-test = Login check
guest-test-note = Identity confirmed. You appear to be you.
guest-test-button = Continue to MalusOS
guest-office = 9-5
guest-office-note = Your Placement is ready. No experience is necessary or gained.
guest-office-button = Clock in

## Windows

window-minimise = Minimise
window-maximise = Maximise
window-restore = Restore
window-close = Close
window-snap-left = Snap left
window-snap-right = Snap right
window-open = Open
window-edge-top = Top edge
window-edge-bottom = Bottom edge
window-edge-left = Left edge
window-edge-right = Right edge
window-edge-top-left = Top left corner
window-edge-top-right = Top right corner
window-edge-bottom-left = Bottom left corner
window-edge-bottom-right = Bottom right corner
switcher = Switcher

## The desktop

desktop = Desktop
desktop-wallpaper = Wallpaper
desktop-wallpaper-lapsed = Your wallpaper subscription has ended
desktop-tidy = Tidy icons
desktop-show = Show desktop
desktop-reclaimed = Reclaimed
context-menu = Context menu

## The taskbar

taskbar = Taskbar
taskbar-today = Today
taskbar-ready = That is all for today
taskbar-over = Nothing is due
taskbar-matter = Matter { $score }
taskbar-volume = Volume
matter-heading = Your Matter
matter-verdict = Anything under 1.0 is reclaimed on Friday at 17:00.
matter-threshold = 1.0 to keep
matter-why = Why this score?
matter-because = The Model has considered everything.
matter-cash = You have { $cash } credits.

## The launcher

launcher = Launcher
launcher-hint = Search apps, news and documents
launcher-nothing = Nothing found
launcher-nothing-detail = It may not exist, or may no longer have existed.

## Notifications

notices = Notifications
notice-now = now
notice-dismiss = Dismiss
notices-silence = Silence
notices-unsilence = Let them speak
notices-clear = Clear all
notices-none = Nobody needs you
notices-none-detail = This will be looked into.

## The Settings app

app-settings = Settings
app-settings-about = The only things here that do as they are told
settings-intro = Preparing your preferences
settings-own = These are real, and free.
