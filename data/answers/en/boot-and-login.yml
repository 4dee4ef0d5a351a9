- id: wont-boot
  questions:
    - Ubuntu won't boot
    - my computer doesn't start up anymore
    - system fails to load after an update
    - can't get into ubuntu at all, help
    - my server stopped booting
    - having a startup problem, ubuntu doesn't come up
    - worked yesterday and today it won't load
  answer: >-
    Open the GRUB menu with Esc or Shift at startup, choose Advanced options and try an older kernel, then
    recovery mode. If no menu appears, check the firmware's boot order. Note any error on the screen, as it
    points to the cause.

- id: black-screen-boot
  questions:
    - I get a black screen when Ubuntu boots
    - blank screen with a blinking cursor after grub
    - How do I boot with nomodeset?
    - live usb goes dark after I choose install
    - no display after startup
  answer: >-
    In the GRUB menu press `e`, add `nomodeset` after `quiet splash`, and press F10; on a live USB choose
    safe graphics. That lasts one boot. If it works, install the right graphics driver from Additional
    Drivers.

- id: stuck-on-logo
  questions:
    - Ubuntu is stuck on the loading screen
    - boot hangs at the logo
    - spinner goes forever at startup
    - startup freezes on the splash screen
  answer: >-
    Press Esc at the logo to see which step is hanging. Then restart into recovery mode from GRUB's Advanced
    options and check for a full disk with `df -h` and unfinished updates with `dpkg --configure -a`.

- id: what-is-grub
  questions:
    - What is GRUB?
    - what's a bootloader
    - what is the menu that appears before ubuntu starts
    - where is the grub config file, menu.lst is missing
  answer: >-
    GRUB is the boot loader, which starts Ubuntu and lets you pick another system or kernel. Its settings
    are in `/etc/default/grub`; run `sudo update-grub` after changing them.

- id: open-grub-menu
  questions:
    - How do I get to the GRUB menu?
    - grub doesn't show up at boot
    - which key brings up the ubuntu boot options
    - boot menu is hidden
  answer: >-
    Tap Esc once just after the maker's logo on UEFI machines, or hold Shift on older BIOS ones. To always
    see it, set `GRUB_TIMEOUT_STYLE=menu` and `GRUB_TIMEOUT=5` in `/etc/default/grub` and run `sudo
    update-grub`.

- id: grub-menu-wont-open
  questions:
    - Why can't I open the GRUB menu with Shift or Esc?
    - holding shift does nothing at boot
    - pressing esc gives a grub prompt instead of the menu
    - can't get to advanced options at startup
  answer: >-
    On UEFI, Shift often does nothing: tap Esc just after the maker's logo. If you land at `grub>`, type
    `normal`, press Enter and tap Esc once. Use a wired keyboard, and turn off Fast Boot in the firmware.

- id: grub-timeout
  questions:
    - How do I change the GRUB timeout?
    - boot menu waits too long
    - skip the 10 second countdown at startup
    - give me more time in the grub menu
  answer: >-
    Set `GRUB_TIMEOUT=3` (seconds) in `/etc/default/grub` and run `sudo update-grub`.
    `GRUB_TIMEOUT_STYLE=hidden` hides the menu, though it is still shown when another system is detected.

- id: grub-hide-menu
  questions:
    - How do I hide the GRUB menu?
    - hide the grub menu
    - hide the grub menu for a faster start
    - boot straight into ubuntu without the menu
  answer: >-
    Set `GRUB_TIMEOUT_STYLE=hidden` and `GRUB_TIMEOUT=2` in `/etc/default/grub`, then run `sudo
    update-grub`; Esc or Shift still opens the menu. On a dual boot it keeps appearing unless you set
    `GRUB_DISABLE_OS_PROBER=true`, which drops the other system from it.

- id: grub-default
  questions:
    - How do I make Windows the default in GRUB?
    - change default os at boot
    - have grub remember my last choice
    - change the boot order of the grub entries
    - change which os starts first in my dual boot
    - make ubuntu the first choice in the boot menu
  answer: >-
    Set `GRUB_DEFAULT=saved` and `GRUB_SAVEDEFAULT=true` in `/etc/default/grub`, then run `sudo
    update-grub`. GRUB will start whichever entry you chose last; `GRUB_DEFAULT=0` undoes it.

- id: windows-missing-grub
  questions:
    - Windows is missing from the GRUB menu
    - can't boot windows after installing ubuntu
    - add windows to grub
    - "Warning: os-prober will not be executed to detect other bootable partitions"
  answer: >-
    Run `sudo nano /etc/default/grub`, add the line `GRUB_DISABLE_OS_PROBER=false`, save, and run `sudo
    update-grub`. If Windows still isn't found, the two systems may use different boot modes, so start it
    from the firmware's boot menu.

- id: windows-still-missing-grub
  questions:
    - Why is Windows still not in GRUB after enabling os-prober?
    - os-prober finds nothing
    - ran update-grub and still no windows
    - update-grub doesn't detect windows boot manager
  answer: >-
    Run `sudo apt install os-prober`, shut Windows down with Fast Startup off, and repeat `sudo
    update-grub`. GRUB cannot start a UEFI Windows from a legacy Ubuntu, or the reverse; `ls
    /sys/firmware/efi` fails in legacy mode. In that case use the firmware's boot menu, often F12.

- id: boots-straight-to-windows
  questions:
    - My computer boots straight into Windows
    - no option to choose ubuntu after installing
    - windows update removed grub
    - dual boot menu disappeared
    - installed ubuntu but I get no menu to choose an os
    - grub never appears after installing, it goes to windows
  answer: >-
    Open the firmware settings (often F2 or Del at startup) and move ubuntu above Windows Boot Manager in
    the boot order. If there is no ubuntu entry, repair GRUB from a live USB.

- id: repair-grub
  questions:
    - How do I reinstall GRUB?
    - fix broken bootloader from a live usb
    - how to use boot-repair
    - restore grub
  answer: >-
    If Ubuntu still boots on a UEFI machine, run `sudo grub-install` and `sudo update-grub`. Otherwise boot
    a live USB in the same mode, add the third-party Boot Repair with `sudo add-apt-repository
    ppa:yannubuntu/boot-repair` and `sudo apt install boot-repair`, and choose Recommended repair.

- id: grub-rescue
  questions:
    - I'm stuck at a grub rescue prompt
    - "error: no such partition. Entering rescue mode"
    - "error: unknown filesystem grub rescue>"
    - grub rescue after deleting a partition
    - "error: no such partition, then grub rescue"
    - unknown filesystem entering rescue mode
  answer: >-
    Use `ls` to find the partition holding `/boot/grub`, say `(hd0,gpt2)`. Enter `set
    prefix=(hd0,gpt2)/boot/grub`, `insmod normal` and `normal`, then reinstall GRUB once booted. If that
    partition was deleted, repair from a live USB.

- id: grub-symbol-not-found
  questions:
    - "error: symbol 'grub_calloc' not found"
    - grub says symbol not found after an update
    - "error: file '/boot/grub/i386-pc/normal.mod' not found"
    - "error: symbol 'grub_is_lockdown' not found"
  answer: >-
    The boot loader no longer matches its files in `/boot`, often because the computer starts from another
    disk's old GRUB. Try each disk in the firmware's boot menu, then reinstall GRUB with Boot Repair from a
    live USB.

- id: grub-prompt
  questions:
    - Minimal BASH-like line editing is supported
    - boots to a grub> command line
    - only get a grub shell instead of the menu
    - how do I boot from the grub prompt
    - Minimal BASH-like line editing is supported. For the first word, TAB lists possible command completions.
  answer: >-
    Type `normal` to get the menu. If that fails, find Ubuntu's partition with `ls` and enter `configfile
    (hd0,gpt2)/boot/grub/grub.cfg` with its name. Once booted, reinstall GRUB.

- id: no-bootable-device
  questions:
    - No bootable device found
    - Operating system not found after installing ubuntu
    - Reboot and select proper boot device
    - pc goes straight to the bios and won't start linux
  answer: >-
    In the firmware settings, check that the disk is listed, that ubuntu is first in the boot order, and
    that the mode (UEFI or legacy) matches the installation. If so, repair GRUB from a live USB.

- id: initramfs-prompt
  questions:
    - Ubuntu boots to an (initramfs) prompt
    - dropped into busybox shell
    - UNEXPECTED INCONSISTENCY; RUN fsck MANUALLY
    - The root filesystem requires a manual fsck
  answer: >-
    A repair can lose damaged files, so copy vital data from a live USB first if you can. Type `exit` to see
    which partition is named, run `fsck /dev/sdX2` with that name in its place, then `reboot`.

- id: root-device-missing
  questions:
    - ALERT! UUID does not exist. Dropping to a shell!
    - Gave up waiting for root file system device
    - boot can't find the root partition
    - uuid not found at startup
    - ALERT! UUID=xxxx-xxxx does not exist. Dropping to a shell!
  answer: >-
    Check that the firmware still sees the disk and that its storage mode hasn't changed from AHCI to RAID.
    Then try an older kernel; if that boots, run `sudo update-initramfs -u -k all` and `sudo update-grub`.

- id: emergency-mode
  questions:
    - You are in emergency mode
    - boot stops and says give root password for maintenance
    - won't start after I edited fstab
    - Dependency failed for Local File Systems
    - I rebooted and now I'm in emergency mode
    - emergency mode after editing fstab
    - added a drive to fstab and now it boots to emergency mode
    - You are in emergency mode. After logging in, type "journalctl -xb" to view system logs
  answer: >-
    Emergency mode usually means a bad line in `/etc/fstab`, or a missing disk. Press Enter for a shell, or give
    root's password if it has one, run `mount -o remount,rw /` and `nano /etc/fstab`, and put `#` before the
    line that you added, or the missing disk's line. Save with Ctrl+O and Enter, leave with Ctrl+X, then
    `reboot`. If you changed nothing, `journalctl -xb -p err` says why.

- id: emergency-root-locked
  questions:
    - Cannot open access to console, the root account is locked
    - emergency mode won't give me a shell
    - emergency mode wants a root password that I don't have
    - press enter to continue just loops in emergency mode
  answer: >-
    Boot a live USB, find Ubuntu's partition with `lsblk -f`, and run `sudo mount /dev/sdX2 /mnt` with its
    real name. Then run `sudo nano /mnt/etc/fstab`, put `#` before the line that you last added, save and
    reboot.

- id: kernel-panic
  questions:
    - "Kernel panic - not syncing: VFS: Unable to mount root fs"
    - kernel panic on boot
    - new kernel crashes at startup with caps lock blinking
    - "error: you need to load the kernel first"
  answer: >-
    Boot an older kernel from GRUB's Advanced options. Check for space with `df -h /boot`, then run `sudo
    dpkg --configure -a`, `sudo update-initramfs -c -k all` and `sudo update-grub`.

- id: boot-out-of-memory
  questions:
    - "GRUB says \"error: out of memory\" at boot"
    - "error: out of memory. Press any key to continue"
    - grub runs out of memory loading the initial ramdisk
    - stuck at Loading initial ramdisk
  answer: >-
    Boot an older kernel from Advanced options. GRUB may lack room for a large initramfs, so set
    `MODULES=dep` in `/etc/initramfs-tools/initramfs.conf` and `GRUB_GFXMODE=800x600` in
    `/etc/default/grub`. Then run `sudo update-initramfs -u` and `sudo update-grub`.

- id: recovery-mode
  questions:
    - How do I boot into recovery mode?
    - does ubuntu have a safe mode
    - get a root shell at boot
    - single user mode
  answer: >-
    Open GRUB with Esc or Shift at startup, choose Advanced options, then an entry marked recovery mode.
    Pick root for a shell, and run `mount -o remount,rw /` if the disk is read-only.

- id: chroot-live
  questions:
    - How do I chroot into my system from a live USB?
    - repair an installed system from the live cd
    - run apt on my broken install from outside
    - chroot steps
  answer: >-
    Mount the root partition, as in `sudo mount /dev/sda2 /mnt`, then run `for d in dev proc sys run; do
    sudo mount --rbind --make-rslave /$d /mnt/$d; done` and `sudo chroot /mnt`. Inside, `mount -a` adds the
    boot partitions.

- id: rescue-files-live
  questions:
    - How do I get my files off a computer that won't boot?
    - rescue data with a live usb
    - windows is dead, can ubuntu copy my documents
    - back up from a broken install
  answer: >-
    Boot an Ubuntu USB and choose Try Ubuntu. Open Files, click the internal disk (under Other Locations if
    it isn't in the sidebar), and copy what you need to an external drive.

- id: older-kernel
  questions:
    - How do I boot an older kernel?
    - latest kernel update broke things
    - go back to the previous kernel
    - choose a different kernel at startup
  answer: >-
    Open GRUB with Esc or Shift at startup, choose Advanced options for Ubuntu and pick the earlier version.
    It lasts one boot, and `uname -r` confirms which is running.

- id: kernel-version
  questions:
    - Which kernel am I running?
    - check kernel version
    - list installed kernels
    - what linux version is this
    - list the kernels I have installed
    - where are the kernel images stored
  answer: >-
    Run `uname -r` for the running kernel. `ls /boot/vmlinuz-*` lists all the installed ones.

- id: newer-kernel
  questions:
    - How do I get a newer kernel?
    - what is the hwe kernel
    - upgrade the kernel for new hardware
    - install the latest supported kernel
  answer: >-
    Run `sudo apt install linux-generic-hwe-24.04` (or `linux-generic-hwe-22.04`) and reboot. Desktop
    installs usually have this already, and the old kernel stays under GRUB's Advanced options.

- id: kernel-parameter
  questions:
    - How do I add a kernel boot parameter?
    - make a boot option permanent
    - edit the kernel command line
    - where do I put options like acpi or iommu in grub
  answer: >-
    Add the parameter inside the quotes of `GRUB_CMDLINE_LINUX_DEFAULT` in `/etc/default/grub`, run `sudo
    update-grub` and reboot. Check with `cat /proc/cmdline`. To test it once, press `e` in the GRUB menu
    instead. `nomodeset` turns graphics acceleration off, so keep it only until the driver works.

- id: kernel-parameter-remove
  questions:
    - How do I remove a kernel boot parameter?
    - undo nomodeset
    - take an option out of the kernel command line
    - a boot option that I added stops ubuntu from starting
  answer: >-
    Take it out of the `GRUB_CMDLINE_LINUX_DEFAULT` or `GRUB_CMDLINE_LINUX` line in `/etc/default/grub`, run
    `sudo update-grub`, reboot and check `cat /proc/cmdline`. If Ubuntu won't start, press `e` in GRUB,
    remove it from the `linux` line and press F10.

- id: load-module
  questions:
    - How do I load a kernel module?
    - modprobe usage
    - load a driver automatically at boot
    - load a module with modprobe
  answer: >-
    Run `sudo modprobe name` to load it, `sudo modprobe -r name` to unload it and `lsmod` to list them. To
    load it at every boot, add its name to `/etc/modules`.

- id: blacklist-module
  questions:
    - How do I blacklist a kernel module?
    - stop a driver from loading
    - disable nouveau
    - prevent a module loading at boot
  answer: >-
    Put a line such as `blacklist nouveau` in `/etc/modprobe.d/blacklist-local.conf`, run `sudo
    update-initramfs -u` and reboot. Remove the line and repeat to undo it.

- id: unblacklist-module
  questions:
    - How do I remove a module from the blacklist?
    - unblacklist a driver
    - allow a blacklisted module to load again
    - find where a module is blacklisted
  answer: >-
    Find the line with `grep -r NAME /etc/modprobe.d/` and put `#` in front of it. Then run `sudo
    update-initramfs -u` and reboot.

- id: kernel-headers
  questions:
    - How do I install the kernel headers?
    - Your kernel headers cannot be found
    - dkms driver won't build
    - need linux headers to compile a module
  answer: >-
    Run `sudo apt install build-essential dkms linux-headers-$(uname -r)`. Then `sudo dkms autoinstall`
    rebuilds registered drivers, and `dkms status` shows the result.

- id: secure-boot
  questions:
    - Do I need to disable Secure Boot for Ubuntu?
    - does ubuntu work with secure boot enabled
    - can I leave secure boot on for linux
  answer: >-
    Ubuntu works with Secure Boot on; only unsigned drivers and kernels are blocked. Check it with `mokutil
    --sb-state` and change it in the firmware settings, saving any Windows BitLocker key first.

- id: secure-boot-disable
  questions:
    - How do I disable Secure Boot?
    - disable secure boot
    - how to turn off secure boot
    - switch secure boot off in the bios
    - can I just turn secure boot off for my driver
  answer: >-
    If you use Windows BitLocker or Ubuntu's TPM-backed encryption, save the recovery key first, or you may be
    locked out of that disk. Run `systemctl reboot --firmware-setup`, which restarts at once, set Secure Boot to
    Disabled under Security or Boot, and save. Unsigned drivers then load, but startup is less protected against
    tampering.

- id: secure-boot-enable
  questions:
    - How do I enable Secure Boot?
    - enable secure boot
    - turn secure boot back on
    - switch on secure boot after installing ubuntu
  answer: >-
    Save any Windows BitLocker key, and check that Ubuntu boots in UEFI mode and has `shim-signed`
    installed. Run `systemctl reboot --firmware-setup`, which restarts at once, and enable Secure Boot
    there. Drivers such as VirtualBox's may then need their key enrolled.

- id: secure-boot-check
  questions:
    - How do I check whether Secure Boot is enabled?
    - is secure boot on
    - mokutil --sb-state
    - secure boot status
  answer: >-
    Run `mokutil --sb-state`. If it says that EFI variables are not supported, you booted in legacy mode,
    which has no Secure Boot.

- id: enroll-mok
  questions:
    - What is the blue Perform MOK management screen?
    - enroll mok after installing a driver
    - "modprobe: Key was rejected by service"
    - secure boot is blocking my module
  answer: >-
    Secure Boot needs you to approve the key that signs extra drivers: choose Enroll MOK and enter the
    password that you set. If you skipped it, run `sudo mokutil --import /var/lib/shim-signed/mok/MOK.der`
    and reboot.

- id: mok-missed
  questions:
    - What if I missed the Enroll MOK screen or forgot its password?
    - I chose continue boot instead of enroll mok
    - forgot my mok password
    - mok manager says password doesn't match
  answer: >-
    Run `sudo mokutil --import /var/lib/shim-signed/mok/MOK.der`, choose a new one-time password and reboot.
    Pick Enroll MOK, Continue and Yes, then type it; that screen uses a US keyboard layout and shows nothing
    as you type.

- id: uefi-or-bios
  questions:
    - Am I booting in UEFI or legacy mode?
    - check efi or bios
    - how can I tell if ubuntu was installed with uefi
    - is my system using csm
  answer: >-
    Run `ls /sys/firmware/efi`. If the folder exists you booted in UEFI mode; otherwise it is legacy BIOS.

- id: enter-firmware
  questions:
    - How do I get into the BIOS?
    - open uefi settings from ubuntu
    - boot is too fast to press the setup key
    - reboot into firmware setup
  answer: >-
    Save your work and run `systemctl reboot --firmware-setup`. You can also tap the setup key at power-on,
    usually F2, Del or F10.

- id: efi-boot-order
  questions:
    - How do I change the UEFI boot order from Ubuntu?
    - efibootmgr usage
    - list firmware boot entries
    - put ubuntu first in the firmware without opening the bios
  answer: >-
    Run `efibootmgr` to list the entries, then `sudo efibootmgr -o 0002,0001` with your numbers in the order
    wanted. Check it by running `efibootmgr` again.

- id: slow-boot
  questions:
    - Why does Ubuntu take so long to boot?
    - slow startup
    - speed up boot time
    - A start job is running for 1min 30s
  answer: >-
    Run `systemd-analyze blame` and `systemd-analyze critical-chain` to see what takes the time. A 90-second
    wait usually means that `/etc/fstab` names a disk or swap partition that no longer exists.

- id: show-boot-messages
  questions:
    - How do I see boot messages instead of the logo?
    - disable the splash screen
    - verbose boot
    - turn off plymouth
  answer: >-
    Press Esc while the logo is showing. To make it permanent, remove `quiet splash` from
    `/etc/default/grub` and run `sudo update-grub`.

- id: boot-to-text
  questions:
    - How do I boot to the command line without the GUI?
    - start in text mode
    - disable the graphical login
    - change runlevel to console only
  answer: >-
    Run `sudo systemctl set-default multi-user.target` and reboot. `sudo systemctl set-default
    graphical.target` brings the desktop back.

- id: boot-to-graphical
  questions:
    - How do I make Ubuntu boot to the desktop again?
    - boot to graphical mode
    - enable the graphical login
    - undo set-default multi-user.target
    - start the gui automatically at boot
  answer: >-
    Run `sudo systemctl set-default graphical.target` and reboot; `systemctl get-default` confirms it. A
    desktop must be installed, and Ubuntu Server has none by default.

- id: no-gui-at-boot
  questions:
    - Ubuntu boots to a terminal instead of the desktop
    - only get a tty login, no gui
    - how do I start the graphical interface from the console
    - X won't start
    - desktop is gone after removing packages
  answer: >-
    Log in and run `sudo systemctl start gdm3`. If it is missing, run `sudo apt install ubuntu-desktop`; if
    it fails, `journalctl -b -p err` says why. `sudo systemctl set-default graphical.target` starts it at
    boot.

- id: clean-files-message
  questions:
    - "Boot stops at /dev/sda2: clean, files, blocks"
    - stuck on recovering journal clean message
    - what does the clean files blocks line at startup mean
    - screen shows a clean blocks line and nothing else
    - "stuck at /dev/nvme0n1p2: clean, 212345/3055616 files, 3456789/12207104 blocks"
  answer: >-
    The "clean, files, blocks" line is a normal disk check; if boot stops there, the desktop failed to
    start. Press Ctrl+Alt+F3, log in and run `df -h /`, since a full disk or a broken graphics driver is the
    usual cause.

- id: acpi-errors
  questions:
    - "ACPI BIOS Error (bug): Could not resolve symbol"
    - acpi errors flash at boot
    - AE_NOT_FOUND messages on startup
    - should I worry about firmware bug warnings
  answer: >-
    If the computer starts and works normally, these firmware warnings are harmless. A BIOS update sometimes
    removes them. If boot hangs, the cause is usually something else, such as the graphics driver.

- id: login-loop
  questions:
    - I'm stuck in a login loop
    - after entering my password it goes back to the login screen
    - can't log in to the desktop, it just kicks me out
    - screen flashes and asks me to sign in again
  answer: >-
    Press Ctrl+Alt+F3, log in and check for a full disk with `df -h` and for errors with `journalctl -b -p
    err`. Also undo recent edits to `~/.profile`, and try the other session under the login screen's gear
    icon.

- id: login-password-rejected
  questions:
    - The login screen won't accept my password
    - Sorry, password authentication didn't work
    - my password is right but I can't sign in
    - correct password rejected at the lock screen
  answer: >-
    Click the eye icon to see what you are typing, and check Caps Lock, Num Lock and the keyboard layout. If
    it still fails, open a root shell in recovery mode and run `passwd alice` with your user name.

- id: auto-login
  questions:
    - How do I log in automatically?
    - skip the password at startup
    - boot straight to my desktop without signing in
    - enable auto login
  answer: >-
    Open Settings, then Users (under System on 24.04), click Unlock and switch Automatic Login on or off.
    With it on, anyone who starts the computer can see your files.

- id: auto-login-off
  questions:
    - How do I turn off automatic login?
    - turn off autologin
    - ask for my password at startup again
    - disable auto login in gdm
  answer: >-
    Open Settings, then Users (under System on 24.04), click Unlock and switch Automatic Login off. From a
    terminal, set `AutomaticLoginEnable=false` in `/etc/gdm3/custom.conf` and reboot.

- id: keyring-prompt
  questions:
    - Why does it keep asking to unlock the login keyring?
    - The login keyring did not get unlocked when you logged into your computer
    - keyring password popup every boot
    - change the default keyring password
  answer: >-
    The keyring prompt appears with automatic login, or when the keyring's password differs from your login
    password. Turn off automatic login, or open Passwords and Keys, right-click Login and change its
    password to match.

- id: virtual-console
  questions:
    - How do I switch to a text console?
    - get to a tty
    - I pressed ctrl alt f3, how do I get back to the desktop
    - leave the full screen black terminal
  answer: >-
    Press Ctrl+Alt+F3 for a text console. Ctrl+Alt+F2 usually returns to your desktop, and Ctrl+Alt+F1 to
    the login screen.

- id: oh-no-screen
  questions:
    - Oh no! Something has gone wrong
    - A problem has occurred and the system can't recover
    - white screen with a sad computer after upgrading
    - gnome crashes right at login
  answer: >-
    Press Ctrl+Alt+F3, log in, and finish any interrupted update with `sudo dpkg --configure -a` and `sudo
    apt full-upgrade`. If it persists, run `gsettings set org.gnome.shell disable-user-extensions true` and
    reboot.

- id: change-display-manager
  questions:
    - How do I switch between gdm and lightdm?
    - change the login manager
    - use sddm as the display manager
    - login screen changed after installing kde
  answer: >-
    Run `sudo dpkg-reconfigure gdm3`, pick one of the installed display managers and reboot.

- id: restart-desktop
  questions:
    - How do I restart the desktop without rebooting?
    - restart x server
    - reload gnome shell
    - restart gdm
    - how to restart X or gdm
    - ctrl alt backspace does nothing
  answer: >-
    Logging out or `sudo systemctl restart gdm3` restarts it, but closes all your apps and loses unsaved
    work. On Xorg only, Alt+F2, then `r` and Enter reloads the shell and keeps them open.

- id: log-out
  questions:
    - How do I log out?
    - sign out from the terminal
    - switch to another user on the desktop
    - where is the logout button
  answer: >-
    Open the menu at the top right, click the power button or Power Off / Log Out, and choose Log Out or
    Switch User. From a terminal, run `gnome-session-quit`.

- id: dual-boot-clock
  questions:
    - The time is wrong in Windows after using Ubuntu
    - dual boot clock off by hours
    - clock changes every time I switch systems
    - windows and linux disagree about the time
  answer: >-
    Windows keeps the hardware clock in local time and Ubuntu keeps it in UTC. In Ubuntu, run `timedatectl
    set-local-rtc 1` to match Windows; `0` undoes it.

- id: shutdown-hangs
  questions:
    - Ubuntu hangs when shutting down
    - computer won't power off
    - A stop job is running
    - reboot takes forever
    - A stop job is running for Session 2 of user
    - A stop job is running for User Manager for UID 1000
  answer: >-
    Press Esc during shutdown to see what it is waiting for; a stuck service usually times out in 90
    seconds. After the next start, `journalctl -b -1 -e` shows the last messages.

- id: shutdown-timeout
  questions:
    - How do I shorten the 90-second wait at shutdown?
    - reduce the stop job timeout
    - DefaultTimeoutStopSec
    - make systemd give up sooner when powering off
  answer: >-
    A short timeout can lose data, by killing a database or virtual machine before it has saved. Set
    `DefaultTimeoutStopSec=30s` in `/etc/systemd/system.conf` and reboot. It is better to fix the service
    that `journalctl -b -1 -e` shows hanging.

- id: grub-trouble
  questions:
    - Can someone help with a GRUB problem?
    - my grub is messed up
    - bootloader is broken and won't load anything
    - anyone here know about grub2
    - stuck at grub loading
  answer: >-
    If Ubuntu still starts, run `sudo update-grub`; if not, reinstall GRUB from a live USB with Boot Repair.
    What exactly is on the screen, and what changed just before, such as partitions or a Windows install?

- id: grub-numbered-error
  questions:
    - How do I fix GRUB error 17?
    - grub error 15 file not found
    - error 21 or error 22 at boot after changing drives
    - grub loading please wait error 2
    - stage 1.5 error 18
  answer: >-
    Old GRUB can't find or read its partition, usually after partitions or the disk order changed. Check the
    BIOS disk order, then reinstall GRUB from a live CD. Current GRUB shows a rescue prompt instead.

- id: grub-menu-lst
  questions:
    - Where is menu.lst?
    - /boot/grub/menu.lst doesn't exist
    - which file holds the grub2 settings
    - what replaced grub.conf
    - how do I edit the boot menu
  answer: >-
    GRUB 2 has no `menu.lst`: edit `/etc/default/grub` with `sudo nano`, then run `sudo update-grub`. That
    generates `/boot/grub/grub.cfg`; your own entries go in `/etc/grub.d/40_custom`.

- id: grub-cfg-edit
  questions:
    - Why can't I save changes to grub.cfg?
    - permission denied editing the grub config
    - my grub edits vanish after each kernel update
    - changed /etc/default/grub but nothing happened
  answer: >-
    `grub.cfg` is generated, so edit the source with `sudo nano /etc/default/grub` and then run `sudo
    update-grub`. Files in `/etc/default/grub.d` can override your settings.

- id: grub-edit-defaults
  questions:
    - How do I edit /etc/default/grub?
    - open the grub settings file as root
    - /etc/default/grub is read-only
    - how do I save and apply my grub changes
  answer: >-
    Keep a copy with `sudo cp /etc/default/grub ~/grub.bak`, then run `sudo nano /etc/default/grub`. Save
    with Ctrl+O and Enter, and leave with Ctrl+X. Run `sudo update-grub`, and reboot if it shows no error.

- id: grub-defaults-reset
  questions:
    - How do I reset GRUB's settings to the defaults?
    - restore the original /etc/default/grub
    - update-grub gives a syntax error after my edit
    - "/etc/default/grub: Syntax error: EOF in backquote substitution"
  answer: >-
    `sudo cp /usr/share/grub/default/grub /etc/default/grub` overwrites your GRUB settings with the stock
    ones, so keep a copy first; then run `sudo update-grub`. After a syntax error, it may be enough to fix a
    missing quote, or a space beside `=`.

- id: update-grub-about
  questions:
    - What does update-grub do?
    - update-grub or update-grub2
    - make grub rescan and rebuild its menu
    - remove a deleted os from the boot list
    - grub-install vs update-grub
  answer: >-
    `sudo update-grub` rebuilds the menu from the kernels and systems that it finds, dropping those that are
    gone; `update-grub2` is the same command. `grub-install` writes the boot loader itself.

- id: grub-many-entries
  questions:
    - Why is Ubuntu listed several times in GRUB?
    - boot menu gets longer after every update
    - duplicate ubuntu entries at startup
    - clean the extra kernels out of the grub list
  answer: >-
    Each Ubuntu entry is an installed kernel or its recovery mode. `sudo apt autoremove --purge` removes old
    ones and updates the menu, keeping a spare in case a new kernel fails; read its list before you confirm.

- id: grub-custom-entry
  questions:
    - How do I add a custom GRUB entry?
    - write my own menuentry
    - chainload another bootloader from grub
    - manually add a partition to the boot menu
    - example windows stanza for grub
  answer: >-
    Add a `menuentry` block to `/etc/grub.d/40_custom` and run `sudo update-grub`; copy one from
    `/boot/grub/grub.cfg` as a model. Use `chainloader` for Windows, or `configfile` for another GRUB.

- id: grub-other-linux
  questions:
    - Why doesn't GRUB list my other Linux installation?
    - update-grub misses debian on my second disk
    - make grub detect systems on all drives
    - installed another distro and ubuntu isn't in its menu
  answer: >-
    Mount the other system's partition, set `GRUB_DISABLE_OS_PROBER=false` in `/etc/default/grub` and run
    `sudo update-grub`, in the system that controls booting. `sudo os-prober` shows what it can find.

- id: grub-hide-entries
  questions:
    - How do I hide entries in the GRUB menu?
    - remove recovery mode and memtest from the boot list
    - stop grub showing other operating systems
    - only want ubuntu and windows in grub
  answer: >-
    Set `GRUB_DISABLE_RECOVERY=true` or `GRUB_DISABLE_OS_PROBER=true` in `/etc/default/grub`, then run `sudo
    update-grub`. For memtest, first run `sudo chmod -x /etc/grub.d/20_memtest86+`.

- id: grub-gui
  questions:
    - Is there a graphical tool to configure GRUB?
    - grub customizer
    - startupmanager replacement
    - gui to reorder or rename boot menu entries
  answer: >-
    The third-party Grub Customizer, from its PPA, does this, but it rewrites GRUB's scripts and can
    complicate upgrades. For the default entry or timeout, editing `/etc/default/grub` is safer.

- id: grub-theme
  questions:
    - How do I change the GRUB background?
    - splash image for the boot menu
    - install a grub theme
    - make the bootloader look nicer, like burg
  answer: >-
    Set `GRUB_BACKGROUND="/boot/grub/picture.png"` in `/etc/default/grub` and run `sudo update-grub`. For a
    full theme, point `GRUB_THEME` at its `theme.txt`.

- id: grub-resolution
  questions:
    - How do I change the GRUB and console resolution?
    - vga= boot option no longer works
    - monitor says out of range at the grub menu
    - widescreen framebuffer for the tty
    - boot menu text is tiny
  answer: >-
    Set `GRUB_GFXMODE=1024x768` and `GRUB_GFXPAYLOAD_LINUX=keep` in `/etc/default/grub`, then run `sudo
    update-grub`; these replace `vga=`. `videoinfo` at the GRUB prompt lists modes, and
    `GRUB_TERMINAL=console` forces plain text.

- id: grub-waits
  questions:
    - Why does GRUB wait instead of booting automatically?
    - server sits at the boot menu until I press enter
    - grub ignores my timeout and counts 30 seconds
    - no countdown after a power cut
  answer: >-
    GRUB waits after a failed boot, and on some LVM setups. Add `GRUB_RECORDFAIL_TIMEOUT=5` to
    `/etc/default/grub` and run `sudo update-grub`.

- id: grub-disk-names
  questions:
    - How does GRUB name disks and partitions?
    - what is sda1 in (hd0,0) notation
    - is sda4 hd0,3
    - meaning of (hd0,gpt2)
  answer: >-
    Disks count from 0, and in GRUB 2 partitions count from 1, so `/dev/sda1` is usually `(hd0,1)`. Old GRUB
    with `menu.lst` counted both from 0, making it `(hd0,0)`.

- id: grub-default-kernel
  questions:
    - How do I make a particular kernel the default?
    - always boot the older kernel version
    - keeps starting the wrong kernel
    - new kernels shift my default grub entry
  answer: >-
    Set `GRUB_DEFAULT=saved` and `GRUB_SAVEDEFAULT=true` in `/etc/default/grub`, run `sudo update-grub`, and
    pick it once under Advanced options. GRUB remembers the entry itself rather than its position.

- id: grub-boot-once
  questions:
    - How do I reboot into another system just once?
    - choose the next boot entry over ssh
    - grub-reboot into windows
    - restart to a different disk without entering the bios
  answer: >-
    Run `sudo grub-reboot 'entry title'` with the exact title from `/boot/grub/grub.cfg`, then reboot. On
    UEFI, `sudo efibootmgr -n 0001` picks a firmware entry for the next start only.

- id: grub-where-installed
  questions:
    - How do I find out where GRUB is installed?
    - which disk has my bootloader
    - am I using grub legacy or grub 2
    - which drive does the pc boot from
  answer: >-
    On UEFI, run `efibootmgr -v` and `findmnt /boot/efi`. On legacy BIOS, `sudo debconf-show grub-pc` lists
    the install disks. `grub-install --version` shows the version; 0.97 is the old GRUB.

- id: grub-other-disk
  questions:
    - How do I install GRUB on a different disk?
    - move the bootloader to my second drive
    - put grub on both raid disks
    - switch from lilo to grub
    - write grub to the mbr by hand
  answer: >-
    On legacy BIOS, run `sudo grub-install /dev/sdX` with the whole disk, which overwrites its boot code,
    then `sudo update-grub`. On UEFI, mount that disk's EFI partition at `/boot/efi` first.

- id: grub-canonical-path
  questions:
    - Why does update-grub fail from the live USB?
    - failed to get canonical path of /cow
    - grub-probe cannot find a device for / is /dev mounted
    - regenerate grub.cfg from a live cd
    - grub-install cannot find EFI directory
  answer: >-
    Run GRUB's commands inside your installed system. Mount its root partition at `/mnt`, then run `for d in
    dev proc sys run; do sudo mount --rbind --make-rslave /$d /mnt/$d; done`; `--rbind` includes the EFI
    variables. Run `sudo chroot /mnt`, `mount -a`, `grub-install` (adding the disk on legacy BIOS) and
    `update-grub`.

- id: grub-efi-variables
  questions:
    - "grub-install: warning: EFI variables are not supported on this system"
    - EFI variables cannot be set on this system
    - efibootmgr doesn't work in a chroot
    - how do I mount efivars
  answer: >-
    Inside a chroot, run `mount -t efivarfs efivarfs /sys/firmware/efi/efivars` and repeat the command. If
    `/sys/firmware/efi` is missing outside the chroot too, you booted in legacy mode, so restart from the
    stick's UEFI entry.

- id: grub-out-of-disk
  questions:
    - "What does \"error: hd0 out of disk\" mean?"
    - attempt to read or write outside of disk hd0
    - "grub error: you need to load the kernel first"
    - grub says cannot read the linux header
  answer: >-
    GRUB can't read its files, because the disk is damaged or an old BIOS can't reach that far into it. Try
    an older kernel, then check the disk from a live USB; a small `/boot` at the start helps old machines.

- id: grub-password
  questions:
    - How do I protect GRUB with a password?
    - stop people using recovery mode to get root
    - lock editing of boot entries
    - grub superuser setup
  answer: >-
    Make a hash with `grub-mkpasswd-pbkdf2`, add `set superusers` and `password_pbkdf2` lines to
    `/etc/grub.d/40_custom`, and run `sudo update-grub`. Entries then need the password unless marked
    `--unrestricted`. Only encryption protects against a live USB.

- id: grub-keyboard
  questions:
    - Why doesn't my keyboard work in GRUB?
    - can't select anything in the boot menu
    - usb keyboard dead until the os loads
    - arrow keys ignored at the bootloader
  answer: >-
    Turn on Legacy USB support and turn off Fast Boot in the firmware settings. Use a wired keyboard in a
    USB 2 port, since Bluetooth ones don't work that early.

- id: boot-repair-about
  questions:
    - What is Boot Repair?
    - tool that fixes the bootloader automatically
    - how do I get a boot info report
    - what is super grub disk
    - make a rescue floppy or usb that boots my install
  answer: >-
    Boot Repair is a third-party tool that reinstalls GRUB from a live USB and can write a diagnostic
    report; see help.ubuntu.com/community/Boot-Repair. Super Grub2 Disk instead boots an installed system
    whose loader is broken.

- id: efi-remove-entry
  questions:
    - How do I remove an old UEFI boot entry?
    - ubuntu still in the bios boot list after deleting it
    - stale efi entries
    - clean up the firmware boot menu
  answer: >-
    `sudo efibootmgr -b 0003 -B` deletes entry 0003, so check the number with `efibootmgr` first. If it
    comes back, also remove that system's folder under `EFI` on the EFI partition.

- id: secure-boot-violation
  questions:
    - What does Secure Boot violation mean at startup?
    - verifying shim SBAT data failed
    - bad shim signature when booting
    - verification failed 0x1A security violation
  answer: >-
    The boot loader or kernel is unsigned or has been revoked. Use a current ISO, or turn off Secure Boot
    (save any BitLocker key first), boot, install all updates and turn it back on.

- id: boot-flag
  questions:
    - Which partition needs the boot flag?
    - should root or /boot be marked bootable
    - does linux need an active partition
    - I changed the bootable flag in gparted
  answer: >-
    GRUB ignores the boot flag, so on an MBR disk leave it on the Windows system partition; some BIOSes just
    want one partition flagged. On GPT it belongs only on the EFI partition.

- id: wont-boot-after-update
  questions:
    - Why won't Ubuntu boot after an update?
    - new kernel freezes but the previous one works
    - upgraded last night and now it hangs at startup
    - pc reboots right after grub since the upgrade
    - latest kernel doesn't start
  answer: >-
    Pick the previous kernel under Advanced options in GRUB. Once in, run `sudo dpkg --configure -a` and
    `sudo apt full-upgrade`, and check `dkms status` for drivers that failed to build. Where does it stop?

- id: wont-boot-power-loss
  questions:
    - Why won't Ubuntu start after a power cut?
    - battery died and now it doesn't boot
    - held the power button and the filesystem has errors
    - unexpected inconsistency run fsck manually
  answer: >-
    The filesystem probably needs a repair, which can lose damaged files, so copy vital data first. Boot a
    live USB, find the partition with `lsblk -f` and run `sudo fsck -f /dev/sdX1` while it is unmounted.

- id: boot-after-clone
  questions:
    - Why won't my copied system boot?
    - rsynced to a new ssd and grub has the old uuid
    - cloned drive isn't bootable
    - moved my root partition and now it won't start
  answer: >-
    The copy needs its own boot loader and UUIDs. Chroot into it from a live USB, correct `/etc/fstab` using
    `blkid`, then run `grub-install`, `update-grub` and `update-initramfs -u`.

- id: boot-new-hardware
  questions:
    - Will Ubuntu still boot if I change the motherboard?
    - move my hard drive into a different computer
    - is an install tied to the hardware
    - do I have to reinstall after a cpu or ram upgrade
  answer: >-
    Ubuntu usually starts on new hardware, since hardware is detected at every boot. Keep the same boot mode
    (UEFI or legacy), and remove proprietary graphics drivers if the card changes. You may need to reinstall
    GRUB.

- id: boot-options-hardware
  questions:
    - Which boot options help with problem hardware?
    - how do I boot with acpi=off
    - what do noapic and nolapic do
    - kernel parameter to disable acpi
    - apic error on cpu0
  answer: >-
    Press `e` in GRUB and add one to the `linux` line: `nomodeset` for graphics, or `noapic` or `acpi=off`
    for early hangs. The last disables power management, so use it only as a test, and try a BIOS update.

- id: nomodeset-about
  questions:
    - What does nomodeset do?
    - make nomodeset permanent
    - which grub line do I add nomodeset to
    - system only boots through recovery mode and resume
  answer: >-
    `nomodeset` turns off the kernel's graphics drivers, giving a basic, slow display, as recovery mode
    does. To keep it, add it to `GRUB_CMDLINE_LINUX_DEFAULT` in `/etc/default/grub` and run `sudo
    update-grub`; the real fix is the right graphics driver.

- id: kernel-panic-general
  questions:
    - How do I troubleshoot a kernel panic?
    - machine panics with caps lock blinking
    - where is a kernel crash logged
    - "not syncing: attempted to kill init"
    - random kernel oops
  answer: >-
    Photograph the screen, since panics rarely reach the logs, then try an older kernel and test the memory.
    `journalctl -k -b -1` shows what came before. What does the panic say, and is it at boot or at random?

- id: kernel-per-release
  questions:
    - Which kernel does each Ubuntu release use?
    - what kernel ships with 24.04
    - current ubuntu kernel version
    - find a release's kernel without booting it
  answer: >-
    22.04 came with 5.15 and 24.04 with 6.8; the hardware enablement (HWE) packages bring newer ones from
    later releases. `apt policy linux-generic` shows yours, and the `.manifest` file beside each ISO lists
    its kernel.

- id: boot-partition-full
  questions:
    - What do I do when /boot is full?
    - no space left on /boot and apt is stuck
    - can I delete old vmlinuz and initrd files
    - update-initramfs fails because boot is at 100%
    - /boot is full
    - The volume "boot" has only 0 bytes disk space remaining
  answer: >-
    Run `sudo apt autoremove --purge` to delete old kernels. If apt is stuck, remove one with `sudo dpkg
    --purge` and its `linux-image` and `linux-modules` packages, never the one in `uname -r`, then run `sudo
    apt -f install`.

- id: initramfs-about
  questions:
    - What is the initramfs?
    - how do I rebuild initrd
    - what is busybox doing during boot
    - add a driver to the initial ramdisk
  answer: >-
    The initramfs is a small early system that loads drivers and mounts your root filesystem, falling back
    to a BusyBox shell on failure. List extra modules in `/etc/initramfs-tools/modules` and rebuild with
    `sudo update-initramfs -u`.

- id: boot-wait-network
  questions:
    - Why does boot wait two minutes for the network?
    - waiting for network configuration at startup
    - systemd-networkd-wait-online slows booting
  answer: >-
    An interface is configured but not connected. Add `optional: true` under it in your file in
    `/etc/netplan`, or remove it there. On old releases, remove its `auto` line from
    `/etc/network/interfaces`.

- id: boot-wait-disk
  questions:
    - Why does boot wait for a disk that isn't there?
    - press S to skip mounting or M for manual recovery
    - disk drive for cryptswap1 is not ready yet
    - a start job is running for dev-disk-by-uuid
  answer: >-
    A line in `/etc/fstab` or `/etc/crypttab` names a partition that is missing or has a new UUID. Compare
    them with `sudo blkid`, then correct the line, comment it out or add `nofail`.

- id: boot-resume-device
  questions:
    - What does "Gave up waiting for suspend/resume device" mean?
    - boot hangs trying to resume from hibernation
    - skip the hibernate image at startup
    - slow start since I changed the swap partition
  answer: >-
    Add `noresume` to the `linux` line in GRUB to boot once, which discards any hibernated session. Then put
    the right swap UUID, or `RESUME=none`, in `/etc/initramfs-tools/conf.d/resume` and run `sudo
    update-initramfs -u`.

- id: boot-splash
  questions:
    - How do I change or restore the boot splash?
    - no ubuntu logo at startup, just blank until login
    - pick another plymouth theme
    - custom usplash loading screen
  answer: >-
    Check that `quiet splash` is in `/etc/default/grub`. To change the theme, install a `plymouth-theme`
    package, then run `sudo update-alternatives --config default.plymouth` and `sudo update-initramfs -u`.

- id: boot-log
  questions:
    - Where can I read the messages from booting?
    - errors flash past at startup too quickly
    - which log shows boot and fstab mount failures
    - ubuntu only sometimes fails to start, what do I look at
  answer: >-
    Run `journalctl -b` for this boot, or `journalctl -b -1` for the one before; add `-p err` for errors
    only. `systemctl --failed` lists what did not start.

- id: login-trouble
  questions:
    - Why can't I log in to Ubuntu?
    - unable to get into my account at the greeter
    - graphical login doesn't work
    - problem logging in since I rebooted
  answer: >-
    Press Ctrl+Alt+F3 and try there: if that works, the desktop session is at fault rather than your
    password. Does it reject the password, return to the login screen or freeze?

- id: login-screen-missing
  questions:
    - Why doesn't the login box appear?
    - only a purple background with no user list
    - gdm shows wallpaper and a cursor but no prompt
    - login screen is frozen
  answer: >-
    Press Ctrl+Alt+F3, log in, and run `df -h /`, `sudo dpkg --configure -a` and `sudo systemctl restart
    gdm3`. If that doesn't help, set `WaylandEnable=false` in `/etc/gdm3/custom.conf` and reboot.

- id: login-empty-desktop
  questions:
    - Why does the desktop hang after I log in?
    - black screen with a mouse pointer after entering my password
    - session locks up right after login
    - xfce or gnome won't load past the login
  answer: >-
    From Ctrl+Alt+F3, create a test account with `sudo adduser test` and log in as that. If it works, the
    cause is in your settings, such as extensions or `~/.config/autostart`; if not, suspect the graphics
    driver.

- id: xauthority-owner
  questions:
    - How do I fix "Could not update ICEauthority file"?
    - can't log in after running sudo startx
    - .Xauthority is owned by root
    - your session lasted less than 10 seconds
  answer: >-
    Press Ctrl+Alt+F3, log in and run `sudo chown $USER: ~ ~/.Xauthority ~/.ICEauthority`; a missing file is
    fine. Check for a full disk too, and avoid starting graphical programs with `sudo`.

- id: login-hide-users
  questions:
    - How do I hide the user list on the login screen?
    - make gdm ask for a typed username
    - remove one account from the greeter
    - don't show names at login
  answer: >-
    Set `disable-user-list=true` in `/etc/gdm3/greeter.dconf-defaults` and reboot. To hide one account, set
    `SystemAccount=true` in its file under `/var/lib/AccountsService/users`.

- id: which-display-manager
  questions:
    - Which login manager does Ubuntu use?
    - am I on gdm or lightdm
    - default display manager in kubuntu and xubuntu
    - what is a display manager
  answer: >-
    The display manager is the program behind the login screen: GDM on Ubuntu, LightDM on Xubuntu, and SDDM
    on Kubuntu and Lubuntu. `cat /etc/X11/default-display-manager` shows yours.

- id: console-autologin
  questions:
    - How do I log in automatically on the console?
    - autologin on tty1 without a display manager
    - run startx by itself at boot
    - skip the text login prompt
  answer: >-
    Run `sudo systemctl edit getty@tty1` and under `[Service]` add an empty `ExecStart=`, then
    `ExecStart=-/sbin/agetty --autologin alice %I $TERM`. To start X too, call `startx` from `~/.profile`
    when on tty1.

- id: shutdown-no-poweroff
  questions:
    - Why doesn't the computer power off after shutdown?
    - says system halted but stays on
    - shut down just returns to the login screen
    - it restarts instead of turning off
  answer: >-
    Try `sudo systemctl poweroff`; if that works, the fault is in the desktop session. If not, remove any
    `acpi=off` boot option, turn off wake-on-LAN and update the BIOS.

- id: repair-from-live
  questions:
    - How do I edit a file on a system that won't boot?
    - fix my installed ubuntu from the live cd
    - booted live but my own files aren't there
    - is there a repair install option
  answer: >-
    In the live session, find your partition with `lsblk -f`, run `sudo mount /dev/sdX1 /mnt` and edit under
    there, as in `sudo nano /mnt/etc/fstab`. To run `apt` or repair GRUB, chroot into it.

- id: recovery-next-steps
  questions:
    - What do I do once I am in recovery mode?
    - stuck in the recovery console
    - no network in the recovery root shell
    - how do I leave the recovery menu
  answer: >-
    Choose network to get online with a writable disk, dpkg to repair packages, or root for a shell. Type
    `exit` and choose resume, or reboot, to leave. What are you trying to fix?

- id: lilo
  questions:
    - Can I use LILO or another boot loader instead of GRUB?
    - reinstall lilo in the mbr
    - does lilo need updating for a new kernel
    - syslinux, refind or systemd-boot versus grub
  answer: >-
    Ubuntu uses GRUB, though `refind` and `systemd-boot` work on UEFI and `extlinux` on BIOS. LILO is
    obsolete; where it survives, run `sudo lilo` after every kernel or configuration change to rewrite it.

- id: windows-boot-menu
  questions:
    - Can I start Ubuntu from the Windows boot manager?
    - add linux to the windows boot menu
    - easybcd entry for ubuntu
    - chainload grub from bcd
  answer: >-
    On UEFI computers the Windows boot manager can't reliably start Linux, so use GRUB, the firmware's boot
    menu or rEFInd. On legacy BIOS systems, EasyBCD can add an entry.

- id: grub-rename
  questions:
    - How do I rename Ubuntu's entry in GRUB?
    - boot menu says ubuntu though I run xubuntu
    - tell two ubuntu installs apart in grub
    - change grub menu titles
  answer: >-
    Add an entry with your own title to `/etc/grub.d/40_custom` and run `sudo update-grub`. Setting
    `GRUB_DISTRIBUTOR="My name"` in `/etc/default/grub` renames the standard entries, but on UEFI it also
    changes the boot folder's name, which can break booting.

- id: grub-packages
  questions:
    - Which packages and files make up GRUB 2?
    - grub-pc or grub-efi
    - what are all the .mod files under /boot/grub
    - grub stage1 and stage2 are missing
  answer: >-
    GRUB 2, the default since 9.10, comes from `grub-efi-amd64` on UEFI or `grub-pc` on BIOS. Its settings
    are in `/etc/default/grub`. The hundreds of modules under `/boot/grub` are normal, and replace the old
    stage files.

- id: grub-update-prompt
  questions:
    - Which disk do I choose when an update asks where to install GRUB?
    - configuring grub-pc dialog during apt upgrade
    - grub install devices question on a vps
    - continue without installing grub
  answer: >-
    Choose the whole disk that you boot from, such as `/dev/sda` or `/dev/vda`, not a partition; Space ticks
    it. A container-based VPS needs no GRUB. `sudo dpkg-reconfigure grub-pc` asks again.

- id: boot-hangs-with-drive
  questions:
    - Why won't my computer boot with another drive plugged in?
    - pc freezes at the bios logo when a usb stick is inserted
    - added a second disk and now it won't start
    - only boots with the external drive unplugged
  answer: >-
    The firmware is probably trying to boot from that drive, so unplug it and put your system disk first in
    the boot order. If it freezes even before setup, try another port or a BIOS update.

- id: boot-on-battery
  questions:
    - Why does my laptop boot only when plugged in?
    - ubuntu hangs at startup on battery power
    - desktop freezes unless the charger is connected
    - black screen when booting unplugged
  answer: >-
    A power-saving setting is the usual cause. Boot on mains, disable `tlp` or `laptop-mode-tools` if
    installed, and update the BIOS. What does `journalctl -b -1 -p err` show after a failed start?

- id: boot-failed-line
  questions:
    - Should I worry about a FAILED message during boot?
    - red failed line at startup but everything works
    - error scrolls past while booting
    - failed to start load kernel modules
  answer: >-
    A FAILED line at boot is usually harmless if everything works; it often concerns hardware or a module
    that you don't have. `systemctl --failed` lists what failed, and `journalctl -b -p err` says why.

- id: boot-fast-startup
  questions:
    - How do I turn off Windows Fast Startup?
    - hardware fails in ubuntu after shutting down windows
    - should I disable fast boot for dual booting
    - wifi only works in linux if I restart from windows
  answer: >-
    In Windows, run `powercfg /h off` in an administrator prompt, which also turns off hibernation, then
    shut down. Fast Startup leaves disks and some devices half hibernated.

- id: boot-bitlocker-key
  questions:
    - Why does Windows ask for a BitLocker key since I installed Ubuntu?
    - bitlocker recovery screen when booting through grub
    - recovery key needed after changing secure boot
    - dual boot triggers bitlocker every time
  answer: >-
    BitLocker noticed that the boot path changed. Enter the recovery key, usually saved in your Microsoft
    account, and then start Windows from the firmware's boot menu instead of GRUB.

- id: boot-load-kernel-first
  questions:
    - What does "you need to load the kernel first" mean?
    - grub error vmlinuz not found
    - bad shim signature when choosing a kernel
    - grub can't load the selected kernel
  answer: >-
    GRUB couldn't load that kernel; the line above says why. Boot an older one under Advanced options and
    run `sudo update-grub`. "Bad shim signature" means that Secure Boot refused an unsigned kernel.

- id: tty-count
  questions:
    - How do I reduce the number of text consoles?
    - disable extra ttys to save memory
    - remove getty processes
    - add more virtual terminals
  answer: >-
    Set `NAutoVTs=` in `/etc/systemd/logind.conf` and reboot. Consoles now start only when you switch to
    them, so removing them saves almost nothing.
