- id: sudo-run
  questions:
    - How do I run a command as administrator?
    - what is sudo
    - this says it must be run as root
    - run something with admin rights
  answer: >-
    Put `sudo` in front, as in `sudo apt update`, and enter your own password. `sudo !!` repeats the
    previous command as root.

- id: root-shell
  questions:
    - How do I become root?
    - get a root shell
    - "su: Authentication failure"
    - switch to superuser in the terminal
  answer: >-
    Run `sudo -i` and enter your own password; type `exit` when you are done. Plain `su` fails because
    Ubuntu's root account has no password.

- id: root-password
  questions:
    - What is the default root password?
    - set a password for root
    - I was never asked for a root password during install
    - setup never asked me for a root password
    - how do I enable the root account
  answer: >-
    Ubuntu has no root password: root is locked, and you use `sudo` with your own password. If you really
    need one, set it with `sudo passwd root`, and lock it again with `sudo passwd -l root`.

- id: passwd-change
  questions:
    - How do I change my password?
    - update login password from terminal
    - I want a new sudo password
    - passwd command
  answer: >-
    Run `passwd`, then enter your current password and the new one twice. Logging in and `sudo` use this
    same password.

- id: passwd-other
  questions:
    - How do I reset another user's password?
    - set someone else's password as admin
    - a user on my server forgot their password
    - force a user to change password at next login
  answer: >-
    Run `sudo passwd alice`. To make them choose a new one at the next login, also run `sudo passwd -e
    alice`.

- id: passwd-forgot
  questions:
    - I forgot my password, how do I reset it?
    - locked out of my own account
    - lost the admin password and can't log in
    - reset password from recovery mode
    - a relative forgot her ubuntu password and we want to keep the files
  answer: >-
    Hold Shift or tap Esc at boot, choose Advanced options, recovery mode, then root. Run `mount -o
    remount,rw /` and `passwd yourname`, with the account's name, then reboot; your files stay. Saved
    keyring passwords and an encrypted home or disk still need the old password.

- id: passwd-invisible
  questions:
    - Why does nothing appear when I type my password in the terminal?
    - sudo won't let me type my password
    - keyboard seems dead at the password prompt
    - no asterisks when entering password
  answer: >-
    The terminal normally shows nothing while you type a password. Type it anyway and press Enter.

- id: passwd-token
  questions:
    - "passwd: Authentication token manipulation error"
    - can't change password in recovery mode
    - passwd says password unchanged
    - setting a new password fails with a token error
  answer: >-
    Either the current password was mistyped or the filesystem is read-only or full. In recovery mode, run
    `mount -o remount,rw /` and try again; check the space with `df -h /`.

- id: passwd-expiry
  questions:
    - How do I make a password expire?
    - check password expiry date
    - set maximum password age
  answer: >-
    Run `sudo chage -M 90 alice` to require a change every 90 days, or use `-M -1` for never. `sudo chage -l
    alice` shows the dates.

- id: passwd-never-expire
  questions:
    - How do I turn off password expiry?
    - stop an account's password from expiring
    - undo chage -M
    - You are required to change your password immediately (password expired)
  answer: >-
    If it has already expired, enter the old password and choose a new one when asked. Then run `sudo chage
    -M -1 NAME` to stop it expiring, and check with `sudo chage -l NAME`.

- id: user-add
  questions:
    - How do I add a new user?
    - create an account from the command line
    - give another person their own login
    - adduser vs useradd
  answer: >-
    Run `sudo adduser alice` with the new name in place of `alice`. It asks for a password and creates the
    home folder; the lower-level `useradd` does neither by default. For admin rights, also run `sudo usermod
    -aG sudo alice`.

- id: user-exists
  questions:
    - "adduser: The user 'alice' already exists."
    - "useradd: user already exists"
    - adduser says the group already exists
    - can't recreate an account that I removed
  answer: >-
    Check with `id NAME`; if the account exists, use it or choose another name. If only a group of that name
    is left over, run `sudo adduser --ingroup NAME NAME`.

- id: user-needs-root
  questions:
    - "adduser: Only root may add a user or group to the system."
    - "useradd: Permission denied."
    - "usermod: cannot lock /etc/passwd; try again later."
    - "groupadd: cannot lock /etc/group"
  answer: >-
    Changing accounts needs `sudo` in front of the command. If it still can't lock the file, the disk is
    full or read-only; in recovery mode, run `mount -o remount,rw /` first.

- id: user-bad-name
  questions:
    - "adduser: Please enter a username matching the regular expression"
    - "useradd: invalid user name"
    - can a login name have capitals or a dot
    - which characters are allowed in a username
  answer: >-
    Start a user name with a lower-case letter, and use only lower-case letters, digits, `-` and `_`.
    Capitals and spaces belong in the full name, which `adduser` asks for separately.

- id: user-delete
  questions:
    - How do I delete a user?
    - remove an account and its home folder
    - get rid of an old login
    - userdel
  answer: >-
    `sudo deluser --remove-home alice` removes the account and permanently deletes its home folder; `alice`
    is an example name. Leave out `--remove-home` to keep the files.

- id: user-delete-keep
  questions:
    - How do I remove a user but keep their files?
    - delete an account and leave the home folder
    - deluser without --remove-home
    - keep her files when removing the login
  answer: >-
    Run `sudo deluser NAME`, which leaves `/home/NAME` in place. Then take the files over with `sudo chown
    -R $USER: /home/NAME`, or a later account could get the same ID and own them.

- id: user-sudo
  questions:
    - How do I give a user sudo rights?
    - make someone an administrator
    - add user to sudoers
    - grant admin privileges
  answer: >-
    Run `sudo usermod -aG sudo alice`, with the real user name in place of `alice`; it takes effect at their
    next login. Undo it with `sudo deluser alice sudo`.

- id: sudo-check-rights
  questions:
    - How do I check who has sudo rights?
    - list all administrators
    - does this user have sudo
    - test that sudo works for the new account
    - what am I allowed to run with sudo
  answer: >-
    `getent group sudo` lists the administrators, and `sudo -l -U NAME` shows one user's rights, including
    those from sudoers files. As that user, `sudo whoami` should print `root`.

- id: not-in-sudoers
  questions:
    - user is not in the sudoers file. This incident will be reported
    - I lost my sudo rights
    - removed myself from the admin group by accident
    - sudo says I'm not allowed to run it
    - not in the sudoers file
    - alice is not in the sudoers file.
    - Sorry, user may not run sudo on this host
  answer: >-
    Have an administrator run `sudo usermod -aG sudo yourname`, with your user name, then log out and back
    in; it doesn't apply until you do. If there is no other administrator, boot into recovery mode, choose
    root, and run `mount -o remount,rw /` and `usermod -aG sudo yourname`.

- id: sudo-group-not-applied
  questions:
    - Why am I still not in the sudoers file after being added?
    - it still says not in the sudoers file
    - added my user to the sudo group but sudo still refuses
    - usermod -aG sudo didn't work
    - do I have to log out after getting sudo rights
  answer: >-
    New groups apply only at the next login, so log out and back in, reconnect SSH or reboot; a new terminal
    window isn't enough. `id` should then list `sudo`. If it doesn't, have an administrator repeat `sudo
    usermod -aG sudo NAME`.

- id: sudo-nopasswd
  questions:
    - How do I use sudo without a password?
    - passwordless sudo for one command
    - NOPASSWD syntax
    - make sudo not ask for a password
    - How do I stop sudo asking for my password?
    - disable the sudo password prompt
    - sudo without password
  answer: >-
    Passwordless sudo lets any program that you run become root. Run `sudo visudo -f
    /etc/sudoers.d/nopasswd` and add `alice ALL=(ALL) NOPASSWD: ALL`, with your user name in place of
    `alice`. It is safer to replace the last `ALL` with one command's full path.

- id: sudo-password-again
  questions:
    - How do I make sudo ask for a password again?
    - turn the sudo password back on
    - undo NOPASSWD
    - make sudo always require a password
    - disable passwordless sudo
  answer: >-
    First check that `passwd -S` shows P, or you will be locked out of sudo. Find the rule with `sudo grep
    -r NOPASSWD /etc/sudoers /etc/sudoers.d`, open that file with `sudo visudo -f FILE` and take out
    `NOPASSWD:`. Add `Defaults timestamp_timeout=0` to be asked every time.

- id: sudo-nopasswd-risk
  questions:
    - Is passwordless sudo a bad idea?
    - is NOPASSWD safe
    - risks of using sudo without a password
    - why do cloud servers have passwordless sudo
  answer: >-
    With `NOPASSWD: ALL`, any script you run, or anyone at your unlocked screen, becomes root unasked. Cloud
    images accept that because they log in by key only. Elsewhere, limit the rule to single commands or
    lengthen sudo's timeout.

- id: sudo-nopasswd-ignored
  questions:
    - Why does sudo still ask for a password after I added NOPASSWD?
    - my NOPASSWD rule is ignored
    - file in sudoers.d has no effect
    - order of rules in sudoers
  answer: >-
    The last matching rule wins, so yours must come after the `%sudo` line, best in `/etc/sudoers.d/`. Files
    there are skipped if their name contains a dot. `sudo -l` lists your rules in order.

- id: sudo-timeout
  questions:
    - How do I change how long sudo remembers my password?
    - sudo asks for the password too often
    - extend sudo timeout
    - make sudo forget my password now
  answer: >-
    Run `sudo visudo` and add `Defaults timestamp_timeout=30`, in minutes; the default is 15. `sudo -k`
    forgets the password at once.

- id: sudoers-broken
  questions:
    - How do I fix a broken sudoers file?
    - syntax error in /etc/sudoers
    - "sudo: no valid sudoers sources found"
    - how do I edit sudoers safely
  answer: >-
    Always edit it with `sudo visudo`, which checks the syntax. If sudo is already broken, try `pkexec
    visudo`, or run `visudo` from the root shell in recovery mode.

- id: sudo-redirect
  questions:
    - Why does sudo echo to a file give permission denied?
    - sudo with > redirect fails
    - append a line to a root-owned file
    - how to use sudo tee
  answer: >-
    Use `echo 'text' | sudo tee -a /etc/example.conf`, because a `>` redirection is done by your own shell
    without sudo. Without `-a`, `tee` replaces the file's contents.

- id: sudo-path
  questions:
    - Why is a command not found only with sudo?
    - works as my user but sudo can't find it
    - sudo ignores my PATH
    - "sudo: cd: command not found"
  answer: >-
    Give the full path, as in `sudo "$(which mytool)"`, because sudo uses its own PATH. Shell built-ins such
    as `cd` need a root shell from `sudo -i`.

- id: sudo-resolve-host
  questions:
    - "sudo: unable to resolve host"
    - sudo is slow after changing the hostname
    - name resolution warning on every sudo command
    - hostname missing from hosts file
  answer: >-
    Run `hostname` to see your machine's name, then put it in `/etc/hosts` on a line such as `127.0.1.1
    myhost`, using `sudo nano /etc/hosts`.

- id: user-switch
  questions:
    - How do I switch to another user in the terminal?
    - run a command as a different user
    - su to another account
    - open a shell as someone else
  answer: >-
    Run `su - alice` with their password, or `sudo -iu alice` with yours; `exit` returns. For one command,
    use `sudo -u alice whoami`.

- id: user-list
  questions:
    - How do I list all users?
    - show accounts on this system
    - which logins exist on my server
    - what's in /etc/passwd
  answer: >-
    Run `getent passwd`, or `cut -d: -f1 /etc/passwd` for names only. People's accounts have IDs from 1000
    up; most others belong to services.

- id: user-missing
  questions:
    - "usermod: user 'alice' does not exist"
    - "chown: invalid user: 'alice:alice'"
    - "passwd: user 'yourname' does not exist"
    - who is alice in these commands
    - "id: no such user"
  answer: >-
    Names such as `alice` and `yourname` are examples, so use a real login name. `whoami` prints yours, and
    `ls /home` usually shows the others. They are lower case and can differ from the name on the login
    screen.

- id: user-whoami
  questions:
    - How do I see my username and groups?
    - which user am I
    - find my uid and gid
    - what groups is a user in
    - check if I'm an admin
    - whoami
  answer: >-
    Run `id` for your name, IDs and groups, or `id alice` for someone else. `whoami` prints only the name.
    Members of the `sudo` group are administrators.

- id: user-logged-in
  questions:
    - How do I see who is logged in?
    - show active sessions
    - is anyone else on this server right now
    - login history
  answer: >-
    Run `w` to see who is logged in and what they are running. `last` shows earlier logins.

- id: user-kick
  questions:
    - How do I log out another user?
    - kick someone off the server
    - end all of a user's sessions
    - "userdel: user is currently used by process"
  answer: >-
    `sudo loginctl terminate-user alice` ends all their sessions, and their unsaved work is lost. `loginctl
    list-sessions` shows who is on.

- id: user-rename
  questions:
    - How do I change my username?
    - rename a user account
    - I misspelled my login name during install
    - rename user and home directory
  answer: >-
    From another admin account, with that user logged out, run `sudo usermod -l newname -d /home/newname -m
    oldname` and `sudo groupmod -n newname oldname`. Settings that contain the old home path need fixing
    afterwards.

- id: user-lock
  questions:
    - How do I disable an account without deleting it?
    - lock a user
    - temporarily stop someone from logging in
    - suspend a user's login
    - lock a user account
  answer: >-
    Run `sudo usermod -L -e 1 alice`, which blocks both password and SSH key logins. Undo it with `sudo
    usermod -U -e '' alice`.

- id: user-system
  questions:
    - How do I create a user for a service?
    - account with no login shell
    - system user without a home directory
    - run my daemon under its own account
  answer: >-
    Run `sudo adduser --system --group --no-create-home myapp`. It cannot log in; put `User=myapp` in the
    service's unit file.

- id: user-nologin
  questions:
    - This account is currently not available.
    - can't su to www-data
    - open a shell as a service user
    - give a nologin account a shell
  answer: >-
    That account's shell is `nologin`, which is normal for services. Use `sudo -u NAME bash` for a temporary
    shell. For a person's account, run `sudo usermod -s /bin/bash NAME`.

- id: group-add-user
  questions:
    - How do I add a user to a group?
    - usermod append group
    - I need to be a member of the dialout group
    - group change isn't taking effect
  answer: >-
    Run `sudo usermod -aG groupname alice`, then log out and back in. Keep the `-a`, or the user is dropped
    from their other groups. Check with `id alice`.

- id: usermod-ag-explained
  questions:
    - What does -aG mean in usermod?
    - usermod -G versus -aG
    - explain usermod -aG sudo
    - why do I need the -a when adding a group
  answer: >-
    `-G` names extra groups for the user, and `-a` appends them to the current ones. Without `-a`, the user
    is dropped from every group that you didn't list, including `sudo`.

- id: group-missing
  questions:
    - "usermod: group 'docker' does not exist"
    - "usermod: group 'groupname' does not exist"
    - "chown: invalid group"
    - can't add myself to a group because it isn't there
  answer: >-
    Check the spelling with `getent group NAME`; `groupname` in instructions is only an example. A program's
    group is normally created when it is installed, so install that first, or create it with `sudo addgroup
    NAME`.

- id: group-remove-user
  questions:
    - How do I remove a user from a group?
    - take someone out of a group
    - revoke group membership
    - undo usermod -aG
  answer: >-
    Run `sudo gpasswd -d alice groupname`. It takes effect at their next login; check with `id alice`.

- id: group-create
  questions:
    - How do I create a group?
    - add a new group
    - groupadd or addgroup
    - make a group for my team
  answer: >-
    Run `sudo addgroup developers`, with your own name for it. Add each member with `sudo usermod -aG
    developers USER`; it applies at their next login.

- id: group-delete
  questions:
    - How do I remove a group from the system?
    - delete a group
    - groupdel or delgroup
    - undo addgroup
    - "groupdel: cannot remove the primary group of user"
  answer: >-
    Run `sudo delgroup NAME`; its members' accounts and files stay. If it is someone's primary group, first
    give them another with `sudo usermod -g OTHERGROUP USER`. Leave system groups such as `sudo` alone.

- id: group-rename
  questions:
    - How do I rename a group?
    - change a group's name
    - groupmod -n
    - I misspelled a group name
  answer: >-
    Run `sudo groupmod -n NEWNAME OLDNAME`. Members and files follow, because the group's number stays the
    same, but update any sudoers or Samba settings that name it.

- id: chmod-exec
  questions:
    - How do I make a file executable?
    - chmod +x
    - "bash: ./script.sh: Permission denied"
    - my script won't run because it lacks execute permission
  answer: >-
    Run `chmod +x script.sh`, then start it with `./script.sh`. Undo it with `chmod -x script.sh`.

- id: chmod-change
  questions:
    - How do I change file permissions?
    - how to use chmod
    - make a file read-only or writable
    - let only me read a file
  answer: >-
    Use `chmod`: `chmod 644 file` lets you write and everyone read, and `chmod 600 file` makes it private.
    `chmod a-w file` makes it read-only and `chmod u+w file` writable. Check with `ls -l`.

- id: chmod-numbers
  questions:
    - What do permission numbers like 755 and 644 mean?
    - explain rwxr-xr-x
    - how to read the permissions in ls -l
    - octal file modes
    - what does drwxr-xr-x mean
    - does a leading zero in chmod matter
  answer: >-
    The three digits are for owner, group and others, each adding read (4), write (2) and execute (1). So
    755 is `rwxr-xr-x` and 644 is `rw-r--r--`. `stat -c %a file` shows a file's number.

- id: chmod-777
  questions:
    - Is chmod 777 safe?
    - give everyone full access to a folder
    - a tutorial says to 777 everything
    - why is world-writable bad
  answer: >-
    Mode 777 is unsafe: it lets every user and service on the machine change those files. Fix the owner
    instead, as in `sudo chown -R alice: folder`, or share the folder through a group.

- id: chmod-undo
  questions:
    - How do I undo chmod 777 on my own folder?
    - reset a project's files to normal permissions
    - ran chmod -R 777 on my documents
    - what are the default permissions for files and folders
  answer: >-
    Old permissions aren't recorded, but the usual ones are 755 for folders and 644 for files. `chmod -R
    a-x,u=rwX,go=rX FOLDER` overwrites them with those; make scripts executable again afterwards. Don't use
    it on system folders, your whole home or `~/.ssh`.

- id: chmod-recursive
  questions:
    - How do I change permissions on a folder and everything in it?
    - chmod recursively
    - set directories to 755 and files to 644
    - fix permissions for all subfolders
  answer: >-
    `chmod -R u=rwX,go=rX folder` overwrites the permissions of everything inside, so never aim it at system
    folders. The capital `X` keeps folders enterable without making ordinary files executable.

- id: chown-owner
  questions:
    - How do I change the owner of a file or folder?
    - chown syntax
    - my files belong to root and show a padlock
    - take ownership of a directory
    - change a file's group
  answer: >-
    Run `sudo chown alice:alice file`, giving your own user and then group in place of `alice`. Add `-R` for
    a folder and its contents, but never on system folders such as `/usr` or `/etc`. Check with `ls -l`.

- id: chown-not-permitted
  questions:
    - "chown: changing ownership of 'file': Operation not permitted"
    - "chmod: changing permissions of 'file': Operation not permitted"
    - chown operation not permitted
    - "chgrp: changing group: Operation not permitted"
    - why can't I chown a file as a normal user
  answer: >-
    Put `sudo` in front: only root can change a file's owner, and only its owner or root its permissions. If
    that fails too, check `df -T FILE` for a FAT, exFAT, NTFS or network drive, and `lsattr FILE` for the
    immutable flag `i`.

- id: permission-denied
  questions:
    - Why do I get permission denied on a file?
    - can't write to a folder
    - You do not have the permissions necessary to access this
    - "cannot create directory: Permission denied"
    - can't copy files into /opt or /usr
  answer: >-
    Run `ls -ld /path` to see its owner and permissions. For system locations, put `sudo` in front of your
    command. If the file should be yours, run `sudo chown $USER: /path`.

- id: shared-folder-group
  questions:
    - How do I share a folder between local users?
    - directory that two accounts can both write to
    - new files should inherit the folder's group
    - setgid directory
  answer: >-
    Put the users in one group, then run `sudo chgrp team /srv/shared` and `sudo chmod 2775 /srv/shared`.
    The leading 2 makes new files inherit the group.

- id: acl-user
  questions:
    - How do I give one extra user access to a folder?
    - setfacl example
    - grant access without changing owner or group
    - what does the plus sign after permissions mean
  answer: >-
    Run `sudo setfacl -R -m u:alice:rwX folder`, from the `acl` package. `ls -l` then shows a `+`, and
    `getfacl folder` lists the rules. Undo it with `sudo setfacl -R -x u:alice folder`.

- id: home-private
  questions:
    - How do I stop other users from reading my home folder?
    - make home directory private
    - can other accounts see my files
    - right permissions for /home/user
  answer: >-
    Run `chmod 750 ~`, which is already the default on new 22.04 and 24.04 installs. Administrators can
    still read your files with sudo.

- id: home-allow-access
  questions:
    - How do I let another user into my home folder?
    - other accounts can't open my home since 22.04
    - a service gets permission denied under /home
    - undo a private home directory
  answer: >-
    Home folders are closed to others by default. `setfacl -m u:NAME:x ~` lets one account pass through to
    anything readable inside, and `setfacl -x u:NAME ~` undoes it. A shared folder under `/srv` is safer.

- id: umask
  questions:
    - What is umask?
    - change default permissions for new files
    - new files should be private automatically
    - umask 022 vs 077
  answer: >-
    The umask lists the permissions that new files do not get: `umask 022` gives files 644, and `umask 077`
    makes them private. Put the command in `~/.profile` to keep it.

- id: special-bits
  questions:
    - What are the setuid and sticky bits?
    - what does s or t mean in permissions
    - why is /tmp drwxrwxrwt
    - explain suid
  answer: >-
    Setuid, shown as `s`, runs a program with its owner's rights. The sticky bit, shown as `t` and set with
    `chmod +t folder`, lets people remove only their own files from a shared folder.

- id: immutable
  questions:
    - Why can't even root change this file?
    - Operation not permitted even with sudo
    - make a file immutable
    - chattr +i
  answer: >-
    Run `lsattr file`; an `i` means that it is immutable. Clear that with `sudo chattr -i file`, or set it
    with `sudo chattr +i file`.

- id: immutable-remove
  questions:
    - How do I remove the immutable flag?
    - undo chattr +i
    - chattr -i
    - unlock a file that I made immutable
  answer: >-
    Run `sudo chattr -i FILE`, then check that `lsattr FILE` no longer shows an `i`. An `a` there means
    append-only, which `sudo chattr -a FILE` clears.

- id: chmod-system-broken
  questions:
    - I ran chmod or chown recursively on the whole system, how do I fix it?
    - sudo must be owned by uid 0 and have the setuid bit set
    - messed up permissions on /usr
    - restore default system permissions
    - I accidentally ran chmod -R 777 on /etc
  answer: >-
    Back up your files from a live USB, then restore a snapshot or reinstall, which erases the system; there
    is no reliable undo. If only sudo was changed, run `chown root:root /usr/bin/sudo && chmod 4755
    /usr/bin/sudo` in recovery mode.

- id: sudo-trouble
  questions:
    - Can you help with sudo not working?
    - I can't sudo anything
    - my sudo is messed up
    - lost admin rights somehow
  answer: >-
    Run `id` and check for the `sudo` group, and remember that sudo wants your own password. Most faults can
    be fixed from the root shell in recovery mode. What exact message does it print?

- id: permissions-trouble
  questions:
    - Can you help with a permissions problem?
    - stuck on users, groups and file permissions
    - the permissions look right but access is denied
    - program says it can't write to a folder
  answer: >-
    Run `namei -l /full/path` and `id`: you need access to the file and execute permission on every folder
    above it. What do they show, and what kind of drive is it on?

- id: su-failure
  questions:
    - Why does su say Authentication failure?
    - su won't take my password
    - sudo works but su doesn't
    - typed su and it rejects the password
  answer: >-
    `su` asks for root's password, and Ubuntu's root account has none. Use `sudo -i` with your own password
    instead, or put `sudo` before a single command.

- id: su-vs-sudo
  questions:
    - What is the difference between su, sudo su and sudo -i?
    - sudo -s versus sudo -i
    - why does ubuntu use sudo instead of root
    - is my admin password the same as root's
  answer: >-
    `sudo` uses your own password and `su` the target account's. `sudo -i` gives a root shell with root's
    environment, like `sudo su -`, while `sudo -s` stays in your current folder.

- id: root-exit
  questions:
    - How do I get back to my normal user from a root shell?
    - leave sudo su
    - "my prompt ends in # and I want out of root"
    - drop root privileges in the terminal
  answer: >-
    Type `exit` or press Ctrl+D, and check with `whoami`. `sudo -k` also makes sudo forget your password.

- id: root-disable
  questions:
    - How do I disable the root account again?
    - I set a root password and want to undo it
    - lock root like the ubuntu default
    - remove root's password
  answer: >-
    Run `sudo passwd -dl root`, which clears the password and locks the account. Sudo keeps working; make
    sure that your own account can use it first.

- id: root-gui-login
  questions:
    - Can I log in to the desktop as root?
    - enable graphical root login
    - login screen refuses the root user
    - I want to be root all the time
  answer: >-
    Ubuntu blocks that, because every program would get full control of the system. Log in as yourself and
    use `sudo -i` in a terminal, or `admin://` in Files. What do you need root for?

- id: gksudo
  questions:
    - How do I run a graphical program as root?
    - what replaces gksudo
    - difference between sudo and gksu or kdesudo
    - why is plain sudo bad for gui apps
  answer: >-
    Use `sudoedit FILE` or `admin:///path` in Files for system files; tools such as GParted ask for the
    password themselves. `gksudo`, removed in 18.04, kept root from taking over your home's files; `sudo -H`
    does that too.

- id: sudo-setuid
  questions:
    - "sudo: must be setuid root"
    - /usr/bin/sudo must be owned by uid 0 and have the setuid bit set
    - "sudo: effective uid is not 0"
    - sudo broke after I chowned /usr
  answer: >-
    From the root shell in recovery mode, run `mount -o remount,rw /`, `chown root:root /usr/bin/sudo` and
    `chmod 4755 /usr/bin/sudo`. If you changed all of `/usr`, back up and reinstall.

- id: sudoers-mode
  questions:
    - "sudo: /etc/sudoers is world writable"
    - sudoers is mode 0777, should be 0440
    - sudo can't stat /etc/sudoers
    - no valid sudoers sources found
  answer: >-
    Run `pkexec chmod 440 /etc/sudoers`, or do it from recovery mode; root must own the file. If it is
    missing, reinstall `sudo` there with `apt install --reinstall -o Dpkg::Options::=--force-confmiss sudo`.

- id: sudo-timestamp
  questions:
    - "sudo: timestamp too far in the future"
    - sudo complains about the timestamp
    - changed the clock and now sudo refuses
    - reset sudo's cached credentials
  answer: >-
    Run `sudo -K` to clear the saved timestamp, or reboot. It happens when the clock is set back, so check
    the time with `timedatectl`.

- id: sudo-no-prompt
  questions:
    - Why doesn't sudo ask for my password?
    - sudo just runs with no prompt
    - why did sudo skip the password prompt this time
    - is it normal that sudo only asks once
  answer: >-
    Sudo remembers your password for 15 minutes. If it never asks, find the rule with `sudo grep -r NOPASSWD
    /etc/sudoers /etc/sudoers.d` and change it with `visudo`, after making sure that you have a password.

- id: sudo-wrong-password
  questions:
    - Why does sudo reject my password?
    - sorry, try again although the password is right
    - which password does sudo want
    - admin dialog won't accept my password
  answer: >-
    Sudo wants your own login password, and shows nothing as you type. Check Caps Lock and the keyboard
    layout by typing it somewhere visible; if it still fails, reset it from recovery mode.

- id: sudo-one-command
  questions:
    - How do I let a user run only certain commands as root?
    - allow a non-admin to restart one service
    - let someone install software without full sudo
    - give limited sudo rights
  answer: >-
    Run `sudo visudo -f /etc/sudoers.d/alice` and add a line such as `alice ALL=(root) /usr/bin/systemctl
    restart nginx`. Allowing apt, editors or shells amounts to full root access.

- id: sudo-log
  questions:
    - Does sudo keep a log?
    - see which commands were run as root
    - who used sudo on this machine
    - where are sudo incidents reported
  answer: >-
    Sudo logs each command: run `sudo journalctl -t sudo`, or read `/var/log/auth.log`. Commands typed
    inside a root shell are not logged individually.

- id: sudo-in-script
  questions:
    - How do I use sudo in a script?
    - pass the password to sudo automatically
    - no tty present and no askpass program specified
    - "sudo: a password is required"
    - "sudo: a terminal is required to read the password"
  answer: >-
    Run the whole script with `sudo`, or from root's crontab, rather than storing a password in it.
    Otherwise allow that one command with a `NOPASSWD` rule in `sudo visudo`.

- id: sudo-keep-env
  questions:
    - How do I keep my environment variables with sudo?
    - sudo loses my exported proxy setting
    - aliases don't work under sudo
    - how to use env_keep in sudoers
  answer: >-
    Run `sudo --preserve-env=NAME COMMAND`, or `sudo -E` for all of them. For aliases, add `alias sudo='sudo
    '` to your `~/.bashrc`.

- id: admin-group
  questions:
    - Why is there no admin or wheel group?
    - group admin does not exist
    - which groups is the first user in by default
    - wiped my groups with usermod -G
  answer: >-
    Administrators are in the `sudo` group, which replaced `admin` in 12.04. The first user normally also
    has `adm`, `cdrom`, `dip`, `plugdev` and `lpadmin`; restore them with `usermod -aG`, from recovery mode
    if needed.

- id: username-forgot
  questions:
    - I forgot my username, how do I find it?
    - can't remember my login name on an old ubuntu box
    - installer never asked me to create a user
    - don't know what to type at the login prompt
  answer: >-
    Boot into recovery mode, choose root and run `ls /home`. After `mount -o remount,rw /`, set a password
    with `passwd NAME`, or create an account with `adduser NAME` and `adduser NAME sudo`.

- id: passwd-simple
  questions:
    - How do I set a short or simple password?
    - passwd says my password is too simple
    - new password is too similar to the old one
    - "BAD PASSWORD: it fails the dictionary check"
  answer: >-
    Run `sudo passwd $USER`, which warns but accepts any password. Avoid weak ones if SSH or remote desktop
    is on. The rules are in `/etc/security/pwquality.conf`.

- id: passwd-view
  questions:
    - Can I see a user's current password?
    - where are linux passwords stored
    - view my login password as admin
    - what is /etc/shadow
  answer: >-
    Passwords can't be viewed, as `/etc/shadow` holds only one-way hashes. An administrator can set a new
    password with `sudo passwd NAME`.

- id: passwd-status
  questions:
    - How do I check whether an account has a password or is locked?
    - which users are able to log in
    - see if root is enabled
    - what does ! mean in the shadow file
  answer: >-
    Run `sudo passwd -S NAME`, or `-Sa` for everyone: P has a password, L is locked and NP has none. A
    `nologin` shell in `getent passwd` also blocks logins.

- id: passwd-prompts
  questions:
    - How do I stop Ubuntu asking for my password all the time?
    - can I have an account with no password
    - tired of authenticating for every install
    - remove my user password completely
  answer: >-
    Keep a password, since an empty one can break administration, and turn on Automatic Login in Settings,
    Users. Prompts appear only for system changes; `sudo -i` covers a whole terminal session.

- id: passwd-script
  questions:
    - How do I create users or set passwords from a script?
    - change a password non-interactively
    - add many accounts at once
    - passwd --stdin doesn't exist
  answer: >-
    Create each with `sudo useradd -m -s /bin/bash NAME`, then feed `name:password` lines to `sudo
    chpasswd`. `newusers` does both from one file.

- id: keyring-password
  questions:
    - How do I change or reset the keyring password?
    - keyring still wants my old password
    - forgot the default keyring password
    - login keyring no longer matches my login
  answer: >-
    In Passwords and Keys (`seahorse`), right-click Login and choose Change Password, giving the old one. If
    it is forgotten, move the files out of `~/.local/share/keyrings`, which loses the saved passwords.

- id: user-bare-prompt
  questions:
    - Why does my new user get only a $ prompt?
    - no tab completion or history for the account I added
    - useradd didn't make a home directory
    - new account logs in with sh instead of bash
  answer: >-
    `useradd` defaults to `sh` and makes no home. Run `sudo chsh -s /bin/bash NAME` and `sudo
    mkhomedir_helper NAME`, and use `adduser` next time.

- id: user-home-change
  questions:
    - How do I change a user's home directory?
    - create a user whose home is somewhere else
    - set my home folder to the wrong path and can't log in
    - no directory, logging in with HOME=/
  answer: >-
    With that user logged out, run `sudo usermod -d /new/path NAME`, adding `-m` to move the files; they
    must own the folder. For a new account, use `sudo adduser --home /path NAME`.

- id: user-uid-change
  questions:
    - How do I change a user's UID or GID?
    - make user ids match between two machines
    - files belong to a number instead of my name
    - keep the same accounts after reinstalling with my old /home
  answer: >-
    With that user logged out, run `sudo usermod -u 1001 NAME` and `sudo groupmod -g 1001 NAME`, then `sudo
    chown -R NAME: /home/NAME`. `ls -ln` shows the numbers that files carry.

- id: user-gui
  questions:
    - Is there a graphical tool for users and groups?
    - add an account without the terminal
    - where did Users and Groups go
    - make someone an administrator in settings
  answer: >-
    Open Settings, Users (under System on 24.04), click Unlock, then Add User. For groups, install
    `gnome-system-tools` and open Users and Groups.

- id: user-copy-settings
  questions:
    - How do I give new users the same settings?
    - clone my desktop profile to another account
    - what is /etc/skel
    - default files for every new user
  answer: >-
    Files in `/etc/skel` are copied into each new home. For an existing account, copy the settings over and
    run `sudo chown -R NAME: /home/NAME`; leave out keyrings and browser profiles.

- id: user-guest
  questions:
    - How do I set up a guest or kiosk account?
    - account that resets itself on logout
    - is there something like deep freeze
    - enable or disable the guest session
  answer: >-
    With LightDM, set `allow-guest=true` or `false` under `[Seat:*]` in `/etc/lightdm/lightdm.conf`. GDM,
    the current default, has no guest session, so create a standard user; `overlayroot` discards all changes
    at reboot.

- id: user-system-accounts
  questions:
    - What are all these users that I didn't create?
    - is syslog or nobody a real user
    - what is the www-data account
    - strange names in /etc/passwd
  answer: >-
    Names such as `syslog` and `www-data` are normal service accounts, created by packages so that programs
    need not run as root. They have IDs below 1000, apart from `nobody`, and cannot log in; leave them
    alone.

- id: user-in-use
  questions:
    - "usermod: user is currently used by process"
    - userdel says the user is logged in
    - can't rename my account while it has processes
    - unable to remove a user who is still active
  answer: >-
    Log that user out and work from another administrator account or recovery mode. `sudo loginctl
    terminate-user NAME` ends their remaining processes, losing unsaved work.

- id: user-message
  questions:
    - How do I send a message to other logged-in users?
    - broadcast to all terminals
    - chat with another user on the same server
    - warn everyone before a reboot
  answer: >-
    Run `sudo wall 'your message'`, which prints it on everyone's terminals. People using only the desktop
    may not see it.

- id: passwd-file-damaged
  questions:
    - How do I repair a damaged /etc/passwd or /etc/group?
    - deleted the root account by mistake
    - my prompt says I have no name
    - sudo says you do not exist in the passwd database
  answer: >-
    From a live USB, mount the system and restore the missing lines from its backups `etc/passwd-`,
    `etc/group-` and `etc/shadow-`. Afterwards run `sudo pwck`, and edit only with `vipw`.

- id: group-members
  questions:
    - How do I list groups and their members?
    - who belongs to this group
    - show all groups on the system
    - which unix groups exist
    - list all groups and their members
  answer: >-
    `getent group` lists every group, and `getent group NAME` shows one with its members. `groups alice`
    shows the groups of one user.

- id: group-not-applied
  questions:
    - I added myself to a group, why is access still denied?
    - new group doesn't show in id
    - apply group membership without logging out
    - run a command with a different group
  answer: >-
    Group changes apply at your next login, so log out or reboot. `newgrp GROUP` applies it in one shell.
    Folders also need the group's execute permission before you can enter them.

- id: chgrp
  questions:
    - How do I change the group of a file or folder?
    - give a group write access to a directory
    - make group permissions the same as the owner's
    - how to use chgrp
  answer: >-
    Run `sudo chgrp GROUP PATH`, then `sudo chmod g+rwX PATH`; add `-R` to include a folder's contents.
    `chmod g=u` copies the owner's permissions to the group.

- id: chmod-no-effect
  questions:
    - Why does chmod or chown do nothing on my drive?
    - can't change permissions on a fat32 or ntfs partition
    - can't set the execute bit on a cd
    - sudo chown fails on my exfat usb stick
  answer: >-
    FAT, exFAT and normally NTFS don't store Linux permissions, and discs are read-only. Set them for the
    whole drive with mount options such as `uid=1000,gid=1000,umask=022`, or copy the file to your home.

- id: home-ownership
  questions:
    - How do I fix the ownership of my home folder?
    - files in my home belong to root
    - padlock icons on my own files
    - app only works with sudo since I ran it as root
  answer: >-
    Run `sudo chown -R $USER: /home/$USER`. It usually comes from running programs with sudo, so start them
    normally from now on.

- id: save-denied
  questions:
    - Why can't I save or copy files outside my home folder?
    - it says I am not the owner so I can't change it
    - drag and drop into /usr is denied
    - config file is read only and owned by root
  answer: >-
    System folders belong to root. Copy with `sudo cp FILE /path/`, edit with `sudoedit FILE`, or press
    Ctrl+L in Files and enter `admin:///path`. Don't change their permissions.

- id: delete-denied
  questions:
    - Why can't I delete a file or folder?
    - no permission to remove a locked folder
    - root-owned files stuck in my trash
    - rm says permission denied
  answer: >-
    Deleting needs write permission on the containing folder. If the files should be yours, run `sudo chown
    -R $USER: FOLDER` and try again; the Trash is `~/.local/share/Trash`. Leave system files alone.

- id: exec-denied
  questions:
    - Why is a script denied even after chmod +x?
    - can't execute programs from my other partition
    - what is the noexec mount option
    - setuid bit is ignored on my script
  answer: >-
    Check `findmnt -T FILE` for `noexec`; run it as `bash FILE`, or copy it to your home folder. Linux
    ignores setuid on scripts, so use a sudo rule for that.

- id: chmod-files-only
  questions:
    - How do I chmod only files or only folders?
    - chmod with * skips hidden files
    - remove the execute bit from all files in a tree
  answer: >-
    Run `find FOLDER -type f -exec chmod 644 {} +` for files, and the same with `-type d` and `755` for
    folders. This includes hidden ones; never run it on system folders.

- id: find-by-permission
  questions:
    - How do I find files by owner or permission?
    - list world writable files
    - search for everything a user owns
    - audit file permissions across the disk
  answer: >-
    Run `sudo find / -xdev -user NAME` for one owner, or `sudo find / -xdev -type f -perm -o+w` for files
    that anyone can change.

- id: permissions-inherit
  questions:
    - How do I make new files inherit a folder's permissions?
    - files others create in the shared dir aren't writable
    - set a default acl
    - force group write on everything created in a directory
  answer: >-
    Run `sudo chmod g+s FOLDER` so that new files get its group, and `sudo setfacl -d -m g::rwX FOLDER` to
    make them group-writable.

- id: parental-controls
  questions:
    - Does Ubuntu have parental controls?
    - restrict what my kids can do on the computer
    - filter websites for a child's account
    - child-safe setup for linux
  answer: >-
    Give each child a standard account without administrator rights, then install `timekpr-next` for screen
    time and `malcontent-gui` to restrict apps, mainly Flatpaks. Filter websites with a family DNS service,
    best set on the router.

- id: user-time-limits
  questions:
    - How do I limit when a user can log in?
    - set daily time limits on an account
    - login hours with pam_time
    - log a user out automatically at bedtime
  answer: >-
    Install `timekpr-next`, which sets allowed hours and daily limits, and ends the session when they run
    out. `pam_time`, with rules in `/etc/security/time.conf`, only refuses new logins.

- id: user-quota
  questions:
    - How do I limit a user's disk space?
    - set up disk quotas
    - cap each home folder at a few gigabytes
    - how much space is my account allowed
  answer: >-
    Install `quota`, add `usrquota` to the filesystem's `/etc/fstab` options, remount it, then run `sudo
    quotacheck -cum /home`, `sudo quotaon /home` and `sudo edquota alice`, using its mount point. `quota -s`
    shows your limit; by default there is none.

- id: user-process-limit
  questions:
    - How do I limit a user's processes or memory?
    - restrict how many programs an account can run
    - protect a shared server from fork bombs
    - stop one user taking all the ram
  answer: >-
    Run `sudo systemctl set-property user-1001.slice TasksMax=500 MemoryMax=2G`, with the number from `id -u
    alice`. A line such as `alice hard nproc 500` in `/etc/security/limits.conf` also caps processes.

- id: user-restrict-commands
  questions:
    - How do I stop a user from running certain programs?
    - deny one account access to a command
    - blacklist a binary for some users
    - allow only a few commands in a restricted shell
  answer: >-
    `sudo setfacl -m u:alice:--- /usr/bin/NAME` denies one program until its next update, but they could
    bring their own copy. For real confinement, use AppArmor, a container or an SSH `ForceCommand`.

- id: passwd-policy
  questions:
    - How do I enforce strong passwords?
    - require upper case, digits and symbols in passwords
    - set a company password complexity policy
    - minimum password length for all users
  answer: >-
    Install `libpam-pwquality` and set, for example, `minlen = 12` and `minclass = 4` in
    `/etc/security/pwquality.conf`. It applies at each user's next password change.

- id: user-unlock
  questions:
    - How do I enable an account that was locked?
    - undo usermod -L
    - your account has expired, please contact your system administrator
    - let a disabled user log in again
    - unlock a user account
    - unlock a user
    - The account is locked due to 3 failed logins
    - unlock a disabled account
  answer: >-
    Run `sudo usermod -U -e '' alice` with their user name; it unlocks the password and clears the expiry
    date. If failed attempts locked it, run `sudo faillock --user alice --reset`.

- id: sudo-revoke
  questions:
    - How do I remove a user's sudo rights?
    - turn an administrator into a standard user
    - take someone out of sudoers
    - revoke root access from an account
  answer: >-
    Run `sudo deluser alice sudo`, making sure that another administrator remains; it applies from their
    next login. `sudo -l -U alice` shows any rights still granted by a sudoers file.

- id: sudo-rootpw
  questions:
    - How do I make sudo ask for root's password?
    - use a different password for sudo than for login
    - Defaults rootpw
    - sudo should want the root password instead of mine
  answer: >-
    First set one with `sudo passwd root`, or you will be locked out. Then add `Defaults rootpw` using `sudo
    visudo`, and test it in a second terminal.

- id: sudoers-reload
  questions:
    - Do I need to reload anything after editing sudoers or shadow?
    - apply sudoers changes without a reboot
    - refresh /etc/shadow after a manual edit
    - when does visudo take effect
  answer: >-
    Nothing needs reloading: `/etc/sudoers`, `/etc/passwd` and `/etc/shadow` are read each time they are
    needed; only group changes need a new login. Check your edits with `sudo visudo -c` or `sudo pwck -r`.

- id: su-restrict
  questions:
    - How do I stop users from using su?
    - allow su only for one group
    - disable the su command for everyone but root
    - pam_wheel on ubuntu
  answer: >-
    Add `auth required pam_wheel.so group=sudo` below the `pam_rootok.so` line in `/etc/pam.d/su`. Only root
    and members of `sudo` can then use `su`.

- id: sudo-background
  questions:
    - Why does sudo with & stop instead of running?
    - run a sudo command in the background
    - backgrounded sudo job says Stopped
    - sudo process stuck in state T
  answer: >-
    Sudo is waiting for a password that it cannot read in the background. Use `sudo -b COMMAND`, which asks
    first, or type `fg` to answer the prompt.

- id: pam-about
  questions:
    - What is PAM, and how do I configure it?
    - where is the documentation for /etc/pam.d
    - script pam-auth-update without prompts
    - login and su ask for my password twice
  answer: >-
    PAM handles authentication, following the files in `/etc/pam.d/`; see `man pam.d`. Keep a root shell
    open while changing it. `sudo pam-auth-update --enable NAME` adds a profile, and double prompts often
    mean a missing `try_first_pass`.

- id: user-switch-running
  questions:
    - Do my programs keep running when I switch user?
    - will switching accounts close my apps
    - does a download continue while someone else logs in
    - switch user versus log out
  answer: >-
    Switch User only locks your session, and its programs carry on, though sound and some devices pass to
    the active user. Logging out closes them.

- id: group-defaults
  questions:
    - Which groups should the first user be in?
    - I wiped my groups with usermod -G
    - restore my default group memberships
    - default groups of an ubuntu administrator
  answer: >-
    On a desktop, typically `adm`, `cdrom`, `sudo`, `dip`, `plugdev` and `lpadmin`. Restore them with `sudo
    usermod -aG adm,cdrom,sudo,dip,plugdev,lpadmin alice`, from recovery mode if sudo is gone. `/etc/group-`
    may hold the previous list.

- id: directory-permissions
  questions:
    - What do read, write and execute mean on a folder?
    - why does a directory need the x bit
    - which permissions are needed to mkdir inside a folder
    - I can list a folder but not cd into it
  answer: >-
    On a folder, read lists the names and execute lets you enter it. Creating, renaming or deleting things
    inside needs both write and execute, plus execute on every parent folder.

- id: permissions-plus
  questions:
    - What does the plus or dot after file permissions mean?
    - ls -l shows rw-r--r--+
    - extra character at the end of the mode bits
    - remove an acl from a file
  answer: >-
    A `+` means that it has an access control list: `getfacl FILE` shows it and `setfacl -b FILE` clears it.
    A `.` marks an SELinux label.

- id: system-folder-permissions
  questions:
    - What should the permissions of /tmp, /usr and /opt be?
    - I changed the owner of /tmp
    - can I chown /opt to my user
    - is it normal that everyone can read /usr
  answer: >-
    All belong to `root:root`, with mode 1777 for `/tmp` and 755 for `/usr` and `/opt`. Repair `/tmp` with
    `sudo chmod 1777 /tmp`. To work in `/opt`, take ownership of just your own subfolder.

- id: chmod-unexec
  questions:
    - How do I remove the executable permission from a file?
    - undo chmod +x
    - make a script non-executable
    - text file is marked executable by mistake
  answer: >-
    Run `chmod a-x FILE`. Don't do this to folders, which need that permission to be opened.
