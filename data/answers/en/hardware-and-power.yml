- id: hardware-overview
  questions:
    - How do I see my computer's specs?
    - list all hardware
    - device manager for ubuntu
    - show system information
    - what hardware is attached to this pc
  answer: >-
    Run `sudo lshw -short` for a full list, or see About in Settings for a summary. `inxi -Fz`, from the
    `inxi` package, gives a report that is good for sharing.

- id: cpu-model
  questions:
    - What processor do I have?
    - cpu info
    - how many cores does my machine have
    - is my cpu 64 bit
    - how can I tell if my cpu is 64 bit
  answer: >-
    Run `lscpu`. It shows the model, the number of cores and the architecture, where x86_64 means 64-bit.

- id: ram-modules
  questions:
    - What type of RAM do I have?
    - check memory speed and free slots
    - ddr4 or ddr5
    - how much memory can I add
  answer: >-
    Run `sudo dmidecode -t memory`. It shows each slot with its module's size, type and speed, and the
    maximum that the board reports.

- id: computer-model
  questions:
    - How do I find my laptop's model and serial number?
    - which motherboard do I have
    - check bios version
    - get the service tag from linux
  answer: >-
    Run `sudo dmidecode -t system` for the model and serial number. Use `-t baseboard` for the motherboard
    and `-t bios` for the firmware version.

- id: additional-drivers
  questions:
    - How do I install drivers on Ubuntu?
    - where is additional drivers
    - do I need to download drivers like on windows
    - check for missing proprietary drivers
  answer: >-
    Most drivers are built in and updated with the system. For the rest, open Additional Drivers, or run
    `ubuntu-drivers devices` and then `sudo ubuntu-drivers install`.

- id: which-driver
  questions:
    - Which driver is a device using?
    - list pci devices
    - find the kernel module for my card
    - is a driver loaded for this hardware
  answer: >-
    Run `lspci -k` and look for "Kernel driver in use" under the device. For USB devices, run `lsusb -t`.

- id: hardware-compatible
  questions:
    - Will this laptop work with Ubuntu?
    - hardware compatibility list
    - which computer should I buy for linux
    - is my device supported
  answer: >-
    Look the model up at ubuntu.com/certified or linux-hardware.org. The surest test is to boot a live USB
    and try wifi, sound, graphics and suspend.

- id: firmware-update
  questions:
    - How do I update my BIOS from Ubuntu?
    - firmware updates
    - fwupd usage
    - upgrade uefi without windows
  answer: >-
    An interrupted update can ruin the machine, so stay on mains power, and save any BitLocker key. Run
    `fwupdmgr refresh`, then `fwupdmgr update`. If your model isn't covered, use the maker's own updater.

- id: missing-firmware
  questions:
    - "W: Possible missing firmware for module i915"
    - Direct firmware load failed with error -2
    - missing firmware warnings during update
    - how do I install linux-firmware
  answer: >-
    If your hardware works, ignore it, since the files are often for other models. Otherwise run `sudo apt
    update` and `sudo apt install linux-firmware`, then reboot.

- id: list-usb
  questions:
    - How do I list USB devices?
    - see what's plugged in
    - find a usb vendor and product id
    - check if a port runs at usb 3 speed
  answer: >-
    Run `lsusb` for names and IDs. `lsusb -t` adds each device's driver and speed, where 480M is USB 2 and
    5000M or more is USB 3.

- id: usb-not-detected
  questions:
    - My USB device isn't recognised
    - usb ports don't work
    - nothing happens when I plug it in
    - device descriptor read/64, error -71
  answer: >-
    Run `sudo dmesg -w` and plug it in. No new lines, or descriptor errors, usually mean a bad cable, port
    or power supply, so try others without a hub.

- id: sd-card-reader
  questions:
    - My SD card isn't detected
    - card reader doesn't work
    - memory card doesn't show up
    - can't see my camera's microsd
  answer: >-
    Run `sudo dmesg -w` while inserting it, then `lsblk` to look for `mmcblk0` or a new disk. If it is
    listed, mount it in Disks; if not, try another card or a USB reader.

- id: add-printer
  questions:
    - How do I add a printer?
    - set up a wireless printer
    - install my usb printer
    - print to a network printer by ip address
    - printer not found
    - "lpstat: No destinations added."
    - ubuntu can't find my printer
  answer: >-
    Most printers appear by themselves once they are plugged in or on the same network. Otherwise open
    Settings, then Printers, click Add Printer and pick it or type its IP address.

- id: printer-not-printing
  questions:
    - My printer won't print
    - print jobs are stuck
    - printer is paused or offline
    - printing doesn't work anymore
  answer: >-
    Run `lpstat -t` to see its state, and `sudo cupsenable NAME` if it is disabled. If that fails, run `sudo
    systemctl restart cups`, then remove the printer in Settings and add it again.

- id: cancel-print
  questions:
    - How do I cancel a print job?
    - clear the print queue
    - stop the printer printing
    - see pending print jobs
  answer: >-
    List the jobs with `lpstat -o` and cancel one with `cancel JOB-ID`. `cancel -a` clears the whole queue.

- id: hp-printer
  questions:
    - How do I set up an HP printer?
    - hplip install
    - hp laserjet needs a plugin
    - deskjet driver
  answer: >-
    Try Settings, then Printers, first. If it needs a driver, run `sudo apt install hplip hplip-gui` and
    `hp-setup`; some models also need `hp-plugin`.

- id: printer-driver
  questions:
    - Where do I get a driver for my printer?
    - canon printer driver
    - brother or epson printer isn't in the list
    - no suitable printer driver found
  answer: >-
    Printers with AirPrint or IPP Everywhere need none, so choose the driverless entry. For older ones, run
    `sudo apt install printer-driver-all`, or get the `.deb` from the maker's site.

- id: print-command
  questions:
    - How do I print from the terminal?
    - lp command
    - send a pdf to the printer by command line
    - set the default printer
  answer: >-
    Run `lp file.pdf`, adding `-d NAME` to choose a printer. `lpstat -e` lists the printers and `lpoptions
    -d NAME` sets your default.

- id: share-printer
  questions:
    - How do I share my printer on the network?
    - let other computers use my usb printer
    - cups web interface
    - make ubuntu a print server
  answer: >-
    Run `sudo cupsctl --share-printers` and `sudo lpadmin -p NAME -o printer-is-shared=true`. You can also
    manage printers in a browser at `http://localhost:631`.

- id: scan-document
  questions:
    - How do I scan a document?
    - scanning software
    - scan to pdf
    - use my flatbed scanner
  answer: >-
    Open Document Scanner, click Scan and save as PDF or an image. If it isn't installed, run `sudo apt
    install simple-scan`.

- id: scanner-not-found
  questions:
    - My scanner isn't detected
    - No scanners detected
    - printer prints but won't scan
    - sane can't find the device
  answer: >-
    Run `sudo apt install sane-airscan sane-utils`, then `scanimage -L`. If it still isn't listed, install
    the maker's scanner driver, which is separate from the printer driver.

- id: webcam-test
  questions:
    - How do I test my webcam?
    - camera app for ubuntu
    - take a photo with the laptop camera
    - record video from the webcam
    - program to take pictures or record from a usb webcam
  answer: >-
    Run `sudo apt install cheese` and open Cheese. It shows the picture and can take photos and videos.

- id: webcam-not-working
  questions:
    - My webcam doesn't work
    - camera not found in zoom
    - No device found in cheese
    - laptop camera shows black
    - integrated camera isn't recognised
  answer: >-
    Check the privacy shutter or camera key, then run `ls /dev/video*`. If a device exists, close other apps
    that use it and check the app's permission. If not, look for it with `lsusb` and in the firmware
    settings.

- id: webcam-two-devices
  questions:
    - Why does one webcam show as /dev/video0 and /dev/video1?
    - it shows /dev/video0 and /dev/video1
    - which video device is my camera
    - list my webcams
  answer: >-
    Two devices for one webcam are normal and mean that it is detected: the first is the picture and the
    second is metadata. `v4l2-ctl --list-devices`, from `v4l-utils`, names them. If an app shows nothing,
    close others that use the camera and check its permission.

- id: android-files
  questions:
    - How do I copy files from my Android phone?
    - phone doesn't show up over usb
    - mtp not working
    - transfer photos from samsung to ubuntu
  answer: >-
    Plug it in, unlock it, tap its USB notification and choose File transfer; it then appears in Files. If
    there is no notification, try another cable, as some only charge.

- id: iphone-files
  questions:
    - How do I get photos off my iPhone?
    - connect iphone to ubuntu
    - is there itunes for linux
    - ipad isn't showing in Files
  answer: >-
    Unlock it, plug it in and tap Trust; its photos appear in Files. If not, run `sudo apt install usbmuxd
    libimobiledevice-utils` and `idevicepair pair`. There is no iTunes for Linux.

- id: phone-link
  questions:
    - How do I link my phone to Ubuntu wirelessly?
    - kde connect on gnome
    - see phone notifications on my desktop
    - airdrop alternative
  answer: >-
    Install KDE Connect on the phone and run `sudo apt install gnome-shell-extension-gsconnect`. Log in
    again, enable the extension and pair on the same network. LocalSend is simpler for files alone.

- id: android-mirror
  questions:
    - How do I mirror my Android screen on Ubuntu?
    - control my phone from the pc
    - scrcpy
    - show phone display over usb
  answer: >-
    Run `sudo apt install scrcpy`, turn on USB debugging on the phone, plug it in and run `scrcpy`. Recent
    Android versions may need a newer build from the scrcpy project.

- id: camera-import
  questions:
    - How do I import photos from my camera?
    - download pictures from a dslr
    - photo organizer
    - picasa or google photos desktop alternative
  answer: >-
    Run `sudo apt install shotwell`, connect the camera or its card, and import from Shotwell's sidebar.
    `digikam` suits large collections.

- id: fingerprint
  questions:
    - How do I set up fingerprint login?
    - fingerprint reader doesn't work
    - enroll my finger
    - no fingerprint option in settings
  answer: >-
    Open Settings, then Users (under System on 24.04), and choose Fingerprint Login. If the option is
    missing, your reader probably isn't supported; compare its `lsusb` ID with the list at
    fprint.freedesktop.org.

- id: fingerprint-remove
  questions:
    - How do I turn off fingerprint login?
    - delete my enrolled fingerprints
    - disable the fingerprint prompt
    - go back to password only instead of my finger
  answer: >-
    Open Settings, then Users (under System on 24.04), choose Fingerprint Login and delete the prints, or
    run `fprintd-delete $USER`. Your password keeps working.

- id: fingerprint-sudo
  questions:
    - How do I use my fingerprint for sudo?
    - fingerprint works at login but not in the terminal
    - enable fprintd in pam
    - approve sudo with my finger
  answer: >-
    Enrol a finger in Settings first, then run `sudo pam-auth-update` and tick Fingerprint authentication
    with Space, leaving the other entries as they are. Untick it there to undo it.

- id: battery-status
  questions:
    - How do I check my battery health?
    - battery level from the terminal
    - how worn is my laptop battery
    - battery capacity and cycles
  answer: >-
    Run `upower -d` and find the battery. "Percentage" is the current charge, and "capacity" is how much it
    holds compared with when it was new.

- id: battery-percentage
  questions:
    - How do I show the battery percentage?
    - battery percent in the top bar
    - display charge number next to the icon
    - see how much battery is left at a glance
  answer: >-
    Open Settings, then Power, and turn on Show Battery Percentage.

- id: battery-life
  questions:
    - My battery drains quickly
    - improve laptop battery life
    - battery is worse than on windows
    - is battery life worse in ubuntu than windows
  answer: >-
    Choose Power Saver in Settings, under Power, and lower the brightness; on NVIDIA laptops use on-demand
    mode. `sudo powertop` (package `powertop`) shows what draws power. TLP is an alternative that conflicts
    with the built-in power modes.

- id: tlp-install
  questions:
    - How do I install TLP?
    - should I install tlp
    - set up tlp on my laptop
    - check that tlp is running
    - where is the tlp config
  answer: >-
    Run `sudo apt install tlp` and `sudo tlp start`, then check it with `sudo tlp-stat -s`. The defaults are
    fine; settings are in `/etc/tlp.conf`. TLP conflicts with `power-profiles-daemon`, so remove that if apt
    doesn't, which takes Power Mode out of Settings.

- id: tlp-remove
  questions:
    - How do I uninstall TLP?
    - remove tlp
    - go back from tlp to the built-in power modes
    - power mode is missing from settings
  answer: >-
    Run `sudo apt remove tlp` if it is installed, then `sudo apt install power-profiles-daemon`, and reboot.
    Power Mode then returns to Settings, under Power.

- id: battery-limit
  questions:
    - How do I limit charging to 80%?
    - battery charge threshold
    - stop charging before full
    - conservation mode
  answer: >-
    If your laptop supports it, run `echo 80 | sudo tee
    /sys/class/power_supply/BAT0/charge_control_end_threshold`; 100 undoes it. It may reset at reboot, and
    some laptops have a firmware setting instead.

- id: battery-limit-permanent
  questions:
    - How do I keep the battery charge limit after a reboot?
    - charge threshold resets at every boot
    - make the 80% limit permanent
    - set charge_control_end_threshold at startup
  answer: >-
    Put `w /sys/class/power_supply/BAT0/charge_control_end_threshold - - - - 80` in
    `/etc/tmpfiles.d/battery.conf`, using your battery's name if it isn't BAT0. With TLP, set
    `STOP_CHARGE_THRESH_BAT0=80` in `/etc/tlp.conf` instead.

- id: battery-limit-off
  questions:
    - How do I let the battery charge to 100% again?
    - remove the battery charge limit
    - turn off conservation mode
    - undo the 80% threshold
  answer: >-
    Run `echo 100 | sudo tee /sys/class/power_supply/BAT0/charge_control_end_threshold`, and undo any TLP
    setting or startup file that sets it. If that file doesn't exist, look in the firmware settings or the
    maker's Windows app.

- id: battery-not-charging
  questions:
    - My laptop is plugged in but not charging
    - battery stuck at the same percent
    - battery not detected
    - charger connected but says discharging
  answer: >-
    Charging is controlled by the hardware, so test with the laptop off and with another charger. `upower
    -d` shows the battery's state; stopping at 60 or 80% usually means that a charge limit is set.

- id: power-mode
  questions:
    - How do I turn on performance mode?
    - change the power profile
    - cpu governor
    - switch to power saver from the terminal
  answer: >-
    Choose a Power Mode in Settings, under Power, or run `powerprofilesctl set performance`.
    `powerprofilesctl list` shows which modes your hardware has; `balanced` is the default.

- id: suspend-now
  questions:
    - How do I put the computer to sleep?
    - suspend command
    - where is the sleep button
    - standby from the terminal
  answer: >-
    Run `systemctl suspend`, or choose Suspend under the power options in the top-right menu.

- id: disable-suspend
  questions:
    - How do I stop Ubuntu from going to sleep?
    - disable automatic suspend
    - keep the computer awake
    - pc suspends during downloads
  answer: >-
    Open Settings, then Power, and turn off Automatic Suspend. To block sleep completely, run `sudo
    systemctl mask sleep.target suspend.target`; `unmask` undoes it.

- id: enable-suspend
  questions:
    - How do I allow suspend again after disabling it?
    - unmask sleep.target
    - Unit suspend.target is masked
    - re-enable sleep
  answer: >-
    Run `sudo systemctl unmask sleep.target suspend.target hibernate.target hybrid-sleep.target`, then turn
    on Automatic Suspend in Settings, under Power. Test it with `systemctl suspend`.

- id: lid-close
  questions:
    - How do I keep my laptop on with the lid closed?
    - don't suspend when I shut the lid
    - change lid close action
    - run a laptop closed as a server
  answer: >-
    Set `HandleLidSwitch=ignore` in `/etc/systemd/logind.conf`, without the leading `#`, and reboot. Set it
    to `suspend` to undo it, and don't put the running laptop in a bag.

- id: lid-close-gui
  questions:
    - Is there a graphical setting for closing the lid?
    - lid close option in settings or tweaks
    - change the lid action without the terminal
    - suspend when laptop lid is closed is missing from tweaks
  answer: >-
    GNOME's Settings has no lid option. On 22.04, GNOME Tweaks has Suspend when laptop lid is closed, under
    General. 24.04 dropped that, so set `HandleLidSwitch` in `/etc/systemd/logind.conf` and reboot.

- id: lid-close-suspend
  questions:
    - How do I make closing the lid suspend the laptop again?
    - undo HandleLidSwitch=ignore
    - sleep on lid close even with an external monitor
    - enable suspend on lid close
  answer: >-
    Set `HandleLidSwitch=suspend` in `/etc/systemd/logind.conf`, without a leading `#`, and reboot. With an
    external monitor it normally stays awake; `HandleLidSwitchDocked=suspend` changes that, unless the
    desktop overrides it.

- id: wake-fails
  questions:
    - My laptop won't wake from sleep
    - black screen after suspend
    - freezes on resume
    - suspend doesn't work properly
    - black screen or kernel panic on resume from suspend
  answer: >-
    Try Ctrl+Alt+F1 to bring back the login screen. If you must restart, read `journalctl -b -1 -e`
    afterwards. The graphics driver is the usual cause, so update it, the kernel and the BIOS.

- id: wakes-immediately
  questions:
    - My computer wakes up right after suspending
    - won't stay asleep
    - mouse wakes the pc
    - wakes by itself from sleep
  answer: >-
    Unplug USB devices and turn off Bluetooth to find the culprit. `cat /proc/acpi/wakeup` lists wake
    sources, and `echo XHC | sudo tee /proc/acpi/wakeup`, with a name from that list, toggles one until
    reboot.

- id: sleep-battery-drain
  questions:
    - The battery drains while suspended
    - laptop gets warm in sleep
    - enable deep sleep
    - s2idle vs s3
  answer: >-
    Run `cat /sys/power/mem_sleep`. If `deep` is listed, try it with `echo deep | sudo tee
    /sys/power/mem_sleep`, and keep it with the kernel parameter `mem_sleep_default=deep`. Many new laptops
    offer only `s2idle`.

- id: hibernate
  questions:
    - How do I enable hibernation?
    - hibernate option is missing
    - suspend to disk
    - Sleep verb "hibernate" not supported
  answer: >-
    Save your work before testing, as a failed resume loses it. You need Secure Boot off, swap about as
    large as your memory, and a `resume=UUID=...` kernel parameter (plus `resume_offset` for a swap file).
    Then try `sudo systemctl hibernate`.

- id: power-button
  questions:
    - How do I change what the power button does?
    - power key should suspend
    - stop the power button shutting down
    - power button action
  answer: >-
    Open Settings, then Power, and choose under Power Button Behavior.

- id: cpu-temperature
  questions:
    - How do I check the CPU temperature?
    - show temps and fan speed
    - lm-sensors
    - monitor how hot my pc is
    - cpu temperature
    - cpu temp
  answer: >-
    Run `sudo apt install lm-sensors`, then `sensors`, or `watch sensors` to follow it.

- id: overheating
  questions:
    - My laptop is overheating
    - fan is always loud
    - computer gets very hot on ubuntu
    - fans run at full speed
  answer: >-
    Run `top` to look for a program that keeps the processor busy, and choose Power Saver in Settings, under
    Power. Also check the graphics driver and clear dust from the vents.

- id: fan-control
  questions:
    - How do I control the fan speed?
    - set a fan curve
    - fancontrol setup
    - make my desktop fans quieter manually
  answer: >-
    The safest place is the fan settings in your firmware. On desktops you can install `fancontrol` and run
    `sudo pwmconfig`, which briefly stops the fans, so watch the temperature. Most laptops don't allow it.

- id: system-frozen
  questions:
    - Ubuntu is frozen, what do I do?
    - whole screen is stuck and the mouse won't move
    - safely reboot a hung computer
    - magic sysrq reisub
  answer: >-
    A forced restart loses unsaved work, so first try Ctrl+Alt+F3 to log in and end the stuck program.
    Otherwise hold Alt+Print Screen and slowly press S, U, B to save disk buffers and reboot. Hold the power
    button only as a last resort.

- id: random-freezes
  questions:
    - My computer freezes randomly
    - ubuntu keeps crashing
    - system locks up every few hours
    - pc reboots or shuts off by itself
  answer: >-
    After the next restart, run `journalctl -b -1 -e` to see the last messages before it happened. The usual
    causes are running out of memory, the graphics driver, overheating and faulty RAM.

- id: system-slow
  questions:
    - Ubuntu is very slow
    - how can I speed up my computer
    - everything lags
    - desktop feels sluggish lately
  answer: >-
    Open System Monitor or run `top` to see what is using the processor and memory, and check for a full
    disk with `df -h`. Also check the graphics driver. On old machines an SSD, more memory or Xubuntu helps
    most.

- id: gnome-shell-cpu
  questions:
    - Why is gnome-shell using so much CPU?
    - gnome shell memory keeps growing
    - desktop animations stutter
    - xorg process high cpu
  answer: >-
    Turn off your extensions in Extension Manager and log in again, as one is often the cause. Then run
    `glxinfo -B` (package `mesa-utils`): `llvmpipe` means that the graphics driver isn't working.

- id: memory-test
  questions:
    - How do I test my RAM?
    - run memtest
    - check for faulty memory
    - memtest missing from grub
  answer: >-
    Run `sudo apt install memtest86+`, reboot and choose it in GRUB, with Secure Boot off. On 22.04 with
    UEFI, boot the image from memtest.org instead. Any error points to faulty or unstable memory.

- id: stress-test
  questions:
    - How do I stress test my CPU?
    - put the processor under full load
    - check stability and cooling
    - burn-in test
  answer: >-
    Run `sudo apt install stress-ng`, then `stress-ng --cpu 0 --timeout 60s` to load every core for a
    minute. Watch the temperature with `sensors`.

- id: rgb-lighting
  questions:
    - How do I control RGB lighting?
    - change my pc's led colours
    - icue or aura alternative
    - turn off the rgb on my keyboard
  answer: >-
    Use OpenRGB, from openrgb.org, which supports many boards, keyboards and mice. Check its device list
    first.

- id: serial-permission
  questions:
    - Permission denied on /dev/ttyUSB0
    - arduino can't open the serial port
    - access /dev/ttyACM0 without sudo
  answer: >-
    Run `sudo usermod -aG dialout $USER`, then log out and back in. `sudo dmesg | tail` shows the port's
    name after you plug the device in.

- id: power-off-gui
  questions:
    - How do I turn off the computer?
    - where is the shut down button
    - restart from the desktop menu
  answer: >-
    Save your work, open the menu at the top right, click the power button or Power Off / Log Out, and
    choose Power Off or Restart.

- id: hardware-help
  questions:
    - How do I get a piece of hardware working in Ubuntu?
    - my device isn't recognised and I need a driver
    - having a hardware problem on my pc
    - where do I get support for a card that isn't detected
  answer: >-
    Find its ID and driver with `lspci -nnk` or `lsusb`, and look for errors in `sudo dmesg`. What device is
    it, what do those show, and does it work from a live USB?

- id: laptop-buy
  questions:
    - Which laptop should I buy for Ubuntu?
    - recommend a notebook that runs linux flawlessly
    - hp or lenovo for ubuntu
    - who sells computers with ubuntu preinstalled
  answer: >-
    Pick one from ubuntu.com/certified. Lenovo ThinkPads, Dell's XPS and Latitude lines, Framework, System76
    and Tuxedo are well supported, and Intel or AMD graphics with Intel Wi-Fi give the least trouble.

- id: laptop-model-help
  questions:
    - Has anyone run Ubuntu on my laptop model?
    - problems with ubuntu on an hp pavilion or compaq presario
    - anyone using a thinkpad, inspiron or toshiba satellite
    - do I need a special edition for an acer or asus notebook
  answer: >-
    The standard image suits nearly all laptops; test yours from a live USB and look the model up at
    linux-hardware.org. Which model is it, and what exactly isn't working?

- id: driver-up-to-date
  questions:
    - How do I know that my drivers are up to date?
    - do regular updates include new drivers
    - how to update my chipset and wifi drivers
    - are drivers installed automatically like on windows
  answer: >-
    Nearly all drivers are part of the kernel, so `sudo apt update` and `sudo apt upgrade` keep them
    current. `lspci -k` shows the driver that each device uses.

- id: driver-list-empty
  questions:
    - Why is Additional Drivers empty?
    - no proprietary drivers are in use on this system
    - restricted drivers manager lists nothing
    - where is jockey or the hardware drivers tool
  answer: >-
    An empty list is normal when all your hardware uses built-in drivers. If something doesn't work, get
    online, run `sudo apt update`, and check `ubuntu-drivers devices`. The tool is now a tab in Software &
    Updates.

- id: driver-windows
  questions:
    - Can I use Windows drivers on Ubuntu?
    - install the motherboard's driver cd
    - manufacturer only offers exe drivers
    - will wine run my device driver
  answer: >-
    Windows drivers don't work on Linux, even in Wine, and you rarely need them since the kernel has its
    own. Which device isn't working?

- id: hardware-swap
  questions:
    - Do I have to reinstall after changing the motherboard?
    - new cpu and board with my old ubuntu drive
    - will ubuntu detect newly added hardware
    - update drivers after a hardware upgrade
  answer: >-
    You rarely need to reinstall, since Ubuntu detects hardware at every boot. Keep the same UEFI or legacy
    boot mode, remove a proprietary graphics driver if the brand changes, and update any interface names in
    netplan.

- id: device-manager
  questions:
    - Is there a Device Manager in Ubuntu?
    - graphical tool to view my hardware
    - something like cpu-z for linux
    - gui listing of attached devices
  answer: >-
    Install `hardinfo` for a graphical overview, or `cpu-x` for processor details. In a terminal, `lspci
    -k`, `lsusb` and `sudo lshw -short` list devices.

- id: bios-version
  questions:
    - How do I check my BIOS version?
    - is my bios out of date
    - find the firmware date without rebooting
    - which motherboard and bios do I have
  answer: >-
    Run `sudo dmidecode -t bios -t baseboard`, and compare the version with the maker's support page for
    that board. `fwupdmgr get-updates` checks for you on supported models.

- id: bios-reset
  questions:
    - How do I reset my BIOS settings?
    - changed a bios option and now the pc won't start
    - clear the cmos
    - bios forgets its settings when unplugged
  answer: >-
    Enter the firmware setup and load the defaults, or unplug the machine and use the board's clear CMOS
    jumper. Have any BitLocker key ready. Settings that won't stay saved mean a flat CMOS battery.

- id: pc-no-post
  questions:
    - Why won't my computer turn on at all?
    - new build shows nothing, not even the bios
    - pc beeps and the power light blinks
    - fans spin but no post, is the motherboard dead
  answer: >-
    A failure before the maker's logo is hardware, not Ubuntu. Disconnect the mains and all extras, reseat
    the memory and power cables, try one memory stick, and look up the beep or blink code in the manual.

- id: ram-not-all-seen
  questions:
    - Why doesn't Ubuntu see all my RAM?
    - added memory but it isn't showing up
    - only 3gb of 4gb is detected
    - do I need a pae kernel for more memory
  answer: >-
    Compare `free -h` with `sudo dmidecode -t memory`: a module missing there is badly seated or
    incompatible. Integrated graphics reserve some, and a 32-bit system without PAE sees only about 3 GB.

- id: ram-errors
  questions:
    - What do I do when memtest finds errors?
    - memtest86 shows thousands of failures
    - is my ram stick bad
    - how to replace faulty laptop memory
  answer: >-
    Turn off any overclocking, reseat the modules and test them one at a time, then replace the one that
    fails. Bad memory corrupts files. Check the laptop's manual, since some have it soldered on.

- id: ram-test-live
  questions:
    - Can I test memory while Ubuntu is running?
    - stress ram without rebooting
    - how to use memtester
    - check ram on a remote server
  answer: >-
    Install `memtester` and run `sudo memtester 2G 1`, with a size below your free memory. It can't reach
    memory in use, so memtest86+ at boot is more thorough.

- id: cpu-frequency
  questions:
    - Why is my CPU running below its rated speed?
    - ubuntu underclocks my processor
    - check the current cpu clock
    - does cpu frequency scaling work automatically
  answer: >-
    A changing clock speed is normal: the processor slows when idle and speeds up under load. Watch it with
    `watch grep MHz /proc/cpuinfo`. If it stays low under load, check the power mode, temperature and
    charger.

- id: cpu-governor
  questions:
    - How do I change the CPU governor?
    - turn off cpu frequency scaling
    - limit my processor's maximum clock
    - set cpufreq to performance or powersave
  answer: >-
    Run `sudo cpupower frequency-set -g performance`, or `-u 2GHz` to cap the speed; it lasts until reboot.
    `cpupower frequency-info` shows what is supported, and the tool comes with `linux-tools-generic`.

- id: cpu-cores
  questions:
    - Does Ubuntu use all my CPU cores?
    - only one core is detected
    - anything to install for an 8 core processor
  answer: >-
    The standard kernel uses every core, and `nproc` shows how many it sees. If some are missing, check the
    firmware settings and look for `acpi=off`, `nolapic` or `maxcpus` in `/proc/cmdline`.

- id: cpu-affinity
  questions:
    - How do I run a program on a specific CPU core?
    - set processor affinity
    - pin a process to one core
    - how to use taskset
  answer: >-
    Run `taskset -c 1 PROGRAM`, or `taskset -cp 1 PID` for one that is running. Cores are numbered from 0,
    and the kernel usually balances them well by itself.

- id: cpu-percent
  questions:
    - Why does top show more than 100% CPU?
    - my program only uses one core
    - how to make a process use the whole processor
    - job is stuck at 12% cpu even with nice
  answer: >-
    `top` counts each core as 100%; press 1 to see them separately. A single-threaded program can fill only
    one core, whatever its priority, and less while it waits for the disk or network.

- id: cpu-limit
  questions:
    - How do I limit a program's CPU usage?
    - cap a process at 50 percent cpu
    - is there an app to throttle processor use
    - stop one task hogging the cpu
  answer: >-
    Install `cpulimit` and run `cpulimit -l 50 -p PID`. To let it use only spare time instead, start it with
    `nice -n 19 PROGRAM`.

- id: cpu-safe-temperature
  questions:
    - What is a safe CPU temperature?
    - is 70c too hot for my processor
    - normal idle temp for a laptop
    - critical temperature reached, shutting down
  answer: >-
    About 35 to 60°C idle and up to 90°C under load is typical; `sensors` shows your chip's limits. If it
    reaches them or shuts down, clean the fan and vents and renew the thermal paste.

- id: sensors-missing
  questions:
    - Why does sensors show nothing?
    - no sensors found
    - pwmconfig finds no pwm-capable modules
    - fan speed and voltages aren't reported
  answer: >-
    Run `sudo sensors-detect`, accept the default answers and load the modules that it suggests. Many
    laptops expose no fan readings or control at all, leaving that to the firmware.

- id: sensors-widget
  questions:
    - How do I show CPU, memory and temperature on the desktop?
    - panel applet for cpu and network usage
    - system stats sidebar on my wallpaper
    - gui app for watching temps
  answer: >-
    Use the Vitals GNOME extension for the top bar, `conky-all` for a display on the desktop, or `psensor`
    for temperature graphs.

- id: fan-loud
  questions:
    - Why is my fan always running at full speed?
    - laptop fans are much louder in ubuntu than windows
    - noisy cpu fan at idle
    - fan goes crazy since installing linux
  answer: >-
    Check `top` for a busy program and `sensors` for the temperature. A discrete graphics card left on is a
    common cause, so install its driver and use on-demand mode. Then look at the firmware's fan settings.

- id: random-reboots
  questions:
    - Why does my computer restart or switch off by itself?
    - pc reboots under heavy load
    - was my server shut down by a command or a power cut
    - laptop suddenly powers off
  answer: >-
    Read the end of the previous boot with `journalctl -b -1 -e`. A normal shutdown is logged there; a log
    that just stops points to overheating, the power supply or faulty RAM.

- id: shutdown-reboots
  questions:
    - Why does my computer restart when I shut it down?
    - ubuntu halts but doesn't power off
    - pc turns itself back on after shutdown
    - have to hold the power button after system halted
  answer: >-
    Try `sudo systemctl poweroff`, and make sure that `/proc/cmdline` has no `acpi=off`. If it starts again,
    turn off Wake-on-LAN and USB wake in the firmware settings, and update the BIOS.

- id: suspend-help
  questions:
    - Why doesn't suspend work?
    - having trouble with sleep and hibernate on my laptop
    - computer hangs instead of going to standby
    - suspend broke after a kernel update
  answer: >-
    Run `systemctl suspend`, then read `journalctl -e`, or `journalctl -b -1 -e` if you had to restart. Try
    the previous kernel too. Does it fail going to sleep or waking, and which graphics driver do you use?

- id: suspend-or-hibernate
  questions:
    - What is the difference between suspend and hibernate?
    - does suspend to ram need swap
    - sleep versus hibernation
    - does standby still use battery
  answer: >-
    Suspend keeps your session in memory, using a little power, and needs no swap. Hibernate writes it to
    swap and powers off, so it needs swap about the size of your RAM.

- id: hibernate-no-resume
  questions:
    - Why does hibernate just shut down?
    - fresh boot instead of resuming from hibernation
    - session isn't restored after suspend to disk
    - not enough swap to hibernate
  answer: >-
    Check that `swapon --show` lists swap about as large as your memory, and that `/proc/cmdline` has a
    `resume=UUID=...` naming it, plus `resume_offset` for a swap file. Then run `sudo update-initramfs -u`.

- id: suspend-option-missing
  questions:
    - Why is there no Suspend option?
    - suspend to ram is missing from the power menu
    - sleep verb not supported
    - does my desktop support standby
  answer: >-
    Run `cat /sys/power/state`; without `mem` or `freeze`, enable sleep in the firmware settings. Also check
    that `systemctl status suspend.target` doesn't say masked, and try `systemctl suspend`.

- id: suspend-script
  questions:
    - How do I run a script on suspend or resume?
    - execute a command after waking from sleep
    - where are the wakeup hooks
    - what replaced pm-utils sleep.d
  answer: >-
    Put an executable script in `/usr/lib/systemd/system-sleep/`. It runs as root with `pre` as its first
    argument before sleep and `post` after waking. This replaces `/etc/pm/sleep.d/`.

- id: suspend-when-idle
  questions:
    - How do I suspend automatically when idle?
    - where are the power management settings
    - sleep after 30 minutes of inactivity
    - change the standby timeout
  answer: >-
    Open Settings, then Power, and set Automatic Suspend, which has separate delays for battery and mains.
    The screen blanking delay and power mode are there too.

- id: suspend-inhibit
  questions:
    - How do I keep the computer awake temporarily?
    - presentation mode without changing power settings
    - don't sleep while a download runs
    - block the screensaver during a film
  answer: >-
    Run `gnome-session-inhibit --inhibit idle:suspend --inhibit-only`, and press Ctrl+C when you are done.
    The Caffeine GNOME extension does the same with one click.

- id: lid-problems
  questions:
    - Why doesn't my laptop suspend when I close the lid?
    - closing the lid locks up the system
    - lid switch isn't detected
    - external monitor goes blank when I shut the laptop
  answer: >-
    Test `systemctl suspend` first, to tell a sleep fault from a lid fault. Then check `HandleLidSwitch` in
    `/etc/systemd/logind.conf`: `suspend` sleeps and `ignore` keeps running. An external monitor normally
    keeps it awake.

- id: wake-by-keyboard
  questions:
    - How do I wake the computer with the keyboard or mouse?
    - only the power button resumes from suspend
    - enable usb wakeup
    - pressing keys doesn't end sleep
  answer: >-
    Enable USB wake in the firmware settings. Then find the device with `grep .
    /sys/bus/usb/devices/*/power/wakeup` and write `enabled` to its file as root; a udev rule makes that
    permanent.

- id: wake-on-timer
  questions:
    - How do I wake the computer at a set time?
    - schedule my pc to power on
    - how to use rtcwake
    - resume from suspend automatically in the morning
  answer: >-
    Run `sudo rtcwake -m mem -s 3600` to suspend now and wake in an hour. Most firmware also has an RTC
    alarm setting for powering on daily.

- id: resume-devices-dead
  questions:
    - Why does my mouse or touchpad stop working after suspend?
    - usb ports are dead after resume
    - ethernet doesn't come back after sleep
    - device only works again after a reboot once I've suspended
  answer: >-
    Reload its driver with `sudo modprobe -r NAME && sudo modprobe NAME`, finding the name in `lspci -k` or
    `lsmod`. If that helps, run it from a script in `/usr/lib/systemd/system-sleep/`, and update the kernel
    and BIOS.

- id: battery-not-detected
  questions:
    - Why isn't my battery detected?
    - no battery icon on my laptop
    - /proc/acpi/battery is missing
    - ubuntu thinks I'm always on ac power
  answer: >-
    Run `ls /sys/class/power_supply/`, which replaced `/proc/acpi/battery`. If there is no BAT entry, check
    that `/proc/cmdline` has no `acpi=off`, see whether the firmware setup shows the battery, and reseat it
    if you can.

- id: battery-wrong-reading
  questions:
    - Why is my battery reading wrong?
    - battery indicator stuck on estimating
    - time remaining isn't shown or is way off
    - how to recalibrate a laptop battery
  answer: >-
    Compare the figures in `upower -d`, and run `sudo systemctl restart upower`. To recalibrate, charge
    fully, run it nearly flat and charge again. A low "capacity" figure means that the battery is worn.

- id: battery-dies-unplugged
  questions:
    - Why does my laptop turn off when I unplug it?
    - hibernates as soon as the charger is removed
    - critical battery warning although it's full
    - notebook dies at 40 percent
  answer: >-
    Check "capacity" in `upower -d`, and try unplugging while in the firmware setup. If it dies there too,
    the battery is worn out; otherwise look at the thresholds and `CriticalPowerAction` in
    `/etc/UPower/UPower.conf`.

- id: battery-care
  questions:
    - Should I fully discharge a new laptop battery?
    - is it bad to leave my laptop plugged in
    - make a lithium battery last more years
    - does a battery need conditioning
  answer: >-
    No conditioning is needed for lithium batteries. Avoid heat and running them flat, and if the laptop is
    mostly plugged in, set a charge limit of about 80% where it is supported.

- id: battery-script
  questions:
    - How do I tell in a script whether I'm on battery or mains?
    - detect ac power from bash
    - print battery percent in the terminal
    - check if the charger is plugged in with a command
  answer: >-
    Run `on_ac_power`, from `powermgmt-base`, which exits with 0 on mains and 1 on battery. `cat
    /sys/class/power_supply/BAT*/capacity` prints the charge.

- id: ups-monitor
  questions:
    - How do I monitor a UPS?
    - shut down automatically when the ups battery is low
    - apc ups over usb
    - which device is my ups on
  answer: >-
    Install `apcupsd` for APC models or `nut` for most others; both can shut the machine down on low
    battery. `lsusb` and `upower -d` show whether a USB model is detected.

- id: acpi-about
  questions:
    - What is ACPI?
    - do I need both acpid and apmd
    - what does acpi=off or noapic do
    - is it safe to boot with acpi disabled
  answer: >-
    ACPI is how the system manages power, sleep, batteries and fans; APM is its obsolete predecessor. Use
    `acpi=off` only as a test, since it disables all that. A BIOS update is the better fix.

- id: driver-dkms-unused
  questions:
    - Why isn't my DKMS driver being used?
    - dkms status says installed but the old module is loaded
    - force a device to use a different driver
    - kernel picks the wrong module for my card
  answer: >-
    Check which driver has the device with `lspci -k`, unload it with `sudo modprobe -r OLD` and run `sudo
    modprobe NEW`. To keep that, blacklist the old one in `/etc/modprobe.d/` and run `sudo update-initramfs
    -u`.

- id: ram-upgrade
  questions:
    - Can I add more RAM or mix different modules?
    - two memory sticks of different sizes
    - maximum ram my motherboard takes
    - will more or faster memory speed up ubuntu
  answer: >-
    Sizes can be mixed if the type matches, and all run at the slowest speed. `sudo dmidecode -t memory`
    shows the slots and maximum. More RAM helps greatly if you are swapping; tighter timings barely do.

- id: laptop-upgrade
  questions:
    - Can I upgrade my laptop's processor or graphics card?
    - is a notebook cpu soldered on
    - swap the gpu in a laptop
    - which laptop parts are replaceable
  answer: >-
    The processor and graphics chip are soldered in nearly all modern laptops. The drive, and often the RAM
    and Wi-Fi card, can be replaced; the maker's service manual says which.

- id: fan-direction
  questions:
    - Which way should my computer's fans blow?
    - cpu fan toward or away from the heatsink
    - case fan intake or exhaust
    - where does a chassis fan plug in
  answer: >-
    A CPU fan blows into the heatsink. Front and bottom case fans draw air in, and rear and top ones blow it
    out; an arrow on the frame shows the direction. Plug them into the motherboard's fan headers.

- id: overclock
  questions:
    - How do I overclock on Ubuntu?
    - raise my cpu clock speed beyond stock
    - enable coolbits for gpu overclocking
    - undervolt or overclock in linux
  answer: >-
    Overclock the CPU in the BIOS, in small steps, testing with `stress-ng` while watching `sensors`;
    instability can lose data or damage parts. NVIDIA cards use the Coolbits option and `nvidia-settings`,
    and AMD cards CoreCtrl.

- id: power-supply
  questions:
    - Is my power supply big enough?
    - how many watts does my pc need
    - psu size for a new graphics card
    - signs of a weak psu
  answer: >-
    Add up the rated power of the CPU and graphics card, add about 100 W, and leave a third spare; follow
    the card maker's minimum. A weak supply shows as sudden restarts under load.

- id: charger-replace
  questions:
    - Can I use a different charger with my laptop?
    - universal power adapter with another voltage
    - replacement laptop psu with more amps
    - will any usb-c charger work for my notebook
  answer: >-
    Use another charger only if the voltage, plug and polarity match and its wattage is at least as high;
    the wrong voltage can damage the laptop. USB-C Power Delivery chargers negotiate the voltage, so just
    match the wattage.

- id: sensors-wrong
  questions:
    - Why are my temperature readings wrong?
    - lm-sensors shows impossible values
    - calibrate a cpu sensor offset
    - sensors reports -128 or 127 degrees
  answer: >-
    Unconnected sensors report nonsense, and some AMD chips report a relative value, so compare with the
    BIOS. Correct or hide one with `compute` or `ignore` lines in a file under `/etc/sensors.d`.

- id: battery-runtime
  questions:
    - How do I measure how long my battery lasts?
    - log laptop runtime until it dies
    - battery rundown test
    - how many watts is my laptop drawing
  answer: >-
    `powertop` shows the power draw while unplugged. For a real test, save your work and run `while sleep
    60; do date >> battery.log; sync; done` until the laptop turns off, then compare the first and last
    lines.

- id: battery-critical
  questions:
    - How do I choose what happens when the battery is nearly empty?
    - laptop dies with no low battery warning
    - change the critical battery percentage
    - shut down automatically at 5 percent
  answer: >-
    Set `PercentageLow`, `PercentageCritical`, `PercentageAction` and `CriticalPowerAction` in
    `/etc/UPower/UPower.conf`, then run `sudo systemctl restart upower`. A worn battery needs higher
    percentages.

- id: resume-slow
  questions:
    - Why is waking from suspend so slow?
    - laptop takes ages to resume
    - speed up wake from sleep
    - long black screen after opening the lid
  answer: >-
    One driver or disk is usually holding it up. Straight after waking, read `journalctl -b -k -e` and look
    for a gap or timeout before "PM: suspend exit". A BIOS or kernel update often helps.

- id: leave-running
  questions:
    - Is it all right to leave my computer on all the time?
    - shut down every night or keep it running
    - does linux need regular reboots
    - running a desktop 24/7
  answer: >-
    Ubuntu can run for months; just reboot after kernel updates. Leaving it on costs electricity and some
    fan wear, so suspend is a good compromise.

- id: power-management-off
  questions:
    - Can I turn off power management on a desktop?
    - is the power manager needed without a battery
    - disable upower service
    - switch off all power saving
  answer: >-
    Turning off power management is safe but gains almost nothing. Turn off Screen Blank and Automatic
    Suspend in Settings, under Power, and leave the services and ACPI alone, since shutdown and cooling rely
    on them.

- id: bios-downgrade
  questions:
    - Can I downgrade my BIOS?
    - go back to older firmware after a bad update
    - flash a previous bios with flashrom
    - roll back a uefi update
  answer: >-
    To downgrade the BIOS, try `fwupdmgr downgrade` or the maker's own flashing tool, though many block
    older versions. A failed flash can leave the computer unusable, so avoid `flashrom` unless it lists your
    board.

- id: drive-firmware
  questions:
    - How do I update my SSD's or hard drive's firmware?
    - flash disk firmware from linux
    - check nvme firmware version
    - tool to access hdd firmware
  answer: >-
    Back up first, since a failed update can lose the data. `sudo smartctl -i DEVICE` shows the version, and
    `fwupdmgr update` handles supported drives; for others, use the maker's bootable updater.

- id: cpu-supported
  questions:
    - Will my processor work with Ubuntu?
    - are new ryzen cpus ok on linux
    - latest intel core generation support
    - which family is my amd cpu
  answer: >-
    Any 64-bit Intel or AMD processor works; `lscpu` shows its model and family. A very new one needs a
    recent kernel and BIOS, so use the latest point release. Which one do you have?

- id: pcie-errors
  questions:
    - "What does \"PCIe Bus Error: severity=Corrected\" mean?"
    - aer messages flood dmesg
    - pcieport errors filling my logs
    - should I use pci=noaer
  answer: >-
    The link to a device had an error and recovered, often because of power saving. Update the BIOS and try
    the kernel parameter `pcie_aspm=off`; `pci=noaer` only hides the messages.

- id: mce-errors
  questions:
    - What is a machine check exception?
    - mce hardware error in dmesg
    - machine check events logged
    - edac corrected memory error
  answer: >-
    The processor reported a hardware fault. Install `rasdaemon` to record the details. If it recurs, undo
    any overclock, update the BIOS, and check cooling and RAM.

- id: face-login
  questions:
    - Can I log in with face recognition?
    - windows hello on ubuntu
    - unlock with the ir camera
    - webcam face unlock for linux
  answer: >-
    Ubuntu has no face login by default, but the third-party Howdy project adds it. It is less secure than a
    password and may be fooled by a photo, so treat it as a convenience.
