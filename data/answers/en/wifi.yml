- id: wifi-help
  questions:
    - Can someone help me set up my wireless?
    - I need wifi help, I'm stuck
    - having wlan trouble on my laptop
    - anyone know about wireless cards in ubuntu
  answer: >-
    Start by finding the chip and driver with `lspci -nnk | grep -iA3 network`, or `lsusb` for a dongle. Is
    the adapter missing, does it see no networks, or does it fail to connect?

- id: wifi-driver-install
  questions:
    - How do I install a driver for my wireless card?
    - where do I get wlan drivers
    - downloaded a wifi driver, what now
    - my wireless adapter only came with a windows cd
  answer: >-
    Connect by cable or phone tethering, install updates and open Additional Drivers; most Wi-Fi drivers are
    already in the kernel. Drivers go by chip, not brand, so what does `lspci -nnk` or `lsusb` show?

- id: wifi-driver-offline
  questions:
    - How do I install a wifi driver without internet?
    - need wireless drivers but have no ethernet port
    - get the broadcom driver from the install usb
    - can't download the wlan driver because wlan doesn't work
  answer: >-
    The easiest way is USB tethering from a phone, then Additional Drivers. Otherwise fetch the driver's
    `.deb` and its dependencies from packages.ubuntu.com on another computer, or from the install medium's
    `pool` folder, and use `sudo dpkg -i`.

- id: wifi-after-update
  questions:
    - Why did my wifi stop working after an update?
    - every new kernel breaks my wlan
    - wifi worked in the previous release but not this one
    - upgraded ubuntu and the new release has no wireless
    - updated last night and now there is no wifi icon, but ethernet works
  answer: >-
    Boot the previous kernel from GRUB's Advanced options to get back online. Then check `dkms status` and
    Additional Drivers, as an add-on driver must be rebuilt for each kernel. Which chip does `lspci -nnk`
    show?

- id: wifi-sees-no-connect
  questions:
    - Why can I see my wireless network but not connect to it?
    - wifi says connecting forever and then gives up
    - card lists access points but won't associate
    - windows joins the wlan fine but ubuntu can't
  answer: >-
    Forget the network and join it again while watching `journalctl -fu NetworkManager`, which shows whether
    the password or DHCP step fails. Try plain WPA2 on the router, and check its MAC filter. Which chip is
    it?

- id: wifi-no-networks
  questions:
    - Why does my wireless card find no networks?
    - wifi list is empty
    - iwlist says no scan results
    - wlan0 exists but detects no access points
  answer: >-
    Run `rfkill list` to check for a block, then `nmcli device wifi list --rescan yes`. If the list is still
    empty, look for missing firmware with `sudo dmesg | grep -i firmware`. Which chip is it?

- id: wifi-logs
  questions:
    - How do I see why my wifi connection fails?
    - where are the networkmanager logs
    - watch what the wireless card is doing
    - debug output for wpa_supplicant
  answer: >-
    Run `journalctl -f -u NetworkManager -u wpa_supplicant` and try to connect. `sudo dmesg -w` shows driver
    and firmware messages.

- id: ndiswrapper
  questions:
    - How do I use ndiswrapper?
    - use a windows xp wireless driver inf file in ubuntu
    - ndiswrapper says driver installed but there is no wlan0
    - help with ndisgtk
  answer: >-
    Ndiswrapper loaded Windows XP Wi-Fi drivers with `ndiswrapper -i driver.inf` and `modprobe ndiswrapper`,
    but is gone from 22.04 and 24.04. Nearly every card has a native driver now; which chip does `lspci -nn`
    or `lsusb` show?

- id: wifi-atheros
  questions:
    - How do I get an Atheros wireless card working?
    - do I need madwifi
    - ar9285 or ar242x wifi problem
    - ath9k qualcomm adapter won't work
  answer: >-
    Atheros cards use the kernel's own `ath5k`, `ath9k` or `ath10k` drivers, and MadWifi is retired. Check
    `rfkill list` for a block, then `sudo dmesg | grep -i ath` for errors.

- id: wifi-intel
  questions:
    - How do I get Intel wireless working?
    - iwlwifi problems
    - ipw2200 or 3945abg card won't connect
    - which driver does intel centrino wifi use
  answer: >-
    Intel Wi-Fi drivers are built in, with firmware from `linux-firmware`. Check `rfkill list`, then `sudo
    dmesg | grep -iE 'iwl|ipw'` for errors. With a dual boot, also turn off Fast Startup in Windows.

- id: wifi-realtek
  questions:
    - How do I fix Realtek wifi?
    - rtl8723 wireless not recognised
    - rtl8188ce connects but is unstable
    - driver for rtl8821ce or rtl8812au
  answer: >-
    Install updates and the HWE kernel, since Realtek support improves with each one, then check Additional
    Drivers. For dropouts, turn off Wi-Fi power saving. What exact chip does `lspci -nnk` or `lsusb` show?

- id: wifi-ralink
  questions:
    - How do I get a Ralink or MediaTek wifi adapter working?
    - rt2500 card problem
    - rt3072 usb wireless doesn't connect
    - mt7921 or mt7601u driver
  answer: >-
    Most Ralink and MediaTek drivers are in the kernel, so skip the vendor's download. Run `sudo dmesg |
    grep -iE 'rt2|mt7|firmware'` for errors, check `rfkill list`, and update the kernel and
    `linux-firmware`.

- id: wifi-brand-card
  questions:
    - Is my Linksys, Netgear, Belkin or D-Link wireless card supported?
    - tp-link wifi adapter on ubuntu
    - will this wlan card work with linux
    - is there a compatibility list for wireless cards
  answer: >-
    Support depends on the chip, which can differ between revisions of one model. Get its ID from `lsusb` or
    `lspci -nn`, and look it up at linux-hardware.org or wireless.wiki.kernel.org.

- id: wifi-buy
  questions:
    - Which wifi adapter should I buy for Ubuntu?
    - recommend a usb wireless dongle that works out of the box
    - best wlan chipset for linux
    - good pci or pcmcia wireless card
  answer: >-
    Choose by chip: Intel cards, such as the AX200 or AX210, and USB adapters with MediaTek MT7612U or
    MT7921AU chips work with built-in drivers. Broadcom and many Realtek models need add-on drivers.

- id: wifi-b43-firmware
  questions:
    - What does b43-fwcutter do?
    - b43 firmware file not found
    - should I use b43 or the broadcom sta wl driver
    - install bcm43xx firmware from the terminal
  answer: >-
    `b43-fwcutter` extracts the firmware that the open `b43` driver needs; `sudo apt install
    firmware-b43-installer` does it for you while online. The proprietary `wl` driver blacklists `b43`, so
    keep only one of them installed.

- id: wifi-firmware-missing
  questions:
    - What do I do when wifi says firmware missing?
    - wireless device not ready, failed to load firmware
    - could not load a .bin or ucode file for my network card
    - which firmware is my wifi card loading
  answer: >-
    Run `sudo dmesg | grep -i firmware` to see which file is loaded or missing. Then get online another way,
    run `sudo apt install --reinstall linux-firmware` and reboot. Old Broadcom chips need
    `firmware-b43-installer`.

- id: wifi-driver-each-boot
  questions:
    - Why do I have to reload my wifi driver after every reboot?
    - wireless only works after I run modprobe by hand
    - wlan driver is deactivated at each boot
    - make the b43 module load at startup
  answer: >-
    Add the module's name to `/etc/modules`. Also run `grep -r NAME /etc/modprobe.d/` and comment out any
    line that blacklists it, which another driver's package may have left behind.

- id: wifi-unclaimed
  questions:
    - What does network UNCLAIMED mean in lshw?
    - lshw shows my card as unclaimed
    - lspci lists the wireless card but iwconfig says no wireless extensions
    - lshw says network DISABLED
  answer: >-
    UNCLAIMED means that no driver is attached, so check Additional Drivers and `sudo dmesg | grep -i
    firmware`. DISABLED means that it has a driver but is switched off; see `rfkill list`.

- id: wifi-secure-boot
  questions:
    - Can Secure Boot stop my wifi driver from loading?
    - "modprobe wl: required key not available"
    - key was rejected by service when loading my wireless module
    - dkms wifi driver installed but not loading
  answer: >-
    Secure Boot blocks unsigned add-on drivers; check with `mokutil --sb-state`. Run `sudo
    update-secureboot-policy --enroll-key` and enrol the key at the next boot, or turn Secure Boot off.

- id: wifi-restore-driver
  questions:
    - How do I go back to the default wifi driver?
    - compiled a wireless driver and now have no wifi at all
    - undo a patched wlan driver install
    - reinstall the stock wireless modules
  answer: >-
    Run `sudo make uninstall` in the add-on driver's source folder, or remove it with `dkms`, and undo your
    blacklist lines in `/etc/modprobe.d/`. Then, online by cable, run `sudo apt install --reinstall
    linux-modules-extra-$(uname -r)` and reboot.

- id: wifi-wpa
  questions:
    - Does Ubuntu support WPA and WPA2?
    - only WEP is offered for my wireless network
    - open wifi works but encrypted networks don't
    - do I have to configure wpa_supplicant by hand
  answer: >-
    NetworkManager handles WPA, WPA2 and WPA3 through `wpasupplicant`, so just enter the password. If only
    WEP or open networks work, the card or its driver is the limit. Which chip is it?

- id: wifi-wpa-supplicant
  questions:
    - How do I connect with wpa_supplicant manually?
    - iwconfig sets the essid but won't connect
    - join wpa wifi without network manager
    - how to write wpa_supplicant.conf
  answer: >-
    Run `wpa_passphrase MyNetwork > wpa.conf` and type the password, then `sudo wpa_supplicant -B -i wlan0
    -c wpa.conf`, and start a DHCP client. `iwconfig` can't do WPA, and `nmcli` or netplan is simpler.

- id: wifi-special-characters
  questions:
    - Why won't my wifi password with special characters work?
    - wpa key has accented letters and is rejected
    - symbols in my wireless passphrase
    - wlan password with an umlaut fails
  answer: >-
    WPA passphrases are defined only for plain ASCII, so devices can encode accented letters differently.
    Change it on the router. For ordinary symbols, show the password as you type, in case the keyboard
    layout is wrong.

- id: wifi-power-save
  questions:
    - How do I turn off wifi power management permanently?
    - disable wireless power saving at boot
    - iwconfig power off doesn't stick
    - wlan ping spikes when on battery
  answer: >-
    Set `wifi.powersave = 2` in `/etc/NetworkManager/conf.d/default-wifi-powersave-on.conf`, then run `sudo
    systemctl restart NetworkManager`. The value 3 turns it back on.

- id: wifi-radio-toggle
  questions:
    - How do I turn wifi on or off with a command?
    - disable the internal wireless card in software
    - activate my wlan from the terminal
    - airplane mode from the command line
  answer: >-
    Run `nmcli radio wifi off` or `nmcli radio wifi on`. `sudo rfkill block all` and `sudo rfkill unblock
    all` switch every radio; for one adapter only, use `nmcli device disconnect NAME`.

- id: wifi-hard-blocked
  questions:
    - What do I do when rfkill unblock doesn't clear a hard block?
    - "Hard blocked: yes"
    - "Soft blocked: no Hard blocked: yes"
    - still hard blocked after rfkill unblock all
    - wifi is hard blocked and my laptop has no switch
  answer: >-
    A hard block comes from a switch, key or the firmware, so `rfkill unblock` can't lift it. Press the
    wireless or airplane key, with and without Fn, and look for a side switch. Then unplug any network cable
    and enable wireless in the firmware settings.

- id: wifi-led
  questions:
    - Why is my laptop's wifi light off or blinking?
    - wireless LED flashes with traffic
    - wlan indicator lamp stays orange
    - stop the wifi led blinking
  answer: >-
    If Wi-Fi works, the light is only cosmetic; otherwise check `rfkill list`. To stop blinking on Intel
    cards, put `options iwlwifi led_mode=1` in `/etc/modprobe.d/wifi-led.conf` and reboot.

- id: wifi-before-login
  questions:
    - How do I connect to wifi before logging in?
    - wireless asks for my keyring or admin password each time
    - wlan should come up automatically at boot
    - wifi doesn't autoconnect
  answer: >-
    Open the network's settings under Wi-Fi and tick Connect automatically and Make available to other
    users. Its password is then stored for the whole system, with no keyring prompt.

- id: wifi-password-changed
  questions:
    - How do I update a saved wifi password?
    - changed the router's password and ubuntu won't reconnect
    - entered the wrong wifi key
    - edit the stored wireless key
  answer: >-
    In Settings, under Wi-Fi, click the network's gear and enter the new password on the Security tab. In a
    terminal, use Edit a connection in `nmtui`, then reconnect.

- id: wifi-autoconnect-off
  questions:
    - How do I stop wifi from connecting automatically?
    - laptop keeps joining the wrong network
    - turn off autoconnect for one network
    - keep a network saved but don't auto join it
  answer: >-
    In Settings, under Wi-Fi, click the network's gear and untick Connect automatically. Or run `nmcli
    connection modify NAME connection.autoconnect no`, with a name from `nmcli connection show`.

- id: wifi-profiles-location
  questions:
    - Where does NetworkManager store its connections?
    - recover wifi passwords from my old install
    - which file holds saved wireless keys
    - back up my nm-applet settings
  answer: >-
    Saved connections are in `/etc/NetworkManager/system-connections/`, readable only by root; 24.04 keeps
    them as `/etc/netplan/90-NM-*.yaml` instead. Passwords saved for one user only are in that user's
    keyring.

- id: wifi-signal
  questions:
    - How do I check my wifi signal strength and link speed?
    - scan for nearby wireless networks
    - which wlan channel is least crowded
    - wifi shows 150mbps instead of 300
  answer: >-
    Run `nmcli device wifi list` for each network's signal and channel, and `iw dev wlan0 link` for your
    current rate, which depends on signal, antennas and channel width. `wavemon` shows it live.

- id: wifi-weak-signal
  questions:
    - Why is my wifi signal weaker in Ubuntu than in Windows?
    - wireless only works right next to the router
    - poor wlan range on my laptop
    - very low wifi reception
  answer: >-
    Turn off Wi-Fi power saving and update the kernel. On Realtek RTL8723BE cards, try `options rtl8723be
    ant_sel=2` in `/etc/modprobe.d/wifi.conf` and reboot. Which chip does `lspci -nnk` show?

- id: wifi-roaming
  questions:
    - How do I make wifi stick to one access point?
    - wireless keeps roaming between APs
    - force my laptop onto 5ghz
    - prefer one wifi network over another
  answer: >-
    Choose the access point in the BSSID field of the network's settings, or force 5 GHz with `nmcli
    connection modify NAME wifi.band a`. Between saved networks, the higher
    `connection.autoconnect-priority` wins.

- id: wifi-adhoc
  questions:
    - How do I create an ad-hoc wireless network?
    - link two laptops over wifi without a router
    - adhoc wlan setup fails
    - set the channel of my own wireless network
  answer: >-
    Use a hotspot, which works with more devices: `nmcli device wifi hotspot ssid MyNet band bg channel 6`.
    For true ad-hoc, set Mode to Ad-hoc in `nm-connection-editor`, if `iw list` shows IBSS.

- id: wifi-access-point
  questions:
    - How do I turn an Ubuntu box into a wireless access point?
    - set up hostapd with wpa
    - does my wifi card support master mode
    - use a server as a wifi router
  answer: >-
    Check that `iw list` shows AP under supported interface modes. Then use `nmcli device wifi hotspot`, or
    on a server `hostapd`, with `dnsmasq` for addresses and NAT for internet access.

- id: wifi-hotspot-off
  questions:
    - How do I turn off the wifi hotspot?
    - stop sharing my connection over wifi
    - laptop is stuck in hotspot mode
    - remove the hotspot connection
  answer: >-
    Switch the hotspot off in Settings, under Wi-Fi, or run `nmcli connection down Hotspot`, then join your
    usual network. `nmcli connection delete Hotspot` also forgets its name and password.

- id: wifi-repeater
  questions:
    - Can I be on wifi and run a hotspot at the same time?
    - share wireless internet over the same wlan card
    - use my laptop as a wifi repeater
    - starting a hotspot disconnects my wifi
  answer: >-
    One card can do both only if `iw list` shows managed and AP together under valid interface combinations,
    and then it needs a second virtual interface on the same channel. A second USB adapter is much simpler.

- id: wifi-monitor-mode
  questions:
    - How do I put my wifi card in monitor mode?
    - capture wireless frames on my own network
    - change the channel of wlan0
    - does my adapter support monitor mode
  answer: >-
    Check that `iw list` shows monitor, stop NetworkManager managing the card, take it down and run `sudo iw
    dev wlan0 set type monitor`. Bring it up and use `set channel 6`. Capture only where you have
    permission.

- id: wifi-break-in
  questions:
    - How do I hack a wifi network?
    - crack my neighbour's wireless password
    - get on a wlan without the key
    - sniff other people's logins on the network
  answer: >-
    I can't help with getting into other people's networks or accounts. If it is your own Wi-Fi, the key is
    on the router's label or admin page, and `nmcli device wifi show-password` shows the current one.

- id: wifi-public-safety
  questions:
    - Is it safe to use public wifi?
    - can people see my passwords on open wireless
    - checking email on cafe wifi
    - protect my laptop on a public hotspot
  answer: >-
    Sites using HTTPS are encrypted even on open Wi-Fi, so never click past a certificate warning. Turn off
    file sharing and run `sudo ufw enable`; a VPN also hides which sites you visit.

- id: wifi-live-usb
  questions:
    - Does wifi work from the live USB?
    - test my wireless on the live cd
    - wlan worked in the live session but not after installing
    - wireless driver missing once installed to disk
  answer: >-
    In the live session, choose a network from the top-right menu. If it works live but not once installed,
    get online by cable or tethering, update, and enable the driver in Additional Drivers.

- id: wifi-region
  questions:
    - How do I set my wifi country code?
    - can't see wireless channels 12 and 13
    - change the regulatory domain
    - 5ghz channels are disabled on my card
  answer: >-
    Run `sudo iw reg set DE` with your own country's code, and check it with `iw reg get`. To keep it, put
    `options cfg80211 ieee80211_regdom=DE` in `/etc/modprobe.d/regdom.conf`.

- id: wifi-modes
  questions:
    - What does managed mode mean for wireless?
    - what is an essid or bssid
    - explain the wireless-mode option
    - infrastructure versus ad-hoc wifi
  answer: >-
    Managed, or infrastructure, mode means joining an access point, which is the normal use; ad-hoc links
    computers directly. The SSID or ESSID is the network's name, and the BSSID is one access point's MAC
    address.

- id: nm-icon-missing
  questions:
    - How do I get the network icon back?
    - network manager applet disappeared from the panel
    - no wifi indicator in the tray
    - nm-applet isn't showing
  answer: >-
    Run `sudo systemctl restart NetworkManager`. On desktops other than GNOME, also run `nm-applet &`, from
    `network-manager-gnome`, and check that the panel has a notification area. `nmtui` connects without the
    icon.

- id: nm-help
  questions:
    - Can someone help me with NetworkManager?
    - network-manager is not running
    - network manager fails to start
    - networking disabled in nm-applet
  answer: >-
    Run `sudo systemctl enable --now NetworkManager` and `nmcli networking on`, then check `nmcli device`.
    If it still fails, what does `journalctl -b -u NetworkManager` say, and is the connection wired or
    wireless?

- id: nmcli-missing
  questions:
    - "nmcli: command not found"
    - "nmtui: command not found"
    - does ubuntu server have networkmanager
    - a guide uses nmcli but my server doesn't have it
  answer: >-
    Ubuntu Server uses netplan with systemd-networkd instead of NetworkManager. See the state with
    `networkctl status`, edit the file in `/etc/netplan/`, and run `sudo netplan try`.

- id: nm-disable
  questions:
    - How do I disable NetworkManager?
    - stop network manager so I can configure things by hand
    - make networkmanager ignore one interface
    - remove network-manager
  answer: >-
    Release one interface with `nmcli device set NAME managed no`, or stop it all with `sudo systemctl stop
    NetworkManager`, which drops your connections. To do without it for good, set `renderer: networkd` in
    netplan.

- id: nm-enable
  questions:
    - How do I turn NetworkManager back on?
    - undo disabling network manager
    - "Error: NetworkManager is not running."
    - let networkmanager manage my interface again
  answer: >-
    Run `sudo systemctl enable --now NetworkManager` and `nmcli networking on`. For one released interface,
    run `nmcli device set NAME managed yes`. If you changed netplan, restore `renderer: NetworkManager` and
    run `sudo netplan apply`.

- id: nm-reinstall
  questions:
    - How do I reinstall NetworkManager without a connection?
    - I accidentally removed network-manager
    - uninstalled the network manager and now I'm offline
    - purged networkmanager by mistake
  answer: >-
    Plug in a cable and run `sudo ip link set enp3s0 up`, then `sudo dhclient enp3s0`, or `sudo dhcpcd
    enp3s0` on 24.04. Then run `sudo apt install network-manager`. A chroot from a live USB also works.

- id: nm-alternatives
  questions:
    - Is there an alternative to NetworkManager?
    - should I use wicd or wifi-radar
    - what gui tool configures the network
    - where did network-admin go
  answer: >-
    Wicd, WiFi Radar and network-admin are retired. Use Settings, `nm-connection-editor` for advanced
    options or `nmtui` in a terminal; `connman`, `iwd` and systemd-networkd are the real alternatives.

- id: modem-seen-as-cd
  questions:
    - Why does my USB modem show up as a CD drive?
    - 3g dongle stays in storage mode
    - how to use usb_modeswitch
    - huawei or zte broadband stick not detected as a modem
  answer: >-
    Install `usb-modeswitch` and `modemmanager`, then replug it; ejecting the virtual CD can also switch it.
    `mmcli -L` should then list it. If not, what ID does `lsusb` show?

- id: modem-dialup
  questions:
    - How do I set up a dial-up connection?
    - get my 56k winmodem working
    - wvdial says no modem detected
    - configure a ppp dialup link
  answer: >-
    Run `sudo wvdialconf`, from `wvdial`, put your number and login in `/etc/wvdial.conf`, and run `sudo
    wvdial`. Most built-in software modems have no current driver, so use a hardware USB or serial modem.

- id: modem-pppoe
  questions:
    - How do I set up a DSL or PPPoE connection?
    - adsl with a username and password from my isp
    - pppoeconf help
    - install a usb dsl modem
  answer: >-
    Run `nm-connection-editor`, add a DSL/PPPoE connection and enter your provider's login; without a
    desktop, use `sudo pppoeconf`. It is simpler to let a router log in and connect to that by Ethernet.

- id: wifi-wep
  questions:
    - How do I connect to a WEP network?
    - open system or shared key authentication
    - wep key index setting
    - wep passphrase versus hex key
  answer: >-
    In `nm-connection-editor`, choose WEP under Wi-Fi Security, enter the key or passphrase and its index,
    and try Open System before Shared Key. WEP is easily broken and newer software drops it, so switch the
    router to WPA2.

- id: wifi-extra-interfaces
  questions:
    - Why does my wireless card show several interfaces?
    - what is wmaster0
    - p2p-dev-wlan0 in nmcli
    - wifi0 and mon0 listed next to wlan0
  answer: >-
    Use the one named `wlan0` or starting with `wlp` or `wlx`. `wmaster0` and `wifi0` were internal to old
    drivers, `p2p-dev` is for Wi-Fi Direct, and `mon0` is a monitor interface.

- id: wifi-standards
  questions:
    - What speed should I get from 802.11b, g, n or ac?
    - real throughput of wireless g
    - wifi transfers top out at 500 KB/s
    - difference between wifi 5 and wifi 6 speeds
  answer: >-
    Expect about half the link rate: roughly 0.6 MB/s on 802.11b, 2.5 on g, 5 to 20 on n, and 25 or more on
    ac and ax. `iw dev NAME link` shows your rate.

- id: router-buy
  questions:
    - Which wireless router works with Ubuntu?
    - recommend a wifi router for linux
    - do routers need linux drivers
    - shopping for an access point
  answer: >-
    Any router will do, since routers need no drivers and are set up in a browser. Choose a dual-band model
    with gigabit ports; one supported by OpenWrt keeps getting updates and can share a USB printer.

- id: router-as-ap
  questions:
    - Can I use a spare router as an access point?
    - turn an old router into a wifi extender
    - second router on the same lan
    - does every router have repeater mode
  answer: >-
    Turn off the spare router's DHCP server, give it a free address on your network, and cable one of its
    LAN ports to the main router. Repeating without a cable needs firmware that supports it.

- id: wifi-rescan
  questions:
    - How do I refresh the list of wifi networks?
    - force networkmanager to rescan
    - wireless list is stale
    - make network manager reload its connections
  answer: >-
    Run `nmcli device wifi list --rescan yes`. After editing connection files by hand, run `sudo nmcli
    connection reload`.

- id: wifi-wpa3
  questions:
    - Why can't I connect to a WPA3 network?
    - new router with wpa3 rejects my laptop
    - sae authentication fails
    - wpa2/wpa3 mixed mode problem
  answer: >-
    Ubuntu supports WPA3, but older cards and drivers don't. In the connection's Security tab choose WPA &
    WPA2 Personal, and set the router to offer WPA2 as well.

- id: wifi-metered
  questions:
    - How do I mark a connection as metered?
    - stop background downloads on my phone hotspot
    - limited data plan setting in networkmanager
    - don't fetch updates while tethering
  answer: >-
    Tick Metered connection in the connection's settings, or run `nmcli connection modify NAME
    connection.metered yes`. Snaps wait too after `sudo snap set system refresh.metered=hold`.

- id: usb-unplug-device
  questions:
    - Do I need to safely remove a USB dongle or headset?
    - how to unmount a usb wifi adapter
    - is it ok to just pull out a usb sound card
    - eject a usb device that is not storage
  answer: >-
    Just unplug a dongle or headset. Only storage devices have to be ejected, because they may hold
    unwritten data.

- id: wifi-tools-on-server
  questions:
    - Why are wireless packages installed on a machine without wifi?
    - can I remove wireless-regdb and iw
    - wpasupplicant on ubuntu server
    - what is wireless-tools doing on my vps
  answer: >-
    Wireless packages come by default so that Wi-Fi hardware works, and they are tiny and harmless. Preview
    a removal with `apt -s remove PACKAGE`, since some would take the kernel metapackage with them.
