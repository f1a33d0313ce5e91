## Everywhere

game-title = MalusOS
search = Search
clear-search = Clear search
achievement = Achievement

## Menus

menu = Menu
menu-start = Start
menu-continue = Continue
menu-start-over = Start over
menu-settings = Settings
menu-quit = Quit
menu-paused = Paused
menu-resume = Resume
menu-title = Back to title
menu-saved = Your progress is saved as you go.
menu-back = Back
menu-start-over-question = Start over?
menu-start-over-warning = Your week so far will be erased. Achievements and settings stay.
menu-keep-playing = Keep my week
menu-erase = Erase and start

## When something outside the game goes wrong

trouble = Something went wrong
trouble-understood = Understood
trouble-part = This part of the game could not be opened. Your save is unchanged. { $cause }
trouble-save-damaged = Your save could not be read, so there is nothing to continue. The file will be kept under another name if you start again. { $cause }
trouble-save-recovered = Your latest save could not be read, so Continue uses the copy before it. The file will be kept under another name. { $cause }
trouble-save-newer = Your save has been left untouched, and nothing that you play now will be saved. { $cause }
trouble-settings = Your settings could not be read, so the defaults are in use. The file will be kept under another name if you change any. { $cause }
trouble-writing = The game could not save, and will keep trying. { $cause }

## Settings

settings-picture = Picture
settings-fullscreen = Full screen
settings-vsync = Vertical sync
settings-scale = Interface scale
settings-reduced-motion = Reduced motion
settings-tube = Tube effect
settings-sound = Sound
settings-master = Overall volume
settings-music = Music
settings-effects = Effects
settings-voices = Voices
settings-office = 9-5
settings-quality = Quality
settings-render-scale = Render scale
settings-sensitivity = Mouse sensitivity
settings-invert = Invert look
settings-view = Field of view
settings-ink = Ink
settings-aim-help = Aim help
settings-invulnerable = Invulnerability
settings-frame-cap = Frame cap
settings-high-contrast = High contrast
settings-captions = Captions for sounds
settings-play = Play
settings-language = Language
language-en = English
settings-speed = Game speed
settings-content-notes = Show content notes
settings-content-notes-text = A hostile examiner insults you. The story is about losing work, a friend's disappearance and being impersonated by software. The old screen flickers and tears; Reduced motion and Tube effect turn that down. Near the end there is first-person action against wooden figures that spill red ink; it can be made harmless or skipped, and the ink can be turned off.
settings-toggle-sprint = Toggle sprint
settings-toggle-crouch = Toggle crouch
settings-toggle-aim = Toggle aim
settings-controls = Controls
settings-press-a-key = Press a key or button. Escape gives up.
settings-reset-controls = Reset controls
settings-on = On
settings-off = Off
settings-automatic = Automatic
settings-low = Low
settings-medium = Medium
settings-high = High
settings-less = Lower { $setting }
settings-more = Raise { $setting }
settings-percent = { $value }%
settings-degrees = { $value }°

## Slots, and what opens after the credits

menu-slots = Slots
slot = Slot { $number }
slot-current = Slot { $number } (in use)
slot-empty = Empty
slot-finished = Finished
menu-earlier = Use earlier save
menu-sandbox = Sandbox

menu-chapters = Chapters
menu-chapters-note = Play on from any morning. The week that you finished stays in the Sandbox; any other that is under way is replaced.
chapter-test = The Aptitude Test
chapter-office = 9-5
chapter-epilogue = Epilogue

## Reports

report = Bug report
report-written = A bug report was written to { $cause }
trouble-report = The bug report could not be written. { $cause }
trouble-crashed = The game crashed last time. Your progress was saved shortly before, and a bug report is in { $cause }
trouble-continue = The game stopped just after Continue last time. If it does so again, choose “{ menu-earlier }”.
trouble-save-in-use = Another copy of the game is using this slot, so nothing that you play here will be saved. Close it, or choose another slot. { $cause }
trouble-language = That language could not be loaded. { $cause }
trouble-dropped = That file is not a save. { $cause }
trouble-source = The source could not be opened. { $cause }

content-faults = { $count ->
    [one] This edit has an error, so the last good text is still showing
   *[other] This edit has { $count } errors, so the last good text is still showing
}

## The tester's panel

qa = QA panel
qa-note = Drop a save on the window to open it. A save that is changed here earns no achievements.
qa-filter = Filter checkpoints and flags
qa-tools = Speed and tools
qa-checkpoints = Jump to
qa-flags = Flags
qa-readout = Frame time and pools
qa-report = Write a bug report
qa-crash = Crash on purpose
qa-frame = frame { $ms } ms
