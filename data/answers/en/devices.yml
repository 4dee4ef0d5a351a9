- id: usb-descriptor-error
  questions:
    - What does "device not accepting address" mean in dmesg?
    - unable to enumerate USB device on port
    - usb error -110 or -62 in the log
  answer: >-
    The computer can't talk to the device, usually because of a bad cable, port or too little power. Try
    another cable and port without a hub, then power off fully. Does it work on another machine?

- id: usb-ports-dead
  questions:
    - Why don't any of my USB ports work?
    - usb 3 ports are dead but usb 2 is fine
    - one usb socket only reads some devices
    - all usb stopped working suddenly
  answer: >-
    Power off fully and unplug for a minute, then check the firmware's USB and IOMMU settings. Run `lsusb`
    and `sudo dmesg | grep -iE 'usb|hci'`. Do the ports work from a live USB or in the firmware setup?

- id: usb-disconnects
  questions:
    - Why does my USB device keep disconnecting?
    - disable usb autosuspend
    - usb mouse goes to sleep after a few seconds
    - usb gadget resets every few minutes
  answer: >-
    Watch `sudo dmesg -w`, and try another cable or a powered hub. To rule out power saving, boot with the
    kernel parameter `usbcore.autosuspend=-1`; TLP and `powertop --auto-tune` both turn it on.

- id: usb-slow
  questions:
    - Why are my USB transfers so slow?
    - is my device running at usb 1.1, 2.0 or 3.0
    - copying to an sd card crawls
    - copy to flash drive hangs at the end
  answer: >-
    Check the link with `lsusb -t`: 12M is USB 1.1, 480M USB 2 and 5000M USB 3. Cheap flash memory writes
    far slower than it reads, and a pause at the end is cached data being written.

- id: usb-restrict
  questions:
    - How do I allow only certain USB devices?
    - block usb storage on this machine
    - whitelist usb devices by port
    - lock down the usb ports
  answer: >-
    Use `usbguard`, which allows or blocks devices by ID or port. With your keyboard and mouse plugged in,
    save the output of `sudo usbguard generate-policy` as `/etc/usbguard/rules.conf`, or it can lock you
    out.

- id: usb-in-vm
  questions:
    - How do I use a USB device in a virtual machine?
    - virtualbox guest can't see usb
    - no usb devices available in vbox
    - usb passthrough to a windows vm
  answer: >-
    For VirtualBox, run `sudo usermod -aG vboxusers $USER`, log in again, enable the USB controller and pick
    the device under Devices, USB. In virt-manager, use Redirect USB device.

- id: udev-rules
  questions:
    - How do I write a udev rule?
    - give a usb device a fixed name or permissions
    - run a script when something is plugged in
    - what manages hotplugged devices in ubuntu
  answer: >-
    Udev handles devices, with your rules in `/etc/udev/rules.d/`. Find attributes to match with `udevadm
    info -a -n /dev/NAME`, then run `sudo udevadm control --reload` and replug. `man udev` gives the syntax.

- id: serial-port-name
  questions:
    - Which device file is my serial port?
    - what is COM1 called in linux
    - find the /dev name of a usb to serial adapter
    - which tty is my microcontroller on
  answer: >-
    COM1 is `/dev/ttyS0`, and USB adapters are `/dev/ttyUSB0` or `/dev/ttyACM0`. Run `sudo dmesg | grep tty`
    after plugging in; you need the `dialout` group to use it.

- id: serial-terminal
  questions:
    - How do I connect to equipment over a serial cable?
    - hyperterminal equivalent for ubuntu
    - console into a cisco switch
    - minicom or another rs232 terminal
  answer: >-
    Install `picocom` and run `picocom -b 9600 /dev/ttyUSB0` with the device's speed; Ctrl+A, Ctrl+X quits.
    `minicom` and `gtkterm` also work. Your account must be in the `dialout` group.

- id: serial-console
  questions:
    - How do I enable a serial console?
    - login prompt on ttyS0
    - no inittab for a serial getty
    - send boot messages to the com port
  answer: >-
    Run `sudo systemctl enable --now serial-getty@ttyS0`. For boot messages too, add the kernel parameter
    `console=ttyS0,115200`.

- id: arduino
  questions:
    - How do I use an Arduino on Ubuntu?
    - arduino ide port is greyed out
    - esp32 or ch340 board has no ttyUSB0
    - can't upload a sketch
  answer: >-
    Run `sudo usermod -aG dialout $USER`, log in again and use a cable that carries data. On 22.04, `brltty`
    takes over CH340 boards, so uninstall it unless you use a braille display.

- id: arm-board
  questions:
    - Why won't my ARM board boot Ubuntu from the SD card?
    - ubuntu on a beaglebone, pandaboard or odroid
    - raspberry pi shows nothing after flashing
    - single board computer image doesn't start
  answer: >-
    Write your board's own image to the whole card, which erases it, rather than copying it as a file. Check
    the power supply too. The original Raspberry Pi and Zero can't run Ubuntu. Which board is it?

- id: ubuntu-phone
  questions:
    - Can I install Ubuntu on my phone or tablet?
    - when is the ubuntu phone coming out
    - replace android with ubuntu touch
    - which devices run ubuntu mobile
  answer: >-
    Installing erases the phone, and works only on the models listed at devices.ubuntu-touch.io. Canonical
    ended the phone project in 2017, and the UBports community now maintains Ubuntu Touch.

- id: surface-tablet
  questions:
    - Does Ubuntu work on a Microsoft Surface?
    - ubuntu on a windows tablet or 2-in-1
    - surface pro touch and pen support
    - linux on a convertible laptop
  answer: >-
    Most Intel-based models run Ubuntu, but Surface touch, pen and cameras often need the kernel from the
    linux-surface project. Check its feature table, and test from a live USB first.

- id: android-adb
  questions:
    - Why doesn't adb see my phone?
    - adb devices says no permissions or unauthorized
    - install adb and fastboot
    - usb debugging driver for android on linux
  answer: >-
    Install `adb`, `fastboot` and `android-sdk-platform-tools-common`, which has the udev rules. Turn on USB
    debugging, replug the phone, accept its prompt and run `adb devices`.

- id: phone-sync-calendar
  questions:
    - How do I sync my calendar and contacts with my phone?
    - android calendar on the ubuntu desktop
    - share the address book between phone and pc
    - caldav sync with my mobile
  answer: >-
    Sync both with the same online account: add Google or Nextcloud in Settings, under Online Accounts, and
    Calendar, Contacts and Evolution use it. Android needs the DAVx5 app for Nextcloud.

- id: old-pda
  questions:
    - How do I sync a Palm or an old mobile phone?
    - connect my palm pilot over usb
    - nokia pc suite for linux
    - get sms and contacts off a feature phone
  answer: >-
    Palm devices used J-Pilot and pilot-link, which current releases may no longer package. For older
    phones, try `gammu` for contacts and messages, or Bluetooth for files. What does `lsusb` show?

- id: portable-player
  questions:
    - How do I connect a PSP or MP3 player?
    - usb music player doesn't mount
    - mtp device not showing up
    - copy files to a kindle or walkman
  answer: >-
    Switch the device to its USB or mass storage mode, and it should appear in Files; MTP devices need
    `gvfs-backends`. If not, what does `sudo dmesg | tail` show after plugging it in?

- id: camera-not-detected
  questions:
    - Why won't Ubuntu mount my digital camera?
    - camera is locked by another application
    - could not claim the usb device in gphoto2
    - will a canon, nikon or lumix camera work
  answer: >-
    Switch it on in PTP or mass storage mode and check `gphoto2 --auto-detect`. If it is reported busy,
    unmount it in Files first. Putting its card in a reader is the surest way.

- id: webcam-black
  questions:
    - Why does my webcam show a black picture?
    - camera worked before the upgrade but is now blank
    - webcam works in cheese but not in skype or the browser
    - webcam image is dark or upside down
    - /dev/video0 and /dev/video1 exist but zoom shows no picture
  answer: >-
    Close other programs using it, check the shutter, and test with `guvcview`, which also has exposure
    controls. If that works, check the other program's camera choice and permission. What does `lsusb` call
    it?

- id: webcam-buy
  questions:
    - Which webcam works with Ubuntu?
    - recommend a web camera for linux
    - do I need a driver for a logitech or creative webcam
    - is my usb cam supported
  answer: >-
    Any UVC webcam, which means nearly all sold today, works with no driver; Logitech's C270 and C920 are
    safe choices. For an old model, plug it in and look for `/dev/video0`.

- id: tv-tuner
  questions:
    - How do I get a TV tuner or capture card working?
    - dvb usb stick not detected
    - video capture device has picture but no sound
    - is my hauppauge card supported
  answer: >-
    Look up its `lsusb` or `lspci -nn` ID at linuxtv.org, and check `sudo dmesg` for missing firmware. Watch
    with `kaffeine` or VLC; analogue cards deliver sound as a separate audio input.

- id: sd-read-only
  questions:
    - Why is my SD card read-only?
    - can't write to my memory card
    - microsd says write protected
    - phone's sd card won't let me move files
  answer: >-
    Check the lock switch on the card or its adapter, then reinsert it and read `sudo dmesg | tail`. For
    filesystem errors, back it up and use Repair Filesystem in Disks. Worn-out cards turn read-only for
    good.

- id: firewire-device
  questions:
    - How do I get FireWire working?
    - ieee 1394 card doesn't show up
    - capture video from a dv camcorder
    - /dev/raw1394 is missing
  answer: >-
    Check that `lspci -k` shows `firewire_ohci`; devices now appear as `/dev/fw0` and up, in place of
    `/dev/raw1394`. Capture from a camcorder with `dvgrab`.

- id: pcmcia-card
  questions:
    - Do PCMCIA cards work in Ubuntu?
    - cardbus card isn't recognised
    - expresscard support
    - nothing happens when I insert a pc card in the laptop
  answer: >-
    The kernel supports PCMCIA, CardBus and ExpressCard, though each card needs its own driver. Insert it
    while running `sudo dmesg -w`, then check `lspci -k`, or `pccardctl ident` from `pcmciautils`.

- id: barcode-scanner
  questions:
    - Do USB barcode scanners work on Ubuntu?
    - qr code reader as a keyboard wedge
    - barcode gun types the wrong characters
    - scan barcodes into a web form
  answer: >-
    Most barcode scanners act as a USB keyboard and need no driver; set the scanner to the same keyboard
    layout as Ubuntu. `zbarcam`, from `zbar-tools`, reads codes with a webcam.

- id: smart-card
  questions:
    - How do I use a smart card reader?
    - id card reader isn't detected
    - cac or eid login on ubuntu
    - pcscd doesn't see my yubikey
  answer: >-
    Install `pcscd`, `opensc` and `pcsc-tools`, then run `pcsc_scan` with the card inserted. Snap browsers
    may be unable to load the card's module, so try a deb browser.

- id: thunderbolt-dock
  questions:
    - Why doesn't my Thunderbolt or USB-C dock work?
    - authorise a thunderbolt device
    - docking station's usb and ethernet are dead
    - laptop dock only charges
  answer: >-
    Run `boltctl list` and approve the dock with `boltctl enroll UUID`. Check that the port and cable
    support it, and update its firmware with `fwupdmgr`; DisplayLink docks need a separate driver.

- id: projector-help
  questions:
    - How do I use a projector with my laptop?
    - projector says no signal
    - beamer doesn't show my desktop
    - works with one projector but not another
  answer: >-
    Connect it, select the right input on the projector and press Super+P to choose Mirror. If it stays
    blank, set a lower resolution, such as 1024x768 at 60 Hz, in Settings, under Displays.

- id: controller-card
  questions:
    - Why isn't my SATA or RAID controller's disk detected?
    - do hard drives need a driver
    - new sata drive doesn't appear
    - raid card shows in dmesg but there is no disk
  answer: >-
    Check the cables and whether the firmware sees the disk, then run `lsblk` and `lspci -k`. Set SATA mode
    to AHCI unless Windows relies on RAID. Many RAID cards show only the volumes defined in their own setup.

- id: usb-hub
  questions:
    - Do USB hubs work with Ubuntu?
    - does a hub slow down my usb devices
    - powered or unpowered usb hub
    - drive works directly but not through the hub
  answer: >-
    USB hubs need no driver. Devices on a hub share one port's bandwidth, which matters only when several
    are busy at once. Use a powered hub for hard disks; `lsusb -t` shows the speeds.

- id: ps2-adapter
  questions:
    - Do PS/2 keyboards and mice work through a USB adapter?
    - ps/2 to usb converter on linux
    - old keyboard with a round plug isn't detected
    - are the purple and green ps2 connectors the same
  answer: >-
    An active converter works with no driver, and appears as a USB device; a passive plug works only with
    devices made for both. Keyboard and mouse cables are wired alike. Connect real PS/2 ports before
    powering on.

- id: drive-buy
  questions:
    - Which hard drives and SSDs work with Ubuntu?
    - recommend an ssd for linux
    - will this usb flash drive be compatible
    - external disk box only lists windows and mac
  answer: >-
    Practically any SATA, NVMe or USB drive works with no driver, whatever the box says. Choose by price and
    warranty, and avoid models whose encryption needs the maker's Windows software.

- id: optical-drive-add
  questions:
    - Do I need to set anything up for a new CD or DVD drive?
    - will an external usb dvd burner work
    - device name of a second optical drive
    - several cd drives in one pc
  answer: >-
    Internal and USB optical drives work without drivers, and udev names them `/dev/sr0`, `/dev/sr1` and so
    on. On an old IDE cable, jumper one as master and the other as slave.

- id: sata-compatible
  questions:
    - Will this SATA drive work in my computer?
    - laptop hard disk in a desktop
    - sata 3 drive on a sata 2 port
    - drive has both molex and sata power connectors
  answer: >-
    SATA generations work together at the slower one's speed, and 2.5-inch laptop drives use the same plugs
    as desktop ones. Connect only one power lead. IDE drives need an adapter.

- id: device-not-on-bus
  questions:
    - Why is a device missing from lspci or the BIOS?
    - card doesn't appear in lspci at all
    - bios can't see my cd drive
    - could missing firmware hide a pci card
  answer: >-
    A missing driver or firmware file doesn't hide a device there, so suspect hardware or BIOS settings.
    With the power off, reseat it and its cables, try another slot, and check that it is enabled.

- id: lspci-read
  questions:
    - How do I read lspci's output?
    - what does 01:00.0 mean for a pci device
    - how are pci slots named in linux
    - where does lspci get its information
  answer: >-
    Each line starts with the address as bus:device.function, followed by a name looked up from the IDs that
    the hardware reports. `lspci -nnk` adds IDs and drivers; `sudo dmidecode -t slot` lists physical slots.

- id: udev-about
  questions:
    - What is udev?
    - what happens when I plug in a device
    - hotplug and coldplug explained
    - can I disable udev
  answer: >-
    udev loads drivers and sets names and permissions when the kernel finds a device, whether at boot
    (coldplug) or later (hotplug). Ubuntu can't run properly without it. `udevadm monitor` shows it working.

- id: serial-port-count
  questions:
    - How do I enable more serial ports, or disable them?
    - only four ttyS ports are detected
    - multiport com card is missing ports
    - turn off the onboard serial port
  answer: >-
    Add the kernel parameter `8250.nr_uarts=8` for more ports, or `8250.nr_uarts=0` for none, then check
    `sudo dmesg | grep ttyS`. Onboard ports can also be turned off in the BIOS.

- id: serial-brltty
  questions:
    - Why does ttyUSB0 disappear right after I plug in the adapter?
    - ch340 not working on 22.04
    - brltty claims my usb serial device
    - esp32 port shows up then disconnects
  answer: >-
    The braille service `brltty` grabs some USB serial adapters, especially on 22.04. Unless you use a
    braille display, run `sudo apt remove brltty` and plug the adapter in again.

- id: gamepad-as-mouse
  questions:
    - Can I move the mouse pointer with a gamepad?
    - use a joystick as a mouse
    - map controller buttons to keys
    - control the desktop with an xbox pad
  answer: >-
    Install `antimicro` (AntiMicroX) or `input-remapper` and map a stick to the pointer and buttons to
    clicks. On Xorg, `xserver-xorg-input-joystick` does it too.

- id: ir-remote
  questions:
    - How do I set up an infrared remote control?
    - lirc remote stopped responding
    - irw shows no button presses
    - mce remote for my media pc
  answer: >-
    Install `ir-keytable` and run `sudo ir-keytable -t` while pressing buttons. The kernel handles most
    remotes as keyboards now, so LIRC is rarely needed. If nothing shows, does `sudo ir-keytable` list the
    receiver?

- id: closed-gadget
  questions:
    - Can I use a Zune, BlackBerry or MiniDisc player with Ubuntu?
    - my gadget only comes with windows sync software
    - back up a blackberry from linux
    - transfer music to a netmd or zune
  answer: >-
    Switch it to mass storage or MTP mode if it has one, and it appears in Files. Otherwise run the maker's
    software in a Windows virtual machine with USB passthrough, since Wine rarely reaches USB devices.

- id: device-disable
  questions:
    - How do I disable a built-in device such as the webcam?
    - turn off the laptop camera for good
    - switch off a pci device that I don't use
    - stop linux from using one piece of hardware
  answer: >-
    Turn it off in the BIOS if you can. Otherwise find its driver with `lspci -k` or `lsusb -t` and
    blacklist it, for example with `blacklist uvcvideo` in `/etc/modprobe.d/webcam.conf` for webcams.

- id: device-enable
  questions:
    - How do I enable a webcam or other device that I disabled?
    - turn the laptop camera back on
    - undo blacklist uvcvideo
    - re-enable a built-in device
  answer: >-
    Find the line with `grep -r blacklist /etc/modprobe.d`, put `#` before the one that you added, run `sudo
    update-initramfs -u` and reboot. Also check the firmware settings and any camera key or shutter.

- id: webcam-adjust
  questions:
    - How do I adjust my webcam's picture?
    - webcam colours are wrong
    - camera image is too dark or flickers
    - turn off webcam autofocus
  answer: >-
    Install `guvcview` for sliders, or `v4l-utils` and run `v4l2-ctl -l` to list the controls and `v4l2-ctl
    -c brightness=150` to set one. For flicker, set the power line frequency.
