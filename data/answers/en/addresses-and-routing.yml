- id: ip-remove
  questions:
    - How do I remove an IP address from an interface?
    - clear the address on eth0
    - undo an ip that I added with ifconfig
    - flush all addresses from a network card
  answer: >-
    Run `sudo ip addr del 192.168.1.5/24 dev eth0`, or `sudo ip addr flush dev eth0` for all of them, which
    cuts any remote session on it. Remove it from netplan or NetworkManager too.

- id: network-profiles
  questions:
    - How do I switch between different network settings?
    - fall back to a static ip when dhcp is unavailable
    - network location profiles on a laptop
    - different ip settings at work and at home
  answer: >-
    Create one NetworkManager profile for each, and switch with `nmcli connection up NAME`. For a fallback,
    give the DHCP profile a higher `connection.autoconnect-priority` than the static one.

- id: network-app-interface
  questions:
    - How do I make one program use a specific network interface?
    - bind an application to eth1
    - send only one app through the second connection
    - per application routing
  answer: >-
    Use the program's own bind option if it has one, such as `curl --interface eth1`. Otherwise run it in a
    network namespace, for example with `firejail --net=eth1 PROGRAM`.

- id: network-shared-range
  questions:
    - How do I change the 10.42.0.1 address of a shared connection?
    - networkmanager connection sharing subnet
    - hotspot should use a different ip range
    - where does 10.42.0.x come from
  answer: >-
    NetworkManager uses that range for shared connections. Run `nmcli connection modify NAME ipv4.addresses
    192.168.50.1/24`, then bring the connection up again.

- id: route-table
  questions:
    - How do I read the routing table?
    - star in the gateway column of route
    - what does gateway 0.0.0.0 mean
    - explain ip route output
  answer: >-
    Run `ip route`: the `default via` line is your router, and the most specific matching line wins. In
    `route`, a gateway of `*` or `0.0.0.0` means that the network is directly attached.

- id: ping-use
  questions:
    - How do I use ping?
    - ping says unknown host for a url
    - ping never stops
    - send only four pings
  answer: >-
    Run `ping -c 4 example.com`, giving only a host name or address, without `http://` or a path. Without
    `-c` it runs until you press Ctrl+C. `-W 5` waits five seconds for a reply.

- id: ping-blocked
  questions:
    - Why can't I ping a server that otherwise works?
    - ssh works but ping times out
    - icmp blocked on my vps
    - website loads yet doesn't answer pings
  answer: >-
    A firewall is dropping ICMP, which is common and harmless. Check the provider's firewall or security
    group, then `sudo iptables -S` and `sysctl net.ipv4.icmp_echo_ignore_all` on the server.

- id: network-bits-bytes
  questions:
    - How fast should a file copy be on my LAN?
    - megabits versus megabytes per second
    - only 11 MB/s over ethernet
    - expected transfer rate on gigabit
  answer: >-
    Divide the link speed by eight and allow some overhead: about 11 MB/s on 100 Mbit and 112 MB/s on
    gigabit. `iperf3` between two machines measures the network without the disks.

- id: persistent-net-rules
  questions:
    - Can I delete 70-persistent-net.rules?
    - is the udev net rules file regenerated
    - cloned machine comes up with eth1 instead of eth0
    - persistent net rules file missing
  answer: >-
    `70-persistent-net.rules` can be moved aside: old releases recreated it at boot, though interface names
    may change. 22.04 and 24.04 don't generate it, and use names such as `enp3s0` instead.

- id: ipv6-address
  questions:
    - How do I configure an IPv6 address?
    - add static ipv6 on a vps
    - no inet6 address on my interface
    - enable ipv6 in netplan
  answer: >-
    Add the address with its prefix under `addresses:` in netplan, plus a default route via your provider's
    IPv6 gateway, then run `sudo netplan try`. Check that `sysctl net.ipv6.conf.all.disable_ipv6` shows 0.

- id: address-family-error
  questions:
    - What does "Address family not supported by protocol" mean?
    - socket error 97 when starting a daemon
    - service fails to listen on [::]
    - program can't bind since I turned off ipv6
  answer: >-
    Usually the program wants IPv6 while it is disabled in the kernel. Make it listen on `0.0.0.0` instead
    of `::`, or remove `ipv6.disable=1` from the kernel parameters.

- id: network-odd-interfaces
  questions:
    - What are these extra network interfaces?
    - what is virbr0
    - unknown ham0 or tun0 in ifconfig
    - lots of veth and docker0 devices in ip a
  answer: >-
    Such interfaces are virtual: `lo` is loopback, `virbr0` belongs to libvirt, `docker0` and `veth` to
    containers, `tun0` and `wg0` to VPNs, and `ham0` to Hamachi. `ip -d link` shows each one's type.

- id: network-broadcast
  questions:
    - What is a broadcast address?
    - which broadcast should I enter for my subnet
    - bcast value in ifconfig looks wrong
    - calculate network and broadcast from a netmask
  answer: >-
    The broadcast address is the subnet's last address, which reaches every host on it, and it follows from
    your address and netmask. Install `ipcalc` and run `ipcalc 192.168.1.20/24` to work it out.

- id: network-private-ip
  questions:
    - Which IP addresses can I use on my home network?
    - private versus public ip
    - why does my address start with 192.168
    - what number should I give a new machine on the lan
  answer: >-
    Let the router's DHCP choose, or pick an unused address in its subnet outside the DHCP pool.
    `192.168.x.x`, `10.x.x.x` and `172.16.x.x` to `172.31.x.x` are private and can't be reached directly
    from the internet.

- id: ethernet-cable
  questions:
    - Which ethernet cable do I need?
    - cat5e or cat6
    - wire order for crimping rj45
    - repairing a cut network lead
  answer: >-
    Cat5e is enough for gigabit, up to 100 metres. Wire both plugs alike; T568B is white-orange, orange,
    white-green, blue, white-blue, green, white-brown, brown. Gigabit ports need no crossover cable.

- id: router-mac-clone
  questions:
    - Why does my new router only work with a cloned MAC address?
    - cable modem gives no ip after swapping computers
    - isp locked to my old network card
    - modem works with one device only
  answer: >-
    Cable modems and some ISPs remember the first MAC address that they see. Turn the modem off for several
    minutes and start it with the new device attached; failing that, ask the ISP to release the lease.

- id: tcp-settings
  questions:
    - How do I see or tune TCP settings?
    - check the tcp window size
    - enable bbr congestion control
    - increase network buffer sizes
  answer: >-
    `ss -ti` shows each connection's window and timing, and `sysctl net.ipv4.tcp_rmem
    net.ipv4.tcp_congestion_control` shows the defaults. Linux tunes windows automatically, so measure with
    `iperf3` before changing anything.

- id: network-mtu
  questions:
    - enable jumbo frames
    - set mtu 1492 permanently
    - find the right packet size for my link
  answer: >-
    Try an MTU with `sudo ip link set dev eth0 mtu 1492`, and keep it with `mtu:` in netplan. Jumbo frames
    use 9000, which every device on the path must support. `tracepath HOST` reports the largest size that
    gets through.

- id: network-packet-loss
  questions:
    - How do I track down packet loss?
    - dropped packets in ifconfig
    - rx errors keep climbing
    - ping spikes and lost replies
  answer: >-
    Run `mtr HOST` and see where loss begins and carries on to the end. Rising errors in `ip -s link` point
    to the cable, port or driver; a few dropped packets are normal.

- id: network-arp
  questions:
    - How do I see the ARP table?
    - find the mac address of another machine on my lan
    - clear the arp cache
    - which ip belongs to this mac
  answer: >-
    Run `ip neigh` to list recently contacted neighbours with their MAC addresses; ping a machine first if
    it is missing. `sudo ip neigh flush all` clears the table.

- id: hosts-127-0-1-1
  questions:
    - Why does /etc/hosts map my hostname to 127.0.1.1?
    - hostname resolves to loopback instead of the real ip
    - what should the default hosts file contain
    - who generates /etc/hosts
  answer: >-
    The installer adds `127.0.1.1 HOSTNAME` so that the name resolves without a network. With a static
    address you can put that there instead. Always keep the `127.0.0.1 localhost` line.

- id: dns-cache-local
  questions:
    - Does Ubuntu cache DNS lookups?
    - set up a local dns cache for faster browsing
    - what is nameserver 127.0.0.53
    - caching resolver that survives a reboot
  answer: >-
    `systemd-resolved` caches DNS lookups at 127.0.0.53, and `sudo resolvectl statistics` shows the hits.
    That cache is lost at reboot; `unbound` can save and reload its own with `unbound-control`.

- id: network-unknown-traffic
  questions:
    - Why is my computer contacting a host that I don't know?
    - strange outgoing connections in wireshark
    - which program is talking to this domain
    - unexpected dns requests at startup
  answer: >-
    Run `sudo ss -tunp` while it happens to see which program owns the connection. Usually it is a browser,
    a mail or chat client, or an update, time or connectivity check.

- id: network-uptime-monitor
  questions:
    - How do I log when my internet goes down?
    - track connection outages over time
    - graph latency to prove my isp drops
    - monitor internet uptime
  answer: >-
    Leave `ping -D -O HOST > ping.log` running, which timestamps each reply and each miss. For graphs on a
    web page, install `smokeping`.

- id: network-cgnat
  questions:
    - What is carrier-grade NAT?
    - router's wan ip differs from my public ip
    - my wan address starts with 100.64
    - am I behind double nat
  answer: >-
    Your ISP, or a second router, shares one public address, so your own port forwarding can't work alone.
    Ask the ISP for a public address, or use IPv6 or a tunnel to an outside server.

- id: network-multicast
  questions:
    - What are IGMP and multicast for?
    - should I turn on igmp snooping in my router
    - packets to 224.0.0.251 in my log
    - is multicast traffic on my lan normal
  answer: >-
    Multicast sends one stream to many devices, for IPTV and for finding printers and speakers, and IGMP
    manages who receives it. It is normal; leave the router's default unless those fail.
