- id: ssh-server
  questions:
    - How do I enable SSH?
    - install ssh server
    - let me log in to this machine remotely
    - set up sshd on ubuntu
  answer: >-
    Run `sudo apt install openssh-server`, and `sudo ufw allow 22/tcp` if the firewall is on. Then connect
    from another machine with `ssh user@address`; `hostname -I` shows the address.

- id: ssh-connect
  questions:
    - How do I connect to a server with SSH?
    - ssh syntax
    - log in to a remote machine on a different port
    - is there a putty for ubuntu
    - ssh with a pem key file
  answer: >-
    Run `ssh user@server`, adding `-p 2222` for another port or `-i key.pem` for a key file. Type `exit` to
    leave.

- id: ssh-exit
  questions:
    - How do I disconnect from an SSH session?
    - exit ssh
    - log out of a remote server
    - close a frozen ssh connection
  answer: >-
    Type `exit` or press Ctrl+D. If the session is frozen, press Enter, then type `~.` to close it.

- id: ssh-keygen
  questions:
    - How do I create an SSH key?
    - generate a key pair
    - ssh-keygen
    - make a new ed25519 key
  answer: >-
    Run `ssh-keygen -t ed25519`, and say no if it offers to overwrite a key that you still use. Share only
    the public half, shown by `cat ~/.ssh/id_ed25519.pub`.

- id: ssh-public-key-show
  questions:
    - How do I find and copy my SSH public key?
    - where is my public key
    - I was asked to send my ssh public key
    - do I already have an ssh key
    - get the public key from a private key
  answer: >-
    Run `cat ~/.ssh/*.pub` and copy one whole line; never share the file without `.pub`. `ssh-keygen -y -f
    KEYFILE` prints the public half of a private key. If you have none, run `ssh-keygen -t ed25519`.

- id: ssh-copy-id
  questions:
    - How do I log in over SSH without a password?
    - copy my key to a server
    - set up key based authentication
    - add a key to authorized_keys
    - "ssh-copy-id: ERROR: No identities found"
  answer: >-
    Run `ssh-copy-id user@server`, after creating a key with `ssh-keygen -t ed25519` if you have none. It
    adds your public key to `~/.ssh/authorized_keys` there.

- id: ssh-no-password
  questions:
    - How do I disable SSH password login?
    - allow only keys for ssh
    - harden my ssh server
  answer: >-
    Check that key login works first, or this locks you out. Put `PasswordAuthentication no` in
    `/etc/ssh/sshd_config.d/00-local.conf` and run `sudo systemctl restart ssh`. The first value read wins,
    hence the `00`. Keep your session open while you test.

- id: ssh-password-still-on
  questions:
    - Why does SSH still accept passwords after I disabled them?
    - PasswordAuthentication no is ignored
    - disabled ssh password login but it still asks for a password
    - check that ssh password login is really off
    - 50-cloud-init.conf overrides my sshd_config
  answer: >-
    Check that your key works first, or turning passwords off locks you out. Run `sudo sshd -T | grep -Ei
    'passwordauth|kbdinteractive'`; both should say no. If not, set `PasswordAuthentication no` and
    `KbdInteractiveAuthentication no` in `/etc/ssh/sshd_config.d/00-local.conf`, which beats cloud-init's file.
    Then restart `ssh`, keeping your session open while you test. A prompt for your key's passphrase is normal.

- id: ssh-root
  questions:
    - How do I allow or block root login over SSH?
    - PermitRootLogin
    - disable remote root access
    - block root from logging in over ssh
  answer: >-
    Before blocking root, check that a sudo user can log in over SSH, or you will be locked out. To block it,
    put `PermitRootLogin no` in `/etc/ssh/sshd_config.d/00-local.conf` and run `sudo systemctl restart ssh`. To
    allow root with a key, use `prohibit-password`, the default; `yes` also allows its password, which is risky.

- id: ssh-root-enable
  questions:
    - How do I allow root to log in over SSH?
    - enable root login over ssh
    - can't ssh as root
    - PermitRootLogin yes
    - ssh as root with a password
  answer: >-
    Root is the account that attackers try first, so prefer your own user and sudo. By default root can log
    in with a key listed in `/root/.ssh/authorized_keys`. For a password, run `sudo passwd root`, put
    `PermitRootLogin yes` in `/etc/ssh/sshd_config.d/00-local.conf` and run `sudo systemctl restart ssh`.

- id: ssh-port
  questions:
    - How do I change the SSH port?
    - run sshd on something other than 22
    - move ssh to port 2222
    - set a custom port for the ssh server
  answer: >-
    A mistake can lock you out, so keep this session open until `ssh -p 2222 user@server` works. Set `Port
    2222` in `/etc/ssh/sshd_config` and run `sudo ufw allow 2222/tcp`. On 24.04, run `sudo systemctl
    daemon-reload && sudo systemctl restart ssh.socket`; on 22.04, `sudo systemctl restart ssh`.

- id: ssh-port-unchanged
  questions:
    - Why is SSH still on port 22 after I changed the port?
    - ssh still listens on 22 after editing sshd_config
    - sshd ignores the Port setting on 24.04
    - it's still listening on 22
    - what is ssh.socket activation
  answer: >-
    On 24.04, `ssh.socket` holds the port, so restarting `ssh` isn't enough. Allow the new port in your
    firewall, run `sudo systemctl daemon-reload && sudo systemctl restart ssh.socket`, and check `sudo ss
    -tlpn`. The `Port` line must have no `#`. Test before closing your session.

- id: ssh-refused
  questions:
    - "ssh: connect to host port 22: Connection refused"
    - server rejects my ssh connection immediately
    - is sshd running
    - can't ssh into my new ubuntu install
  answer: >-
    Nothing is listening on that port. On the server, run `sudo apt install openssh-server` and `sudo
    systemctl start ssh`, then check the port with `sudo ss -tlpn`. For a port other than 22, connect with
    `ssh -p 2222 user@server`.

- id: ssh-timeout
  questions:
    - "ssh: connect to host port 22: Connection timed out"
    - ssh hangs and never connects
    - No route to host
    - can't reach my server over ssh at all
  answer: >-
    Check the address and that the machine is on, using `ping -c 4 server`. Then check that `sudo ufw
    status` on the server, and any router or cloud firewall, allow port 22.

- id: ssh-publickey
  questions:
    - Permission denied (publickey)
    - server won't accept my ssh key
    - ssh key login isn't working
    - Server refused our key
  answer: >-
    Run `ssh -v -i ~/.ssh/id_ed25519 user@server` and check the user name and which key is offered. The
    public key must be in that user's `~/.ssh/authorized_keys`, with mode 600 on the file and 700 on
    `~/.ssh`.

- id: ssh-host-changed
  questions:
    - "WARNING: REMOTE HOST IDENTIFICATION HAS CHANGED!"
    - Host key verification failed
    - ssh complains after I reinstalled the server
    - remove an entry from known_hosts
  answer: >-
    If you know why the key changed, such as a reinstall, run `ssh-keygen -R server` and reconnect.
    Otherwise confirm the new fingerprint with the administrator first, as someone could be intercepting the
    connection.

- id: ssh-fingerprint
  questions:
    - The authenticity of host can't be established
    - should I say yes to the ssh fingerprint question
    - verify a server's host key
    - show an ssh key's fingerprint
  answer: >-
    SSH asks about the host's fingerprint on a first connection. Compare it with the output of `ssh-keygen
    -lf /etc/ssh/ssh_host_ed25519_key.pub` on the server, and type `yes` if they match.

- id: ssh-key-perms
  questions:
    - "WARNING: UNPROTECTED PRIVATE KEY FILE!"
    - Permissions 0644 for key are too open
    - Bad owner or permissions on .ssh/config
    - what permissions should .ssh have
  answer: >-
    Run `chmod 600` on the file named, as in `chmod 600 ~/.ssh/id_ed25519`, and `chmod 700 ~/.ssh`. They
    must also belong to you.

- id: ssh-config
  questions:
    - How do I save SSH connection settings?
    - ssh config file example
    - short alias for a server
    - use a different key for each host
  answer: >-
    In `~/.ssh/config`, write `Host web`, then `HostName example.com`, `User alice` and `IdentityFile
    ~/.ssh/id_ed25519`, each on its own line. Now `ssh web` connects.

- id: ssh-agent
  questions:
    - How do I stop typing my SSH key passphrase every time?
    - ssh-add
    - Could not open a connection to your authentication agent
    - start ssh-agent
  answer: >-
    Run `ssh-add` to unlock your key for the session. If no agent is running, run `eval "$(ssh-agent -s)"`
    first.

- id: ssh-agent-refused
  questions:
    - "sign_and_send_pubkey: signing failed: agent refused operation"
    - ssh agent won't use my key
    - list the keys in ssh-agent
    - The agent has no identities
  answer: >-
    `ssh-add -l` lists the loaded keys. Run `chmod 600 ~/.ssh/id_ed25519` and `ssh-add ~/.ssh/id_ed25519`,
    with your key's name; the agent often refuses a key that others can read.

- id: ssh-passphrase
  questions:
    - How do I change my SSH key's passphrase?
    - remove the password from a private key
    - add a passphrase to an existing key
    - I forgot my key passphrase
    - forgot the passphrase of my ssh key
  answer: >-
    Run `ssh-keygen -p -f ~/.ssh/id_ed25519`. It needs the old passphrase; if that is forgotten, you must
    create a new key.

- id: ssh-keepalive
  questions:
    - How do I stop SSH from disconnecting when idle?
    - "client_loop: send disconnect: Broken pipe"
    - ssh keepalive
    - my session freezes after a few minutes
    - terminal freezes when my ssh session sits idle
  answer: >-
    Add `ServerAliveInterval 60` at the top of `~/.ssh/config` on your own computer. To leave a frozen
    session, press Enter and type `~.`.

- id: ssh-tunnel
  questions:
    - How do I create an SSH tunnel?
    - forward a port over ssh
    - reach a remote database that only listens on localhost
    - socks proxy through ssh
  answer: >-
    Run `ssh -N -L 8080:localhost:80 user@server`; your `localhost:8080` then reaches port 80 on the server.
    `-R` forwards the other way, and `-D 1080` gives a SOCKS proxy.

- id: ssh-jump
  questions:
    - How do I SSH through a jump host?
    - connect via a bastion
    - ProxyJump
    - server is only reachable from another server
  answer: >-
    Run `ssh -J user@bastion user@target`. To keep it, add `ProxyJump user@bastion` to the target's entry in
    `~/.ssh/config`.

- id: ssh-command
  questions:
    - How do I run a command on a remote machine?
    - ssh one-liner
    - execute a local script on a server
    - run sudo over ssh without logging in
  answer: >-
    Run `ssh user@server 'df -h'`, adding `-t` if the command needs sudo. For a local script, use `ssh
    user@server bash -s < script.sh`.

- id: ssh-x11
  questions:
    - How do I run a graphical program over SSH?
    - x11 forwarding
    - cannot open display over ssh
    - show a remote app's window locally
  answer: >-
    Connect with `ssh -X user@server` and start the program. The server needs the `xauth` package and
    `X11Forwarding yes`, which is Ubuntu's default.

- id: ssh-old-algorithm
  questions:
    - "no matching host key type found. Their offer: ssh-rsa"
    - can't ssh to an old router since upgrading
    - no mutual signature algorithm
    - enable legacy ssh-rsa
  answer: >-
    Run `ssh -o HostKeyAlgorithms=+ssh-rsa -o PubkeyAcceptedAlgorithms=+ssh-rsa user@host`. That algorithm
    is weak, so allow it only for that device.

- id: ssh-old-kex
  questions:
    - "Unable to negotiate: no matching key exchange method found"
    - "Their offer: diffie-hellman-group1-sha1"
    - ssh says no matching cipher found
    - old switch only offers weak ssh key exchange
  answer: >-
    Allow one method from the device's offer, as in `ssh -o KexAlgorithms=+diffie-hellman-group14-sha1
    user@host`, or `-o Ciphers=+aes128-cbc` for a cipher. These are weak, so use them only for that device,
    and update its firmware if you can.

- id: ssh-too-many
  questions:
    - Too many authentication failures
    - ssh disconnects before asking for my password
    - agent offers too many keys
    - force ssh to use one key
  answer: >-
    Run `ssh -o IdentitiesOnly=yes -i ~/.ssh/id_ed25519 user@server`, so that only that key is tried. For a
    password login, use `-o PubkeyAuthentication=no`.

- id: ssh-restart
  questions:
    - How do I restart the SSH server?
    - Unit sshd.service not found
    - apply sshd_config changes
    - test the ssh config for errors
  answer: >-
    Check the configuration with `sudo sshd -t`, then run `sudo systemctl restart ssh`; on Ubuntu the
    service is called `ssh`. Open sessions stay connected.

- id: scp-copy
  questions:
    - How do I copy files to or from a server?
    - scp example
    - send a folder to another computer over ssh
    - download a file from my remote machine
  answer: >-
    Upload with `scp file.txt user@server:~/`, and download with `scp user@server:file.txt .`; both
    overwrite a file of the same name. Add `-r` for folders, or `-P 2222` for another port.

- id: rsync-remote
  questions:
    - How do I sync a folder to another machine?
    - rsync over ssh
    - resume a large transfer to a server
    - upload only the files that changed
  answer: >-
    Run `rsync -avP folder/ user@server:folder/`, which overwrites differing files on the server and can be
    rerun to resume. The trailing slash means the folder's contents. Add `-n` for a dry run.

- id: sftp
  questions:
    - How do I use SFTP?
    - browse a server's files in the file manager
    - winscp alternative
    - graphical file transfer over ssh
  answer: >-
    Run `sftp user@server`, then use `ls`, `get file` and `put file`. In the Files app, press Ctrl+L and
    enter `sftp://user@server`.

- id: sshfs
  questions:
    - How do I mount a remote folder over SSH?
    - sshfs usage
    - edit server files as if they were local
    - map an ssh server as a drive
  answer: >-
    Install `sshfs`, then run `mkdir ~/remote` and `sshfs user@server:/path ~/remote`. Unmount it with
    `fusermount -u ~/remote`.

- id: ftp-server
  questions:
    - How do I set up an FTP server?
    - install vsftpd
    - let people upload files by ftp
    - ftp 550 permission denied on upload
  answer: >-
    Run `sudo apt install vsftpd`, set `write_enable=YES` in `/etc/vsftpd.conf` for uploads, and restart
    `vsftpd`. Plain FTP sends passwords unencrypted, so prefer SFTP, which comes with `openssh-server`.

- id: http-share
  questions:
    - How do I quickly share files over my local network?
    - serve the current folder over http
    - python simple web server
    - one-line temporary file server
  answer: >-
    Run `python3 -m http.server 8000` in the folder, and open `http://your-address:8000` on the other
    device. Anyone on the network can read those files until you press Ctrl+C.

- id: samba-share
  questions:
    - How do I share a folder with Windows?
    - set up a samba server
    - smb.conf share example
    - make a network drive on my ubuntu box
  answer: >-
    Install `samba`, and add `[share]`, `path = /srv/share` and `read only = no` as three lines in
    `/etc/samba/smb.conf`. Create that folder with `sudo install -d -o $USER /srv/share`, then run `sudo
    smbpasswd -a $USER` and `sudo systemctl restart smbd`. In Windows, open `\\address\share`.

- id: samba-read-only
  questions:
    - How do I make a Samba share read-only?
    - stop windows users changing my shared folder
    - share a folder without write access
    - let only one user write to a samba share
  answer: >-
    In the share's section of `/etc/samba/smb.conf`, set `read only = yes` and take out any `writable` line,
    then run `sudo systemctl restart smbd`. `write list = alice` lets that one user still write.

- id: samba-user
  questions:
    - How do I add a Samba user?
    - samba rejects my password
    - NT_STATUS_LOGON_FAILURE
    - change smb password
  answer: >-
    Run `sudo smbpasswd -a alice` for an existing Linux user; Samba keeps its own passwords. `sudo pdbedit
    -L` lists its users.

- id: samba-denied
  questions:
    - Why can't I write to my Samba share?
    - NT_STATUS_ACCESS_DENIED
    - windows says I don't have permission to access the share
    - samba share is read only
  answer: >-
    Run `testparm -s` and check that the share has `read only = No`, then `ls -ld /srv/share`: the user also
    needs Linux permission on the folder. If you can't connect at all, run `sudo ufw allow Samba`.

- id: smb-browse
  questions:
    - How do I open a Windows shared folder?
    - connect to a nas from the file manager
    - list smb shares on a server
    - browse a network share
  answer: >-
    In the Files app, press Ctrl+L and enter `smb://server/share`. In a terminal, `smbclient -L //server -U
    alice` lists the shares.

- id: cifs-mount
  questions:
    - How do I mount a Windows share from the command line?
    - mount cifs
    - add an smb share to fstab
    - mount my nas permanently
  answer: >-
    Install `cifs-utils`, then run `sudo mkdir -p /mnt/share` and `sudo mount -t cifs //server/share
    /mnt/share -o username=alice,uid=$(id -u)`. In `/etc/fstab`, use the options
    `credentials=/root/.smb,uid=1000,nofail`, with `username=` and `password=` lines in that private file.

- id: nfs-server
  questions:
    - How do I set up an NFS server?
    - export a directory over nfs
    - share a folder between linux machines
    - /etc/exports example
  answer: >-
    Install `nfs-kernel-server`, add `/srv/share 192.168.1.0/24(rw,sync,no_subtree_check)` to
    `/etc/exports`, and run `sudo exportfs -ra`. Check with `sudo exportfs -v`.

- id: nfs-mount
  questions:
    - How do I mount an NFS share?
    - nfs client setup
    - nfs entry in fstab
    - you might need a /sbin/mount.nfs helper program
  answer: >-
    Install `nfs-common`, then run `sudo mkdir -p /mnt/share` and `sudo mount -t nfs server:/srv/share
    /mnt/share`. To keep it, add `server:/srv/share /mnt/share nfs defaults,nofail 0 0` to `/etc/fstab`.

- id: nfs-denied
  questions:
    - "mount.nfs: access denied by server while mounting"
    - can't write to my nfs mount
    - what is root_squash
    - nfs files show the wrong owner
  answer: >-
    On the server, check that `sudo exportfs -v` lists the path for your client's address with `rw`. NFS
    matches users by numeric ID, and treats the client's root as `nobody` by default.

- id: ssh-trouble
  questions:
    - Can someone help me with SSH?
    - can't ssh into my server any more
    - ssh isn't working and I don't know why
    - problem logging in to my box over ssh
  answer: >-
    Run `ssh -v user@server` and look at the last lines; on the server, read `sudo journalctl -u ssh -e`.
    Does it say refused, timed out or permission denied?

- id: ssh-about
  questions:
    - What is SSH, and is it installed by default?
    - difference between ssh and sshd
    - do I need openssh-server just to connect out
    - is ssh safe to use
  answer: >-
    SSH is an encrypted remote login. The client is preinstalled; only the machine that you connect to needs
    `openssh-server`, which then starts at boot, whether or not anyone logs in.

- id: ssh-config-files
  questions:
    - Where are the SSH configuration files?
    - ssh_config or sshd_config
    - my sshd_config change is ignored
    - location of the openssh server settings
  answer: >-
    The server reads `/etc/ssh/sshd_config`, where files in `/etc/ssh/sshd_config.d/` take priority; `sudo
    sshd -T` shows the result. The client reads `~/.ssh/config` and `/etc/ssh/ssh_config`.

- id: ssh-password-denied
  questions:
    - Why does SSH reject my correct password?
    - Permission denied, please try again
    - local login works but ssh says access denied
    - ssh logs in with the wrong username
  answer: >-
    Name the remote account, as in `ssh alice@server`; root can't use a password by default. On the server,
    `sudo journalctl -u ssh -e` gives the reason, such as an `AllowUsers` rule.

- id: ssh-key-ignored
  questions:
    - Why does SSH still ask for a password after I added my key?
    - public key authentication isn't working
    - how can I tell whether ssh used my key
    - ssh still asks for a password
    - ssh-copy-id worked but I'm still prompted for a password
  answer: >-
    On the server, run `chmod go-w ~`, `chmod 700 ~/.ssh` and `chmod 600 ~/.ssh/authorized_keys`, and check
    that the key is on one line. `ssh -v` shows which method was used.

- id: ssh-add-given-key
  questions:
    - Where do I put someone's public key on my server?
    - a service gave me an ssh key to install
    - add a key to authorized_keys by hand
    - which ssh key goes on which machine
  answer: >-
    Add it as one line to `~/.ssh/authorized_keys` of the account that they will log in to. The private key
    stays on the machine that connects.

- id: ssh-key-move
  questions:
    - Can I use my SSH key on another computer?
    - copy ~/.ssh to my new laptop
    - back up ssh keys before reinstalling
    - use several ssh keys for different hosts
  answer: >-
    To reuse or back up your keys, copy `~/.ssh` privately, then run `chmod 700 ~/.ssh` and `chmod 600` on
    the private keys. A separate key per computer is easier to revoke; choose one with `ssh -i`.

- id: ssh-key-remove
  questions:
    - How do I remove old SSH keys and start again?
    - is it safe to delete the .ssh folder
    - revoke a key's access to my server
    - reset my ssh setup to defaults
  answer: >-
    Revoke a key by deleting its line from `~/.ssh/authorized_keys` on the server. To start over, run `mv
    ~/.ssh ~/.ssh.old` and `ssh-keygen` on your own computer, keeping the old folder until the new key works
    everywhere.

- id: ssh-encrypted-home
  questions:
    - Why do SSH keys fail with an encrypted home folder?
    - key login only works when I'm already logged in
    - authorized_keys inside ecryptfs
    - store authorized_keys outside the home directory
  answer: >-
    sshd can't read your keys until the home is unlocked. Copy them to `/etc/ssh/keys/USERNAME` and set
    `AuthorizedKeysFile .ssh/authorized_keys /etc/ssh/keys/%u` in `sshd_config`. After login, run
    `ecryptfs-mount-private`.

- id: ssh-password-script
  questions:
    - How do I give SSH a password in a script?
    - pass the password on the ssh command line
    - scp from cron without a prompt
    - automate an ssh login
  answer: >-
    Use a key instead: run `ssh-keygen`, then `ssh-copy-id user@server`. If the server takes only passwords,
    `sshpass -f FILE ssh user@server` works, but keep that file private.

- id: ssh-resolve
  questions:
    - Why does SSH say Could not resolve hostname?
    - ssh user@host:2222 doesn't work
    - connect to ssh on a non-standard port
    - ssh by computer name instead of ip
    - "ssh: Could not resolve hostname pi.local: Name or service not known"
  answer: >-
    Check the name's spelling, or use the machine's IP address; `name.local` works only on your own network,
    with `avahi-daemon` running on that machine. Give a port with `-p`, as in `ssh -p 2222 user@host`, not
    after a colon.

- id: ssh-lan
  questions:
    - How do I SSH between two computers on my home network?
    - which ip do I ssh to on my lan
    - two boxes on one router, log in from one to the other
    - ssh from my mac to my ubuntu desktop
  answer: >-
    On the target, install `openssh-server` and run `hostname -I` for its local address. From the other
    computer, run `ssh user@192.168.1.20` with that address and the target's user name.

- id: ssh-from-internet
  questions:
    - How do I SSH to my home computer from outside?
    - ssh works on the lan but not over the internet
    - which port do I forward for ssh
    - reach my machine behind a router from work
  answer: >-
    Forward TCP port 22 on your router to that computer, and connect to your public address; test from
    outside your network. Set up key login and turn off passwords first.

- id: ssh-reverse
  questions:
    - How do I reach a machine behind NAT without port forwarding?
    - reverse ssh tunnel
    - ssh in when I can't configure the router
    - my isp uses cgnat and I need remote access
  answer: >-
    From that machine, run `ssh -N -R 2222:localhost:22 user@public-server`; on the public server, `ssh -p
    2222 user@localhost` then reaches it. Tailscale is simpler if you have no server.

- id: ssh-from-windows
  questions:
    - How do I connect to Ubuntu from Windows with SSH?
    - set up ubuntu for putty
    - copy files from windows to my ubuntu server
    - winscp to a linux box
  answer: >-
    Install `openssh-server` on Ubuntu, then run `ssh user@address` in PowerShell, or enter the address in
    PuTTY. For files, use WinSCP or FileZilla with SFTP.

- id: ssh-ppk
  questions:
    - How do I use a PuTTY .ppk key on Ubuntu?
    - convert ppk to openssh format
    - "Load key: invalid format"
    - is there putty for linux
  answer: >-
    Install `putty-tools` and run `puttygen key.ppk -O private-openssh -o mykey`, then `ssh -i mykey
    user@server`. The `putty` package exists too, but plain `ssh` does the same job.

- id: ssh-closed
  questions:
    - Why does the SSH server close the connection at once?
    - "kex_exchange_identification: Connection reset by peer"
    - ssh_exchange_identification error
    - Server unexpectedly closed network connection
  answer: >-
    Read `sudo journalctl -u ssh -e` from the server's console. Common causes are a ban by fail2ban or
    `/etc/hosts.deny`, missing host keys and an overloaded server.

- id: sshd-wont-start
  questions:
    - Why won't the SSH server start?
    - Could not load host key
    - "sshd: no hostkeys available"
    - ssh.service failed after I edited the config
  answer: >-
    Run `sudo sshd -t`, which names the bad line, and `sudo ssh-keygen -A` to recreate missing host keys. On
    24.04 the service is normally inactive until a connection reaches `ssh.socket`.

- id: ssh-disable
  questions:
    - How do I turn off the SSH server?
    - stop sshd starting at boot
    - ssh keeps listening after I stop it
    - I don't want anyone to ssh into my laptop
  answer: >-
    This locks you out of a machine that you can reach only remotely. Run `sudo systemctl disable --now
    ssh.socket ssh.service`, or remove `openssh-server`. Outgoing SSH still works.

- id: ssh-slow-login
  questions:
    - Why does SSH take so long to log in?
    - long pause before the ssh password prompt
    - ssh hangs for 30 seconds then connects
    - slow ssh login on my lan
  answer: >-
    Run `ssh -v` to see where it pauses. Try `ssh -4 -o GSSAPIAuthentication=no`, and check that the server
    has `UseDNS no`; a delay after the password points to login scripts.

- id: ssh-hangs-output
  questions:
    - Why does SSH freeze when a command prints a lot?
    - ssh session hangs on top or ls
    - scp stalls after a few kilobytes
    - ssh stuck at expecting SSH2_MSG_KEX_ECDH_REPLY
  answer: >-
    SSH stalling on large output usually means an MTU problem, often with a VPN. Test with `sudo ip link set
    dev INTERFACE mtu 1300`, which lasts until reboot, and reconnect.

- id: ssh-allow-users
  questions:
    - How do I choose which users may log in over SSH?
    - block one account from ssh
    - require keys for just one ssh user
    - AllowUsers in sshd
  answer: >-
    Add `AllowUsers alice bob` or `DenyUsers carol` to `/etc/ssh/sshd_config` and restart `ssh`. For
    per-user rules, end the file with `Match User alice` and, say, `PasswordAuthentication no`. Test before
    disconnecting.

- id: sftp-chroot
  questions:
    - How do I restrict an SFTP user to one folder?
    - jail ssh users in their home directory
    - sftp only account with no shell
    - bad ownership or modes for chroot directory
  answer: >-
    End `/etc/ssh/sshd_config` with the lines `Match User alice`, `ChrootDirectory /srv/alice` and
    `ForceCommand internal-sftp`, then restart `ssh`. That folder must be writable only by root, so give the
    user a subfolder.

- id: ssh-sessions
  questions:
    - How do I see who is connected over SSH?
    - list active ssh sessions
    - did anyone log in to my server successfully
    - end a stale ssh session
  answer: >-
    `w` shows current sessions and their addresses, and `last` shows earlier ones; details are in
    `/var/log/auth.log`. End a stale one with `sudo pkill -HUP -t pts/1`, using its TTY.

- id: ssh-banner
  questions:
    - How do I change the SSH banner?
    - show a warning before ssh login
    - hide the ubuntu version in the openssh greeting
    - custom text when people ssh in
  answer: >-
    Set `Banner /etc/issue.net` in `/etc/ssh/sshd_config` for text before login; `/etc/motd` is shown after
    it. `DebianBanner no` hides the Ubuntu suffix, but the OpenSSH version is always sent.

- id: ssh-many-hosts
  questions:
    - How do I run a command on many servers?
    - ssh to a list of hosts in a loop
    - parallel ssh for a cluster
    - manage lots of ubuntu machines at once
  answer: >-
    With key login, use `for h in web1 web2; do ssh "$h" uptime; done`. `parallel-ssh`, from the `pssh`
    package, runs them together, and `ansible` suits regular management.

- id: ssh-pipe
  questions:
    - How do I pipe data over SSH?
    - tar a remote folder straight to my machine
    - compress on the server without a temporary file
    - send stdin to a file on another host
  answer: >-
    `ssh user@server 'tar -czf - folder' > folder.tar.gz` streams an archive to you, overwriting any file of
    that name. The other way, use `command | ssh user@server 'cat >> file'`.

- id: scp-back
  questions:
    - I'm logged in over SSH, so how do I copy a file to my own computer?
    - download a file from inside an ssh session
    - get a remote file onto my local machine
    - my laptop has no ssh server, can I still scp
  answer: >-
    Open a second terminal on your own computer and run `scp user@server:/path/file .`, which overwrites a
    local file of that name. Only the server needs to run SSH.

- id: sftp-permission
  questions:
    - Why can't I upload to system folders with SFTP or scp?
    - scp permission denied on /etc
    - filezilla can't write to the server directory
    - use sudo with sftp
  answer: >-
    SFTP has only your user's rights and can't use sudo. Upload to your home folder, then log in and move
    the file with `sudo mv -i`, or make your user the folder's owner.

- id: sftp-message-long
  questions:
    - Why does SFTP fail when SSH works?
    - Received message too long
    - subsystem request failed on channel 0
    - rsync says is your shell clean
  answer: >-
    Something in the remote `~/.bashrc` or login shell prints text; `ssh user@server true` should print
    nothing. Also check for a `Subsystem sftp` line in `/etc/ssh/sshd_config`.

- id: ssh-socks
  questions:
    - How do I browse the web through my SSH server?
    - ssh as a socks proxy
    - tunnel firefox over ssh
    - use my home connection from public wifi via ssh
  answer: >-
    Run `ssh -N -D 1080 user@server`, then set the browser's SOCKS5 proxy to `localhost`, port 1080.
    `sshuttle` routes other programs too.

- id: ssh-unreliable
  questions:
    - How do I keep SSH working on a bad connection?
    - reconnect an ssh tunnel automatically
    - ssh is laggy on mobile data
    - what is mosh
  answer: >-
    Install `mosh` on both ends; it survives drops and needs UDP ports 60000 to 61000. For tunnels, use
    `autossh`, and run long jobs in `tmux`.

- id: ssh-locked-out
  questions:
    - I locked myself out of my remote server, what now?
    - broke sshd and can't get back into my vps
    - lost my ssh key and passwords are disabled
    - forgot the root password on a rented server
    - I turned on ufw and now I can't ssh to my server
  answer: >-
    Use your provider's web console or rescue mode, which doesn't depend on SSH. From there, reset the
    password or fix `authorized_keys`, `sshd_config` or the firewall, as with `sudo ufw allow 22/tcp`. Who
    hosts it?

- id: vnc-over-ssh
  questions:
    - How do I tunnel VNC through SSH?
    - secure a vnc connection
    - vncviewer via a custom ssh port
    - vnc only listens on localhost
  answer: >-
    Run `ssh -N -L 5901:localhost:5901 user@server`, adding `-p` for another SSH port, then point your
    viewer at `localhost:5901`. Display `:1` is port 5901.

- id: ssh-server-uninstall
  questions:
    - How do I uninstall the SSH server?
    - remove openssh-server
    - purge sshd but keep the ssh client
    - get rid of openssh server on my desktop
  answer: >-
    Run `sudo apt remove openssh-server`, but only if you have local access, as you lose remote logins. The
    `ssh` client stays. Also remove any firewall rule for port 22.

- id: ssh-password-enable
  questions:
    - How do I enable SSH password login again?
    - turn PasswordAuthentication back on
    - cloud server only takes keys and I want passwords
    - PasswordAuthentication yes has no effect
  answer: >-
    Put `PasswordAuthentication yes` in `/etc/ssh/sshd_config.d/00-local.conf`, replacing any `no` there,
    and run `sudo systemctl restart ssh`. The first value read wins, so this overrides cloud-init's file.
    Use strong passwords.

- id: ssh-tunnel-close
  questions:
    - How do I close an SSH tunnel?
    - stop ssh port forwarding running in the background
    - delete an ssh tunnel
    - end an ssh -f -N session
  answer: >-
    Press Ctrl+C in its terminal, or log out of that session. For one in the background, find its process
    number with `pgrep -a ssh` and run `kill PID`.

- id: ssh-compression
  questions:
    - How do I turn on compression in SSH?
    - speed up scp on a slow link
    - set the ssh compression level
    - what does ssh -C do
  answer: >-
    Add `-C` to `ssh` or `scp`, or set `Compression yes` in `~/.ssh/config`. The level is no longer
    adjustable, and on a fast network it can slow things down.

- id: ssh-over-tor
  questions:
    - How do I use SSH through Tor or a SOCKS proxy?
    - torify a terminal command
    - ssh has to go through a proxy
    - telnet over tor
  answer: >-
    Install `tor` and `torsocks`, then run `torsocks ssh user@host`; this works for many other commands too.
    For any SOCKS proxy, use `ssh -o ProxyCommand='nc -x PROXY:PORT %h %p' user@host`.

- id: ssh-askpass
  questions:
    - How do I control the graphical SSH passphrase popup?
    - type my key passphrase in the terminal instead of a dialog
    - make ssh use ssh-askpass
    - gnome keeps popping up to unlock my private key
  answer: >-
    Run `ssh -o IdentityAgent=none user@host` to bypass GNOME's agent and be asked in the terminal. To force
    a dialog instead, install `ssh-askpass` and set `SSH_ASKPASS_REQUIRE=force` in the environment.

- id: ssh-update-safe
  questions:
    - Will updating or restarting SSH disconnect me?
    - can upgrading openssh lock me out
    - safe way to change sshd_config remotely
    - does restarting sshd drop open sessions
  answer: >-
    Open SSH sessions survive a restart or update, and your keys are kept. Keep your own configuration if
    asked, check it with `sudo sshd -t`, and test a second login before closing the first.

- id: ssh-sound
  questions:
    - Why does sound play on the remote machine over SSH?
    - hear audio from my ssh session locally
    - does ssh forward sound
    - play a server's music file on my own speakers
  answer: >-
    SSH doesn't forward sound. Play the file locally instead, with `ssh user@host 'cat song.ogg' | mpv -`,
    or mount the folder with `sshfs`.
