- id: script-run
  questions:
    - How do I run a shell script?
    - execute a .sh file
    - I downloaded install.sh, how do I start it
    - run a .run or .bin file
    - why do I need ./ before a program
  answer: >-
    Run `chmod +x script.sh`, then `./script.sh` from its folder; the `./` is needed because the current
    folder is not searched for commands. Run only files that you trust.

- id: script-write
  questions:
    - How do I write a bash script?
    - what is a shebang
    - save several commands in a file to run together
    - my first shell script
    - what's the linux version of a .bat file
    - turn a text file of commands into a script
  answer: >-
    Run `nano hello.sh`, make the first line `#!/bin/bash`, and put your commands below it. Save, then run
    `chmod +x hello.sh` and `./hello.sh`.

- id: man-help
  questions:
    - How do I get help on a command?
    - read a man page
    - what options does this command take
    - how do I quit the manual
    - find a command when I don't know its name
  answer: >-
    Run `man ls` or `ls --help`; in the manual, `/word` searches and q quits. `apropos keyword` finds
    commands by topic.

- id: shell-basics
  questions:
    - What are the basic Linux commands?
    - I'm new to the command line, where do I start
    - terminal cheat sheet
    - essential commands for beginners
  answer: >-
    Start with `pwd` (where am I), `ls` (list), `cd` (change folder), `cp` (copy), `mv` (move), `mkdir` (new
    folder) and `less` (read). `man NAME` explains each, and Tab completes names.

- id: command-not-found
  questions:
    - "bash: command not found"
    - command not found
    - I installed a program but the terminal can't find it
    - shell doesn't recognise my command
    - Command not found, but can be installed with
  answer: >-
    Check the spelling, and install the package that Ubuntu suggests with `sudo apt install NAME`. If you
    installed it yourself, open a new terminal or add its folder to PATH. A program in the current folder
    needs `./name`.

- id: path-add
  questions:
    - How do I add a folder to my PATH?
    - edit PATH permanently
    - run my script from anywhere
    - script is installed in ~/.local/bin which is not on PATH
    - "WARNING: The script is installed in '/home/user/.local/bin' which is not on PATH."
  answer: >-
    Add `export PATH="$HOME/.local/bin:$PATH"`, with your folder, to the end of `~/.bashrc`, then run
    `source ~/.bashrc`. Check with `echo $PATH`.

- id: path-broken
  questions:
    - I broke my PATH and no commands work
    - even ls and sudo are not found
    - "ls: command not found"
    - The command could not be located because /usr/bin is not included in the PATH
    - restore the default PATH
    - I messed up my .bashrc and now no commands work, not even ls
  answer: >-
    Run `export PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin:/snap/bin`, then fix the
    PATH line in `~/.bashrc` or `~/.profile` so that it includes `$PATH`. Or restore the default file with
    `/bin/cp --backup=numbered /etc/skel/.bashrc ~/`, which keeps a copy of yours.

- id: env-set
  questions:
    - How do I set an environment variable?
    - export a variable permanently
    - define an api key for my shell
    - system-wide env var
  answer: >-
    Run `export NAME=value` for this shell, and add that line to `~/.bashrc` to keep it. For all users, put
    `NAME=value` in `/etc/environment` and log in again. `unset NAME` clears it.

- id: env-show
  questions:
    - How do I list environment variables?
    - print the value of a variable
    - see my current PATH
    - show env
  answer: >-
    Run `printenv` for all of them, or `echo "$PATH"` for one.

- id: alias
  questions:
    - How do I create an alias?
    - shortcut for a long command
    - make a permanent bash alias
    - where should aliases go, bash_aliases or bash_profile
    - my alias is gone in a new terminal
    - list my aliases
  answer: >-
    Add a line such as `alias update='sudo apt update'` to `~/.bashrc`, then run `source ~/.bashrc`. `alias`
    lists them, and `unalias update` drops one from this shell.

- id: bashrc-reload
  questions:
    - How do I reload .bashrc?
    - apply shell config without logging out
    - what does source do
    - my bashrc changes aren't showing
  answer: >-
    Run `source ~/.bashrc`, which runs the file in your current shell, or open a new terminal.

- id: bashrc-vs-profile
  questions:
    - What is the difference between .bashrc and .profile?
    - which startup file does bash read
    - where do I put commands to run when a terminal opens
    - bash_profile vs bashrc
    - gnome-terminal doesn't read my .bash_profile
  answer: >-
    `~/.bashrc` runs for each interactive shell, so aliases and the prompt go there. `~/.profile` runs at
    login and suits environment variables; bash skips it if `~/.bash_profile` exists.

- id: bashrc-reset
  questions:
    - How do I restore the default .bashrc?
    - I messed up my bashrc
    - terminal lost its colours after I deleted a dotfile
    - get the original bash config back
  answer: >-
    Run `/bin/cp --backup=numbered /etc/skel/.bashrc ~/`, then open a new terminal. The full path works even
    if your PATH is broken, and your old file is kept as `~/.bashrc.~1~`, or the next free number.

- id: history-search
  questions:
    - How do I see my command history?
    - search previous commands
    - what was that command I ran yesterday
    - repeat the last command
  answer: >-
    Run `history`, or press Ctrl+R and type part of the command. The Up arrow steps back through earlier
    ones, and `!!` repeats the last.

- id: history-clear
  questions:
    - How do I clear my bash history?
    - erase all my terminal history
    - wipe .bash_history
  answer: >-
    `history -c && history -w` permanently erases your whole history. Close other terminals first, as each
    saves its own commands when it exits.

- id: history-delete-one
  questions:
    - How do I remove one command from my history?
    - I typed a password in the terminal by mistake
    - delete a single line of bash history
    - keep a command out of history
  answer: >-
    Find its number with `history`, then run `history -d NUMBER && history -w`, which erases that entry and
    overwrites the history file with this terminal's list. Commands saved by other terminals since this one
    opened are lost too. A command that starts with a space is not recorded at all.

- id: terminal-clear
  questions:
    - How do I clear the terminal screen?
    - cls equivalent
    - my terminal shows garbage characters
    - reset a messed up terminal
    - I catted a binary and the terminal shows weird symbols
  answer: >-
    Run `clear` or press Ctrl+L. If the terminal is garbled or doesn't show your typing, type `reset` and
    press Enter.

- id: command-cancel
  questions:
    - How do I stop a running command?
    - cancel what's running in the terminal
    - ping keeps going forever
    - get my prompt back
  answer: >-
    Press Ctrl+C. Viewers such as `less`, `man` and `top` quit with q. Ctrl+Z only pauses a command; `fg`
    resumes it.

- id: terminal-frozen
  questions:
    - Why did my terminal freeze after Ctrl+S?
    - terminal stopped showing what I type
    - unfreeze the shell
    - disable flow control
  answer: >-
    Press Ctrl+Q; Ctrl+S pauses the terminal's output. Add `stty -ixon` to `~/.bashrc` to turn that off.

- id: jobs-background
  questions:
    - How do I run a command in the background?
    - what does & do at the end of a command
    - resume a job after ctrl+z
    - There are stopped jobs
  answer: >-
    Add `&` at the end, or press Ctrl+Z and run `bg`. `jobs` lists background and stopped jobs, and `fg`
    brings one back.

- id: nohup
  questions:
    - How do I keep a command running after I log out?
    - nohup usage
    - my script dies when I close the ssh session
    - detach a process from the terminal
  answer: >-
    Run `nohup ./script.sh > out.log 2>&1 &`. To return to it interactively later, start it inside `tmux`
    instead.

- id: nohup-stop
  questions:
    - How do I stop a command that I started with nohup?
    - kill a nohup job
    - stop a script that is running in the background
    - end the job I left running after logging out
  answer: >-
    Find its process number with `pgrep -af NAME`, using your script's name, then run `kill PID`. In the
    terminal that started it, `jobs` and `kill %1`, with the job's number, work too.

- id: nohup-check
  questions:
    - How do I check on a nohup job?
    - "nohup: ignoring input and appending output to 'nohup.out'"
    - where does nohup's output go
    - is my background script still running
  answer: >-
    `pgrep -af NAME` shows whether it is still running. Output goes to the file that you redirected it to,
    or else to `nohup.out` where you started it; follow that with `tail -f nohup.out`. The "ignoring input"
    message is normal.

- id: tmux
  questions:
    - How do I use tmux?
    - detach and reattach a tmux session
    - split the terminal into panes
    - list tmux sessions
  answer: >-
    Start with `tmux new -s work`, detach with Ctrl+B then d, and return with `tmux attach -t work`. Ctrl+B
    then % splits the window, and `tmux ls` lists sessions.

- id: tmux-kill
  questions:
    - How do I end a tmux or screen session?
    - kill a tmux session
    - close a tmux pane
    - quit a detached screen session
  answer: >-
    Ending a session stops its programs and loses their unsaved work. Type `exit` in each pane, or run `tmux
    kill-session -t NAME` or `screen -S NAME -X quit`. `tmux ls` and `screen -ls` show the names.

- id: screen
  questions:
    - How do I use GNU screen?
    - reattach a screen session
    - leave screen without stopping my program
    - There is no screen to be resumed
  answer: >-
    Start with `screen -S work`, detach with Ctrl+A then d, and return with `screen -dr work`. `screen -ls`
    lists sessions.

- id: redirect
  questions:
    - How do I save a command's output to a file?
    - redirect stdout and stderr
    - difference between > and >>
    - what does 2>&1 mean
    - append text to a file
    - is it > or >> that appends
    - show output on screen and write it to a log too
  answer: >-
    `command > out.txt` overwrites the file, while `command >> out.txt` appends to it. Add `2>&1` at the end
    to include errors, or use `command | tee out.txt` to see the output as well.

- id: dev-null
  questions:
    - How do I hide a command's output?
    - what is /dev/null
    - silence error messages
    - suppress permission denied noise from find
  answer: >-
    Add `2>/dev/null` to hide errors, or `>/dev/null 2>&1` to hide everything. `/dev/null` discards whatever
    is written to it.

- id: pipe
  questions:
    - What does the pipe symbol do?
    - send one command's output to another
    - output scrolls by too fast to read
    - page through long output
  answer: >-
    `|` feeds one command's output into the next. For example, `ls -l | less` shows it a page at a time, and
    `ls -l | grep txt` filters it.

- id: chain-commands
  questions:
    - How do I run several commands on one line?
    - what does && mean
    - run the second command only if the first succeeds
    - semicolon vs double ampersand
  answer: >-
    `first && second` runs the second only if the first succeeds. `first; second` runs both regardless, and
    `first || second` runs the second only on failure.

- id: exit-code
  questions:
    - How do I check a command's exit code?
    - what is $? in bash
    - tell whether the last command succeeded
    - return a status from my script
  answer: >-
    Run `echo $?` straight after it: 0 means success, and anything else means failure. In a script, `exit 1`
    sets the code.

- id: bash-loop
  questions:
    - How do I loop over files in bash?
    - for loop syntax
    - do the same thing to every file in a folder
    - repeat a command ten times
  answer: >-
    Use `for f in *.txt; do echo "$f"; done`, keeping the quotes for names with spaces. For a count, use
    `for i in {1..10}; do echo "$i"; done`.

- id: bash-read-lines
  questions:
    - How do I read a file line by line in bash?
    - while read loop
    - process each line of a list
    - iterate over lines in a script
  answer: >-
    Use `while IFS= read -r line; do echo "$line"; done < file.txt`.

- id: bash-if
  questions:
    - How do I write an if statement in bash?
    - check if a file exists in a script
    - compare strings or numbers in shell
    - bash conditional syntax
  answer: >-
    Use `if [[ -f file.txt ]]; then echo yes; else echo no; fi`, keeping the spaces inside the brackets.
    `-d` tests for a folder, `"$a" == "$b"` compares text and `$n -gt 5` compares numbers.

- id: bash-variable
  questions:
    - How do I use variables in bash?
    - store a command's output in a variable
    - command substitution
    - assigning a variable says command not found
  answer: >-
    Write `name="value"` with no spaces around `=`, and use it as `"$name"`. To store output, write
    `today=$(date)`.

- id: bash-args
  questions:
    - How do I pass arguments to a script?
    - what are $1 and $@
    - read command line parameters in bash
    - count script arguments
  answer: >-
    Run `./script.sh one two`. Inside it, `"$1"` and `"$2"` are the arguments, `"$@"` is all of them and
    `$#` is their number.

- id: bash-input
  questions:
    - How do I ask for user input in a script?
    - bash read prompt
    - pause until enter is pressed
    - prompt for a password in shell
  answer: >-
    Use `read -rp 'Name: ' name`, then `"$name"`. Add `-s` to hide what is typed.

- id: bash-function
  questions:
    - How do I define a function in bash?
    - shell function syntax
    - alias that takes arguments
    - reuse a block of commands in a script
  answer: >-
    Write `greet() { echo "Hello $1"; }` and call it as `greet world`. Put it in `~/.bashrc` to have it in
    every terminal.

- id: bash-math
  questions:
    - How do I do arithmetic in the shell?
    - add two numbers in bash
    - calculator in the terminal
    - increment a counter
  answer: >-
    Use `echo $((2 + 3))` or `n=$((n + 1))` for whole numbers. For decimals, use `echo '10 / 3' | bc -l`.

- id: bash-quotes
  questions:
    - What is the difference between single and double quotes in bash?
    - my variable isn't expanded inside quotes
    - escape special characters in the shell
    - "bash: event not found"
  answer: >-
    Double quotes expand `$variables`, `$(commands)` and, at the prompt, `!`. Single quotes keep everything
    literal, so use them for text with special characters.

- id: bash-debug
  questions:
    - How do I debug a bash script?
    - print each command as it runs
    - check a shell script for mistakes
    - syntax error near unexpected token
    - unexpected end of file in my script
  answer: >-
    Run `bash -x script.sh` to trace it, or `bash -n script.sh` to check only the syntax. `shellcheck
    script.sh`, from the `shellcheck` package, explains mistakes such as unclosed quotes.

- id: bash-strict
  questions:
    - How do I make a script stop on errors?
    - what does set -e do
    - set -euo pipefail
    - my script carries on after a command fails
  answer: >-
    Put `set -euo pipefail` near the top. The script then exits on most failed commands, unset variables and
    failures inside pipelines.

- id: sh-vs-bash
  questions:
    - What is the difference between sh and bash?
    - script works with bash but not sh
    - "source: not found"
    - Bad substitution error
    - "Syntax error: \"(\" unexpected"
    - "script says declare: not found"
    - "./script.sh: 3: [[: not found"
    - "set: Illegal option -o pipefail"
  answer: >-
    On Ubuntu `sh` is dash, which lacks bash features such as arrays, `[[` and `source`. Run it with `bash
    script.sh`, or start it with `#!/bin/bash` and run `./script.sh`.

- id: crlf
  questions:
    - "/bin/bash^M: bad interpreter"
    - "$'\\r': command not found"
    - convert windows line endings
    - script written on Windows won't run
  answer: >-
    The file has Windows line endings. Install `dos2unix` and run `dos2unix script.sh`; `unix2dos` converts
    it back.

- id: shell-change
  questions:
    - How do I change my default shell?
    - switch to zsh or fish
    - which shell am I using
    - new user only gets a $ prompt with no history
  answer: >-
    Install the shell, run `chsh -s /usr/bin/zsh` and log in again; `chsh -s /bin/bash` switches to bash.
    `echo $SHELL` shows your default.

- id: prompt
  questions:
    - How do I customise my bash prompt?
    - change PS1
    - my prompt is too long
    - show only the current folder in the prompt
  answer: >-
    Add a line such as `PS1='\u@\h:\W\$ '` to the end of `~/.bashrc`. `\u` is the user, `\h` the host and
    `\W` the current folder's name.

- id: tab-completion
  questions:
    - Why doesn't tab completion work?
    - enable bash autocomplete
    - tab won't complete apt or git commands
    - complete file names as I type
  answer: >-
    Run `sudo apt install bash-completion` and open a new terminal. Check that `echo $SHELL` shows bash,
    since plain `sh` has no completion.

- id: shell-keys
  questions:
    - What are the keyboard shortcuts for editing a command line?
    - jump to the start of the line in bash
    - delete the word before the cursor
    - readline keys
  answer: >-
    Ctrl+A and Ctrl+E jump to the start and end of the line. Ctrl+W cuts a word, Ctrl+U cuts back to the
    start and Ctrl+Y pastes it. Alt+. inserts the last argument.

- id: watch
  questions:
    - How do I repeat a command every few seconds?
    - watch command
    - keep refreshing a command's output
    - poll something in the terminal
  answer: >-
    Run `watch -n 5 df -h` with your command, and stop it with Ctrl+C. Add `-d` to highlight changes.

- id: time-command
  questions:
    - How do I measure how long a command takes?
    - time a script
    - get execution duration
    - benchmark a program's run time
  answer: >-
    Put `time` in front, as in `time ./script.sh`. The `real` line is the elapsed time.

- id: sleep-timeout
  questions:
    - How do I add a delay or time limit to a command?
    - wait a few seconds in a script
    - stop a command if it runs too long
    - sleep and timeout
  answer: >-
    `sleep 5` waits five seconds. `timeout 30 command` stops the command if it is still running after 30
    seconds.

- id: wildcards
  questions:
    - How do wildcards work in the shell?
    - what does * mean in a command
    - match several files by pattern
    - globbing
  answer: >-
    `*` matches any characters and `?` matches one, so `*.txt` means every name ending in .txt, except
    hidden ones. Preview a pattern with `ls -d *.txt` before acting on it.

- id: arg-list-long
  questions:
    - Argument list too long
    - too many files for mv or cp
    - wildcard fails in a huge directory
    - handle a million files with one command
    - "bash: /usr/bin/rm: Argument list too long"
  answer: >-
    Let `find` pass the files in batches, as in `find . -maxdepth 1 -name '*.jpg' -exec mv -n -t
    /destination {} +`.

- id: no-such-file
  questions:
    - No such file or directory
    - cannot access a file that I know is there
    - cd can't find my folder
    - cannot stat error
  answer: >-
    Check where you are with `pwd`, and the exact name with `ls`. Names are case-sensitive, so `Downloads`
    is not `downloads`, and those with spaces need quotes.

- id: exec-format
  questions:
    - "cannot execute binary file: Exec format error"
    - "cannot execute: required file not found"
    - downloaded binary won't start
    - program built for the wrong architecture
  answer: >-
    Compare `file ./program` with `uname -m`: it was probably built for another architecture, so download
    the matching build. For a script, check its `#!` line and that it has no Windows line endings.

- id: clipboard-cli
  questions:
    - How do I copy a command's output to the clipboard?
    - pbcopy equivalent
    - pipe text to the clipboard
    - xclip usage
  answer: >-
    On Wayland, install `wl-clipboard` and run `command | wl-copy`. On Xorg, install `xclip` and run
    `command | xclip -selection clipboard`.

- id: what-is-shell
  questions:
    - What is the terminal?
    - what is bash
    - difference between a shell and a terminal
    - do I have to use the command line
  answer: >-
    The terminal is a window for typed commands, and the shell, normally bash, is the program inside it that
    runs them. Most everyday jobs don't need it. Open it with Ctrl+Alt+T.

- id: continuation-prompt
  questions:
    - My terminal only shows a > prompt
    - stuck at a greater-than sign after pressing enter
    - shell keeps asking for more input
  answer: >-
    The shell is waiting for a closing quote or bracket. Press Ctrl+C and type the command again with its
    quotes paired.

- id: shell-command-trouble
  questions:
    - A terminal command doesn't work, what should I check?
    - the command from the tutorial gives me errors
    - typed it in the terminal and it failed
    - what's wrong with my command syntax
  answer: >-
    Please paste the exact command and everything it printed; the first error line usually names the cause.
    Check spaces, capital letters and curly quotes copied from a web page.

- id: shell-no-output
  questions:
    - Why does my command print nothing?
    - ran the command and it just went back to the prompt
    - no output in terminal, did it work
    - nothing happens after I hit enter on the command
  answer: >-
    Most commands stay silent when they succeed; `echo $?` straight afterwards prints 0 if so. If the prompt
    hasn't returned, it is still working or waiting for input. Which command was it?

- id: shell-where-to-type
  questions:
    - do I put that line in the console
    - the guide says run sudo something, where does it go
    - should I include the $ sign when copying a command
  answer: >-
    Open a terminal with Ctrl+Alt+T, paste the command with Ctrl+Shift+V and press Enter. Leave out a
    leading `$` or `#`, which only stands for the prompt.

- id: shell-explain-command
  questions:
    - How do I find out what a command line does before running it?
    - someone gave me a command, is it safe to run
    - what do these flags mean
    - explain this one-liner to me
  answer: >-
    Look up each program and option with `man NAME`, or paste the line into explainshell.com. Be wary of
    anything that uses sudo or that you can't read. What is the exact command?

- id: shell-which
  questions:
    - How do I tell which shell I am using?
    - am I in bash or zsh
    - check current shell and bash version
    - what shell does ubuntu use by default
  answer: >-
    Run `ps -p $$` for the shell you are in, and `echo $SHELL` for your login shell. Ubuntu's default is
    bash; `bash --version` shows its version.

- id: program-version
  questions:
    - How do I check a program's version from the terminal?
    - command to show which version of php or ruby I have
    - print version number of a command
    - what version of apache or perl is installed
  answer: >-
    Most programs answer to `--version`, as in `php --version`; a few use `-v`, such as `apache2 -v`. `apt
    policy PACKAGE` shows the installed package's version.

- id: alias-arguments
  questions:
    - How do I pass an argument to an alias?
    - $1 doesn't work in my alias
    - bash alias with parameters
    - alias needs a filename in the middle of the command
  answer: >-
    Aliases can't place arguments, so use a function in `~/.bashrc`, such as `mkcd() { mkdir -p "$1" && cd
    "$1"; }`. Then open a new terminal.

- id: shell-all-users
  questions:
    - How do I set aliases or PATH for all users?
    - where is the global PATH defined
    - system wide bashrc
    - new accounts should inherit my aliases
  answer: >-
    Put system-wide aliases in `/etc/bash.bashrc`; the default PATH is in `/etc/environment`, and login
    scripts go in `/etc/profile.d/`. Files in `/etc/skel` are copied into each new user's home.

- id: env-gui
  questions:
    - How do I set an environment variable for graphical programs?
    - apps started from the menu ignore my bashrc exports
    - variable works in terminal but not from the launcher
    - env var for the whole desktop session
  answer: >-
    Put `export NAME=value` in `~/.profile`, then log out and back in; the desktop doesn't read `~/.bashrc`.
    For one launcher, use `Exec=env NAME=value program` in its `.desktop` file.

- id: bashrc-error
  questions:
    - Why do I get an error every time I open a terminal?
    - ".bashrc syntax error: unexpected end of file"
    - new terminal prints command not found at the top
    - I edited bashrc and now bash complains on startup
  answer: >-
    A line in `~/.bashrc` is wrong, often an unclosed quote or a missing `fi`. `diff /etc/skel/.bashrc
    ~/.bashrc` shows what was changed, and `bash -n ~/.bashrc` checks the syntax.

- id: prompt-meaning
  questions:
    - What does user@host:~$ mean in the terminal?
    - "difference between $ and # prompt"
    - what is the name after the @ in my prompt
    - why is there a word in brackets before my bash prompt
  answer: >-
    The prompt shows your user name, the computer's name and the current folder; `$` means an ordinary user
    and `#` means root. A bracketed prefix names an active Python environment or chroot.

- id: terminal-scrollback
  questions:
    - How do I scroll back through long terminal output?
    - output scrolls off the screen too fast
    - show ls one page at a time
    - top of the output is cut off in the console
  answer: >-
    Pipe it through a pager, as in `ls -l | less`: Space pages down, b goes back and q quits. In a terminal
    window, Shift+PageUp scrolls too.

- id: terminal-record
  questions:
    - How do I record everything in a terminal session?
    - log all that's printed in my terminal
    - save a transcript of my shell commands and output
    - capture the whole console session to a file
  answer: >-
    Run `script -a session.log`, work as usual, and type `exit` to stop. Read it with `less -R session.log`.
    For a replayable recording, install `asciinema`.

- id: terminal-detach-app
  questions:
    - How do I start a program without tying up the terminal?
    - app closes when I close the terminal
    - launch gui program from shell and get my prompt back
    - detach a running process from the terminal
  answer: >-
    Start it with `setsid -f program >/dev/null 2>&1`. If it is already running, press Ctrl+Z, then run `bg`
    and `disown`, and you can close the terminal.

- id: terminal-reattach
  questions:
    - Can I move a running process to another terminal?
    - ssh dropped, how do I get back to the job I had running
    - resume a lost shell session
    - forgot to start it in screen, can I reattach
  answer: >-
    If it began in `tmux` or `screen`, run `tmux attach` or `screen -dr`. Otherwise a disconnect usually
    ends it; check with `pgrep -a NAME`. `reptyr` can sometimes adopt one that survived.

- id: tmux-scroll
  questions:
    - How do I scroll up in tmux or screen?
    - mouse wheel doesn't scroll in tmux
    - see earlier output inside gnu screen
    - tmux copy mode
  answer: >-
    In tmux press Ctrl+B then `[`, scroll with PageUp and quit with q; `set -g mouse on` in `~/.tmux.conf`
    enables the wheel. In screen, press Ctrl+A then Esc.

- id: terminal-emulators
  questions:
    - Which other terminal programs can I use?
    - drop-down quake style console like guake
    - good alternative to gnome-terminal
  answer: >-
    Try `terminator` or `tilix` for split panes, `guake` or `yakuake` for a drop-down terminal, and `kitty`
    for speed. Each installs with `sudo apt install`.

- id: terminal-start-folder
  questions:
    - How do I change the folder that the terminal starts in?
    - terminal opens in / instead of my home
    - open a terminal in the current folder
    - set default directory for new shells
  answer: >-
    Add `cd ~/projects`, with your folder, to the end of `~/.bashrc`, and check there for a stray `cd` if it
    opens somewhere odd. In Files, right-click and choose Open in Terminal.

- id: ls-colours
  questions:
    - What do the colours in ls mean?
    - why are some file names green or red in the terminal
    - turn on coloured directory listings
    - change the colors ls uses
  answer: >-
    Blue is a folder, green an executable, cyan a link, and red an archive or broken link. `ls --color=auto`
    turns colours on, and `dircolors -p` prints the scheme for customising.

- id: terminal-browser
  questions:
    - How do I browse the web from the terminal?
    - text mode web browser
    - no gui on the server and I need to open a website
    - lynx or links for the console
  answer: >-
    Install `w3m` or `lynx` and run `w3m example.com`; q quits. They don't run JavaScript, so some sites
    won't work.

- id: open-from-terminal
  questions:
    - How do I open a file with its default program from the terminal?
    - command that acts like double clicking a file
    - open a url in the browser from the shell
    - what replaced gnome-open
  answer: >-
    Run `xdg-open file.pdf`; it also takes folders and web addresses. To choose the program, name it, as in
    `firefox https://example.com`.

- id: you-have-mail
  questions:
    - What does "You have new mail" in the terminal mean?
    - how to read local system mail
    - login says I have mail in /var/mail
    - where does cron's email end up
  answer: >-
    Mail in `/var/mail` is local, usually output from cron jobs. Read it with `less /var/mail/$USER`, or
    with `mail` from the `mailutils` package.

- id: man-sections
  questions:
    - What does the number in crontab(5) mean?
    - open section 5 of a man page
    - where are the man pages stored
    - No manual entry for a C function
  answer: >-
    The number is the manual's section: `man 5 crontab` describes the file, and `man 1 crontab` the command.
    Pages live in `/usr/share/man`; install `manpages-dev` for C functions.

- id: shell-learn
  questions:
    - Where can I learn the command line and bash scripting?
    - good bash tutorial for beginners
    - book on shell scripting
    - guide to getting better at the linux terminal
  answer: >-
    Read The Linux Command Line, free at linuxcommand.org, then the BashGuide at mywiki.wooledge.org. Check
    your own scripts with `shellcheck`.

- id: windows-commands
  questions:
    - What are the Linux equivalents of Windows commands?
    - dos commands like dir and cls in ubuntu
    - cd.. says command not found
    - "cd..: command not found"
    - I know cmd.exe, what do I type in bash
  answer: >-
    `dir` is `ls`, `cls` is `clear`, `copy` is `cp`, `ipconfig` is `ip a` and `tracert` is `tracepath`. `cd
    ..` needs its space, and paths use `/`.

- id: zsh-setup
  questions:
    - How do I install and set up zsh or fish?
    - need help with zsh
    - my aliases don't work in zsh
    - want to try the fish shell
  answer: >-
    Run `sudo apt install zsh`, or `fish`, and type its name to try it. Neither reads `~/.bashrc`: settings
    go in `~/.zshrc` or `~/.config/fish/config.fish`. `chsh` sets the default from your next login.

- id: history-settings
  questions:
    - How do I keep more bash history, with timestamps?
    - see when a command was run
    - bash forgets my old commands
    - where is the shell history file stored
  answer: >-
    In `~/.bashrc`, raise `HISTSIZE` and `HISTFILESIZE` and add `HISTTIMEFORMAT='%F %T '`. History is saved
    to `~/.bash_history` when the shell exits; only later commands get true times.

- id: shell-exit
  questions:
    - How do I leave a shell or log out of the console?
    - close the terminal session with a command
    - There are stopped jobs when I type exit
    - get back to my normal user from the root prompt
  answer: >-
    Type `exit` or press Ctrl+D. If it says there are stopped jobs, run `fg` and quit that program, or type
    `exit` again to end them.

- id: telnet-exit
  questions:
    - How do I get out of telnet?
    - Escape character is '^]' what keys are those
    - stuck in a telnet session
    - ctrl+c won't quit telnet
  answer: >-
    Press Ctrl+], then type `quit` and press Enter. Telnet is unencrypted, so use `ssh` for remote logins.

- id: terminal-unicode
  questions:
    - Why does my terminal show accented letters as garbage?
    - question marks instead of umlauts in bash
    - make the shell support unicode
    - utf-8 characters broken in putty
  answer: >-
    Run `locale` and check that `LANG` ends in `.UTF-8`; if not, run `sudo update-locale LANG=C.UTF-8` and
    log in again. Set the terminal's own encoding to UTF-8 too.

- id: command-name-unknown
  questions:
    - I installed a package, so what command starts it?
    - apt says it's installed but bash says not found
    - binary has a different name from the package
    - which executables did this package give me
  answer: >-
    Run `dpkg -L PACKAGE | grep bin/` to list its commands, which often differ from the package's name.
    Capital letters matter.

- id: own-command
  questions:
    - Where do I put my script so that it runs from anywhere?
    - run my script by just typing its name
    - make my program a terminal command
    - proper folder for personal scripts
  answer: >-
    Make it executable and put it, or a symbolic link to it, in `~/.local/bin`, then log in again. For all
    users, use `/usr/local/bin`.

- id: shell-hash
  questions:
    - Why does bash still look for a program in its old location?
    - removed one version and bash says /usr/local/bin no such file
    - which shows one path but another one runs
    - clear the shell's command cache
  answer: >-
    Run `hash -r`, since bash remembers where it last found each command. `type -a NAME` lists every match
    in the order that PATH is searched.

- id: exists-but-not-found
  questions:
    - Why does running a file that exists say No such file or directory?
    - binary is right there but bash can't find it
    - "bad interpreter: No such file or directory"
  answer: >-
    The program's loader or interpreter is missing; run `file ./program`. A 32-bit binary needs
    `libc6:i386`. For a script, check the path on its `#!` line and look for Windows line endings.

- id: rm-rf-explained
  questions:
    - What does rm -rf actually do?
    - somebody told me to run sudo rm -rf, should I
    - does rm -rf * only affect the current directory
    - I ran rm -rf on the root directory, can it be repaired
  answer: >-
    `rm -rf` permanently deletes whatever follows, without asking: `*` means the current folder's contents,
    and `/*` the whole system plus mounted drives. If that happened, stop using the disk, rescue what you
    can and reinstall.

- id: alias-remove
  questions:
    - How do I delete an alias?
    - remove a bash alias permanently
    - unalias a command
    - run a command without its alias
  answer: >-
    Run `unalias NAME`, and take its line out of `~/.bashrc` or `~/.bash_aliases` so that it doesn't return.
    `\NAME` bypasses it once.

- id: path-remove
  questions:
    - How do I remove a folder from my PATH?
    - undo export PATH
    - duplicate entries in $PATH
    - take a directory off the search path
  answer: >-
    Find the line that adds it with `grep -n PATH ~/.bashrc ~/.profile /etc/environment /etc/profile.d/*`,
    edit it out, then log out and back in.

- id: env-unset
  questions:
    - How do I remove an environment variable?
    - undo export in bash
    - unset a variable permanently
    - reset an environment variable
  answer: >-
    Run `unset NAME` for this shell. To stop it returning, take its line out of `~/.bashrc`, `~/.profile` or
    `/etc/environment`, and log in again.

- id: zsh-uninstall
  questions:
    - How do I uninstall zsh or fish and go back to bash?
    - remove zsh
    - get rid of oh my zsh
    - uninstall the fish shell
  answer: >-
    First run `chsh -s /bin/bash` and log in again, as removing your login shell would lock you out. Then
    run `sudo apt remove zsh`, or `fish`. Oh My Zsh has its own `uninstall_oh_my_zsh`.

- id: man-notation
  questions:
    - How do I read the notation in a man page?
    - what do square brackets in a synopsis mean
    - what does ^S or ^C mean in a manual
    - dots and angle brackets in command usage
  answer: >-
    Square brackets mark optional parts, which can nest, `|` separates choices, and `...` means repeatable.
    Replace underlined or angle-bracketed words with your own. `^S` or `C-s` means Ctrl+S.

- id: man-colour
  questions:
    - How do I get colours in man pages?
    - colourful manual pages
    - syntax highlighting for man
    - change the pager that man uses
  answer: >-
    Install `most`, add `export MANPAGER=most MANROFFOPT=-c` to `~/.bashrc`, and open a new terminal. Press
    `q` to leave a page.

- id: terminal-select-all
  questions:
    - How do I select all the text in the terminal?
    - ctrl+a doesn't select everything in gnome-terminal
    - copy the whole terminal scrollback
    - shortcut to highlight all console output
  answer: >-
    In GNOME Terminal, give Select All a key under Preferences, Shortcuts, or right-click, choose Show
    Menubar and find it under Edit. Then copy with Ctrl+Shift+C. Ctrl+A only moves to the start of the line.

- id: terminal-images
  questions:
    - Can I view images in the terminal?
    - picture viewer for the console without X
    - convert a photo to ascii art
    - preview a jpg over ssh in text mode
  answer: >-
    Install `chafa` and run `chafa photo.jpg`. `jp2a` makes plain ASCII art, and `fbi` shows the real
    picture on a text console.

- id: terminal-beep
  questions:
    - How do I make a beep from the command line?
    - play a sound when my command finishes
    - ring the terminal bell from a script
    - make the pc speaker beep over ssh
  answer: >-
    Run `printf '\a'` for the terminal's bell, or `paplay FILE.oga` for a sound. For the machine's own
    speaker, install `beep` and run `sudo modprobe pcspkr`.

- id: terminal-key-codes
  questions:
    - Why do Backspace, Home or the arrow keys print odd characters?
    - backspace shows ^H at a prompt
    - up arrow prints ^[[A in my console program
    - home and end give a tilde in putty
  answer: >-
    For Backspace, run `stty sane`, or `stty erase '^H'`. If one program lacks line editing, start it as
    `rlwrap PROGRAM`. For Home and End, make `TERM` match your terminal, such as `putty-256color`.

- id: terminal-tabs-command
  questions:
    - How do I open terminal tabs that each run a command?
    - start gnome-terminal with several tabs from a script
    - launch a command in a new terminal window
    - keep the terminal open after its command ends
  answer: >-
    Run `gnome-terminal --tab -- bash -c 'COMMAND; exec bash'` once for each tab, or use `--window` for a
    new window. The `exec bash` keeps it open afterwards.

- id: byobu
  questions:
    - How do I use Byobu?
    - byobu status line is gone
    - function keys don't work in byobu over putty
    - stop byobu starting at login
  answer: >-
    F2 opens a window, F3 and F4 switch, F6 detaches, F9 configures it, and Shift+F5 cycles the status
    lines. In PuTTY, set the function keys to Xterm R6. `byobu-disable` stops it starting at login.

- id: command-suggestions
  questions:
    - How do I turn off the package suggestions for unknown commands?
    - disable command-not-found
    - what is the program can be found in the following packages message
    - bash pauses after every typo
  answer: >-
    Add `unset -f command_not_found_handle` to `~/.bashrc`, or remove the `command-not-found` package. It
    only tells you which package would provide a command that isn't installed.
