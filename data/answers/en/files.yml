- id: ls-list
  questions:
    - How do I list the files in a folder?
    - what's the linux version of dir
    - see what is in this directory with sizes and dates
    - ls with details
  answer: >-
    Run `ls` for names, or `ls -lh` for permissions, sizes and dates. Give a path to list another folder, as
    in `ls -lh ~/Downloads`.

- id: ls-sort
  questions:
    - How do I sort files by date or size?
    - ls newest first
    - which file in this folder changed last
    - order a directory listing by size
  answer: >-
    Run `ls -lt` for newest first, or `ls -lhS` for largest first. Add `-r` to reverse the order.

- id: cd-change
  questions:
    - How do I change directory in the terminal?
    - go up one folder
    - navigate to my Downloads folder from the command line
    - get back to my home directory
    - how does cd work
    - cd ..
  answer: >-
    Run `cd ~/Downloads` to enter a folder. `cd ..` goes up one level, `cd -` returns to the previous folder
    and `cd` alone goes home.

- id: pwd-where
  questions:
    - How do I see which directory I am in?
    - print current path
    - where am I in the terminal
    - get the full path of a file
    - pwd
  answer: >-
    Run `pwd` to print the current folder. `realpath file.txt` prints a file's full path.

- id: mkdir-create
  questions:
    - How do I create a folder?
    - make a new directory from the terminal
    - create nested directories in one go
    - mkdir with parents
  answer: >-
    Run `mkdir projects`, or `mkdir -p projects/2024/notes` to create the parent folders too. `rmdir
    projects` removes it again while it is empty.

- id: file-exists
  questions:
    - "mkdir: cannot create directory: File exists"
    - "ln: failed to create symbolic link: File exists"
    - it says the folder already exists
    - create a directory only if it is missing
  answer: >-
    Something already has that name; `ls -ld NAME` shows what. If it is the folder that you wanted, carry
    on, and use `mkdir -p` to avoid the message. Otherwise choose another name, or rename the old one first.

- id: touch-create
  questions:
    - How do I create a new file from the terminal?
    - make an empty text file
    - what does touch do
    - need a blank file quickly
  answer: >-
    Run `touch notes.txt` for an empty file, or `nano notes.txt` to create one and type in it. On an
    existing file, `touch` only updates the timestamps.

- id: cp-file
  questions:
    - How do I copy a file?
    - cp syntax
    - duplicate a file under another name in the terminal
    - put a copy of a document in another directory
  answer: >-
    Run `cp -i file.txt ~/Documents/`, or `cp -i file.txt copy.txt` for a new name. `-i` asks before
    overwriting an existing file.

- id: file-backup-copy
  questions:
    - How do I keep a copy of a config file before editing it?
    - make a .bak of a file
    - save the original before I change it
    - put my .bak file back
  answer: >-
    Run `cp -ai FILE FILE.bak`, with `sudo` for system files. To go back, run `cp -ai FILE.bak FILE`, which
    asks before overwriting your edited version.

- id: cp-folder
  questions:
    - How do I copy a folder with everything in it?
    - copy directory recursively
    - "cp: -r not specified; omitting directory"
    - copy a directory and keep permissions and hidden files
    - "cp: omitting directory"
    - does cp keep permissions and ownership
  answer: >-
    Run `cp -ai folder /path/to/destination/`. `-a` copies everything inside and keeps permissions and
    dates, and `-i` asks before overwriting.

- id: cp-cannot-stat
  questions:
    - "cp: cannot stat 'file.txt': No such file or directory"
    - "mv: cannot stat: No such file or directory"
    - what does cannot stat mean
    - cp can't find the file I want to copy
  answer: >-
    "Cannot stat" means that the source isn't at that path. Check with `pwd` and `ls`, mind the capitals,
    and quote names that contain spaces. Names such as `file.txt` in instructions are examples, so use your
    own.

- id: cp-target-missing
  questions:
    - "cp: cannot create regular file: No such file or directory"
    - "mv: target is not a directory"
    - "cp: missing destination file operand after"
    - copy fails because the destination folder doesn't exist
  answer: >-
    The last argument must be the destination, and its folder must exist, so create that with `mkdir -p
    FOLDER`. Put quotes around names with spaces, or they count as several files.

- id: cp-progress
  questions:
    - How do I copy files with a progress bar?
    - cp shows no progress
    - see how far a big copy has got
    - resume an interrupted local copy
  answer: >-
    Run `rsync -ah --info=progress2 source/ destination/`, which overwrites files of the same name in the
    destination. Run it again to continue after an interruption.

- id: copy-verify
  questions:
    - How do I check that a copy is complete?
    - verify that all the files were copied correctly
    - make sure the copied folder matches the original
    - did everything transfer before I remove the source
  answer: >-
    Run `diff -rq ORIGINAL COPY` with the two folders. No output means that they match; otherwise it lists
    each missing or different file. It changes nothing.

- id: mv-move
  questions:
    - How do I move a file to another folder?
    - mv syntax
    - cut and paste a directory in the terminal
    - relocate files from the command line
  answer: >-
    Run `mv -i file.txt ~/Documents/`; it works for folders too. `-i` asks before overwriting anything.

- id: mv-undo
  questions:
    - How do I undo a move?
    - my file disappeared after mv
    - moved files to the wrong folder
    - mv to a directory that didn't exist renamed my file
  answer: >-
    Find the command with `history | tail`, then move the file back with `mv -i NEW OLD`. If the destination
    folder didn't exist, the file was renamed to that name. In Files, Ctrl+Z undoes the last move.

- id: mv-rename
  questions:
    - How do I rename a file or folder?
    - rename from terminal
    - I gave a directory the wrong name
    - change a file's name or extension
  answer: >-
    Run `mv -i oldname newname`; `-i` asks before overwriting an existing file. In the Files app, select it
    and press F2.

- id: rename-bulk
  questions:
    - How do I rename many files at once?
    - batch rename
    - change the extension of all files in a folder
    - replace spaces in file names with underscores
  answer: >-
    Install `rename`, then preview with `rename -n 's/\.jpeg$/.jpg/' *.jpeg` and drop `-n` to apply it. For
    spaces, use `rename -n 's/ /_/g' *`.

- id: rm-file
  questions:
    - How do I delete a file from the terminal?
    - remove a file
    - what's the command to erase a document
    - does rm use the trash
  answer: >-
    `rm file.txt` deletes the file permanently, without using the Trash. Use `gio trash file.txt` if you may
    want it back.

- id: trash-command
  questions:
    - How do I move a file to the Trash from the terminal?
    - safer alternative to rm
    - delete a file so that I can get it back
    - send a folder to the recycle bin with a command
  answer: >-
    Run `gio trash NAME` on a file or folder. To get it back, open Trash in Files, right-click it and choose
    Restore From Trash. It takes up space until the Trash is emptied.

- id: rm-folder
  questions:
    - How do I delete a folder and its contents?
    - remove non-empty directory
    - "rmdir: failed to remove: Directory not empty"
    - "rm: cannot remove: Is a directory"
    - what does rm -rf do
    - rmdir fails because the directory is not empty
  answer: >-
    `rm -r folder` permanently deletes the folder and everything in it, so check the path first. Adding `-f`
    skips all questions. `gio trash folder` moves it to the Trash instead.

- id: rm-contents
  questions:
    - How do I delete everything in a folder but keep the folder?
    - empty a directory without deleting the directory itself
    - clear out a folder's contents, hidden files too
    - remove all the files inside a folder
    - rm * leaves the dotfiles behind
  answer: >-
    Adding `-delete` at the very end of `find /path/to/folder -mindepth 1` permanently deletes everything
    inside, hidden files included, and keeps the folder. Put in your folder's path, and run it without
    `-delete` first to read the list.

- id: rmdir-empty
  questions:
    - How do I remove one empty folder?
    - undo mkdir
    - rmdir usage
    - I created a directory by mistake
  answer: >-
    Run `rmdir FOLDER` with its name. It refuses if anything is inside, so no files can be lost; `ls -A
    FOLDER` shows what is left.

- id: rm-odd-name
  questions:
    - How do I delete a file whose name starts with a dash?
    - rm thinks my filename is an option
    - can't remove a file with weird characters in its name
    - "rm: invalid option"
  answer: >-
    `rm -i ./-name` deletes it permanently; the `./` stops the name being read as an option. For other odd
    characters, type the first letters and press Tab to escape the rest.

- id: rm-old-files
  questions:
    - How do I delete files older than 30 days?
    - clean up old files by age
    - remove backups older than a week
    - find -mtime with -delete
  answer: >-
    Adding `-delete` to the end of `find /path -type f -name '*.log' -mtime +30` permanently deletes every
    match, so run it without that first and read the list. Leave out `-mtime +30` to ignore age.

- id: recover-deleted
  questions:
    - How do I recover a deleted file?
    - undo rm
    - I accidentally removed an important folder
    - undelete files on ext4
    - can I get a deleted folder back afterwards
    - I deleted a file by accident
  answer: >-
    Stop writing to that disk, as new data can overwrite the file, and check the Trash and your backups.
    Otherwise install `testdisk` in a live USB session and run `sudo photorec`, saving to another drive.
    Recovery from an SSD often fails.

- id: recover-photos
  questions:
    - How do I recover deleted photos from an SD card or USB stick?
    - erased the pictures on my camera card
    - formatted my flash drive by accident
    - how to use photorec
    - I deleted a photo by mistake
  answer: >-
    Check the Trash, and save nothing more to that drive, as it can overwrite the photos. Install
    `testdisk`, run `sudo photorec`, pick the card or stick, and save the results to another drive. The
    original file names are lost.

- id: overwritten-file
  questions:
    - Can I get back a file that I overwrote?
    - cp replaced my file with another one
    - saved over a document by mistake
    - mv clobbered an existing file
    - used > instead of >> and lost the contents
  answer: >-
    An overwritten file has no undo. If it is still open in an editor, undo there and save a copy. Otherwise
    look in your backups, your cloud drive's version history, or for an editor's copy such as `name~`.

- id: find-name
  questions:
    - How do I find a file by name?
    - search for a file from the terminal
    - I saved something and don't know where it went
    - find all pdf files in subfolders
    - look for a folder anywhere on the system
  answer: >-
    Run `find ~ -iname '*report*'` to search your home folder, or `sudo find / -iname '*report*'` for
    everywhere. Use `'*.pdf'` for an extension, and add `-type d` for folders only.

- id: locate-fast
  questions:
    - How do I use locate?
    - "locate: command not found"
    - is there a faster file search than find
    - locate doesn't show new files
  answer: >-
    Run `sudo apt install plocate`, then `locate -i filename`. It searches an index that is rebuilt daily;
    `sudo updatedb` refreshes it now.

- id: find-large
  questions:
    - How do I find the largest files?
    - list files over 1GB
    - hunt down huge files on my drive
    - search files by size
  answer: >-
    Run `sudo find / -xdev -type f -size +500M -exec ls -lh {} +` to list files over 500 MB on the system
    partition. It only lists them: `-xdev` stays on that partition and `-exec` shows each size. Use `~` in
    place of `/` for your home folder.

- id: find-recent
  questions:
    - How do I find recently modified files?
    - files changed in the last 24 hours
    - what did I edit today
    - search by modification time
  answer: >-
    Run `find . -type f -mtime -1` for the last 24 hours, or `find . -type f -mmin -30` for the last 30
    minutes.

- id: find-exec
  questions:
    - How do I run a command on every file that find returns?
    - find -exec syntax
    - how to use xargs with spaces in file names
    - apply a command to all matching files recursively
  answer: >-
    Run `find . -name '*.txt' -exec wc -l {} +`, where `{}` stands for the files. With xargs, use `find .
    -name '*.txt' -print0 | xargs -0 wc -l`.

- id: find-duplicates
  questions:
    - How do I find duplicate files?
    - detect identical files
    - I have the same photos copied in several folders
    - dedupe tool
  answer: >-
    Install `fdupes` and run `fdupes -r ~/Pictures`. It lists groups of identical files without changing
    anything.

- id: grep-recursive
  questions:
    - How do I search for text inside files?
    - grep recursively
    - which files contain a certain word
    - find a string in a whole directory tree
  answer: >-
    Run `grep -rn 'some text' .` to search the current folder and everything below it. Add `-i` to ignore
    case, or `-l` to list only the file names.

- id: which-command
  questions:
    - How do I find where a program is installed?
    - path of an executable
    - which binary runs when I type a command
    - where do programs live on linux
  answer: >-
    Run `which python3`, or `type -a python3` to see every match and alias. Most programs are in `/usr/bin`,
    snaps in `/snap/bin` and hand-installed ones in `/usr/local/bin` or `/opt`.

- id: du-folder
  questions:
    - How do I see the size of a folder?
    - directory size in terminal
    - how big is this file or directory
    - du human readable
  answer: >-
    Run `du -sh folder`; it works for a file too. `du -sh * | sort -h` shows everything in the current
    folder, largest last.

- id: count-files
  questions:
    - How do I count the files in a folder?
    - number of files in directory
    - how many items are in here
    - count files recursively
  answer: >-
    Run `find . -type f | wc -l`, which includes subfolders. Use `find . -maxdepth 1 -type f | wc -l` for
    this folder alone.

- id: symlink
  questions:
    - How do I create a symbolic link?
    - ln -s order of arguments
    - make a folder appear in another location
    - how do I see where a symlink points
    - link one directory to another directory
  answer: >-
    Run `ln -s /path/to/target linkname`, with the existing target first. `readlink -f linkname` shows where
    it points, and `unlink linkname` removes only the link.

- id: hardlink
  questions:
    - What is the difference between a hard link and a symbolic link?
    - hard link vs soft link
    - what does ln do without -s
    - Invalid cross-device link
  answer: >-
    A hard link, made with `ln file name`, is a second name for the same data and works only for files on
    one filesystem. A symbolic link, made with `ln -s`, stores a path and breaks if the target moves.

- id: file-type
  questions:
    - How do I tell what type a file is?
    - file has no extension, what is it
    - identify an unknown file
    - check a file's mime type
  answer: >-
    Run `file name`, which inspects the contents rather than the extension. `file --mime-type name` prints
    the MIME type.

- id: file-stat
  questions:
    - How do I see when a file was created or modified?
    - show file timestamps
    - what date was this file last changed
    - file metadata command
  answer: >-
    Run `stat file.txt`. Modify is the last change to its contents, and Birth is when it was created.

- id: tree-view
  questions:
    - How do I show a folder structure as a tree?
    - print directory tree
    - list all subfolders and files recursively
    - "tree: command not found"
  answer: >-
    Run `sudo apt install tree`, then `tree -L 2` to show two levels. `ls -R` lists everything without
    installing anything.

- id: path-spaces
  questions:
    - How do I use a path with spaces in the terminal?
    - "cd: too many arguments"
    - can't enter a folder with a space in its name
    - escape spaces in filename
    - file name has an & in it and the shell chokes
  answer: >-
    Put the name in quotes, as in `cd "My Documents"`, or escape each space, as in `cd My\ Documents`.
    Pressing Tab completes and escapes it for you.

- id: fs-layout
  questions:
    - What are /etc, /var, /usr and /opt for?
    - explain the linux directory structure
    - where is the C drive or Program Files
    - where are config files stored
  answer: >-
    Everything sits under `/`: your files in `/home`, system settings in `/etc`, programs in `/usr` and
    `/opt`, logs and service data in `/var`. Your own settings are mostly in `~/.config`. See `man hier`.

- id: path-symbols
  questions:
    - What do ~ and ./ mean in a path?
    - what is the tilde in the terminal
    - absolute vs relative path
    - what does dot dot mean
  answer: >-
    `~` is your home folder, `.` is the current folder and `..` is its parent. A path that starts with `/`
    is absolute; others are relative to where you are.

- id: tmp-folder
  questions:
    - When is /tmp cleaned?
    - my files in /tmp disappeared after reboot
    - where should temporary files go
    - create a temp file in a script
  answer: >-
    Ubuntu empties `/tmp` at every boot, so anything left there is lost; `/var/tmp` survives reboots. In
    scripts, get a safe temporary name with `mktemp` or `mktemp -d`.

- id: checksum
  questions:
    - How do I get the checksum of a file?
    - sha256 or md5 of a file
    - check that a download isn't corrupted
    - compute file hash
  answer: >-
    Run `sha256sum file` and compare the result with the published value; `md5sum file` works the same way.
    With a list of sums, run `sha256sum -c SHA256SUMS --ignore-missing`.

- id: tar-extract
  questions:
    - How do I extract a tar.gz file?
    - untar
    - unpack a .tar.xz or .tar.bz2
    - open a tgz into a specific folder
    - I downloaded a tarball, how do I get the files out
    - unpack a tgz or tbz
    - untar into a specific directory
  answer: >-
    Run `tar -xf archive.tar.gz`, which overwrites files of the same name. The same command handles .tar,
    .tar.xz and .tar.bz2. Add `-C folder` to extract into an existing folder.

- id: tar-create
  questions:
    - How do I create a tar.gz archive?
    - compress a folder with tar
    - bundle a directory into one file
    - make a tarball but exclude a subfolder
  answer: >-
    Run `tar -czf archive.tar.gz folder`, with the archive's name first. To skip something, put
    `--exclude=node_modules` before the folder name.

- id: tar-leading-slash
  questions:
    - "tar: Removing leading / from member names"
    - is the leading slash message from tar an error
    - my tarball contains the whole path
    - make a tar without the parent directories
  answer: >-
    Tar's note about the leading slash is harmless: it stores relative paths so that extracting can't
    replace the originals by surprise. To leave out the parent folders, use `tar -czf archive.tar.gz -C
    /parent folder`.

- id: archive-list
  questions:
    - How do I see what is in an archive without extracting it?
    - list tar contents
    - peek inside a zip
    - get just one file out of a tarball
  answer: >-
    Run `tar -tf archive.tar.gz` or `unzip -l archive.zip`. To extract one file, add its listed path: `tar
    -xf archive.tar.gz path/to/file`.

- id: zip-extract
  questions:
    - How do I unzip a file?
    - extract zip in terminal
    - "unzip: command not found"
    - unpack a .zip into another directory
  answer: >-
    Run `unzip archive.zip`, adding `-d folder` to choose where it goes. If the command is missing, run
    `sudo apt install unzip`.

- id: zip-create
  questions:
    - How do I zip a folder?
    - create zip from the command line
    - compress files to send to a windows user
    - put several files in one .zip
  answer: >-
    Run `zip -r archive.zip folder`. Check the result with `unzip -l archive.zip`.

- id: rar-extract
  questions:
    - How do I extract a RAR file?
    - unrar on ubuntu
    - can't open a .rar archive
    - unpack a multi-part rar
  answer: >-
    Run `sudo apt install unrar`, from the multiverse repository, then `unrar x archive.rar`. For a
    multi-part archive, name only the first part.

- id: 7z-extract
  questions:
    - How do I open a 7z file?
    - 7zip on ubuntu
    - extract a .7z archive
    - "7z: command not found"
  answer: >-
    Run `sudo apt install p7zip-full`, then `7z x archive.7z`. Create one with `7z a archive.7z folder`.

- id: archive-password
  questions:
    - How do I make a password-protected archive?
    - encrypted zip
    - compress a folder and lock it with a password
    - 7z with password
  answer: >-
    Install `p7zip-full` and run `7z a -p -mhe=on secret.7z folder`, which asks for a password and hides the
    file names too. `zip -er secret.zip folder` is more compatible but weakly encrypted.

- id: archive-password-open
  questions:
    - How do I extract a password-protected archive?
    - unzip a file that has a password
    - open an encrypted 7z
    - unzip says incorrect password
  answer: >-
    Install `p7zip-full` and run `7z x archive.zip` with your file's name; it asks for the password and
    handles AES zips, which `unzip` can't. A forgotten password cannot be reset.

- id: gz-extract
  questions:
    - How do I decompress a .gz file?
    - gunzip
    - unpack a single .xz or .bz2 file
    - read a gzipped log without extracting it
  answer: >-
    Run `gunzip -k file.gz`, where `-k` keeps the original; `unxz` and `bunzip2` work alike. `zless file.gz`
    reads it without unpacking.

- id: tar-not-gzip
  questions:
    - "gzip: stdin: not in gzip format"
    - "tar: This does not look like a tar archive"
    - End-of-central-directory signature not found
    - my archive won't extract, unexpected end of file
  answer: >-
    Run `file archive.tar.gz` to see what it really is. It is often an HTML error page or an incomplete
    download, so download it again; for another tar format, use plain `tar -xf`.

- id: tar-cannot-open
  questions:
    - "tar: Cannot open: No such file or directory"
    - "tar: Error is not recoverable: exiting now"
    - "unzip: cannot find or open archive.zip"
    - tar can't find the archive I downloaded
  answer: >-
    The archive is probably not in the current folder, or has another name; the first error line says why.
    Run `cd ~/Downloads` and `ls`, then type the start of its name and press Tab.

- id: split-file
  questions:
    - How do I split a large file into parts?
    - break a big file into chunks
    - file too big to upload in one piece
    - join split pieces back together
  answer: >-
    Run `split -b 1G big.iso part_`. Join the pieces again with `cat part_* > joined.iso`.

- id: download-file
  questions:
    - How do I download a file from the terminal?
    - wget or curl a url to disk
    - resume an interrupted download
    - fetch a link on a server with no browser
  answer: >-
    Run `wget https://example.com/file.zip` or `curl -LO https://example.com/file.zip`. `wget -c` with the
    same address resumes an interrupted download.

- id: ls-hidden
  questions:
    - How do I list hidden files in the terminal?
    - show dotfiles with ls
    - ls doesn't show my .config folder
    - how do I hide a file
  answer: >-
    Run `ls -a`, or `ls -la` for details. Any name that starts with a dot is hidden, so renaming a file that
    way hides it.

- id: files-trouble
  questions:
    - Why can't I copy, move or delete this file?
    - error when moving folders around
    - cp gives an error and I don't get why
    - trouble accessing some of my files
  answer: >-
    What is the exact error, and where is the file? `ls -ld` on it and on its folder shows whether
    permissions are the cause, and `df -h` whether the disk is full.

- id: rm-busy
  questions:
    - "rm: cannot remove: Device or resource busy"
    - can't delete a folder because it is busy
    - rmdir says device or resource busy
    - can't get rid of .nfs or .fuse_hidden files
  answer: >-
    A busy folder is usually a mount point, and deleting inside it erases the mounted drive's files. Check
    with `findmnt FOLDER` and unmount it first. `.nfs` and `.fuse_hidden` files vanish once the program
    using them is closed.

- id: filename-invalid
  questions:
    - Why does copying to my USB drive say Invalid argument?
    - Invalid filename when copying to fat or exfat
    - can't copy files with a colon in the name to a stick
    - Filesystem does not support symbolic links
  answer: >-
    FAT and exFAT drives can't store links, or names with characters such as `:`, `?`, `*` and `"`. Rename
    those files, or pack them with `tar -czf archive.tar.gz FOLDER` and copy the archive.

- id: archive-trouble
  questions:
    - Why won't this archive extract?
    - An error occurred while extracting files
    - "tar: Unexpected EOF in archive"
    - unzip says End-of-central-directory signature not found
  answer: >-
    An archive that won't extract is often an incomplete download, so compare its size or checksum, and run
    `file NAME` to see its real format. Also check free space and write access. What is the exact error?

- id: mv-contents-up
  questions:
    - How do I move everything in a folder up one level?
    - move a directory's contents to its parent
    - mv * skips the hidden files
    - copy what's inside a folder but not the folder itself
  answer: >-
    Inside the folder, run `mv -i * ..`; run `shopt -s dotglob` first to include hidden files. To copy the
    contents instead, use `cp -ai folder/. destination/`.

- id: flatten-folders
  questions:
    - How do I move files out of many subfolders into one folder?
    - flatten a directory tree
    - collect all mp3s from subdirectories in one place
    - find files by extension and move them
  answer: >-
    Run `find source -type f -name '*.mp3' -exec mv -n -t destination {} +`, with an existing destination.
    `-n` leaves a file where it is if its name is already taken.

- id: merge-folders
  questions:
    - How do I merge two folders?
    - "mv: cannot move, Directory not empty"
    - copy only the files that are missing from the other folder
    - skip existing files when copying
  answer: >-
    Run `rsync -av --ignore-existing source/ destination/`, which adds the missing files and leaves existing
    ones alone. Add `-n` to preview it.

- id: copy-exclude
  questions:
    - How do I copy a folder but leave some things out?
    - cp everything except one subdirectory
    - rsync exclude syntax
    - skip certain file types while copying
  answer: >-
    Run `rsync -av --exclude='cache/' --exclude='*.tmp' source/ destination/`, which overwrites files of the
    same name. Patterns are relative to the source; add `-n` to preview.

- id: rsync-explained
  questions:
    - What do rsync's trailing slash and dry run do?
    - rsync created an extra nested directory
    - test an rsync command without copying anything
    - is my rsync command right
  answer: >-
    `source/` copies the folder's contents, while `source` copies the folder itself. `-n`, or `--dry-run`,
    with `-v` lists what would be copied and changes nothing.

- id: rsync-partial-error
  questions:
    - "rsync error: some files/attrs were not transferred (see previous errors) (code 23)"
    - "rsync warning: some files vanished before they could be transferred (code 24)"
    - what is rsync exit code 23
    - find which files rsync failed on
  answer: >-
    Code 23 means that some files or their permissions weren't copied. Run it again with `2> errors.txt` at
    the end and read that file; unreadable files and FAT drives are the usual causes. Code 24, for files
    that vanished meanwhile, is normally harmless.

- id: rm-pattern
  questions:
    - How do I delete all files with a certain extension?
    - remove every file starting with some prefix
    - recursively get rid of all .tmp files
    - delete the files that find lists
    - remove all files with a certain extension recursively
    - find and delete matching files
  answer: >-
    Adding `-delete` at the very end of `find . -type f -name '*.tmp'` permanently deletes every match,
    subfolders included, so run it without that first and read the list.

- id: rm-except
  questions:
    - How do I delete everything except certain files?
    - remove all but one file in a directory
    - keep only the jpgs and remove the rest
    - rm with an exception
  answer: >-
    Adding `-delete` at the end of `find . -type f ! -name '*.jpg'` permanently deletes every other file,
    subfolders included, so read the list first. `! -path './keep/*'` spares a folder.

- id: rm-empty-folders
  questions:
    - How do I find and remove empty folders?
    - delete empty directories recursively
    - clean out empty subfolders
  answer: >-
    `find . -type d -empty` lists empty folders, and adding `-delete` at the end deletes them. Use `-type f`
    for empty files.

- id: find-empty
  questions:
    - How do I find empty files or folders?
    - list zero byte files
    - show which directories are empty
    - check whether a folder has nothing in it
  answer: >-
    Run `find . -type f -empty` for empty files, or `find . -type d -empty` for empty folders. Both only
    list them.

- id: rm-by-inode
  questions:
    - How do I delete or rename a file with unreadable characters in its name?
    - file shows in ls but rm says it doesn't exist
    - invalid encoding in a folder name
    - can't type this weird filename
  answer: >-
    Get its number with `ls -li`, then run `find . -maxdepth 1 -inum NUMBER -exec mv -i {} fixed \;` to give
    it a plain name. `convmv` repairs wrongly encoded names in bulk.

- id: rm-huge-folder
  questions:
    - How do I delete a folder with millions of files?
    - rm takes hours on a huge directory
    - fastest way to empty a giant folder
  answer: >-
    `find /path/to/folder -type f -delete` permanently deletes the files without building a list, so check
    the path first. It can still take hours; `df -i` shows the progress.

- id: file-empty
  questions:
    - How do I empty a file without deleting it?
    - clear the contents of a log file
    - truncate a file to zero bytes
    - wipe a text file but keep it there
  answer: >-
    `truncate -s 0 file.log` permanently erases the contents and keeps the file, its owner and its
    permissions. Put `sudo` in front for system logs.

- id: mkdir-many
  questions:
    - How do I create many numbered folders at once?
    - mkdir with a range of numbers
    - make directories 001 to 200
    - brace expansion for several folder names
  answer: >-
    Run `mkdir name{1..9}`, or `mkdir {001..200}` for leading zeros. For a list of names, use `mkdir
    {docs,photos,music}`.

- id: file-size
  questions:
    - How do I see a file's size in the terminal?
    - ls sizes in megabytes
    - human readable file size
    - exact number of bytes in a file
  answer: >-
    Run `ls -lh file` for a readable size, or `stat -c %s file` for bytes. For a folder's total, use `du -sh
    folder`.

- id: ls-long-explained
  questions:
    - What do the columns of ls -l mean?
    - what's the + after the permissions in ls
    - show permissions and owner of files in the terminal
    - what does drwxr-xr-x at the start of a listing mean
  answer: >-
    The columns of `ls -l` are type and permissions, link count, owner, group, size, date and name. A
    leading `d` is a folder and `l` a link; a trailing `+` means an ACL, shown by `getfacl`.

- id: ls-to-file
  questions:
    - How do I save a list of file names to a text file?
    - directory listing with full paths
    - export all filenames in a folder
    - list every file recursively into a txt
  answer: >-
    Run `find "$PWD" -type f > ~/list.txt` for full paths including subfolders, or `ls > ~/list.txt` for
    plain names. Either overwrites an existing `list.txt`.

- id: ls-only-folders
  questions:
    - How do I list only the folders?
    - ls directories without files
    - show just regular files, no subdirectories
    - exclude directories from find results
  answer: >-
    Run `ls -d */` for folders only. With `find`, add `-type d` for folders, `-type f` for files or `-type
    l` for links.

- id: file-timestamps
  questions:
    - How do I see or change exact file times?
    - ls with seconds in the timestamp
    - set a file's modification date
    - access time isn't updated when I read a file
  answer: >-
    `ls -l --full-time` shows exact times, and `touch -d '2024-01-31 12:00' file` sets them. Access times
    update only about once a day, because drives are mounted with `relatime`.

- id: find-date-range
  questions:
    - How do I find files changed between two dates?
    - files modified around a certain time
    - search for files newer than a given date
    - how does find -mtime count
  answer: >-
    Run `find . -type f -newermt '2024-01-31 21:00' ! -newermt '2024-01-31 22:00'`. `-mtime` counts days and
    `-mmin` minutes, with `-N` meaning less than and `+N` more than.

- id: find-errors
  questions:
    - Why does find say missing argument to -exec?
    - "find: paths must precede expression"
    - my find command has a syntax error
    - find floods me with Permission denied
  answer: >-
    End `-exec` with `{} \;`, including the space, and quote patterns, as in `-name '*.txt'`. Add
    `2>/dev/null` to hide folders that you can't read.

- id: find-by-owner
  questions:
    - How do I find files owned by a certain user?
    - search for files by permission
    - list root-owned files in my home
    - find all executables in a folder
  answer: >-
    Run `find /path -user alice`, or `find ~ ! -user $USER` for files that aren't yours. `find . -type f
    -executable` finds programs, and `-perm 777` matches an exact mode.

- id: locate-vs-find
  questions:
    - What is the difference between locate and find?
    - locate still shows files I deleted
    - locate misses my new files
    - refresh the locate database
  answer: >-
    `locate` searches a daily index, so it is fast but can be out of date; `sudo updatedb` refreshes it.
    `find` searches the disk itself, which is slower but always current.

- id: symlink-target
  questions:
    - How do I see where a symbolic link points?
    - is this file a symlink or the real one
    - resolve a link to its actual path
    - check if something is a soft link
  answer: >-
    Run `ls -l name`: a link starts with `l` and shows `-> target`. `readlink -f name` prints the final,
    full path.

- id: symlink-remove
  questions:
    - How do I remove or change a symbolic link?
    - delete a symlink without touching the target
    - undo ln -s
    - repoint a link to another folder
  answer: >-
    `unlink linkname`, with no trailing slash, deletes only the link and leaves its target alone. To repoint
    an existing link, run `ln -sfn /new/target linkname`.

- id: symlink-broken
  questions:
    - Why is my symbolic link broken?
    - ln -s made a red link that goes nowhere
    - Too many levels of symbolic links
    - what happens to symlinks when the target drive is unmounted
  answer: >-
    The link's target doesn't exist at the stored path; a relative path is read from the link's own folder,
    so recreate it with a full one. It works again once the target returns. `find . -xtype l` lists broken
    links.

- id: symlink-copy
  questions:
    - Do cp, tar and scp follow symbolic links?
    - tar stores the link rather than the file
    - copy the real files behind symlinks
    - keep symlinks intact when copying
  answer: >-
    `cp -a`, `rsync -a` and `tar` keep links as links; add `-L` to the first two, or `-h` to tar, to copy
    the real files. `scp -r` always follows links.

- id: tilde-backup-files
  questions:
    - What are the files ending in ~ or .save?
    - duplicate files with a tilde at the end
    - where do .swp files come from
    - editor leaves backup copies everywhere
  answer: >-
    Such files are editors' backups: `name~` is the previous version, while `.save` from nano and `.swp`
    from vim hold work from an interrupted session. They can go once the real file is fine.

- id: gvfs-path
  questions:
    - Where are network shares from the file manager mounted?
    - path of my smb share in the terminal
    - what is the .gvfs folder
    - other programs can't see the share I connected to
  answer: >-
    Look in `/run/user/$UID/gvfs/`, which older releases called `~/.gvfs`. It is a live view of the remote
    files, readable only by you, so don't try to clear it out.

- id: cd-other-drive
  questions:
    - How do I get to another drive in the terminal?
    - cd to my second partition
    - "where is the C: or D: drive on the command line"
    - cd /dev/sdb1 says not a directory
  answer: >-
    Drives appear as folders once mounted, usually in `/media/$USER/`. Click the drive in Files to mount it,
    find its path with `lsblk`, and `cd` there.

- id: file-which-disk
  questions:
    - How do I tell which partition a file is on?
    - what filesystem holds this directory
    - is my home folder on the ssd
    - find the mount point for a path
  answer: >-
    Run `df -hT /path/to/file`, which shows the device, filesystem type and mount point. `findmnt -T
    /path/to/file` adds the mount options.

- id: config-location
  questions:
    - Where does a program keep its configuration files?
    - can't find the config file for an app I installed
    - where are application settings saved
    - is there a registry on linux
  answer: >-
    There is no single registry: your settings are in `~/.config` or another hidden folder at home, and
    system-wide ones in `/etc`. `dpkg -L PACKAGE | grep /etc` lists those. Which program is it?

- id: file-unknown-open
  questions:
    - How do I open a file of an unknown type?
    - no application installed for this file
    - what program opens this extension
    - downloaded a file and ubuntu doesn't know what to do with it
  answer: >-
    Run `file NAME` to see what it really is, then `apt search` that format for a program. What is its
    extension, and where did it come from?

- id: extract-many
  questions:
    - How do I extract many archives at once?
    - unzip all zip files in a folder
    - unzip *.zip says filename not matched
    - batch unpack rar or 7z files
  answer: >-
    Use a loop: `for f in *.zip; do unzip "$f" -d "${f%.zip}"; done` gives each its own folder. For other
    formats, put `7z x "$f"` or `unrar x "$f"` in the loop.

- id: join-parts
  questions:
    - How do I join .001 and .002 files?
    - hjsplit for linux
    - extract a multi-part archive
    - download came as r00 r01 r02 pieces
  answer: >-
    Join plain pieces with `cat name.0?? > joined`. For split archives, keep all the parts together and
    extract just the first, as in `7z x name.7z.001` or `unrar x name.rar`.

- id: archive-other
  questions:
    - How do I extract an ace, cab or other unusual archive?
    - Archive type not supported
    - unpack a cpio or zst file
    - one tool that extracts any compressed format
  answer: >-
    Install `unar` and run `unar FILE`, which handles most formats. Specific tools include `unace`,
    `cabextract`, `unzstd` and `cpio -idv < file.cpio`.

- id: archive-choose
  questions:
    - Which archive format should I use?
    - gzip vs bzip2 vs xz
    - best compression for sending files
  answer: >-
    Use zip for Windows users, though 7-Zip opens tar files too. On Linux, `.tar.gz` keeps permissions and
    is quick, while `.tar.xz` is smaller but slower. Videos and photos barely shrink.

- id: archive-open-windows
  questions:
    - How do I open my archive on Windows?
    - extract a 7z file on a windows pc
    - windows can't open my password-protected archive
    - can windows open tar.gz
  answer: >-
    In Windows, right-click a zip and choose Extract All. Current Windows 11 also opens `.7z` and `.tar.gz`;
    for older versions, or an archive with a password, install 7-Zip from 7-zip.org.

- id: tar-hangs
  questions:
    - Why does tar just hang?
    - tar -t archive sits there doing nothing
    - Refusing to read archive contents from terminal
    - what do the letters in tar xvzf mean
  answer: >-
    Tar needs `f` right before the archive's name, as in `tar -tf file.tar.gz`; otherwise it waits for
    input. `x` extracts, `c` creates, `t` lists, `v` shows names and `z` means gzip.

- id: gzip-compress
  questions:
    - How do I compress a single file or a command's output?
    - gzip a log file
    - pipe stdout into a compressed file
    - make an xz or bz2 file
  answer: >-
    Run `gzip -k file`, where `-k` keeps the original; `xz` and `bzip2` work alike. For output, use `command
    | gzip > out.gz`, with no need for tar.

- id: zip-large
  questions:
    - How do I unzip a very large or stubborn zip file?
    - unzip fails on archives over 4GB
    - unsupported compression method 99
    - need PK compat. v5.1
  answer: >-
    Install `p7zip-full` and run `7z x archive.zip`, which copes with large and AES-encrypted zips. Extract
    to a drive that isn't FAT32, as that limits files to 4 GB.

- id: wget-recursive
  questions:
    - How do I download a whole website or web folder?
    - wget everything in a directory
    - grab all the images from a site
    - mirror a site for offline reading
  answer: >-
    Run `wget -r -np -k https://example.com/folder/`, where `-np` keeps it inside that folder. Add `-A
    png,jpg` for certain types only, or `-p` to include what pages need.

- id: wget-list
  questions:
    - How do I download a list or series of URLs?
    - wget links from a text file
    - fetch numbered files 1 to 100
    - batch download from the command line
  answer: >-
    Put one address per line in a file and run `wget -i urls.txt`. For a numbered series, use `wget
    https://example.com/file{1..100}.jpg`.

- id: wget-output
  questions:
    - Where does wget save files, and how do I change that?
    - wget to stdout
    - download with a different filename
    - can't find what I fetched with wget
  answer: >-
    `wget` saves in the current folder. `-P folder` picks another, `-O name` sets the name, overwriting any
    such file, and `wget -qO- URL` prints it instead. Quote addresses that contain `&`.

- id: download-manager
  questions:
    - Is there a download manager for Ubuntu?
    - something like IDM that resumes
    - big downloads keep breaking halfway
    - multi-connection downloader
  answer: >-
    Install `uget` for a graphical one, or `aria2` and run `aria2c -c -x 4 URL`. Plain `wget -c URL` also
    resumes an interrupted download.

- id: file-who-deleted
  questions:
    - Is there a log of who deleted or changed a file?
    - files went missing, can I see what removed them
    - audit access to a directory
    - track which user modifies a file
  answer: >-
    File changes aren't logged by default, though shell history and `/var/log/auth.log` may show commands.
    To record it from now on, install `auditd`, run `sudo auditctl -w /path -p wa` and read `sudo ausearch
    -f /path`.

- id: file-of-size
  questions:
    - How do I create a file of a given size?
    - make a 1GB dummy file
    - generate a test file full of random data
    - big empty file for testing
  answer: >-
    Run `fallocate -l 1G test.bin` with a new name. For random contents, `head -c 100M /dev/urandom >
    test.bin` creates or overwrites it.

- id: rename-case
  questions:
    - How do I make file names lower case or add a prefix?
    - strip certain characters from all filenames
    - add .bak to the name of every file
    - put a word in front of each filename
  answer: >-
    With the `rename` package, `rename -n 'y/A-Z/a-z/' *` previews lower-casing; drop `-n` to apply it. Use
    `'s/^/prefix-/'` for a prefix, `'s/$/.bak/'` for a suffix or `'s/#//g'` to remove a character.

- id: disc-catalogue
  questions:
    - Is there a program to catalogue files on my discs and external drives?
    - searchable index of my dvds
    - keep track of which backup disk holds a file
    - search offline drives by filename
  answer: >-
    Save a listing of each with `find /media/$USER/DISC > ~/disc-01.txt`. Then `grep -i name ~/disc-*.txt`
    tells you which disc holds a file.

- id: find-not
  questions:
    - How do I find files that don't match a pattern?
    - inverse search with find
    - list everything except one extension
    - exclude a name from find results
  answer: >-
    Put `!` before the test, as in `find . -type f ! -iname '*.mp3'`. Repeat it to exclude more, or use `!
    -path './cache/*'` to leave out a folder.

- id: find-several
  questions:
    - How do I find files with any of several extensions?
    - find jpg or png in one command
    - use OR in the find command
    - search for multiple name patterns at once
  answer: >-
    Join the tests with `-o` inside escaped brackets: `find . -type f \( -iname '*.jpg' -o -iname '*.png'
    \)`.

- id: mv-first-n
  questions:
    - How do I move only the first hundred files of a folder?
    - move files in batches
    - take a fixed number of files out of a directory
    - split a huge directory into smaller ones
  answer: >-
    Run `find . -maxdepth 1 -type f -print0 | head -zn 100 | xargs -0r mv -n -t /destination`. Add `sort -z
    |` before `head` to take them in name order.

- id: rm-no-prompt
  questions:
    - How do I delete files without being asked each time?
    - rm keeps asking remove write-protected regular file
    - skip the confirmation for every file in rm
  answer: >-
    `rm -f FILES` deletes permanently without asking, and `rm -rf FOLDER` does so for a whole folder, so
    check the path with `ls` first. Use `-i` instead to be asked about each.

- id: rm-ask
  questions:
    - How do I get a confirmation before files are removed?
    - make rm ask before deleting
    - protect myself from an accidental rm
    - alias rm to rm -i
  answer: >-
    `rm -i FILES` asks before deleting each file, and `-I` asks once for a larger batch. To make that the
    default, add `alias rm='rm -I'` to `~/.bashrc` and open a new terminal. `-f` still skips the question.

- id: sparse-copy
  questions:
    - How do I copy a sparse file without expanding it?
    - disk image looks huge but uses little space
    - ls and du disagree about an img file
    - keep the holes when copying a vm image
  answer: >-
    Use `cp --sparse=always`, `rsync -S` or `tar -S`, onto a filesystem that supports holes, such as ext4.
    `du -h FILE` shows the space that it really needs.

- id: tar-ownership
  questions:
    - How do I control who owns the files that tar extracts?
    - "tar: Cannot change ownership to uid"
    - untarred files belong to the wrong user
    - keep permissions when unpacking a tarball
  answer: >-
    As root, tar restores the archive's owners; add `--no-same-owner` to own the files yourself, as ordinary
    users do. `-p` keeps the exact permissions, and `--numeric-owner` keeps the original IDs.

- id: rsync-no-perms
  questions:
    - How do I stop rsync from setting permissions and owners?
    - "rsync chown failed: Operation not permitted"
    - rsync errors about permissions on nfs or fat
    - sync only contents and times
  answer: >-
    Use `rsync -rt` instead of `-a`, or add `--no-perms --no-owner --no-group` after `-a`. For a FAT drive,
    also add `--modify-window=2`.

- id: filename-encoding
  questions:
    - How do I fix file names with the wrong encoding?
    - file names show question marks
    - invalid encoding after copying from windows
    - japanese or accented filenames are garbled
  answer: >-
    Install `convmv` and preview with `convmv -r -f cp1252 -t utf8 FOLDER`, using the original encoding,
    such as `cp932` for Japanese; add `--notest` to rename. For a FAT drive or share, mount with
    `iocharset=utf8`.

- id: symlink-permissions
  questions:
    - Why does a symbolic link show lrwxrwxrwx?
    - symlink has 777 permissions
    - chmod and umask don't affect my link
    - change the owner of a symlink itself
  answer: >-
    Every link shows `lrwxrwxrwx`: Linux ignores a link's own mode and uses the target's permissions.
    `chmod` changes the target, while `chown -h` changes the link's owner.

- id: folder-mtime
  questions:
    - When does a folder's modification time change?
    - directory date didn't update after editing a file
    - does mtime propagate to parent folders
    - difference between mtime, ctime and atime
  answer: >-
    A folder's time changes only when something directly inside is created, deleted or renamed, not when a
    file's contents or deeper folders change. For files, mtime records content changes, ctime also metadata
    changes, and atime reads.

- id: download-range
  questions:
    - How do I download only part of a file?
    - fetch a byte range over http
    - get the first megabyte of a url
    - curl range request
  answer: >-
    Run `curl -r 0-999999 -o part URL` with the first and last byte that you want. The server must support
    ranges, or it sends the whole file.

- id: midnight-commander
  questions:
    - Is there a file manager for the terminal?
    - how do I use midnight commander
    - connect to a remote machine in mc
    - norton commander for the console
  answer: >-
    Install `mc`: Tab switches panes, F5 copies and F10 quits. `cd sh://user@host` opens a remote machine,
    and a plain `cd` returns to your local home. `ranger` and `nnn` are alternatives.

- id: dd-about
  questions:
    - What does the dd command do?
    - what do if and of mean in dd
    - does dd copy files or raw blocks
    - send dd's output to a pipe
  answer: >-
    `dd` copies raw bytes from `if=` to `of=`, and overwrites the target without asking. It knows nothing of
    the files inside a disk. Leave out `of=` to write to standard output, for a pipe.
