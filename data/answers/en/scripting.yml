- id: script-trouble
  questions:
    - Can someone help with my bash script?
    - my shell script doesn't do what it should
    - need a hand with some bash scripting
    - small sh script throws an error and I can't see why
  answer: >-
    Run `shellcheck script.sh`, which catches most mistakes, and `bash -x script.sh` to watch each step.
    What should it do, and what is the exact error? Share the script through a pastebin.

- id: shebang
  questions:
    - "What does #!/bin/bash at the top of a script mean?"
    - "do I need the first line with #! in my script"
    - why use /usr/bin/env in scripts
  answer: >-
    The `#!` line names the interpreter used when you run `./script`; Linux ignores the file's extension.
    `#!/usr/bin/env python3` finds the interpreter through PATH, and options after `#!/bin/bash` are passed
    to bash.

- id: stderr-explained
  questions:
    - explain 1>&2
    - error messages don't end up in my redirected file
    - what are stdout and stderr
  answer: >-
    1 is normal output and 2 is errors, so `2>&1` sends errors wherever output is going, as in `command >>
    log.txt 2>&1`. `1>&2` does the reverse.

- id: bash-while
  questions:
    - How do I write a while loop in bash?
    - loop forever in a shell script
    - repeat while a counter is below 10
    - retry a command until it succeeds
  answer: >-
    Use `i=0; while ((i < 10)); do echo "$i"; i=$((i+1)); done`. `while true` loops forever, and `until
    command; do sleep 5; done` retries until it works.

- id: command-substitution
  questions:
    - What do backticks do in the shell?
    - meaning of $(...) in bash
    - use one command's output as the argument of another
    - capture the result of a command in my script
  answer: >-
    Backticks and `$(command)` both run the command and put its output in their place, as in `echo "Today is
    $(date)"`. Prefer `$(...)`, which nests cleanly.

- id: bash-line-continue
  questions:
    - How do I split a long command over several lines?
    - line continuation character in bash
    - what is the backslash at the end of a command line
    - carry on a shell command on the next line
  answer: >-
    End the line with `\`, with no space after it, and continue on the next. A line that ends in `|` or `&&`
    continues by itself.

- id: bash-root-check
  questions:
    - How does a script check that it is running as root?
    - test for sudo in a bash script
    - make my script exit unless root
    - should I put sudo inside my script
  answer: >-
    Start with `if [ "$(id -u)" -ne 0 ]; then echo 'Run with sudo' >&2; exit 1; fi`. Then run the whole
    script with sudo, rather than storing a password in it.

- id: bash-random
  questions:
    - How do I get a random number in bash?
    - pick a random line from a file
    - shuffle lines in the shell
    - random integer between 1 and 100 in a script
  answer: >-
    Run `shuf -i 1-100 -n 1`, or use `$((RANDOM % 100))` for 0 to 99. `shuf -n 1 file.txt` picks a random
    line.

- id: bash-basename
  questions:
    - How do I get the file name or folder from a path in bash?
    - strip the extension from a filename in a script
    - parent directory of $1
    - basename doesn't work in a pipe
  answer: >-
    Use `basename "$f"` for the name, `dirname "$f"` for the folder and `"${f%.*}"` to drop the extension.
    For a list of paths, use `xargs -d '\n' basename -a < list.txt`.

- id: bash-script-dir
  questions:
    - How does a script find its own folder?
    - script only works when run from its directory
    - relative paths break when I launch my script elsewhere
    - variable holding the current directory
  answer: >-
    Put `cd "$(dirname "$(readlink -f "$0")")" || exit` near the top. `$PWD` holds the current folder, which
    starts as wherever the script was launched from.

- id: bash-source
  questions:
    - Why don't cd and export in my script affect my terminal?
    - difference between source and ./script
    - variables vanish when the script ends
    - load another file's settings into a bash script
  answer: >-
    A script runs in its own shell, so its changes end with it. Run `source script.sh`, or `. script.sh`, to
    run it in the current shell; that works inside scripts too.

- id: bash-arrays
  questions:
    - How do I use arrays in bash?
    - loop over a list of items in a shell variable
    - bash array length
    - append an element to a bash array
  answer: >-
    Create one with `a=(one two)`, add with `a+=(three)` and loop with `for x in "${a[@]}"; do echo "$x";
    done`. `${#a[@]}` is the length.

- id: bash-strings
  questions:
    - How do I cut, join or replace strings in bash?
    - substring of a shell variable
    - concatenate two variables in a script
    - check whether a bash string contains a word
  answer: >-
    Join with `"$a$b"`, slice with `"${a:0:3}"`, replace with `"${a//old/new}"` and get the length with
    `${#a}`. `[[ $a == *word* ]]` tests for a substring.

- id: bash-case-options
  questions:
    - How do I parse command-line options in a script?
    - what does getopt do
    - add flags like -v to my bash script
    - case statement syntax in bash
  answer: >-
    Use `while getopts 'vf:' o; do case $o in v) verbose=1;; f) file=$OPTARG;; esac; done`. A colon marks an
    option that takes a value; the separate `getopt` program handles long options too.

- id: bash-heredoc
  questions:
    - How do I write several lines to a file from a script?
    - what does <<EOF mean
    - here document in bash
    - echo mangles my backslashes and special characters
  answer: >-
    Use `cat >> file <<'EOF'`, then your lines, then `EOF` alone on a line. The quotes keep everything
    literal. For a single line, `printf '%s\n' 'text' >> file` does the same.

- id: bash-colour
  questions:
    - How do I print coloured text from a script?
    - red or bold output with echo
    - ansi colors in bash
    - use colour in my shell script's messages
  answer: >-
    Use `printf '\e[31m%s\e[0m\n' 'text'`, where 31 is red, 32 green, 33 yellow and 1 bold; `\e[0m` resets
    it.

- id: script-on-change
  questions:
    - How do I run a command when a file or folder changes?
    - watch a directory for new files
    - trigger a script whenever something is uploaded
    - get notified when a file is modified
  answer: >-
    Install `inotify-tools` and use `while inotifywait -r -e close_write folder; do ./script.sh; done`. For
    a permanent watch, use a systemd `.path` unit.

- id: script-auto-answer
  questions:
    - How do I answer a program's prompts automatically in a script?
    - feed yes to an interactive command
    - automate an interactive console program
    - what is expect used for
  answer: >-
    Look first for a non-interactive option such as `-y`. Otherwise pipe the answers in, as in `printf
    'y\nname\n' | command`, or use `expect` for programs that insist on a terminal.

- id: bash-ignore-failure
  questions:
    - How do I carry on when a command in a chain fails?
    - ignore a nonzero exit status
    - "&& stops because killall found nothing"
    - let one command fail under set -e
  answer: >-
    Write `command || true`, so that it always counts as a success. Inside a chain, group it: `first && {
    second || true; } && third`.

- id: bash-parallel
  questions:
    - How do I run commands in parallel in a script?
    - wait for background jobs to finish in bash
    - does a script wait for each line before the next
    - use all cores for a batch of shell commands
  answer: >-
    Lines run one after another unless they end in `&`; `wait` then pauses until all have finished. For many
    files, use `printf '%s\0' *.log | xargs -0 -n1 -P4 wc -l`.

- id: bash-trap
  questions:
    - How do I clean up when a script exits or is interrupted?
    - catch ctrl+c in bash
    - trap signals in a shell script
    - run a function when my script ends
  answer: >-
    Define a `cleanup` function and put `trap cleanup EXIT` near the top. In bash it runs on normal exit,
    errors and Ctrl+C, but not after `kill -9`.

- id: date-arithmetic
  questions:
    - How do I calculate with dates in the shell?
    - get yesterday's date in a script
    - what time will it be in 2 days and 9 hours, as a command
    - convert a unix timestamp to a date
  answer: >-
    Use `date -d`, as in `date -d yesterday +%F` or `date -d '+2 days 9 hours'`. `date -d @1700000000`
    converts a timestamp.

- id: date-in-filename
  questions:
    - How do I put the date in a file name?
    - timestamp my backup files in a script
    - what does date +%Y%m%d mean
    - name the log after today's date
  answer: >-
    Use `"backup-$(date +%F).tar.gz"`, or `+%F_%H%M` to include the time; `man date` lists the codes. In a
    crontab, write each `%` as `\%`.

- id: bash-tilde-quoted
  questions:
    - Why doesn't ~ work inside quotes or a variable?
    - "ls: cannot access '~/' in my script"
    - tilde is taken literally by bash
    - home directory path in a shell variable
  answer: >-
    The shell expands `~` only when it is unquoted. Use `$HOME` instead, as in `dir="$HOME/Documents"`.

- id: bash-test-errors
  questions:
    - What does "unary operator expected" mean?
    - "[: too many arguments"
    - "[: missing ] in my if statement"
    - integer expression expected in bash
  answer: >-
    A variable in your test is empty, has spaces or isn't a number. Quote it and keep spaces inside the
    brackets, as in `[ "$a" = "yes" ]`; `-eq` is only for whole numbers.

- id: bash-syntax-token
  questions:
    - What does "syntax error near unexpected token" mean?
    - bash complains about unexpected token (
    - unexpected EOF while looking for matching quote
    - script fails with unexpected token done
  answer: >-
    Usually a name with brackets needs quotes, or a quote, `then`, `do` or `fi` is missing. Replace any
    `<placeholder>` from a guide, brackets included. `shellcheck script.sh` finds the spot.

- id: shell-operators
  questions:
    - What do symbols such as &&, ; and << mean in the shell?
    - list of bash operators
    - what are $? $$ and $! in a script
    - name for the special characters on the command line
  answer: >-
    `;` runs commands in turn, `&&` continues only on success, `||` only on failure, and `<<` feeds in the
    following lines. `$?` is the last exit code and `$$` the shell's process ID. `man bash` lists the rest.

- id: xargs-list
  questions:
    - How do I run a command on each name listed in a file?
    - how does xargs work
    - piping filenames into a command does nothing
    - copy or remove all the files named in a text list
  answer: >-
    Use `xargs -d '\n' -a list.txt ls -l`, and once the list looks right, replace `ls -l` with your command.
    Most commands take names as arguments, not from a pipe, and `xargs` converts them.

- id: variable-in-sed-awk
  questions:
    - How do I use a shell variable in sed or awk?
    - $var isn't expanded inside awk
    - sed with a line number from a variable
    - pass a bash variable to awk
  answer: >-
    For sed, use double quotes, as in `sed -n "${n}p" file`. For awk, pass it with `-v`, as in `awk -v
    m="$name" '$1 == m' file`. Single quotes block expansion.

- id: script-as-user
  questions:
    - How do I run a script as a different user?
    - start a command as www-data
    - drop root inside a shell script
    - su to another account in the middle of a script
  answer: >-
    Use `sudo -u alice command`, or `runuser -u alice -- command` in a script that is already root. A bare
    `su` line only opens a new shell and waits.

- id: run-php-perl
  questions:
    - How do I run a PHP or Perl script from the terminal?
    - execute a .pl file
    - run php on the command line
    - start a ruby .rb script from the shell
  answer: >-
    Put the interpreter in front: `php script.php`, `perl script.pl` or `ruby script.rb`. Perl is
    preinstalled; the others need `php-cli` or `ruby`.

- id: echo-escapes
  questions:
    - Why doesn't echo interpret \n or \t?
    - echo -e prints the escape literally
    - print a newline or tab in bash
    - echo or printf in scripts
  answer: >-
    Use `printf 'one\ttwo\n'`, which works the same in every shell. Bash's `echo` needs `-e`, and the
    escapes need backslashes, not forward slashes, inside quotes.

- id: bash-is-number
  questions:
    - How do I check that a variable is a number in bash?
    - pattern that matches any integer in a shell script
    - validate numeric input in bash
    - integer expression expected
  answer: >-
    Test it with `[[ $value =~ ^-?[0-9]+$ ]]`. The error "integer expression expected" means that the value
    was empty, a decimal or text.

- id: process-substitution
  questions:
    - What does <(command) mean in bash?
    - what is /dev/fd/63
    - use a command's output as a file argument
    - diff the output of two commands
  answer: >-
    `<(command)` is process substitution: bash runs the command and passes its output as a temporary name
    such as `/dev/fd/63`, which is file descriptor 63. For example, `diff <(ls a) <(ls b)`.

- id: xargs-empty
  questions:
    - How do I skip a command when its input list is empty?
    - xargs runs even with no input
    - missing operand error when nothing matches
    - bash loop runs once with a literal asterisk
  answer: >-
    Pipe the list to `xargs -r COMMAND`, which does nothing without input. For wildcards, `shopt -s
    nullglob` makes a pattern with no matches expand to nothing.

- id: pipe-buffering
  questions:
    - Why is the output of my pipeline delayed?
    - nothing appears when I pipe a running command into awk or grep
    - turn off output buffering
    - log file stays empty until the script ends
  answer: >-
    Programs buffer their output when it isn't going to a terminal. Use `stdbuf -oL COMMAND`, `grep
    --line-buffered`, `sed -u` or `python3 -u`; Ubuntu's `mawk` needs `-W interactive`.
