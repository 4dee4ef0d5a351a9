- id: what-is-repository
  questions:
    - What is a software repository?
    - what are repos in ubuntu
    - a guide says to change my repositories, where do I do that
    - how do I manage software sources in synaptic
  answer: >-
    A repository is a server of packages that apt installs from. Manage yours in Software & Updates (in
    Synaptic, Settings, Repositories), then run `sudo apt update`.

- id: repository-trouble
  questions:
    - Can you help with a problem with my repositories?
    - apt-get update gives errors, any ideas
    - something is wrong with my software sources
    - I get a bunch of warnings when refreshing the package lists
  answer: >-
    Run `sudo apt update` and look at the lines starting with Err or E:, which name the failing source;
    disable it if it is third-party. What do they say, and which release are you on?

- id: ppa-trouble
  questions:
    - Can you help with a PPA that isn't working?
    - added a ppa but the package still isn't found
    - I added the repo and apt still installs the old version
    - new repository added, its packages don't show up
  answer: >-
    Run `sudo apt update`, then `apt policy NAME` to see whether the new source offers the package. Its
    Launchpad page shows whether it builds for your release. Which PPA and release is it?

- id: ppa-add-fails
  questions:
    - Why does add-apt-repository fail to add a PPA?
    - "ERROR: ppa 'owner/name' not found (use --login if private)"
    - "Cannot add PPA: user or team does not exist"
    - add-apt-repository hangs or times out
  answer: >-
    Copy the exact `ppa:` name from the PPA's Launchpad page; `owner/name` in instructions is only an
    example. If the name is right, the PPA may have been deleted, or a proxy or firewall is blocking
    launchpad.net.

- id: what-is-ppa
  questions:
    - What is a PPA, and is it safe?
    - can I trust launchpad ppas
    - is it wise to use a third party repo
    - what does ppa stand for
  answer: >-
    A Personal Package Archive is someone's own repository on Launchpad, unreviewed and unsupported by
    Ubuntu. Its packages install as root and can break upgrades, so prefer those run by the program's
    developers.

- id: ppa-find
  questions:
    - How do I find a PPA for a program?
    - is there a ppa with the latest version
    - search launchpad for ppas
    - anyone know a repo that carries newer builds of this app
  answer: >-
    Search at https://launchpad.net/ubuntu/+ppas and check that the PPA is recent and builds for your
    release. PPAs are unsupported, so first see whether the developer offers a snap or repository.

- id: ppa-purge
  questions:
    - How do I undo the upgrades that a PPA installed?
    - a ppa broke my system, how do I roll it back
    - how to use ppa-purge
    - revert ppa packages to the official versions
  answer: >-
    Install `ppa-purge` and run `sudo ppa-purge ppa:owner/name`, which disables the PPA and downgrades its
    packages to Ubuntu's. The PPA must still be enabled; read the proposed changes before confirming.

- id: ppa-remove-or-purge
  questions:
    - What is the difference between removing a PPA and ppa-purge?
    - add-apt-repository --remove vs ppa-purge
    - does removing a ppa uninstall its packages
    - what happens to programs when I delete their repository
  answer: >-
    Removing a PPA only stops its updates, and its packages stay installed. `ppa-purge` also downgrades them
    to Ubuntu's versions, which is what you want when the PPA broke something.

- id: repo-disable
  questions:
    - How do I disable a repository without removing it?
    - turn off a ppa temporarily
    - comment out an apt source
    - "Enabled: no in a sources file"
  answer: >-
    Untick it in Software & Updates, under Other Software. Or edit its file in `/etc/apt/sources.list.d/`:
    put `#` before the line in a `.list` file, or add `Enabled: no` to the entry in a `.sources` file. Then
    run `sudo apt update`.

- id: repo-list-packages
  questions:
    - How do I list the packages in one repository?
    - see everything a ppa contains
    - which of my installed packages came from this ppa
    - browse packages by origin
  answer: >-
    In Synaptic, click Origin and pick the repository. A PPA's Launchpad page lists its packages too, and
    `apt list '?origin(LP-PPA)'` shows those from all your PPAs.

- id: repo-list-enabled
  questions:
    - How do I list the repositories that I have enabled?
    - show all my ppas
    - I don't know the name of the repo I added
    - which software sources is apt using
  answer: >-
    Run `apt policy` to see every active repository. The added ones each have a file in
    `/etc/apt/sources.list.d/`, and appear in Software & Updates under Other Software.

- id: repo-add-line
  questions:
    - How do I add a third-party repository?
    - where do I put this deb line
    - add a line to sources.list from the terminal
    - the website gives a deb http address, how do I use it
    - how do I add a third-party repository with its signing key
  answer: >-
    Put the `deb` line in a new file with `sudo nano /etc/apt/sources.list.d/vendor.list`, install the
    vendor's signing key as they describe, then run `sudo apt update`. It must match your release.

- id: sources-reset
  questions:
    - How do I restore the default sources.list?
    - I messed up my sources.list, need a clean one
    - can someone paste a stock sources list
    - deleted my apt sources, how to regenerate them
  answer: >-
    Open Software & Updates and tick main, universe, restricted and multiverse, plus the updates. On 22.04 a
    line reads `deb http://archive.ubuntu.com/ubuntu jammy main restricted universe multiverse`; repeat it for
    `jammy-updates` and `jammy-security`. On 24.04 the sources are in `/etc/apt/sources.list.d/ubuntu.sources`
    instead. Then run `sudo apt update`.

- id: sources-reset-noble
  questions:
    - What is the default content of ubuntu.sources on 24.04?
    - restore /etc/apt/sources.list.d/ubuntu.sources
    - I deleted ubuntu.sources
    - example of the deb822 sources format
  answer: >-
    On a PC, `/etc/apt/sources.list.d/ubuntu.sources` works with five lines: `Types: deb`, `URIs:
    http://archive.ubuntu.com/ubuntu`, `Suites: noble noble-updates noble-backports noble-security`,
    `Components: main restricted universe multiverse` and `Signed-By:
    /usr/share/keyrings/ubuntu-archive-keyring.gpg`. Then run `sudo apt update`.

- id: sources-changed
  questions:
    - What do I run after editing my apt sources?
    - refresh the package list from the command line
    - changed sources.list, now what
    - how do I reload the repos
  answer: >-
    Run `sudo apt update`, or click Reload in Synaptic, so that apt fetches the new package lists. Then
    install or upgrade as usual.

- id: backports
  questions:
    - What are Ubuntu backports?
    - how do I install a package from backports
    - enabled backports but still get the old version
    - is the backports repo safe to enable
  answer: >-
    Backports offers newer versions of a few programs for your release, without guaranteed security support.
    Apt uses it only when asked: `sudo apt install -t noble-backports NAME`, with your release's codename.

- id: update-pockets
  questions:
    - What is the difference between the security, updates and proposed repositories?
    - should I enable proposed
    - what are pre-released updates
    - is -updates the same as -proposed
  answer: >-
    `-security` carries security fixes and `-updates` tested bug fixes; keep both on. `-proposed` holds
    updates still being tested and can break your system, so leave it off unless you are verifying a fix.

- id: repo-components
  questions:
    - What do main, restricted, universe and multiverse mean?
    - is there a non-free repo like in debian
    - is universe safe and supported
    - difference between universe and multiverse
  answer: >-
    Main is free software supported by Canonical, restricted is proprietary drivers, universe is
    community-maintained and multiverse is non-free. Enable them in Software & Updates; `apt policy NAME`
    shows where a package belongs.

- id: partner-repo
  questions:
    - How do I enable the Canonical partner repository?
    - where is the partner repo
    - extras.ubuntu.com fails to fetch
    - do I need the commercial repository
  answer: >-
    On old releases, tick Canonical Partners under Other Software in Software & Updates. The partner and
    extras repositories are no longer used on 22.04 and 24.04; get such programs as snaps or from their
    vendors.

- id: retired-repos
  questions:
    - What happened to Medibuntu and GetDeb?
    - medibuntu repository is down
    - how do I remove the medibuntu source
    - marillat or plf repo doesn't work
  answer: >-
    Medibuntu, GetDeb and similar old repositories have shut down, so untick them in Software & Updates
    under Other Software and run `sudo apt update`. Codecs now come from `ubuntu-restricted-extras`, and DVD
    decryption from `libdvd-pkg`.

- id: automatix
  questions:
    - Should I use Automatix or EasyUbuntu?
    - automatix broke my apt
    - is ultamatix safe
    - where do I get ubuntu tweak
  answer: >-
    Automatix, Ubuntu Tweak and similar add-on tools are abandoned, and some broke upgrades. Install
    `ubuntu-restricted-extras` for codecs and `gnome-tweaks` for settings, and disable any repositories that
    they added.

- id: debian-packages
  questions:
    - Can I use Debian packages or repositories on Ubuntu?
    - add debian sid to my sources
    - how do I add the mint or kali repo to ubuntu
    - will a deb built for debian work here
  answer: >-
    Don't add another distribution's repositories: their libraries replace Ubuntu's and break upgrades. A
    single standalone .deb sometimes works, but look for an Ubuntu build, snap or Flatpak first.

- id: mix-releases
  questions:
    - Can I install a package from a different Ubuntu release?
    - use the next release's repo for one program
    - the repo is for an older ubuntu, is it compatible
    - will a deb from a newer ubuntu work on mine
  answer: >-
    Mixing releases is unsupported and often breaks dependencies such as `libc6`. Look in backports, a PPA
    or the Snap Store, or rebuild the source package on your own release.

- id: apt-pinning
  questions:
    - How do I pin a package to one repository?
    - set apt priorities for a repo
    - same package in several repos, choose which one is used
    - how does apt preferences pinning work
  answer: >-
    Create a file in `/etc/apt/preferences.d/` with `Package:`, `Pin:` and `Pin-Priority:` lines, as in `man
    apt_preferences`, and check with `apt policy NAME`. For one install, `sudo apt install NAME=VERSION` is
    enough.

- id: package-origin
  questions:
    - tell if a package is from main or universe
    - what repo did this get installed from
    - find the origin of an installed package
  answer: >-
    Run `apt policy NAME`. It lists each version with its repository and component, and marks the installed
    one with three stars.

- id: mirror-down
  questions:
    - Are the Ubuntu repositories down?
    - is archive.ubuntu.com offline for anyone else
    - security.ubuntu.com times out
    - my country's mirror seems dead or out of date
  answer: >-
    Try another mirror: in Software & Updates, set Download from to Main server, then run `sudo apt update`.
    Outages are listed at https://status.canonical.com. Constant 404 errors suggest an end-of-life release
    instead.

- id: mirror-slow
  questions:
    - Why are package downloads so slow?
    - apt is crawling at a few kB/s
    - are the update servers overloaded today
    - pick the fastest ubuntu mirror
  answer: >-
    Switch mirror: in Software & Updates, choose Download from, Other, then Select Best Server. The main
    servers are especially busy around release days.

- id: mirror-reset
  questions:
    - How do I go back to the default mirror?
    - undo a mirror change
    - switch apt back to the main server
    - the mirror that I picked is broken, revert it
  answer: >-
    In Software & Updates, set Download from to Main server. Or put `http://archive.ubuntu.com/ubuntu`
    (`http://ports.ubuntu.com/ubuntu-ports` on ARM) back in `/etc/apt/sources.list.d/ubuntu.sources` on
    24.04, or `/etc/apt/sources.list` on 22.04. Then run `sudo apt update`.

- id: local-repo
  questions:
    - How do I make a local apt repository?
    - use a folder of debs as a source
    - put a repo on a usb drive
    - host my own packages for apt
  answer: >-
    In the folder of .deb files, run `dpkg-scanpackages . > Packages`, from `dpkg-dev`, then add the source
    `deb [trusted=yes] file:/path/to/folder ./`. For a signed repository, use `reprepro` or `aptly`.

- id: mirror-archive
  questions:
    - How do I mirror the Ubuntu archive?
    - download the whole repository for an offline network
    - set up a local ubuntu mirror
    - apt mirror where I approve packages first
  answer: >-
    Use `debmirror` or `aptly`, limited to the releases and architectures that you need, and allow hundreds
    of gigabytes. Aptly's snapshots let you choose when clients see updates.

- id: apt-cacher
  questions:
    - How do I share downloaded updates between several computers?
    - cache apt packages on my lan
    - avoid downloading the same updates on every pc
    - set up apt-cacher
  answer: >-
    Install `apt-cacher-ng` on one machine. On the others, put `Acquire::http::Proxy "http://SERVER:3142";`
    in `/etc/apt/apt.conf.d/02proxy`, and each package is downloaded only once.

- id: apt-offline
  questions:
    - How do I install packages on a computer with no internet?
    - download a deb with all its dependencies for another pc
    - update an offline ubuntu box
    - is there something like aptoncd or keryx
    - install software on a machine with no internet
  answer: >-
    Use `apt-offline`, or Synaptic's File, Generate package download script, to fetch the files on another
    computer. Carry them over and run `sudo apt install ./*.deb` in their folder.

- id: packages-website
  questions:
    - Where can I browse Ubuntu packages online?
    - web search for the ubuntu repos
    - download ubuntu debs from a windows pc
    - see which version of a package each release has
  answer: >-
    Use https://packages.ubuntu.com, which searches by package name or file for each release and links to
    the .deb downloads and their dependencies.

- id: apt-cd-source
  questions:
    - How do I install packages from the Ubuntu CD or USB?
    - use the install disc as a repository
    - add cdrom to apt sources
    - no network, can apt take packages off the dvd
  answer: >-
    Run `sudo apt-cdrom add` with the disc inserted, or open its `pool` folder and install the .deb files
    directly. The installer carries only a few extra packages, mostly drivers.

- id: deb-src
  questions:
    - How do I enable source repositories?
    - You must put some deb-src URIs in your sources.list
    - "E: Unable to find a source package"
    - do I need the deb-src lines
  answer: >-
    Tick Source code in Software & Updates, or on 24.04 set `Types: deb deb-src` in `ubuntu.sources`, then
    run `sudo apt update`. Only `apt source` and `apt build-dep` need them.

- id: package-request
  questions:
    - How do I get a program added to or updated in Ubuntu's repositories?
    - request a new package for universe
    - ask for a backport of a package
    - where do I submit a package I built
  answer: >-
    File a Launchpad bug, tagged `needs-packaging` for new software or `upgrade-software-version` for an
    update. Most packages arrive through Debian, and new versions normally go into the next release only.

- id: package-maintainer
  questions:
    - How do I contact a package's maintainer?
    - who maintains this ubuntu package
    - get notified of new uploads of a package
    - where can I talk to the packagers
  answer: >-
    `apt show NAME` lists the maintainer, usually a team, and `ubuntu-bug NAME` is the way to reach them
    about a fault. The package's Launchpad page shows uploads and lets you subscribe to its bugs.

- id: ppa-create
  questions:
    - How do I create my own PPA?
    - upload a package to launchpad
    - publish my debs in a ppa
    - how to use dput
  answer: >-
    Create the PPA on your Launchpad profile and register a GPG key. Build a signed source package with
    `debuild -S`, then upload it with `dput ppa:you/name FILE_source.changes`.

- id: apt-key-manage
  questions:
    - How do I add or remove a repository's signing key?
    - import a gpg key for apt
    - keys in trusted.gpg.d are ignored
  answer: >-
    Keep each key in `/etc/apt/keyrings/` and name it with `signed-by=` in the source entry. Text keys must
    end in `.asc` and binary ones in `.gpg`. `apt-key` is deprecated.

- id: apt-badsig
  questions:
    - "The following signatures were invalid: BADSIG"
    - gpg error badsig on the ubuntu archive key
    - apt update says NODATA
    - Clearsigned file isn't valid, got NOSPLIT
  answer: >-
    `sudo rm -r /var/lib/apt/lists/*` deletes the damaged package lists, and `sudo apt update` fetches new
    ones. If it returns, a proxy, Wi-Fi login page or bad mirror is altering the downloads.

- id: apt-key-expired
  questions:
    - "The following signatures were invalid: EXPKEYSIG"
    - repository key has expired
    - KEYEXPIRED during apt update
    - vendor's apt signing key is out of date
    - EXPKEYSIG repository key expired
    - "Err: InRelease The following signatures were invalid: EXPKEYSIG Release Engineering"
  answer: >-
    Download the repository's new key from its vendor and save it in place of the old one, usually in
    `/etc/apt/keyrings/` or `/usr/share/keyrings/`. Then run `sudo apt update`.

- id: apt-unauthenticated
  questions:
    - "WARNING: The following packages cannot be authenticated"
    - install these packages without verification, should I say yes
    - updater says it requires installation of untrusted packages
    - synaptic warns not authenticated on everything
  answer: >-
    Say no, run `sudo apt update` and try again, which usually clears it. If the update reports a GPG error,
    add that repository's signing key or disable the repository.

- id: apt-expected-entry
  questions:
    - Unable to find expected entry in Release file
    - wrong sources.list entry or malformed file
    - repository doesn't have the component
    - apt says component misspelt in sources.list
  answer: >-
    That source line names a component or architecture which the repository lacks. Find it with `grep -r
    WORD /etc/apt/sources.list*`, correct or disable it, then run `sudo apt update`.

- id: apt-index-failed
  questions:
    - Some index files failed to download, is that a problem?
    - they have been ignored, or old ones used instead
    - could not download all repository indexes
    - "apt update ends with W: Failed to fetch"
  answer: >-
    One source could not be reached, while the others still work. Find its address in the Err lines of `sudo
    apt update`, and retry later, change mirror or disable it.

- id: apt-cannot-connect
  questions:
    - Why can't apt connect to the repositories?
    - apt stuck at 0% connecting to archive.ubuntu.com
    - browser works but apt-get can't download
    - apt hangs on waiting for headers
  answer: >-
    Test with `ping -c3 archive.ubuntu.com`, then try `sudo apt -o Acquire::ForceIPv4=true update`. If it
    still fails, check for a proxy with `apt-config dump | grep -i proxy`, or change mirror.

- id: apt-stale-proxy
  questions:
    - How do I stop apt from using an old proxy?
    - apt connects to a proxy I don't use
    - apt-get tries localhost and gets connection refused
    - removed the proxy but updates still go through it
  answer: >-
    Find the setting with `grep -ri proxy /etc/apt/apt.conf* /etc/environment`, take out that line, and log
    in again. Also turn off the proxy in Settings, Network.

- id: apt-socks
  questions:
    - Can apt use a SOCKS proxy?
    - apt-get through socks5
    - send package downloads over an ssh tunnel
    - add-apt-repository ignores my proxy
  answer: >-
    For a SOCKS proxy, run `sudo apt -o Acquire::http::Proxy=socks5h://127.0.0.1:1080 update`, or put that
    option in `/etc/apt/apt.conf.d/`. `add-apt-repository` reads the `https_proxy` variable instead, so pass
    it through sudo.

- id: apt-ign-hit
  questions:
    - What do Hit, Get and Ign mean in apt update?
    - lots of Ign lines when updating
    - Translation-en ignored by apt
    - is ign an error in apt-get
  answer: >-
    Hit means that the list is unchanged, Get that a new one was downloaded, and Ign that an optional file
    was skipped or will be retried. Only Err lines need attention.

- id: apt-release-info-changed
  questions:
    - Repository changed its Label or Origin value
    - this must be accepted explicitly before updates can be applied
    - apt says the repo changed its suite
    - how to accept release info change
  answer: >-
    If you expect the change, run `sudo apt update --allow-releaseinfo-change` once. The repository's owner
    has renamed something in its description.

- id: apt-signed-by-conflict
  questions:
    - apt can't read the list of sources because of signed-by
    - same repo listed with two different keyrings
    - signed-by conflict after adding vscode or docker repo
    - Conflicting values set for option Signed-By
    - "E: Conflicting values set for option Signed-By regarding source"
  answer: >-
    The repository is listed twice with different keys. Find both files with `grep -ril VENDOR
    /etc/apt/sources.list.d/`, move one out of that folder, and run `sudo apt update`.

- id: apt-invalid-extension
  questions:
    - Ignoring file in sources.list.d as it has an invalid filename extension
    - what are the .save and .distUpgrade files in apt
    - apt notice about invalid filename extension
    - ignoring 50unattended-upgrades.ucf-dist
  answer: >-
    The notice is harmless: apt is skipping a leftover backup file. Move the named file out of that folder
    to silence it. Source files must end in `.list` or `.sources`.

- id: repos-after-upgrade
  questions:
    - How do I re-enable my PPAs after a release upgrade?
    - third party sources disabled on upgrade
    - fix other software entries for the new release
    - will my ppas survive upgrading ubuntu
  answer: >-
    The upgrade disables them. Check that each supports your new release, then add it again, or tick it in
    Software & Updates under Other Software and change its codename.

- id: repo-component-disable
  questions:
    - How do I disable the universe and multiverse repositories?
    - remove multiverse from my sources
    - undo add-apt-repository universe
    - disable source repositories
  answer: >-
    Untick them in Software & Updates, or run `sudo add-apt-repository --remove multiverse`, and likewise
    for `universe`. Packages installed from them stay, but get no more updates.
