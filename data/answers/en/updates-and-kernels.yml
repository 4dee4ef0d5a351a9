- id: update-broke-something
  questions:
    - What do I do when an update breaks something?
    - it stopped working after today's updates
    - did the latest update break things for anyone else
    - system messed up since I ran apt upgrade
  answer: >-
    See what changed in `/var/log/apt/history.log`, finish any pending work with `sudo dpkg --configure -a`,
    and reboot; try the previous kernel from GRUB too. What exactly stopped working?

- id: update-rollback
  questions:
    - Can I roll back an update?
    - undo the last apt upgrade
    - put my system back to how it was two days ago
    - revert yesterday's updates
  answer: >-
    Apt has no undo, unless you made a Timeshift or filesystem snapshot. Find the old versions in
    `/var/log/apt/history.log` and install those still available with `sudo apt install NAME=VERSION`.

- id: updater-trouble
  questions:
    - Can you help with a problem in Software Updater?
    - update manager crashes or freezes
    - updates fail to install
    - package operation failed in the updater
    - can't update ubuntu
  answer: >-
    Close Software Updater and run `sudo apt update && sudo apt upgrade` in a terminal, which does the same
    job and shows the real error. What does it print?

- id: update-security-only
  questions:
    - How do I install only security updates?
    - apt-get upgrade just the security fixes
    - I want security patches and nothing else
    - skip non-security updates on a server
  answer: >-
    Run `sudo unattended-upgrade -v`, which by default installs only security updates. On the desktop, you
    can also choose security updates only under Updates in Software & Updates.

- id: update-safe
  questions:
    - Is it safe to install all the updates?
    - worried apt upgrade will break my machine
    - do I have to close programs while updating
    - hundreds of updates after a fresh install, should I take them
  answer: >-
    Ordinary updates are tested fixes, and you can keep working while they install. Keep the power on, read
    any list of removals, and restart updated programs afterwards.

- id: update-none
  questions:
    - Why am I not getting any updates?
    - no updates for days, is that normal
    - apt upgrade always says 0 upgraded
    - other people got the update but I haven't
  answer: >-
    Quiet days are normal, and updates reach mirrors and users gradually. Run `sudo apt update`, and check
    that `apt policy` lists `-updates` and `-security` and that your release is still supported.

- id: update-popup
  questions:
    - How do I turn update notifications on or off?
    - stop update manager popping up
    - disable the new release nag
    - change how often ubuntu checks for updates
  answer: >-
    Open Software & Updates and go to Updates, where you set how often it checks, when it shows updates and
    whether it announces new Ubuntu versions.

- id: update-warning-icon
  questions:
    - What does the red warning icon about updates mean?
    - the update information is outdated
    - red circle in the panel says a problem occurred when checking for updates
    - "Error: BrokenCount > 0"
  answer: >-
    Run `sudo apt update` to find the failing repository, and `sudo apt --fix-broken install` for broken
    packages. The icon goes once both finish without errors.

- id: update-last-run
  questions:
    - When was my system last updated?
    - check the last time apt-get update ran
    - did unattended upgrades run last night
    - date of the most recent package upgrade
  answer: >-
    `tail /var/log/apt/history.log` shows the latest installs, and `ls -l /var/lib/apt/periodic/` the latest
    checks. Automatic runs are logged in `/var/log/unattended-upgrades/`.

- id: update-error-logs
  questions:
    - Where can I see the errors from an update?
    - apt output scrolled away, is it logged
    - dpkg error log location
    - upgrade finished with errors, which ones
  answer: >-
    Read `/var/log/apt/term.log` with sudo for the full output, and `/var/log/dpkg.log` for each step.
    Release upgrades log to `/var/log/dist-upgrade/`. `sudo dpkg --audit` lists unfinished packages.

- id: update-motd-stale
  questions:
    - Why does the login message list updates that I already installed?
    - motd says a new release is available but there isn't one
    - ssh banner shows packages can be updated, apt shows none
    - stale upgrade notice when logging in
  answer: >-
    The message is cached, in `/var/lib/update-notifier/` and `/var/lib/ubuntu-release-upgrader/`, and
    usually refreshes within a day. Trust `sudo apt update` and `apt list --upgradable` instead.

- id: update-many-machines
  questions:
    - How do I update or manage many Ubuntu machines at once?
    - run the same command on all my servers
    - shut down all the office pcs remotely
    - central patch management for ubuntu
  answer: >-
    Use `ansible`, which runs commands and updates over SSH on a list of hosts, or Canonical's Landscape for
    a web interface. `clusterssh` types into several sessions at once.

- id: update-power-cut
  questions:
    - What do I do after losing power during an update?
    - pc switched off in the middle of installing updates
    - closed the terminal while apt was running
    - is it safe to reboot after a failed update
  answer: >-
    Run `sudo dpkg --configure -a`, then `sudo apt --fix-broken install` and `sudo apt upgrade`, before
    rebooting if you can. If it won't start, choose dpkg in recovery mode.

- id: update-esm-notice
  questions:
    - Why does apt say that more security updates need Ubuntu Pro?
    - what are esm-apps updates
    - greyed out pro updates in the updater
    - expanded security maintenance is not enabled
  answer: >-
    Ubuntu Pro's updates are optional extra fixes, mostly for universe packages; ordinary updates continue
    without them. Pro is free for personal use on five machines, and `sudo pro attach` turns it on.

- id: kernel-trouble
  questions:
    - Can you help with a problem after a kernel update?
    - new kernel broke my drivers
    - things work on the old kernel but not the latest
    - having issues with the kernel upgrade
  answer: >-
    Boot the previous kernel from Advanced options in GRUB to confirm the cause, and check `dkms status` for
    drivers that failed to rebuild. What broke, and what does `uname -r` show?

- id: kernel-update-how
  questions:
    - How do I update my kernel?
    - linux-generic is being held back
    - kernel was updated but uname shows the old one
    - how do kernel updates get installed
  answer: >-
    Run `sudo apt update && sudo apt full-upgrade`, reading any removals, then reboot. Kernels arrive as
    ordinary updates through `linux-generic` or its HWE variant; `uname -r` shows the running one.

- id: kernel-downgrade
  questions:
    - How do I downgrade my kernel?
    - downgrade the kernel
    - install an older kernel version
    - roll back a kernel update
    - revert to an earlier linux kernel for good
  answer: >-
    The previous kernel is normally still installed: pick it under Advanced options in GRUB, which Esc or Shift
    opens at startup. To keep it, set `GRUB_DEFAULT=saved` and `GRUB_SAVEDEFAULT=true` in `/etc/default/grub`,
    run `sudo update-grub` and pick it again; GRUB can't save the choice if `/boot` is on LVM or Btrfs. For
    another, install `linux-image-VERSION`, `linux-modules-extra-VERSION` and `linux-headers-VERSION`.

- id: kernel-hold
  questions:
    - How do I stop the kernel from being updated?
    - hold the kernel version
    - pin my current kernel
    - prevent new kernels from installing
  answer: >-
    Find your kernel's metapackages with `apt list --installed 'linux-*generic*'`; they have no kernel version
    in their names. Hold them, as in `sudo apt-mark hold linux-generic linux-image-generic
    linux-headers-generic`; on a desktop the names usually end in `-hwe-22.04` or `-hwe-24.04`. You miss
    security fixes until you `unhold` them.

- id: kernel-source
  questions:
    - How do I get the Ubuntu kernel source?
    - which package has the kernel sources
    - download the source for my running kernel
    - there is nothing in /usr/src/linux
  answer: >-
    Run `sudo apt install linux-source`, which puts an archive in `/usr/src`. To build a driver you need
    only the headers: `sudo apt install linux-headers-$(uname -r)`.

- id: kernel-compile
  questions:
    - How do I compile my own kernel?
    - build a custom kernel the ubuntu way
    - what do I need for make menuconfig
    - recompile the kernel with a patch
  answer: >-
    Install `build-essential libncurses-dev flex bison libssl-dev libelf-dev debhelper bc dwarves`, copy
    your config from `/boot` to `.config`, empty its `SYSTEM_TRUSTED_KEYS` and `SYSTEM_REVOCATION_KEYS`
    values, then run `make menuconfig` and `make bindeb-pkg`. Keep the stock kernel as a fallback.

- id: kernel-config
  questions:
    - How do I see which options my kernel was built with?
    - where is the kernel .config
    - is this feature compiled into the kernel
    - there is no /proc/config.gz
  answer: >-
    Run `grep OPTION /boot/config-$(uname -r)`. A `y` means built in, and `m` means that it is a module to
    load with `modprobe`.

- id: kernel-flavours
  questions:
    - Which kernel flavour should I use?
    - generic versus 386 or 686 kernel
    - do I need an smp kernel for dual core
    - lowlatency or server kernel instead of generic
  answer: >-
    Use `linux-generic`, which handles multiple cores and suits both desktops and servers. The old 386, 686
    and server flavours are gone; `linux-lowlatency` is for audio work.

- id: kernel-mainline
  questions:
    - How do I install a mainline kernel?
    - try the latest upstream kernel from kernel.org
    - is the mainline kernel ppa safe
    - will a mainline kernel get updates
  answer: >-
    Download the image, modules and headers .deb files from https://kernel.ubuntu.com/mainline/ and install
    them together. They are unsigned test builds with no updates, so keep your Ubuntu kernel installed.

- id: kernel-remove-one
  questions:
    - How do I uninstall one particular kernel?
    - remove the newest kernel because it's broken
    - purge a specific linux-image package
    - uninstall a mainline kernel
  answer: >-
    List them with `dpkg -l 'linux-image*'`; their files are in `/boot`. Boot a different one, confirm with
    `uname -r`, then run `sudo apt remove linux-image-VERSION`, reading what else would go.

- id: module-list
  questions:
    - How do I see which kernel modules are loaded?
    - list all available modules
    - get information about a kernel module
    - where are the .ko files kept
  answer: >-
    Run `lsmod` for the loaded ones and `modinfo NAME` for details. The files are under
    `/lib/modules/$(uname -r)/`, and `lspci -k` shows which device uses which.

- id: module-unload
  questions:
    - How do I unload a kernel module?
    - rmmod says module is in use
    - reload a driver without rebooting
    - modprobe -r fails
    - unload a loaded driver
  answer: >-
    Run `sudo modprobe -r NAME`, then `sudo modprobe NAME` to reload it. If it is in use, stop the programs
    or unload the modules listed beside it in `lsmod` first.

- id: module-options
  questions:
    - How do I set a kernel module option permanently?
    - pass parameters to a driver at boot
    - where did modprobe.conf go
    - make a modprobe option stick after reboot
  answer: >-
    Put `options NAME key=value` in `/etc/modprobe.d/NAME.conf`, run `sudo update-initramfs -u` and reboot.
    `modinfo -p NAME` lists the options.

- id: module-not-found
  questions:
    - "modprobe: FATAL: Module not found"
    - module not found in directory /lib/modules
    - could not open modules.dep
    - driver module is missing for my kernel
  answer: >-
    Reboot if the kernel was just updated; otherwise run `sudo apt install linux-modules-extra-$(uname -r)`
    and `sudo depmod -a`. Third-party modules must be rebuilt for each kernel. Which module is it?

- id: module-invalid
  questions:
    - "modprobe: could not insert module: Exec format error"
    - insmod says invalid module format
    - unknown symbol in module
    - module disagrees about version of symbol
  answer: >-
    The module was built for a different kernel; compare `modinfo -F vermagic NAME` with `uname -r`. Reboot
    into the newest kernel or rebuild the module. `sudo dmesg | tail` gives details.

- id: module-key-rejected
  questions:
    - required key not available when loading a module
    - secure boot blocks my driver module
    - how do I sign a kernel module
  answer: >-
    Secure Boot is refusing an unsigned module. For DKMS drivers, run `sudo update-secureboot-policy
    --enroll-key`, reboot and choose Enroll MOK; otherwise sign it yourself or turn Secure Boot off.

- id: kernel-oops
  questions:
    - What does a kernel oops or call trace in my log mean?
    - "BUG: soft lockup CPU stuck"
    - task blocked for more than 120 seconds
    - dmesg says the kernel is tainted
  answer: >-
    A driver or the hardware is misbehaving; the first trace in `sudo journalctl -k` usually names the
    module. Blocked tasks often mean a slow disk. Try another kernel, and report it with `ubuntu-bug linux`.

- id: release-tool-missing
  questions:
    - "do-release-upgrade: command not found"
    - my server has no release upgrader
    - which package provides do-release-upgrade
    - can't launch the distribution upgrade tool
  answer: >-
    Run `sudo apt update && sudo apt install ubuntu-release-upgrader-core`. On very old releases, the
    package is `update-manager-core`.

- id: release-cleanup
  questions:
    - What should I clean up after a release upgrade?
    - remove obsolete packages at the end of the upgrade, yes or no
    - leftovers from the previous ubuntu version
    - how do I check that the distro upgrade completed
  answer: >-
    Check `lsb_release -a` and `sudo dpkg --audit`, then run `sudo apt autoremove`, reading its list. `apt
    list '~o'` shows obsolete packages, which can go unless you still use them.

- id: kernel-modules-extra
  questions:
    - What is linux-modules-extra?
    - do I need the linux-image-extra package
    - drivers missing on a cloud or virtual kernel
    - where did linux-backports-modules go
  answer: >-
    `linux-modules-extra` holds most drivers for real hardware, including Wi-Fi and sound, so keep it except
    on virtual machines. Install it with `sudo apt install linux-modules-extra-$(uname -r)`. The HWE kernel
    replaces the old backported modules.

- id: modules-new-kernel
  questions:
    - Do drivers carry over to a new kernel?
    - must I recompile my module after each kernel update
    - copy a working driver from the old kernel
    - what is dkms for
  answer: >-
    Ubuntu's own drivers come with each kernel, but one that you compiled must be rebuilt, and can't be
    copied across. Install it through DKMS, which rebuilds it automatically.

- id: module-file
  questions:
    - Which file does modprobe load?
    - what is a .ko file
    - will my compiled driver override the stock module
    - path and version of a kernel module
  answer: >-
    `modinfo -n NAME` shows the file. A `.ko` is a loadable kernel module, linked from ordinary `.o` object
    files. A copy in `/lib/modules/$(uname -r)/updates` takes priority after `sudo depmod`.

- id: kernel-numbering
  questions:
    - What do the numbers in an Ubuntu kernel version mean?
    - ubuntu kernel number doesn't match kernel.org
    - which upstream release is my kernel based on
    - what gcc was the running kernel built with
  answer: >-
    In `6.8.0-45-generic`, 6.8 is the upstream series, 45 is Ubuntu's own revision and generic is the
    flavour. `/proc/version_signature` shows the exact upstream version, and `/proc/version` the compiler.

- id: kernel-supports-device
  questions:
    - Which kernel version supports my device?
    - is this chipset's driver in the kernel
    - look up a pci id for linux support
    - find the module for a vendor and device id
  answer: >-
    Get its ID from `lspci -nn` or `lsusb` and look it up at linux-hardware.org, which lists the driver and
    kernel versions. `lspci -k` shows whether your present kernel has one.

- id: kernel-realtime
  questions:
    - What is a real-time kernel?
    - is the rt kernel faster
    - preempt_rt on ubuntu
    - do I need lowlatency for audio work
  answer: >-
    A real-time kernel makes response times predictable rather than making anything faster.
    `linux-lowlatency` is enough for audio work; the full real-time kernel for 22.04 and 24.04 comes with
    Ubuntu Pro.

- id: kernel-all-removed
  questions:
    - What happens if I remove every kernel?
    - purged all linux-image packages by accident
    - grub only lists memtest now
    - no vmlinuz left in /boot
  answer: >-
    The system runs until you restart, and then can't boot. Run `sudo apt install --reinstall linux-generic`
    before rebooting, or from a live USB's chroot afterwards, and check that `/boot` has a `vmlinuz` file.

- id: hwe-about
  questions:
    - What is the HWE stack?
    - lts enablement kernel explained
    - why did my lts jump to a new kernel series
    - old xorg packages left after hardware enablement
  answer: >-
    Hardware Enablement brings later releases' kernels and graphics to an LTS, and desktops follow it by
    default. For the original series, install `linux-generic` and choose it under GRUB's Advanced options.
    Packages marked `rc` in `dpkg -l` are leftover settings.

- id: kernel-hwe-leave
  questions:
    - How do I go from the HWE kernel back to the original one?
    - switch to the ga kernel
    - remove the hwe kernel
    - stay on the lts kernel series
  answer: >-
    Run `sudo apt install linux-generic`, and boot its kernel (5.15 on 22.04, 6.8 on 24.04) from GRUB's
    Advanced options. If everything works, remove the `hwe` metapackages and newer kernels shown by `dpkg -l
    'linux-*'`, never the one in `uname -r`.

- id: update-connection-lost
  questions:
    - What if my connection drops during an update?
    - internet cut out while downloading updates
    - will apt resume a partial download
    - upgrade stopped halfway through fetching packages
  answer: >-
    No harm is done, because apt installs nothing until everything is downloaded. Run `sudo apt upgrade`
    again and it resumes. If it had begun installing, run `sudo dpkg --configure -a` first.

- id: update-changelog-pause
  questions:
    - Why do updates stop to show a changelog?
    - upgrade waits until I press q
    - disable apt-listchanges
    - news pager interrupts every apt upgrade
  answer: >-
    The pause comes from `apt-listchanges`; press Q to carry on. Run `sudo dpkg-reconfigure apt-listchanges`
    to change how it shows the news, or remove the package.

- id: update-other-drivers
  questions:
    - Why do I get updates for hardware that I don't have?
    - amd driver updates on an nvidia machine
    - why are all the xserver-xorg-video packages installed
    - intel-microcode on an amd cpu
  answer: >-
    Ubuntu installs drivers and firmware for all common hardware so that one system boots anywhere. Unused
    ones are never loaded, so the updates are harmless.

- id: kernel-tainted
  questions:
    - What does "kernel tainted" mean?
    - loading out-of-tree module taints kernel
    - module verification failed tainting kernel
    - nvidia license taints kernel in dmesg
  answer: >-
    "Tainted" only notes that a proprietary, unsigned or outside module was loaded, or that an earlier error
    occurred. It matters for bug reports and does no harm itself.

- id: io-scheduler
  questions:
    - How do I change the disk I/O scheduler?
    - cfq, deadline or bfq
    - best io scheduler for an ssd
    - see which elevator my drive uses
  answer: >-
    `cat /sys/block/sda/queue/scheduler` shows it, and `echo mq-deadline | sudo tee
    /sys/block/sda/queue/scheduler` changes it until reboot. The defaults suit most disks; `bfq`, which
    replaced CFQ, can keep a hard disk responsive.

- id: cpu-mitigations
  questions:
    - Is my CPU protected against Spectre and similar flaws?
    - check meltdown mitigations
    - does ubuntu use the nx bit
    - do I need cpu microcode updates
  answer: >-
    Run `lscpu` and read the Vulnerability lines; `nx` among the flags means that no-execute protection is
    available. Ubuntu enables these protections by default, so keep the kernel and `intel-microcode` or
    `amd64-microcode` updated.
