- id: server-harden
  questions:
    - How do I secure a new Ubuntu server?
    - basic hardening checklist
    - first things to do on a fresh vps
    - protect my server from hackers
  answer: >-
    Install updates with `sudo apt update && sudo apt upgrade`, use a sudo user with an SSH key, and turn
    off SSH password logins. Then run `sudo ufw allow 22/tcp && sudo ufw enable`, and keep backups
    elsewhere.

- id: fail2ban
  questions:
    - How do I stop SSH brute-force attacks?
    - set up fail2ban
    - bots keep guessing my server's password
  answer: >-
    Run `sudo apt update && sudo apt install fail2ban`, which protects SSH by default, and check with `sudo
    fail2ban-client status sshd`. Unban with `sudo fail2ban-client unban ADDRESS`. Key-only logins are the
    stronger defence.

- id: fail2ban-unban
  questions:
    - How do I lift a Fail2ban ban?
    - unban an ip in fail2ban
    - fail2ban locked me out
    - list the addresses that fail2ban has banned
  answer: >-
    From another address or the server's console, list the bans with `sudo fail2ban-client status sshd` and
    lift one with `sudo fail2ban-client unban ADDRESS`. By default a ban ends after ten minutes.

- id: failed-logins
  questions:
    - How do I see failed login attempts?
    - has someone tried to break in over ssh
    - check auth.log
    - who used sudo and when
  answer: >-
    Run `sudo journalctl -u ssh | grep -E 'Failed|Invalid'` for SSH attempts. `sudo journalctl -t sudo`
    shows the commands run through sudo.

- id: compromised
  questions:
    - What should I do if my machine was hacked?
    - I think my server is compromised
    - found a crypto miner running
  answer: >-
    The safe cure is a reinstall, which erases the system, so disconnect the machine and save your data and
    logs first. Change your passwords and keys from a clean device. Scanners such as `rkhunter` cannot prove
    it clean.

- id: cve-check
  questions:
    - How do I check whether a vulnerability is patched?
    - is my system affected by a CVE
    - a scanner says my openssh version is vulnerable
    - see if a security fix was applied
  answer: >-
    Run `pro fix --dry-run CVE-2024-6387` with your CVE number, or search `apt changelog PACKAGE` for it.
    Ubuntu backports fixes, so an old-looking version may already be patched.

- id: livepatch
  questions:
    - How do I patch the kernel without rebooting?
    - enable livepatch
    - what is canonical livepatch
    - avoid reboots for kernel security fixes
  answer: >-
    Attach Ubuntu Pro with `sudo pro attach`, then run `sudo pro enable livepatch`. It covers serious kernel
    flaws only, so you still need to reboot now and then.

- id: apparmor
  questions:
    - How do I tell whether AppArmor is blocking a program?
    - apparmor="DENIED" in the log
    - what is apparmor
    - put a profile in complain mode
  answer: >-
    Run `sudo journalctl -k | grep DENIED`; `sudo aa-status` lists the profiles. To test, install
    `apparmor-utils` and run `sudo aa-complain /path/to/program`, then restore it with `sudo aa-enforce
    /path/to/program`.

- id: gpg-encrypt
  questions:
    - How do I encrypt a file with a password?
    - gpg symmetric encryption
    - protect a sensitive document
  answer: >-
    Run `gpg -c secret.txt` to create `secret.txt.gpg`, whose contents are lost if you forget the
    passphrase. The original stays until you remove it. Decrypt with `gpg -o secret.txt -d secret.txt.gpg`.

- id: gpg-decrypt
  questions:
    - How do I open a file that was encrypted with GPG?
    - decrypt a .gpg file
    - undo gpg -c
    - "gpg: decryption failed: Bad session key"
    - "gpg: decryption failed: No secret key"
  answer: >-
    Run `gpg -o secret.txt -d secret.txt.gpg` with your own file names. "Bad session key" means a wrong
    passphrase, and "No secret key" that it was encrypted to a key that this account doesn't have.

- id: gpg-key
  questions:
    - How do I create a GPG key?
    - generate a pgp key pair
    - export my gpg public key
    - list gpg keys
  answer: >-
    Run `gpg --full-generate-key`. `gpg --list-keys` shows your keys, and `gpg --armor --export
    you@example.com` prints the public one to share.

- id: gpg-verify
  questions:
    - How do I verify a GPG signature?
    - check a .sig or .asc file
    - "Can't check signature: No public key"
    - confirm who signed a download
  answer: >-
    Import the publisher's key with `gpg --import key.asc`, then run `gpg --verify file.sig file`. Look for
    Good signature, and compare the fingerprint with the one that they publish.

- id: luks-create
  questions:
    - How do I encrypt a USB or data drive?
    - set up luks on a partition
    - password protect an external disk
    - cryptsetup luksFormat
  answer: >-
    `sudo cryptsetup luksFormat /dev/sdX1` erases everything on that partition, so check the name with
    `lsblk`. Then run `sudo cryptsetup open /dev/sdX1 secure` and `sudo mkfs.ext4 /dev/mapper/secure`.

- id: luks-keep-files
  questions:
    - Will I lose my files if I encrypt a drive?
    - encrypt a usb stick that already has data on it
    - does luksFormat erase everything
    - add encryption to a disk without wiping it
  answer: >-
    Setting up LUKS erases the partition, so copy your files elsewhere, encrypt it and copy them back.
    `cryptsetup reencrypt --encrypt` can convert in place, but a mistake loses everything, so it needs a
    backup too.

- id: luks-open
  questions:
    - How do I open an encrypted drive from the terminal?
    - unlock and mount a luks partition
    - unknown filesystem type 'crypto_LUKS'
    - read my encrypted disk from a live usb
  answer: >-
    Run `sudo cryptsetup open /dev/sdX1 secure`, then `sudo mount /dev/mapper/secure /mnt`. If it holds LVM,
    run `sudo vgchange -ay` and mount the volume shown by `sudo lvs` instead.

- id: luks-close
  questions:
    - How do I lock an encrypted drive again?
    - cryptsetup close
    - safely remove a luks usb stick
    - Device secure is still in use
  answer: >-
    Unmount it with `sudo umount /mnt`, then run `sudo cryptsetup close secure`, using the name that `lsblk`
    shows as type crypt. If it holds LVM, run `sudo vgchange -an GROUP` in between. In Files, ejecting it
    locks it.

- id: luks-passphrase
  questions:
    - How do I change my disk encryption passphrase?
    - change luks password
    - add a second key to an encrypted disk
    - I want a different unlock password at boot
  answer: >-
    Run `sudo cryptsetup luksChangeKey /dev/sdX3` on the partition shown as crypto_LUKS by `lsblk -f`; if
    you forget the new passphrase, the data is lost. `luksAddKey` adds a second one instead.

- id: luks-remove
  questions:
    - How do I remove encryption from a drive?
    - turn off luks
    - make an encrypted usb stick normal again
    - undo full disk encryption
  answer: >-
    The dependable way erases the drive: unlock it, copy your files elsewhere, format it in Disks without a
    password, and copy them back. For an encrypted system disk, back up and reinstall without encryption.

- id: luks-check
  questions:
    - How do I check whether my disk is encrypted?
    - is luks enabled on this laptop
    - prove that full disk encryption is on
    - which partitions are encrypted
  answer: >-
    Run `lsblk -f`. A partition of type `crypto_LUKS` is encrypted, along with everything listed beneath it.
    `/boot` and the EFI partition normally stay unencrypted.

- id: shred-file
  questions:
    - How do I securely delete a file?
    - shred a document
    - make a removed file unrecoverable
    - overwrite a sensitive file
  answer: >-
    `shred -u secret.txt` overwrites and deletes the file permanently. Copies can survive on SSDs and in
    snapshots, so disk encryption is the better protection.

- id: password-generate
  questions:
    - How do I generate a random password?
    - make a strong secret from the terminal
    - random string for an api token
    - password generator command
  answer: >-
    Run `openssl rand -base64 24`, or `openssl rand -hex 32` for hexadecimal.

- id: cert-self-signed
  questions:
    - How do I create a self-signed certificate?
    - openssl generate cert and key
    - https for local testing
    - make a tls certificate for localhost
  answer: >-
    Run `openssl req -x509 -newkey rsa:2048 -nodes -days 365 -keyout key.pem -out cert.pem -subj
    /CN=localhost -addext subjectAltName=DNS:localhost`, which overwrites any `key.pem` and `cert.pem` in
    this folder. Browsers will warn about it until you trust it.

- id: cert-trust
  questions:
    - How do I add a trusted CA certificate?
    - install my company's root certificate
    - update-ca-certificates
    - trust an internal certificate authority
  answer: >-
    Copy it, in PEM format and ending in `.crt`, to `/usr/local/share/ca-certificates/`, then run `sudo
    update-ca-certificates`. Browsers may need it imported in their own settings too.

- id: cert-verify-failed
  questions:
    - "SSL certificate problem: unable to get local issuer certificate"
    - certificate verify failed
    - curl and wget reject https sites
    - server certificate verification failed
  answer: >-
    Check that `date` is right, then run `sudo apt install --reinstall ca-certificates`. If only one site
    fails, its certificate is probably at fault; behind a company proxy, add the company's CA certificate.

- id: cert-inspect
  questions:
    - How do I check when a certificate expires?
    - view a pem certificate's details
    - inspect a website's tls cert from the terminal
    - openssl x509 dates
  answer: >-
    Run `openssl x509 -in cert.pem -noout -subject -dates`. For a website, use `openssl s_client -connect
    example.com:443 </dev/null | openssl x509 -noout -dates`.

- id: verify-packages
  questions:
    - How do I check whether system files have been modified?
    - verify installed packages
    - debsums
    - detect corrupted program files
  answer: >-
    Run `sudo dpkg --verify`; a `5` marks changed contents, and `c` marks configuration files, where changes
    are normal. Repair a package with `sudo apt install --reinstall NAME`.

- id: backup-home
  questions:
    - How do I back up my home folder from the terminal?
    - rsync backup to an external drive
    - copy all my files somewhere safe
    - simple incremental backup command
  answer: >-
    Run `rsync -a --info=progress2 ~/ /media/$USER/DRIVE/backup/` with your drive's name for `DRIVE`; it
    overwrites older copies there with your current files. Run it again to copy only the changes. Use an
    ext4 drive to keep permissions.

- id: backup-verify
  questions:
    - How do I check that my backup worked?
    - verify an rsync backup
    - test my backups
    - is my backup complete
  answer: >-
    The best test is to restore a few files to a new folder and open them. For rsync, repeat your command
    with `-nci` added: it changes nothing and lists what differs. Restic has `restic -r REPO check`.

- id: backup-mirror
  questions:
    - How do I make one folder an exact mirror of another?
    - rsync --delete
    - files I removed are still in my backup
    - keep two directories identical
  answer: >-
    `rsync -a --delete source/ mirror/` permanently deletes whatever is in the mirror but not in the source,
    so preview it by adding `-nv` first.

- id: backup-versioned
  questions:
    - How do I make encrypted backups with history?
    - restic or borg
    - deduplicated backups for a server
    - keep several old versions of my files
  answer: >-
    Use `restic`, and keep its password safe, since the backup is lost without it. Install it, run `restic
    -r /mnt/backup init` once, then `restic -r /mnt/backup backup ~`. Restore with `restic -r /mnt/backup
    restore latest --target ~/restored`.

- id: restic-restore
  questions:
    - How do I restore from a restic backup?
    - list restic snapshots
    - get one file back from restic
    - restic restore example
  answer: >-
    List the snapshots with `restic -r /mnt/backup snapshots`, using your repository's path. `restic -r
    /mnt/backup restore latest --target ~/restored` restores into that folder, overwriting files of the same
    name; add `--include PATH` for only part.

- id: backup-what
  questions:
    - What should I back up before reinstalling or moving a server?
    - which folders matter in a backup
    - save my system configuration
    - backup /etc
  answer: >-
    Save `/home`, `/etc`, `/root`, service data such as `/var/www` and `/srv`, database dumps and the output
    of `apt-mark showmanual`. For settings, run `sudo tar -czf etc.tar.gz /etc`. Test a restore before
    relying on it.

- id: backup-cloud
  questions:
    - How do I copy backups to cloud storage from the terminal?
    - rclone setup
    - upload a folder to s3 from my server
    - off-site backup command
  answer: >-
    `rclone copy ~/Documents remote:backup -P` uploads a folder, overwriting changed files there and leaving
    the rest alone. First install `rclone` and add your storage with `rclone config`.

- id: backup-desktop
  questions:
    - How do I back up my computer?
    - set up automatic backups
    - time machine equivalent
    - how to use deja dup
    - easy graphical backup program
  answer: >-
    Open Backups (`sudo apt install deja-dup` if it is missing), choose your folders and an external drive
    or cloud account, and turn on automatic backups. Try restoring a file to be sure that it works.

- id: deja-dup-restore
  questions:
    - How do I restore files with Deja Dup?
    - get my files back from the Backups app
    - open duplicity difftar.gpg backup files
    - restore a deja dup backup on a new computer
  answer: >-
    Restoring to the original locations overwrites current files, so choose a new folder if unsure. In
    Backups, open Restore, pick a date, select the files and click Restore. On a new installation, choose
    Restore From a Previous Backup; an encrypted one needs its password.

- id: timeshift
  questions:
    - How do I create a system restore point?
    - set up timeshift
    - snapshot the system before an update
    - roll back after a bad update
  answer: >-
    Use Timeshift, but note that restoring a snapshot overwrites all system changes made since. Run `sudo
    apt install timeshift`, open it and click Create. It leaves out your own files by default, so back those
    up separately.

- id: timeshift-restore
  questions:
    - How do I restore a Timeshift snapshot?
    - roll back with timeshift from the command line
    - use timeshift when ubuntu won't boot
    - go back to an earlier restore point
  answer: >-
    Restoring overwrites all system changes made since the snapshot. Select it in Timeshift and click
    Restore, or run `sudo timeshift --restore`. If Ubuntu won't start, install Timeshift in a live USB
    session and restore from there.

- id: timeshift-delete
  questions:
    - How do I delete old Timeshift snapshots?
    - timeshift filled my disk
    - the /timeshift folder is huge
    - keep fewer restore points
  answer: >-
    A deleted snapshot can't be restored, so keep a recent one. Select the old ones in Timeshift and click
    Delete, or run `sudo timeshift --list` and `sudo timeshift --delete --snapshot NAME`. Lower the numbers
    kept under Settings, Schedule.

- id: security-general
  questions:
    - How do I keep my Ubuntu desktop secure?
    - is ubuntu safe out of the box
    - good security guide for a new linux admin
    - what should I do to lock down my laptop
  answer: >-
    Install updates promptly, stick to trusted software sources, use a strong password and disk encryption,
    and run `sudo ufw enable` (allow SSH first if you use it). Is there a particular threat that worries
    you?

- id: security-notices
  questions:
    - Where are Ubuntu's security announcements?
    - does this new exploit affect ubuntu
    - has the kernel root hole been fixed yet
    - am I vulnerable to heartbleed, shellshock or meltdown
  answer: >-
    Look it up at https://ubuntu.com/security/notices, which lists the fixed version for each release. On a
    supported release, `sudo apt update && sudo apt upgrade` and a reboot apply published fixes.

- id: suspect-intrusion
  questions:
    - How can I tell whether someone has broken into my computer?
    - check for rootkits or keyloggers
    - I think someone is accessing my machine remotely
    - rkhunter or chkrootkit gave warnings
    - check for a rootkit
  answer: >-
    Check `last` and `/var/log/auth.log` for unknown logins, `sudo ss -tulpn` for unexpected listeners, and
    that desktop sharing is off. `rkhunter` and `chkrootkit` often raise false alarms. What did you notice?

- id: clamav
  questions:
    - How do I scan for viruses with ClamAV?
    - check a windows drive for malware from ubuntu
    - clamav says it is outdated
    - freshclam log is locked by another process
  answer: >-
    Install `clamav`, or `clamtk` for a window, and run `clamscan -ri FOLDER`. A service updates the
    signatures automatically, which is why a manual `freshclam` reports a lock.

- id: selinux
  questions:
    - Does Ubuntu use SELinux?
    - getenforce is not installed
    - how do I disable selinux on ubuntu
    - apparmor or selinux
  answer: >-
    Ubuntu uses AppArmor instead of SELinux, so skip any SELinux steps in a guide. `sudo aa-status` shows
    what it confines.

- id: two-factor
  questions:
    - How do I add two-factor authentication to my login?
    - log in with a usb key or yubikey
    - one-time codes for ssh or sudo
    - use a smartcard plus password
  answer: >-
    Use `libpam-u2f` for security keys, `libpam-google-authenticator` for codes, or `libpam-pkcs11` for
    smartcards. Keep a root shell open while editing `/etc/pam.d/`, since a mistake locks you out.

- id: sandbox-app
  questions:
    - How do I run an untrusted program safely?
    - sandbox an application
    - stop one program from reading my files
    - isolate a suspicious binary
  answer: >-
    Use a virtual machine for anything really suspect. For lighter isolation, install `firejail` and run
    `firejail --private --net=none PROGRAM`, which hides your home folder and the network.

- id: encrypt-folder
  questions:
    - How do I encrypt or password-protect a folder?
    - make a private encrypted directory
    - is there a truecrypt for ubuntu
    - alternative to encfs or cryptkeeper
  answer: >-
    Use `gocryptfs`, whose files are lost if you forget the password: create two folders, run `gocryptfs
    -init vault`, then `gocryptfs vault open`. VeraCrypt is the successor to TrueCrypt.

- id: ecryptfs-recover
  questions:
    - How do I recover an encrypted home folder?
    - my home only has Access-Your-Private-Data.desktop
    - mount an ecryptfs home from a live cd
    - reset my password and my encrypted files vanished
  answer: >-
    Mount the disk, install `ecryptfs-utils` and run `sudo ecryptfs-recover-private`. It needs the old login
    password or the mount passphrase; without either, the files cannot be recovered.

- id: luks-forgot
  questions:
    - I forgot my disk encryption passphrase, can I get in?
    - luks says no key available with this passphrase
    - lost the password for my encrypted drive
    - cryptsetup rejects my passphrase at boot
  answer: >-
    Without a passphrase or recovery key the data is lost; there is no reset. First rule out Caps Lock and a
    different keyboard layout, by trying to unlock it from a live USB.

- id: cryptsetup-warning
  questions:
    - "cryptsetup: WARNING during an update"
    - update-initramfs warns about cryptsetup
    - failed to detect canonical device
    - target not found in /etc/crypttab
  answer: >-
    If your system disk isn't encrypted, it is harmless. If it is, make `/etc/crypttab` match the name and
    UUID in `lsblk -f`, and run `sudo update-initramfs -u` before rebooting.

- id: backup-keys
  questions:
    - How do I back up my keyring and keys?
    - move my gpg key to a new computer
    - where are saved gnome passwords stored
    - export my private keys before reinstalling
  answer: >-
    Copy `~/.local/share/keyrings`, `~/.gnupg` and `~/.ssh` to encrypted storage, keeping their permissions.
    The keyring will still need your old login password.

- id: backup-which
  questions:
    - Which backup program should I use?
    - recommend a backup tool with a gui
    - is there a time machine for ubuntu
    - can't decide on backup software
  answer: >-
    Use Backups (`deja-dup`) or `backintime-qt` for your files, `timeshift` for system snapshots and
    Clonezilla for whole disks. On servers, try `restic` or `borgbackup`. What do you want to protect?

- id: backup-full-system
  questions:
    - How do I make a complete backup of my system?
    - image my whole install so I can put it back later
    - save everything before a risky upgrade
    - tar or rsync the entire root filesystem
  answer: >-
    Boot Clonezilla from USB and save a disk image to an external drive; restoring it overwrites the disk.
    For a file copy, run `sudo rsync -aAXHx / /mnt/backup/`, repeating it for each separate partition.

- id: backup-restore-home
  questions:
    - How do I restore my home folder from a backup?
    - put my files and settings back after a fresh install
    - copy my dotfiles back from the backup drive
    - mv won't merge my backed up folders
    - restore my rsync backup
    - how do I restore the backup I made with rsync
    - copy my home folder back from the external drive
  answer: >-
    `rsync -a /media/$USER/DRIVE/backup/ ~/`, with your backup's path, overwrites current files with the
    saved ones, hidden settings included, so close your programs first. Keep both trailing slashes, and add
    `-nv` to preview. Then fix the ownership with `sudo chown -R $USER: ~`.

- id: backup-restore-file
  questions:
    - How do I restore a single file from my rsync backup?
    - get one folder back from the backup drive
    - I only need one document from my backup
    - browse the files in an rsync backup
  answer: >-
    An rsync backup is an ordinary folder, so open it in Files and copy out what you need. In a terminal,
    use `cp -ai /path/to/backup/FILE ~/`, which asks before overwriting.

- id: backup-restore-boot
  questions:
    - Why won't my system boot after restoring a backup?
    - restored a tar backup and the uuid doesn't exist
    - copied my install to a new partition, now it won't start
    - what to fix after restoring the root filesystem
  answer: >-
    The new partition has a different UUID. From a live USB, put the one shown by `sudo blkid` in its
    `/etc/fstab`, then chroot in, reinstall GRUB and run `update-grub`.

- id: backup-exclude
  questions:
    - What can I leave out of a backup?
    - should I back up .cache
    - exclude folders from an rsync backup
    - do I need to save /proc and /sys
  answer: >-
    Skip `~/.cache`, the Trash, `/proc`, `/sys`, `/dev`, `/run`, `/tmp`, swap files and the backup drive
    itself. With rsync or tar, add options such as `--exclude=.cache`.

- id: backup-schedule
  questions:
    - How do I schedule automatic backups?
    - nightly backup with cron
    - keep hourly, daily and weekly copies
    - incremental backups on a server
  answer: >-
    Run your backup script from cron, as in `0 2 * * * /path/backup.sh`. `rsnapshot` keeps rotating
    incremental copies, and on the desktop Backups has its own schedule.

- id: backup-stop
  questions:
    - How do I turn off automatic backups?
    - stop deja dup from running
    - disable scheduled timeshift snapshots
    - stop the backup reminders
  answer: >-
    In Backups, switch off Back Up Automatically. In Timeshift, untick every level under Settings, Schedule.
    For your own job, put `#` before its line in `crontab -e`. Existing backups stay.

- id: backup-trouble
  questions:
    - Can you help with a backup that fails?
    - deja dup stops with an error
    - duplicity won't restore my files
    - my rsync backup ends with errors
  answer: >-
    Check that the destination is mounted, writable and not full with `df -h`, and keep the existing backup
    untouched. Which tool are you using, and what is the exact error?

- id: backup-mbr
  questions:
    - How do I back up the MBR or partition table?
    - save a copy of my boot sector
    - dump the partition layout to a file
    - keep my partition table before changing it
  answer: >-
    Run `sudo sfdisk -d /dev/sdX > table.txt` for the partition table, and `sudo head -c 512 /dev/sdX >
    mbr.bin` for the boot sector. Keep both on another disk.

- id: backup-snapshot-lvm
  questions:
    - How do I take an LVM snapshot?
    - what does the size of an lvm snapshot mean
    - filesystem that can revert to an earlier point
    - snapshot root before installing drivers
  answer: >-
    Run `sudo lvcreate -s -L 5G -n snap /dev/VG/LV`; the snapshot is lost if changes outgrow that size.
    `sudo lvconvert --merge VG/snap` rolls back, discarding later changes. Btrfs and ZFS have snapshots
    built in.

- id: etckeeper
  questions:
    - How do I track changes to my configuration files?
    - keep /etc in git
    - which config files differ from the package defaults
    - see what I changed in /etc
  answer: >-
    Install `etckeeper` to record `/etc` in Git from now on. For past edits, `sudo debsums -ce`, from
    `debsums`, lists configuration files that differ from their packages.

- id: fail2ban-uninstall
  questions:
    - How do I uninstall Fail2ban?
    - remove fail2ban
    - disable fail2ban
    - turn off automatic ssh banning
  answer: >-
    Run `sudo systemctl disable --now fail2ban`, which also lifts its bans, then `sudo apt remove fail2ban`
    if you want it gone. Use key-only SSH logins without it.

- id: fail2ban-whitelist
  questions:
    - How do I stop my own address from being banned?
    - whitelist my ip in fail2ban
    - denyhosts keeps adding me to hosts.deny
    - allow more failed ssh attempts before a ban
  answer: >-
    In `/etc/fail2ban/jail.local`, set `ignoreip = 127.0.0.1/8 ::1 YOUR_ADDRESS` or a higher `maxretry`
    under `[DEFAULT]`, then restart `fail2ban`. The old DenyHosts used `/var/lib/denyhosts/allowed-hosts`.

- id: clamav-uninstall
  questions:
    - How do I uninstall ClamAV?
    - remove clamtk and freshclam
    - disable clamd, it eats my memory
    - get rid of the antivirus on ubuntu
  answer: >-
    Run `sudo apt remove clamav clamav-daemon clamav-freshclam`, then `sudo apt autoremove`. To keep manual
    scans but free the memory, remove only `clamav-daemon`.

- id: cert-untrust
  questions:
    - How do I remove a trusted CA certificate?
    - undo update-ca-certificates
    - distrust a root certificate
    - take my company's ca out of the system store
  answer: >-
    Move its `.crt` file out of `/usr/local/share/ca-certificates/` and run `sudo update-ca-certificates
    --fresh`. For one that came with Ubuntu, untick it in `sudo dpkg-reconfigure ca-certificates`.

- id: two-factor-remove
  questions:
    - How do I remove two-factor authentication from my login?
    - disable google authenticator for ssh
    - stop asking for a verification code at login
    - undo pam 2fa
  answer: >-
    Keep a root shell open, and comment out the `pam_google_authenticator.so` line in `/etc/pam.d/`. For
    SSH, also undo any `AuthenticationMethods` setting and restart `ssh`. Test a new login before closing
    that shell.

- id: gpg-key-delete
  questions:
    - How do I delete or revoke a GPG key?
    - delete a gpg key
    - remove an old pgp key from my keyring
    - my gnupg key was compromised
  answer: >-
    Deleting a secret key loses access to everything encrypted to it; if it was published, first run `gpg
    --gen-revoke KEYID`, import the result and send the key. Then delete it with `gpg
    --delete-secret-and-public-key KEYID`.

- id: gpg-key-edit
  questions:
    - How do I change the email or expiry date of a GPG key?
    - add another address to my pgp key
    - my own gpg key has expired
    - change a gnupg passphrase
  answer: >-
    Run `gpg --edit-key KEYID`, then `adduid` for a new address, `expire` for the date or `passwd` for the
    passphrase, and finally `save`. Publish the public key again afterwards.

- id: gpg-sign
  questions:
    - How do I sign a file with GPG?
    - make a detached pgp signature for a document
    - sign files from a script with gnupg
    - sign a document with my seahorse key
  answer: >-
    Run `gpg --armor --detach-sign FILE`, which writes `FILE.asc`; keys made in Passwords and Keys work too.
    In a script, add `--batch --pinentry-mode loopback --passphrase-file SECRET`, keeping that file private.

- id: gpg-keyserver
  questions:
    - Which GPG keyserver should I use?
    - keyserver.ubuntu.com times out
    - gpg keyserver receive failed
    - where do I publish my public pgp key
  answer: >-
    Use `hkps://keyserver.ubuntu.com` or `hkps://keys.openpgp.org`, as in `gpg --keyserver
    hkps://keyserver.ubuntu.com --recv-keys KEYID`. Timeouts often mean that a firewall blocks port 11371,
    which `hkps` avoids by using 443.

- id: rootkit-warning
  questions:
    - Should I worry about a chkrootkit or rkhunter warning?
    - chkrootkit says packet sniffer dhclient
    - rkhunter reports changed files after an update
    - how do I scan for rootkits
  answer: >-
    Most warnings are false alarms: `chkrootkit` and `rkhunter` often flag DHCP clients, NetworkManager and
    freshly updated files. Check the file's package with `dpkg -S FILE` and `sudo dpkg --verify PACKAGE`.
    What is the exact warning?

- id: intrusion-detection
  questions:
    - Which intrusion detection tool should I use?
    - is tripwire or aide worth running
    - get alerts about attacks on my network
    - file integrity monitoring for a server
  answer: >-
    `aide` or `tripwire` reports changed files, provided that you keep its database off the machine and
    refresh it after updates. `suricata` watches network traffic, and `lynis` audits your settings.

- id: website-malware
  questions:
    - How do I scan my website for malware?
    - my wordpress site was hacked
    - find injected php code on my server
    - clamav missed a web shell
  answer: >-
    Compare the files with a clean copy using `diff -r`, or `wp core verify-checksums` for WordPress; Linux
    Malware Detect also helps. If it is infected, reinstall from clean sources and change every password.

- id: encryption-strength
  questions:
    - How safe is Ubuntu's disk encryption?
    - can luks be cracked
    - which cipher should I choose, aes or serpent
    - does an encrypted disk slow the computer down
  answer: >-
    With the computer off, LUKS is as strong as your passphrase, so use several random words. Keep the
    default AES, which costs little speed on modern CPUs; `cryptsetup benchmark` measures it. An unlocked
    system isn't protected.

- id: secrets-in-scripts
  questions:
    - Where should I keep API keys and passwords for scripts?
    - is it safe to put secrets in environment variables
    - keep a token out of my bash script
    - store credentials for a cron job
  answer: >-
    Keep them in a separate file with `chmod 600`, outside version control, and read it when the script
    runs; `pass` stores them encrypted. Avoid command-line arguments, which other users can see in `ps`.
