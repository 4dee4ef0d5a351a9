- id: open-settings
  questions:
    - Where are the system settings?
    - control panel in ubuntu
    - open settings from the terminal
    - how do I get to preferences
  answer: >-
    Click the top-right corner and choose the gear icon, or press Super and type Settings. From a terminal,
    run `gnome-control-center`.

- id: settings-missing
  questions:
    - The Settings app won't open
    - settings disappeared from my apps
    - "gnome-control-center: command not found"
    - system settings is gone
  answer: >-
    Run `sudo apt install --reinstall gnome-control-center`. If it still won't open, start
    `gnome-control-center` in a terminal to see the error.

- id: find-apps
  questions:
    - Where do I find my installed programs?
    - where is the start menu
    - I installed an app, how do I launch it
    - show all applications
  answer: >-
    Press the Super (Windows) key and type the program's name, or press Super+A to see them all.
    Command-line programs have no icon, so type their name in a terminal.

- id: wallpaper
  questions:
    - How do I change the wallpaper?
    - set desktop background
    - use my own photo behind the icons
    - change the lock screen picture
  answer: >-
    Right-click the desktop and choose Change Background, or right-click a picture in Files and set it as
    the background. The lock screen shows a blurred copy of it.

- id: dark-mode
  questions:
    - How do I turn on dark mode?
    - dark theme
    - change the orange accent colour
    - enable night theme
  answer: >-
    Open Settings, then Appearance, and choose Dark. You can pick the accent colour there too.

- id: light-mode
  questions:
    - How do I go back to the light theme?
    - turn off dark mode
    - switch back to the light style
    - disable the dark theme
    - undo dark mode and make windows white again
  answer: >-
    To leave dark mode, open Settings, then Appearance, and choose Default (Light on 22.04). A program that
    stays dark, such as the terminal, has its own theme setting.

- id: gnome-tweaks
  questions:
    - How do I install GNOME Tweaks?
    - customize the desktop more
    - where is the tweak tool
    - advanced appearance settings
  answer: >-
    Run `sudo apt install gnome-tweaks` and open Tweaks. It changes fonts, themes, window buttons and
    keyboard options.

- id: install-theme
  questions:
    - How do I install a theme?
    - change gtk theme
    - add a new icon pack
    - make ubuntu look like macos
  answer: >-
    Unpack themes into `~/.themes` and icon sets into `~/.icons`, then choose them under Appearance in GNOME
    Tweaks. Some newer apps and snaps ignore custom themes.

- id: gnome-extensions
  questions:
    - How do I install GNOME extensions?
    - add shell extensions
    - extension manager
    - extensions.gnome.org doesn't work in firefox
  answer: >-
    Run `sudo apt install gnome-shell-extension-manager` and open Extension Manager. Its Browse tab finds
    and installs extensions without a browser add-on.

- id: disable-extensions
  questions:
    - How do I disable all GNOME extensions?
    - an extension broke my desktop
    - turn off a shell extension from the terminal
  answer: >-
    To turn off every extension, run `gsettings set org.gnome.shell disable-user-extensions true`; `false`
    restores them. For just one, find its name with `gnome-extensions list` and run `gnome-extensions
    disable NAME`.

- id: enable-extensions
  questions:
    - How do I turn GNOME extensions back on?
    - enable a shell extension
    - my extensions are all greyed out
    - list enabled extensions
    - installed an extension but it does nothing
  answer: >-
    Run `gsettings set org.gnome.shell disable-user-extensions false`, then switch the extension on in
    Extension Manager; `gnome-extensions list --enabled` shows which are on. One installed with apt appears
    only after you log out and in.

- id: remove-extension
  questions:
    - How do I uninstall a GNOME extension?
    - delete a shell extension
    - remove dash to panel
    - where are gnome extensions installed
  answer: >-
    Expand the extension in Extension Manager and click Remove, or run `gnome-extensions uninstall NAME`.
    Your own are in `~/.local/share/gnome-shell/extensions`. Ubuntu's built-in ones belong to packages, so
    just switch those off.

- id: extension-incompatible
  questions:
    - Why is my GNOME extension unsupported after an upgrade?
    - The installed version of this extension is incompatible with the current version of GNOME
    - extension state is OUT OF DATE
    - extensions stopped working on 24.04
  answer: >-
    Each extension must support your GNOME version, 42 on 22.04 and 46 on 24.04. Update it in Extension
    Manager and log in again. If no update exists, choose another, since extensions written before GNOME 45
    can't load on 24.04.

- id: reset-gnome
  questions:
    - How do I reset GNOME to its default settings?
    - I messed up my desktop
    - restore default panel and theme
    - undo all my desktop customisation
  answer: >-
    This erases your desktop settings, so save them first with `dconf dump / > settings.ini`. Then run
    `dconf reset -f /org/gnome/` and log out. `dconf load / < settings.ini` brings them back.

- id: dock-position
  questions:
    - How do I move the dock to the bottom?
    - taskbar position
    - make the launcher icons smaller
    - resize the side bar
  answer: >-
    Open Settings, then Ubuntu Desktop (Appearance on 22.04), and change the dock's position and icon size.
    Turn off Panel Mode for a shorter, centred dock.

- id: dock-autohide
  questions:
    - How do I auto-hide the dock?
    - hide the launcher
    - dock takes up space when windows are maximised
    - unity sidebar won't hide
    - make the dock hide automatically
    - dock auto-hide
    - hide the taskbar until I move the mouse to the edge
  answer: >-
    Open Settings, then Ubuntu Desktop (Appearance on 22.04), and turn on Auto-hide the Dock. It then hides
    whenever a window overlaps it, and returns when you push the pointer against that edge.

- id: dock-always-visible
  questions:
    - How do I keep the dock always visible?
    - keep the sidebar always visible
    - keep the unity launcher visible all the time
    - stop the dock from hiding
    - turn off dock auto-hide
  answer: >-
    Open Settings, then Ubuntu Desktop (Appearance on 22.04), and turn off Auto-hide the Dock. Full-screen
    windows still cover it.

- id: dock-missing
  questions:
    - My dock has disappeared
    - launcher and panel are gone
    - no taskbar after login
    - side bar only shows when I press super
  answer: >-
    Run `gsettings set org.gnome.shell disable-user-extensions false` and `gnome-extensions enable
    ubuntu-dock@ubuntu.com`. If it isn't installed, run `sudo apt install ubuntu-desktop-minimal` and log in
    again.

- id: pin-to-dock
  questions:
    - How do I pin an app to the dock?
    - add to favorites
    - keep a program on the taskbar
    - pin to dash
  answer: >-
    Right-click the app's icon and choose Pin to Dash, or Add to Favorites on 22.04. The same menu removes
    it, and dragging reorders the icons.

- id: unpin-from-dock
  questions:
    - How do I unpin an app from the dock?
    - remove an icon from the launcher
    - remove from favorites
    - take a program off the taskbar
  answer: >-
    Right-click the icon in the dock and choose Unpin, or Remove from Favorites on 22.04. The program stays
    installed, and its icon remains until you close it.

- id: click-to-minimize
  questions:
    - How do I minimize a window by clicking its dock icon?
    - minimize on click
    - clicking the launcher icon doesn't hide the window
    - change dock click action
  answer: >-
    Run `gsettings set org.gnome.shell.extensions.dash-to-dock click-action minimize`. To undo it, use
    `reset` in place of `set` and leave off the value.

- id: windows-like-taskbar
  questions:
    - Can I get a Windows-style taskbar and start menu?
    - make ubuntu look like windows
    - combine top bar and dock
    - classic applications menu
  answer: >-
    Install Extension Manager with `sudo apt install gnome-shell-extension-manager`, then add Dash to Panel
    and ArcMenu. Kubuntu and Ubuntu Cinnamon have that layout by default.

- id: desktop-icons
  questions:
    - How do I hide the home icon on the desktop?
    - change desktop icon size
    - show trash on the desktop
    - desktop icons settings
  answer: >-
    Right-click the desktop and choose Desktop Icons Settings. You can set their size and position there,
    and whether the home folder appears.

- id: desktop-shortcut
  questions:
    - How do I put an app shortcut on the desktop?
    - create desktop icon for a program
    - desktop file opens as text instead of running
    - Untrusted Desktop File
  answer: >-
    Copy the app's `.desktop` file from `/usr/share/applications` to `~/Desktop`, then right-click it and
    choose Allow Launching. Snaps keep theirs in `/var/lib/snapd/desktop/applications`.

- id: custom-launcher
  questions:
    - How do I add my own program to the applications menu?
    - write a .desktop file
    - make a launcher for a script
    - edit menu entries
  answer: >-
    Create `~/.local/share/applications/myapp.desktop` with the lines `[Desktop Entry]`, `Type=Application`,
    `Name=My App` and `Exec=/path/to/program`. The `menulibre` package does it graphically.

- id: startup-apps
  questions:
    - How do I start a program automatically when I log in?
    - add to startup applications
    - autostart
    - launch an app at login
  answer: >-
    Open Startup Applications, click Add and enter the program's command; untick an entry to stop it. The
    entries are stored in `~/.config/autostart`.

- id: startup-apps-disable
  questions:
    - How do I stop a program from starting when I log in?
    - stop an app from opening at login
    - remove a startup application
    - disable autostart for discord or steam
    - turn off startup programs
  answer: >-
    Open Startup Applications and untick or remove the entry. If it comes back, turn off the start-at-login
    option in the program's own settings.

- id: default-apps
  questions:
    - How do I change the default browser?
    - set default applications
    - links open in the wrong browser
    - make thunderbird my default mail program
  answer: >-
    Open Settings, then Default Applications (under Apps on 24.04), and choose a program for web, mail,
    music, video or photos.

- id: workspaces
  questions:
    - How do I use workspaces?
    - virtual desktops
    - move a window to another workspace
    - set a fixed number of desktops
    - keyboard shortcut to change virtual desktop
  answer: >-
    Switch with Ctrl+Alt and the arrow keys, or Super+Page Up and Page Down, and add Shift to take the
    window along. Set their number in Settings, under Multitasking.

- id: tile-windows
  questions:
    - How do I put two windows side by side?
    - split screen
    - snap a window to half the display
    - window tiling
    - arrange or snap windows like windows 7
  answer: >-
    Press Super+Left or Super+Right, or drag the window to a screen edge; Super+Up maximises it. On 24.04,
    dragging to a corner fills a quarter.

- id: switch-windows
  questions:
    - How do I switch between windows?
    - alt tab groups my windows
    - see all open windows
    - cycle through running apps
  answer: >-
    Press Alt+Tab for windows, Super+Tab for apps, or Super alone for an overview. You can change these keys
    in Settings, under Keyboard, in the Navigation shortcuts.

- id: show-desktop
  questions:
    - How do I show the desktop?
    - minimize all windows
    - hide everything at once
    - shortcut to get to the desktop
  answer: >-
    Press Super+D, and again to bring the windows back. Super+H hides only the current one.

- id: always-on-top
  questions:
    - How do I keep a window always on top?
    - pin a window above the others
    - make a window stay in front
    - float a video over other apps
  answer: >-
    Press Alt+Space or right-click the title bar, and choose Always on Top.

- id: move-offscreen-window
  questions:
    - A window is off the screen and I can't reach it
    - dialog is too big to see the buttons
    - move a window without its title bar
    - drag a window to the other monitor with the keyboard
    - dialog box is too big for my netbook screen
  answer: >-
    Hold Super and drag anywhere in the window, or press Alt+F7 and use the arrow keys. Super+Shift+Left or
    Right sends it to another monitor.

- id: window-buttons
  questions:
    - The minimize and maximize buttons are missing
    - move window buttons to the left
    - titlebar only has a close button
    - change window control placement
    - move the close button from the left to the right side
  answer: >-
    Run `gsettings set org.gnome.desktop.wm.preferences button-layout ':minimize,maximize,close'`. Use
    `'close,minimize,maximize:'` to put them on the left.

- id: lock-screen
  questions:
    - How do I lock the screen?
    - lock shortcut
    - lock my computer when I walk away
    - lock session from the command line
  answer: >-
    Press Super+L, or run `loginctl lock-session`.

- id: disable-screen-lock
  questions:
    - How do I stop the screen from locking?
    - disable automatic lock
    - don't ask for my password after being idle
    - turn off the lock screen
    - disable screen lock
  answer: >-
    Turn off Automatic Screen Lock in the privacy settings, or run `gsettings set
    org.gnome.desktop.screensaver lock-enabled false`; `true` undoes it.

- id: enable-screen-lock
  questions:
    - How do I enable the screen lock?
    - enable screen lock
    - turn automatic locking back on
    - require my password after being idle
    - screen doesn't lock by itself any more
  answer: >-
    Turn on Automatic Screen Lock in the privacy settings, or run `gsettings set
    org.gnome.desktop.screensaver lock-enabled true`. It locks after the screen blanks, so Screen Blank,
    under Power, must not be Never.

- id: lock-screen-unavailable
  questions:
    - Why does Super+L not lock the screen?
    - lock option is missing from the system menu
    - Screen Lock disabled, screen locking requires the GNOME display manager
    - can't lock my screen at all
  answer: >-
    Run `gsettings set org.gnome.desktop.lockdown disable-lock-screen false`. GNOME's lock also needs GDM,
    so if you switched to another login manager, run `sudo dpkg-reconfigure gdm3`, choose gdm3 and reboot.

- id: screen-blank
  questions:
    - How do I stop the screen from turning off?
    - display goes black after 5 minutes
    - change screen timeout
    - disable the screensaver
    - screen still goes black after turning off suspend
  answer: >-
    Open Settings, then Power, and set Screen Blank to a longer time or Never.

- id: screen-blank-enable
  questions:
    - How do I make the screen turn off when idle?
    - enable screen blanking again
    - monitor never goes to sleep
    - display stays on all night
  answer: >-
    Open Settings, then Power, and choose a time for Screen Blank. If the screen still stays on, close any
    video or call and turn off the Caffeine extension, since these keep it awake.

- id: notifications
  questions:
    - How do I turn off notifications?
    - do not disturb
    - stop popups from one app
    - see notifications I missed
  answer: >-
    Click the clock to see past notifications and switch on Do Not Disturb. To silence one app, open
    Settings, then Notifications.

- id: notifications-enable
  questions:
    - How do I turn notifications back on?
    - enable notifications
    - switch off do not disturb
    - crossed out bell next to the clock
  answer: >-
    Click the clock and switch off Do Not Disturb. If one program is still silent, turn it on in Settings,
    under Notifications. `notify-send test` shows a trial message.

- id: clock-format
  questions:
    - How do I change the clock to 12-hour format?
    - show seconds in the top bar
    - 24 hour time or am/pm
    - show the weekday next to the clock
  answer: >-
    Choose the Time Format in Settings, under Date & Time (inside System on 24.04). For seconds, run
    `gsettings set org.gnome.desktop.interface clock-show-seconds true`; `clock-show-weekday` works the same
    way.

- id: disable-animations
  questions:
    - How do I turn off animations?
    - disable desktop effects
    - reduce motion
    - make gnome feel snappier
  answer: >-
    Run `gsettings set org.gnome.desktop.interface enable-animations false`; `true` turns them back on.

- id: enable-animations
  questions:
    - How do I turn animations back on?
    - enable gnome animations
    - windows no longer animate
    - undo reduce motion
  answer: >-
    Run `gsettings set org.gnome.desktop.interface enable-animations true`. GNOME leaves them off anyway
    when it has no 3D acceleration, as in many virtual machines.

- id: hot-corner
  questions:
    - How do I disable the hot corner?
    - overview opens when my mouse hits the top left
    - enable hot corners
    - activities pops up by accident
  answer: >-
    Open Settings, then Multitasking, and switch Hot Corner on or off.

- id: text-size
  questions:
    - How do I make the text bigger?
    - fonts are too small
    - change the system font
    - increase font size on the desktop
  answer: >-
    Turn on Large Text in Settings, under Accessibility. For a different font or an exact scaling factor,
    use the Fonts page in GNOME Tweaks.

- id: text-size-reset
  questions:
    - How do I put the text size back to normal?
    - turn off large text
    - desktop text is too big
    - reset the font scaling factor
  answer: >-
    Turn off Large Text in Settings, under Accessibility, or run `gsettings reset
    org.gnome.desktop.interface text-scaling-factor`. If windows and icons are too big as well, set Scale to
    100% under Displays.

- id: install-font
  questions:
    - How do I install a font?
    - add a ttf file
    - where do fonts go
    - install many otf fonts at once
  answer: >-
    Double-click the font file and click Install, or copy fonts to `~/.local/share/fonts` and run `fc-cache
    -f`. Restart your apps to see them; `fc-list` lists what is installed.

- id: remove-font
  questions:
    - How do I uninstall a font?
    - remove a ttf that I installed
    - delete fonts I don't use
    - find which file a font comes from
  answer: >-
    Find its file with `fc-list | grep -i NAME`. Move one under `~/.local/share/fonts` or `~/.fonts` to the
    Trash and run `fc-cache -f`. For one under `/usr/share/fonts`, `dpkg -S FILE` names the package to
    remove.

- id: microsoft-fonts
  questions:
    - How do I get Arial and Times New Roman?
    - install microsoft fonts
    - calibri is missing in my documents
    - stuck on the mscorefonts licence screen
    - Times New Roman
    - install the times new roman font
    - need verdana or comic sans
  answer: >-
    For Times New Roman, Arial, Verdana and Comic Sans, run `sudo apt install ttf-mscorefonts-installer`,
    accept the licence with Tab and Enter, and restart your apps. For Calibri, `fonts-crosextra-carlito` is
    a substitute with the same spacing.

- id: missing-characters
  questions:
    - Some characters show as empty boxes
    - chinese text appears as squares
    - emoji don't display
    - install cjk fonts
  answer: >-
    A font is missing. Run `sudo apt install fonts-noto-cjk fonts-noto-color-emoji fonts-noto-core` and
    restart the app.

- id: screen-reader
  questions:
    - How do I turn on the screen reader?
    - my computer is talking, make it stop
    - disable orca
    - accessibility for blind users
  answer: >-
    Press Super+Alt+S to turn the Orca screen reader on or off. It is also in Settings, under Accessibility.

- id: screen-zoom
  questions:
    - How do I zoom in on the screen?
    - magnifier
    - desktop is zoomed in and follows the mouse
    - turn off screen magnification
  answer: >-
    Press Super+Alt+8 to turn the magnifier on or off. Its options are in Settings, under Accessibility.

- id: clipboard-history
  questions:
    - Is there a clipboard history?
    - clipboard manager
    - see things I copied earlier
    - windows+v equivalent
  answer: >-
    GNOME has no built-in clipboard history. Add the Clipboard Indicator extension from Extension Manager,
    or run `sudo apt install copyq`.

- id: online-accounts
  questions:
    - How do I use Google Drive on Ubuntu?
    - add my google account
    - sync google calendar
    - access gdrive from the file manager
  answer: >-
    Add your Google account in Settings, under Online Accounts. Drive then appears in Files, online only,
    and your events in Calendar. For offline copies, use `rclone`.

- id: online-account-remove
  questions:
    - How do I remove an online account from Ubuntu?
    - disconnect my google account
    - sign out of google drive in Files
    - unlink onedrive from settings
  answer: >-
    Open Settings, then Online Accounts, click the account and choose Remove. The account and its online
    files are untouched. To hide only the drive, switch off Files there instead.

- id: which-desktop
  questions:
    - Which desktop environment am I using?
    - check gnome version
    - am i on gnome or kde
    - what is a desktop environment
  answer: >-
    Run `echo $XDG_CURRENT_DESKTOP` to see your desktop, the part that draws panels, menus and windows.
    `gnome-shell --version` gives GNOME's version: 42 on 22.04 and 46 on 24.04.

- id: install-kde
  questions:
    - How do I install KDE?
    - switch from gnome to plasma
    - turn ubuntu into kubuntu
    - try kde without reinstalling
  answer: >-
    Run `sudo apt install kde-plasma-desktop`, or `kubuntu-desktop` for all its apps. Then log out and
    choose Plasma under the login screen's gear.

- id: install-xfce
  questions:
    - How do I install Xfce?
    - get a lighter desktop than gnome
    - add xubuntu to my ubuntu
    - switch to a lightweight desktop like lxqt
  answer: >-
    Run `sudo apt install xfce4`, or `xubuntu-desktop` for the full set (`lubuntu-desktop` for LXQt). Then
    log out and choose it under the login screen's gear.

- id: install-classic-desktop
  questions:
    - How do I install Cinnamon or MATE?
    - I want the old gnome 2 look
    - get the linux mint desktop on ubuntu
    - bring back a classic desktop
  answer: >-
    Run `sudo apt install cinnamon-desktop-environment` or `sudo apt install ubuntu-mate-desktop`, then
    choose it under the login screen's gear. `gnome-session-flashback` is a smaller classic option.

- id: unity-compiz
  questions:
    - Can I still use Unity?
    - how do I get compiz and the desktop cube
    - what happened to unity and beryl
    - wobbly windows
  answer: >-
    Ubuntu now uses GNOME, but `sudo apt install ubuntu-unity-desktop` adds Unity with Compiz. On GNOME,
    extensions such as Desktop Cube and Compiz windows effect give similar effects.

- id: tiling-window-manager
  questions:
    - How do I install i3?
    - tiling window manager on ubuntu
    - try sway
    - use a plain window manager instead of gnome
  answer: >-
    Run `sudo apt install i3` (or `sway` for Wayland), log out and choose it under the login screen's gear.
    In i3, the modifier key with Enter opens a terminal, and with Shift+E logs out.

- id: choose-session
  questions:
    - How do I choose a different desktop at login?
    - switch between installed desktop environments
    - where is the session menu
    - go back to gnome from kde
    - installed kubuntu-desktop, how do I get into kde
    - switch between gnome and kde when both are installed
  answer: >-
    Log out, click your name, then click the gear at the bottom right and pick the session before typing
    your password. Your choice is remembered.

- id: remove-desktop
  questions:
    - How do I remove a desktop environment?
    - uninstall kde and keep gnome
    - get rid of xfce
    - remove kubuntu-desktop
    - tried kubuntu and want to go back to pure gnome
  answer: >-
    From the desktop that you are keeping, remove what you installed, as in `sudo apt autoremove
    kubuntu-desktop`, and read the list first. Some parts may stay; `/var/log/apt/history.log` shows what
    came with it.

- id: gui-on-server
  questions:
    - How do I install a GUI on Ubuntu Server?
    - add a desktop to a minimal install
    - get gnome on my server
    - install the ubuntu desktop from the command line
  answer: >-
    Run `sudo apt install ubuntu-desktop-minimal` and reboot. `xubuntu-desktop` is a lighter choice.

- id: system-problem-detected
  questions:
    - System program problem detected
    - Sorry, Ubuntu has experienced an internal error
    - crash report popup at every login
    - how do I stop apport dialogs
  answer: >-
    `sudo rm /var/crash/*.crash` deletes the old crash reports, which stops the popup until the next crash.
    First run `ls /var/crash` to see which program crashed, and send the report if you want it looked at.

- id: app-wont-start
  questions:
    - A program won't open when I click it
    - app crashes on launch
    - nothing happens when I start an application
    - software closes immediately
  answer: >-
    Start the program from a terminal by typing its command, and read the error that it prints. If it blames
    its settings, rename its folder under `~/.config` and try again.

- id: force-quit-window
  questions:
    - How do I force quit a frozen app?
    - a window is not responding
    - program hangs and won't close
    - xkill
    - is there a ctrl alt del for a hung fullscreen game
  answer: >-
    Forcing a program to quit loses unsaved work. Click its close button and wait for the Force Quit prompt,
    or open System Monitor, right-click the process and choose Kill. On Xorg, you can run `xkill` and click
    the window.

- id: hidden-files-gui
  questions:
    - How do I show hidden files in the file manager?
    - see dot folders in nautilus
    - can't find .config in Files
    - hide the dotfiles again
  answer: >-
    Press Ctrl+H in Files to show or hide them. Any name that starts with a dot is hidden.

- id: files-as-admin
  questions:
    - How do I open the file manager as root?
    - nautilus as administrator
    - can't paste into a system folder in Files
    - gksudo nautilus replacement
  answer: >-
    Take care, as deleting or moving system files can break Ubuntu. In Files, press Ctrl+L, enter
    `admin:///` and give your password.

- id: files-from-terminal
  questions:
    - How do I open the file manager from the terminal?
    - open current folder in nautilus
    - open a file with its default app from the command line
    - what is ubuntu's windows explorer
  answer: >-
    Run `xdg-open .` to open the current folder in Files (Nautilus). `xdg-open report.pdf` opens a file in
    its default app.

- id: files-type-path
  questions:
    - How do I type a path in the file manager?
    - show the address bar in nautilus
    - copy the full folder path in Files
    - go to the root folder in the file browser
  answer: >-
    Press Ctrl+L in Files to see, copy or type the path. Enter `/` for the top of the file system.

- id: open-with
  questions:
    - How do I change which program opens a file type?
    - file associations
    - always open mp4 with vlc
    - pdfs open in the wrong app
  answer: >-
    Right-click a file and choose Open With, pick the app and turn on Always use for this file type. On
    22.04, use Properties, then Open With, then Set as default.

- id: new-document-menu
  questions:
    - How do I create a new file by right-clicking?
    - no new document option in Files
    - add templates to the context menu
    - make an empty text file in nautilus
  answer: >-
    Put a file in your Templates folder, for example with `touch ~/Templates/Text.txt`. It then appears
    under New Document in the right-click menu.

- id: files-bookmark
  questions:
    - How do I add a folder to the file manager's sidebar?
    - bookmark a folder in nautilus
    - pin a directory in Files
    - remove a sidebar shortcut
    - add my own entry to the places menu
  answer: >-
    Open the folder and press Ctrl+D. Right-click the bookmark to rename or remove it.

- id: files-thumbnails
  questions:
    - Thumbnails don't show in the file manager
    - no video previews in nautilus
    - pictures show generic icons
    - enable thumbnails
  answer: >-
    For videos, run `sudo apt install ffmpegthumbnailer`. Check Show Thumbnails in the Files preferences,
    and delete `~/.cache/thumbnails/fail` so that failed ones are tried again.

- id: files-wont-open
  questions:
    - The file manager won't open
    - nautilus is frozen
    - restart Files
    - file browser keeps crashing
  answer: >-
    Run `nautilus -q`, which also stops any copy in progress, then run `nautilus` to see its errors. An
    unreachable network share is a common cause of hangs.

- id: clear-recent-files
  questions:
    - How do I clear my recent files?
    - disable file history
    - hide recently opened documents
    - remove the Recent list
  answer: >-
    Open the privacy settings, then File History & Trash, and click Clear History. Turn off File History
    there to stop recording it.

- id: tracker-cpu
  questions:
    - Why is tracker-miner-fs using so much CPU?
    - what is tracker-extract
    - tracker-miner-fs-3 is at the top of top
    - rebuild the gnome search index
  answer: >-
    Tracker indexes your files for search and normally settles down. Leave out large folders in Settings,
    under Search, then Search Locations. `tracker3 reset --filesystem` rebuilds a damaged index.

- id: tracker-disable
  questions:
    - How do I disable Tracker completely?
    - disable file indexing
    - stop gnome search indexing my folders
    - turn off tracker-miner-fs-3 for good
    - can I uninstall tracker
  answer: >-
    Run `systemctl --user mask --now tracker-miner-fs-3.service`, without `sudo`; `unmask` undoes it.
    Searching by file contents then stops working. Don't uninstall Tracker, because Files depends on it.

- id: tracker-enable
  questions:
    - How do I turn file indexing back on?
    - enable tracker again
    - unmask tracker-miner-fs-3
    - search in Files no longer finds document contents
  answer: >-
    Run `systemctl --user unmask tracker-miner-fs-3.service`, turn on your folders in Settings, under
    Search, then Search Locations, and log in again. `tracker3 status` shows the progress.

- id: open-terminal
  questions:
    - How do I open a terminal?
    - where is the command prompt
    - shortcut to launch the terminal
    - where do I type these commands
    - get to the command line
  answer: >-
    Press Ctrl+Alt+T, or press the Super (Windows) key and type Terminal. To start in a certain folder,
    right-click inside it in Files and choose Open in Terminal.

- id: terminal-copy-paste
  questions:
    - How do I copy and paste in the terminal?
    - ctrl+v doesn't work in the terminal
    - paste a command into the console
    - copy text out of the terminal window
  answer: >-
    Press Ctrl+Shift+C to copy the selected text and Ctrl+Shift+V to paste, or use the right-click menu.
    Plain Ctrl+C stops the running command instead.

- id: terminal-wont-open
  questions:
    - The terminal won't open
    - ctrl+alt+t does nothing
    - gnome-terminal closes straight away
    - terminal spins and never starts
  answer: >-
    Press Ctrl+Alt+F3, log in and run `gnome-terminal`: a Python error means that the default `python3` was
    changed. Also check recent edits to `~/.bashrc`. For a bad locale, run `sudo update-locale LANG=C.UTF-8`
    and reboot, which switches the system to English.

- id: terminal-look
  questions:
    - How do I change the terminal's font size and colours?
    - terminal text is too small
    - change the terminal background
    - zoom in the terminal
  answer: >-
    Press Ctrl and plus or minus to zoom, and Ctrl+0 to reset. For lasting changes, open Preferences from
    the terminal's menu, select your profile and use its Text and Colors tabs.

- id: terminal-tabs
  questions:
    - How do I open a new terminal tab?
    - several terminals in one window
    - switch between terminal tabs
    - scroll back up in the terminal
  answer: >-
    Press Ctrl+Shift+T for a new tab and Ctrl+Shift+N for a new window. Ctrl+Page Up and Ctrl+Page Down
    switch tabs, and Shift+Page Up scrolls back.

- id: trash-empty
  questions:
    - How do I empty the Trash?
    - clear the recycle bin
    - empty trash from the command line
    - the wastebasket is taking up space
  answer: >-
    Emptying the Trash deletes its files permanently. Open Trash in Files and click Empty Trash, or run `gio
    trash --empty`.

- id: trash-restore
  questions:
    - How do I restore a file from the Trash?
    - where is the recycle bin
    - where is the trash folder located
    - undo moving something to the trash
  answer: >-
    Open Trash in the sidebar of Files, right-click the item and choose Restore From Trash. The files are
    kept in `~/.local/share/Trash/files`.

- id: task-manager
  questions:
    - Is there a Task Manager on Ubuntu?
    - ctrl+alt+del equivalent
    - open system monitor
    - graphical view of cpu and memory use
  answer: >-
    Press the Super (Windows) key and open System Monitor, or run `gnome-system-monitor`. It lists the
    running programs and graphs processor, memory and network use.

- id: extract-gui
  questions:
    - How do I extract or compress files in the file manager?
    - unzip without the terminal
    - right-click to make a zip
    - winzip equivalent
  answer: >-
    Right-click an archive in Files and choose Extract (Extract Here on 22.04). To make one, select the
    files, right-click and choose Compress.

- id: account-picture
  questions:
    - How do I change my account picture or display name?
    - set a profile photo
    - change the full name on the login screen
    - user avatar
  answer: >-
    Open Settings, then Users (under System on 24.04), and click your picture or name. This doesn't change
    your user name or home folder.

- id: file-manager-trouble
  questions:
    - Can you help with a file manager problem?
    - nautilus is misbehaving
    - thunar or dolphin keeps crashing
    - nautilus died, how to restart it
  answer: >-
    Quit it with `nautilus -q` (or `thunar -q`), which also stops any copy, and start it from a terminal to
    see errors. Which file manager is it, and does it happen in every folder?

- id: files-list-view
  questions:
    - How do I make list view the default in Files?
    - nautilus always show details instead of icons
    - sort folders before files
    - add columns in the file browser
  answer: >-
    Press Ctrl+1 for list view or Ctrl+2 for icons, and Files remembers it. Columns are in the view menu and
    folders-first in Preferences. Old versions set the default view under Edit, Preferences.

- id: files-split-view
  questions:
    - Is there a two-pane file manager?
    - split screen in nautilus
    - total commander alternative
    - other file managers to try
  answer: >-
    Nautilus dropped its F3 split view, but `nemo` and `dolphin` have it. `doublecmd-gtk`, `krusader` and
    the terminal's `mc` are two-pane by design; `thunar` and `pcmanfm` are light.

- id: default-file-manager
  questions:
    - How do I change the default file manager?
    - folders open in vlc instead of the file browser
    - places menu entries don't open
    - use nemo or thunar instead of nautilus
  answer: >-
    Run `xdg-mime default org.gnome.Nautilus.desktop inode/directory`, naming another `.desktop` file such
    as `nemo.desktop` if you prefer. Xfce also has its own choice under Default Applications.

- id: files-open-terminal
  questions:
    - How do I get Open in Terminal in the file manager?
    - open terminal here from nautilus
    - right click a folder to start a shell there
    - nautilus-open-terminal
  answer: >-
    Right-click inside the folder and choose Open in Terminal. If it is missing, install
    `nautilus-extension-gnome-terminal` (`nautilus-open-terminal` on old releases) and run `nautilus -q`.

- id: files-scripts
  questions:
    - How do I add my own action to the right-click menu?
    - nautilus scripts
    - custom context menu entry for files
    - thunar custom actions
  answer: >-
    Put an executable script in `~/.local/share/nautilus/scripts`, and it appears under Scripts when you
    right-click a file. Thunar has Edit, Configure custom actions.

- id: files-lock-emblem
  questions:
    - What does the padlock on a file mean?
    - lock icon on my folders in nautilus
    - files have an x emblem
    - remove the lock symbol from a directory
  answer: >-
    A padlock or cross means that you lack permission to change or read the file, often because root owns
    it. Check with `ls -l`; for your own files, `sudo chown -R $USER: FOLDER` takes them back. Leave system
    folders alone.

- id: folder-icon
  questions:
    - How do I change a folder's icon?
    - album cover as the folder picture
    - custom icon for a directory
    - colour my folders in nautilus
  answer: >-
    Right-click the folder, choose Properties, and click its icon to pick an image.

- id: folder-shortcut
  questions:
    - How do I make a shortcut to a folder?
    - link a directory onto the desktop
    - make link is missing in nautilus
    - desktop shortcut to a file
  answer: >-
    Run `ln -s /path/to/folder ~/Desktop/`, which takes almost no space. In Files, turn on Create Link in
    Preferences to get it in the right-click menu.

- id: user-folders-restore
  questions:
    - How do I restore the Documents, Pictures and Downloads folders?
    - deleted the special folders in my home
    - my whole home directory shows on the desktop
    - move the desktop folder elsewhere
  answer: >-
    Recreate the folders, correct their paths in `~/.config/user-dirs.dirs`, such as
    `XDG_DESKTOP_DIR="$HOME/Desktop"`, and log in again. This restores the special folders, not their
    contents.

- id: files-drag-copy
  questions:
    - How do I choose between copy and move when dragging files?
    - drag and drop moves instead of copying
    - force a move in pcmanfm
    - modifier key for dragging to a folder
  answer: >-
    Hold Ctrl while dropping to copy, or Shift to move. By default it moves within one drive and copies
    between drives.

- id: files-select
  questions:
    - How do I invert a selection or select by pattern in Files?
    - nautilus invert selection
    - select all files of one type
    - file browser keyboard shortcuts
  answer: >-
    In Files, Ctrl+Shift+I inverts the selection and Ctrl+S selects by a pattern such as `*.jpg`. Ctrl+?
    lists all the shortcuts.

- id: files-preferences
  questions:
    - Where are the file manager's preferences?
    - open files with a single click
    - nautilus opens each folder in a new window
    - hide file extensions or show the status bar
  answer: >-
    Open the menu in Files and choose Preferences (Edit, Preferences in old versions), which covers clicking
    and thumbnails. Nautilus has few options and always shows extensions; `nemo` and `dolphin` offer many
    more.

- id: files-run-executable
  questions:
    - How do I run a script or program by double-clicking?
    - there is no application installed for executable files
    - nautilus opens my script in the editor
    - run as a program option
  answer: >-
    Mark it executable in its Properties, then right-click and choose Run as a Program. If nothing happens,
    run `./file` in a terminal to see the error.

- id: files-connect-server
  questions:
    - How do I connect to a server in the file manager?
    - webdav in nautilus
    - browse ftp from the file browser
    - where is connect to server
  answer: >-
    In Files, click Other Locations and enter an address such as `davs://host/path`, `sftp://user@host`,
    `ftp://host` or `smb://host/share`.

- id: files-automount
  questions:
    - How do I stop the desktop mounting drives automatically?
    - gnome grabs my usb stick when inserted
    - no file window when I plug in a disk
    - disable automount in nautilus
  answer: >-
    Run `gsettings set org.gnome.desktop.media-handling automount false`. To keep mounting but stop the
    window opening, set `automount-open` to false instead.

- id: files-automount-enable
  questions:
    - How do I make the desktop mount USB drives automatically again?
    - turn gnome automount back on
    - open a Files window when I plug in a stick
    - undo disabling automount
  answer: >-
    Run `gsettings set org.gnome.desktop.media-handling automount true`, and set `automount-open` the same
    way to have a window open. This covers removable drives plugged in while you are logged in.

- id: trash-location
  questions:
    - Where is the Trash?
    - can't find the recycle bin
    - path of the trash folder
    - where does kde keep trashed files
  answer: >-
    The Trash is in the sidebar of Files, and on disk in `~/.local/share/Trash` (`~/.Trash` on very old
    releases). Other drives keep a hidden `.Trash-1000` folder at their top level.

- id: trash-wont-empty
  questions:
    - Why won't the Trash empty?
    - permission denied emptying the wastebasket
    - empty root's trash
    - removed files in a root nautilus and got no space back
  answer: >-
    This deletes the files permanently: `sudo rm -r ~/.local/share/Trash` clears items that root owns.
    Anything trashed as root is in `/root/.local/share/Trash` instead.

- id: link-handler
  questions:
    - How do I change which program opens irc or magnet links?
    - set a mime association from the command line
    - edit mimeapps.list
    - my app isn't offered under open with
  answer: >-
    Run `xdg-mime default APP.desktop x-scheme-handler/magnet`, or name a file type such as
    `application/pdf`. Choices are stored in `~/.config/mimeapps.list`. To be offered under Open With, a
    launcher's `Exec=` line needs `%f` or `%u`.

- id: default-terminal
  questions:
    - How do I change the default terminal?
    - make ctrl alt t open terminator
    - use another terminal emulator by default
    - replace gnome-terminal as standard
  answer: >-
    Run `sudo update-alternatives --config x-terminal-emulator` and choose one. Xfce and KDE have their own
    choice under Default Applications.

- id: other-terminals
  questions:
    - Which other terminal emulators are there?
    - lighter alternative to gnome-terminal
    - terminal with split panes
    - divide the terminal window in two
  answer: >-
    `terminator` and `tilix` split the window into panes, while `xfce4-terminal` and `lxterminal` are light.
    `tmux` splits inside any terminal.

- id: dropdown-terminal
  questions:
    - Is there a drop-down terminal?
    - yakuake for gnome
    - quake style console
    - guake or tilda
  answer: >-
    Install `guake` or `tilda`; KDE's `yakuake` also runs on GNOME. On Wayland, bind `guake-toggle` to F12
    as a custom shortcut.

- id: terminal-alt-keys
  questions:
    - How do I stop the terminal catching Alt keys?
    - alt+number switches tabs instead of irssi windows
    - alt+f opens the file menu in gnome-terminal
    - disable or change a terminal shortcut
  answer: >-
    In the terminal's Preferences, turn off mnemonics and the F10 menu key under General. Under Shortcuts,
    click one and press new keys, or Backspace to disable it.

- id: terminal-menubar
  questions:
    - How do I get the terminal's menu bar back?
    - gnome-terminal has no menu
    - hid the konsole menubar
    - show or hide the menu in my terminal
  answer: >-
    Right-click inside the terminal and choose Show Menubar or Preferences. In Konsole, press Ctrl+Shift+M.

- id: terminal-profile
  questions:
    - How do I change the terminal's transparency, cursor or default size?
    - turn off the see-through terminal background
    - block cursor to i-beam
    - where are gnome-terminal profiles stored
    - unlimited scrollback
  answer: >-
    Open Preferences and select your profile: Text has the size and cursor shape, Colors the transparency,
    and Scrolling the history. `dconf dump /org/gnome/terminal/` exports the profiles.

- id: terminal-title
  questions:
    - How do I change the terminal's title?
    - rename a terminal tab permanently
    - set the window title from bash
    - gnome-terminal title keeps resetting
  answer: >-
    Run `printf '\033]0;My title\007'`. Ubuntu's prompt resets the title after each command, so for a
    lasting change edit the `\e]0;` part of `PS1` in `~/.bashrc`.

- id: files-delete-permanently
  questions:
    - How do I delete a file without sending it to the Trash?
    - shortcut to bypass the trash
    - add delete permanently to the right-click menu
    - skip the recycle bin in nautilus
  answer: >-
    Shift+Delete deletes the selected files for good, after asking you to confirm. The preferences in Files
    can also add Delete Permanently to the right-click menu.

- id: files-delete-confirm
  questions:
    - Can the file manager ask before moving files to the Trash?
    - delete key trashes files with no confirmation
    - undo an accidental move in nautilus
    - want an are-you-sure prompt when deleting files
  answer: >-
    GNOME Files has no such prompt, but Ctrl+Z undoes the last trashing, move or rename. Dolphin and Nemo
    both have a confirmation option in their settings.

- id: files-sidebar
  questions:
    - How do I get the file manager's sidebar back?
    - left pane vanished in nautilus
    - places panel missing from my file browser
    - show the side pane in dolphin or thunar
  answer: >-
    Press F9 in Nautilus, Nemo or Dolphin, or Ctrl+B in Thunar. Recent versions of Files also hide the
    sidebar when the window is narrow, so widen it.

- id: files-navigation-keys
  questions:
    - Which keys move between folders in the file manager?
    - go back or up a directory in nautilus
    - backspace no longer goes to the parent folder
  answer: >-
    Alt+Left goes back, Alt+Right forward and Alt+Up to the parent folder. Ctrl+T opens a tab, F2 renames,
    and Ctrl+? lists all the shortcuts in Files.

- id: app-menubar-hidden
  questions:
    - How do I get a program's hidden menu bar back?
    - clicked hide menubar in a kde app
    - file edit view menus vanished from the window
    - shortcut to unhide the menu bar
  answer: >-
    Press Ctrl+M, which toggles it in KDE programs, Thunar and many others. In Firefox and Thunderbird, tap
    Alt, then turn it on under View, Toolbars.

- id: single-click-open
  questions:
    - How do I switch between single and double click to open files?
    - kubuntu opens files on one click
    - make clicking only select like in windows
    - open folders with a single click in nautilus
  answer: >-
    In Files, set Action to Open Items in Preferences. In KDE, open System Settings, Workspace Behavior,
    General Behavior and choose what clicking files or folders does.

- id: desktop-lockdown
  questions:
    - How do I stop users changing desktop settings?
    - lock the wallpaper for everyone
    - enforce gnome settings on lab computers
    - dconf lockdown
  answer: >-
    Use dconf locks: add `system-db:local` after `user-db:user` in `/etc/dconf/profile/user`, put values in
    `/etc/dconf/db/local.d/`, list their keys in a file in its `locks` folder, then run `sudo dconf update`.

- id: overview-search
  questions:
    - How do I control what the desktop search finds?
    - make the dash search my other drives
    - remove results from the activities search
    - search the web from the overview
  answer: >-
    Open Settings, Search to choose which programs give results, and Search Locations to add folders or
    mounted drives. Web results need a provider, such as GNOME Web or an extension.

- id: zeitgeist
  questions:
    - What is Zeitgeist?
    - does zeitgeist-daemon send my activity anywhere
    - stop ubuntu recording which files I use
    - is it safe to remove zeitgeist
  answer: >-
    Zeitgeist kept a local log of the files and programs you used, for Unity's search, and did not upload
    it. Current Ubuntu doesn't install it; turn off File History in the privacy settings instead.
