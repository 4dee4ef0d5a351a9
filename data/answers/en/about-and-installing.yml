- id: what-is-ubuntu
  questions:
    - What is Ubuntu?
    - explain ubuntu to a beginner
    - Is Ubuntu the same thing as Linux?
    - who makes this operating system
  answer: >-
    Ubuntu is a free operating system built on the Linux kernel and Debian, published by Canonical. It comes
    as a desktop and a server edition, with a new release every six months.

- id: ubuntu-cost
  questions:
    - Is Ubuntu free?
    - do i have to pay for ubuntu
    - Can my company use Ubuntu without buying a licence?
    - do I need a product key
  answer: >-
    Ubuntu is free to download and use, at home or at work, with no product key. The optional Ubuntu Pro is
    free for personal use on five machines, and businesses pay for it.

- id: ubuntu-version
  questions:
    - How do I find out which version of Ubuntu I have?
    - check ubuntu version
    - what release am I running
    - command to show the OS version and codename
    - am i on 22.04 or 24.04
  answer: >-
    Run `lsb_release -a` to see the release number and codename. On the desktop it is also in Settings,
    under About (System, then About, on 24.04).

- id: lsb-release-messages
  questions:
    - No LSB modules are available.
    - "lsb_release: command not found"
    - check the ubuntu version without lsb_release
    - what is /etc/os-release
  answer: >-
    Run `cat /etc/os-release`, which shows the version on any Ubuntu, even in a container. "No LSB modules
    are available" is a harmless notice, and the `lsb_release` command comes from the `lsb-release` package.

- id: what-is-lts
  questions:
    - What does LTS mean?
    - lts vs normal release
    - Which version of Ubuntu should I install?
    - should I use the newest release or the long term one
  answer: >-
    LTS means long-term support: these releases come every second April and get five years of security
    updates, while the ones between get nine months. Most people should install the newest LTS.

- id: support-period
  questions:
    - How long is my Ubuntu release supported?
    - when is 22.04 end of life
    - Until when does 24.04 get security updates?
    - is my version still supported or EOL
  answer: >-
    An LTS release gets five years of standard updates: 22.04 until spring 2027 and 24.04 until spring 2029.
    Ubuntu Pro extends that to ten years; other releases get nine months.

- id: release-schedule
  questions:
    - When does the next Ubuntu come out?
    - how often are new versions released
    - What do the version numbers mean?
    - ubuntu release cycle
  answer: >-
    A new Ubuntu comes out every April and October, and its number is the year and month, so 24.04 is from
    April 2024. The April release of each even year is an LTS.

- id: release-codenames
  questions:
    - What are jammy and noble?
    - codename of 24.04
    - Which version is Jammy Jellyfish?
    - ubuntu release names
  answer: >-
    Each release has a codename: focal is 20.04, jammy is 22.04, noble is 24.04 and resolute is 26.04.
    `lsb_release -cs` prints yours.

- id: ubuntu-flavours
  questions:
    - What is the difference between Ubuntu, Kubuntu and Xubuntu?
    - ubuntu or kubuntu
    - Which flavour should I pick?
    - what are the official ubuntu flavors
  answer: >-
    The flavours share the same base and packages but have different desktops: Ubuntu uses GNOME, Kubuntu
    uses KDE Plasma, Xubuntu uses Xfce and Lubuntu uses LXQt. Try each from a live USB to see which you
    like.

- id: old-computer
  questions:
    - Which Ubuntu is best for an old computer?
    - lightweight version for a slow laptop
    - I only have 2 GB of RAM, what should I install?
    - linux for an old netbook
  answer: >-
    Try Lubuntu or Xubuntu, which use much less memory than standard Ubuntu. They still need a 64-bit
    processor, and an SSD helps an old machine more than anything else.

- id: desktop-or-server
  questions:
    - What is the difference between Ubuntu Desktop and Ubuntu Server?
    - server or desktop edition
    - Can I use the desktop version as a server?
    - does ubuntu server have a gui
  answer: >-
    Desktop and Server use the same packages, but Server comes without a graphical desktop. You can install
    server software on Desktop, or a desktop on Server.

- id: ubuntu-or-debian
  questions:
    - How is Ubuntu different from Debian?
    - ubuntu vs mint
    - Which Linux distro is best for a beginner?
    - should i choose ubuntu or another distribution
  answer: >-
    Ubuntu is based on Debian and adds a fixed release schedule, easier driver installation and snaps; Linux
    Mint is based on Ubuntu. Ubuntu LTS and Mint both suit beginners, and you can try them from a live USB.

- id: ubuntu-pro
  questions:
    - What is Ubuntu Pro?
    - do i need ubuntu pro
    - Get more security updates through Ubuntu Pro with 'esm-apps' enabled
  answer: >-
    Ubuntu Pro is an optional subscription with longer and wider security updates, free for personal use on
    up to five machines. Get a token at ubuntu.com/pro and run `sudo pro attach`. Normal updates work
    without it.

- id: pro-cost
  questions:
    - Is Ubuntu Pro free?
    - is ubuntu pro free for personal use
    - how much does ubuntu pro cost
    - how many machines does a free pro subscription cover
    - do I have to pay for esm updates
  answer: >-
    Ubuntu Pro is free for personal use on up to five machines, with an Ubuntu One account. Larger and
    business deployments pay per machine; see ubuntu.com/pro. Ubuntu and its normal updates are free without
    it.

- id: pro-attach
  questions:
    - How do I attach Ubuntu Pro?
    - enable ubuntu pro
    - where do I find my pro token
    - This machine is not attached to an Ubuntu Pro subscription
    - How do I enable ESM updates?
  answer: >-
    Run `sudo pro attach` and enter the code that it shows at ubuntu.com/pro/attach, or run `sudo pro attach
    TOKEN` with the token from ubuntu.com/pro/dashboard. Then run `sudo apt update && sudo apt upgrade`.

- id: pro-detach
  questions:
    - How do I detach Ubuntu Pro?
    - detach ubuntu pro
    - turn off ubuntu pro
    - remove my pro subscription from this machine
    - disable esm
  answer: >-
    Run `sudo pro detach`, or `sudo pro disable esm-apps` to turn off just that service. Installed updates
    stay and ordinary updates continue, but Pro's extra fixes stop. A paid subscription has to be cancelled
    separately, at ubuntu.com/pro.

- id: pro-status
  questions:
    - How do I check whether Ubuntu Pro is enabled?
    - pro status
    - is this machine attached to pro
    - which of my packages does esm cover
  answer: >-
    Run `pro status`, which shows whether the machine is attached and which services are on. `pro
    security-status` shows how many of your packages get security updates, and from where.

- id: pro-messages-off
  questions:
    - How do I hide the Ubuntu Pro messages?
    - turn off apt news
    - stop ubuntu pro ads in the terminal
    - disable the pro nag in apt upgrade
  answer: >-
    Run `sudo pro config set apt_news=false` to stop apt's news, and `touch ~/.hushlogin` to hide the whole
    login message. The list of available Pro updates has no such setting, and is safe to ignore.

- id: getting-help
  questions:
    - Where can I get help with Ubuntu?
    - is there a forum or a human I can ask
    - Where is the official documentation?
    - ubuntu support community
  answer: >-
    Ask at askubuntu.com or discourse.ubuntu.com, and read the guides at help.ubuntu.com. Include your
    release, what you tried and the exact error message.

- id: new-to-ubuntu
  questions:
    - I'm new to Ubuntu, where do I start?
    - just switched from windows, any tips
    - What should I do first after installing?
    - good guide for a linux newbie
  answer: >-
    Run Software Updater first, then check Additional Drivers and set up backups. Press the Super (Windows)
    key and type to find any program; the Help app has a beginner's guide.

- id: report-bug
  questions:
    - How do I report a bug?
    - found a bug in ubuntu, where do I file it
    - send a bug report to the developers
    - how to use launchpad for bugs
  answer: >-
    Run `ubuntu-bug` with the package name, such as `ubuntu-bug nautilus`. It gathers the details and opens
    a report on Launchpad, where you need a free account.

- id: share-output
  questions:
    - How do I share a long error output with someone?
    - how to pastebin
    - Where can I paste my logs when asking for help?
    - post terminal output online
  answer: >-
    Save it with `command > output.txt 2>&1`, remove any passwords or private details, and put it in your
    forum post as a code block. In a chat, use a paste site and share the link.

- id: contribute-ubuntu
  questions:
    - How can I contribute to Ubuntu?
    - i want to help translate or test ubuntu
    - get involved in the community
    - how do I become an Ubuntu developer
  answer: >-
    Start at ubuntu.com/community. You can test releases, sort bugs, translate, write documentation or fix
    packages, mostly with a free Launchpad account.

- id: need-antivirus
  questions:
    - Do I need antivirus on Ubuntu?
    - can linux get viruses
    - How do I scan for malware?
    - is ubuntu safe without a virus scanner
  answer: >-
    Most desktop users don't need one if they install updates and use trusted software sources. To scan
    files anyway, run `sudo apt install clamav`, then `clamscan -r ~/Downloads`.

- id: system-requirements
  questions:
    - What are the system requirements for Ubuntu?
    - will ubuntu run on my pc
    - How much RAM and disk space does Ubuntu need?
    - minimum specs
  answer: >-
    Ubuntu Desktop needs a 64-bit 2 GHz dual-core processor, 4 GB of memory and 25 GB of disk. It is more
    comfortable with 8 GB of memory and 50 GB or more on an SSD.

- id: download-ubuntu
  questions:
    - Where can I download Ubuntu?
    - get the iso
    - Is there a torrent for the install image?
    - where do I find an older ubuntu image
  answer: >-
    Download it from ubuntu.com/download. Torrents and all supported versions are at releases.ubuntu.com,
    and retired ones at old-releases.ubuntu.com.

- id: which-architecture
  questions:
    - Should I download 32-bit or 64-bit Ubuntu?
    - does amd64 work on an intel cpu
    - Is there still a 32 bit version?
    - which iso for my processor, amd64 or arm64
  answer: >-
    Use the amd64 image for any 64-bit Intel or AMD computer; arm64 is for ARM machines. Ubuntu 22.04 and
    24.04 have no 32-bit PC edition.

- id: verify-iso
  questions:
    - How do I verify the Ubuntu ISO?
    - check if my iso download is corrupt
    - md5 or sha256 of the install image
    - is the image I downloaded genuine
  answer: >-
    Save the `SHA256SUMS` file from the download page beside the ISO and run `sha256sum -c SHA256SUMS
    --ignore-missing`. It should print OK; if not, download the ISO again.

- id: install-ubuntu
  questions:
    - How do I install Ubuntu?
    - steps to put ubuntu on my laptop
    - I want to switch to Linux, how do I set it up?
    - install ubuntu from usb
  answer: >-
    Back up your files first, because installing can erase the disk. Download the ISO from ubuntu.com, write
    it to a USB stick of 8 GB or more, boot from the stick and choose Install Ubuntu.

- id: make-live-usb
  questions:
    - How do I make a bootable USB stick?
    - write iso to flash drive
    - create a live usb from ubuntu
    - burn the ubuntu image to a pendrive
  answer: >-
    Writing the ISO erases the stick, so copy its files off first. Open Startup Disk Creator (package
    `usb-creator-gtk`), choose the ISO and the stick, and click Make Startup Disk. For other systems'
    images, use Restore Disk Image in Disks.

- id: make-live-usb-windows
  questions:
    - How do I create an Ubuntu USB from Windows?
    - rufus settings for ubuntu
    - make the installer stick on a mac
    - I copied the ISO to a USB in Windows and it won't boot
    - I'm on windows and want to make an ubuntu stick
    - make a bootable ubuntu usb on a windows pc
  answer: >-
    Writing the image erases the stick. Use Rufus on Windows, or balenaEtcher on Windows or macOS: pick the
    ISO and the stick, and keep the defaults. Just copying the ISO file does not make it bootable.

- id: write-iso-dd
  questions:
    - How do I write an ISO to USB with dd?
    - bootable usb from the command line
    - dd command for flashing an image
    - flash an img to an sd card in terminal
  answer: >-
    Writing with `dd` erases the whole target drive, so identify it carefully with `lsblk`. Unmount it, then
    run `sudo dd if=ubuntu.iso of=/dev/sdX bs=4M status=progress conv=fsync`, with your drive in place of
    `sdX`.

- id: make-windows-usb
  questions:
    - How do I make a Windows install USB on Ubuntu?
    - create bootable windows 11 stick from linux
    - put several ISOs on one USB drive
    - multiboot usb with ventoy
  answer: >-
    Use Ventoy from ventoy.net, which erases the stick when you set it up. Then copy the Windows ISO, or
    several ISOs, onto the stick and boot from it.

- id: boot-from-usb
  questions:
    - How do I boot from a USB stick?
    - my pc ignores the live usb and starts windows
    - bootable usb won't boot
    - which key opens the boot menu
    - installer stick not detected at startup
  answer: >-
    Plug it in, restart and tap the boot menu key, usually F12, F9, F8 or Esc, then choose the USB entry. If
    it isn't listed, try another port, turn off Fast Boot in the firmware, or write the stick again.

- id: try-without-installing
  questions:
    - Can I try Ubuntu without installing it?
    - what is a live cd
    - test linux without touching my hard drive
    - check if my hardware works before installing
  answer: >-
    To try Ubuntu without installing, boot from its USB stick and choose Try Ubuntu. It runs without
    changing your disk, so you can test wifi, sound and graphics; anything you change is lost at shutdown.

- id: persistent-usb
  questions:
    - How do I make a live USB that keeps my files?
    - persistent usb
    - live session forgets everything after reboot
    - save changes on the live stick
  answer: >-
    Making a persistent stick erases it: in Rufus on Windows, set a Persistent partition size before writing
    the ISO. On Ubuntu, the third-party tool mkusb does the same.

- id: install-external-drive
  questions:
    - Can I install Ubuntu on an external drive?
    - full install onto a usb ssd
    - run ubuntu from an external hard disk
    - portable ubuntu installation
  answer: >-
    Installing on an external drive works, but erases it, so choose it carefully in the installer.
    Disconnect or disable the internal disk first if you can, so that the boot loader also goes on the
    external drive.

- id: live-password
  questions:
    - What is the password for the live USB?
    - live cd asks for username and password
    - default login for the try ubuntu session
    - live session user password
  answer: >-
    The live user is `ubuntu` with an empty password, so just press Enter. If the login keeps failing,
    verify the ISO and write the stick again.

- id: dual-boot
  questions:
    - How do I dual boot Ubuntu and Windows?
    - install ubuntu alongside windows 11
    - Can I keep Windows and have Linux too?
    - two operating systems on one pc
    - install ubuntu next to windows
  answer: >-
    Back up first, because resizing partitions can lose data. In Windows, save your BitLocker key, turn off
    Fast Startup and shrink the drive in Disk Management. Then boot the Ubuntu USB and choose to install
    alongside Windows.

- id: no-alongside-option
  questions:
    - Why is there no "install alongside Windows" option?
    - installer doesn't detect windows
    - This computer currently has no detected operating systems
    - only erase disk is offered
  answer: >-
    Don't choose Erase disk, which would delete Windows. Turn off Fast Startup and BitLocker in Windows,
    leave unallocated space, and boot the USB in the same mode as Windows, usually UEFI.

- id: installer-bitlocker
  questions:
    - Turn off BitLocker to continue
    - ubuntu installer complains about bitlocker
    - Can I dual boot with an encrypted Windows drive?
    - windows asks for a recovery key after installing ubuntu
  answer: >-
    Save your BitLocker recovery key first, because without it you can lose the Windows files; it is often
    in your Microsoft account. Then turn off BitLocker or Device encryption in Windows, let it finish, and
    restart the installer.

- id: installer-no-disk
  questions:
    - The installer can't see my hard drive
    - Turn off RST
    - no disks found when installing ubuntu
    - nvme ssd not detected during install
  answer: >-
    Back up first, since this change can stop an existing Windows from booting: switch the storage mode from
    RAID or Intel RST to AHCI in the firmware settings. To keep Windows, follow help.ubuntu.com/rst
    beforehand.

- id: install-partitions
  questions:
    - What partitions do I need to install Ubuntu?
    - manual partitioning layout
    - No root file system is defined
    - how big should root be, and do I need a separate home
  answer: >-
    Formatting a partition erases it, so check each choice. You need an EFI partition (reuse an existing one
    unformatted) and an ext4 partition of 25 GB or more with mount point `/`. Separate home and swap
    partitions are optional.

- id: installer-crashes
  questions:
    - The Ubuntu installer crashed
    - installation freezes halfway
    - "[Errno 5] Input/output error while installing"
    - install is stuck and never finishes
  answer: >-
    Verify the ISO's checksum and write it to a different USB stick, as bad media is a common cause. Then
    try again with the safe graphics boot entry, offline and without third-party software.

- id: grub-install-failed
  questions:
    - Executing 'grub-install /dev/sda' failed. This is a fatal error.
    - installer couldn't install the boot loader
    - No EFI System Partition was found
    - grub failed at the end of installation
  answer: >-
    A failed GRUB installation usually means that the EFI partition is missing or the USB was booted in the
    wrong mode. Boot the stick's UEFI entry and make sure that the disk has a FAT32 EFI System Partition of
    about 500 MB or more.

- id: replace-windows
  questions:
    - How do I replace Windows with Ubuntu completely?
    - wipe windows and use only linux
    - get rid of windows
    - what does erase disk and install ubuntu do
  answer: >-
    Replacing Windows deletes it and every file on that disk, so back up first. Boot the Ubuntu USB, choose
    Erase disk and install Ubuntu, and check that the right drive is selected.

- id: remove-ubuntu
  questions:
    - How do I uninstall Ubuntu?
    - remove ubuntu from dual boot
    - I want to go back to Windows
    - delete linux and grub
  answer: >-
    Removing Ubuntu deletes everything stored in it, so back up first. Put Windows Boot Manager first in the
    firmware's boot order, then delete the Ubuntu partitions in Windows Disk Management, keeping the EFI
    one. If Windows is gone, install it from a USB.

- id: windows-after-ubuntu
  questions:
    - Can I install Windows after Ubuntu?
    - add windows to a linux-only machine
    - which should I install first, windows or ubuntu
    - already have ubuntu and need windows too
  answer: >-
    You can add Windows later, but back up first, as resizing can lose data. Shrink Ubuntu's partition with
    GParted from a live USB, install Windows into the free space, then put ubuntu first in the firmware's
    boot order. Installing Windows first is easier.

- id: reinstall-ubuntu
  questions:
    - How do I reinstall Ubuntu without losing my files?
    - factory reset ubuntu
    - I broke my system and want a fresh start
    - restore ubuntu to its original state
  answer: >-
    Reinstalling can erase your files, so first copy your whole home folder to another drive. There is no
    factory reset: install again from a USB stick and copy the files back. A separate `/home` partition can
    be reused unformatted.

- id: install-encryption
  questions:
    - How do I encrypt the whole disk when installing?
    - full disk encryption in the installer
    - set up ubuntu with luks
  answer: >-
    An encrypted installation erases the disk, and a forgotten passphrase means lost data. In the installer
    choose Erase disk, then Advanced features, and LVM with encryption. Adding it later normally means
    reinstalling.

- id: encrypt-after-install
  questions:
    - Can I encrypt Ubuntu after it is installed?
    - can I turn on encryption after installation
    - add full disk encryption to an existing system
    - forgot to tick encryption in the installer
  answer: >-
    There is no switch for it: the supported way is to reinstall with encryption, which erases the disk, so
    back up first. To protect only some files, keep them in an encrypted folder or on an encrypted drive
    instead.

- id: install-in-vm
  questions:
    - How do I run Ubuntu in a virtual machine?
    - ubuntu inside windows with virtualbox
    - install ubuntu as a vmware guest
    - what vm settings does ubuntu need
  answer: >-
    In VirtualBox or VMware, create a machine with 2 processors, 4 GB of memory and at least 25 GB of disk,
    attach the Ubuntu ISO and start it. The installer only sees that virtual disk.

- id: install-on-mac
  questions:
    - Can I install Ubuntu on a MacBook?
    - ubuntu on apple silicon m1
    - boot linux usb on a mac
    - put ubuntu on an old imac
  answer: >-
    On an Intel Mac, back up (installing can erase macOS), then hold Option at startup and choose the Ubuntu
    USB; T2 models need extra drivers. On Apple silicon, the easy way is ARM Ubuntu in a virtual machine
    such as UTM.

- id: install-raspberry-pi
  questions:
    - How do I install Ubuntu on a Raspberry Pi?
    - ubuntu for pi 5
    - flash ubuntu to an sd card for my pi
    - does ubuntu run on raspberry pi
  answer: >-
    Use Raspberry Pi Imager, which erases the card: choose Ubuntu under the general-purpose systems and
    write it. The Pi 5 needs 24.04 or later.

- id: install-without-usb
  questions:
    - Can I install Ubuntu without a USB stick or DVD?
    - is wubi still available
    - no flash drive, how do I get ubuntu
    - install from inside windows
  answer: >-
    Wubi is discontinued, and a normal install really needs a USB stick or network boot. Without one, run
    Ubuntu inside Windows with `wsl --install` or in a virtual machine.

- id: install-offline
  questions:
    - Can I install Ubuntu without internet?
    - offline installation
    - does the installer need a network connection
    - no wifi during setup, can I continue
  answer: >-
    You can install offline, since the ISO holds everything needed for a working system. Skip the network
    step, and get updates and extra drivers once you are online.

- id: move-to-new-computer
  questions:
    - How do I move my Ubuntu to a new computer?
    - migrate settings and files to a new laptop
    - can I put my ubuntu ssd in another pc
    - transfer everything to another machine
  answer: >-
    Install Ubuntu on the new machine and copy your home folder over, hidden files included. `apt-mark
    showmanual` and `snap list` show what to reinstall. Moving the old drive itself usually works too.

- id: wsl-install
  questions:
    - How do I install Ubuntu on WSL?
    - ubuntu terminal on windows 11
    - what is windows subsystem for linux
    - set up wsl2
  answer: >-
    WSL runs Ubuntu inside Windows. In PowerShell as administrator, run `wsl --install -d Ubuntu-24.04`,
    restart, and open Ubuntu from the Start menu.

- id: wsl-files
  questions:
    - How do I access Windows files from WSL?
    - where is my c drive in wsl
    - open wsl folder in explorer
    - copy files between windows and wsl ubuntu
  answer: >-
    Windows drives are under `/mnt`, so C: is `/mnt/c`. To open the current Ubuntu folder in Windows, run
    `explorer.exe .` there.

- id: wsl-password
  questions:
    - I forgot my WSL password
    - reset ubuntu password in wsl
    - log in to wsl as root
    - sudo password unknown on windows subsystem for linux
  answer: >-
    In PowerShell run `wsl -u root`, then `passwd alice` with your Ubuntu user name. Type `exit` and open
    Ubuntu again.

- id: wsl-systemd
  questions:
    - System has not been booted with systemd as init system (PID 1)
    - systemctl doesn't work in wsl
    - enable systemd on wsl2
    - how do I start services in WSL
    - "Can't operate. Failed to connect to bus: Host is down"
  answer: >-
    In WSL, put the lines `[boot]` and `systemd=true` in `/etc/wsl.conf`. Then run `wsl --shutdown` in
    PowerShell and open Ubuntu again. Docker containers have no systemd, so start the program directly
    there.

- id: wsl-virtualization-error
  questions:
    - "WslRegisterDistribution failed with error: 0x80370102"
    - wsl won't start
    - Please enable the Virtual Machine Platform Windows feature
    - ubuntu app on windows fails at launch
  answer: >-
    Turn on virtualization (VT-x or SVM) in the firmware settings and Virtual Machine Platform in Windows
    Features. Restart, then run `wsl --update` in PowerShell.

- id: wsl-gui-apps
  questions:
    - Can I run graphical Linux apps in WSL?
    - gui programs on wsl
    - what is wslg
    - wsl cannot open display
  answer: >-
    WSL 2 shows graphical apps as ordinary windows: install the app with `apt` and start it. If nothing
    appears, run `wsl --update` and `wsl --shutdown` in PowerShell.

- id: wsl-restart
  questions:
    - How do I restart or shut down WSL?
    - reboot ubuntu in wsl
    - wsl is frozen
    - stop wsl running in the background
  answer: >-
    Save your work, then run `wsl --shutdown` in PowerShell and open Ubuntu again. That stops every WSL
    distribution, and keeps your files.

- id: wsl-version
  questions:
    - How do I check whether I have WSL 1 or WSL 2?
    - convert wsl 1 to wsl 2
    - list my wsl distributions
    - which wsl version am I on
  answer: >-
    Run `wsl -l -v` in PowerShell. To convert one, back up its files and run `wsl --set-version Ubuntu 2`,
    with the name from that list.

- id: wsl-uninstall
  questions:
    - How do I uninstall Ubuntu from WSL?
    - unregister a wsl distribution
    - reset wsl ubuntu and start again
    - delete my wsl distro
  answer: >-
    `wsl --unregister Ubuntu`, in PowerShell, permanently deletes every file inside that distribution, so
    copy out what you need first. Take the exact name from `wsl -l -v`. Your Windows files stay.

- id: wsl-memory
  questions:
    - How do I limit the memory that WSL uses?
    - vmmem is using all my ram
    - give wsl more memory
    - where is .wslconfig
  answer: >-
    In your Windows user folder, create `.wslconfig` with the lines `[wsl2]` and `memory=4GB`, or the size
    that you want. Then run `wsl --shutdown` in PowerShell and open Ubuntu again.

- id: wsl-no-internet
  questions:
    - Why does WSL have no internet?
    - dns doesn't work in wsl
    - wsl loses the network when my vpn is on
    - apt update fails only inside wsl
  answer: >-
    Run `wsl --update` and `wsl --shutdown` in PowerShell, then try again. If a VPN is the cause, on Windows
    11 put `[wsl2]`, `networkingMode=mirrored` and `dnsTunneling=true` on separate lines of `.wslconfig` in
    your Windows user folder, and shut WSL down again.

- id: what-is-linux
  questions:
    - What is Linux?
    - what is a distro
    - what is a kernel
  answer: >-
    Linux is the kernel, the core of the system that runs the hardware. A distribution, such as Ubuntu,
    Debian or Fedora, packages it with a desktop, apps and updates.

- id: ubuntu-pronounce
  questions:
    - How do you pronounce Ubuntu?
    - how is the name ubuntu said
    - what does the word ubuntu mean
    - where does ubuntu's name come from
  answer: >-
    Ubuntu is said oo-BOON-too. The word comes from the Zulu and Xhosa languages and means roughly humanity
    towards others.

- id: canonical-about
  questions:
    - Who makes Ubuntu, and how is it paid for?
    - how does canonical earn anything from a free os
    - who is mark shuttleworth
    - which company is behind ubuntu
  answer: >-
    Canonical, a company founded by Mark Shuttleworth, makes it together with volunteers. It earns its money
    from Ubuntu Pro, support and services for businesses, cloud providers and hardware makers.

- id: ubuntu-logo
  questions:
    - May I use the Ubuntu logo?
    - ubuntu trademark rules for my website
    - where to download official ubuntu logo artwork
    - powered by ubuntu button or sticker
  answer: >-
    The name and logo are Canonical's trademarks: community and non-commercial use is generally allowed if
    it implies no endorsement, while commercial use needs permission. Artwork is at design.ubuntu.com, and
    the policy at ubuntu.com/legal.

- id: ubuntu-free-software
  questions:
    - Is Ubuntu entirely free software?
    - why doesn't the fsf endorse ubuntu
    - ubuntu without proprietary blobs
    - what became of gobuntu
  answer: >-
    Ubuntu is not entirely free software: it ships proprietary firmware, and offers non-free drivers and
    programs in restricted and multiverse. Gobuntu and the free-software-only option are gone; Trisquel is
    an Ubuntu derivative with all that removed.

- id: ubuntu-licence
  questions:
    - Where is Ubuntu's licence?
    - proof that my ubuntu copy is legal
    - copy of the gpl on my system
    - does ubuntu need a product key
  answer: >-
    Each package's licence is in `/usr/share/doc/PACKAGE/copyright`, and the GPL and others are in
    `/usr/share/common-licenses`. They let you use Ubuntu anywhere, including at work, with no key or
    receipt.

- id: ubuntu-written-in
  questions:
    - Which programming language is Ubuntu written in?
    - what is linux coded in
    - is the kernel c or assembly
    - languages used to build ubuntu
  answer: >-
    Mostly C: the kernel is C with a little assembly, and so are most core tools. The desktop adds
    JavaScript and C++, many Ubuntu tools are Python, and snapd is Go.

- id: ubuntu-telemetry
  questions:
    - Does Ubuntu collect data about me?
    - turn off ubuntu telemetry
    - what gets sent to canonical
    - opt out of ubuntu-report
  answer: >-
    Ubuntu sends a one-off hardware and setup report, and crash reports, if you agree. `ubuntu-report show`
    displays the first, and crash reporting is in Settings, under Privacy. Updates and snaps also contact
    Canonical's servers.

- id: install-console
  questions:
    - Can I install Ubuntu on a games console or TV box?
    - linux on a playstation
    - run ubuntu on an xbox
    - put ubuntu on apple tv or an android box
  answer: >-
    Consoles and TV boxes are not supported: they are locked or need special kernels, and the old
    PlayStation ports are long dead. A Raspberry Pi or a used mini PC is cheap and runs current Ubuntu.
