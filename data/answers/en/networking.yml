- id: ip-local
  questions:
    - How do I find my IP address?
    - show local ip
    - ipconfig equivalent
    - what address does this machine have on the lan
    - what is the ubuntu version of ipconfig
  answer: >-
    Run `hostname -I`, or `ip -br addr` to see the address of each interface.

- id: ip-public
  questions:
    - How do I find my public IP address?
    - external ip from the terminal
    - what address does the internet see me as
    - get my wan ip
    - my public ip, not the local one
  answer: >-
    Run `curl https://ifconfig.me`, which asks an outside service. Behind a router, this differs from the
    local address shown by `hostname -I`.

- id: mac-address
  questions:
    - How do I find my MAC address?
    - show the hardware address of my network card
    - list network interfaces
    - why is there no eth0, what is my interface called
  answer: >-
    Run `ip -br link`. It lists each interface's name, state and MAC address; wired names usually start with
    `en` and wireless ones with `wl`.

- id: gateway
  questions:
    - How do I find my default gateway?
    - what is my router's ip
    - show routing table
    - which route does my traffic take
  answer: >-
    Run `ip route`. The address after `default via` is your gateway, usually the router.

- id: ifconfig-missing
  questions:
    - "ifconfig: command not found"
    - "netstat: command not found"
    - what replaced ifconfig
    - install net-tools
  answer: >-
    Use `ip addr` in place of `ifconfig`, and `ss -tulpn` in place of `netstat`. The old commands come with
    `sudo apt install net-tools`.

- id: ping-missing
  questions:
    - "ping: command not found"
    - "bash: ip: command not found"
    - "ip: command not found"
    - install ping in an ubuntu container
    - minimal ubuntu has no ping or ss
  answer: >-
    Run `sudo apt update && sudo apt install iputils-ping iproute2`, leaving out `sudo` if you are root.
    Minimal installations and containers come without them.

- id: static-ip
  questions:
    - How do I set a static IP address?
    - netplan fixed ip example
    - my server's address keeps changing
    - assign a manual ip
    - switch from dhcp to static ip
    - set a static ip on my server
  answer: >-
    A wrong address cuts off SSH, so have console access to a remote machine. In your `/etc/netplan/` file, give
    the interface `dhcp4: false`, `addresses: [192.168.1.50/24]`, `routes: [{to: default, via: 192.168.1.1}]`
    and `nameservers: {addresses: [1.1.1.1]}`, with your own addresses, then run `sudo netplan try`. Cloud-init
    can rewrite `50-cloud-init.yaml` unless you disable its networking. On a desktop, use Settings, Network,
    IPv4, Manual.

- id: static-ip-undo
  questions:
    - How do I switch from a static IP back to DHCP?
    - go back from static to automatic ip
    - switch from static ip to dhcp
    - remove my static ip
    - undo a manual ip address
  answer: >-
    The address may change, which drops SSH, so have console access to a remote machine. On a desktop, set the
    connection's IPv4 method to Automatic (DHCP), clear its addresses and reconnect. On a server, set `dhcp4:
    true` in your `/etc/netplan/` file, take out its `addresses`, `routes` and `nameservers`, and run `sudo
    netplan apply`.

- id: static-ip-desktop
  questions:
    - How do I set a static IP in Settings?
    - fixed ip on ubuntu desktop with the gui
    - manual ip address for my wifi connection
    - what do I enter for address, netmask and gateway
  answer: >-
    In Settings, under Network or Wi-Fi, click the connection's gear, open IPv4 and choose Manual. Enter an
    unused address on your network, the netmask (usually 255.255.255.0), and your router's address as
    gateway and DNS. Apply, then switch the connection off and on.

- id: static-ip-nmcli
  questions:
    - How do I set a static IP with nmcli?
    - nmcli ipv4.method manual
    - fixed address through networkmanager in the terminal
    - nmcli set address and gateway
  answer: >-
    Changing the address drops SSH, so have console access to a remote machine. Run `nmcli connection modify
    NAME ipv4.method manual ipv4.addresses 192.168.1.50/24 ipv4.gateway 192.168.1.1 ipv4.dns 1.1.1.1`, with your
    own addresses and a name from `nmcli connection show`. Then run `nmcli connection up NAME`.

- id: netplan-about
  questions:
    - Where is the network configuration file?
    - what is netplan
    - /etc/network/interfaces is missing
    - apply netplan changes safely
  answer: >-
    Ubuntu's network settings are YAML files in `/etc/netplan/`. After editing, run `sudo netplan try`,
    which rolls back unless you confirm within two minutes. `sudo netplan get` shows the merged settings.

- id: netplan-which-file
  questions:
    - Which netplan file should I edit?
    - there's a 50-cloud-init.yaml in /etc/netplan, do I edit that one
    - 00-installer-config.yaml or 01-network-manager-all.yaml
    - I have several yaml files in the netplan folder
  answer: >-
    Edit the file that names your interface; later file names override earlier ones, and `sudo netplan get`
    shows the result. If it is `50-cloud-init.yaml`, also put `network: {config: disabled}` in
    `/etc/cloud/cloud.cfg.d/99-disable-network-config.cfg`, or cloud-init can rewrite it.

- id: netplan-dhcp
  questions:
    - How do I enable DHCP on a server?
    - netplan dhcp4
    - my ethernet interface has no ip address
    - get an address automatically with netplan
  answer: >-
    In your `/etc/netplan/` file, set `dhcp4: true` under the interface named by `ip -br link`, and take out
    any fixed addresses and routes. Then run `sudo netplan try`.

- id: netplan-yaml
  questions:
    - "Netplan says Invalid YAML: inconsistent indentation"
    - Error in network definition
    - netplan apply fails after my edit
    - tabs are not allowed for indent
  answer: >-
    Indent with spaces only, keep keys of the same level aligned, and put a space after each colon. `sudo
    netplan generate` checks the file and names the faulty line without applying it.

- id: netplan-locked-out
  questions:
    - How do I undo a netplan change that cut me off?
    - lost ssh after netplan apply
    - revert my netplan config
    - server is unreachable since I edited netplan
  answer: >-
    If the address changed, connect to the new one. After `netplan try`, wait two minutes for it to roll
    back. Otherwise log in at the machine or your provider's console, correct the file in `/etc/netplan/`
    and run `sudo netplan apply`.

- id: netplan-gateway4
  questions:
    - gateway4 has been deprecated, use default routes instead
    - set the default gateway in netplan
    - what replaces gateway4
    - netplan default route syntax
  answer: >-
    Replace the `gateway4` line with `routes: [{to: default, via: 192.168.1.1}]`, using your gateway's
    address, then run `sudo netplan try`.

- id: netplan-permissions
  questions:
    - Permissions for /etc/netplan file are too open
    - Netplan configuration should NOT be accessible by others
    - netplan warns about file permissions
    - what mode should netplan yaml have
  answer: >-
    Run `sudo chmod 600 /etc/netplan/*.yaml`. These files can hold Wi-Fi passwords, so only root should read
    them.

- id: netplan-ovs-warning
  questions:
    - "WARNING:root:Cannot call Open vSwitch: ovsdb-server.service is not running."
    - netplan apply warns about open vswitch
    - Cannot call openvswitch
    - do I need ovsdb-server for netplan
  answer: >-
    Netplan's Open vSwitch warning is harmless unless you use Open vSwitch, and your settings were still
    applied. Check them with `ip -br addr` and `ip route`.

- id: netplan-cloud-init
  questions:
    - Why do my netplan changes vanish after a reboot?
    - 50-cloud-init.yaml keeps being regenerated
    - stop cloud-init managing the network
    - static ip reverts on restart
  answer: >-
    Put `network: {config: disabled}` in `/etc/cloud/cloud.cfg.d/99-disable-network-config.cfg`, so that
    cloud-init stops rewriting your netplan file.

- id: network-restart
  questions:
    - How do I restart networking?
    - reset the network without rebooting
    - restart NetworkManager
    - networking.service not found
    - what replaces /etc/init.d/networking restart
  answer: >-
    On a desktop, run `sudo systemctl restart NetworkManager`; on a server, run `sudo netplan apply`. Either
    can drop an SSH connection.

- id: interface-up
  questions:
    - How do I bring a network interface up or down?
    - ifup replacement
    - ethernet shows state DOWN
    - disable a network card temporarily
  answer: >-
    Run `sudo ip link set enp3s0 up`, or `down`, with the name from `ip -br link`. Taking down the interface
    that you are connected through cuts off SSH.

- id: interface-example-name
  questions:
    - Cannot find device "enp3s0"
    - Device "eth0" does not exist.
    - what do I put instead of enp3s0
    - "Failed to resolve interface \"enp3s0\": No such device"
    - Cannot find device "wlan0"
  answer: >-
    `enp3s0`, `eth0` and `wlan0` are example names. Run `ip -br link` and use your own: wired ones usually
    start with `en`, and wireless ones with `wl`.

- id: dhcp-renew
  questions:
    - How do I renew my DHCP lease?
    - release and renew ip
    - ask the router for a new address
    - "dhclient: command not found"
  answer: >-
    On a server, run `sudo networkctl renew enp3s0` with your interface's name. On a desktop, run `nmcli
    connection up NAME` with a name from `nmcli connection show`.

- id: network-diagnose
  questions:
    - How do I troubleshoot having no internet connection?
    - Network is unreachable
    - my server can't get online
    - test whether the network works
    - how to ping
  answer: >-
    Check for an address with `ip -br addr` and a default route with `ip route`, then run `ping -c 4
    1.1.1.1`. If that works but `ping -c 4 ubuntu.com` fails, the problem is DNS.

- id: dns-failure
  questions:
    - Temporary failure in name resolution
    - I can ping IPs but not domain names
    - Could not resolve host
    - apt says Temporary failure resolving archive.ubuntu.com
    - dns is not working
    - "ping: google.com: Temporary failure in name resolution"
  answer: >-
    Run `sudo systemctl restart systemd-resolved`, and check that `resolvectl status` lists a DNS server. To
    try another until reboot, run `sudo resolvectl dns enp3s0 1.1.1.1`. If `ping 1.1.1.1` fails too, the
    connection itself is down.

- id: dns-change
  questions:
    - How do I change my DNS server?
    - use google or cloudflare dns
    - set nameservers permanently
    - my edits to resolv.conf keep getting overwritten
  answer: >-
    On a desktop, open the connection's IPv4 settings, turn off automatic DNS and enter `1.1.1.1`. On a
    server, add `nameservers: {addresses: [1.1.1.1]}` and, with DHCP, `dhcp4-overrides: {use-dns: false}` to
    the interface in `/etc/netplan/` and run `sudo netplan try`. Don't edit `/etc/resolv.conf`, which is
    generated.

- id: dns-reset
  questions:
    - How do I go back to automatic DNS?
    - undo my dns change
    - remove a custom dns server
    - use my router's dns again
    - reset dns to the default
  answer: >-
    On a desktop, open the connection's IPv4 settings, clear the DNS field, switch Automatic on and reconnect.
    On a server with DHCP, take `nameservers` and `use-dns: false` out of your `/etc/netplan/` file, along with
    `dhcp4-overrides` if that leaves it empty, and run `sudo netplan try`. Check with `resolvectl status`.

- id: dns-show
  questions:
    - Which DNS server am I using?
    - show current nameservers
    - why does resolv.conf say 127.0.0.53
    - check dns settings
  answer: >-
    Run `resolvectl status`. The `127.0.0.53` in `/etc/resolv.conf` is only the local cache, which forwards
    to the servers listed there.

- id: dns-flush
  questions:
    - How do I flush the DNS cache?
    - clear dns
    - a domain still resolves to its old address
    - ipconfig /flushdns equivalent
  answer: >-
    Run `sudo resolvectl flush-caches`. Browsers keep their own cache, so restart yours too.

- id: dns-lookup
  questions:
    - How do I look up a domain's IP address?
    - dig or nslookup usage
    - "dig: command not found"
    - "nslookup: command not found"
    - query mx records
    - reverse dns lookup
  answer: >-
    Run `dig +short example.com`, adding `MX` or `TXT` for other records, or `dig -x ADDRESS` for a reverse
    lookup. It comes with `sudo apt install bind9-dnsutils`.

- id: hosts-file
  questions:
    - How do I edit the hosts file?
    - map a hostname to an ip locally
    - point a domain at my test server
    - block a website on this computer
  answer: >-
    Run `sudo nano /etc/hosts` and add a line such as `192.168.1.50 myserver`; the address `0.0.0.0` blocks
    a name. It applies at once; check with `getent hosts myserver`.

- id: hosts-remove
  questions:
    - How do I remove an entry from the hosts file?
    - unblock a website that I blocked in /etc/hosts
    - undo my hosts file change
    - domain still points at my test server
  answer: >-
    Run `sudo nano /etc/hosts`, put `#` before the line and save; keep the lines for `localhost` and your
    computer's name. Restart your browser, and check with `getent hosts NAME`.

- id: ports-listening
  questions:
    - How do I see which ports are open?
    - list listening ports
    - what services are accepting connections on my machine
    - show active network connections
    - which udp ports is my machine listening on
  answer: >-
    Run `sudo ss -tulpn` to list the listening ports and their programs. `sudo ss -tp` shows established
    connections.

- id: port-in-use
  questions:
    - How do I find what is using a port?
    - Address already in use
    - EADDRINUSE port 3000
    - free up port 8080
    - something is already listening on port 80
  answer: >-
    Run `sudo lsof -i :8080` with your port number to see the program and its PID. Stop that service or run
    `kill PID`, or choose another port.

- id: cannot-assign-address
  questions:
    - "bind: Cannot assign requested address"
    - EADDRNOTAVAIL
    - "OSError: [Errno 99] Cannot assign requested address"
    - my server won't listen on my public ip
  answer: >-
    The program is set to listen on an address that this machine doesn't have, such as the router's public
    one. Use one from `ip -br addr`, `127.0.0.1` for local use only, or `0.0.0.0` for every interface.

- id: port-test
  questions:
    - How do I test whether a remote port is open?
    - check if I can reach a port on my server
    - telnet to a port alternative
    - netcat port check
  answer: >-
    Run `nc -zv -w 5 example.com 443`. Refused usually means that nothing is listening there, and a timeout
    usually means a firewall.

- id: port-localhost-only
  questions:
    - Why can't other computers reach my server?
    - works on localhost but not from the network
    - app only listens on 127.0.0.1
    - can't open my web app from another device
  answer: >-
    Run `sudo ss -tlpn`: a program listening on `127.0.0.1` is local only, so configure it to use `0.0.0.0`.
    Then open the port, as in `sudo ufw allow 8080/tcp`, if it is safe to expose.

- id: port-privileged
  questions:
    - How do I let a non-root program use port 80?
    - permission denied binding to port 443
    - listen on a port below 1024 without sudo
    - CAP_NET_BIND_SERVICE
  answer: >-
    Add `AmbientCapabilities=CAP_NET_BIND_SERVICE` under `[Service]` in its systemd unit. Or run it on a
    high port behind nginx.

- id: port-forward-router
  questions:
    - How do I reach my home server from the internet?
    - set up port forwarding
    - access my machine from outside my network
    - ssh home from work
  answer: >-
    Give the server a fixed local address, forward the port to it in your router's settings and allow it in
    `ufw`. Secure the service first. If your provider uses carrier-grade NAT, you need a VPN or tunnel
    instead.

- id: port-53
  questions:
    - How do I free port 53?
    - systemd-resolved is using port 53
    - pi-hole or dnsmasq can't bind to the dns port
    - disable the dns stub listener
    - port 53 is taken and I want to run pihole
  answer: >-
    Set `DNSStubListener=no` in `/etc/systemd/resolved.conf`, run `sudo ln -sf
    /run/systemd/resolve/resolv.conf /etc/resolv.conf`, then `sudo systemctl restart systemd-resolved`.

- id: ufw-enable
  questions:
    - How do I turn on the firewall?
    - set up ufw
    - does ubuntu have a firewall
    - block all incoming connections
  answer: >-
    Run `sudo ufw enable`, but on a remote machine run `sudo ufw allow 22/tcp` first, or you will be locked
    out of SSH. It blocks incoming connections and allows outgoing ones.

- id: ufw-enable-prompt
  questions:
    - Command may disrupt existing ssh connections. Proceed with operation (y|n)?
    - is it safe to enable ufw over ssh
    - will turning on the firewall cut my ssh session
    - allow ssh in ufw
  answer: >-
    Run `sudo ufw allow 22/tcp`, or your own SSH port, before enabling the firewall; then it is safe to
    answer `y`. Keep that session open until a second login works.

- id: ufw-status
  questions:
    - How do I check the firewall status?
    - list ufw rules
    - is my firewall on
    - show iptables rules
  answer: >-
    Run `sudo ufw status verbose`. To see the underlying rules, including those from Docker, run `sudo
    iptables -L -n -v`.

- id: ufw-inactive
  questions:
    - "ufw says Status: inactive"
    - I added firewall rules but ufw status doesn't list them
    - see ufw rules while it is off
    - ufw service is running but the status is inactive
  answer: >-
    Inactive means that ufw filters nothing; on a remote machine, run `sudo ufw allow 22/tcp`, or your own SSH
    port, before turning it on, or you will be locked out. `sudo ufw show added` lists your saved rules, and
    `sudo ufw enable` applies them now and at every boot.

- id: ufw-missing
  questions:
    - How do I install ufw?
    - "ufw: command not found"
    - "ERROR: You need to be root to run this script"
    - my server image has no ufw
  answer: >-
    Run `sudo apt install ufw` if it is missing, and always put `sudo` before `ufw`. It starts switched off;
    on a remote machine, allow SSH before enabling it.

- id: ufw-allow
  questions:
    - How do I open a port in the firewall?
    - ufw allow port
    - let http and https traffic in
    - unblock a range of ports
    - ufw won't accept my port range
  answer: >-
    Run `sudo ufw allow 8080/tcp` with your port; `80,443/tcp` and `6000:6010/tcp` work too. Undo it with
    `sudo ufw delete allow 8080/tcp`.

- id: ufw-app-profile
  questions:
    - "ERROR: Could not find a profile matching 'Nginx Full'"
    - list ufw application profiles
    - ufw allow OpenSSH says no profile
    - which ports does a ufw app profile open
  answer: >-
    `sudo ufw app list` shows the profiles, which arrive with each server's package, and `sudo ufw app info
    NAME` their ports. Quote names with spaces, or allow the ports directly, as in `sudo ufw allow
    80,443/tcp`.

- id: ufw-rules-persist
  questions:
    - Are ufw rules permanent?
    - do I need to reload ufw after adding a rule
    - does the firewall stay on after a reboot
    - where does ufw store its rules
  answer: >-
    Rules added with `ufw` apply at once while it is active, and survive reboots. They are kept in
    `/etc/ufw/user.rules` and `user6.rules`. `sudo ufw reload` is needed only after editing its files by
    hand.

- id: ufw-allow-from
  questions:
    - How do I allow a port from only one IP address?
    - ufw allow from subnet
    - restrict ssh to my local network
    - whitelist an address in the firewall
  answer: >-
    Run `sudo ufw allow from 192.168.1.0/24 to any port 22 proto tcp` with your address or subnet. Then take
    out any broader rule for that port.

- id: ufw-delete
  questions:
    - How do I remove a firewall rule?
    - ufw delete rule
    - undo ufw allow
    - Could not delete non-existent rule
  answer: >-
    Removing the SSH rule locks you out of a remote machine, so check the number. Run `sudo ufw status
    numbered`, then `sudo ufw delete NUMBER`. The numbers shift after each removal, and IPv6 rules are listed
    separately.

- id: ufw-close-port
  questions:
    - How do I close a port in the firewall?
    - close port 443
    - close a port I opened
    - how do I close a port
    - block incoming connections to one port
    - close the port again
  answer: >-
    Closing your SSH port locks you out of a remote machine, so check the number. Run `sudo ufw delete allow
    443/tcp`, repeating the rule as you added it, and check `sudo ufw status`. An active ufw blocks incoming
    ports that have no allow rule, except those published by Docker.

- id: ufw-block
  questions:
    - How do I block an IP address?
    - ban an ip with ufw
    - one address keeps hammering my server
    - deny traffic from a host
  answer: >-
    Run `sudo ufw prepend deny from 203.0.113.5`, which puts the rule ahead of your allow rules. Undo it
    with `sudo ufw delete deny from 203.0.113.5`.

- id: ufw-disable
  questions:
    - How do I turn off the firewall?
    - disable ufw
    - stop the firewall for a quick test
    - switch off packet filtering temporarily
  answer: >-
    Run `sudo ufw disable`. Your rules are kept, and `sudo ufw enable` turns it back on.

- id: iptables-save
  questions:
    - How do I make iptables rules persistent?
    - iptables rules disappear after reboot
    - save iptables
    - netfilter-persistent
    - where do I put iptables rules so they load at boot
  answer: >-
    Install `iptables-persistent` and run `sudo netfilter-persistent save` after each change. Use either
    this or ufw; on 24.04, installing it removes ufw.

- id: lan-scan
  questions:
    - How do I see the devices on my network?
    - scan my lan
    - find my raspberry pi's ip
    - who is connected to my home network
    - is there an ip scanner to list hosts on my lan
  answer: >-
    Install `nmap` and run `sudo nmap -sn 192.168.1.0/24`, using your own network from `ip route`. `ip
    neigh` shows recently seen devices without scanning.

- id: traceroute
  questions:
    - How do I trace the route to a host?
    - tracert equivalent
    - find where packets are being lost
    - diagnose high latency
  answer: >-
    Run `tracepath example.com`, or `mtr example.com` for live loss and delay at each hop.

- id: speed-test
  questions:
    - How do I test my internet speed from the terminal?
    - speedtest cli
    - measure download bandwidth on a server
    - check throughput between two machines
  answer: >-
    Install `speedtest-cli` and run `speedtest-cli`. Between two of your own machines, run `iperf3 -s` on
    one and `iperf3 -c ADDRESS` on the other.

- id: bandwidth-monitor
  questions:
    - How do I see what is using my bandwidth?
    - network usage per process
    - something is downloading in the background
    - monitor traffic live
  answer: >-
    Install `nethogs` and run `sudo nethogs` to see traffic by program. `iftop` shows it by connection.

- id: tcpdump
  questions:
    - How do I capture network packets?
    - tcpdump example
    - see whether traffic reaches my port
    - record a pcap for wireshark
  answer: >-
    Run `sudo tcpdump -ni any port 80`, and stop it with Ctrl+C. Add `-w capture.pcap` to save a file for
    Wireshark.

- id: proxy-env
  questions:
    - How do I set a proxy for the terminal?
    - http_proxy variable
    - curl and wget need to go through a proxy
    - system-wide proxy on a server
  answer: >-
    Run `export http_proxy=http://proxy.example.com:8080 https_proxy=http://proxy.example.com:8080`. To keep
    them for all users, put both in `/etc/environment`, one a line. Undo it with `unset http_proxy
    https_proxy`.

- id: proxy-remove
  questions:
    - How do I turn off the proxy?
    - remove an old proxy setting
    - unset http_proxy
    - programs still try to connect through a proxy
  answer: >-
    Run `unset http_proxy https_proxy all_proxy HTTP_PROXY HTTPS_PROXY ALL_PROXY` for this terminal. For
    good, turn it off in Settings, under Network, take its lines out of `/etc/environment`, `~/.bashrc` and
    `/etc/apt/apt.conf.d/`, and log in again.

- id: ipv6-disable
  questions:
    - How do I disable IPv6?
    - turn off ipv6
    - use ipv4 only
    - ipv6 is causing connection timeouts
  answer: >-
    Run `sudo sysctl -w net.ipv6.conf.all.disable_ipv6=1`, and use `=0` to undo it. To keep it off, run
    `nmcli connection modify NAME ipv6.method disabled` on a desktop, or set `link-local: []` and
    `accept-ra: false` in netplan.

- id: ipv6-enable
  questions:
    - How do I turn IPv6 back on?
    - enable ipv6
    - undo disabling ipv6
    - re-enable ipv6 after turning it off
  answer: >-
    Run `sudo sysctl -w net.ipv6.conf.all.disable_ipv6=0`, and take any `disable_ipv6` lines out of
    `/etc/sysctl.conf` and `/etc/sysctl.d/`. On a desktop, set the connection's IPv6 method to Automatic and
    reconnect; in netplan, remove `link-local: []` and `accept-ra: false`.

- id: ip-forward
  questions:
    - How do I enable IP forwarding?
    - use ubuntu as a router
    - pass packets between two interfaces
    - net.ipv4.ip_forward
  answer: >-
    Put `net.ipv4.ip_forward=1` in `/etc/sysctl.d/99-forward.conf` and run `sudo sysctl --system`. To share
    internet access, also add NAT with `sudo iptables -t nat -A POSTROUTING -o enp3s0 -j MASQUERADE`.

- id: ip-forward-disable
  questions:
    - How do I disable IP forwarding?
    - set ip_forward back to 0
    - stop my machine routing packets
    - undo net.ipv4.ip_forward=1
  answer: >-
    Run `sudo sysctl -w net.ipv4.ip_forward=0`, and take the setting out of `/etc/sysctl.conf` or
    `/etc/sysctl.d/`. Docker, virtual machines, hotspots and VPN servers need forwarding, and lose their
    network without it.

- id: route-add
  questions:
    - How do I add a static route?
    - ip route add
    - reach another subnet through a different gateway
    - permanent route in netplan
  answer: >-
    Run `sudo ip route add 10.0.0.0/24 via 192.168.1.254`, which lasts until reboot. To keep it, add `{to:
    10.0.0.0/24, via: 192.168.1.254}` to the interface's `routes` list in netplan.

- id: route-delete
  questions:
    - How do I delete a route?
    - ip route del
    - remove a wrong default gateway
    - undo ip route add
  answer: >-
    Removing the default route can lock you out of a remote machine. Find the route with `ip route`, then run
    `sudo ip route del 10.0.0.0/24`, or `sudo ip route del default via 192.168.1.1`, with your own addresses.
    Take it out of netplan too, or it returns.

- id: route-errors
  questions:
    - "RTNETLINK answers: File exists"
    - "Error: Nexthop has invalid gateway."
    - "RTNETLINK answers: Operation not permitted"
    - ip route add fails
  answer: >-
    "File exists" means that the route or address is already set; `ip route replace` changes a route.
    "Invalid gateway" means that it isn't in any of your subnets in `ip -br addr`. "Not permitted" means
    that you need `sudo`.

- id: wireguard
  questions:
    - How do I connect to a WireGuard VPN?
    - wg-quick
    - I have a wg0.conf, how do I use it
    - start wireguard at boot
    - How do I import a WireGuard config on the desktop?
    - add wg0.conf to network manager
    - wireguard client with a toggle in the menu
    - my vpn provider gave me a wireguard file
  answer: >-
    On a desktop, run `nmcli connection import type wireguard file wg0.conf`, then `nmcli connection up wg0`
    or `down`. On a server, install `wireguard`, save the file as `/etc/wireguard/wg0.conf` and run `sudo
    systemctl enable --now wg-quick@wg0`.

- id: openvpn
  questions:
    - How do I connect to OpenVPN from the terminal?
    - use an .ovpn file on a server
    - openvpn client command
    - vpn without a gui
  answer: >-
    Install `openvpn` and run `sudo openvpn --config client.ovpn`. Press Ctrl+C to disconnect.

- id: curl-request
  questions:
    - How do I send an HTTP request from the terminal?
    - curl post json
    - test an api from the command line
    - see a website's response headers
  answer: >-
    Run `curl -i https://example.com` to see the headers and body. To post JSON, add `-H 'Content-Type:
    application/json' -d '{"key":"value"}'`.

- id: curl-install
  questions:
    - How do I install curl?
    - "curl: command not found"
    - "wget: command not found"
  answer: >-
    Run `sudo apt update`, then `sudo apt install curl wget`. Prefer these to the curl snap, which cannot
    write to hidden folders.

- id: ethernet-not-working
  questions:
    - My wired connection doesn't work
    - ethernet cable is plugged in but there's no network
    - wired says cable unplugged
    - lan port not detected
  answer: >-
    Run `ip -br link`: NO-CARRIER means a bad cable or port, so try another. If no `en` interface is listed,
    check the driver with `lspci -k`. Otherwise switch Wired off and on in Settings, under Network.

- id: network-unmanaged
  questions:
    - Wired connection shows as unmanaged
    - device not managed in network manager
    - wired settings are missing from the menu
  answer: >-
    Run `nmcli networking on`. If it stays unmanaged, set `renderer: NetworkManager` under `network:` in
    your `/etc/netplan/` file and run `sudo netplan apply`, which can drop an SSH connection.

- id: server-wifi
  questions:
    - How do I connect Ubuntu Server to wifi?
    - netplan wifi configuration
    - wireless without network manager
  answer: >-
    Install `wpasupplicant`. Under `network:` in your `/etc/netplan/` file, add `wifis: {wlan0: {dhcp4:
    true, access-points: {"MyNetwork": {password: "secret"}}}}` with the name from `ip -br link`. Then run
    `sudo netplan apply`.

- id: wake-on-lan
  questions:
    - How do I enable Wake-on-LAN?
    - turn on my pc over the network
    - send a magic packet
  answer: >-
    Turn it on in the firmware settings, install `ethtool` and run `sudo ethtool -s enp3s0 wol g`;
    `wakeonlan: true` in netplan keeps it. From another machine, install `wakeonlan` and run it with the MAC
    address.

- id: network-help
  questions:
    - Can someone help me with a networking problem?
    - I have a network question
    - can't get online with ubuntu
    - internet works in windows on this pc but not in linux
    - no internet
    - internet not working
  answer: >-
    Run `ip -br addr`, `ip route` and `ping -c 4 1.1.1.1` to see how far the connection gets. Is it wired or
    wireless, and what do those show?

- id: network-after-upgrade
  questions:
    - Why is my network down after an upgrade?
    - lost internet after updating ubuntu
    - neither ethernet nor wifi works since the new kernel
    - wired connection broke after the release upgrade
  answer: >-
    Check `ip -br link`. If the interfaces are gone, boot the previous kernel and install `linux-generic`;
    if renamed, fix the names in `/etc/netplan/`. Does `ping 1.1.1.1` work?

- id: network-interfaces-file
  questions:
    - How do I configure /etc/network/interfaces?
    - why is only lo in my interfaces file
    - ifup eth0 says unknown interface
    - changes to the interfaces file are ignored
  answer: >-
    `/etc/network/interfaces` belongs to ifupdown, where `auto eth0` and `iface eth0 inet dhcp` set up a
    card and NetworkManager then leaves it alone. 22.04 and 24.04 ignore it by default and use
    `/etc/netplan/`.

- id: network-list-cards
  questions:
    - How do I list my network cards?
    - which nic model is eth0
    - ifconfig doesn't show all my interfaces
    - find the make and driver of my ethernet adapter
  answer: >-
    Run `sudo lshw -C network`, which matches each interface name to its model and driver. `ip -br link`
    lists them all, including those that are down.

- id: network-rename
  questions:
    - How do I rename a network interface?
    - change eth1 back to eth0
    - my card's name changes between boots
    - why is it enp3s0 instead of eth0
  answer: >-
    In netplan, give the interface `match: {macaddress: "aa:bb:cc:dd:ee:ff"}` and `set-name: lan0`. The
    kernel parameter `net.ifnames=0` restores eth0-style names; old releases kept them in
    `/etc/udev/rules.d/70-persistent-net.rules`.

- id: ethernet-not-detected
  questions:
    - Why isn't my ethernet card detected?
    - eth0 no such device
    - need a driver for my realtek or intel nic
    - swapped the network card and now only lo shows
  answer: >-
    Run `ip -br link`, as it may be down or have a new name. If it is absent, check `lspci -nnk | grep -iA3
    ethernet` for a driver, enable it in the firmware settings and try a newer kernel.

- id: ethernet-usb
  questions:
    - Do USB ethernet adapters work on Ubuntu?
    - usb to lan dongle isn't working
    - recommend a usb network adapter for wired
    - usb-c rj45 adapter driver
  answer: >-
    Most USB ethernet adapters work at once, especially those with Realtek RTL8153 or ASIX AX88179 chips.
    Plug it in and look for an `enx` interface in `ip -br link`; a server needs it added to netplan.

- id: ethernet-speed
  questions:
    - How do I check or force my ethernet speed?
    - gigabit card only links at 100mbps
    - set full duplex on eth0
    - force the nic to 10mbit
  answer: >-
    Check it with `sudo ethtool enp3s0`, and force it with `sudo ethtool -s enp3s0 speed 100 duplex full
    autoneg off`. Gigabit stuck at 100 Mb/s is usually a bad cable.

- id: ethernet-drops
  questions:
    - Why does my wired connection keep dropping?
    - ethernet link goes up and down
    - server randomly loses its network until restarted
    - lan port light goes off after a few minutes
  answer: >-
    Try another cable and switch port, and watch `journalctl -f` as it drops. "Link is Down" points to
    hardware or the driver; otherwise look for DHCP failures or a duplicate IP address.

- id: dhcp-no-address
  questions:
    - Why don't I get an IP address from DHCP?
    - my interface has a 169.254 address
    - no DHCPOFFERS received
    - stuck on obtaining ip address
  answer: >-
    No DHCP server answered, so check the cable or Wi-Fi link, restart the router and look at its MAC
    filter. Power-cycle a cable modem after changing computers. Does a manual address let you ping the
    router?

- id: network-not-at-boot
  questions:
    - Why doesn't my network come up at boot?
    - have to run dhclient by hand after every restart
    - eth0 is down each time I reboot
    - start or stop an interface connecting automatically
  answer: >-
    On a desktop, run `nmcli connection modify NAME connection.autoconnect yes`, or `no` to prevent it. On a
    server, list the interface with `dhcp4: true` in `/etc/netplan/` and run `sudo netplan try`.

- id: network-wait-boot
  questions:
    - Why does boot wait for the network?
    - a start job is running for wait for network to be configured
    - waiting up to 60 more seconds for network configuration
    - configuring network interfaces takes two minutes at startup
  answer: >-
    An interface is configured but has no link or DHCP answer. Add `optional: true` to it in
    `/etc/netplan/`; on old releases, remove its `auto` line from `/etc/network/interfaces`.

- id: network-reset
  questions:
    - How do I reset my network settings to the defaults?
    - I messed up my network config
    - undo my ifconfig, route and bridge experiments
    - start networking from scratch
  answer: >-
    Reboot to clear changes made with `ip` or `ifconfig`. Then remove the saved connections in Settings,
    move aside any files that you added to `/etc/netplan/`, and reconnect. Keep console access on a server.

- id: network-recovery-mode
  questions:
    - How do I get networking in recovery mode?
    - need internet from the root rescue shell
    - apt has no network in single user mode
    - enable the network from the grub recovery menu
  answer: >-
    Choose "network" in the recovery menu before opening the root shell, preferably with a cable plugged in.
    From the shell, try `systemctl start NetworkManager systemd-resolved`.

- id: network-lan-only
  questions:
    - Why can I reach my LAN but not the internet?
    - "connect: network is unreachable"
    - can ping the router but nothing beyond it
    - how do I set the default gateway
  answer: >-
    Check that `ip route` has one `default via` line naming your router. Add it for now with `sudo ip route
    add default via 192.168.1.1`, then set the gateway in Settings or netplan.

- id: network-peers-unreachable
  questions:
    - Why can't two computers on my LAN ping each other?
    - destination host unreachable to a local machine
    - both pcs have internet but don't see one another
    - ping to my other box times out
  answer: >-
    Check with `ip -br addr` that both are in the same subnet, and turn off client isolation or guest mode
    on the router. The other machine's firewall may also drop pings, as Windows does by default.

- id: network-slow
  questions:
    - Why is my internet so slow on Ubuntu?
    - web pages take ages to start loading
    - wired downloads are slower than in windows
    - high ping and packet loss
  answer: >-
    Ping your router and `1.1.1.1` to find where the delay or loss starts, and run `sudo nethogs` to see
    what is using the line. A pause before each page suggests DNS. Is it wired or wireless?

- id: network-some-sites
  questions:
    - Why do only some websites load?
    - ping works but pages hang in the browser
    - how do I change the mtu
    - certain sites time out only on ubuntu
  answer: >-
    Check the proxy settings and try another DNS server. If pages start and then hang, test a lower MTU with
    `sudo ip link set enp3s0 mtu 1400`. What does `curl -v` say for one of them?

- id: network-torrent-stall
  questions:
    - Why does my connection die when I use BitTorrent?
    - router locks up while torrenting
    - torrents kill my internet
    - p2p downloads freeze the network
  answer: >-
    Too many connections are probably overloading the router. In the client, lower the peer limit to about
    100 and cap the upload below your line's speed, and update the router's firmware.

- id: network-two-cards
  questions:
    - How do I use two network cards at once?
    - prefer wifi for internet and ethernet for the lan
    - second nic kills the first one's connection
    - choose which interface has the default route
  answer: >-
    Put them on different subnets and give only one a gateway. On a desktop, tick "Use this connection only
    for resources on its network" on the other; otherwise the lowest metric in `ip route` wins.

- id: network-second-ip
  questions:
    - How do I add a second IP address to one interface?
    - create an alias like eth0:1
    - multiple ips on one nic
    - my additional addresses vanished from the server
  answer: >-
    Run `sudo ip addr add 192.168.1.51/24 dev enp3s0`, which lasts until reboot. To keep it, add it to the
    interface's `addresses` list in netplan.

- id: network-bond
  questions:
    - How do I bond two network connections?
    - combine two internet links for more speed
    - nic teaming or failover
    - link aggregation with lacp
  answer: >-
    Define a bond under `bonds:` in netplan, with mode `active-backup` for failover or `802.3ad` with a
    supporting switch. Separate internet lines can't speed up one download without a server that joins them.

- id: network-bridge
  questions:
    - How do I create a network bridge?
    - set up br0 for my vms
    - bridge two ethernet ports
    - brctl configuration
  answer: >-
    In netplan, add `bridges: {br0: {interfaces: [enp3s0], dhcp4: true}}` and turn off DHCP on the card
    itself. Apply it with console access at hand. A Wi-Fi client interface normally can't be bridged.

- id: network-vlan
  questions:
    - How do I set up a VLAN?
    - vconfig add fails
    - 802.1q tagged interface
    - vlan in netplan
  answer: >-
    Run `sudo ip link add link enp3s0 name vlan2 type vlan id 2` and bring it up; this replaces `vconfig`.
    To keep it, add `vlans: {vlan2: {id: 2, link: enp3s0}}` in netplan.

- id: network-vm
  questions:
    - Why can't my virtual machine reach the local network?
    - nat or bridged networking in virtualbox
    - guest has no internet
    - give my vmware guest its own ip
  answer: >-
    Use NAT for plain internet access, and a bridged adapter when other machines must reach the guest.
    Bridging often fails over Wi-Fi or mobile broadband; there, use NAT plus a host-only adapter.

- id: network-share-internet
  questions:
    - How do I share my internet connection over ethernet?
    - give my desktop internet through my laptop's wifi
    - internet connection sharing to another pc or xbox
    - pass the connection from one lan card to another
  answer: >-
    Open the wired connection's settings and, on the IPv4 tab, choose Shared to other computers. Connect the
    other machine by cable and leave it on DHCP; it gets a 10.42.0.x address.

- id: network-router-build
  questions:
    - How do I use Ubuntu as a router?
    - set up nat and masquerading with two nics
    - build a gateway firewall box
    - guide to network address translation on linux
  answer: >-
    Set `net.ipv4.ip_forward=1` with sysctl, run `sudo iptables -t nat -A POSTROUTING -o WAN -j MASQUERADE`
    with your outside interface, and use `dnsmasq` for DHCP and DNS. Add firewall rules before exposing it.

- id: network-direct-cable
  questions:
    - How do I connect two computers directly with an ethernet cable?
    - do I need a crossover cable
    - network two pcs without a router
    - pc to pc lan link
  answer: >-
    Any cable works with gigabit cards. Give them manual addresses, such as 192.168.50.1 and 192.168.50.2
    with netmask 255.255.255.0, check with `ping`, then copy files over SSH or Samba.

- id: network-mac-change
  questions:
    - How do I change my MAC address?
    - spoof the hardware address permanently
    - set a cloned mac on eth0
    - randomise my wifi mac
  answer: >-
    Enter it as Cloned Address on the connection's Identity tab and reconnect; `random` also works there. On
    a server, set `macaddress:` for the interface in netplan.

- id: network-duplicate-ip
  questions:
    - How do I find an IP address conflict?
    - two machines have the same ip
    - which device owns this lan address
    - get the mac or hostname behind a local ip
  answer: >-
    Install `arp-scan` and run `sudo arp-scan --localnet`, which shows each address with its MAC and maker,
    and marks duplicates. Keep fixed addresses outside the router's DHCP range.

- id: network-subnet
  questions:
    - What does /24 mean in an IP address?
    - explain netmask and broadcast address
    - which ip ranges are private
    - how do I find my network's range
  answer: >-
    The number after the slash is the netmask: /24 equals 255.255.255.0, so 192.168.1.0/24 holds hosts 1 to
    254. `ip route` shows yours. The private ranges are 10.0.0.0/8, 172.16.0.0/12 and 192.168.0.0/16.

- id: network-localhost
  questions:
    - What is 127.0.0.1?
    - difference between localhost and 0.0.0.0
    - why does /etc/hosts have 127.0.1.1
    - what is the lo interface
  answer: >-
    `127.0.0.1`, or localhost, is the computer itself, reached through the `lo` interface; Ubuntu maps its
    own name to `127.0.1.1`. A server listening on `0.0.0.0` accepts connections on every interface.

- id: network-connections
  questions:
    - How do I see my open network connections?
    - list which ips are connected to my machine
    - show established tcp sessions
    - who is accessing my server right now
  answer: >-
    Run `sudo ss -tunp` to list each connection with its remote address, port and program. `sudo iftop`
    shows them live with their traffic.

- id: network-check-online
  questions:
    - How do I check from the terminal whether I'm online?
    - command to test my internet connection
    - is my network link active
    - how to use ping
  answer: >-
    Run `ping -c 4 ubuntu.com`, which also tests DNS. `nmcli general` shows the connection state, and `ip
    -br link` shows which interfaces are up.

- id: network-usage-total
  questions:
    - How do I track how much data I use?
    - monthly traffic totals for eth0
    - upload and download stats per interface
    - bandwidth meter for a capped plan
  answer: >-
    Install `vnstat`, which keeps daily and monthly totals; `vnstat -l` shows the live rate. `ip -s link`
    gives the counters since boot.

- id: network-usage-others
  questions:
    - How do I see who is using the bandwidth on my network?
    - monitor all traffic through my router
    - data usage per device on my wifi
    - graph router traffic
  answer: >-
    Look in the router's admin page, since your computer sees only its own traffic. OpenWrt can count it for
    each device, and `mrtg` or `cacti` can graph a router that offers SNMP.

- id: network-throttle
  questions:
    - How do I limit bandwidth?
    - throttle one application's download speed
    - traffic shaping on an interface
    - something like nice for network usage
  answer: >-
    Run `trickle -s -d 500 PROGRAM` to cap one program at 500 KB/s, though it doesn't work with all.
    `wondershaper` or `tc` limits a whole interface, and `wget` and `curl` have `--limit-rate`.

- id: network-port-scan
  questions:
    - What is a good port scanner?
    - scan my own server for open ports
    - how to use nmap
    - check which ports my box exposes
  answer: >-
    Install `nmap` and run `nmap ADDRESS` from another machine, adding `-p-` for every port. Scan only
    machines that you own or have permission to test.

- id: network-wireshark-permission
  questions:
    - Why does Wireshark show no interfaces?
    - capture packets without root
    - dumpcap permission denied
    - wireshark only works with sudo
  answer: >-
    Run `sudo dpkg-reconfigure wireshark-common` and answer Yes, then `sudo usermod -aG wireshark $USER`,
    and log in again.

- id: network-refused
  questions:
    - What does connection refused mean?
    - telnet to my server's port is refused
    - port is closed although there's no firewall
    - can't connect to a service on my own machine
  answer: >-
    Usually nothing is listening at that address and port. On the server, run `sudo ss -tlpn` and check that
    the service is running and not bound only to `127.0.0.1`. Which service is it?

- id: no-route-to-host
  questions:
    - What does No route to host mean?
    - "connect: No route to host"
    - "curl: (7) Failed to connect: No route to host"
    - ping works but the port says no route to host
  answer: >-
    Usually the other machine is off or has a new address; check with `hostname -I` on it. If it answers
    `ping` but one port gives this error, its firewall is rejecting that port.

- id: network-forward-fails
  questions:
    - Why doesn't my port forwarding work?
    - service is reachable on the lan but not from outside
    - torrent client says the port is closed
    - can't reach my own public ip from inside
  answer: >-
    Test from outside your network, since many routers can't loop back. Check that the forward names the
    machine's current address and that `ufw` allows it. A router WAN address unlike your public one means a
    second NAT.

- id: network-port-blocked
  questions:
    - Is my ISP blocking a port?
    - can't connect out on port 25
    - web works but irc won't connect
    - outgoing connections on one port time out
  answer: >-
    Test with `nc -zv -w 5 HOST PORT`, then again from another connection such as a phone hotspot. Providers
    often block 25, so use 587 for mail; for IRC try 6697 with TLS.

- id: network-default-ports
  questions:
    - Which ports are open by default on Ubuntu?
    - what listens on udp 5353 or tcp 631
    - shut ports 139 and 445
    - what is listening on a fresh install
  answer: >-
    A port is open only while a program listens, so find it with `sudo ss -tulpn` and stop that service.
    5353 is Avahi, 631 printing, 53 the local DNS cache, and 139 and 445 Samba.

- id: network-router-page
  questions:
    - How do I get into my router's settings?
    - open the modem admin page from ubuntu
    - does my router or switch need to be linux compatible
    - configure a dd-wrt or tomato router
  answer: >-
    Routers and switches work with any system. Find the address after `default via` in `ip route` and open
    it in a browser; the login is often on the router's label.

- id: network-proxy-desktop
  questions:
    - How do I set a system-wide proxy?
    - university proxy needs a username and password
    - proxy settings on the desktop
    - where do I enter my company's proxy
  answer: >-
    Set or clear it in Settings, under Network, Proxy. Also check `/etc/environment` and
    `/etc/apt/apt.conf.d/`, where a login is written as `http://user:password@host:port`; `env | grep -i
    proxy` shows what is in effect.

- id: network-ipv6-about
  questions:
    - What is IPv6?
    - what is the inet6 fe80 address
    - do I need ipv6 enabled
    - how to test my ipv6 connectivity
  answer: >-
    IPv6 is the newer internet addressing system, used alongside IPv4 and best left on. An `fe80` address is
    local to the link only. Test it with `ping -6 -c 4 ubuntu.com`.

- id: network-prefer-ipv4
  questions:
    - How do I make Ubuntu prefer IPv4?
    - apt tries an ipv6 address and says network is unreachable
    - broken ipv6 slows everything down
    - force ipv4 connections
  answer: >-
    Uncomment `precedence ::ffff:0:0/96 100` in `/etc/gai.conf`. For apt alone, run `sudo apt -o
    Acquire::ForceIPv4=true update`.

- id: network-up-script
  questions:
    - How do I run a script when the network connects?
    - execute a command when an interface comes up
    - if-up.d replacement
    - trigger something on joining wifi
  answer: >-
    Put an executable, root-owned script in `/etc/NetworkManager/dispatcher.d/`; it gets the interface and
    an action such as `up`. On a server, use `/etc/networkd-dispatcher/routable.d/`.

- id: static-ip-reverts
  questions:
    - Why doesn't my static IP work?
    - set a manual ip and lost internet
    - no dns since going static
    - my fixed address is lost by itself after a while
  answer: >-
    A manual setup needs the address, netmask, gateway and DNS servers, so check `ip route` and `resolvectl
    status`. If it reverts, DHCP is still on for that interface; look at `sudo netplan get`.

- id: dhcp-lease-info
  questions:
    - How do I find my DHCP server's address?
    - view my dhcp lease
    - ipconfig /all equivalent
    - what settings did the router hand out
  answer: >-
    Run `nmcli device show` for the address, gateway and DNS, and `nmcli -f DHCP4 device show` for the lease
    and its server. On a server, use `networkctl status enp3s0`.

- id: dhcp-reservation
  questions:
    - How do I always get the same local IP address?
    - static dhcp lease on my router
    - my lan address keeps changing
    - reserve an ip for a mac address
  answer: >-
    Add a DHCP reservation in your router, using the MAC address from `ip -br link`; the host name field is
    just a label. Ubuntu can then stay on automatic settings.

- id: dns-help
  questions:
    - Can someone help me with a DNS problem?
    - I can ping ip addresses but not domain names
    - hostnames stopped resolving after an upgrade
    - dns lookups are flaky
  answer: >-
    Run `resolvectl status` to see your DNS servers, then compare `dig ubuntu.com` with `dig @1.1.1.1
    ubuntu.com`. If only the second works, change your DNS server. Do all names fail, or only some?

- id: dns-resolv-conf
  questions:
    - Why does resolv.conf keep getting overwritten?
    - my nameservers disappear after a reboot
    - what do I edit instead of /etc/resolv.conf
    - should I remove resolvconf
  answer: >-
    `/etc/resolv.conf` is generated, so set DNS in the connection's IPv4 settings or under `nameservers` in
    netplan. It should be a link to `/run/systemd/resolve/stub-resolv.conf`; old releases used
    `dns-nameservers` in `/etc/network/interfaces`.

- id: resolv-conf-restore
  questions:
    - How do I restore /etc/resolv.conf?
    - I deleted resolv.conf and dns is broken
    - resolv.conf is empty or a dangling link
    - dns stopped working after my vpn changed resolv.conf
  answer: >-
    `sudo ln -sf /run/systemd/resolve/stub-resolv.conf /etc/resolv.conf` overwrites it with Ubuntu's
    standard link. Then run `sudo systemctl enable --now systemd-resolved` and test with `resolvectl query
    ubuntu.com`.

- id: dns-local-names
  questions:
    - How do I reach machines on my LAN by name?
    - can ping by ip but not by hostname
    - windows can't resolve my ubuntu box's name
    - hostname.local doesn't work on my server
  answer: >-
    Install `avahi-daemon` and `libnss-mdns`, then use `NAME.local`. Otherwise add the machines to
    `/etc/hosts`, or let your router's DNS name them; you don't need BIND.

- id: dns-search-domain
  questions:
    - How do I set a DNS search domain?
    - what is a dns suffix
    - make short hostnames resolve with my domain appended
    - dns-search setting
  answer: >-
    A search domain is added to short names, so that `nas` becomes `nas.example.com`. Run `nmcli connection
    modify NAME ipv4.dns-search example.com` and reconnect, or add `search: [example.com]` under
    `nameservers` in netplan.

- id: dns-fqdn
  questions:
    - How do I set my machine's domain name?
    - hostname -f doesn't show an fqdn
    - sendmail complains about an unqualified host name
    - what domain should I use on a home network
  answer: >-
    In `/etc/hosts`, put the full name first, as in `127.0.1.1 box.example.com box`, and check with
    `hostname -f`. At home, `home.arpa` is the domain reserved for this.

- id: dns-dnsmasq
  questions:
    - How do I use dnsmasq for local DNS?
    - resolve my domain to a lan address inside the network
    - wildcard dns to localhost
    - run a caching dns forwarder
  answer: >-
    Install `dnsmasq`, put a line such as `address=/example.org/192.168.1.10` in a file under
    `/etc/dnsmasq.d/` and restart it; `server=1.1.1.1` sets the upstream. It can clash with systemd-resolved
    on port 53.

- id: dns-dynamic
  questions:
    - How do I set up dynamic DNS?
    - my public ip keeps changing and I want a hostname
    - dyndns or no-ip update client
    - configure ddclient
  answer: >-
    Register a name with a service such as Duck DNS or No-IP, then install `ddclient` and set it up in
    `/etc/ddclient.conf`. Many routers can send the updates themselves.

- id: dns-reverse
  questions:
    - How do I change the reverse DNS of my IP?
    - set a ptr record
    - my ip resolves to the wrong hostname
    - change the host name other servers see
  answer: >-
    Only the owner of the address can set it, so ask your ISP or use your hosting provider's control panel.
    Check it with `dig -x ADDRESS`.

- id: dns-encrypted
  questions:
    - How do I encrypt my DNS queries?
    - enable dns over tls
    - is dnscrypt working
    - stop my isp seeing dns lookups
  answer: >-
    Set `DNS=1.1.1.1#cloudflare-dns.com`, `DNSOverTLS=yes` and `Domains=~.` in `/etc/systemd/resolved.conf`,
    then restart `systemd-resolved`. `tcpdump` on your network card should then show no queries on port 53.
