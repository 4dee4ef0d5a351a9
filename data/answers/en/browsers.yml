- id: firefox-trouble
  questions:
    - Can you help with a Firefox problem?
    - any firefox experts around
    - firefox is behaving strangely
    - mozilla acting weird since the last update
    - something in firefox stopped working
  answer: >-
    Try Help, Troubleshoot Mode, which turns off add-ons and themes; if the fault stays, test a fresh
    profile with `firefox -P`. What exactly goes wrong, and on every site?

- id: firefox-wont-start
  questions:
    - Why won't Firefox start?
    - click the firefox icon and nothing opens
    - firefox doesn't load after upgrading
    - firefox segfaults at launch
  answer: >-
    Run `firefox` in a terminal and read the error. Then try `firefox -P` and create a new profile; if that
    starts, the old profile or an add-on is at fault.

- id: firefox-slow
  questions:
    - Why is Firefox using so much CPU and memory?
    - firefox is really slow and greys out
    - firefox eats all my ram
    - firefox takes ages to start and hangs
  answer: >-
    Open `about:processes` to see which tab or extension is responsible, and compare with Help, Troubleshoot
    Mode. The snap's first start after booting is normally slower.

- id: firefox-reset
  questions:
    - How do I reset or reinstall Firefox?
    - completely remove firefox and start fresh
    - reinstalled firefox but the problem is still there
    - firefox back to default settings
  answer: >-
    Refresh Firefox, in `about:support`, deletes add-ons and settings but keeps bookmarks and passwords.
    Reinstalling rarely helps, as most faults are in the profile. `sudo snap remove firefox` uninstalls it
    along with that profile.

- id: firefox-move-data
  questions:
    - How do I move my Firefox bookmarks and passwords to another system?
    - transfer firefox profile from windows to ubuntu
    - back up firefox favourites before reinstalling
    - share firefox data between my dual boot systems
  answer: >-
    Sign in to Firefox Sync on both, or copy the contents of the profile folder shown in `about:profiles`
    while Firefox is closed. For bookmarks only, press Ctrl+Shift+O and use Import and Backup.

- id: firefox-lost-bookmarks
  questions:
    - My Firefox bookmarks have disappeared
    - firefox started with default settings and everything is gone
    - how do I switch to my old firefox profile
    - restore lost bookmarks in firefox
  answer: >-
    Open `about:profiles` and see whether your old profile is still listed. Otherwise press Ctrl+Shift+O and
    choose Import and Backup, Restore, which overwrites the current bookmarks with a dated backup.

- id: firefox-addons
  questions:
    - How do I install or remove Firefox add-ons?
    - firefox extensions stopped working after an update
    - disable a plugin in firefox
    - get rid of a firefox toolbar or theme
  answer: >-
    Open `about:addons` to update, disable or remove them, and get new ones from addons.mozilla.org. An
    extension that stays disabled is probably incompatible with your Firefox version.

- id: firefox-older
  questions:
    - How do I run an older or second version of Firefox?
    - downgrade firefox to the previous release
    - install firefox esr, beta or nightly alongside
    - I downloaded the firefox tarball, how do I use it
  answer: >-
    Unpack Mozilla's tarball in your home folder and run `./firefox -P` inside it, with a separate profile.
    `sudo snap revert firefox` undoes the last update. Old versions lack security fixes.

- id: firefox-session
  questions:
    - How do I make Firefox restore my tabs?
    - save the firefox session on exit
    - browser crashed, get my open tabs back
  answer: >-
    Choose History, Restore Previous Session. To do it every time, turn on Open previous windows and tabs in
    Settings, under General. Ctrl+Shift+T reopens a closed tab.

- id: firefox-window
  questions:
    - Firefox is stuck in full screen
    - can't resize the firefox window, no title bar
    - firefox forgets its window size
  answer: >-
    Press F11 twice, then unmaximize and resize the window. If it comes back wrong, close Firefox and rename
    `xulstore.json` in the profile folder, which resets the window layout.

- id: firefox-middle-click
  questions:
    - How do I turn on middle-click scrolling in Firefox?
    - firefox autoscroll with the wheel button doesn't work
    - middle click in firefox pastes or opens a page
  answer: >-
    Turn on Use autoscrolling in Settings, under General. To stop it pasting, set `middlemouse.paste` to
    false in `about:config`.

- id: firefox-search
  questions:
    - How do I change the search engine or home page in Firefox?
    - remove search plugins from firefox
    - browser keeps redirecting to ads and a strange start page
  answer: >-
    Open Firefox's Settings and use the Search and Home sections. If they change back or adverts appear,
    remove unfamiliar extensions in `about:addons`.

- id: browser-file-handler
  questions:
    - How do I choose which program Firefox opens downloads with?
    - make firefox open torrents or magnet links in my client
    - firefox asks me to pick an application, where are they
    - open irc links from the browser in my client
  answer: >-
    In Firefox's Settings, under General, find Applications and pick the action for that type. If it asks
    for a program's file, look in `/usr/bin`.

- id: browser-no-pages
  questions:
    - My browser won't load pages although I'm online
    - firefox can't connect but ping works
    - proxy server is refusing connections in firefox
    - no websites open in the browser after removing tor
  answer: >-
    Check the proxy first: in Firefox's Settings, under Network Settings, choose No proxy. If it still
    fails, does `wget --spider https://ubuntu.com` work in a terminal?

- id: browser-one-site
  questions:
    - One website doesn't work in my browser
    - certain web pages won't load on ubuntu but do elsewhere
    - site shows a blank page in firefox
    - webpage displays wrong in my browser
  answer: >-
    Try it in a private window with extensions off, then in another browser. If every browser fails, suspect
    DNS or the network. Which site is it, and what error appears?

- id: website-down
  questions:
    - Is a website down, or is it just me?
    - is launchpad down for anyone else
    - can't reach ubuntu.com
    - can somebody check if this site loads
  answer: >-
    Test the site at downforeveryoneorjustme.com or on your phone's mobile data; status.canonical.com covers
    Ubuntu's services. If only you are affected, check your DNS and proxy.

- id: internet-explorer
  questions:
    - How do I use a site that needs Internet Explorer?
    - can I get IE on ubuntu
    - make firefox pretend to be another browser
    - website requires activex or silverlight
  answer: >-
    Try a user-agent switcher add-on, since many sites only check the browser's name. ActiveX and
    Silverlight are retired and need Windows, for example in a virtual machine.

- id: text-browser
  questions:
    - Is there a web browser for the terminal?
    - text mode browser
    - console browser other than lynx
    - browse the web from the command line without X
  answer: >-
    Install `w3m`, `lynx` or `elinks` with apt, and run it as in `w3m ubuntu.com`. They don't handle sites
    that rely on JavaScript.

- id: light-browser
  questions:
    - What is a lightweight web browser?
    - fast browser for an old pc, firefox is too heavy
    - browser that uses less ram than chrome
    - any webkit browsers for ubuntu
  answer: >-
    Try `falkon` or GNOME Web (`epiphany-browser`); `netsurf-gtk` and `dillo` are tiny but show only simple
    sites. An ad blocker and fewer tabs often save more memory.

- id: chrome-or-chromium
  questions:
    - What is the difference between Chrome and Chromium?
    - chromium vs google chrome, which should I use
    - is chromium the same browser as chrome
  answer: >-
    Chromium is the open-source browser that Chrome is built on. Chrome adds Google account sync and
    built-in DRM for streaming, and comes from Google rather than Ubuntu.

- id: chrome-trouble
  questions:
    - Chrome keeps crashing or won't open
    - problem with chromium on ubuntu
    - google chrome freezes or shows glitches
    - how do I start chrome from a terminal to see errors
  answer: >-
    Close the browser and run `google-chrome --disable-extensions --disable-gpu` (or `chromium`) in a
    terminal. If that works, an extension or graphics acceleration is the cause. What does it print?

- id: chrome-profile-locked
  questions:
    - Why does Chrome say that its profile is in use?
    - The profile appears to be in use by another Google Chrome process on another computer
    - chrome won't open after I changed the hostname
    - "Failed to create SingletonLock: File exists"
  answer: >-
    A stale lock is left after a crash or a change of hostname. Close Chrome, run `unlink
    ~/.config/google-chrome/SingletonLock` and start it again. Your bookmarks and passwords are not
    affected.

- id: chrome-files
  questions:
    - Where does Chrome keep its settings?
    - location of the chrome profile and extensions
    - chromium config and cache folder
  answer: >-
    Chrome's profile is in `~/.config/google-chrome` and its cache in `~/.cache/google-chrome`; the Chromium
    snap uses `~/snap/chromium/common/chromium`. `chrome://version` shows the exact path.

- id: chrome-remove
  questions:
    - How do I uninstall Google Chrome?
    - chrome isn't in the software center so I can't remove it
    - get rid of chromium
  answer: >-
    Run `sudo apt remove google-chrome-stable`, which leaves your profile in place. For Chromium, `sudo snap
    remove chromium` also deletes its profile.

- id: install-opera
  questions:
    - How do I install Opera?
    - is the opera browser in the repos
    - update opera or vivaldi on ubuntu
    - anybody using opera, is it any good
  answer: >-
    Run `sudo snap install opera`, or install the `.deb` from opera.com, which then updates with the system.
    It is free of charge, closed source and based on Chromium.

- id: flash-trouble
  questions:
    - Why doesn't Flash work in my browser?
    - shockwave flash plugin crashed
    - flash videos are laggy or have no sound
    - site says I need a newer adobe flash
    - 64-bit flashplugin-nonfree broken in firefox
  answer: >-
    Flash ended in 2020, so remove any `flashplugin-installer` or `adobe-flashplugin` package and update
    your browser; video sites now work without it. For old Flash games, use Ruffle from ruffle.rs.

- id: swf-files
  questions:
    - How do I play an SWF file?
    - gnash or swfdec, which flash alternative
    - standalone player for saved flash games
    - is there shockwave player or adobe air for linux
  answer: >-
    Use Ruffle, from ruffle.rs, which has a desktop player and a browser extension; Gnash and swfdec are
    abandoned. Shockwave never ran on Linux, and AIR dropped it. VLC plays `.flv` videos.

- id: java-plugin
  questions:
    - How do I get Java working in my browser?
    - java plugin for firefox
    - java applets won't load on a website
    - icedtea or sun-java6-plugin package missing
    - how do I open a jnlp file
  answer: >-
    Current browsers can't run Java applets; the old `icedtea-plugin` is gone. If the site offers a `.jnlp`
    file, install `icedtea-netx` and run `javaws file.jnlp`.

- id: browser-video-fails
  questions:
    - Videos won't play in my browser
    - youtube shows a black or white box
    - can't watch embedded clips on websites
    - mplayer or totem plugin for firefox
    - no video with supported format and mime type found
  answer: >-
    Run `sudo apt install ubuntu-restricted-extras`, restart the browser and try with extensions off; media
    plugins such as `mozilla-mplayer` are no longer used. Does it fail on every site?

- id: browser-mic-camera
  questions:
    - How do I let a website use my microphone or camera?
    - google meet says my camera is blocked
    - I clicked block on the microphone prompt
    - firefox has no permission for the webcam
  answer: >-
    Click the icon at the left of the address bar, allow or clear the camera and microphone permissions, and
    reload. For the Firefox snap, also check that `snap connections firefox` shows `camera` and
    `audio-record` connected.

- id: mirror-website
  questions:
    - How do I download a whole website?
    - copy a site for offline reading
    - wget all the links on a page
    - help with httrack
  answer: >-
    Run `wget --mirror --convert-links --page-requisites --no-parent URL`, which saves it under the current
    folder. `webhttrack` does the same with a graphical interface.

- id: offline-wikipedia
  questions:
    - Can I read Wikipedia offline?
    - offline encyclopedia app for ubuntu
    - download wikipedia to use without internet
  answer: >-
    Run `sudo apt install kiwix`, then download a ZIM file of Wikipedia from its library. Full editions take
    tens of gigabytes, and smaller selections exist.

- id: webpage-to-pdf
  questions:
    - How do I save a web page as a PDF?
    - convert html to pdf
    - where does the print to pdf file go
  answer: >-
    Press Ctrl+P in the browser and choose Save to PDF. From a terminal, use `wkhtmltopdf URL page.pdf`. The
    `printer-driver-cups-pdf` printer saves into `~/PDF`.

- id: browser-kiosk
  questions:
    - How do I run a browser in kiosk mode?
    - lock a computer down to just firefox
    - start firefox fullscreen from the command line
  answer: >-
    Run `firefox --kiosk URL`, and add that to Startup Applications in a separate account without admin
    rights. That hides the controls, but doesn't block keyboard shortcuts.

- id: torrent-terminal
  questions:
    - Is there a torrent client for the command line?
    - download torrents on a headless server
    - console bittorrent with a web interface
  answer: >-
    Install `rtorrent`, or `transmission-daemon` for one that runs in the background with a web page on port
    9091. For a single download, run `aria2c file.torrent`.

- id: torrent-slow
  questions:
    - Why are my torrents so slow?
    - transmission says the port is closed
    - torrent stuck at zero with no peers
    - bittorrent won't start downloading
  answer: >-
    Test with Ubuntu's own well-seeded torrent; if that is fast, yours lacks seeders. Otherwise forward the
    client's listening port on your router, allow it in the firewall and cap the upload speed.

- id: torrent-trouble
  questions:
    - My torrent client keeps crashing
    - deluge or transmission won't launch
    - need help with azureus or vuze
    - problem with ktorrent or qbittorrent
  answer: >-
    Start it from a terminal to see the error, and try renaming its settings folder under `~/.config`.
    Azureus and Vuze are outdated; `qbittorrent` is a good replacement. What does it print?

- id: torrent-use
  questions:
    - How do I open or resume a torrent?
    - how to use bittorrent on ubuntu
    - can I get utorrent on linux
    - continue a half finished torrent in another client
  answer: >-
    Open the `.torrent` file or magnet link with Transmission, or with `qbittorrent`, which resembles
    uTorrent. To resume, point it at the existing download folder and verify the data.

- id: torrent-create
  questions:
    - How do I create a torrent?
    - tool for making .torrent files
    - share my own folder over bittorrent
  answer: >-
    In Transmission choose File, New, pick the file or folder and add a tracker, then keep it seeding. From
    a terminal, use `mktorrent -a TRACKER_URL folder`.

- id: p2p-sharing
  questions:
    - Is there something like LimeWire or eMule?
    - p2p file sharing program for ubuntu
    - gnutella, edonkey or soulseek client
    - dc++ client for linux
  answer: >-
    Use `amule` for eDonkey, Nicotine+ for Soulseek or `eiskaltdcpp` for Direct Connect. LimeWire has shut
    down, and most sharing now uses BitTorrent. Share only what you have the right to.

- id: usenet
  questions:
    - What is a good Usenet client?
    - newsgroup reader with a gui
    - download nzb binaries
    - set up nzbget or sabnzbd
  answer: >-
    Use `pan` or Thunderbird to read newsgroups, and `sabnzbdplus` or `nzbget` for NZB downloads. Each needs
    your Usenet provider's server and login.

- id: rss-reader
  questions:
    - What is a good RSS reader?
    - news feed aggregator for ubuntu
    - read rss feeds in the terminal
  answer: >-
    Run `sudo apt install liferea`, or use `akregator` on KDE and `newsboat` in a terminal. Thunderbird can
    follow feeds too.

- id: browser-backspace
  questions:
    - How do I make Backspace go back in Firefox?
    - backspace key doesn't return to the previous page
    - keyboard shortcut for back in the browser
    - firefox back hotkey differs from windows
  answer: >-
    Open `about:config` and set `browser.backspace_action` to 0. Alt+Left goes back without any change, in
    Chrome and the file manager too.

- id: firefox-about-config
  questions:
    - How do I reach Firefox's hidden settings?
    - what do I type in the address bar for advanced firefox options
    - what is about:config
    - reset a firefox preference that I changed
  answer: >-
    Type `about:config` in the address bar, accept the warning and search for the preference. Changed ones
    are bold, and the arrow button beside each resets it.

- id: browser-saved-passwords
  questions:
    - How do I view or delete passwords saved in my browser?
    - firefox autofills a mistyped login
    - browser no longer remembers usernames and passwords
    - export my saved chrome logins
  answer: >-
    Open `about:logins` in Firefox, or the password manager in the settings of Chrome or Opera, to see, edit
    or remove them. If nothing gets saved, check that offering to save passwords is turned on.

- id: browser-default-zoom
  questions:
    - How do I set a default zoom in my browser?
    - web pages are too small and I zoom in every time
    - make firefox text bigger on all sites
    - website is stuck zoomed in
  answer: >-
    Set Default zoom under Settings, General in Firefox, or Page zoom under Settings, Appearance in Chrome.
    Ctrl with plus or minus changes one site, and Ctrl+0 resets it.

- id: browser-download-folder
  questions:
    - How do I change where my browser saves downloads?
    - stop firefox putting everything in ~/Downloads
    - make chrome ask where to save each file
    - where did my downloaded file go
  answer: >-
    Search the browser's settings for Downloads, and choose another folder or have it ask each time. The
    default is `~/Downloads`, and the browser's downloads list can open each file's folder.

- id: website-shortcut
  questions:
    - How do I make a desktop shortcut to a website?
    - icon that opens one web page
    - turn a site into an app in the dock
    - launcher for a url
  answer: >-
    In Chrome or Chromium, use the menu's Create shortcut or Install page as app. For any browser, make a
    `.desktop` launcher whose command is `xdg-open https://example.com`.

- id: firefox-other-names
  questions:
    - What are Iceweasel and Shiretoko?
    - is iceweasel the same browser as firefox
    - my firefox calls itself namoroka or minefield
    - mozilla browser with a different name and logo
  answer: >-
    Iceweasel and Shiretoko are Firefox under other names. Debian called it Iceweasel for trademark reasons
    until 2016, and Shiretoko, Namoroka and Minefield were development builds. SeaMonkey is a separate suite
    built from Mozilla's code.

- id: browser-many-processes
  questions:
    - Why does my browser run so many processes?
    - several firefox entries in top
    - what is Isolated Web Co
    - twenty chrome processes with one window open
  answer: >-
    Many processes are normal: browsers put sites and extensions in separate processes for safety. See what
    each uses at `about:processes` in Firefox, or with Shift+Esc in Chrome.

- id: firefox-background-traffic
  questions:
    - Why does Firefox connect to sites that I didn't open?
    - firefox makes network requests at startup, is it spyware
    - turn off mozilla telemetry
    - stop the browser sending crash and usage feedback
  answer: >-
    Firefox fetches updates, block lists, feeds and new-tab content by itself, and sends usage data to
    Mozilla. Turn off data collection under Settings, Privacy & Security, and check `about:addons` for
    extensions you don't recognise.

- id: browser-private-mode
  questions:
    - What does private browsing hide?
    - does incognito write history and cookies to disk
    - open a private window in firefox
    - can my isp see private tabs
  answer: >-
    Private browsing keeps history and cookies only for that session, mostly in memory; downloads and
    bookmarks remain, and your network still sees the sites. Press Ctrl+Shift+P in Firefox or Ctrl+Shift+N
    in Chrome.

- id: web-archive
  questions:
    - How do I see a web page that no longer exists?
    - link to a howto is dead, is there a cached copy
    - old version of a website
    - the site with the install docs has gone
  answer: >-
    Paste the address into the Wayback Machine at https://web.archive.org and pick a date. Old instructions
    found there may not suit a current Ubuntu release.

- id: browser-devtools
  questions:
    - How do I open the browser's developer tools?
    - what replaced firebug
    - inspect a page's html and css
    - see javascript errors in firefox
  answer: >-
    Press F12, or right-click part of the page and choose Inspect. The Console tab shows script errors and
    Network shows requests. These built-in tools replaced Firebug.

- id: browser-write-extension
  questions:
    - How do I write a Firefox extension or theme?
    - tutorial for making browser add-ons
    - test my own webextension
    - create a firefox theme
  answer: >-
    Start at https://extensionworkshop.com, Mozilla's guide to both. An extension is a folder with a
    `manifest.json` and some JavaScript; load it for testing from `about:debugging`.

- id: translate-text
  questions:
    - How do I translate web pages or text on Ubuntu?
    - translate button for my browser
    - offline translator program
    - software to translate documents between languages
  answer: >-
    Firefox and Chrome offer a translate button in the address bar on foreign pages. For text,
    `translate-shell` uses online services, and `apertium` works offline for some language pairs.

- id: browser-title-bar
  questions:
    - How do I show or hide my browser's title bar?
    - chrome draws its own minimise and close buttons
    - put firefox tabs in the titlebar
    - use the system window borders in chromium
  answer: >-
    In Chrome, right-click the tab strip and toggle Use system title bar and borders. In Firefox,
    right-click the toolbar, choose Customise Toolbar and toggle Title Bar.

- id: browser-profiles
  questions:
    - How do I use two separate browser profiles?
    - keep work and personal logins apart in firefox
    - open the firefox profile manager
    - sign in to two accounts on one site
  answer: >-
    Run `firefox -P` or open `about:profiles` to create and launch separate profiles. In Chrome, click the
    profile icon beside the address bar and add another.

- id: browser-cert-warning
  questions:
    - Why does my browser say the connection is not secure?
    - certificate warning on every https site
    - SEC_ERROR_UNKNOWN_ISSUER in firefox
    - your connection is not private in chrome
  answer: >-
    Check your computer's date and time first, since a wrong clock breaks every certificate. If only one
    site fails, the fault is probably theirs, so enter no passwords there. Which error code is shown?

- id: browser-popups
  questions:
    - How do I stop pop-ups and redirects in my browser?
    - a website keeps sending fake virus notifications
    - my searches get redirected to an ad page
    - remove adware from chrome
  answer: >-
    Remove unfamiliar sites from the notification permissions in the browser's settings, then remove
    extensions that you don't recognise. Those two cause nearly all of it on Ubuntu; ignore any phone number
    shown.

- id: firefox-snap-files
  questions:
    - Why can't Firefox open a local file?
    - firefox says file not found for html in /tmp
    - snap browser denied access to a hidden folder
    - can't view local documentation in the browser
  answer: >-
    Ubuntu's Firefox is a snap, which cannot see the system's `/tmp` or hidden folders at the top of your
    home. Copy the file into an ordinary folder such as `~/Documents` and open it there.

- id: torrent-terms
  questions:
    - What are seeds, peers and trackers?
    - am I uploading to others while my torrent runs
    - is it worth seeding the ubuntu iso
    - what does share ratio mean in bittorrent
  answer: >-
    Peers exchange pieces of a download, seeds have all of it, and the tracker introduces them to each
    other. Your client uploads while a torrent is active, so leaving it running helps others.

- id: torrent-privacy
  questions:
    - How do I turn on encryption or a blocklist in Transmission?
    - encrypt bittorrent traffic
    - ip filter for my torrent client
  answer: >-
    Open Transmission's Preferences, Privacy, where you can require encryption and give the address of a
    blocklist. Neither hides your IP address from other peers.

- id: torrent-tracker-error
  questions:
    - Why does my torrent show a tracker error?
    - requested download is not authorized for use with this tracker
    - unregistered torrent message
    - private tracker rejects my client
  answer: >-
    Download a fresh `.torrent` file from the site, logged in if it is private: the tracker no longer lists
    yours, or it lacks your key. For Ubuntu images, a newer point release has usually replaced it.

- id: torrent-corrupt
  questions:
    - Why does Transmission report corrupt data?
    - torrent pieces failed the hash check
    - verify a finished torrent
    - wasted megabytes in my bittorrent client
  answer: >-
    A little corrupt data is normal: each piece is checked, and bad ones are fetched again, so the finished
    file is fine. Right-click the torrent and choose Verify Local Data to be sure.
