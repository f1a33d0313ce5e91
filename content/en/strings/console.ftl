## Console. The names of commands and options are the same in every language.

app-console = Console
app-console-about = For advanced users and the curious
console-banner = msh 4.1. Commands may be recorded for training purposes. Type help.
console-input = Command line
console-boot-0 = Finding the keyboard
console-boot-1 = Removing rounded corners
console-boot-2 = Licensing the colour green
console-boot-3 = Warming the cursor
console-boot-4 = Mounting what you are allowed to see
console-boot-5 = Telling Pip to wait outside
console-boot-6 = Something is already running in here
console-keys = Tab completes. Up and Down go through earlier lines. | passes one command's output to the next. Put quotes round a name with spaces; * stands for any part of one.
console-more = { $lines ->
    [one] One more line is
   *[other] { $lines } more lines are
} not shown. Narrow it down with grep or head.

## Mistakes

console-did-you-mean = Did you mean { $near }?
console-usage = Usage: { $usage }
console-long-line = a line can have { $number } characters at most
console-unclosed-quote = the { $word } at column { $number } is never closed
console-lone-backslash = the { $word } at column { $number } has nothing after it
console-nothing-before-pipe = nothing comes before the { $word } at column { $number }
console-nothing-after-pipe = nothing comes after the { $word } at column { $number }
console-unsupported = { $word } at column { $number } is not included in your plan. Put it in quotes to use it as text.
console-unknown-command = there is no command called { $word }. Type help for a list.
console-unknown-option = there is no option { $word }
console-too-few-arguments = something is missing from the end
console-extra-argument = one word too many: { $word }. Put quotes round a name with spaces.
console-not-a-count = { $word } is not a number of lines
console-takes-no-input = it takes nothing from a pipe
console-not-piped = it has no output to pipe
console-no-input = name a file, or pipe something in
console-missing = there is no file or folder called { $word }
console-no-match = nothing matches { $word }
console-not-folder = { $word } is a file. Try cat or open.
console-is-folder = { $word } is a folder. Try ls.
console-needs-recursion = { $word } is a folder. Add -r to search everything in it.
console-no-process = there is no process called { $word }. Type ps for a list.
console-not-running = { $word } is not running
console-protected = { $word }
console-nobody-asked = nobody is there now

## Processes

console-ps-pid = PID
console-ps-name = NAME
console-ps-state = STATE
console-ps-title = WINDOW
console-waiting = waiting
console-busy = 99% busy
console-window = open
console-minimised = minimised
console-stopped = Stopped { $name } ({ $pid }).
console-spare-malusd = malusd is what you are standing on
console-spare-pip = Pip has received your signal and thinks it is one of your best!
console-spare-proctor = PROCTOR declines. It says FRIDAY, LIKE EVERYBODY ELSE.

## The manual

console-help-usage = help [COMMAND]
console-help-about = List the commands.
console-help-manual = With a command's name it does the same as man.
console-man-usage = man COMMAND
console-man-about = Explain a command.
console-man-manual = You appear to have got the idea.
console-ls-usage = ls [-l] [PATH...]
console-ls-about = List what is in a folder.
console-ls-manual =
    Folders end in /. The news is in /MalNews and your papers are in /Wax.
    -l  also show whether it is yours (w), and its size
    -a  also show hidden files; you are not cleared for any
console-cd-usage = cd [FOLDER]
console-cd-about = Go to a folder.
console-cd-manual = .. is the folder above. On its own it goes to the top, which is / or ~.
console-pwd-usage = pwd
console-pwd-about = Say which folder you are in.
console-pwd-manual = It is also written just to the left of where you typed this.
console-cat-usage = cat FILE...
console-cat-about = Print a file.
console-cat-manual = Example: cat /Desktop/todo.txt
console-grep-usage = grep [-ivclnr] TEXT [PATH...]
console-grep-about = Print the lines that contain some text.
console-grep-manual =
    The text is taken as it is written. With no path it reads from a pipe.
    -i  ignore capitals
    -v  print the lines that do not contain it
    -c  only count them
    -l  only name the files
    -n  number the lines
    -r  search everything in a folder
    Example: grep -ri pigeon /MalNews | head -3
console-head-usage = head [-n COUNT] [FILE...]
console-head-about = Print the first lines.
console-head-manual = Ten, unless you give a count. -3 is short for -n 3.
console-tail-usage = tail [-n COUNT] [FILE...]
console-tail-about = Print the last lines.
console-tail-manual = Ten, unless you give a count. Corrections are at the end of an article.
console-sort-usage = sort [-r] [FILE...]
console-sort-about = Put lines in alphabetical order.
console-sort-manual = -r  backwards
console-wc-usage = wc [-lw] [FILE...]
console-wc-about = Count lines and words.
console-wc-manual =
    -l  only lines
    -w  only words
console-echo-usage = echo [WORD...]
console-echo-about = Say it back to you.
console-echo-manual = An early Continuity.
console-open-usage = open APP-OR-PATH
console-open-about = Open an app, a file or a folder in its window.
console-open-manual = Example: open wax
console-ps-usage = ps
console-ps-about = List what is running.
console-ps-manual = Every window is a process. So are some things that have no window.
console-kill-usage = kill [-9] PROCESS...
console-kill-about = Stop a process, by its number or its name.
console-kill-manual =
    A window closes, and keeps its work.
    -9  the same, with feeling
console-history-usage = history
console-history-about = List what you have typed.
console-history-manual = The last hundred lines. The Ministry's copy is longer.
console-clear-usage = clear
console-clear-about = Wipe the screen.
console-clear-manual = Ctrl+L does the same.
console-whoami-usage = whoami
console-whoami-about = Say who you are.
console-whoami-manual = Name only.
console-date-usage = date
console-date-about = Say what day it is.
console-date-manual = Fridays may feel sooner than they are.
console-tell-usage = tell WORD...
console-tell-about = Answer whatever is talking to you.
console-tell-manual = Example: tell 42
console-hint-usage = hint
console-hint-about = Ask it for help.
console-hint-manual = Each hint gives away more. The last comes with the command, ready to press.
