- id: which-release
  questions:
    - Which Ubuntu release should I install?
    - lts or the latest version
    - what's the most stable ubuntu right now
    - should I go with 22.04 or 24.04
    - which version is best for a beginner's laptop
  answer: >-
    Install the newest LTS from ubuntu.com/download, which gets five years of updates. Choose an interim
    release only if you need newer hardware support and will upgrade every six months.

- id: release-day
  questions:
    - Is the new Ubuntu release out yet?
    - what time will the final version be released
    - it's release day and the download page still has the old one
    - is 11.04 delayed
    - how long until the new iso goes live
  answer: >-
    A release has no fixed hour: it is out when it is announced and appears on releases.ubuntu.com, normally
    on a Thursday in April or October. Use the torrent that day, as mirrors are busy.

- id: release-differences
  questions:
    - What is new in this Ubuntu release?
    - differences between 22.04 and 24.04
    - is upgrading to the newer version worth it
    - where are the release notes
    - any advantage in moving to the latest ubuntu
  answer: >-
    Read the release notes, linked from ubuntu.com/download, for changes and known problems. Mostly you get
    a newer kernel, desktop and apps; if yours works and is still supported, there is no hurry.

- id: old-codenames
  questions:
    - Which version numbers go with the old Ubuntu codenames?
    - is hardy 8.04 or 8.10
    - what number is precise or trusty
    - what were xenial and bionic
  answer: >-
    Dapper is 6.06, Gutsy 7.10, Hardy 8.04, Intrepid 8.10, Jaunty 9.04, Karmic 9.10, Lucid 10.04, Maverick
    10.10, Natty 11.04, Precise 12.04, Trusty 14.04, Xenial 16.04 and Bionic 18.04. All are past standard
    support.

- id: version-numbers
  questions:
    - How do Ubuntu version numbers work?
    - why is it always .04 and .10
    - what does the 22 in 22.04 stand for
    - difference between .04 and .10 releases
  answer: >-
    Version numbers are the year and month of release, so 24.04 is April 2024. April releases in even years
    are LTS, with five years of updates; all the others get nine months.

- id: point-release
  questions:
    - What is a point release such as 24.04.1?
    - do I need to reinstall to get 22.04.5
    - how do I go from .1 to .2 of an lts
    - difference between 24.04 and 24.04.2
  answer: >-
    A point release is the same release with its updates rolled into a new ISO, sometimes with a newer
    kernel. `sudo apt update && sudo apt full-upgrade` brings you to it.

- id: development-release
  questions:
    - How do I try the Ubuntu development release?
    - upgrade to the beta
    - where are the daily build isos
    - is the alpha or release candidate stable enough to use
  answer: >-
    The development release can break at any time and lose data, so use a virtual machine or spare computer.
    Get a daily image from cdimage.ubuntu.com, or run `sudo do-release-upgrade -d`, which cannot be undone.

- id: beta-to-final
  questions:
    - Do I need to reinstall when the beta becomes final?
    - will my rc install turn into the official release
    - going from alpha to the finished ubuntu
    - installed the daily build, what do I do on release day
  answer: >-
    Ordinary updates turn a beta into the final release: run `sudo apt update && sudo apt full-upgrade`.
    Just make sure that the proposed repository is off.

- id: upgrade-skip
  questions:
    - Can I skip releases when upgrading?
    - upgrade directly from 10.04 to 11.04
    - go from 18.04 straight to 24.04
    - update manager only offers the next version, I want the newest
    - I'm several versions behind, what's the path
  answer: >-
    You cannot skip releases: go one release at a time, or from one LTS to the next, with `sudo
    do-release-upgrade`. If you are several behind, backing up and installing afresh is quicker.

- id: upgrade-or-reinstall
  questions:
    - Should I upgrade or do a clean install?
    - is a fresh install better than a release upgrade
    - is it safe to upgrade ubuntu in place
    - do distribution upgrades usually break things
  answer: >-
    Upgrading normally works and keeps your files and programs; back up first either way. A clean install is
    better if you are several releases behind, use many PPAs, or already have problems.

- id: upgrade-keeps-files
  questions:
    - Will a release upgrade keep my files and programs?
    - do I lose my settings going to the next ubuntu
    - will upgrading affect my windows dual boot
    - what happens to installed apps and ppas when I upgrade versions
  answer: >-
    A release upgrade keeps your files, settings, other systems and most programs, but back up in case it
    fails. PPAs are disabled, obsolete packages may be removed, and hand-built drivers need rebuilding.

- id: upgrade-from-iso
  questions:
    - Can I upgrade Ubuntu from a CD or ISO?
    - upgrade offline using the live usb
    - use the downloaded image instead of fetching the upgrade again
    - release upgrade with the alternate cd
  answer: >-
    An ISO cannot upgrade an installed system; only the discontinued alternate CD could do that. Run `sudo
    do-release-upgrade` online, or back up and reinstall from the ISO.

- id: upgrade-aftermath
  questions:
    - Something is broken after a release upgrade, what should I check?
    - upgraded to the new ubuntu and lots of things don't work
    - system is a mess since the distro upgrade
    - how do I check that the version upgrade completed properly
  answer: >-
    Make sure that it finished: run `sudo dpkg --configure -a` and `sudo apt full-upgrade`, then reboot. The
    logs are in `/var/log/dist-upgrade`. Which releases did you go between, and what exactly fails?

- id: upgrade-cannot-calculate
  questions:
    - Why does the upgrader say it could not calculate the upgrade?
    - an unresolvable problem occurred while calculating the upgrade
    - do-release-upgrade aborts and restores the original state
    - could not determine the upgrade
  answer: >-
    Packages from PPAs are the usual cause. Run `grep Broken /var/log/dist-upgrade/apt.log` to find them,
    revert them with `ppa-purge` or remove them, and try again.

- id: upgrade-no-space
  questions:
    - What do I do when the release upgrade says not enough free disk space?
    - upgrader needs more room on /boot
    - can't upgrade versions because root is too full
    - how much free space does a distribution upgrade need
  answer: >-
    Run `sudo apt autoremove --purge` and `sudo apt clean` to delete old kernels and cached packages, then
    check `df -h / /boot`. The message names the partition and the amount needed, often several gigabytes.

- id: upgrade-updates-first
  questions:
    - Why does it say to install all available updates before upgrading?
    - do-release-upgrade refuses until updates are installed
    - upgrader says I have not rebooted after updating a package
    - held package blocks the release upgrade
  answer: >-
    Run `sudo apt update && sudo apt full-upgrade`, reboot and try again. If it still refuses, `apt list
    --upgradable` and `apt-mark showhold` show what is being held back.

- id: upgrade-duration
  questions:
    - How long does a release upgrade take?
    - can I use the computer during the distribution upgrade
    - is it ok to cancel the version upgrade
    - upgrade to the new ubuntu has run for hours
    - how long will upgrading from 22.04 to 24.04 take
  answer: >-
    A release upgrade usually takes one to two hours. Cancelling is safe while it downloads, but not once it
    starts installing. If it looks stuck, expand its terminal, as it may be waiting for an answer.

- id: release-upgrade-gui
  questions:
    - How do I upgrade to a new release from the desktop?
    - upgrade to 24.04 without the terminal
    - gui way to do a release upgrade
    - where is the upgrade button for the new ubuntu version
  answer: >-
    Back up first, since a failed upgrade can lose data. Install all updates in Software Updater, restart,
    open it again and click Upgrade. If no release is offered, check the new version setting on the Updates
    tab of Software & Updates.

- id: upgrade-over-ssh
  questions:
    - Is it safe to do a release upgrade over SSH?
    - upgrade a remote server to the next lts
    - connection dropped during do-release-upgrade
    - why does the upgrader open port 1022
  answer: >-
    Upgrading over SSH usually works, but take a backup and have console access ready. `sudo
    do-release-upgrade` runs inside `screen` and opens a spare SSH server on port 1022; after a dropped
    connection, reattach with `sudo screen -d -r`.

- id: upgrade-prompt
  questions:
    - How do I control which release upgrades are offered?
    - stop the new ubuntu version popup
    - only notify me about lts releases
    - my lts doesn't offer the .10 release
  answer: >-
    Set `Prompt=lts`, `normal` or `never` in `/etc/update-manager/release-upgrades`. The same choice is on
    the Updates tab of Software & Updates.

- id: upgrade-edit-sources
  questions:
    - Can I upgrade by changing the codename in sources.list?
    - debian style dist-upgrade to the next ubuntu
    - replace jammy with noble in my apt sources
    - convert debian to ubuntu by switching repos
  answer: >-
    Upgrading by editing the sources is unsupported and can leave the system broken; use `sudo
    do-release-upgrade`, which handles the special cases. Moving between Debian and Ubuntu needs a
    reinstall.

- id: old-release-download
  questions:
    - Where can I download an old Ubuntu version?
    - need an iso of 10.04
    - archive of previous releases
    - is it safe to keep running an unsupported ubuntu
  answer: >-
    Old images are at old-releases.ubuntu.com. They get no security updates, so keep them offline or in a
    virtual machine; for an old computer, a current Lubuntu is safer.

- id: iso-torrent
  questions:
    - Is there a torrent for the Ubuntu ISO?
    - iso download is slow, any mirrors
    - how can I help seed ubuntu
    - where do I get xubuntu or lubuntu images
    - resume a broken iso download
  answer: >-
    Torrents sit beside the ISOs at releases.ubuntu.com, and flavours are at cdimage.ubuntu.com. A torrent
    resumes and verifies itself; `wget -c` resumes a direct download.

- id: free-cds
  questions:
    - Can I order a free Ubuntu CD?
    - does shipit still exist
    - get an install disc by post
    - where to buy an ubuntu dvd
  answer: >-
    The free CD service, ShipIt, closed in 2011. Download the ISO from ubuntu.com and write it to a USB
    stick, or ask a local Linux group for one.

- id: amd64-on-intel
  questions:
    - Does the amd64 image work on Intel processors?
    - why is the 64 bit iso called amd
    - is there a 64-bit ubuntu for intel
    - which download for a core 2 duo or i5
  answer: >-
    The amd64 image is right for both Intel and AMD processors; amd64 is just the name of the 64-bit PC
    architecture.

- id: check-32-or-64
  questions:
    - How do I tell whether my system is 32-bit or 64-bit?
    - am I running 64 bit ubuntu
    - can my cpu run a 64-bit os
    - is my install i686 or x86_64
  answer: >-
    Run `uname -m`: `x86_64` means a 64-bit system and `i686` 32-bit. `lscpu` shows under CPU op-modes
    whether the processor can do 64-bit.

- id: switch-to-64-bit
  questions:
    - Can I upgrade from 32-bit to 64-bit Ubuntu?
    - change i386 install to amd64 without reinstalling
    - installed the 32 bit version by mistake
    - just swap in a 64bit kernel
  answer: >-
    There is no supported way, so back up your home folder and reinstall with the amd64 image. Your files
    and most settings carry over.

- id: 64-bit-benefits
  questions:
    - Is 64-bit Ubuntu better than 32-bit?
    - any downsides to running 64bit
    - can I put a 32 bit os on a 64 bit machine
    - 32 bit ubuntu sees only 3gb of my ram
  answer: >-
    Use 64-bit: it can use all your memory, is usually faster and still runs 32-bit programs. A 32-bit
    system works on the same hardware but needs PAE beyond about 3 GB, and current Ubuntu no longer offers
    one.

- id: cpu-too-old
  questions:
    - What can I install on a 32-bit-only computer?
    - this kernel requires an x86-64 cpu but only detected i686
    - please use a kernel appropriate for your cpu
    - processor has no pae
    - linux for a pentium 3 with 256mb of ram
  answer: >-
    Current Ubuntu needs a 64-bit processor and a few gigabytes of memory. Try a small distribution with a
    32-bit edition, such as antiX, Puppy Linux or Debian 12. What processor and how much RAM is it?

- id: powerpc
  questions:
    - Can I run Ubuntu on a PowerPC Mac?
    - ppc live cd for an ibook
    - install on a g3 or g4 imac
    - dual boot a powerbook with linux
  answer: >-
    Current Ubuntu doesn't run on PowerPC Macs; 16.04 was their last LTS. Old images are at
    old-releases.ubuntu.com, and Debian Ports still has unofficial PowerPC builds.

- id: lubuntu-or-xubuntu
  questions:
    - Which is lighter, Lubuntu or Xubuntu?
    - is xubuntu faster than regular ubuntu
    - ubuntu flavour that uses the least ram
    - anyone tried xubuntu on a slow laptop
  answer: >-
    Lubuntu is the lightest; Xubuntu and Ubuntu MATE use a little more and are more complete. All need less
    than standard Ubuntu, but a web browser still wants 2 to 4 GB of memory.

- id: switch-flavour
  questions:
    - Can I switch to another Ubuntu flavour without reinstalling?
    - turn kubuntu into ubuntu
    - change from ubuntu to lubuntu and keep my files
    - convert my install to xubuntu or ubuntu studio
  answer: >-
    To switch flavour, install its desktop package, such as `ubuntu-desktop`, `kubuntu-desktop`,
    `xubuntu-desktop` or `lubuntu-desktop`, then log out and choose that session. Your files stay, and so do
    the old desktop's apps.

- id: flavour-support
  questions:
    - Is Xubuntu LTS supported as long as Ubuntu?
    - how many years of updates do kubuntu and lubuntu get
    - do the flavours use the same repositories
    - are ubuntu packages compatible with xubuntu
  answer: >-
    Flavours use the same repositories and packages as Ubuntu. Their LTS desktops get three years of
    support, while the shared base gets five.

- id: special-editions
  questions:
    - What are Ubuntu Studio and Edubuntu?
    - is there a laptop or netbook edition
    - what happened to netbook remix
    - list of official ubuntu variants
  answer: >-
    Ubuntu Studio is for audio and video work and Edubuntu for schools; ubuntu.com/desktop/flavours lists
    them all. There is no separate laptop or netbook edition now, so use Desktop or Lubuntu.

- id: ubuntu-or-fedora
  questions:
    - Should I use Ubuntu or Fedora?
    - why choose ubuntu over arch or opensuse
    - which linux distro is best
    - what other distributions do people recommend
  answer: >-
    Ubuntu LTS offers long support and plenty of help; Fedora has newer software but needs upgrading yearly,
    and Arch expects you to assemble it yourself. Try them from live USBs. What will you use it for?

- id: ubuntu-or-windows
  questions:
    - Is Ubuntu better than Windows?
    - thinking of switching from windows to linux
    - can ubuntu fully replace windows for me
    - what should a windows user know before moving over
  answer: >-
    Ubuntu is free and covers browsing, office work and programming well, but Adobe apps, desktop Microsoft
    Office and some games don't run. Try a live USB, or dual boot at first. Which programs do you depend on?

- id: derivative-support
  questions:
    - Does Ubuntu advice apply to Linux Mint or Kali?
    - need help with my mint install
    - problem installing kali or backtrack
    - is pop os or elementary the same as ubuntu
  answer: >-
    Ubuntu advice often works for Mint, Pop!_OS and elementary, which are based on Ubuntu, but less so for
    Debian-based Kali. Installers and repositories differ, so their own forums know best. What is the exact
    error?

- id: desktop-or-server-installed
  questions:
    - How can I tell whether I installed Desktop or Server?
    - which iso was this machine installed from
    - find out when ubuntu was installed
    - check which edition or flavour I have
  answer: >-
    Run `cat /var/log/installer/media-info`, which names the install image, or `dpkg -l '*buntu-desktop*'
    ubuntu-server`. `stat /` shows roughly when it was installed, under Birth.

- id: server-from-desktop
  questions:
    - Can I turn Ubuntu Desktop into a server?
    - do a server install from the desktop cd
    - get the full server packages on a minimal install
    - is there a separate server kernel
  answer: >-
    Desktop and Server share one kernel and the same repositories. Run `sudo apt install ubuntu-server
    openssh-server`, and `sudo systemctl set-default multi-user.target` to boot without the desktop.

- id: architectures
  questions:
    - Which processor architectures does Ubuntu support?
    - ubuntu for sparc
    - is there a mips, itanium or x32 port
    - does ubuntu run on risc-v
  answer: >-
    Current releases support amd64, arm64, armhf, ppc64el, s390x and riscv64. There is no SPARC, Itanium,
    MIPS or x32 version; for such machines look at Debian's ports or NetBSD.

- id: arm-images
  questions:
    - Where do I get Ubuntu for ARM?
    - armhf or arm64 download
    - ubuntu image for my single board computer
    - arm packages are missing from archive.ubuntu.com
  answer: >-
    Images are at cdimage.ubuntu.com, and ARM packages at ports.ubuntu.com. Most boards need an image made
    for that exact model, so check its maker or Armbian.

- id: release-stages
  questions:
    - What do alpha, beta and release candidate mean for Ubuntu?
    - is the beta stable enough for daily use
    - will the bugs be fixed before the final release
    - what are daily builds and freezes
  answer: >-
    A release goes through test stages: daily builds, then a beta about a month before release, then release
    candidates. Any may break, and some bugs outlast release day, so use a released LTS for real work.

- id: crossgrade
  questions:
    - Can I convert between Debian and Ubuntu without reinstalling?
    - turn debian into ubuntu by swapping repositories
    - migrate in place to another distro
    - change ubuntu to mint with apt
  answer: >-
    Changing distribution by swapping repositories is unsupported and usually breaks the system. Back up
    `/home`, `/etc` and your package list, install the other distribution afresh, and restore what you need.

- id: upgrade-tool-fails
  questions:
    - Why does the release upgrader fail before it starts?
    - failed to extract the upgrade tool
    - authenticating the upgrade failed
    - error while preparing the release upgrade
  answer: >-
    Check `df -h` for space, finish `sudo apt update && sudo apt full-upgrade`, and retry with `sudo
    do-release-upgrade`. If it fails again, what do the last lines of `/var/log/dist-upgrade/main.log` say?

- id: upgrade-removed-packages
  questions:
    - Will a release upgrade bring back packages that I removed?
    - should I reinstall default apps before upgrading ubuntu
    - upgrade put back programs I had uninstalled
    - need ubuntu-desktop installed for the release upgrade
  answer: >-
    Some removed packages may come back: the upgrader reinstalls your desktop's metapackage, such as
    `ubuntu-desktop`, with what that needs. You don't have to restore anything first, and can remove them
    again afterwards.

- id: ubuntu-core
  questions:
    - What are Ubuntu Core and Ubuntu Minimal?
    - smallest ubuntu edition
    - what replaced jeos
    - is ubuntu core meant for a normal server
  answer: >-
    Ubuntu Core is a snap-only system for embedded devices. For a small ordinary system, choose Ubuntu
    Server (minimized) in the server installer, which suits real and virtual machines and fills the role of
    the old JeOS.
