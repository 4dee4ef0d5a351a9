- id: apt-install
  questions:
    - How do I install a package from the terminal?
    - apt install syntax
    - what's the command to get a new program on ubuntu
    - I'm new to Linux, how do I install software from the command line?
    - apt install
  answer: >-
    Run `sudo apt update`, then `sudo apt install htop`, with your package's name in place of `htop`. Undo
    it with `sudo apt remove htop`.

- id: apt-install-check
  questions:
    - How do I know that apt installed it successfully?
    - did the package install work
    - apt ended with Processing triggers, is it done
    - what does processing triggers for man-db mean
  answer: >-
    If the prompt came back with no line starting with `E:`, it worked; "Processing triggers" is a normal
    last step. `apt policy NAME` shows the installed version.

- id: apt-remove
  questions:
    - How do I uninstall a program?
    - remove a package with apt
    - I installed something I don't need, how do I get rid of it?
    - command to delete an application
  answer: >-
    Run `sudo apt remove htop` with your package's name, or, if the program shows in `snap list`, `sudo snap
    remove NAME`, which also deletes its data. After apt, run `sudo apt autoremove` for leftover dependencies,
    reading each list before you confirm.

- id: app-remove-gui
  questions:
    - How do I uninstall an app without the terminal?
    - remove a program in app center
    - is there an add or remove programs window
    - gui way to uninstall software
  answer: >-
    On 24.04, open App Center, then Manage, click the app and choose Uninstall; for a .deb that isn't
    listed, use Synaptic. On 22.04, open Ubuntu Software and its Installed tab.

- id: apt-purge
  questions:
    - How do I completely remove a package including its config files?
    - apt remove vs purge
    - uninstall something and all its settings so I can start fresh
    - what does apt purge do
  answer: >-
    `sudo apt purge nginx` removes the package and permanently deletes its system configuration, which `apt
    remove` keeps. Settings in your home folder, such as those in `~/.config`, stay either way.

- id: apt-upgrade
  questions:
    - How do I update my system?
    - update all packages from terminal
    - get the latest security patches and fixes
    - what command keeps ubuntu up to date
    - how to install updates
    - update ubuntu
    - how do I update everything
  answer: >-
    Run `sudo apt update && sudo apt upgrade`, and `sudo snap refresh` for snaps. On the desktop, Software
    Updater also installs updates.

- id: update-gui
  questions:
    - How do I install updates without the terminal?
    - where is software updater
    - gui way to update ubuntu
    - check for updates from the desktop
  answer: >-
    Press the Super (Windows) key, type Software Updater, open it and click Install Now. Snaps update by
    themselves, or from App Center (Ubuntu Software on 22.04).

- id: apt-update-vs-upgrade
  questions:
    - What is the difference between apt update and apt upgrade?
    - what does apt update actually do
    - I ran apt update but nothing got installed
    - update vs upgrade
  answer: >-
    `sudo apt update` only refreshes the list of available packages. `sudo apt upgrade` then installs the
    newer versions, so run them in that order.

- id: apt-full-upgrade
  questions:
    - What is the difference between upgrade and dist-upgrade?
    - what does apt full-upgrade do
    - will dist-upgrade move me to a new ubuntu release
    - is full-upgrade safe
  answer: >-
    `sudo apt full-upgrade`, also called `dist-upgrade`, may remove packages to finish an update, while `apt
    upgrade` never does. Neither changes your Ubuntu release. Read the list of removals before you confirm.

- id: apt-vs-apt-get
  questions:
    - What is the difference between apt and apt-get?
    - should I use apt or apt-get
    - is apt-get deprecated
    - "WARNING: apt does not have a stable CLI interface. Use with caution in scripts."
  answer: >-
    Use `apt` when typing and `apt-get` in scripts. They manage the same packages; `apt` has friendlier
    output, while the output of `apt-get` stays stable between versions.

- id: apt-search
  questions:
    - How do I search for a package?
    - find a package by keyword
    - I don't know the exact name of the package I need
    - see what software is available in the repos
  answer: >-
    Run `apt search keyword`, or `apt search --names-only keyword` for fewer results. `snap find keyword`
    searches the Snap Store.

- id: apt-show
  questions:
    - How do I see a package's description and dependencies?
    - show package details before installing
    - what does this package depend on
    - how big is a package and what is it for
  answer: >-
    Run `apt show htop` for the description, size and dependencies. `apt-cache rdepends --installed htop`
    lists the installed packages that depend on it.

- id: apt-list-installed
  questions:
    - How do I list all installed packages?
    - show installed software
    - what programs are on this machine
    - dump everything apt has installed
    - what is the equivalent of rpm -qa
  answer: >-
    Run `apt list --installed`, adding `| grep name` to filter it. Snaps are listed separately by `snap
    list`.

- id: apt-policy
  questions:
    - How do I check whether a package is installed and which version?
    - what version of a package do I have
    - is this program already installed
    - which repository does a package come from
    - which version would apt-get install give me
    - check a program's version in the repos
  answer: >-
    Run `apt policy htop`. It shows the installed version, or `(none)`, along with the version on offer and
    its repository.

- id: apt-upgradable
  questions:
    - How do I see which updates are available?
    - list upgradable packages
    - check for pending updates without installing them
    - what would apt upgrade change
  answer: >-
    Run `sudo apt update`, then `apt list --upgradable`. `apt -s upgrade` simulates the upgrade without
    changing anything.

- id: apt-upgrade-one
  questions:
    - How do I upgrade just one package?
    - update a single program only
    - get the newer version of one app and leave the rest alone
    - apt only-upgrade
  answer: >-
    Run `sudo apt update`, then `sudo apt install --only-upgrade curl` with your package's name.

- id: apt-version
  questions:
    - How do I install a specific version of a package?
    - downgrade a package
    - an update broke a program and I want the previous version
    - apt install older version
    - downgrade a package to the previous version
    - go back to an earlier version with apt-get
  answer: >-
    List the versions with `apt list -a curl`, then run `sudo apt install curl=VERSION`. Keep it there with
    `sudo apt-mark hold curl`. The repositories usually offer only the original and the latest versions.

- id: apt-hold
  questions:
    - How do I stop a package from being updated?
    - hold or pin a package
    - exclude one program from upgrades
    - hide one package from update manager
  answer: >-
    Run `sudo apt-mark hold nginx` with your package's name. `apt-mark showhold` lists held packages, and
    `sudo apt-mark unhold nginx` allows updates again.

- id: apt-showhold
  questions:
    - How do I see which packages are on hold?
    - list held packages
    - apt-mark showhold
    - check whether a package is held
  answer: >-
    Run `apt-mark showhold`; no output means that nothing is held. Held snaps are marked in the Notes column
    of `snap list`, and pins are in `/etc/apt/preferences.d/`.

- id: apt-reinstall
  questions:
    - How do I reinstall a package?
    - apt reinstall
    - a program's files got damaged, how do I put them back
    - restore a package's missing config file
  answer: >-
    Run `sudo apt install --reinstall htop`, which keeps your settings. Add `-o
    Dpkg::Options::=--force-confmiss` to bring back deleted configuration files too.

- id: apt-autoremove
  questions:
    - How do I remove unused dependencies?
    - is apt autoremove safe
    - The following packages were automatically installed and are no longer required
    - clean up orphaned packages
  answer: >-
    Run `sudo apt autoremove`, and read the list before you confirm. To keep one of the packages, run `sudo
    apt-mark manual NAME` first.

- id: apt-clean
  questions:
    - How do I clear the apt cache?
    - /var/cache/apt/archives is huge
    - get rid of downloaded deb files
    - what does apt clean do
  answer: >-
    Run `sudo apt clean`. It removes only the downloaded package files in `/var/cache/apt/archives`;
    installed programs are untouched.

- id: deb-install
  questions:
    - How do I install a .deb file?
    - install downloaded deb from terminal
    - I downloaded a package from a website, what do I do with the deb
    - double clicking a deb doesn't install it
    - how to use dpkg -i
  answer: >-
    Run `sudo apt install ./package.deb` in the folder that holds the file, with its real name in place of
    `package.deb`. The `./` matters, and unlike `dpkg -i` this also fetches the dependencies.

- id: deb-download
  questions:
    - How do I download a package without installing it?
    - get a deb for an offline computer
    - apt download a deb file only
  answer: >-
    Run `apt download htop` to save the .deb in the current folder, and `dpkg -c htop_*.deb` to see its
    contents. For an offline machine, use the same Ubuntu release and download the dependencies too.

- id: rpm-install
  questions:
    - Can I install an RPM on Ubuntu?
    - convert rpm to deb
    - the vendor only offers a .rpm file
    - "yum: command not found"
    - "dnf: command not found"
  answer: >-
    Ubuntu uses `apt` and .deb files rather than `yum` and RPMs, so look for a deb, snap or Flatpak first.
    As a last resort, install `alien` and convert it with `sudo alien package.rpm`.

- id: dpkg-files
  questions:
    - How do I list the files a package installed?
    - where did apt put the program
    - I installed a package but can't find its files
    - show contents of an installed package
  answer: >-
    Run `dpkg -L htop` with your package's name. Add `| grep bin/` to see only its commands.

- id: dpkg-owner
  questions:
    - Which package does a file belong to?
    - find the package that provides a command
    - what do I install to get a certain file
    - how to use apt-file
  answer: >-
    For an installed file, run `dpkg -S /usr/bin/htop`. For one you don't have yet, install `apt-file`, run
    `sudo apt-file update`, then `apt-file search filename`.

- id: apt-history
  questions:
    - How do I see what was recently installed or updated?
    - apt history log
    - something broke after an update, which packages changed
    - when did I install this package
    - what did the last update install
  answer: >-
    Run `less /var/log/apt/history.log`, which records each apt run with its date and packages. Read older
    ones with `zless /var/log/apt/history.log.1.gz`.

- id: apt-clone-list
  questions:
    - How do I install the same packages on another computer?
    - export my package list
    - save the list of programs I installed before reinstalling
    - list manually installed packages
  answer: >-
    Save the list with `apt-mark showmanual > packages.txt`. On the new machine, with the same release and
    repositories, run `xargs -a packages.txt sudo apt install`.

- id: apt-noninteractive
  questions:
    - How do I run apt without prompts?
    - auto answer yes to apt
    - my install script hangs on a tzdata question
    - DEBIAN_FRONTEND noninteractive
  answer: >-
    Run `sudo DEBIAN_FRONTEND=noninteractive apt-get install -y tzdata`. `-y` confirms for you, and the
    variable accepts the default answer to setup questions.

- id: dpkg-reconfigure
  questions:
    - How do I rerun a package's setup questions?
    - what does dpkg-reconfigure do
    - I picked the wrong option while installing a package
    - bring back the blue configuration screen
  answer: >-
    Run `sudo dpkg-reconfigure postfix` with your package's name. In those dialogs, Tab moves to OK, Space
    ticks a box and Enter confirms.

- id: ppa-add
  questions:
    - How do I add a PPA?
    - add a launchpad repository
    - how to use add-apt-repository
    - add a ppa from the terminal
  answer: >-
    Run `sudo add-apt-repository ppa:owner/name` with the PPA's real name, then install the package with
    apt. A PPA is someone's own unreviewed repository and its packages install as root, so add only those
    you trust.

- id: ppa-remove
  questions:
    - How do I remove a PPA or repository?
    - delete a third-party repo
    - get rid of a software source I added
    - undo add-apt-repository for a ppa
  answer: >-
    Run `sudo add-apt-repository --remove ppa:owner/name`, or move the repository's file out of
    `/etc/apt/sources.list.d/`. To go back to Ubuntu's versions as well, install `ppa-purge` and run `sudo
    ppa-purge ppa:owner/name` instead.

- id: apt-universe
  questions:
    - How do I enable the universe and multiverse repositories?
    - turn on extra repos
    - what are main, restricted, universe and multiverse
    - the guide says I need universe enabled
  answer: >-
    Run `sudo add-apt-repository universe` and `sudo add-apt-repository multiverse`. Main is supported by
    Canonical, restricted holds proprietary drivers, universe is community-maintained and multiverse has
    licence restrictions.

- id: apt-sources
  questions:
    - Where is the sources.list file?
    - list my repositories
    - sources.list is empty on 24.04
    - how do I edit apt's software sources
  answer: >-
    On 24.04 Ubuntu's repositories are in `/etc/apt/sources.list.d/ubuntu.sources`; on 22.04 they are in
    `/etc/apt/sources.list`. Added ones are in `/etc/apt/sources.list.d/`. Run `sudo apt update` after
    editing.

- id: apt-mirror
  questions:
    - How do I change the download mirror?
    - apt downloads are really slow
    - pick a closer server for updates
    - apt stuck at 0% waiting for headers
  answer: >-
    Open Software & Updates and choose another server under Download from. On a server, change the address
    in `/etc/apt/sources.list.d/ubuntu.sources` (24.04) or `/etc/apt/sources.list` (22.04), then run `sudo
    apt update`.

- id: apt-proxy
  questions:
    - How do I use apt behind a proxy?
    - apt proxy config
    - apt can't connect through our company proxy
    - where does Acquire::http::Proxy go
  answer: >-
    Put `Acquire::http::Proxy "http://proxy.example.com:8080";` in `/etc/apt/apt.conf.d/95proxy`, then test
    with `sudo apt update`. Remove that file to undo it.

- id: apt-i386
  questions:
    - How do I run 32-bit programs on 64-bit Ubuntu?
    - enable i386 architecture
    - install 32 bit libraries
  answer: >-
    Run `sudo dpkg --add-architecture i386 && sudo apt update`, then install libraries with the `:i386`
    suffix, as in `sudo apt install libc6:i386`.

- id: auto-updates
  questions:
    - How do I turn automatic updates on or off?
    - set up unattended-upgrades
    - install security patches automatically
    - enable automatic updates
  answer: >-
    Run `sudo dpkg-reconfigure -plow unattended-upgrades`, and answer Yes to turn automatic updates on, or
    No to turn them off. When on, security updates are installed daily; the details are in
    `/etc/apt/apt.conf.d/50unattended-upgrades`.

- id: auto-updates-off
  questions:
    - How do I turn off automatic updates?
    - disable automatic updates
    - stop ubuntu from updating by itself
    - disable unattended-upgrades
    - I want to install updates manually only
  answer: >-
    Run `sudo dpkg-reconfigure -plow unattended-upgrades` and answer No. You then get security fixes only
    when you run `sudo apt update && sudo apt upgrade`. Snaps update separately, until you run `sudo snap
    refresh --hold`.

- id: auto-updates-check
  questions:
    - How do I check whether automatic updates are on?
    - is unattended-upgrades enabled
    - test unattended upgrades with a dry run
    - what is in 20auto-upgrades
  answer: >-
    Run `apt-config dump APT::Periodic::Unattended-Upgrade`: `"1"` means on, and `"0"` or nothing means off.
    `sudo unattended-upgrade --dry-run -v` shows what would be installed, and past runs are logged in
    `/var/log/unattended-upgrades/`.

- id: auto-updates-reboot
  questions:
    - How do I make the server reboot automatically after updates?
    - unattended-upgrades automatic reboot
    - set the time of the reboot after security updates
    - stop unattended upgrades from rebooting my server
  answer: >-
    In `/etc/apt/apt.conf.d/50unattended-upgrades`, set `Unattended-Upgrade::Automatic-Reboot "true";` and
    `Unattended-Upgrade::Automatic-Reboot-Time "02:00";`, removing the `//` before them. `"false"`, the
    default, stops automatic reboots.

- id: reboot-required
  questions:
    - Do I need to reboot after updating?
    - "*** System restart required ***"
    - check if a restart is pending
    - which update wants a reboot
  answer: >-
    Run `cat /var/run/reboot-required.pkgs` to see which updates need a reboot; if the file is missing, none
    asked for one. Kernel updates take effect only after `sudo reboot`.

- id: release-upgrade
  questions:
    - How do I upgrade to the next Ubuntu release?
    - upgrade 22.04 to 24.04
    - move to the newer LTS without reinstalling
    - go from 20.04 to 22.04
    - can I skip a version when upgrading
    - how do I upgrade to 24.04 from 22.04
  answer: >-
    Back up first, since a failed upgrade can lose data, then run `sudo apt update && sudo apt
    full-upgrade`, reboot, and run `sudo do-release-upgrade`. It moves one LTS at a time and cannot be
    undone.

- id: release-not-found
  questions:
    - Why does do-release-upgrade say no new release found?
    - There is no development version of an LTS available
    - the new ubuntu version is out but I'm not offered it
    - Please install all available updates for your release before upgrading
  answer: >-
    Install all updates, release any holds shown by `apt-mark showhold`, and check for `Prompt=lts` in
    `/etc/update-manager/release-upgrades`. Upgrades to a new LTS open only after its first point release,
    usually in August.

- id: release-interrupted
  questions:
    - My release upgrade was interrupted, how do I finish it?
    - power went out during the upgrade
    - system is half upgraded
    - ssh dropped in the middle of do-release-upgrade
  answer: >-
    If the upgrade is no longer running, run `sudo dpkg --configure -a`, `sudo apt --fix-broken install` and
    `sudo apt full-upgrade`. If Ubuntu won't start, do that from recovery mode, under GRUB's Advanced
    options. After a dropped SSH session, try `sudo screen -r` first.

- id: upgrade-cut-no-boot
  questions:
    - What do I do when Ubuntu won't boot after an interrupted upgrade?
    - power went out in the middle of the upgrade and now it won't boot
    - laptop died while upgrading and no longer starts
    - half upgraded system doesn't reach the login
  answer: >-
    Open GRUB with Esc or Shift at startup, choose Advanced options and a recovery mode entry, an older one
    if needed. Pick network, then root, and run `dpkg --configure -a`, `apt --fix-broken install` and `apt
    full-upgrade`. If nothing boots, copy your files off with a live USB, then chroot from it.

- id: release-downgrade
  questions:
    - Can I downgrade to an older Ubuntu release?
    - roll back from 24.04 to 22.04
    - undo a release upgrade
    - I regret upgrading and want the old version back
  answer: >-
    Going back to an older Ubuntu release is not supported: restore a snapshot or reinstall the older
    release, which erases the current system, so back up your files first.

- id: release-eol
  questions:
    - How do I update an end-of-life Ubuntu release?
    - my ubuntu is EOL and the repos are gone
    - how to use old-releases
    - apt stopped working on an old unsupported version
    - my old release gives 404 on every repository
    - what sources.list do I use for an unsupported version
  answer: >-
    If `sudo apt update` can't find your release, replace the archive and security host names in your apt
    sources with `old-releases.ubuntu.com` and run it again. Old LTS releases stay in the normal archive for
    years. Either way there are no new security fixes, so back up and move to a supported release.

- id: snap-install
  questions:
    - How do I install a snap?
    - snap install command
    - get an app from the snap store in the terminal
    - "error: This revision of snap was published using classic confinement"
  answer: >-
    Run `sudo snap install vlc` with your snap's name; `snap find keyword` searches. Some need `--classic`,
    which runs them without a sandbox, so use it only for publishers you trust.

- id: snap-remove
  questions:
    - How do I uninstall a snap?
    - remove snap package
    - apt can't remove an app because it's a snap
    - remove just one snap
    - uninstall one snap app and keep the others
  answer: >-
    `sudo snap remove NAME` removes that one snap and deletes its data, keeping a snapshot for 31 days.
    Other snaps stay. Find the name with `snap list`, and the snapshots with `snap saved`.

- id: snap-list
  questions:
    - How do I list my installed snaps?
    - snap list
    - which snaps do I have
    - show the version of a snap
  answer: >-
    Run `snap list`, or `snap info NAME` for details of one. Entries such as `core22`, `bare` and
    `gnome-42-2204` are shared parts that other snaps need, so leave them.

- id: snap-restore-data
  questions:
    - How do I get back the data of a snap that I removed?
    - restore a snap snapshot
    - undo snap remove
    - removed the firefox snap and lost my bookmarks
  answer: >-
    Restoring overwrites the snap's current data. Install the snap again, find its set number with `snap
    saved`, and run `sudo snap restore NUMBER` with the app closed. Snapshots last 31 days, and none is made
    after `--purge` or removing snapd itself.

- id: snap-data-where
  questions:
    - Where does a snap keep its settings and data?
    - config file of a snap app
    - what is the snap folder in my home
    - where are snaps installed
  answer: >-
    Your own data is in `~/snap/NAME/`, under `current` and `common`, and a service's in `/var/snap/NAME/`,
    so don't delete those folders. The program itself is mounted read-only under `/snap`.

- id: snap-channel
  questions:
    - How do I switch a snap to another channel?
    - install a specific version of a snap
    - move a snap from beta back to stable
    - what are stable, candidate, beta and edge
  answer: >-
    `snap info NAME` lists the channels, from stable, the most tested, to edge. Switch with `sudo snap
    refresh NAME --channel=latest/stable`, giving the one that you want. An older version may not read a
    newer one's data.

- id: snap-service
  questions:
    - How do I restart a snap's service or see its logs?
    - snap services
    - stop a daemon that was installed as a snap
    - snap logs
  answer: >-
    `snap services` lists them. Run `sudo snap restart NAME`, or `stop` or `start`, and `sudo snap logs
    NAME` for recent messages. `sudo snap stop --disable NAME` also keeps it from starting at boot.

- id: snap-refresh
  questions:
    - How do I update snaps?
    - snap refresh
    - Pending update of snap, close the app to avoid disruptions
    - "cannot refresh snap-store: snap has running apps"
  answer: >-
    Close the app, then run `sudo snap refresh`. If the store itself is blocking its update, close it with
    `pkill snap-store` first.

- id: snap-hold
  questions:
    - How do I stop snaps from updating automatically?
    - disable snap auto refresh
    - keep a snap at its current version
    - pause snap updates
    - hold a snap
    - stop one snap from being upgraded
  answer: >-
    Run `sudo snap refresh --hold firefox`, or leave out the name to hold all snaps. You miss security fixes
    until you run `sudo snap refresh --unhold firefox`.

- id: snap-unhold
  questions:
    - How do I let snaps update automatically again?
    - unhold a snap
    - undo snap refresh --hold
    - resume snap updates
  answer: >-
    Run `sudo snap refresh --unhold` to lift a hold on all snaps, or `sudo snap refresh --unhold NAME` for
    one held by name. `snap refresh --time` shows the next check.

- id: snap-revert
  questions:
    - How do I go back to the previous version of a snap?
    - roll back a snap
    - a snap update broke my app
    - snap revert
  answer: >-
    `sudo snap revert firefox` goes back one revision, and may lose settings and data changed since the
    update. `snap list --all firefox` shows the revisions that you still have.

- id: snap-space
  questions:
    - How do I free the space used by old snaps?
    - /var/lib/snapd is huge
    - remove disabled snap revisions
    - snaps are eating my disk
  answer: >-
    `sudo snap remove NAME --revision=NUMBER` deletes one old revision and its data; pick those marked
    disabled in `snap list --all`. `sudo snap set system refresh.retain=2` keeps the fewest in future.

- id: snap-permissions
  questions:
    - How do I give a snap access to a USB drive?
    - snap app can't see my files
    - snap permission denied on /media
    - manage snap permissions
  answer: >-
    Run `sudo snap connect vlc:removable-media` with your snap's name. `snap connections vlc` lists what it
    can ask for. Ordinary snaps cannot read hidden folders in your home or the system's `/tmp`.

- id: snap-disconnect
  questions:
    - How do I take a permission away from a snap?
    - snap disconnect
    - block a snap from using the camera
    - undo snap connect
  answer: >-
    List its permissions with `snap connections NAME`, then run `sudo snap disconnect NAME:camera`, or
    whichever one you want to withdraw. Classic snaps have no sandbox, so this cannot limit them.

- id: snap-vs-deb
  questions:
    - What is the difference between snap, Flatpak and apt?
    - what is a snap
    - snap or deb, which is better
    - why does ubuntu have several package formats
  answer: >-
    Debs from apt share the system's libraries and mostly keep one version per release. Snaps and Flatpaks
    bundle their libraries, run in a sandbox and are usually newer, but take more space. You can mix them.

- id: snapd-remove
  questions:
    - How do I remove snap completely?
    - uninstall snapd
    - I don't want any snaps on my system
    - get rid of snap support
  answer: >-
    `sudo apt purge snapd` deletes every snap and its data, including Firefox's profile; to remove just one
    app, run `sudo snap remove NAME` instead. Back up `~/snap` and install another browser first. Ubuntu's
    `firefox` and `chromium-browser` packages would bring snapd back.

- id: flatpak-setup
  questions:
    - How do I install Flatpak?
    - set up flathub
    - use flatpak apps on ubuntu
    - No remote refs found for flathub
  answer: >-
    Run `sudo apt install flatpak`, then `flatpak remote-add --if-not-exists flathub
    https://dl.flathub.org/repo/flathub.flatpakrepo` and log in again. Install apps with `flatpak install
    flathub NAME`.

- id: flatpak-manage
  questions:
    - How do I update or remove Flatpak apps?
    - clean unused flatpak runtimes
    - list installed flatpaks
    - update all flatpaks
  answer: >-
    Run `flatpak update` to update, and `flatpak uninstall APP_ID` to remove an app shown by `flatpak list
    --app`. `flatpak uninstall --unused` clears runtimes that nothing needs.

- id: flatpak-remove-app
  questions:
    - How do I uninstall one Flatpak app?
    - uninstall a flatpak
    - remove an app that I got from flathub
    - flatpak uninstall command
  answer: >-
    Find its ID with `flatpak list --app`, then run `flatpak uninstall APP_ID` with that ID. Other apps
    stay, and so do its settings in `~/.var/app`.

- id: flatpak-no-icon
  questions:
    - Why is my Flatpak app not in the menu?
    - no icon after flatpak install
    - how do I run a flatpak from the terminal
    - flatpak exports directories are not in the search path set by XDG_DATA_DIRS
  answer: >-
    Log out and back in, which is needed once after installing Flatpak itself. Meanwhile, find the app's ID
    with `flatpak list --app` and start it with `flatpak run APP_ID`.

- id: apt-old-version
  questions:
    - Why is the version in the repositories so old?
    - apt doesn't have the latest release of a program
    - get a newer version than ubuntu ships
    - does ubuntu backport security fixes
  answer: >-
    Ubuntu freezes most versions at release and backports security fixes to them; `apt changelog NAME` shows
    these. For a newer version, use the developer's own repository, a snap or a Flatpak.

- id: synaptic
  questions:
    - How do I install Synaptic?
    - graphical package manager
    - browse apt packages with a gui
  answer: >-
    Run `sudo apt install synaptic` and open Synaptic Package Manager. Mark the packages that you want, then
    click Apply.

- id: tarball-install
  questions:
    - How do I install a program from a tar.gz?
    - the download is a tarball, how do I run it
    - install software that came as an archive
  answer: >-
    Unpack it into a new folder with `mkdir app && tar -xf app.tar.gz -C app` and read its README. A
    ready-built program runs from there, as in `./program`; source code has to be compiled first. Prefer a
    deb or snap if there is one.

- id: old-kernels
  questions:
    - How do I remove old kernels?
    - not enough free disk space on /boot to update
    - clean up unused linux-image packages
    - grub lists ten kernels, how do I uninstall the extra ones
    - is it safe to remove old kernels
  answer: >-
    `sudo apt autoremove --purge` deletes old kernels and other unused packages with their settings, so read
    its list first. It keeps the running kernel, shown by `uname -r`. Don't remove files from `/boot` by
    hand.

- id: package-name-unknown
  questions:
    - How do I find out what a package is called?
    - is there an ubuntu package for this program
    - anyone know the package name I need
    - is this app in the repos
  answer: >-
    Run `apt search keyword`, or look on https://packages.ubuntu.com. If you know a command or file that it
    contains, `apt-file search NAME` finds the package. Which program are you after?

- id: package-for-command
  questions:
    - Which package provides a missing command?
    - what package contains this tool
    - equivalent of yum provides
    - need to know what to install to get a certain binary or header
  answer: >-
    Type the command and Ubuntu usually suggests its package. Otherwise install `apt-file`, run `sudo
    apt-file update`, then `apt-file search bin/COMMAND`; it finds headers and libraries too.

- id: package-dev-names
  questions:
    - What is the Ubuntu equivalent of a -devel package?
    - instructions list fedora package names that apt can't find
    - what is the ncurses or zlib package called
    - library is installed but configure says it isn't found
  answer: >-
    Ubuntu's development packages are usually named `libNAME-dev`, such as `libncurses-dev`, `libssl-dev` or
    `zlib1g-dev`. Find yours with `apt search NAME | grep -- -dev`.

- id: package-where-installed
  questions:
    - Where do programs go when I install them with apt?
    - where does synaptic put the files
    - what is ubuntu's program files folder
    - which directory did that package install to
  answer: >-
    Run `dpkg -L NAME` to list its files. Programs go in `/usr/bin`, data in `/usr/share`, system settings
    in `/etc` and documentation in `/usr/share/doc`.

- id: package-how-launch
  questions:
    - I installed a package, how do I run it?
    - installed from synaptic but it's not in the menu
    - can't find the program I just apt-got
    - no icon after installing a deb
  answer: >-
    Type its name in a terminal; `dpkg -L NAME | grep bin/` shows the commands that the package installed.
    Command-line programs get no menu icon, and others may appear after you log in again.

- id: package-cache-location
  questions:
    - Where does apt keep the downloaded .deb files?
    - copy the debs I already downloaded to another pc
    - where are synaptic's downloads saved
    - back up the packages apt fetched
  answer: >-
    Downloaded packages are in `/var/cache/apt/archives`, with unfinished downloads in `partial`. The `apt`
    command discards them after installing while `apt-get` keeps them; `apt download NAME` fetches one
    again.

- id: package-other-drive
  questions:
    - Can I make apt install programs on another drive?
    - choose the install directory for a package
    - root is filling up, put software on a second disk
    - install a deb to a custom location
  answer: >-
    Apt cannot install elsewhere: packages have fixed paths, mostly under `/usr`. Enlarge the root partition
    or move big data such as `/home` to the other drive. AppImages and tarballs can live anywhere.

- id: package-without-root
  questions:
    - How do I install a program without root?
    - use apt with no sudo rights
    - install a package only for my user
    - unpack a deb into my home folder
  answer: >-
    Apt needs root, but `apt download NAME` and `dpkg -x FILE.deb ~/app` unpack a package for yourself,
    without its dependencies. AppImages and `flatpak install --user` also work.

- id: deb-uninstall
  questions:
    - How do I uninstall a program that I installed from a .deb?
    - opposite of dpkg -i
    - can apt remove something I installed with dpkg
    - dpkg -r says the deb isn't installed
  answer: >-
    Run `sudo apt remove NAME` with the package name, not the file name. `dpkg -f FILE.deb Package` prints
    that name, or search with `dpkg -l | grep -i WORD`.

- id: deb-inspect
  questions:
    - How do I look inside a .deb without installing it?
    - list the files of a package that isn't installed
    - show the dependencies of a local deb file
    - extract one file from a deb
    - look inside a deb file
  answer: >-
    `dpkg -c FILE.deb` lists its files, `dpkg -I FILE.deb` shows its dependencies and `dpkg -x FILE.deb
    folder` extracts it. For a package in the repositories, use `apt-file list NAME`.

- id: deb-updates
  questions:
    - Will a manually installed .deb get updates?
    - does software from a website show up in the package manager
    - does apt know about programs I compiled
    - how do I update a program installed from a downloaded deb
  answer: >-
    A .deb is tracked by apt but updates only if a repository offers a newer version; otherwise install the
    new file over it. Apt knows nothing about compiled or unpacked programs.

- id: install-download
  questions:
    - How do I install a program that I downloaded from a website?
    - new to ubuntu, how do I install this file I downloaded
    - what do I do with a downloaded linux package
    - which download do I pick, deb rpm or tar.gz
  answer: >-
    Look in App Center or `apt search` first; otherwise choose the .deb and run `sudo apt install
    ./FILE.deb`. Archives and .run files have their own instructions. What is the file called?

- id: install-run-file
  questions:
    - How do I install a .run or .bin file?
    - execute a .bundle installer
    - what do I do with a .package file
    - downloaded an install.sh, how do I launch it
  answer: >-
    If you trust it, run `chmod +x FILE`, then `./FILE`, adding `sudo` only if it asks. Apt cannot track or
    remove what it installs, so prefer a packaged version.

- id: uninstall-manual
  questions:
    - How do I remove a program that was installed by a script?
    - uninstall something from a .run or .bin installer
    - remove software I put on by hand, not through apt
    - apt can't find the app I installed from the vendor's installer
  answer: >-
    Look for an uninstall script in its folder, usually under `/opt` or `/usr/local`, or try the installer
    with `--help`. Without one, remove its files by hand. How was it installed?

- id: aptitude-or-apt
  questions:
    - Should I use aptitude or apt-get?
    - difference between aptitude, synaptic and apt
    - is it ok to mix aptitude and apt-get
    - does synaptic have the same packages as apt-get
  answer: >-
    Use `apt` for everyday work. All of them share the same repositories and package database, so mixing is
    fine; `aptitude` adds a text interface and suggests solutions to conflicts, and Synaptic is graphical.

- id: what-is-apt
  questions:
    - What are apt and dpkg?
    - how does package management work on ubuntu
    - what is a deb package
    - I come from yum or pacman, what is the equivalent here
  answer: >-
    `apt` downloads packages and their dependencies from repositories, and `dpkg` installs the individual
    .deb files. Start with `sudo apt update`, `apt search WORD`, `sudo apt install NAME` and `sudo apt
    remove NAME`.

- id: dpkg-status-letters
  questions:
    - What do ii, rc and iU mean in dpkg -l?
    - what does deinstall mean in get-selections
    - letters next to packages in aptitude
    - what does i A stand for in the package list
  answer: >-
    `ii` is installed, `rc` or deinstall is removed with its settings kept, and `iU` or `iF` is half
    installed, which `sudo dpkg --configure -a` finishes. In aptitude, `A` means automatically installed.

- id: purge-residual
  questions:
    - How do I clean up residual config from removed packages?
    - purge all rc packages
    - list packages removed but not purged
    - leftover config files of uninstalled software
  answer: >-
    `sudo apt purge '~c'` permanently deletes the leftover settings of every removed package, and sometimes
    their data. Review them first with `apt list '~c'`.

- id: obsolete-packages
  questions:
    - How do I find obsolete or orphaned packages?
    - list packages that are in no repository
    - what is local or obsolete in synaptic
    - which packages did I install with dpkg by hand
  answer: >-
    Run `apt list '~o'` to see installed packages that no repository offers, including downloaded .deb
    files. `sudo apt autoremove` handles unneeded dependencies; read its list first.

- id: packages-manual-list
  questions:
    - How do I list only the packages that I installed myself?
    - manually installed packages without dependencies
    - what have I added since the default install
    - show explicitly installed software
  answer: >-
    Run `apt-mark showmanual`, which also includes some from the original installation. `zgrep Commandline
    /var/log/apt/history.log*` shows the apt commands that were run.

- id: packages-by-size
  questions:
    - Which installed packages take the most space?
    - sort packages by size
    - biggest programs installed on my system
    - how much disk does each package use
  answer: >-
    Run `dpkg-query -Wf '${Installed-Size}\t${Package}\n' | sort -n | tail -20`; the sizes are in kilobytes.
    Synaptic can also sort by size.

- id: metapackage
  questions:
    - Is it safe to remove ubuntu-desktop?
    - what is a metapackage
    - uninstalling one app wants to take ubuntu-desktop with it
    - apt wants to remove ubuntu-desktop, should I say yes?
  answer: >-
    If apt lists many removals, or ones such as `gdm3` or `gnome-shell`, answer no: you would lose the
    desktop. `ubuntu-desktop` alone is a metapackage, which only lists other packages, so removing just that
    is harmless. Check later `apt autoremove` lists carefully, and reinstall it before a release upgrade.

- id: default-packages-restore
  questions:
    - How do I reinstall all the default Ubuntu packages?
    - I removed half the desktop by accident
    - get back the stock set of applications
    - install was cut short and base packages are missing
  answer: >-
    Run `sudo apt update`, then `sudo apt install ubuntu-desktop^`; the caret selects the whole default set.
    Use your flavour's name, such as `kubuntu-desktop`, or `ubuntu-server` on a server.

- id: apt-undo-removal
  questions:
    - How do I get back packages that I removed by mistake?
    - undo an apt-get remove
    - autoremove took out things I needed
    - synaptic uninstalled a load of dependencies, can I reverse it
  answer: >-
    Find the Remove line in `/var/log/apt/history.log` and give those names to `sudo apt install`. Do it
    before rebooting if desktop or network packages went.

- id: apt-rdepends
  questions:
    - How do I see what depends on a package?
    - reverse dependencies in apt
    - why is this package installed
    - is it safe to remove this library
  answer: >-
    Run `apt-cache rdepends --installed NAME`, or `aptitude why NAME`. `apt -s remove NAME` shows what would
    go with it, without changing anything.

- id: apt-remove-wants-more
  questions:
    - Why does apt want to remove so many other packages?
    - remove a package but keep what depends on it
    - uninstalling one library takes half the system
    - apt asks me to type Yes, do as I say
    - apt lists 400 packages to remove including gdm3 and gnome-shell
    - The following packages will be REMOVED, and the list is huge
    - "WARNING: The following essential packages will be removed."
    - fix-broken wants to remove my whole desktop
  answer: >-
    Answer no: going on can remove your desktop or leave Ubuntu unable to start. Those packages depend on
    something that is being removed, or that conflicts with what you are installing, often from a PPA. Which
    command did you run, and what is on the list?

- id: apt-keep-package
  questions:
    - How do I stop autoremove from removing a package?
    - apt says packages are no longer required but I use them
    - mark a package as manually installed
    - exclude something from autoremove
  answer: >-
    Run `sudo apt-mark manual NAME`, and autoremove will leave it and its dependencies alone. `sudo apt-mark
    auto NAME` reverses that.

- id: apt-no-recommends
  questions:
    - How do I install a package without all the extras?
    - skip recommended packages in apt
    - apt pulls in tons of stuff I don't want
    - difference between depends, recommends and suggests
  answer: >-
    Run `sudo apt install --no-install-recommends NAME`. Depends are required, Recommends are installed by
    default, and Suggests are only mentioned.

- id: apt-ignore-depends
  questions:
    - How do I make apt ignore a dependency?
    - force install a package despite dependencies
    - make a fake deb to satisfy a dependency
    - I compiled the library myself, tell apt it's there
  answer: >-
    Build a dummy package with `equivs` that provides the dependency. `dpkg -i --force-depends` also
    installs it, but leaves apt refusing other work until the package is removed.

- id: apt-simulate
  questions:
    - How do I preview what apt would do?
    - dry run for apt-get install
    - see what gets pulled in before installing
    - test an upgrade without changing anything
  answer: >-
    Add `-s`, as in `apt -s install NAME` or `apt -s full-upgrade`. It lists what would be installed and
    removed, and needs no sudo.

- id: apt-download-only
  questions:
    - How do I download updates now and install them later?
    - apt download only option
    - can I pause and resume an apt download
    - is it safe to cancel apt while it's still fetching
  answer: >-
    Run `sudo apt-get -d upgrade`, then repeat it without `-d` later. Ctrl+C is safe while apt is
    downloading, and it resumes next time; never interrupt it while unpacking or configuring.

- id: apt-several
  questions:
    - How do I install several packages at once?
    - can apt-get take wildcards
    - install a list of packages from a script
    - remove all packages starting with the same name
  answer: >-
    List them with spaces, as in `sudo apt install vlc gimp`, or quote a pattern such as `'fonts-noto*'`.
    Preview patterns with `apt -s`, especially when removing.

- id: package-config-reset
  questions:
    - How do I restore a package's default configuration files?
    - deleted a file in /etc and reinstalling doesn't bring it back
    - reinstall and overwrite the configs
    - get the original conf or init script back
  answer: >-
    `sudo apt install --reinstall -o Dpkg::Options::=--force-confask NAME` offers to overwrite changed or
    missing configuration files, so copy yours first. Purging and reinstalling the package also resets them.

- id: app-settings-reset
  questions:
    - Why does a reinstalled program keep its old settings?
    - reinstalling the app didn't fix it
    - reset a program to its defaults
    - where are an application's per-user config files
  answer: >-
    Your own settings live in your home folder, which apt never touches. Close the program and rename its
    folder in `~/.config`, `~/.local/share` or `~/snap` to start afresh.

- id: package-changelog
  questions:
    - How do I see what changed in a package update?
    - read a package's changelog
    - what does this update fix
    - release notes for an apt upgrade
  answer: >-
    Run `apt changelog NAME`. Installing `apt-listchanges` shows important news during upgrades.

- id: package-docs
  questions:
    - I installed a package, where is its documentation?
    - don't know how to use the package I installed
    - where is the readme for an apt package
    - example configs that come with a package
  answer: >-
    Look in `/usr/share/doc/NAME/` and try `man NAME`. `dpkg -L NAME` lists its commands and examples, and
    bigger manuals are often in a separate `NAME-doc` package.

- id: package-compare
  questions:
    - What is the difference between two similarly named packages?
    - which of these packages should I install
    - what do the -common, -dev and -dbg suffixes mean
    - what is this package for
  answer: >-
    Run `apt show NAME` on each to read its description. Usually you want the plain name: `-common` and
    `-data` come automatically, `-dev` is for compiling and `-dbg` for debugging.

- id: package-dropped
  questions:
    - Why is a program no longer in the repositories?
    - the package existed in the last release but is gone now
    - this app was removed from ubuntu
    - why isn't it packaged for my release
  answer: >-
    The package was probably renamed, or dropped as unmaintained; the publishing history on its Launchpad
    page gives the reason. Try `apt search NAME` and `snap find NAME` for a successor.

- id: package-newer-version
  questions:
    - How do I get a newer version of a program than Ubuntu ships?
    - the website has a later version than apt
    - want the latest release of an app on my lts
    - upgrade one application beyond the repo version
  answer: >-
    Look for a snap, a Flatpak or the developer's own repository, then backports or a trusted PPA. Failing
    that, build it under `/usr/local`, leaving Ubuntu's package in place. Which program is it?

- id: dpkg-divert
  questions:
    - How do I stop updates from overwriting a file that I changed?
    - safely edit a file that belongs to a package
    - my change under /usr gets reverted by upgrades
    - override a rule shipped in /lib
  answer: >-
    Put your version in the matching place under `/etc`, such as `/etc/udev/rules.d/`, where it takes
    priority. Otherwise, `sudo dpkg-divert --local --rename --add /path/file` sends the package's copy
    elsewhere.

- id: multiarch-remove
  questions:
    - How do I turn off i386 multiarch?
    - why does apt list i386 packages on my 64-bit system
    - get rid of all 32-bit libraries
    - remove a foreign architecture from dpkg
  answer: >-
    Remove the packages shown by `dpkg -l | grep :i386`, then run `sudo dpkg --remove-architecture i386`.
    Multiarch is harmless, and Steam and Wine need it.

- id: tasksel
  questions:
    - What is tasksel?
    - get the installer's software selection menu again
    - install a whole group of packages as a task
    - equivalent of yum groupinstall
  answer: >-
    `tasksel` installs groups of packages, but unticking a task can remove much of your system. Installing
    the metapackage with apt, such as `ubuntu-desktop` or `build-essential`, is safer.

- id: synaptic-use
  questions:
    - How do I update or remove packages in Synaptic?
    - removal versus complete removal in synaptic
    - do a dist-upgrade with synaptic
    - force or lock a version in synaptic
  answer: >-
    Click Reload, then Mark All Upgrades or right-click a package, and Apply. Complete removal also deletes
    the package's system settings. Force Version and Lock Version are in the Package menu.

- id: deb-repack
  questions:
    - How do I turn an installed package back into a .deb?
    - copy an installed program to another ubuntu machine
    - rebuild debs after clearing the apt cache
    - recreate the package file from what is installed
  answer: >-
    Install `dpkg-repack` and run `sudo dpkg-repack NAME`. If the repositories still have it, `apt download
    NAME` is simpler. Use it on the same Ubuntu release.

- id: apt-unhold
  questions:
    - How do I let a held package update again?
    - unhold a package
    - undo apt-mark hold
    - unlock a package version
    - how to unhold a package
  answer: >-
    Run `sudo apt-mark unhold NAME`; `apt-mark showhold` lists the held ones. For a snap, run `sudo snap
    refresh --unhold NAME`. Pins are separate, in `/etc/apt/preferences.d/`.

- id: flatpak-uninstall
  questions:
    - How do I uninstall Flatpak?
    - remove flatpak completely
    - get rid of flathub and all its runtimes
    - purge flatpak support
    - take flatpak itself off my system
  answer: >-
    `flatpak uninstall --all` removes every Flatpak app and runtime; for just one, run `flatpak uninstall
    APP_ID` instead. Then `sudo apt remove flatpak` removes Flatpak itself. The apps' settings and saved
    data stay in `~/.var/app`.

- id: snapd-restore
  questions:
    - How do I get snap back after removing it?
    - reinstall snapd
    - "snap: command not found"
    - snapd has no installation candidate after I blocked it
  answer: >-
    Move any file that blocks `snapd` out of `/etc/apt/preferences.d/`, run `sudo apt-mark unhold snapd` and
    `sudo apt install snapd`, then log in again. `sudo snap install snap-store` restores the store.

- id: package-transitional
  questions:
    - What is a transitional package?
    - can I remove a dummy package
    - package description says it can be safely removed
    - why is this deb empty
  answer: >-
    A transitional or dummy package is almost empty, and only pulls in a renamed program or its snap. You
    can remove it, after running `sudo apt-mark manual NEW_NAME` on a replacement package so that autoremove
    keeps it.

- id: package-version-format
  questions:
    - How do I read an Ubuntu package version number?
    - "what does the 1: before a version mean"
    - what is an epoch in dpkg
    - meaning of 0ubuntu1 in a version
  answer: >-
    In `1:2.4-3ubuntu1`, `1:` is the epoch, which only forces the upgrade order. `2.4` is the program's own
    version, `3` is Debian's revision and `ubuntu1` is Ubuntu's change on top.

- id: package-update-running
  questions:
    - What happens when a running program is updated?
    - do I have to close apps before apt upgrade
    - how can linux replace files that are in use
    - still on the old version after updating
  answer: >-
    A running program keeps using the old files that it has open, and gets the new version at its next
    start. Services are usually restarted for you; restart browsers promptly, and reboot for a new kernel.

- id: package-reinstall-all
  questions:
    - How do I reinstall every installed package?
    - reinstall all packages to repair the system
    - make apt unpack everything again
    - refresh all system files from the repositories
  answer: >-
    Run `sudo apt reinstall '~i !~o'`, which downloads gigabytes and keeps your settings. It is quicker to
    find damaged files with `sudo dpkg --verify` and reinstall only their packages.

- id: package-two-versions
  questions:
    - Can I install two versions of a program at once?
    - keep the old and new release side by side
    - stable and beta of the same package together
    - apt replaces one version with the other
  answer: >-
    Apt allows two versions only when the packages have different names, such as `gcc-11` and `gcc-12`.
    Otherwise run the second version as a snap, Flatpak, AppImage or container, or unpack it in `/opt`.
