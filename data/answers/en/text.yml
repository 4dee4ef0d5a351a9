- id: view-file
  questions:
    - How do I view a text file in the terminal?
    - print a file's contents
    - read a file without editing it
    - cat vs less
  answer: >-
    Run `cat file.txt` for a short file, or `less file.txt` for a long one. In `less`, Space pages down,
    `/word` searches and q quits.

- id: edit-file
  questions:
    - How do I edit a file in the terminal?
    - easiest command line text editor
    - change a text file over ssh
    - how to use nano
  answer: >-
    Run `nano file.txt`. Press Ctrl+O and Enter to save, then Ctrl+X to exit.

- id: edit-root
  questions:
    - How do I edit a system file as root?
    - can't save a file in /etc
    - config file is read-only in my editor
    - nano says File is unwritable
  answer: >-
    Run `sudoedit /etc/hosts` or `sudo nano /etc/hosts` with your file's path in place of `/etc/hosts`. Keep
    a copy first, as in `sudo cp /etc/hosts /etc/hosts.bak`.

- id: nano-exit
  questions:
    - How do I save and exit nano?
    - quit nano
    - what does ^X mean at the bottom of the editor
    - Save modified buffer?
  answer: >-
    Press Ctrl+X, then Y and Enter to save, or N to discard your changes. The `^` in nano's help means Ctrl.

- id: nano-keys
  questions:
    - How do I search, cut and paste in nano?
    - nano undo
    - go to a line number in nano
    - find and replace in nano
  answer: >-
    Ctrl+W searches, Ctrl+\ replaces, Ctrl+K cuts a line and Ctrl+U pastes it. Alt+U undoes, and Alt+G goes
    to a line.

- id: vim-exit
  questions:
    - How do I exit vim?
    - I'm stuck in vi
    - save and quit vim
    - "E37: No write since last change"
    - how to save a file in vi
  answer: >-
    Press Esc, type `:wq` and press Enter to save and quit. Use `:q!` to quit and discard your changes.

- id: vim-basics
  questions:
    - How do I type and edit in vim?
    - vim insert mode
    - undo, copy and paste in vi
    - basic vim commands
  answer: >-
    Press `i` to type and Esc to stop. Then `u` undoes, `dd` cuts a line, `yy` copies one, `p` pastes and
    `:w` saves. `vimtutor` teaches the rest.

- id: vim-replace
  questions:
    - How do I search and replace in vim?
    - find a word in vi
    - substitute text across the file in vim
    - jump to the next match in vim
  answer: >-
    Type `/word` to search, and `n` for the next match. `:%s/old/new/g` replaces every match; end it with
    `gc` to confirm each one.

- id: vim-config
  questions:
    - How do I show line numbers in vim?
    - set up a vimrc
    - turn on syntax highlighting in vi
    - make vim settings permanent
  answer: >-
    Type `:set number`. To keep settings, put lines such as `set number` and `syntax on` in `~/.vimrc`.
    Highlighting needs the full editor, from `sudo apt install vim`.

- id: vim-readonly
  questions:
    - "E45: 'readonly' option is set"
    - "E212: Can't open file for writing"
    - forgot sudo before opening vim
    - save a root file from inside vim
  answer: >-
    Type `:w !sudo tee % >/dev/null` to save through sudo, then `:q!`. Next time, open the file with
    `sudoedit`.

- id: vim-swap
  questions:
    - "E325: ATTENTION Found a swap file"
    - what is a .swp file
    - recover unsaved vim changes after a crash
    - vim says swap file already exists
  answer: >-
    Make sure that the file isn't open elsewhere, then press R to recover, check the text and save it. Open
    it again and press D to drop the old swap file.

- id: default-editor
  questions:
    - How do I change the default terminal editor?
    - make crontab use nano
    - set EDITOR
    - visudo opens the wrong editor
  answer: >-
    Run `sudo update-alternatives --config editor` for the whole system, or add `export EDITOR=nano` to
    `~/.bashrc` for yourself. `select-editor` changes the choice for crontab.

- id: head-tail
  questions:
    - How do I see the first or last lines of a file?
    - head and tail
    - show just the end of a log
    - print a range of lines
    - copy the first 1000 lines into a new file
  answer: >-
    Run `head -n 20 file` or `tail -n 20 file`. For a range, use `sed -n '10,20p' file`.

- id: tail-follow
  questions:
    - How do I watch a log file in real time?
    - tail -f
    - see new lines as they are written
    - follow a growing file
  answer: >-
    Run `tail -F /var/log/syslog` with your file, and stop it with Ctrl+C. `-F` keeps following after the
    log is rotated.

- id: grep-filter
  questions:
    - How do I find the lines that contain a word?
    - how to use grep
    - filter a command's output
    - case insensitive search in a file
    - make grep case insensitive
  answer: >-
    Run `grep word file.txt` or `command | grep word`. `-i` ignores case, `-n` adds line numbers and `-c`
    counts the matching lines.

- id: grep-invert
  questions:
    - How do I exclude lines with grep?
    - grep not matching
    - show a config file without comments
    - invert a search
  answer: >-
    Run `grep -v word file.txt`. To hide comments and blank lines, use `grep -Ev '^\s*(#|$)' file.conf`.

- id: grep-context
  questions:
    - How do I show the lines around a grep match?
    - grep before and after
    - see context for a search hit
    - print the next few lines after a pattern
  answer: >-
    Run `grep -C 3 word file.txt` for three lines on each side. Use `-A 3` for after only, or `-B 3` for
    before.

- id: grep-regex
  questions:
    - How do I grep for several patterns or a regex?
    - grep this or that
    - print only the matching part
    - extract numbers from text
  answer: >-
    Run `grep -E 'error|warning' file.txt`. Add `-o` to print only the match, as in `grep -oE '[0-9]+'
    file.txt`, or use `-F` for literal text.

- id: sed-replace
  questions:
    - How do I replace text in a file from the command line?
    - sed find and replace
    - change every occurrence of a word
    - substitute a string in many files
  answer: >-
    Run `sed -i.bak 's/old/new/g' file.txt`, which changes the file and keeps the original as
    `file.txt.bak`. Leave out `-i.bak` to preview, or name several files, such as `*.txt`.

- id: sed-delete
  questions:
    - How do I delete lines from a file with a command?
    - remove lines matching a pattern
    - strip blank lines
    - drop the first line of a file
  answer: >-
    `sed -i.bak '/pattern/d' file.txt` deletes the matching lines and keeps the original as `file.txt.bak`.
    Use `'/^$/d'` for blank lines, or `'1d'` for the first line.

- id: awk-column
  questions:
    - How do I print one column of text?
    - awk print second field
    - cut a field from a csv
    - split lines on a delimiter
  answer: >-
    Run `awk '{print $2}' file.txt` for columns separated by spaces, or `cut -d, -f2 file.csv` for simple
    comma-separated ones.

- id: awk-sum
  questions:
    - How do I add up a column of numbers?
    - sum values with awk
    - total the numbers in a file
    - average of a column in the shell
  answer: >-
    Run `awk '{s += $1} END {print s}' file.txt`. Print `s / NR` for the average.

- id: sort-lines
  questions:
    - How do I sort the lines of a file?
    - sort numerically
    - order a list alphabetically
    - sort by the second column
  answer: >-
    Run `sort file.txt`, adding `-n` for numbers, `-r` to reverse or `-k2,2` for the second column. Save the
    result with `-o sorted.txt`.

- id: uniq-lines
  questions:
    - How do I remove duplicate lines?
    - unique lines only
    - count how often each line occurs
    - most frequent entries in a list
  answer: >-
    Run `sort -u file.txt`. To count each line, use `sort file.txt | uniq -c | sort -rn`.

- id: wc-count
  questions:
    - How do I count the lines in a file?
    - word count
    - how many lines of output are there
    - number of characters in a text
  answer: >-
    Run `wc -l file.txt` for lines, `wc -w` for words or `wc -m` for characters. For a command's output, use
    `command | wc -l`.

- id: diff-files
  questions:
    - How do I compare two files?
    - diff two folders
    - what changed between these configs
    - check if files are identical
  answer: >-
    Run `diff -u old.txt new.txt`; no output means that they match. For folders, use `diff -rq dir1 dir2`.
    `meld` shows differences graphically.

- id: patch-apply
  questions:
    - How do I apply a patch file?
    - use a .diff
    - someone sent me a patch for the source
    - revert a patch
  answer: >-
    In the project's top folder, run `patch -p1 < fix.patch`; add `--dry-run` to test it first. Undo it with
    `patch -R -p1 < fix.patch`.

- id: cat-join
  questions:
    - How do I combine several text files into one?
    - concatenate files
    - merge logs together
    - join two files end to end
  answer: >-
    Run `cat one.txt two.txt > combined.txt`, which overwrites `combined.txt`, so never use one of the
    inputs as the output.

- id: tr-case
  questions:
    - How do I convert text to lower or upper case?
    - tr usage
    - swap one character for another in a stream
    - turn commas into newlines
  answer: >-
    Run `tr '[:upper:]' '[:lower:]' < file.txt`, swapping the two for upper case. It works for other
    characters too, as in `tr ',' '\n'`.

- id: iconv
  questions:
    - How do I convert a file to UTF-8?
    - change text encoding
    - accents look garbled in a text file
    - check a file's charset
  answer: >-
    Get a guess at the encoding with `file -i old.txt`, then run `iconv -f WINDOWS-1252 -t UTF-8 old.txt -o
    new.txt` with that encoding after `-f`.

- id: jq
  questions:
    - How do I pretty-print JSON in the terminal?
    - jq basics
    - get one field out of a json file
    - parse an api response in the shell
  answer: >-
    Install `jq` and run `jq . file.json`, or `jq -r .name file.json` for one field. `python3 -m json.tool
    file.json` also formats it.

- id: yaml-errors
  questions:
    - How do I find the mistake in a YAML file?
    - "yaml: mapping values are not allowed in this context"
    - "yaml: did not find expected key"
    - validate yaml from the terminal
  answer: >-
    Install `yamllint` and run `yamllint FILE`. Indent with spaces, never tabs, line up items of the same
    level, put a space after each colon, and quote values that contain a colon.

- id: base64
  questions:
    - How do I encode or decode base64?
    - base64 a file
    - turn a base64 string back into text
    - decode base64 in bash
  answer: >-
    Encode with `printf %s 'text' | base64`, and decode with `echo dGV4dA== | base64 -d`. It is not
    encryption.

- id: hexdump
  questions:
    - How do I view a binary file?
    - hex dump
    - see the raw bytes of a file
    - show invisible characters in text
  answer: >-
    Run `hexdump -C file | less`. `strings file` prints the readable text inside it, and `cat -A file`
    reveals tabs and line endings.

- id: text-processing-help
  questions:
    - Which tool should I use to process a text file?
    - need help with a sed or awk one-liner
    - parse some text output in the shell
    - my grep and awk pipeline is wrong
  answer: >-
    Use `grep` to pick lines, `sed` to change them and `awk` or `cut` for columns. Can you show a few lines
    of input, the output that you want and what you tried?

- id: regex-help
  questions:
    - How do regular expressions work?
    - can someone write me a regex
    - what does this regexp pattern match
    - regex for lines starting with a character
  answer: >-
    `.` is any character, `*` repeats, `[a-z]` is one from a set, and `^` and `$` are the line's start and
    end. Test with `grep -E`. What should match, and what shouldn't?

- id: editor-choose
  questions:
    - Which terminal text editor should I use?
    - easier editor than vi
    - what editor comes with ubuntu server
    - something like nano but better
  answer: >-
    `nano` is preinstalled and shows its keys on screen. `micro` has familiar shortcuts such as Ctrl+S,
    while `vim` and `emacs` do more but take time to learn.

- id: editor-code
  questions:
    - What is a good graphical editor for code?
    - notepad++ replacement
    - text editor with syntax highlighting for html and php
    - editor with live markdown preview
  answer: >-
    Try `geany` or `kate`, which are light, or Visual Studio Code. For Markdown with a live preview, install
    `retext` or `ghostwriter`.

- id: editor-remote
  questions:
    - How do I edit files on a server with my local editor?
    - text editor that works over ftp or sftp
    - open remote files in gedit
    - code on a remote machine without uploading each time
  answer: >-
    In Files, press Ctrl+L, enter `sftp://user@server` and open the files as usual. `sshfs` works with any
    editor, and Visual Studio Code has a Remote SSH extension.

- id: editor-blank-file
  questions:
    - Why is the config file empty when I open it?
    - nano says New File for a file that should exist
    - guide says edit this file but it's blank
    - editor shows nothing in the conf file
  answer: >-
    The path doesn't exist, so the editor started a new file. Check spelling, capitals and the leading `/`
    with `ls`; the guide may also be for an older release. Which file is it?

- id: comment-out
  questions:
    - What does it mean to comment out or uncomment a line?
    - "what's the # at the start of config lines"
    - disable a line in a conf file
    - how to write comments in a shell script
  answer: >-
    Put `#` at the start of a line so that it is ignored, or remove the `#` to uncomment it. A few files,
    such as `php.ini`, use `;` instead.

- id: vim-trouble
  questions:
    - Can someone help me with vim?
    - vim is behaving strangely
    - my vimrc isn't working
    - anyone here use vi
  answer: >-
    Try `vim --clean file`: if that works, the cause is in your `~/.vimrc` or a plugin. `:help TOPIC` and
    `vimtutor` explain the rest. What are you trying to do?

- id: vi-arrow-keys
  questions:
    - Why do the arrow keys type A, B, C and D in vi?
    - backspace doesn't work in vi
    - "E319: the command is not available in this version"
    - no syntax colours in vi
  answer: >-
    You have the minimal `vim-tiny`. Run `sudo apt install vim` for working arrow keys and syntax
    highlighting.

- id: vim-indent
  questions:
    - How do I control indentation in vim?
    - stop vim autoindenting
    - pasting into vim makes a staircase
    - vim tabs to four spaces
  answer: >-
    Type `:set paste` before pasting, or `:setlocal noautoindent indentexpr=` to stop automatic indents. For
    four spaces, put `set expandtab tabstop=4 shiftwidth=4` in `~/.vimrc`.

- id: vim-multiple-files
  questions:
    - How do I work with several files in vim?
    - switch between buffers in vim
    - vim split window
    - open another file without leaving vi
  answer: >-
    `:e file` opens another, and `:bn` and `:bp` switch between them. `:vsp file` splits the window, with
    Ctrl+W then w to move across.

- id: vim-clipboard
  questions:
    - How do I copy from vim to the system clipboard?
    - yank text into another application
    - can't select with the mouse in vim
    - select and copy a block in vim
  answer: >-
    Install `vim-gtk3`, select with `v` and type `"+y`; `"+p` pastes. You can also hold Shift while
    selecting with the mouse, then press Ctrl+Shift+C.

- id: vim-move
  questions:
    - How do I jump to a line in vim?
    - go to the end of the file in vi
    - vim navigation keys
    - open vim at a given line number
  answer: >-
    Type `:42` for line 42, `gg` for the top and `G` for the end. `0` and `$` move within a line, and `vim
    +42 file` opens there.

- id: emacs-basics
  questions:
    - How do I install, save in and quit Emacs?
    - stuck in emacs
    - run emacs inside the terminal
    - getting started with emacs
  answer: >-
    Ctrl+X Ctrl+S saves, Ctrl+X Ctrl+C quits and Ctrl+G cancels. Install it with `sudo apt install emacs`;
    `emacs -nw` stays in the terminal, and Ctrl+H then t opens the tutorial.

- id: nano-settings
  questions:
    - How do I change nano's colours or show line numbers?
    - nano syntax highlighting is unreadable
    - where is the nanorc
    - set tab width in nano
  answer: >-
    Put settings such as `set linenumbers` and `set tabsize 4` in `~/.nanorc`. Alt+Y toggles colouring; the
    colour rules are in `/usr/share/nano/`.

- id: less-stuck
  questions:
    - How do I get out of less or a man page?
    - terminal is stuck showing (END)
    - less says Waiting for data, interrupt to abort
    - output ends with a colon and I can't type
  answer: >-
    Press q. If it says that it is waiting for data, press Ctrl+C first. Inside it, `/word` searches and G
    jumps to the end.

- id: append-line
  questions:
    - How do I add a line to the end of a file?
    - append text to a file from the shell
    - write to a file without opening an editor
    - tack a line onto a config file
  answer: >-
    Run `echo 'text' >> file`, with two `>`, as a single one overwrites the file. For a root-owned file, use
    `echo 'text' | sudo tee -a file`.

- id: sed-insert
  questions:
    - How do I insert text at the start of a file or of each line?
    - prepend a line with sed
    - add a prefix to every line
    - insert a line after a match
  answer: >-
    `sed '1i text' file` adds a first line, `sed 's/^/text/' file` prefixes every line and `sed '/match/a
    text' file` adds one after a match. Add `-i.bak` to save the change.

- id: sed-many-files
  questions:
    - How do I search and replace across many files?
    - recursive find and replace in a folder
    - mass replace a string in all my text files
    - change a word in every file of a project
  answer: >-
    Run `find . -type f -name '*.txt' -exec sed -i.bak 's/old/new/g' {} +`, which overwrites the files and
    keeps `.bak` copies. For text with slashes, write `s|old|new|g`.

- id: sed-config-value
  questions:
    - How do I change one setting in a config file from a script?
    - replace a whole line that starts with a key
    - set key=value with sed
    - edit a conf file non-interactively
  answer: >-
    Run `sed -i.bak 's/^KEY=.*/KEY=newvalue/' file.conf`, which rewrites that line and keeps the original as
    `file.conf.bak`.

- id: redirect-same-file
  questions:
    - Why is my file empty after redirecting sed or sort into it?
    - sed file > file wiped it
    - write a command's output back to its input file
    - filter a file in place
  answer: >-
    The shell erases the output file before the command reads it, so restore it from a backup. Next time use
    `sed -i.bak`, `sort -o file file`, or write to a new name.

- id: head-bytes
  questions:
    - How do I read only some bytes of a file?
    - print the first 100 characters of a file
    - extract bytes at an offset
    - cut each line to a fixed width
  answer: >-
    Run `head -c 100 file`, or `tail -c +501 file | head -c 100` to skip 500 bytes first. `cut -c 1-20 file`
    keeps each line's first 20 characters.

- id: compare-lists
  questions:
    - How do I find lines that are in one file but not another?
    - compare two lists of addresses
    - lines common to two text files
    - what's missing from the second list file
  answer: >-
    Run `grep -Fxvf b.txt a.txt` for lines of `a.txt` that `b.txt` lacks. Drop the `v` to get the lines that
    they share.

- id: strip-colour-codes
  questions:
    - How do I remove colour codes from saved output?
    - my log is full of ^[[0m
    - strip ansi escape sequences
    - weird ESC characters in redirected output
  answer: >-
    Sequences such as `^[[0m` are terminal colour codes. View the file with `less -R`, or strip them with
    `sed 's/\x1b\[[0-9;]*m//g' file`. Many commands accept `--color=never`.

- id: grep-follow
  questions:
    - How do I filter a live log or act on a matching line?
    - tail -f piped through grep shows nothing
    - run a script when a line appears in a log
    - grep output is delayed in a pipe
  answer: >-
    Add `--line-buffered`, as in `tail -F app.log | grep --line-buffered error | while read -r line; do echo
    "$line"; done`, with your own command in place of `echo`.

- id: log-viewers
  questions:
    - How do I watch several log files at once?
    - better log viewer than tail
    - colourised log watching tool
    - follow multiple logs side by side
  answer: >-
    Install `lnav`, which merges, colours and searches logs, or `multitail` for split windows. Plain `tail
    -F one.log two.log` works too.

- id: extract-between
  questions:
    - How do I extract part of a line or the text between two markers?
    - pull a value out of a url with grep
    - print only what follows a word
    - get the lines between two patterns
  answer: >-
    Use `grep -oP 'key=\K\w+' file` for what follows `key=`. For a block of lines, use `sed -n
    '/START/,/END/p' file`.

- id: join-lines
  questions:
    - How do I join lines or put files side by side?
    - replace newlines with commas
    - turn a column of text into one line
    - merge two files column by column
  answer: >-
    Run `paste -sd, file` to join all lines with commas, or `paste a.txt b.txt` to put two files side by
    side. `column -t` lines up the result.

- id: squeeze-whitespace
  questions:
    - How do I remove extra blank lines or spaces from a file?
    - collapse multiple empty lines into one
    - trim trailing whitespace
    - convert tabs to spaces in a text file
  answer: >-
    `cat -s file` squeezes repeated blank lines, `sed 's/[ \t]*$//' file` trims line ends and `expand -t 4
    file` converts tabs. Each prints the result; save it under a new name.

- id: split-text
  questions:
    - How do I split a text file by lines or at a pattern?
    - break a huge csv into chunks of 1000 lines
    - cut a file at each delimiter
    - divide a log into smaller text files
  answer: >-
    Run `split -l 1000 big.txt part_` for fixed sizes, or `csplit big.txt '/PATTERN/' '{*}'` to cut at each
    matching line.

- id: hex-editor
  questions:
    - Is there a hex editor for Ubuntu?
    - edit bytes in a binary file
    - hex editor for a multi-gigabyte file
    - patch a binary by hand
  answer: >-
    Install `ghex` for a graphical one, or `hexedit` for the terminal, which copes with huge files. Work on
    a copy.

- id: huge-text-file
  questions:
    - How do I open a very large text file?
    - gedit hangs on a big log
    - view a file of several gigabytes
    - editor freezes loading an sql dump
  answer: >-
    Use `less file`, which doesn't load it all, or pull out what you need with `grep`, `head` or `tail`.
    Make changes with `sed` rather than an editor.

- id: grep-other-formats
  questions:
    - How do I search inside PDFs or compressed files?
    - grep through gz logs
    - grep says binary file matches
    - full text search of my documents
  answer: >-
    Use `pdfgrep` for PDFs, `zgrep` for `.gz` files and `grep -a` for files treated as binary. `recoll`
    indexes office documents for searching.

- id: number-lines
  questions:
    - How do I add line numbers to a file or output?
    - number each line in a pipe
    - show line numbers in less
    - prefix rows with a counter in the shell
  answer: >-
    Pipe it through `nl -ba` or `cat -n`. `less -N` shows numbers while you read, and `grep -n` shows them
    for matches.

- id: sed-multiline
  questions:
    - How do I match a pattern across several lines?
    - sed only looks at one line at a time
    - multiline regex replace in a file
    - grep for text that spans a newline
  answer: >-
    Use `sed -z`, which reads the whole file at once, as in `sed -z 's/one\ntwo/new/g' file`. `perl -0777
    -pe` does the same with richer patterns, and `grep -Pzo` searches.

- id: merge-text
  questions:
    - How do I merge two versions of a text file?
    - three-way merge outside git
    - combine the changes from two edited copies
    - interactive diff and merge in the terminal
  answer: >-
    Run `sdiff -o merged.txt a.txt b.txt` to choose each difference, or use `meld`. With the common
    original, `diff3 -m mine original theirs > merged.txt` merges as Git does.

- id: doc-to-text
  questions:
    - How do I convert a Word or RTF file to plain text?
    - doc to txt from the command line
    - turn docx into html in the terminal
    - read an rtf file without a gui
  answer: >-
    Run `libreoffice --headless --convert-to txt file.doc`, or `html` in place of `txt`; it reads RTF and
    DOCX too. `pandoc`, `antiword` and `unrtf` are lighter tools.

- id: table-columns
  questions:
    - How do I line up text in neat columns?
    - view a csv as a table in the terminal
    - align fields of command output
    - pretty print rows and columns in the shell
  answer: >-
    Pipe it through `column -t`, or run `column -t -s, file.csv | less -S` for simple comma-separated data.
    `csvlook`, from `csvkit`, handles quoted fields and draws borders.

- id: word-list
  questions:
    - Where is the system's word list?
    - dictionary file to grep for words
    - /usr/share/dict/words is missing
    - plain text list of english words on linux
  answer: >-
    The word list is `/usr/share/dict/words`, provided by `wamerican` or `wbritish`. Search it with `grep`,
    or with `look PREFIX`.

- id: vim-mouse
  questions:
    - How do I turn the mouse on or off in vim?
    - click to move the cursor in vim
    - selecting with the mouse puts vim in visual mode
    - scroll wheel inside vim
  answer: >-
    Type `:set mouse=a` to turn it on, or `:set mouse=` to turn it off, and put that in `~/.vimrc` to keep
    it. Holding Shift gives you the terminal's own selection.

- id: less-search
  questions:
    - How do I search inside less or a man page?
    - highlight two words at once in less
    - jump to the next match in the pager
    - find an option in a long manual page
  answer: >-
    Type `/word` and Enter, then `n` for the next match and `N` for the previous one. `/one|two` highlights
    both words, and `&word` shows only the matching lines.
