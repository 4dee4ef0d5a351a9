- id: live-boot-hangs
  questions:
    - Why does the live USB hang before reaching the desktop?
    - live cd freezes on the ubuntu loading screen
    - I pick Try or Install and the screen goes black
    - monitor loses signal when I start the installer
    - livecd shows garbled lines or reboots while loading
  answer: >-
    Choose the safe graphics entry in the stick's boot menu, which adds `nomodeset`. If it still hangs,
    verify the ISO, write it again, and press Esc at the logo to see the last message. Which graphics card
    is it?

- id: live-media-error
  questions:
    - What does "Unable to find a medium containing a live file system" mean?
    - live cd drops to a busybox shell instead of the installer
    - can not mount /dev/loop0 filesystem.squashfs
    - SQUASHFS errors booting the install stick
    - installer fails to detect and mount the cd-rom
  answer: >-
    The installer cannot read its own media. Verify the ISO's checksum, write it again to another stick and
    try a different USB port, without a hub.

- id: isolinux-error
  questions:
    - Why does my install stick stop with a syslinux error?
    - isolinux disk error when booting
    - No DEFAULT or UI configuration directive found
    - gfxboot.c32 not a COM32R image
    - unetbootin stick says boot error or kernel image not found
  answer: >-
    The stick was written badly, so write it again, which erases it. Verify the ISO, then use Startup Disk
    Creator, balenaEtcher or Rufus in DD mode rather than UNetbootin.

- id: install-media-ignored
  questions:
    - Why does my computer ignore the Ubuntu install disc?
    - burned the iso but the pc just starts windows
    - laptop refuses to boot the ubuntu usb
    - checksum is fine but the stick isn't bootable
    - can't get the live dvd to boot at all
  answer: >-
    Pick it from the firmware's boot menu, often F12, with Fast Boot off. The ISO must be written as an
    image, not copied as a file. How did you write it, and does it boot another computer?

- id: installer-freezes
  questions:
    - What should I do when the installer gets stuck partway?
    - install has been sitting at the same percent for an hour
    - ubuntu setup freezes while copying files
    - installation hangs on installing system
    - installer window disappeared halfway through
  answer: >-
    Expand the log beside the progress bar to see whether it is just downloading slowly. If it has really
    stopped, retry offline, without updates or third-party software, from a freshly written stick. The logs
    are in `/var/log/installer`.

- id: installer-partitioner-hangs
  questions:
    - Why does the installer fail at the partitioning step?
    - installer hangs before it shows the partition tool
    - ubi-partman failed with exit code 10
    - ext4 file system creation in partition failed
    - install crashes when it gets to disk setup
  answer: >-
    Open Disks in the live session and check the drive's SMART health, and unplug other drives. Mounted
    partitions and leftover RAID metadata also cause this. What does `sudo parted -l` print?

- id: installer-errno-5
  questions:
    - What does Errno 5 Input/output error mean during installation?
    - installer encountered an error copying files to the hard disk
    - install died with a cd read error
    - setup says the disc or drive may be faulty
  answer: >-
    A read error while installing is usually a bad download or stick: verify the ISO and write it to another
    one. If it happens again, test the memory and check the target disk's SMART health.

- id: installer-misses-partitions
  questions:
    - Why does the installer show my disk as empty when it has partitions?
    - installer doesn't detect my existing windows partitions
    - gparted shows the whole drive unallocated but fdisk lists partitions
    - partitioner can't see my xp install
  answer: >-
    Don't continue, as installing would erase them. The partition table is probably inconsistent, often from
    leftover GPT data on an MBR disk, or it is a Windows dynamic disk. What does `sudo gdisk -l /dev/sda`
    report?

- id: no-root-filesystem
  questions:
    - What does "No root file system is defined" mean?
    - installer won't continue, no root filesystem
    - what mount point do I give the ubuntu partition
    - made a partition but setup wants a root
  answer: >-
    Edit the partition meant for Ubuntu, choose ext4 and set its mount point to `/`. Formatting erases that
    partition, so check that it is the right one.

- id: manual-partitioning
  questions:
    - How do I use the Something else option in the installer?
    - walk me through manual partitioning during install
    - install ubuntu onto one particular partition and leave the others
    - I left 30gb unallocated, how do I put ubuntu there
    - help setting up my drive in the installer
  answer: >-
    Back up first, as formatting the wrong partition erases it. Choose Something else or Manual
    installation, select the free space, and add an ext4 partition mounted at `/`. Keep the existing EFI
    partition unformatted and leave the others alone.

- id: guided-or-manual
  questions:
    - Should I use automatic or manual partitioning?
    - guided partitioning vs doing it myself
    - is the installer's default layout good enough
    - what partitions does a default install create
    - why is there no /home or /boot partition after installing
  answer: >-
    The automatic layout suits most people: an EFI partition and one ext4 root that includes `/home` and a
    swap file. It erases the disk unless you install alongside; go manual to keep or separate partitions.

- id: erase-disk-meaning
  questions:
    - Does "Erase disk and install Ubuntu" wipe all my partitions?
    - will use entire disk delete only C or D too
    - does the installer touch my second hard drive
    - is the data on my other disk safe during install
  answer: >-
    "Erase disk" erases every partition on the one physical disk that you select, including both C: and D:
    if they share it. Other disks keep their files, but unplugging them first is safest.

- id: erase-disk-in-vm
  questions:
    - Will Erase disk inside VirtualBox affect my real drive?
    - installing ubuntu in a vm and it wants to wipe the disk
    - is it safe to format the disk in a vmware guest
    - can a virtual machine install harm my host files
  answer: >-
    Inside a virtual machine, the installer erases only the virtual disk, which is just a file on the host.
    The exception is a real disk that you deliberately attached to the machine.

- id: install-keep-data
  questions:
    - Can I install Ubuntu without formatting my drive?
    - install onto a partition that already has files
    - keep my data partition when I install
    - how do I stop the installer from reformatting everything
  answer: >-
    You can keep existing partitions, but back up first, because a wrong click erases data. Choose manual
    partitioning, give Ubuntu its own partition as `/`, and leave Format unticked on the ones you want to
    keep.

- id: install-over-linux
  questions:
    - How do I replace another Linux distribution with Ubuntu?
    - do I have to uninstall the old distro first
    - install ubuntu over fedora or gentoo
    - do I need to format the drive before installing
    - overwrite my old ubuntu but leave windows alone
  answer: >-
    Just install over it, which erases the old system, so back up first. Choose Erase disk if nothing else
    must stay; otherwise use manual partitioning and format only the old root as `/`. GRUB is set up again.

- id: root-partition-size
  questions:
    - How big should the Ubuntu partition be?
    - how many gb for / and how many for /home
    - is 20gb enough for root
    - how much disk space does an ubuntu install take
    - should most of the space go to root or home
  answer: >-
    Give `/` at least 25 GB, and 50 GB or more if you can, since snaps and updates add up. If `/home` is
    separate, give it the rest, as your own files go there.

- id: partition-scheme
  questions:
    - What is a good partition layout for Ubuntu?
    - is root, swap and home a sensible scheme
    - should /var /usr and /tmp get their own partitions
    - advice on how to split up a 500gb drive for linux
  answer: >-
    Keep it simple: an EFI partition and one ext4 `/`, or about 50 GB for `/` with the rest as `/home`. Swap
    can be a file. Further splits mostly help servers, where LVM keeps them resizable.

- id: separate-home
  questions:
    - Should I have a separate /home partition?
    - benefits of putting home on its own partition
    - can /home be on a different drive when I install
    - is it worth splitting /home from root
  answer: >-
    A separate `/home` is optional, but lets you reinstall while keeping your files and settings. In manual
    partitioning, give `/` about 50 GB and mount another ext4 partition at `/home`. You still need backups.

- id: reuse-home-partition
  questions:
    - How do I keep my /home partition when reinstalling?
    - fresh install but reuse the old home partition
    - will a clean install wipe my separate /home
    - new install doesn't use my existing home partition
  answer: >-
    Back up first, since ticking Format erases it: in manual partitioning, mount it at `/home` unformatted
    and use the same user name. If you have already installed, add it to `/etc/fstab` as `/home` by UUID.

- id: boot-partition
  questions:
    - Do I need a separate /boot partition?
    - how big should /boot be
    - which filesystem for the boot partition
    - should I make a partition just for grub
  answer: >-
    A separate `/boot` is mainly needed with an encrypted root. If you make one, use ext4 and about 2 GB so
    that kernels fit. It is not the same as the EFI partition.

- id: efi-partition
  questions:
    - What is the EFI system partition for?
    - can ubuntu share the windows efi partition
    - do I set a mount point for the existing ESP
    - installer says no efi system partition was found
    - how large should /boot/efi be
  answer: >-
    The EFI system partition is a FAT32 partition of about 500 MB to 1 GB that holds UEFI boot loaders,
    mounted at `/boot/efi`. Ubuntu can share the Windows one; don't format it, as that erases the Windows
    loader.

- id: bios-grub-partition
  questions:
    - What is the bios_grub partition?
    - installer wants a reserved BIOS boot area
    - this GPT partition label contains no BIOS Boot Partition
    - tiny 1mb partition at the start of my disk
  answer: >-
    The BIOS boot partition is an unformatted 1 MB partition that GRUB needs to boot a GPT disk in legacy
    BIOS mode. UEFI uses an EFI partition instead, so the request may mean that you booted the stick in
    legacy mode.

- id: bootloader-device
  questions:
    - Which device should I choose for boot loader installation?
    - install grub to sda or sda1
    - should grub go on the mbr or the partition
    - where do I put the bootloader when dual booting
  answer: >-
    Choose the whole disk that the computer boots from, such as `/dev/sda`, not a numbered partition. On
    UEFI machines the loader goes into the EFI partition, beside the Windows one.

- id: install-no-bootloader
  questions:
    - Can I install Ubuntu without GRUB?
    - stop the installer from overwriting my mbr
    - skip the bootloader during installation
    - use refind or another boot manager instead of grub
  answer: >-
    On 22.04, start the installer from the live session with `ubiquity -b`; another boot loader must then
    start Ubuntu. On UEFI, GRUB leaves other loaders in place, so you can simply add `refind` afterwards.

- id: install-uefi
  questions:
    - How do I install Ubuntu on a UEFI computer?
    - my usb shows twice in the boot menu, uefi and normal
    - should I install in uefi or legacy mode
    - laptop has no legacy boot, can linux go on it
    - installing on a preinstalled windows 8 efi machine
  answer: >-
    Boot the stick's UEFI entry and install normally; Ubuntu supports UEFI and Secure Boot. Use the same
    mode as any existing Windows, and turn off its Fast Startup first.

- id: install-minimal-option
  questions:
    - What does the minimal installation option leave out?
    - normal or minimal install
    - default selection vs extended selection in the installer
    - does minimal ubuntu still have a desktop
  answer: >-
    A minimal installation gives you the full desktop with a browser and basic utilities, but no office
    suite, games or media apps. You can add any of them later. On 24.04 it is called Default selection.

- id: install-third-party
  questions:
    - Should I tick install third-party software?
    - what does the proprietary drivers checkbox do in setup
    - forgot to select codecs while installing
    - what is the free software only install option
  answer: >-
    The third-party software option is usually worth ticking: it adds proprietary graphics and Wi-Fi drivers
    and media codecs. If you skipped it, open Additional Drivers and install `ubuntu-restricted-extras`
    later.

- id: installer-secure-boot-password
  questions:
    - What is the Configure Secure Boot password in the installer?
    - installer asks for a secure boot password
    - do I need to remember the mok password
    - third-party drivers want a password during setup
  answer: >-
    That is a one-time password for approving third-party drivers. At the next start, choose Enroll MOK on
    the blue screen, then Continue and Yes, and type it. It is separate from your login password.

- id: text-installer
  questions:
    - Is there a text-mode installer?
    - where is the alternate install cd
    - desktop cd or alternate cd
    - install ubuntu without a gui or X
    - live session is too slow, can I install without it
  answer: >-
    Use the Ubuntu Server image, whose installer is text-based, and add a desktop afterwards if you want
    one, such as `sudo apt install xubuntu-desktop`. The alternate CD is discontinued.

- id: netinstall
  questions:
    - Is there a minimal network installer for Ubuntu?
    - where is mini.iso
    - netinst image like debian has
    - smallest ubuntu iso that downloads the rest
    - bare bones base install
  answer: >-
    The classic `mini.iso` ended with 20.04. For a bare system, use the Server ISO and choose Ubuntu Server
    (minimized), then add only what you need with `apt`.

- id: pxe-install
  questions:
    - How do I install Ubuntu over the network?
    - pxe boot the installer
    - set up a netboot server for other machines
    - diskless clients booting from lan
  answer: >-
    Run `dnsmasq` on another machine to provide DHCP and TFTP, serve the Server ISO's kernel and initrd, and
    choose network boot on the target. The Ubuntu Server documentation has a netboot guide; for diskless
    desktops, see LTSP.

- id: autoinstall
  questions:
    - How do I automate an Ubuntu installation?
    - unattended install on many machines
    - preseed or kickstart for ubuntu
    - answer the installer questions from a file
  answer: >-
    Use an autoinstall YAML file, which replaces preseeding and can erase the target disk without asking. A
    manual Server install saves a starting point in `/var/log/installer/autoinstall-user-data`.

- id: custom-iso
  questions:
    - How do I make a customised Ubuntu ISO?
    - remaster the live cd with my own packages
    - remastersys alternative
    - turn my setup into an installable image
    - gui to build my own live distro
  answer: >-
    Use Cubic, a third-party tool that unpacks an Ubuntu ISO, lets you add or remove packages, and builds a
    new one. To copy an installed machine exactly, image it with Clonezilla instead.

- id: oem-install
  questions:
    - How do I prepare an Ubuntu computer for someone else?
    - oem install mode
    - let the buyer create their own user on first boot
    - wipe my files before selling but leave ubuntu on it
  answer: >-
    Reinstall, which erases your files, using the OEM install entry in the 22.04 stick's boot menu. Finish
    with Prepare for shipping to end user, and the new owner creates an account at first start.

- id: which-iso
  questions:
    - Which Ubuntu ISO is the live CD?
    - is the live disc also the installer
    - booted the cd and only got a live desktop, how do I install it
    - can I install to the hard disk from the kubuntu livecd
    - difference between live and install images
  answer: >-
    The Desktop ISO is both: try it live, then open the Install icon on its desktop to put it on the disk.
    The Server ISO only installs, without a graphical session.

- id: iso-too-big
  questions:
    - Why doesn't the Ubuntu ISO fit on a CD?
    - image is bigger than my 700mb disc
    - what size usb stick do I need for the installer
    - is a 4gb flash drive enough for the iso
    - can I burn the install image to a dvd instead
  answer: >-
    Current images are several gigabytes, so use a USB stick of 8 GB or more; writing erases it. Older
    CD-sized images work from a DVD too, but 24.04 Desktop is too big for a single-layer one.

- id: burn-install-disc
  questions:
    - How do I burn the Ubuntu ISO so that it boots?
    - what speed should I burn the install cd at
    - downloaded ubuntu, what do I do with the iso file
    - do I extract the iso or burn it as an image
    - how to make a live cd
  answer: >-
    Use Burn disc image in Windows or Burn Image in Brasero, at a low speed; don't extract it or add it as a
    data file. Today a USB stick written with Rufus or balenaEtcher is easier.

- id: check-install-media
  questions:
    - How do I check that my install disc was written correctly?
    - md5sum of a burned cd
    - check the live usb for defects
    - compare the stick against the iso
  answer: >-
    Run `sudo cmp -n $(stat -c %s ubuntu.iso) ubuntu.iso /dev/sr0`, using your drive's name; no output means
    they match. Do it before booting a stick, as that can change it. Older discs have Check disc for
    defects.

- id: live-usb-from-mac
  questions:
    - How do I make an Ubuntu USB stick on a Mac?
    - create bootable ubuntu drive from os x
    - macos says the disk you inserted is not readable after writing the iso
    - write the installer to a flash drive using my macbook
  answer: >-
    Use balenaEtcher, which erases the stick. Afterwards macOS calls it unreadable, which is normal: eject
    it, don't initialise it. To boot an Intel Mac from it, hold Option at startup.

- id: mac-wont-boot-usb
  questions:
    - Why won't my Mac boot the Ubuntu USB?
    - macbook doesn't list my stick as bootable
    - dual boot ubuntu and os x boot menu
    - grub can't start macos after installing
  answer: >-
    Hold Option at power-on and choose EFI Boot, or the macOS disk to start macOS. Write the stick with
    balenaEtcher, and on T2 models allow external booting in Startup Security Utility. Which Mac is it?

- id: live-usb-other-distro
  questions:
    - How do I write another distribution's ISO to USB?
    - startup disk creator won't accept my non-ubuntu iso
    - make a debian or fedora live stick
    - alternative to unetbootin
    - iso to pendrive program
  answer: >-
    Open Disks, select the stick and choose Restore Disk Image, which erases it. That works for nearly all
    Linux ISOs, as does `dd`; Windows ISOs need Ventoy instead.

- id: multiboot-usb
  questions:
    - Can I put several ISOs on one USB stick?
    - multiboot flash drive with a few distros
    - what is ventoy
    - boot installer images from an external hard disk and keep files on it
  answer: >-
    Use Ventoy, which erases the drive once during setup. After that, copy ISO files and ordinary files onto
    it and pick an image from its menu at boot.

- id: boot-iso-from-grub
  questions:
    - Can I boot an ISO from the hard disk with GRUB?
    - install straight from the iso file without burning it
    - grub2 loopback entry for a live image
    - no cd or usb but I already have linux installed
  answer: >-
    Add a `loopback` entry for the ISO to `/etc/grub.d/40_custom`, following
    help.ubuntu.com/community/Grub2/ISOBoot, and run `sudo update-grub`. Add `toram` if you will install
    onto that same disk.

- id: bios-cannot-boot-usb
  questions:
    - How do I install when the BIOS cannot boot from USB or CD?
    - old pc has no usb boot option
    - boot floppy to start the install cd
    - laptop with a dead cd drive and no usb booting
  answer: >-
    Move the disk to another computer, install there and put it back, using legacy mode on both. Plop Boot
    Manager or network boot can also work. A machine that old may be 32-bit, which current Ubuntu doesn't
    support.

- id: install-no-cd-drive
  questions:
    - How do I install Ubuntu on a computer with no CD drive?
    - can I install from a flash drive instead of a disc
    - netbook has no optical drive, how do I get ubuntu on it
    - no blank dvds, another way to install
  answer: >-
    Use a USB stick of 8 GB or more, which gets erased. Write the ISO with Rufus, balenaEtcher or Startup
    Disk Creator, then pick the stick from the computer's boot menu.

- id: test-iso-vm
  questions:
    - Can I run a live CD without rebooting?
    - test an iso in a virtual machine
    - boot an image file in vmware or qemu
    - try a distro inside my current system
  answer: >-
    Attach the ISO as the optical drive of a new virtual machine in GNOME Boxes, VirtualBox or VMware, and
    start it. On Ubuntu, `sudo apt install gnome-boxes` is the simplest.

- id: live-touches-disk
  questions:
    - Does the live CD change anything on my hard drive?
    - does a live session mount my partitions automatically
    - can I run the live usb with no hard disk
    - can I install programs while running live
    - are my settings saved in try ubuntu mode
  answer: >-
    A live session runs in memory and leaves your partitions alone until you open them, though it may use an
    existing swap partition. You can install programs, but changes vanish at shutdown unless the stick is
    persistent.

- id: live-toram
  questions:
    - How do I remove the live CD while it is running?
    - load the live system into ram
    - burn a disc while booted from the livecd
    - live dvd won't eject because it's in use
  answer: >-
    Press `e` at its boot menu and add `toram` to the `linux` line. That copies the image into memory so
    that the media can come out, but needs more RAM than the ISO's size.

- id: persistence-trouble
  questions:
    - Why doesn't my live USB keep changes?
    - what is the casper-rw persistent file
    - persistent stick ran out of space after updates
    - full install on a flash drive vs persistence
    - do persistent settings carry over when I install
  answer: >-
    Persistence needs a `writable` or `casper-rw` area and the `persistent` boot option; check its space
    with `df -h /`. It handles updates poorly and isn't copied when installing, so for daily use do a full
    install to the drive.

- id: restore-usb-stick
  questions:
    - How do I turn a bootable USB back into a normal drive?
    - stick shows the wrong size after writing an iso
    - undo dd on my sd card
    - remove the live ubuntu from my pendrive
  answer: >-
    Reformatting erases the stick: in Disks, select the stick, choose Format Disk from the menu, then add
    one FAT or exFAT partition with the plus button. Formatting just the old partition isn't enough.

- id: external-install-wont-boot
  questions:
    - Why won't Ubuntu boot from my external drive?
    - installed to a usb hdd and it says missing operating system
    - pc only boots when the external disk is plugged in
    - installing to a flash drive broke my internal bootloader
  answer: >-
    GRUB probably went onto the internal disk. Boot that Ubuntu and reinstall GRUB to the external drive; on
    UEFI, mount that drive's own EFI partition at `/boot/efi` and run `sudo grub-install --removable`. Then
    put Windows first again.

- id: wont-boot-after-install
  questions:
    - Why won't the computer boot after a fresh install?
    - installation finished but only a blinking cursor on restart
    - first reboot after installing says insert boot media
    - ubuntu installed fine but doesn't start
  answer: >-
    Remove the stick, then check that the firmware boots the right disk, in the same mode (UEFI or legacy)
    that you installed in. If it does, run Boot Repair from the live USB. What is on the screen?

- id: installer-starts-again
  questions:
    - Why does the installer start again after I installed?
    - when do I take out the install usb
    - stuck on please remove the installation medium
    - vm boots back to try or install ubuntu
  answer: >-
    Remove the stick or disc, or detach the ISO from the virtual machine, and press Enter. If it hangs at
    that message, it is safe to power off and on again.

- id: install-time
  questions:
    - How long does installing Ubuntu take?
    - is an hour normal for the installation
    - how many minutes should ubuntu setup need
    - installer is really slow
  answer: >-
    Installing usually takes 10 to 30 minutes, and longer with a hard disk, a slow stick or updates being
    downloaded. Expand the log beside the progress bar to check that it is still moving.

- id: install-on-ssd
  questions:
    - Do I need special settings to install on an SSD?
    - best filesystem for an ssd
    - does the installer align partitions for solid state drives
    - will swap or logs wear out my ssd
    - ssd tweaks for ubuntu
  answer: >-
    The defaults are fine for an SSD: ext4, aligned partitions and a weekly TRIM are all set up for you.
    Swap and logs won't wear out a modern SSD in normal use.

- id: ssd-plus-hdd
  questions:
    - How should I split Ubuntu between an SSD and a hard disk?
    - small ssd and big hdd partition plan
    - root on one drive and home on another
    - can / and /var be on different physical disks
  answer: >-
    Put the EFI partition and `/` on the SSD, and mount the hard disk at `/home` or `/data` for large files.
    Manual partitioning lets you give any partition on any disk its own mount point.

- id: install-on-raid
  questions:
    - How do I install Ubuntu on RAID?
    - installer shows my raid as separate disks
    - motherboard fakeraid not recognised by setup
    - install onto a raid1 mirror
  answer: >-
    Use the Server installer's custom storage layout to create software RAID, which erases those disks.
    Motherboard RAID is mostly done by a driver, so switch it to AHCI unless Windows depends on it.

- id: install-on-ntfs
  questions:
    - Can I install Ubuntu on an NTFS partition?
    - should the ubuntu partition be ntfs or ext4
    - which filesystem do I pick in the installer
    - what is ubuntu's default filesystem
    - can linux root be fat32
  answer: >-
    Use ext4, the default; Ubuntu needs Linux permissions, so it cannot be installed on NTFS or FAT. It can
    still read and write your NTFS partitions.

- id: install-lvm-choice
  questions:
    - Should I choose LVM when installing?
    - do I want lvm on a laptop
    - is lvm slower than plain partitions
    - can root and swap both live in lvm
  answer: >-
    Choose LVM if you want encryption, snapshots or easy resizing across disks; otherwise plain partitions
    are simpler. Root and swap both work on LVM, with no noticeable slowdown.

- id: install-bad-username
  questions:
    - Why does the installer reject my user name?
    - username must start with a lower case letter
    - setup won't let me continue past who are you
    - can my login name have capitals or spaces
  answer: >-
    The login name must start with a lower-case letter and hold only lower-case letters, digits, hyphens and
    underscores. Capitals and spaces can go in the Your name field.

- id: install-default-login
  questions:
    - What is the default user name and password after installing?
    - default ubuntu login
    - fresh install asks for a login that I never set
    - default password of ubuntu server on a raspberry pi
  answer: >-
    There is no default: use the account that you created in the installer, in lower case. Raspberry Pi
    server images start with `ubuntu` and `ubuntu` unless you set your own in Imager. Cloud images have the
    user `ubuntu` with an SSH key and no password.

- id: installer-window-too-big
  questions:
    - How do I reach the installer buttons that are off the screen?
    - can't see the continue button while installing
    - setup window doesn't fit my low resolution
    - installer cut off in virtualbox
  answer: >-
    Hold the Super key, or Alt in some flavours, and drag the window up. You can also choose Try Ubuntu and
    raise the resolution in Settings first.

- id: installer-name
  questions:
    - What is the Ubuntu installer called?
    - start the installer from a terminal in the live session
    - what are ubiquity and subiquity
    - where are the installation logs
  answer: >-
    The installer is Ubiquity on 22.04 Desktop, Subiquity on Server, and `ubuntu-desktop-bootstrap` on 24.04
    Desktop; Lubuntu uses Calamares. Look for logs in `/var/log/installer`.

- id: install-debootstrap
  questions:
    - Can I install Ubuntu to another disk from a running Linux system?
    - how do I use debootstrap
    - bootstrap ubuntu into a chroot
    - install to my new ssd without any boot media
  answer: >-
    Mount an empty partition at `/mnt` and run `sudo debootstrap noble /mnt`, then chroot in to add a
    kernel, GRUB, `/etc/fstab` and a user. A USB installer is much easier.

- id: install-tablet-chromebook
  questions:
    - Can I install Ubuntu on a tablet, phone or Chromebook?
    - ubuntu for android phones
    - what happened to ubuntu touch
    - put linux on my chromebook
  answer: >-
    Whether Ubuntu runs depends on the model. Intel tablets often boot the normal ISO, phones need Ubuntu
    Touch from UBports, and Chromebooks have a built-in Linux environment; replacing the system erases the
    device. Which one do you have?

- id: wubi-about
  questions:
    - What is Wubi?
    - install ubuntu inside windows like a program
    - wubi.exe won't run or fails
    - is a wubi install the same as a real dual boot
    - help with the ubuntu windows installer
  answer: >-
    Wubi installed Ubuntu into a file inside Windows; it is discontinued and doesn't work with UEFI. Use a
    real dual boot from a USB stick, a virtual machine or WSL instead.

- id: wubi-migrate
  questions:
    - How do I move from Wubi to a real installation?
    - convert my wubi ubuntu to its own partition
    - recover files from root.disk
    - wubi stopped booting and I need my documents
  answer: >-
    Copy your home folder to another drive, since a normal install can erase it, then install. From a live
    USB, `sudo mount -o loop,ro root.disk /mnt` opens the Wubi disk, which is in `ubuntu/disks` on the
    Windows drive.

- id: wubi-remove
  questions:
    - How do I remove Wubi?
    - ubuntu still listed in the windows boot manager after uninstalling
    - change the default os in the wubi boot menu
    - wubi uninstaller is broken
  answer: >-
    Uninstall Ubuntu from the Windows program list, which deletes the files inside it. That menu belongs to
    Windows, so use `bcdedit` or EasyBCD there to change the default or remove a leftover entry.

- id: dual-boot-trouble
  questions:
    - Can someone help with a dual boot problem?
    - my windows and ubuntu dual boot is messed up
    - trouble with dualbooting
    - two operating systems and now startup is broken
  answer: >-
    Check whether each system starts from the firmware's boot menu, often F12. Do you get a GRUB menu, which
    system fails, and are they on one disk or two? `lsblk -f` from a live USB shows the layout.

- id: dual-boot-order
  questions:
    - Should I install Windows or Ubuntu first?
    - which os goes on first for a dual boot
    - best order to set up windows and linux on a blank disk
    - will I get a menu to choose the os after installing
  answer: >-
    Install Windows first, leaving unallocated space, then Ubuntu. Its installer finds Windows and adds a
    GRUB menu that lets you choose at each start.

- id: dual-boot-two-disks
  questions:
    - Can I dual boot with Windows and Ubuntu on separate drives?
    - put ubuntu on my second hard disk
    - should I unplug the windows drive while installing
    - windows won't start when the linux disk is disconnected
  answer: >-
    Separate drives work well: unplug the Windows disk while installing, so that it can't be erased and each
    disk gets its own boot loader. Reconnect it, boot the Ubuntu disk, and run `sudo update-grub` with
    os-prober enabled.

- id: dual-boot-safe
  questions:
    - Will installing Ubuntu alongside Windows delete my files?
    - worried about losing data when the installer partitions
    - is side by side installation safe
    - do I need to partition first or does the installer do it
    - do I have to reformat to have both systems
  answer: >-
    Install alongside shrinks Windows for you and keeps its files, but resizing can lose data if it fails,
    so back up first. Don't choose Erase disk.

- id: shrink-windows
  questions:
    - How do I shrink my Windows partition?
    - can ubuntu resize ntfs without losing data
    - make room for linux on the C drive
    - best tool to resize a vista or windows 10 partition
  answer: >-
    Back up, since resizing can lose data, then use Shrink Volume in Windows Disk Management and leave the
    space unallocated. GParted and the installer can also resize NTFS once Windows is fully shut down and
    BitLocker is off.

- id: dual-boot-share-files
  questions:
    - How do I share files between Windows and Ubuntu on one computer?
    - common data partition for a dual boot
    - which format can both xp and linux use
    - keep my music where both systems can reach it
  answer: >-
    Keep them on an NTFS partition, which both systems read and write, and turn off Fast Startup in Windows.
    Don't use it as `/home`; link folders to it instead.

- id: ext4-from-windows
  questions:
    - How do I access my Ubuntu partition from Windows?
    - read ext4 or ext3 in windows
    - windows doesn't show my linux drive
    - external disk vanished from explorer after formatting for ubuntu
  answer: >-
    Windows can't read ext4 by itself, so use a reader such as DiskInternals Linux Reader, or `wsl --mount`
    for a second disk. Refuse any offer to format it, which would erase it.

- id: remove-windows
  questions:
    - How do I remove Windows from a dual boot?
    - delete the windows partition and give the space to ubuntu
    - go linux only without reinstalling
    - merge my old ntfs partition into root
  answer: >-
    Removing Windows deletes everything in it, so back up. In GParted from a live USB, delete the NTFS
    partitions, keep the EFI one and grow Ubuntu into the space. Then boot and run `sudo update-grub`.

- id: restore-windows-bootloader
  questions:
    - How do I restore the Windows boot loader?
    - deleted the ubuntu partition and now grub errors, I only want windows
    - remove grub from the mbr
    - fixmbr to boot straight to windows
    - repair the windows mbr
  answer: >-
    On UEFI, put Windows Boot Manager first in the firmware's boot order. On legacy BIOS, boot Windows
    install media, open the repair command prompt and run `bootrec /fixmbr` (`fixmbr` on XP).

- id: grub-lost-after-windows
  questions:
    - How do I get GRUB back after installing Windows?
    - reinstalled xp and now I can't boot ubuntu
    - windows overwrote my bootloader
    - a windows update removed the grub menu
    - will reinstalling windows 7 wipe out grub
  answer: >-
    Windows replaces the boot loader but normally leaves Ubuntu intact. On UEFI, put ubuntu first in the
    firmware's boot order; otherwise boot a live USB and run Boot Repair, or chroot and run `grub-install`
    and `update-grub`.

- id: windows-wont-boot
  questions:
    - Why won't Windows start after I installed Ubuntu?
    - choosing windows in grub gives an error
    - bootmgr or ntldr is missing after dual booting
    - invalid signature or efi file path for the windows entry
  answer: >-
    Try Windows Boot Manager from the firmware's boot menu. If that works, run `sudo update-grub` in Ubuntu;
    if not, use Startup Repair from Windows install media. Does `lsblk -f` still show its NTFS partition?

- id: overwrote-windows
  questions:
    - I installed Ubuntu over Windows by mistake, can I get my files back?
    - accidentally erased the whole disk in the installer
    - formatted the wrong partition
    - unformat a drive and recover the data
  answer: >-
    Stop using the disk, since every write overwrites more. From a live USB, try `testdisk` for partitions
    and `photorec` for files, saving to another drive. Expect only part of it back.

- id: multi-boot-linux
  questions:
    - How do I install another Linux distribution beside Ubuntu?
    - triple boot two distros and windows
    - will a second linux take over my grub
    - dual boot kubuntu and ubuntu
  answer: >-
    Back up, as resizing can lose data, then shrink a partition with GParted and install into the free
    space. The last system installed usually controls GRUB; run `sudo update-grub` there, with os-prober
    enabled, to list them all.

- id: share-home-distros
  questions:
    - Can two Linux systems share /home and swap?
    - use the same swap partition for both distros
    - one home partition for fedora and ubuntu
    - permissions break when I switch between my linux installs
  answer: >-
    Sharing swap is fine unless you hibernate. A shared home folder mixes settings, so share a data
    partition instead, and give your user the same UID on both; `id` shows it.

- id: dual-boot-or-vm
  questions:
    - Should I dual boot or use a virtual machine?
    - virtualbox vs a real install
    - do I need to keep windows for games
    - difference between dualbooting and virtualising windows
  answer: >-
    A virtual machine is easier and runs both systems at once, but has weak 3D graphics. Dual boot gives
    full speed for games and hardware, at the cost of restarting to switch.

- id: dual-boot-hibernate
  questions:
    - Can I hibernate one system and boot the other?
    - hibernate ubuntu then start windows
    - is it safe to use linux while windows is hibernated
    - keep my session while switching os in a dual boot
  answer: >-
    Booting one system while the other hibernates can lose data if it writes to a partition that the
    hibernated one had mounted. Unmount shared partitions before hibernating.

- id: oem-partitions
  questions:
    - What are the recovery and OEM partitions on my laptop?
    - can I delete the system reserved partition
    - is it safe to remove the manufacturer's restore partition
    - extra small windows partitions in the installer
  answer: >-
    Leave them unless you are dropping Windows, because deleting them loses factory restore or stops Windows
    booting. EFI and System Reserved hold boot files; the others hold recovery tools.

- id: ubuntu-install-trouble
  questions:
    - Can someone help me with a problem installing Ubuntu?
    - ubuntu install keeps failing
    - having trouble getting xubuntu installed on my laptop
    - tried the installer three times and it gives an error
    - why won't ubuntu install on this pc
  answer: >-
    First verify the ISO's checksum and write it to another USB stick, since bad media is a common cause.
    Which release and computer is it, at which step does it stop, and with what error?

- id: installer-mokmanager-missing
  questions:
    - Failed to open \EFI\BOOT\mmx64.efi - Not Found
    - "Failed to start MokManager: Not Found"
    - "Something has gone seriously wrong: import_mok_state() failed"
    - install stick won't boot again after an aborted install, mmx64.efi missing
  answer: >-
    An earlier installation attempt left a Secure Boot key waiting for approval, and the stick lacks the
    program for that. Try a current ISO. Or, on a stick written with Rufus in ISO mode, copy
    `EFI/BOOT/grubx64.efi` to `mmx64.efi` in the same folder.

- id: installer-slider
  questions:
    - Which side of the installer's resize slider is Ubuntu?
    - install alongside divider has no labels
    - does new partition size mean windows or ubuntu
    - how to split the space when installing next to windows
  answer: >-
    The left part is the existing system and the right is the new Ubuntu; back up first, since a failed
    resize can lose data. Old installers' "new partition size" also meant the existing partition.

- id: install-other-machine
  questions:
    - Can I install Ubuntu on a disk using another computer?
    - install on a machine without keyboard or monitor
    - set up the drive in my desktop and move it to the laptop
    - headless ubuntu installation
  answer: >-
    In the other computer, connect only the target disk, as installing can erase it, and install in the same
    UEFI or legacy mode, then move it over. Skip proprietary drivers, add `openssh-server` for a headless
    machine, and check netplan's interface name.

- id: install-from-live
  questions:
    - How do I start the installer from the live session?
    - the cd goes straight to a desktop with no install menu
    - I chose try ubuntu and now want to install it
    - put the live system on my hard drive
  answer: >-
    Open the Install Ubuntu icon on the live desktop or in the dock; no reboot or further download is
    needed. On old CDs, pressing a key at the small keyboard icon showed the boot menu.

- id: install-media-reuse
  questions:
    - Can I reuse one install stick on several computers?
    - does installing alter the usb stick
    - need a new disc for each ubuntu install
    - how many pcs can I install from one iso
  answer: >-
    Use one install stick as often as you like. Installing only copies from the stick, apart from some logs,
    as long as you don't choose the stick itself as the target disk.

- id: live-stick-files
  questions:
    - Where are the stick's own files in a live session?
    - can't see what I copied onto the live usb
    - access the boot flash drive while running from it
    - read casper-rw from another system
  answer: >-
    The stick that you booted from is mounted at `/cdrom`, usually read-only. Files saved with persistence
    are in the partition named `writable` or `casper-rw`, under its `upper` folder.

- id: usb-install-slow
  questions:
    - Why is Ubuntu so slow from a USB stick?
    - speed up linux running off a flash drive
    - apt takes ages on my persistent pendrive
    - sd card or usb stick for running the os
  answer: >-
    Ordinary sticks and cards are very slow at small writes. Use a USB 3 port and, ideally, an external SSD
    with a full installation. For a live system, the `toram` boot option helps.

- id: migration-assistant
  questions:
    - Can the installer import my Windows files and settings?
    - what is the migration assistant
    - bring documents over from windows to ubuntu
    - import windows accounts during setup
  answer: >-
    Old installers had a Migration Assistant that copied bookmarks and documents without changing Windows;
    it is safe to skip, and is now gone. Copy your files from the Windows partition's `Users` folder
    afterwards.

- id: dynamic-disk
  questions:
    - Can I install Ubuntu on a Windows dynamic disk?
    - partitions show as sfs in fdisk
    - mount a windows ldm volume
    - dynamic disk and dual boot
  answer: >-
    Ubuntu needs a basic disk, and converting a dynamic one in Windows deletes the volumes, so back up first
    or use another drive. `ldmtool` lets Ubuntu read existing dynamic volumes.

- id: boot-floppy
  questions:
    - Can I install or boot Ubuntu from a floppy?
    - make a boot floppy
    - floppy disk installer images
    - old pc only starts from diskette
  answer: >-
    Ubuntu has no floppy installer, since the kernel alone is too big. Plop Boot Manager fits on a floppy
    and can then start a CD or USB stick.

- id: install-choose-kernel
  questions:
    - Can I choose the kernel during installation?
    - install server with the hwe kernel
    - pick ga kernel at setup
    - installer's kernel is too old for my hardware
  answer: >-
    Server point-release images offer the HWE kernel in their boot menu; the desktop installer chooses for
    you. Afterwards, install `linux-generic` for the original series or `linux-generic-hwe-24.04` for the
    newer one.

- id: install-language
  questions:
    - Which language should I pick in the installer?
    - what does no localization mean at install
    - can I change the language chosen during setup later
    - install in english with another keyboard layout
  answer: >-
    Pick whichever you read best: the keyboard layout and time zone are chosen separately, and all can be
    changed later in Settings. "No localization" gives plain English with the C locale.

- id: windows-setup-no-disk
  questions:
    - Why can't Windows setup see a disk that Linux can?
    - xp installer finds no hard drive
    - blue screen from the windows install cd on a sata disk
    - windows asks for a storage driver but ubuntu doesn't
  answer: >-
    Windows setup probably lacks the disk controller's driver. Load the maker's SATA or RST driver during
    setup, or for XP switch the controller to IDE mode in the BIOS.

- id: dual-boot-effects
  questions:
    - Does dual booting slow down or affect Windows?
    - will having two operating systems hurt performance
    - do ubuntu and windows share drivers
    - windows is missing drivers on my dual boot
  answer: >-
    In a dual boot only one system runs at a time, each with its own drivers, so it costs only disk space.
    If Windows lacks a driver, download it from the computer's maker in Ubuntu and copy it across.

- id: live-how-it-works
  questions:
    - How does the live system work?
    - what are casper and filesystem.squashfs
    - unpack the initrd from an ubuntu iso
    - where do changes go in a live session
  answer: >-
    The `casper` scripts mount a compressed SquashFS image and lay a writable overlay in RAM on top.
    `unsquashfs` unpacks that image, and `unmkinitramfs` unpacks the initrd, which is a compressed cpio
    archive.

- id: rescue-disc
  questions:
    - What is a good rescue disc?
    - hiren's or ultimate boot cd alternative
    - bootable repair toolkit for a usb stick
    - parted magic replacement
  answer: >-
    SystemRescue is free, runs from a USB stick, and includes GParted, TestDisk and ddrescue. An ordinary
    Ubuntu live USB handles most repairs too, and can install more tools.
