- id: samba-trouble
  questions:
    - Can someone help me with Samba?
    - samba server isn't working
    - some windows pcs can't reach my ubuntu shares
    - having trouble with smb file sharing
  answer: >-
    Run `testparm -s` to check the configuration and `smbclient -L localhost -U USER` to test it locally;
    logs are in `/var/log/samba/`. Which machine is sharing, and what error does the other show?

- id: samba-nt-status
  questions:
    - "session setup failed: NT_STATUS_LOGON_FAILURE"
    - "tree connect failed: NT_STATUS_BAD_NETWORK_NAME"
    - NT_STATUS_ACCESS_DENIED listing
    - what do smbclient's NT_STATUS errors mean
  answer: >-
    LOGON_FAILURE means a wrong user or password; set one on the server with `sudo smbpasswd -a USER`.
    BAD_NETWORK_NAME means a wrong share name or missing folder. ACCESS_DENIED points to `valid users` or
    the folder's permissions. `testparm -s` shows the shares.

- id: sharing-choose
  questions:
    - What is the best way to share files between computers?
    - samba or nfs
    - set up a home file server
    - transfer files between two ubuntu machines
  answer: >-
    Use Samba if Windows, Macs or phones are involved. Between Linux machines, install `openssh-server` and
    open `sftp://user@address` in Files, or use NFS for permanent mounts.

- id: samba-restart
  questions:
    - How do I restart Samba?
    - apply changes to smb.conf
    - is samba installed and running
    - samba.service not found
  answer: >-
    Run `sudo systemctl restart smbd nmbd`, after checking `/etc/samba/smb.conf` with `testparm`. `systemctl
    status smbd` shows whether it is installed and running.

- id: samba-config
  questions:
    - Where is Samba's configuration file?
    - list the folders that I am sharing with samba
    - check smb.conf for errors
    - see who is connected to my shares
  answer: >-
    Samba's settings are in `/etc/samba/smb.conf`; `testparm -s` checks it and lists the shares. `net
    usershare list` shows those made in the file manager, and `sudo smbstatus` who is connected.

- id: samba-guest
  questions:
    - How do I make a Samba share with no password?
    - public folder anyone on the lan can write to
    - anonymous smb access
    - guest share in smb.conf
  answer: >-
    Add `guest ok = yes` to the share, plus `read only = no` and `force user = alice` for writing, then
    restart `smbd`. Anyone on the network gets in, though recent Windows versions refuse guest logins.

- id: samba-restrict-users
  questions:
    - How do I limit a Samba share to certain users?
    - require a password for my smb share
    - turn off guest access in samba
    - valid users in smb.conf
  answer: >-
    In the share's section of `/etc/samba/smb.conf`, set `guest ok = no` and `valid users = alice bob`, with
    your own user names, then restart `smbd`. Each needs a password from `sudo smbpasswd -a USER`.

- id: samba-windows-guest
  questions:
    - Why does Windows 11 refuse my guest Samba share?
    - your organization's security policies block unauthenticated guest access
    - windows error 0x80070035 opening my ubuntu share
    - passwordless share stopped working after a windows update
  answer: >-
    Recent Windows versions block guest logins, so use an account. Run `sudo smbpasswd -a $USER`, then in
    Windows choose Map network drive, enter `\\ADDRESS\share` and tick Connect using different credentials.
    If the path isn't found, check the address and firewall.

- id: samba-password-prompt
  questions:
    - Why does my network share keep asking for a password?
    - windows won't accept my ubuntu login for the share
    - what username do I enter for smb
  answer: >-
    Use an account of the computer that is sharing. On Ubuntu, first give it a Samba password with `sudo
    smbpasswd -a USER`; for Windows, use the account's real password, not its PIN.

- id: samba-password-change
  questions:
    - How do I change or reset a Samba password?
    - forgot my smb password
    - share still wants my old password after I changed my login
    - set a new smbpasswd
  answer: >-
    On the sharing computer, run `sudo smbpasswd USER`; Samba keeps its passwords apart from the login ones.
    Then remove the old one from Credential Manager in Windows, or Passwords and Keys in Ubuntu.

- id: samba-add-entry-failed
  questions:
    - "smbpasswd: Failed to add entry for user"
    - smbpasswd -a doesn't work
    - does a samba user need a linux account
    - create a user only for samba
  answer: >-
    A Samba user needs a Linux account of the same name. Create one that can't log in with `sudo useradd -M
    -s /usr/sbin/nologin NAME`, then run `sudo smbpasswd -a NAME`.

- id: samba-not-visible
  questions:
    - Why don't my computers show up under Network?
    - ubuntu isn't listed in windows network neighbourhood
    - Failed to retrieve share list from server
    - can't browse the workgroup
  answer: >-
    Connect by address instead: `smb://192.168.1.20/share` in Files, or `\\192.168.1.20\share` in Windows.
    The old SMB1 browsing is disabled now; installing `wsdd`, or `wsdd-server` on 24.04, makes Ubuntu
    visible to Windows.

- id: samba-from-windows
  questions:
    - How do I open my Ubuntu share from Windows?
    - map a samba share as a network drive
    - what do I type in explorer to reach ubuntu
    - give my linux share a drive letter
  answer: >-
    Get Ubuntu's address with `hostname -I`, then type `\\ADDRESS\share` in File Explorer's address bar,
    with your share's name, and log in with the Samba password. For a drive letter, right-click This PC and
    choose Map network drive.

- id: samba-ports
  questions:
    - Which ports does Samba use?
    - allow samba through the firewall
    - share samba over the internet
    - limit smb access to my subnet
  answer: >-
    TCP 445, plus TCP 139 and UDP 137 and 138 for older clients. Allow only your network, with `sudo ufw
    allow from 192.168.1.0/24 to any app Samba`; across the internet, use a VPN or SFTP.

- id: samba-gui
  questions:
    - Is there a graphical way to set up Samba shares?
    - right-click share option is missing in nautilus
    - samba gui
    - what replaced system-config-samba
  answer: >-
    Install `samba` and `nautilus-share`, add yourself to the `sambashare` group and log in again. Then
    right-click a folder in Files and choose the sharing item.

- id: samba-masks
  questions:
    - How do I let everyone edit the files created on a Samba share?
    - new files on the smb share have the wrong permissions
    - samba create mask
    - colleagues can't change my files on the share
  answer: >-
    Add `force group = team`, `create mask = 0664` and `directory mask = 0775` to the share, then restart
    `smbd`. The folder and existing files must be writable by that group too.

- id: samba-external-drive
  questions:
    - How do I share an external drive over the network?
    - samba share on my usb disk gives access denied
    - share an ntfs drive with samba
    - others can't open my share under /media
  answer: >-
    Mount it at a fixed path such as `/srv/disk` through `/etc/fstab`, and share that. Drives under
    `/media/USER` are private to you, unless the share has `force user = USER`.

- id: samba-workgroup
  questions:
    - How do I change the Samba workgroup?
    - join the same workgroup as my windows pcs
    - set the netbios name
    - get the default smb.conf back
  answer: >-
    Set `workgroup = NAME` under `[global]` in `/etc/samba/smb.conf`, then restart `smbd` and `nmbd`. A
    clean copy of that file is at `/usr/share/samba/smb.conf`.

- id: cifs-errors
  questions:
    - Why does mounting a CIFS share fail?
    - "mount error(13): Permission denied"
    - "mount error(112): Host is down"
    - old nas won't mount since smb1 was disabled
  answer: >-
    `sudo dmesg | tail` gives the reason. Error 13 means a wrong user, password or domain; 95 or 112 usually
    means a protocol mismatch, so try `vers=2.0`, or the insecure `vers=1.0` for old devices.

- id: share-mount-helper
  questions:
    - bad option; for several filesystems (e.g. nfs, cifs) you might need a /sbin/mount.<type> helper program
    - "mount: unknown filesystem type 'cifs'"
    - "mount.nfs: command not found"
    - "NFS: mount program didn't pass remote address"
  answer: >-
    The mount helper is missing. Run `sudo apt install cifs-utils` for Windows and Samba shares, or `sudo
    apt install nfs-common` for NFS, then mount it again.

- id: cifs-unreachable
  questions:
    - "mount error(2): No such file or directory"
    - "mount error(115): Operation now in progress"
    - "mount error: could not resolve address for server"
    - "mount error(113): could not connect"
  answer: >-
    Error 2 usually means a wrong share name, so list them with `smbclient -L //ADDRESS -U USER`. The other
    errors mean that the server wasn't reached: use its IP address instead of its name, and check that port
    445 is open on it.

- id: cifs-permissions
  questions:
    - Why is my mounted Windows share owned by root?
    - cifs mount is read only for my user
    - chmod does nothing on an smb mount
    - keep other local users out of my cifs mount
  answer: >-
    Ownership comes from the mount options. Add `uid=1000,gid=1000,file_mode=0600,dir_mode=0700`, with your
    IDs from `id`, and mount it again. `iocharset=utf8` helps with accented names.

- id: smbclient-use
  questions:
    - How do I access a Samba share from the command line?
    - copy a file to a windows share from the shell
    - smbclient get and put
    - use smb without a desktop
  answer: >-
    Install `smbclient` and run `smbclient //server/share -U alice`, then use `ls`, `get file` and `put
    file`. To use it as a folder, mount it with `cifs-utils`.

- id: network-mount-boot
  questions:
    - Why doesn't my network share mount at boot?
    - nfs line in fstab only works with mount -a
    - boot hangs when the nas is off
    - mount a cifs share on demand
  answer: >-
    The network isn't ready yet. Add `_netdev,nofail,x-systemd.automount` to its options in `/etc/fstab` and
    reboot; it then mounts on first use.

- id: nfs-trouble
  questions:
    - Can someone help me with NFS?
    - nfs mount fails or times out
    - list the exports on an nfs server
    - can't mount my ubuntu nfs share from a mac
  answer: >-
    Check `showmount -e SERVER` from the client and `sudo exportfs -v` on the server, and that port 2049 is
    open. Macs need the `resvport` mount option. What does `mount -v` print?

- id: nfs-stale
  questions:
    - What does Stale file handle mean?
    - df hangs because the nfs server is down
    - can't unmount a dead network share
  answer: >-
    Detach the mount with `sudo umount -l /mnt/share`, which may lose writes that were still pending, then
    mount it again. The error means that the server's file or export changed or went away.

- id: fuse-disconnected
  questions:
    - Transport endpoint is not connected
    - sshfs says Transport endpoint is not connected
    - my rclone mount died and the folder is unusable
    - ls shows question marks for a fuse mount point
  answer: >-
    The program behind that mount, such as sshfs or rclone, has stopped. Leave the folder, run `fusermount
    -u FOLDER`, adding `-z` if it is busy, and mount it again.

- id: sshfs-others
  questions:
    - How do I let other users use my sshfs mount?
    - root gets permission denied on the sshfs folder
    - sshfs allow_other
    - fuse mount only visible to me
  answer: >-
    Uncomment `user_allow_other` in `/etc/fuse.conf`, then mount with `-o allow_other`. Every local user
    then acts on the server as your remote account.

- id: ftp-trouble
  questions:
    - Can someone help me with my FTP server?
    - can't connect to vsftpd
    - proftpd isn't working
    - ftp problem on my ubuntu box
  answer: >-
    Try `ftp localhost` on the server, then check `sudo ss -tlpn` and the log, such as
    `/var/log/vsftpd.log`. Which server is it, and what numbered error does the client show?

- id: ftp-client
  questions:
    - What is a good FTP or SFTP client?
    - winscp equivalent for ubuntu
    - gui for scp transfers
    - upload files to my web host
  answer: >-
    Install `filezilla`, which handles FTP, FTPS and SFTP. Files can do it too: press Ctrl+L and enter
    `sftp://user@server`. In a terminal, use `lftp`.

- id: ftp-command
  questions:
    - How do I use FTP from the command line?
    - download a whole directory over ftp
    - does ftp get remove the remote file
    - script an ftp upload
  answer: >-
    Install `lftp` and run `lftp -u USER server`. `get` and `put` copy single files, leaving the source in
    place; `mirror` downloads a folder and `mirror -R` uploads one, overwriting changed files.

- id: ftp-add-user
  questions:
    - How do I add an FTP user?
    - create a vsftpd account with its own directory
    - set the home folder for an ftp login
    - give someone ftp access to one site
  answer: >-
    vsftpd uses ordinary accounts, so run `sudo adduser alice`, and check `local_enable=YES` and
    `write_enable=YES` in `/etc/vsftpd.conf`. `chroot_local_user=YES` confines users to their homes, but
    refuses the login unless that top folder is read-only.

- id: ftp-passive
  questions:
    - Why does FTP log in but fail to list folders?
    - Failed to retrieve directory listing
    - ftp works locally but not through my router
    - passive mode ports for vsftpd
  answer: >-
    The data connection is blocked. Set `pasv_min_port=40000` and `pasv_max_port=40100` in
    `/etc/vsftpd.conf`, restart it, and open or forward that range as well as port 21. SFTP avoids this.

- id: ftp-530
  questions:
    - Why does FTP say 530 Login incorrect?
    - vsftpd rejects the right password
    - ftp user with nologin shell can't connect
    - root can't log in over ftp
  answer: >-
    Check that the user isn't in `/etc/ftpusers`, that their shell is listed in `/etc/shells`, and that
    `/etc/vsftpd.conf` has `local_enable=YES`.

- id: ftp-write-errors
  questions:
    - Why can't I upload to my FTP server?
    - 550 Permission denied in vsftpd
    - 553 Could not create file
    - "500 OOPS: refusing to run with writable root inside chroot"
  answer: >-
    Set `write_enable=YES` in `/etc/vsftpd.conf`, restart it, and check that the user can write to the
    folder. With chroot, keep the top folder read-only and upload to a subfolder.

- id: sync-live
  questions:
    - How do I keep a folder mirrored live between servers?
    - something like raid over the network
    - replicate files as soon as they change
    - two-way sync between linux hosts
  answer: >-
    Use `lsyncd` for one-way mirroring, or `syncthing` or `unison` for both ways; deletions are mirrored
    too. DRBD replicates a whole block device.

- id: samba-uninstall
  questions:
    - How do I uninstall Samba?
    - remove the samba server
    - disable smbd
    - I no longer want windows file sharing on this machine
  answer: >-
    Run `sudo apt remove samba`, or just turn it off with `sudo systemctl disable --now smbd nmbd`. The
    shared files stay, and you can still open other computers' shares.

- id: samba-unshare
  questions:
    - How do I stop sharing a folder with Windows?
    - remove a samba share
    - unshare a folder in smb.conf
    - delete a usershare made in the file manager
  answer: >-
    Comment out its section in `/etc/samba/smb.conf` and run `sudo systemctl restart smbd`. For a share made
    in the file manager, use `net usershare list` and `net usershare delete NAME`. The files stay.

- id: samba-user-remove
  questions:
    - How do I remove a Samba user?
    - undo smbpasswd -a
    - disable someone's samba login
    - delete an smb account
  answer: >-
    Run `sudo smbpasswd -x alice`, or use `-d` to only disable the login. Their Linux account stays. `sudo
    pdbedit -L` lists Samba's users.

- id: share-forget-password
  questions:
    - How do I make the file manager forget a share's password?
    - reconnect to a samba share as a different user
    - saved the wrong login for a network folder
    - clear remembered smb credentials
  answer: >-
    Unmount the share, open Passwords and Keys (`seahorse`), and delete that server's entry from the Login
    keyring. If you chose to remember it until logout, just log out.

- id: nfs-uninstall
  questions:
    - How do I remove an NFS server or export?
    - remove an nfs server
    - stop exporting a folder over nfs
    - uninstall nfs-kernel-server
  answer: >-
    Unmount it on the clients, comment out its line in `/etc/exports`, and run `sudo exportfs -ra`. `sudo
    apt remove nfs-kernel-server` removes the server itself; the files stay.

- id: ftp-uninstall
  questions:
    - How do I remove an FTP server?
    - uninstall vsftpd
    - disable ftp on port 21
    - get rid of proftpd
  answer: >-
    Run `sudo apt remove vsftpd`, or just `sudo systemctl disable --now vsftpd`. `sudo ss -tlnp` shows which
    program has port 21, if it is another. SFTP keeps working.

- id: network-unmount
  questions:
    - How do I unmount a network share?
    - unmount an nfs share
    - unmount a remote folder over ssh
    - disconnect a cifs or sshfs mount
  answer: >-
    Close its files so that no writes are lost, then run `sudo umount /mnt/share`, or `fusermount -u FOLDER`
    for sshfs. If the server is gone, `sudo umount -l /mnt/share` detaches it anyway. Comment out its
    `/etc/fstab` line too.
