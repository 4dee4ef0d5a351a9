- id: install-chrome
  questions:
    - How do I install Google Chrome?
    - get chrome on ubuntu
    - chrome isn't in the app store
    - Unable to locate package google-chrome-stable
  answer: >-
    Download the `.deb` from google.com/chrome and run `sudo apt install
    ./google-chrome-stable_current_amd64.deb` in that folder. It then updates with the rest of the system.

- id: update-chrome
  questions:
    - How do I update Google Chrome?
    - chrome says it can't update and to reinstall
    - chrome is out of date
    - get the latest chrome version
  answer: >-
    Run `sudo apt update` and `sudo apt install google-chrome-stable`, then restart Chrome. If no new
    version is found, a release upgrade may have disabled Google's repository, so install the current `.deb`
    from google.com/chrome; your profile stays.

- id: install-chromium
  questions:
    - How do I install Chromium?
    - open source chrome
    - chromium browser on ubuntu
    - difference between chrome and chromium
  answer: >-
    Run `sudo snap install chromium`. It is the open-source base of Chrome, without Google sync or built-in
    DRM for streaming.

- id: other-browsers
  questions:
    - Which web browsers can I use?
    - install brave
    - microsoft edge on ubuntu
    - opera or vivaldi for linux
  answer: >-
    Firefox is included. Run `sudo snap install brave` (or `opera`, or `vivaldi`); Chrome and Edge come as
    `.deb` files from their makers' sites.

- id: other-browsers-remove
  questions:
    - How do I uninstall Brave, Edge, Opera or Vivaldi?
    - remove brave browser
    - uninstall microsoft edge
    - get rid of opera
  answer: >-
    Removing a snap, as with `sudo snap remove brave`, deletes its bookmarks and passwords, so export them
    first. For a `.deb`, run `sudo apt remove` with `brave-browser`, `microsoft-edge-stable`, `opera-stable`
    or `vivaldi-stable`, which keeps your profile.

- id: update-firefox
  questions:
    - How do I update Firefox?
    - install the latest firefox
    - Pending update of "firefox" snap
    - firefox is out of date
    - when will the newest firefox reach the repos
    - my firefox is an old version, how to upgrade
  answer: >-
    Close Firefox and run `sudo snap refresh firefox`; it also updates by itself. If it isn't installed, run
    `sudo snap install firefox`.

- id: firefox-deb
  questions:
    - How do I install Firefox without snap?
    - firefox as a deb
    - apt keeps installing the firefox snap
    - use mozilla's apt repository
  answer: >-
    Add Mozilla's APT repository and its priority pin, following "Install Firefox on Linux" at
    support.mozilla.org, then run `sudo apt install firefox`. Copy your profile out of `~/snap/firefox`
    before removing the snap.

- id: firefox-remove
  questions:
    - How do I uninstall Firefox?
    - remove the firefox snap
    - how can I remove snap firefox
    - get rid of just firefox and keep my other snaps
    - sudo snap remove firefox
  answer: >-
    Removing the snap deletes your Firefox bookmarks and passwords, so copy `~/snap/firefox` elsewhere
    first. Then run `sudo snap remove firefox`; other snaps are untouched. If it came from Mozilla's apt
    repository, run `sudo apt remove firefox`, which keeps your profile.

- id: firefox-profile
  questions:
    - Where is my Firefox profile?
    - back up firefox bookmarks and passwords
    - move firefox data to another computer
    - the .mozilla folder is missing
  answer: >-
    The Firefox snap keeps your profile in `~/snap/firefox/common/.mozilla/firefox`; `about:profiles` shows
    the exact path for any version. Close Firefox before copying it.

- id: firefox-problems
  questions:
    - Firefox keeps crashing
    - firefox is slow or freezes
    - browser won't load pages properly
    - start firefox without add-ons
  answer: >-
    Close Firefox and run `firefox --safe-mode`, which turns off add-ons and hardware acceleration. If that
    helps, disable them one at a time to find the cause.

- id: firefox-already-running
  questions:
    - Firefox is already running, but is not responding
    - firefox won't open, says close the existing process
    - browser profile is locked
    - can't start a new firefox window
  answer: >-
    Run `pkill firefox`, which loses anything unsent in open tabs, wait a few seconds and start it again. If
    that fails, log out and in.

- id: browser-cache
  questions:
    - How do I clear my browser cache?
    - delete cookies and history
    - clear firefox data
    - wipe browsing history in chrome
  answer: >-
    Press Ctrl+Shift+Delete in Firefox or Chrome and choose what to clear. Clearing cookies signs you out of
    websites.

- id: block-ads
  questions:
    - How do I block ads?
    - adblock for ubuntu
    - stop popups in my browser
    - get rid of adverts on websites
  answer: >-
    Install uBlock Origin from addons.mozilla.org for Firefox, or uBlock Origin Lite from the Chrome Web
    Store.

- id: tor-browser
  questions:
    - How do I install Tor Browser?
    - browse anonymously
    - tor on ubuntu
    - open onion sites
  answer: >-
    Download Tor Browser from torproject.org, unpack it, and run `./start-tor-browser.desktop` in its
    folder. It updates itself.

- id: flash-player
  questions:
    - How do I install Flash Player?
    - adobe flash plugin for firefox
    - play old swf games
    - site says I need flash
    - which flash plugin should I use for firefox
  answer: >-
    Flash was discontinued in 2020 and browsers no longer support it, so don't trust sites that offer it.
    Ruffle, from ruffle.rs, plays many old Flash files.

- id: netflix-drm
  questions:
    - Netflix doesn't play
    - enable drm in firefox
    - widevine for prime video or disney plus
    - can I watch streaming services on ubuntu
  answer: >-
    In Firefox's settings, turn on Play DRM-controlled content and reload the page. Google Chrome has it
    built in. Some services limit the resolution on Linux.

- id: browser-video-stutter
  questions:
    - YouTube videos stutter
    - high cpu when watching video in the browser
    - enable hardware video decoding
    - choppy playback in firefox
  answer: >-
    Check your graphics driver, then install `vainfo` and run it to see whether hardware decoding works;
    Intel may need `intel-media-va-driver-non-free`. Firefox's `about:support` shows whether it is used. A
    lower resolution helps meanwhile.

- id: microsoft-office
  questions:
    - Can I use Microsoft Office on Ubuntu?
    - word and excel alternative
    - how do I open a docx file
    - program for powerpoint presentations
  answer: >-
    Microsoft Office has no Linux version, but it works in a browser at office.com. LibreOffice opens and
    saves Word, Excel and PowerPoint files, and OnlyOffice often keeps their layout better.

- id: install-libreoffice
  questions:
    - How do I install LibreOffice?
    - get an office suite
    - openoffice on ubuntu
    - I need a word processor and spreadsheet
    - get a newer libreoffice
    - install libre office
  answer: >-
    Run `sudo apt install libreoffice`. For a newer version than Ubuntu's, use `sudo snap install
    libreoffice` instead.

- id: libreoffice-remove
  questions:
    - How do I uninstall LibreOffice?
    - remove libreoffice completely
    - get rid of writer, calc and impress
    - delete the office suite
  answer: >-
    Run `sudo apt remove 'libreoffice*'`, reading the list before you agree; your documents stay. For the
    snap, use `sudo snap remove libreoffice`.

- id: libreoffice-docx
  questions:
    - How do I make LibreOffice save as docx?
    - save in word format by default
    - my colleague can't open odt files
    - export to xlsx
  answer: >-
    Use Save As and pick the Word or Excel format. To make it the default, go to Tools, Options, Load/Save,
    General, and change Always save as.

- id: libreoffice-recover
  questions:
    - How do I recover an unsaved LibreOffice document?
    - writer crashed and I lost my work
    - where are libreoffice backups
    - autosave location
  answer: >-
    Start LibreOffice again and accept Document Recovery. If it isn't offered, look in
    `~/.config/libreoffice/4/user/backup`.

- id: document-to-pdf
  questions:
    - How do I convert a document to PDF?
    - docx to pdf from the command line
    - print to pdf
    - save a page as a pdf file
  answer: >-
    Run `libreoffice --headless --convert-to pdf report.docx`. In most apps you can also press Ctrl+P and
    choose Print to File.

- id: pdf-reader
  questions:
    - What do I use to open PDF files?
    - adobe reader for ubuntu
    - good pdf viewer
    - acrobat alternative for reading
  answer: >-
    Double-click a PDF to open Document Viewer (`evince`). Adobe Reader isn't available for Linux; Okular
    (`sudo apt install okular`) has more features.

- id: pdf-edit
  questions:
    - How do I edit a PDF?
    - sign a pdf
    - fill in and annotate a pdf form
    - change text in a pdf file
  answer: >-
    To write on it or add a signature, use Xournal++ (`sudo apt install xournalpp`) and export as PDF.
    LibreOffice Draw can change the existing text, and Firefox fills in forms.

- id: pdf-merge
  questions:
    - How do I merge PDF files?
    - combine pdfs into one
    - join two pdf documents
    - concatenate pdf on the command line
  answer: >-
    Run `pdfunite a.pdf b.pdf merged.pdf`, from `poppler-utils`; the last name is the output and is
    overwritten, so make it a new one. PDF Arranger (`pdfarranger`) does it graphically.

- id: pdf-split
  questions:
    - How do I extract pages from a PDF?
    - split a pdf
    - delete or reorder pdf pages
    - save only pages 2 to 5
  answer: >-
    Run `sudo apt install qpdf`, then `qpdf in.pdf --pages . 2-5 -- out.pdf`. To reorder, rotate or delete
    pages with the mouse, use `pdfarranger`.

- id: pdf-compress
  questions:
    - How do I make a PDF smaller?
    - compress pdf
    - pdf is too big to email
    - reduce scanned pdf file size
  answer: >-
    Run `gs -sDEVICE=pdfwrite -dPDFSETTINGS=/ebook -o small.pdf big.pdf`. Use `/screen` for an even smaller,
    lower-quality file.

- id: pdf-to-text
  questions:
    - How do I convert a PDF to text?
    - extract text from pdf
    - pdf to word
    - get the words out of a pdf
  answer: >-
    Run `pdftotext -layout file.pdf`, which writes `file.txt` for you to open in any word processor. Scanned
    pages need OCR first.

- id: pdf-to-image
  questions:
    - How do I convert a PDF to images?
    - pdf to jpg
    - save pdf pages as png
    - turn a pdf page into a picture
  answer: >-
    Run `pdftoppm -png -r 150 file.pdf page` to get one PNG for each page. Use `-jpeg` for JPEG.

- id: images-to-pdf
  questions:
    - How do I turn images into a PDF?
    - jpg to pdf
    - combine photos into one pdf
    - "convert: attempt to perform an operation not allowed by the security policy PDF"
  answer: >-
    Run `sudo apt install img2pdf`, then `img2pdf *.jpg -o photos.pdf`. It keeps the quality and avoids
    ImageMagick's block on PDF files.

- id: pdf-password
  questions:
    - How do I remove the password from a PDF?
    - save an unlocked copy of my bank statement
    - password protect a pdf
    - encrypt a pdf file
  answer: >-
    With `qpdf` installed, `qpdf --password=secret --decrypt in.pdf out.pdf` makes an unlocked copy if you
    know the password. `qpdf --encrypt secret ownersecret 256 -- in.pdf out.pdf` adds one.

- id: ocr
  questions:
    - How do I get text from a scanned image?
    - ocr software
    - make a scanned pdf searchable
    - tesseract usage
  answer: >-
    Run `sudo apt install ocrmypdf`, then `ocrmypdf scan.pdf searchable.pdf`. For a picture, `tesseract
    photo.png out` writes the text to `out.txt`.

- id: email-client
  questions:
    - What email program should I use?
    - outlook alternative
    - install thunderbird
    - set up gmail in a desktop client
  answer: >-
    Use Thunderbird: run `sudo apt install thunderbird` and enter your address, and it finds most settings.
    For Exchange accounts, try `evolution` with `evolution-ews`.

- id: thunderbird-remove
  questions:
    - How do I uninstall Thunderbird?
    - remove the thunderbird snap
    - get rid of the default mail program
    - delete thunderbird from ubuntu
  answer: >-
    On 24.04, `sudo snap remove thunderbird` also deletes mail stored only on this computer, so copy
    `~/snap/thunderbird` elsewhere first. On 22.04, `sudo apt remove thunderbird` leaves your mail in
    `~/.thunderbird`.

- id: install-zoom
  questions:
    - How do I install Zoom?
    - zoom client for ubuntu
    - join a zoom meeting on linux
    - update zoom
  answer: >-
    Download the Ubuntu `.deb` from zoom.us/download and run `sudo apt install ./zoom_amd64.deb`. Repeat
    that to update it.

- id: zoom-remove
  questions:
    - How do I uninstall Zoom?
    - remove the zoom client
    - get rid of zoom meetings
    - delete the zoom app
  answer: >-
    Run `sudo apt remove zoom`, or `sudo snap remove zoom-client` if you installed the snap. Your Zoom
    account is not affected.

- id: install-teams
  questions:
    - How do I use Microsoft Teams on Ubuntu?
    - teams client for linux
    - install skype
    - join a teams call
  answer: >-
    Open teams.microsoft.com in Chrome, Edge or Firefox. Microsoft has discontinued the Linux Teams app, and
    Skype has been retired in favour of Teams.

- id: install-discord
  questions:
    - How do I install Discord?
    - discord on ubuntu
    - discord says there's an update and won't start
    - get the discord app
  answer: >-
    Run `sudo snap install discord`, which updates itself. If you use the `.deb` from discord.com, install
    each new one with `sudo apt install ./discord*.deb`.

- id: discord-remove
  questions:
    - How do I uninstall Discord?
    - remove discord
    - delete the discord app
    - get rid of the discord snap
  answer: >-
    Run `sudo snap remove discord`, or `sudo apt remove discord` if you installed the `.deb`. Your account
    and messages stay online.

- id: install-slack
  questions:
    - How do I install Slack?
    - slack desktop app
    - slack for linux
    - get my work slack on ubuntu
  answer: >-
    Run `sudo snap install slack`, or use it in a browser at app.slack.com.

- id: slack-remove
  questions:
    - How do I uninstall Slack?
    - remove slack
    - delete the slack desktop app
    - get rid of the slack snap
  answer: >-
    Run `sudo snap remove slack`, or `sudo apt remove slack-desktop` if you installed the `.deb`. Your
    workspaces and messages stay online.

- id: install-telegram
  questions:
    - How do I install Telegram?
    - telegram desktop
    - telegram on ubuntu
    - get the telegram messenger app
  answer: >-
    Run `sudo snap install telegram-desktop`, then sign in by scanning the code with your phone.

- id: telegram-remove
  questions:
    - How do I uninstall Telegram?
    - remove telegram desktop
    - delete the telegram app
    - get rid of the telegram snap
  answer: >-
    Run `sudo snap remove telegram-desktop`, or `sudo apt remove telegram-desktop` if it came from apt. Your
    account and chats stay online.

- id: whatsapp
  questions:
    - Can I use WhatsApp on Ubuntu?
    - whatsapp desktop for linux
    - install whatsapp
    - send whatsapp messages from my pc
  answer: >-
    There is no official Linux app, so open web.whatsapp.com and link it from your phone. Apps with that
    name in the store are unofficial.

- id: install-signal
  questions:
    - How do I install Signal?
    - signal desktop on ubuntu
    - signal messenger for linux
    - link signal to my computer
  answer: >-
    Follow the Linux steps at signal.org/download, which add Signal's repository, then run `sudo apt install
    signal-desktop`. Link it from the app on your phone.

- id: signal-remove
  questions:
    - How do I uninstall Signal?
    - remove signal desktop
    - delete the signal app from my computer
    - unlink signal from this pc
  answer: >-
    Run `sudo apt remove signal-desktop`, then unlink the computer under Linked Devices on your phone. Its
    message history stays in `~/.config/Signal` until you delete that folder.

- id: wechat
  questions:
    - How do I install WeChat?
    - weixin for linux
    - qq on ubuntu
    - is there an official wechat client
  answer: >-
    Download the official `.deb` from linux.weixin.qq.com (or im.qq.com for QQ) and run `sudo apt install
    ./file.deb`.

- id: wechat-remove
  questions:
    - How do I uninstall WeChat or QQ?
    - remove wechat
    - uninstall weixin
    - delete linuxqq
  answer: >-
    Run `sudo apt remove wechat`, or `sudo apt remove linuxqq` for QQ. Chat files in your home folder stay.

- id: irc-client
  questions:
    - What's a good IRC client?
    - mirc or xchat alternative
    - how do I join the ubuntu irc channel
    - chat on irc from the terminal
    - graphical alternative to xchat for irc
  answer: >-
    Run `sudo apt install hexchat`, or `irssi` or `weechat` for the terminal. Ubuntu's support channel is
    `#ubuntu` on Libera.Chat.

- id: install-spotify
  questions:
    - How do I install Spotify?
    - spotify on ubuntu
    - spotify client for linux
    - listen to spotify on my desktop
  answer: >-
    Run `sudo snap install spotify`, or use open.spotify.com in a browser.

- id: spotify-remove
  questions:
    - How do I uninstall Spotify?
    - remove spotify
    - delete the spotify app
    - get rid of the spotify snap
  answer: >-
    Run `sudo snap remove spotify`, or `sudo apt remove spotify-client` if it came from Spotify's
    repository. Your account and playlists stay online.

- id: install-dropbox
  questions:
    - How do I install Dropbox?
    - dropbox sync on ubuntu
    - dropbox client for linux
    - get my dropbox folder
  answer: >-
    Run `sudo apt install nautilus-dropbox`, open Dropbox to let it download the rest, and sign in. Your
    files sync to `~/Dropbox`.

- id: dropbox-remove
  questions:
    - How do I uninstall Dropbox?
    - remove the dropbox client
    - stop using dropbox on this computer
    - get rid of nautilus-dropbox
  answer: >-
    Run `dropbox stop`, then `sudo apt remove nautilus-dropbox` (`dropbox` for the maker's own package).
    Your files stay in `~/Dropbox` and online. Don't empty that folder while Dropbox is running, as
    deletions are synced.

- id: onedrive
  questions:
    - How do I use OneDrive on Ubuntu?
    - onedrive client for linux
    - access my microsoft cloud files
    - sync onedrive
  answer: >-
    On 24.04, add a Microsoft 365 account in Settings, under Online Accounts, and it appears in Files. On
    22.04, use the website or a current version of `rclone`.

- id: sync-computers
  questions:
    - How do I keep a folder in sync between two computers?
    - syncthing
    - dropbox alternative without the cloud
    - sync my laptop and desktop automatically
  answer: >-
    Deletions are synced too, so keep a separate backup. Run `sudo apt install syncthing` on both, start it,
    and add the other device and a folder in the page that it opens.

- id: password-manager
  questions:
    - What password manager can I use?
    - keepass for ubuntu
    - install bitwarden
    - store my passwords safely
  answer: >-
    Run `sudo apt install keepassxc` for one that keeps an encrypted file on your computer, or `sudo snap
    install bitwarden` for one that syncs online.

- id: torrent-client
  questions:
    - What torrent client should I use?
    - utorrent alternative
    - open magnet links
    - download a torrent
  answer: >-
    Run `sudo apt install transmission-gtk` for a simple one, or `sudo apt install qbittorrent` for more
    features.

- id: notes-app
  questions:
    - What's a good note-taking app?
    - onenote or evernote alternative
    - sticky notes
    - install obsidian or joplin
    - onenote or evernote for linux
    - tomboy replacement or post-it notes on the desktop
  answer: >-
    Joplin and Obsidian both offer Linux downloads on their sites. From Ubuntu's archive, try `gnote` for
    simple notes, `xpad` for sticky notes or `xournalpp` for handwriting.

- id: notepad
  questions:
    - What is the Notepad equivalent?
    - notepad++ alternative
    - simple graphical text editor
    - where did gedit go
    - "gedit: command not found"
  answer: >-
    Open Text Editor, which is `gedit` on 22.04 and `gnome-text-editor` on 24.04. For something like
    Notepad++, run `sudo apt install geany` or `kate`.

- id: ebook-reader
  questions:
    - How do I read epub files?
    - ebook reader
    - manage my kindle library
    - convert epub to mobi or pdf
  answer: >-
    Run `sudo apt install calibre`. It reads and organises ebooks, sends them to e-readers and converts
    them, as in `ebook-convert book.epub book.pdf`.

- id: calendar-app
  questions:
    - Is there a calendar app?
    - keep appointments and reminders
    - open an ics file
    - desktop calendar with caldav
  answer: >-
    Run `sudo apt install gnome-calendar`. It imports `.ics` files and syncs with the accounts in Settings,
    under Online Accounts.

- id: finance-app
  questions:
    - What accounting software is there?
    - quicken alternative
    - track my personal budget
    - bookkeeping for a small business
    - open source quicken equivalent
  answer: >-
    Run `sudo apt install homebank` for personal budgets, or `sudo apt install gnucash` for double-entry
    accounts.

- id: diagram-app
  questions:
    - What can I use instead of Visio?
    - draw flowcharts
    - diagram software
    - make uml or network diagrams
    - draw flowcharts with something better than dia
  answer: >-
    Use draw.io (`sudo snap install drawio`) or LibreOffice Draw, which can also open Visio files.

- id: cad-app
  questions:
    - Is there an AutoCAD alternative?
    - cad software for linux
    - open dxf drawings
    - design parts for 3d printing
  answer: >-
    AutoCAD has no Linux version. Use LibreCAD (`sudo apt install librecad`) for 2D drawings, or FreeCAD
    (`sudo snap install freecad`) for 3D parts.

- id: install-blender
  questions:
    - How do I install Blender?
    - 3d modelling software
    - make 3d animations
    - get the latest blender
    - best 3d modelling tool or sketchup alternative
  answer: >-
    Run `sudo snap install blender --classic` for the current version, or `sudo apt install blender` for
    Ubuntu's older one.

- id: install-latex
  questions:
    - How do I install LaTeX?
    - texlive on ubuntu
    - "pdflatex: command not found"
    - editor for tex documents
  answer: >-
    Run `sudo apt install texlive-latex-extra texstudio`. `texlive-full` has everything but takes several
    gigabytes.

- id: find-alternative
  questions:
    - How do I find a Linux alternative to a Windows program?
    - is there an ubuntu version of my software
    - where can I discover good apps
    - what replaces the programs I used on windows
  answer: >-
    Search App Center (Ubuntu Software on 22.04) by what the program does, or look it up at
    alternativeto.net and filter by Linux. Many programs also have a web version.

- id: install-virtualbox
  questions:
    - How do I install VirtualBox?
    - run windows in a virtual machine on ubuntu
    - vm software for the desktop
    - try another os inside ubuntu
  answer: >-
    Run `sudo apt install virtualbox`, create a machine and attach the system's ISO. GNOME Boxes
    (`gnome-boxes`) is a simpler choice. Virtualization must be on in the firmware settings.

- id: virtualbox-remove
  questions:
    - How do I uninstall VirtualBox?
    - remove virtualbox completely
    - get rid of oracle virtualbox
    - does removing virtualbox delete my vms
  answer: >-
    Shut down its machines and run `sudo apt remove 'virtualbox*'`, reading the list before you agree. Your
    machines stay in `~/VirtualBox VMs`.

- id: virtualbox-driver
  questions:
    - Kernel driver not installed (rc=-1908)
    - virtualbox won't start vms after a kernel update
    - vboxdrv module not loaded
    - virtualbox asks me to run vboxconfig
    - "modprobe: FATAL: Module vboxdrv not found"
  answer: >-
    For Ubuntu's package, run `sudo apt install --reinstall virtualbox-dkms linux-headers-$(uname -r)` and
    `sudo modprobe vboxdrv`; for Oracle's, `sudo /sbin/vboxconfig`. With Secure Boot, the signing key must
    be enrolled.

- id: virtualbox-secure-boot
  questions:
    - How do I get VirtualBox working with Secure Boot?
    - "modprobe: ERROR: could not insert 'vboxdrv': Key was rejected by service"
    - sign the vboxdrv module
    - virtualbox says to sign the kernel modules
  answer: >-
    Secure Boot must trust the key that signs VirtualBox's modules. Run `sudo mokutil --import
    /var/lib/shim-signed/mok/MOK.der`, choose a one-time password and reboot. On the blue screen choose Enroll
    MOK, Continue, Yes, and enter that password. Then run `sudo modprobe vboxdrv`. If that key file is missing,
    first run `sudo update-secureboot-policy --new-key` and reinstall VirtualBox.

- id: virtualbox-kvm-conflict
  questions:
    - What does VERR_VMX_IN_VMX_ROOT_MODE mean?
    - VirtualBox can't operate in VMX root mode. Please disable the KVM kernel extension
    - AMD-V is being used by another hypervisor (VERR_SVM_IN_USE)
    - virtualbox conflicts with kvm
  answer: >-
    KVM is holding the processor's virtualization. Stop any KVM machines and Docker Desktop, then run `sudo
    modprobe -r kvm_intel` (`kvm_amd` on AMD). On kernel 6.12 and later, the kernel parameter
    `kvm.enable_virt_at_load=0` keeps it from recurring at boot.

- id: virtualbox-shared-folder
  questions:
    - How do I share a folder with a VirtualBox guest?
    - permission denied on /media/sf_ folder
    - vboxsf group
    - access host files from my ubuntu vm
  answer: >-
    Add an auto-mount shared folder in the VM's settings. In the guest, install `virtualbox-guest-utils`,
    run `sudo usermod -aG vboxsf $USER` and reboot; it appears under `/media`.

- id: run-exe
  questions:
    - How do I run Windows programs on Ubuntu?
    - open an exe file
    - install wine
    - can I use my windows software on linux
    - how do I install wine
  answer: >-
    Run `sudo dpkg --add-architecture i386`, `sudo apt update` and `sudo apt install wine wine32:i386`, then
    `wine setup.exe`. Not everything works, so check the program at appdb.winehq.org.

- id: wine32-missing
  questions:
    - What does "it looks like wine32 is missing" mean?
    - it looks like wine32 is missing, you should install it
    - Package 'wine32' has no installation candidate
    - wine won't run 32-bit programs
  answer: >-
    Wine needs its 32-bit half for most installers. Run `sudo dpkg --add-architecture i386`, `sudo apt
    update` and `sudo apt install wine32:i386`. Answer no if apt wants to remove desktop packages.

- id: wine-files
  questions:
    - Where does Wine put my programs?
    - wine c drive location
    - find files saved by a windows program in wine
    - open the .wine folder
  answer: >-
    Wine's C: drive is `~/.wine/drive_c`. Run `wine uninstaller` to remove a program and `winecfg` to change
    settings.

- id: wine-remove-program
  questions:
    - How do I remove a Windows program that I installed in Wine?
    - uninstall a program from wine
    - wine add/remove programs
    - delete one windows app but keep wine
  answer: >-
    Run `wine uninstaller`, select the program and remove it. If its icon stays in the menu, delete its
    launcher under `~/.local/share/applications/wine/Programs`.

- id: wine-remove
  questions:
    - How do I uninstall Wine?
    - uninstall wine
    - remove wine from ubuntu
    - get rid of winehq-stable
    - remove wine completely including its menu entries
  answer: >-
    Run `sudo apt remove --autoremove wine wine64`, adding `wine32:i386` if you installed it, or name
    `winehq-stable` instead for WineHQ's version, and read the list first. Your Windows programs and their data
    stay in `~/.wine`, and their menu entries in `~/.local/share/applications/wine`.

- id: wine-missing-dll
  questions:
    - A program in Wine says a DLL is missing
    - install .net in wine
    - winetricks
    - windows app crashes under wine
  answer: >-
    Run `sudo apt install winetricks`, then add what it needs, such as `winetricks vcrun2019` or `winetricks
    dotnet48`. Starting the program from a terminal shows which library is missing.

- id: install-steam
  questions:
    - How do I install Steam?
    - steam on ubuntu
    - get the steam client
    - set up steam for gaming
  answer: >-
    Run `sudo add-apt-repository multiverse`, `sudo dpkg --add-architecture i386`, `sudo apt update` and
    `sudo apt install steam-installer`, then open Steam.

- id: steam-unable-locate
  questions:
    - Why can't apt find Steam?
    - "E: Unable to locate package steam-installer"
    - "E: Package 'steam' has no installation candidate"
    - "steam-installer : Depends: steam-libs-i386 but it is not installable"
    - steam isn't in the repositories
  answer: >-
    Steam needs the multiverse repository and 32-bit packages. Run `sudo add-apt-repository multiverse`,
    `sudo dpkg --add-architecture i386` and `sudo apt update`, then `sudo apt install steam-installer`. It
    is not available for ARM computers.

- id: windows-games
  questions:
    - Can I play Windows games on Ubuntu?
    - enable proton
    - is linux good for gaming
    - will my steam game work
  answer: >-
    Many Windows games work through Proton: turn on Steam Play in Steam's settings, under Compatibility.
    Check your game at protondb.com, since some with anti-cheat, such as Fortnite and Valorant, don't run.

- id: steam-wont-start
  questions:
    - Steam won't launch
    - "You are missing the following 32-bit libraries: libGL.so.1"
    - steam opens and closes
    - steam games crash at start
  answer: >-
    Run `steam` in a terminal to see the error. Often the 32-bit graphics libraries are missing: install
    `libgl1:i386` and `mesa-vulkan-drivers:i386`, or on NVIDIA the `libnvidia-gl-NNN:i386` that matches your
    driver.

- id: epic-gog
  questions:
    - How do I play Epic or GOG games?
    - install lutris
    - battle.net and world of warcraft on linux
    - non-steam game launcher
  answer: >-
    Use Heroic Games Launcher, from Flathub, for Epic and GOG. For Battle.net and others, run `sudo apt
    install lutris` and use its install scripts.

- id: minecraft
  questions:
    - How do I install Minecraft?
    - minecraft java on ubuntu
    - minecraft launcher for linux
    - can I play minecraft
  answer: >-
    Download the Debian launcher from minecraft.net and run `sudo apt install ./Minecraft.deb`. It runs the
    Java Edition; Bedrock has no official Linux version.

- id: free-games
  questions:
    - What are some good free games for Ubuntu?
    - recommend a linux game
    - games in the repositories
    - where is solitaire
    - can you play games on linux, any good ones
  answer: >-
    Try `supertuxkart` for racing, `0ad` or `wesnoth` for strategy, `openttd` for building and `aisleriot`
    for solitaire. Install any of them with `sudo apt install`.

- id: game-controller
  questions:
    - How do I use a game controller?
    - xbox gamepad on ubuntu
    - ps5 controller not detected
    - test my joystick
  answer: >-
    Plug it in or pair it over Bluetooth; most work at once. Test it with `jstest-gtk`, and install
    `steam-devices` if Steam doesn't see it.

- id: game-performance
  questions:
    - My games run slowly
    - low fps on ubuntu
    - improve gaming performance
    - show an fps counter
  answer: >-
    Check that the right graphics driver is installed and that the game uses the dedicated card. Then
    install `gamemode` and `mangohud`, and set the Steam launch options to `gamemoderun mangohud %command%`.

- id: emulators
  questions:
    - How do I play retro console games?
    - snes or playstation emulator
    - run old dos games
    - retroarch on ubuntu
  answer: >-
    Run `sudo apt install retroarch` for consoles, or `sudo apt install dosbox` for DOS games. You supply
    your own game files.

- id: android-apps
  questions:
    - Can I run Android apps on Ubuntu?
    - bluestacks alternative
    - install an apk on my pc
    - waydroid
  answer: >-
    Use Waydroid, following the steps at docs.waydro.id. It needs a Wayland session and works best with
    Intel or AMD graphics.

- id: app-center
  questions:
    - How do I install apps without the terminal?
    - is there an app store
    - how do I install software on ubuntu
    - where is the software center
    - get new programs
  answer: >-
    Open App Center (Ubuntu Software on 22.04), search for the program and click Install. From a terminal,
    use `sudo apt install NAME` or `sudo snap install NAME`.

- id: app-center-broken
  questions:
    - App Center won't open
    - ubuntu software isn't loading
    - the software store is missing
    - snap store shows a blank window
  answer: >-
    Run `pkill snap-store`, then `sudo snap refresh snap-store`, and open it again. If it isn't installed,
    run `sudo snap install snap-store`.

- id: appimage-run
  questions:
    - How do I run an AppImage?
    - install a .AppImage file
    - what is an appimage
    - make an appimage executable
  answer: >-
    With your file's name in place of App, run `chmod +x App.AppImage`, then `./App.AppImage`; there is
    nothing to install. Many also need `libfuse2t64` (`libfuse2` on 22.04) from apt. Run only files that you
    trust.

- id: appimage-fuse
  questions:
    - "dlopen(): error loading libfuse.so.2"
    - AppImages require FUSE to run
    - my appimage does nothing when I click it
    - appimage won't start on 24.04
  answer: >-
    Run `sudo apt install libfuse2t64` on 24.04, or `sudo apt install libfuse2` on 22.04. Don't install the
    package called `fuse`, which can remove parts of the desktop. If it still fails, start it in a terminal
    to see why.

- id: appimage-sandbox
  questions:
    - How do I fix the SUID sandbox error in an AppImage or Electron app?
    - The SUID sandbox helper binary was found, but is not configured correctly.
    - You need to make sure that chrome-sandbox is owned by root and has mode 4755
    - "FATAL: No usable sandbox!"
    - electron app only starts with --no-sandbox on 24.04
  answer: >-
    Ubuntu 24.04 restricts the user namespaces that Electron's sandbox needs. Use the app's `.deb`, snap or
    Flatpak if it has one, or give it an AppArmor profile that allows `userns`. Adding `--no-sandbox` after
    its command also starts it, but removes that protection, so do so only for apps that you trust.

- id: appimage-apparmor
  questions:
    - How do I write an AppArmor profile so that an AppImage can use its sandbox?
    - allow user namespaces for one program on 24.04
    - apparmor userns rule for an electron app
    - apparmor_restrict_unprivileged_userns blocks my app
  answer: >-
    On 24.04, create `/etc/apparmor.d/myapp` with the lines `abi <abi/4.0>,` and `profile myapp
    /opt/MyApp.AppImage flags=(unconfined) { userns, }`, using your program's real name and full path. Then
    run `sudo apparmor_parser -r /etc/apparmor.d/myapp`.

- id: appimage-menu
  questions:
    - How do I add an AppImage to the applications menu?
    - pin an appimage to the dock
    - appimage has no icon in my apps
    - create a launcher for an appimage
  answer: >-
    Move it to a permanent folder, then create `~/.local/share/applications/myapp.desktop` with the lines
    `[Desktop Entry]`, `Type=Application`, `Name=My App` and `Exec=` followed by its full path. Gear Lever,
    from Flathub, does this for you.

- id: appimage-remove
  questions:
    - How do I uninstall an AppImage?
    - remove an appimage
    - delete an appimage and its menu entry
    - apt can't find my appimage to remove it
  answer: >-
    An AppImage isn't installed, so just move the file to the Trash. Any launcher for it is in
    `~/.local/share/applications`, and its settings usually stay under `~/.config`.

- id: appimage-update
  questions:
    - How do I update an AppImage?
    - do appimages update automatically
    - get a newer version of my appimage
    - will replacing an appimage keep my settings
  answer: >-
    Apt doesn't update AppImages, though some update themselves. Otherwise download the new file, make it
    executable and use it in place of the old one. Your settings stay, as they are kept in your home folder.

- id: calculator
  questions:
    - Where is the calculator?
    - calculator app for ubuntu
    - scientific calculator
  answer: >-
    Press the Super (Windows) key and type Calculator. If it is missing, run `sudo apt install
    gnome-calculator`.

- id: app-suggestions
  questions:
    - What are some good programs to install?
    - must-have apps for a fresh ubuntu
    - anything fun or useful to download on linux
    - recommend some cool software
  answer: >-
    Popular choices are VLC, GIMP, LibreOffice, Thunderbird, KeePassXC and Steam, and App Center lets you
    browse by category. What do you want to do with the computer?

- id: app-trouble
  questions:
    - A program keeps crashing
    - an application misbehaves and I don't know why
    - this app closes by itself after a while
    - software stopped working after an update
  answer: >-
    Start the program from a terminal and note what it prints when it fails; `journalctl -b -p err` may show
    more. Which program is it, and how did you install it?

- id: qt-xcb-plugin
  questions:
    - How do I fix the Qt xcb platform plugin error?
    - "qt.qpa.plugin: Could not load the Qt platform plugin \"xcb\" in \"\" even though it was found."
    - This application failed to start because no Qt platform plugin could be initialized
    - From 6.5.0, xcb-cursor0 or libxcb-cursor0 is needed to load the Qt xcb platform plugin
    - pyqt program aborts with an xcb error
  answer: >-
    A library that Qt needs is usually missing: run `sudo apt install libxcb-cursor0 libxcb-xinerama0`. If
    it still fails, put `QT_DEBUG_PLUGINS=1` before the command to see which. If it also says "could not
    connect to display", start it from a terminal on the desktop, without `sudo`.

- id: qt-wayland-plugin
  questions:
    - Why can't Qt find the wayland plugin?
    - "qt.qpa.plugin: Could not find the Qt platform plugin \"wayland\""
    - "Warning: Ignoring XDG_SESSION_TYPE=wayland on Gnome. Use QT_QPA_PLATFORM=wayland to run on Wayland anyway."
    - run a qt program under xwayland
  answer: >-
    If the program opens, ignore the message, as Qt has fallen back to X11. Otherwise put
    `QT_QPA_PLATFORM=xcb` before the command, or install `qtwayland5` (`qt6-wayland` for Qt 6).

- id: gtk-canberra
  questions:
    - What does Failed to load module "canberra-gtk-module" mean?
    - "Gtk-Message: Failed to load module \"canberra-gtk-module\""
    - canberra warning when starting a program
    - install the libcanberra gtk module
  answer: >-
    The message is harmless: that module only plays event sounds. To silence it, run `sudo apt install
    libcanberra-gtk-module libcanberra-gtk3-module`. If the program fails, the cause is in another line.

- id: gtk-warnings
  questions:
    - Should I worry about Gtk-WARNING messages in the terminal?
    - Gtk-CRITICAL assertion failed when I start an app
    - GLib-GObject-WARNING lines fill my terminal
    - "Gtk-Message: Not loading module \"atk-bridge\""
  answer: >-
    GTK and GLib warnings are meant for the program's developers, so ignore them if it works. Add
    `2>/dev/null` after the command to hide them. If the program fails, read the last lines that it prints.

- id: electron-root
  questions:
    - Why won't Chrome or an Electron app run as root?
    - Running as root without --no-sandbox is not supported
    - chrome won't start with sudo
    - Running Firefox as root in a regular user's session is not supported
  answer: >-
    Browsers and Electron apps refuse to run as root because it is unsafe. Start the program as your normal
    user, without `sudo`; in a container, create a user for it.

- id: app-not-responding-dialog
  questions:
    - How do I stop the "is not responding" dialog?
    - force quit or wait popup keeps appearing
    - gnome says a busy app is not responding
    - change check-alive-timeout
  answer: >-
    GNOME asks when a window is busy for five seconds. Run `gsettings set org.gnome.mutter
    check-alive-timeout 60000` to wait a minute instead; `5000` restores the default.

- id: electron-blank-window
  questions:
    - Why is an Electron app's window blank or black?
    - discord or slack opens as an empty white window
    - GPU process isn't usable. Goodbye.
    - vs code window is black after a driver update
  answer: >-
    Graphics acceleration is the usual cause. Quit the program and start it with `--disable-gpu` after its
    command. If that works, rename the `GPUCache` folder in its settings folder under `~/.config`, and check
    the graphics driver.

- id: portable-apps
  questions:
    - Are there portable apps for Linux?
    - run a program without installing it
    - carry applications on a usb stick for ubuntu
  answer: >-
    For a portable program, look for an AppImage: one file that you make executable and run from anywhere.
    Firefox and Blender also come as tarballs that run from their own folder.

- id: openoffice
  questions:
    - How do I install or upgrade OpenOffice?
    - what's the openoffice package called
    - libreoffice vs openoffice
    - alternative to openoffice.org
  answer: >-
    Use LibreOffice (`sudo apt install libreoffice`), which replaced OpenOffice.org in Ubuntu and opens the
    same files. OnlyOffice is another full suite.

- id: libreoffice-trouble
  questions:
    - LibreOffice crashes or misbehaves
    - problem with openoffice writer
    - libreoffice won't start or looks wrong
    - need help with calc or impress
  answer: >-
    Run `libreoffice --safe-mode` to try it with default settings and no extensions. For how-to questions,
    ask.libreoffice.org is good. Does it happen with every document?

- id: libreoffice-extensions
  questions:
    - How do I install a LibreOffice extension?
    - add an .oxt addon to openoffice
    - get extra templates or plugins for writer
  answer: >-
    Download the `.oxt` file from extensions.libreoffice.org, open Tools, Extensions (or Extension Manager),
    click Add, and restart LibreOffice.

- id: office-files
  questions:
    - How do I open PowerPoint, Word or Excel files?
    - can't open a .pps attachment
    - docx layout is messed up in libreoffice
    - how compatible is libreoffice with pptx and xlsx
  answer: >-
    LibreOffice opens Word, Excel and PowerPoint files; install `libreoffice` for the full suite. Shifted
    layouts usually mean missing fonts, so add `ttf-mscorefonts-installer` and `fonts-crosextra-carlito`, or
    try OnlyOffice.

- id: office-light
  questions:
    - Is there a lightweight word processor?
    - simple spreadsheet program for an old pc
    - libreoffice is too heavy
  answer: >-
    Install `abiword` for documents and `gnumeric` for spreadsheets. `wordgrinder` is a word processor for
    the terminal.

- id: pdf-forms
  questions:
    - How do I fill in a PDF form?
    - document viewer won't let me type in the pdf
    - pdf says it needs adobe reader
  answer: >-
    Open it in Firefox or Okular, which both fill in and save forms; Firefox also handles many XFA forms
    that demand Adobe Reader. For flat forms, type on top with `xournalpp`.

- id: adobe-reader
  questions:
    - How do I install Adobe Reader?
    - acroread is missing from the repos
    - acrobat or foxit reader for ubuntu
  answer: >-
    Adobe dropped Linux in 2013, and the old `acroread` is unsafe. Use the built-in Document Viewer, Okular
    or Firefox; `mupdf` and `zathura` are lighter.

- id: pdf-rotate
  questions:
    - How do I rotate one page of a PDF?
    - save a pdf with pages turned or reordered
    - scanned pdf page is upside down
  answer: >-
    Open it in `pdfarranger`, rotate or drag the pages and save. From a terminal, `qpdf in.pdf out.pdf
    --rotate=+90:2` turns page 2.

- id: pdf-to-word
  questions:
    - How do I convert a PDF to an editable document?
    - pdf to odt or doc
    - get my resume out of pdf into writer
  answer: >-
    Open it in LibreOffice Draw for small edits, or extract the text with `pdftotext file.pdf` and paste it
    into Writer. The layout rarely survives, so use the original if you have it.

- id: chm-djvu
  questions:
    - How do I open CHM, DjVu or comic book files?
    - reader for .chm help files
    - view cbr or cbz comics
  answer: >-
    Use `xchm` for CHM files. Document Viewer opens DjVu and comic archives, and `mcomix` is a dedicated
    comic reader.

- id: latex-error
  questions:
    - Why won't my LaTeX document compile?
    - "latex error: file .sty not found"
    - accents fail in my tex file
  answer: >-
    Look at the first line starting with `!` in the log. For a missing style, find its package with
    `apt-file search name.sty`; for accents, save the file as UTF-8. What is the message?

- id: todo-app
  questions:
    - Is there a to-do or project planning app?
    - program to organise my tasks
    - ms project alternative
  answer: >-
    Use `gnome-todo` or `taskwarrior` for task lists, and `planner` or ProjectLibre for Gantt charts.

- id: alarm-clock
  questions:
    - Is there an alarm clock app?
    - countdown timer or reminder for the desktop
    - wake me up with an mp3
  answer: >-
    Install `gnome-clocks` for alarms and timers; the computer must stay awake. To play a song later, run
    `sleep 8h && mpv song.mp3`.

- id: invoicing
  questions:
    - Is there invoicing software for Ubuntu?
    - small business billing program on linux
    - anyone use gnucash for invoices
  answer: >-
    GnuCash (`sudo apt install gnucash`) handles customers, invoices and accounts. Invoice Ninja and
    Dolibarr are web applications that you can host yourself.

- id: maths-software
  questions:
    - Is there something like MATLAB or Mathematica?
    - software for matrix and vector calculations
    - plot graphs or do statistics on linux
    - maple alternative
  answer: >-
    Use `octave`, which is largely MATLAB-compatible, `wxmaxima` for symbolic algebra, `gnuplot` for graphs
    and `r-base` for statistics. MATLAB, Maple and Mathematica also sell Linux versions.

- id: electronics-software
  questions:
    - What can I use for circuit design?
    - eda software with simulation
    - pcb layout or verilog simulator for linux
  answer: >-
    Use `kicad` for schematics and boards, with `ngspice` for simulation. For Verilog, install `iverilog`
    and `gtkwave`.

- id: ham-radio
  questions:
    - Is there ham radio software for Ubuntu?
    - amateur radio logger or satellite tracker
    - sdr receiver program on linux
  answer: >-
    Try `fldigi` and `wsjtx` for digital modes, `cqrlog` for logging, `gpredict` for satellites and
    `gqrx-sdr` for SDR. Rig control needs the `dialout` group.

- id: google-earth
  questions:
    - How do I install Google Earth?
    - google earth won't run on ubuntu
    - globe or map application for linux
  answer: >-
    Download the 64-bit `.deb` of Google Earth Pro from google.com/earth and install it with `sudo apt
    install ./google-earth*.deb`, or use earth.google.com in a browser. `marble` is an open alternative.

- id: dictionary-app
  questions:
    - Is there an offline dictionary?
    - thesaurus or translation app for ubuntu
    - look up words from the terminal
  answer: >-
    Install `goldendict`, which reads many dictionary formats, or `artha` for an English thesaurus. In a
    terminal, use `dict word`.

- id: label-maker
  questions:
    - How do I make labels or CD covers?
    - program to print business cards
    - design a dvd case insert on linux
  answer: >-
    Install `glabels`, which has templates for labels, business cards and discs. For free-form designs, use
    Inkscape or Scribus.

- id: desktop-search
  questions:
    - Is there a desktop search tool?
    - google desktop or beagle replacement
    - spotlight style launcher for linux
    - catalogue the contents of my disks
  answer: >-
    Press Super and type, which finds apps and indexed files. Install `recoll` to search inside documents,
    or `catfish` for a simple file search.

- id: terminal-apps
  questions:
    - What is a good terminal emulator?
    - quake style drop-down console
    - how do I split panes in terminator
    - alternative to gnome-terminal
  answer: >-
    Try `terminator` or `tilix` for split panes, `guake` or `yakuake` for a drop-down, or `kitty` for speed.
    In Terminator, Ctrl+Shift+O and Ctrl+Shift+E split the window.

- id: ubuntu-one-files
  questions:
    - What happened to Ubuntu One?
    - ubuntu one file sync doesn't work
    - which cloud storage works on linux
  answer: >-
    Ubuntu One's file storage closed in 2014, and the name now covers only the login. Dropbox, Nextcloud
    (`nextcloud-desktop`) and MEGA have Linux sync clients.

- id: office-equations
  questions:
    - How do I write equations in a document?
    - equation editor like the one in word
    - insert a maths formula in libreoffice writer
    - formulas that a windows user can open
  answer: >-
    In LibreOffice Writer, choose Insert, Object, Formula (OLE Object in newer versions); it needs
    `libreoffice-math`. Saving as `.docx` keeps formulas editable in Word, and PDF preserves their look
    exactly.

- id: office-macros
  questions:
    - Do Excel macros work in LibreOffice?
    - run vba in openoffice calc
    - macros are disabled in my spreadsheet
    - which scripting language does calc use
  answer: >-
    Simple VBA macros often run, but complex ones need rewriting in LibreOffice Basic or Python. Allow them,
    for files that you trust, under Tools, Options, LibreOffice, Security, Macro Security.

- id: writer-page-numbers
  questions:
    - How do I add page numbers in LibreOffice Writer?
    - no page number on the first page in openoffice
    - number the pages in the footer
    - different header on the title page
  answer: >-
    Click in the footer and choose Insert, Page Number. To leave the first page bare, open Format, Page
    Style, Footer and untick Same content on first page, then clear that page's footer.

- id: writer-help
  questions:
    - How do I format something in LibreOffice Writer or Impress?
    - bulleted list in an openoffice presentation
    - refer to the same footnote twice
    - add a table of contents in writer
  answer: >-
    Lists are under Format, Bullets and Numbering; footnotes, cross-references and contents tables are in
    Writer's Insert menu. F1 opens the help, and https://ask.libreoffice.org takes detailed questions. What
    are you trying to lay out?

- id: calc-help
  questions:
    - Can you help me with a LibreOffice Calc spreadsheet?
    - calc formula gives an error
    - need to transform a column of cells in openoffice
    - which spreadsheet function do I need
  answer: >-
    Press Ctrl+F2 for the Function Wizard, which explains each function; most match Excel's. Harder jobs
    suit https://ask.libreoffice.org. What do the cells hold, and what result do you want?

- id: make-charts
  questions:
    - How do I make a chart from data?
    - draw a pie chart from a file of numbers
    - add a regression line to a spreadsheet graph
    - plotting program for csv data
  answer: >-
    Open the data in LibreOffice Calc, select it and choose Insert, Chart; right-click a series to add a
    trend line. For scripted plots, use `gnuplot` or `python3-matplotlib`.

- id: office-page-size
  questions:
    - How do I change the page size in LibreOffice?
    - my drawing is bigger than the a4 page in draw
    - switch a document to landscape
    - set margins in writer
  answer: >-
    Use Format, Page Style in Writer and Calc, or Page, Page Properties in Draw. Paper size, orientation and
    margins are all on the Page tab.

- id: libreoffice-icons
  questions:
    - How do I change LibreOffice's icons or look?
    - openoffice toolbar icons are ugly
    - libreoffice icons invisible in dark mode
    - get a ribbon interface in libreoffice
  answer: >-
    Pick an icon theme under Tools, Options, LibreOffice, View; more come in the `libreoffice-style-*`
    packages. `libreoffice-gtk3` makes it match the desktop, and View, User Interface offers a tabbed
    layout.

- id: desktop-publishing
  questions:
    - What can I use instead of Publisher or InDesign?
    - open a .pub file on ubuntu
    - what is scribus for
    - lay out a brochure or newsletter
  answer: >-
    Use `scribus`, a page layout program with exact placement and print-ready PDF output. LibreOffice Draw
    opens most Microsoft Publisher `.pub` files and is easier for simple leaflets.

- id: access-alternative
  questions:
    - What can I use instead of Microsoft Access?
    - open an mdb or accdb file
    - simple desktop database with forms
    - export tables from an access database
  answer: >-
    Install `libreoffice-base` for tables, forms and reports. To get data out of an Access file, install
    `mdbtools` and run `mdb-export file.mdb TABLE`, which prints CSV.

- id: mail-merge
  questions:
    - How do I do a mail merge?
    - form letters from a spreadsheet of addresses
    - print personalised letters in libreoffice
    - merge names into a writer template
  answer: >-
    In LibreOffice Writer, choose Tools, Mail Merge Wizard and select your spreadsheet as the address list.
    Install `libreoffice-base` first, as the wizard needs it.

- id: time-tracker
  questions:
    - Is there a time tracking app?
    - timesheet program for gnome
    - log hours spent on each project
    - pomodoro timer for ubuntu
  answer: >-
    Install `hamster-time-tracker` to log tasks and produce reports, or `timewarrior` for the terminal. For
    timed work sessions, there is `gnome-shell-pomodoro`.

- id: contacts-app
  questions:
    - Is there an address book or customer database program?
    - keep a register of my clients
    - simple crm for ubuntu
    - manage vcard contacts on the desktop
  answer: >-
    Use `gnome-contacts` or Thunderbird's address book for names and addresses. For customers with orders
    and history, try the web-based Dolibarr or Odoo, or build a small database in LibreOffice Base.

- id: mind-map
  questions:
    - Is there a mind mapping program?
    - freemind replacement
    - draw a concept map on ubuntu
    - xmind alternative for linux
  answer: >-
    Install `freeplane`, which continues FreeMind and opens its files, or install `vym` if you want
    something simpler.

- id: reference-manager
  questions:
    - What can I use to manage citations?
    - endnote alternative for ubuntu
    - install zotero
    - bibliography manager for bibtex
  answer: >-
    Use Zotero from zotero.org, which collects papers and inserts citations into LibreOffice. For BibTeX
    files, install `kbibtex` or `jabref`.

- id: flashcards
  questions:
    - Is there a flashcard program?
    - install anki on ubuntu
    - spaced repetition app for vocabulary
    - software for memorising words
  answer: >-
    Get Anki from apps.ankiweb.net, since distribution packages of it are old or missing. KDE's `parley` is
    a vocabulary trainer in the repositories.

- id: genealogy
  questions:
    - Is there family tree software?
    - open a gedcom file
    - genealogy program for linux
    - family tree maker alternative
  answer: >-
    Install `gramps`. It imports and exports GEDCOM, the format other genealogy programs use, and draws
    charts and reports.

- id: astronomy-app
  questions:
    - Is there astronomy software for Ubuntu?
    - planetarium program
    - star map on my computer
    - control a telescope from linux
  answer: >-
    Install `stellarium` for a realistic view of the sky. `kstars` adds observation planning and control of
    telescopes and cameras.

- id: maps-gps
  questions:
    - Is there a map or GPS program?
    - view a gpx track
    - gis software for ubuntu
    - convert garmin gps data
  answer: >-
    Use `gnome-maps` for browsing, `viking` for recorded tracks, and `qgis` for GIS work. `gpsbabel`
    converts between GPS formats and reads many devices.

- id: printing-3d
  questions:
    - What software is there for 3D printing?
    - slicer for ubuntu
    - open an stl file
    - turn a model into gcode
  answer: >-
    Slice models with `prusa-slicer` or Cura, which both open STL files. Design parts in FreeCAD or
    `openscad`.

- id: home-design
  questions:
    - Is there a program for floor plans?
    - interior design software for linux
    - plan a room layout in 3d
    - draw my house on ubuntu
  answer: >-
    Install `sweethome3d`. You draw walls and place furniture on a plan, and it shows the result in 3D.

- id: statistics-app
  questions:
    - What can I use instead of SPSS?
    - statistics software for ubuntu
    - install R and rstudio
    - open a .sav data file
  answer: >-
    Install `pspp`, which resembles SPSS and opens its `.sav` files. For more, install R with `sudo apt
    install r-base`; RStudio is a separate download from posit.co.

- id: markdown-editor
  questions:
    - Is there a Markdown editor with a preview?
    - view a .md file formatted
    - distraction free writing app
    - render a readme locally
  answer: >-
    Install `ghostwriter` or `retext`, which both show a live preview. In Visual Studio Code, Ctrl+Shift+V
    previews the current Markdown file.

- id: unit-converter
  questions:
    - How do I convert units on Ubuntu?
    - units gives the wrong answer for fahrenheit to celsius
    - convert miles to km in the terminal
    - unit and currency converter program
  answer: >-
    Type a conversion such as `5 miles in km` into Calculator, or install `units`. For temperatures there,
    use `units 'tempF(212)' tempC`, because `degF` and `degC` mean temperature differences.

- id: handwriting-app
  questions:
    - Is there handwriting software for Ubuntu?
    - handwriting recognition with a stylus
    - take pen notes on a tablet pc
    - whiteboard program for linux
  answer: >-
    Use `xournalpp` for handwritten notes and sketches. Ubuntu has no built-in recognition that turns
    handwriting into typed text.

- id: cloud-storage-choice
  questions:
    - Which cloud storage works on Ubuntu?
    - free online storage like dropbox
    - dropbox alternative with a linux client
    - sync files with mega or nextcloud
  answer: >-
    MEGA, pCloud, Dropbox and Nextcloud all have Linux clients, and the first three offer small free plans.
    `rclone` connects to most other services.

- id: dropbox-trouble
  questions:
    - Can you help with a Dropbox problem?
    - dropbox can't access its folder
    - move the dropbox folder somewhere else
    - dropbox stopped syncing
  answer: >-
    Run `dropbox status`, and check that the folder's drive is mounted and that you own the files.
    Preferences, Sync moves the folder, but it must keep the name Dropbox. What message do you get?

- id: gedit-features
  questions:
    - How do I get line numbers or more features in gedit?
    - gedit plugins
    - reopen a closed tab in the text editor
    - can gedit fold code
  answer: >-
    Line numbers and plugins are in gedit's Preferences, and `gedit-plugins` adds more. Ctrl+Shift+T reopens
    a closed tab. It has no code folding; `geany` and `kate` do.

- id: retired-runtimes
  questions:
    - How do I install Adobe AIR, Silverlight or Shockwave?
    - unity web player for linux
    - site asks for the moonlight plugin
    - run an adobe air application on ubuntu
  answer: >-
    AIR, Silverlight, Shockwave and the Unity Web Player are discontinued for Linux or never existed, and
    browsers have dropped such plugins. Look for a newer version of the application, or try its Windows
    build in Wine.

- id: break-reminder
  questions:
    - Is there a program that reminds me to take breaks?
    - rsi prevention software
    - eye strain timer for ubuntu
    - typing break app
  answer: >-
    Install `workrave` for timed pauses and exercises, or `safeeyes` for short eye breaks. Both detect
    activity best in an Xorg session.

- id: text-expander
  questions:
    - Is there something like AutoHotkey for Ubuntu?
    - text expander for linux
    - type a stored phrase with a hotkey
    - expand abbreviations in any program
  answer: >-
    Install `autokey-gtk`, which expands abbreviations and runs scripts from hotkeys in an Xorg session.
    Espanso, from espanso.org, also has a Wayland build.

- id: terminal-toys
  questions:
    - How do I make my terminal look busy?
    - matrix rain in the console
    - fun terminal programs
    - movie hacker screen for a spare monitor
  answer: >-
    Install `cmatrix` for falling green text, or `hollywood` for a screen full of busy panes. `cowsay`,
    `fortune-mod` and `sl` are other harmless toys.
