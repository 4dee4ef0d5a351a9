- id: no-sound
  questions:
    - I have no sound
    - audio doesn't work
    - can't hear anything from my speakers
    - sound stopped working after an update
    - why is my laptop silent
    - no sound
    - sound gone
  answer: >-
    Open Settings, then Sound, pick the right output device and click Test. If it is still silent, run
    `alsamixer`, choose your card with F6, and press M on any channel marked MM to unmute it.

- id: dummy-output
  questions:
    - Sound settings only show Dummy Output
    - no sound card detected
    - "aplay: no soundcards found"
    - no audio output devices listed
    - dummy output
    - my only output device is dummy output
  answer: >-
    Dummy Output means that the sound server found no card, so run `aplay -l`. If a card is listed, log out
    and in. If not, run `sudo apt install firmware-sof-signed linux-modules-extra-$(uname -r)` and reboot,
    or try an older kernel.

- id: restart-audio
  questions:
    - How do I restart the sound system?
    - restart pulseaudio
    - reload pipewire without rebooting
    - reset audio service
  answer: >-
    On 24.04 run `systemctl --user restart pipewire pipewire-pulse wireplumber`. On 22.04 run `systemctl
    --user restart pulseaudio`. Don't use `sudo` for either.

- id: audio-connection-refused
  questions:
    - Why can't programs connect to the sound server?
    - "pa_context_connect() failed: Connection refused"
    - Establishing connection to PulseAudio. Please wait...
    - "pactl says Connection failure: Connection refused"
  answer: >-
    Run the program as your own user, without `sudo`. If it still fails, the sound server is down: run
    `systemctl --user restart pipewire pipewire-pulse wireplumber` on 24.04, or `systemctl --user restart
    pulseaudio` on 22.04.

- id: pactl-missing
  questions:
    - Why is pactl or pacmd not working on 24.04?
    - "pactl: command not found"
    - No PulseAudio daemon running, or not running as session daemon
    - Unit pulseaudio.service not found
  answer: >-
    Ubuntu 24.04 uses PipeWire in place of PulseAudio. `sudo apt install pulseaudio-utils` provides `pactl`,
    which works with it; `pacmd` doesn't, so use `pactl` or `wpctl`. Don't install `pulseaudio` itself.

- id: which-sound-server
  questions:
    - Am I using PipeWire or PulseAudio?
    - which sound server does ubuntu use
    - difference between alsa, pulse and pipewire
    - check audio server
  answer: >-
    Ubuntu 22.04 uses PulseAudio and 24.04 uses PipeWire, both on top of the kernel's ALSA drivers. Check
    the Server Name line of `pactl info`, from the `pulseaudio-utils` package.

- id: sound-output-device
  questions:
    - How do I change the audio output device?
    - switch between speakers and usb headset
    - set the default sound card
    - sound comes out of the wrong device
  answer: >-
    Open Settings, then Sound, and choose it under Output Device. From a terminal, install
    `pulseaudio-utils`, list the outputs with `pactl list short sinks` and pick one with `pactl
    set-default-sink NAME`.

- id: hdmi-sound
  questions:
    - No sound over HDMI
    - tv shows picture but audio plays on the laptop
    - send sound to my monitor
    - displayport audio missing
  answer: >-
    Choose HDMI or DisplayPort as the output in Settings, under Sound. If it isn't listed, run `sudo apt
    install pavucontrol` and pick an HDMI profile on its Configuration tab.

- id: headphones-silent
  questions:
    - My headphones don't work
    - headphone jack not detected
    - speakers keep playing when I plug in earphones
    - no audio from the front jack
  answer: >-
    Plug them in and choose Headphones as the output in Settings, under Sound. If that fails, run
    `alsamixer`, pick the card with F6, unmute Headphone with M and check that Auto-Mute is enabled.

- id: microphone-not-working
  questions:
    - My microphone doesn't work
    - mic not detected
    - nobody can hear me on calls
    - no audio input
    - headset mic is too quiet
  answer: >-
    Open Settings, then Sound, choose the right input device and raise its volume; the meter should move as
    you speak. If it does, check the microphone choice and permission in the app itself.

- id: mic-mute
  questions:
    - How do I mute the microphone?
    - mute the microphone
    - turn off my mic
    - hotkey to mute the mic in every app
    - mute audio input from the terminal
  answer: >-
    Open Settings, then Sound, and click the icon beside the input volume. From a terminal, run `pactl
    set-source-mute @DEFAULT_SOURCE@ 1` (package `pulseaudio-utils`). With `toggle` in place of `1`, it
    makes a good custom shortcut.

- id: mic-unmute
  questions:
    - How do I unmute the microphone?
    - unmute the microphone
    - turn my mic back on
    - microphone icon is crossed out
    - mic mute light stays on
  answer: >-
    Open Settings, then Sound, and raise the input volume, or run `pactl set-source-mute @DEFAULT_SOURCE@ 0`
    (package `pulseaudio-utils`). Also check the laptop's microphone key, the headset's switch and the app's
    own mute button.

- id: mic-choose
  questions:
    - How do I choose which microphone is used?
    - set the default input device
    - switch from the laptop mic to my usb microphone
    - change the default audio source
  answer: >-
    Open Settings, then Sound, and choose it under Input Device. From a terminal, list inputs with `pactl
    list short sources` and pick one with `pactl set-default-source NAME`. Calling apps may have their own
    choice too.

- id: test-audio
  questions:
    - How do I test my speakers and microphone?
    - play a test sound from the terminal
    - check left and right channels
    - hear what my mic sounds like
  answer: >-
    Run `speaker-test -c 2 -t wav -l 1` for the speakers. For the microphone, record five seconds with
    `arecord -d 5 -f cd test.wav` and play it with `aplay test.wav`.

- id: volume-too-low
  questions:
    - The sound is too quiet
    - boost volume above 100%
    - make my speakers louder
    - max volume is very low
    - volume at max is much quieter than in windows
  answer: >-
    Turn on Over-Amplification in Settings, under Sound, to go past 100%, though it can distort. Also check
    in `alsamixer` that Master, PCM and Speaker are turned up.

- id: volume-command
  questions:
    - How do I change the volume from the terminal?
    - mute sound by command
    - command line mixer
    - set volume in a script
  answer: >-
    Run `amixer set Master 50%` to set it and `amixer set Master toggle` to mute or unmute. `alsamixer`
    gives an interactive mixer.

- id: per-app-volume
  questions:
    - One application has no sound
    - change the volume for a single program
    - no audio in firefox but other apps are fine
    - send one app to a different output
    - system sounds play but my media player is silent
    - some programs use the headphones and others the speakers
  answer: >-
    Run `sudo apt install pavucontrol` and open it while the app is playing. Its Playback tab has a volume,
    mute button and output choice for each program.

- id: crackling-audio
  questions:
    - My audio is crackling
    - popping noise from the speakers
    - sound is distorted and choppy
    - buzzing when nothing is playing
  answer: >-
    Lower the volume below 100% and restart the sound server. For pops when sound starts or stops, put
    `options snd_hda_intel power_save=0` in `/etc/modprobe.d/audio.conf` and reboot; delete that file to
    undo it.

- id: mic-noise
  questions:
    - How do I reduce microphone background noise?
    - mic has static
    - noise cancellation for calls
    - people hear an echo and hiss from me
  answer: >-
    Lower the input volume in Settings, under Sound, and turn Mic Boost down in `alsamixer`. Then switch on
    noise suppression in your calling app; headphones prevent echo.

- id: equalizer
  questions:
    - Is there a system-wide equalizer?
    - boost the bass
    - audio effects for all apps
    - eq for ubuntu
  answer: >-
    On 24.04 run `sudo apt install easyeffects`, and on 22.04 `sudo apt install pulseeffects`. Open it and
    add the Equalizer effect to the output.

- id: disable-alert-sound
  questions:
    - How do I turn off the system beep?
    - disable alert sounds
    - terminal keeps dinging
    - mute the error bell
  answer: >-
    Run `gsettings set org.gnome.desktop.sound event-sounds false`; `true` turns the sounds back on. For the
    terminal alone, untick Terminal bell in its profile preferences.

- id: enable-alert-sound
  questions:
    - How do I turn alert sounds back on?
    - enable the system beep
    - notifications make no sound
    - turn on the terminal bell
  answer: >-
    Run `gsettings set org.gnome.desktop.sound event-sounds true`, and raise System Sounds in Settings,
    under Sound. For the terminal, also tick Terminal bell in its profile preferences.

- id: surround-sound
  questions:
    - How do I enable 5.1 surround sound?
    - only two of my speakers work
    - use optical spdif output
    - subwoofer is silent
    - only the front left and right speakers play, rear and center are silent
  answer: >-
    Run `sudo apt install pavucontrol` and choose a surround or digital profile on its Configuration tab.
    Test six channels with `speaker-test -c 6 -t wav -l 1`.

- id: identify-sound-card
  questions:
    - What sound card do I have?
    - list audio devices
    - which audio driver is in use
    - show my sound chip
    - which kernel module is my soundcard using
  answer: >-
    Run `aplay -l` for playback devices and `arecord -l` for inputs. `lspci -k | grep -iA3 audio` shows the
    chip and its driver.

- id: wifi-not-working
  questions:
    - My wifi doesn't work
    - wireless problems on ubuntu
    - can't get online over wi-fi
    - wifi stopped working after an update
    - need help getting my wireless card going
    - wifi gone
    - no wifi
  answer: >-
    Run `nmcli device` to see whether the adapter is detected and `rfkill list` to see whether it is
    blocked. If it is missing, connect by cable and check Additional Drivers. Which chip does `lspci -nnk`
    or `lsusb` show?

- id: wifi-connect
  questions:
    - How do I connect to wifi?
    - join a wireless network
    - where do I enter the wi-fi password
    - set up wpa2 wireless on the desktop
  answer: >-
    Open Settings, then Wi-Fi, click your network and enter its password. Ubuntu remembers it and reconnects
    by itself.

- id: wifi-connect-terminal
  questions:
    - How do I connect to wifi from the terminal?
    - nmcli wifi
    - scan for wireless networks on the command line
    - join wlan without a gui
  answer: >-
    List networks with `nmcli device wifi list`, then run `nmcli --ask device wifi connect "MyNetwork"`,
    with your network's name in place of MyNetwork. `nmtui` does the same with text menus. Ubuntu Server has
    neither by default, and sets up wifi in `/etc/netplan/`.

- id: no-wifi-adapter
  questions:
    - No Wi-Fi Adapter Found
    - wifi option is missing from settings
    - wireless card not detected
    - how do I install a wifi driver
    - network controller shows as unclaimed
  answer: >-
    Get online by cable or USB tethering, install all updates and check Additional Drivers. If it is still
    missing, `lspci -nnk | grep -iA3 network` names the chip and driver, and `sudo dmesg | grep -i firmware`
    shows missing firmware.

- id: wifi-blocked
  questions:
    - Wifi is disabled by hardware switch
    - stuck in airplane mode
    - Operation not possible due to RF-kill
    - wireless is hard blocked or soft blocked
    - rfkill says hard blocked yes
    - laptop wireless button won't turn the radio on
    - "SIOCSIFFLAGS: Operation not possible due to RF-kill"
    - disabled wireless and now it can't be re-enabled
  answer: >-
    Run `sudo rfkill unblock all` and `nmcli radio wifi on`. If `rfkill list` still says hard blocked, use
    the laptop's wireless switch or Fn key, or enable wireless in the firmware settings.

- id: wifi-drops
  questions:
    - My wifi keeps disconnecting
    - wireless drops every few minutes
    - unstable wi-fi connection
    - turn off wifi power saving
    - wireless cuts out every ten minutes or under heavy load
  answer: >-
    Try turning off wifi power saving. Find your network's name with `nmcli connection show`, use it in
    place of MyNetwork in `nmcli connection modify "MyNetwork" wifi.powersave 2`, and reconnect (`0` undoes
    it). If it still drops, `journalctl -b -u NetworkManager` shows the reason.

- id: wifi-connection-name
  questions:
    - How do I find the name of my wifi connection?
    - "Error: unknown connection 'MyNetwork'."
    - what do I put instead of MyNetwork
    - how do I find the name of my network
    - which ssid am I connected to
  answer: >-
    Run `nmcli connection show --active` and read the NAME column; leave off `--active` for all saved
    connections. MyNetwork in a command is only an example, so replace it with that name, keeping the
    quotes.

- id: wifi-slow
  questions:
    - Wifi is very slow on Ubuntu
    - weak wireless signal
    - check wifi signal strength
    - wi-fi is faster in windows
  answer: >-
    Run `nmcli device wifi list` to see the signal and channel. Move closer, use the router's 5 GHz network
    and install updates for newer drivers; turning off wifi power saving can also help.

- id: wifi-no-internet
  questions:
    - Wifi is connected but there's no internet
    - question mark on the wifi icon
    - on the wireless network but pages won't load
    - connected to wi-fi yet offline
  answer: >-
    Run `ping -c 3 1.1.1.1`. If it answers, the problem is DNS, so check `resolvectl status`. If not, turn
    off any VPN, look for a sign-in page and restart the router.

- id: wifi-password-loop
  questions:
    - Wifi keeps asking for the password
    - sees my network but won't connect
    - Authentication required by wireless network again and again
    - Secrets were required, but not provided
  answer: >-
    Forget the network in Settings, under Wi-Fi, and join it again, checking the password. If that fails,
    set the router to WPA2 rather than mixed WPA2/WPA3, which some adapters can't handle.

- id: network-activation-failed
  questions:
    - What does "Activation of network connection failed" mean?
    - "Connection failed: Activation of network connection failed"
    - connection failed popup keeps appearing
    - wired or usb ethernet activation keeps failing
  answer: >-
    A connection couldn't authenticate or get an address; `nmcli device` shows which one keeps trying. For
    wifi, forget the network and rejoin it. For a cable, check it and the router. For a phone or dock that
    you don't use for internet, untick Connect automatically in its network settings.

- id: wifi-show-password
  questions:
    - How do I see a saved wifi password?
    - show the key of the current wireless network
    - share my wifi with a qr code
    - where are wi-fi passwords stored
  answer: >-
    Run `nmcli device wifi show-password` for the current network's password and a QR code. For other saved
    networks, open their settings under Wi-Fi and look at the Security tab.

- id: wifi-forget
  questions:
    - How do I forget a wifi network?
    - delete a saved wireless connection
    - stop auto connecting to the neighbour's wifi
    - remove old wi-fi profile
  answer: >-
    Click the gear beside the network in Wi-Fi settings and choose Forget Connection, or run `nmcli
    connection delete "MyNetwork"` with its name in place of MyNetwork. To keep it saved, untick Connect
    automatically instead.

- id: wifi-hidden
  questions:
    - How do I connect to a hidden wifi network?
    - ssid isn't broadcast
    - enter a wireless network name manually
    - join hidden ssid
  answer: >-
    In Settings, under Wi-Fi, choose Connect to Hidden Network and enter its name and password. Or run
    `nmcli --ask device wifi connect "MyNetwork" hidden yes`, with its name in place of MyNetwork.

- id: wifi-network-missing
  questions:
    - My wifi network doesn't show up but others do
    - can't see 5ghz networks
    - router missing from the wireless list
    - only 2.4 ghz is visible
  answer: >-
    Run `nmcli device wifi list --rescan yes`. If it is still missing, check that your adapter supports the
    band with `iw list` (package `iw`), and set the router to channel 1 to 11 or 36 to 48.

- id: wifi-hotspot
  questions:
    - How do I create a wifi hotspot?
    - share my laptop's internet with my phone
    - turn ubuntu into an access point
    - make a wireless ap
  answer: >-
    In Settings, under Wi-Fi, choose Turn On Wi-Fi Hotspot and set a name and password. The adapter leaves
    its current network, so you need another connection, such as a cable, to share.

- id: wifi-broadcom
  questions:
    - How do I get Broadcom wifi working?
    - bcm4360 driver
    - macbook has no wireless in ubuntu
    - install the broadcom sta or b43 driver
    - bcm4312 or bcm4313 wireless driver
    - dell wireless 1390 card doesn't work
  answer: >-
    Get online by cable or tethering, select the Broadcom driver in Additional Drivers and reboot. Some
    older chips, such as the BCM4311, need `sudo apt install firmware-b43-installer` instead.

- id: wifi-usb-adapter
  questions:
    - My USB wifi dongle isn't working
    - realtek wireless adapter driver
    - tp-link usb stick not recognised as wifi
    - do I need ndiswrapper for my adapter
  answer: >-
    Run `lsusb` and search for the adapter's ID to learn its chip. Install updates and the newest HWE kernel
    first, since many Realtek drivers were added recently, then check Additional Drivers. Ndiswrapper is
    obsolete.

- id: wifi-identify
  questions:
    - Which wifi card do I have?
    - find my wireless chipset
    - what driver does my wlan use
    - identify network adapter model
  answer: >-
    Run `lspci -nnk | grep -iA3 network` to see the chip and its driver. For a USB adapter, run `lsusb`.

- id: wifi-after-suspend
  questions:
    - Wifi doesn't come back after suspend
    - no wireless after waking the laptop
    - have to reboot to get wi-fi after sleep
    - network dead on resume
  answer: >-
    Run `sudo systemctl restart NetworkManager`. If that isn't enough, reload the driver that `lspci -k`
    names with `sudo modprobe -r NAME` and `sudo modprobe NAME`, and install kernel and BIOS updates.

- id: wifi-captive-portal
  questions:
    - The hotel wifi login page doesn't appear
    - captive portal won't open
    - can't sign in to public wi-fi
    - airport wireless never shows the accept page
  answer: >-
    Open a plain HTTP site, such as `http://neverssl.com`, to trigger the sign-in page. Turn off any VPN or
    custom DNS until you have signed in.

- id: wifi-enterprise
  questions:
    - How do I connect to eduroam?
    - university wifi with username and password
    - wpa2 enterprise peap setup
    - 802.1x wireless at work
  answer: >-
    Choose the network and enter the settings from your IT department, usually PEAP with MSCHAPv2, a CA
    certificate, a domain and your full user name. For eduroam, the installer at cat.eduroam.org fills these
    in.

- id: usb-tethering
  questions:
    - How do I use my phone's internet on Ubuntu?
    - usb tethering
    - get online through android by cable
    - no wifi driver and no ethernet, how can I connect
  answer: >-
    Plug the phone in and turn on USB tethering in its hotspot settings (Personal Hotspot on an iPhone).
    Ubuntu treats it as a wired connection, with nothing to install.

- id: mobile-broadband
  questions:
    - How do I use a 4G USB modem?
    - set up mobile broadband
    - sim card in my laptop
    - 3g dongle apn settings
  answer: >-
    Plug it in, open Settings, then Mobile Network, turn on mobile data and enter your provider's APN.
    `mmcli -L` shows whether the modem is detected.

- id: bluetooth-pair
  questions:
    - How do I pair a Bluetooth device?
    - connect my airpods
    - add a wireless bluetooth mouse or speaker
    - set up bluetooth headphones
  answer: >-
    Put the device in pairing mode, open Settings, then Bluetooth, and click it in the list. For headphones,
    also choose them as the output under Sound.

- id: bluetooth-off
  questions:
    - How do I turn Bluetooth off?
    - turn off bluetooth
    - switch bluetooth off for now
    - disable bluetooth from the terminal
  answer: >-
    A Bluetooth mouse or keyboard will stop working at once. Switch Bluetooth off in the top-right menu or in
    Settings, or run `rfkill block bluetooth`; `unblock` turns it back on.

- id: bluetooth-on
  questions:
    - How do I turn Bluetooth on?
    - enable bluetooth
    - turn bluetooth back on after disabling it
    - have bluetooth on at startup
  answer: >-
    Switch Bluetooth on in Settings, or run `rfkill unblock bluetooth`. If you disabled it before, run `sudo
    systemctl enable --now bluetooth` and set `AutoEnable=true` in `/etc/bluetooth/main.conf`.

- id: bluetooth-unpair
  questions:
    - How do I remove a paired Bluetooth device?
    - unpair my headphones
    - forget a bluetooth device
    - delete an old bluetooth pairing
  answer: >-
    Click the device in Settings, under Bluetooth, and choose Remove Device. From a terminal, find its
    address with `bluetoothctl devices` and run `bluetoothctl remove ADDRESS`.

- id: bluetooth-not-working
  questions:
    - Bluetooth doesn't work
    - No Bluetooth Found
    - bluetooth switch won't turn on
    - No default controller available
  answer: >-
    Run `sudo rfkill unblock bluetooth` and `sudo systemctl restart bluetooth`. If there is still no
    adapter, power off fully, start again and look for firmware errors with `sudo dmesg | grep -i
    bluetooth`.

- id: bluetooth-wont-connect
  questions:
    - My Bluetooth device is paired but won't connect
    - bluetooth keeps disconnecting
    - "Failed to connect: org.bluez.Error.Failed"
    - have to re-pair my headphones after using windows
    - bluetooth headphones won't connect
    - "Failed to connect: org.bluez.Error.Failed br-connection-page-timeout"
  answer: >-
    Remove the device in Settings, under Bluetooth, and pair it again with other phones and computers
    disconnected from it. In a dual boot, pairing in one system replaces the other's key, so you must pair
    again.

- id: bluetooth-audio-quality
  questions:
    - Bluetooth headphones sound terrible
    - switch from hsp to a2dp
    - audio goes mono when the headset mic is on
    - bluetooth music sounds like a phone call
  answer: >-
    For good sound choose High Fidelity Playback (A2DP) for the headset in Settings, under Sound, but A2DP
    has no microphone. The headset's microphone works only in the lower-quality headset mode, so use another
    microphone if you want both.

- id: bluetooth-mic-missing
  questions:
    - Why doesn't my Bluetooth headset's microphone work?
    - bluetooth headset microphone missing
    - airpods connect but the mic doesn't work
    - switch my earbuds from a2dp to handsfree
  answer: >-
    The microphone works only in headset mode. In Settings, under Sound, set the output's Configuration to
    Headset or Handsfree (HSP/HFP), then choose the headset as the input. Playback quality drops until you
    switch back to A2DP.

- id: bluetooth-terminal
  questions:
    - How do I use Bluetooth from the command line?
    - bluetoothctl pairing
    - scan for bluetooth devices in terminal
    - connect a bt keyboard without a gui
  answer: >-
    Run `bluetoothctl` and enter `power on` and `scan on`. When the device appears, enter `pair`, `trust`
    and `connect`, each followed by its address.

- id: bluetooth-off-at-boot
  questions:
    - How do I keep Bluetooth off at startup?
    - disable bluetooth permanently
    - bluetooth turns itself on every boot
    - stop the bluetooth adapter auto enabling
  answer: >-
    Set `AutoEnable=false` in `/etc/bluetooth/main.conf`. To turn it off altogether, run `sudo systemctl
    disable --now bluetooth`; `enable` in place of `disable` undoes that.

- id: bluetooth-send-file
  questions:
    - How do I send files over Bluetooth?
    - receive a photo from my phone by bluetooth
    - bluetooth file transfer
    - where do files received by bluetooth go
    - can send to my phone over bluetooth but can't receive files
  answer: >-
    Click the paired device in Settings, under Bluetooth, and choose Send Files. To receive, keep that panel
    open; files arrive in Downloads.

- id: vpn-desktop
  questions:
    - How do I set up a VPN on the desktop?
    - import an ovpn file
    - connect to my work openvpn
    - add vpn in network settings
  answer: >-
    Open Settings, then Network, click + beside VPN and choose Import from file. If OpenVPN isn't offered,
    run `sudo apt install network-manager-openvpn-gnome`. Connect from the top-right menu.

- id: vpn-anyconnect
  questions:
    - How do I connect to a Cisco AnyConnect VPN?
    - globalprotect client for ubuntu
    - openconnect setup
    - company vpn uses pulse secure
  answer: >-
    Run `sudo apt install network-manager-openconnect-gnome`, then add a VPN in Settings, under Network, and
    choose the protocol and gateway that your workplace gives you.

- id: vpn-l2tp
  questions:
    - How do I add an L2TP VPN?
    - l2tp ipsec option missing
    - vpn with a pre-shared key
    - connect to a windows l2tp server
  answer: >-
    Run `sudo apt install network-manager-l2tp-gnome` and add an L2TP VPN in Settings, under Network. The
    pre-shared key goes in IPsec Settings.

- id: vpn-no-internet
  questions:
    - I lose internet when the VPN is connected
    - split tunnel vpn
    - only send work traffic through the vpn
    - websites stop loading on vpn
  answer: >-
    In the VPN's settings, on the IPv4 tab, tick "Use this connection only for resources on its network" and
    reconnect. Other traffic then bypasses the VPN. If only names fail, check `resolvectl status`.

- id: sound-help
  questions:
    - Can someone help me with a sound problem?
    - having audio issues on my laptop
    - anyone good with alsa or pulseaudio
    - my soundcard is acting up and I don't know where to start
  answer: >-
    Start in Settings, under Sound: check the output device and click Test. Is it silent everywhere or in
    one program, and what card does `aplay -l` list?

- id: sound-after-update
  questions:
    - Why did my sound stop working after an update?
    - audio gone since I upgraded ubuntu
    - new kernel broke my sound
    - ran apt upgrade and now the speakers are silent
  answer: >-
    Check the output in Settings, under Sound, and look for muted channels in `alsamixer`. Then boot the
    previous kernel from GRUB's Advanced options to see whether the kernel is at fault. Does `aplay -l`
    still list the card?

- id: sound-card-missing
  questions:
    - Why isn't my sound card detected?
    - /proc/asound/cards is empty
    - no devices in sound preferences, alsamixer says cannot open mixer
  answer: >-
    Run `lspci -k | grep -iA3 audio` to see the chip and driver. If there is no chip, enable onboard audio
    in the firmware settings; if no driver, install `linux-modules-extra-$(uname -r)` and reboot.

- id: sound-detected-silent
  questions:
    - Why is there no sound although nothing is muted?
    - card is recognised and the player runs but I hear nothing
    - audio level meter moves but speakers are silent
    - alsamixer looks fine, volume is up, still no audio
  answer: >-
    Open `pavucontrol` and try the other profiles and ports, since sound is often going to HDMI or a digital
    output. In `alsamixer`, press F6, pick the card and try turning Auto-Mute off. Do headphones work?

- id: sound-speakers-and-headphones
  questions:
    - Why do the speakers keep playing when I plug in headphones?
    - audio comes out of both earphones and laptop speakers
    - headphone jack doesn't mute the internal speakers
    - jack sensing not working, have to switch output by hand
  answer: >-
    Run `alsamixer`, pick the card with F6 and set Auto-Mute Mode to Enabled. If the jack isn't sensed at
    all, choose Headphones in `pavucontrol`, or reassign it with `hdajackretask` from `alsa-tools-gui`.

- id: sound-only-headphones
  questions:
    - Why do I get sound in headphones but not from the speakers?
    - internal laptop speakers silent, earphone jack works
    - built-in speakers stopped working but audio out is fine
    - only headphones play audio
  answer: >-
    Run `alsamixer`, pick the card with F6, unmute and raise Speaker, and try Auto-Mute Mode set to
    Disabled. Recent laptops often need a newer kernel for their speaker amplifier. Which model is it?

- id: sound-device-busy
  questions:
    - Why can only one program play sound at a time?
    - audio device or resource busy
    - couldn't open audio, another program is blocking the sound device
    - how to mix sound from multiple applications at once
  answer: >-
    One program has taken the card directly, and `sudo fuser -v /dev/snd/*` shows which. Set its audio
    output to PulseAudio, PipeWire or default instead of a hardware device, so that the sound server can
    mix.

- id: sound-dev-dsp
  questions:
    - How do I fix "could not open /dev/dsp"?
    - old game wants OSS sound
    - /dev/dsp no such file or directory
    - how to run an OSS application through pulseaudio
  answer: >-
    Start the program with `padsp PROGRAM`, from `pulseaudio-utils`, or install `osspd`. `/dev/dsp` belongs
    to OSS, the old sound system, which current kernels leave out.

- id: sound-systems-explained
  questions:
    - What is the difference between ALSA, OSS, ESD and PulseAudio?
    - how does audio work on linux
    - am I using alsa or oss
    - what is esd and do I need that sound daemon
  answer: >-
    ALSA is the kernel's sound driver layer, and a sound server mixes programs on top of it: PulseAudio on
    22.04, PipeWire on 24.04. OSS, ESD and aRts are retired, and JACK is for studio work.

- id: alsa-install
  questions:
    - How do I install or upgrade the ALSA driver?
    - need sound drivers for realtek hd audio
    - should I compile a newer alsa
    - where to download an ac97 or intel hda audio driver
  answer: >-
    ALSA drivers are part of the kernel, so newer ones come with kernel updates and there is nothing to
    download. Avoid vendor installers. Does `aplay -l` list your card?

- id: sound-reset
  questions:
    - How do I reset my sound settings to the defaults?
    - messed up my pulseaudio config
    - reinstall alsa and pulse from scratch
    - I broke audio following a guide, how to undo it
  answer: >-
    Rename `~/.config/pulse`, `~/.asoundrc` and `~/.local/state/wireplumber` where they exist, run `sudo
    alsactl init` and log in again. Also undo any sound options that you added under `/etc/modprobe.d/`.

- id: alsamixer-use
  questions:
    - How do I unmute a channel in alsamixer?
    - what does MM mean in alsamixer
    - how to use the alsa mixer in a terminal
    - where is the PCM volume slider
  answer: >-
    Run `alsamixer`, choose the card with F6, move with the left and right arrows and press M to unmute: MM
    means muted. Up and down set the level, F4 shows inputs and Esc quits.

- id: alsa-save-levels
  questions:
    - How do I keep my mixer settings after a reboot?
    - sound is muted at every boot
    - alsamixer levels don't get saved
    - volume resets each time I log in
  answer: >-
    Set the levels in `alsamixer`, then run `sudo alsactl store`. The sound server also restores its own
    level at login, so set that in Settings, under Sound, too.

- id: sound-two-cards
  questions:
    - How do I make one sound card the default?
    - ubuntu uses onboard audio instead of my pci soundcard
    - two sound cards and programs pick the wrong one
    - audio output keeps switching back to hdmi
  answer: >-
    Choose the card in Settings, under Sound. To stop the other being picked, open `pavucontrol` and set its
    profile to Off on the Configuration tab, or disable onboard audio in the firmware settings.

- id: sound-usb
  questions:
    - How do I get a USB headset or sound card working?
    - usb audio device is detected but silent
    - switch sound to my usb dac
    - do usb speakers or a usb mic need a driver
  answer: >-
    Plug it in and choose it as the output and input in Settings, under Sound; standard USB audio needs no
    driver. If it isn't listed, check `aplay -l` and `sudo dmesg | tail`.

- id: sound-creative
  questions:
    - How do I get a Creative Sound Blaster working?
    - X-Fi soundcard has no sound
    - audigy 2 silent on ubuntu
    - driver for soundblaster live
  answer: >-
    The kernel includes drivers for most Live, Audigy and X-Fi cards, so choose yours in Settings, under
    Sound. On an Audigy, toggle the Analog/Digital Output Jack switch in `alsamixer`. Does `aplay -l` list
    it?

- id: sound-buy-card
  questions:
    - Which sound card works well with Ubuntu?
    - recommend a usb soundcard for linux
    - what to look for when buying an audio interface
    - good cheap sound card that is supported
  answer: >-
    Choose a USB device that is class compliant, meaning that it needs no driver, such as a Focusrite
    Scarlett or Behringer UMC. For internal cards, check the list at alsa-project.org first.

- id: sound-spdif
  questions:
    - How do I get sound from the optical output?
    - spdif digital out is silent
    - switch between analog and digital audio output
    - toslink to my receiver doesn't work
  answer: >-
    Open `pavucontrol` and choose a Digital Stereo (IEC958) profile on the Configuration tab, then unmute
    S/PDIF in `alsamixer`. Surround over optical needs AC3 or DTS passthrough in the player.

- id: sound-line-in
  questions:
    - How do I hear my line-in or microphone through the speakers?
    - guitar plugged into line in makes no sound
    - loop back audio input to output
    - monitor my mic live
  answer: >-
    Run `pactl load-module module-loopback` to play the current input through the speakers, and `pactl
    unload-module module-loopback` to stop. Unmuting Line under Playback in `alsamixer` does it without
    delay.

- id: sound-hear-own-mic
  questions:
    - Why do I hear my microphone in the speakers?
    - mic echoes through my headphones all the time
    - microphone plays back but doesn't record
    - feedback squeal from the laptop mic
  answer: >-
    Run `alsamixer`, pick the card with F6 and mute Mic and Loopback under Playback. Recording is separate:
    press F4, select Capture, enable it with Space and raise it.

- id: sound-combo-jack
  questions:
    - Why doesn't the microphone on my headset work in the combo jack?
    - single audio jack only does headphones, not the mic
    - external mic not detected, only the internal one
    - front panel microphone socket is dead
  answer: >-
    Open `pavucontrol` and choose Headset Microphone as the port under Input Devices. If there is none, try
    `hdajackretask` from `alsa-tools-gui`, or a USB audio adapter. A combo jack needs a four-contact plug.

- id: sound-mic-one-app
  questions:
    - Why does my microphone work everywhere except in one program?
    - nobody hears me in skype but sound recorder works
    - mic is dead in voice chat only
    - browser call picks the wrong microphone
  answer: >-
    Open `pavucontrol` during a call and choose the microphone for that program on the Recording tab. Check
    the program's own audio settings too, and a snap's permission to record audio.

- id: sound-hiss
  questions:
    - Why is there constant static in my headphones?
    - background hiss from the speakers even with nothing playing
    - buzzing noise from the audio jack
    - white noise on the laptop's audio output
  answer: >-
    Run `alsamixer`, pick the card with F6, and mute Mic, Line and Loopback under Playback, turning any
    Boost down. If the noise goes when you unplug the charger, it is electrical.

- id: sound-skips
  questions:
    - Why does my audio skip or stutter?
    - music is choppy when another program makes a sound
    - sound cuts out for a few seconds and comes back
    - audio lags and loops during playback
  answer: >-
    Check `top` for a busy processor and restart the sound server. On 22.04, try adding `tsched=0` to the
    `module-udev-detect` line in `/etc/pulse/default.pa`; on 24.04, `pw-top` shows which program drops out.

- id: sound-stops-randomly
  questions:
    - Why does my sound stop working after a while?
    - audio dies randomly until I reboot
    - no sound after resuming from suspend
    - sound works on some boots and not others
  answer: >-
    Restart the sound server with `systemctl --user restart pipewire pipewire-pulse wireplumber`, or
    `pulseaudio` on 22.04. When it happens, check whether the output device changed, and read `journalctl -b
    -e` for audio errors.

- id: sound-only-root
  questions:
    - Why does sound work only as root?
    - one user account has no audio
    - permission denied on /dev/snd
    - no sound when playing over ssh or without a GUI
  answer: >-
    Only the user logged in at the screen gets the sound devices. For SSH or a service, run `sudo usermod
    -aG audio NAME` and log in again. If one desktop account is silent, rename its `~/.config/pulse`.

- id: sound-icon-missing
  questions:
    - How do I get the volume icon back?
    - sound indicator vanished from the panel
    - speaker icon in the tray doesn't work
    - waiting for sound system to respond
  answer: >-
    The icon goes when the sound server stops, so restart that or log out and in. On Xfce or MATE,
    right-click the panel and add the volume or indicator applet again. Which desktop is it?

- id: sound-volume-keys
  questions:
    - Why don't my volume keys change the volume?
    - media keys control the wrong audio channel
    - volume slider moves but loudness stays the same
    - mute button has no effect on the speakers
  answer: >-
    The keys control the default output, so choose the device that you are listening to in Settings, under
    Sound. If no volume popup appears at all, check the Sound and Media entries under Keyboard Shortcuts.

- id: sound-volume-range
  questions:
    - Why is the sound silent until the volume is nearly at maximum?
    - volume jumps from mute to very loud
    - sound slider isn't linear
    - audio is way too loud at the lowest setting
  answer: >-
    The card is probably reporting wrong decibel levels. On 22.04, add `ignore_dB=1` to the
    `module-udev-detect` line in `/etc/pulse/default.pa` and restart PulseAudio. On any release, watch in
    `alsamixer` which channel moves.

- id: sound-balance
  questions:
    - Why does sound come from only one side?
    - left speaker is silent
    - change the left right audio balance
    - only one channel plays in my headphones
  answer: >-
    Centre the Balance slider in Settings, under Sound, and check that both channels are level in
    `alsamixer`. Test each with `speaker-test -c 2 -t wav -l 1`, and push the plug fully in.

- id: sound-login
  questions:
    - How do I change or turn off the login sound?
    - disable the startup drums
    - use my own custom system sounds
    - get rid of the ubuntu boot jingle
  answer: >-
    Turn System Sounds down in Settings, under Sound; older releases had a Login Sound entry in Startup
    Applications. For your own, add `paplay /path/to/file.ogg` to Startup Applications.

- id: sound-pc-speaker
  questions:
    - How do I disable the PC speaker for good?
    - motherboard beeps on tab completion even when muted
    - blacklist pcspkr
    - loud internal beep in the console
  answer: >-
    Run `sudo modprobe -r pcspkr`, and put `blacklist pcspkr` in `/etc/modprobe.d/nobeep.conf` to keep it
    off. Also mute Beep in `alsamixer`; `set bell-style none` in `~/.inputrc` silences the shell.

- id: sound-settings-tool
  questions:
    - Which program controls the sound settings?
    - command to open sound preferences
    - is there a better graphical volume mixer
    - what is pavucontrol
  answer: >-
    Run `gnome-control-center sound` for the standard panel. `pavucontrol`, from the package of that name,
    works on any desktop and adds card profiles and an output choice for each program.

- id: sound-two-outputs
  questions:
    - How do I play sound through two outputs at once?
    - audio on hdmi and speakers simultaneously
    - combine two sound cards
    - send music to two headsets together
  answer: >-
    Run `pactl load-module module-combine-sink` and choose the combined output in Settings, under Sound. It
    lasts until the sound server restarts; on 24.04, `qpwgraph` can also wire outputs by hand.

- id: sound-jack
  questions:
    - How do I set up JACK audio?
    - jackd won't start
    - qjackctl runs but I hear nothing
    - low latency audio for recording
  answer: >-
    On 24.04, install `pipewire-jack`, start programs with `pw-jack PROGRAM` and connect them in `qpwgraph`.
    On 22.04, use `qjackctl`, choosing the right interface; JACK takes the card from other programs while it
    runs.

- id: sound-midi
  questions:
    - Why do MIDI programs make no sound?
    - tuxguitar is silent
    - how to play midi files
    - midi keyboard connected but no audio
  answer: >-
    MIDI needs a software synthesizer: install `fluidsynth` and `fluid-soundfont-gm`, or `timidity`, and
    choose it as the program's MIDI output. `aconnect -l` lists the MIDI ports.

- id: sound-guitar-effects
  questions:
    - Is there a guitar effects program?
    - amp simulator for linux
    - use my pc as a guitar pedal
    - distortion software for electric guitar on ubuntu
  answer: >-
    Try `guitarix` for amplifier simulation or `rakarrack` for effects. Both use JACK, and work best with a
    USB audio interface.

- id: sound-remove-pulse
  questions:
    - Can I remove or disable PulseAudio?
    - use plain alsa without pulse
    - pulseaudio respawns when I kill it
    - stop pipewire temporarily
  answer: >-
    Stop the sound server rather than uninstalling, since the desktop depends on it: run `systemctl --user
    stop pulseaudio.socket pulseaudio`, or on 24.04 `systemctl --user stop pipewire.socket
    pipewire-pulse.socket pipewire`. What problem is it causing?

- id: sound-in-vm
  questions:
    - Why is there no sound in my virtual machine?
    - vmware guest has no audio
    - virtualbox sound doesn't work
    - vm can't open the sound device
  answer: >-
    Check that the host has sound, then enable audio output in the machine's settings, with the PulseAudio
    or default host driver and an Intel HD Audio controller. Look for the guest in `pavucontrol` while it
    plays.

- id: bluetooth-help
  questions:
    - Can someone help me with Bluetooth?
    - anyone know about bluetooth on ubuntu
    - trouble with my bluetooth dongle
    - does ubuntu support bluetooth mice, keyboards and headsets
  answer: >-
    Most adapters and devices work from Settings, under Bluetooth. Run `bluetoothctl show` to check that the
    adapter is found and powered. Which device is it, and does it fail at discovery, pairing or connecting?

- id: bluetooth-pin
  questions:
    - What PIN do I use for Bluetooth pairing?
    - default bluetooth passkey
    - bluetooth asks for a code
    - pairing fails with authentication error
  answer: >-
    Ubuntu has no fixed PIN. Try `0000` or `1234` for headsets and mice; on a keyboard, type the code shown
    on screen and press Enter, and on a phone confirm that the codes match.

- id: bluetooth-no-audio
  questions:
    - Why is my Bluetooth headset connected but silent?
    - bluetooth speaker doesn't show up in sound settings
    - audio still plays from the laptop after pairing my earbuds
    - no a2dp output
    - org.bluez.Error.Failed br-connection-profile-unavailable
  answer: >-
    Choose it as the output in Settings, under Sound. If it isn't listed, install
    `pulseaudio-module-bluetooth` on 22.04 or `libspa-0.2-bluetooth` on 24.04, log in again and reconnect
    it.

- id: bluetooth-not-found
  questions:
    - Why can't Bluetooth find my device?
    - bluetooth scan shows nothing
    - my phone can't see the laptop over bluetooth
    - make my computer discoverable
    - my bluetooth headphones don't appear in the list
    - bluetooth device not in the list
  answer: >-
    A device is listed only in pairing mode, usually reached by holding its button until the light flashes.
    Turn off Bluetooth on any phone that it connects to, then reopen Settings, Bluetooth. The computer
    itself is visible only while that panel is open, or after `bluetoothctl discoverable on`.

- id: bluetooth-keyboard-boot
  questions:
    - Why doesn't my Bluetooth keyboard work in GRUB?
    - can't type the luks passphrase with a bluetooth keyboard
    - bluetooth keyboard dead until ubuntu has booted
    - bluetooth keyboard in the bios
  answer: >-
    Bluetooth starts only after the system has booted, so the firmware, GRUB and the disk passphrase prompt
    can't use it. Use a wired keyboard, or one with its own USB receiver.

- id: bluetooth-mic-quality
  questions:
    - Why does my Bluetooth headset's microphone sound bad?
    - people say my voice is muffled on my bluetooth earbuds
    - bluetooth mic quality is terrible in calls
    - airpods microphone sounds robotic on ubuntu
    - enable msbc wideband speech for headset mic
  answer: >-
    Bluetooth microphones use the low-quality headset mode (HSP/HFP), so choose its clearer mSBC
    configuration in Settings, under Sound, if offered. A2DP won't help, as it has no microphone. A
    built-in, wired or USB microphone sounds better.

- id: sound-sinks
  questions:
    - What are sinks and sources in PulseAudio?
    - meaning of sink input in pactl
    - list my audio sinks
    - rename a pulseaudio sink
  answer: >-
    A sink is an output, a source is an input, and a sink input is one program's playing stream. `pactl list
    short sinks` lists outputs. With PulseAudio, `pacmd update-sink-proplist NAME device.description=Desk`
    relabels one.

- id: sound-over-network
  questions:
    - How do I send sound to another computer over the network?
    - pulseaudio network streaming between two pcs
    - audio plays on the remote machine when I use ssh
    - use another linux box as my speakers
  answer: >-
    With PulseAudio, install `paprefs` on both computers, enable network access on the one with the speakers
    and discovery on the other. For one file, run `ssh host cat song.ogg | mpv -` on the one with the
    speakers.

- id: sound-airplay
  questions:
    - How do I play sound on an AirPlay speaker?
    - stream audio to airport express
    - raop output in ubuntu
    - send my music to an apple speaker over wifi
  answer: >-
    Run `pactl load-module module-raop-discover`, then choose the speaker in Settings, under Sound. First
    install `pulseaudio-module-raop` on 22.04, or `pulseaudio-utils` on 24.04. Speakers that insist on
    AirPlay 2 pairing may not work.

- id: sound-system-mode
  questions:
    - Should PulseAudio run system-wide or per user?
    - pulseaudio system mode
    - does the pulse user need extra groups
    - no sound from a service when nobody is logged in
  answer: >-
    Leave PulseAudio per user, which is the default and safer; system mode is meant for embedded devices.
    For sound with nobody logged in, add the account to `audio` and run `sudo loginctl enable-linger USER`.

- id: sound-level-all
  questions:
    - How do I even out the volume of all programs?
    - system wide audio normalization
    - some streams are quiet and others blast
    - dynamic range compressor for the desktop
  answer: >-
    Install `easyeffects` on 24.04, or `pulseeffects` on 22.04, and add the Autogain or Compressor effect to
    the output. It then levels everything that plays.

- id: bluetooth-as-speaker
  questions:
    - Can I use my computer as a Bluetooth speaker for my phone?
    - play phone audio through the laptop
    - ubuntu as a2dp receiver
    - use the pc as a hands-free kit for my mobile
  answer: >-
    Pair the phone in Settings, under Bluetooth, then choose the computer as the phone's audio output. Music
    normally works at once; calls need hands-free support and are less dependable.

- id: bluetooth-idle-drop
  questions:
    - Why does my Bluetooth mouse disconnect when idle?
    - bluetooth keyboard times out after a few minutes
    - have to reconnect my bt mouse all the time
    - bluetooth device won't reconnect automatically
  answer: >-
    Mark it as trusted with `bluetoothctl trust ADDRESS`, so that it may reconnect by itself. If it still
    drops, try the kernel parameter `btusb.enable_autosuspend=0` and fresh batteries.

- id: bluetooth-dual-boot
  questions:
    - Why must I pair Bluetooth again after booting Windows?
    - dual boot bluetooth pairing lost
    - share bluetooth keys between windows and ubuntu
    - headphones only connect in the os I last paired them in
  answer: >-
    The device keeps one key per adapter, and each system replaces it. Pair in Ubuntu, then in Windows, and
    copy Windows' key into the device's `info` file under `/var/lib/bluetooth`. A second adapter also solves
    it.

- id: bluetooth-battery
  questions:
    - How do I see my Bluetooth device's battery level?
    - headphone battery percentage in ubuntu
    - check wireless mouse charge
    - earbuds battery not displayed
  answer: >-
    Look in Settings, under Power, or run `upower -d`. Some headsets report it only after you set
    `Experimental = true` in `/etc/bluetooth/main.conf` and restart the `bluetooth` service.

- id: bluetooth-stutter
  questions:
    - Why does Bluetooth audio stutter or lag?
    - bluetooth speaker cuts out while downloading
    - wireless headphones are delayed behind the video
    - wifi and bluetooth interfere with each other
  answer: >-
    Move your Wi-Fi to 5 GHz, since 2.4 GHz Wi-Fi shares Bluetooth's band, and close the Bluetooth settings
    page, which keeps scanning. For a steady delay, adjust the latency offset in `pavucontrol`.

- id: mic-auto-volume
  questions:
    - Why does my microphone volume change by itself?
    - mic level keeps dropping during meetings
    - stop auto gain on the microphone
    - input slider moves on its own
  answer: >-
    The calling program is usually adjusting it. Turn off automatic microphone volume or gain control in the
    audio settings of Zoom, Discord or whichever one you use.
