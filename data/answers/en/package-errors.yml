- id: apt-lock
  questions:
    - Could not get lock /var/lib/dpkg/lock-frontend
    - apt says another process is using it
    - Waiting for cache lock
    - the package manager is locked and I can't install anything
    - Unable to lock directory /var/lib/apt/lists/
    - only one package manager can run at a time but none is open
    - dpkg status database is locked by another process
    - "E: Could not get lock /var/lib/dpkg/lock-frontend. It is held by process (unattended-upgr)"
    - "E: Unable to acquire the dpkg frontend lock (/var/lib/dpkg/lock-frontend), is another process using it?"
    - "E: Could not get lock /var/lib/apt/lists/lock - open (11: Resource temporarily unavailable)"
  answer: >-
    If the error says "Permission denied" or "are you root?", put `sudo` before the command. Otherwise wait
    a few minutes: another package manager, usually the automatic updater, is running, and `sudo fuser -v
    /var/lib/dpkg/lock-frontend` shows which. Don't delete the lock file.

- id: apt-lock-stuck
  questions:
    - What do I do when apt is still locked after a long time?
    - it's been an hour and dpkg is still locked
    - the apt lock never goes away
    - waited ages and unattended-upgr still holds the lock
    - still waiting for cache lock after 30 minutes
  answer: >-
    Killing apt while it installs can leave packages broken, so check before you stop it. Find the holder with
    `sudo fuser -v /var/lib/dpkg/lock-frontend /var/lib/apt/lists/lock`. If `tail /var/log/dpkg.log` keeps
    changing, let it finish. Otherwise look for a terminal or updater waiting for an answer; failing that, run
    `sudo kill PID` with its number, then `sudo dpkg --configure -a`.

- id: apt-kill
  questions:
    - Can I kill apt or dpkg to release the lock?
    - is it safe to kill unattended-upgrades
    - can I just kill the process holding the dpkg lock
    - should I delete the apt lock file
    - force quit a running apt
  answer: >-
    Killing apt or dpkg while it installs can leave packages broken, so wait while `tail /var/log/dpkg.log`
    keeps changing. If it is really stuck, run `sudo kill PID`, without `-9`, then `sudo dpkg --configure
    -a` before rebooting. Never delete the lock files.

- id: apt-not-root
  questions:
    - Unable to acquire the dpkg frontend lock, are you root?
    - "Could not open lock file - open (13: Permission denied)"
    - apt install says permission denied
    - "dpkg: requested operation requires superuser privilege"
    - "E: Could not open lock file /var/lib/dpkg/lock-frontend - open (13: Permission denied)"
    - "E: Unable to acquire the dpkg frontend lock (/var/lib/dpkg/lock-frontend), are you root?"
    - "E: Could not open lock file /var/lib/apt/lists/lock - open (13: Permission denied)"
    - apt asks are you root
  answer: >-
    Apt and dpkg need administrator rights, so waiting won't help: put `sudo` in front, as in `sudo apt
    install htop`. Each command joined with `&&` needs its own `sudo`.

- id: dpkg-interrupted
  questions:
    - "E: dpkg was interrupted, you must manually run dpkg --configure -a"
    - I closed the terminal in the middle of an install
    - apt broken after an update got cut off
    - packages are half configured
  answer: >-
    Run `sudo dpkg --configure -a` to finish the interrupted work, then `sudo apt --fix-broken install`.

- id: apt-unmet
  questions:
    - How do I fix broken packages?
    - The following packages have unmet dependencies
    - dependency problems - leaving unconfigured
    - The package system is broken
    - apt complains about dependencies whatever I install
    - "E: Unmet dependencies. Try 'apt --fix-broken install' with no packages (or specify a solution)."
  answer: >-
    Run `sudo apt update`, then `sudo apt --fix-broken install`, reading what it would remove before you
    confirm. If that fails, the cause is often a PPA or a .deb made for another release.

- id: apt-fix-broken-fails
  questions:
    - What do I do when apt --fix-broken install fails too?
    - fix-broken doesn't fix anything
    - "E: Error, pkgProblemResolver::Resolve generated breaks, this may be caused by held packages."
    - still unmet dependencies after apt -f install
  answer: >-
    Run `apt policy NAME` on the first package that the error names. If it came from a PPA or a downloaded
    .deb, run `sudo dpkg -r NAME`, disable that source, and repeat `sudo apt update` and `sudo apt
    --fix-broken install`. Say no to a long list of removals.

- id: apt-held-broken
  questions:
    - "E: Unable to correct problems, you have held broken packages"
    - "Depends: something but it is not going to be installed"
    - apt says I requested an impossible situation
    - version conflict stops a package from installing
  answer: >-
    Check `apt-mark showhold`, and run `apt policy NAME` on the dependency that it names. Usually a PPA
    supplies a conflicting version or the `-updates` repository is off; fix that source and run `sudo apt
    update`.

- id: apt-unable-locate
  questions:
    - "E: Unable to locate package"
    - apt can't find the package I want
    - install says the package doesn't exist
    - Couldn't find any package by glob
    - "E: Couldn't find package for everything I try"
  answer: >-
    Run `sudo apt update` and check the spelling with `apt search name`. If it is still missing, run `sudo
    add-apt-repository universe`; otherwise it may not be packaged for your release.

- id: apt-no-candidate
  questions:
    - Package has no installation candidate
    - Package is not available, but is referred to by another package
    - a package from an old tutorial is obsolete
    - apt says it's a virtual package
    - "E: Package 'name' has no installation candidate"
    - This may mean that the package is missing, has been obsoleted, or is only available from another source
  answer: >-
    Run `sudo apt update`, then `apt search name`: the package was probably renamed, dropped from your
    release or is in a disabled repository. If apt lists replacements, install one of those.

- id: apt-libgl1-mesa-glx
  questions:
    - "E: Package 'libgl1-mesa-glx' has no installation candidate"
    - what replaces libgl1-mesa-glx on 24.04
    - Unable to locate package libgl1-mesa-glx
    - "Depends: libgl1-mesa-glx but it is not installable"
  answer: >-
    Run `sudo apt install libgl1 libglx-mesa0`, which replace that package on 24.04. If a downloaded .deb
    depends on the old name, get a newer build from its vendor.

- id: apt-t64
  questions:
    - Why do package names end in t64 on 24.04?
    - "E: Package 'libasound2' has no installation candidate"
    - Note, selecting 'libfuse2t64' instead of 'libfuse2'
    - what does the t64 suffix mean
  answer: >-
    Many libraries gained the suffix `t64` in 24.04, when they moved to 64-bit time. Install the new name,
    as in `sudo apt install libasound2t64`; it is the same library.

- id: apt-kept-back
  questions:
    - The following packages have been kept back
    - why won't some updates install
    - The following upgrades have been deferred due to phasing
    - apt always says a few packages not upgraded
  answer: >-
    Updates that apt keeps back are usually phased updates, released gradually, and they install by
    themselves within days; `apt policy NAME` shows the percentage. If they are not phased, run `sudo apt
    full-upgrade` and read any removals first.

- id: apt-phased-force
  questions:
    - How do I install phased updates right away?
    - force the upgrades that were deferred due to phasing
    - turn off phased updates
    - don't want to wait for kept back packages
  answer: >-
    Run `sudo apt -o APT::Get::Always-Include-Phased-Updates=true upgrade`. Waiting is safer, since phasing
    lets Ubuntu withdraw a faulty update, and security fixes are never phased.

- id: apt-no-pubkey
  questions:
    - "The following signatures couldn't be verified because the public key is not available: NO_PUBKEY"
    - GPG error on apt update
    - apt says the repository is not signed
    - "W: GPG error: InRelease: The following signatures couldn't be verified because the public key is not available"
    - "E: The repository InRelease is not signed."
  answer: >-
    Download the repository's current key from its vendor and run `sudo gpg --dearmor -o
    /etc/apt/keyrings/vendor.gpg key.asc`. Point `signed-by=` in that repository's source entry at the file,
    then run `sudo apt update`.

- id: apt-key-where
  questions:
    - Where do I get a repository's signing key?
    - where does the vendor publish its apt key
    - which key file do I download for NO_PUBKEY
    - how do I get the missing key for a ppa
  answer: >-
    The vendor's Linux installation page gives the key's address, usually ending in `.asc` or `.gpg`;
    repeating its repository steps installs it. For a PPA, run `sudo add-apt-repository ppa:owner/name`
    again, with its real name. Take keys only from the repository's owner.

- id: apt-key-no-data
  questions:
    - "gpg: no valid OpenPGP data found."
    - adding a repository key fails with no valid openpgp data
    - the downloaded apt key file is empty
    - gpg --dearmor fails on the vendor's key
  answer: >-
    The key's download failed, or returned a web page. Download it to a file by itself and look with `head
    FILE`: a text key starts with `BEGIN PGP PUBLIC KEY BLOCK`. Check the address against the vendor's
    current instructions.

- id: apt-key-deprecated
  questions:
    - Key is stored in legacy trusted.gpg keyring
    - "Warning: apt-key is deprecated"
    - what replaces apt-key add
  answer: >-
    Apt's notice about `apt-key` or the legacy keyring is only a warning. To fix it, save the vendor's key
    as `/etc/apt/keyrings/vendor.asc` (or `.gpg` if it is binary) and name it in that repository's line
    under `/etc/apt/sources.list.d/`: `deb [signed-by=/etc/apt/keyrings/vendor.asc] URL SUITE main`.

- id: apt-no-release
  questions:
    - The repository does not have a Release file
    - apt update fails on a ppa
    - Updating from such a repository can't be done securely
    - "E: The repository 'https://ppa.launchpadcontent.net/owner/name/ubuntu noble Release' does not have a Release file."
    - "E: The repository 'http://ppa.launchpad.net/owner/name/ubuntu jammy Release' no longer has a Release file."
  answer: >-
    Usually the repository named by `sudo apt update` has nothing for your Ubuntu release. Remove it with
    `sudo add-apt-repository --remove ppa:owner/name`, or untick it in Software & Updates under Other
    Software. If it is Ubuntu's own archive, your release has probably reached end of life.

- id: apt-404
  questions:
    - Failed to fetch 404 Not Found
    - "E: Unable to fetch some archives, maybe run apt-get update"
    - apt install can't download the deb
    - package download gives not found errors
    - Unable to fetch some archives, maybe run apt-get update or try with --fix-missing
  answer: >-
    Run `sudo apt update` and try again, because your package lists point at files that were replaced. If
    the update itself gives 404, that repository is gone or your release has reached end of life.

- id: apt-certificate
  questions:
    - "Certificate verification failed: The certificate is NOT trusted."
    - apt update says could not handshake, error in the certificate verification
    - apt fails on https repositories with a certificate error
    - No system certificates available. Try installing ca-certificates.
  answer: >-
    Check the clock with `timedatectl`, then run `sudo apt install --reinstall ca-certificates`. If just one
    repository fails, its own certificate is probably at fault; a company proxy needs its certificate
    trusted. Don't turn verification off.

- id: apt-unsupported-file
  questions:
    - "E: Unsupported file ./package.deb given on commandline"
    - apt says unsupported file given on commandline
    - "dpkg: error: cannot access archive: No such file or directory"
    - apt can't find the deb that I downloaded
  answer: >-
    The .deb is usually not in the current folder, or has another name. Run `cd ~/Downloads` and `ls *.deb`,
    then `sudo apt install ./FILE.deb` with the real name; Tab completes it.

- id: apt-abort
  questions:
    - Why does apt say Abort although I typed y?
    - Do you want to continue? [Y/n] Abort.
    - apt aborts by itself at the confirmation
    - apt-get install aborts in my Dockerfile
  answer: >-
    Apt read something else as your answer, often the next line of pasted commands, or no input at all in a
    script. Run the command by itself, or add `-y` when you know what it will change.

- id: apt-continue-prompt
  questions:
    - What do I type at "Do you want to continue? [Y/n]"?
    - what does Y/n mean
    - apt asks whether to continue
    - why is the Y a capital in the prompt
  answer: >-
    Type `y` and Enter to go ahead, or `n` to cancel; Enter alone picks the capital letter. First read any
    list under "The following packages will be REMOVED", and cancel if it holds things that you need.

- id: apt-already-newest
  questions:
    - What does "is already the newest version" mean?
    - apt says the package is already the newest version
    - set to manually installed
    - 0 newly installed after apt install
  answer: >-
    The package is already installed and your repositories have nothing newer, so nothing went wrong. "Set
    to manually installed" only means that autoremove will keep it. `dpkg -L NAME | grep bin/` shows its
    commands.

- id: apt-not-installed
  questions:
    - Package is not installed, so not removed
    - apt remove says it isn't installed but the program is still there
    - app is still in the menu after uninstalling
    - how do I tell whether a program is a snap, flatpak or deb
  answer: >-
    The program has another package name, or was installed another way. Look for it in `snap list`, `flatpak
    list --app` and `dpkg -l | grep -i WORD`, and remove it with the matching tool. `type -a COMMAND` shows
    where it lives.

- id: apt-hash
  questions:
    - Hash Sum mismatch
    - Problem with MergeList, the package lists or status file could not be parsed
    - File has unexpected size. Mirror sync in progress?
    - apt's package lists are corrupted
  answer: >-
    `sudo rm -r /var/lib/apt/lists/*` deletes the downloaded package lists, and `sudo apt update` fetches
    fresh ones. If the error returns, wait an hour or change your mirror.

- id: apt-malformed
  questions:
    - "E: Malformed entry in list file"
    - The list of sources could not be read
    - Type is not known on line 1 in source list
    - I made a typo in sources.list and apt won't run
    - "E: Type is not known on line 3 in source list"
    - "E: Malformed entry 1 in list file /etc/apt/sources.list.d/docker.list (Component)"
    - "E: Malformed entry 1 in sources file /etc/apt/sources.list.d/ubuntu.sources (URI)"
  answer: >-
    Open the file named in the error, as in `sudo nano /etc/apt/sources.list.d/example.list`, and fix that
    line or put `#` in front of it. Then run `sudo apt update`.

- id: apt-duplicate
  questions:
    - Target Packages is configured multiple times
    - duplicate sources.list entry
    - I added the same repo twice
    - "W: Duplicate sources.list entry"
    - "W: Target Packages (main/binary-amd64/Packages) is configured multiple times in /etc/apt/sources.list"
  answer: >-
    The repository is listed twice; find both with `grep -r example.com /etc/apt/sources.list*`. Comment out
    one entry, keeping the one with a working key, and run `sudo apt update`.

- id: dpkg-error-1
  questions:
    - "E: Sub-process /usr/bin/dpkg returned an error code (1)"
    - post-installation script subprocess returned error exit status 1
    - Errors were encountered while processing
    - one package fails every time I run apt
  answer: >-
    Run `sudo dpkg --configure -a` and read the first error, which names the package and the real cause,
    often a full disk or a service that won't start. Fix that, then run `sudo apt --fix-broken install`.

- id: dpkg-overwrite
  questions:
    - "dpkg: trying to overwrite a file which is also in package"
    - two packages contain the same file
    - error processing archive because of a file conflict
    - should I use force-overwrite
  answer: >-
    Remove the older of the two packages named in the error with `sudo dpkg -r NAME`, then run `sudo apt
    --fix-broken install`. Such conflicts usually come from mixing a PPA with Ubuntu's packages.

- id: dpkg-inconsistent
  questions:
    - Package is in a very bad inconsistent state
    - The package needs to be reinstalled, but I can't find an archive for it
    - can't remove or reinstall a half-installed package
    - force remove a stuck package
  answer: >-
    Try `sudo apt install --reinstall NAME` first. If that is impossible, run `sudo dpkg --remove
    --force-remove-reinstreq NAME`, then `sudo apt --fix-broken install`.

- id: apt-not-valid-yet
  questions:
    - Release file is not valid yet
    - apt update says invalid for another few hours
    - Release file is expired
    - apt complains about the date
    - "E: Release file for http://security.ubuntu.com/ubuntu/dists/jammy-security/InRelease is not valid yet (invalid for another 5h 2min 11s). Updates for this repository will not be applied."
  answer: >-
    Your clock is probably wrong. Run `sudo timedatectl set-ntp true`, check it with `timedatectl`, then run
    `sudo apt update` again.

- id: add-apt-missing
  questions:
    - "add-apt-repository: command not found"
    - can't add a ppa on a minimal install
    - which package has add-apt-repository
    - apt-add-repository missing in my container
  answer: >-
    Run `sudo apt update && sudo apt install software-properties-common`, which provides
    `add-apt-repository`.

- id: apt-skip-arch
  questions:
    - Skipping acquire of configured file as repository doesn't support architecture i386
    - apt update shows a notice about binary-i386
    - limit a repo to amd64
    - third-party repo has no 32-bit packages warning
  answer: >-
    Apt's notice about a missing architecture is harmless. To silence it, add `arch=amd64` inside the square
    brackets of that repository's `deb` line, or `Architectures: amd64` to its `.sources` file.

- id: apt-arm-404
  questions:
    - Why does apt update give 404 for binary-arm64?
    - Failed to fetch binary-arm64/Packages 404 Not Found
    - apt update broke after dpkg --add-architecture arm64
    - how do I add ports.ubuntu.com for cross compiling
  answer: >-
    ARM packages are on `http://ports.ubuntu.com/ubuntu-ports`, not the usual archive. Add a source for that
    address with `[arch=arm64]`, and limit the others with `[arch=amd64,i386]`; `.sources` files use an
    `Architectures:` line instead.

- id: apt-unsandboxed
  questions:
    - Download is performed unsandboxed as root
    - file couldn't be accessed by user '_apt'
    - "pkgAcquire::Run (13: Permission denied) after installing a deb"
    - odd notice at the end of a local deb install
  answer: >-
    That notice is harmless: apt's helper user couldn't read the .deb in your home folder, so root read it
    instead. Confirm the install with `apt policy NAME`.

- id: dpkg-conffile
  questions:
    - Should I keep my config file or install the package maintainer's version?
    - Configuration file modified since installation
    - upgrade asks what to do about a modified configuration file
    - what are .dpkg-dist and .dpkg-old files
  answer: >-
    Keep your version, the default, if you changed the file on purpose; press D to see the differences. The
    other version is saved beside it, usually ending in `.dpkg-dist` or `.dpkg-old`.

- id: needrestart
  questions:
    - Which services should be restarted?
    - Daemons using outdated libraries
    - purple screen pops up after every apt install
    - disable the needrestart prompt
  answer: >-
    The prompt about restarting services comes from `needrestart`; press Tab, then Enter to accept its
    choices. To restart services without being asked, set `$nrconf{restart} = 'a';` in
    `/etc/needrestart/needrestart.conf`.

- id: needrestart-script
  questions:
    - How do I stop needrestart prompting in a script?
    - needrestart keeps prompting me during apt upgrade in my script
    - NEEDRESTART_MODE
    - apt-get -y still asks which services to restart
  answer: >-
    Run `sudo NEEDRESTART_MODE=a DEBIAN_FRONTEND=noninteractive apt-get -y upgrade`, which restarts affected
    services without asking. With `NEEDRESTART_MODE=l` it only lists them.

- id: pending-kernel-upgrade
  questions:
    - What does "Pending kernel upgrade" mean?
    - Newer kernel available
    - The currently running kernel version is not the expected kernel version
    - Restarting the system to load the new kernel will not be handled automatically
  answer: >-
    A newer kernel is installed but not yet running. Press Enter to dismiss the notice, and run `sudo
    reboot` when convenient; `uname -r` then shows the new version.

- id: apt-cdrom
  questions:
    - "Media change: please insert the disc labeled Ubuntu"
    - apt keeps asking for the cdrom
    - The repository cdrom:// does not have a Release file
    - stop apt using the install media
    - apt keeps asking for the cd instead of using the net
  answer: >-
    Run `sudo nano /etc/apt/sources.list`, put `#` in front of the line starting with `deb cdrom:`, then run
    `sudo apt update`.

- id: snap-in-progress
  questions:
    - "error: snap has install-snap change in progress"
    - snap install is stuck
    - cancel a hanging snap operation
    - snap auto-refresh change in progress
  answer: >-
    Run `snap changes` and find the ID marked Doing. Wait for it to finish, or cancel it with `sudo snap
    abort ID` and try again.

- id: snap-no-daemon
  questions:
    - "error: cannot communicate with server: dial unix /run/snapd.socket: connect: no such file or directory"
    - cannot communicate with server when installing a snap
    - snapd is not running
    - snap says connection refused on snapd.socket
  answer: >-
    Run `sudo systemctl enable --now snapd.socket snapd.service` and try again; `sudo journalctl -u snapd
    -e` shows why if that fails. Snaps need systemd, so they don't work in ordinary Docker containers, or in
    WSL without it.

- id: snap-confine-error
  questions:
    - snap-confine has elevated permissions and is not confined but should be
    - Refusing to continue to avoid permission escalation attacks
    - cannot change profile for the next exec call
    - no snap starts because of apparmor
  answer: >-
    Snap's AppArmor profiles are not loaded. Run `sudo systemctl enable --now apparmor snapd.apparmor` and
    try again. If it persists, run `sudo apt install --reinstall snapd` and reboot.

- id: snap-not-found
  questions:
    - "error: snap \"name\" not found"
    - snap install can't find the app
    - snap is not available on stable but is available to install on the following channels
    - snap is not available on this architecture
  answer: >-
    Check the name with `snap find WORD`, and its channels with `snap info NAME`. If it has only a test
    version, add `--beta` or `--edge` to the install command. Not every snap is built for ARM.

- id: snap-store-unreachable
  questions:
    - "error: unable to contact snap store"
    - snap install times out on api.snapcraft.io
    - how do I use snap behind a proxy
    - snap can't download but apt works
  answer: >-
    Check your connection and clock, and status.snapcraft.io. Snap ignores your shell's proxy, so if you
    need one, run `sudo snap set system proxy.http=URL proxy.https=URL` with its address; `sudo snap unset
    system proxy.http proxy.https` undoes that.

- id: partial-upgrade
  questions:
    - Not all updates can be installed
    - should I run a partial upgrade
    - software updater offers a partial upgrade
  answer: >-
    Decline the partial upgrade, and run `sudo apt update` and `sudo apt upgrade` to see what is held up.
    Use `sudo apt full-upgrade` only after reading what it would remove.

- id: updater-failed
  questions:
    - Failed to download repository information
    - software updater says check your internet connection
    - software updater isn't working
    - red warning icon about outdated update information
  answer: >-
    Run `sudo apt update` in a terminal, which names the repository that fails. If it is a PPA or another
    third-party source, untick it in Software & Updates, under Other Software.

- id: sudo-missing
  questions:
    - "sudo: command not found"
    - there is no sudo in my container
    - install sudo
  answer: >-
    If `whoami` prints root, as in most containers, just leave `sudo` off. To add it, run `apt update && apt
    install sudo` as root.

- id: install-trouble
  questions:
    - Can you help with an error while installing a package?
    - apt-get throws errors whatever I install
    - my package manager is messed up
    - can't install any software, it always fails
  answer: >-
    Run `sudo apt update`, then `sudo apt --fix-broken install`, reading any removals before you confirm.
    What is the first error shown, and which package and Ubuntu release is it?

- id: synaptic-trouble
  questions:
    - Can you help with a problem in Synaptic?
    - synaptic crashes or won't open
    - adept or muon package manager isn't working
    - synaptic won't download anything
  answer: >-
    Close it and run `sudo apt update` in a terminal, which usually shows the real error. If that works,
    start the package manager from the terminal and tell me what it prints.

- id: snap-trouble
  questions:
    - Can you help with a snap that doesn't work?
    - snap app won't launch
    - snapd is giving errors
    - a snap stopped opening
  answer: >-
    Run `snap run NAME` in a terminal to see the error, and check `systemctl status snapd`. `sudo snap
    refresh` often helps. Which snap is it, and what does it print?

- id: flatpak-trouble
  questions:
    - Can you help with a Flatpak that doesn't work?
    - flatpak app won't start
    - flatpak can't see my files
    - flathub install fails with an error
  answer: >-
    Run `flatpak update`, then `flatpak run APP_ID` in a terminal to see the error. `flatpak repair` fixes
    damaged installs, and Flatseal grants access to folders. What does it print?

- id: deb-not-satisfiable
  questions:
    - "Error: Dependency is not satisfiable"
    - the deb needs a newer libc6 than I have
    - downloaded package depends on something that is not installable
    - gdebi refuses because of a missing library version
  answer: >-
    The .deb was probably built for another release; get the one for yours, or a snap or Flatpak. Run `sudo
    apt update` and check `apt policy DEPENDENCY`. Never replace `libc6` by hand.

- id: dpkg-unconfigured
  questions:
    - "dpkg: dependency problems, leaving unconfigured"
    - dpkg -i complains about missing dependencies
    - installed a deb by hand and now apt is broken
    - how do I fetch the dependencies of a deb automatically
    - "dpkg: dependency problems prevent configuration of package"
    - "dpkg: dependency problems prevent configuration of google-chrome-stable"
  answer: >-
    Run `sudo apt --fix-broken install`, which fetches the missing dependencies or offers to remove the
    package. Next time use `sudo apt install ./FILE.deb`.

- id: deb-wrong-arch
  questions:
    - wrong architecture error on a deb
    - can I install a 32-bit deb on 64-bit
    - deb says wrong architecture amd64
    - package architecture (i386) does not match system (amd64)
  answer: >-
    Download the build that matches `dpkg --print-architecture`; ARM and Intel or AMD packages are not
    interchangeable. Only for an i386 package on amd64, run `sudo dpkg --add-architecture i386 && sudo apt
    update`, then install it again.

- id: deb-arm-mismatch
  questions:
    - package architecture (amd64) does not match system (arm64)
    - package architecture (arm64) does not match system (amd64)
    - can I install an amd64 deb on arm64
    - x86 package won't install on my raspberry pi
    - downloaded the arm deb for my intel pc
  answer: >-
    That package is for another kind of processor, and adding its architecture to dpkg won't make it run.
    Download the build that `dpkg --print-architecture` names: amd64 is also called x86_64 or x64, and arm64
    aarch64. If there is none, try a snap, a Flatpak or the web version.

- id: apt-mergelist
  questions:
    - Problem with MergeList in /var/lib/apt/lists
    - "Encountered a section with no Package: header"
    - the package lists or status file could not be parsed or opened
    - "E: The package cache file is corrupted"
  answer: >-
    `sudo rm -r /var/lib/apt/lists/*` deletes the damaged package lists, and `sudo apt update` downloads
    fresh ones. Your installed programs are not affected.

- id: dpkg-status-damaged
  questions:
    - How do I repair a corrupt /var/lib/dpkg/status?
    - dpkg parse error in the status file
    - lost the database of installed packages
    - dpkg status file is missing
  answer: >-
    Copying `/var/lib/dpkg/status-old` over `/var/lib/dpkg/status` overwrites the damaged file with the
    previous one, so save both first. Older copies are in `/var/backups/`. Then run `sudo apt update`.

- id: dpkg-available
  questions:
    - "dpkg: failed to open package info file /var/lib/dpkg/available"
    - parse error in dpkg available file
    - dpkg available is corrupt
    - how do I rebuild dpkg's available list
  answer: >-
    Run `sudo dpkg --clear-avail`, then `sudo apt update`. That file is only a cache of package
    descriptions.

- id: apt-needs-reinstall
  questions:
    - apt can't find an archive for a half installed deb
    - failed deb install blocks synaptic from opening
    - software index is broken after a bad deb
  answer: >-
    Download that .deb again and run `sudo dpkg -i FILE.deb`, or remove it with `sudo dpkg --remove
    --force-remove-reinstreq NAME`. Then run `sudo apt --fix-broken install`.

- id: dpkg-wont-remove
  questions:
    - How do I remove a package that refuses to uninstall?
    - pre-removal script returned error exit status
    - can't purge or reinstall a broken package
    - apt remove fails every time on the same package
  answer: >-
    Try `sudo apt install --reinstall NAME`, then remove it again. If its removal script still fails, read
    `/var/lib/dpkg/info/NAME.prerm` or `.postrm` and fix the failing step. What error precedes the failure?

- id: dpkg-postinst
  questions:
    - Post-installation script returned error exit status 1
    - apt retries the same failed package on every run
    - 1 not fully installed or removed
    - errors were encountered while processing a package
  answer: >-
    Run `sudo dpkg --configure -a` and read the lines just above the error; often a service fails to start.
    Fix that, or drop the package with `sudo apt remove NAME`.

- id: apt-no-space
  questions:
    - What do I do when apt runs out of disk space?
    - not enough free space in /var/cache/apt/archives
    - dpkg fails with no space left on device
    - disk filled up in the middle of updating
  answer: >-
    Run `sudo apt clean`, and check `df -h / /boot` and `df -i /` to see what is full. Free more room there,
    then finish with `sudo dpkg --configure -a`.

- id: apt-corrupt-deb
  questions:
    - "dpkg-deb: error: not a Debian format archive"
    - corrupted filesystem tarfile while unpacking
    - short read or unexpected end of file in a deb
    - package file is damaged or of bad quality
  answer: >-
    The download is damaged. Run `sudo apt clean` and install again, or download the .deb afresh. If
    different packages keep arriving corrupt, test your RAM and disk.

- id: apt-missing-dirs
  questions:
    - I deleted apt's lock file or cache folder, what now?
    - archives directory /var/cache/apt/archives/partial is missing
    - removed the dpkg lock and nothing installs
    - lists directory partial is missing
  answer: >-
    Reboot so that no package manager is running; lock files are recreated automatically. Then run `sudo
    mkdir -p /var/cache/apt/archives/partial /var/lib/apt/lists/partial`, `sudo dpkg --configure -a` and
    `sudo apt update`.

- id: debconf-locked
  questions:
    - "debconf: config.dat is locked by another process"
    - DbDriver config resource temporarily unavailable
    - debconf database locked
    - install fails because debconf is in use
  answer: >-
    Run `sudo fuser -v /var/cache/debconf/config.dat` to find the process, often an installer waiting for an
    answer. Finish or close it, then run `sudo dpkg --configure -a`.

- id: apt-conf-syntax
  questions:
    - "Syntax error in /etc/apt/apt.conf.d: Extra junk at end of file"
    - apt won't run because of a bad apt.conf
    - apt.conf junk after value
    - edited apt's config and now it errors
  answer: >-
    Open the file and line named in the error with `sudo nano`. Each setting needs straight quotes and a
    closing semicolon, as in `APT::Periodic::Enable "1";`.

- id: apt-virtual
  questions:
    - Package is a virtual package provided by others
    - you should explicitly select one to install
    - what is a virtual package
    - depends on a virtual package that apt can't install
  answer: >-
    A virtual package is a name that several real packages can supply. Install one of the providers that apt
    lists, by name alone; `apt-cache showpkg NAME` shows them.

- id: apt-conflict
  questions:
    - How do I resolve a conflict between two packages?
    - two programs need different versions of one library
    - depends on one version but another is to be installed
    - installing one package removes the other
  answer: >-
    Run `apt policy` on the packages named to see whether one comes from a PPA, and revert that with
    `ppa-purge`. If they truly conflict, run one as a snap, Flatpak or container.

- id: apt-hangs
  questions:
    - What do I do when apt hangs while installing?
    - upgrade stuck at setting up a package
    - dpkg frozen at update-initramfs
    - updater has been unpacking for an hour
  answer: >-
    Look for a hidden question, under Details in the updater, and check `top` for activity. If it is truly
    stuck, stop it and run `sudo dpkg --configure -a` before rebooting.

- id: apt-slow-lists
  questions:
    - Why does apt take so long reading package lists?
    - stuck on building dependency tree
    - installing is slow although the download was fast
    - apt-get needs minutes just to start
  answer: >-
    Reading the package lists depends on disk and memory, so check `free -h`, `df -h` and `sudo dmesg` for
    disk errors. `sudo apt clean` followed by `sudo apt update` rebuilds its caches.

- id: apt-eula-dialog
  questions:
    - How do I press OK on a licence screen in the terminal?
    - stuck at the mscorefonts eula
    - can't click ok in the package configuration dialog
    - blue screen during apt install won't accept enter
  answer: >-
    Press Tab to highlight OK, then Enter; Space ticks boxes. If you already closed the window, run `sudo
    dpkg --configure -a` and reinstall the package.

- id: software-not-authorized
  questions:
    - Why does the software centre say that I am not authorised?
    - policykit error when installing software
    - updater never asks for my password and then fails
    - no authentication agent found
  answer: >-
    A polkit authentication agent is probably not running, which is common in remote or minimal sessions.
    Use `sudo apt` in a terminal meanwhile, and check that `id` lists the `sudo` group.

- id: apt-command-missing
  questions:
    - Why is apt-get not found?
    - "apt-get: command not found"
    - "apt: command not found"
    - I accidentally removed apt
    - apt fails loading libapt-pkg
    - my server has no apt command
  answer: >-
    Check `cat /etc/os-release` and try `/usr/bin/apt`, since it may be another distribution or a broken
    PATH. If apt is really gone, download its .deb and libraries from https://packages.ubuntu.com and
    install them with `sudo dpkg -i`.

- id: apt-invalid-operation
  questions:
    - "E: Invalid operation from apt-get"
    - the update command takes no arguments
    - apt-get search doesn't work
    - apt says command line option is not understood
  answer: >-
    Put the action first: `sudo apt install NAME` installs or upgrades one package, `apt search WORD`
    searches, and `sudo apt update` takes no names. Retype any dashes pasted from a web page.

- id: dpkg-files-list
  questions:
    - "dpkg: warning: files list file for package missing"
    - assuming package has no files currently installed
    - files list file is missing final newline
    - dpkg info list is corrupt
  answer: >-
    Run `sudo apt install --reinstall NAME` for each package named. If a damaged list blocks that, first
    move `/var/lib/dpkg/info/NAME.list` elsewhere, and check the disk's health.

- id: debconf-frontend
  questions:
    - "debconf: unable to initialize frontend: Dialog"
    - debconf falling back to frontend Readline
    - dialog frontend requires a bigger screen
    - debconf delaying package configuration since apt-utils is not installed
  answer: >-
    Debconf's frontend warning is harmless: apt can't draw its dialogs and asks in plain text instead.
    Enlarge the terminal or install `whiptail`, or set `DEBIAN_FRONTEND=noninteractive` in scripts and
    Dockerfiles.

- id: apt-segfault
  questions:
    - What do I do when apt crashes with a segmentation fault?
    - apt-get segfaults every time
    - bus error while reading package lists
    - corrupt pkgcache.bin
  answer: >-
    Run `sudo apt clean` and `sudo apt update` to rebuild its cache. If it still crashes, or other programs
    do too, test the RAM and disk.

- id: dkms-build-error
  questions:
    - Error! Bad return status for module build on kernel
    - dkms fails during an upgrade
    - kernel package linux-headers is not supported
    - a driver won't compile for the new kernel and apt stops
  answer: >-
    A third-party driver doesn't build for that kernel; the `make.log` named in the message says why. Find
    it with `dkms status`, update or remove its package, then run `sudo dpkg --configure -a`.

- id: initramfs-update-failed
  questions:
    - "update-initramfs: failed for /boot/initrd.img with 1."
    - "E: mkinitramfs failure zstd"
    - installed initramfs-tools package post-installation script subprocess returned error exit status 1
    - kernel update fails while generating the initrd
  answer: >-
    Don't reboot yet. A full `/boot` is the usual cause, so check `df -h /boot` and uninstall an old kernel,
    never the one that `uname -r` shows. Then run `sudo dpkg --configure -a`.
