- id: firewall-help
  questions:
    - Can someone help me with my firewall?
    - I have an iptables question
    - my ufw rules aren't working
    - is the firewall blocking my program
  answer: >-
    Look at the rules with `sudo ufw status verbose` or `sudo iptables -L -n -v`; the first match wins, so
    order matters. What traffic do you want to allow or block, and what happens instead?

- id: firewall-default
  questions:
    - Does Ubuntu have a firewall by default?
    - why is ufw off on a fresh install
    - do I need a firewall on my desktop
    - what is the built-in firewall called
  answer: >-
    Ubuntu's firewall is `ufw`, but it starts switched off, since a fresh desktop offers almost no network
    services. Turn it on with `sudo ufw enable` if you run servers or use public networks, allowing SSH
    first if remote.

- id: firewall-gui
  questions:
    - Is there a graphical firewall tool?
    - help with firestarter
    - easy gui for ufw
    - what replaced firestarter or guarddog
  answer: >-
    Install `gufw`, a simple front end to `ufw` that allows or blocks ports and addresses. Firestarter and
    Guarddog are retired.

- id: firewall-which
  questions:
    - Should I use ufw or iptables?
    - difference between ufw, iptables and nftables
    - why choose ufw over raw rules
    - shorewall or firewalld on ubuntu
  answer: >-
    These tools all drive the kernel's netfilter. Use `ufw` for simple allow and deny rules, and `nft` or
    `iptables` directly for routing and complex setups. Manage the rules with only one tool.

- id: firewall-outgoing
  questions:
    - Why can I still browse with ufw set to deny?
    - block outgoing connections
    - ufw is blocking apt and dns
    - allow outbound ports in the firewall
  answer: >-
    The default policy denies only incoming connections, and replies are let back in. If you run `sudo ufw
    default deny outgoing`, allow what you need, as in `sudo ufw allow out 53` and `sudo ufw allow out
    80,443/tcp`.

- id: firewall-logs
  questions:
    - Where are the firewall logs?
    - what are UFW BLOCK messages in dmesg
    - see dropped packets
    - turn ufw logging off
  answer: >-
    Read `/var/log/ufw.log` or run `journalctl -k -g UFW`: SRC is the sender and DPT the port. Blocked
    probes are normal. Set the amount with `sudo ufw logging low`, or `off`.

- id: firewall-reset
  questions:
    - How do I clear all my firewall rules?
    - flush iptables
    - reset ufw to defaults
  answer: >-
    `sudo ufw reset` deletes your ufw rules and turns it off. For plain iptables, run `sudo iptables -P
    INPUT ACCEPT` before `sudo iptables -F`, or you may lock yourself out; there is no iptables service.

- id: iptables-no-service
  questions:
    - Why is there no iptables service?
    - Unit iptables.service could not be found
    - restart iptables on ubuntu
    - service iptables save doesn't work
    - stop the iptables service
  answer: >-
    Ubuntu has no iptables service by default, since rules live in the kernel and apply at once. With ufw,
    use `sudo ufw reload`, or `sudo ufw disable` to stop filtering. `iptables-persistent` saves and reloads
    plain rules.

- id: firewall-per-app
  questions:
    - How do I block one program from the internet?
    - application firewall like little snitch
    - run an app with no network access
    - zonealarm equivalent for linux
  answer: >-
    Start it with `firejail --net=none PROGRAM`, from `firejail`. OpenSnitch asks about each program's
    connections, whereas `ufw` filters only by port and address.

- id: iptables-list
  questions:
    - How do I list my iptables rules?
    - show the nat table
    - remove one iptables rule by number
    - which ports does iptables allow
  answer: >-
    Run `sudo iptables -L -n -v --line-numbers`, adding `-t nat` for NAT rules. Remove one with `sudo
    iptables -D INPUT NUMBER`.

- id: iptables-basics
  questions:
    - How do I write iptables rules?
    - drop everything except my lan with iptables
    - what does the exclamation mark mean in an iptables rule
    - iptables tutorial
  answer: >-
    Rules match in order, as in `sudo iptables -A INPUT -s 192.168.1.0/24 -j ACCEPT`, and `!` negates a
    match. Accept loopback, established connections and SSH before setting a DROP policy. See
    help.ubuntu.com/community/IptablesHowTo.

- id: iptables-redirect
  questions:
    - How do I redirect one port to another?
    - send port 80 traffic to 8080 with iptables
    - forward a port to another lan host using dnat
    - prerouting redirect rule doesn't work
  answer: >-
    Run `sudo iptables -t nat -A PREROUTING -p tcp --dport 80 -j REDIRECT --to-ports 8080`, and test from
    another machine. For another host, use `-j DNAT --to-destination ADDRESS:PORT` with IP forwarding on.

- id: vpn-help
  questions:
    - Can someone help me get a VPN working?
    - my vpn connection fails
    - where is the log for a failed vpn
    - need to connect to my work vpn from ubuntu
  answer: >-
    Watch `journalctl -fu NetworkManager` while you connect, to see the real error. Which kind is it
    (OpenVPN, WireGuard, Cisco, L2TP or PPTP)? Most need their own NetworkManager plugin.

- id: vpn-check
  questions:
    - How do I check that my VPN is working?
    - is my traffic going through the vpn
    - wireguard connection status
    - am I connected to the vpn
  answer: >-
    Run `ip route get 1.1.1.1`: it names `tun0`, `wg0` or similar if internet traffic uses the VPN. `sudo wg
    show` should list a recent handshake for WireGuard. A work VPN may carry only office traffic.

- id: vpn-pptp
  questions:
    - How do I connect to a PPTP VPN?
    - microsoft pptp vpn fails
    - pptp client from the command line
    - mppe setting for a windows vpn
  answer: >-
    Install `network-manager-pptp-gnome`, add it in Settings, under Network, and tick MPPE under Advanced.
    Without a desktop, use `pptpsetup` from `pptp-linux`. PPTP's encryption is broken, so prefer another
    protocol.

- id: vpn-vpnc
  questions:
    - How do I use a Cisco .pcf VPN profile?
    - cisco ipsec vpn with a group password
    - set up vpnc
    - open source replacement for the old cisco vpn client
  answer: >-
    Install `network-manager-vpnc-gnome`, then add a VPN in Settings, under Network, and import the `.pcf`
    file. AnyConnect servers need `openconnect` instead.

- id: vpn-corporate
  questions:
    - How do I connect to a GlobalProtect, Fortinet, Juniper or F5 VPN?
    - my company's vpn client is windows only
    - forticlient alternative
    - pulse secure on ubuntu
  answer: >-
    Try `openconnect`, as in `sudo openconnect --protocol=gp vpn.example.com`; other protocols include `nc`,
    `pulse`, `f5` and `fortinet`. Browser-based sign-in may need the vendor's own client.

- id: vpn-autostart
  questions:
    - How do I start my VPN automatically?
    - run openvpn at boot
    - reconnect the vpn after sleep
    - always-on vpn connection
  answer: >-
    In `nm-connection-editor`, edit your Wi-Fi or wired connection and tick Automatically connect to VPN on
    its General tab. On a server, save the file as `/etc/openvpn/client/work.conf` and run `sudo systemctl
    enable --now openvpn-client@work`.

- id: vpn-dns
  questions:
    - Why don't internal names resolve over my VPN?
    - vpn connects but I can't reach the office hosts
    - openvpn doesn't update dns
    - dns leak with my vpn
  answer: >-
    Check that `resolvectl status` shows a DNS server on the VPN interface, and that `ip route` covers the
    remote network. Command-line OpenVPN needs `openvpn-systemd-resolved` configured; NetworkManager sets
    DNS itself.

- id: vpn-openvpn-errors
  questions:
    - Why does OpenVPN fail to connect?
    - TLS key negotiation failed to occur within 60 seconds
    - openvpn AUTH_FAILED
    - having openvpn issues with my ovpn file
  answer: >-
    Run `sudo openvpn --config client.ovpn --verb 4` and read the first error. A TLS timeout usually means a
    wrong address or blocked port, AUTH_FAILED a bad login, and cipher errors an outdated profile.

- id: wireguard-no-handshake
  questions:
    - Why is there no WireGuard handshake?
    - wireguard is up but nothing gets through
    - wg show says 0 B received
    - Handshake did not complete after 5 seconds
  answer: >-
    Check that each side has the other's public key, that `Endpoint` is right, and that the server's UDP
    port, often 51820, is open and forwarded. If `sudo wg show` does list a handshake, check `AllowedIPs`,
    and forwarding and NAT on the server.

- id: wireguard-resolvconf
  questions:
    - "/usr/bin/wg-quick: line 32: resolvconf: command not found"
    - "resolvconf: command not found"
    - wg-quick fails on the DNS line
    - wireguard needs resolvconf
    - wg-quick up stops at resolvconf
  answer: >-
    The `DNS =` line needs `resolvconf`. In your WireGuard file, replace it with `PostUp = resolvectl dns %i
    ADDRESS; resolvectl domain %i '~.'`, using the same DNS address. On a desktop, importing the file into
    NetworkManager avoids this.

- id: vpn-host-own
  questions:
    - How do I host my own VPN?
    - vpn into my home network from outside
    - hamachi alternative for linux
    - reach a pc behind a router without port forwarding
  answer: >-
    WireGuard is simplest: install `wireguard`, follow the Ubuntu Server guide and forward its UDP port.
    Tailscale or ZeroTier link your machines with no port forwarding.

- id: wireguard-keys
  questions:
    - How do I generate WireGuard keys?
    - wg genkey
    - create a key pair for a new wireguard peer
    - where do I get the PublicKey for wg0.conf
  answer: >-
    Run `(umask 077; wg genkey | tee private.key | wg pubkey > public.key)`, which overwrites files of those
    names. The private key goes under `[Interface]` on this machine, and the public one under `[Peer]` on
    the other.

- id: lan-copy-files
  questions:
    - What is the easiest way to copy files between two Ubuntu computers?
    - transfer data from my laptop to my desktop over the lan
    - move files between linux boxes on the same wifi
    - something faster than scp on my network
  answer: >-
    Install `openssh-server` on one, and on the other open `sftp://ADDRESS` in Files, under Other Locations.
    For a lot of data, `rsync -aP folder user@ADDRESS:` over a cable is quick and can resume.

- id: lan-share-mac
  questions:
    - How do I share files between Ubuntu and a Mac?
    - network ubuntu with os x
    - open my macbook's shared folder from linux
    - finder can't see my ubuntu machine
  answer: >-
    Use SMB both ways. Turn on File Sharing on the Mac and open `smb://ADDRESS` in Files; for the reverse,
    set up Samba and use Connect to Server in Finder.

- id: lan-share-path
  questions:
    - Where are network shares mounted by the file manager?
    - terminal path of a connect to server location
    - where is the gvfs folder
    - my program can't see the share I opened in nautilus
  answer: >-
    Shares opened in Files are under `/run/user/$UID/gvfs/`, formerly `~/.gvfs`, and only for your own user.
    For root or for services, mount the share through `/etc/fstab` instead.

- id: lan-video-choppy
  questions:
    - Why do videos stutter when played from a network share?
    - movies over wifi from my nas are choppy
    - lan file transfers are slow
    - smb streaming keeps buffering
  answer: >-
    Measure the link with `iperf3`, as Wi-Fi at both ends is the usual limit; put the server on a cable.
    Raising the player's network cache or using Jellyfin to transcode also helps.

- id: vpn-remove
  questions:
    - How do I disconnect and remove a VPN?
    - uninstall openvpn
    - stop my vpn from starting automatically
    - delete a vpn profile
  answer: >-
    Remove a desktop VPN under Settings, Network. For a service, run `sudo systemctl disable --now
    wg-quick@wg0` or `openvpn-client@NAME`; a WireGuard tunnel started by hand stops with `sudo wg-quick
    down wg0`.

- id: vpn-disconnect
  questions:
    - How do I disconnect from a VPN without removing it?
    - turn off wireguard
    - wg-quick down
    - switch the vpn off for a while
    - stop openvpn
  answer: >-
    Switch it off in the top-right menu, or run `nmcli connection down NAME`. For WireGuard on a server, run
    `sudo wg-quick down wg0`; for an OpenVPN service, `sudo systemctl stop openvpn-client@NAME`. Its
    settings stay.

- id: firewall-unblock
  questions:
    - How do I unblock an IP address in the firewall?
    - undo ufw deny from
    - let a blocked host back in
    - remove an iptables drop rule for one address
  answer: >-
    Run `sudo ufw delete deny from ADDRESS`. For plain iptables, repeat the command that added the rule,
    with `-D` in place of `-A` or `-I`.

- id: firewall-per-user
  questions:
    - How do I block one user from the network?
    - no internet for a single account
    - iptables rule by user id
    - cut off a local user's network access
  answer: >-
    Run `sudo iptables -I OUTPUT ! -o lo -m owner --uid-owner alice -j REJECT`, and the same with
    `ip6tables`. It lasts until reboot unless you save the rules; `-D` in place of `-I` undoes it.

- id: firewall-blocklist
  questions:
    - How do I block a long list of IP addresses?
    - peerguardian equivalent for ubuntu
    - load an ip blocklist into the firewall
    - ban whole address ranges efficiently
  answer: >-
    Put them in an `ipset` or nftables set and match it with one firewall rule. For torrents alone,
    Transmission and qBittorrent can load a blocklist in their settings.

- id: port-states
  questions:
    - What do open, closed and filtered mean in nmap?
    - nmap shows a port as filtered
    - difference between a closed and a stealthed port
    - how to read the state column of a port scan
  answer: >-
    Open means that a program is listening, closed that the machine answered but nothing listens, and
    filtered that a firewall or provider blocked the probe. The service name is only a guess from the port
    number.
